## Why a picture gives no puzzle, or no sure one. Each can follow a colon.

scan-not-a-picture = no es una imagen JPEG, PNG ni WebP
scan-damaged = la imagen está dañada o incompleta
scan-too-large = la imagen tiene más de { $megapixels } millones de píxeles
scan-no-grid = no se encontró ninguna cuadrícula de sudoku entera en la imagen
scan-no-digits = la cuadrícula de la imagen no tiene números legibles
scan-variant = la imagen muestra un killer u otra variante, y solo se pueden escanear sudokus normales
scan-unsure = los números fijos no se pudieron leer con certeza en { $cells }
scan-improper = los números fijos de la imagen no tienen exactamente una solución, así que alguno se leyó mal o el sudoku tiene más reglas
