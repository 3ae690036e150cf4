### The steps of the watchable search.

search-try = Versuche { $digit } in { $cell }.
search-conflict = { $digit } passt nicht in { $cell }.
search-place = Setze { $digit } in { $cell }.
search-force = { $digit } ist in { $cell } erzwungen.
search-backtrack = Lösche { $digit } in { $cell }.
search-solved = Gelöst.
search-no-solution = Keine Lösung.
search-need-digit = { $digit } in { $house }
search-no-exact-cover = Dancing Links braucht eine exakte Überdeckung: Regeln, die nur jede Ziffer einmal je Zeile, Spalte, Block oder anderem Haus verlangen.

## Why

search-conflict-reason =
    { $kind ->
        [kind-row] Die Zeile hat schon { a-digit }, in { $with }.
        [kind-column] Die Spalte hat schon { a-digit }, in { $with }.
        [kind-box] Der Block hat schon { a-digit }, in { $with }.
        [kind-diagonal] Die Diagonale hat schon { a-digit }, in { $with }.
        [kind-window] Das Fenster hat schon { a-digit }, in { $with }.
        [kind-group] Ein anderer Block hat an dieser Stelle { a-digit }, in { $with }.
       *[kind-region] Die Region hat schon { a-digit }, in { $with }.
    }
search-place-reason =
    { $judged ->
        [boxes] Zeile, Spalte und Block haben noch keine { $digit }.
        [regions] Zeile, Spalte und Region haben noch keine { $digit }.
        [lines] Zeile und Spalte haben noch keine { $digit }.
       *[rules] Das verletzt bisher keine Regel.
    }
search-place-in-house-reason = In { $house } fehlt { a-digit }, und dies ist ihr erster unversuchter Platz.
search-backtrack-house-reason = In { $house } blieb kein Platz für die { $digit }.
search-naked-reason = Keine andere Ziffer passt in diese Zelle.
search-hidden-reason =
    { $kind ->
        [kind-row] Die Zeile hat keinen anderen Platz für die { $digit }.
        [kind-column] Die Spalte hat keinen anderen Platz für die { $digit }.
        [kind-box] Der Block hat keinen anderen Platz für die { $digit }.
        [kind-diagonal] Die Diagonale hat keinen anderen Platz für die { $digit }.
        [kind-window] Das Fenster hat keinen anderen Platz für die { $digit }.
        [kind-group] In keinem anderen Block passt die { $digit } an diese Stelle.
       *[kind-region] Die Region hat keinen anderen Platz für die { $digit }.
    }
search-backtrack-reason =
    { $forced ->
        [0] Für { $dead_end } blieb keine Ziffer.
        [one] Für { $dead_end } blieb keine Ziffer; 1 erzwungene fällt mit weg.
       *[other] Für { $dead_end } blieb keine Ziffer; { $forced } erzwungene fallen mit weg.
    }
search-solved-reason =
    { $judged ->
        [rules] Alle Zellen sind gefüllt, alle Regeln erfüllt.
       *[other] Alle Zellen sind gefüllt, ohne Konflikt.
    }
search-no-solution-reason =
    { $judged ->
        [rules] Jede Belegung des Gitters verletzt eine Regel.
       *[other] Jede Belegung des Gitters hat einen Konflikt.
    }

## Lines of pseudocode, of at most 40 characters.

code-solve = solve():
code-next-cell = Zelle = nächste leere, sonst fertig
code-count = zähle Kandidaten jeder leeren Zelle
code-one-with-fewest = Zelle = die engste, sonst fertig
code-free =
    { $judged ->
        [boxes] frei = nicht (Zeile | Spalte | Block)
        [regions] frei = nicht (Zeile | Spalte | Region)
        [lines] frei = nicht (Zeile | Spalte)
       *[rules] frei = Ziffern ohne Regelverstoß
    }
code-each-digit = für Ziffer von 1 bis { $last }:
code-each-free = für Ziffer in frei:
code-each-candidate = für Ziffer in ihren Kandidaten:
code-skip =
    { $judged ->
        [rules] wenn Regelverstoß: überspringe
       *[other] wenn Konflikt: überspringe
    }
code-place = setze Ziffer
code-place-bits =
    { $judged ->
        [lines] setze Ziffer und ihre zwei Bits
        [rules] setze Ziffer und ihre Bits
       *[other] setze Ziffer und ihre drei Bits
    }
code-recurse = wenn solve(): fertig
code-erase = lösche Ziffer
code-erase-bits =
    { $judged ->
        [lines] lösche Ziffer und ihre zwei Bits
        [rules] lösche Ziffer und ihre Bits
       *[other] lösche Ziffer und ihre drei Bits
    }
code-erase-forced = lösche Ziffer und was sie erzwang
code-dead-end = Sackgasse
code-count-rows = zähle die Zeilen jeder Spalte
code-fewest-rows = Spalte = die kürzeste, sonst fertig
code-each-row = für Zeile in dieser Spalte:
code-choose-row = wähle Zeile, hänge Rivalen aus
code-give-up-row = verwirf sie, hänge Rivalen ein

## What stands beside a line of code.

code-verbatim = { $code }
code-value-free = frei = { $digits }
code-value-digit = Ziffer = { $digit }
code-value-guess = { $cell } = { $digit }
code-value-clashed =
    { $language ->
        [python] False
        [rust] false
       *[words] Konflikt
    }
code-value-call = Tiefe { $depth }
code-value-returned =
    { $language ->
        [python] ergab False
        [rust] ergab false
       *[words] gescheitert
    }
code-value-dead-end = { $need } scheitert
code-value-full = Gitter ist voll
code-value-unwound =
    { $calls ->
        [one] 1 Aufruf
       *[other] { $calls } Aufrufe
    }

## Questions about the next steps, and what their answers are owed to.

ask-cell = Welche Zelle füllt der Löser als Nächstes?
ask-cell-filled = { CAPITAL($given) } ist schon gefüllt. Er nimmt { $right }.
ask-cell-first = Er nimmt immer die erste leere Zelle in Leserichtung, und das ist { $right }.
ask-cell-forced = Bevor er rät, füllt er { $right }. { $reason }
ask-cell-house =
    { $fewest ->
        [one] In { $house } hat die { $digit } nur einen Platz: { $right }. Keine Bedingung hat weniger Auswahl, und bei Gleichstand kommt diese zuerst.
       *[other] In { $house } hat die { $digit } noch { $fewest } Plätze, zuerst { $right }. Keine Bedingung hat weniger Auswahl, und bei Gleichstand kommt diese zuerst.
    }
ask-cell-fewest =
    { $fewest ->
        [one] { CAPITAL($right) } ist die erste Zelle mit nur einem Kandidaten.
       *[other] { CAPITAL($right) } hat { $fewest } Kandidaten, und keine Zelle hat weniger.
    }
ask-cell-tie =
    { $fewest ->
        [one] { CAPITAL($given) } hat auch nur einen Kandidaten, doch { $right } kommt in Leserichtung zuerst.
       *[other] { CAPITAL($given) } hat auch { $fewest } Kandidaten, doch { $right } kommt in Leserichtung zuerst.
    }
ask-cell-more = { CAPITAL($given) } hat { $own } Kandidaten, { $right } aber nur { $fewest }.
ask-digit = Welche Ziffer setzt er als Nächstes in { $cell }?
ask-digit-none = Keine Ziffer passt mehr, also springt er zurück.
ask-digit-clashes = Die { $digit } passt dort nicht. { $reason } { $outcome }
ask-digit-failed = Die { $digit } stand dort schon und führte in eine Sackgasse. { $outcome }
ask-digit-later = Die { $digit } passt, doch es geht der Reihe nach. { $outcome }
ask-retreat = Für { $need } passt nichts. Wie viele Annahmen werden vor der nächsten gelöscht?
ask-retreat-further = Dem Aufruf für { $need } bleibt nichts Passendes: Alles Unversuchte kollidiert. Also scheitert auch er. { $outcome }
ask-retreat-stops =
    { $right ->
        [one] Nur 1 Annahme fällt weg: Der Aufruf für { $need } kann noch die { $digit } in { $cell } versuchen.
       *[other] { $right } Annahmen fallen weg: Der Aufruf für { $need } ist der neueste, bei dem noch etwas passt, die { $digit } in { $cell }.
    }
ask-retreat-ends = Keinem Aufruf bleibt etwas Passendes, also fallen alle { $right } Annahmen weg, und es gibt keine Lösung.

## The worksheet

worksheet-heading = Was tut die Suche als Nächstes?
worksheet-answers = Antworten
worksheet-after =
    { $step ->
        [0] Das Gitter zu Beginn. Fette Ziffern sind Vorgaben.
       *[other] Das Gitter nach Schritt { GROUPED($step) }. Fette Ziffern sind Vorgaben.
    }
worksheet-order =
    { $strategy ->
        [dlx] Eine Matrixspalte ist eine Zelle oder eine Ziffer in einem Haus. Bei Gleichstand gehen Zellen vor, dann Zeilen, Spalten und Blöcke. Matrixzeilen folgen nach Zelle, dann nach Ziffer.
        [singles] Erst kommt eine Zelle mit nur einer Ziffer, dann eine Ziffer mit nur einem Platz in Zeile, Spalte oder Block. Bei Gleichstand gilt die Leserichtung, kleine Ziffern zuerst.
        [built] Bei Gleichstand gilt die Leserichtung, dann die kleinere Ziffer. Werden Ziffern erzwungen, kommt eine Zelle ohne Kandidaten zuerst.
       *[other] Die Zellen folgen in Leserichtung, kleine Ziffern zuerst.
    }
worksheet-guesses = Die Annahmen, die neueste zuerst: { $cells }.
worksheet-written = Mit den erzwungenen Ziffern, die neueste zuerst: { $cells }.
worksheet-latest = Letzter Zug: { $sentence }
worksheet-task =
    { $count ->
        [one] Notiere den nächsten Zug: eine gesetzte oder gelöschte Ziffer oder das Ende.
       *[other] Notiere die nächsten { $count } Züge: je eine gesetzte oder gelöschte Ziffer oder das Ende. Lass Ziffern mit Konflikt weg.
    }
worksheet-move = Setzen/löschen?
worksheet-digit = Ziffer
worksheet-cell = Zeile, Spalte
worksheet-why = Warum?
worksheet-answer = { $number }. { $sentence } { $reason }

## Built strategies. Lines of pseudocode have at most 36 characters.

code-force =
    { $propagation ->
        [naked] solange nur eine passt: setze sie
       *[hidden] solange Ziffer erzwungen: setze sie
    }
code-cell =
    { $cells ->
        [boxes] Zelle = nächste im Block, o. fertig
        [fewest] Zelle = die engste, sonst fertig
        [most] Zelle = die freieste, sonst fertig
        [random] Zelle = zufällige, sonst fertig
       *[reading] { code-next-cell }
    }
code-each-in-turn =
    { $digits ->
        [down] für Kandidaten, absteigend:
        [least-constraining] für Kandidaten, schonendste zuerst:
        [random] für Kandidaten, gemischt:
       *[up] { code-each-candidate }
    }
ask-cell-box = Er füllt Block für Block, und die nächste leere Zelle ist { $right }.
ask-cell-most = Keine Zelle hat mehr Kandidaten als { $right } mit { $most }. Bei Gleichstand gilt die Leserichtung.
ask-cell-random = Seine Zellen sind gemischt, und die nächste ist { $right }.
ask-digit-next =
    { $digits ->
        [down] Die größte passende, noch unversuchte Ziffer ist die { $digit }.
        [least-constraining] Von den unversuchten Ziffern nimmt die { $digit } den wenigsten Zellen einen Kandidaten.
        [random] Seine Ziffern sind gemischt, und die nächste passende ist die { $digit }.
       *[up] Die kleinste passende, noch unversuchte Ziffer ist die { $digit }.
    }

## Replays of other programs, and what is wrong in them

search-needs-replay = Eine Aufzeichnung hat nur die aufgezeichneten Züge.
search-stopped = Hier endet die Aufzeichnung.
search-stopped-reason = Das Programm endete nicht mit einer Lösung.
search-taken-back-reason = Das Programm nimmt sie zurück.
replay-empty = sie enthält keine Aufzeichnung
replay-no-puzzle = eine Aufzeichnung beginnt mit ihrem Rätsel in einer Zeile, doch Zeile { $line } ist „{ $text }“ ({ $cause })
replay-no-move = „{ $text }“ ist nicht Zeile, Spalte und Ziffer. Solche Zeilen werden übergangen; beginne sie mit #, wenn sie gewollt sind.
replay-out-of-range = „{ $text }“ liegt nicht auf dem Brett, daher endet das Lesen dort. Zeilen, Spalten und Ziffern zählen von 1 bis { $last }, und die Ziffer 0 löscht.
replay-too-long = Das Lesen endete bei { GROUPED($most) } Zügen; mehr fasst eine Aufzeichnung nicht.
replay-stopped = Das Programm brach ab: { $why }
replay-given = Die vorgegebene { $digit } in { $cell } wird überschrieben oder gelöscht.
replay-breach = Die { $digit } in { $cell } bricht eine Regel. { $reason }
replay-tried = { $breach } Sie wird sofort zurückgenommen; das schadet nicht, wenn das Programm erst schreibt und dann prüft.
replay-left-behind = Die { $digit } in { $cell } wird auf dem Rückweg nie gelöscht: Sie steht noch, nachdem Textzeile { $line } die ältere Ziffer in { $older } zurücknimmt.
replay-wrong-grid = Die Suche endet mit einem vollen, aber falschen Gitter. { $reason }
replay-gave-up =
    { $empty ->
        [one] Die Suche gibt mit 1 leeren Zelle auf, obwohl das Rätsel eine Lösung hat.
       *[other] Die Suche gibt mit { $empty } leeren Zellen auf, obwohl das Rätsel eine Lösung hat.
    }
replay-erased-right-digit = { replay-gave-up } Alle Ziffern stimmten, bis Schritt { GROUPED($step) } die { $digit } in { $cell } löschte.
replay-erased-solution = { replay-gave-up } Sie war gefunden, und Schritt { GROUPED($step) } begann sie zu löschen. Gibt jeder Aufruf seinen Erfolg zurück?
replay-no-moves = Keine Zeile ließ sich als Zug lesen. Gib drei Zahlen mit Leerzeichen dazwischen aus, etwa 1 2 5.
