### The steps that cages, lines, marks and jigsaw regions prove.
### A $reason, $need, $ways, $start, $demand or $go_on is one or more whole sentences.

finding-places = { $reason } So { $cell } is { $digit }.
finding-settles = { $reason } Of the candidates at { $cell }, that leaves only { $digit }.
finding-removes = { $reason } Remove { $removal }.
finding-leaves = { $reason } That leaves only { $left }.
left = { $digits } for { $cells }
digit-range = { $low } to { $high }

ways-in-order =
    { $count ->
        [one] With the candidates that are left, the only way is { $ways }.
       *[other] With the candidates that are left, that must be { $ways }.
    }
ways-untold = Try each candidate in turn: some leave the other cells no way to make that up.

# How a digit that some cells must hold is used.
confined =
    { $count ->
        [one] it fits only at { $cells }
        [2] it must be at { $cells }, so no cell that sees both can be { $digit }
       *[other] it must be at { $cells }, so no cell that sees all of them can be { $digit }
    }

## Cages

cage-remainder =
    { $placed ->
        [0] { CAPITAL($rule) } is a single cell, which must make the whole { $left }.
       *[other] { CAPITAL($rule) } has { $placed } so far, and one empty cell to make up the other { $left }.
    }
cage-needs = { CAPITAL($rule) } has { count-in-words } cells.
cage-still-needs = { CAPITAL($rule) } needs { $sum } more from its { count-in-words } empty cells.
cage-ways =
    { $count ->
        [one] { $need } With no repeats, they can only be { $ways }.
       *[other] { $need } With no repeats, they must be { $ways }.
    }
cage-ways-left =
    { $count ->
        [one] { $need } With the candidates that are left, they can only be { $ways }.
       *[other] { $need } With the candidates that are left, they must be { $ways }.
    }
cage-many-ways = { $need } Each digit in the { $count } combinations that fit is { $digits }.
cage-digit = { $ways } So the cage needs { a-digit }, and { confined }.
cage-digits = { $ways } So the cage needs { $digits }, which fit only at { $cells }, and no cell that sees { seen-every } can have one of those digits.
cage-arrangements = { CAPITAL($rule) } needs { $sum } from { $cells }. { $ways }
cage-owes = { $ways } But in { $house } the { $digit } fits only inside this cage, so only a combination with { a-digit } will do.
cage-starves-cell = { $ways } But { $cell } sees all of them, and would have nothing left if they took { $digits }.
cage-starves-cage = { $ways } But they all see { $other }, which needs { $theirs }, and { $barred } would leave it no way.

## The rule of 45. $partly is yes when some of the cells are filled.

total =
    { $placed ->
        [0] { total-houses }.
       *[other] { total-houses }, of which the empty cells make { $missing }.
    }
total-houses =
    { $count ->
        [one] Once full, { $houses } adds up to { $whole }
       *[other] Once full, { $houses } together add up to { $whole }
    }
cages-inside =
    { $partly ->
        [yes] The cages whose empty cells all lie inside still need { $caged }
       *[no] The cages that lie wholly inside make { $caged }
    }
cages-covering =
    { $partly ->
        [yes] The cages that cover those cells still need { $caged }
       *[no] The cages that cover those cells need { $caged }
    }
innie = { $start } { cages-inside }, which leaves { $total } for { $innies }.
innies = { $start } { cages-inside }, which leaves { $total } for { $innies }. { $ways }
outie = { $start } { cages-covering }, so the extra { $total } is in the one cell that sticks out, { $outies }.
outies = { $start } { cages-covering }, so the extra { $total } is in the cells that stick out, { $outies }. { $ways }
innies-and-outies = { $start } The marked cages need { $caged }; they leave out { $innies }, and stick out at { $outies }. So { $equation }.

## Lines

thermometer-floors = Digits rise along { $rule }. From bulb to tip, the lowest that its cells can be is { $least }.
thermometer-ceilings = Digits rise along { $rule }. From bulb to tip, the highest that its cells can be is { $most }.
thermometer-both = Digits rise along { $rule }. From bulb to tip, the lowest that its cells can be is { $least }, and the highest is { $most }.

arrow-last-cell = { CAPITAL($rule) } has one empty cell, and its line must add up to its circle: { $sum }.
arrow-ways = The line of { $rule } must add up to its circle. { $ways }
arrow-at-least = The line of { $rule } adds up to at least { $least }, so its circle can be no less.
arrow-at-most = The line of { $rule } adds up to at most { $most }, so its circle can be no more.
arrow-between = The line of { $rule } adds up to at least { $least } and at most { $most }, and so does its circle.
arrow-ceiling =
    { $settled ->
        [yes] The line of { $rule } adds up to { $high }. Even with the rest of the line as low as it can be, { $limits }.
       *[no] The circle of { $rule } is at most { $high }. Even with the rest of the line as low as it can be, { $limits }.
    }
arrow-floor =
    { $settled ->
        [yes] The line of { $rule } adds up to { $low }. Even with the rest of the line as high as it can be, { $limits }.
       *[no] The circle of { $rule } is at least { $low }. Even with the rest of the line as high as it can be, { $limits }.
    }
at-most =
    { $count ->
        [one] { $cells } is at most { $limit }
       *[other] { $cells } are each at most { $limit }
    }
at-least =
    { $count ->
        [one] { $cells } is at least { $limit }
       *[other] { $cells } are each at least { $limit }
    }

renban-runs = { CAPITAL($rule) } holds a run of { count-in-words } digits. With what its cells can be, that is { $runs }.
whisper-middle = Neighbours on { $rule } differ by { $gap } or more, and no digit is that far from { $digits }.

## Marks

demand-difference = The white dot makes { $cells } differ by { $amount }.
demand-ratio =
    { $amount ->
        [2] The black dot makes one of { $cells } double the other.
       *[other] The black dot makes one of { $cells } { $amount } times the other.
    }
demand-sum = The { $letter } makes { $cells } add up to { $amount }.
demand-whisper = The whisper line makes { $cells } differ by { $gap } or more.
demand-not-consecutive = With no dot between them, { $cells } cannot differ by 1.
demand-not-double = With no dot between them, neither of { $cells } is double the other.
demand-not-ratio = With no dot between them, neither of { $cells } is { $times } times the other.
demand-not-sum = With no X or V between them, { $cells } cannot add up to 10 or 5.
bond-from = { $demand } Here { $cell } is { $digits }.
bond-allows = { $demand } As { $cell } is { $digits }, { $other } can only be { $partners }.
bond-both-ways = { $demand } Each candidate in { $one } needs a partner in { $other }, and the other way round.
two-partners = The digit in { $cell } needs a partner in each of { $sides }, and those two see each other. If it were { $digits }, both would have to be the same digit.
bad-neighbour =
    { $among ->
        [yes] { $statements } In { $house }, the { $digit } must be at { $cells }, so { $cell } is either { $digit } itself or its neighbour, and cannot be { $lost }.
       *[no] { $statements } In { $house }, the { $digit } must be at { $cells }, so { $cell } is its neighbour wherever it goes, and cannot be { $lost }.
    }

## Leftovers

leftovers =
    { $count ->
        [one] { CAPITAL($lines) } holds the same digits as { $regions }. Leave out the cells that they share, and group A ({ $a }) holds the same digits as group B ({ $b }). { $go_on }
       *[other] { CAPITAL($lines) } hold the same digits as { $regions }. Leave out the cells that they share, and group A ({ $a }) holds the same digits as group B ({ $b }). { $go_on }
    }
leftovers-lack =
    { $matched ->
        [yes] { $other_letter } has no { $digits } to spare, so the empty cells of { $letter } have none either.
       *[no] No cell of { $other_letter } can be { $digits }, so no cell of { $letter } can.
    }
leftovers-owe = { $other_letter } has { a-digit } that { $letter } has yet to match, which it can only do at { $cells }.

## Shared sight

clue-sum = { $statement } For { $rule }, that means { $equation }. { $ways }
clue-bounds = Some digits would miss that, even with the other cells as low or as high as they can be.
clue-ways =
    { $noted ->
        [yes] { $statement } Go through the ways to keep { $rule } with the candidates that are left.
       *[no] { $statement } Go through the ways to keep { $rule } with the digits on the board.
    }
clue-addends = { $start } Its sum can only be made of { $ways }.
rule-fit = { $statements } Go through the ways to fill { $rules }, minding which of its cells see each other.
house-fit = { $statements } Go through the ways to fill { $house } together with { $rules }, using each digit there once.
fit-ways = In that order, { $cells } can only be { $ways }.
fit-needs = Every way has { $needs }.
fit-need = { a-digit } at { $cells }
fit-failure = For example, try { $steps }: { $end }.
fit-empty = nothing is left for { $cell }
fit-broken = there is no way left to keep { $rule }
fit-homeless = no place is left for the { $digit } in { $house }
fit-crowded = { $cells } see each other, and have only { $digits } between them
whisper-turns = A whisper line goes low ({ $low }) and high ({ $high }) by turns.
common-peer = { CAPITAL($house) } needs { a-digit }, and { confined }.
needed-digit = There is no way to satisfy { $rule } without { a-digit }, and { confined }.

## Trials

trial-places = No pattern helps here, so try { $failed } at { $cell }. A search of every way to go on from there finds that each breaks a rule. So that cell is { $digit }.
trial-removes = No pattern helps here, so try { $failed } at { $cell }. A search of every way to go on from there finds that each breaks a rule. Remove { $removal }.

## Low and high, odd and even

class-one =
    { $class ->
        [low] a low digit
        [high] a high digit
        [odd] an odd digit
       *[even] an even digit
    }
class-all =
    { $class ->
        [low] { count-in-words } low digits ({ $digits })
        [high] { count-in-words } high digits ({ $digits })
        [odd] { count-in-words } odd digits
       *[even] { count-in-words } even digits
    }
class-by-turns = { $turns } On { $rule }, { $cell } holds { $class }, which settles the turns of the whole line.
class-sure =
    { $count ->
        [1] one is at { $cells }
       *[other] { count-in-words } are at { $cells }
    }
class-share =
    { $count ->
        [1] at least one is among { $cells }
       *[other] at least { count-in-words } are among { $cells }
    }
class-taken = { $statements } { CAPITAL($house) } has only { $all }, and all are spoken for: { $shares }.
class-crowded = { $statements } Suppose that { $cell } held { $class }. That would put { $other } at { $cells }. But { $house } has only { $all }, and would need more: { $shares }.

## Least and greatest sums

limits-equation = By { $rules }, { $equation }.
limits-against = Set { $rules } against the { $whole } of { $house }, and { $equation }.
limits =
    { $spare ->
        [0] { $start } As cells that see each other differ, { $limits }. So each must be just that.
       *[other] { $start } As cells that see each other differ, { $limits }. Together they have just { $spare } to spare.
    }

## Equal cells

twins-in-house = Whatever { $cell } is, its digit has one place in { $house }: { $twin }. So the two are equal.
twins-by-partner = { $statements } Whatever { $cell } is, it has just one partner, so { $cells } are equal.
twins-share = { $why } Each can only have a digit that the other has.
twins-starve = { $why } If both were { $digit }, they would see every place for it in { $house }.

## Like removals

step-and-alike =
    { $count ->
        [one] { $text } The same reasoning holds in one more place, so also remove { $removal }.
       *[other] { $text } The same reasoning holds in { count-in-words } more places, so also remove { $removal }.
    }
