### The expert's bench: tools for solving by hand, every step, and practice.

bench-tools = Tools for solving by hand
bench-remark = A row of tools that strike, tint, link and filter candidates, and list every step.
bench-select-all = Select all
bench-strike = Strike
bench-tint = Tint
bench-link = Link
bench-filter = Filter
bench-steps = Steps
bench-strong = Strong
bench-weak = Weak
bench-end-line = End line
bench-check = Check
bench-pairs = Two left
bench-shade = Shade
bench-clear = Clear
bench-colour = Colour { $number }

bench-strike-title = Striking candidates
bench-strike-tip = A digit rules itself out of the selected cells, or comes back.
bench-tint-title = Tinting candidates
bench-tint-tip = Choose a colour. A digit then tints that candidate in the selected cells.
bench-link-title = Drawing a chain
bench-link-tip = Select a cell, or a group, and give the digit to start from.
bench-strong-title = Next, a strong link
bench-strong-tip = Go to a candidate that must be true if this one is false.
bench-weak-title = Next, a weak link
bench-weak-tip = Go to a candidate that must be false if this one is true.
bench-filter-title = Filtering
bench-filter-tip = Digits pick out the cells that can hold any of them. Shade greys those that cannot.
bench-no-links = There is no chain to check
bench-chain-idle = The chain holds, but removes nothing
bench-chain-flawed = The chain does not hold

bench-keys-select-like = Select the like (double click)
bench-keys-tools = Show or hide the tools
bench-keys-strike = Strike (right click)
bench-keys-tint = Tint; again for a colour
bench-keys-link = Link; again for strong or weak
bench-keys-check = Check the chain
bench-keys-filter = Filter by digits
bench-keys-pairs = Cells with two candidates
bench-keys-shade = Shade what is ruled out

## All steps

steps-title = All steps
steps-open = Open now
steps-path = Whole path
steps-keys-arrows = Up, down: step. Left, right: link
steps-none = No technique that is switched on has a step here.
steps-count =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
steps-outcome =
    { $more ->
        [0] { $named }
       *[other] { $named } +{ $more }
    }
steps-uses = { $count } × { $name }
steps-summary =
    { $total ->
        [one] 1 step: { $counts }.
       *[other] { $total } steps: { $counts }.
    }
steps-rating =
    { $is_hard ->
        [yes] hard · { DECIMAL($rating) }
       *[no] { DECIMAL($rating) }
    }
steps-place = Step { $number } of { $total }
steps-stage = Link { $number } of { $total }
steps-so-far = So far
steps-link =
    { $strong ->
        [yes] If { $digit } is not at { $here }, then { $other } is at { $there }.
       *[no] If { $digit } is at { $here }, then { $other } is not at { $there }.
    }
steps-previous = Previous step
steps-next = Next step
steps-previous-link = Previous link
steps-next-link = Next link
steps-go-here = Play to here
steps-applied =
    { $count ->
        [one] The step is on the board. Undo takes it back.
       *[other] { $count } steps are on the board. One undo takes them back.
    }

## Techniques and practice

techniques-title = Techniques
techniques-practice = Practice
techniques-intro =
    { $suggests ->
        [yes] Choose a technique to practise it, or to leave it out of hints. These have come up in your hints more often than you have found them:
       *[no] Choose a technique to practise it, or to leave it out of hints. Those that you need hints for will be suggested here.
    }
techniques-practise = Practise: { $name }
techniques-button =
    { $is_off ->
        [yes] { $name } (off)
       *[no] { $name }
    }
techniques-all-on = Switch all on
techniques-some-are-off = Some techniques are switched off. Techniques, in the menu, can switch them on.
practice-record =
    Found { $found } of { $tried } in practice, { $hinted ->
        [one] 1 hint
       *[other] { $hinted } hints
    } in games

## What `explain` prints around the steps

explain-step = { $technique } ({ DECIMAL($rating) }). { $text }
explain-none-open = No such step is open.
explain-already-solved = Already solved.
explain-open =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    } open; the easiest rates { DECIMAL($rating) }.
explain-solved =
    Solved in { $count ->
        [one] 1 step
       *[other] { $count } steps
    }. Rating { DECIMAL($rating) } ({ $level }).
explain-hardest = With every technique, the hardest step rates { DECIMAL($rating) }.
