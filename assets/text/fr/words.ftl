### Model-made translation. No native speaker has checked it.

language-name = Français

sentence-gap = { " " }
list-all = { $rest } et { $last }
list-any = { $rest } ou { $last }
list-more = { $rest }, { $next }

number-separator = { "\u202F" }
number-point = ,

# A cell follows "en" or "la case".
cell = ligne { $row }, col. { $column }
cell-short = r{ $row }c{ $column }

a-digit = un { $digit }

## Houses. They carry their article, so never put "de" or "à" before one.

house-row = la ligne { $number }
house-column = la colonne { $number }
house-box = le bloc { $number }
house-region = la région { $number }
house-diagonal =
    { $number ->
        [1] la diagonale descendante
       *[other] la diagonale montante
    }
house-window = la fenêtre { $number }
house-group = le groupe { $number }

kind-row = ligne
kind-column = colonne
kind-box = bloc
kind-region = région
kind-diagonal = diagonale
kind-window = fenêtre
kind-group = groupe
