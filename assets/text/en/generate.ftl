### The kinds of puzzle that can be dealt.

variant-classic = Classic
pack-classics = Classics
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
        [sandwich] Sandwich
        [little-killer] Little killer
        [renban] Renban
        [whisper] Whisper
        [xv] XV
        [region-sum] Region sum
        [quadruple] Quadruple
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
        [sandwich] A number outside is the sum between the lowest and the highest digit of its line.
        [little-killer] A number outside is the sum of the diagonal that its arrow points along.
        [renban] { renban-statement }
        [whisper] Neighbours on a green line differ by half the highest digit or more.
        [xv] { sum-statement }
        [region-sum] A blue line has the same sum in each box.
        [quadruple] { quadruple-statement }
       *[kropki] Across a white dot digits differ by 1, and across a black dot one is double the other.
    }
variant-fog = { $kinds } in fog

## Why there is no puzzle. Each can follow a colon.

deal-unknown-kind = "{ $name }" is not a kind; choose classic, { $kinds }
deal-no-size = { $variant } puzzles cannot be dealt at any size; leave a kind out
deal-other-size = { $variant } puzzles are not dealt at size { $size }; choose { $sizes }
deal-other-level = { $variant } puzzles of size { $size } do not reach { $level }; choose { $levels }
deal-gave-up = no such puzzle turned up; try fewer kinds, or another level
deal-only-fog = fog is dealt only with another kind, as in killer,fog
practice-gave-up = no puzzle that needs { technique-phrase } turned up; try another level, size or kind, or no symmetry
practice-never-dealt = no kind of puzzle that can be dealt needs { technique-phrase }
practice-no-kind = a puzzle that needs { technique-phrase } has rules of its own; leave out the kind
practice-other-kind = no classic puzzle needs { technique-phrase }; choose a kind such as { $kind }
practice-other-level = a puzzle that needs { technique-phrase } is harder than that; choose { $level }
