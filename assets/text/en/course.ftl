### The course.

## The path

course-chapter-title =
    { $chapter ->
        [looking] Looking
        [notes] Taking notes
        [sets] Sets
        [wings] Wings and fish
        [uniqueness] Uniqueness
        [colouring] Colouring
        [chains] Chains
        [almost-locked-sets] Almost locked sets
        [places] No repeats
        [clues] New clues
       *[more-clues] More clues
    }
course-stage-title =
    { $stage ->
        [rules] The rules
        [full-house] The last cell
       *[notes] Notes
    }
course-opens =
    { $level ->
        [easy] Leads to easy puzzles
        [medium] Leads to medium puzzles
        [hard] Leads to hard puzzles
        [expert] Leads to expert puzzles
       *[master] Leads to master puzzles
    }
course-test = Test: { $level }
course-side-paths = Side paths
course-up-next =
    { $is_test ->
        [yes] Next, the chapter’s test
       *[no] Next, about 5 minutes
    }
course-what-to-do =
    { $is_test ->
        [yes] Solve a whole puzzle with what you have learnt.
       *[no] See it, find it five times, then use it in a whole puzzle.
    }
course-stars = { $stars } of 3 stars
course-stars-of = { $stars } of { $total } stars
course-review = Daily review
course-review-next = Nothing today. Next: { $day }
course-review-over = What you missed comes back tomorrow, and what you found comes back later.
course-placement = Find your level
course-placement-about = Played before? A short test says where to start.
course-start-at = Start at: { $chapter }
course-nothing-locked = Nothing is locked, so you can go back or ahead whenever you like.
course-choose-for-hints = Choose which hints use

## A stage

course-example = Worked example
course-drills = Drills
course-drill-of = Drill { $number } of { $total }
course-whole = Whole puzzle
course-endless = Endless practice
course-as-game = Play as a game
course-open-stage = Learn it
course-next = Next
course-try-it = Now you try
course-skip = Skip this one
course-strike = Rule out
course-routine = Play routine
course-keys-strike = Rule candidates out, or place digits
course-keys-routine = Play the routine steps
course-your-turn = Your turn
course-solve-it = Solve the puzzle
course-empty = empty
course-task =
    { $technique ->
        [full-house] Select the only empty cell of a row, column or box, and enter the digit that is missing.
        [hidden-single] Find a digit with only one place left in a box, row or column. Select that cell, and enter it.
       *[naked-single] Find a cell in which only one digit fits. Select it, and enter that digit.
    }
course-how-to-move =
    { $strikes ->
        [yes] Select a cell, and enter the candidate to rule out.
       *[no] Select a cell, and enter its digit.
    }
course-help-band = The answer is in the shaded rows.
course-help-place = Start from the shaded cells.
course-help-digit = The digit to watch is { $digit }.
course-help-cell = The right cell is selected for you. Enter its digit.
course-help-beams = Select the cell that is left, and enter the digit.
course-routine-offer = Or have the routine steps played for you.
course-help-pattern = The pattern is marked. What follows from it?
course-well-done = Well done!
course-merit-solved = Solve the whole puzzle
course-merit-drills = Find four of the drills at the first go
course-merit-clean = No hint and no mistake in the puzzle
course-merit-no-hint = No hint
course-merit-no-mistake = No mistake

## What is said of an answer

course-another-route = Right, by another route!
course-does-not-follow = That does not follow
course-clash = { CAPITAL($house) } already has its { $digit }.
course-clash-by-rule = By this puzzle’s rule, the { $digit } at { $cell } forbids it.
course-could-be-other = This cell could still be { $others }, and the { $digit } of { $house } could go in a marked cell instead.
course-not-shown = Nothing here settles the { $digit } at { $cell } yet.
course-part-of-pattern = That { $digit } is part of the marked pattern, so it may be true. Look for what the pattern rules out.
course-outside = The marked pattern acts only within { $houses }, and that cell lies outside.
course-does-not-see = That cell does not see the { $digit } at { $cells }, so the marked pattern leaves it alone.

## The sentences of a worked example

course-one-empty = { CAPITAL($house) } has only one empty cell.
course-has-digits = { CAPITAL($house) } already has { $digits }.
course-needs = { CAPITAL($house) } has no { $digit } yet. Where can it go?
course-blocks = Not in { $houses }, because of the { $digit } at { $cell }.
course-which-digit = Which digit can go at { $cell }?
course-so-last-cell = { CAPITAL($house) } lacks only its { $digit }, so that goes in the empty cell.
course-so-last-place = Only one cell of { $house } is left for its { $digit }, so it goes there.
course-so-last-digit = Every other digit is already in its row, column or box, so { $cell } must be { $digit }.
course-notes-follow = Once a digit is placed, every cell that sees it loses that candidate. The course keeps the notes up to date for you.
course-look-in = Look at { $house }.
course-look-at-marked = Now look at the marked cells.
course-fits-only = There, the only room for { $digits } is at { $cells }.
course-can-be = Cell { $cell } can only be { $digits }.
course-all-within = These cells all lie in { $houses }.
course-set = Group { $name } is { $cells }, and has { $digits }.
course-fins = The fin is at { $cells }. Without it, this would be a plain fish.
course-colour =
    { $is_opposite ->
        [yes] These get the opposite colour. One of the two colours is true.
       *[no] These get one colour: they are all true, or all false.
    }
course-link =
    { $is_strong ->
        [yes] If { $from } is not { $one }, then { $to } is { $other }.
       *[no] If { $from } is { $one }, then { $to } is not { $other }.
    }

## The idea of a stage. A blank line ends a paragraph, and each is shown by itself.

course-idea =
    { $stage ->
        [rules]
            A Sudoku is a grid of squares, called cells. You fill each empty cell with a digit: on this small board, 1, 2, 3 or 4.

            Here it is, finished. Each row, from left to right, has every digit exactly once.

            So does each column, from top to bottom.

            And so does each box, which has a thick border. Those are all the rules.

            Back to the start. The digits that are printed never change, and you work out the others from them, with no guessing.
        [full-house]
            The usual board is larger, and uses the digits 1 to 9. The rules are the same: each row, column and box has every digit once.

            The easiest start is a row, column or box with one empty cell. Hints call that a Full House. Rows count from the top, columns from the left, and boxes as you read.
        [hidden-single]
            When several cells are empty, pick one digit, and ask where it can go in a box, row or column.

            Each copy of that digit on the board keeps it out of its own row, column and box. If that leaves one cell, you have found a Hidden Single.
        [naked-single]
            Now turn the question round: pick one cell, and ask which digit can go in it.

            Count off the digits in its row, its column and its box. If just one is missing, you have found a Naked Single. Try cells where those are fullest.
        [notes]
            A row, a column or a box is called a house. A cell sees all the cells that share a house with it: here, the shaded ones.

            The digits that it does not see could still go in it. They are its candidates, and notes are those candidates, written small.

            To save words, a cell is often named by its row and column: r4c7 is row 4, column 7.

            With notes in every cell, you need not remember anything. A cell with only one candidate is a Naked Single.
        [pointing]
            Not every step places a digit. Some rule out a candidate, which brings the next digit closer.

            If a box has room for a digit only along one row or column, that line gets the digit inside the box. So the rest of the line loses it. That is Pointing.
        [claiming]
            Claiming is Pointing the other way round: start from a row or a column.

            If it has room for a digit only inside one box, that box gets the digit on this line. So the rest of the box loses it.
        [naked-pair]
            Look for two cells of one house with the same two candidates, and no others.

            One will take each digit, so the rest of the house loses both. That is a Naked Pair.
        [hidden-pair]
            Look for two digits that fit only in the same two cells of a house.

            They will fill those cells, so every other candidate there can go. That is a Hidden Pair.
        [naked-triple]
            Three cells of a house with only three candidates between them will use up all three. The rest of the house loses them.

            A cell need not have all three: cells with 1 2, 2 3 and 1 3 make a Naked Triple too.
        [hidden-triple]
            Three digits that fit only in the same three cells of a house will fill them, so those cells lose their other candidates.

            To find a Hidden Triple, go through the digits that have just two or three places in a house.
        [x-wing]
            Follow one digit. Look for two rows in which it fits only in the same two columns.

            Each row will put it in one of those columns, so the rest of both columns loses it. That is an X-Wing, the smallest of the patterns called fish. Rows and columns can swap roles.
        [swordfish]
            A Swordfish is an X-Wing with three rows, whose places for a digit all lie in the same three columns.

            A row need not use all three. The rest of those columns loses the digit, and again rows and columns can swap roles.
        [skyscraper]
            When a house has just two places for a digit, one of them must be true. That is called a strong link.

            A Skyscraper is two parallel strong links whose feet share a line. The feet cannot both be true, so one of the tops is. A cell that sees both tops loses the digit.
        [two-string-kite]
            Take a strong link in a row and one in a column, for the same digit, with one end of each in the same box.

            Those two ends cannot both be true, so one of the far ends is. The cell that sees both far ends loses the digit.
        [hidden-rectangle]
            Again four corners share two candidates, but now several have others too. Start opposite a corner that has only the pair.

            If one digit of the pair fits nowhere else in that cell’s row and column, the cell cannot take the other digit. That would force the rectangle, and a second solution.
        [x-chain]
            A chain is a longer Skyscraper. A strong link says that if one end is false, the other is true. A weak link joins two candidates that cannot both be true.

            An X-Chain follows one digit through strong and weak links in turn, and starts and ends with a strong one. One of its ends is true, so a cell that sees both loses the digit.
        [xy-chain]
            A cell with two candidates is a strong link too: if it is not one, it is the other.

            An XY-Chain hops between such cells, each sharing a digit with the next. If both ends have the same digit left over, one of them takes it, so a cell that sees both loses it.
        [als-xy-wing]
            This is an XY-Wing whose three cells have grown into almost locked sets.

            The middle set shares a digit with each of the others, and can do without only one. So one outer set is locked, and a cell that sees all their places for a common digit loses it.
        [cage-clash]
            A way to make a cage’s sum must also suit the cells around it.

            If it would leave a nearby cell or cage with no digits to use, cross it off. Then rule out each candidate that is in none of the ways that are left.
        [innies-and-outies]
            Sometimes the cages over a house leave a cell out, and stick out at another too.

            The rule of 45 then gives the difference between those cells. Rule out each candidate that cannot make that difference.
        [bad-neighbour]
            Take a digit that has only a few places left in a house, and a cell that is next to them.

            If the dots forbid one of that cell’s candidates wherever the digit goes, rule that candidate out.
        [sandwich]
            A number outside the grid is the sum of the digits between the 1 and the 9 of its row or column.

            Start with the smallest and largest sums. A 0 puts the 1 next to the 9, and a 35 puts them at the ends. Rule out each candidate that no way to fill the sandwich uses.
        [little-killer]
            A number outside the grid is the sum of the diagonal that its arrow points along. Digits may repeat there, unless they share a house.

            Start with short diagonals. Make the other cells as low as they can be, and then as high, to see what is left for each one.
        [region-sum]
            The boxes cut a region sum line into pieces, and every piece has the same sum.

            Compare the shortest piece with the longest. One cell is at most 9, and three cells make at least 6, so each limits the other.
       *[quadruple]
            Each digit in a circle must appear in the four cells around it.

            If only one of those cells can take a digit, it goes there. And once the circle’s digits need all the cells that are left, those lose every other candidate.
    }
