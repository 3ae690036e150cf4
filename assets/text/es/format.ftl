### Reading, writing and printing puzzles.

## Input that is no puzzle. Each can follow a colon. $text is in quotes already.

read-clash = el sudoku de la línea { $line } tiene { read-two }
read-two = dos veces el { $digit } en { $house }
read-cells =
    { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
read-row-length = la línea { $line } tiene { read-cells }; una fila necesita { $size }
read-inner-row-length = la línea { $line } tiene una fila de { read-cells }; una fila necesita { $size }
read-puzzle-length = la línea { $line } tiene { read-cells }; un sudoku necesita { $needed }
read-row-count =
    { $count ->
        [one] la cuadrícula de la línea { $line } tiene 1 fila; un sudoku de { $size } x { $size } necesita { $size }
       *[other] la cuadrícula de la línea { $line } tiene { $count } filas; un sudoku de { $size } x { $size } necesita { $size }
    }
read-too-large = la cuadrícula de la línea { $line } es de { $size } x { $size }; la mayor que se puede leer es de 16 x 16
read-not-a-cell = la línea { $line } contiene { $text } en { $cell }, que no es un número del 1 al { $last } ni un hueco
read-not-a-puzzle = la línea { $line } no es un sudoku; empieza los comentarios con #
read-not-a-grid = la línea { $line } tiene un sudoku que no es una cuadrícula de casillas
read-lone-regions = la línea { $line } tiene regiones irregulares, sin un sudoku delante
read-control-characters = la línea { $line } contiene caracteres de control
read-unclear-margins = la cuadrícula de la línea { $line } tiene casillas vacías a ambos lados y sus bordes no están claros; quita las que sobren o escribe 0 en los huecos
read-unclear-columns = la cuadrícula de la línea { $line } no se alinea en { $size } columnas; escribe . o 0 en los huecos
read-bad-move = la línea { $line } contiene { $text }, que no corresponde a ninguna casilla vacía
read-markup = la línea { $line } es XML o HTML mal formado
read-open-tag = la línea { $line } es XML o HTML mal formado: hay una etiqueta sin cerrar
read-json = el JSON está mal formado en la línea { $line }
read-cut-short = lo que empieza en la línea { $line } está cortado
read-refused = no se puede leer el sudoku de la línea { $line }: { $cause }
read-long-word = la línea { $line } tiene una palabra o un texto de más de { $kilobytes } KB
read-not-text =
    { $line ->
        [1] esto es { read-file-kind }, no un sudoku escrito como texto
       *[other] la línea { $line } es { read-file-kind }, no texto
    }
read-file-kind =
    { $kind ->
        [png] una imagen PNG
        [jpeg] una imagen JPEG
        [gif] una imagen GIF
        [webp] una imagen WebP
        [tiff] una imagen TIFF
        [bmp] una imagen BMP
        [svg] una imagen SVG
        [media] una imagen o un video
        [pdf] un documento PDF
        [rtf] un documento RTF
        [office] un documento de Word o Excel
        [zip] un archivo, libro o documento ZIP
        [gzip] un archivo gzip
        [numpy] una matriz binaria de NumPy
        [program] un programa binario
       *[binary] contenido binario
    }
read-line-too-long = la línea { $line } ocupa más de { $megabytes } MB
read-wide-text = esto es UTF-32, o UTF-16 sin marca de orden de bytes; guárdalo como UTF-8
read-too-deep = la línea { $line } anida más de { $most } corchetes o llaves
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read. Each can follow a colon.

marks-value = sus marcas incluyen { $text }, que no es una casilla ni un número del tablero, ni una tinta
read-damaged = no es un sudoku completo tal como los escribe { $program }
read-cage-operator = una de sus jaulas usa { $operator }, y las de Sudoku Lab solo suman
read-other-puzzle = es un pasatiempo del tipo { $name }, que Sudoku Lab no tiene
read-unread-rule = tiene { $name }, que puede indicar una regla, en una forma que Sudoku Lab no lee
read-second-grid = tiene al lado otra cuadrícula que no es su solución, ni sus regiones, ni otro sudoku
read-frame = su marco muestra regiones que no son cajas iguales; si son irregulares, escribe las pistas y después una letra con la región de cada casilla
read-samurai = es un samurái (cinco cuadrículas solapadas), que Sudoku Lab no tiene
read-other-picture = esto es { read-file-kind }; para escanearlo, guárdalo como JPEG, PNG o WebP
fpuzzles-syntax = su JSON está mal formado
fpuzzles-too-large = su JSON ocupa más de { $megabytes } MB
fpuzzles-size = su tamaño es { $found }, y los tamaños van de 4 a 16
fpuzzles-grid = su cuadrícula no tiene { $size } filas de { $size } casillas
fpuzzles-repeated-cell = { $part } contiene { $cell } dos veces
fpuzzles-value =
    { $expected ->
        [list] { $part } contiene { $found } en vez de una lista
        [object] { $part } contiene { $found } en vez de un objeto
        [switch] { $part } contiene { $found } en vez de true o false
        [digit] { $part } contiene { $found }, que no es un número de 1 a { $size }
        [cell] { $part } contiene { $found }, que no es una casilla del tablero de { $size } x { $size }
        [pair] { $part } contiene { $found } en vez de dos casillas
        [outside] { $part } contiene { $found }, que no es un lugar junto al tablero de { $size } x { $size }
        [direction] { $part } contiene { $found } en vez de UL, UR, DL o DR
        [diagonal] { $part } contiene { $found }, que no es la diagonal que señala
        [xv] { $part } contiene { $found } en vez de X o V
       *[number] { $part } contiene { $found }, que no es un número entero o es demasiado grande
    }
fpuzzles-all-given = { $part } (todos dados)
fpuzzles-part =
    { $key ->
        [grid] la cuadrícula
        [value] una casilla
        [given] una casilla
        [region] la región de una casilla
        [givenPencilMarks] la lista de notas de una casilla
        [cornerPencilMarks] la lista de notas de una casilla
        [centerPencilMarks] la lista de notas de una casilla
        [fogofwar] Niebla
        [foglight] Niebla
        [norowcol] Repeticiones en filas y columnas
       *[other] { $quoted }
    }
link-damaged = su enlace está cortado o dañado
link-id = su enlace es solo un identificador que únicamente conoce el servidor de ese sitio; pide el enlace o el archivo de f-puzzles
link-wiki-page = su enlace de SudokuWiki contiene { $name }, que puede indicar una regla que Sudoku Lab no tiene
link-wiki-shape = sus regiones irregulares son solo un número de forma que únicamente conoce SudokuWiki
link-solver = es un enlace de { $program }, que solo lee ese sitio
link-sudoku-maker = es un enlace de SudokuMaker, que solo lee ese sitio; expórtalo allí a SudokuPad
link-penpa = es un enlace de Penpa, que solo contiene un dibujo; pide el enlace o el archivo de f-puzzles
link-short = su enlace es solo un identificador, y el sudoku está en { $address }
link-no-answer =
    { $is_pack ->
        [yes] es una colección de sudokus, que Sudoku Lab no puede leer
       *[no] la respuesta del sitio no es un sudoku
    }
fetch-status =
    { $status ->
        [404] sudokupad.app no tiene un sudoku con ese identificador
       *[other] sudokupad.app respondió con el error { $status }
    }
fetch-too-slow = sudokupad.app tardó demasiado
fetch-too-large = la respuesta supera { $most } MB
fetch-unreachable = no se pudo conectar con sudokupad.app
fetch-failed-line = { $cause }; abre { $address } en un navegador y guarda el texto que muestra

## What the reader guessed or cut. Each is a whole sentence.

guess-pencil-marks = Las pistas tienen varias soluciones, así que los candidatos se han tomado como parte del sudoku.
guess-heading = La línea { $line } se ha tomado por un encabezado, y no por un sudoku.
guess-passed-over = Las cifras de la línea { $line } se han tomado por un encabezado y se han omitido.
guess-margins = La cuadrícula de la línea { $line } está rodeada de casillas vacías, y se ha situado donde mejor forma un sudoku de { $size } x { $size }.
guess-from-zero = Los números parecen empezar en 0, así que se ha sumado 1 a cada uno.
guess-in-all = En total hubo que suponer { $count } veces.
guess-cage-label = Una jaula tiene { $label }, que no es una suma, así que solo impide repeticiones.
guess-cut-short = { guess-part } se ha recortado a { GROUPED($most) } caracteres.
guess-lost-letters = { guess-part } ha perdido letras, porque el archivo no está en UTF-8. Guárdalo como UTF-8 para conservarlas.
guess-part =
    { $part ->
        [author] El nombre del autor
        [ruleset] El texto de las reglas
       *[title] El título
    }

## Said of a puzzle that has several solutions.

entry-caveat =
    { $drawn ->
        [yes]
            { $worded ->
                [yes] Tiene adornos y reglas escritas, que quizá indiquen una regla que Sudoku Lab no puede aplicar.
               *[no] Tiene adornos, que quizá representen una regla que Sudoku Lab no puede aplicar.
            }
       *[no] Tiene reglas escritas, y quizá Sudoku Lab no pueda aplicar alguna.
    }

## Why a format refuses a puzzle. Each can follow a colon.

write-refused-rule = el formato «{ $format }» no admite las reglas de este sudoku ({ $rule })
write-refused-regions = el formato «{ $format }» no admite regiones irregulares
write-refused-size = el formato «{ $format }» no admite un sudoku de { $size } x { $size }
write-refused-drawing = el formato «{ $format }» no puede guardar el dibujo de este sudoku
write-refused-fog = el formato «{ $format }» no puede guardar la niebla

## What a format does not keep.

loss-refused = { CAPITAL($cause) }.
loss-drops = Este formato omite { $parts }.
loss-candidates = Cada casilla vacía vuelve con sus candidatos como notas.
loss-pencil-marks = Los números fijos admiten varias soluciones, así que tus descartes vuelven como parte del sudoku.
loss-lists = Las listas completas de candidatos vuelven como notas normales.
loss-both = { $dropped } { $change }
part-check =
    { $cause ->
        [large] la comprobación de los números mayores que 9
        [slow] la comprobación de las reglas (salvo que la solución se halle en segundos)
       *[improper] la comprobación de las reglas (que exige una solución única)
    }
part-digits = tus números
part-drafts = los números sin confirmar
part-inks = qué números se revelaron
part-notes = tus notas
part-reminders = las notas que no descartan nada
part-eliminations = tus descartes
part-colours = los colores
part-links = los enlaces trazados
part-title = el título
part-author = el autor
part-ruleset = las reglas escritas
part-decoration = los adornos

## The booklet

booklet-heading = Sudoku
booklet-solutions = Soluciones
booklet-rule = Completa cada fila, columna y caja con los números del 1 al 9.
booklet-puzzle = Sudoku { $number }
booklet-titled = { $number }. { $title }
booklet-title-by = { $title }, de { $author }
booklet-rating = { $level } { DECIMAL($rating) }
booklet-by = Por { $author }
booklet-setter = En palabras del autor: { $words }
booklet-contents =
    { $count ->
        [one] 1 sudoku
       *[other] { GROUPED($count) } sudokus
    }{ $solutions ->
        [yes] , con soluciones
       *[no] { "" }
    }

drawn-not-square = su tablero de { $rows } × { $columns } no es un sudoku, que es cuadrado y de 4 a 16 de lado
drawn-other-digits = su solución tiene { $found } en { $cell }, así que no es un sudoku de los números 1 a { $size }
drawn-repeats = los números pueden repetirse en sus filas o columnas, así que no es un sudoku
drawn-too-detailed = su dibujo tiene más de { GROUPED($most) } puntos
drawn-givens-differ = Algunas pistas difieren de la solución del autor, así que todas están solo dibujadas y hay que rellenar cada casilla.
drawn-disagrees = La solución del autor incumple las reglas que se han leído.
drawn-no-picture = Se omite su imagen de fondo, porque no se carga nada de ninguna dirección.
drawn-turned-text = Algún texto que el autor giró se dibuja derecho.
drawn-lacking =
    { $count ->
        [one] Sudoku Lab no tiene la regla { $rules } y solo la dibuja.
       *[other] Sudoku Lab no tiene las reglas { $rules } y solo las dibuja.
    }
