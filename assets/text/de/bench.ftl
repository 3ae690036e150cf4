### The expert's bench: tools for solving by hand, every step, and practice.

bench-tools = Werkzeuge zum Lösen
bench-remark = Eine Leiste, die Kandidaten streicht, färbt, verlinkt und filtert und alle Schritte zeigt.
bench-select-all = Alles auswählen
bench-strike = Streichen
bench-tint = Färben
bench-link = Link
bench-filter = Filter
bench-steps = Schritte
bench-strong = Stark
bench-weak = Schwach
bench-end-line = Absetzen
bench-check = Prüfen
bench-pairs = Nur zwei
bench-shade = Abblenden
bench-clear = Leeren
bench-colour = Farbe { $number }

bench-strike-title = Kandidaten streichen
bench-strike-tip = Eine Ziffer wird in den gewählten Zellen gestrichen oder kehrt zurück.
bench-tint-title = Kandidaten färben
bench-tint-tip = Wähle eine Farbe. Eine Ziffer färbt dann den Kandidaten in den gewählten Zellen.
bench-link-title = Kette zeichnen
bench-link-tip = Wähle eine Zelle oder Gruppe und dann die Startziffer.
bench-strong-title = Jetzt ein starker Link
bench-strong-tip = Geh zu einem Kandidaten, der wahr sein muss, wenn dieser falsch ist.
bench-weak-title = Jetzt ein schwacher Link
bench-weak-tip = Geh zu einem Kandidaten, der falsch sein muss, wenn dieser wahr ist.
bench-filter-title = Filtern
bench-filter-tip = Ziffern heben die Zellen hervor, in die eine davon passt. „Abblenden“ macht den Rest grau.
bench-no-links = Keine Kette zu prüfen
bench-chain-idle = Die Kette stimmt, streicht aber nichts
bench-chain-flawed = Die Kette stimmt nicht

bench-keys-select-like = Gleiche wählen (Doppelklick)
bench-keys-tools = Werkzeuge ein oder aus
bench-keys-strike = Streichen (Rechtsklick)
bench-keys-tint = Färben; erneut: andere Farbe
bench-keys-link = Link; erneut: stark oder schwach
bench-keys-check = Kette prüfen
bench-keys-filter = Nach Ziffern filtern
bench-keys-pairs = Zellen mit zwei Kandidaten
bench-keys-shade = Ausgeschlossenes abblenden

## All steps

steps-title = Alle Schritte
steps-open = Jetzt möglich
steps-path = Ganzer Weg
steps-keys-arrows = Auf, ab: Schritt. Links, rechts: Link
steps-none = Keine eingeschaltete Technik hat hier einen Schritt.
steps-count =
    { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    }
steps-outcome =
    { $more ->
        [0] { $named }
       *[other] { $named } +{ $more }
    }
steps-uses = { $count } × { $name }
steps-summary =
    { $total ->
        [one] 1 Schritt: { $counts }.
       *[other] { $total } Schritte: { $counts }.
    }
steps-rating =
    { $is_hard ->
        [yes] schwer · { DECIMAL($rating) }
       *[no] { DECIMAL($rating) }
    }
steps-place = Schritt { $number } von { $total }
steps-stage = Link { $number } von { $total }
steps-so-far = Bisher
steps-link =
    { $strong ->
        [yes] Steht die { $digit } nicht in { $here }, dann steht die { $other } in { $there }.
       *[no] Steht die { $digit } in { $here }, dann steht die { $other } nicht in { $there }.
    }
steps-previous = Voriger Schritt
steps-next = Nächster Schritt
steps-previous-link = Voriger Link
steps-next-link = Nächster Link
steps-go-here = Bis hierher
steps-applied =
    { $count ->
        [one] Der Schritt steht im Gitter. „Rückgängig“ nimmt ihn zurück.
       *[other] { $count } Schritte stehen im Gitter. Ein „Rückgängig“ nimmt alle zurück.
    }

## Techniques and practice

techniques-title = Techniken
techniques-practice = Üben
techniques-intro =
    { $suggests ->
        [yes] Wähle eine Technik, um sie zu üben oder aus den Tipps zu nehmen. Diese kamen öfter in deinen Tipps vor, als du sie gefunden hast:
       *[no] Wähle eine Technik, um sie zu üben oder aus den Tipps zu nehmen. Die, für die du Tipps brauchst, werden hier vorgeschlagen.
    }
techniques-practise = Üben: { $name }
techniques-button =
    { $is_off ->
        [yes] { $name } (aus)
       *[no] { $name }
    }
techniques-all-on = Alle einschalten
techniques-some-are-off = Einige Techniken sind aus. Unter „Techniken“ im Menü schaltest du sie ein.
practice-record =
    Beim Üben { $found } von { $tried } gefunden, { $hinted ->
        [one] 1 Tipp
       *[other] { $hinted } Tipps
    } in Spielen

## What `explain` prints around the steps

explain-step = { $technique } ({ DECIMAL($rating) }). { $text }
explain-none-open = Kein solcher Schritt ist möglich.
explain-already-solved = Schon gelöst.
explain-open =
    { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    } möglich; der leichteste hat die Wertung { DECIMAL($rating) }.
explain-solved =
    Gelöst in { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritten
    }. Wertung { DECIMAL($rating) } ({ $level }).
explain-hardest = Mit allen Techniken hat der schwerste Schritt die Wertung { DECIMAL($rating) }.
