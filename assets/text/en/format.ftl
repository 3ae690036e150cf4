### Reading, writing and printing puzzles.

## Input that is no puzzle. Each can follow a colon. $text is in quotes already.

read-clash = the puzzle at line { $line } has { read-two }
read-two = two { $digit }s in { $house }
read-cells =
    { $count ->
        [one] 1 cell
       *[other] { $count } cells
    }
read-row-length = line { $line } has { read-cells }; a row needs 9
read-inner-row-length = line { $line } has a row of { read-cells }; a row needs 9
read-puzzle-length = line { $line } has { read-cells }; a puzzle needs 81
read-row-count =
    { $count ->
        [one] the grid at line { $line } has 1 row; a puzzle needs 9
       *[other] the grid at line { $line } has { $count } rows; a puzzle needs 9
    }
read-few-rows = the grid at line { $line } has { $count } rows of { $size } cells; a { $size } x { $size } puzzle needs { $size }, with only digits and blanks in them
read-too-large = the grid at line { $line } is { $size } x { $size }; the largest that can be read is 16 x 16
read-sized = the grid at line { $line } is { $size } x { $size }, so each cell must be a digit from 1 to { $last } or the one mark for a blank
read-not-a-cell = line { $line } has { $text }, which is not 1 to 9 or a blank
read-not-a-puzzle = line { $line } is not a puzzle; start a comment with #
read-not-a-grid = line { $line } has a puzzle that is not a grid of 81 cells
read-control-characters = line { $line } has control characters in it
read-unclear-margins = the grid at line { $line } has empty cells on both sides, so its edges are unclear; remove the spare ones or write 0 for a blank
read-unclear-columns = the grid at line { $line } does not line up in 9 columns; write . or 0 for a blank
read-bad-move = line { $line } has { $text }, which fits no empty cell
read-markup = line { $line } is broken XML or HTML: { $cause }
read-open-tag = line { $line } is broken XML or HTML: a tag is not closed
read-cut-short = the list that opens at line { $line } is cut short
read-refused = the puzzle at line { $line } cannot be read: { $cause }
read-damaged = line { $line } is not a whole puzzle as { $program } writes them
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
read-too-deep = line { $line } nests more than { $most } brackets
# The system's own words.
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read. Each can follow a colon.

marks-value = its marks have { $text }, which is not a cell of the board, a digit of it or an ink
fpuzzles-syntax = its JSON is broken ({ $cause } of the puzzle)
fpuzzles-too-large = its JSON is longer than { $megabytes } MB
fpuzzles-size = its size is { $found }, and sizes go from 4 to 16
fpuzzles-grid = its "grid" is not { $size } rows of { $size } cells
fpuzzles-repeated-cell = "{ $key }" has { $cell } twice
fpuzzles-value =
    { $expected ->
        [list] "{ $key }" has { $found } in place of a list
        [object] "{ $key }" has { $found } in place of an object
        [switch] "{ $key }" has { $found } in place of true or false
        [digit] "{ $key }" has { $found }, which is not a digit from 1 to { $size }
        [cell] "{ $key }" has { $found }, which is not a cell of the { $size } x { $size } board
        [pair] "{ $key }" has { $found } in place of two cells
        [xv] "{ $key }" has { $found } in place of X or V
       *[number] "{ $key }" has { $found }, which is not a whole number or is too large
    }
fpuzzles-lacking =
    { $count ->
        [one] it uses the rule { $rules }, which Sudoku Lab lacks
       *[other] it uses the rules { $rules }, which Sudoku Lab lacks
    }
libre-killer = it is a killer from LibreSudoku, whose cages Sudoku Lab cannot read
link-damaged = its link is cut short or damaged
link-id = its link is only an id, which just that site's server knows; ask for the f-puzzles link or file
link-drawing = its link holds a drawing without rules; ask for the f-puzzles link or file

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

## What a format does not keep.

loss-refused = { CAPITAL($cause) }.
loss-drops = This format drops { $parts }.
loss-candidates = Every empty cell comes back with its candidates as notes.
loss-pencil-marks = The givens have several solutions, so your eliminations come back as part of the puzzle.
loss-lists = Full lists of candidates come back as plain notes.
loss-both = { $dropped } { $change }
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
