### The steps of the watchable search.

search-try = Try { $digit } at { $cell }.
search-conflict = { $digit } cannot go at { $cell }.
search-place = Place { $digit } at { $cell }.
search-force = { $digit } is forced at { $cell }.
search-backtrack = Erase { $digit } from { $cell }.
search-solved = Solved.
search-no-solution = No solution.
search-need-digit = { $digit } in { $house }
search-no-exact-cover = Dancing Links needs an exact cover: rules that only ask for each digit once in each row, column, box or other house.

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
search-place-in-house-reason = { CAPITAL($house) } needs { a-digit }, and this is its first place still to try.
search-backtrack-house-reason = { CAPITAL($house) } ran out of places for { $digit }.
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
code-count-rows = count each column's rows
code-fewest-rows = column = fewest rows, or done
code-each-row = for row in that column:
code-choose-row = choose row, unlink its rivals
code-give-up-row = give it up, link them back in

## What stands beside a line of code.

code-verbatim = { $code }
code-value-free = free = { $digits }
code-value-digit = digit = { $digit }
code-value-guess = { $cell } = { $digit }
code-value-clashed =
    { $language ->
        [python] False
        [rust] false
       *[words] skipped
    }
code-value-call = depth { $depth }
code-value-returned =
    { $language ->
        [python] returned False
        [rust] returned false
       *[words] it failed
    }
code-value-dead-end = { $need } failed
code-value-full = grid is full
code-value-unwound =
    { $calls ->
        [one] 1 call
       *[other] { $calls } calls
    }

## Questions about the next steps, and what their answers are owed to.

ask-cell = Which cell does it write in next?
ask-cell-filled = { CAPITAL($given) } is filled already. It takes { $right }.
ask-cell-first = It always takes the first empty cell in reading order, and that is { $right }.
ask-cell-forced = Before any guess it fills in { $right }. { $reason }
ask-cell-house =
    { $fewest ->
        [one] { CAPITAL($house) } has just one place for { $digit }, at { $right }. No other need has fewer choices, and it wins any tie by coming first.
       *[other] { CAPITAL($house) } has { $fewest } places for { $digit }, from { $right } on. No other need has fewer choices, and it wins any tie by coming first.
    }
ask-cell-fewest =
    { $fewest ->
        [one] { CAPITAL($right) } is the first cell with just one candidate.
       *[other] { CAPITAL($right) } has { $fewest } candidates, and no cell has fewer.
    }
ask-cell-tie =
    { $fewest ->
        [one] { CAPITAL($given) } has one candidate too, but { $right } comes first in reading order.
       *[other] { CAPITAL($given) } has { $fewest } candidates too, but { $right } comes first in reading order.
    }
ask-cell-more = { CAPITAL($given) } has { $own } candidates, but { $right } has only { $fewest }.
ask-digit = Which digit does it write next at { $cell }?
ask-digit-none = No digit is left that fits, so it backtracks.
ask-digit-clashes = { $digit } cannot go there. { $reason } { $outcome }
ask-digit-failed = { $digit } was placed there before, and led to a dead end. { $outcome }
ask-digit-later = { $digit } fits, but digits are tried in order. { $outcome }
ask-retreat = Nothing fits for { $need }. How many guesses are erased before the next is made?
ask-retreat-further = The call for { $need } has nothing left that fits: whatever it has yet to try clashes. So it fails too. { $outcome }
ask-retreat-stops =
    { $right ->
        [one] Only 1 guess goes: the call for { $need } can still try { $digit } at { $cell }.
       *[other] { $right } guesses go: the call for { $need } is the newest with another that fits, { $digit } at { $cell }.
    }
ask-retreat-ends = No call has anything left that fits, so all { $right } guesses go, and there is no solution.

## The worksheet

worksheet-heading = What does the search do next?
worksheet-answers = Answers
worksheet-after =
    { $step ->
        [0] The board at the start. Bold digits are givens.
       *[other] The board after step { GROUPED($step) }. Bold digits are givens.
    }
worksheet-order =
    { $strategy ->
        [dlx] A column is a cell, or a digit in a house. Ties go to cells, then rows, columns and boxes. Rows are tried by cell, then by digit.
        [singles] A cell with one digit left is filled first, then a digit with one place in a row, column or box. Ties go by reading order, and low digits come first.
        [built] Ties go by reading order, and then to the lower digit. Where digits are forced, a cell with none left is taken first.
       *[other] Cells go by reading order, and low digits come first.
    }
worksheet-guesses = The guesses, newest first: { $cells }.
worksheet-written = With the forced digits, newest first: { $cells }.
worksheet-latest = The latest move: { $sentence }
worksheet-task =
    { $count ->
        [one] Write down the next move: a digit placed or erased, or the end.
       *[other] Write down the next { $count } moves: each a digit placed or erased, or the end. Leave out digits that clash.
    }
worksheet-move = Place or erase?
worksheet-digit = Digit
worksheet-cell = Row, col
worksheet-why = Why?
worksheet-answer = { $number }. { $sentence } { $reason }

## Built strategies. Lines of pseudocode have at most 36 characters.

code-force =
    { $propagation ->
        [naked] while a cell has one digit: fill it
       *[hidden] while a digit is forced: fill it in
    }
code-cell =
    { $cells ->
        [boxes] cell = next empty, by box, or done
        [fewest] cell = fewest candidates, or done
        [most] cell = most candidates, or done
        [random] cell = a random empty one, or done
       *[reading] { code-next-cell }
    }
code-each-in-turn =
    { $digits ->
        [down] for digit in candidates, downwards:
        [least-constraining] for digit, least constraining first:
        [random] for digit in candidates, shuffled:
       *[up] { code-each-candidate }
    }
ask-cell-box = It fills one box after another, and the next empty cell is { $right }.
ask-cell-most = No cell has more candidates than { $right }, which has { $most }. Ties go by reading order.
ask-cell-random = Its cells are shuffled, and the next is { $right }.
ask-digit-next =
    { $digits ->
        [down] The highest digit that fits and has not been tried is { $digit }.
        [least-constraining] Of the digits still to try, { $digit } takes a candidate from the fewest other cells.
        [random] Its digits are shuffled, and the next that fits is { $digit }.
       *[up] The lowest digit that fits and has not been tried is { $digit }.
    }

## Replays of other programs, and what is wrong in them

search-needs-replay = A replay has only the moves that were recorded.
search-stopped = The replay ends here.
search-stopped-reason = The program did not end on a solution.
search-taken-back-reason = The program takes it back.
replay-empty = it holds no replay
replay-no-puzzle = a replay starts with its puzzle on one line, but line { $line } is “{ $text }” ({ $cause })
replay-no-move = “{ $text }” is not a row, a column and a digit. Such lines are passed over; start them with # if they are meant.
replay-out-of-range = “{ $text }” is not on the board, so reading stopped there. Rows, columns and digits count from 1 to { $last }, and the digit 0 erases.
replay-too-long = Reading stopped at { GROUPED($most) } moves, the most that a replay can have.
replay-stopped = The program stopped: { $why }
replay-given = The given { $digit } at { $cell } is overwritten or erased.
replay-breach = { $digit } at { $cell } breaks a rule. { $reason }
replay-tried = { $breach } It is taken back at once, so this does no harm if the program writes first and checks after.
replay-left-behind = { $digit } at { $cell } is never erased on the way back: it is still there after line { $line } takes back the older digit at { $older }.
replay-wrong-grid = The search ends on a full grid that is wrong. { $reason }
replay-gave-up =
    { $empty ->
        [one] The search gives up with 1 cell empty, though the puzzle has a solution.
       *[other] The search gives up with { $empty } cells empty, though the puzzle has a solution.
    }
replay-erased-right-digit = { replay-gave-up } Every digit was right until step { GROUPED($step) } erased { $digit } from { $cell }.
replay-erased-solution = { replay-gave-up } It had found it, and step { GROUPED($step) } began to erase it. Does each call hand its success back?
replay-no-moves = No line could be read as a move. Print three numbers with spaces between, as in 1 2 5.
