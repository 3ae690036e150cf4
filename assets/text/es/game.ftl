### The game's own screens and messages, by the screen that shows them.

## Common

common-easy = fácil
common-medium = medio
common-hard = difícil
common-expert = experto
common-master = maestro
common-plain = Simple
common-bitmask = Con bits
common-fewest-first = Menos opciones
common-singles-first = Únicos primero
common-like-a-person = Como humano
common-daily = Diario, { $day }
common-several-solutions = Varias soluciones
common-game-state =
    { $cells ->
        [one] { $day } · { $time } · falta 1 casilla
       *[other] { $day } · { $time } · faltan { $cells } casillas
    }
common-rated = Dificultad { DECIMAL($rating) }
common-grade = { $level } { DECIMAL($rating) }

## Control

control-magnify-the-board = Ampliar el tablero
control-if-false-true = Si este es falso, aquel es cierto
control-if-true-false = Si este es cierto, aquel es falso
control-the-pattern = El patrón
control-would-be-false = Sería falso
control-would-be-true = Sería cierto
control-acts-as-one = Grupo que actúa como uno
control-cover-house = Unidad que cubre el pez
control-fin = Una aleta
control-one-colour = Un color
control-its-opposite = Su opuesto
control-ruled-out = Descartado
control-goes-in-its-cell = Va en su casilla
control-board = Tablero
control-cell-wrong = erróneo
control-cell-struck = retirado
control-cell-dotted = marcado con un punto
control-rule-on = { CAPITAL($rule) }: { $cells }.
control-timeline = Línea de tiempo
control-pages = Páginas
control-back = Volver
control-close = Cerrar
control-title = Título
control-author = Autor
control-number-of-a-region = El número de una región

## Editor

editor-that-cannot-be-drawn = Eso no se puede dibujar
editor-sum-too-large = Su número no puede pasar de { $most }.
editor-not-on-this-board = No en este tablero
editor-use-1-to = Usa de 1 a { $last }.
editor-last-cells-digit-would = El número de la última casilla se saldría del tablero. Bórralo antes.
editor-no-room-blank = No cabe otro hueco
editor-empty = vacía
editor-spoken = En { $cell }: { $content }. { $verdict }
editor-size-and-rules = Tamaño y reglas
editor-draw = Dibujar
editor-on-the-whole-board = En todo el tablero
editor-size-another-starts-empty = Tamaño: cambiarlo abre otro borrador, y este se conserva
editor-digits = Números
editor-region = Región
editor-erase-a-rule = Borrar regla
editor-drag-over-its-cells = Arrastra sobre sus casillas o elígelas una a una. Luego escribe su suma.
editor-draw-over-as-many = Marca tantas casillas como tiene una fila. Reemplaza las regiones que toque.
editor-draw-over-as-many-cells = Marca tantas casillas como tiene una fila.
editor-drag-from-bulb-tip = Arrastra del bulbo a la punta, o elige las casillas en ese orden.
editor-drag-from-circle-tip = Arrastra del círculo a la punta, o elige las casillas en ese orden.
editor-drag-along-line-pick = Arrastra a lo largo de la línea, o elige sus casillas en orden.
editor-drag-from-cell-its = Arrastra de una casilla a su vecina. Repítelo para quitar la marca.
editor-pick-cell-same-again = Elige una casilla. Repítelo para quitar la marca.
editor-pick-cell-take-away = Elige una casilla para quitar sus reglas o, si no tiene, su región.
editor-a-rule-is-broken = Se incumple una regla
editor-the-givens-clash = Los números fijos chocan
editor-change-what-is-marked = Cambia lo que está marcado.
editor-checking = Comprobando…
editor-you-can-go-on = Puedes seguir mientras se busca una solución.
editor-no-solution = Sin solución
editor-looking-for-a-typo = Buscando una errata…
editor-no-one-given-blame = La culpa no es de un solo número: revísalos todos, y las reglas. O mira cómo se agota la búsqueda.
editor-already-solved = Ya está resuelto
editor-grid-full-correct-erase = El tablero está lleno y es correcto. Borra algunos números para crear un sudoku.
editor-its-hardest-step = { $grade }. Su paso más difícil: { $technique }.
editor-one-solution = Solución única
editor-ready-play = Está listo para jugar.
editor-rating-it = Midiendo la dificultad…
editor-go-row-by-row = Ve fila por fila. Cada número avanza una casilla, y Hueco la deja vacía. En Reglas hay más tamaños, jaulas y líneas.
editor-type-the-givens = Escribe los números fijos
editor-open-cells = Las { $open } casillas sombreadas admiten varias soluciones: quizá falte un número o haya una errata. Si lo juegas, vale cualquiera.
editor-several-solutions = Varias soluciones
editor-few-givens =
    { $givens ->
        [one] Tiene 1 número fijo
       *[other] Tiene { $givens } números fijos
    }. Una solución única exige al menos { $least }.
editor-several-solutions-so-far = Varias soluciones por ahora
editor-given-rule-may-be = Quizá falte un número o una regla, o haya una errata.
editor-suspect = En { $cell }: { $digits } en vez de { $given }.
editor-or-a-rule = O puede que una regla esté mal.
editor-suspects =
    { $count ->
        [one] El número señalado parece una errata. Se arregla así:
       *[other] Uno de los señalados parece una errata. Primero, lo más probable:
    }
editor-save = Guardar…
editor-open = Abrir…
editor-print = Imprimir…
editor-blank = Hueco
editor-rules = Reglas
editor-type-it-in = Escribirlo
editor-undo = Deshacer
editor-redo = Rehacer
editor-erase = Borrar
editor-insert-a-blank-here = Insertar un hueco aquí
editor-remove-this-cell = Quitar esta casilla
editor-watch-it-solve = Ver resolver
editor-play-anyway = Jugar igual
editor-play = Jugar
editor-finish-it = Terminar
editor-cells-no-region-only = Hay { $loose } casillas sin región. Solo las limitan sus filas y columnas.
editor-regions = Regiones
editor-past-the-end = Sobra una tecla
editor-past-the-end-how = La última casilla ya está, así que no cambió nada. Retroceso la borra.
editor-another-puzzle = Otro sudoku
editor-skipped-blank = Puede que te hayas saltado un hueco antes de { $cell }. Ve a su sitio e insértalo desde «Más».
editor-house-total = Las jaulas que llenan { $house } suman { $total } y deben sumar { $wanted }. Revisa sus sumas.
editor-board-total = Las jaulas suman { $total } y deben sumar { $wanted }. Revisa sus sumas.
editor-pick-lit = Elige las casillas visibles al principio. La niebla cubre las demás.
editor-pick-and-list = Elige una casilla y escribe los números que puede tener.
editor-pick-corner = Elige la casilla superior izquierda de las cuatro y escribe sus números.
editor-draw-and-copy = Arrastra sobre la forma. Luego elige la primera casilla de su copia.
editor-copy-does-not-fit = La copia debe estar en otro sitio y entera en el tablero. Dibuja la forma otra vez.
editor-drag-inwards = Arrastra por su fila o columna, alejándote de la pista. Luego escribe su número.
editor-drag-aslant = Arrastra por su diagonal, alejándote de la pista. Luego escribe su suma.
editor-lines = Líneas
editor-marks = Marcas
editor-outside = Fuera del tablero
editor-draw-it-first = Dibújalo primero y luego escribe su número. Para una pista exterior, arrastra desde la casilla del borde hacia dentro.

## Export

export-one-line = Una línea
export-grid = Cuadrícula
export-pencil-marks = Candidatos
export-f-puzzles = f-puzzles
export-sudokupad-link = Enlace SudokuPad
export-board-comes-back-just = El tablero se recupera tal como está.
export-only-puzzle-written = Solo se escribe el sudoku.
export-copy-or-save = Copiar o guardar
export-with-my-progress = Con mi progreso
export-save-as = Guardar como…
export-copy = Copiar
export-as-a-picture = Como imagen, con su título y reglas
export-copy-or-save-as = Copiar o guardar como { $format }. { $remark }
export-flattens = Tus números pasan a ser fijos, estén bien o mal. Se pierden las notas y los colores.
export-format = Formato

## Game

game-its-puzzle-cannot-be = no se puede leer su sudoku: { $cause }
game-it-names-no-puzzle = no indica ningún sudoku
game-link-value =
    { $key ->
        [show] «{ $value }» no es una lista de paneles
        [code] «{ $value }» no es un lenguaje
       *[other] «{ $value }» no es un valor válido de «{ $key }»
    }
game-classics = Clásicos
game-pack-place = { $pack } n.º { $number }
game-ns = { $time } ns
game-microseconds = { $time } µs
game-ms = { $time } ms
game-seconds = { DECIMAL($time) } s
game-other-rules = Otras reglas
game-sized-kind = { $name } { $size } × { $size }
game-size = { $size } × { $size }

## Guide

guide-first-cells-row-column = La fila, la columna y la caja de la primera casilla le dejan solo dos números.
guide-four-queens-crosses-mark = Cuatro reinas. Las cruces marcan las casillas atacadas de la fila siguiente.
guide-steps-each-strategy-takes = Los pasos que da cada estrategia para resolver el ejemplo.
guide-seventeen-clues-one-solution = Diecisiete números fijos y una solución. El backtracking simple da 1.300 millones de pasos para hallarla.
guide-1-guess = 1. Suponer
guide-2-a-dead-end = 2. Sin salida
guide-3-undo-try-next = 3. Deshacer y seguir
guide-4-in-the-end = 4. Al final
guide-queen = R
guide-run-on-this-board = Probar aquí «{ $solver }»
guide-watch-struggle-with-one = Ver cuánto le cuesta este
guide-step-through-worked-example = Ver el ejemplo paso a paso
guide-next = Sigue: { $title }
guide-title = Guía · { $page } de { $pages }
guide-cost =
    En tu tablero, m = { $empty }. Así que hay como mucho { $size }{ $power } formas de llenarlo, un número de { $digits ->
        [one] 1 cifra
       *[other] { $digits } cifras
    }, y la recursión alcanza como mucho { $empty ->
        [one] 1 llamada
       *[other] { $empty } llamadas
    } de profundidad.
guide-a-puzzle-of-constraints = Un juego de restricciones
guide-computer-sudoku-constraint-satisfaction = Para una máquina, un sudoku es un problema de satisfacción de restricciones. Un problema así tiene tres partes.
guide-variables-the-empty-cells = Variables: las casillas vacías.
guide-domain-each-variable-digits = Un dominio para cada variable: los números del 1 al 9.
guide-constraints-no-digit-twice = Restricciones: ningún número se repite en ninguna de las 27 filas, columnas y cajas.
guide-solution-gives-every-variable = Una solución da un valor a cada variable sin incumplir ninguna restricción. Hacer horarios, repartir asientos y colorear mapas tienen esas mismas tres partes, así que un método que sirve aquí sirve también allí.
guide-each-cell-tied-just = Cada casilla está ligada solo a otras 20. Por eso cuesta tan poco comprobar una suposición.
guide-guess-check-undo = Suponer, comprobar, deshacer
guide-backtracking-builds-answer-one = El backtracking, o vuelta atrás, construye la respuesta decisión a decisión. Supone un valor, lo coteja con lo ya decidido y sigue. Si llega a una casilla donde no cabe nada, alguna suposición anterior era errónea: deshace la última y prueba el siguiente número en esa casilla.
guide-saving-stopping-early-one = El ahorro está en parar pronto. Un solo conflicto descarta todas las formas de llenar las casillas que siguen, sin mirar ninguna.
guide-n-queens-puzzle-asks = El problema de las N reinas pide colocar N reinas en un tablero de ajedrez de N × N sin que se ataquen. Es el mismo programa con otras palabras: una fila en vez de una casilla, un escaque en vez de un número y líneas de ataque en vez de filas, columnas y cajas.
guide-the-six-steps = Los seis pasos
guide-find-first-empty-cell = Busca la primera casilla vacía. Si no hay ninguna, el sudoku está resuelto.
guide-take-digits-1-9 = Toma los números por orden, desde el 1.
guide-skip-digit-already-cells = Salta el número si ya está en la fila, la columna o la caja de la casilla.
guide-otherwise-place-solve-rest = Si no, colócalo y resuelve el resto del tablero del mismo modo.
guide-if-rest-cannot-be = Si el resto no tiene solución, borra el número y pasa al siguiente.
guide-if-no-digit-left = Si no quedan números, avisa a la casilla anterior de que no hay salida.
guide-step-4-recursion-step = El paso 4 es la recursión, y el 5, el retroceso. No hace falta anotar el camino de vuelta: la cadena de llamadas en espera es esa memoria.
guide-what-it-costs = Cuánto cuesta
guide-with-m-empty-cells = Con m casillas vacías y hasta nueve números para cada una, el peor caso lleva un tiempo O(9ᵐ). Gasta poca memoria: una llamada por cada casilla supuesta, así que la recursión tiene profundidad O(m).
guide-checking-guess-takes-o = Comprobar una suposición lleva un tiempo O(1), pues se miran 20 casillas por lejos que haya llegado la búsqueda.
guide-real-searches-stay-far = Las búsquedas reales quedan muy por debajo de esa cota, porque casi todas las ramas acaban enseguida. El ejemplo tiene 49 casillas vacías y requiere 1.605 intentos. Pero el esfuerzo es imprevisible: un sudoku sin números fijos en la primera fila, y en el que esta vaya del 9 al 1, puede requerir 622 millones.
guide-three-ways-go-faster = Tres formas de ir más rápido
guide-check-with-bit-masks = Usar máscaras de bits
guide-keep-nine-bits-each = Guarda nueve bits por cada fila, columna y caja. Con dos OR salen todos los números que caben, y nunca se prueba uno que choque.
guide-take-tightest-cell-first = Empezar por la casilla más limitada
guide-guess-where-fewest-digits = Supón donde quepan menos números. Así un mal camino se nota pronto, cuando aún se ha construido poco sobre él.
guide-fill-what-forced = Rellenar lo forzado
guide-before-each-guess-fill = Antes de suponer, rellena toda casilla a la que le quede un solo número, y coloca todo número al que le quede un solo lugar en una fila, columna o caja.
guide-where-it-fits = Cuándo conviene
guide-plain-backtracking-suits = El backtracking simple sirve para
guide-well-posed-puzzles-such = Sudokus bien planteados, como los del periódico, que resuelve en un instante. Enseñar, pues ocupa ocho líneas y es claramente correcto. Y hacer de referencia para comprobar solucionadores más ingeniosos.
guide-it-does-not-suit = No sirve para
guide-puzzles-with-very-few = Sudokus con muy pocos números fijos, donde una mala suposición pasa inadvertida durante muchas filas. Resolver siempre en menos de un milisegundo. Ni generar sudokus, donde cada número que se quita exige una búsqueda entera para probar que la solución sigue siendo única.
guide-how-few-clues-can = ¿Cuál es el mínimo de números fijos?
guide-seventeen-no-puzzle-with = Diecisiete. Ningún sudoku con menos tiene solución única, como demostraron Gary McGuire, Bastian Tugemann y Gilles Civario en 2012 con una búsqueda informática exhaustiva.

## Help

help-keyboard = Con teclado, Tab pasa de un botón a otro, Intro lo pulsa y Av Pág desplaza. Si una letra hace de número, usa la segunda tecla indicada.
help-aim = El objetivo
help-aim-how = Completa el tablero de modo que cada fila, columna y caja tenga cada número una vez. En Más están las reglas del sudoku en juego.
help-writing = Números y notas
help-writing-how = Elige una casilla, o arrastra sobre varias, y pulsa un número. Con Notas se escribe en pequeño.
help-stuck = Si te atascas
help-stuck-how = Pista muestra dónde mirar, luego por qué, y luego lo escribe. Aprender enseña cada técnica.
help-stars-how = Una victoria da hasta tres: una por resolverlo, otra sin pistas y otra sin errores.
help-first-keys = Teclas para empezar
help-all-keys = Todas las teclas
help-find = Cualquier acción por su nombre, con su tecla

## Keys

keys-on-a-board = En un tablero
keys-select-a-cell = Elegir una casilla
keys-enter-digit-g-on = Poner un número; A a G en los grandes
keys-undo = Deshacer
keys-redo = Rehacer
keys-restart = Reiniciar
keys-magnify-board-use-wheel = Ampliar el tablero, o usa la rueda
keys-playing = Al jugar
keys-erase = Borrar
keys-reveal-a-cell = Revelar la casilla elegida, o una al azar
keys-finish = Terminar, si solo quedan únicos
keys-share = Compartir el sudoku o una victoria
keys-watch-it-solve = Ver cómo se resuelve
keys-pause = Pausa
keys-bookmark-this-position = Poner un marcador aquí
keys-return-to-the-bookmark = Volver al marcador
keys-go-back-before-my = Volver a antes de mi primer error
keys-notes-and-colours = Notas y colores
keys-digit-mode = Modo número
keys-corner-notes = Notas de esquina
keys-centre-notes = Notas centrales
keys-colours = Colores
keys-corner-note-any-mode = Nota de esquina, en todo modo
keys-centre-note-any-mode = Nota central, en todo modo
keys-select-several-cells-drag = Elegir varias casillas, o arrastra
keys-same-ctrl-click = Lo mismo, o Ctrl y clic
keys-fill-in-all-candidates = Anotar todos los candidatos
keys-digit-first-pick-then = Número primero, y luego las casillas
keys-rules-puzzle = Las reglas de este sudoku
keys-daily-puzzle = El sudoku medio de hoy
keys-type-a-puzzle-in = Escribir un sudoku
keys-statistics = Estadísticas
keys-settings = Ajustes
keys-copy-save-any-format = Copiar o guardar en otro formato
keys-watching-the-solver = Al ver el solucionador
keys-play-or-pause = Reproducir o pausar
keys-step-forward = Un paso adelante
keys-step-back = Un paso atrás
keys-to-the-start = Al principio
keys-to-the-end = Al final
keys-to-the-next-backtrack = Al siguiente retroceso
keys-longer-delay = Más espera
keys-shorter-delay = Menos espera
keys-finish-in-30-seconds = Acabar en 30 segundos
keys-show-moves-only = Mostrar solo las jugadas
keys-show-every-try = Mostrar cada intento
keys-heat-map = Mapa de calor
keys-plain = Simple
keys-bitmask = Con bits
keys-fewest-first = Menos opciones
keys-singles-first = Únicos primero
keys-like-a-person = Como humano
keys-race-the-strategies = Carrera de estrategias
keys-typing-a-puzzle-in = Al escribir un sudoku
keys-leave-cell-empty-add = Dejarla vacía, o añadirla a una regla
keys-leave-a-cell-empty = Dejar una casilla vacía
keys-size-and-rules = Tamaño y reglas
keys-draw-rule-enter-ends = Dibujar una regla; Intro la termina
keys-erase-what-was-just = Borrar lo recién escrito
keys-erase-this-cell = Borrar esta casilla
keys-insert-blank-moving-rest = Insertar un hueco y mover el resto
keys-remove-cell-moving-rest = Quitar una casilla y mover el resto
keys-anywhere = En cualquier parte
keys-confirm-press-focused-button = Confirmar, o pulsar el botón activo
keys-back = Volver
keys-previous-page = Página anterior
keys-next-page = Página siguiente
keys-new-game = Nueva partida
keys-copy-the-position = Copiar la posición
keys-paste-a-puzzle = Pegar un sudoku
keys-open-a-file = Abrir un archivo
keys-print = Imprimir
keys-copy-a-link = Copiar un enlace
keys-mute = Silenciar
keys-full-screen = Pantalla completa
keys-arrows = Flechas
keys-ctrl = Ctrl+
keys-shift = Mayús+
keys-up = Arriba
keys-down = Abajo
keys-left = Izq.
keys-right = Der.
keys-esc = Esc
keys-space = Espacio
keys-enter = Intro
keys-tab = Tab
keys-backspace = Retroceso
keys-delete = Supr
keys-home = Inicio
keys-end = Fin
keys-page-up = Re Pág
keys-page-down = Av Pág
keys-hint = Pista: dónde mirar, por qué y escribirlo
keys-puzzles = Sudokus: de hoy, nuevos y sin terminar
keys-all-kinds = Nueva partida de cualquier tipo o tamaño
keys-calendar = Calendario
keys-packs = Colecciones
keys-lessons = Lecciones

## Lesson

lesson-find = Busca: { $technique }
lesson-select-cell-fills-enter = Elige la casilla que resuelve y escribe el número.
lesson-removes-candidate-select-cell = Elimina un candidato. Elige su casilla y pulsa el número que hay que eliminar.
lesson-right = ¡Correcto!
lesson-not-there = Ahí no
lesson-not-candidate = El { $digit } no es candidato en { $cell }.
lesson-finish = Terminar
lesson-try-it-again = Reintentar
lesson-show = Mostrar
lesson-hint = Pista
lesson-spoken = { $verdict } En { $cell }: { $candidates }. { $task }
lesson-filled = Esa casilla ya está llena
lesson-filled-how = Ya hay un número en { $cell }. Elige antes una casilla vacía.
lesson-tab-classic = Clásico
lesson-tab-variants = Variantes
lesson-tab-techniques = Técnicas
lesson-chapter = Capítulo { $number }
lesson-start = Empezar
lesson-all-done = Todas las lecciones hechas
lesson-keep-practising = Cada técnica tiene práctica sin fin.
lesson-select-first = Elige primero una casilla y luego escribe el número.

## Levels

levels-range = { GROUPED($first) } a { GROUPED($last) }
levels-begun = Empezado, { $time } por ahora
levels-of-won = { GROUPED($done) } de { GROUPED($total) } ganados
levels-remove-this-pack = Quitar esta colección
levels-previous-page = Página anterior
levels-next-page = Página siguiente
levels-print = Imprimir…
levels-other-kinds = Otros tipos y tamaños
levels-packs = Colecciones
levels-yours = Tus colecciones
levels-classic = Clásico
levels-number = n.º { GROUPED($number) }
levels-next = Siguiente: { $puzzle }
levels-play = Jugar { $puzzle }
levels-all-won = Todos ganados
levels-won-with = Ganado, con { $count } de 3 estrellas
levels-unplayed = Aún sin jugar

## Menu

menu-help = Ayuda
menu-guide-to-backtracking = Guía de backtracking
menu-rules = Reglas
menu-fill-candidates = Anotar candidatos
menu-reveal-a-cell = Revelar casilla
menu-set-bookmark = Poner marcador
menu-go-to-bookmark = Ir al marcador
menu-restart = Reiniciar
menu-before-my-first-mistake = Antes del primer error
menu-copy-position = Copiar posición
menu-copy-or-save-as = Copiar o guardar…
menu-print = Imprimir…
menu-this-game = Esta partida
menu-share = Compartir
menu-copy-link = Copiar enlace
menu-go-to = Ir a
menu-strategy = Estrategia
menu-show = Mostrar
menu-solver = Solucionador
menu-proper-sudoku-has-just = Un sudoku bien hecho tiene solo una, así que quizá falte un número fijo. Puedes jugarlo igual: gana cualquier forma de completarlo, pero en algún momento tendrás que elegir.
menu-play-anyway = Jugar igual
menu-check-the-givens = Revisar los números
menu-puzzle-has-several-solutions = Tiene varias soluciones
menu-leaves-levels-screen-file = Desaparecerá de tus colecciones. El archivo del que vino y tus estadísticas quedan como están.
menu-remove = Quitar
menu-keep-it = Conservar
menu-remove-this-pack = ¿Quitar esta colección?
menu-discard = Descartar
menu-its-digits-notes-will = Sus números y notas se perderán para siempre.
menu-discard-this-game = ¿Descartar esta partida?

## New game

level-easy-takes = Basta con mirar
level-medium-takes = Hay que descartar
level-hard-takes = Necesitarás notas
level-expert-takes = Patrones por todo el tablero
level-master-takes = Razonamientos largos
new-game-leave-game-progress-you = Tu partida en curso se conserva.
new-game-saving-failing-you-can = No se puede guardar. Podrás retomar aquí la partida en curso, pero solo hasta que cierres la ventana.
new-game-discard-this-game = Descartar esta partida
new-game-new-game = Nueva partida
new-game-type-it-in = Escribirlo
new-game-paste = Pegar
new-game-open-a-file = Abrir archivo
new-game-unfinished-games = Partidas sin terminar
new-game-show-older =
    { $count ->
        [one] Ver 1 partida anterior
       *[other] Ver { $count } partidas anteriores
    }
new-game-classic-rule = Cada fila, columna y caja contiene cada número una vez.
new-game-mix-several-rules = Mezclar varias reglas
new-game-kind =
    { $chosen ->
        [yes] { $kind }, elegido. { $rule }
       *[no] { $kind }. { $rule }
    }
new-game-size = Tamaño
new-game-a-new-game = Una partida nueva
new-game-play = Jugar: { $kind }, { $level }
new-game-all-kinds = Todos los tipos y tamaños
new-game-level = Nivel
new-game-more = Más
new-game-continue = Seguir
new-game-bring = Abrir o pegar
new-game-bring-remark = Un enlace, un archivo o a mano
new-game-paste-remark = Un enlace o un sudoku copiado
new-game-file-remark = Un sudoku, o muchos como colección
new-game-type-remark = De un periódico o un libro

## Notice

notice-your-last-game-kept = Tu última partida queda guardada en «Sudokus».
notice-another-puzzle = Otro sudoku
notice-under-unfinished-games-now = Por ahora está en Partidas sin terminar, y se perderá si cierras el juego antes de que se pueda volver a guardar.
notice-your-last-game-not = Tu última partida no se guardó
notice-too-large = ocupa más de { $most } MB, el máximo que carga la ventana; los subcomandos no tienen límite
notice-too-many = tiene más de { GROUPED($most) } sudokus, el máximo que carga la ventana; los subcomandos no tienen límite
notice-it-holds-no-puzzle = no contiene ningún sudoku
notice-was-not-opened = No se abrió { $name }
notice-nothing-was-pasted = No se pegó nada
notice-import-failed = { CAPITAL($cause) }. Tu partida sigue como estaba.
notice-1-puzzle-could-not =
    { $count ->
        [one] No se pudo leer 1 sudoku
       *[other] No se pudieron leer { GROUPED($count) } sudokus
    }
notice-the-first = El primero: { $cause }.
notice-pasted = Pegado el { $day }
notice-saved = Guardado
notice-saving-works-again-nothing = Ya se puede volver a guardar, y no se perdió nada.
notice-checking-has-told-you = La comprobación te ha dicho algo nuevo, así que cuenta como pista.
notice-1-wrong-digit-shown =
    { $count ->
        [one] 1 número erróneo señalado
       *[other] { $count } números erróneos señalados
    }
notice-puzzle-on-clipboard = El sudoku está en el portapapeles.
notice-position-on-clipboard = La posición está en el portapapeles.
notice-copied = Copiado
notice-problem-with-saved-data = Problema con los datos guardados
notice-reading = Leyendo…
notice-checking-the-puzzle = Comprobando el sudoku…
notice-making-a-puzzle = Creando un sudoku…
notice-sound-off = Sonido desactivado
notice-sound-on = Sonido activado
notice-settings-has-the-volume = El volumen está en Ajustes.
notice-link-broken-your-game = El enlace está roto: { $cause }. Tu partida sigue como estaba.
notice-link-does-not-work = Ese enlace no funciona
notice-no-puzzle-was-made = No se creó ningún sudoku
notice-language-did-not-load = No se cargó el idioma
notice-language-needs-network = Revisa tu conexión y vuelve a elegirlo en Ajustes.
notice-run-in =
    { $has_stop ->
        [yes] { $title } { $text }
       *[no] { $title }. { $text }
    }
notice-already-playing = Ya estás jugando ese sudoku
notice-already-playing-how = Tu partida continúa. Reiniciar vacía el tablero.
notice-guessed = Comprueba cómo se ha leído

## Play

play-applied = Aplicado
play-what-left-can-be = Lo que queda se puede completar de varias formas. Elige cualquier número que quepa.
play-nothing-follows-for-certain = Nada se deduce con certeza
play-placed-undo-takes-back = Se colocó el { $digit } en { $cell }. Puedes deshacerlo.
play-removed-from-undo-takes = Se eliminó el { $digit } de { $cell }. Puedes deshacerlo.
play-removed-candidates-undo-takes = Se eliminaron { $count } candidatos. Puedes deshacerlo.
play-paused = En pausa
play-clock-has-stopped-until = El reloj está parado hasta que continúes.
play-but-rule-broken-somewhere = Pero en algún sitio se incumple una regla. Búscalo o pide una pista.
play-the-board-is-full = El tablero está lleno
play-wrong-count =
    { $count ->
        [one] Hay un número erróneo
       *[other] Hay { $count } números erróneos
    }
play-a-rule-is-broken = Se incumple una regla
play-digits-clash = Hay números que chocan
play-clashes-with-one-erase = El { $digit } de { $cell } choca con el de { $other }. Bórralo o deshaz.
play-breach = { $reason } Borra el { $digit } de { $cell }, o deshaz.
play-not-solution-erase-undo = El { $digit } de { $cell } no está en la solución. Bórralo o deshaz.
play-leaves-no-way-finish = El { $digit } de { $cell } impide terminar. Bórralo o deshaz.
play-to-go =
    { $cells ->
        [one] Falta 1 casilla
       *[other] Faltan { $cells } casillas
    }
play-not-confirmed-yet = Aún sin confirmar
play-grey-digit-draft-until = Un número gris es un borrador hasta que lo confirmes.
play-corner-notes = Notas
play-mark-where-digit-might = Marca dónde podría ir un número. Púlsalo otra vez para quitar la nota.
play-centre-notes = Notas centrales
play-list-all-cell-can = Anota todo lo que aún puede ir en la casilla. Las pistas lo dan por bueno.
play-colours = Colores
play-each-digit-paints-selected = Cada número pinta las casillas elegidas. Púlsalo otra vez para limpiarlas.
play-pick-digit-then-cells = Elige un número y luego las casillas donde va.
play-puzzle-has-several-solutions = Este sudoku tiene varias soluciones. Vale cualquiera.
play-given = fijo { $digit }
play-draft = borrador { $digit }
play-hint = pista { $digit }
play-empty = vacía
play-row-column = Fila { $row }, columna { $column }: { $content }.
play-thinking = Pensando…
play-wrong-digit =
    { $others ->
        [0] El { $digit } de { $cell } no está en la solución.
        [one] El { $digit } de { $cell } no está en la solución, ni tampoco otro número.
       *[other] El { $digit } de { $cell } no está en la solución, ni tampoco otros { $others }.
    }
play-first-a-wrong-digit = Antes, un número erróneo
play-first-a-missing-note = Antes, una nota que falta
play-your-notes-rule-out = Tus notas de { $cell } descartan el número que va ahí.
play-where-to-look = Dónde mirar
play-solved-by-the-solver = Lo resolvió el solucionador
play-counts-as-played-but = Cuenta como jugada, pero no como ganada.
play-well-done = Bien hecho.
play-win-of-kind = { $kind }: { $comparison }
play-first-win = Tu primera victoria en nivel { $level }.
play-new-best = Tu mejor tiempo en nivel { $level }, por { $margin }.
play-faster-than =
    { $others ->
        [one] Más rápida que tu otra victoria en nivel { $level }.
       *[other] Más rápida que { $slower } de tus otras { $others } victorias en nivel { $level }.
    }
play-another-win = Ya van { $count } victorias en nivel { $level }.
play-best = Tu récord
play-usual = Habitual
play-wins = Victorias
play-share = Compartir
play-result =
    { $puzzle }
    Resuelto en { $time }, { $wrong ->
        [0] sin errores
        [one] con 1 error
       *[other] con { $wrong } errores
    } y { $hints ->
        [0] sin pistas
        [one] con 1 pista
       *[other] con { $hints } pistas
    }{ $watched ->
        [yes] , tras empezar con ventaja.
       *[no] .
    }
play-result-copied = Tu resultado y un enlace al sudoku están en el portapapeles. No revelan ningún número.
play-revealed = Revelado: { $digit }
play-revealed-where =
    { $is_chosen ->
        [yes] Va en { $cell }, la casilla seleccionada.
       *[no] Va en { $cell }. Para decidir dónde, elige antes una casilla vacía que esté a la vista.
    }
play-finish = Terminar
play-only-singles = Los demás salen uno tras otro. Terminar los escribe, y no cuenta como pista.
play-strike-live = Pulsa un número para tachar ese candidato o recuperarlo.
tip-digit = Elige casilla y número. No se repite en su fila, columna ni caja.
tip-notes = ¿Dudas? Pulsa Notas y luego los números que podrían ir.
tip-hint = ¿Sin ideas? «Pista» muestra dónde mirar y luego por qué.
tip-solver = Pulsa Espacio o Ver, y mira cómo lo resuelve la máquina.
tip-dismiss = No más consejos
play-your-best-time = Es tu mejor tiempo en nivel { $level }.
play-solved = ¡Resuelto!
play-not-on-this-board = No en este tablero
play-use-1-to = Usa de 1 a { $last }.
play-digit-given = Ese número es fijo
play-part-puzzle-cannot-change = Es parte del sudoku y no se puede cambiar.
play-digit-came-from-hint = Ese número vino de una pista
play-right-stays-only-undo = Es correcto, así que se queda. Solo Deshacer lo quita.
play-restarted = Partida reiniciada
play-clock-runs-on-undo = El reloj sigue corriendo. Deshacer recupera lo que llevabas.
play-try-something-out-go = Prueba algo. «Ir al marcador» te trae de vuelta aquí.
play-bookmarked = Marcador puesto
play-no-bookmark-yet = Aún no hay marcador
play-set-one-from-menu = Pon uno desde «Más».
play-no-mistakes = Sin errores
play-everything-far-right-carry = Hasta ahora todo está bien. Sigue así.
play-went-back =
    { $moves ->
        [one] Se deshizo 1 jugada
       *[other] Se deshicieron { $moves } jugadas
    }
play-everything-on-board-now = Ahora todo el tablero está bien. Rehacer vuelve a avanzar.
play-corner = Notas
play-erase = Borrar
play-undo = Deshacer
play-redo = Rehacer
play-cage =
    { $cells ->
        [one] Jaula de { $sum } en 1 casilla
       *[other] Jaula de { $sum } en { $cells } casillas
    }
play-sum-of =
    { $open ->
        [0] Incluye las { $cells } casillas elegidas.
        [one] Sin contar 1 casilla vacía.
       *[other] Sin contar { $open } casillas vacías.
    }
play-sum = Suma: { $total }
play-no-combination-fits-digits = Ninguna combinación encaja con los números y notas del tablero.
play-combinations =
    { $count ->
        [one] Solo puede ser { $list }.
       *[other] Puede ser { $list }.
    }
play-combinations-are-still-open = Aún hay { $count } combinaciones posibles.
play-watch = Ver
play-reveal-a-cell = Revelar casilla
play-watch-it-solve = Ver resolver
play-go-back = Volver atrás
play-put-it-back = Reponerla
play-close = Cerrar
play-apply = Aplicar
play-confirm = Confirmar
play-pause = Pausa
play-carry-on = Continuar
play-on-trial = No quedan patrones, así que se pone a prueba un candidato. Suposiciones hasta ahora: { GROUPED($guesses) }.
play-thinking-of = Este paso es difícil de encontrar. Buscando en: { $family }.
play-elsewhere = El reloj está parado
play-elsewhere-how = La última ventana usada es otra. Haz clic o pulsa una tecla para seguir aquí.
play-more = Más
play-more-marks = Notas y herramientas
play-expert-tools = Herramientas de experto
play-put-tools-away = Guardar herramientas
play-share-link = Compartir enlace
play-hint-button = Pista
play-todays-puzzle = El sudoku de hoy
play-wrong-so-far =
    { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
play-hints-so-far =
    { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
play-not-saved = Sin guardar
play-fastest-this-month = Tu mejor tiempo de este mes en el nivel { $level }.

## Rules

rules-rules = Reglas: { $kind }
rules-rating = { $takes }. El valor, { DECIMAL($rating) }, mide el paso más difícil del camino que sigue la escala habitual; las pistas pueden hallar uno más fácil. Va de 1, para el último hueco de una fila, a cerca de 11, para los sudokus más difíciles que se conocen.
rules-in-the-setters-words = En palabras del autor
rules-set-by = Creado por { $author }

## Saves

saves-another-window-game-holds = otra ventana del juego tiene bloqueados los datos guardados
saves-no-storage-space = no queda espacio
saves-permission-denied = permiso denegado
saves-recovered = { $file } estaba dañado. Se ha apartado, y se usa su última copia buena.
saves-lost = { $file } estaba dañado y no tenía ninguna copia buena. Se ha apartado.
saves-newer = { $file } es de un Sudoku Lab más reciente, así que se deja como está. Actualiza el juego para usarlo.
saves-unwritable = No se pudo guardar: { $cause }. Puedes seguir jugando, pero no se conservará nada nuevo hasta que se arregle.
saves-unreadable = No se pudo leer { $file } ({ $cause }), así que se deja como está.
saves-nearly-full = El almacenamiento del navegador está casi lleno
saves-reviews-dropped =
    { $count ->
        [one] Se borró el repaso de tu partida más antigua para hacer sitio. Su tiempo y tus estadísticas se conservan. Guarda una copia de seguridad para no perder los demás.
       *[other] Se borraron los repasos de tus { GROUPED($count) } partidas más antiguas para hacer sitio. Sus tiempos y tus estadísticas se conservan. Guarda una copia de seguridad para no perder los demás.
    }

## Settings

settings-confirm-each-digit = Confirmar cada número
settings-digit-grey-draft-until = Es un borrador gris hasta que lo confirmes.
settings-digit-first = Número primero
settings-pick-digit-then-cells = Elige un número y luego sus casillas.
settings-live-candidates = Candidatos automáticos
settings-live-candidates-remark = Cada casilla vacía muestra lo que aún cabe.
settings-large-text = Notas y texto más grandes
settings-hide-the-timer = Ocultar el reloj
settings-your-time-still-counts = El tiempo sigue contando y se ve al final.
settings-pause-when-i-switch = Pausar al cambiar de ventana
settings-reduce-motion = Reducir animaciones
settings-no-ripples-pops-confetti = Sin ondas, saltos ni confeti.
settings-full-screen = Pantalla completa
settings-mute = Silenciar
settings-playing = Juego
settings-check-my-digits = Comprobar mis números
settings-solution = Solución
settings-clashes-only = Conflictos
settings-off = No
settings-digit-not-solution-flagged = Se señala todo número que no esté en la solución.
settings-only-repeat-another-broken = Solo se señalan repeticiones y otras infracciones.
settings-nothing-marked-nothing-counted = No se señala ni se cuenta nada.
settings-solver-delay = Espera del solucionador
settings-look-and-sound = Aspecto y sonido
settings-theme = Tema
settings-language = Idioma
settings-translations = Las traducciones las hizo un modelo de IA, y ningún hablante nativo las ha revisado.
settings-system = Sistema
settings-light = Claro
settings-dark = Oscuro
settings-colour-blind = Daltonismo
settings-window-size = Tamaño de ventana
settings-narrow = Estrecha
settings-standard = Normal
settings-large = Grande
settings-volume = Volumen
settings-percent = { $volume } %
settings-settings = Ajustes
settings-tint-cages = Colorear las jaulas

## Statistics

statistics-played = Jugadas
statistics-won = Ganadas
statistics-best = Récord
statistics-median = Mediana
statistics-recent-times = Últimos tiempos en nivel { $level }
statistics-win-game-level-see = Gana una partida de este nivel para verla aquí.
statistics-unaided = Sin ayuda
statistics-with-help-sets-no = Con ayuda: no es récord
statistics-streak =
    { $days ->
        [one] Racha de 1 día
       *[other] { $days } días seguidos
    }
statistics-statistics = Estadísticas
statistics-spoken =
    { $timed ->
        [yes] Estadísticas. { $level }: jugadas { $played }, ganadas { $won }, récord { $best }.
       *[no] Estadísticas. { $level }: jugadas { $played }, ganadas { $won }.
    }
statistics-time-axis = Tiempo hasta ganar
statistics-wins-axis = Tus victorias, en orden

## System

system-open-a-puzzle = Abrir un sudoku
system-install-zenity-xdg-desktop = Instala zenity o xdg-desktop-portal. O pega el sudoku, o indica su archivo en la línea de comandos.
system-dialog-is-open = Ya hay un selector de archivos abierto
system-close-it-first = Ciérralo y vuelve a intentarlo.
system-no-file-dialog-here = No hay selector de archivos
system-was-not-opened = No se abrió { $name }
system-saved = Guardado
system-was-not-saved = No se guardó { $name }
system-try-another-folder = { $cause }. Prueba con otra carpeta.
system-nothing-was-copied = No se copió nada
system-nothing-was-pasted = No se pegó nada
system-clipboard-holds-no-text = No hay texto ni imagen en el portapapeles. Copia antes un sudoku.
system-browser-keeps-page-from = El navegador no deja que esta página use el portapapeles. Permítelo en los ajustes del sitio.
system-browser-keeps-button-from = El navegador no deja que este botón use el portapapeles. Usa la opción Pegar del navegador, o abre un archivo.
system-file-was-not-opened = No se abrió el archivo
system-browser-could-not-read = El navegador no pudo leerlo. Tu partida sigue como estaba.
system-no-full-screen-here = No hay pantalla completa
system-browser-does-not-let = Este navegador no deja que la página ocupe toda la pantalla.
system-link-opens-on-clipboard = En el portapapeles hay un enlace que abre esto.
system-look-browsers-downloads = Busca { $name } en las descargas del navegador.
system-nothing-was-saved = No se guardó nada
system-nothing-was-opened = No se abrió nada
system-no-file-chosen = El selector se cerró sin elegir un archivo.

## Waiting

waiting-cancel = Cancelar

## Watch

watch-trying = Probando
watch-backtracked = Retroceso
watch-given = Fijo
watch-placed = Colocado
watch-conflict = Conflicto
watch-candidates = Candidatos
watch-forced = Forzado
watch-guess = Supuesto
watch-seldom-written = Poco escrita
watch-most-written = Muy escrita
watch-going-to-the-end = Yendo al final…
watch-going-to-step = Yendo al paso { GROUPED($step) }…
watch-search-has-be-run = Antes hay que ejecutar la búsqueda hasta ahí.
watch-spoken = Paso { $step }. { $sentence } { $reason }
watch-accept-this-solution = Aceptar esta solución
watch-solved = Resuelto
watch-finished = Terminado
watch-seeking = Buscando…
watch-playing = En marcha
watch-ready = Listo
watch-paused = En pausa
watch-counter =
    { $counted ->
        [yes] Paso { GROUPED($step) } / { GROUPED($total) }
       *[no] Paso { GROUPED($step) } / al menos { GROUPED($total) }
    }
watch-your-own-game-untouched = Tu partida sigue intacta.
watch-watching-costs-your-best = Si no vuelves ya, esta partida no valdrá como récord.
watch-now-you-have-watched = Como has mirado, esta partida no vale como récord.
watch-set-aside =
    { $wrong ->
        [one] Se apartó 1 número erróneo. { $cost }
       *[other] Se apartaron { $wrong } números erróneos. { $cost }
    }
watch-ruled-out = Descartados
watch-hardest-step = Paso más duro
watch-heat-map = Mapa de calor
watch-moves-only = Solo jugadas
watch-every-try = Cada intento
watch-tries = Intentos
watch-conflicts = Conflictos
watch-backtracks = Retrocesos
watch-depth = Profundidad
watch-mask = { CAPITAL($kind) } { $number }
watch-mask-diagonal = { CAPITAL($kind) }
watch-free = Libres
watch-steps-so-far = Pasos dados
watch-tie =
    { $steps ->
        [one] Empate: 1 paso cada una
       *[other] Empate: { GROUPED($steps) } pasos cada una
    }
watch-close-race =
    { $more ->
        [one] «{ $worst }» dio 1 paso más que «{ $best }»
       *[other] «{ $worst }» dio { GROUPED($more) } pasos más que «{ $best }»
    }
watch-took-times-steps = «{ $worst }» dio { $times } veces los pasos de «{ $best }»
watch-lane-work =
    { $steps ->
        [one] 1 paso
       *[other] { GROUPED($steps) } pasos
    }, { $backtracks ->
        [one] 1 retroceso
       *[other] { GROUPED($backtracks) } retrocesos
    }
watch-step-back = Un paso atrás
watch-step-forward = Un paso adelante
watch-finish-in-30-seconds = Acabar en 30 segundos
watch-race = Carrera
watch-to-the-start = Al principio
watch-ready-to-start = Listo para empezar.
watch-to-the-end = Al final
watch-to-the-next-backtrack = Al siguiente retroceso
watch-left = faltan { $time }
watch-over = más de { $time }
watch-pause = Pausa
watch-play = Iniciar
watch-replay = Repetir
watch-delay = Espera
watch-guide = Guía
watch-menu = Menú
watch-always-takes-easiest-step = Siempre da el paso más fácil, y nunca adivina.
watch-no-solution = Sin solución.
watch-there-nothing-reason-towards = No hay nada que deducir. Mira mejor cómo se agota una búsqueda.
watch-solved-2 = Resuelto.
watch-every-digit-followed-from = Cada número se dedujo de los anteriores.
watch-nothing-more-follows = No se deduce nada más.
watch-rest-can-be-filled = El resto se puede completar de varias formas.
watch-difficulty = Dificultad
watch-how-plain = Prueba cada número en la primera casilla vacía y retrocede si no cabe ninguno.
watch-how-bitmask = Recuerda qué números están usados, así que nunca prueba uno que choque.
watch-how-fewest = Supone en la casilla donde caben menos números.
watch-how-singles = Rellena todo lo forzado antes de cada suposición.
watch-how-dlx = Anota todo lo que necesita el tablero y empieza por lo que tiene menos opciones.

## Word

word-number = { GROUPED($number) }
word-powers = 6 9 12
word-millions = { DECIMAL($number) } M
word-billions = { DECIMAL($number) } mil M
word-trillions = { DECIMAL($number) } B
word-today = Hoy
word-yesterday = Ayer
word-seconds = { $seconds } s
word-minutes = { $minutes } min { $seconds } s
word-hours = { $hours } h { $minutes } min
word-days = { $days } días
word-years = { GROUPED($years) } años
word-sentence = { CAPITAL($clause) }.
word-decimal = { DECIMAL($number) }
word-date = { $day } de { $month } de { $year }
word-weekday =
    { $weekday ->
        [1] Lun
        [2] Mar
        [3] Mié
        [4] Jue
        [5] Vie
        [6] Sáb
       *[7] Dom
    }

place-play = Jugar
place-puzzles = Sudokus
place-learn = Aprender
place-lab = Lab
place-make = Crear
place-you = Tú

find-title = Buscar
find-prompt = Una acción, un lugar, una colección o una técnica
find-nothing = Nada se llama así. Prueba con una palabra más corta.

chart-scale = de 0 a { $top }

hint-rung = { $number } de { $total }
hint-why = Ver por qué
hint-write = Escribir el { $digit }
hint-rule-out = Descartar el { $digit }
hint-rule-them-out = Descartarlos
hint-only-place = Un solo sitio para el { $digit }
hint-only-digit = Aquí solo cabe el { $digit }
hint-learn = Aprender: { $name }
hint-machine = Solo queda un camino de máquina
hint-machine-why = El siguiente paso prueba un número y lo sigue muy lejos. Quizá prefieras revelar una casilla. { $pointer }

win-next = Siguiente: { $name }
win-next-today = Siguiente de hoy: { $name }
win-next-puzzle = Siguiente sudoku
win-more-puzzles = Más sudokus
win-no-hints = Sin pistas
win-none-wrong = Sin errores
win-watched = Solución vista
win-stalled = Te atascaste durante { $time }
win-was-open = La salida era: { $name }. Apréndelo
win-spoken = { $time }, y { $stars } de 3 estrellas.

spoken-corner = notas de esquina { $digits }
spoken-centre = notas centrales { $digits }
spoken-tint = { $digit } con el color { $number }
spoken-solved-board = Tablero, resuelto
spoken-new-board = Tablero, sin empezar
spoken-link =
    { $strong ->
        [yes] { $digit } tiene un enlace fuerte con { $other } en { $there }
       *[no] { $digit } tiene un enlace débil con { $other } en { $there }
    }
spoken-into-fog = { $rule }, en parte bajo la niebla
spoken-under-fog = bajo la niebla
spoken-drawn = Dibujado aquí: { $text }.

practice-found = Aciertos: { $found } de { $tried }

steps-apply = Aplicar

you-wins = Tus victorias
you-no-wins = Gana una partida, y aquí se sumarán tus estrellas y tu tiempo.
you-stars = Estrellas
you-time = Tiempo total
you-statistics = Mejores y últimos tiempos
you-history = Repasa una partida o vuelve a jugarla
you-settings = Comprobación, tema, sonido e idioma
you-backup = Todo en un archivo
you-help = Cómo jugar, y las teclas

fetch-title = ¿Descargar este sudoku?
fetch-offer = El enlace es solo un identificador. Sudoku Lab puede pedir el sudoku a sudokupad.app, y no envía nada más.
fetch-do = Descargar
fetch-waiting = Consultando sudokupad.app
fetch-not-opened = No se abrió el enlace
fetch-copy = Copiar la dirección
fetch-failed = No se descargó el sudoku: { $cause }. Abre { $address } en un navegador y pega el texto que muestra.

drawn-unchecked = Sin comprobar
drawn-unchecked-how = El autor no dio la solución y algunas reglas están solo dibujadas. Solo se señalan las repeticiones.
drawn-checked = Se comprueba con la solución del autor
drawn-checked-how = Algunas reglas están solo dibujadas o escritas. Las ayudas no pueden usarlas, pero sí se puede revelar una casilla.
drawn-no-help = Sin la solución del autor, ninguna ayuda sería de fiar.
drawn-full = No se repite ningún número. Comprueba tú las reglas del autor y luego termina la partida.
drawn-finished = Terminado, sin comprobar
drawn-finished-how = Cuenta como jugado. Sin la solución del autor no puede contar como victoria.
drawn-stuck = Aquí hacen falta las reglas del autor
drawn-stuck-why = Las ayudas no saben leer un dibujo, y sin él no encuentran ningún paso. Pueden revelar un número de la solución del autor.
drawn-unwatchable = El solucionador no puede leer este sudoku
drawn-unwatchable-why = Algunas de sus reglas están solo dibujadas o escritas. El solucionador las pasaría por alto y seguramente no llegaría a la respuesta.
drawn-watch-another = Ver otro

fog-watch = El solucionador ve bajo la niebla
fog-watch-why = Al verlo, verás todo el sudoku y su respuesta.
fog-watch-anyway = Verlo igualmente
fog-stuck = No hay ningún paso a la vista
fog-stuck-why = Las ayudas solo usan las pistas que se ven enteras. Una que se adentra en la niebla puede decirte más.
fog-name = Niebla de guerra
fog-no-editing = El editor mostraría lo que oculta la niebla. Abrirá este sudoku cuando lo hayas resuelto.

check-scan = Escanear un sudoku
check-scan-remark = Desde una foto o una captura
check-reading = Leyendo la imagen
check-not-read = No se pudo leer la imagen
check-no-scanner = El escáner se descarga la primera vez que se usa. Conéctate y vuelve a intentarlo.
check-title = ¿Es este tu sudoku?
check-own-title = Tus números
check-add-own = Mis números
check-printed = Impreso
check-mine = Mío
check-stuck = Me atasqué
check-frame = Mover las esquinas
check-frame-how = Arrastra cada anillo a una esquina de la cuadrícula.
check-corner = Esquina { $number }
check-read-again = Leer
check-printed-count =
    { $count ->
        [one] 1 número impreso
       *[other] { $count } números impresos
    }
check-own-count =
    { $count ->
        [one] 1 tuyo
       *[other] { $count } tuyos
    }
check-unsure-count = { $count } por revisar
check-is-it = ¿El número marcado es un { $digit }? Escribe el que sea.
check-is-it-empty = ¿Está vacía la casilla marcada? Bórrala o escribe su número.
check-several = Quizá falte un número impreso o figure como tuyo. O el sudoku tiene otra regla.
check-all-right = Todos los números son correctos.
check-how = Toca una casilla para cambiar su número, o de quién es.
check-own-how = Escribe lo que llevas anotado, errores incluidos.
check-keys = Revisar un escaneo
check-keys-whose = Impreso o mío; la siguiente esquina
check-misread = Antes, comprueba este número
check-misread-how = Puede que se haya leído mal. Escribe el que tienes en el papel.

leave-title = ¿Salir de este sudoku?
leave-why = Lo que has escrito aquí no se guardará.
leave-stay = Quedarme
leave-anyway = Salir
