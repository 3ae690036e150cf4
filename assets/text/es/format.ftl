### Reading, writing and printing puzzles.

## Input that is no puzzle. Each can follow a colon. $text is in quotes already.

read-clash = el sudoku de la línea { $line } tiene { read-two }
read-two = dos veces el { $digit } en { $house }
read-cells =
    { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
read-row-length = la línea { $line } tiene { read-cells }; una fila necesita 9
read-inner-row-length = la línea { $line } tiene una fila de { read-cells }; una fila necesita 9
read-puzzle-length = la línea { $line } tiene { read-cells }; un sudoku necesita 81
read-row-count =
    { $count ->
        [one] la cuadrícula de la línea { $line } tiene 1 fila; un sudoku necesita 9
       *[other] la cuadrícula de la línea { $line } tiene { $count } filas; un sudoku necesita 9
    }
read-few-rows = la cuadrícula de la línea { $line } tiene { $count } filas de { $size } casillas; un sudoku de { $size } x { $size } necesita { $size }, solo con números y huecos
read-too-large = la cuadrícula de la línea { $line } es de { $size } x { $size }; la mayor que se puede leer es de 16 x 16
read-sized = la cuadrícula de la línea { $line } es de { $size } x { $size }, así que cada casilla debe ser un número de 1 a { $last } o el signo de hueco, siempre el mismo
read-not-a-cell = la línea { $line } contiene { $text }, que no es un número del 1 al 9 ni un hueco
read-not-a-puzzle = la línea { $line } no es un sudoku; empieza los comentarios con #
read-not-a-grid = la línea { $line } tiene un sudoku que no es una cuadrícula de 81 casillas
read-control-characters = la línea { $line } contiene caracteres de control
read-unclear-margins = la cuadrícula de la línea { $line } tiene casillas vacías a ambos lados y sus bordes no están claros; quita las que sobren o escribe 0 en los huecos
read-unclear-columns = la cuadrícula de la línea { $line } no se alinea en 9 columnas; escribe . o 0 en los huecos
read-bad-move = la línea { $line } contiene { $text }, que no corresponde a ninguna casilla vacía
read-markup = la línea { $line } es XML o HTML mal formado: { $cause }
read-open-tag = la línea { $line } es XML o HTML mal formado: hay una etiqueta sin cerrar
read-cut-short = la lista que empieza en la línea { $line } está cortada
read-refused = no se puede leer el sudoku de la línea { $line }: { $cause }
read-damaged = la línea { $line } no es un sudoku completo tal como los escribe { $program }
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
read-too-deep = la línea { $line } anida más de { $most } corchetes o llaves
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read. Each can follow a colon.

marks-value = sus marcas incluyen { $text }, que no es una casilla ni un número del tablero, ni una tinta
fpuzzles-syntax = su JSON está mal formado ({ $cause } del sudoku)
fpuzzles-too-large = su JSON ocupa más de { $megabytes } MB
fpuzzles-size = su tamaño es { $found }, y los tamaños van de 4 a 16
fpuzzles-grid = su «grid» no tiene { $size } filas de { $size } casillas
fpuzzles-repeated-cell = «{ $key }» contiene { $cell } dos veces
fpuzzles-value =
    { $expected ->
        [list] «{ $key }» contiene { $found } en vez de una lista
        [object] «{ $key }» contiene { $found } en vez de un objeto
        [switch] «{ $key }» contiene { $found } en vez de true o false
        [digit] «{ $key }» contiene { $found }, que no es un número de 1 a { $size }
        [cell] «{ $key }» contiene { $found }, que no es una casilla del tablero de { $size } x { $size }
        [pair] «{ $key }» contiene { $found } en vez de dos casillas
        [xv] «{ $key }» contiene { $found } en vez de X o V
       *[number] «{ $key }» contiene { $found }, que no es un número entero o es demasiado grande
    }
fpuzzles-lacking =
    { $count ->
        [one] usa la regla { $rules }, que Sudoku Lab no tiene
       *[other] usa las reglas { $rules }, que Sudoku Lab no tiene
    }
libre-killer = es un killer de LibreSudoku, cuyas jaulas Sudoku Lab no puede leer
link-damaged = su enlace está cortado o dañado
link-id = su enlace es solo un identificador que únicamente conoce el servidor de ese sitio; pide el enlace o el archivo de f-puzzles
link-drawing = su enlace contiene un dibujo sin reglas; pide el enlace o el archivo de f-puzzles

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

## What a format does not keep.

loss-refused = { CAPITAL($cause) }.
loss-drops = Este formato omite { $parts }.
loss-candidates = Cada casilla vacía vuelve con sus candidatos como notas.
loss-pencil-marks = Los números fijos admiten varias soluciones, así que tus descartes vuelven como parte del sudoku.
loss-lists = Las listas completas de candidatos vuelven como notas normales.
loss-both = { $dropped } { $change }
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
