### The lab: the solver's panels, and what a teacher takes from them.

lab-dancing-links = Dancing Links
lab-not-on-this-puzzle = No en este sudoku
lab-link-strategy = Dancing Links no puede buscar con sus reglas
lab-first-call = Pulsa Iniciar, o avanza paso a paso.
lab-running-the-call = Ejecutando la llamada hasta el final…
lab-step = Paso { GROUPED($step) }
lab-step-over = Saltar la llamada
lab-step-out = Salir de esta llamada
lab-to-caller = Volver a quien llamó
lab-accept = Aceptar

## Panels

lab-board = Tablero
lab-code = Código
lab-stack = Pila
lab-tree = Árbol
lab-flame = Llamas
lab-matrix = Matriz
lab-call-stack = Pila de llamadas
lab-search-tree = Árbol de búsqueda
lab-flame-graph = Gráfico de llamas
lab-exact-cover = Cobertura exacta
lab-zoom-in = Acercar
lab-zoom-out = Alejar
lab-follow = Seguir
lab-fit = Todo

lab-plain-words = Palabras
lab-copy-program = Copiar el programa
lab-program-copied =
    { $language ->
        [rust] Un programa en Rust para este sudoku. Guárdalo como sudoku.rs. Con --replay imprime una grabación.
       *[python] Un programa en Python para este sudoku. Guárdalo como sudoku.py. Con --replay imprime una grabación.
    }

lab-calls =
    { $count ->
        [one] 1 llamada
       *[other] { $count } llamadas
    }
lab-calls-in-order =
    { $count ->
        [0] { lab-calls }
        [one] { lab-calls }
       *[other] { lab-calls }, la última arriba
    }
lab-calls-hidden = { lab-calls }, { $older } debajo
lab-no-calls = No hay llamadas en curso. Cada una tendrá aquí su fila mientras espera a la siguiente.
lab-forced =
    { $count ->
        [one] 1 forzado
       *[other] { $count } forzados
    }
lab-no-place = sin lugar
lab-clashed = chocó
lab-failed-below = falló después
lab-on-the-board = en el tablero
lab-still-to-try = por probar

lab-tree-remark =
    { $clicks ->
        [yes] Cada nodo es una suposición; ×, sin salida. Pulsa uno para ir allí.
       *[no] Cada nodo es una suposición; ×, sin salida.
    }
lab-folded = { $count } suposiciones
lab-node-standing = { $digit } en { $cell }: colocado en el paso { GROUPED($placed) }.
lab-node-erased = { $digit } en { $cell }: pasos { GROUPED($placed) } a { GROUPED($erased) }.

lab-flame-remark =
    { $clicks ->
        [yes] Cada barra es una suposición; su ancho, sus pasos. Acerca, o pulsa para ir.
       *[no] Cada barra es una suposición; su ancho, los pasos que costó.
    }
lab-depth = prof.
lab-axis-step = paso { GROUPED($step) }

lab-matrix-left = Enlazadas: { GROUPED($rows) } de { GROUPED($all_rows) } filas, { GROUPED($columns) } de { GROUPED($all_columns) } columnas
lab-matrix-key =
    { $is_whole ->
        [yes] Una fila es un número en una casilla; una columna, un requisito que cumple. Las líneas son enlaces. En verde, las filas elegidas; pálidas, las desenlazadas.
       *[no] Una fila es un número en una casilla; una columna, un requisito que cumple. El marco es la matriz que dejan los números fijos.
    }
lab-matrix-cells = Casilla
lab-matrix-kind = { CAPITAL($kind) }

## For a class

lab-predict = Predice tú
lab-present = Presentar
lab-stop-presenting = Dejar de presentar
lab-export = Exportar
lab-examples = Ejemplos breves
lab-worksheet = Ejercicios (PDF)
lab-no-worksheet = No se crearon los ejercicios
lab-search-has-ended = La búsqueda ha terminado. Vuelve a un paso anterior.
lab-no-picture = No se creó la imagen
lab-a-puzzle = Un sudoku
lab-export-shows = Las imágenes llevan los paneles y el tema que se ven ahora.
lab-save-svg = Guardar SVG
lab-save-png = Guardar PNG
lab-save-gif = Guardar GIF
lab-gif-range = Pasos { GROUPED($first) } a { GROUPED($last) }, en { GROUPED($frames) } fotogramas
lab-frames = Fotogramas
lab-filming = Fotograma { $made } de { $frames }
lab-filming-cancel = Se está creando el GIF. Volver o Iniciar lo cancelan.
lab-for-a-class = Para una clase
lab-copy-embedding = Copiar el HTML
lab-embedding-copied = En el portapapeles está el HTML que muestra este paso en una página.
lab-link-copied = Pega el enlace en el juego, o ponlo tras la dirección de su página web.

quiz-score = Aciertos: { $right } de { $answered } · racha { $streak } · récord { $best }
quiz-verdict =
    { $is_right ->
        [yes] Correcto.
       *[no] No es eso.
    }
quiz-latest = Última jugada: { $latest }
quiz-cell = { $number } · { $cell }
quiz-no-digit = Ninguno
quiz-go-on = Continuar
quiz-again = Empezar de nuevo
quiz-over = La búsqueda ha terminado: no queda nada que predecir.

race-place = { $place }.º
race-all-ran-out = Todas se agotaron: no hay solución
race-under-way = Las estrategias están compitiendo.
race-remark = Todas las estrategias, en el mismo sudoku

## Keys

lab-keys = En el laboratorio
lab-keys-open = Ver por dentro, o el tablero grande
lab-keys-matrix = Matriz, en Dancing Links
lab-keys-follow = Seguir la búsqueda
lab-keys-fit = Ver todo el gráfico
lab-keys-language = Palabras, Python o Rust
lab-keys-export = Exportar una imagen
lab-keys-answer = Responder
lab-keys-guide = En las figuras de la guía
lab-look-inside = Ver por dentro
lab-large-board = Tablero grande
lab-go-further = Avanzar
lab-axis-steps =
    { $steps ->
        [one] 1 paso
       *[other] { GROUPED($steps) } pasos
    }
lab-tree-axes = A la derecha: profundidad. Abajo: intentos posteriores.
lab-hero = Mira cómo un ordenador resuelve un sudoku
lab-hero-remark = Supone en verde y retira sus errores en rojo. Es un ejemplo, así que no desvela ninguna partida tuya.
lab-hero-watch = Ver cómo lo resuelve
lab-guide-remark = Nueve páginas breves, con figuras animadas
lab-this-puzzle = Este sudoku
lab-this-puzzle-costs = Si miras, esta partida no vale como récord
lab-this-puzzle-is-free = Mira cómo se resuelve tu tablero

## Examples

example-straight = Sin retrocesos
example-straight-point = Todo se acierta a la primera, así que el árbol es una línea.
example-first = Una primera búsqueda
example-first-point = Dos malos caminos, que se descubren y se deshacen.
example-deep = Un error profundo
example-deep-point = La primera suposición es errónea, y se hacen 18 más sobre ella antes de que se note.
example-better-order = El mismo sudoku, en mejor orden
example-better-order-point = Al empezar por la casilla con menos candidatos, nunca retrocede.
example-no-solution = Sin solución
example-no-solution-point = Los números fijos no chocan, pero toda rama falla. Solo el árbol entero lo prueba.
example-links = Los enlaces bailan
example-links-point = El mismo sudoku con Dancing Links: la matriz encoge y vuelve a crecer entera.

## The guide's pages with live figures

guide-open-in-lab = Abrirlo en el laboratorio
guide-whole-search = Toda una búsqueda, de un vistazo
guide-whole-search-how = Este 4 × 4 tiene diez casillas vacías. El solucionador va a la primera, escribe el menor número que cabe y sigue. Cuando a una casilla no le quedan números, borra su última suposición y prueba allí el siguiente.
guide-whole-search-tree = El árbol recoge todas sus suposiciones. El camino verde es la solución. Las ramas rojas parecían buenas al principio, y acabaron en un callejón sin salida, marcado con ×.
guide-whole-search-try = Ponlo en marcha para ver crecer el árbol, o avanza jugada a jugada.
guide-waiting-calls = Las llamadas que esperan
guide-waiting-calls-how = Cada llamada a solve() se ocupa de una casilla. Escribe una suposición, llama a solve() para el resto del tablero y espera. Las llamadas en espera se van apilando: esa es la pila de llamadas.
guide-waiting-calls-return = Una llamada que se queda sin números vuelve a la de debajo, que despierta donde lo dejó. Aún sabe cuál es su casilla y qué números ha probado.
guide-waiting-calls-path = La pila es el camino verde del árbol, y lo único que recuerda el solucionador. Las ramas rojas se olvidan para siempre.
guide-flame = El gráfico de llamas muestra toda la búsqueda del ejemplo. Cada barra es una suposición, tan ancha como los pasos que costó, así que las rojas y anchas son los errores caros.
guide-exact-cover = El sudoku como cobertura exacta
guide-exact-cover-matrix = Un 4 × 4 tiene 64 requisitos: cada casilla necesita un número, y cada fila, columna y caja necesita cada número. Haz de ellos las columnas de una matriz. Dale una fila por cada forma de poner un número en una casilla, con una marca bajo los cuatro requisitos que cumple. Una solución es un conjunto de filas con exactamente una marca en cada columna.
guide-exact-cover-algorithm = El Algoritmo X de Donald Knuth toma la columna con menos filas y las prueba una a una. Al elegir una fila se quitan sus columnas y todas las filas que compartan alguna. Una columna sin filas es un callejón sin salida.
guide-dancing = Por qué bailan los enlaces
guide-dancing-how = Cada marca está enlazada con sus cuatro vecinas. Para quitarla, estas se enlazan entre sí, pero ella conserva sus enlaces. Así puede volver sola a su lugar, y retroceder no exige copiar nada. Este sudoku no tiene solución: mira cómo vuelve a crecer la matriz.
guide-steps-to-solve = Pasos hasta la solución

## Your own solver: a strategy that you build

lab-own-solver = Tu propio solucionador
build-title = Crear una estrategia
build-remark = Tres decisiones, sin código
build-yours = Tu estrategia
build-cells = ¿Qué casilla sigue?
build-digits = ¿Qué número primero?
build-propagation = ¿Qué se rellena antes de suponer?
build-reading = Fila a fila
build-reading-how = Toma la primera casilla vacía, en orden de lectura.
build-boxes = Caja a caja
build-boxes-how = Llena una caja antes de empezar la siguiente.
build-fewest = Menos candidatos
build-most = Más candidatos
build-most-how = Supone en la casilla donde caben más números.
build-random = Al azar
build-random-how = Un orden barajado, igual en cada ejecución.
build-up = El menor
build-up-how = Prueba los números que caben, del 1 hacia arriba.
build-down = El mayor
build-down-how = Prueba los números que caben, de mayor a menor.
build-kindest = El que menos limita
build-kindest-how = Empieza por el número que perderían menos casillas.
build-none = Nada
build-none-how = Cada número es una suposición.
build-naked = Únicos desnudos
build-naked-how = Rellena cada casilla a la que solo le queda un número.
build-hidden = También ocultos
build-hidden-how = También cada número con un solo lugar en una fila, columna o caja.
build-placements =
    { $placements ->
        [one] 1 colocación
       *[other] { GROUPED($placements) } colocaciones
    }
build-counting = Contando…
build-too-many = Más de { $most } colocaciones

## Your own solver: a program's replay

replay-title = Ver tu programa
replay-remark = En cualquier lenguaje, y con sus fallos
replay-yours = Tu programa
replay-how = Las jugadas que hizo, según su grabación.
replay-python = Python, tal cual
replay-python-how = Si tu archivo tiene una función solve(board), ejecuta esto en un terminal.
replay-any-language = Cualquier lenguaje, con un print
replay-any-language-how = Imprime el sudoku en una línea. Luego, la fila, la columna y el número de cada escritura, con 0 para borrar. Abre, arrastra o pega el resultado. El juego nunca ejecuta tu código.
replay-copy-command = Copiar la orden
replay-command-copied = Pon el nombre de tu archivo en lugar de mine.py.
replay-sample = Ver un ejemplo
replay-sample-remark = Un programa con el fallo más común
replay-arriving = Aún está llegando
replay-findings =
    { $count ->
        [0] Ningún problema
        [one] 1 problema
       *[other] { $count } problemas
    }
replay-findings-remark = El primero de cada tipo. Los últimos suelen venir de los primeros, así que empieza arriba.
replay-sound-remark = Hasta ahora ninguna jugada incumple una regla, pisa un número fijo ni queda sin borrar al retroceder.
replay-keys-findings = Problemas de tu programa
replay-go-to = Ir al paso { GROUPED($step) } (línea { $line })
replay-moves = Jugadas
replay-moves-key = fila, columna, número
replay-no-link = En un enlace no cabe una grabación. Comparte su archivo o exporta una imagen.
replay-not-for-this = No con una grabación
replay-no-questions = No se sabe cómo elige tu programa. Escoge una estrategia para las preguntas.
replay-file-cut = La lectura paró en { $most } MB, el máximo que se abre de un archivo. sudoku-lab --replay lee más.
replay-last = Tu última grabación
race-moves-remark = Solo cuentan colocaciones y retrocesos: una grabación no tiene intentos
race-out = Fuera

## Your own solver: challenges

challenge-title = Retos
challenge-about = Crea una estrategia que resuelva cada sudoku con menos colocaciones que la marca. Cuenta cada número escrito, supuesto o forzado.
challenge-beaten = { $count } de { $all } superados
challenge-target = Baja de { GROUPED($target) }
challenge-best = Tu marca: { GROUPED($best) }
challenge-next = Siguiente reto
challenge-copy = Copiar el sudoku
challenge-cells = Dónde suponer
challenge-cells-task = Cambia solo el orden de las casillas.
challenge-cells-lesson = Una casilla con un candidato no es suposición, y una sin ninguno delata el error enseguida. Así el árbol queda estrecho.
challenge-digits = Qué suponer
challenge-digits-task = Las casillas van fila a fila. Cambia solo el orden de los números.
challenge-digits-lesson = El árbol es el mismo con cualquier orden de números, pero la búsqueda para en la solución. Aquí está entre los altos. En otro sudoku, la suerte cambia.
challenge-propagation = Piensa antes de suponer
challenge-propagation-task = El orden es el más simple. Cambia solo lo que se rellena antes de suponer.
challenge-propagation-lesson = Cada número forzado fuerza otros, así que una mala suposición fracasa antes de construir nada sobre ella.
challenge-orders = Los dos órdenes
challenge-orders-task = No se rellena nada. Busca los dos órdenes que funcionan juntos.
challenge-orders-lesson = Toma la casilla con más riesgo de fallar y el número con más opciones de acertar: hay que llenar todas las casillas, pero basta un número.
challenge-open = El «más difícil del mundo»
challenge-open-task = Todo vale, y ninguna estrategia de serie basta. También cuenta una grabación de tu programa con este sudoku.
challenge-open-lesson = Una regla práctica gana en casi todos los sudokus, no en todos. Por eso los solucionadores se comparan con miles, nunca con uno.
