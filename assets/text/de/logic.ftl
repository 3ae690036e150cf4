### The steps that the classic techniques prove.

## Phrases. Houses are in the dative, and rules in the nominative.

list-clauses = { $rest }; { $next }
list-sentences = { $rest } { $next }
houses-rows = den Zeilen { $numbers }
houses-columns = den Spalten { $numbers }
houses-boxes = den Blöcken { $numbers }
houses-regions = den Regionen { $numbers }
houses-windows = den Fenstern { $numbers }

count-in-words =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }

the-cage = der { $sum }er-Käfig bei { $cell }
the-bare-cage = der Käfig bei { $cell }
the-thermometer = das Thermometer ab { $cell }
the-arrow = der Pfeil ab { $cell }
the-renban = die Renban-Linie durch { $cell }
the-whisper = die Flüsterlinie durch { $cell }
the-white-dot = der weiße Punkt zwischen { $cells }
the-black-dot = der schwarze Punkt zwischen { $cells }
the-x = das X zwischen { $cells }
the-v = das V zwischen { $cells }
the-lack-of-xv = das Fehlen von X und V
the-lack-of-dots = das Fehlen eines Punkts
the-clue = die Regel „{ $name }“ bei { $cell }
the-outside-clue = die Regel „{ $name }“ mit der { $value } neben { $cell }
the-quadruple = das Quadrupel mit { $digits } bei { $cell }
the-mark = das Zeichen in { $cell }

# What follows "Streiche".
removal = die { $digits } in { $cells }
removal-seeing =
    { $count ->
        [one] { $removal }, denn diese Zelle sieht { $seen }
       *[other] { $removal }, denn diese Zellen sehen { $seen }
    }
seen-every =
    { $count ->
        [2] beide
       *[other] sie alle
    }
seen-wing =
    { $count ->
        [2] beide
       *[other] alle drei
    }
seen-colours = beide Farben
seen-groups = aus jeder Gruppe eine Zelle
seen-both-sets = jede { $removed } in beiden Gruppen
seen-all-sets = jede { $removed } in allen Gruppen
seen-fins =
    { $fin_count ->
        [one] die Flosse
       *[other] jede Flosse
    }
digit-at = die { $digit } in { $cells }
seen-outer-sets = jede { $removed } in A und C

## What a step owes to a rule that classic puzzles lack

step-with-asides = { $text } Beachte: { $asides }.
aside-barred = die Regel „{ $name }“ verbietet { $digits } in { $cell }
aside-odd = { $cell } muss ungerade sein
aside-even = { $cell } muss gerade sein
aside-knight = { $cell } ist einen Springerzug von { $seen } entfernt
aside-king = { $cell } berührt { $seen }
aside-cage = { $cell } teilt einen Käfig mit { $seen }
aside-renban = { $cell } teilt eine Renban-Linie mit { $seen }
aside-window = { $cell } teilt ein Fenster mit { $seen }
aside-sees = { $cell } muss sich von { $seen } unterscheiden

## Singles

full-house = In { $house } fehlt nur die { $digit }, und nur eine Zelle ist leer. Also gehört die { $digit } in { $cell }.
hidden-single-alone = In { $house } fehlt { a-digit }, und nur eine Zelle ist leer. Ihr bleibt nur { $cell }.
hidden-single-blocked =
    { $count ->
        [one] In { $house } fehlt { a-digit }, doch die { $digit } in { $blockers } sperrt dort alle leeren Zellen bis auf eine. Es bleibt nur { $cell }.
       *[other] In { $house } fehlt { a-digit }, doch die { $digit }en in { $blockers } sperren dort alle leeren Zellen bis auf eine. Es bleibt nur { $cell }.
    }
hidden-single-struck = In { $house } fehlt { a-digit }, doch in { $struck } ist die { $digit } schon gestrichen. Es bleibt nur { $cell }.
hidden-single-mixed =
    { $count ->
        [one] In { $house } fehlt { a-digit }, doch in { $struck } ist die { $digit } schon gestrichen, und die { $digit } in { $blockers } sperrt die übrigen leeren Zellen bis auf eine. Es bleibt nur { $cell }.
       *[other] In { $house } fehlt { a-digit }, doch in { $struck } ist die { $digit } schon gestrichen, und die { $digit }en in { $blockers } sperren die übrigen leeren Zellen bis auf eine. Es bleibt nur { $cell }.
    }
naked-single = In { $cell } scheiden alle Ziffern bis auf eine aus: { CAPITAL($reasons) }. Also bleibt nur die { $digit }.
naked-single-own = { the-kind } enthält { $digits }
# A kind arrives as its German word, so these keys must match words.ftl.
the-kind =
    { $kind ->
        [Block] der
        [Fenster] das
       *[other] die
    } { $kind }
naked-single-house = in { $house } gibt es schon { $digits }
naked-single-beyond = die Zelle sieht auch { $digits }
naked-single-struck =
    { $count ->
        [one] die { $digits } ist schon gestrichen
       *[other] { $digits } sind schon gestrichen
    }

## Intersections, subsets and direct patterns

locked-observation =
    { $count ->
        [2] In { $base } passt die { $digit } nur in { $cells }, beide in { $cover }.
       *[other] In { $base } passt die { $digit } nur in { $cells }, alle in { $cover }.
    }
locked = { $observation } Welche Zelle es auch wird: Die { $digit } ist damit in { $cover } vergeben. Streiche { $removal }.
direct-locked = { $observation } Damit ist die { $digit } in { $cover } vergeben, was { $lost } ausschließt. Also bleibt für die { $digit } in { $house } nur { $cell }.

hidden-observation = In { $house } passen die Ziffern { $digits } nur in { $cells }.
hidden-subset = { $observation } Diese { count-in-words } Ziffern füllen die { count-in-words } Zellen, für andere bleibt kein Platz. Streiche { $removal }.
direct-hidden = { $observation } Sie füllen diese { count-in-words } Zellen, für { a-digit } ist dort kein Platz. Also bleibt für die { $digit } in { $house } nur { $cell }.
naked-subset =
    { $count ->
        [2] Die beiden Zellen in { $cells } können nur { $digits } enthalten. Zusammen verbrauchen sie beide Ziffern, für den Rest von { $houses } bleibt keine davon. Streiche { $removal }.
       *[other] Die { count-in-words } Zellen in { $cells } können nur { $digits } enthalten. Zusammen verbrauchen sie all diese Ziffern, für den Rest von { $houses } bleibt keine davon. Streiche { $removal }.
    }
naked-subset-seen =
    { $count ->
        [2] Die beiden Zellen in { $cells } können nur { $digits } enthalten. Zusammen verbrauchen sie beide Ziffern; für eine Zelle, die beide sieht, bleibt keine davon. Streiche { $removal }.
       *[other] Die { count-in-words } Zellen in { $cells } können nur { $digits } enthalten. Zusammen verbrauchen sie all diese Ziffern; für eine Zelle, die sie alle sieht, bleibt keine davon. Streiche { $removal }.
    }

## Fish

fish =
    { $rows ->
        [yes] In { $base } hat die { $digit } nur Platz in { $cover }, nämlich in { $cells }. Jede dieser { count-in-words } Zeilen braucht { a-digit }, also verbrauchen sie zusammen die { $digit }en der { count-in-words } Spalten. Streiche { $removal }.
       *[no] In { $base } hat die { $digit } nur Platz in { $cover }, nämlich in { $cells }. Jede dieser { count-in-words } Spalten braucht { a-digit }, also verbrauchen sie zusammen die { $digit }en der { count-in-words } Zeilen. Streiche { $removal }.
    }
finned-fish =
    { $fin_count ->
        [one] In { $base } hat die { $digit } nur Platz in { $cover }, abgesehen von der Flosse in { $fins }. Entweder ist die Flosse eine { $digit }, und { the-kind } der Flosse ist damit versorgt, oder { fish-holds }. In beiden Fällen gilt: Streiche { $removal }.
       *[other] In { $base } hat die { $digit } nur Platz in { $cover }, abgesehen von den Flossen in { $fins }. Entweder ist eine Flosse eine { $digit }, und { the-kind } dieser Flosse ist damit versorgt, oder { fish-holds }. In beiden Fällen gilt: Streiche { $removal }.
    }
fish-holds =
    { $rows ->
        [yes] die { count-in-words } Zeilen verbrauchen die { $digit }en der { count-in-words } Spalten
       *[no] die { count-in-words } Spalten verbrauchen die { $digit }en der { count-in-words } Zeilen
    }

complex-fish = In { $base } hat die { $digit } nur Platz in { $cover }. Das heißt, { $holds }. Streiche { $removal }.
finned-complex-fish =
    { $fin_count ->
        [one] In { $base } { fish-places }, abgesehen von der Flosse in { $fins }. Entweder ist die Flosse eine { $digit }, oder { $holds }. In beiden Fällen gilt: Streiche { $removal }.
       *[other] In { $base } { fish-places }, abgesehen von den Flossen in { $fins }. Entweder ist eine Flosse eine { $digit }, oder { $holds }. In beiden Fällen gilt: Streiche { $removal }.
    }
fish-places =
    { $overlap ->
       *[no] hat die { $digit } nur Platz in { $cover }
        [yes] überschneiden sich die Plätze der { $digit } nicht und liegen alle in { $cover }
    }
complex-fish-holds =
    { $bitten ->
       *[no] die ersten { count-in-words } Häuser verbrauchen die { $digit }en der anderen { count-in-words }
        [yes] die ersten { count-in-words } Häuser verbrauchen je eine { $digit } der anderen { count-in-words }, sodass keine für eine Zelle bleibt, in der sich zwei von diesen kreuzen
    }

## Single-digit patterns

two-choices = In { $first } steht die { $digit } in { $start } oder { $second }, in { $last } steht sie in { $third } oder { $end }. Da { $second } und { $third } in { $house } liegen, können nicht beide { $digit } sein, also ist es { $start } oder { $end }. Streiche { $removal }.
two-choices-seen = In { $first } steht die { $digit } in { $start } oder { $second }, in { $last } steht sie in { $third } oder { $end }. Da { $second } und { $third } einander sehen, können nicht beide { $digit } sein, also ist es { $start } oder { $end }. Streiche { $removal }.
many-choices = In { $houses } hat die { $digit } jeweils nur zwei Möglichkeiten. Ist { $start } keine { $digit }, folgt { $chain }. Also ist das eine oder das andere Ende der Kette eine { $digit }. Streiche { $removal }.

## Wings

pivoted-wing =
    { $count ->
        [2] Der Angelpunkt { $pivot } kann nur { $choices } sein. Ist er { $x }, muss { $one } eine { $digit } sein; ist er { $y }, muss { $other } eine { $digit } sein. Eine der beiden Zellen ist also in jedem Fall { $digit }. Streiche { $removal }.
       *[other] Der Angelpunkt { $pivot } kann nur { $choices } sein. Ist er { $x }, muss { $one } eine { $digit } sein; ist er { $y }, muss { $other } eine { $digit } sein. Eine der drei Zellen ist also in jedem Fall { $digit }. Streiche { $removal }.
    }
w-wing = { $one } und { $other } sind jeweils { $pair }. Wären beide { $bridged }, würden sie { $near } und { $far } sperren, die einzigen Plätze der { $bridged } in { $house }. Also ist { $one } oder { $other } eine { $digit }. Streiche { $removal }.

## Uniqueness

unique = Enthielten { $cells } nur { $pair }, ließen sich die beiden Ziffern tauschen, und das Rätsel hätte zwei Lösungen. { $reason } Streiche { $removal }.
unique-only-exit = Nur { $exit } hat einen weiteren Kandidaten und muss daher beide Ziffern meiden (Typ 1).
unique-same-extra = Der einzige Ausweg ist { a-digit } in { $exit }, also kann keine Zelle, die { seen-every } sieht, { $digit } sein (Typ { $number }).
unique-subset = Also ist eine der Zellen { $exits } eine { $extras } und verbraucht zusammen mit { $helpers } die Ziffern { $digits } in { $house } (Typ 3).
unique-locked = In { $house } muss die { $locked } in { $exit } stehen; eine { $other } in der anderen Zelle würde das Muster also vollenden (Typ 4).
unique-diagonal = In { $lines } passt die { $locked } nur in diese Ecken, besetzt also eine Diagonale des Rechtecks, und die durch { $exits } würde das Muster vollenden (Typ 6).
unique-hidden = In der Zeile und der Spalte von { $corner } passt die { $locked } nur in diese Ecken. Wäre die Zelle { $other }, käme die { $locked } in beide Nachbarecken und die { $other } in { $opposite }, und das Muster wäre vollendet.
bug-plus-one = Ohne die { $digit } in { $cell } hätte jede leere Zelle zwei Kandidaten und jede fehlende Ziffer in jedem Haus zwei Plätze. So ein Gitter hat zwei Lösungen oder keine, dieses Rätsel aber hat genau eine. Also muss die Zelle { $digit } sein.
bug = Ohne { $extras } hätte jede leere Zelle zwei Kandidaten und jede fehlende Ziffer in jedem Haus zwei Plätze, und so ein Gitter hat zwei Lösungen oder keine. { $reason } Streiche { $removal }.
bug-only-exit = Also muss { $exit } eine dieser zusätzlichen Ziffern enthalten (Typ 1).
bug-locked = Also ist eine davon wahr, und in { $house } muss die { $locked } in { $exit } stehen. So ist keine der beiden Zellen für eine andere Ziffer frei (Typ 4).
avoidable-pattern = Mit { $completion } enthielte ein Rechteck durch { $filled } nur zwei Ziffern. Da keine Ecke eine Vorgabe ist, ließen sie sich zu einer zweiten Lösung tauschen.
avoidable-only-exit = { $pattern } Streiche { $removal } (Typ 1).
avoidable-same-extra = { $pattern } { unique-same-extra } Streiche { $removal }.

## Colouring

colouring = Wo ein Haus nur zwei Plätze für die { $digit } hat, färbe sie gegensätzlich: eine Farbe für { $one }, die andere für { $other }. In der einen Farbe steht überall die { $digit }, in der anderen nirgends.
colouring-trap = { colouring } Streiche { $removal }.
colouring-wrap = { colouring } Doch { $twins } haben dieselbe Farbe und liegen zusammen in { $house }, also ist ihre Farbe die falsche: Streiche { $removal }.
two-clusters = Färbe die { $digit }en in zwei Netzen, in denen je eine Farbe ganz wahr und die andere ganz falsch ist: { $first } gegen { $second } sowie { $third } gegen { $fourth }.
colouring-bridge = { $one } sieht { $other }
multi-colouring-trap = { $clusters } Nun gilt: { $bridges }. Farben, die sich treffen, können nicht beide wahr sein. Also ist eine ihrer Gegenfarben wahr, und keine Zelle, die beide Gegenfarben sieht, kann { $digit } sein. Streiche { $removal }.
multi-colouring-wrap = { $clusters } Nun gilt: { $bridges }. Eine Farbe des ersten Netzes trifft also beide Farben des zweiten und muss falsch sein. Streiche { $removal }.
medusa-colours = Wo eine Zelle nur zwei Kandidaten oder ein Haus nur zwei Plätze für eine Ziffer hat, färbe sie gegensätzlich. Entweder sind { $one } alle wahr oder aber { $other }.
medusa-trap = { $colours } Beide Farben schließen dieselben Kandidaten aus, also streiche { $removal }.
medusa-clash = { $colours } Doch { $twins } können nicht beide wahr sein, also ist ihre Farbe die falsche: Streiche { $removal }.
medusa-empties = { $colours } Eine Farbe ließe für { $cell } keinen Kandidaten übrig und ist daher die falsche: Streiche { $removal }.
remote-pair = Jede Zelle der Kette { $path } ist { $pair } und sieht die nächste, also wechseln sich die beiden Ziffern ab. Die eine steht in { $odd }, die andere in { $even }. Streiche { $removal }.

## Almost locked sets

als-group = Gruppe { $letter } ({ $cells }) hat { $digits }
als-bent-group = Gruppe { $letter } ({ $cells }) hat { $digits }, die sich in ihr nicht wiederholen können, und dazu die { $digit } in { $cell }
als-groups = { CAPITAL($groups) }: Jede hat einen Kandidaten mehr als Zellen, kann also nur einen auslassen.
als-xz = { als-groups } Jede { $x } in A sieht jede { $x } in B, also muss eine Gruppe die { $x } auslassen und enthält dann die { $removed }. Streiche { $removal }.
als-xz-double = { als-groups } Weder die { $x } noch die { $y } kann in beiden stehen, also lässt jede eine davon aus und enthält all ihre übrigen Ziffern. Eine Zelle, die alle Plätze einer solchen Ziffer sieht, verliert sie: Streiche { $removal }.
als-xy-wing = { als-groups } B muss die { $contested } enthalten. Daher lässt A oder C diese Ziffer aus und enthält die { $removed }. Streiche { $removal }.
blossom-case = der Gruppe { $letter } die { $digit }
death-blossom = { als-groups } Der Stiel { $stem } nimmt { $cases } weg, und diese Gruppe enthält dann die { $removed }. Streiche { $removal }.
sue-de-coq = Nimm { $core } im Schnitt von { $line } und { $region }, dazu { $along } aus der { $line_kind } und { $within } aus { the-region-kind }. Ihre einzigen Kandidaten sind { $in_line } in der { $line_kind } und { $in_region } { in-region-kind }. Da sich dort keiner wiederholen kann, werden alle gebraucht, um diese Zellen zu füllen. Streiche { $removal }.
the-region-kind =
    { $region_kind ->
        [Block] dem
        [Fenster] dem
       *[other] der
    } { $region_kind }
in-region-kind =
    { $region_kind ->
        [Block] im
        [Fenster] im
       *[other] in der
    } { $region_kind }

## Chains

chain-of-cells = Jede dieser Zellen hat zwei Kandidaten und sieht die nächste. Ist { $cell } keine { $digit }, folgt also { $chain }.
chain-of-links = Ist { $cell } keine { $digit }, erzwingt jedes Glied das nächste: { $chain }.
chain-through-sets =
    { $count ->
        [one] { CAPITAL($groups) }: Sie hat einen Kandidaten mehr als Zellen, kann also nur einen auslassen. { $chain }
       *[other] { als-groups } { $chain }
    }
chain-of-sets = { $chain } Also lässt A die { $one } oder { $letter } die { $other } aus, und diese Gruppe enthält die { $removed }. Streiche { $removal }.
chain-other-ends = { $chain } Also gilt { $first } oder { $last }, und was beidem widerspricht, ist falsch. Streiche { $removal }.
chain-same-ends = { $chain } Also gilt { $first } oder { $last }. Streiche { $removal }.
chain-crossed-ends = { $chain } Also gilt { $first } oder { $last }, und da die beiden Zellen einander sehen, kann keine die Ziffer der anderen enthalten. Streiche { $removal }.
chain-returning = { $chain } Das widerspricht dem Anfang, also muss { $cell } doch { $digit } sein.
chain-loop =
    { $has_sets ->
       *[no] { $chain } Das führt zum Anfang zurück, also gilt entweder all das oder überall das Gegenteil. Ein Kandidat, der in beiden Fällen ausscheidet, ist falsch. Streiche { $removal }.
        [yes] { $chain } Das führt zum Anfang zurück, also gilt entweder all das oder überall das Gegenteil, wobei jede Gruppe auch ihre übrigen Ziffern enthält. Ein Kandidat, der in beiden Fällen ausscheidet, ist falsch. Streiche { $removal }.
    }

## A chain that the player has drawn

chain-empty = Zeichne einen starken Link, um eine Kette zu beginnen.
chain-without-ends = Ein Link braucht zwei verschiedene Enden.
chain-not-a-candidate = Die { $digit } ist in { $cell } kein Kandidat, also kann dort kein Link enden.
chain-not-strong = Der Link zwischen { $one } und { $other } ist nicht stark: Keine Zelle, kein Haus und kein Almost Locked Set verhindert, dass beide falsch sind.
chain-not-weak = Der Link zwischen { $one } und { $other } ist nicht schwach: Sie liegen weder in einer Zelle, noch sind sie dieselbe Ziffer in Zellen, die einander sehen.
chain-forks = Bei { $claim } treffen sich drei Links, doch eine Kette darf sich nicht verzweigen.
chain-apart = Die Links bilden keine zusammenhängende Kette.
chain-not-alternating = Jeder Link stimmt, doch in einer Kette müssen sich starke und schwache abwechseln.
chain-idle = Die Kette stimmt, also gilt { $first } oder { $last }, doch das schließt nichts aus.

## Listing the ways

aligned-witness = { $cell } ({ $digits })
aligned-exclusion = Liste auf, wie sich die { count-in-words } Zellen der Gruppe A ({ $cells }) füllen lassen, ohne dass sich eine Ziffer in Zellen wiederholt, die einander sehen. Verwirf jede Möglichkeit, die alle Kandidaten einer Zelle verbraucht, welche die ganze Gruppe sieht: { $witnesses }. Streiche, was in keiner anderen vorkommt: { $removal }.
template-ways = Liste alle Möglichkeiten auf, die fehlenden { $digit }en zu setzen, eine in jedes Haus, dem sie fehlt.
template-ways-left = Listet man für jede andere Ziffer auf, wie sie sich setzen lässt, zeigen sich Zellen, die sie sicher braucht: { $reserved }. Liste nun alle Möglichkeiten auf, die fehlenden { $digit }en ohne diese Zellen zu setzen.
template-removes = { $ways } Keine davon nutzt { $cells }, also streiche { $removal }.
template-places = { $ways } Jede davon nutzt { $cells }, also setze dort die { $digit }.

## Forcing chains

forcing-supposition =
    { $holds ->
        [yes] Angenommen, { $cell } ist keine { $digit }.
       *[no] Angenommen, { $cell } ist eine { $digit }.
    }
forcing-action =
    { $holds ->
        [yes] Setze die { $digit } in { $cell }.
       *[no] Streiche die { $digit } in { $cell }.
    }
forcing-one-digit = { forcing-supposition } Schon die { $digit }en allein führen dann zu einem Widerspruch in { $clash }, also kann das nicht sein. { forcing-action }
forcing-contradiction = { forcing-supposition } Die Folgen führen zu einem Widerspruch in { $clash }, also kann das nicht sein. { forcing-action }
forcing-nested = { forcing-supposition } Die Folgen führen, mit weiteren Proben, wo es stockt, zu einem Widerspruch in { $clash }, also kann das nicht sein. { forcing-action }
forcing-agreement =
    { $holds ->
        [yes] { $choice } Verfolge die Fälle der Reihe nach: Jeder zeigt, dass { $cell } eine { $digit } ist. { forcing-action }
       *[no] { $choice } Verfolge die Fälle der Reihe nach: Jeder zeigt, dass { $cell } keine { $digit } ist. { forcing-action }
    }
split-cell = In { $cell } muss { $digits } stehen.
split-house = In { $house } muss die { $digit } in { $cells } stehen.
split-candidate = Entweder ist { $cell } eine { $digit } oder nicht.

## A forcing chain's numbered lines. They are cited as "Nr.", since "Zeile" is a row.

line-suppose = Angenommen, { $claim }.
line-suppose-instead = Nimm stattdessen an: { $claim }.
line-try = Mehr ist nicht erzwungen, also probiere { $claim }.
line-excluded = { $claim }: durch Nr. { $line } ausgeschlossen.
line-last-in-cell = { $claim }, der letzte Kandidat dort: { $reasons }.
line-last-in-house = { $claim }, der letzte Platz der { $digit } in { $house }: { $reasons }.
line-rules-out = Nr. { $line } schließt { $lost } aus
line-pattern =
    { $count ->
        [0] { $claim }, durch { technique-phrase } in { $house }.
        [one] { $claim }, durch { technique-phrase } in { $house } nach Nr. { $lines }.
       *[other] { $claim }, durch { technique-phrase } in { $house } nach Nr. { $lines }.
    }
line-rule =
    { $count ->
        [0] { $cell } ≠ { $digits }, das erzwingt { $rule }.
        [one] { $cell } ≠ { $digits }, das erzwingt { $rule } nach Nr. { $lines }.
       *[other] { $cell } ≠ { $digits }, das erzwingt { $rule } nach Nr. { $lines }.
    }
line-refuted = { $claim }: Die Probe in Nr. { $line } scheitert, denn { $clash }.
line-contradiction = Widerspruch: { CAPITAL($clash) }.
clash-in-cell = nach Nr. { $lines } stehen { $rival } und { $digit } beide in { $cell }
clash-in-house = nach Nr. { $lines } steht die { $digit } zweimal in { $house }
clash-in-sight = nach Nr. { $lines } steht die { $digit } in { $other } und in { $cell }, die einander sehen
clash-disagree = Nr. { $lines } widersprechen sich darin, ob { $cell } eine { $digit } ist
