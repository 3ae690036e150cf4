### The course.

## The path

course-chapter-title =
    { $chapter ->
        [looking] Mirar
        [notes] Tomar notas
        [sets] Parejas y tríos
        [wings] Alas y peces
        [uniqueness] Unicidad
        [colouring] Coloreado
        [chains] Cadenas
        [almost-locked-sets] Conjuntos ALS
        [places] Sin repetir
        [clues] Pistas nuevas
       *[more-clues] Más pistas
    }
course-stage-title =
    { $stage ->
        [rules] Las reglas
        [full-house] La última casilla
       *[notes] Notas
    }
course-opens =
    { $level ->
        [easy] Lleva a los sudokus fáciles
        [medium] Lleva a los sudokus medios
        [hard] Lleva a los sudokus difíciles
        [expert] Lleva a los sudokus de experto
       *[master] Lleva a los sudokus de maestro
    }
course-test = Prueba: { $level }
course-side-paths = Desvíos
course-up-next =
    { $is_test ->
        [yes] Ahora, la prueba del capítulo
       *[no] Ahora, unos 5 minutos
    }
course-what-to-do =
    { $is_test ->
        [yes] Resuelve un sudoku entero con lo aprendido.
       *[no] Míralo, encuéntralo cinco veces y úsalo en un sudoku entero.
    }
course-stars = { $stars } de 3 estrellas
course-stars-of = { $stars } de { $total } estrellas
course-review = Repaso diario
course-review-next = Hoy, nada. Próximo: { $day }
course-review-over = Lo que fallaste vuelve mañana, y lo que encontraste, más adelante.
course-placement = Encuentra tu nivel
course-placement-about = ¿Ya has jugado? Una prueba corta te dice dónde empezar.
course-start-at = Empieza en: { $chapter }
course-nothing-locked = Nada está bloqueado: puedes volver o avanzar cuando quieras.
course-choose-for-hints = Elegir para las pistas

## A stage

course-example = Ejemplo resuelto
course-drills = Ejercicios
course-drill-of = Ejercicio { $number } de { $total }
course-whole = Sudoku entero
course-endless = Práctica sin fin
course-as-game = Jugar como partida
course-open-stage = Aprenderlo
course-next = Siguiente
course-try-it = Ahora tú
course-skip = Saltar este
course-strike = Descartar
course-routine = Jugar lo fácil
course-keys-strike = Descartar candidatos o poner números
course-keys-routine = Jugar los pasos de rutina
course-your-turn = Te toca
course-solve-it = Resuelve el sudoku
course-empty = vacía
course-task =
    { $technique ->
        [full-house] Elige la única casilla vacía de una fila, columna o caja, y pon el número que falta.
        [hidden-single] Busca un número al que solo le quede un lugar en una caja, fila o columna. Elige esa casilla y ponlo.
       *[naked-single] Busca una casilla en la que solo quepa un número. Elígela y ponlo.
    }
course-how-to-move =
    { $strikes ->
        [yes] Elige una casilla y marca el candidato que se descarta.
       *[no] Elige una casilla y pon su número.
    }
course-help-band = La respuesta está en las filas sombreadas.
course-help-place = Parte de las casillas sombreadas.
course-help-digit = Fíjate en el { $digit }.
course-help-cell = La casilla correcta ya está elegida. Pon su número.
course-help-beams = Elige la casilla que queda y pon el número.
course-routine-offer = O deja que se jueguen por ti los pasos de rutina.
course-help-pattern = El patrón está marcado. ¿Qué se deduce?
course-well-done = ¡Bien hecho!
course-merit-solved = Resolver el sudoku entero
course-merit-drills = Acertar cuatro ejercicios a la primera
course-merit-clean = Sin pistas ni errores en el sudoku
course-merit-no-hint = Sin pistas
course-merit-no-mistake = Sin errores

## What is said of an answer

course-another-route = ¡Correcto, por otro camino!
course-does-not-follow = Eso no se deduce
course-clash = { CAPITAL($house) } ya tiene su { $digit }.
course-clash-by-rule = Por la regla de este sudoku, lo impide el { $digit } de { $cell }.
course-could-be-other = Esta casilla aún podría ser { $others }, y en { $house } el { $digit } también cabe en una casilla marcada.
course-not-shown = Nada decide todavía el { $digit } de { $cell }.
course-part-of-pattern = Ese { $digit } es parte del patrón marcado y puede ser cierto. Busca lo que el patrón descarta.
course-outside = El patrón marcado solo actúa en { $houses }, y esa casilla queda fuera.
course-does-not-see = Esa casilla no ve el { $digit } de { $cells }, así que el patrón marcado no la afecta.

## The sentences of a worked example

course-one-empty = { CAPITAL($house) } tiene una sola casilla vacía.
course-has-digits = { CAPITAL($house) } ya tiene { $digits }.
course-needs = { CAPITAL($house) } aún no tiene el { $digit }. ¿Dónde puede ir?
course-blocks = No en { $houses }, por el { $digit } de { $cell }.
course-which-digit = ¿Qué número puede ir en { $cell }?
course-so-last-cell = En { $house } solo falta el { $digit }, así que va en la casilla vacía.
course-so-last-place = En { $house } solo queda una casilla para el { $digit }, así que va ahí.
course-so-last-digit = Los demás números ya están en su fila, columna o caja, así que en { $cell } va el { $digit }.
course-notes-follow = Al poner un número, cada casilla que lo ve pierde ese candidato. El curso mantiene las notas al día por ti.
course-look-in = Fíjate en { $house }.
course-look-at-marked = Fíjate ahora en las casillas marcadas.
course-fits-only = Ahí solo hay sitio para { $digits } en { $cells }.
course-can-be = La casilla { $cell } solo puede ser { $digits }.
course-all-within = Todas estas casillas están en { $houses }.
course-set = El grupo { $name } es { $cells } y tiene { $digits }.
course-fins = La aleta está en { $cells }. Sin ella, sería un pez normal.
course-colour =
    { $is_opposite ->
        [yes] Estos reciben el color opuesto. Uno de los dos colores es cierto.
       *[no] Estos reciben un color: son todos ciertos o todos falsos.
    }
course-link =
    { $is_strong ->
        [yes] Si { $from } no es { $one }, entonces { $to } es { $other }.
       *[no] Si { $from } es { $one }, entonces { $to } no es { $other }.
    }

## The idea of a stage. A blank line ends a paragraph, and each is shown by itself.

course-idea =
    { $stage ->
        [rules]
            Un sudoku es una cuadrícula de casillas. En cada casilla vacía pones un número: en este tablero pequeño, 1, 2, 3 o 4.

            Así queda terminado. Cada fila, de izquierda a derecha, tiene cada número una sola vez.

            Lo mismo cada columna, de arriba abajo.

            Y lo mismo cada caja, que tiene un borde grueso. No hay más reglas.

            Volvamos al principio. Los números impresos no cambian, y de ellos deduces los demás, sin adivinar.
        [full-house]
            El tablero habitual es mayor y usa los números del 1 al 9. Las reglas son las mismas: cada fila, columna y caja tiene cada número una vez.

            Lo más fácil es empezar por una fila, columna o caja con una sola casilla vacía. Las filas se cuentan desde arriba, las columnas desde la izquierda y las cajas como se lee.
        [hidden-single]
            Cuando hay varias casillas vacías, elige un número y pregúntate dónde puede ir en una caja, fila o columna.

            Donde ese número ya está, bloquea su fila, su columna y su caja. Si queda una sola casilla, has encontrado un único oculto.
        [naked-single]
            Ahora dale la vuelta a la pregunta: elige una casilla y pregúntate qué número cabe en ella.

            Repasa los números de su fila, su columna y su caja. Si solo falta uno, has encontrado un único desnudo. Prueba donde estén más llenas.
        [notes]
            Una fila, una columna o una caja se llama unidad. Una casilla ve todas las que comparten una unidad con ella: aquí, las sombreadas.

            Los números que no ve aún pueden ir en ella. Son sus candidatos, y las notas son esos candidatos escritos en pequeño.

            Para abreviar, una casilla se nombra por su fila y su columna: r4c7 es la fila 4, columna 7.

            Con notas en cada casilla no tienes que recordar nada. Una casilla con un solo candidato es un único desnudo.
        [pointing]
            No todos los pasos ponen un número. Algunos descartan un candidato, y eso acerca el siguiente número.

            Si en una caja un número solo cabe en una fila o columna, esa línea lo recibe dentro de la caja. El resto de la línea lo pierde. Eso es un apuntador.
        [claiming]
            La reducción de caja es el apuntador al revés: parte de una fila o una columna.

            Si en ella un número solo cabe dentro de una caja, la caja lo recibe en esa línea. El resto de la caja lo pierde.
        [naked-pair]
            Busca dos casillas de una unidad con los mismos dos candidatos y ninguno más.

            Cada una se quedará con uno, así que el resto de la unidad pierde ambos. Es una pareja desnuda.
        [hidden-pair]
            Busca dos números que solo quepan en las mismas dos casillas de una unidad.

            Llenarán esas casillas, así que allí sobran los demás candidatos. Es una pareja oculta.
        [naked-triple]
            Tres casillas de una unidad con solo tres candidatos entre todas usarán los tres. El resto de la unidad los pierde.

            No hace falta que cada una tenga los tres: 1 2, 2 3 y 1 3 también forman un trío desnudo.
        [hidden-triple]
            Tres números que solo caben en las mismas tres casillas de una unidad las llenarán, y esas casillas pierden sus otros candidatos.

            Para hallar un trío oculto, repasa los números que solo tienen dos o tres lugares en una unidad.
        [x-wing]
            Sigue un número. Busca dos filas en las que solo quepa en las mismas dos columnas.

            Cada fila lo pondrá en una de ellas, así que el resto de ambas columnas lo pierde. Es un X-Wing, el menor de los patrones llamados peces. Filas y columnas pueden cambiar de papel.
        [swordfish]
            Este pez es un X-Wing de tres filas, cuyos lugares para un número están todos en las mismas tres columnas.

            Una fila no tiene que usar las tres. El resto de esas columnas pierde el número, y de nuevo filas y columnas pueden cambiar de papel.
        [skyscraper]
            Cuando una unidad tiene solo dos lugares para un número, uno es cierto. Eso se llama enlace fuerte.

            Un rascacielos son dos enlaces fuertes paralelos cuyas bases comparten línea. Las bases no pueden ser ambas ciertas, así que lo es una cima. La casilla que ve las dos cimas pierde el número.
        [two-string-kite]
            Toma un enlace fuerte en una fila y otro en una columna, del mismo número, con un extremo de cada uno en la misma caja.

            Esos extremos no pueden ser ambos ciertos, así que lo es uno de los lejanos. La casilla que ve los dos lejanos pierde el número.
        [hidden-rectangle]
            De nuevo cuatro esquinas comparten dos candidatos, pero varias tienen otros. Empieza frente a una esquina que solo tenga la pareja.

            Si en la fila y la columna de esa casilla un número de la pareja solo cabe en el rectángulo, la casilla no puede ser el otro. Forzaría el rectángulo y una segunda solución.
        [x-chain]
            Una cadena es un rascacielos más largo. En un enlace fuerte, si un extremo es falso, el otro es cierto. Un enlace débil une dos candidatos que no pueden ser ambos ciertos.

            Una cadena X sigue un número alternando enlaces fuertes y débiles, y empieza y acaba en uno fuerte. Un extremo es cierto, así que la casilla que ve ambos pierde el número.
        [xy-chain]
            Una casilla con dos candidatos también es un enlace fuerte: si no es uno, es el otro.

            Una cadena XY salta entre casillas así, y cada una comparte un número con la siguiente. Si en ambos extremos sobra el mismo número, uno lo toma, y la casilla que ve ambos lo pierde.
        [als-xy-wing]
            Es un XY-Wing cuyas tres casillas han crecido hasta ser conjuntos ALS.

            El conjunto central comparte un número con cada uno de los otros y solo puede prescindir de uno. Así, un conjunto exterior queda fijado, y la casilla que ve todos sus lugares para un número común lo pierde.
        [cage-clash]
            Una forma de lograr la suma de una jaula debe encajar también con las casillas de alrededor.

            Si dejara sin números a una casilla o jaula cercana, táchala. Luego descarta cada candidato que no esté en ninguna de las formas que quedan.
        [innies-and-outies]
            A veces las jaulas de una unidad dejan fuera una casilla y además sobresalen por otra.

            La regla del 45 da entonces la diferencia entre esas casillas. Descarta cada candidato que no pueda dar esa diferencia.
        [bad-neighbour]
            Toma un número al que le queden pocos lugares en una unidad y una casilla vecina de ellos.

            Si, vaya donde vaya el número, los puntos prohíben un candidato de esa casilla, descártalo.
        [sandwich]
            Un número fuera del tablero es la suma de los números entre el 1 y el 9 de su fila o columna.

            Empieza por las sumas menores y mayores. Un 0 pone el 1 junto al 9, y un 35 los pone en los extremos. Descarta cada candidato que ningún relleno use.
        [little-killer]
            Un número fuera del tablero es la suma de la diagonal que señala su flecha. Allí pueden repetirse números si no comparten unidad.

            Empieza por las diagonales cortas. Haz las demás casillas lo más bajas y luego lo más altas posible para ver qué le queda a cada una.
        [region-sum]
            Las cajas cortan la línea en tramos, y todos los tramos suman lo mismo.

            Compara el tramo más corto con el más largo. Una casilla vale como mucho 9 y tres suman al menos 6, así que cada uno limita al otro.
       *[quadruple]
            Cada número de un círculo debe aparecer en las cuatro casillas que lo rodean.

            Si un número solo cabe en una de ellas, va ahí. Y cuando los números del círculo necesitan todas las casillas que quedan, estas pierden los demás candidatos.
    }
