### The names of the levels and the techniques, and where to look for a step.

level-title =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[master] Master
    }

family-singles = Singles
family-direct = Direct patterns
family-intersections = Intersections
family-subsets = Subsets
family-fish = Fish
family-single-digit = Single-digit patterns
family-wings = Wings
family-uniqueness = Uniqueness
family-colouring = Colouring
family-almost-locked-sets = Almost locked sets
family-chains = Chains
family-forcing = Forcing chains
family-locked-subsets = Locked subsets
family-complex-fish = Complex fish
family-advanced-uniqueness = More on uniqueness
family-advanced-colouring = More colouring
family-grouped-chains = Chains of groups
family-enumeration = Listing the ways
family-cages = Cages
family-lines = Lines
family-marks = Dots and letters
family-leftovers = Leftovers
family-sight = Shared sight
family-clues = Other clues

technique-title =
    { $technique ->
        [full-house] Full House
        [hidden-single] Hidden Single
        [naked-single] Naked Single
        [direct-pointing] Direct Pointing
        [direct-claiming] Direct Claiming
        [direct-hidden-pair] Direct Hidden Pair
        [direct-hidden-triple] Direct Hidden Triple
        [pointing] Pointing
        [claiming] Claiming
        [naked-pair] Naked Pair
        [naked-triple] Naked Triple
        [naked-quad] Naked Quad
        [hidden-pair] Hidden Pair
        [hidden-triple] Hidden Triple
        [hidden-quad] Hidden Quad
        [x-wing] X-Wing
        [swordfish] Swordfish
        [jellyfish] Jellyfish
        [finned-x-wing] Finned X-Wing
        [finned-swordfish] Finned Swordfish
        [finned-jellyfish] Finned Jellyfish
        [skyscraper] Skyscraper
        [two-string-kite] Two-String Kite
        [turbot-fish] Turbot Fish
        [empty-rectangle] Empty Rectangle
        [xy-wing] XY-Wing
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [unique-rectangle] Unique Rectangle
        [hidden-rectangle] Hidden Rectangle
        [unique-loop] Unique Loop
        [bug-plus-one] BUG+1
        [remote-pair] Remote Pair
        [simple-colouring] Simple Colouring
        [als-xz] ALS-XZ
        [als-xy-wing] ALS-XY-Wing
        [sue-de-coq] Sue de Coq
        [x-chain] X-Chain
        [xy-chain] XY-Chain
        [aic] Alternating Inference Chain
        [locked-pair] Locked Pair
        [locked-triple] Locked Triple
        [franken-fish] Franken Fish
        [mutant-fish] Mutant Fish
        [avoidable-rectangle] Avoidable Rectangle
        [bug] Bivalue Universal Grave
        [multi-colouring] Multi-Colouring
        [medusa] 3D Medusa
        [grouped-aic] Grouped Chain
        [als-chain] ALS Chain
        [death-blossom] Death Blossom
        [aligned-exclusion] Aligned Exclusion
        [template] Template
        [last-candidate] Last Candidate
        [cage-remainder] Cage Remainder
        [single-combination] Single Combination
        [cage-combinations] Cage Combinations
        [cage-digit] Cage Digit
        [cage-clash] Cage Clash
        [innies] Innies
        [outies] Outies
        [innies-and-outies] Innies and Outies
        [thermometer-bounds] Thermometer Bounds
        [arrow-sum] Arrow Sum
        [arrow-bounds] Arrow Bounds
        [renban-range] Renban Range
        [whisper-range] Whisper Range
        [dot-pair] Dot Pair
        [xv-pair] XV Pair
        [unmarked-pair] Unmarked Pair
        [two-partners] Two Partners
        [bad-neighbour] Bad Neighbour
        [leftovers] Law of Leftovers
        [common-peer] Common Peer
        [needed-digit] Needed Digit
        [clue-limits] Clue Limits
        [high-and-low] High and Low
        [parity] Parity
        [sum-limits] Sum Limits
        [equal-cells] Equal Cells
        [rule-fit] Rule Fit
        [house-fit] House Fit
        [trial] Trial
       *[forcing-chain] Forcing Chain
    }

# The title as it stands in a sentence.
technique-phrase =
    { $technique ->
        [full-house] a Full House
        [hidden-single] a Hidden Single
        [naked-single] a Naked Single
        [direct-pointing] Direct Pointing
        [direct-claiming] Direct Claiming
        [direct-hidden-pair] a Direct Hidden Pair
        [direct-hidden-triple] a Direct Hidden Triple
        [pointing] Pointing
        [claiming] Claiming
        [naked-pair] a Naked Pair
        [naked-triple] a Naked Triple
        [naked-quad] a Naked Quad
        [hidden-pair] a Hidden Pair
        [hidden-triple] a Hidden Triple
        [hidden-quad] a Hidden Quad
        [x-wing] an X-Wing
        [swordfish] a Swordfish
        [jellyfish] a Jellyfish
        [finned-x-wing] a Finned X-Wing
        [finned-swordfish] a Finned Swordfish
        [finned-jellyfish] a Finned Jellyfish
        [skyscraper] a Skyscraper
        [two-string-kite] a Two-String Kite
        [turbot-fish] a Turbot Fish
        [empty-rectangle] an Empty Rectangle
        [xy-wing] an XY-Wing
        [xyz-wing] an XYZ-Wing
        [w-wing] a W-Wing
        [unique-rectangle] a Unique Rectangle
        [hidden-rectangle] a Hidden Rectangle
        [unique-loop] a Unique Loop
        [bug-plus-one] a BUG+1
        [remote-pair] a Remote Pair
        [simple-colouring] Simple Colouring
        [als-xz] an ALS-XZ
        [als-xy-wing] an ALS-XY-Wing
        [sue-de-coq] a Sue de Coq
        [x-chain] an X-Chain
        [xy-chain] an XY-Chain
        [aic] an Alternating Inference Chain
        [locked-pair] a Locked Pair
        [locked-triple] a Locked Triple
        [franken-fish] a Franken Fish
        [mutant-fish] a Mutant Fish
        [avoidable-rectangle] an Avoidable Rectangle
        [bug] a Bivalue Universal Grave
        [multi-colouring] Multi-Colouring
        [medusa] a 3D Medusa
        [grouped-aic] a Grouped Chain
        [als-chain] an ALS Chain
        [death-blossom] a Death Blossom
        [aligned-exclusion] an Aligned Exclusion
        [template] a Template
        [last-candidate] a Last Candidate
        [cage-remainder] a Cage Remainder
        [single-combination] a Single Combination
        [cage-combinations] Cage Combinations
        [cage-digit] a Cage Digit
        [cage-clash] a Cage Clash
        [innies] Innies
        [outies] Outies
        [innies-and-outies] Innies and Outies
        [thermometer-bounds] Thermometer Bounds
        [arrow-sum] an Arrow Sum
        [arrow-bounds] Arrow Bounds
        [renban-range] a Renban Range
        [whisper-range] a Whisper Range
        [dot-pair] a Dot Pair
        [xv-pair] an XV Pair
        [unmarked-pair] an Unmarked Pair
        [two-partners] Two Partners
        [bad-neighbour] a Bad Neighbour
        [leftovers] the Law of Leftovers
        [common-peer] a Common Peer
        [needed-digit] a Needed Digit
        [clue-limits] Clue Limits
        [high-and-low] High and Low
        [parity] Parity
        [sum-limits] Sum Limits
        [equal-cells] Equal Cells
        [rule-fit] a Rule Fit
        [house-fit] a House Fit
        [trial] a Trial
       *[forcing-chain] a Forcing Chain
    }

## Pointers give no digit away. $regular is yes for a pattern of rows, columns and boxes alone.

pointer-in = Look for { technique-phrase } in { $place }: { cue }.
pointer-last-resort = Only a machine's route is left here, so you may prefer to reveal a digit. { $pointer }
pointer-at = Look at { $rule } for { technique-phrase }: { cue }.
pointer-from = Look for { technique-phrase } starting at { $cell }: { cue }.

cue =
    { $regular ->
       *[yes] { cue-regular }
        [no] { cue-irregular }
    }
cue-irregular =
    { $technique ->
        [direct-pointing] a digit held to where the first crosses another house has one place left in the second
        [direct-claiming] a digit held to where the first crosses another house has one place left in the second
        [pointing] all the places for one digit lie where it crosses another house
        [claiming] all the places for one digit lie where it crosses another house
        [locked-pair] two cells that share another house as well have the same two candidates and no others
        [locked-triple] three cells that share another house as well have only three candidates between them
        [finned-x-wing] one digit’s places lie on two crossing lines, apart from extras that one cell sees
        [finned-swordfish] one digit’s places lie on three crossing lines, apart from extras that one cell sees
        [finned-jellyfish] one digit’s places lie on four crossing lines, apart from extras that one cell sees
        [two-string-kite] one digit has two ways to go in each, and one way from each meets in a region
       *[other] { cue-regular }
    }
cue-regular =
    { $technique ->
        [full-house] only one cell is still empty
        [hidden-single] one digit has only one place left
        [naked-single] one cell has only one digit that fits
        [direct-pointing] a digit held to one line of the first box has one place left in the second
        [direct-claiming] a digit held to one box of the first line has one place left in the second
        [direct-hidden-pair] two digits need the same two cells, which leaves another digit one place
        [direct-hidden-triple] three digits need the same three cells, which leaves another digit one place
        [pointing] all the places for one digit lie in one row or column
        [claiming] all the places for one digit lie in one box
        [naked-pair] two cells have the same two candidates and no others
        [naked-triple] three cells have only three candidates between them
        [naked-quad] four cells have only four candidates between them
        [hidden-pair] two digits fit only in the same two cells
        [hidden-triple] three digits fit only in the same three cells
        [hidden-quad] four digits fit only in the same four cells
        [x-wing] one digit’s places lie on only two crossing lines
        [swordfish] one digit’s places lie on only three crossing lines
        [jellyfish] one digit’s places lie on only four crossing lines
        [finned-x-wing] one digit’s places lie on two crossing lines, apart from extras in one box
        [finned-swordfish] one digit’s places lie on three crossing lines, apart from extras in one box
        [finned-jellyfish] one digit’s places lie on four crossing lines, apart from extras in one box
        [skyscraper] one digit has two places in each, and one pair of them lines up
        [two-string-kite] one digit has two ways to go in each, and one way from each meets in a box
        [turbot-fish] one digit has two ways to go in each, and one way from each cannot both be right
        [empty-rectangle] one digit keeps to one row and one column of the box, and has two places in the line
        [xy-wing] each of this cell’s two candidates forces the same digit into a cell that it sees
        [xyz-wing] this cell has three candidates, and sees two cells that each have two of them
        [w-wing] a distant cell has the same two candidates, and a house links the two
        [unique-rectangle] four corners are close to holding only the same two digits
        [hidden-rectangle] four corners share two digits, hidden among other candidates
        [unique-loop] a loop of cells is close to holding only the same two digits
        [bug-plus-one] every other empty cell has exactly two candidates
        [remote-pair] a line of cells, each seeing the next, all have the same two candidates
        [simple-colouring] follow one digit through the houses where it has two places, in alternate colours
        [als-xz] two groups of cells each have one candidate to spare, and compete for a digit
        [als-xy-wing] three groups of cells each have one candidate to spare, and one competes with both others
        [sue-de-coq] the cells where they cross, with a few more from each, have as many candidates as cells
        [x-chain] follow one digit through houses where it has two ways to go
        [xy-chain] follow cells with two candidates, each forcing the next
        [aic] suppose that one candidate is false, and follow what that forces
        [locked-pair] two cells that share a line as well have the same two candidates and no others
        [locked-triple] three cells that share a line as well have only three candidates between them
        [franken-fish] one digit’s places lie in as many other houses, perhaps apart from a few extras
        [mutant-fish] one digit’s places lie in as many other houses of any kind, perhaps apart from a few extras
        [avoidable-rectangle] four corners, none of them a given, are close to holding only two digits
        [bug] all but a few empty cells have exactly two candidates
        [multi-colouring] colour two separate clusters of one digit, and see where they meet
        [medusa] colour the candidates of every digit alternately, through cells and houses that have just two
        [grouped-aic] suppose that one digit is not there, and follow what that forces through groups of cells
        [als-chain] groups of cells each have one candidate to spare, and each competes with the next
        [death-blossom] each of this cell’s candidates takes the spare digit from a group of cells
        [aligned-exclusion] list the ways to fill this cell and one or two more, and drop those that would empty another
        [template] list every way to place one digit all over the grid
        [last-candidate] the notes of one cell are down to one digit
        [cage-remainder] only one of its cells is still empty
        [single-combination] only one set of digits makes its sum
        [cage-combinations] list the ways to make its sum, and see which candidates none of them uses
        [cage-digit] every way to make its sum has the same digit in it
        [cage-clash] some ways to make its sum do not suit the cells around it
        [innies] take the cages that lie inside from the total, and see what is left over
        [outies] add up the cages that reach in, and see by how much they pass the total
        [innies-and-outies] the total ties the cells left over inside to those that stick out
        [thermometer-bounds] count up from its bulb and down from its tip
        [arrow-sum] see which digits can make the line equal the circle
        [arrow-bounds] compare the least and the most that the line and the circle can be
        [renban-range] see which runs of digits still fit
        [whisper-range] each digit needs neighbours that are far enough from it
        [dot-pair] each digit needs its partner across the dot
        [xv-pair] each digit needs its partner across the letter
        [unmarked-pair] where there is no mark, some digits cannot be neighbours
        [two-partners] this cell needs a different partner on each of two sides
        [bad-neighbour] wherever one digit goes, it rules out the same candidate nearby
        [leftovers] the cells that stick out of some regions hold the same digits as those that fill the gaps
        [common-peer] every place for one digit sees the same cell
        [needed-digit] however it is filled, it has the same digit somewhere
        [clue-limits] some digits fit no way to keep this rule
        [high-and-low] sort the digits into low and high, and see which cells take which
        [parity] count the odd or the even digits that its marks, lines and cages need
        [sum-limits] the least and the most that the sums can be leave little to spare
        [equal-cells] two cells must hold the same digit, whichever it is
        [rule-fit] its cells see each other and their neighbours, which leaves it few ways
        [house-fit] its lines, cages and marks must all share one set of digits
        [trial] no pattern is left, so try each candidate to the very end
       *[forcing-chain] try a candidate, and follow its consequences
    }
