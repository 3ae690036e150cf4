### The rules: their names, what they ask, and how they are broken.

houses-statement =
    { $regions ->
        [boxes] Cada fila, columna y caja contiene una vez cada número de { $first } a { $last }.
        [jigsaw] Cada fila, columna y región delimitada contiene una vez cada número de { $first } a { $last }.
       *[none] Cada fila y columna contiene una vez cada número de { $first } a { $last }.
    }

caption-with = { $name }: { $value }
caption-outside = { $name }: { $value }, desde fuera junto a { $cell }

diagonal-name = Diagonal
falling-diagonal-name = Diagonal descendente
rising-diagonal-name = Diagonal ascendente
diagonal-statement = Una diagonal marcada contiene cada número una vez.
window-name = Ventana
window-statement = Ningún número se repite en una ventana sombreada.
disjoint-groups-name = Grupos disjuntos
disjoint-groups-statement = Las casillas en la misma posición de cada caja tienen números distintos.
anti-knight-name = Anticaballo
anti-knight-statement = Dos casillas a salto de caballo tienen números distintos.
anti-king-name = Antirrey
anti-king-statement = Dos casillas que se tocan por una esquina tienen números distintos.
cage-name = Jaula killer
cage-statement = Los números de una jaula son distintos y suman el valor de su esquina.
bare-cage-statement = Los números de una jaula sin suma son distintos.
mixed-cages-statement = Los números de una jaula son distintos y suman su valor, si lo tiene.
thermometer-name = Termómetro
thermometer-statement = Los números crecen a lo largo del termómetro, desde el bulbo.
arrow-name = Flecha
arrow-statement = Los números de una flecha suman el valor de su círculo.
renban-name = Línea renban
renban-statement = Una línea morada contiene números consecutivos, en cualquier orden.
whisper-name = Línea de susurros
whisper-statement = Los vecinos en una línea verde difieren en { $gap } o más.
difference-name = Punto blanco
difference-statement =
    { $amount ->
        [1] Los números unidos por un punto blanco difieren en 1.
       *[other] Los números unidos por un punto blanco con un { $amount } difieren en { $amount }.
    }
ratio-name = Punto negro
ratio-statement =
    { $amount ->
        [2] Un punto negro une un número y su doble.
       *[other] En un punto negro con un { $amount }, un número es { $amount } veces el otro.
    }
sum-name = X y V
letter-name = { $letter }: suma { $amount }
sum-statement = Los números unidos por una X suman 10, y por una V, 5.
unmarked-consecutive-name = No consecutivos
unmarked-consecutive-statement = Dos números contiguos sin punto entre ellos nunca difieren en 1.
unmarked-double-name = Todos los puntos negros
unmarked-double-statement = Si no hay punto entre dos números contiguos, ninguno es el doble del otro.
unmarked-ratio-statement = Si no hay punto entre dos números contiguos, ninguno es { $times } veces el otro.
unmarked-sum-name = Todas las X y V
unmarked-sum-statement = Dos números contiguos sin X ni V nunca suman 10 ni 5.
odd-name = Casilla impar
odd-statement = Un círculo gris contiene un número impar.
even-name = Casilla par
even-statement = Un cuadrado gris contiene un número par.
little-killer-name = Little killer
little-killer-statement = Los números de la diagonal que señala una flecha exterior suman su valor, y pueden repetirse.
sandwich-name = Sándwich
sandwich-statement = Un valor exterior sin marco es la suma de los números entre el 1 y el { $last } de su fila o columna.
x-sum-name = Suma X
x-sum-statement = Un valor exterior en un círculo es la suma de los X primeros números desde ese lado, siendo X el primero.
skyscraper-name = Rascacielos
skyscraper-statement = Un valor exterior en un cuadrado cuenta, desde ese lado, los números mayores que todos los anteriores.
palindrome-name = Palíndromo
palindrome-statement = Una línea gris sencilla se lee igual desde ambos extremos.
quadruple-name = Cuádruple
quadruple-statement = Los números de un círculo en una esquina están todos en las cuatro casillas que lo rodean.
between-name = Línea intermedia
between-statement = Los números de una línea gris están estrictamente entre los de los círculos de sus extremos.
lockout-name = Línea de exclusión
lockout-statement = Los dos rombos de una línea difieren en { $gap } o más, y los demás números de la línea quedan fuera de su intervalo.
clone-name = Clon
clone-statement = Las figuras grises iguales contienen los mismos números en los mismos lugares.
minimum-name = Mínimo
minimum-statement = Una casilla gris es menor que cada vecina desde la que un signo apunta hacia ella.
maximum-name = Máximo
maximum-statement = Una casilla gris es mayor que cada vecina a la que apuntan sus signos.
region-sum-name = Línea de suma por regiones
region-sum-statement = Una línea azul sencilla suma lo mismo cada vez que pasa por una caja o región.
entropic-name = Línea entrópica
entropic-statement = Tres casillas seguidas de una línea melocotón contienen un número de cada grupo: { $bands }.
modular-name = Línea modular
modular-statement = Tres casillas seguidas de una línea turquesa contienen un número de cada grupo: { $bands }.
nabner-name = Línea nabner
nabner-statement = En una línea amarilla no hay dos números iguales ni consecutivos.
double-arrow-name = Flecha doble
double-arrow-statement = Los números de una línea rosa suman lo mismo que los círculos de sus extremos.
zipper-name = Línea de cremallera
zipper-statement = En una línea lavanda, los números a igual distancia del centro siempre suman lo mismo. Una casilla central contiene esa suma.
slow-thermometer-name = Termómetro lento
slow-thermometer-statement = Los números nunca bajan a lo largo de un termómetro azul, desde el bulbo.
row-indexer-name = Índice de fila
row-indexer-statement = El número de una casilla verde dice en qué fila de su columna está el número de su propia fila.
column-indexer-name = Índice de columna
column-indexer-statement = El número de una casilla roja dice en qué columna de su fila está el número de su propia columna.
box-indexer-name = Índice de caja
box-indexer-statement = El número de una casilla azul dice en qué lugar de su caja está el número de su propio lugar, contando fila a fila.
listed-name = Candidatos fijos
listed-statement = Cada casilla lleva uno de los candidatos con los que empieza.

## A broken rule. $would is yes when the digit is only being tried.

breach-house = El { $digit } se repite en { $house }.
breach-window = El { $digit } se repite en una ventana.
breach-group = El { $digit } se repite en la misma posición de dos cajas.
breach-anti-knight = { CAPITAL(a-digit) } está a salto de caballo de otro.
breach-anti-king = Un { $digit } toca otro por una esquina.
breach-cage-repeat = El { $digit } se repite en una jaula.
breach-renban-repeat = El { $digit } se repite en una línea renban.
breach-cage-high =
    { $would ->
        [yes] La jaula pasaría de { $sum }.
       *[no] La jaula suma más de { $sum }.
    }
breach-cage-low =
    { $would ->
        [yes] La jaula no podría llegar a { $sum }.
       *[no] La jaula no puede llegar a { $sum }.
    }
breach-thermometer-order =
    { $would ->
        [yes] El termómetro no podría subir a cada paso.
       *[no] El termómetro no puede subir a cada paso.
    }
breach-thermometer-high =
    { $would ->
        [yes] El termómetro no tendría margen para subir después.
       *[no] El termómetro no tiene margen para subir hasta la punta.
    }
breach-thermometer-low =
    { $would ->
        [yes] El termómetro no tendría margen para subir antes.
       *[no] El termómetro no tiene margen para subir desde el bulbo.
    }
breach-arrow-high =
    { $would ->
        [yes] La flecha pasaría del valor de su círculo.
       *[no] La flecha suma más que el valor de su círculo.
    }
breach-arrow-low =
    { $would ->
        [yes] La flecha no podría llegar al valor de su círculo.
       *[no] La flecha no puede llegar al valor de su círculo.
    }
breach-renban =
    { $would ->
        [yes] Los { $length } números de la línea renban no podrían ser consecutivos.
       *[no] Los { $length } números de la línea renban no pueden ser consecutivos.
    }
breach-whisper =
    { $would ->
        [yes] Dos vecinos en la línea de susurros diferirían en menos de { $gap }.
       *[no] Dos vecinos en la línea de susurros difieren en menos de { $gap }.
    }
breach-difference =
    { $would ->
        [yes] Los números del punto blanco no diferirían en { $amount }.
       *[no] Los números del punto blanco no difieren en { $amount }.
    }
breach-ratio =
    { $would ->
        [yes] Ningún número del punto negro sería { $amount } veces el otro.
       *[no] Ningún número del punto negro es { $amount } veces el otro.
    }
breach-sum =
    { $would ->
        [yes] Los números de la { $letter } no sumarían { $amount }.
       *[no] Los números de la { $letter } no suman { $amount }.
    }
breach-unmarked-consecutive =
    { $would ->
        [yes] Dos vecinos sin punto diferirían en 1.
       *[no] Dos vecinos sin punto difieren en 1.
    }
breach-unmarked-double =
    { $would ->
        [yes] Sin punto entre ellos, un vecino sería el doble del otro.
       *[no] Sin punto entre ellos, un vecino es el doble del otro.
    }
breach-unmarked-ratio =
    { $would ->
        [yes] Sin punto entre ellos, un vecino sería { $times } veces el otro.
       *[no] Sin punto entre ellos, un vecino es { $times } veces el otro.
    }
breach-unmarked-sum =
    { $would ->
        [yes] Dos vecinos sin X ni V sumarían 10 o 5.
       *[no] Dos vecinos sin X ni V suman 10 o 5.
    }
breach-clue =
    { $would ->
        [yes] No se podría cumplir { $rule }.
       *[no] No se puede cumplir { $rule }.
    }
breach-odd = Esta casilla necesita un número impar.
breach-even = Esta casilla necesita un número par.
breach-listed = El sudoku solo permite { the-digits } en esta casilla.

## Rules that make no sense. Each can follow a colon.

rules-off-board = { $rule }: { $cell } queda fuera del tablero de { $size } x { $size }
rules-too-few =
    { $least ->
        [one] { $rule }: no tiene ninguna casilla
       *[other] { $rule } en { $cell }: necesita al menos { $least } casillas
    }
rules-too-many = { $rule } en { $cell }: tiene { $count } casillas, y el máximo es { $most }
rules-repeated-cell = { $rule }: pasa dos veces por { $cell }
rules-shape =
    { $needs ->
        [corner] { $rule } en { $cell }: necesita cuatro casillas que se toquen en una esquina
        [line] { $rule } en { $cell }: debe estar fuera del tablero, al final de una fila o columna
        [diagonal] { $rule } en { $cell }: debe estar fuera del tablero, al final de una diagonal
       *[twins] { $rule } en { $cell }: sus dos partes necesitan el mismo número de casillas
    }
rules-value = { $rule } en { $cell }: necesita un valor, o de uno a cuatro números del tablero
rules-region-size =
    { $count ->
        [one] la región de { $cell } tiene 1 casilla; una región necesita { $size }
       *[other] la región de { $cell } tiene { $count } casillas; una región necesita { $size }
    }
rules-region-overlap = { $cell } está en dos regiones
rules-region-off-board = una región incluye { $cell }, que queda fuera del tablero de { $size } x { $size }
rules-excess = tiene más de { GROUPED($most) } reglas
rules-other-size = los números son para { $digits } x { $digits }, y las reglas, para { $size } x { $size }

grid-length = tiene { $count } caracteres; un sudoku necesita un cuadrado perfecto entre 16 y 256
grid-character = «{ $character }» no es un hueco ni un número de 1 a { $last }
size-unknown = «{ $text }» no es un tamaño de 4 a 16

fog-statement =
    { $is_usual ->
        [yes] La niebla oculta parte del tablero. Un número correcto la despeja de las casillas de alrededor.
       *[no] La niebla oculta parte del tablero. Algunos números correctos despejan una parte.
    }
