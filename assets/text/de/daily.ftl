### Coming back: the day's puzzles, finished games and backups.

## Today

today-mini = Mini
today-won-in = Gelöst in { $time }
today-date =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month }
today-month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
today-month = { $month } { $year }
today-earlier = Voriger Monat
today-later = Nächster Monat
today-day-spoken = { $day }: { $won } von 5 gelöst
today-longest = Längste Serie
today-dailies-won = Rätsel gelöst
today-how-streaks-go = Löse eines der Tagesrätsel, um deine Serie zu halten. Frühere Tage erscheinen im Kalender, wenn du sie löst, verlängern die Serie aber nicht.
today-streak-days =
    { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
today-no-streak = Ein Tagesrätsel beginnt deine Serie
today-calendar = Kalender
today-calendar-remark = Frühere Tage und deine Serie

## History

history-title = Verlauf
history-play-again = Noch mal
history-intro =
    { $count ->
        [0] Hier stehen deine beendeten Spiele, für den Rückblick oder eine neue Runde.
        [one] 1 beendetes Spiel.
       *[other] { GROUPED($count) } beendete Spiele, das neueste zuerst. Nur die jüngsten haben einen Rückblick.
    }
history-counts =
    { $wrong ->
        [0] Keine Fehler
        [one] 1 Fehler
       *[other] { $wrong } Fehler
    } · { $hints ->
        [0] keine Tipps
        [one] 1 Tipp
       *[other] { $hints } Tipps
    }

## Review

review-title = Rückblick
review-keys-open = Rückblick aufs letzte Spiel
review-none = Kein Rückblick
review-none-why = Einen Rückblick gibt es, wenn das Spiel vorbei ist und seine Züge gespeichert sind.
review-time-map = Zeitkarte
review-time-map-key = Je wärmer die Zelle, desto länger hat sie gedauert. Die langsamsten zeigen ihre Sekunden.
review-place = Zug { $number } von { $total } · { $time }
review-chart = Richtige Zellen im Verlauf: { $right } von { $total }
review-clean = Ein glattes Spiel: kein Hänger und kein Fehler.
review-summary =
    { $stalls ->
        [0] Keine Hänger
        [one] 1 Hänger
       *[other] { $stalls } Hänger
    } und { $mistakes ->
        [0] keine Fehler
        [one] 1 Fehler
       *[other] { $mistakes } Fehler
    }
review-stall = Hänger von { $length }
review-mistake = Eine falsche { $digit }
review-stall-text =
    { $ended_by_help ->
        [yes] Ab { $time } hast du keine Ziffer gefunden, bis du Hilfe geholt hast. Am leichtesten wäre dieser Schritt gewesen:
       *[no] Ab { $time } ließ die nächste Ziffer auf sich warten. Am leichtesten wäre dieser Schritt gewesen:
    }
review-mistake-text = Bei { $time } hast du die { $digit } in { $cell } gesetzt (eingekreist). Am leichtesten wäre dieser Schritt gewesen:
review-no-step = Hier ließ sich nichts sicher folgern.
review-previous = Voriger Hänger oder Fehler
review-next = Nächster Hänger oder Fehler
review-whole-game = Ganzes Spiel

## Backup

backup-title = Backup
backup-what = Eine Datei enthält deine Spiele, Statistik, Serie, Pakete, eigenen Rätsel und Einstellungen. Sie lässt sich im Browser und auf dem Desktop öffnen.
backup-save = Backup speichern…
backup-how-it-merges = Das Einspielen ergänzt, was hier fehlt, und ersetzt nichts.
backup-restore = Backup einspielen…
backup-not-made = Kein Backup erstellt
backup-too-large = Es wäre über { $most } MB groß, zu viel zum Einspielen. Entferne erst ein großes Paket.
backup-damaged = das Backup ist beschädigt, daher wurde nichts davon übernommen
backup-newer = das Backup stammt aus einem neueren Sudoku Lab; aktualisiere das Spiel, um es einzuspielen
backup-is-none = das ist kein Backup von Sudoku Lab
backup-restored = Backup eingespielt
backup-nothing-new = Seine Spiele und Rätsel waren alle schon da.
backup-added = Hinzugefügt: { $things }.
backup-finished =
    { $count ->
        [one] 1 beendetes Spiel
       *[other] { GROUPED($count) } beendete Spiele
    }
backup-unfinished =
    { $count ->
        [one] 1 offenes Spiel
       *[other] { GROUPED($count) } offene Spiele
    }
backup-packs =
    { $count ->
        [one] 1 Paket
       *[other] { $count } Pakete
    }
backup-own =
    { $count ->
        [one] 1 eigenes Rätsel
       *[other] { GROUPED($count) } eigene Rätsel
    }
backup-drafts =
    { $count ->
        [one] 1 Entwurf
       *[other] { GROUPED($count) } Entwürfe
    }
