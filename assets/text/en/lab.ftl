### The lab: the solver's panels, and what a teacher takes from them.

lab-dancing-links = Dancing Links
lab-not-on-this-puzzle = Not on this puzzle
lab-link-strategy = Dancing Links cannot search under its rules
lab-first-call = Play, or take one step at a time.
lab-running-the-call = Running the call to its end…
lab-step = Step { GROUPED($step) }
lab-step-over = Step over the call
lab-step-out = Step out of this call
lab-to-caller = Back to the caller
lab-accept = Accept

## Panels

lab-board = Board
lab-code = Code
lab-stack = Stack
lab-tree = Tree
lab-flame = Flame
lab-matrix = Matrix
lab-call-stack = Call stack
lab-search-tree = Search tree
lab-flame-graph = Flame graph
lab-exact-cover = Exact cover
lab-zoom-in = Zoom in
lab-zoom-out = Zoom out
lab-follow = Follow
lab-fit = Fit

lab-plain-words = Plain words
lab-copy-program = Copy the program
lab-program-copied =
    { $language ->
        [rust] A Rust program for this puzzle. Save it as sudoku.rs. With --replay it prints a replay.
       *[python] A Python program for this puzzle. Save it as sudoku.py. With --replay it prints a replay.
    }

lab-calls =
    { $count ->
        [one] 1 call
       *[other] { $count } calls
    }
lab-calls-in-order =
    { $count ->
        [0] { lab-calls }
        [one] { lab-calls }
       *[other] { lab-calls }, newest on top
    }
lab-calls-hidden = { lab-calls }, { $older } below
lab-no-calls = No call is under way. Each will get a row here while it waits for the next.
lab-forced =
    { $count ->
        [one] 1 digit forced
       *[other] { $count } digits forced
    }
lab-no-place = no place left
lab-clashed = clashed
lab-failed-below = failed below
lab-on-the-board = on the board
lab-still-to-try = still to try

lab-tree-remark =
    { $clicks ->
        [yes] Each node is a guess, and × a dead end. Click one to go there.
       *[no] Each node is a guess, and × a dead end.
    }
lab-folded = { $count } guesses
lab-node-standing = { $digit } at { $cell }: placed at step { GROUPED($placed) }.
lab-node-erased = { $digit } at { $cell }: steps { GROUPED($placed) } to { GROUPED($erased) }.

lab-flame-remark =
    { $clicks ->
        [yes] A bar is a guess, as wide as its steps. Zoom in, or click to go there.
       *[no] A bar is a guess, as wide as the steps spent under it.
    }
lab-depth = depth
lab-axis-step = step { GROUPED($step) }

lab-matrix-left = Linked in: { GROUPED($rows) } of { GROUPED($all_rows) } rows, { GROUPED($columns) } of { GROUPED($all_columns) } columns
lab-matrix-key =
    { $is_whole ->
        [yes] A row is a digit in a cell, and a column is a need that it meets. Lines are links. Green rows are chosen, and pale ones are unlinked.
       *[no] A row is a digit in a cell, and a column is a need that it meets. The frame is the matrix that the givens leave.
    }
lab-matrix-cells = Cell
lab-matrix-kind = { CAPITAL($kind) }

## For a class

lab-predict = You predict
lab-present = Present
lab-stop-presenting = Stop presenting
lab-export = Export
lab-examples = Small examples
lab-worksheet = Worksheet (PDF)
lab-no-worksheet = No worksheet was made
lab-search-has-ended = The search has ended. Go back to an earlier step.
lab-no-picture = No picture was made
lab-a-puzzle = A Sudoku puzzle
lab-export-shows = Pictures have the panels and the theme that are on show.
lab-save-svg = Save as SVG
lab-save-png = Save as PNG
lab-save-gif = Save as GIF
lab-gif-range = Steps { GROUPED($first) } to { GROUPED($last) }, in { GROUPED($frames) } frames
lab-frames = Frames
lab-filming = Frame { $made } of { $frames }
lab-filming-cancel = The GIF is being made. Back or Play cancels it.
lab-for-a-class = For a class
lab-copy-embedding = Copy embed code
lab-embedding-copied = HTML that shows this step in a page is on the clipboard.
lab-link-copied = Paste the link into the game, or put it after the address of the game's web page.

quiz-score = { $right } of { $answered } right · { $streak } in a row · best { $best }
quiz-verdict =
    { $is_right ->
        [yes] Right.
       *[no] Not quite.
    }
quiz-latest = The last move: { $latest }
quiz-cell = { $number } · { $cell }
quiz-no-digit = None
quiz-go-on = Go on
quiz-again = Start again
quiz-over = The search is over, so there is nothing left to predict.

race-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
race-all-ran-out = They all ran out: there is no solution
race-under-way = The strategies are racing.
race-remark = Every strategy, on the same puzzle

## Keys

lab-keys = In the lab
lab-keys-open = Look inside, or the large board
lab-keys-matrix = Matrix, in Dancing Links
lab-keys-follow = Follow the search
lab-keys-fit = Fit the whole chart
lab-keys-language = Words, Python or Rust
lab-keys-export = Export a picture
lab-keys-answer = Answer
lab-keys-guide = In the guide's figures
lab-look-inside = Look inside
lab-large-board = Large board
lab-go-further = Skip ahead
lab-axis-steps =
    { $steps ->
        [one] 1 step
       *[other] { GROUPED($steps) } steps
    }
lab-tree-axes = Across: depth. Down: later guesses.
lab-hero = See how a computer solves a Sudoku
lab-hero-remark = It guesses in green, and takes wrong guesses back in red. This is an example, so it spoils no game of yours.
lab-hero-watch = Watch it solve
lab-guide-remark = Nine short pages, with figures that move
lab-this-puzzle = This puzzle
lab-this-puzzle-costs = Watching costs this game its best time
lab-this-puzzle-is-free = Watch the solver work on your board

## Examples

example-straight = No backtracking
example-straight-point = Every first guess is right, so the tree is one line.
example-first = A first search
example-first-point = Two wrong turns, each found out and undone.
example-deep = One deep mistake
example-deep-point = The very first guess is wrong, and 18 more are built on it before that shows.
example-better-order = The same puzzle, in a better order
example-better-order-point = Taking the cell with the fewest candidates first, it never backtracks.
example-no-solution = No solution
example-no-solution-point = No givens clash, but every branch fails. Only the whole tree proves it.
example-links = The links dance
example-links-point = The same puzzle in Dancing Links: the matrix shrinks, and grows back whole.

## The guide's pages with live figures

guide-open-in-lab = Open this in the lab
guide-whole-search = A whole search, in one picture
guide-whole-search-how = This 4 × 4 has ten empty cells. The solver goes to the first, writes the lowest digit that fits, and moves on. When a cell has no digit left, it erases its latest guess and tries the next digit there.
guide-whole-search-tree = The tree holds every guess that it made. The green path is the solution. The red branches looked fine at first, and ran into a dead end, marked ×.
guide-whole-search-try = Press play to see the tree grow, or step through it one move at a time.
guide-waiting-calls = The calls that wait
guide-waiting-calls-how = Each call of solve() looks after one cell. It writes a guess, calls solve() for the rest of the board, and waits. The waiting calls pile up, and that pile is the call stack.
guide-waiting-calls-return = A call that runs out of digits returns to the one beneath it, which wakes where it left off. It still knows its cell, and which digits it has tried.
guide-waiting-calls-path = The stack is the green path of the tree, and all that the solver remembers. The red branches are gone for good.
guide-flame = The flame graph shows the worked example's whole search. Each bar is a guess, as wide as the steps spent under it, so the wide red ones are the costly mistakes.
guide-exact-cover = Sudoku as an exact cover
guide-exact-cover-matrix = A 4 × 4 has 64 needs: each cell needs a digit, and each row, column and box needs each digit. Make those the columns of a matrix. Give it a row for each way to put a digit in a cell, with a mark under the four needs that it meets. A solution is a set of rows that has exactly one mark in every column.
guide-exact-cover-algorithm = Donald Knuth's Algorithm X takes the column with the fewest rows and tries each in turn. Choosing a row removes its columns, and every row that shares one. A column with no rows is a dead end.
guide-dancing = Why the links dance
guide-dancing-how = Each mark is linked to its four neighbours. To remove it, they are linked to each other, but it keeps its own links. So it can put itself back, and a backtrack copies nothing. This puzzle has no solution: watch the matrix grow back.
guide-steps-to-solve = Steps to the solution

## Your own solver: a strategy that you build

lab-own-solver = Your own solver
build-title = Build a strategy
build-remark = Three choices, and no code
build-yours = Your strategy
build-cells = Which cell next?
build-digits = Which digit first?
build-propagation = What is filled in before a guess?
build-reading = Row by row
build-reading-how = Takes the first empty cell, in reading order.
build-boxes = Box by box
build-boxes-how = Fills one box before it starts the next.
build-fewest = Fewest candidates
build-most = Most candidates
build-most-how = Guesses in the cell where the most digits fit.
build-random = At random
build-random-how = A shuffled order, which is the same in every run.
build-up = Lowest
build-up-how = Tries the digits that fit from 1 upwards.
build-down = Highest
build-down-how = Tries the digits that fit from the top down.
build-kindest = Least constraining
build-kindest-how = Starts with the digit that the fewest other cells would lose.
build-none = Nothing
build-none-how = Every digit is a guess.
build-naked = Naked singles
build-naked-how = Fills each cell that has just one digit left.
build-hidden = Hidden singles too
build-hidden-how = Also each digit with just one place in a row, column or box.
build-placements =
    { $placements ->
        [one] 1 placement
       *[other] { GROUPED($placements) } placements
    }
build-counting = Counting…
build-too-many = Over { $most } placements

## Your own solver: a program's replay

replay-title = Watch your program
replay-remark = In any language, with its bugs found
replay-yours = Your program
replay-how = The moves that it made, from its replay.
replay-python = Python, just as it is
replay-python-how = If your file has a function solve(board), run this in a terminal.
replay-any-language = Any language, with one print
replay-any-language-how = Print the puzzle on one line. Then print the row, column and digit of each write, with 0 to erase. Open, drop or paste what comes out. The game never runs your code.
replay-copy-command = Copy the command
replay-command-copied = Put your own file's name in place of mine.py.
replay-sample = See an example
replay-sample-remark = A program with the commonest bug
replay-arriving = Still arriving
replay-findings =
    { $count ->
        [0] No problem found
        [one] 1 problem
       *[other] { $count } problems
    }
replay-findings-remark = The first of each kind. A later one often follows from an earlier, so start at the top.
replay-sound-remark = So far no move breaks a rule, overwrites a given or is left behind on the way back.
replay-keys-findings = Your program's problems
replay-go-to = Go to step { GROUPED($step) } (line { $line })
replay-moves = Moves
replay-moves-key = row, column, digit
replay-no-link = A link has no room for a replay. Share its file, or export a picture.
replay-not-for-this = Not for a replay
replay-no-questions = How your program chooses is not known. Pick a strategy to be asked about.
replay-file-cut = Reading stopped at { $most } MB, the most that is opened from a file. sudoku-lab --replay reads more.
replay-last = Your last replay
race-moves-remark = Only placements and backtracks count, as a replay has no tries
race-out = Out

## Your own solver: challenges

challenge-title = Challenges
challenge-about = Build a strategy that solves each puzzle in fewer placements than the number to beat. Every digit written counts, whether guessed or forced.
challenge-beaten = { $count } of { $all } beaten
challenge-target = Beat { GROUPED($target) }
challenge-best = Your best: { GROUPED($best) }
challenge-next = Next challenge
challenge-copy = Copy the puzzle
challenge-cells = Where to guess
challenge-cells-task = Change only the order of the cells.
challenge-cells-lesson = A cell with one candidate is no guess at all, and one with none shows a mistake at once. So the tightest cell keeps the tree narrow.
challenge-digits = What to guess
challenge-digits-task = The cells go row by row. Change only the order of the digits.
challenge-digits-lesson = The tree is the same in any order of digits, but the search stops at the solution. Here that lies among the high digits. On another puzzle, the luck goes the other way.
challenge-propagation = Think before you guess
challenge-propagation-task = The order is the plainest. Change only what is filled in before a guess.
challenge-propagation-lesson = Each forced digit forces more, so a wrong guess runs into its dead end before anything is built on it.
challenge-orders = Both orders at once
challenge-orders-task = Nothing is filled in for you. Find the two orders that work together.
challenge-orders-lesson = Take the cell that is likeliest to fail, and the digit that is likeliest to succeed: every cell must be filled, but only one digit has to work.
challenge-open = The “world’s hardest”
challenge-open-task = Anything goes, and no preset is good enough. A replay of your own program on this puzzle counts too.
challenge-open-lesson = A rule of thumb wins on most puzzles, not on all. That is why solvers are compared on thousands, and never on one.
