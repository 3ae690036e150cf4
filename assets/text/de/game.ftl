### The game's own screens and messages, by the screen that shows them.

## Common. In a sentence, a level follows the word "Stufe".

common-easy = Leicht
common-medium = Mittel
common-hard = Schwer
common-expert = Experte
common-master = Meister
common-plain = Einfach
common-bitmask = Bitmaske
common-fewest-first = Engste zuerst
common-singles-first = Einer zuerst
common-like-a-person = Menschlich
common-daily = Tagesrätsel, { $day }
common-several-solutions = Mehrere Lösungen
common-game-state =
    { $cells ->
        [one] { $day } · { $time } · noch 1 Zelle
       *[other] { $day } · { $time } · noch { $cells } Zellen
    }
common-rated = Wertung { DECIMAL($rating) }
common-grade = { $level } { DECIMAL($rating) }

## Control

control-magnify-the-board = Gitter vergrößern
control-if-false-true = Ist dies falsch, ist das wahr
control-if-true-false = Ist dies wahr, ist das falsch
control-the-pattern = Das Muster
control-would-be-false = Wäre falsch
control-would-be-true = Wäre wahr
control-acts-as-one = Gruppe, die als eins wirkt
control-cover-house = Haus, das den Fisch deckt
control-fin = Flosse
control-one-colour = Eine Farbe
control-its-opposite = Gegenfarbe
control-ruled-out = Scheidet aus
control-goes-in-its-cell = Wird gesetzt
control-board = Gitter
control-cell-wrong = falsch
control-cell-struck = zurückgenommen
control-cell-dotted = mit einem Punkt markiert
control-rule-on = { CAPITAL($rule) }: { $cells }.
control-timeline = Zeitleiste
control-pages = Seiten
control-back = Zurück
control-close = Schließen
control-title = Titel
control-author = Autor
control-number-of-a-region = Nummer einer Region

## Editor

editor-that-cannot-be-drawn = Das lässt sich nicht zeichnen
editor-sum-too-large = Die Zahl darf höchstens { $most } sein.
editor-not-on-this-board = Nicht in diesem Gitter
editor-use-1-to = Nimm 1 bis { $last }.
editor-last-cells-digit-would = Die Ziffer der letzten Zelle fiele aus dem Gitter. Lösche sie zuerst.
editor-no-room-blank = Kein Platz für eine Lücke
editor-empty = leer
editor-spoken = { CAPITAL($cell) }: { $content }. { $verdict }
editor-size-and-rules = Größe und Regeln
editor-draw = Zeichnen
editor-on-the-whole-board = Im ganzen Gitter
editor-size-another-starts-empty = Größe: Ein Wechsel beginnt einen neuen Entwurf, dieser bleibt
editor-digits = Ziffern
editor-region = Region
editor-erase-a-rule = Regel löschen
editor-drag-over-its-cells = Zieh über die Zellen oder wähle sie einzeln. Gib dann die Summe ein.
editor-draw-over-as-many = Zieh über so viele Zellen, wie eine Zeile hat. Berührte Regionen werden ersetzt.
editor-draw-over-as-many-cells = Zieh über so viele Zellen, wie eine Zeile hat.
editor-drag-from-bulb-tip = Zieh von der Kugel zur Spitze oder wähle die Zellen in dieser Folge.
editor-drag-from-circle-tip = Zieh vom Kreis zur Spitze oder wähle die Zellen in dieser Folge.
editor-drag-along-line-pick = Zieh die Linie entlang oder wähle ihre Zellen der Reihe nach.
editor-drag-from-cell-its = Zieh von einer Zelle zur Nachbarzelle. Ein zweites Mal entfernt das Zeichen.
editor-pick-cell-same-again = Wähle eine Zelle. Ein zweites Mal entfernt das Zeichen.
editor-pick-cell-take-away = Wähle eine Zelle, um ihre Regeln zu löschen oder, wenn sie keine hat, ihre Region.
editor-a-rule-is-broken = Eine Regel ist verletzt
editor-the-givens-clash = Vorgaben im Konflikt
editor-change-what-is-marked = Ändere, was markiert ist.
editor-checking = Wird geprüft…
editor-you-can-go-on = Du kannst weitermachen, während eine Lösung gesucht wird.
editor-no-solution = Keine Lösung
editor-looking-for-a-typo = Suche nach Tippfehlern…
editor-no-one-given-blame = Keine einzelne Vorgabe ist schuld. Prüfe alle, auch die Regeln. Oder sieh zu, wie die Suche scheitert.
editor-already-solved = Schon gelöst
editor-grid-full-correct-erase = Das Gitter ist voll und richtig. Lösche ein paar Ziffern, damit ein Rätsel daraus wird.
editor-its-hardest-step = { $grade }. Schwerster Schritt: { $technique }.
editor-one-solution = Eine Lösung
editor-ready-play = Bereit zum Spielen.
editor-rating-it = Wird bewertet…
editor-go-row-by-row = Geh Zeile für Zeile vor. Eine Ziffer rückt zur nächsten Zelle, „Lücke“ lässt eine leer. „Regeln“ bietet Größen, Käfige und Linien.
editor-type-the-givens = Tippe die Vorgaben ein
editor-open-cells = Die { $open } getönten Zellen sind nicht eindeutig. Vielleicht fehlt eine Vorgabe oder ist vertippt. Beim Spielen zählt jede Lösung.
editor-several-solutions = Mehrere Lösungen
editor-few-givens =
    { $givens ->
        [one] Es hat 1 Vorgabe
       *[other] Es hat { $givens } Vorgaben
    }. Eindeutig wird es frühestens mit { $least }.
editor-several-solutions-so-far = Noch mehrere Lösungen
editor-given-rule-may-be = Vielleicht fehlt eine Vorgabe oder Regel oder ist vertippt.
editor-suspect = { CAPITAL($cell) }: { $digits } statt { $given }.
editor-or-a-rule = Oder eine Regel ist falsch.
editor-suspects =
    { $count ->
        [one] Die markierte Vorgabe ist wohl vertippt. Das hilft:
       *[other] Eine der markierten Vorgaben ist wohl vertippt. Am ehesten hilft:
    }
editor-save = Speichern…
editor-open = Öffnen…
editor-print = Drucken…
editor-blank = Lücke
editor-rules = Regeln
editor-type-it-in = Eintippen
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-erase = Löschen
editor-insert-a-blank-here = Hier Lücke einfügen
editor-remove-this-cell = Zelle entfernen
editor-watch-it-solve = Zusehen
editor-play-anyway = Trotzdem spielen
editor-play = Spielen
editor-finish-it = Fertig
editor-cells-no-region-only = { $loose } Zellen liegen in keiner Region. Für sie gelten nur Zeile und Spalte.
editor-regions = Regionen
editor-past-the-end = Das war eine Taste zu viel
editor-past-the-end-how = Die letzte Zelle ist fertig, also wurde nichts geändert. Die Rücktaste leert sie.
editor-another-puzzle = Ein anderes Rätsel
editor-skipped-blank = Vor { $cell } wurde vielleicht eine Lücke übersprungen. Geh an ihre Stelle und füge sie unter „Mehr“ ein.
editor-house-total = Die Käfige, die { $house } füllen, ergeben { $total } statt { $wanted }. Prüfe ihre Summen.
editor-board-total = Die Käfige ergeben { $total } statt { $wanted }. Prüfe ihre Summen.
editor-pick-lit = Wähle die Zellen, die anfangs zu sehen sind. Die anderen liegen im Nebel.
editor-pick-and-list = Wähle eine Zelle und gib die Ziffern ein, die dort stehen dürfen.
editor-pick-corner = Wähle die linke obere der vier Zellen und gib die Ziffern ein.
editor-draw-and-copy = Zieh über die Form. Wähle dann die erste Zelle ihrer Kopie.
editor-copy-does-not-fit = Die Kopie muss woanders und ganz auf dem Feld liegen. Zeichne die Form noch einmal.
editor-drag-inwards = Zieh vom Hinweis weg die Zeile oder Spalte entlang. Gib dann die Zahl ein.
editor-drag-aslant = Zieh vom Hinweis weg die Diagonale entlang. Gib dann die Summe ein.
editor-lines = Linien
editor-marks = Zeichen
editor-outside = Außerhalb des Feldes
editor-draw-it-first = Zeichne es zuerst und tippe dann seine Zahl. Für einen Außenhinweis ziehe von der Randzelle nach innen.

## Export

export-one-line = Eine Zeile
export-grid = Gitter
export-pencil-marks = Kandidaten
export-f-puzzles = f-puzzles
export-sudokupad-link = SudokuPad-Link
export-board-comes-back-just = Das Gitter bleibt genau so erhalten.
export-only-puzzle-written = Nur das Rätsel wird ausgegeben.
export-copy-or-save = Exportieren
export-with-my-progress = Mit meinem Spielstand
export-save-as = Speichern…
export-copy = Kopieren
export-as-a-picture = Als Bild, mit Titel und Regeln
export-copy-or-save-as = Exportieren als { $format }. { $remark }
export-flattens = Deine Ziffern werden zu Vorgaben, ob richtig oder falsch. Notizen und Farben entfallen.
export-format = Format

## Game

game-its-puzzle-cannot-be = sein Rätsel ist nicht lesbar: { $cause }
game-it-names-no-puzzle = er nennt kein Rätsel
game-link-value =
    { $key ->
        [show] „{ $value }“ ist keine Liste von Ansichten
        [code] „{ $value }“ ist keine Sprache
       *[other] „{ $value }“ ist kein Wert für { $key }
    }
game-classics = Klassiker
game-pack-place = { $pack } Nr. { $number }
game-ns = { $time } ns
game-microseconds = { $time } µs
game-ms = { $time } ms
game-seconds = { DECIMAL($time) } s
game-other-rules = Andere Regeln
game-sized-kind = { $name } { $size } × { $size }
game-size = { $size } × { $size }

## Guide

guide-first-cells-row-column = Zeile, Spalte und Block lassen der ersten Zelle nur zwei Ziffern.
guide-four-queens-crosses-mark = Vier Damen. Kreuze zeigen die bedrohten Felder der nächsten Reihe.
guide-steps-each-strategy-takes = So viele Schritte braucht jede Strategie für das Beispiel.
guide-seventeen-clues-one-solution = Siebzehn Vorgaben, eine Lösung. Einfaches Backtracking braucht dafür 1,3 Milliarden Schritte.
guide-1-guess = 1. Raten
guide-2-a-dead-end = 2. Sackgasse
guide-3-undo-try-next = 3. Zurück, neu raten
guide-4-in-the-end = 4. Am Ende
guide-queen = D
guide-run-on-this-board = „{ $solver }“ hier starten
guide-watch-struggle-with-one = Sieh zu, wie er sich abmüht
guide-step-through-worked-example = Das Beispiel durchgehen
guide-next = Weiter: { $title }
guide-title = Leitfaden · { $page } von { $pages }
guide-cost =
    Für dein Gitter ist m = { $empty }. Es lässt sich also auf höchstens { $size }{ $power } Arten füllen, eine Zahl mit { $digits ->
        [one] 1 Stelle
       *[other] { $digits } Stellen
    }, und die Rekursion geht höchstens { $empty ->
        [one] 1 Aufruf
       *[other] { $empty } Aufrufe
    } tief.
guide-a-puzzle-of-constraints = Ein Rätsel aus Bedingungen
guide-computer-sudoku-constraint-satisfaction = Für einen Computer ist ein Sudoku ein Constraint-Problem: Es gilt, Bedingungen zu erfüllen. So ein Problem hat drei Teile.
guide-variables-the-empty-cells = Variablen: die leeren Zellen.
guide-domain-each-variable-digits = Ein Wertebereich je Variable: die Ziffern 1 bis 9.
guide-constraints-no-digit-twice = Bedingungen: keine Ziffer doppelt in den 27 Zeilen, Spalten und Blöcken.
guide-solution-gives-every-variable = Eine Lösung gibt jeder Variablen einen Wert und verletzt keine Bedingung. Stundenpläne, Sitzordnungen und das Färben von Landkarten haben dieselben drei Teile. Was hier funktioniert, funktioniert also auch dort.
guide-each-cell-tied-just = Jede Zelle hängt mit nur 20 anderen zusammen. Darum ist eine Annahme so schnell geprüft.
guide-guess-check-undo = Raten, prüfen, zurück
guide-backtracking-builds-answer-one = Backtracking baut eine Antwort Wahl für Wahl auf. Es nimmt einen Wert an, prüft ihn gegen die bisherigen und macht weiter. Trifft es auf eine Zelle, in die nichts passt, war eine frühere Annahme falsch. Dann nimmt es die letzte zurück und versucht dort die nächste Ziffer.
guide-saving-stopping-early-one = Der Gewinn liegt im frühen Abbruch. Ein einziger Konflikt verwirft alle Belegungen der folgenden Zellen, ohne auch nur eine anzusehen.
guide-n-queens-puzzle-asks = Beim Damenproblem sollen N Damen so auf einem Schachbrett von N × N stehen, dass keine eine andere bedroht. Es ist dasselbe Programm mit anderen Wörtern: Reihe statt Zelle, Feld statt Ziffer und Zuglinien statt Zeilen, Spalten und Blöcken.
guide-the-six-steps = Die sechs Schritte
guide-find-first-empty-cell = Suche die erste leere Zelle. Gibt es keine, ist das Rätsel gelöst.
guide-take-digits-1-9 = Nimm die Ziffern der Reihe nach, von 1 aufwärts.
guide-skip-digit-already-cells = Überspringe eine Ziffer, die schon in Zeile, Spalte oder Block der Zelle steht.
guide-otherwise-place-solve-rest = Sonst setze sie und löse den Rest des Gitters auf dieselbe Weise.
guide-if-rest-cannot-be = Ist der Rest unlösbar, lösche die Ziffer und nimm die nächste.
guide-if-no-digit-left = Ist keine Ziffer übrig, melde der vorigen Zelle eine Sackgasse.
guide-step-4-recursion-step = Schritt 4 ist die Rekursion, Schritt 5 der Rücksprung. Den Rückweg muss sich niemand merken: Die Kette der wartenden Aufrufe ist das Gedächtnis.
guide-what-it-costs = Was es kostet
guide-with-m-empty-cells = Bei m leeren Zellen mit je bis zu neun Ziffern ist die Laufzeit schlimmstenfalls O(9ᵐ). Der Speicherbedarf ist gering: ein Aufruf je geratene Zelle, also hat die Rekursion die Tiefe O(m).
guide-checking-guess-takes-o = Eine Annahme zu prüfen kostet O(1), denn es sind immer 20 Zellen anzusehen, wie weit die Suche auch ist.
guide-real-searches-stay-far = Echte Suchen bleiben weit unter der Schranke, weil die meisten Zweige sofort enden. Das Beispiel hat 49 leere Zellen und braucht 1.605 Versuche. Doch der Aufwand schwankt stark: Ein Rätsel, dessen erste Zeile keine Vorgaben hat und 9 bis 1 lauten muss, kann 622 Millionen brauchen.
guide-three-ways-go-faster = Drei Wege zu mehr Tempo
guide-check-with-bit-masks = Mit Bitmasken prüfen
guide-keep-nine-bits-each = Führe neun Bits je Zeile, Spalte und Block. Zwei ODER liefern dann alle passenden Ziffern, und keine unpassende wird je versucht.
guide-take-tightest-cell-first = Die engste Zelle zuerst
guide-guess-where-fewest-digits = Rate dort, wo die wenigsten Ziffern passen. Ein Irrweg zeigt sich dann früh, solange wenig darauf aufbaut.
guide-fill-what-forced = Erzwungenes eintragen
guide-before-each-guess-fill = Fülle vor jeder Annahme jede Zelle, der nur eine Ziffer bleibt, und setze jede Ziffer, der in Zeile, Spalte oder Block nur ein Platz bleibt.
guide-where-it-fits = Wofür es taugt
guide-plain-backtracking-suits = Einfaches Backtracking taugt für
guide-well-posed-puzzles-such = Gut gestellte Rätsel wie die aus der Zeitung, die es im Nu löst. Den Unterricht, denn es ist acht Zeilen lang und offensichtlich richtig. Und als Maßstab, an dem klügere Löser geprüft werden.
guide-it-does-not-suit = Es taugt nicht für
guide-puzzles-with-very-few = Rätsel mit sehr wenigen Vorgaben, bei denen eine falsche Annahme viele Zeilen lang unbemerkt bleibt. Verlässliches Lösen in unter einer Millisekunde. Oder das Erzeugen von Rätseln, wo nach jeder entfernten Vorgabe eine ganze Suche beweisen muss, dass die Lösung noch die einzige ist.
guide-how-few-clues-can = Wie wenige Vorgaben genügen?
guide-seventeen-no-puzzle-with = Siebzehn. Kein Rätsel mit weniger ist eindeutig lösbar, wie Gary McGuire, Bastian Tugemann und Gilles Civario 2012 durch eine vollständige Computersuche gezeigt haben.

## Help

help-keyboard = Auf der Tastatur wechselt Tab zwischen Schaltflächen, Enter drückt sie, und Bild ab blättert. Ist ein Buchstabe eine Ziffer, nimm die zweite angegebene Taste.
help-aim = Das Ziel
help-aim-how = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält. Die Regeln des Rätsels stehen unter „Mehr“.
help-writing = Ziffern und Notizen
help-writing-how = Wähle eine Zelle oder zieh über mehrere und wähle dann eine Ziffer. Mit „Notizen“ wird sie klein notiert.
help-stuck = Wenn du feststeckst
help-stuck-how = „Tipp“ zeigt, wo du suchen musst, dann warum, und trägt es dann ein. „Lernen“ erklärt jede Technik.
help-stars-how = Ein Sieg bringt bis zu drei: einen fürs Lösen, einen ohne Tipp und einen ohne falsche Ziffer.
help-first-keys = Die wichtigsten Tasten
help-all-keys = Alle Tasten
help-find = Jede Aktion nach Namen, mit ihrer Taste

## Keys

keys-on-a-board = Im Gitter
keys-select-a-cell = Zelle wählen
keys-enter-digit-g-on = Ziffer; in großen Gittern A bis G
keys-undo = Rückgängig
keys-redo = Wiederholen
keys-restart = Neu beginnen
keys-magnify-board-use-wheel = Vergrößern, auch per Mausrad
keys-playing = Spielen
keys-erase = Löschen
keys-reveal-a-cell = Gewählte oder zufällige Zelle aufdecken
keys-finish = Auffüllen, wenn nur Einer bleiben
keys-share = Das Rätsel oder einen Sieg teilen
keys-watch-it-solve = Dem Löser zusehen
keys-pause = Pause
keys-bookmark-this-position = Lesezeichen setzen
keys-return-to-the-bookmark = Zum Lesezeichen
keys-go-back-before-my = Zurück vor den ersten Fehler
keys-notes-and-colours = Notizen und Farben
keys-digit-mode = Ziffernmodus
keys-corner-notes = Ecknotizen
keys-centre-notes = Mittelnotizen
keys-colours = Farben
keys-corner-note-any-mode = Ecknotiz, in jedem Modus
keys-centre-note-any-mode = Mittelnotiz, in jedem Modus
keys-select-several-cells-drag = Mehrere wählen, oder ziehen
keys-same-ctrl-click = Ebenso, oder Strg und Klick
keys-fill-in-all-candidates = Alle Kandidaten eintragen
keys-digit-first-pick-then = Ziffer zuerst, dann die Zellen
keys-rules-puzzle = Regeln dieses Rätsels
keys-daily-puzzle = Mittleres Tagesrätsel
keys-type-a-puzzle-in = Rätsel eintippen
keys-statistics = Statistik
keys-settings = Optionen
keys-copy-save-any-format = In jedem Format exportieren
keys-watching-the-solver = Dem Löser zusehen
keys-play-or-pause = Start oder Pause
keys-step-forward = Schritt vor
keys-step-back = Schritt zurück
keys-to-the-start = Zum Anfang
keys-to-the-end = Zum Ende
keys-to-the-next-backtrack = Zum nächsten Rücksprung
keys-longer-delay = Langsamer
keys-shorter-delay = Schneller
keys-finish-in-30-seconds = In 30 Sekunden beenden
keys-show-moves-only = Nur Züge zeigen
keys-show-every-try = Alle Versuche zeigen
keys-heat-map = Heatmap
keys-plain = Einfach
keys-bitmask = Bitmaske
keys-fewest-first = Engste zuerst
keys-singles-first = Einer zuerst
keys-like-a-person = Menschlich
keys-race-the-strategies = Rennen der Strategien
keys-typing-a-puzzle-in = Rätsel eintippen
keys-leave-cell-empty-add = Leer lassen oder zur Regel nehmen
keys-leave-a-cell-empty = Zelle leer lassen
keys-size-and-rules = Größe und Regeln
keys-draw-rule-enter-ends = Regel zeichnen; Enter beendet
keys-erase-what-was-just = Letzte Eingabe löschen
keys-erase-this-cell = Diese Zelle leeren
keys-insert-blank-moving-rest = Lücke einfügen, Rest rückt weiter
keys-remove-cell-moving-rest = Zelle entfernen, Rest rückt auf
keys-anywhere = Überall
keys-confirm-press-focused-button = Bestätigen oder Schaltfläche drücken
keys-back = Zurück
keys-previous-page = Vorige Seite
keys-next-page = Nächste Seite
keys-new-game = Neues Spiel
keys-copy-the-position = Stellung kopieren
keys-paste-a-puzzle = Rätsel einfügen
keys-open-a-file = Datei öffnen
keys-print = Drucken
keys-copy-a-link = Link kopieren
keys-mute = Ton aus
keys-full-screen = Vollbild
keys-arrows = Pfeile
keys-ctrl = Strg+
keys-shift = Umschalt+
keys-up = Auf
keys-down = Ab
keys-left = Links
keys-right = Rechts
keys-esc = Esc
keys-space = Leertaste
keys-enter = Enter
keys-tab = Tab
keys-backspace = Rücktaste
keys-delete = Entf
keys-home = Pos1
keys-end = Ende
keys-page-up = Bild auf
keys-page-down = Bild ab
keys-hint = Tipp: wo, warum, eintragen
keys-puzzles = Rätsel: heutige, neue und angefangene
keys-all-kinds = Neues Spiel jeder Art und Größe
keys-calendar = Kalender
keys-packs = Pakete
keys-lessons = Lektionen

## Lesson

lesson-find = Finde: { $technique }
lesson-select-cell-fills-enter = Wähle die Zelle, die sich so füllen lässt, und gib die Ziffer ein.
lesson-removes-candidate-select-cell = Ein Kandidat fällt weg. Wähle seine Zelle und gib die zu streichende Ziffer ein.
lesson-right = Richtig!
lesson-not-there = Nicht dort
lesson-not-candidate = Die { $digit } ist in { $cell } kein Kandidat.
lesson-finish = Fertig
lesson-try-it-again = Noch mal
lesson-show = Zeigen
lesson-hint = Tipp
lesson-spoken = { $verdict } { $cell }: { $candidates }. { $task }
lesson-filled = Diese Zelle ist gefüllt
lesson-filled-how = In { $cell } steht schon eine Ziffer. Wähle zuerst eine leere Zelle.
lesson-tab-classic = Klassisch
lesson-tab-variants = Varianten
lesson-tab-techniques = Alle Techniken
lesson-chapter = Kapitel { $number }
lesson-start = Anfangen
lesson-all-done = Alle Lektionen geschafft
lesson-keep-practising = Jede Technik lässt sich endlos üben.
lesson-select-first = Wähle zuerst eine Zelle und gib dann die Ziffer ein.

## Levels

levels-range = { GROUPED($first) } bis { GROUPED($last) }
levels-begun = Begonnen, bisher { $time }
levels-of-won = { GROUPED($done) } von { GROUPED($total) } gelöst
levels-remove-this-pack = Paket entfernen
levels-previous-page = Vorige Seite
levels-next-page = Nächste Seite
levels-print = Drucken…
levels-other-kinds = Andere Arten und Größen
levels-packs = Pakete
levels-yours = Deine Pakete
levels-classic = Klassisch
levels-number = Nr. { GROUPED($number) }
levels-next = Als Nächstes: { $puzzle }
levels-play = { $puzzle } spielen
levels-all-won = Alle gelöst
levels-won-with = Gelöst, mit { $count } von 3 Sternen
levels-unplayed = Noch nicht gespielt

## Menu

menu-help = Hilfe
menu-guide-to-backtracking = Backtracking erklärt
menu-rules = Regeln
menu-fill-candidates = Alle Kandidaten
menu-reveal-a-cell = Zelle aufdecken
menu-set-bookmark = Lesezeichen setzen
menu-go-to-bookmark = Zum Lesezeichen
menu-restart = Neu beginnen
menu-before-my-first-mistake = Vor den ersten Fehler
menu-copy-position = Stellung kopieren
menu-copy-or-save-as = Exportieren…
menu-print = Drucken…
menu-this-game = Dieses Spiel
menu-share = Teilen
menu-copy-link = Link kopieren
menu-go-to = Gehe zu
menu-strategy = Strategie
menu-show = Anzeige
menu-solver = Löser
menu-proper-sudoku-has-just = Ein echtes Sudoku hat nur eine, vielleicht fehlt also eine Vorgabe. Du kannst es trotzdem spielen: Jede Lösung zählt, aber irgendwann musst du dich entscheiden.
menu-play-anyway = Trotzdem spielen
menu-check-the-givens = Vorgaben prüfen
menu-puzzle-has-several-solutions = Das Rätsel hat mehrere Lösungen
menu-leaves-levels-screen-file = Es verschwindet aus deinen Paketen. Die Datei, aus der es stammt, und deine Statistik bleiben erhalten.
menu-remove = Entfernen
menu-keep-it = Behalten
menu-remove-this-pack = Paket entfernen?
menu-discard = Verwerfen
menu-its-digits-notes-will = Seine Ziffern und Notizen sind dann für immer weg.
menu-discard-this-game = Spiel verwerfen?

## New game

level-easy-takes = Hinsehen genügt
level-medium-takes = Etwas Ausschließen
level-hard-takes = Besser mit Notizen
level-expert-takes = Muster im ganzen Gitter
level-master-takes = Lange Gedankenketten
new-game-leave-game-progress-you = Dein laufendes Spiel bleibt erhalten.
new-game-saving-failing-you-can = Das Speichern schlägt fehl. Du findest das laufende Spiel hier wieder, aber nur, bis du das Fenster schließt.
new-game-discard-this-game = Spiel verwerfen
new-game-new-game = Neues Spiel
new-game-type-it-in = Eintippen
new-game-paste = Einfügen
new-game-open-a-file = Datei öffnen
new-game-unfinished-games = Offene Spiele
new-game-show-older =
    { $count ->
        [one] 1 älteres Spiel zeigen
       *[other] { $count } ältere Spiele zeigen
    }
new-game-classic-rule = Jede Ziffer steht einmal in jeder Zeile, jeder Spalte und jedem Block.
new-game-mix-several-rules = Mehrere Regeln mischen
new-game-kind =
    { $chosen ->
        [yes] { $kind }, gewählt. { $rule }
       *[no] { $kind }. { $rule }
    }
new-game-size = Größe
new-game-a-new-game = Ein neues Spiel
new-game-play = Spielen: { $kind }, { $level }
new-game-all-kinds = Alle Arten und Größen
new-game-level = Stufe
new-game-more = Mehr
new-game-continue = Weiter
new-game-bring = Öffnen oder einfügen
new-game-bring-remark = Link, Datei oder eintippen
new-game-paste-remark = Ein kopierter Link oder ein Rätsel
new-game-file-remark = Ein Rätsel oder viele als Paket
new-game-type-remark = Aus einer Zeitung oder einem Buch

## Notice

notice-your-last-game-kept = Dein letztes Spiel liegt unter „Rätsel“.
notice-another-puzzle = Ein anderes Rätsel
notice-under-unfinished-games-now = Es liegt vorerst unter „Offene Spiele“ und geht verloren, wenn du das Fenster schließt, bevor das Speichern wieder klappt.
notice-your-last-game-not = Letztes Spiel nicht gespeichert
notice-too-large = es sind über { $most } MB, mehr als das Fenster lädt; die Unterbefehle haben keine Grenze
notice-too-many = es sind über { GROUPED($most) } Rätsel, mehr als das Fenster lädt; die Unterbefehle haben keine Grenze
notice-it-holds-no-puzzle = es ist kein Rätsel enthalten
notice-was-not-opened = { $name } wurde nicht geöffnet
notice-nothing-was-pasted = Nichts eingefügt
notice-import-failed = { CAPITAL($cause) }. Dein Spiel bleibt, wie es war.
notice-1-puzzle-could-not =
    { $count ->
        [one] 1 Rätsel war nicht lesbar
       *[other] { GROUPED($count) } Rätsel waren nicht lesbar
    }
notice-the-first = Das erste: { CAPITAL($cause) }.
notice-pasted = Eingefügt { $day }
notice-saved = Gespeichert
notice-saving-works-again-nothing = Das Speichern klappt wieder, und nichts ging verloren.
notice-checking-has-told-you = Die Prüfung hat dir etwas Neues verraten, das zählt als Tipp.
notice-1-wrong-digit-shown =
    { $count ->
        [one] 1 falsche Ziffer gezeigt
       *[other] { $count } falsche Ziffern gezeigt
    }
notice-puzzle-on-clipboard = Das Rätsel ist in der Zwischenablage.
notice-position-on-clipboard = Die Stellung ist in der Zwischenablage.
notice-copied = Kopiert
notice-problem-with-saved-data = Problem mit Spielständen
notice-reading = Wird gelesen…
notice-checking-the-puzzle = Rätsel wird geprüft…
notice-making-a-puzzle = Rätsel wird erzeugt…
notice-sound-off = Ton aus
notice-sound-on = Ton an
notice-settings-has-the-volume = Die Lautstärke findest du unter „Optionen“.
notice-link-broken-your-game = Der Link ist defekt: { CAPITAL($cause) }. Dein Spiel bleibt, wie es war.
notice-link-does-not-work = Der Link funktioniert nicht
notice-no-puzzle-was-made = Kein Rätsel erzeugt
notice-language-did-not-load = Sprache nicht geladen
notice-language-needs-network = Prüfe deine Verbindung und wähle sie unter „Optionen“ erneut.
notice-run-in =
    { $has_stop ->
        [yes] { $title } { $text }
       *[no] { $title }. { $text }
    }
notice-already-playing = Dieses Rätsel spielst du gerade
notice-already-playing-how = Dein Spiel geht weiter. Ein Neustart leert das Gitter.
notice-guessed = Prüfe, wie es gelesen wurde

## Play

play-applied = Angewendet
play-what-left-can-be = Der Rest lässt sich auf mehrere Arten lösen. Wähle eine Ziffer, die passt.
play-nothing-follows-for-certain = Nichts folgt sicher
play-placed-undo-takes-back = { $digit } in { $cell } gesetzt. „Rückgängig“ nimmt es zurück.
play-removed-from-undo-takes = { $digit } in { $cell } gestrichen. „Rückgängig“ nimmt es zurück.
play-removed-candidates-undo-takes = { $count } Kandidaten gestrichen. „Rückgängig“ nimmt es zurück.
play-paused = Pause
play-clock-has-stopped-until = Die Uhr steht, bis du weiterspielst.
play-but-rule-broken-somewhere = Aber irgendwo ist eine Regel verletzt. Finde die Stelle oder nimm einen Tipp.
play-the-board-is-full = Das Gitter ist voll
play-wrong-count =
    { $count ->
        [one] Eine Ziffer ist falsch
       *[other] { $count } Ziffern sind falsch
    }
play-a-rule-is-broken = Eine Regel ist verletzt
play-digits-clash = Ziffern im Konflikt
play-clashes-with-one-erase = Die { $digit } in { $cell } kollidiert mit der in { $other }. Lösche sie oder nimm sie zurück.
play-breach = { $reason } Lösche die { $digit } in { $cell } oder nimm sie zurück.
play-not-solution-erase-undo = Die { $digit } in { $cell } gehört nicht zur Lösung. Lösche sie oder nimm sie zurück.
play-leaves-no-way-finish = Mit der { $digit } in { $cell } gibt es keine Lösung. Lösche sie oder nimm sie zurück.
play-to-go =
    { $cells ->
        [one] Noch 1 Zelle
       *[other] Noch { $cells } Zellen
    }
play-not-confirmed-yet = Noch nicht bestätigt
play-grey-digit-draft-until = Eine graue Ziffer ist ein Entwurf, bis du sie bestätigst.
play-corner-notes = Notizen
play-mark-where-digit-might = Notiere, wo eine Ziffer stehen könnte. Ein zweites Mal löscht die Notiz.
play-centre-notes = Mittelnotizen
play-list-all-cell-can = Notiere alles, was noch in eine Zelle passt. Tipps nehmen dich beim Wort.
play-colours = Farben
play-each-digit-paints-selected = Jede Ziffer färbt die gewählten Zellen. Ein zweites Mal entfärbt sie.
play-pick-digit-then-cells = Wähle eine Ziffer, dann die Zellen dafür.
play-puzzle-has-several-solutions = Dieses Rätsel hat mehrere Lösungen. Jede davon zählt.
play-given = Vorgabe { $digit }
play-draft = Entwurf { $digit }
play-hint = Tipp { $digit }
play-empty = leer
play-row-column = Zeile { $row }, Spalte { $column }: { $content }.
play-thinking = Denke nach…
play-wrong-digit =
    { $others ->
        [0] Die { $digit } in { $cell } gehört nicht zur Lösung.
        [one] Die { $digit } in { $cell } gehört nicht zur Lösung, ebenso eine weitere Ziffer.
       *[other] Die { $digit } in { $cell } gehört nicht zur Lösung, ebenso { $others } weitere.
    }
play-first-a-wrong-digit = Zuerst: eine falsche Ziffer
play-first-a-missing-note = Zuerst: eine fehlende Notiz
play-your-notes-rule-out = Deine Notizen in { $cell } schließen die Ziffer aus, die dort hingehört.
play-where-to-look = Hier lohnt ein Blick
play-solved-by-the-solver = Vom Löser gelöst
play-counts-as-played-but = Es zählt als gespielt, aber nicht als Sieg.
play-well-done = Gut gemacht.
play-win-of-kind = { $kind }: { $comparison }
play-first-win = Dein erster Sieg auf Stufe { $level }.
play-new-best = Neue Bestzeit auf Stufe { $level }, um { $margin } schneller.
play-faster-than =
    { $others ->
        [one] Schneller als dein anderer Sieg auf Stufe { $level }.
       *[other] Schneller als { $slower } deiner { $others } anderen Siege auf Stufe { $level }.
    }
play-another-win = Das macht { $count } Siege auf Stufe { $level }.
play-best = Bestzeit
play-usual = Üblich
play-wins = Siege
play-share = Teilen
play-result =
    { $puzzle }
    Gelöst in { $time }, { $wrong ->
        [0] ohne Fehler
        [one] mit 1 Fehler
       *[other] mit { $wrong } Fehlern
    } und { $hints ->
        [0] ohne Tipps
        [one] mit 1 Tipp
       *[other] mit { $hints } Tipps
    }{ $watched ->
        [yes] , nach einem Vorsprung.
       *[no] .
    }
play-result-copied = Dein Ergebnis und ein Link zum Rätsel sind in der Zwischenablage. Sie verraten keine Ziffer.
play-revealed = Aufgedeckt: { $digit }
play-revealed-where =
    { $is_chosen ->
        [yes] Sie gehört in { $cell }, die gewählte Zelle.
       *[no] Sie gehört in { $cell }. Wähle vorher eine sichtbare leere Zelle, um den Ort zu bestimmen.
    }
play-finish = Auffüllen
play-only-singles = Der Rest ergibt sich von selbst. „Auffüllen“ trägt ihn ein und gilt nicht als Tipp.
play-strike-live = Drücke eine Ziffer, um den Kandidaten zu streichen oder zurückzuholen.
tip-digit = Wähle eine Zelle, dann eine Ziffer. Keine darf doppelt in Zeile, Spalte oder Block.
tip-notes = Unsicher? Drücke „Notizen“, dann die möglichen Ziffern.
tip-hint = Du steckst fest? „Tipp“ zeigt, wo du suchen musst, und dann, warum.
tip-solver = Mit Leertaste oder „Zusehen“ löst es der Computer.
tip-dismiss = Keine Hinweise mehr
play-your-best-time = Das ist deine Bestzeit auf Stufe { $level }.
play-solved = Gelöst!
play-not-on-this-board = Nicht in diesem Gitter
play-use-1-to = Nimm 1 bis { $last }.
play-digit-given = Das ist eine Vorgabe
play-part-puzzle-cannot-change = Sie gehört zum Rätsel und lässt sich nicht ändern.
play-digit-came-from-hint = Die Ziffer kam von einem Tipp
play-right-stays-only-undo = Sie stimmt, also bleibt sie. Nur „Rückgängig“ nimmt sie zurück.
play-restarted = Neu begonnen
play-clock-runs-on-undo = Die Uhr läuft weiter. „Rückgängig“ holt deine Einträge zurück.
play-try-something-out-go = Probiere etwas aus. „Zum Lesezeichen“ bringt dich hierher zurück.
play-bookmarked = Lesezeichen gesetzt
play-no-bookmark-yet = Noch kein Lesezeichen
play-set-one-from-menu = Setze eines unter „Mehr“.
play-no-mistakes = Keine Fehler
play-everything-far-right-carry = Bisher ist alles richtig. Weiter so.
play-went-back =
    { $moves ->
        [one] 1 Zug zurückgenommen
       *[other] { $moves } Züge zurückgenommen
    }
play-everything-on-board-now = Jetzt stimmt alles im Gitter. „Wiederholen“ geht wieder vorwärts.
play-corner = Notizen
play-erase = Löschen
play-undo = Rückgängig
play-redo = Wiederholen
play-cage =
    { $cells ->
        [one] { $sum }er-Käfig mit 1 Zelle
       *[other] { $sum }er-Käfig mit { $cells } Zellen
    }
play-sum-of =
    { $open ->
        [0] Das sind alle { $cells } gewählten Zellen.
        [one] 1 leere Zelle ist nicht mitgezählt.
       *[other] { $open } leere Zellen sind nicht mitgezählt.
    }
play-sum = Summe: { $total }
play-no-combination-fits-digits = Keine Kombination passt zu den Ziffern und Notizen im Gitter.
play-combinations =
    { $count ->
        [one] Es geht nur { $list }.
       *[other] Möglich ist { $list }.
    }
play-combinations-are-still-open = Noch { $count } Kombinationen sind möglich.
play-watch = Zusehen
play-reveal-a-cell = Zelle aufdecken
play-watch-it-solve = Dem Löser zusehen
play-go-back = Zurückgehen
play-put-it-back = Ergänzen
play-close = Schließen
play-apply = Anwenden
play-confirm = Bestätigen
play-pause = Pause
play-carry-on = Weiter
play-on-trial = Kein Muster hilft mehr, also wird ein Kandidat durchprobiert: bisher { GROUPED($guesses) } Annahmen.
play-thinking-of = Dieser Schritt ist schwer zu finden. Gerade an der Reihe: { $family }.
play-elsewhere = Die Uhr steht
play-elsewhere-how = Zuletzt wurde ein anderes Fenster benutzt. Klicke oder drücke eine Taste, um hier weiterzuspielen.
play-more = Mehr
play-more-marks = Notizen und Werkzeuge
play-expert-tools = Profi-Werkzeuge
play-put-tools-away = Werkzeuge weglegen
play-share-link = Link teilen
play-hint-button = Tipp
play-todays-puzzle = Das heutige Rätsel
play-wrong-so-far = { $count } falsch
play-hints-so-far =
    { $count ->
        [one] 1 Tipp
       *[other] { $count } Tipps
    }
play-not-saved = Nicht gespeichert
play-fastest-this-month = Deine schnellste Zeit in diesem Monat auf der Stufe „{ $level }“.

## Rules

rules-rules = Regeln: { $kind }
rules-rating = { $takes }. Die Zahl { DECIMAL($rating) } bewertet den schwersten Schritt auf dem Lösungsweg der üblichen Skala; die Tipps finden manchmal einen leichteren Weg. Die Skala reicht von 1 für die letzte Lücke einer Zeile bis etwa 11 für die schwersten bekannten Rätsel.
rules-in-the-setters-words = In den Worten des Autors
rules-set-by = Von { $author }

## Saves

saves-another-window-game-holds = ein anderes Fenster des Spiels sperrt die Spielstände
saves-no-storage-space = kein Speicherplatz
saves-permission-denied = Zugriff verweigert
saves-recovered = { $file } war beschädigt und wurde beiseitegelegt. Jetzt gilt die letzte intakte Kopie.
saves-lost = { $file } war beschädigt und wurde beiseitegelegt. Eine intakte Kopie gab es nicht.
saves-newer = { $file } stammt aus einem neueren Sudoku Lab und bleibt unberührt. Aktualisiere das Spiel, um die Datei zu nutzen.
saves-unwritable = Speichern fehlgeschlagen: { $cause }. Du kannst weiterspielen, doch Neues bleibt erst erhalten, wenn es wieder klappt.
saves-unreadable = { $file } war nicht lesbar ({ $cause }) und bleibt unberührt.
saves-nearly-full = Der Speicher des Browsers ist fast voll
saves-reviews-dropped =
    { $count ->
        [one] Der Rückblick auf dein ältestes Spiel wurde gelöscht, um Platz zu schaffen. Zeit und Statistik bleiben. Mit einer Sicherung behältst du die übrigen.
       *[other] Die Rückblicke auf deine { GROUPED($count) } ältesten Spiele wurden gelöscht, um Platz zu schaffen. Zeiten und Statistik bleiben. Mit einer Sicherung behältst du die übrigen.
    }

## Settings

settings-confirm-each-digit = Jede Ziffer bestätigen
settings-digit-grey-draft-until = Bis dahin ist eine Ziffer ein grauer Entwurf.
settings-digit-first = Ziffer zuerst
settings-pick-digit-then-cells = Wähle eine Ziffer, dann die Zellen dafür.
settings-live-candidates = Automatische Kandidaten
settings-live-candidates-remark = Jede leere Zelle zeigt, was noch passt.
settings-large-text = Notizen und Text größer
settings-hide-the-timer = Uhr ausblenden
settings-your-time-still-counts = Die Zeit läuft mit und erscheint am Ende.
settings-pause-when-i-switch = Pause bei Fensterwechsel
settings-reduce-motion = Weniger Bewegung
settings-no-ripples-pops-confetti = Keine Wellen, Hüpfer oder Konfetti.
settings-full-screen = Vollbild
settings-mute = Ton aus
settings-playing = Spielen
settings-check-my-digits = Meine Ziffern prüfen
settings-solution = Lösung
settings-clashes-only = Konflikte
settings-off = Aus
settings-digit-not-solution-flagged = Markiert wird, was nicht zur Lösung gehört.
settings-only-repeat-another-broken = Markiert werden nur Doppelte und andere Regelverstöße.
settings-nothing-marked-nothing-counted = Nichts wird markiert, nichts gezählt.
settings-solver-delay = Takt des Lösers
settings-look-and-sound = Bild und Ton
settings-theme = Design
settings-language = Sprache
settings-translations = Die Übersetzungen stammen von einem KI-Modell und sind nicht muttersprachlich geprüft.
settings-system = System
settings-light = Hell
settings-dark = Dunkel
settings-colour-blind = Farbenblind
settings-window-size = Fenstergröße
settings-narrow = Schmal
settings-standard = Standard
settings-large = Groß
settings-volume = Lautstärke
settings-percent = { $volume } %
settings-settings = Optionen
settings-tint-cages = Käfige einfärben

## Statistics

statistics-played = Spiele
statistics-won = Siege
statistics-best = Bestzeit
statistics-median = Median
statistics-recent-times = Letzte Zeiten auf Stufe { $level }
statistics-win-game-level-see = Hier erscheinen deine Siege auf dieser Stufe.
statistics-unaided = Ohne Hilfe
statistics-with-help-sets-no = Mit Hilfe: keine Bestzeit
statistics-streak =
    { $days ->
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
statistics-statistics = Statistik
statistics-spoken =
    { $timed ->
        [yes] Statistik. { $level }: { $played } gespielt, { $won } gewonnen, Bestzeit { $best }.
       *[no] Statistik. { $level }: { $played } gespielt, { $won } gewonnen.
    }
statistics-time-axis = Zeit bis zum Sieg
statistics-wins-axis = Deine Siege, der Reihe nach

## System

system-open-a-puzzle = Rätsel öffnen
system-install-zenity-xdg-desktop = Installiere zenity oder xdg-desktop-portal. Oder füge das Rätsel ein oder nenne seine Datei in der Befehlszeile.
system-dialog-is-open = Ein Dateidialog ist schon offen
system-close-it-first = Schließe ihn und versuche es noch einmal.
system-no-file-dialog-here = Hier gibt es keinen Dateidialog
system-was-not-opened = { $name } wurde nicht geöffnet
system-saved = Gespeichert
system-was-not-saved = { $name } wurde nicht gespeichert
system-try-another-folder = { $cause }. Versuche einen anderen Ordner.
system-nothing-was-copied = Nichts kopiert
system-nothing-was-pasted = Nichts eingefügt
system-clipboard-holds-no-text = Die Zwischenablage enthält weder Text noch Bild. Kopiere erst ein Rätsel.
system-browser-keeps-page-from = Der Browser sperrt die Zwischenablage für diese Seite. Erlaube sie in den Website-Einstellungen.
system-browser-keeps-button-from = Der Browser sperrt die Zwischenablage für diese Schaltfläche. Nutze sein eigenes „Einfügen“ oder öffne eine Datei.
system-file-was-not-opened = Datei nicht geöffnet
system-browser-could-not-read = Der Browser konnte sie nicht lesen. Dein Spiel bleibt, wie es war.
system-no-full-screen-here = Hier gibt es kein Vollbild
system-browser-does-not-let = Dieser Browser lässt die Seite nicht den Bildschirm füllen.
system-link-opens-on-clipboard = Ein Link hierher ist in der Zwischenablage.
system-look-browsers-downloads = Du findest { $name } in den Downloads des Browsers.
system-nothing-was-saved = Nichts wurde gespeichert
system-nothing-was-opened = Nichts wurde geöffnet
system-no-file-chosen = Der Dateidialog wurde ohne Datei geschlossen.

## Waiting

waiting-cancel = Abbrechen

## Watch

watch-trying = Test
watch-backtracked = Gelöscht
watch-given = Vorgabe
watch-placed = Gesetzt
watch-conflict = Konflikt
watch-candidates = Möglich
watch-forced = Zwang
watch-guess = Geraten
watch-seldom-written = Selten gesetzt
watch-most-written = Oft gesetzt
watch-going-to-the-end = Springe zum Ende…
watch-going-to-step = Springe zu Schritt { GROUPED($step) }…
watch-search-has-be-run = Die Suche muss erst bis dorthin laufen.
watch-spoken = Schritt { $step }. { $sentence } { $reason }
watch-accept-this-solution = Lösung übernehmen
watch-solved = Gelöst
watch-finished = Beendet
watch-seeking = Spult…
watch-playing = Läuft
watch-ready = Bereit
watch-paused = Pause
watch-counter =
    { $counted ->
        [yes] Schritt { GROUPED($step) } / { GROUPED($total) }
       *[no] Schritt { GROUPED($step) } / mind. { GROUPED($total) }
    }
watch-your-own-game-untouched = Dein eigenes Spiel bleibt unberührt.
watch-watching-costs-your-best = Zusehen kostet die Bestzeit, außer du gehst jetzt zurück.
watch-now-you-have-watched = Du hast zugesehen, also gibt es keine Bestzeit.
watch-set-aside =
    { $wrong ->
        [one] 1 falsche Ziffer weggelassen. { $cost }
       *[other] { $wrong } falsche Ziffern weggelassen. { $cost }
    }
watch-ruled-out = Gestrichen
watch-hardest-step = Am schwersten
watch-heat-map = Heatmap
watch-moves-only = Nur Züge
watch-every-try = Alle Versuche
watch-tries = Versuche
watch-conflicts = Konflikte
watch-backtracks = Rücksprünge
watch-depth = Tiefe
watch-mask = { CAPITAL($kind) } { $number }
watch-mask-diagonal = { CAPITAL($kind) }
watch-free = Frei
watch-steps-so-far = Schritte bisher
watch-tie =
    { $steps ->
        [one] Gleichstand: je 1 Schritt
       *[other] Gleichstand: je { GROUPED($steps) } Schritte
    }
watch-close-race =
    { $more ->
        [one] „{ $worst }“: 1 Schritt mehr als „{ $best }“
       *[other] „{ $worst }“: { GROUPED($more) } Schritte mehr als „{ $best }“
    }
watch-took-times-steps = „{ $worst }“: { $times }-mal so viele Schritte wie „{ $best }“
watch-lane-work =
    { $steps ->
        [one] 1 Schritt
       *[other] { GROUPED($steps) } Schritte
    }, { $backtracks ->
        [one] 1 Rücksprung
       *[other] { GROUPED($backtracks) } Rücksprünge
    }
watch-step-back = Schritt zurück
watch-step-forward = Schritt vor
watch-finish-in-30-seconds = In 30 Sekunden beenden
watch-race = Rennen
watch-to-the-start = Zum Anfang
watch-ready-to-start = Bereit zum Start.
watch-to-the-end = Zum Ende
watch-to-the-next-backtrack = Zum nächsten Rücksprung
watch-left = noch { $time }
watch-over = über { $time }
watch-pause = Pause
watch-play = Start
watch-replay = Noch mal
watch-delay = Takt
watch-guide = Leitfaden
watch-menu = Menü
watch-always-takes-easiest-step = Er nimmt immer den leichtesten Schritt und rät nie.
watch-no-solution = Keine Lösung.
watch-there-nothing-reason-towards = Hier führt Logik zu keinem Ziel. Sieh lieber zu, wie eine Suche scheitert.
watch-solved-2 = Gelöst.
watch-every-digit-followed-from = Jede Ziffer folgte aus den vorigen.
watch-nothing-more-follows = Mehr folgt nicht.
watch-rest-can-be-filled = Der Rest lässt sich auf mehrere Arten füllen.
watch-difficulty = Schwierigkeit
watch-how-plain = Probiert jede Ziffer in der ersten leeren Zelle und geht zurück, wenn keine passt.
watch-how-bitmask = Merkt sich vergebene Ziffern und probiert daher nie eine, die kollidiert.
watch-how-fewest = Rät in der Zelle, in die die wenigsten Ziffern passen.
watch-how-singles = Trägt vor jeder Annahme alles ein, was erzwungen ist.
watch-how-dlx = Listet alles auf, was das Gitter braucht, und beginnt dort, wo die Auswahl am kleinsten ist.

## Word

word-number = { GROUPED($number) }
word-powers = 6 9 12
word-millions = { DECIMAL($number) } Mio.
word-billions = { DECIMAL($number) } Mrd.
word-trillions = { DECIMAL($number) } Bio.
word-today = Heute
word-yesterday = Gestern
word-seconds = { $seconds } s
word-minutes = { $minutes } min { $seconds } s
word-hours = { $hours } h { $minutes } min
word-days = { $days } Tage
word-years = { GROUPED($years) } Jahre
word-sentence = { CAPITAL($clause) }.
word-decimal = { DECIMAL($number) }
word-date = { $day }. { $month } { $year }
word-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

place-play = Spielen
place-puzzles = Rätsel
place-learn = Lernen
place-lab = Labor
place-make = Erstellen
place-you = Du

find-title = Suchen
find-prompt = Aktion, Bereich, Paket oder Technik
find-nothing = Nichts heißt so. Versuche ein kürzeres Wort.

chart-scale = 0 bis { $top }

hint-rung = { $number } von { $total }
hint-why = Zeig mir, warum
hint-write = Die { $digit } eintragen
hint-rule-out = Die { $digit } streichen
hint-rule-them-out = Streichen
hint-only-place = Nur ein Platz für die { $digit }
hint-only-digit = Hier passt nur die { $digit }
hint-learn = Lernen: { $name }
hint-machine = Nur noch ein Weg für Maschinen
hint-machine-why = Der nächste Schritt probiert eine Ziffer und verfolgt sie weit. Vielleicht deckst du lieber eine Zelle auf. { $pointer }

win-next = Weiter: { $name }
win-next-today = Weiter mit heute: { $name }
win-next-puzzle = Nächstes Rätsel
win-more-puzzles = Mehr Rätsel
win-no-hints = Ohne Tipp
win-none-wrong = Fehlerfrei
win-watched = Zugeschaut
win-stalled = Du hast { $time } lang festgesteckt
win-was-open = Weiter ging es mit: { $name }. Jetzt lernen
win-spoken = { $time }, und { $stars } von 3 Sternen.

spoken-corner = Ecknotizen { $digits }
spoken-centre = Mittelnotizen { $digits }
spoken-tint = { $digit } in Farbe { $number }
spoken-solved-board = Spielfeld, gelöst
spoken-new-board = Spielfeld, nicht begonnen
spoken-link =
    { $strong ->
        [yes] { $digit } ist stark verbunden mit { $other } in { $there }
       *[no] { $digit } ist schwach verbunden mit { $other } in { $there }
    }
spoken-into-fog = { $rule }, teils im Nebel
spoken-under-fog = im Nebel
spoken-drawn = Hier gezeichnet: { $text }.

practice-found = { $found } von { $tried } gefunden

steps-apply = Anwenden

you-wins = Deine Siege
you-no-wins = Gewinne ein Spiel, dann sammeln sich hier Sterne und Zeit.
you-stars = Sterne
you-time = Gesamtzeit
you-statistics = Beste und letzte Zeiten
you-history = Spiele ansehen oder noch einmal spielen
you-settings = Prüfung, Aussehen, Ton und Sprache
you-backup = Alles in einer Datei
you-help = Spielanleitung und Tasten

fetch-title = Dieses Rätsel laden?
fetch-offer = Der Link ist nur eine Kennung. Sudoku Lab kann sudokupad.app nach dem Rätsel fragen und sendet sonst nichts.
fetch-do = Laden
fetch-waiting = Frage sudokupad.app
fetch-not-opened = Der Link wurde nicht geöffnet
fetch-copy = Adresse kopieren
fetch-failed = Das Rätsel wurde nicht geladen: { $cause }. Öffne { $address } im Browser und füge den Text von dort ein.

drawn-unchecked = Ungeprüft
drawn-unchecked-how = Der Autor hat keine Lösung angegeben, und manche Regeln sind nur gezeichnet. Nur Wiederholungen werden gezeigt.
drawn-checked = Geprüft an der Lösung des Autors
drawn-checked-how = Manche Regeln sind nur gezeichnet oder beschrieben. Tipps können sie nicht nutzen, aber Aufdecken geht.
drawn-no-help = Ohne Lösung des Autors wäre keinem Tipp zu trauen.
drawn-full = Keine Ziffer wiederholt sich. Prüfe die Regeln des Autors selbst und beende dann das Spiel.
drawn-finished = Beendet, ungeprüft
drawn-finished-how = Es zählt als gespielt. Ohne die Lösung des Autors kann es nicht als Sieg zählen.
drawn-stuck = Hier braucht es die Regeln des Autors
drawn-stuck-why = Tipps können keine Zeichnung lesen und finden ohne sie keinen Schritt. Sie können eine Ziffer der Lösung aufdecken.
drawn-unwatchable = Der Löser kann dieses Rätsel nicht lesen
drawn-unwatchable-why = Manche Regeln sind nur gezeichnet oder beschrieben. Der Löser würde sie übergehen und wohl bei einem falschen Gitter enden.
drawn-watch-another = Anderes ansehen

fog-watch = Der Löser sieht durch den Nebel
fog-watch-why = Beim Zusehen siehst du das ganze Rätsel und seine Lösung.
fog-watch-anyway = Trotzdem zusehen
fog-stuck = Kein Schritt in Sicht
fog-stuck-why = Tipps nutzen nur Hinweise, die ganz zu sehen sind. Einer, der in den Nebel reicht, verrät dir vielleicht mehr.
fog-name = Nebel des Krieges
fog-no-editing = Der Editor würde zeigen, was der Nebel verdeckt. Er öffnet dieses Rätsel, sobald du es gelöst hast.

check-scan = Rätsel scannen
check-scan-remark = Aus Foto oder Bildschirmfoto
check-reading = Bild wird gelesen
check-not-read = Das Bild wurde nicht gelesen
check-no-scanner = Der Scanner wird beim ersten Gebrauch geladen. Geh online und versuch es noch einmal.
check-title = Ist das dein Rätsel?
check-own-title = Deine Ziffern
check-add-own = Meine Ziffern
check-printed = Gedruckt
check-mine = Von mir
check-stuck = Ich hänge fest
check-frame = Ecken verschieben
check-frame-how = Zieh jeden Ring auf eine Ecke des Gitters.
check-corner = Ecke { $number }
check-read-again = Lesen
check-printed-count =
    { $count ->
        [one] 1 gedruckte Ziffer
       *[other] { $count } gedruckte Ziffern
    }
check-own-count = { $count } von dir
check-unsure-count = { $count } zu prüfen
check-is-it = Ist die markierte Ziffer eine { $digit }? Gib die richtige ein.
check-is-it-empty = Ist die markierte Zelle leer? Lösche sie oder gib ihre Ziffer ein.
check-several = Vielleicht fehlt eine gedruckte Ziffer oder gilt als deine. Oder das Rätsel hat eine weitere Regel.
check-all-right = Jede Ziffer stimmt.
check-how = Tippe auf eine Zelle, um die Ziffer zu ändern oder von wem sie ist.
check-own-how = Gib ein, was du bisher geschrieben hast, auch die Fehler.
check-keys = Einen Scan prüfen
check-keys-whose = Gedruckt oder von mir; nächste Ecke
check-misread = Prüfe zuerst diese Ziffer
check-misread-how = Sie wurde vielleicht falsch gelesen. Gib ein, was auf dem Papier steht.

leave-title = Dieses Rätsel verlassen?
leave-why = Was du hier eingegeben hast, bleibt nicht erhalten.
leave-stay = Bleiben
leave-anyway = Verlassen
