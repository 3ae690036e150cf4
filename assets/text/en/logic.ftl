### The steps that the classic techniques prove.

## Phrases

list-clauses = { $rest }; { $next }
list-sentences = { $rest } { $next }
houses-rows = rows { $numbers }
houses-columns = columns { $numbers }
houses-boxes = boxes { $numbers }
houses-regions = regions { $numbers }
houses-windows = windows { $numbers }

count-in-words =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }

the-cage = the { $sum } cage at { $cell }
the-bare-cage = the cage at { $cell }
the-thermometer = the thermometer from { $cell }
the-arrow = the arrow from { $cell }
the-renban = the renban line through { $cell }
the-whisper = the whisper line through { $cell }
the-white-dot = the white dot between { $cells }
the-black-dot = the black dot between { $cells }
the-x = the X between { $cells }
the-v = the V between { $cells }
the-lack-of-xv = the lack of an X or a V
the-lack-of-dots = the lack of a dot
the-clue = the “{ $name }” clue at { $cell }
the-outside-clue = the “{ $name }” clue of { $value } beside { $cell }
the-quadruple = the quadruple of { $digits } at { $cell }
the-mark = the mark in { $cell }

# What follows "Remove".
removal = { $digits } from { $cells }
removal-seeing =
    { $count ->
        [one] { $removal }, which sees { $seen }
       *[other] { $removal }, which see { $seen }
    }
seen-every =
    { $count ->
        [2] both
       *[other] all of them
    }
seen-wing =
    { $count ->
        [2] both
       *[other] all three
    }
seen-colours = both colours
seen-groups = a cell from each group
seen-both-sets = every { $removed } in both groups
seen-all-sets = every { $removed } in all the groups
seen-fins =
    { $fin_count ->
        [one] the fin
       *[other] every fin
    }
digit-at = { $digit } at { $cells }
seen-outer-sets = every { $removed } in A and C

## What a step owes to a rule that classic puzzles lack

step-with-asides = { $text } Note that { $asides }.
aside-barred = the rule “{ $name }” keeps { $digits } out of { $cell }
aside-odd = { $cell } must be odd
aside-even = { $cell } must be even
aside-knight = { $cell } is a knight’s move from { $seen }
aside-king = { $cell } touches { $seen }
aside-cage = { $cell } shares a cage with { $seen }
aside-renban = { $cell } shares a renban line with { $seen }
aside-window = { $cell } shares a window with { $seen }
aside-sees = { $cell } must differ from { $seen }

## Singles

full-house = { CAPITAL($house) } has every digit but { $digit }, and only one empty cell. So { $cell } is { $digit }.
hidden-single-alone = { CAPITAL($house) } needs { a-digit }, but it has only one empty cell. The only place left for it is { $cell }.
hidden-single-blocked =
    { $count ->
        [one] { CAPITAL($house) } needs { a-digit }, but the { $digit } at { $blockers } rules out all but one of its empty cells. The only place left for it is { $cell }.
       *[other] { CAPITAL($house) } needs { a-digit }, but the { $digit }s at { $blockers } rule out all but one of its empty cells. The only place left for it is { $cell }.
    }
hidden-single-struck = { CAPITAL($house) } needs { a-digit }, but the { $digit } has already been removed from { $struck }. The only place left for it is { $cell }.
hidden-single-mixed =
    { $count ->
        [one] { CAPITAL($house) } needs { a-digit }, but the { $digit } has already been removed from { $struck }, and the { $digit } at { $blockers } rules out all but one of the other empty cells. The only place left for it is { $cell }.
       *[other] { CAPITAL($house) } needs { a-digit }, but the { $digit } has already been removed from { $struck }, and the { $digit }s at { $blockers } rule out all but one of the other empty cells. The only place left for it is { $cell }.
    }
naked-single = Every digit but one is ruled out of { $cell }: { $reasons }. So it must be { $digit }.
naked-single-own = its { $kind } has { $digits }
naked-single-house = { $house } has { $digits }
naked-single-beyond = it also sees { $digits }
naked-single-struck =
    { $count ->
        [one] { $digits } has already been removed
       *[other] { $digits } have already been removed
    }

## Intersections, subsets and direct patterns. An $observation is a whole sentence.

locked-observation =
    { $count ->
        [2] In { $base }, the { $digit } fits only at { $cells }, both in { $cover }.
       *[other] In { $base }, the { $digit } fits only at { $cells }, all in { $cover }.
    }
locked = { $observation } Whichever cell it takes, { $cover } gets its { $digit } there and cannot have another. Remove { $removal }.
direct-locked = { $observation } That uses up the { $digit } of { $cover }, which rules out { $lost }. So the only place left for { $digit } in { $house } is { $cell }.

hidden-observation = In { $house }, the digits { $digits } fit only at { $cells }.
hidden-subset = { $observation } Those { count-in-words } digits will fill those { count-in-words } cells, leaving no room for any other. Remove { $removal }.
direct-hidden = { $observation } They will fill those { count-in-words } cells, leaving no room there for { a-digit }. So the only place left for { $digit } in { $house } is { $cell }.
naked-subset =
    { $count ->
        [2] The two cells at { $cells } can hold only { $digits }. Between them they will use up both digits, leaving none for the rest of { $houses }. Remove { $removal }.
       *[other] The { count-in-words } cells at { $cells } can hold only { $digits }. Between them they will use up all of those digits, leaving none for the rest of { $houses }. Remove { $removal }.
    }
naked-subset-seen =
    { $count ->
        [2] The two cells at { $cells } can hold only { $digits }. Between them they will use up both digits, leaving none for a cell that sees both. Remove { $removal }.
       *[other] The { count-in-words } cells at { $cells } can hold only { $digits }. Between them they will use up all of those digits, leaving none for a cell that sees all of them. Remove { $removal }.
    }

## Fish. $rows is yes when the $base is rows.

fish =
    { $rows ->
        [yes] In { $base }, the { $digit }s fit only in { $cover }, at { $cells }. Each of those { count-in-words } rows needs { a-digit }, so between them they use up the { $digit }s of those { count-in-words } columns. Remove { $removal }.
       *[no] In { $base }, the { $digit }s fit only in { $cover }, at { $cells }. Each of those { count-in-words } columns needs { a-digit }, so between them they use up the { $digit }s of those { count-in-words } rows. Remove { $removal }.
    }
finned-fish =
    { $fin_count ->
        [one] In { $base }, the { $digit }s fit only in { $cover }, apart from the fin at { $fins }. Either the fin is { $digit }, which uses up the { $digit } of its { $kind }, or { fish-holds }. Either way, remove { $removal }.
       *[other] In { $base }, the { $digit }s fit only in { $cover }, apart from the fins at { $fins }. Either a fin is { $digit }, which uses up the { $digit } of its { $kind }, or { fish-holds }. Either way, remove { $removal }.
    }
fish-holds =
    { $rows ->
        [yes] those { count-in-words } rows use up the { $digit }s of those { count-in-words } columns
       *[no] those { count-in-words } columns use up the { $digit }s of those { count-in-words } rows
    }

# $bitten is yes when the fish removes one of its own places, and $overlap when a fin is in two bases.
complex-fish = In { $base }, the { $digit }s fit only in { $cover }. So { $holds }. Remove { $removal }.
finned-complex-fish =
    { $fin_count ->
        [one] In { $base }, { fish-places }, apart from the fin at { $fins }. Either the fin is { $digit }, or { $holds }. Either way, remove { $removal }.
       *[other] In { $base }, { fish-places }, apart from the fins at { $fins }. Either a fin is { $digit }, or { $holds }. Either way, remove { $removal }.
    }
fish-places =
    { $overlap ->
       *[no] the { $digit }s fit only in { $cover }
        [yes] the places for { $digit } do not overlap and all lie in { $cover }
    }
complex-fish-holds =
    { $bitten ->
       *[no] the first { count-in-words } houses use up the { $digit }s of the other { count-in-words }
        [yes] the first { count-in-words } houses use up the { $digit }s of the other { count-in-words }, one each, which leaves none for a cell where two of those cross
    }

## Single-digit patterns

two-choices = In { $first }, the { $digit } is at { $start } or { $second }; in { $last }, it is at { $third } or { $end }. Since { $second } and { $third } share { $house }, they cannot both be { $digit }, so { $start } or { $end } must be. Remove { $removal }.
two-choices-seen = In { $first }, the { $digit } is at { $start } or { $second }; in { $last }, it is at { $third } or { $end }. Since { $second } and { $third } see each other, they cannot both be { $digit }, so { $start } or { $end } must be. Remove { $removal }.
many-choices = In each of { $houses }, the { $digit } has only two ways to go. If { $start } is not { $digit }, then { $chain }, so one end of the chain or the other is { $digit }. Remove { $removal }.

## Wings

pivoted-wing =
    { $count ->
        [2] The pivot, { $pivot }, can only be { $choices }. If it is { $x }, then { $one } must be { $digit }, and if it is { $y }, then { $other } must be { $digit }, so one of those two is { $digit } whatever happens. Remove { $removal }.
       *[other] The pivot, { $pivot }, can only be { $choices }. If it is { $x }, then { $one } must be { $digit }, and if it is { $y }, then { $other } must be { $digit }, so one of the three cells is { $digit } whatever happens. Remove { $removal }.
    }
w-wing = Both { $one } and { $other } are { $pair }. If both were { $bridged }, they would rule out { $near } and { $far }, the only places for { $bridged } in { $house }, so at least one is { $digit }. Remove { $removal }.

## Uniqueness. A $reason is a whole sentence.

unique = If { $cells } held only { $pair }, the two digits could be swapped, and the puzzle would have two solutions. { $reason } Remove { $removal }.
unique-only-exit = Only { $exit } has another candidate, so it must avoid both digits (type 1).
unique-same-extra = The only way out is { a-digit } at { $exit }, so no cell that sees { seen-every } can be { $digit } (type { $number }).
unique-subset = So one of { $exits } is { $extras }, and that cell, together with { $helpers }, uses up { $digits } in { $house } (type 3).
unique-locked = In { $house }, the { $locked } must be at { $exit }, so making the other one { $other } would complete that pattern (type 4).
unique-diagonal = In { $lines }, the { $locked }s fit only at those corners, so they take one diagonal, and the one through { $exits } would complete that pattern (type 6).
unique-hidden = In the row and the column of { $corner }, the { $locked } fits only at those corners, so making that cell { $other } would put { $locked } in both neighbouring corners and { $other } in { $opposite }, completing that pattern.
bug-plus-one = Without the { $digit } at { $cell }, every empty cell would have two candidates, and every missing digit two places in each house. A grid like that has two solutions or none, and this puzzle has one. So that cell must be { $digit }.
bug = Without { $extras }, every empty cell would have two candidates and every missing digit two places in each house, and such a grid has two solutions or none. { $reason } Remove { $removal }.
bug-only-exit = So { $exit } must take one of those extra digits (type 1).
bug-locked = So one of those is true, and in { $house } the { $locked } must be at { $exit }, which leaves neither cell free for any other digit (type 4).
avoidable-pattern = With { $completion }, a rectangle through { $filled } would hold only two digits, and as none of its corners is a given, they could be swapped to make a second solution.
avoidable-only-exit = { $pattern } Remove { $removal } (type 1).
avoidable-same-extra = { $pattern } { unique-same-extra } Remove { $removal }.

## Colouring

colouring = Wherever a house has just two places for { $digit }, give them opposite colours: one for { $one }, the other for { $other }. One colour is all { $digit }s and the other has none.
colouring-trap = { colouring } Remove { $removal }.
colouring-wrap = { colouring } But { $twins } have the same colour and share { $house }, so theirs is the colour with none: remove { $removal }.
two-clusters = Colour the { $digit }s in two clusters, each with one colour all true and the other all false: { $first } against { $second }, and { $third } against { $fourth }.
colouring-bridge = { $one } sees { $other }
multi-colouring-trap = { $clusters } As { $bridges }, colours that meet cannot both be true, so one of their opposites is, and no cell that sees both opposites can be { $digit }. Remove { $removal }.
multi-colouring-wrap = { $clusters } As { $bridges }, one colour of the first cluster meets both colours of the second, and must be false. Remove { $removal }.
medusa-colours = Wherever a cell has just two candidates, or a house two places for a digit, give them opposite colours. Either { $one } are all true, or else { $other } are.
medusa-trap = { $colours } Each colour rules out the same candidates, so remove { $removal }.
medusa-clash = { $colours } But { $twins } cannot both be true, so theirs is the false colour: remove { $removal }.
medusa-empties = { $colours } One colour would leave no candidate for { $cell }, so it is the false one: remove { $removal }.
remote-pair = Each cell of { $path } is { $pair } and sees the next, so the two digits alternate along it. One digit goes in { $odd }, and the other in { $even }. Remove { $removal }.

## Almost locked sets

als-group = group { $letter } ({ $cells }) has { $digits }
als-bent-group = group { $letter } ({ $cells }) has { $digits }, none of which can repeat in it, and besides those the { $digit } at { $cell }
als-groups = { CAPITAL($groups) }: each has one more candidate than it has cells, so it can leave out only one.
als-xz = { als-groups } Every { $x } in A sees every { $x } in B, so one group must leave out { $x }, and that group then holds { $removed }. Remove { $removal }.
als-xz-double = { als-groups } They cannot both hold { $x }, nor both hold { $y }, so each leaves out one of those two and holds all its other digits. A cell that sees every place for such a digit loses it: remove { $removal }.
als-xy-wing = { als-groups } B must hold { $contested }, which makes A or C leave that digit out and hold { $removed }. Remove { $removal }.
blossom-case = { $digit } from { $letter }
death-blossom = { als-groups } The stem, { $stem }, must take { $cases }, and that group then holds { $removed }. Remove { $removal }.
sue-de-coq = Take { $core }, where { $line } crosses { $region }, with { $along } from the { $line_kind } and { $within } from the { $region_kind }. Their only candidates are { $in_line } within the { $line_kind } and { $in_region } within the { $region_kind }; as none can repeat there, it takes every one of them to fill these cells. Remove { $removal }.

## Chains. The first three messages are the $chain of the others.

chain-of-cells = Each of these cells has two candidates and sees the next, so if { $cell } is not { $digit }, then { $chain }.
chain-of-links = If { $cell } is not { $digit }, then each link forces the next: { $chain }.
chain-through-sets =
    { $count ->
        [one] { CAPITAL($groups) }: it has one more candidate than it has cells, so it can leave out only one. { $chain }
       *[other] { als-groups } { $chain }
    }
chain-of-sets = { $chain } So A leaves out { $one } or { $letter } leaves out { $other }, and that group holds { $removed }. Remove { $removal }.
chain-other-ends = { $chain } So { $first } or { $last }, and whatever conflicts with both is false. Remove { $removal }.
chain-same-ends = { $chain } So { $first } or { $last }. Remove { $removal }.
chain-crossed-ends = { $chain } So { $first } or { $last }, and as the two cells see each other, neither can take the other’s digit. Remove { $removal }.
chain-returning = { $chain } That contradicts the start, so { $cell } must be { $digit } after all.
chain-loop =
    { $has_sets ->
       *[no] { $chain } That leads back to the start, so either all of this holds or the opposite of all of it does, and a candidate that is ruled out both ways is false. Remove { $removal }.
        [yes] { $chain } That leads back to the start, so either all of this holds or the opposite of all of it does, with each group holding its other digits too, and a candidate that is ruled out both ways is false. Remove { $removal }.
    }

## A chain that the player has drawn. $one, $other and $claim are formulas such as r1c2 = 5.

chain-empty = Draw a strong link to start a chain.
chain-without-ends = A link needs two different ends.
chain-not-a-candidate = The { $digit } is not a candidate at { $cell }, so no link can end there.
chain-not-strong = The link between { $one } and { $other } is not strong: no cell, house or almost locked set keeps both from being false.
chain-not-weak = The link between { $one } and { $other } is not weak: they are neither in one cell, nor one digit in cells that see each other.
chain-forks = Three links meet at { $claim }, but a chain cannot branch.
chain-apart = The links do not all join up into one chain.
chain-not-alternating = Each link holds, but a chain needs them strong and weak by turns.
chain-idle = The chain holds, so { $first } or { $last }, but that rules nothing out.

## Listing the ways

aligned-witness = { $cell } ({ $digits })
aligned-exclusion = List the ways to fill the { count-in-words } cells of group A, { $cells }, without repeating a digit in cells that see each other. Drop each way that takes all the candidates of a cell that sees the whole group: { $witnesses }. Remove what no other way uses: { $removal }.
template-ways = List every way to place the missing { $digit }s, one in each house that lacks it.
template-ways-left = Listing the ways to place each other digit in turn shows cells that it must have: { $reserved }. Now list every way to place the missing { $digit }s that keeps clear of those.
template-removes = { $ways } None of them uses { $cells }, so remove { $removal }.
template-places = { $ways } Every one of them uses { $cells }, so place { $digit } there.

## Forcing chains. $holds is yes when the conclusion places $digit at $cell.

forcing-supposition =
    { $holds ->
        [yes] Suppose that { $cell } is not { $digit }.
       *[no] Suppose that { $cell } is { $digit }.
    }
forcing-action =
    { $holds ->
        [yes] Place { $digit } at { $cell }.
       *[no] Remove { $digit } from { $cell }.
    }
forcing-one-digit = { forcing-supposition } Following just the { $digit }s leads to a contradiction at { $clash }, so that cannot be. { forcing-action }
forcing-contradiction = { forcing-supposition } Following the consequences leads to a contradiction at { $clash }, so that cannot be. { forcing-action }
forcing-nested = { forcing-supposition } Following the consequences, with further trials where they stall, leads to a contradiction at { $clash }, so that cannot be. { forcing-action }
forcing-agreement =
    { $holds ->
        [yes] { $choice } Follow each case in turn, and every one shows that { $cell } is { $digit }. { forcing-action }
       *[no] { $choice } Follow each case in turn, and every one shows that { $cell } is not { $digit }. { forcing-action }
    }
split-cell = The cell at { $cell } must be { $digits }.
split-house = In { $house }, { $digit } must be at { $cells }.
split-candidate = Either { $cell } is { $digit } or it is not.

## A forcing chain's numbered lines. A $claim is a formula such as r1c2 = 5.

line-suppose = Suppose { $claim }.
line-suppose-instead = Suppose instead { $claim }.
line-try = Nothing more is forced, so try { $claim }.
line-excluded = { $claim }: line { $line } rules it out.
line-last-in-cell = { $claim }, its last candidate: { $reasons }.
line-last-in-house = { $claim }, the last place for { $digit } in { $house }: { $reasons }.
line-rules-out = line { $line } rules out { $lost }
line-pattern =
    { $count ->
        [0] { $claim }, by { technique-phrase } in { $house }.
        [one] { $claim }, by { technique-phrase } in { $house } after line { $lines }.
       *[other] { $claim }, by { technique-phrase } in { $house } after lines { $lines }.
    }
line-rule =
    { $count ->
        [0] { $cell } ≠ { $digits }, by { $rule }.
        [one] { $cell } ≠ { $digits }, by { $rule } after line { $lines }.
       *[other] { $cell } ≠ { $digits }, by { $rule } after lines { $lines }.
    }
line-refuted = { $claim }: the trial in line { $line } fails, as { $clash }.
line-contradiction = Contradiction: { $clash }.
clash-in-cell = lines { $lines } put both { $rival } and { $digit } in { $cell }
clash-in-house = lines { $lines } put two { $digit }s in { $house }
clash-in-sight = lines { $lines } put { $digit } in both { $other } and { $cell }, which see each other
clash-disagree = lines { $lines } disagree on whether { $cell } is { $digit }
