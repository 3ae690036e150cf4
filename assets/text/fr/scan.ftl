## Why a picture gives no puzzle, or no sure one. Each can follow a colon.

scan-not-a-picture = ce n’est pas une image JPEG, PNG ou WebP
scan-damaged = l’image est endommagée ou tronquée
scan-too-large = l’image a plus de { $megapixels } millions de pixels
scan-no-grid = aucune grille de sudoku entière n’a été trouvée dans l’image
scan-no-digits = la grille de l’image n’a aucun chiffre lisible
scan-variant = l’image montre un Killer ou une autre variante, et seuls les sudokus ordinaires peuvent être scannés
scan-unsure = les chiffres donnés n’ont pas pu être lus avec certitude en { $cells }
scan-improper = les chiffres donnés de l’image n’ont pas exactement une solution, donc l’un d’eux a été mal lu ou la grille a d’autres règles
