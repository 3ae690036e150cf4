### The steps of the watchable search.

search-try = Try { $digit } at { $cell }.
search-conflict = { $digit } cannot go at { $cell }.
search-place = Place { $digit } at { $cell }.
search-force = { $digit } is forced at { $cell }.
search-backtrack = Erase { $digit } from { $cell }.
search-solved = Solved.
search-no-solution = No solution.

## Why. $judged is what a digit is checked against: boxes, regions or only lines beside its row and
## column, or rules if there is more.

search-conflict-reason =
    { $kind ->
        [kind-row] Its row already has { a-digit }, at { $with }.
        [kind-column] Its column already has { a-digit }, at { $with }.
        [kind-box] Its box already has { a-digit }, at { $with }.
        [kind-diagonal] Its diagonal already has { a-digit }, at { $with }.
        [kind-window] Its window already has { a-digit }, at { $with }.
        [kind-group] Another box has { a-digit } in the same place, at { $with }.
       *[kind-region] Its region already has { a-digit }, at { $with }.
    }
search-place-reason =
    { $judged ->
        [boxes] Its row, column and box have no { $digit } yet.
        [regions] Its row, column and region have no { $digit } yet.
        [lines] Its row and column have no { $digit } yet.
       *[rules] It breaks no rule so far.
    }
search-naked-reason = No other digit fits this cell.
search-hidden-reason =
    { $kind ->
        [kind-row] Its row has no other place for { $digit }.
        [kind-column] Its column has no other place for { $digit }.
        [kind-box] Its box has no other place for { $digit }.
        [kind-diagonal] Its diagonal has no other place for { $digit }.
        [kind-window] Its window has no other place for { $digit }.
        [kind-group] No other box can have { $digit } in this place.
       *[kind-region] Its region has no other place for { $digit }.
    }
search-backtrack-reason =
    { $forced ->
        [0] { CAPITAL($dead_end) } ran out of digits.
        [one] { CAPITAL($dead_end) } ran out of digits; 1 forced digit goes too.
       *[other] { CAPITAL($dead_end) } ran out of digits; { $forced } forced digits go too.
    }
search-solved-reason =
    { $judged ->
        [rules] Every cell is filled, and every rule is kept.
       *[other] Every cell is filled, and no digits clash.
    }
search-no-solution-reason =
    { $judged ->
        [rules] Every way to fill the grid breaks a rule.
       *[other] Every way to fill the grid has a clash.
    }

## Lines of pseudocode, of at most 36 characters.

code-solve = solve():
code-next-cell = cell = next empty cell, or done
code-count = count each empty cell's candidates
code-one-with-fewest = cell = one with the fewest, or done
code-force = while a digit is forced: fill it in
code-fewest = cell = fewest candidates, or done
code-free =
    { $judged ->
        [boxes] free = not (row | column | box)
        [regions] free = not (row | column | region)
        [lines] free = not (row | column)
       *[rules] free = digits that break no rule
    }
code-each-digit = for digit in 1 to { $last }:
code-each-free = for digit in free:
code-each-candidate = for digit in its candidates:
code-skip =
    { $judged ->
        [rules] if digit breaks a rule: skip it
       *[other] if digit clashes: skip it
    }
code-place = place digit
code-place-bits =
    { $judged ->
        [lines] place digit, set its two bits
        [rules] place digit, set its bits
       *[other] place digit, set its three bits
    }
code-recurse = if solve(): done
code-erase = erase digit
code-erase-bits =
    { $judged ->
        [lines] erase digit, clear its two bits
        [rules] erase digit, clear its bits
       *[other] erase digit, clear its three bits
    }
code-erase-forced = erase digit and all that it forced
code-dead-end = dead end
