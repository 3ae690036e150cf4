### Reading, writing and printing puzzles.

## Input that is no puzzle. A grid's row is a "rangée" where "ligne" is a line of the file.

read-clash = la grille lue à la ligne { $line } a { read-two }
read-two = deux { $digit } dans { $house }
read-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
read-row-length = la ligne { $line } a { read-cells } ; il en faut 9 par rangée
read-inner-row-length = la ligne { $line } a une rangée de { read-cells } ; il en faut 9
read-puzzle-length = la ligne { $line } a { read-cells } ; il en faut 81 par grille
read-row-count =
    { $count ->
        [one] la grille à la ligne { $line } a { $count } rangée ; il en faut 9
       *[other] la grille à la ligne { $line } a { $count } rangées ; il en faut 9
    }
read-few-rows = la grille à la ligne { $line } a { $count } rangées de { $size } cases ; en { $size } x { $size }, il en faut { $size }, avec seulement des chiffres et des vides
read-too-large = la grille à la ligne { $line } fait { $size } x { $size } ; le maximum est 16 x 16
read-sized = la grille à la ligne { $line } fait { $size } x { $size } : chaque case doit être un chiffre de 1 à { $last } ou un même signe pour les vides
read-not-a-cell = la ligne { $line } contient { $text }, qui n’est ni un chiffre de 1 à 9 ni un vide
read-not-a-puzzle = la ligne { $line } n’est pas une grille ; commencez un commentaire par #
read-not-a-grid = la ligne { $line } contient un sudoku qui n’est pas une grille de 81 cases
read-control-characters = la ligne { $line } contient des caractères de contrôle
read-unclear-margins = la grille à la ligne { $line } a des cases vides des deux côtés, et ses bords sont ambigus ; ôtez celles en trop ou écrivez 0 pour un vide
read-unclear-columns = la grille à la ligne { $line } ne s’aligne pas sur 9 colonnes ; écrivez . ou 0 pour un vide
read-bad-move = la ligne { $line } contient { $text }, qui ne va dans aucune case vide
read-markup = la ligne { $line } est du XML ou du HTML invalide : { $cause }
read-open-tag = la ligne { $line } est du XML ou du HTML invalide : une balise n’est pas fermée
read-cut-short = la liste ouverte à la ligne { $line } est tronquée
read-refused = la grille à la ligne { $line } est illisible : { $cause }
read-damaged = la ligne { $line } n’est pas une grille complète au format { $program }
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
read-too-deep = la ligne { $line } imbrique plus de { $most } crochets
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read

marks-value = ses annotations contiennent { $text }, qui n’est ni une case, ni un chiffre de la grille, ni une encre
fpuzzles-syntax = son JSON est invalide ({ $cause } de la grille)
fpuzzles-too-large = son JSON dépasse { $megabytes } Mo
fpuzzles-size = sa taille est { $found }, or les tailles vont de 4 à 16
fpuzzles-grid = son champ « grid » n’a pas { $size } lignes de { $size } cases
fpuzzles-repeated-cell = « { $key } » contient deux fois { $cell }
fpuzzles-value =
    { $expected ->
        [list] « { $key } » contient { $found } au lieu d’une liste
        [object] « { $key } » contient { $found } au lieu d’un objet
        [switch] « { $key } » contient { $found } au lieu de true ou false
        [digit] « { $key } » contient { $found }, qui n’est pas un chiffre de 1 à { $size }
        [cell] « { $key } » contient { $found }, qui n’est pas une case de la grille { $size } x { $size }
        [pair] « { $key } » contient { $found } au lieu de deux cases
        [xv] « { $key } » contient { $found } au lieu de X ou V
       *[number] « { $key } » contient { $found }, qui n’est pas un entier ou est trop grand
    }
fpuzzles-lacking =
    { $count ->
        [one] elle utilise la règle { $rules }, inconnue de Sudoku Lab
       *[other] elle utilise les règles { $rules }, inconnues de Sudoku Lab
    }
libre-killer = c’est un Killer de LibreSudoku, dont Sudoku Lab ne sait pas lire les cages
link-damaged = son lien est tronqué ou endommagé
link-id = son lien n’est qu’un identifiant, connu du seul serveur de ce site ; demandez le lien ou le fichier f-puzzles
link-drawing = son lien contient un dessin sans règles ; demandez le lien ou le fichier f-puzzles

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

## What a format does not keep.

loss-refused = { CAPITAL($cause) }.
loss-drops = Ce format perd { $parts }.
loss-candidates = Chaque case vide revient avec ses candidats en notes.
loss-pencil-marks = Les chiffres donnés admettent plusieurs solutions : vos éliminations feront donc partie de la grille.
loss-lists = Les listes complètes de candidats reviennent en simples notes.
loss-both = { $dropped } { $change }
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
