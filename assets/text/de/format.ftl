### Reading, writing and printing puzzles.

## Input that is no puzzle. Each can follow a colon. A line of the input is a "Textzeile", since "Zeile" is a row.

read-clash = das Rätsel in Textzeile { $line } hat { read-two }
read-two = zweimal die { $digit } in { $house }
read-cells =
    { $count ->
        [one] 1 Zelle
       *[other] { $count } Zellen
    }
read-row-length = Textzeile { $line } hat { read-cells }; eine Zeile braucht { $size }
read-inner-row-length = Textzeile { $line } enthält eine Zeile mit { read-cells }; eine Zeile braucht { $size }
read-puzzle-length = Textzeile { $line } hat { read-cells }; ein Rätsel braucht { $needed }
read-row-count =
    { $count ->
        [one] das Gitter in Textzeile { $line } hat 1 Zeile; ein Rätsel von { $size } x { $size } braucht { $size }
       *[other] das Gitter ab Textzeile { $line } hat { $count } Zeilen; ein Rätsel von { $size } x { $size } braucht { $size }
    }
read-too-large = das Gitter ab Textzeile { $line } misst { $size } x { $size }; höchstens 16 x 16 ist lesbar
read-not-a-cell = Textzeile { $line } enthält bei { $cell } { $text }, was weder 1 bis { $last } noch eine Lücke ist
read-not-a-puzzle = Textzeile { $line } ist kein Rätsel; beginne Kommentare mit #
read-not-a-grid = Textzeile { $line } enthält ein Rätsel, das kein Gitter aus Zellen ist
read-lone-regions = Textzeile { $line } enthält Freiform-Regionen, aber keine Vorgaben davor
read-control-characters = Textzeile { $line } enthält Steuerzeichen
read-unclear-margins = das Gitter ab Textzeile { $line } hat auf beiden Seiten leere Zellen, sein Rand ist also unklar; entferne die überzähligen oder schreibe 0 für eine Lücke
read-unclear-columns = das Gitter ab Textzeile { $line } steht nicht in { $size } Spalten; schreibe . oder 0 für eine Lücke
read-bad-move = Textzeile { $line } enthält { $text }, was zu keiner leeren Zelle passt
read-markup = Textzeile { $line } ist fehlerhaftes XML oder HTML
read-open-tag = Textzeile { $line } ist fehlerhaftes XML oder HTML: Ein Tag ist nicht geschlossen
read-json = das JSON ist in Textzeile { $line } fehlerhaft
read-cut-short = was in Textzeile { $line } beginnt, ist abgeschnitten
read-refused = das Rätsel in Textzeile { $line } ist nicht lesbar: { $cause }
read-long-word = Textzeile { $line } enthält ein Wort oder eine Zeichenkette von über { $kilobytes } KB
read-not-text =
    { $line ->
        [1] das ist { read-file-kind }, kein Rätsel in Textform
       *[other] Textzeile { $line } ist { read-file-kind }, kein Text
    }
read-file-kind =
    { $kind ->
        [png] ein PNG-Bild
        [jpeg] ein JPEG-Bild
        [gif] ein GIF-Bild
        [webp] ein WebP-Bild
        [tiff] ein TIFF-Bild
        [bmp] ein BMP-Bild
        [svg] ein SVG-Bild
        [media] ein Bild oder Video
        [pdf] ein PDF-Dokument
        [rtf] ein RTF-Dokument
        [office] ein Word- oder Excel-Dokument
        [zip] ein ZIP-Archiv, eine Arbeitsmappe oder ein Dokument
        [gzip] ein gzip-Archiv
        [numpy] ein binäres NumPy-Array
        [program] ein binäres Programm
       *[binary] binärer Inhalt
    }
read-line-too-long = Textzeile { $line } ist länger als { $megabytes } MB
read-wide-text = das ist UTF-32 oder UTF-16 ohne Byte-Order-Mark; speichere es als UTF-8
read-too-deep = Textzeile { $line } verschachtelt mehr als { $most } Klammern
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read. Each can follow a colon.

marks-value = die Einträge enthalten { $text }, was keine Zelle, Ziffer oder Schriftfarbe dieses Gitters ist
read-damaged = es ist kein vollständiges Rätsel, wie { $program } es schreibt
read-cage-operator = ein Käfig rechnet mit { $operator }, in Sudoku Lab addieren Käfige aber nur
read-other-puzzle = es ist ein Rätsel der Art { $name }, die Sudoku Lab nicht kennt
read-unread-rule = es enthält { $name }, vielleicht eine Regel, in einer Form, die Sudoku Lab nicht liest
read-second-grid = daneben steht ein zweites Gitter, das weder seine Lösung noch seine Regionen noch ein weiteres Rätsel ist
read-frame = der Rahmen zeigt Regionen, die keine gleichmäßigen Blöcke sind; gib bei Freiform-Regionen die Vorgaben an und dann für jede Zelle den Buchstaben ihrer Region
read-samurai = es ist ein Samurai (fünf überlappende Gitter), den Sudoku Lab nicht kennt
read-other-picture = dies ist { read-file-kind }; zum Scannen speichere es als JPEG, PNG oder WebP
fpuzzles-syntax = das JSON ist fehlerhaft
fpuzzles-too-large = das JSON ist länger als { $megabytes } MB
fpuzzles-size = die Größe ist { $found }, möglich sind 4 bis 16
fpuzzles-grid = das Gitter besteht nicht aus { $size } Zeilen mit je { $size } Zellen
fpuzzles-repeated-cell = { $part } enthält { $cell } zweimal
fpuzzles-value =
    { $expected ->
        [list] { $part } enthält { $found } statt einer Liste
        [object] { $part } enthält { $found } statt eines Objekts
        [switch] { $part } enthält { $found } statt true oder false
        [digit] { $part } enthält { $found }, was keine Ziffer von 1 bis { $size } ist
        [cell] { $part } enthält { $found }, was keine Zelle des Gitters von { $size } x { $size } ist
        [pair] { $part } enthält { $found } statt zweier Zellen
        [outside] { $part } enthält { $found }, was kein Platz am Rand des Gitters von { $size } x { $size } ist
        [direction] { $part } enthält { $found } statt UL, UR, DL oder DR
        [diagonal] { $part } enthält { $found }, was nicht die Diagonale in Pfeilrichtung ist
        [xv] { $part } enthält { $found } statt X oder V
       *[number] { $part } enthält { $found }, was keine ganze Zahl oder zu groß ist
    }
fpuzzles-all-given = { $part } (alle angegeben)
fpuzzles-part =
    { $key ->
        [grid] das Gitter
        [value] eine Zelle
        [given] eine Zelle
        [region] die Region einer Zelle
        [givenPencilMarks] die Notizliste einer Zelle
        [cornerPencilMarks] die Notizliste einer Zelle
        [centerPencilMarks] die Notizliste einer Zelle
        [fogofwar] Nebel
        [foglight] Nebel
        [norowcol] Wiederholungen in Zeilen und Spalten
       *[other] { $quoted }
    }
link-damaged = der Link ist abgeschnitten oder beschädigt
link-id = der Link ist nur eine Kennung, die allein der Server jener Website kennt; bitte um den f-puzzles-Link oder die Datei
link-wiki-page = der SudokuWiki-Link enthält { $name }, vielleicht für eine Regel, die Sudoku Lab nicht kennt
link-wiki-shape = seine Freiform-Regionen sind nur eine Formnummer, die allein SudokuWiki kennt
link-solver = es ist ein Link des { $program }, den nur jene Website liest
link-sudoku-maker = es ist ein SudokuMaker-Link, den nur jene Website liest; exportiere ihn dort nach SudokuPad
link-penpa = es ist ein Penpa-Link, der nur eine Zeichnung enthält; bitte um den f-puzzles-Link oder die Datei
link-short = sein Link ist nur eine Kennung, und das Rätsel liegt unter { $address }
link-no-answer =
    { $is_pack ->
        [yes] es ist eine Rätselsammlung, die Sudoku Lab nicht lesen kann
       *[no] die Antwort der Website ist kein Rätsel
    }
fetch-status =
    { $status ->
        [404] sudokupad.app hat kein Rätsel mit dieser Kennung
       *[other] sudokupad.app antwortete mit Fehler { $status }
    }
fetch-too-slow = sudokupad.app brauchte zu lange
fetch-too-large = die Antwort ist größer als { $most } MB
fetch-unreachable = sudokupad.app war nicht erreichbar
fetch-failed-line = { $cause }; öffne { $address } im Browser und speichere den Text von dort

## What the reader guessed or cut. Each is a whole sentence.

guess-pencil-marks = Die Vorgaben haben mehrere Lösungen, daher gelten die Kandidaten als Teil des Rätsels.
guess-heading = Textzeile { $line } wurde als Überschrift gelesen, nicht als Rätsel.
guess-passed-over = Die Ziffern in Textzeile { $line } wurden als Überschrift gelesen und übergangen.
guess-margins = Das Gitter ab Textzeile { $line } ist von leeren Zellen umgeben und wurde so gelegt, dass es am besten ein Rätsel von { $size } x { $size } ergibt.
guess-from-zero = Die Ziffern scheinen bei 0 zu beginnen, daher wurde jede um 1 erhöht.
guess-in-all = Beim Lesen musste insgesamt { $count }-mal geraten werden.
guess-cage-label = Ein Käfig trägt { $label }, was keine Summe ist, daher verbietet er nur Wiederholungen.
guess-cut-short = { guess-part } wurde auf { GROUPED($most) } Zeichen gekürzt.
guess-lost-letters = { guess-part } hat Buchstaben verloren, da die Datei nicht in UTF-8 vorliegt. Speichere sie als UTF-8, um sie zu behalten.
guess-part =
    { $part ->
        [author] Der Name des Autors
        [ruleset] Der Regeltext
       *[title] Der Titel
    }

## Said of a puzzle that has several solutions.

entry-caveat =
    { $drawn ->
        [yes]
            { $worded ->
                [yes] Es hat Verzierungen und einen Regeltext, vielleicht mit einer Regel, die Sudoku Lab nicht anwenden kann.
               *[no] Es hat Verzierungen, vielleicht für eine Regel, die Sudoku Lab nicht anwenden kann.
            }
       *[no] Es hat einen Regeltext, vielleicht mit einer Regel, die Sudoku Lab nicht anwenden kann.
    }

## Why a format refuses a puzzle. Each can follow a colon.

write-refused-rule = das Format „{ $format }“ kann die Regeln dieses Rätsels nicht speichern ({ $rule })
write-refused-regions = das Format „{ $format }“ kann keine Freiform-Regionen speichern
write-refused-size = das Format „{ $format }“ kann kein Rätsel von { $size } x { $size } speichern
write-refused-drawing = das Format „{ $format }“ kann die Zeichnung dieses Rätsels nicht aufnehmen
write-refused-fog = das Format „{ $format }“ kann keinen Nebel aufnehmen

## What a format does not keep. The parts are in the accusative.

loss-refused = { CAPITAL($cause) }.
loss-drops = Dieses Format verliert { $parts }.
loss-candidates = Beim Einlesen erhält jede leere Zelle ihre Kandidaten als Notizen.
loss-pencil-marks = Die Vorgaben haben mehrere Lösungen, daher werden deine Streichungen beim Einlesen Teil des Rätsels.
loss-lists = Volle Kandidatenlisten werden beim Einlesen zu einfachen Notizen.
loss-both = { $dropped } { $change }
part-check =
    { $cause ->
        [large] die Prüfung der Ziffern über 9
        [slow] die Prüfung der Regeln (außer der Löser findet die Lösung in Sekunden)
       *[improper] die Prüfung der Regeln (die genau eine Lösung braucht)
    }
part-digits = deine Ziffern
part-drafts = unbestätigte Ziffern
part-inks = die Markierung aufgedeckter Ziffern
part-notes = deine Notizen
part-reminders = Notizen ohne Streichwirkung
part-eliminations = deine Streichungen
part-colours = Farben
part-links = gezeichnete Links
part-title = den Titel
part-author = den Autor
part-ruleset = den Regeltext
part-decoration = die Verzierungen

## The booklet

booklet-heading = Sudoku
booklet-solutions = Lösungen
booklet-rule = Fülle alle Zeilen, Spalten und Blöcke mit den Ziffern 1 bis 9.
booklet-puzzle = Rätsel { $number }
booklet-titled = { $number }. { $title }
booklet-title-by = { $title }, von { $author }
booklet-rating = { $level } { DECIMAL($rating) }
booklet-by = Von { $author }
booklet-setter = In den Worten des Autors: { $words }
booklet-contents =
    { $count ->
        [one] 1 Rätsel
       *[other] { GROUPED($count) } Rätsel
    }{ $solutions ->
        [yes] , mit Lösungen
       *[no] { "" }
    }

drawn-not-square = sein Feld mit { $rows } × { $columns } ist kein Sudoku, denn das ist quadratisch und 4 bis 16 Zellen breit
drawn-other-digits = seine Lösung hat { $found } in { $cell }, also ist es kein Sudoku mit den Ziffern 1 bis { $size }
drawn-repeats = in seinen Zeilen oder Spalten dürfen sich Ziffern wiederholen, also ist es kein Sudoku
drawn-too-detailed = seine Zeichnung hat mehr als { GROUPED($most) } Punkte
drawn-givens-differ = Einige Vorgaben weichen von der Lösung des Autors ab. Darum sind alle nur gezeichnet, und jede Zelle ist auszufüllen.
drawn-disagrees = Die Lösung des Autors verstößt gegen die gelesenen Regeln.
drawn-no-picture = Sein Hintergrundbild fehlt, da nichts von einer Adresse geladen wird.
drawn-turned-text = Text, den der Autor gedreht hat, steht hier aufrecht.
drawn-lacking =
    { $count ->
        [one] Sudoku Lab kennt die Regel { $rules } nicht und zeichnet sie nur.
       *[other] Sudoku Lab kennt die Regeln { $rules } nicht und zeichnet sie nur.
    }
