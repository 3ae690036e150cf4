### Phrases that other messages are made of.

# As it is listed in Settings.
language-name = English

# Between two sentences.
sentence-gap = { " " }
list-all = { $rest } and { $last }
list-any = { $rest } or { $last }
list-more = { $rest }, { $next }

# Between thousands, and before tenths.
number-separator = ,
number-point = .

cell = row { $row }, col { $column }
cell-short = r{ $row }c{ $column }

# For a message that has a $digit.
a-digit =
    { $digit ->
        [8] an
        [A] an
        [E] an
        [F] an
       *[other] a
    } { $digit }

## Houses

house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
house-region = region { $number }
house-diagonal =
    { $number ->
        [1] the falling diagonal
       *[other] the rising diagonal
    }
house-window = window { $number }
house-group = group { $number }

kind-row = row
kind-column = column
kind-box = box
kind-region = region
kind-diagonal = diagonal
kind-window = window
kind-group = group
