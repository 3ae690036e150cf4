### The kinds of puzzle that can be dealt.

variant-classic = Classic
pack-size = { $size } x { $size }
variant-mix = { $kinds }
variant-title =
    { $kind ->
        [diagonal] Diagonal
        [jigsaw] Jigsaw
        [windoku] Windoku
        [killer] Killer
        [anti-knight] Anti-knight
        [thermo] Thermo
        [arrow] Arrow
       *[kropki] Kropki
    }
variant-statement =
    { $kind ->
        [diagonal] Both long diagonals also hold each digit once.
        [jigsaw] Outlined regions take the place of the boxes.
        [windoku] The four shaded windows also hold each digit once.
        [killer] The digits in a cage differ, and add up to the number in its corner.
        [anti-knight] Cells a chess knight's move apart hold different digits.
        [thermo] Digits rise along a thermometer, starting from its bulb.
        [arrow] The digits along an arrow add up to the number in its circle.
       *[kropki] Across a white dot digits differ by 1, and across a black dot one is double the other.
    }

## Why there is no puzzle. Each can follow a colon.

deal-unknown-kind = "{ $name }" is not a kind; choose classic, { $kinds }
deal-no-size = { $variant } puzzles cannot be dealt at any size; leave a kind out
deal-other-size = { $variant } puzzles are not dealt at size { $size }; choose { $sizes }
deal-other-level = { $variant } puzzles of size { $size } do not reach { $level }; choose { $levels }
deal-gave-up = no such puzzle turned up; try fewer kinds, or another level

## Each kind's lesson, a paragraph to a line.

teach-diagonal =
    Each long diagonal holds every digit once, just as a row does. So look for singles there too, and above all at the centre, which is on both.

    A diagonal also lets cells far apart see each other. Suppose that its 5 can only go in two cells. A cell in the row of one and the column of the other sees both, so it cannot be 5, whichever turns out to be right.
teach-jigsaw =
    Each outlined region holds every digit once, and all that you know about boxes is true of regions.

    The shapes give you one more tool, the Law of Leftovers. Take the top three rows, and the three regions that nearly fill them. Both hold every digit three times. So the cells of those regions that stick out below hold the same digits as the cells of the rows that they leave uncovered.

    A digit that one group cannot have, the other cannot have either. This works for any run of rows or columns.
teach-windoku =
    Each of the four shaded windows holds every digit once, so a shaded cell is in four houses. Look for singles in the windows too.

    A window overlaps four boxes. When all its places for a digit lie in one of them, the rest of that box loses the digit, and the same goes the other way round. More widely, a cell that sees every place for a digit in some house cannot hold that digit.
teach-killer =
    The digits in a cage differ, and add up to its number. When one cell of a cage is left, subtract.

    Start with the very low and very high sums, which can be made in only one way. In two cells, 3 is 1 and 2, and 17 is 8 and 9. In three, 7 is 1, 2 and 4. Even where there are several ways, a digit that is in all of them must be in the cage, and so not in a cell that sees all its places.

    Then use the rule of 45: every row, column and box adds up to 45. If the cages inside a box leave one cell over, an innie, it is 45 less their sums. If the cages that cover it stick out by one cell, an outie, that is their sums less 45.
teach-anti-knight =
    Cells a knight's move apart, two one way and one the other, never hold the same digit. Each digit that you place rules out up to eight more cells, mostly in the boxes next door.

    This helps before a digit is placed, too. When a house has only two or three places left for it, look for a cell that sees them all, by a row, a column, a box or a knight's move. That cell cannot hold the digit.
teach-thermo =
    Digits rise along a thermometer from its bulb, by any amount at each step.

    So each cell must leave room for the others. On a thermometer of five cells, the bulb is at most 5 and the tip at least 5. A 1 can only be in a bulb, and a 9 only at a tip.

    Whenever a cell loses its lowest candidate, push the change towards the tip. When it loses its highest, push it towards the bulb.
teach-arrow =
    The digits along an arrow add up to the digit in its circle. They may repeat, unless another rule forbids it.

    Circles are high and arrows are low. Three cells that see each other make at least 1 + 2 + 3, so their circle is 6 or more, and none of them can pass 6.

    As the candidates dwindle, list the sums that are still possible, and strike any digit that is in none of them.
teach-kropki =
    Digits across a white dot differ by 1. Across a black dot, one is double the other. Not every dot is shown, so a missing one tells you nothing.

    Start with the black dots: they join 1 and 2, 2 and 4, 4 and 8, or 3 and 6, and never touch a 5, 7 or 9. Then strike any candidate that has no partner across its dot.

    A cell between two dots in one house needs two different partners. Between white dots it cannot be 1 or 9, and between black ones it is 2 or 4.
