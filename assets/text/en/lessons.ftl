### What each lesson says. A blank line ends a paragraph.

## Families of techniques

lesson-singles =
    Rows, columns and boxes are all called houses, and each holds every digit once. A house with one empty cell is a Full House: fill in the digit that it lacks.

    For a Hidden Single, pick a digit and a house that needs it. Each copy of that digit nearby rules out its own row, column and box. If only one cell of your house is left, the digit goes there.

    For a Naked Single, pick a cell instead, and cross off every digit in its row, column and box. If only one digit is left, that is the one.

lesson-direct =
    When no single shows, one extra thought often uncovers one, and you still need no notes.

    Suppose that the 4 of a box can only go in its top row. You do not know which cell it takes, but that row’s 4 is spoken for, so it rules out cells in the next box just as a placed 4 would. That may leave the next box only one place for its 4.

    Or suppose that two digits fit only in the same two cells of a house. Treat those cells as full, and a third digit may have only one place left. The same goes for three digits in three cells.

lesson-intersections =
    From here on, most steps remove candidates: the digits still possible in a cell. Each removal brings the next single closer.

    A box and a line cross in three cells. If all the box’s places for a digit lie in those cells, the line gets its copy there, so remove the digit from the rest of the line. That is Pointing.

    Claiming is the same the other way round: if all the line’s places lie in the crossing, remove the digit from the rest of the box.

lesson-subsets =
    If two cells of a house can hold only 3 and 7, one will be 3 and the other 7. No other cell of the house can have either. That is a Naked Pair.

    If 3 and 7 fit only in the same two cells of a house, they will fill them, so remove every other candidate from those cells. That is a Hidden Pair.

    Triples and quads work in the same way with three or four cells and as many digits. Not every cell needs every digit: cells with 12, 23 and 13 make a triple.

lesson-fish =
    Look at one digit. If in two rows it fits only in the same two columns, each row will put it in one of those columns, and both columns are served. Remove it from the rest of the columns. That is an X-Wing; three rows make a Swordfish, and four a Jellyfish. Rows and columns can swap roles.

    A finned fish has a few extra places, the fins, all in one box. Either a fin is true or the fish is, so you may still make those of the fish’s removals that lie in the fins’ box.

lesson-single-digit =
    Two cells see each other if they share a house. A house with just two places for a digit is a strong link: if one is false, the other is true.

    Find two strong links on one digit, where an end of one sees an end of the other. Those ends cannot both be true, so at least one of the far ends is. Remove the digit from cells that see both far ends.

    Two parallel lines make a Skyscraper, a row and a column a Two-String Kite, and a link in a box a Turbot Fish. In an Empty Rectangle, a box’s two choices are a row and a column. A group of cells that acts as one end is written r1c1/r1c2.

lesson-wings =
    An XY-Wing starts from a pivot with two candidates, say 1 and 2, that sees a cell with 1 and 5 and a cell with 2 and 5. Whichever digit the pivot takes, one of those two becomes 5. Remove 5 from cells that see both.

    In an XYZ-Wing the pivot may be 5 as well, so a cell must see all three to lose its 5.

    A W-Wing has two distant cells with the same pair, say 1 and 5. If making both 1 would leave some house with no place for its 1, then one of them is 5. Remove 5 from cells that see both.

lesson-uniqueness =
    Picture four empty cells at the corners of a rectangle that lies in two boxes. If they ended up holding only two digits, you could swap those digits and have a second solution. A proper puzzle has only one, so some corner must take another digit.

    If only one corner has other candidates, remove the pair from it. If two have the same extra digit, one of them takes it, so remove it from cells that see both. More generally, remove any candidate that would force the pattern. Loops of six or more cells work in the same way.

    BUG+1 is the same idea for the whole grid: if every empty cell has two candidates except one with three, that cell takes the digit that appears three times in its row.

lesson-colouring =
    Pick a digit. Wherever a house has just two places for it, give them opposite colours, and carry on from those cells. In the end one colour is all true and the other all false.

    A cell that sees both colours loses the digit. And if one colour turns up twice in a house, that is the false one: remove the digit from all its cells.

    A Remote Pair is a line of cells with the same two candidates, each seeing the next. The digits alternate along it, so a cell that sees both an odd and an even member can have neither.

lesson-almost-locked-sets =
    An almost locked set is a group of cells in one house with one more candidate than it has cells. A single cell with two candidates counts. Such a group leaves out one digit and holds all the rest.

    In ALS-XZ, two groups share a digit X, and every X in one sees every X in the other. So one group leaves out X, and must hold any other shared digit Z. Remove Z from cells that see every Z in both. An ALS-XY-Wing does the same through a third group in the middle.

    A Sue de Coq takes cells where a box and a line cross, with a few more from each. If they have only as many candidates as cells, and none can be used twice, every one is used, as in a subset.

lesson-chains =
    A strong link joins two candidates of which one must be true: the only two in a cell, or a digit’s only two places in a house. A weak link joins two that cannot both be true.

    Suppose that a candidate is false. A strong link makes the next true, a weak link makes the one after false, and so on. Stop after a strong link, and either the first candidate or the last is true. Remove whatever conflicts with both.

    An X-Chain keeps to one digit, and an XY-Chain to cells with two candidates. An Alternating Inference Chain mixes both kinds of link.

lesson-forcing =
    When no pattern is left, suppose that a candidate is true and follow the singles that it forces, without writing them in. If you reach a contradiction, such as two 5s in a row, the candidate is false. Often it is enough to follow just that one digit.

    Or take each candidate of a cell in turn, or each place for a digit in a house. One of them must be right, so whatever follows from all of them is true.

    This is still proof, not guessing, but it is slow. Keep it as the last resort.

lesson-locked-subsets =
    Where a box and a line cross, their cells are in both houses at once. Two of those cells with only the same two candidates are a Naked Pair in the box and in the line.

    So remove both digits from the rest of the box and from the rest of the line. That is a Locked Pair. All three cells of the crossing, with three candidates between them, are a Locked Triple.

lesson-complex-fish =
    A fish needs only this: some base houses whose places for a digit do not overlap, and as many cover houses that hold all those places. Each base puts the digit in a different cover, so the rest of every cover loses it.

    In a Franken Fish, boxes join the rows on one side or the columns on the other. In a Mutant Fish, any houses may be on either side.

    A place in no cover is a fin, and so is a place in two bases. With fins, remove the digit only from cells that see them all. A place in two covers would use up both, so it can be removed in the same way.

lesson-advanced-uniqueness =
    Digits that you placed can be swapped as well as candidates; only givens cannot. If three corners of a rectangle in two boxes hold 1, 2 and 1, and none is a given, the fourth cannot be 2. That is an Avoidable Rectangle. If two corners are open, and each has the same one way out, one of them takes it.

    A grid in which every empty cell has two candidates, and every digit two places in each house, is a Bivalue Universal Grave: it has two solutions or none. If a few extra candidates are all that keep your grid from that, one of them is true.

    Use the extras as in a Unique Rectangle. If they are one digit, remove it from cells that see them all. If they share a house, they act as one cell of a naked subset. And if two such cells are the only places for another digit, they keep only that and their extras.

lesson-advanced-colouring =
    One digit often has several clusters, each with its own two colours. If a colour of one sees a colour of another, they cannot both be true, so one of their opposites is. Remove the digit from cells that see both opposites. A colour that sees both colours of another cluster is false. That is Multi-Colouring.

    A 3D Medusa colours candidates, not cells. Carry on through any cell with two candidates, and so from one digit to another.

    A colour is false if it comes twice in a cell, twice for one digit in a house, or would leave a cell empty. Otherwise, remove each candidate that both colours rule out.

lesson-grouped-chains =
    A node of a chain need not be one candidate. Where a box and a line cross, two or three places for a digit can act as one, written r1c1/r1c2. Such a group is true if any of its cells has the digit, and it rules out the cells that see them all.

    An almost locked set gives a strong link between any two of its digits: if it lacks one, it holds the other. A Grouped Chain uses groups and such sets among its links. An ALS Chain uses nothing but sets, each of which takes a digit from the next.

    In a Death Blossom, each candidate of one cell, the stem, would take a digit from its own set, a petal. If all the petals share another digit, one of them holds it. Remove it from cells that see all its places in every petal.

lesson-enumeration =
    Pick two cells, and list the pairs of digits that they could take. Cross off a pair if it repeats a digit in cells that see each other, or if it would take both candidates of a cell that sees the two. Remove any candidate that is in no pair that is left. That is Aligned Exclusion, and it works with three cells too.

    A Template is one way to place all the missing copies of a digit. List them all. A cell that none of them uses loses the digit, and a cell that all of them use takes it.

    Neither needs insight, only care. Templates find all that any pattern in one digit can.

## Kinds of puzzle

lesson-diagonal =
    Each long diagonal holds every digit once, just as a row does. So look for singles there too, and above all at the centre, which is on both.

    A diagonal also lets cells far apart see each other. Suppose that its 5 can only go in two cells. A cell in the row of one and the column of the other sees both, so it cannot be 5, whichever turns out to be right.

lesson-jigsaw =
    Each outlined region holds every digit once, and all that you know about boxes is true of regions.

    The shapes give you one more tool, the Law of Leftovers. Take the top three rows, and the three regions that nearly fill them. Both hold every digit three times. So the cells of those regions that stick out below hold the same digits as the cells of the rows that they leave uncovered.

    A digit that one group cannot have, the other cannot have either. This works for any run of rows or columns.

lesson-windoku =
    Each of the four shaded windows holds every digit once, so a shaded cell is in four houses. Look for singles in the windows too.

    A window overlaps four boxes. When all its places for a digit lie in one of them, the rest of that box loses the digit, and the same goes the other way round. More widely, a cell that sees every place for a digit in some house cannot hold that digit.

lesson-killer =
    The digits in a cage differ, and add up to its number. When one cell of a cage is left, subtract.

    Start with the very low and very high sums, which can be made in only one way. In two cells, 3 is 1 and 2, and 17 is 8 and 9. In three, 7 is 1, 2 and 4. Even where there are several ways, a digit that is in all of them must be in the cage, and so not in a cell that sees all its places.

    Then use the rule of 45: every row, column and box adds up to 45. If the cages inside a box leave one cell over, an innie, it is 45 less their sums. If the cages that cover it stick out by one cell, an outie, that is their sums less 45.

lesson-anti-knight =
    Cells a knight's move apart, two one way and one the other, never hold the same digit. Each digit that you place rules out up to eight more cells, mostly in the boxes next door.

    This helps before a digit is placed, too. When a house has only two or three places left for it, look for a cell that sees them all, by a row, a column, a box or a knight's move. That cell cannot hold the digit.

lesson-thermo =
    Digits rise along a thermometer from its bulb, by any amount at each step.

    So each cell must leave room for the others. On a thermometer of five cells, the bulb is at most 5 and the tip at least 5. A 1 can only be in a bulb, and a 9 only at a tip.

    Whenever a cell loses its lowest candidate, push the change towards the tip. When it loses its highest, push it towards the bulb.

lesson-arrow =
    The digits along an arrow add up to the digit in its circle. They may repeat, unless another rule forbids it.

    Circles are high and arrows are low. Three cells that see each other make at least 1 + 2 + 3, so their circle is 6 or more, and none of them can pass 6.

    As the candidates dwindle, list the sums that are still possible, and strike any digit that is in none of them.

lesson-kropki =
    Digits across a white dot differ by 1. Across a black dot, one is double the other. Not every dot is shown, so a missing one tells you nothing.

    Start with the black dots: they join 1 and 2, 2 and 4, 4 and 8, or 3 and 6, and never touch a 5, 7 or 9. Then strike any candidate that has no partner across its dot.

    A cell between two dots in one house needs two different partners. Between white dots it cannot be 1 or 9, and between black ones it is 2 or 4.

lesson-renban =
    A purple line holds a run of consecutive digits, in any order and with no repeat.

    So its digits lie close together. On a line of four cells that holds a 2, none can pass 5. List the runs that the candidates still allow, and strike any digit that is in none of them.

lesson-whisper =
    Neighbours on a green line differ by 5 or more.

    So the line never holds a 5, and its digits go high and low by turns. A 4 can only stand beside a 9, and a 6 beside a 1. Strike any candidate that has no partner in the next cell.

lesson-xv =
    Digits across an X add up to 10, and across a V to 5. A V joins 1 and 4, or 2 and 3, and an X never touches a 5. Strike any candidate that has no partner across its letter.

    When every X and V is shown, a missing one is a clue too. With no letter between them, a 3 cannot stand beside a 7 or a 2.

lesson-clues =
    Every clue leaves only some ways to fill its cells. A sandwich of 5 holds a 5, or a 2 and a 3, so its 1 and its 9 have one or two cells between them.

    Start with the clues that leave the fewest ways: very small or very large sums, and lines that are nearly full. Strike any candidate that none of the ways uses, and look again whenever one of its cells changes.

lesson-needed-digit =
    Some rules cannot be kept without a certain digit. If the cells across a black dot can only be 1 and 2, or 2 and 4, one of them is a 2.

    Any other cell that sees all the places for that digit cannot hold it.
