### Model-made translation. No native speaker has checked it.

language-name = Deutsch

sentence-gap = { " " }
list-all = { $rest } und { $last }
list-any = { $rest } oder { $last }
list-more = { $rest }, { $next }

number-separator = .
number-point = ,

cell = Zeile { $row }, Spalte { $column }
cell-short = r{ $row }c{ $column }

# Nominative and accusative.
a-digit = eine { $digit }

## Houses are in the dative, so a sentence must put "in", "von", "aus" or "mit" before one.

house-row = Zeile { $number }
house-column = Spalte { $number }
house-box = Block { $number }
house-region = Region { $number }
house-diagonal =
    { $number ->
        [1] der fallenden Diagonale
       *[other] der steigenden Diagonale
    }
house-window = Fenster { $number }
house-group = Gruppe { $number }

kind-row = Zeile
kind-column = Spalte
kind-box = Block
kind-region = Region
kind-diagonal = Diagonale
kind-window = Fenster
kind-group = Gruppe
