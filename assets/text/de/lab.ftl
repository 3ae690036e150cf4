### The lab: the solver's panels, and what a teacher takes from them.

lab-dancing-links = Dancing Links
lab-not-on-this-puzzle = Nicht bei diesem Rätsel
lab-link-strategy = Dancing Links kann mit diesen Regeln nicht suchen
lab-first-call = Drücke „Start“ oder geh Schritt für Schritt.
lab-running-the-call = Der Aufruf läuft zu Ende…
lab-step = Schritt { GROUPED($step) }
lab-step-over = Aufruf überspringen
lab-step-out = Aufruf verlassen
lab-to-caller = Zurück zum Aufrufer
lab-accept = Übernehmen

## Panels

lab-board = Gitter
lab-code = Code
lab-stack = Stapel
lab-tree = Baum
lab-flame = Flame
lab-matrix = Matrix
lab-call-stack = Aufrufstapel
lab-search-tree = Suchbaum
lab-flame-graph = Flame-Graph
lab-exact-cover = Exakte Überdeckung
lab-zoom-in = Vergrößern
lab-zoom-out = Verkleinern
lab-follow = Folgen
lab-fit = Alles

lab-plain-words = In Worten
lab-copy-program = Programm kopieren
lab-program-copied =
    { $language ->
        [rust] Ein Rust-Programm für dieses Rätsel. Speichere es als sudoku.rs. Mit --replay gibt es eine Aufzeichnung aus.
       *[python] Ein Python-Programm für dieses Rätsel. Speichere es als sudoku.py. Mit --replay gibt es eine Aufzeichnung aus.
    }

lab-calls =
    { $count ->
        [one] 1 Aufruf
       *[other] { $count } Aufrufe
    }
lab-calls-in-order =
    { $count ->
        [0] { lab-calls }
        [one] { lab-calls }
       *[other] { lab-calls }, neuester oben
    }
lab-calls-hidden = { lab-calls }, { $older } darunter
lab-no-calls = Kein Aufruf läuft. Jeder bekommt hier eine Zeile, solange er auf den nächsten wartet.
lab-forced =
    { $count ->
        [one] 1 Ziffer erzwungen
       *[other] { $count } Ziffern erzwungen
    }
lab-no-place = kein Platz mehr
lab-clashed = Konflikt
lab-failed-below = gescheitert
lab-on-the-board = im Gitter
lab-still-to-try = noch offen

lab-tree-remark =
    { $clicks ->
        [yes] Knoten sind Annahmen, × Sackgassen. Ein Klick führt hin.
       *[no] Knoten sind Annahmen, × Sackgassen.
    }
lab-folded = { $count } Annahmen
lab-node-standing = { $digit } in { $cell }: gesetzt in Schritt { GROUPED($placed) }.
lab-node-erased = { $digit } in { $cell }: Schritt { GROUPED($placed) } bis { GROUPED($erased) }.

lab-flame-remark =
    { $clicks ->
        [yes] Ein Balken ist eine Annahme, so breit wie ihre Schritte. Zoome oder klicke hin.
       *[no] Ein Balken ist eine Annahme, so breit wie ihre Schritte.
    }
lab-depth = Tiefe
lab-axis-step = Schritt { GROUPED($step) }

lab-matrix-left = Verkettet: { GROUPED($rows) } von { GROUPED($all_rows) } Zeilen, { GROUPED($columns) } von { GROUPED($all_columns) } Spalten
lab-matrix-key =
    { $is_whole ->
        [yes] Eine Zeile ist eine Ziffer in einer Zelle, eine Spalte eine Bedingung, die sie erfüllt. Linien sind Links. Grüne Zeilen sind gewählt, blasse ausgehängt.
       *[no] Eine Zeile ist eine Ziffer in einer Zelle, eine Spalte eine Bedingung, die sie erfüllt. Der Rahmen ist die Matrix nach den Vorgaben.
    }
lab-matrix-cells = Zelle
lab-matrix-kind = { CAPITAL($kind) }

## For a class

lab-predict = Vorhersagen
lab-present = Vorführen
lab-stop-presenting = Vorführen beenden
lab-export = Export
lab-examples = Kleine Beispiele
lab-worksheet = Arbeitsblatt (PDF)
lab-no-worksheet = Kein Arbeitsblatt erstellt
lab-search-has-ended = Die Suche ist zu Ende. Geh zu einem früheren Schritt.
lab-no-picture = Kein Bild erstellt
lab-a-puzzle = Ein Sudoku
lab-export-shows = Bilder übernehmen die aktuellen Ansichten und das Design.
lab-save-svg = Als SVG
lab-save-png = Als PNG
lab-save-gif = Als GIF speichern
lab-gif-range = Schritt { GROUPED($first) } bis { GROUPED($last) }, in { GROUPED($frames) } Bildern
lab-frames = Bilder
lab-filming = Bild { $made } von { $frames }
lab-filming-cancel = Das GIF entsteht. „Zurück“ oder „Start“ bricht ab.
lab-for-a-class = Für den Unterricht
lab-copy-embedding = Einbettcode kopieren
lab-embedding-copied = HTML, das diesen Schritt in einer Seite zeigt, ist in der Zwischenablage.
lab-link-copied = Füge den Link ins Spiel ein oder hänge ihn an die Webadresse des Spiels an.

quiz-score = { $right } von { $answered } richtig · Serie { $streak } · Rekord { $best }
quiz-verdict =
    { $is_right ->
        [yes] Richtig.
       *[no] Nicht ganz.
    }
quiz-latest = Letzter Zug: { $latest }
quiz-cell = { $number } · { $cell }
quiz-no-digit = Keine
quiz-go-on = Weiter
quiz-again = Von vorn
quiz-over = Die Suche ist zu Ende, es gibt nichts mehr vorherzusagen.

race-place =
    { $place ->
       *[other] { $place }.
    }
race-all-ran-out = Alle sind gescheitert: Es gibt keine Lösung
race-under-way = Das Rennen der Strategien läuft.
race-remark = Alle Strategien am selben Rätsel

## Keys

lab-keys = Im Labor
lab-keys-open = Hineinsehen oder großes Gitter
lab-keys-matrix = Matrix, bei Dancing Links
lab-keys-follow = Der Suche folgen
lab-keys-fit = Ganzes Diagramm zeigen
lab-keys-language = Worte, Python oder Rust
lab-keys-export = Bild exportieren
lab-keys-answer = Antworten
lab-keys-guide = In den Bildern des Leitfadens
lab-look-inside = Hineinsehen
lab-large-board = Großes Gitter
lab-go-further = Vorspulen
lab-axis-steps =
    { $steps ->
        [one] 1 Schritt
       *[other] { GROUPED($steps) } Schritte
    }
lab-tree-axes = Nach rechts: Tiefe. Nach unten: spätere Annahmen.
lab-hero = Sieh zu, wie ein Computer ein Sudoku löst
lab-hero-remark = Er rät in Grün und nimmt Irrtümer in Rot zurück. Das ist ein Beispiel und verrät nichts über dein Spiel.
lab-hero-watch = Beim Lösen zusehen
lab-guide-remark = Neun kurze Seiten mit bewegten Bildern
lab-this-puzzle = Dieses Rätsel
lab-this-puzzle-costs = Zusehen kostet dieses Spiel die Bestzeit
lab-this-puzzle-is-free = Sieh dem Löser auf deinem Gitter zu

## Examples

example-straight = Ohne Rücksprung
example-straight-point = Jede erste Annahme stimmt, also ist der Baum eine Linie.
example-first = Eine erste Suche
example-first-point = Zwei Irrwege, beide erkannt und zurückgenommen.
example-deep = Ein tiefer Fehler
example-deep-point = Schon die erste Annahme ist falsch, und 18 weitere bauen darauf auf, bis es auffällt.
example-better-order = Dasselbe Rätsel, besser geordnet
example-better-order-point = Mit der kandidatenärmsten Zelle zuerst gibt es keinen Rücksprung.
example-no-solution = Keine Lösung
example-no-solution-point = Die Vorgaben vertragen sich, doch jeder Zweig scheitert. Erst der ganze Baum beweist es.
example-links = Die Links tanzen
example-links-point = Dasselbe Rätsel mit Dancing Links: Die Matrix schrumpft und wächst ganz nach.

## The guide's pages with live figures

guide-open-in-lab = Im Labor öffnen
guide-whole-search = Eine ganze Suche im Bild
guide-whole-search-how = Dieses 4 × 4 hat zehn leere Zellen. Der Löser geht zur ersten, setzt die kleinste passende Ziffer und zieht weiter. Bleibt einer Zelle keine Ziffer, löscht er seine letzte Annahme und versucht dort die nächste Ziffer.
guide-whole-search-tree = Der Baum enthält jede seiner Annahmen. Der grüne Pfad ist die Lösung. Die roten Zweige sahen erst gut aus und endeten in einer Sackgasse, markiert mit ×.
guide-whole-search-try = Drücke „Start“, um den Baum wachsen zu sehen, oder geh ihn Zug für Zug durch.
guide-waiting-calls = Die wartenden Aufrufe
guide-waiting-calls-how = Jeder Aufruf von solve() kümmert sich um eine Zelle. Er setzt eine Annahme, ruft solve() für den Rest des Gitters auf und wartet. Die wartenden Aufrufe türmen sich: Das ist der Aufrufstapel.
guide-waiting-calls-return = Gehen einem Aufruf die Ziffern aus, kehrt er zu dem darunter zurück, und der macht weiter, wo er aufgehört hat. Er kennt noch seine Zelle und weiß, welche Ziffern er versucht hat.
guide-waiting-calls-path = Der Stapel ist der grüne Pfad des Baums und alles, was sich der Löser merkt. Die roten Zweige sind für immer fort.
guide-flame = Der Flame-Graph zeigt die ganze Suche des Beispiels. Jeder Balken ist eine Annahme, so breit wie die Schritte, die sie gekostet hat. Die breiten roten sind also die teuren Fehler.
guide-exact-cover = Exakte Überdeckung
guide-exact-cover-matrix = Ein 4 × 4 hat 64 Bedingungen: Jede Zelle braucht eine Ziffer, und jede Zeile, jede Spalte und jeder Block braucht jede Ziffer. Mach daraus die Spalten einer Matrix. Gib ihr eine Zeile für jede Möglichkeit, eine Ziffer in eine Zelle zu setzen, mit einer Marke unter den vier Bedingungen, die sie erfüllt. Eine Lösung ist eine Auswahl von Zeilen mit genau einer Marke in jeder Spalte.
guide-exact-cover-algorithm = Donald Knuths Algorithmus X nimmt die Spalte mit den wenigsten Zeilen und versucht diese der Reihe nach. Die Wahl einer Zeile entfernt ihre Spalten und jede Zeile, die eine davon teilt. Eine Spalte ohne Zeilen ist eine Sackgasse.
guide-dancing = Warum die Links tanzen
guide-dancing-how = Jede Marke ist mit ihren vier Nachbarn verkettet. Um sie zu entfernen, werden diese miteinander verkettet, sie selbst aber behält ihre Links. So kann sie sich wieder einhängen, und ein Rücksprung kopiert nichts. Dieses Rätsel hat keine Lösung: Sieh zu, wie die Matrix nachwächst.
guide-steps-to-solve = Schritte bis zur Lösung

## Your own solver: a strategy that you build

lab-own-solver = Dein eigener Löser
build-title = Strategie bauen
build-remark = Drei Entscheidungen, kein Code
build-yours = Deine Strategie
build-cells = Welche Zelle kommt dran?
build-digits = Welche Ziffer zuerst?
build-propagation = Was wird vor dem Raten eingetragen?
build-reading = Zeile für Zeile
build-reading-how = Nimmt die erste leere Zelle in Leserichtung.
build-boxes = Block für Block
build-boxes-how = Füllt einen Block, bevor der nächste beginnt.
build-fewest = Wenigste Kandidaten
build-most = Meiste Kandidaten
build-most-how = Rät in der Zelle, in die die meisten Ziffern passen.
build-random = Zufällig
build-random-how = Eine gemischte Reihenfolge, in jedem Lauf dieselbe.
build-up = Kleinste
build-up-how = Versucht die passenden Ziffern von 1 aufwärts.
build-down = Größte
build-down-how = Versucht die passenden Ziffern von oben abwärts.
build-kindest = Schonendste
build-kindest-how = Beginnt mit der Ziffer, die den wenigsten Zellen verloren geht.
build-none = Nichts
build-none-how = Jede Ziffer ist eine Annahme.
build-naked = Nackte Einer
build-naked-how = Füllt jede Zelle, der nur eine Ziffer bleibt.
build-hidden = Auch versteckte Einer
build-hidden-how = Auch jede Ziffer mit nur einem Platz in Zeile, Spalte oder Block.
build-placements =
    { $placements ->
        [one] 1 Ziffer gesetzt
       *[other] { GROUPED($placements) } Ziffern gesetzt
    }
build-counting = Zähle…
build-too-many = Über { $most } gesetzt

## Your own solver: a program's replay

replay-title = Deinem Programm zusehen
replay-remark = In jeder Sprache, samt Fehlersuche
replay-yours = Dein Programm
replay-how = Seine Züge, aus der Aufzeichnung.
replay-python = Python, unverändert
replay-python-how = Hat deine Datei eine Funktion solve(board), führe dies im Terminal aus.
replay-any-language = Jede Sprache, mit einem print
replay-any-language-how = Gib das Rätsel in einer Zeile aus, dann bei jedem Schreiben Zeile, Spalte und Ziffer, mit 0 zum Löschen. Öffne die Ausgabe, zieh sie herein oder füge sie ein. Das Spiel führt deinen Code nie aus.
replay-copy-command = Befehl kopieren
replay-command-copied = Ersetze mine.py durch den Namen deiner Datei.
replay-sample = Ein Beispiel ansehen
replay-sample-remark = Ein Programm mit dem häufigsten Fehler
replay-arriving = Kommt noch an
replay-findings =
    { $count ->
        [0] Kein Problem gefunden
        [one] 1 Problem
       *[other] { $count } Probleme
    }
replay-findings-remark = Das erste jeder Art. Spätere folgen oft aus früheren, also beginne oben.
replay-sound-remark = Bisher bricht kein Zug eine Regel, überschreibt eine Vorgabe oder bleibt auf dem Rückweg stehen.
replay-keys-findings = Probleme deines Programms
replay-go-to = Zu Schritt { GROUPED($step) } (Textzeile { $line })
replay-moves = Züge
replay-moves-key = Zeile, Spalte, Ziffer
replay-no-link = In einen Link passt keine Aufzeichnung. Teile ihre Datei oder exportiere ein Bild.
replay-not-for-this = Nicht bei einer Aufzeichnung
replay-no-questions = Wie dein Programm wählt, ist unbekannt. Wähle eine Strategie für die Fragen.
replay-file-cut = Das Lesen endete bei { $most } MB; mehr wird aus einer Datei nicht geöffnet. sudoku-lab --replay liest mehr.
replay-last = Deine letzte Aufzeichnung
race-moves-remark = Nur Setzen und Rücksprünge zählen, denn Aufzeichnungen haben keine Versuche
race-out = Raus

## Your own solver: challenges

challenge-title = Aufgaben
challenge-about = Baue eine Strategie, die jedes Rätsel mit weniger gesetzten Ziffern löst als verlangt. Jede geschriebene Ziffer zählt, ob geraten oder erzwungen.
challenge-beaten = { $count } von { $all } geschafft
challenge-target = Unter { GROUPED($target) }
challenge-best = Bestwert: { GROUPED($best) }
challenge-next = Nächste Aufgabe
challenge-copy = Rätsel kopieren
challenge-cells = Wo raten?
challenge-cells-task = Ändere nur die Reihenfolge der Zellen.
challenge-cells-lesson = Eine Zelle mit einem Kandidaten ist kein Raten, und eine ohne zeigt den Irrtum sofort. So hält die engste Zelle den Baum schmal.
challenge-digits = Was raten?
challenge-digits-task = Die Zellen folgen Zeile für Zeile. Ändere nur die Reihenfolge der Ziffern.
challenge-digits-lesson = Der Baum ist bei jeder Ziffernfolge derselbe, doch die Suche endet an der Lösung. Hier liegt sie bei den großen Ziffern. Bei einem anderen Rätsel ist das Glück anders verteilt.
challenge-propagation = Erst denken, dann raten
challenge-propagation-task = Die Reihenfolge ist die einfachste. Ändere nur, was vor dem Raten eingetragen wird.
challenge-propagation-lesson = Jede erzwungene Ziffer erzwingt weitere. So scheitert eine falsche Annahme, bevor etwas auf ihr aufbaut.
challenge-orders = Beide Reihenfolgen
challenge-orders-task = Nichts wird vorab eingetragen. Finde die zwei Reihenfolgen, die zusammenpassen.
challenge-orders-lesson = Nimm die Zelle, die am ehesten scheitert, und die Ziffer, die am ehesten gelingt: Jede Zelle muss gefüllt werden, aber nur eine Ziffer muss stimmen.
challenge-open = Das „schwerste der Welt“
challenge-open-task = Alles ist erlaubt, und keine fertige Strategie reicht. Auch eine Aufzeichnung deines Programms zu diesem Rätsel zählt.
challenge-open-lesson = Eine Faustregel gewinnt bei den meisten Rätseln, nicht bei allen. Darum vergleicht man Löser an Tausenden und nie an einem.
