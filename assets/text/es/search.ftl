### The steps of the watchable search.

search-try = Prueba el { $digit } en { $cell }.
search-conflict = El { $digit } no cabe en { $cell }.
search-place = Pone el { $digit } en { $cell }.
search-force = { $digit } forzado en { $cell }.
search-backtrack = Borra el { $digit } de { $cell }.
search-solved = Resuelto.
search-no-solution = Sin solución.
search-need-digit = el { $digit } en { $house }
search-no-exact-cover = Dancing Links necesita una cobertura exacta: reglas que solo pidan cada número una vez en cada fila, columna, caja u otra unidad.

## Why.

search-conflict-reason =
    { $kind ->
        [kind-row] Su fila ya tiene { a-digit }, en { $with }.
        [kind-column] Su columna ya tiene { a-digit }, en { $with }.
        [kind-box] Su caja ya tiene { a-digit }, en { $with }.
        [kind-diagonal] Su diagonal ya tiene { a-digit }, en { $with }.
        [kind-window] Su ventana ya tiene { a-digit }, en { $with }.
        [kind-group] Otra caja tiene { a-digit } en la misma posición, en { $with }.
       *[kind-region] Su región ya tiene { a-digit }, en { $with }.
    }
search-place-reason =
    { $judged ->
        [boxes] Aún no hay { $digit } en su fila, columna ni caja.
        [regions] Aún no hay { $digit } en su fila, columna ni región.
        [lines] Aún no hay { $digit } en su fila ni columna.
       *[rules] Por ahora no incumple ninguna regla.
    }
search-place-in-house-reason = { CAPITAL($house) } necesita { a-digit }, y este es el primer lugar sin probar.
search-backtrack-house-reason = { CAPITAL($house) } se quedó sin lugares para el { $digit }.
search-naked-reason = En esta casilla no cabe otro número.
search-hidden-reason =
    { $kind ->
        [kind-row] Su fila no tiene otro lugar para el { $digit }.
        [kind-column] Su columna no tiene otro lugar para el { $digit }.
        [kind-box] Su caja no tiene otro lugar para el { $digit }.
        [kind-diagonal] Su diagonal no tiene otro lugar para el { $digit }.
        [kind-window] Su ventana no tiene otro lugar para el { $digit }.
        [kind-group] Ninguna otra caja admite el { $digit } en esta posición.
       *[kind-region] Su región no tiene otro lugar para el { $digit }.
    }
search-backtrack-reason =
    { $forced ->
        [0] No quedan números para { $dead_end }.
        [one] No quedan números para { $dead_end }; se borra también 1 forzado.
       *[other] No quedan números para { $dead_end }; se borran también { $forced } forzados.
    }
search-solved-reason =
    { $judged ->
        [rules] Todo está lleno y se cumplen todas las reglas.
       *[other] Todo está lleno y ningún número choca.
    }
search-no-solution-reason =
    { $judged ->
        [rules] Toda forma de llenar el tablero incumple una regla.
       *[other] Toda forma de llenar el tablero tiene un conflicto.
    }

## Lines of pseudocode, of at most 40 characters.

code-solve = solve():
code-next-cell = casilla = siguiente vacía, o fin
code-count = contar candidatos de cada vacía
code-one-with-fewest = casilla = la que tenga menos, o fin
code-free =
    { $judged ->
        [boxes] libres = no (fila | columna | caja)
        [regions] libres = no (fila | columna | región)
        [lines] libres = no (fila | columna)
       *[rules] libres = los que cumplen las reglas
    }
code-each-digit = para número de 1 a { $last }:
code-each-free = para número en libres:
code-each-candidate = para número en sus candidatos:
code-skip =
    { $judged ->
        [rules] si incumple una regla: saltarlo
       *[other] si número choca: saltarlo
    }
code-place = poner número
code-place-bits =
    { $judged ->
        [lines] ponerlo y activar sus dos bits
        [rules] ponerlo y activar sus bits
       *[other] ponerlo y activar sus tres bits
    }
code-recurse = si solve(): fin
code-erase = borrar número
code-erase-bits =
    { $judged ->
        [lines] borrarlo y apagar sus dos bits
        [rules] borrarlo y apagar sus bits
       *[other] borrarlo y apagar sus tres bits
    }
code-erase-forced = borrar número y lo que forzó
code-dead-end = sin salida
code-count-rows = contar las filas de cada columna
code-fewest-rows = columna = la de menos filas, o fin
code-each-row = para fila en esa columna:
code-choose-row = elegirla, desenlazar sus rivales
code-give-up-row = soltarla, volver a enlazarlas

## What stands beside a line of code.

code-verbatim = { $code }
code-value-free = libres = { $digits }
code-value-digit = número = { $digit }
code-value-guess = { $cell } = { $digit }
code-value-clashed =
    { $language ->
        [python] False
        [rust] false
       *[words] saltado
    }
code-value-call = prof. { $depth }
code-value-returned =
    { $language ->
        [python] devolvió False
        [rust] devolvió false
       *[words] falló
    }
code-value-dead-end = falló { $need }
code-value-full = tablero lleno
code-value-unwound =
    { $calls ->
        [one] 1 llamada
       *[other] { $calls } llamadas
    }

## Questions about the next steps, and what their answers are owed to.

ask-cell = ¿En qué casilla escribe ahora?
ask-cell-filled = { CAPITAL($given) } ya está llena. Toma { $right }.
ask-cell-first = Siempre toma la primera casilla vacía en orden de lectura, que es { $right }.
ask-cell-forced = Antes de suponer nada, rellena { $right }. { $reason }
ask-cell-house =
    { $fewest ->
        [one] { CAPITAL($house) } solo tiene un lugar para el { $digit }, en { $right }. Ningún requisito tiene menos opciones y, si hay empate, este va primero.
       *[other] { CAPITAL($house) } tiene { $fewest } lugares para el { $digit }, a partir de { $right }. Ningún requisito tiene menos opciones y, si hay empate, este va primero.
    }
ask-cell-fewest =
    { $fewest ->
        [one] { CAPITAL($right) } es la primera casilla con un solo candidato.
       *[other] { CAPITAL($right) } tiene { $fewest } candidatos, y ninguna casilla tiene menos.
    }
ask-cell-tie =
    { $fewest ->
        [one] { CAPITAL($given) } también tiene un candidato, pero { $right } va antes en orden de lectura.
       *[other] { CAPITAL($given) } también tiene { $fewest } candidatos, pero { $right } va antes en orden de lectura.
    }
ask-cell-more = { CAPITAL($given) } tiene { $own } candidatos, pero { $right } solo tiene { $fewest }.
ask-digit = ¿Qué número escribe ahora en { $cell }?
ask-digit-none = No queda ningún número que quepa, así que retrocede.
ask-digit-clashes = El { $digit } no puede ir ahí. { $reason } { $outcome }
ask-digit-failed = El { $digit } ya se puso ahí, y llevó a un callejón sin salida. { $outcome }
ask-digit-later = El { $digit } cabe, pero los números se prueban por orden. { $outcome }
ask-retreat = No hay opciones para { $need }. ¿Cuántas suposiciones se borran antes de hacer otra?
ask-retreat-further = A la llamada para { $need } no le queda nada que quepa: todo lo que le falta por probar choca. Así que también falla. { $outcome }
ask-retreat-stops =
    { $right ->
        [one] Solo se borra 1 suposición: la llamada para { $need } aún puede probar el { $digit } en { $cell }.
       *[other] Se borran { $right } suposiciones: la llamada para { $need } es la más reciente con otra opción que cabe, el { $digit } en { $cell }.
    }
ask-retreat-ends = A ninguna llamada le queda nada que quepa, así que se borran las { $right } suposiciones, y no hay solución.

## The worksheet

worksheet-heading = ¿Qué hace ahora la búsqueda?
worksheet-answers = Respuestas
worksheet-after =
    { $step ->
        [0] El tablero al principio. Los números en negrita son fijos.
       *[other] El tablero tras el paso { GROUPED($step) }. Los números en negrita son fijos.
    }
worksheet-order =
    { $strategy ->
        [dlx] Una columna es una casilla, o un número en una unidad. En un empate van primero las casillas, y luego filas, columnas y cajas. Las filas se prueban por casilla y luego por número.
        [singles] Primero va una casilla con un solo número posible, y luego un número con un solo lugar en una fila, columna o caja. En un empate manda el orden de lectura, y los números bajos van antes.
        [built] En un empate manda el orden de lectura, y luego el número menor. Si se fuerzan números, va primero una casilla sin candidatos.
       *[other] Las casillas van en orden de lectura, y los números bajos, primero.
    }
worksheet-guesses = Las suposiciones, desde la última: { $cells }.
worksheet-written = Con los números forzados, desde el último: { $cells }.
worksheet-latest = Última jugada: { $sentence }
worksheet-task =
    { $count ->
        [one] Anota la siguiente jugada: un número puesto o borrado, o el final.
       *[other] Anota las { $count } jugadas siguientes: cada una es un número puesto o borrado, o el final. Omite los números que chocan.
    }
worksheet-move = ¿Pone o borra?
worksheet-digit = Número
worksheet-cell = Fila, col.
worksheet-why = ¿Por qué?
worksheet-answer = { $number }. { $sentence } { $reason }

## Built strategies. Lines of pseudocode have at most 36 characters.

code-force =
    { $propagation ->
        [naked] mientras solo quepa uno: ponerlo
       *[hidden] mientras haya un forzado: ponerlo
    }
code-cell =
    { $cells ->
        [boxes] casilla = siguiente por caja, o fin
        [fewest] casilla = menos candidatos, o fin
        [most] casilla = más candidatos, o fin
        [random] casilla = una vacía al azar, o fin
       *[reading] { code-next-cell }
    }
code-each-in-turn =
    { $digits ->
        [down] para candidato, de mayor a menor:
        [least-constraining] para candidato, el que menos limita:
        [random] para candidato, al azar:
       *[up] { code-each-candidate }
    }
ask-cell-box = Rellena una caja tras otra, y la siguiente casilla vacía es { $right }.
ask-cell-most = Ninguna casilla tiene más candidatos que { $right }, con { $most }. En un empate manda el orden de lectura.
ask-cell-random = Sus casillas van al azar, y la siguiente es { $right }.
ask-digit-next =
    { $digits ->
        [down] El mayor número que cabe y no se ha probado es el { $digit }.
        [least-constraining] De los que faltan por probar, el { $digit } quita un candidato a menos casillas.
        [random] Sus números van al azar, y el siguiente que cabe es el { $digit }.
       *[up] El menor número que cabe y no se ha probado es el { $digit }.
    }

## Replays of other programs, and what is wrong in them

search-needs-replay = Una grabación solo tiene las jugadas grabadas.
search-stopped = Aquí termina la grabación.
search-stopped-reason = El programa no terminó en una solución.
search-taken-back-reason = El programa lo retira.
replay-empty = no contiene ninguna grabación
replay-no-puzzle = una grabación empieza con su sudoku en una línea, pero la línea { $line } es «{ $text }» ({ $cause })
replay-no-move = «{ $text }» no es fila, columna y número. Esas líneas se saltan; empiézalas con # si son intencionadas.
replay-out-of-range = «{ $text }» no está en el tablero, y la lectura paró ahí. Filas, columnas y números van de 1 a { $last }, y el 0 borra.
replay-too-long = La lectura paró en { GROUPED($most) } jugadas, el máximo de una grabación.
replay-stopped = El programa se detuvo: { $why }
replay-given = El { $digit } fijo de { $cell } se sobrescribe o se borra.
replay-breach = El { $digit } en { $cell } incumple una regla. { $reason }
replay-tried = { $breach } Se retira enseguida, así que no hace daño si el programa escribe primero y comprueba después.
replay-left-behind = El { $digit } en { $cell } no se borra al retroceder: sigue ahí después de que la línea { $line } retire el número anterior de { $older }.
replay-wrong-grid = La búsqueda termina en un tablero lleno pero incorrecto. { $reason }
replay-gave-up =
    { $empty ->
        [one] La búsqueda se rinde con 1 casilla vacía, aunque el sudoku tiene solución.
       *[other] La búsqueda se rinde con { $empty } casillas vacías, aunque el sudoku tiene solución.
    }
replay-erased-right-digit = { replay-gave-up } Todo era correcto hasta que el paso { GROUPED($step) } borró el { $digit } de { $cell }.
replay-erased-solution = { replay-gave-up } Ya la tenía, y el paso { GROUPED($step) } empezó a borrarla. ¿Devuelve cada llamada su éxito?
replay-no-moves = Ninguna línea se pudo leer como jugada. Imprime tres números separados por espacios, como 1 2 5.
