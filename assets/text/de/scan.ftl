## Why a picture gives no puzzle, or no sure one. Each can follow a colon.

scan-not-a-picture = es ist kein JPEG-, PNG- oder WebP-Bild
scan-damaged = das Bild ist beschädigt oder unvollständig
scan-too-large = das Bild hat mehr als { $megapixels } Millionen Pixel
scan-no-grid = im Bild wurde kein vollständiges Sudoku-Gitter gefunden
scan-no-digits = das Gitter im Bild hat keine lesbaren Ziffern
scan-variant = das Bild zeigt ein Killer-Sudoku oder eine andere Variante, und nur gewöhnliche Sudokus lassen sich scannen
scan-unsure = die Vorgaben waren in { $cells } nicht sicher zu lesen
scan-improper = die Vorgaben im Bild haben nicht genau eine Lösung, also wurde eine falsch gelesen oder das Rätsel hat weitere Regeln
