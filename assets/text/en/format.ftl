### Reading, writing and printing puzzles.

## Input that is no puzzle. Each can follow a colon. $text is in quotes already.

read-clash = the puzzle at line { $line } has { read-two }
read-two = two { $digit }s in { $house }
read-cells =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
read-row-length = line { $line } has { read-cells }; a row needs { $size }
read-inner-row-length = line { $line } has a row of { read-cells }; a row needs { $size }
read-puzzle-length = line { $line } has { read-cells }; a puzzle needs { $needed }
read-row-count =
    { $count ->
        [one] the grid at line { $line } has 1 row; a { $size } x { $size } puzzle needs { $size }
       *[other] the grid at line { $line } has { $count } rows; a { $size } x { $size } puzzle needs { $size }
    }
read-too-large = the grid at line { $line } is { $size } x { $size }; the largest that can be read is 16 x 16
read-not-a-cell = line { $line } has { $text } at { $cell }, which is not 1 to { $last } or a blank
read-not-a-puzzle = line { $line } is not a puzzle; start a comment with #
read-not-a-grid = line { $line } has a puzzle that is not a grid of cells
read-lone-regions = line { $line } has a jigsaw's regions, and no givens before them
read-control-characters = line { $line } has control characters in it
read-unclear-margins = the grid at line { $line } has empty cells on both sides, so its edges are unclear; remove the spare ones or write 0 for a blank
read-unclear-columns = the grid at line { $line } does not line up in { $size } columns; write . or 0 for a blank
read-bad-move = line { $line } has { $text }, which fits no empty cell
read-markup = line { $line } is broken XML or HTML
read-open-tag = line { $line } is broken XML or HTML: a tag is not closed
read-json = the JSON is broken at line { $line }
read-cut-short = what opens at line { $line } is cut short
read-refused = the puzzle at line { $line } cannot be read: { $cause }
read-long-word = line { $line } has a word or a string of over { $kilobytes } KB
read-not-text =
    { $line ->
        [1] this is { read-file-kind }, not a puzzle written as text
       *[other] line { $line } is { read-file-kind }, not text
    }
read-file-kind =
    { $kind ->
        [png] a PNG picture
        [jpeg] a JPEG picture
        [gif] a GIF picture
        [webp] a WebP picture
        [tiff] a TIFF picture
        [bmp] a BMP picture
        [svg] an SVG picture
        [media] a picture or a video
        [pdf] a PDF document
        [rtf] an RTF document
        [office] a Word or Excel document
        [zip] a ZIP archive, workbook or document
        [gzip] a gzip archive
        [numpy] a binary NumPy array
        [program] a binary program
       *[binary] binary data
    }
read-line-too-long = line { $line } is longer than { $megabytes } MB
read-wide-text = this is UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8
read-too-deep = line { $line } nests more than { $most } brackets
# The system's own words.
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read. Each can follow a colon.

marks-value = its marks have { $text }, which is not a cell of the board, a digit of it or an ink
read-damaged = it is not a whole puzzle as { $program } writes them
read-cage-operator = one of its cages uses { $operator }, and Sudoku Lab's cages only add up
read-other-puzzle = it is a puzzle of the kind { $name }, which Sudoku Lab lacks
read-unread-rule = it has { $name }, which may state a rule, in a form that Sudoku Lab does not read
read-second-grid = it has a second grid beside it that is not its solution, its regions or another puzzle
read-frame = its frame shows regions that are not even boxes; give a jigsaw as its givens and then a letter for each cell's region
read-samurai = it is a samurai (five overlapping grids), which Sudoku Lab lacks
read-other-picture = this is { read-file-kind }; to scan it, save it as JPEG, PNG or WebP
fpuzzles-syntax = its JSON is broken
fpuzzles-too-large = its JSON is longer than { $megabytes } MB
fpuzzles-size = its size is { $found }, and sizes go from 4 to 16
fpuzzles-grid = its grid is not { $size } rows of { $size } cells
fpuzzles-repeated-cell = { $part } has { $cell } twice
fpuzzles-value =
    { $expected ->
        [list] { $part } has { $found } in place of a list
        [object] { $part } has { $found } in place of an object
        [switch] { $part } has { $found } in place of true or false
        [digit] { $part } has { $found }, which is not a digit from 1 to { $size }
        [cell] { $part } has { $found }, which is not a cell of the { $size } x { $size } board
        [pair] { $part } has { $found } in place of two cells
        [outside] { $part } has { $found }, which is not a place just off the { $size } x { $size } board
        [direction] { $part } has { $found } in place of UL, UR, DL or DR
        [diagonal] { $part } has { $found }, which is not the diagonal that it points along
        [xv] { $part } has { $found } in place of X or V
       *[number] { $part } has { $found }, which is not a whole number or is too large
    }
fpuzzles-all-given = { $part } (all given)
fpuzzles-part =
    { $key ->
        [grid] the grid
        [value] a cell
        [given] a cell
        [region] a cell's region
        [givenPencilMarks] a cell's list of notes
        [cornerPencilMarks] a cell's list of notes
        [centerPencilMarks] a cell's list of notes
        [fogofwar] Fog
        [foglight] Fog
        [norowcol] Repeats in rows and columns
       *[other] { $quoted }
    }
link-damaged = its link is cut short or damaged
link-id = its link is only an id, which just that site's server knows; ask for the f-puzzles link or file
link-wiki-page = its SudokuWiki link has { $name }, which may stand for a rule that Sudoku Lab lacks
link-wiki-shape = it is a jigsaw whose regions are only a shape number, which just SudokuWiki knows
link-solver = it is a link of the { $program }, which only that site reads
link-sudoku-maker = it is a SudokuMaker link, which only that site reads; export it to SudokuPad there
link-penpa = it is a Penpa link, which holds only a drawing; ask for the f-puzzles link or file
link-short = its link is only an id, and its puzzle is at { $address }
link-no-answer =
    { $is_pack ->
        [yes] it is a pack of puzzles, which Sudoku Lab cannot read
       *[no] the site’s answer is no puzzle
    }
fetch-status =
    { $status ->
        [404] sudokupad.app has no puzzle with that id
       *[other] sudokupad.app answered with error { $status }
    }
fetch-too-slow = sudokupad.app took too long
fetch-too-large = the answer is over { $most } MB
fetch-unreachable = sudokupad.app could not be reached
fetch-failed-line = { $cause }; open { $address } in a browser, and save the text that it shows

## What the reader guessed or cut. Each is a whole sentence.

guess-pencil-marks = The givens have several solutions, so the candidates were taken as part of the puzzle.
guess-heading = Line { $line } was taken for a heading, and not for a puzzle.
guess-passed-over = The figures at line { $line } were taken for a heading, and passed over.
guess-margins = The grid at line { $line } has empty cells round it, and was placed where it best makes a { $size } x { $size } puzzle.
guess-from-zero = The digits seem to start from 0, so each was raised by 1.
guess-in-all = The reader had to guess { $count } times in all.
guess-cage-label = A cage has { $label }, which is no sum, so it only bars repeats.
guess-cut-short = { guess-part } was cut to { GROUPED($most) } characters.
guess-lost-letters = { guess-part } has lost letters, as the file is not in UTF-8. Save it as UTF-8 to keep them.
guess-part =
    { $part ->
        [author] The author's name
        [ruleset] The text of the rules
       *[title] The title
    }

## Said of a puzzle that has several solutions.

entry-caveat =
    { $drawn ->
        [yes]
            { $worded ->
                [yes] It has decoration and rules in words, which may state a rule that Sudoku Lab cannot apply.
               *[no] It has decoration, which may stand for a rule that Sudoku Lab cannot apply.
            }
       *[no] It has rules in words, which may state one that Sudoku Lab cannot apply.
    }

## Why a format refuses a puzzle. Each can follow a colon.

write-refused-rule = the format "{ $format }" cannot hold this puzzle's rules ({ $rule })
write-refused-regions = the format "{ $format }" cannot hold a jigsaw's regions
write-refused-size = the format "{ $format }" cannot hold a { $size } x { $size } puzzle
write-refused-drawing = the format "{ $format }" cannot hold this puzzle's drawing
write-refused-fog = the format "{ $format }" cannot hold fog

## What a format does not keep.

loss-refused = { CAPITAL($cause) }.
loss-drops = This format drops { $parts }.
loss-candidates = Every empty cell comes back with its candidates as notes.
loss-pencil-marks = The givens have several solutions, so your eliminations come back as part of the puzzle.
loss-lists = Full lists of candidates come back as plain notes.
loss-both = { $dropped } { $change }
part-check =
    { $cause ->
        [large] the check of digits above 9
        [slow] the check of the rules (unless the solver finds the solution within seconds)
       *[improper] the check of the rules (which needs exactly one solution)
    }
part-digits = your digits
part-drafts = unconfirmed digits
part-inks = which digits were revealed
part-notes = your notes
part-reminders = notes that rule nothing out
part-eliminations = your eliminations
part-colours = colours
part-links = drawn links
part-title = the title
part-author = the author
part-ruleset = the rules in words
part-decoration = the decoration

## The booklet

booklet-heading = Sudoku
booklet-solutions = Solutions
booklet-rule = Fill each row, column and box with the digits 1 to 9.
booklet-puzzle = Puzzle { $number }
booklet-titled = { $number }. { $title }
booklet-title-by = { $title }, by { $author }
booklet-rating = { $level } { DECIMAL($rating) }
booklet-by = By { $author }
booklet-setter = The setter's words: { $words }
booklet-contents =
    { $count ->
        [one] 1 puzzle
       *[other] { GROUPED($count) } puzzles
    }{ $solutions ->
        [yes] , with solutions
       *[no] { "" }
    }

drawn-not-square = its board of { $rows } × { $columns } is no Sudoku, which is square and from 4 to 16 a side
drawn-other-digits = its solution has { $found } in { $cell }, so it is no Sudoku of the digits 1 to { $size }
drawn-repeats = digits may repeat in its rows or columns, so it is no Sudoku
drawn-too-detailed = its drawing has more than { GROUPED($most) } points
drawn-givens-differ = Some given digits differ from the setter’s solution, so they are all only drawn, and every cell is yours to fill.
drawn-disagrees = The setter’s solution breaks the rules that were read.
drawn-no-picture = Its background picture is left out, as nothing is loaded from any address.
drawn-turned-text = Some text that the setter turned is drawn upright.
drawn-lacking =
    { $count ->
        [one] Sudoku Lab lacks the rule { $rules }, and only draws it.
       *[other] Sudoku Lab lacks the rules { $rules }, and only draws them.
    }
