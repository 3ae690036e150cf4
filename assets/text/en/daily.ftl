### Coming back: the day's puzzles, finished games and backups.

## Today

today-mini = Mini
today-won-in = Won in { $time }
today-date =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day } { $month }
today-month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
today-month = { $month } { $year }
today-earlier = Previous month
today-later = Next month
today-day-spoken = { $day }: { $won } of 5 won
today-longest = Longest streak
today-dailies-won = Dailies won
today-how-streaks-go = Win any one of the day's puzzles to keep your streak. Earlier days show in the calendar when you win them, but do not add to it.
today-streak-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
today-no-streak = Win a daily to start a streak
today-calendar = Calendar
today-calendar-remark = Earlier days, and your streak

## History

history-title = History
history-play-again = Play again
history-intro =
    { $count ->
        [0] Games that you finish are listed here, to review or play again.
        [one] 1 finished game.
       *[other] { GROUPED($count) } finished games, the latest first. Only recent ones have a review.
    }
history-counts =
    { $wrong ->
        [0] No mistakes
        [one] 1 mistake
       *[other] { $wrong } mistakes
    } · { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }

## Review

review-title = Review
review-keys-open = Review the game just finished
review-none = Nothing to review
review-none-why = A game has a review once it is over, if its moves are on record.
review-time-map = Time map
review-time-map-key = The warmer a cell, the longer it took. The slowest show their seconds.
review-place = Move { $number } of { $total } · { $time }
review-chart = Cells right over time: { $right } of { $total }
review-clean = A smooth game: no long stall and no mistake.
review-summary =
    { $stalls ->
        [0] No long stalls
        [one] 1 long stall
       *[other] { $stalls } long stalls
    } and { $mistakes ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }
review-stall = Stuck for { $length }
review-mistake = A wrong { $digit }
review-stall-text =
    { $ended_by_help ->
        [yes] From { $time } you found no digit, until you took help. The easiest step then was this:
       *[no] From { $time } the next digit was a while coming. The easiest step then was this:
    }
review-mistake-text = At { $time } you put { $digit } in { $cell }, which is ringed. The easiest step then was this:
review-no-step = Nothing followed for certain here.
review-previous = Previous stall or mistake
review-next = Next stall or mistake
review-whole-game = The whole game

## Backup

backup-title = Backup
backup-what = One file holds your games, statistics, streak, packs, own puzzles and settings. It opens in the browser and on the desktop.
backup-save = Save a backup…
backup-how-it-merges = Restoring adds what is missing here, and replaces nothing.
backup-restore = Restore a backup…
backup-not-made = No backup was made
backup-too-large = It would be over { $most } MB, too large to restore. Remove a large pack first.
backup-damaged = the backup is damaged, so none of it was used
backup-newer = the backup is from a newer Sudoku Lab, so update the game to restore it
backup-is-none = it is not a Sudoku Lab backup
backup-restored = Backup restored
backup-nothing-new = Its games and puzzles were all here already.
backup-added = Added { $things }.
backup-finished =
    { $count ->
        [one] 1 finished game
       *[other] { GROUPED($count) } finished games
    }
backup-unfinished =
    { $count ->
        [one] 1 unfinished game
       *[other] { GROUPED($count) } unfinished games
    }
backup-packs =
    { $count ->
        [one] 1 pack
       *[other] { $count } packs
    }
backup-own =
    { $count ->
        [one] 1 of your own puzzles
       *[other] { GROUPED($count) } of your own puzzles
    }
backup-drafts =
    { $count ->
        [one] 1 draft
       *[other] { GROUPED($count) } drafts
    }
