### Setting puzzles, and printing them.

## Setter

setter-title = Setter's tools
setter-open = Open in the editor
setter-my-puzzles = My puzzles
setter-keep = Keep in My puzzles
setter-remove = Remove from My puzzles
setter-kept = It is kept, under Make.
setter-removed = It is no longer kept there, but is still in the editor.
setter-edit-on-click = Open them in the editor
setter-clues = Clues
setter-solutions = Solutions
setter-rating = Rating
setter-over = Over { GROUPED($count) }
setter-searching = Searching…
setter-possible = Possible digits
setter-possible-remark = Each cell shows the digits that it has in some solution.
setter-redundant = Redundant clues
setter-redundant-remark = Underlines the clues that make no difference.
setter-redundant-count =
    { $count ->
        [0] None: every clue is needed.
        [one] The underlined clue can go.
       *[other] Any one of the { $count } underlined clues can go.
    }
setter-symmetry = Symmetry
setter-no-symmetry = None
setter-half-turn = Half turn
setter-mirror = Mirror
setter-diagonal = Diagonal
setter-owed =
    { $count ->
        [one] The ringed cell needs a clue to keep the pattern.
       *[other] The { $count } ringed cells need clues to keep the pattern.
    }
setter-suggest = Suggest a clue
setter-clue = { $digit } at { $cell }
setter-added = Added { $clues }
setter-added-why =
    { $is_enough ->
        [yes] That leaves one solution. Undo takes it back.
       *[no] That leaves fewer solutions, as no one clue was found that is enough. Ask again for the next.
    }
setter-no-clue = No clue to suggest
setter-no-clue-why =
    { $is_unique ->
        [yes] It has just one solution already.
       *[no] It has no solution, so a clue must go first.
    }
setter-symmetry-is-on = { $name }: in this draft each clue has a partner.

## Print

print-title =
    { $count ->
        [one] Print 1 puzzle
       *[other] Print { $count } puzzles
    }
print-letter = Letter
print-puzzles-to-a-page = Puzzles to a page
print-paper = Paper
print-solutions-at-the-back = Solutions at the back
print-save-as-pdf = Save as PDF…
print-make-a-booklet = Make a booklet…
print-puzzles = Puzzles
print-this-puzzle = This puzzle
print-from-pack = From { $pack }
print-fewer = One fewer
print-more = One more
print-add-new = Add new ones…
print-add-from-pack = Add from a pack…
print-pack = Pack
print-picked = Choose by number: { $count } chosen
print-done = Done
print-cover = A cover
print-ratings = Levels and ratings
print-letters-lacking = The font has Latin, Greek and Cyrillic letters. Others print as […].
print-page = Page { $page } of { $pages }
print-preparing =
    { $is_wanted ->
        [yes] Saving when ready: { $ready } of { $total }
       *[no] Save as PDF ({ $ready } of { $total } ready)
    }
print-flawed =
    { $count ->
        [one] Puzzle { $numbers } has no solution or several, so it prints with no rating or solution.
       *[other] Puzzles { $numbers } have no solution or several, so they print with no rating or solution.
    }
print-deal-again = Deal again
print-add-a-page = Add a page of them

drafts-title = Drafts
drafts-intro =
    { $count ->
        [0] Whatever you type or paste in the editor is kept here.
       *[other] Each draft keeps its own undo, until you discard it.
    }
drafts-new = New draft
drafts-givens =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
drafts-discard = Discard this draft
drafts-discard-it = Discard this draft?

make-invitation = Set a puzzle of your own
make-invitation-how = Type digits, or draw cages and lines. After every change you see whether it has one solution.
make-new = New puzzle
make-own-empty = None yet. Keep one from the editor, under Setter’s tools.
make-booklet = A booklet
make-booklet-what = Puzzles to print, as a PDF
