### The game's own screens and messages, by the screen that shows them.

## Common

common-easy = easy
common-medium = medium
common-hard = hard
common-expert = expert
common-master = master
common-plain = Plain
common-bitmask = Bitmask
common-fewest-first = Fewest first
common-singles-first = Singles first
common-like-a-person = Like a person
common-daily = Daily, { $day }
common-several-solutions = Several solutions
common-game-state =
    { $cells ->
        [one] { $day } · { $time } played · 1 cell to go
       *[other] { $day } · { $time } played · { $cells } cells to go
    }
common-rated = Rated { DECIMAL($rating) }
common-grade = { $level } { DECIMAL($rating) }

## Control

control-magnify-the-board = Magnify the board
control-if-false-true = If this is false, that is true
control-if-true-false = If this is true, that is false
control-the-pattern = The pattern
control-would-be-false = Would be false
control-would-be-true = Would be true
control-acts-as-one = A group that acts as one
control-cover-house = A house that covers the fish
control-fin = A fin
control-one-colour = One colour
control-its-opposite = Its opposite
control-ruled-out = Ruled out
control-goes-in-its-cell = Goes in its cell
control-board = Board
control-cell-wrong = wrong
control-cell-struck = taken back
control-cell-dotted = marked with a dot
control-rule-on = { CAPITAL($rule) }: { $cells }.
control-timeline = Timeline
control-pages = Pages
control-back = Back
control-close = Close
control-title = Title
control-author = Author
control-number-of-a-region = The number of a region

## Editor

editor-that-cannot-be-drawn = That cannot be drawn
editor-sum-too-large = Its number cannot be above { $most }.
editor-not-on-this-board = Not on this board
editor-use-1-to = Use 1 to { $last }.
editor-last-cells-digit-would = The last cell's digit would fall off the board. Erase it first.
editor-no-room-blank = No room for a blank
editor-empty = empty
editor-spoken = { CAPITAL($cell) }: { $content }. { $verdict }
editor-size-and-rules = Size and rules
editor-draw = Draw
editor-on-the-whole-board = On the whole board
editor-size-another-starts-empty = Size: another starts a new draft, and this one is kept
editor-digits = Digits
editor-region = Region
editor-erase-a-rule = Erase a rule
editor-drag-over-its-cells = Drag over its cells, or pick them one by one. Then enter its sum.
editor-draw-over-as-many = Draw over as many cells as a row has. It replaces the regions that it touches.
editor-draw-over-as-many-cells = Draw over as many cells as a row has.
editor-drag-from-bulb-tip = Drag from the bulb to the tip, or pick the cells in that order.
editor-drag-from-circle-tip = Drag from the circle to the tip, or pick the cells in that order.
editor-drag-along-line-pick = Drag along the line, or pick its cells in order.
editor-drag-from-cell-its = Drag from a cell to its neighbour. The same again takes the mark away.
editor-pick-cell-same-again = Pick a cell. The same again takes the mark away.
editor-pick-cell-take-away = Pick a cell to take away the rules drawn on it or, if it has none, its region.
editor-a-rule-is-broken = A rule is broken
editor-the-givens-clash = The givens clash
editor-change-what-is-marked = Change what is marked.
editor-checking = Checking…
editor-you-can-go-on = You can go on while it looks for a solution.
editor-no-solution = No solution
editor-looking-for-a-typo = Looking for a typo…
editor-no-one-given-blame = No one given is to blame, so check them all, and any rules. Or watch the search run out.
editor-already-solved = Already solved
editor-grid-full-correct-erase = The grid is full and correct. Erase some digits to make a puzzle of it.
editor-its-hardest-step = { $grade }. Its hardest step: { $technique }.
editor-one-solution = One solution
editor-ready-play = It is ready to play.
editor-rating-it = Rating it…
editor-go-row-by-row = Go row by row. A digit moves on to the next cell, and Blank leaves one empty. Rules has other sizes, cages and lines.
editor-type-the-givens = Type the givens
editor-open-cells = The { $open } shaded cells can be filled in more than one way, so a given may be missing or mistyped. If you play it, any solution wins.
editor-several-solutions = Several solutions
editor-few-givens =
    { $givens ->
        [one] It has 1 given
       *[other] It has { $givens } givens
    }. One solution takes at least { $least }.
editor-several-solutions-so-far = Several solutions so far
editor-given-rule-may-be = A given or a rule may be missing or mistyped.
editor-suspect = { CAPITAL($cell) }: { $digits } in place of { $given }.
editor-or-a-rule = Or a rule may be wrong.
editor-suspects =
    { $count ->
        [one] The flagged given is likely a typo. This mends it:
       *[other] One flagged given is likely a typo. Likeliest mend first:
    }
editor-save = Save…
editor-open = Open…
editor-print = Print…
editor-blank = Blank
editor-rules = Rules
editor-type-it-in = Type it in
editor-undo = Undo
editor-redo = Redo
editor-erase = Erase
editor-insert-a-blank-here = Insert a blank here
editor-remove-this-cell = Remove this cell
editor-watch-it-solve = Watch it solve
editor-play-anyway = Play anyway
editor-play = Play
editor-finish-it = Finish it
editor-cells-no-region-only = { $loose } cells are in no region. Only their rows and columns bind them.
editor-regions = Regions
editor-past-the-end = That was one too many
editor-past-the-end-how = The last cell is done, so nothing was changed. Backspace erases it.
editor-another-puzzle = Another puzzle
editor-skipped-blank = A blank may have been skipped before { $cell }. Go to where it belongs, and choose “Insert a blank here” under More.
editor-house-total = The cages that fill { $house } add up to { $total }, and must make { $wanted }. Check their sums.
editor-board-total = The cages add up to { $total }, and must make { $wanted }. Check their sums.
editor-pick-lit = Pick the cells that are lit at the start. Fog covers the others.
editor-pick-and-list = Pick a cell, and enter the digits that it may hold.
editor-pick-corner = Pick the top left of its four cells, and enter its digits.
editor-draw-and-copy = Drag over the shape. Then pick the first cell of its copy.
editor-copy-does-not-fit = The copy must be somewhere else, and wholly on the board. Draw the shape again.
editor-drag-inwards = Drag along its row or column, away from the clue. Then enter its number.
editor-drag-aslant = Drag along its diagonal, away from the clue. Then enter its sum.
editor-lines = Lines
editor-marks = Marks
editor-outside = Outside the board
editor-draw-it-first = Draw it first, and then type its number. For a clue outside, drag from its edge cell inwards.

## Export

export-one-line = One line
export-grid = Grid
export-pencil-marks = Pencil marks
export-f-puzzles = f-puzzles
export-sudokupad-link = SudokuPad link
export-board-comes-back-just = The board comes back just as it is.
export-only-puzzle-written = Only the puzzle is written.
export-copy-or-save = Copy or save
export-with-my-progress = With my progress
export-save-as = Save as…
export-copy = Copy
export-as-a-picture = As a picture, with its title and rules
export-copy-or-save-as = Copy or save as { $format }. { $remark }
export-flattens = Your digits become givens, right or wrong. Notes and colours are dropped.
export-format = Format

## Game

game-its-puzzle-cannot-be = its puzzle cannot be read: { $cause }
game-it-names-no-puzzle = it names no puzzle
game-link-value =
    { $key ->
        [show] "{ $value }" is not a list of panels
        [code] "{ $value }" is not a language
       *[other] "{ $value }" is not a { $key }
    }
game-classics = Classics
game-pack-place = { $pack } no. { $number }
game-ns = { $time } ns
game-microseconds = { $time } µs
game-ms = { $time } ms
game-seconds = { DECIMAL($time) } s
game-other-rules = Other rules
game-sized-kind = { $name } { $size } × { $size }
game-size = { $size } × { $size }

## Guide

guide-first-cells-row-column = The first cell's row, column and box leave it just two digits.
guide-four-queens-crosses-mark = Four queens. Crosses mark the squares under attack in the next row.
guide-steps-each-strategy-takes = The steps that each strategy takes to solve the worked example.
guide-seventeen-clues-one-solution = Seventeen clues and one solution. Plain backtracking takes 1.3 billion steps to find it.
guide-1-guess = 1. Guess
guide-2-a-dead-end = 2. A dead end
guide-3-undo-try-next = 3. Undo, try the next
guide-4-in-the-end = 4. In the end
guide-queen = Q
guide-run-on-this-board = Run { $solver } on this board
guide-watch-struggle-with-one = Watch it struggle with this one
guide-step-through-worked-example = Step through the worked example
guide-next = Next: { $title }
guide-title = Guide · { $page } of { $pages }
guide-cost =
    Your board has m = { $empty }. So there are at most { $size }{ $power } ways to fill it, a number { $digits ->
        [one] 1 digit
       *[other] { $digits } digits
    } long, and the recursion goes at most { $empty ->
        [one] 1 call
       *[other] { $empty } calls
    } deep.
guide-a-puzzle-of-constraints = A puzzle of constraints
guide-computer-sudoku-constraint-satisfaction = To a computer, a Sudoku is a constraint satisfaction problem. Such a problem has three parts.
guide-variables-the-empty-cells = Variables: the empty cells.
guide-domain-each-variable-digits = A domain for each variable: the digits 1 to 9.
guide-constraints-no-digit-twice = Constraints: no digit twice in any of the 27 rows, columns and boxes.
guide-solution-gives-every-variable = A solution gives every variable a value and breaks no constraint. Timetables, seating plans and map colouring have the same three parts, so a method that works here works on them too.
guide-each-cell-tied-just = Each cell is tied to just 20 others. That is what makes a guess so cheap to check.
guide-guess-check-undo = Guess, check, undo
guide-backtracking-builds-answer-one = Backtracking builds an answer one choice at a time. It guesses a value, checks it against the choices so far, and goes on. When it meets a cell where nothing fits, some earlier guess was wrong, so it undoes the latest one and tries that cell's next digit.
guide-saving-stopping-early-one = The saving is in stopping early. One clash throws out every way of filling the cells after it, without looking at any of them.
guide-n-queens-puzzle-asks = The N-Queens puzzle asks for N queens on an N × N chessboard, none attacking another. It is the same program with other words: a row for a cell, a square for a digit, and lines of attack for rows, columns and boxes.
guide-the-six-steps = The six steps
guide-find-first-empty-cell = Find the first empty cell. If there is none, the puzzle is solved.
guide-take-digits-1-9 = Take the digits in turn, from 1 up.
guide-skip-digit-already-cells = Skip a digit that is already in the cell's row, column or box.
guide-otherwise-place-solve-rest = Otherwise place it, and solve the rest of the board in the same way.
guide-if-rest-cannot-be = If the rest cannot be solved, erase the digit and go on to the next.
guide-if-no-digit-left = If no digit is left, report a dead end to the cell before.
guide-step-4-recursion-step = Step 4 is the recursion, and step 5 is the backtrack. Nothing has to remember the way back: the chain of waiting calls is that memory.
guide-what-it-costs = What it costs
guide-with-m-empty-cells = With m empty cells and up to nine digits for each, the worst case takes O(9ᵐ) time. Memory is modest: one call for each cell being guessed, so the recursion is O(m) deep.
guide-checking-guess-takes-o = Checking a guess takes O(1) time, as it looks at 20 cells however far the search has gone.
guide-real-searches-stay-far = Real searches stay far below the bound, because most branches end at once. The worked example has 49 empty cells and takes 1,605 tries. But the cost is erratic: a puzzle whose first row has no givens, and should read 9 down to 1, can take 622 million.
guide-three-ways-go-faster = Three ways to go faster
guide-check-with-bit-masks = Check with bit masks
guide-keep-nine-bits-each = Keep nine bits for each row, column and box. Two ORs then give every digit that fits, so no clashing digit is ever tried.
guide-take-tightest-cell-first = Take the tightest cell first
guide-guess-where-fewest-digits = Guess where the fewest digits fit. A wrong turn then shows early, while little has been built on it.
guide-fill-what-forced = Fill in what is forced
guide-before-each-guess-fill = Before each guess, fill any cell with one digit left, and any digit with one place left in a row, column or box.
guide-where-it-fits = Where it fits
guide-plain-backtracking-suits = Plain backtracking suits
guide-well-posed-puzzles-such = Well-posed puzzles, such as a newspaper's, which it solves in a blink. Teaching, as it is eight lines long and plainly right. And serving as the baseline that cleverer solvers are checked against.
guide-it-does-not-suit = It does not suit
guide-puzzles-with-very-few = Puzzles with very few clues, where a bad guess goes unnoticed for many rows. Solving in under a millisecond, every time. Or generating puzzles, where each clue removed needs a whole search to prove that the solution is still the only one.
guide-how-few-clues-can = How few clues can there be?
guide-seventeen-no-puzzle-with = Seventeen. No puzzle with fewer has a unique solution, as Gary McGuire, Bastian Tugemann and Gilles Civario showed in 2012, by an exhaustive computer search.

## Help

help-keyboard = With a keyboard, Tab moves between buttons, Enter presses one, and Page Down scrolls. Where a letter is a digit, use the second key shown.
help-aim = The aim
help-aim-how = Fill the grid so that every row, column and box has each digit once. More has the rules of the puzzle in play.
help-writing = Digits and notes
help-writing-how = Select a cell, or drag over several, and then choose a digit. With Notes on, it is written small, as a reminder.
help-stuck = When you are stuck
help-stuck-how = Hint shows where to look, then why, and then writes it. Learn teaches each technique.
help-stars-how = A win has up to three: one for solving it, one for no hint, and one for no wrong digit.
help-first-keys = Keys to start with
help-all-keys = All the keys
help-find = Any action by its name, with its key

## Keys

keys-on-a-board = On a board
keys-select-a-cell = Select a cell
keys-enter-digit-g-on = Enter a digit; A to G on a large board
keys-undo = Undo
keys-redo = Redo
keys-restart = Restart
keys-magnify-board-use-wheel = Magnify the board, or use the wheel
keys-playing = Playing
keys-erase = Erase
keys-reveal-a-cell = Reveal the selected cell, or a random one
keys-finish = Finish, when only singles are left
keys-share = Share the puzzle, or a win
keys-watch-it-solve = Watch it solve
keys-pause = Pause
keys-bookmark-this-position = Bookmark this position
keys-return-to-the-bookmark = Return to the bookmark
keys-go-back-before-my = Go back to before my first mistake
keys-notes-and-colours = Notes and colours
keys-digit-mode = Digit mode
keys-corner-notes = Corner notes
keys-centre-notes = Centre notes
keys-colours = Colours
keys-corner-note-any-mode = A corner note, in any mode
keys-centre-note-any-mode = A centre note, in any mode
keys-select-several-cells-drag = Select several cells, or drag
keys-same-ctrl-click = The same, or Ctrl and click
keys-fill-in-all-candidates = Fill in all candidates
keys-digit-first-pick-then = Digit first: pick it, then click cells
keys-rules-puzzle = The rules of this puzzle
keys-daily-puzzle = Today's medium puzzle
keys-type-a-puzzle-in = Type a puzzle in
keys-statistics = Statistics
keys-settings = Settings
keys-copy-save-any-format = Copy or save in any format
keys-watching-the-solver = Watching the solver
keys-play-or-pause = Play or pause
keys-step-forward = Step forward
keys-step-back = Step back
keys-to-the-start = To the start
keys-to-the-end = To the end
keys-to-the-next-backtrack = To the next backtrack
keys-longer-delay = Longer delay
keys-shorter-delay = Shorter delay
keys-finish-in-30-seconds = Finish in 30 seconds
keys-show-moves-only = Show moves only
keys-show-every-try = Show every try
keys-heat-map = Heat map
keys-plain = Plain
keys-bitmask = Bitmask
keys-fewest-first = Fewest first
keys-singles-first = Singles first
keys-like-a-person = Like a person
keys-race-the-strategies = Race the strategies
keys-typing-a-puzzle-in = Typing a puzzle in
keys-leave-cell-empty-add = Leave a cell empty, or add it to a rule
keys-leave-a-cell-empty = Leave a cell empty
keys-size-and-rules = Size and rules
keys-draw-rule-enter-ends = Draw a rule; Enter ends it
keys-erase-what-was-just = Erase what was just typed
keys-erase-this-cell = Erase this cell
keys-insert-blank-moving-rest = Insert a blank, moving the rest on
keys-remove-cell-moving-rest = Remove a cell, moving the rest back
keys-anywhere = Anywhere
keys-confirm-press-focused-button = Confirm, or press the focused button
keys-back = Back
keys-previous-page = Previous page
keys-next-page = Next page
keys-new-game = New game
keys-copy-the-position = Copy the position
keys-paste-a-puzzle = Paste a puzzle
keys-open-a-file = Open a file
keys-print = Print
keys-copy-a-link = Copy a link
keys-mute = Mute
keys-full-screen = Full screen
keys-arrows = Arrows
keys-ctrl = Ctrl+
keys-shift = Shift+
keys-up = Up
keys-down = Down
keys-left = Left
keys-right = Right
keys-esc = Esc
keys-space = Space
keys-enter = Enter
keys-tab = Tab
keys-backspace = Backspace
keys-delete = Delete
keys-home = Home
keys-end = End
keys-page-up = Page Up
keys-page-down = Page Down
keys-hint = Hint: where to look, why, and writing it
keys-puzzles = Puzzles: today’s, new and unfinished
keys-all-kinds = New game of any kind or size
keys-calendar = Calendar
keys-packs = Packs
keys-lessons = Lessons

## Lesson

lesson-find = Find: { $technique }
lesson-select-cell-fills-enter = Select the cell that it fills, and enter the digit.
lesson-removes-candidate-select-cell = It removes a candidate. Select that cell, and enter the digit to be removed.
lesson-right = Right!
lesson-not-there = Not there
lesson-not-candidate = { $digit } is not a candidate at { $cell }.
lesson-finish = Finish
lesson-try-it-again = Try it again
lesson-show = Show
lesson-hint = Hint
lesson-spoken = { $verdict } { $cell }: { $candidates }. { $task }
lesson-filled = That cell is filled
lesson-filled-how = There is a digit at { $cell } already. Select an empty cell first.
lesson-tab-classic = Classic
lesson-tab-variants = Variants
lesson-tab-techniques = All techniques
lesson-chapter = Chapter { $number }
lesson-start = Start
lesson-all-done = Every lesson done
lesson-keep-practising = Each technique has endless practice.
lesson-select-first = Select a cell first, and then enter the digit.

## Levels

levels-range = { GROUPED($first) } to { GROUPED($last) }
levels-begun = Begun, { $time } so far
levels-of-won = { GROUPED($done) } of { GROUPED($total) } won
levels-remove-this-pack = Remove this pack
levels-previous-page = Previous page
levels-next-page = Next page
levels-print = Print…
levels-other-kinds = Other kinds and sizes
levels-packs = Packs
levels-yours = Your packs
levels-classic = Classic
levels-number = No. { GROUPED($number) }
levels-next = Next: { $puzzle }
levels-play = Play { $puzzle }
levels-all-won = All won
levels-won-with = Won, with { $count } of 3 stars
levels-unplayed = Not played yet

## Menu

menu-help = Help
menu-guide-to-backtracking = Guide to backtracking
menu-rules = Rules
menu-fill-candidates = Fill candidates
menu-reveal-a-cell = Reveal a cell
menu-set-bookmark = Set bookmark
menu-go-to-bookmark = Go to bookmark
menu-restart = Restart
menu-before-my-first-mistake = Before my first mistake
menu-copy-position = Copy position
menu-copy-or-save-as = Copy or save as…
menu-print = Print…
menu-this-game = This game
menu-share = Share
menu-copy-link = Copy link
menu-go-to = Go to
menu-strategy = Strategy
menu-show = Show
menu-solver = Solver
menu-proper-sudoku-has-just = A proper Sudoku has just one, so a given may be missing. You can play it all the same: any way of finishing it wins, but at some point you will have to choose.
menu-play-anyway = Play anyway
menu-check-the-givens = Check the givens
menu-puzzle-has-several-solutions = This puzzle has several solutions
menu-leaves-levels-screen-file = It leaves your packs. The file that it came from, and your statistics, stay as they are.
menu-remove = Remove
menu-keep-it = Keep it
menu-remove-this-pack = Remove this pack?
menu-discard = Discard
menu-its-digits-notes-will = Its digits and notes will be gone for good.
menu-discard-this-game = Discard this game?

## New game

level-easy-takes = Looking is enough
level-medium-takes = Some ruling out
level-hard-takes = You will want notes
level-expert-takes = Patterns across the board
level-master-takes = Long lines of reasoning
new-game-leave-game-progress-you = Your game in progress is kept.
new-game-saving-failing-you-can = Saving is failing. You can come back to the game in progress here, but only until you close the window.
new-game-discard-this-game = Discard this game
new-game-new-game = New game
new-game-type-it-in = Type it in
new-game-paste = Paste
new-game-open-a-file = Open a file
new-game-unfinished-games = Unfinished games
new-game-show-older =
    { $count ->
        [one] Show 1 older game
       *[other] Show { $count } older games
    }
new-game-classic-rule = Every row, column and box holds each digit once.
new-game-mix-several-rules = Mix several rules
new-game-kind =
    { $chosen ->
        [yes] { $kind }, chosen. { $rule }
       *[no] { $kind }. { $rule }
    }
new-game-size = Size
new-game-a-new-game = A new game
new-game-play = Play { $kind }, { $level }
new-game-all-kinds = All kinds and sizes
new-game-level = Level
new-game-more = More
new-game-continue = Continue
new-game-bring = Open or paste
new-game-bring-remark = A link, a file, or type it in
new-game-paste-remark = A link or a puzzle that you have copied
new-game-file-remark = One puzzle, or many as a pack
new-game-type-remark = From a newspaper or a book

## Notice

notice-your-last-game-kept = Your last game is kept in Puzzles.
notice-another-puzzle = Another puzzle
notice-under-unfinished-games-now = It is under Unfinished games for now, and will be lost if you close the game before saving works again.
notice-your-last-game-not = Your last game is not saved
notice-too-large = it is over { $most } MB, which is more than the window loads; the subcommands have no limit
notice-too-many = it has over { GROUPED($most) } puzzles, which is more than the window loads; the subcommands have no limit
notice-it-holds-no-puzzle = it holds no puzzle
notice-was-not-opened = { $name } was not opened
notice-nothing-was-pasted = Nothing was pasted
notice-import-failed = { CAPITAL($cause) }. Your game is as it was.
notice-1-puzzle-could-not =
    { $count ->
        [one] 1 puzzle could not be read
       *[other] { GROUPED($count) } puzzles could not be read
    }
notice-the-first = The first: { $cause }.
notice-pasted = Pasted { $day }
notice-saved = Saved
notice-saving-works-again-nothing = Saving works again, and nothing was lost.
notice-checking-has-told-you = Checking has told you something new, so that counts as a hint.
notice-1-wrong-digit-shown =
    { $count ->
        [one] 1 wrong digit shown
       *[other] { $count } wrong digits shown
    }
notice-puzzle-on-clipboard = The puzzle is on the clipboard.
notice-position-on-clipboard = The position is on the clipboard.
notice-copied = Copied
notice-problem-with-saved-data = A problem with saved data
notice-reading = Reading…
notice-checking-the-puzzle = Checking the puzzle…
notice-making-a-puzzle = Making a puzzle…
notice-sound-off = Sound off
notice-sound-on = Sound on
notice-settings-has-the-volume = Settings has the volume.
notice-link-broken-your-game = The link is broken: { $cause }. Your game is as it was.
notice-link-does-not-work = That link does not work
notice-no-puzzle-was-made = No puzzle was made
notice-language-did-not-load = The language did not load
notice-language-needs-network = Check your connection, and choose it again in Settings.
# A notice's title and text as one run of sentences.
notice-run-in =
    { $has_stop ->
        [yes] { $title } { $text }
       *[no] { $title }. { $text }
    }
notice-already-playing = You are playing that puzzle
notice-already-playing-how = Your game goes on. Restart clears the board.
notice-guessed = Check how it was read

## Play

play-applied = Applied
play-what-left-can-be = What is left can be finished in more than one way. Choose any digit that fits.
play-nothing-follows-for-certain = Nothing follows for certain
play-placed-undo-takes-back = Placed { $digit } at { $cell }. Undo takes it back.
play-removed-from-undo-takes = Removed { $digit } from { $cell }. Undo takes it back.
play-removed-candidates-undo-takes = Removed { $count } candidates. Undo takes it back.
play-paused = Paused
play-clock-has-stopped-until = The clock has stopped until you carry on.
play-but-rule-broken-somewhere = But a rule is broken somewhere. Find it, or ask for a hint.
play-the-board-is-full = The board is full
play-wrong-count =
    { $count ->
        [one] One digit is wrong
       *[other] { $count } digits are wrong
    }
play-a-rule-is-broken = A rule is broken
play-digits-clash = Digits clash
play-clashes-with-one-erase = The { $digit } at { $cell } clashes with the one at { $other }. Erase it, or undo.
play-breach = { $reason } Erase the { $digit } at { $cell }, or undo.
play-not-solution-erase-undo = The { $digit } at { $cell } is not in the solution. Erase it, or undo.
play-leaves-no-way-finish = The { $digit } at { $cell } leaves no way to finish. Erase it, or undo.
play-to-go =
    { $cells ->
        [one] 1 cell to go
       *[other] { $cells } cells to go
    }
play-not-confirmed-yet = Not confirmed yet
play-grey-digit-draft-until = A grey digit is a draft until you confirm it.
play-corner-notes = Notes
play-mark-where-digit-might = Mark where a digit might go. The same digit again takes the note out.
play-centre-notes = Centre notes
play-list-all-cell-can = List all that a cell can still be. Hints take you at your word.
play-colours = Colours
play-each-digit-paints-selected = Each digit paints the selected cells. The same digit again clears them.
play-pick-digit-then-cells = Pick a digit, then the cells where it goes.
play-puzzle-has-several-solutions = This puzzle has several solutions. Any of them wins.
play-given = given { $digit }
play-draft = draft { $digit }
play-hint = hint { $digit }
play-empty = empty
play-row-column = Row { $row }, column { $column }: { $content }.
play-thinking = Thinking…
play-wrong-digit =
    { $others ->
        [0] The { $digit } at { $cell } is not in the solution.
        [one] The { $digit } at { $cell } is not in the solution, and nor is one other digit.
       *[other] The { $digit } at { $cell } is not in the solution, and nor are { $others } others.
    }
play-first-a-wrong-digit = First, a wrong digit
play-first-a-missing-note = First, a missing note
play-your-notes-rule-out = Your notes at { $cell } rule out the digit that belongs there.
play-where-to-look = Where to look
play-solved-by-the-solver = Solved by the solver
play-counts-as-played-but = It counts as played, but not as won.
play-well-done = Well done.
play-win-of-kind = { $kind }: { $comparison }
play-first-win = Your first { $level } win.
play-new-best = Your best { $level } time, by { $margin }.
play-faster-than =
    { $others ->
        [one] Faster than your other { $level } win.
       *[other] Faster than { $slower } of your { $others } other { $level } wins.
    }
play-another-win = That makes { $count } { $level } wins.
play-best = Your best
play-usual = Usually
play-wins = Wins
play-share = Share
play-result =
    { $puzzle }
    Solved in { $time }, with { $wrong ->
        [0] no mistakes
        [one] 1 mistake
       *[other] { $wrong } mistakes
    } and { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    }{ $watched ->
        [yes] , after a head start.
       *[no] .
    }
play-result-copied = Your result and a link to the puzzle are on the clipboard. They give no digit away.
play-revealed = Revealed: { $digit }
play-revealed-where =
    { $is_chosen ->
        [yes] It belongs in { $cell }, the selected cell.
       *[no] It belongs in { $cell }. To choose where, first select an empty cell that is in sight.
    }
play-finish = Finish
play-only-singles = The rest fall into place one by one. Finish writes them in, and is no hint.
play-strike-live = Press a digit to strike that candidate out, or to bring it back.
tip-digit = Pick a cell, then a digit. No digit repeats in a row, column or box.
tip-notes = Not sure yet? Press Notes, then the digits that might fit.
tip-hint = Stuck? Hint shows where to look, and then why.
tip-solver = Press Space, or Watch, to see the computer solve it.
tip-dismiss = No more tips
play-your-best-time = That is your best { $level } time.
play-solved = Solved!
play-not-on-this-board = Not on this board
play-use-1-to = Use 1 to { $last }.
play-digit-given = That digit is a given
play-part-puzzle-cannot-change = It is part of the puzzle, and cannot change.
play-digit-came-from-hint = That digit came from a hint
play-right-stays-only-undo = It is right, so it stays. Only Undo takes it back.
play-restarted = Restarted
play-clock-runs-on-undo = The clock runs on. Undo brings your work back.
play-try-something-out-go = Try something out. Go to bookmark brings you back here.
play-bookmarked = Bookmarked
play-no-bookmark-yet = No bookmark yet
play-set-one-from-menu = Set one under More.
play-no-mistakes = No mistakes
play-everything-far-right-carry = Everything so far is right. Carry on.
play-went-back =
    { $moves ->
        [one] Went back 1 move
       *[other] Went back { $moves } moves
    }
play-everything-on-board-now = Everything on the board is now right. Redo goes forward again.
play-corner = Notes
play-erase = Erase
play-undo = Undo
play-redo = Redo
play-cage =
    { $cells ->
        [one] Cage of { $sum } in 1 cell
       *[other] Cage of { $sum } in { $cells } cells
    }
play-sum-of =
    { $open ->
        [0] That is all { $cells } selected cells.
        [one] That leaves out 1 empty cell.
       *[other] That leaves out { $open } empty cells.
    }
play-sum = Sum: { $total }
play-no-combination-fits-digits = No combination fits the digits and notes on the board.
play-combinations =
    { $count ->
        [one] It can only be { $list }.
       *[other] It can be { $list }.
    }
play-combinations-are-still-open = { $count } combinations are still open.
play-watch = Watch
play-reveal-a-cell = Reveal a cell
play-watch-it-solve = Watch it solve
play-go-back = Go back
play-put-it-back = Put it back
play-close = Close
play-apply = Apply
play-confirm = Confirm
play-pause = Pause
play-carry-on = Carry on
play-on-trial = No pattern is left, so it is putting a candidate on trial: { GROUPED($guesses) } guesses so far.
play-thinking-of = This step is a hard one to find. Now looking at: { $family }.
play-elsewhere = The clock has stopped
play-elsewhere-how = Another window was used last. Click or press a key to go on here.
play-more = More
play-more-marks = Notes and tools
play-expert-tools = Expert’s tools
play-put-tools-away = Put tools away
play-share-link = Share a link
play-hint-button = Hint
play-todays-puzzle = Today’s puzzle
play-wrong-so-far = { $count } wrong
play-hints-so-far =
    { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
play-not-saved = Not saved
play-fastest-this-month = Your fastest { $level } this month.

## Rules

rules-rules = Rules: { $kind }
rules-rating = { $takes }. The number, { DECIMAL($rating) }, scores the hardest step on the standard scale’s way through it; hints may find an easier way. It runs from 1, for the last gap in a row, to about 11 for the hardest puzzles known.
rules-in-the-setters-words = In the setter's words
rules-set-by = Set by { $author }

## Saves

saves-another-window-game-holds = another window of the game holds the lock on the saves
saves-no-storage-space = no storage space
saves-permission-denied = permission denied
saves-recovered = { $file } was damaged. It has been set aside, and its last good copy is in use.
saves-lost = { $file } was damaged and had no good copy. It has been set aside.
saves-newer = { $file } is from a newer Sudoku Lab, so it is left as it is. Update the game to use it.
saves-unwritable = Saving failed: { $cause }. You can play on, but nothing new is kept until saving works again.
saves-unreadable = { $file } could not be read ({ $cause }), so it is left as it is.
saves-nearly-full = The browser’s storage is nearly full
saves-reviews-dropped =
    { $count ->
        [one] The review of your oldest game was dropped to make room. Its time and your statistics stay. Save a backup to keep the others.
       *[other] The reviews of your { GROUPED($count) } oldest games were dropped to make room. Their times and your statistics stay. Save a backup to keep the others.
    }

## Settings

settings-confirm-each-digit = Confirm each digit
settings-digit-grey-draft-until = A digit is a grey draft until you confirm it.
settings-digit-first = Digit first
settings-pick-digit-then-cells = Pick a digit, then the cells for it.
settings-live-candidates = Live candidates
settings-live-candidates-remark = Each empty cell shows the digits that still fit.
settings-large-text = Larger notes and text
settings-hide-the-timer = Hide the timer
settings-your-time-still-counts = Your time still counts, and shows at the end.
settings-pause-when-i-switch = Pause when I switch away
settings-reduce-motion = Reduce motion
settings-no-ripples-pops-confetti = No ripples, pops or confetti.
settings-full-screen = Full screen
settings-mute = Mute
settings-playing = Playing
settings-check-my-digits = Check my digits
settings-solution = Solution
settings-clashes-only = Clashes only
settings-off = Off
settings-digit-not-solution-flagged = A digit that is not in the solution is flagged.
settings-only-repeat-another-broken = Only a repeat, or another broken rule, is flagged.
settings-nothing-marked-nothing-counted = Nothing is marked, and nothing is counted.
settings-solver-delay = Solver delay
settings-look-and-sound = Look and sound
settings-theme = Theme
settings-language = Language
settings-translations = The translations are model-made, and no native speaker has checked them.
settings-system = System
settings-light = Light
settings-dark = Dark
settings-colour-blind = Colour-blind
settings-window-size = Window size
settings-narrow = Narrow
settings-standard = Standard
settings-large = Large
settings-volume = Volume
settings-percent = { $volume }%
settings-settings = Settings
settings-tint-cages = Tint the cages

## Statistics

statistics-played = Played
statistics-won = Won
statistics-best = Best
statistics-median = Median
statistics-recent-times = Recent { $level } times
statistics-win-game-level-see = Win a game at this level to see it here.
statistics-unaided = Unaided
statistics-with-help-sets-no = With help: sets no record
statistics-streak =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
statistics-statistics = Statistics
statistics-spoken =
    { $timed ->
        [yes] Statistics. { $level }: played { $played }, won { $won }, best { $best }.
       *[no] Statistics. { $level }: played { $played }, won { $won }.
    }
statistics-time-axis = Time to win
statistics-wins-axis = Your wins, in order

## System

system-open-a-puzzle = Open a puzzle
system-install-zenity-xdg-desktop = Install zenity or xdg-desktop-portal. Or paste the puzzle, or name its file on the command line.
system-dialog-is-open = A file dialog is already open
system-close-it-first = Close it, and try again.
system-no-file-dialog-here = No file dialog here
system-was-not-opened = { $name } was not opened
system-saved = Saved
system-was-not-saved = { $name } was not saved
system-try-another-folder = { $cause }. Try another folder.
system-nothing-was-copied = Nothing was copied
system-nothing-was-pasted = Nothing was pasted
system-clipboard-holds-no-text = The clipboard holds no text or picture. Copy a puzzle first.
system-browser-keeps-page-from = The browser keeps this page from the clipboard. Allow it in the site's settings.
system-browser-keeps-button-from = The browser keeps this button from the clipboard. Use the browser's own Paste, or open a file.
system-file-was-not-opened = The file was not opened
system-browser-could-not-read = The browser could not read it. Your game is as it was.
system-no-full-screen-here = No full screen here
system-browser-does-not-let = This browser does not let the page fill the screen.
system-link-opens-on-clipboard = A link that opens this is on the clipboard.
system-look-browsers-downloads = Look for { $name } in the browser's downloads.
system-nothing-was-saved = Nothing was saved
system-nothing-was-opened = Nothing was opened
system-no-file-chosen = The file dialog closed with no file chosen.

## Waiting

waiting-cancel = Cancel

## Watch

watch-trying = Trying
watch-backtracked = Backtracked
watch-given = Given
watch-placed = Placed
watch-conflict = Conflict
watch-candidates = Candidates
watch-forced = Forced
watch-guess = Guess
watch-seldom-written = Seldom written
watch-most-written = Most written
watch-going-to-the-end = Going to the end…
watch-going-to-step = Going to step { GROUPED($step) }…
watch-search-has-be-run = The search has to be run that far first.
watch-spoken = Step { $step }. { $sentence } { $reason }
watch-accept-this-solution = Accept this solution
watch-solved = Solved
watch-finished = Finished
watch-seeking = Seeking…
watch-playing = Playing
watch-ready = Ready
watch-paused = Paused
watch-counter =
    { $counted ->
        [yes] Step { GROUPED($step) } / { GROUPED($total) }
       *[no] Step { GROUPED($step) } / at least { GROUPED($total) }
    }
watch-your-own-game-untouched = Your own game is untouched.
watch-watching-costs-your-best = Watching costs your best time, unless you go back now.
watch-now-you-have-watched = Now that you have watched, this game sets no best time.
watch-set-aside =
    { $wrong ->
        [one] 1 wrong digit set aside. { $cost }
       *[other] { $wrong } wrong digits set aside. { $cost }
    }
watch-ruled-out = Ruled out
watch-hardest-step = Hardest step
watch-heat-map = Heat map
watch-moves-only = Moves only
watch-every-try = Every try
watch-tries = Tries
watch-conflicts = Conflicts
watch-backtracks = Backtracks
watch-depth = Depth
watch-mask = { CAPITAL($kind) } { $number }
watch-mask-diagonal = { CAPITAL($kind) }
watch-free = Free
watch-steps-so-far = Steps so far
watch-tie =
    { $steps ->
        [one] A tie: each took 1 step
       *[other] A tie: each took { GROUPED($steps) } steps
    }
watch-close-race =
    { $more ->
        [one] { $worst } took 1 more step than { $best }
       *[other] { $worst } took { GROUPED($more) } more steps than { $best }
    }
watch-took-times-steps = { $worst } took { $times } times the steps of { $best }
watch-lane-work =
    { $steps ->
        [one] 1 step
       *[other] { GROUPED($steps) } steps
    }, { $backtracks ->
        [one] 1 backtrack
       *[other] { GROUPED($backtracks) } backtracks
    }
watch-step-back = Step back
watch-step-forward = Step forward
watch-finish-in-30-seconds = Finish in 30 seconds
watch-race = Race
watch-to-the-start = To the start
watch-ready-to-start = Ready to start.
watch-to-the-end = To the end
watch-to-the-next-backtrack = To the next backtrack
watch-left = { $time } left
watch-over = over { $time }
watch-pause = Pause
watch-play = Play
watch-replay = Replay
watch-delay = Delay
watch-guide = Guide
watch-menu = Menu
watch-always-takes-easiest-step = It always takes the easiest step, and never guesses.
watch-no-solution = No solution.
watch-there-nothing-reason-towards = There is nothing to reason towards. Watch a search run out instead.
watch-solved-2 = Solved.
watch-every-digit-followed-from = Every digit followed from the ones before it.
watch-nothing-more-follows = Nothing more follows.
watch-rest-can-be-filled = The rest can be filled in more than one way.
watch-difficulty = Difficulty
watch-how-plain = It tries each digit in the first empty cell, and goes back when none fits.
watch-how-bitmask = It remembers which digits are taken, so it never tries one that clashes.
watch-how-fewest = It guesses in the cell where the fewest digits fit.
watch-how-singles = It fills in all that is forced before each guess.
watch-how-dlx = It lists all that the board needs, and meets the need with the fewest choices first.

## Word

word-number = { GROUPED($number) }
# The powers of ten that the next three count in.
word-powers = 6 9 12
word-millions = { DECIMAL($number) }M
word-billions = { DECIMAL($number) }B
word-trillions = { DECIMAL($number) }T
word-today = Today
word-yesterday = Yesterday
word-seconds = { $seconds } s
word-minutes = { $minutes } min { $seconds } s
word-hours = { $hours } h { $minutes } min
word-days = { $days } days
word-years = { GROUPED($years) } years
word-sentence = { CAPITAL($clause) }.
word-decimal = { DECIMAL($number) }
word-date = { $day } { $month } { $year }
word-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

place-play = Play
place-puzzles = Puzzles
place-learn = Learn
place-lab = Lab
place-make = Make
place-you = You

find-title = Find
find-prompt = Any action, place, pack or technique
find-nothing = Nothing has that name. Try a shorter word.

chart-scale = 0 to { $top }

hint-rung = { $number } of { $total }
hint-why = Show me why
hint-write = Write the { $digit }
hint-rule-out = Rule the { $digit } out
hint-rule-them-out = Rule them out
hint-only-place = Only one place for { $digit }
hint-only-digit = Only { $digit } fits here
hint-learn = Learn this: { $name }
hint-machine = Only a machine’s route is left
hint-machine-why = The next step tries a digit and follows it a long way. You may rather reveal a cell. { $pointer }

win-next = Next: { $name }
win-next-today = Next: today’s { $name }
win-next-puzzle = Next puzzle
win-more-puzzles = More puzzles
win-no-hints = No hints
win-none-wrong = None wrong
win-watched = Watched
win-stalled = You stalled for { $time }
win-was-open = { $name } was open. Learn it
win-spoken = { $time }, and { $stars } of 3 stars.

spoken-corner = corner notes { $digits }
spoken-centre = centre notes { $digits }
spoken-tint = { $digit } tinted with colour { $number }
spoken-solved-board = Board, solved
spoken-new-board = Board, not begun
spoken-link =
    { $strong ->
        [yes] { $digit } has a strong link with { $other } at { $there }
       *[no] { $digit } has a weak link with { $other } at { $there }
    }
spoken-into-fog = { $rule }, partly under fog
spoken-under-fog = under fog
spoken-drawn = Drawn here: { $text }.

practice-found = Found { $found } of { $tried }

steps-apply = Apply

you-wins = Your wins
you-no-wins = Win a game, and your stars and time add up here.
you-stars = Stars
you-time = Time in all
you-statistics = Best and recent times
you-history = Review a game, or play it again
you-settings = Checking, theme, sound and language
you-backup = Everything in one file
you-help = How to play, and the keys

fetch-title = Fetch this puzzle?
fetch-offer = The link is only an id. Sudoku Lab can ask sudokupad.app for its puzzle, and sends nothing else.
fetch-do = Fetch it
fetch-waiting = Asking sudokupad.app
fetch-not-opened = The link was not opened
fetch-copy = Copy the address
fetch-failed = The puzzle was not fetched: { $cause }. Open { $address } in a browser, and paste the text that it shows.

drawn-unchecked = Unchecked
drawn-unchecked-how = The setter gave no solution, and some rules are only drawn. Only repeats are shown.
drawn-checked = Checked by the setter’s solution
drawn-checked-how = Some rules are only drawn or put in words. Hints cannot use those, but Reveal works.
drawn-no-help = With no solution from the setter, no hint could be trusted.
drawn-full = No digit repeats. Check the setter’s rules yourself, and then press Finish.
drawn-finished = Finished, unchecked
drawn-finished-how = It counts as played. Without the setter’s solution it cannot count as a win.
drawn-stuck = This needs the setter’s own rules
drawn-stuck-why = Hints cannot read a drawing, and they find no step without it. They can reveal a digit of the setter’s solution.
drawn-unwatchable = The solver cannot read this puzzle
drawn-unwatchable-why = Some of its rules are only drawn or put in words. The solver would pass them over, and end on a grid that is probably not the answer.
drawn-watch-another = Watch another

fog-watch = The solver sees under the fog
fog-watch-why = Watching it shows you the whole puzzle, and its answer.
fog-watch-anyway = Watch anyway
fog-stuck = No step is in sight
fog-stuck-why = Hints use only the clues that are wholly lit. One that runs on into the fog may tell you more.
fog-name = Fog of war
fog-no-editing = The editor would show what the fog hides. It opens this puzzle once you have solved it.

check-scan = Scan a puzzle
check-scan-remark = From a photo or a screenshot
check-reading = Reading the picture
check-not-read = The picture was not read
check-no-scanner = The scanner is fetched the first time that you use it. Go online, and try again.
check-title = Is this your puzzle?
check-own-title = Your own digits
check-add-own = Add my digits
check-printed = Printed
check-mine = Mine
check-stuck = I’m stuck
check-frame = Move the corners
check-frame-how = Drag each ring to a corner of the grid.
check-corner = Corner { $number }
check-read-again = Read it
check-printed-count =
    { $count ->
        [one] 1 printed digit
       *[other] { $count } printed digits
    }
check-own-count = { $count } of yours
check-unsure-count = { $count } to check
check-is-it = Is the marked digit { $digit }? Enter what it is.
check-is-it-empty = Is the marked cell empty? Erase it, or enter its digit.
check-several = A printed digit may be missing, or taken for yours. Or the puzzle has a further rule.
check-all-right = Every digit is right.
check-how = Tap any cell to change its digit, or whose it is.
check-own-how = Enter what you have written so far, mistakes and all.
check-keys = Checking a scan
check-keys-whose = Printed or mine; the next corner
check-misread = First, check this digit
check-misread-how = It may have been misread. Enter what your paper has.

leave-title = Leave this puzzle?
leave-why = What you have entered here will not be kept.
leave-stay = Stay
leave-anyway = Leave
