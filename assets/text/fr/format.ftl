### Reading, writing and printing puzzles.

## Input that is no puzzle. A grid's row is a "rangée" where "ligne" is a line of the file.

read-clash = la grille lue à la ligne { $line } a { read-two }
read-two = deux { $digit } dans { $house }
read-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
read-row-length = la ligne { $line } a { read-cells } ; il en faut { $size } par rangée
read-inner-row-length = la ligne { $line } a une rangée de { read-cells } ; il en faut { $size }
read-puzzle-length = la ligne { $line } a { read-cells } ; il en faut { $needed } par grille
read-row-count =
    { $count ->
        [one] la grille à la ligne { $line } a { $count } rangée ; en { $size } x { $size }, il en faut { $size }
       *[other] la grille à la ligne { $line } a { $count } rangées ; en { $size } x { $size }, il en faut { $size }
    }
read-too-large = la grille à la ligne { $line } fait { $size } x { $size } ; le maximum est 16 x 16
read-not-a-cell = la ligne { $line } contient { $text } en { $cell }, qui n’est ni un chiffre de 1 à { $last } ni un vide
read-not-a-puzzle = la ligne { $line } n’est pas une grille ; commencez un commentaire par #
read-not-a-grid = la ligne { $line } contient un sudoku qui n’est pas une grille de cases
read-lone-regions = la ligne { $line } contient des régions irrégulières, sans grille avant elles
read-control-characters = la ligne { $line } contient des caractères de contrôle
read-unclear-margins = la grille à la ligne { $line } a des cases vides des deux côtés, et ses bords sont ambigus ; ôtez celles en trop ou écrivez 0 pour un vide
read-unclear-columns = la grille à la ligne { $line } ne s’aligne pas sur { $size } colonnes ; écrivez . ou 0 pour un vide
read-bad-move = la ligne { $line } contient { $text }, qui ne va dans aucune case vide
read-markup = la ligne { $line } est du XML ou du HTML invalide
read-open-tag = la ligne { $line } est du XML ou du HTML invalide : une balise n’est pas fermée
read-json = le JSON est invalide à la ligne { $line }
read-cut-short = ce qui commence à la ligne { $line } est tronqué
read-refused = la grille à la ligne { $line } est illisible : { $cause }
read-long-word = la ligne { $line } contient un mot ou une chaîne de plus de { $kilobytes } ko
read-not-text =
    { $line ->
        [1] ceci est { read-file-kind }, pas une grille écrite en texte
       *[other] la ligne { $line } est { read-file-kind }, pas du texte
    }
read-file-kind =
    { $kind ->
        [png] une image PNG
        [jpeg] une image JPEG
        [gif] une image GIF
        [webp] une image WebP
        [tiff] une image TIFF
        [bmp] une image BMP
        [svg] une image SVG
        [media] une image ou une vidéo
        [pdf] un document PDF
        [rtf] un document RTF
        [office] un document Word ou Excel
        [zip] une archive, un classeur ou un document ZIP
        [gzip] une archive gzip
        [numpy] un tableau NumPy binaire
        [program] un programme binaire
       *[binary] du contenu binaire
    }
read-line-too-long = la ligne { $line } dépasse { $megabytes } Mo
read-wide-text = ceci est de l’UTF-32, ou de l’UTF-16 sans indicateur d’ordre des octets ; enregistrez-le en UTF-8
read-too-deep = la ligne { $line } imbrique plus de { $most } crochets
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read

marks-value = ses annotations contiennent { $text }, qui n’est ni une case, ni un chiffre de la grille, ni une encre
read-damaged = ce n’est pas une grille complète au format { $program }
read-cage-operator = une de ses cages utilise { $operator }, or celles de Sudoku Lab ne font que des sommes
read-other-puzzle = c’est un jeu du type { $name }, inconnu de Sudoku Lab
read-unread-rule = elle contient { $name }, peut-être une règle, sous une forme que Sudoku Lab ne lit pas
read-second-grid = une seconde grille l’accompagne, qui n’est ni sa solution, ni ses régions, ni un autre sudoku
read-frame = son cadre montre des régions qui ne sont pas des blocs réguliers ; donnez les chiffres de départ, puis la lettre de la région de chaque case
read-samurai = c’est un samouraï (cinq grilles qui se chevauchent), inconnu de Sudoku Lab
read-other-picture = ceci est { read-file-kind } ; pour la scanner, enregistrez-la en JPEG, PNG ou WebP
fpuzzles-syntax = son JSON est invalide
fpuzzles-too-large = son JSON dépasse { $megabytes } Mo
fpuzzles-size = sa taille est { $found }, or les tailles vont de 4 à 16
fpuzzles-grid = elle n’a pas { $size } rangées de { $size } cases
fpuzzles-repeated-cell = { $part } contient deux fois { $cell }
fpuzzles-value =
    { $expected ->
        [list] { $part } contient { $found } au lieu d’une liste
        [object] { $part } contient { $found } au lieu d’un objet
        [switch] { $part } contient { $found } au lieu de true ou false
        [digit] { $part } contient { $found }, qui n’est pas un chiffre de 1 à { $size }
        [cell] { $part } contient { $found }, qui n’est pas une case de la grille { $size } x { $size }
        [pair] { $part } contient { $found } au lieu de deux cases
        [outside] { $part } contient { $found }, qui n’est pas une place au bord de la grille { $size } x { $size }
        [direction] { $part } contient { $found } au lieu de UL, UR, DL ou DR
        [diagonal] { $part } contient { $found }, qui n’est pas la diagonale indiquée
        [xv] { $part } contient { $found } au lieu de X ou V
       *[number] { $part } contient { $found }, qui n’est pas un entier ou est trop grand
    }
fpuzzles-all-given = { $part } (tous donnés)
fpuzzles-part =
    { $key ->
        [grid] la grille
        [value] une case
        [given] une case
        [region] la région d’une case
        [givenPencilMarks] la liste de notes d’une case
        [cornerPencilMarks] la liste de notes d’une case
        [centerPencilMarks] la liste de notes d’une case
        [fogofwar] Brouillard
        [foglight] Brouillard
        [norowcol] Répétitions en ligne et en colonne
       *[other] { $quoted }
    }
link-damaged = son lien est tronqué ou endommagé
link-id = son lien n’est qu’un identifiant, connu du seul serveur de ce site ; demandez le lien ou le fichier f-puzzles
link-wiki-page = son lien SudokuWiki contient { $name }, qui peut désigner une règle inconnue de Sudoku Lab
link-wiki-shape = ses régions irrégulières ne sont qu’un numéro de forme, connu de SudokuWiki seul
link-solver = c’est un lien de { $program }, que seul ce site sait lire
link-sudoku-maker = c’est un lien SudokuMaker, que seul ce site sait lire ; exportez-le de là vers SudokuPad
link-penpa = c’est un lien Penpa, qui ne contient qu’un dessin ; demandez le lien ou le fichier f-puzzles
link-short = son lien n’est qu’un identifiant, et la grille se trouve à { $address }
link-no-answer =
    { $is_pack ->
        [yes] c’est un recueil de grilles, que Sudoku Lab ne sait pas lire
       *[no] la réponse du site n’est pas une grille
    }
fetch-status =
    { $status ->
        [404] sudokupad.app n’a pas de grille avec cet identifiant
       *[other] sudokupad.app a répondu par l’erreur { $status }
    }
fetch-too-slow = sudokupad.app a mis trop de temps
fetch-too-large = la réponse dépasse { $most } Mo
fetch-unreachable = sudokupad.app n’a pas pu être joint
fetch-failed-line = { $cause } ; ouvrez { $address } dans un navigateur, et enregistrez le texte affiché

## What the reader guessed or cut. Each is a whole sentence.

guess-pencil-marks = Les chiffres de départ ont plusieurs solutions : les candidats font donc partie de la grille.
guess-heading = La ligne { $line } a été prise pour un titre, et non pour une grille.
guess-passed-over = Les chiffres de la ligne { $line } ont été pris pour un titre, et ignorés.
guess-margins = La grille à la ligne { $line } est entourée de cases vides, et a été placée là où elle forme le mieux un { $size } x { $size }.
guess-from-zero = Les chiffres semblent partir de 0 : chacun a été augmenté de 1.
guess-in-all = Il a fallu deviner { $count } fois en tout.
guess-cage-label = Une cage porte { $label }, qui n’est pas une somme : elle interdit seulement les répétitions.
guess-cut-short = { guess-part } a été coupé à { GROUPED($most) } caractères.
guess-lost-letters = { guess-part } a perdu des lettres, car le fichier n’est pas en UTF-8. Enregistrez-le en UTF-8 pour les garder.
guess-part =
    { $part ->
        [author] Le nom de l’auteur
        [ruleset] Le texte des règles
       *[title] Le titre
    }

## Said of a puzzle that has several solutions.

entry-caveat =
    { $drawn ->
        [yes]
            { $worded ->
                [yes] Elle a un décor et des règles rédigées, dont l’une échappe peut-être à Sudoku Lab.
               *[no] Elle a un décor, qui figure peut-être une règle que Sudoku Lab ne sait pas appliquer.
            }
       *[no] Elle a des règles rédigées, dont l’une échappe peut-être à Sudoku Lab.
    }

## Why a format refuses a puzzle

write-refused-rule = le format « { $format } » n’accepte pas les règles de cette grille ({ $rule })
write-refused-regions = le format « { $format } » n’accepte pas les régions irrégulières
write-refused-size = le format « { $format } » n’accepte pas une grille { $size } x { $size }
write-refused-drawing = le format « { $format } » ne peut pas contenir le dessin de cette grille
write-refused-fog = le format « { $format } » ne peut pas contenir de brouillard

## What a format does not keep.

loss-refused = { CAPITAL($cause) }.
loss-drops = Ce format perd { $parts }.
loss-candidates = Chaque case vide revient avec ses candidats en notes.
loss-pencil-marks = Les chiffres donnés admettent plusieurs solutions : vos éliminations feront donc partie de la grille.
loss-lists = Les listes complètes de candidats reviennent en simples notes.
loss-both = { $dropped } { $change }
part-check =
    { $cause ->
        [large] la vérification des chiffres au-delà de 9
        [slow] la vérification des règles (sauf si la solution est trouvée en quelques secondes)
       *[improper] la vérification des règles (qui exige une solution unique)
    }
part-digits = vos chiffres
part-drafts = les chiffres non validés
part-inks = la marque des chiffres révélés
part-notes = vos notes
part-reminders = les notes qui n’excluent rien
part-eliminations = vos éliminations
part-colours = les couleurs
part-links = les liens tracés
part-title = le titre
part-author = l’auteur
part-ruleset = les règles rédigées
part-decoration = le décor

## The booklet

booklet-heading = Sudoku
booklet-solutions = Solutions
booklet-rule = Placez les chiffres de 1 à 9 dans chaque ligne, colonne et bloc.
booklet-puzzle = Grille { $number }
booklet-titled = { $number }. { $title }
booklet-title-by = { $title }, par { $author }
booklet-rating = { $level } { DECIMAL($rating) }
booklet-by = Par { $author }
booklet-setter = Le mot de l’auteur : { $words }
booklet-contents =
    { $count ->
        [one] { $count } grille
       *[other] { GROUPED($count) } grilles
    }{ $solutions ->
        [yes] , avec solutions
       *[no] { "" }
    }

drawn-not-square = sa grille de { $rows } × { $columns } n’est pas un sudoku, qui est carré et de 4 à 16 de côté
drawn-other-digits = sa solution a { $found } en { $cell }, ce n’est donc pas un sudoku des chiffres 1 à { $size }
drawn-repeats = des chiffres peuvent se répéter dans ses lignes ou ses colonnes, ce n’est donc pas un sudoku
drawn-too-detailed = son dessin a plus de { GROUPED($most) } points
drawn-givens-differ = Certains chiffres donnés diffèrent de la solution de l’auteur. Ils sont donc tous seulement dessinés, et chaque case est à remplir.
drawn-disagrees = La solution de l’auteur enfreint les règles qui ont été lues.
drawn-no-picture = Son image de fond est omise, car rien n’est chargé depuis une adresse.
drawn-turned-text = Du texte que l’auteur a tourné est dessiné droit.
drawn-lacking =
    { $count ->
        [one] Sudoku Lab n’a pas la règle { $rules }, et ne fait que la dessiner.
       *[other] Sudoku Lab n’a pas les règles { $rules }, et ne fait que les dessiner.
    }
