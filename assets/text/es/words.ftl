### Model-made translation. No native speaker has checked it.

language-name = Español

sentence-gap = { " " }
# "y" becomes "e" before an i sound, and "o" becomes "u" before an o sound.
list-all =
    { $last ->
        [Irregular] { $rest } e { $last }
       *[other] { $rest } y { $last }
    }
list-any =
    { $last ->
        [8] { $rest } u { $last }
        [11] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
list-more = { $rest }, { $next }

number-separator = .
number-point = ,

cell = la fila { $row }, col. { $column }
cell-short = r{ $row }c{ $column }

a-digit = un { $digit }

## Houses. All are feminine and carry their article, so that "de" and "a" never contract.

house-row = la fila { $number }
house-column = la columna { $number }
house-box = la caja { $number }
house-region = la región { $number }
house-diagonal =
    { $number ->
        [1] la diagonal descendente
       *[other] la diagonal ascendente
    }
house-window = la ventana { $number }
house-group = la agrupación { $number }

kind-row = fila
kind-column = columna
kind-box = caja
kind-region = región
kind-diagonal = diagonal
kind-window = ventana
kind-group = agrupación
