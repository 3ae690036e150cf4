### Reading, writing and printing puzzles.

## Input that is no puzzle. Each can follow a colon. A line of the input is a "Textzeile", since "Zeile" is a row.

read-clash = das Rätsel in Textzeile { $line } hat { read-two }
read-two = zweimal die { $digit } in { $house }
read-cells =
    { $count ->
        [one] 1 Zelle
       *[other] { $count } Zellen
    }
read-row-length = Textzeile { $line } hat { read-cells }; eine Zeile braucht 9
read-inner-row-length = Textzeile { $line } enthält eine Zeile mit { read-cells }; eine Zeile braucht 9
read-puzzle-length = Textzeile { $line } hat { read-cells }; ein Rätsel braucht 81
read-row-count =
    { $count ->
        [one] das Gitter in Textzeile { $line } hat 1 Zeile; ein Rätsel braucht 9
       *[other] das Gitter ab Textzeile { $line } hat { $count } Zeilen; ein Rätsel braucht 9
    }
read-few-rows = das Gitter ab Textzeile { $line } hat { $count } Zeilen mit je { $size } Zellen; ein Rätsel von { $size } x { $size } braucht { $size }, nur mit Ziffern und Lücken
read-too-large = das Gitter ab Textzeile { $line } misst { $size } x { $size }; höchstens 16 x 16 ist lesbar
read-sized = das Gitter ab Textzeile { $line } misst { $size } x { $size }, also muss jede Zelle eine Ziffer von 1 bis { $last } oder das einheitliche Zeichen für eine Lücke sein
read-not-a-cell = Textzeile { $line } enthält { $text }, was weder 1 bis 9 noch eine Lücke ist
read-not-a-puzzle = Textzeile { $line } ist kein Rätsel; beginne Kommentare mit #
read-not-a-grid = Textzeile { $line } enthält ein Rätsel, das kein Gitter mit 81 Zellen ist
read-control-characters = Textzeile { $line } enthält Steuerzeichen
read-unclear-margins = das Gitter ab Textzeile { $line } hat auf beiden Seiten leere Zellen, sein Rand ist also unklar; entferne die überzähligen oder schreibe 0 für eine Lücke
read-unclear-columns = das Gitter ab Textzeile { $line } steht nicht in 9 Spalten; schreibe . oder 0 für eine Lücke
read-bad-move = Textzeile { $line } enthält { $text }, was zu keiner leeren Zelle passt
read-markup = Textzeile { $line } ist fehlerhaftes XML oder HTML: { $cause }
read-open-tag = Textzeile { $line } ist fehlerhaftes XML oder HTML: Ein Tag ist nicht geschlossen
read-cut-short = die Liste, die in Textzeile { $line } beginnt, ist abgeschnitten
read-refused = das Rätsel in Textzeile { $line } ist nicht lesbar: { $cause }
read-damaged = Textzeile { $line } ist kein vollständiges Rätsel, wie { $program } es schreibt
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
read-too-deep = Textzeile { $line } verschachtelt mehr als { $most } Klammern
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read. Each can follow a colon.

marks-value = die Einträge enthalten { $text }, was keine Zelle, Ziffer oder Schriftfarbe dieses Gitters ist
fpuzzles-syntax = das JSON ist fehlerhaft ({ $cause } im Rätsel)
fpuzzles-too-large = das JSON ist länger als { $megabytes } MB
fpuzzles-size = die Größe ist { $found }, möglich sind 4 bis 16
fpuzzles-grid = „grid“ besteht nicht aus { $size } Zeilen mit je { $size } Zellen
fpuzzles-repeated-cell = „{ $key }“ enthält { $cell } zweimal
fpuzzles-value =
    { $expected ->
        [list] „{ $key }“ enthält { $found } statt einer Liste
        [object] „{ $key }“ enthält { $found } statt eines Objekts
        [switch] „{ $key }“ enthält { $found } statt true oder false
        [digit] „{ $key }“ enthält { $found }, was keine Ziffer von 1 bis { $size } ist
        [cell] „{ $key }“ enthält { $found }, was keine Zelle des Gitters von { $size } x { $size } ist
        [pair] „{ $key }“ enthält { $found } statt zweier Zellen
        [xv] „{ $key }“ enthält { $found } statt X oder V
       *[number] „{ $key }“ enthält { $found }, was keine ganze Zahl oder zu groß ist
    }
fpuzzles-lacking =
    { $count ->
        [one] es nutzt die Regel { $rules }, die Sudoku Lab nicht kennt
       *[other] es nutzt die Regeln { $rules }, die Sudoku Lab nicht kennt
    }
libre-killer = es ist ein Killer aus LibreSudoku, dessen Käfige Sudoku Lab nicht lesen kann
link-damaged = der Link ist abgeschnitten oder beschädigt
link-id = der Link ist nur eine Kennung, die allein der Server jener Website kennt; bitte um den f-puzzles-Link oder die Datei
link-drawing = der Link enthält eine Zeichnung ohne Regeln; bitte um den f-puzzles-Link oder die Datei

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

## What a format does not keep. The parts are in the accusative.

loss-refused = { CAPITAL($cause) }.
loss-drops = Dieses Format verliert { $parts }.
loss-candidates = Beim Einlesen erhält jede leere Zelle ihre Kandidaten als Notizen.
loss-pencil-marks = Die Vorgaben haben mehrere Lösungen, daher werden deine Streichungen beim Einlesen Teil des Rätsels.
loss-lists = Volle Kandidatenlisten werden beim Einlesen zu einfachen Notizen.
loss-both = { $dropped } { $change }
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
