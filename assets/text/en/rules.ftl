### The rules: their names, what they ask, and how they are broken.

houses-statement =
    { $regions ->
        [boxes] Every row, column and box holds each of { $first } to { $last } once.
        [jigsaw] Every row, column and outlined region holds each of { $first } to { $last } once.
       *[none] Every row and column holds each of { $first } to { $last } once.
    }

caption-with = { $name }: { $value }
caption-outside = { $name }: { $value }, from beside { $cell }

diagonal-name = Diagonal
falling-diagonal-name = Falling diagonal
rising-diagonal-name = Rising diagonal
diagonal-statement = A marked diagonal holds each digit once.
window-name = Window
window-statement = No digit repeats in a shaded window.
disjoint-groups-name = Disjoint groups
disjoint-groups-statement = Cells in the same place of each box hold different digits.
anti-knight-name = Anti-knight
anti-knight-statement = Cells a chess knight's move apart hold different digits.
anti-king-name = Anti-king
anti-king-statement = Cells that touch at a corner hold different digits.
cage-name = Killer cage
cage-statement = The digits in a cage differ, and add up to the number in its corner.
bare-cage-statement = The digits in a cage with no number differ.
mixed-cages-statement = The digits in a cage differ, and add up to its number if it has one.
thermometer-name = Thermometer
thermometer-statement = Digits rise along a thermometer, starting from its bulb.
arrow-name = Arrow
arrow-statement = The digits along an arrow add up to the number in its circle.
renban-name = Renban line
renban-statement = A purple line holds consecutive digits, in any order.
whisper-name = Whisper line
whisper-statement = Neighbours on a green line differ by { $gap } or more.
difference-name = White dot
difference-statement =
    { $amount ->
        [1] Digits across a white dot differ by 1.
       *[other] Digits across a white dot marked { $amount } differ by { $amount }.
    }
ratio-name = Black dot
ratio-statement =
    { $amount ->
        [2] Across a black dot, one digit is double the other.
       *[other] Across a black dot marked { $amount }, one digit is { $amount } times the other.
    }
sum-name = X and V
letter-name = { $letter }: sum of { $amount }
sum-statement = Digits across an X add up to 10, and across a V to 5.
unmarked-consecutive-name = Non-consecutive
unmarked-consecutive-statement = Side-by-side digits with no dot between them never differ by 1.
unmarked-double-name = All black dots given
unmarked-double-statement = Where there is no dot, neither of two side-by-side digits is double the other.
unmarked-ratio-statement = Where there is no dot, neither of two side-by-side digits is { $times } times the other.
unmarked-sum-name = All X and V given
unmarked-sum-statement = Side-by-side digits with no X or V never add up to 10 or 5.
odd-name = Odd cell
odd-statement = A grey circle holds an odd digit.
even-name = Even cell
even-statement = A grey square holds an even digit.
little-killer-name = Little killer
little-killer-statement = The digits on the diagonal that an arrow outside points along add up to its number, and may repeat.
sandwich-name = Sandwich
sandwich-statement = A bare number outside is the sum of the digits between the 1 and the { $last } in its row or column.
x-sum-name = X-sum
x-sum-statement = A circled number outside is the sum of the first X digits from that side, where X is the first digit.
skyscraper-name = Skyscraper
skyscraper-statement = A boxed number outside counts the digits from that side that are higher than all before them.
palindrome-name = Palindrome
palindrome-statement = A plain grey line reads the same from both ends.
quadruple-name = Quadruple
quadruple-statement = The digits in a circle on a corner are all among the four cells round it.
between-name = Between line
between-statement = The digits on a grey line lie strictly between those in the circles at its ends.
lockout-name = Lockout line
lockout-statement = Two diamonds on a line differ by { $gap } or more, and the line's other digits lie outside their range.
clone-name = Clone
clone-statement = Grey shapes that match hold the same digits in the same places.
minimum-name = Minimum
minimum-statement = A grey cell is lower than each neighbour from which a sign points into it.
maximum-name = Maximum
maximum-statement = A grey cell is higher than each neighbour at which its signs point.
region-sum-name = Region sum line
region-sum-statement = A plain blue line has the same sum each time that it passes through a box or region.
entropic-name = Entropic line
entropic-statement = Any three cells in a row on a peach line hold one digit from each of { $bands }.
modular-name = Modular line
modular-statement = Any three cells in a row on a teal line hold one digit from each of { $bands }.
nabner-name = Nabner line
nabner-statement = No two digits anywhere on a yellow line are equal or consecutive.
double-arrow-name = Double arrow
double-arrow-statement = The digits on a pink line add up to the sum of the circles at its ends.
zipper-name = Zipper line
zipper-statement = On a lavender line, digits equally far from the middle always have the same sum. A middle cell holds that sum.
slow-thermometer-name = Slow thermometer
slow-thermometer-statement = Digits never fall along a blue thermometer, starting from its bulb.
row-indexer-name = Row index
row-indexer-statement = A digit in a green cell says in which row of its column the number of its own row stands.
column-indexer-name = Column index
column-indexer-statement = A digit in a red cell says in which column of its row the number of its own column stands.
box-indexer-name = Box index
box-indexer-statement = A digit in a blue cell says at which place of its box the number of its own place stands, counting row by row.
listed-name = Given candidates
listed-statement = A cell holds one of the candidates that it starts with.

## A broken rule. $would is yes when the digit is only being tried.

breach-house = Two { $digit }s in { $house }.
breach-window = Two { $digit }s in one window.
breach-group = Two { $digit }s in the same place of their boxes.
breach-anti-knight = { CAPITAL(a-digit) } is a knight's move from another.
breach-anti-king = Two { $digit }s touch at a corner.
breach-cage-repeat = Two { $digit }s in one cage.
breach-renban-repeat = Two { $digit }s on one renban line.
breach-cage-high =
    { $would ->
        [yes] The cage would pass { $sum }.
       *[no] The cage comes to more than { $sum }.
    }
breach-cage-low =
    { $would ->
        [yes] The cage could not reach { $sum }.
       *[no] The cage cannot reach { $sum }.
    }
breach-thermometer-order =
    { $would ->
        [yes] The thermometer could not rise at every step.
       *[no] The thermometer cannot rise at every step.
    }
breach-thermometer-high =
    { $would ->
        [yes] The thermometer would have no room to rise after it.
       *[no] The thermometer has no room to rise to its tip.
    }
breach-thermometer-low =
    { $would ->
        [yes] The thermometer would have no room to rise before it.
       *[no] The thermometer has no room to rise from its bulb.
    }
breach-arrow-high =
    { $would ->
        [yes] The arrow would pass the number in its circle.
       *[no] The arrow comes to more than the number in its circle.
    }
breach-arrow-low =
    { $would ->
        [yes] The arrow could not reach the number in its circle.
       *[no] The arrow cannot reach the number in its circle.
    }
breach-renban =
    { $would ->
        [yes] The renban line's { $length } digits could not be consecutive.
       *[no] The renban line's { $length } digits cannot be consecutive.
    }
breach-whisper =
    { $would ->
        [yes] Neighbours on the whisper line would differ by less than { $gap }.
       *[no] Neighbours on the whisper line differ by less than { $gap }.
    }
breach-difference =
    { $would ->
        [yes] The digits across the white dot would not differ by { $amount }.
       *[no] The digits across the white dot do not differ by { $amount }.
    }
breach-ratio =
    { $would ->
        [yes] Neither digit across the black dot would be { $amount } times the other.
       *[no] Neither digit across the black dot is { $amount } times the other.
    }
breach-sum =
    { $would ->
        [yes] The digits across the { $letter } would not add up to { $amount }.
       *[no] The digits across the { $letter } do not add up to { $amount }.
    }
breach-unmarked-consecutive =
    { $would ->
        [yes] Neighbours with no dot would differ by 1.
       *[no] Neighbours with no dot differ by 1.
    }
breach-unmarked-double =
    { $would ->
        [yes] With no dot between them, one neighbour would be double the other.
       *[no] With no dot between them, one neighbour is double the other.
    }
breach-unmarked-ratio =
    { $would ->
        [yes] With no dot between them, one neighbour would be { $times } times the other.
       *[no] With no dot between them, one neighbour is { $times } times the other.
    }
breach-unmarked-sum =
    { $would ->
        [yes] Neighbours with no X or V would add up to 10 or 5.
       *[no] Neighbours with no X or V add up to 10 or 5.
    }
breach-clue =
    { $would ->
        [yes] { CAPITAL($rule) } could not be kept.
       *[no] { CAPITAL($rule) } cannot be kept.
    }
breach-odd = This cell needs an odd digit.
breach-even = This cell needs an even digit.
breach-listed = The puzzle allows only { $digits } in this cell.

## Rules that make no sense. Each can follow a colon.

rules-off-board = { $rule }: { $cell } is off the { $size } x { $size } board
rules-too-few =
    { $least ->
        [one] { $rule }: it has no cell
       *[other] { $rule } at { $cell }: it needs at least { $least } cells
    }
rules-too-many = { $rule } at { $cell }: it has { $count } cells, and at most { $most } can fit
rules-repeated-cell = { $rule }: it comes to { $cell } twice
rules-shape =
    { $needs ->
        [corner] { $rule } at { $cell }: it needs four cells that meet at a corner
        [line] { $rule } at { $cell }: it must stand off the board, at the end of a row or a column
        [diagonal] { $rule } at { $cell }: it must stand off the board, at the end of a diagonal
       *[twins] { $rule } at { $cell }: its two parts need as many cells as each other
    }
rules-value = { $rule } at { $cell }: it needs a number, or one to four digits of the board
rules-region-size =
    { $count ->
        [one] the region at { $cell } has 1 cell; a region needs { $size }
       *[other] the region at { $cell } has { $count } cells; a region needs { $size }
    }
rules-region-overlap = { $cell } is in two regions
rules-region-off-board = a region has { $cell }, which is off the { $size } x { $size } board
rules-excess = it has over { GROUPED($most) } rules
rules-other-size = the digits are { $digits } x { $digits }, and the rules { $size } x { $size }

grid-length = it has { $count } characters; a puzzle needs a square number from 16 to 256
grid-character = '{ $character }' is not a blank or a digit from 1 to { $last }
size-unknown = "{ $text }" is not a size from 4 to 16

fog-statement =
    { $is_usual ->
        [yes] Fog hides part of the board. A right digit clears it from the cells round it.
       *[no] Fog hides part of the board. Some right digits clear some of it.
    }
