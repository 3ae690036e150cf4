### What each lesson says. A blank line ends a paragraph.

## Families of techniques

lesson-singles =
    Zeilen, Spalten und Blöcke heißen Häuser, und jedes enthält jede Ziffer einmal. Ein Haus mit nur einer leeren Zelle ist ein Full House: Trage die fehlende Ziffer ein.

    Für einen Versteckten Einer wählst du eine Ziffer und ein Haus, dem sie fehlt. Wo die Ziffer in der Nähe steht, sperrt sie ihre Zeile, ihre Spalte und ihren Block. Bleibt in deinem Haus nur eine Zelle, gehört sie dorthin.

    Für einen Nackten Einer wählst du dagegen eine Zelle und streichst jede Ziffer ihrer Zeile, ihrer Spalte und ihres Blocks. Bleibt nur eine übrig, ist sie es.

lesson-direct =
    Zeigt sich kein Einer, bringt oft ein weiterer Gedanke einen ans Licht, noch ganz ohne Notizen.

    Angenommen, die 4 eines Blocks passt nur in seine obere Zeile. Du weißt nicht, in welche Zelle, doch die 4 dieser Zeile ist vergeben und sperrt Zellen im Nachbarblock wie eine gesetzte 4. Vielleicht bleibt dort dann nur ein Platz für die 4.

    Oder zwei Ziffern passen nur in dieselben zwei Zellen eines Hauses. Betrachte diese Zellen als belegt, und einer dritten Ziffer bleibt vielleicht nur ein Platz. Dasselbe gilt für drei Ziffern in drei Zellen.

lesson-intersections =
    Von nun an streichen die meisten Schritte Kandidaten: die Ziffern, die in einer Zelle noch möglich sind. Jede Streichung bringt den nächsten Einer näher.

    Ein Block und eine Reihe, also eine Zeile oder Spalte, schneiden sich in drei Zellen. Liegen dort alle Plätze, die der Block für eine Ziffer hat, bekommt auch die Reihe sie dort. Streiche sie also im Rest der Reihe. Das ist Pointing.

    Claiming ist dasselbe umgekehrt: Liegen alle Plätze der Reihe im Schnitt, streiche die Ziffer im Rest des Blocks.

lesson-subsets =
    Können zwei Zellen eines Hauses nur 3 und 7 enthalten, wird die eine 3 und die andere 7. Keine andere Zelle des Hauses kann eine davon haben. Das ist ein Nacktes Paar.

    Passen 3 und 7 nur in dieselben zwei Zellen eines Hauses, werden sie diese füllen. Streiche dort also alle anderen Kandidaten. Das ist ein Verstecktes Paar.

    Tripel und Quadrupel gehen genauso, mit drei oder vier Zellen und ebenso vielen Ziffern. Nicht jede Zelle braucht jede Ziffer: Zellen mit 12, 23 und 13 bilden ein Tripel.

lesson-fish =
    Betrachte eine Ziffer. Passt sie in zwei Zeilen nur in dieselben zwei Spalten, setzt jede Zeile sie in eine dieser Spalten, und beide sind versorgt. Streiche sie im Rest der Spalten. Das ist ein X-Wing; drei Zeilen ergeben einen Swordfish, vier einen Jellyfish. Zeilen und Spalten können die Rollen tauschen.

    Ein Finned Fish hat ein paar Plätze mehr, die Flossen, alle in einem Block. Entweder ist eine Flosse wahr oder der Fisch. Von den Streichungen des Fischs bleiben also die gültig, die im Block der Flossen liegen.

lesson-single-digit =
    Zwei Zellen sehen einander, wenn sie ein Haus teilen. Hat ein Haus nur zwei Plätze für eine Ziffer, ist das ein starker Link: Ist der eine falsch, ist der andere wahr.

    Suche zwei starke Links einer Ziffer, bei denen ein Ende des einen ein Ende des anderen sieht. Diese Enden können nicht beide wahr sein, also ist es mindestens eines der fernen Enden. Streiche die Ziffer in Zellen, die beide fernen Enden sehen.

    Zwei parallele Reihen ergeben einen Skyscraper, eine Zeile und eine Spalte einen 2-String Kite, ein Link in einem Block einen Turbot Fish. Beim Empty Rectangle sind die zwei Möglichkeiten eines Blocks eine Zeile und eine Spalte. Eine Zellgruppe, die als ein Ende wirkt, schreibt man r1c1/r1c2 (r für Zeile, c für Spalte).

lesson-wings =
    Ein XY-Wing geht von einem Angelpunkt mit zwei Kandidaten aus, etwa 1 und 2, der eine Zelle mit 1 und 5 und eine mit 2 und 5 sieht. Welche Ziffer der Angelpunkt auch bekommt, eine der beiden wird 5. Streiche die 5 in Zellen, die beide sehen.

    Beim XYZ-Wing kann auch der Angelpunkt 5 sein. Eine Zelle muss also alle drei sehen, um ihre 5 zu verlieren.

    Ein W-Wing hat zwei entfernte Zellen mit demselben Paar, etwa 1 und 5. Bliebe einem Haus kein Platz für seine 1, wenn beide 1 wären, dann ist eine von ihnen 5. Streiche die 5 in Zellen, die beide sehen.

lesson-uniqueness =
    Stell dir vier leere Zellen an den Ecken eines Rechtecks vor, das in zwei Blöcken liegt. Enthielten sie am Ende nur zwei Ziffern, könntest du diese tauschen und hättest eine zweite Lösung. Ein echtes Rätsel hat nur eine, also braucht eine Ecke eine andere Ziffer.

    Hat nur eine Ecke weitere Kandidaten, streiche dort das Paar. Haben zwei dieselbe zusätzliche Ziffer, steht sie in einer davon: Streiche sie in Zellen, die beide sehen. Allgemein fällt jeder Kandidat weg, der das Muster erzwingen würde. Schleifen aus sechs oder mehr Zellen gehen genauso.

    BUG+1 ist dieselbe Idee für das ganze Gitter: Hat jede leere Zelle zwei Kandidaten, nur eine drei, dann bekommt diese die Ziffer, die in ihrer Zeile dreimal vorkommt.

lesson-colouring =
    Wähle eine Ziffer. Wo ein Haus nur zwei Plätze für sie hat, färbe sie gegensätzlich und mach von diesen Zellen aus weiter. Am Ende ist eine Farbe ganz wahr und die andere ganz falsch.

    Eine Zelle, die beide Farben sieht, verliert die Ziffer. Und kommt eine Farbe in einem Haus zweimal vor, ist sie die falsche: Streiche die Ziffer in all ihren Zellen.

    Ein Remote Pair ist eine Kette von Zellen mit denselben zwei Kandidaten, von denen jede die nächste sieht. Die Ziffern wechseln sich ab. Eine Zelle, die ein ungerades und ein gerades Glied sieht, kann also keine von beiden haben.

lesson-almost-locked-sets =
    Ein Almost Locked Set (ALS) ist eine Gruppe von Zellen eines Hauses mit einem Kandidaten mehr als Zellen. Auch eine einzelne Zelle mit zwei Kandidaten zählt. So eine Gruppe lässt eine Ziffer aus und enthält alle übrigen.

    Bei ALS-XZ teilen zwei Gruppen eine Ziffer X, und jedes X der einen sieht jedes X der anderen. Also lässt eine Gruppe X aus und muss jede andere gemeinsame Ziffer Z enthalten. Streiche Z in Zellen, die jedes Z beider Gruppen sehen. Ein ALS-XY-Wing tut dasselbe über eine dritte Gruppe in der Mitte.

    Ein Sue de Coq nimmt Zellen aus dem Schnitt eines Blocks und einer Reihe, dazu ein paar weitere aus beiden. Haben sie nur so viele Kandidaten wie Zellen und kann keiner doppelt vorkommen, wird jeder gebraucht, wie bei einer Teilmenge.

lesson-chains =
    Ein starker Link verbindet zwei Kandidaten, von denen einer wahr sein muss: die einzigen zwei einer Zelle oder die einzigen zwei Plätze einer Ziffer in einem Haus. Ein schwacher Link verbindet zwei, die nicht beide wahr sein können.

    Nimm an, ein Kandidat sei falsch. Ein starker Link macht den nächsten wahr, ein schwacher den übernächsten falsch und so fort. Hörst du nach einem starken Link auf, ist der erste oder der letzte Kandidat wahr. Streiche, was beiden widerspricht.

    Eine X-Kette bleibt bei einer Ziffer, eine XY-Kette bei Zellen mit zwei Kandidaten. Eine Alternierende Kette (Alternating Inference Chain, AIC) mischt beide Arten von Links.

lesson-forcing =
    Hilft kein Muster mehr, nimm an, ein Kandidat sei wahr, und verfolge die Einer, die er erzwingt, ohne sie einzutragen. Stößt du auf einen Widerspruch, etwa zweimal die 5 in einer Zeile, ist der Kandidat falsch. Oft genügt es, nur diese eine Ziffer zu verfolgen.

    Oder nimm der Reihe nach jeden Kandidaten einer Zelle oder jeden Platz einer Ziffer in einem Haus. Einer muss stimmen, also ist wahr, was aus allen folgt.

    Das ist immer noch Beweisen, kein Raten, aber es dauert. Heb es dir als letztes Mittel auf.

lesson-locked-subsets =
    Wo sich ein Block und eine Reihe schneiden, liegen die Zellen in beiden Häusern zugleich. Haben zwei davon nur dieselben zwei Kandidaten, sind sie ein Nacktes Paar im Block und in der Reihe.

    Streiche also beide Ziffern im Rest des Blocks und im Rest der Reihe. Das ist ein Locked Pair. Alle drei Zellen des Schnitts mit zusammen drei Kandidaten sind ein Locked Triple.

lesson-complex-fish =
    Ein Fisch braucht nur dies: einige Basishäuser, deren Plätze für eine Ziffer sich nicht überschneiden, und ebenso viele Deckhäuser, die all diese Plätze enthalten. Jedes Basishaus setzt die Ziffer in ein anderes Deckhaus, also verliert der Rest jedes Deckhauses sie.

    Beim Franken Fish kommen Blöcke zu den Zeilen der einen oder den Spalten der anderen Seite. Beim Mutant Fish dürfen auf beiden Seiten beliebige Häuser stehen.

    Ein Platz in keinem Deckhaus ist eine Flosse, ebenso ein Platz in zwei Basishäusern. Gibt es Flossen, streiche die Ziffer nur in Zellen, die sie alle sehen. Ein Platz in zwei Deckhäusern würde beide verbrauchen und kann daher auf dieselbe Weise gestrichen werden.

lesson-advanced-uniqueness =
    Ziffern, die du gesetzt hast, lassen sich ebenso tauschen wie Kandidaten, nur Vorgaben nicht. Enthalten drei Ecken eines Rechtecks in zwei Blöcken 1, 2 und 1 und ist keine eine Vorgabe, kann die vierte nicht 2 sein. Das ist ein Avoidable Rectangle. Sind zwei Ecken offen und haben beide denselben einzigen Ausweg, nimmt ihn eine von ihnen.

    Ein Gitter, in dem jede leere Zelle zwei Kandidaten und jede Ziffer in jedem Haus zwei Plätze hat, ist ein Bivalue Universal Grave: Es hat zwei Lösungen oder keine. Trennen dein Gitter nur ein paar zusätzliche Kandidaten davon, ist einer von ihnen wahr.

    Nutze sie wie beim Unique Rectangle. Sind sie dieselbe Ziffer, streiche diese in Zellen, die sie alle sehen. Teilen sie ein Haus, wirken sie wie eine Zelle einer nackten Teilmenge. Und sind zwei solche Zellen die einzigen Plätze einer anderen Ziffer, behalten sie nur diese und ihre zusätzlichen Kandidaten.

lesson-advanced-colouring =
    Eine Ziffer hat oft mehrere Netze, jedes mit zwei eigenen Farben. Sieht eine Farbe des einen eine Farbe eines anderen, können nicht beide wahr sein, also ist es eine ihrer Gegenfarben. Streiche die Ziffer in Zellen, die beide Gegenfarben sehen. Eine Farbe, die beide Farben eines anderen Netzes sieht, ist falsch. Das ist die Mehrfachfärbung.

    Eine 3D-Medusa färbt Kandidaten statt Zellen. Mach über jede Zelle mit zwei Kandidaten weiter und so von einer Ziffer zur anderen.

    Eine Farbe ist falsch, wenn sie zweimal in einer Zelle oder für eine Ziffer zweimal in einem Haus vorkommt oder einer Zelle nichts übrig ließe. Sonst streiche jeden Kandidaten, den beide Farben ausschließen.

lesson-grouped-chains =
    Ein Knoten einer Kette muss kein einzelner Kandidat sein. Im Schnitt eines Blocks und einer Reihe können zwei oder drei Plätze einer Ziffer als einer wirken, geschrieben r1c1/r1c2. So eine Gruppe ist wahr, wenn eine ihrer Zellen die Ziffer hat, und sperrt die Zellen, die sie alle sehen.

    Ein Almost Locked Set liefert einen starken Link zwischen je zwei seiner Ziffern: Fehlt ihm die eine, enthält es die andere. Eine Gruppenkette nutzt unter ihren Links Gruppen und solche Sets. Eine ALS-Kette nutzt nur Sets, von denen jedes dem nächsten eine Ziffer nimmt.

    Bei einer Death Blossom nähme jeder Kandidat einer Zelle, des Stiels, seinem eigenen Set, einem Blütenblatt, eine Ziffer. Teilen alle Blätter eine weitere Ziffer, enthält eines sie. Streiche sie in Zellen, die all ihre Plätze in allen Blättern sehen.

lesson-enumeration =
    Wähle zwei Zellen und liste die Ziffernpaare auf, die sie enthalten könnten. Verwirf ein Paar, wenn es eine Ziffer in Zellen wiederholt, die einander sehen, oder wenn es beide Kandidaten einer Zelle verbraucht, welche die beiden sieht. Streiche jeden Kandidaten, der in keinem übrigen Paar vorkommt. Das ist Aligned Exclusion, und es geht auch mit drei Zellen.

    Eine Schablone (Template) ist eine Möglichkeit, eine Ziffer überall zu setzen, wo sie noch fehlt. Liste alle auf. Eine Zelle, die in keiner vorkommt, verliert die Ziffer, und eine, die in allen vorkommt, erhält sie.

    Beides braucht keinen Geistesblitz, nur Sorgfalt. Schablonen finden alles, was ein Muster aus einer Ziffer finden kann.

## Kinds of puzzle

lesson-diagonal =
    Jede lange Diagonale enthält jede Ziffer einmal, genau wie eine Zeile. Suche also auch dort nach Einern, vor allem in der Mitte, die auf beiden liegt.

    Über eine Diagonale sehen sich auch weit entfernte Zellen. Angenommen, ihre 5 passt nur in zwei Zellen. Eine Zelle in der Zeile der einen und der Spalte der anderen sieht beide und kann daher nicht 5 sein, welche auch immer stimmt.

lesson-jigsaw =
    Jede umrandete Region enthält jede Ziffer einmal, und alles, was du über Blöcke weißt, gilt auch für Regionen.

    Die Formen geben dir ein weiteres Werkzeug, die Resteregel (Law of Leftovers). Nimm die oberen drei Zeilen und die drei Regionen, die sie fast ausfüllen. Beide enthalten jede Ziffer dreimal. Die Zellen dieser Regionen, die unten herausragen, enthalten also dieselben Ziffern wie die Zellen der Zeilen, die sie frei lassen.

    Was die eine Gruppe nicht haben kann, kann auch die andere nicht haben. Das gilt für jede Folge von Zeilen oder Spalten.

lesson-windoku =
    Jedes der vier getönten Fenster enthält jede Ziffer einmal, eine getönte Zelle liegt also in vier Häusern. Suche auch in den Fenstern nach Einern.

    Ein Fenster überlappt vier Blöcke. Liegen all seine Plätze für eine Ziffer in einem davon, verliert der Rest dieses Blocks die Ziffer, und umgekehrt ebenso. Allgemein gilt: Eine Zelle, die alle Plätze einer Ziffer in einem Haus sieht, kann diese Ziffer nicht enthalten.

lesson-killer =
    Die Ziffern eines Käfigs sind verschieden und ergeben zusammen seine Zahl. Fehlt nur noch eine Zelle, subtrahiere.

    Beginne mit den sehr kleinen und sehr großen Summen, die nur auf eine Art entstehen. In zwei Zellen ist 3 gleich 1 und 2, und 17 ist 8 und 9. In dreien ist 7 gleich 1, 2 und 4. Auch bei mehreren Kombinationen muss eine Ziffer, die in allen vorkommt, im Käfig stehen, also nicht in einer Zelle, die all ihre Plätze sieht.

    Nutze dann die 45er-Regel: Jede Zeile, jede Spalte und jeder Block ergibt 45. Lassen die Käfige in einem Block eine Zelle übrig, einen Innie, ist sie 45 minus deren Summen. Ragen die Käfige, die ihn abdecken, um eine Zelle heraus, einen Outie, ist sie deren Summen minus 45.

lesson-anti-knight =
    Zellen im Abstand eines Springerzugs, zwei geradeaus und eine zur Seite, enthalten nie dieselbe Ziffer. Jede gesetzte Ziffer sperrt bis zu acht weitere Zellen, meist in den Nachbarblöcken.

    Das hilft auch, bevor eine Ziffer gesetzt ist. Hat ein Haus nur noch zwei oder drei Plätze für sie, suche eine Zelle, die sie alle sieht, über Zeile, Spalte, Block oder Springerzug. Diese Zelle kann die Ziffer nicht enthalten.

lesson-thermo =
    Auf einem Thermometer steigen die Ziffern von der Kugel aus an, in beliebig großen Schritten.

    Jede Zelle muss also Raum für die anderen lassen. Bei fünf Zellen ist die Kugel höchstens 5 und die Spitze mindestens 5. Eine 1 kann nur in einer Kugel stehen, eine 9 nur an einer Spitze.

    Verliert eine Zelle ihren kleinsten Kandidaten, gib die Änderung zur Spitze hin weiter. Verliert sie ihren größten, dann zur Kugel hin.

lesson-arrow =
    Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, wenn keine andere Regel es verbietet.

    Kreise sind groß, Pfeile klein. Drei Zellen, die einander sehen, ergeben mindestens 1 + 2 + 3. Ihr Kreis ist also 6 oder mehr, und keine von ihnen ist größer als 6.

    Werden die Kandidaten weniger, liste die noch möglichen Summen auf und streiche jede Ziffer, die in keiner vorkommt.

lesson-kropki =
    Die Ziffern an einem weißen Punkt unterscheiden sich um 1. An einem schwarzen ist eine das Doppelte der anderen. Nicht jeder Punkt wird gezeigt, ein fehlender sagt also nichts.

    Beginne mit den schwarzen Punkten: Sie verbinden 1 und 2, 2 und 4, 4 und 8 oder 3 und 6 und berühren nie eine 5, 7 oder 9. Streiche dann jeden Kandidaten, der jenseits seines Punkts keinen Partner hat.

    Eine Zelle zwischen zwei Punkten in einem Haus braucht zwei verschiedene Partner. Zwischen weißen Punkten kann sie nicht 1 oder 9 sein, zwischen schwarzen ist sie 2 oder 4.

lesson-renban =
    Eine lila Linie enthält aufeinanderfolgende Ziffern, in beliebiger Reihenfolge und ohne Wiederholung.

    Ihre Ziffern liegen also nah beieinander. Auf einer Linie aus vier Zellen mit einer 2 ist keine größer als 5. Liste die Folgen auf, die mit den Kandidaten noch möglich sind, und streiche jede Ziffer, die in keiner vorkommt.

lesson-whisper =
    Nachbarn auf einer grünen Linie unterscheiden sich um mindestens 5.

    Die Linie enthält also nie eine 5, und ihre Ziffern sind abwechselnd groß und klein. Eine 4 kann nur neben einer 9 stehen, eine 6 nur neben einer 1. Streiche jeden Kandidaten, der in der nächsten Zelle keinen Partner hat.

lesson-xv =
    Die Ziffern an einem X ergeben zusammen 10, an einem V 5. Ein V verbindet 1 und 4 oder 2 und 3, und ein X berührt nie eine 5. Streiche jeden Kandidaten, der jenseits seines Buchstabens keinen Partner hat.

    Werden alle X und V gezeigt, ist auch ein fehlendes ein Hinweis. Ohne Buchstaben dazwischen kann eine 3 nicht neben einer 7 oder 2 stehen.

lesson-clues =
    Jede Regel lässt nur einige Arten zu, ihre Zellen zu füllen. Ein Sandwich von 5 enthält eine 5 oder eine 2 und eine 3, also liegen zwischen der 1 und der 9 eine oder zwei Zellen.

    Beginne dort, wo die wenigsten Arten bleiben: bei sehr kleinen oder sehr großen Summen und fast vollen Linien. Streiche jeden Kandidaten, den keine davon nutzt, und sieh wieder hin, sobald sich eine der Zellen ändert.

lesson-needed-digit =
    Manche Regeln lassen sich ohne eine bestimmte Ziffer nicht erfüllen. Können die Zellen an einem schwarzen Punkt nur 1 und 2 oder 2 und 4 sein, ist eine von ihnen eine 2.

    Jede andere Zelle, die alle Plätze dieser Ziffer sieht, kann sie nicht enthalten.
