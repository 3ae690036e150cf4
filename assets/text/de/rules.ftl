### The rules: their names, what they ask, and how they are broken.

houses-statement =
    { $regions ->
        [boxes] Jede Zeile, jede Spalte und jeder Block enthält { $first } bis { $last } je einmal.
        [jigsaw] Jede Zeile, Spalte und umrandete Region enthält { $first } bis { $last } je einmal.
       *[none] Jede Zeile und jede Spalte enthält { $first } bis { $last } je einmal.
    }

caption-with = { $name }: { $value }
caption-outside = { $name }: { $value }, von außen bei { $cell }

diagonal-name = Diagonale
falling-diagonal-name = Fallende Diagonale
rising-diagonal-name = Steigende Diagonale
diagonal-statement = Eine markierte Diagonale enthält jede Ziffer einmal.
window-name = Fenster
window-statement = In einem getönten Fenster steht keine Ziffer doppelt.
disjoint-groups-name = Disjunkte Gruppen
disjoint-groups-statement = An derselben Stelle der Blöcke stehen verschiedene Ziffern.
anti-knight-name = Anti-Springer
anti-knight-statement = Im Abstand eines Springerzugs stehen verschiedene Ziffern.
anti-king-name = Anti-König
anti-king-statement = Zellen, die sich über Eck berühren, haben verschiedene Ziffern.
cage-name = Killer-Käfig
cage-statement = Die Ziffern im Käfig sind verschieden, ihre Summe steht in seiner Ecke.
bare-cage-statement = Die Ziffern in einem Käfig ohne Zahl sind verschieden.
mixed-cages-statement = Die Ziffern im Käfig sind verschieden; hat er eine Zahl, ist sie ihre Summe.
thermometer-name = Thermometer
thermometer-statement = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
arrow-name = Pfeil
arrow-statement = Im Kreis steht die Summe der Ziffern auf dem Pfeil.
renban-name = Renban-Linie
renban-statement = Eine lila Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
whisper-name = Flüsterlinie
whisper-statement = Nachbarn auf einer grünen Linie unterscheiden sich um mindestens { $gap }.
difference-name = Weißer Punkt
difference-statement =
    { $amount ->
        [1] Die Ziffern an einem weißen Punkt unterscheiden sich um 1.
       *[other] Die Ziffern an einem weißen Punkt mit einer { $amount } unterscheiden sich um { $amount }.
    }
ratio-name = Schwarzer Punkt
ratio-statement =
    { $amount ->
        [2] An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
       *[other] An einem schwarzen Punkt mit einer { $amount } ist eine Ziffer das { $amount }-Fache der anderen.
    }
sum-name = X und V
letter-name = { $letter }: Summe { $amount }
sum-statement = Die Ziffern an einem X ergeben zusammen 10, an einem V 5.
unmarked-consecutive-name = Nicht fortlaufend
unmarked-consecutive-statement = Nachbarn ohne Punkt dazwischen unterscheiden sich nie um 1.
unmarked-double-name = Alle schwarzen Punkte
unmarked-double-statement = Ohne Punkt dazwischen ist kein Nachbar das Doppelte des anderen.
unmarked-ratio-statement = Ohne Punkt dazwischen ist kein Nachbar { $times } Mal so groß wie der andere.
unmarked-sum-name = Alle X und V
unmarked-sum-statement = Nachbarn ohne X oder V ergeben zusammen nie 10 oder 5.
odd-name = Ungerade Zelle
odd-statement = In einem grauen Kreis steht eine ungerade Ziffer.
even-name = Gerade Zelle
even-statement = In einem grauen Quadrat steht eine gerade Ziffer.
little-killer-name = Little Killer
little-killer-statement = Die Zahl an einem Pfeil außen ist die Summe seiner Diagonale, auf der sich Ziffern wiederholen dürfen.
sandwich-name = Sandwich
sandwich-statement = Eine Zahl außen ohne Rahmen ist die Summe der Ziffern zwischen der 1 und der { $last } in ihrer Zeile oder Spalte.
x-sum-name = X-Summe
x-sum-statement = Eine Zahl außen im Kreis ist die Summe der ersten X Ziffern von dieser Seite, wobei X die erste Ziffer ist.
skyscraper-name = Hochhaus
skyscraper-statement = Eine Zahl außen im Quadrat zählt von dieser Seite die Ziffern, die höher sind als alle davor.
palindrome-name = Palindrom
palindrome-statement = Eine einfache graue Linie liest sich von beiden Enden gleich.
quadruple-name = Quadrupel
quadruple-statement = Die Ziffern im Kreis auf einer Ecke stehen alle in den vier Zellen ringsum.
between-name = Zwischenlinie
between-statement = Die Ziffern auf einer grauen Linie liegen echt zwischen denen in den Kreisen an ihren Enden.
lockout-name = Sperrlinie
lockout-statement = Zwei Rauten an einer Linie unterscheiden sich um mindestens { $gap }, und die übrigen Ziffern der Linie liegen außerhalb ihres Bereichs.
clone-name = Klon
clone-statement = Gleiche graue Formen enthalten an denselben Stellen dieselben Ziffern.
minimum-name = Minimum
minimum-statement = Eine graue Zelle ist kleiner als jeder Nachbar, von dem ein Winkel in sie hinein zeigt.
maximum-name = Maximum
maximum-statement = Eine graue Zelle ist größer als jeder Nachbar, auf den ihre Winkel zeigen.
region-sum-name = Regionssummenlinie
region-sum-statement = Eine einfache blaue Linie hat bei jedem Weg durch einen Block oder eine Region dieselbe Summe.
entropic-name = Entropielinie
entropic-statement = Je drei Zellen in Folge auf einer pfirsichfarbenen Linie enthalten je eine Ziffer aus { $bands }.
modular-name = Modulolinie
modular-statement = Je drei Zellen in Folge auf einer türkisen Linie enthalten je eine Ziffer aus { $bands }.
nabner-name = Nabner-Linie
nabner-statement = Keine zwei Ziffern einer gelben Linie sind gleich oder folgen aufeinander.
double-arrow-name = Doppelpfeil
double-arrow-statement = Die Ziffern auf einer rosa Linie ergeben die Summe der Kreise an ihren Enden.
zipper-name = Reißverschlusslinie
zipper-statement = Auf einer lavendelfarbenen Linie haben Ziffern mit gleichem Abstand zur Mitte stets dieselbe Summe. Eine mittlere Zelle enthält diese Summe.
slow-thermometer-name = Langsames Thermometer
slow-thermometer-statement = Auf einem blauen Thermometer fallen die Ziffern von der Kugel aus nie.
row-indexer-name = Zeilenindex
row-indexer-statement = Die Ziffer einer grünen Zelle sagt, in welcher Zeile ihrer Spalte die Nummer ihrer eigenen Zeile steht.
column-indexer-name = Spaltenindex
column-indexer-statement = Die Ziffer einer roten Zelle sagt, in welcher Spalte ihrer Zeile die Nummer ihrer eigenen Spalte steht.
box-indexer-name = Blockindex
box-indexer-statement = Die Ziffer einer blauen Zelle sagt, an welcher Stelle ihres Blocks die Nummer ihrer eigenen Stelle steht, zeilenweise gezählt.
listed-name = Vorgegebene Kandidaten
listed-statement = In eine Zelle gehört einer der Kandidaten, die sie zu Beginn hat.

## A broken rule

breach-house = Zweimal die { $digit } in { $house }.
breach-window = Zweimal die { $digit } in einem Fenster.
breach-group = Zweimal die { $digit } an derselben Stelle zweier Blöcke.
breach-anti-knight = { CAPITAL(a-digit) } ist einen Springerzug von einer anderen entfernt.
breach-anti-king = { CAPITAL(a-digit) } berührt eine andere über Eck.
breach-cage-repeat = Zweimal die { $digit } in einem Käfig.
breach-renban-repeat = Zweimal die { $digit } auf einer Renban-Linie.
breach-cage-high =
    { $would ->
        [yes] Der Käfig ergäbe mehr als { $sum }.
       *[no] Der Käfig ergibt mehr als { $sum }.
    }
breach-cage-low =
    { $would ->
        [yes] Der Käfig könnte { $sum } nicht erreichen.
       *[no] Der Käfig kann { $sum } nicht erreichen.
    }
breach-thermometer-order =
    { $would ->
        [yes] Das Thermometer könnte nicht durchgehend steigen.
       *[no] Das Thermometer kann nicht durchgehend steigen.
    }
breach-thermometer-high =
    { $would ->
        [yes] Das Thermometer hätte danach keinen Raum zum Steigen.
       *[no] Das Thermometer kann nicht bis zur Spitze steigen.
    }
breach-thermometer-low =
    { $would ->
        [yes] Das Thermometer hätte davor keinen Raum zum Steigen.
       *[no] Das Thermometer kann nicht von der Kugel an steigen.
    }
breach-arrow-high =
    { $would ->
        [yes] Der Pfeil ergäbe mehr als die Zahl im Kreis.
       *[no] Der Pfeil ergibt mehr als die Zahl im Kreis.
    }
breach-arrow-low =
    { $would ->
        [yes] Der Pfeil könnte die Zahl im Kreis nicht erreichen.
       *[no] Der Pfeil kann die Zahl im Kreis nicht erreichen.
    }
breach-renban =
    { $would ->
        [yes] Die { $length } Ziffern der Renban-Linie könnten keine Folge bilden.
       *[no] Die { $length } Ziffern der Renban-Linie können keine Folge bilden.
    }
breach-whisper =
    { $would ->
        [yes] Nachbarn auf der Flüsterlinie lägen weniger als { $gap } auseinander.
       *[no] Nachbarn auf der Flüsterlinie liegen weniger als { $gap } auseinander.
    }
breach-difference =
    { $would ->
        [yes] Die Ziffern am weißen Punkt hätten nicht die Differenz { $amount }.
       *[no] Die Ziffern am weißen Punkt haben nicht die Differenz { $amount }.
    }
breach-ratio =
    { $would ->
        [yes] Am schwarzen Punkt wäre keine Ziffer das { $amount }-Fache der anderen.
       *[no] Am schwarzen Punkt ist keine Ziffer das { $amount }-Fache der anderen.
    }
breach-sum =
    { $would ->
        [yes] Die Ziffern am { $letter } ergäben zusammen nicht { $amount }.
       *[no] Die Ziffern am { $letter } ergeben zusammen nicht { $amount }.
    }
breach-unmarked-consecutive =
    { $would ->
        [yes] Nachbarn ohne Punkt hätten die Differenz 1.
       *[no] Nachbarn ohne Punkt haben die Differenz 1.
    }
breach-unmarked-double =
    { $would ->
        [yes] Ein Nachbar wäre das Doppelte des anderen, obwohl dort kein Punkt ist.
       *[no] Ein Nachbar ist das Doppelte des anderen, obwohl dort kein Punkt ist.
    }
breach-unmarked-ratio =
    { $would ->
        [yes] Ein Nachbar wäre das { $times }-Fache des anderen, obwohl dort kein Punkt ist.
       *[no] Ein Nachbar ist das { $times }-Fache des anderen, obwohl dort kein Punkt ist.
    }
breach-unmarked-sum =
    { $would ->
        [yes] Nachbarn ohne X oder V ergäben zusammen 10 oder 5.
       *[no] Nachbarn ohne X oder V ergeben zusammen 10 oder 5.
    }
breach-clue =
    { $would ->
        [yes] { CAPITAL($rule) } wäre nicht mehr einzuhalten.
       *[no] { CAPITAL($rule) } ist nicht mehr einzuhalten.
    }
breach-odd = Diese Zelle braucht eine ungerade Ziffer.
breach-even = Diese Zelle braucht eine gerade Ziffer.
breach-listed = Das Rätsel erlaubt in dieser Zelle nur { $digits }.

## Rules that make no sense. Each can follow a colon.

rules-off-board = { $rule }: { $cell } liegt außerhalb des Gitters von { $size } x { $size }
rules-too-few =
    { $least ->
        [one] { $rule }: keine Zelle angegeben
       *[other] { $rule } in { $cell }: mindestens { $least } Zellen sind nötig
    }
rules-too-many = { $rule } in { $cell }: { $count } Zellen sind zu viele, höchstens { $most } passen
rules-repeated-cell = { $rule }: { $cell } kommt zweimal vor
rules-shape =
    { $needs ->
        [corner] { $rule } bei { $cell }: es braucht vier Zellen um eine Ecke
        [line] { $rule } bei { $cell }: der Platz dafür ist außerhalb, am Ende einer Zeile oder Spalte
        [diagonal] { $rule } bei { $cell }: der Platz dafür ist außerhalb, am Ende einer Diagonale
       *[twins] { $rule } bei { $cell }: beide Teile brauchen gleich viele Zellen
    }
rules-value = { $rule } bei { $cell }: es braucht eine Zahl oder eine bis vier Ziffern des Gitters
rules-region-size =
    { $count ->
        [one] die Region bei { $cell } hat 1 Zelle; eine Region braucht { $size }
       *[other] die Region bei { $cell } hat { $count } Zellen; eine Region braucht { $size }
    }
rules-region-overlap = { $cell } liegt in zwei Regionen
rules-region-off-board = eine Region enthält { $cell }, außerhalb des Gitters von { $size } x { $size }
rules-excess = das Rätsel hat über { GROUPED($most) } Regeln
rules-other-size = die Ziffern gelten für { $digits } x { $digits }, die Regeln für { $size } x { $size }

grid-length = es sind { $count } Zeichen; ein Rätsel braucht eine Quadratzahl von 16 bis 256
grid-character = „{ $character }“ ist weder eine Lücke noch eine Ziffer von 1 bis { $last }
size-unknown = „{ $text }“ ist keine Größe von 4 bis 16

fog-statement =
    { $is_usual ->
        [yes] Nebel verdeckt einen Teil des Feldes. Eine richtige Ziffer vertreibt ihn aus den Zellen ringsum.
       *[no] Nebel verdeckt einen Teil des Feldes. Manche richtigen Ziffern vertreiben etwas davon.
    }
