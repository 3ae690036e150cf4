### The course.

## The path

course-chapter-title =
    { $chapter ->
        [looking] Hinsehen
        [notes] Notizen machen
        [sets] Paare und Tripel
        [wings] Wings und Fische
        [uniqueness] Eindeutigkeit
        [colouring] Färben
        [chains] Ketten
        [almost-locked-sets] Almost Locked Sets
        [places] Keine Wiederholung
        [clues] Neue Hinweise
       *[more-clues] Weitere Hinweise
    }
course-stage-title =
    { $stage ->
        [rules] Die Regeln
        [full-house] Die letzte Zelle
       *[notes] Notizen
    }
course-opens =
    { $level ->
        [easy] Führt zu leichten Rätseln
        [medium] Führt zu mittleren Rätseln
        [hard] Führt zu schweren Rätseln
        [expert] Führt zu Expertenrätseln
       *[master] Führt zu Meisterrätseln
    }
course-test = Test: { $level }
course-side-paths = Nebenwege
course-up-next =
    { $is_test ->
        [yes] Als Nächstes: der Test des Kapitels
       *[no] Als Nächstes, etwa 5 Minuten
    }
course-what-to-do =
    { $is_test ->
        [yes] Löse ein ganzes Rätsel mit dem, was du gelernt hast.
       *[no] Ansehen, fünfmal finden, dann in einem ganzen Rätsel anwenden.
    }
course-stars = { $stars } von 3 Sternen
course-stars-of = { $stars } von { $total } Sternen
course-review = Tägliche Wiederholung
course-review-next = Heute nichts. Wieder: { $day }
course-review-over = Was du verpasst hast, kommt morgen wieder, und was du gefunden hast, später.
course-placement = Finde deine Stufe
course-placement-about = Schon gespielt? Ein kurzer Test zeigt, wo du einsteigst.
course-start-at = Steig ein bei: { $chapter }
course-nothing-locked = Nichts ist gesperrt: Du kannst jederzeit zurück oder weiter.
course-choose-for-hints = Für Tipps auswählen

## A stage

course-example = Beispiel
course-drills = Übungen
course-drill-of = Übung { $number } von { $total }
course-whole = Ganzes Rätsel
course-endless = Endlos üben
course-as-game = Als Spiel spielen
course-open-stage = Lernen
course-next = Weiter
course-try-it = Jetzt du
course-skip = Überspringen
course-strike = Streichen
course-routine = Routine spielen
course-keys-strike = Kandidaten streichen oder Ziffern setzen
course-keys-routine = Die Routineschritte spielen
course-your-turn = Du bist dran
course-solve-it = Löse das Rätsel
course-empty = leer
course-task =
    { $technique ->
        [full-house] Wähle die einzige leere Zelle einer Zeile, einer Spalte oder eines Blocks und gib die fehlende Ziffer ein.
        [hidden-single] Finde eine Ziffer, die in einem Block, einer Zeile oder einer Spalte nur noch einen Platz hat. Wähle die Zelle und gib sie ein.
       *[naked-single] Finde eine Zelle, in die nur eine Ziffer passt. Wähle sie und gib die Ziffer ein.
    }
course-how-to-move =
    { $strikes ->
        [yes] Wähle eine Zelle und gib den Kandidaten ein, der zu streichen ist.
       *[no] Wähle eine Zelle und gib ihre Ziffer ein.
    }
course-help-band = Die Antwort liegt in den gefärbten Zeilen.
course-help-place = Beginne bei den gefärbten Zellen.
course-help-digit = Achte auf die { $digit }.
course-help-cell = Die richtige Zelle ist schon gewählt. Gib ihre Ziffer ein.
course-help-beams = Wähle die Zelle, die übrig bleibt, und gib die Ziffer ein.
course-routine-offer = Oder lass die Routineschritte für dich spielen.
course-help-pattern = Das Muster ist markiert. Was folgt daraus?
course-well-done = Gut gemacht!
course-merit-solved = Das ganze Rätsel lösen
course-merit-drills = Vier Übungen auf Anhieb lösen
course-merit-clean = Kein Tipp und kein Fehler im Rätsel
course-merit-no-hint = Kein Tipp
course-merit-no-mistake = Kein Fehler

## What is said of an answer

course-another-route = Richtig, auf anderem Weg!
course-does-not-follow = Das folgt nicht
course-clash = { CAPITAL($house) } hat schon eine { $digit }.
course-clash-by-rule = Nach der Regel dieses Rätsels verbietet das die { $digit } in { $cell }.
course-could-be-other = Diese Zelle könnte noch { $others } sein, und die { $digit } von { $house } passt auch in eine markierte Zelle.
course-not-shown = Über die { $digit } in { $cell } entscheidet hier noch nichts.
course-part-of-pattern = Diese { $digit } gehört zum markierten Muster und kann stimmen. Suche, was das Muster ausschließt.
course-outside = Das markierte Muster wirkt nur in { $houses }, und diese Zelle liegt außerhalb.
course-does-not-see = Diese Zelle sieht die { $digit } in { $cells } nicht, also lässt das markierte Muster sie in Ruhe.

## The sentences of a worked example

course-one-empty = { CAPITAL($house) } hat nur eine leere Zelle.
course-has-digits = { CAPITAL($house) } hat schon { $digits }.
course-needs = { CAPITAL($house) } hat noch keine { $digit }. Wohin passt sie?
course-blocks = Nicht in { $houses }, wegen der { $digit } in { $cell }.
course-which-digit = Welche Ziffer passt in { $cell }?
course-so-last-cell = In { $house } fehlt nur die { $digit }, also kommt sie in die leere Zelle.
course-so-last-place = In { $house } bleibt für die { $digit } nur eine Zelle, also gehört sie dorthin.
course-so-last-digit = Jede andere Ziffer steht schon in Zeile, Spalte oder Block, also gehört in { $cell } die { $digit }.
course-notes-follow = Steht eine Ziffer, verliert jede Zelle, die sie sieht, diesen Kandidaten. Der Kurs hält die Notizen für dich aktuell.
course-look-in = Sieh dir { $house } an.
course-look-at-marked = Sieh dir nun die markierten Zellen an.
course-fits-only = Dort ist für { $digits } nur in { $cells } Platz.
course-can-be = Die Zelle { $cell } kann nur { $digits } sein.
course-all-within = Diese Zellen liegen alle in { $houses }.
course-set = Die Gruppe { $name } ist { $cells } und hat { $digits }.
course-fins = Die Flosse liegt in { $cells }. Ohne sie wäre das ein einfacher Fisch.
course-colour =
    { $is_opposite ->
        [yes] Diese bekommen die Gegenfarbe. Eine der beiden Farben ist wahr.
       *[no] Diese bekommen eine Farbe: Sie sind alle wahr oder alle falsch.
    }
course-link =
    { $is_strong ->
        [yes] Ist { $from } keine { $one }, dann ist { $to } eine { $other }.
       *[no] Ist { $from } eine { $one }, dann ist { $to } keine { $other }.
    }

## The idea of a stage. A blank line ends a paragraph, and each is shown by itself.

course-idea =
    { $stage ->
        [rules]
            Ein Sudoku ist ein Gitter aus Zellen. In jede leere Zelle trägst du eine Ziffer ein: auf diesem kleinen Brett 1, 2, 3 oder 4.

            So sieht es fertig aus. Jede Zeile, von links nach rechts, enthält jede Ziffer genau einmal.

            Ebenso jede Spalte, von oben nach unten.

            Und ebenso jeder Block mit seinem dicken Rand. Mehr Regeln gibt es nicht.

            Zurück zum Anfang. Die gedruckten Ziffern ändern sich nie, und aus ihnen erschließt du die übrigen, ohne zu raten.
        [full-house]
            Das übliche Brett ist größer und nutzt die Ziffern 1 bis 9. Die Regeln bleiben: Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.

            Am leichtesten beginnst du, wo nur eine Zelle leer ist. Tipps nennen das Full House. Zeilen zählt man von oben, Spalten von links und Blöcke in Leserichtung.
        [hidden-single]
            Sind mehrere Zellen leer, wähle eine Ziffer und frage, wohin sie in einem Block, einer Zeile oder einer Spalte passt.

            Wo die Ziffer schon steht, sperrt sie ihre Zeile, ihre Spalte und ihren Block. Bleibt eine Zelle übrig, hast du einen Versteckten Einer gefunden.
        [naked-single]
            Dreh die Frage nun um: Wähle eine Zelle und frage, welche Ziffer hineinpasst.

            Geh die Ziffern ihrer Zeile, ihrer Spalte und ihres Blocks durch. Fehlt nur eine, hast du einen Nackten Einer gefunden. Versuche es, wo diese am vollsten sind.
        [notes]
            Eine Zeile, eine Spalte oder ein Block heißt Haus. Eine Zelle sieht alle Zellen, die ein Haus mit ihr teilen: hier die gefärbten.

            Die Ziffern, die sie nicht sieht, passen noch hinein. Das sind ihre Kandidaten, und Notizen sind diese Kandidaten, klein geschrieben.

            Kurz benennt man eine Zelle nach Zeile und Spalte: r4c7 ist Zeile 4, Spalte 7.

            Mit Notizen in jeder Zelle musst du dir nichts merken. Eine Zelle mit nur einem Kandidaten ist ein Nackter Einer.
        [pointing]
            Nicht jeder Schritt setzt eine Ziffer. Manche streichen einen Kandidaten und bringen so die nächste Ziffer näher.

            Hat ein Block für eine Ziffer nur in einer Zeile oder Spalte Platz, bekommt diese Reihe sie im Block. Der Rest der Reihe verliert sie also. Das ist Pointing.
        [claiming]
            Claiming ist Pointing andersherum: Beginne bei einer Zeile oder Spalte.

            Hat sie für eine Ziffer nur in einem Block Platz, bekommt der Block die Ziffer in dieser Reihe. Der Rest des Blocks verliert sie also.
        [naked-pair]
            Suche zwei Zellen eines Hauses mit denselben zwei Kandidaten und keinen weiteren.

            Jede bekommt eine der Ziffern, also verliert der Rest des Hauses beide. Das ist ein Nacktes Paar.
        [hidden-pair]
            Suche zwei Ziffern, die in einem Haus nur in dieselben zwei Zellen passen.

            Sie füllen diese Zellen, also fällt dort jeder andere Kandidat weg. Das ist ein Verstecktes Paar.
        [naked-triple]
            Drei Zellen eines Hauses mit zusammen nur drei Kandidaten brauchen alle drei auf. Der Rest des Hauses verliert sie.

            Nicht jede Zelle muss alle drei haben: Auch 1 2, 2 3 und 1 3 bilden ein Nacktes Tripel.
        [hidden-triple]
            Drei Ziffern, die in einem Haus nur in dieselben drei Zellen passen, füllen sie. Diese Zellen verlieren ihre anderen Kandidaten.

            Für ein Verstecktes Tripel gehst du die Ziffern durch, die in einem Haus nur zwei oder drei Plätze haben.
        [x-wing]
            Verfolge eine Ziffer. Suche zwei Zeilen, in denen sie nur in dieselben zwei Spalten passt.

            Jede Zeile setzt sie in eine dieser Spalten, also verliert sie der Rest beider Spalten. Das ist ein X-Wing, das kleinste der Muster namens Fisch. Zeilen und Spalten können die Rollen tauschen.
        [swordfish]
            Ein Swordfish ist ein X-Wing mit drei Zeilen, deren Plätze für eine Ziffer alle in denselben drei Spalten liegen.

            Eine Zeile muss nicht alle drei nutzen. Der Rest dieser Spalten verliert die Ziffer, und wieder können Zeilen und Spalten tauschen.
        [skyscraper]
            Hat ein Haus nur zwei Plätze für eine Ziffer, muss einer wahr sein. Das heißt starker Link.

            Ein Skyscraper sind zwei parallele starke Links, deren Füße eine Reihe teilen. Die Füße können nicht beide wahr sein, also ist es eine der Spitzen. Wer beide Spitzen sieht, verliert die Ziffer.
        [two-string-kite]
            Nimm für dieselbe Ziffer einen starken Link in einer Zeile und einen in einer Spalte, mit je einem Ende im selben Block.

            Diese Enden können nicht beide wahr sein, also ist es eines der fernen. Die Zelle, die beide fernen Enden sieht, verliert die Ziffer.
        [hidden-rectangle]
            Wieder teilen vier Ecken zwei Kandidaten, doch nun haben mehrere noch weitere. Beginne gegenüber einer Ecke, die nur das Paar hat.

            Passt eine Ziffer des Paars in Zeile und Spalte dieser Zelle nur ins Rechteck, kann die Zelle nicht die andere sein. Das erzwänge das Rechteck und eine zweite Lösung.
        [x-chain]
            Eine Kette ist ein längerer Skyscraper. Ein starker Link sagt: Ist ein Ende falsch, ist das andere wahr. Ein schwacher Link verbindet zwei Kandidaten, die nicht beide wahr sein können.

            Eine X-Kette folgt einer Ziffer abwechselnd über starke und schwache Links und beginnt und endet stark. Eines ihrer Enden ist wahr: Wer beide sieht, verliert die Ziffer.
        [xy-chain]
            Auch eine Zelle mit zwei Kandidaten ist ein starker Link: Ist sie nicht der eine, ist sie der andere.

            Eine XY-Kette springt zwischen solchen Zellen, und jede teilt eine Ziffer mit der nächsten. Bleibt an beiden Enden dieselbe Ziffer übrig, bekommt eines sie. Wer beide sieht, verliert sie.
        [als-xy-wing]
            Das ist ein XY-Wing, dessen drei Zellen zu Almost Locked Sets gewachsen sind.

            Die mittlere Menge teilt mit jeder anderen eine Ziffer und kann nur auf eine verzichten. Also liegt eine äußere fest, und wer all ihre Plätze einer gemeinsamen Ziffer sieht, verliert diese.
        [cage-clash]
            Eine Kombination für die Summe eines Käfigs muss auch zu den Zellen ringsum passen.

            Ließe sie einer Zelle oder einem Käfig in der Nähe keine Ziffern, fällt sie weg. Streiche dann jeden Kandidaten, der in keiner übrigen Kombination vorkommt.
        [innies-and-outies]
            Manchmal lassen die Käfige über einem Haus eine Zelle aus und ragen zugleich an einer anderen heraus.

            Die Summe 45 liefert dann die Differenz dieser Zellen. Streiche jeden Kandidaten, der diese Differenz nicht ergeben kann.
        [bad-neighbour]
            Nimm eine Ziffer, die in einem Haus nur noch wenige Plätze hat, und eine Zelle daneben.

            Verbieten die Punkte einen Kandidaten dieser Zelle, wo die Ziffer auch steht, dann streiche ihn.
        [sandwich]
            Eine Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der 9 ihrer Zeile oder Spalte.

            Beginne mit den kleinsten und größten Summen. Bei 0 steht die 1 neben der 9, bei 35 stehen sie an den Enden. Streiche jeden Kandidaten, den keine Füllung braucht.
        [little-killer]
            Eine Zahl am Rand ist die Summe der Diagonale, auf die ihr Pfeil zeigt. Ziffern dürfen sich dort wiederholen, wenn sie kein Haus teilen.

            Beginne mit kurzen Diagonalen. Mach die anderen Zellen so klein und dann so groß wie möglich, um zu sehen, was für jede bleibt.
        [region-sum]
            Die Blöcke teilen eine Summenlinie in Stücke, und jedes Stück hat dieselbe Summe.

            Vergleiche das kürzeste Stück mit dem längsten. Eine Zelle ist höchstens 9, und drei Zellen ergeben mindestens 6: So begrenzt jedes das andere.
       *[quadruple]
            Jede Ziffer in einem Kreis muss in den vier Zellen um ihn vorkommen.

            Passt eine Ziffer nur in eine dieser Zellen, gehört sie dorthin. Und brauchen die Ziffern des Kreises alle übrigen Zellen, verlieren diese jeden anderen Kandidaten.
    }
