### The names of the levels and the techniques, and where to look for a step.

level-title =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
       *[master] Meister
    }

family-singles = Einer
family-direct = Direkte Muster
family-intersections = Schnittmengen
family-subsets = Teilmengen
family-fish = Fische
family-single-digit = Muster einer Ziffer
family-wings = Wings
family-uniqueness = Eindeutigkeit
family-colouring = Färben
family-almost-locked-sets = Almost Locked Sets
family-chains = Ketten
family-forcing = Forcing Chains
family-locked-subsets = Locked Subsets
family-complex-fish = Komplexe Fische
family-advanced-uniqueness = Mehr Eindeutigkeit
family-advanced-colouring = Mehr zum Färben
family-grouped-chains = Gruppenketten
family-enumeration = Fälle auflisten
family-cages = Käfige
family-lines = Linien
family-marks = Punkte, X und V
family-leftovers = Reste
family-sight = Gemeinsame Sicht
family-clues = Weitere Regeln

technique-title =
    { $technique ->
        [full-house] Full House
        [hidden-single] Versteckter Einer
        [naked-single] Nackter Einer
        [direct-pointing] Direktes Pointing
        [direct-claiming] Direktes Claiming
        [direct-hidden-pair] Direktes Verstecktes Paar
        [direct-hidden-triple] Direktes Verstecktes Tripel
        [pointing] Pointing
        [claiming] Claiming
        [naked-pair] Nacktes Paar
        [naked-triple] Nacktes Tripel
        [naked-quad] Nacktes Quadrupel
        [hidden-pair] Verstecktes Paar
        [hidden-triple] Verstecktes Tripel
        [hidden-quad] Verstecktes Quadrupel
        [x-wing] X-Wing
        [swordfish] Swordfish
        [jellyfish] Jellyfish
        [finned-x-wing] Finned X-Wing
        [finned-swordfish] Finned Swordfish
        [finned-jellyfish] Finned Jellyfish
        [skyscraper] Skyscraper
        [two-string-kite] 2-String Kite
        [turbot-fish] Turbot Fish
        [empty-rectangle] Empty Rectangle
        [xy-wing] XY-Wing
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [unique-rectangle] Unique Rectangle
        [hidden-rectangle] Hidden Rectangle
        [unique-loop] Unique Loop
        [bug-plus-one] BUG+1
        [remote-pair] Remote Pair
        [simple-colouring] Einfache Färbung
        [als-xz] ALS-XZ
        [als-xy-wing] ALS-XY-Wing
        [sue-de-coq] Sue de Coq
        [x-chain] X-Kette
        [xy-chain] XY-Kette
        [aic] Alternierende Kette (AIC)
        [locked-pair] Locked Pair
        [locked-triple] Locked Triple
        [franken-fish] Franken Fish
        [mutant-fish] Mutant Fish
        [avoidable-rectangle] Avoidable Rectangle
        [bug] Bivalue Universal Grave
        [multi-colouring] Mehrfachfärbung
        [medusa] 3D-Medusa
        [grouped-aic] Gruppenkette
        [als-chain] ALS-Kette
        [death-blossom] Death Blossom
        [aligned-exclusion] Aligned Exclusion
        [template] Schablone
        [last-candidate] Letzter Kandidat
        [cage-remainder] Käfigrest
        [single-combination] Einzige Kombination
        [cage-combinations] Käfigkombinationen
        [cage-digit] Käfigziffer
        [cage-clash] Käfigkonflikt
        [innies] Innies
        [outies] Outies
        [innies-and-outies] Innies und Outies
        [thermometer-bounds] Thermometergrenzen
        [arrow-sum] Pfeilsumme
        [arrow-bounds] Pfeilgrenzen
        [renban-range] Renban-Bereich
        [whisper-range] Flüsterbereich
        [dot-pair] Punktpaar
        [xv-pair] XV-Paar
        [unmarked-pair] Unmarkiertes Paar
        [two-partners] Zwei Partner
        [bad-neighbour] Böser Nachbar
        [leftovers] Resteregel
        [common-peer] Gemeinsame Sicht
        [needed-digit] Pflichtziffer
        [clue-limits] Regelgrenzen
        [high-and-low] Hoch und Niedrig
        [parity] Parität
        [sum-limits] Summengrenzen
        [equal-cells] Gleiche Zellen
        [rule-fit] Regelbelegung
        [house-fit] Bereichsbelegung
        [trial] Probe
       *[forcing-chain] Forcing Chain
    }

# In the accusative.
technique-phrase =
    { $technique ->
        [full-house] ein Full House
        [hidden-single] einen Versteckten Einer
        [naked-single] einen Nackten Einer
        [direct-pointing] ein Direktes Pointing
        [direct-claiming] ein Direktes Claiming
        [direct-hidden-pair] ein Direktes Verstecktes Paar
        [direct-hidden-triple] ein Direktes Verstecktes Tripel
        [pointing] ein Pointing
        [claiming] ein Claiming
        [naked-pair] ein Nacktes Paar
        [naked-triple] ein Nacktes Tripel
        [naked-quad] ein Nacktes Quadrupel
        [hidden-pair] ein Verstecktes Paar
        [hidden-triple] ein Verstecktes Tripel
        [hidden-quad] ein Verstecktes Quadrupel
        [x-wing] einen X-Wing
        [swordfish] einen Swordfish
        [jellyfish] einen Jellyfish
        [finned-x-wing] einen Finned X-Wing
        [finned-swordfish] einen Finned Swordfish
        [finned-jellyfish] einen Finned Jellyfish
        [skyscraper] einen Skyscraper
        [two-string-kite] einen 2-String Kite
        [turbot-fish] einen Turbot Fish
        [empty-rectangle] ein Empty Rectangle
        [xy-wing] einen XY-Wing
        [xyz-wing] einen XYZ-Wing
        [w-wing] einen W-Wing
        [unique-rectangle] ein Unique Rectangle
        [hidden-rectangle] ein Hidden Rectangle
        [unique-loop] einen Unique Loop
        [bug-plus-one] ein BUG+1
        [remote-pair] ein Remote Pair
        [simple-colouring] eine Einfache Färbung
        [als-xz] ein ALS-XZ
        [als-xy-wing] einen ALS-XY-Wing
        [sue-de-coq] ein Sue de Coq
        [x-chain] eine X-Kette
        [xy-chain] eine XY-Kette
        [aic] eine Alternierende Kette (AIC)
        [locked-pair] ein Locked Pair
        [locked-triple] ein Locked Triple
        [franken-fish] einen Franken Fish
        [mutant-fish] einen Mutant Fish
        [avoidable-rectangle] ein Avoidable Rectangle
        [bug] ein Bivalue Universal Grave
        [multi-colouring] eine Mehrfachfärbung
        [medusa] eine 3D-Medusa
        [grouped-aic] eine Gruppenkette
        [als-chain] eine ALS-Kette
        [death-blossom] eine Death Blossom
        [aligned-exclusion] eine Aligned Exclusion
        [template] eine Schablone
        [last-candidate] einen Letzten Kandidaten
        [cage-remainder] einen Käfigrest
        [single-combination] eine Einzige Kombination
        [cage-combinations] Käfigkombinationen
        [cage-digit] eine Käfigziffer
        [cage-clash] einen Käfigkonflikt
        [innies] Innies
        [outies] Outies
        [innies-and-outies] Innies und Outies
        [thermometer-bounds] Thermometergrenzen
        [arrow-sum] eine Pfeilsumme
        [arrow-bounds] Pfeilgrenzen
        [renban-range] einen Renban-Bereich
        [whisper-range] einen Flüsterbereich
        [dot-pair] ein Punktpaar
        [xv-pair] ein XV-Paar
        [unmarked-pair] ein Unmarkiertes Paar
        [two-partners] Zwei Partner
        [bad-neighbour] einen Bösen Nachbarn
        [leftovers] die Resteregel
        [common-peer] eine Gemeinsame Sicht
        [needed-digit] eine Pflichtziffer
        [clue-limits] Regelgrenzen
        [high-and-low] Hoch und Niedrig
        [parity] eine Parität
        [sum-limits] Summengrenzen
        [equal-cells] gleiche Zellen
        [rule-fit] eine Regelbelegung
        [house-fit] eine Bereichsbelegung
        [trial] eine Probe
       *[forcing-chain] eine Forcing Chain
    }

## Pointers give no digit away. A "Reihe" is a row or a column.

pointer-in = Suche { technique-phrase } in { $place }: { CAPITAL(cue) }.
pointer-last-resort = Hier bleibt nur der Weg einer Maschine, also deck vielleicht lieber eine Ziffer auf. { $pointer }
pointer-at = Hier hilft { $rule }. Achte auf { technique-phrase }: { CAPITAL(cue) }.
pointer-from = Suche { technique-phrase }, ausgehend von { $cell }: { CAPITAL(cue) }.

cue =
    { $regular ->
       *[yes] { cue-regular }
        [no] { cue-irregular }
    }
cue-irregular =
    { $technique ->
        [direct-pointing] eine Ziffer, die im ersten Haus nur in den Schnitt mit einem anderen passt, hat im zweiten nur noch einen Platz
        [direct-claiming] eine Ziffer, die im ersten Haus nur in den Schnitt mit einem anderen passt, hat im zweiten nur noch einen Platz
        [pointing] alle Plätze einer Ziffer liegen im Schnitt mit einem anderen Haus
        [claiming] alle Plätze einer Ziffer liegen im Schnitt mit einem anderen Haus
        [locked-pair] zwei Zellen, die noch ein weiteres Haus teilen, haben nur dieselben zwei Kandidaten
        [locked-triple] drei Zellen, die noch ein weiteres Haus teilen, haben zusammen nur drei Kandidaten
        [finned-x-wing] die Plätze einer Ziffer liegen auf zwei Querreihen, bis auf einige, die eine Zelle alle sieht
        [finned-swordfish] die Plätze einer Ziffer liegen auf drei Querreihen, bis auf einige, die eine Zelle alle sieht
        [finned-jellyfish] die Plätze einer Ziffer liegen auf vier Querreihen, bis auf einige, die eine Zelle alle sieht
        [two-string-kite] eine Ziffer hat jeweils zwei Möglichkeiten, und je eine davon liegt in derselben Region
       *[other] { cue-regular }
    }
cue-regular =
    { $technique ->
        [full-house] nur eine Zelle ist noch leer
        [hidden-single] eine Ziffer hat nur noch einen Platz
        [naked-single] in eine Zelle passt nur eine Ziffer
        [direct-pointing] eine Ziffer, die im ersten Block nur in eine Reihe passt, hat im zweiten nur noch einen Platz
        [direct-claiming] eine Ziffer, die in der ersten Reihe nur in einen Block passt, hat in der zweiten nur noch einen Platz
        [direct-hidden-pair] zwei Ziffern brauchen dieselben zwei Zellen, sodass einer anderen nur ein Platz bleibt
        [direct-hidden-triple] drei Ziffern brauchen dieselben drei Zellen, sodass einer anderen nur ein Platz bleibt
        [pointing] alle Plätze einer Ziffer liegen in einer Zeile oder Spalte
        [claiming] alle Plätze einer Ziffer liegen in einem Block
        [naked-pair] zwei Zellen haben nur dieselben zwei Kandidaten
        [naked-triple] drei Zellen haben zusammen nur drei Kandidaten
        [naked-quad] vier Zellen haben zusammen nur vier Kandidaten
        [hidden-pair] zwei Ziffern passen nur in dieselben zwei Zellen
        [hidden-triple] drei Ziffern passen nur in dieselben drei Zellen
        [hidden-quad] vier Ziffern passen nur in dieselben vier Zellen
        [x-wing] die Plätze einer Ziffer liegen auf nur zwei Querreihen
        [swordfish] die Plätze einer Ziffer liegen auf nur drei Querreihen
        [jellyfish] die Plätze einer Ziffer liegen auf nur vier Querreihen
        [finned-x-wing] die Plätze einer Ziffer liegen auf zwei Querreihen, bis auf einige in einem Block
        [finned-swordfish] die Plätze einer Ziffer liegen auf drei Querreihen, bis auf einige in einem Block
        [finned-jellyfish] die Plätze einer Ziffer liegen auf vier Querreihen, bis auf einige in einem Block
        [skyscraper] eine Ziffer hat jeweils zwei Plätze, und je einer davon liegt auf gleicher Höhe
        [two-string-kite] eine Ziffer hat jeweils zwei Möglichkeiten, und je eine davon liegt im selben Block
        [turbot-fish] eine Ziffer hat jeweils zwei Möglichkeiten, und eine hier schließt eine dort aus
        [empty-rectangle] eine Ziffer passt im Block nur in eine Zeile und eine Spalte und hat in der Reihe zwei Plätze
        [xy-wing] jeder der zwei Kandidaten dieser Zelle erzwingt dieselbe Ziffer in einer Zelle, die sie sieht
        [xyz-wing] diese Zelle hat drei Kandidaten und sieht zwei Zellen mit je zwei davon
        [w-wing] eine entfernte Zelle hat dieselben zwei Kandidaten, und ein Haus verbindet die beiden
        [unique-rectangle] vier Ecken enthalten beinahe nur dieselben zwei Ziffern
        [hidden-rectangle] vier Ecken teilen zwei Ziffern, versteckt unter anderen Kandidaten
        [unique-loop] eine Schleife aus Zellen enthält beinahe nur dieselben zwei Ziffern
        [bug-plus-one] jede andere leere Zelle hat genau zwei Kandidaten
        [remote-pair] in einer Kette von Zellen, von denen jede die nächste sieht, haben alle dieselben zwei Kandidaten
        [simple-colouring] verfolge eine Ziffer in wechselnden Farben durch die Häuser, in denen sie zwei Plätze hat
        [als-xz] zwei Zellgruppen haben je einen Kandidaten zu viel und streiten um eine Ziffer
        [als-xy-wing] drei Zellgruppen haben je einen Kandidaten zu viel, und eine streitet mit beiden anderen
        [sue-de-coq] die Zellen im Schnitt haben mit ein paar weiteren aus beiden Häusern so viele Kandidaten wie Zellen
        [x-chain] verfolge eine Ziffer durch Häuser, in denen sie zwei Möglichkeiten hat
        [xy-chain] verfolge Zellen mit zwei Kandidaten, von denen jede die nächste festlegt
        [aic] nimm an, ein Kandidat sei falsch, und verfolge, was das erzwingt
        [locked-pair] zwei Zellen, die auch eine Reihe teilen, haben nur dieselben zwei Kandidaten
        [locked-triple] drei Zellen, die auch eine Reihe teilen, haben zusammen nur drei Kandidaten
        [franken-fish] die Plätze einer Ziffer liegen in ebenso vielen anderen Häusern, vielleicht bis auf einige wenige
        [mutant-fish] die Plätze einer Ziffer liegen in ebenso vielen anderen Häusern beliebiger Art, vielleicht bis auf einige wenige
        [avoidable-rectangle] vier Ecken, keine davon eine Vorgabe, enthalten beinahe nur zwei Ziffern
        [bug] fast alle leeren Zellen haben genau zwei Kandidaten
        [multi-colouring] färbe zwei getrennte Netze einer Ziffer und sieh, wo sie sich treffen
        [medusa] färbe die Kandidaten aller Ziffern abwechselnd, über Zellen und Häuser, die nur zwei haben
        [grouped-aic] nimm an, eine Ziffer stehe nicht dort, und verfolge über Zellgruppen, was das erzwingt
        [als-chain] mehrere Zellgruppen haben je einen Kandidaten zu viel, und jede streitet mit der nächsten
        [death-blossom] jeder Kandidat dieser Zelle nimmt einer Zellgruppe ihre überzählige Ziffer
        [aligned-exclusion] liste auf, wie sich diese und ein, zwei weitere Zellen füllen lassen, und verwirf, was einer anderen nichts ließe
        [template] liste alle Möglichkeiten auf, eine Ziffer im ganzen Gitter zu verteilen
        [last-candidate] in den Notizen einer Zelle ist nur noch eine Ziffer übrig
        [cage-remainder] nur eine seiner Zellen ist noch leer
        [single-combination] nur eine Auswahl von Ziffern ergibt seine Summe
        [cage-combinations] liste die Kombinationen für seine Summe auf und sieh, welche Kandidaten in keiner vorkommen
        [cage-digit] jede Kombination für seine Summe enthält dieselbe Ziffer
        [cage-clash] manche Kombinationen für seine Summe passen nicht zu den Zellen ringsum
        [innies] zieh die Käfige, die darin liegen, von der Gesamtsumme ab und sieh, was bleibt
        [outies] addiere die Käfige, die hineinreichen, und sieh, wie weit sie über der Gesamtsumme liegen
        [innies-and-outies] die Gesamtsumme verknüpft die innen übrigen Zellen mit denen, die herausragen
        [thermometer-bounds] zähle von der Kugel aufwärts und von der Spitze abwärts
        [arrow-sum] sieh, mit welchen Ziffern die Linie den Kreis ergibt
        [arrow-bounds] vergleiche, wie klein und wie groß Linie und Kreis sein können
        [renban-range] sieh, welche Ziffernfolgen noch passen
        [whisper-range] jede Ziffer braucht Nachbarn mit genug Abstand
        [dot-pair] jede Ziffer braucht ihren Partner jenseits des Punkts
        [xv-pair] jede Ziffer braucht ihren Partner jenseits des Buchstabens
        [unmarked-pair] wo kein Zeichen steht, können manche Ziffern keine Nachbarn sein
        [two-partners] diese Zelle braucht auf zwei Seiten verschiedene Partner
        [bad-neighbour] wo eine Ziffer auch steht, sie schließt nebenan denselben Kandidaten aus
        [leftovers] die Zellen, mit denen einige Regionen herausragen, enthalten dieselben Ziffern wie die in den Lücken
        [common-peer] alle Plätze einer Ziffer sehen dieselbe Zelle
        [needed-digit] in jeder möglichen Belegung kommt dieselbe Ziffer vor
        [clue-limits] manche Ziffern passen zu keiner Art, diese Regel einzuhalten
        [high-and-low] teile die Ziffern in niedrige und hohe und sieh, welche Zellen welche nehmen
        [parity] zähle die ungeraden oder geraden Ziffern, die Zeichen, Linien und Käfige dort brauchen
        [sum-limits] die kleinsten und größten möglichen Summen lassen wenig Spielraum
        [equal-cells] zwei Zellen müssen dieselbe Ziffer enthalten, welche auch immer
        [rule-fit] ihre Zellen sehen einander und ihre Nachbarn, also bleiben wenige Belegungen
        [house-fit] alle Linien, Käfige und Zeichen dort teilen sich einen Satz Ziffern
        [trial] kein Muster hilft mehr, also probiere jeden Kandidaten bis zum Ende durch
       *[forcing-chain] probiere einen Kandidaten und verfolge, was daraus folgt
    }
