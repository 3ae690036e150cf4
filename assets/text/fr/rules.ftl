### The rules: their names, what they ask, and how they are broken.

houses-statement =
    { $regions ->
        [boxes] Chaque ligne, colonne et bloc contient une fois chaque chiffre de { $first } à { $last }.
        [jigsaw] Chaque ligne, colonne et région tracée contient une fois chaque chiffre de { $first } à { $last }.
       *[none] Chaque ligne et chaque colonne contient une fois chaque chiffre de { $first } à { $last }.
    }

caption-with = { $name } : { $value }
caption-outside = { $name } : { $value }, depuis le bord en { $cell }

diagonal-name = Diagonale
falling-diagonal-name = Diagonale descendante
rising-diagonal-name = Diagonale montante
diagonal-statement = Une diagonale marquée contient une fois chaque chiffre.
window-name = Fenêtre
window-statement = Aucun chiffre ne se répète dans une fenêtre grisée.
disjoint-groups-name = Groupes disjoints
disjoint-groups-statement = Les cases à la même position dans chaque bloc ont des chiffres différents.
anti-knight-name = Anticavalier
anti-knight-statement = Deux cases séparées par un saut de cavalier ont des chiffres différents.
anti-king-name = Anti-roi
anti-king-statement = Deux cases qui se touchent par un coin ont des chiffres différents.
cage-name = Cage Killer
cage-statement = Les chiffres d’une cage sont tous différents, et leur somme est indiquée dans son coin.
bare-cage-statement = Les chiffres d’une cage sans somme sont tous différents.
mixed-cages-statement = Les chiffres d’une cage sont tous différents, et son nombre, si elle en a un, est leur somme.
thermometer-name = Thermomètre
thermometer-statement = Les chiffres croissent le long d’un thermomètre, à partir du bulbe.
arrow-name = Flèche
arrow-statement = La somme des chiffres d’une flèche est le nombre dans son cercle.
renban-name = Ligne renban
renban-statement = Une ligne violette contient des chiffres consécutifs, dans n’importe quel ordre.
whisper-name = Ligne murmure
whisper-statement = Sur une ligne verte, deux voisins diffèrent d’au moins { $gap }.
difference-name = Point blanc
difference-statement =
    { $amount ->
        [1] Les chiffres reliés par un point blanc diffèrent de 1.
       *[other] Les chiffres reliés par un point blanc marqué { $amount } diffèrent de { $amount }.
    }
ratio-name = Point noir
ratio-statement =
    { $amount ->
        [2] De part et d’autre d’un point noir, un chiffre est le double de l’autre.
       *[other] De part et d’autre d’un point noir marqué { $amount }, un chiffre vaut { $amount } fois l’autre.
    }
sum-name = X et V
letter-name = { $letter } : somme de { $amount }
sum-statement = Les chiffres reliés par un X totalisent 10, et par un V, 5.
unmarked-consecutive-name = Non consécutif
unmarked-consecutive-statement = Deux chiffres côte à côte sans point entre eux ne diffèrent jamais de 1.
unmarked-double-name = Tous les points noirs donnés
unmarked-double-statement = Sans point entre deux chiffres côte à côte, aucun n’est le double de l’autre.
unmarked-ratio-statement = Sans point entre deux chiffres côte à côte, aucun ne vaut { $times } fois l’autre.
unmarked-sum-name = Tous les X et V donnés
unmarked-sum-statement = Deux chiffres côte à côte sans X ni V ne totalisent jamais 10 ni 5.
odd-name = Case impaire
odd-statement = Un rond gris contient un chiffre impair.
even-name = Case paire
even-statement = Un carré gris contient un chiffre pair.
little-killer-name = Petit Killer
little-killer-statement = Les chiffres de la diagonale qu’indique une flèche extérieure totalisent son nombre, et peuvent se répéter.
sandwich-name = Sandwich
sandwich-statement = Un nombre extérieur sans cadre est la somme des chiffres entre le 1 et le { $last } de sa ligne ou de sa colonne.
x-sum-name = Somme X
x-sum-statement = Un nombre extérieur cerclé est la somme des X premiers chiffres depuis ce côté, X étant le premier.
skyscraper-name = Gratte-ciel
skyscraper-statement = Un nombre extérieur encadré compte, depuis ce côté, les chiffres plus grands que tous les précédents.
palindrome-name = Palindrome
palindrome-statement = Une ligne grise simple se lit de même dans les deux sens.
quadruple-name = Quadruplet
quadruple-statement = Les chiffres d’un cercle posé sur un coin figurent tous dans les quatre cases qui l’entourent.
between-name = Ligne d’intervalle
between-statement = Les chiffres d’une ligne grise sont strictement compris entre ceux des cercles à ses bouts.
lockout-name = Ligne d’exclusion
lockout-statement = Les deux losanges d’une ligne diffèrent d’au moins { $gap }, et ses autres chiffres sont hors de leur intervalle.
clone-name = Clone
clone-statement = Les formes grises identiques contiennent les mêmes chiffres aux mêmes places.
minimum-name = Minimum
minimum-statement = Une case grise est plus petite que chaque voisine d’où un signe pointe vers elle.
maximum-name = Maximum
maximum-statement = Une case grise est plus grande que chaque voisine vers laquelle pointent ses signes.
region-sum-name = Ligne de somme par région
region-sum-statement = Une ligne bleue simple a la même somme à chaque passage dans un bloc ou une région.
entropic-name = Ligne entropique
entropic-statement = Trois cases de suite sur une ligne pêche contiennent un chiffre de chacun des groupes { $bands }.
modular-name = Ligne modulaire
modular-statement = Trois cases de suite sur une ligne turquoise contiennent un chiffre de chacun des groupes { $bands }.
nabner-name = Ligne nabner
nabner-statement = Sur toute une ligne jaune, deux chiffres ne sont jamais égaux ni consécutifs.
double-arrow-name = Double flèche
double-arrow-statement = Les chiffres d’une ligne rose ont la même somme que les cercles à ses bouts.
zipper-name = Ligne zip
zipper-statement = Sur une ligne lavande, les chiffres à égale distance du milieu ont toujours la même somme. Une case centrale contient cette somme.
slow-thermometer-name = Thermomètre lent
slow-thermometer-statement = Les chiffres ne baissent jamais le long d’un thermomètre bleu, à partir du bulbe.
row-indexer-name = Index de ligne
row-indexer-statement = Le chiffre d’une case verte dit à quelle ligne de sa colonne se trouve le numéro de sa propre ligne.
column-indexer-name = Index de colonne
column-indexer-statement = Le chiffre d’une case rouge dit à quelle colonne de sa ligne se trouve le numéro de sa propre colonne.
box-indexer-name = Index de bloc
box-indexer-statement = Le chiffre d’une case bleue dit à quelle place de son bloc se trouve le numéro de sa propre place, en comptant ligne par ligne.
listed-name = Candidats donnés
listed-statement = Une case contient l’un de ses candidats de départ.

## A broken rule

breach-house = Deux { $digit } dans { $house }.
breach-window = Deux { $digit } dans une même fenêtre.
breach-group = Deux { $digit } à la même position dans leurs blocs.
breach-anti-knight = { CAPITAL(a-digit) } est à un saut de cavalier d’un autre.
breach-anti-king = Deux { $digit } se touchent par un coin.
breach-cage-repeat = Deux { $digit } dans une même cage.
breach-renban-repeat = Deux { $digit } sur une même ligne renban.
breach-cage-high =
    { $would ->
        [yes] La cage dépasserait { $sum }.
       *[no] La cage dépasse { $sum }.
    }
breach-cage-low =
    { $would ->
        [yes] La cage ne pourrait pas atteindre { $sum }.
       *[no] La cage ne peut pas atteindre { $sum }.
    }
breach-thermometer-order =
    { $would ->
        [yes] Le thermomètre ne pourrait pas monter à chaque case.
       *[no] Le thermomètre ne peut pas monter à chaque case.
    }
breach-thermometer-high =
    { $would ->
        [yes] Le thermomètre n’aurait plus de quoi monter ensuite.
       *[no] Le thermomètre n’a pas de quoi monter jusqu’au sommet.
    }
breach-thermometer-low =
    { $would ->
        [yes] Le thermomètre n’aurait pas de quoi monter jusque-là.
       *[no] Le thermomètre n’a pas de quoi monter depuis le bulbe.
    }
breach-arrow-high =
    { $would ->
        [yes] La flèche dépasserait le nombre de son cercle.
       *[no] La flèche dépasse le nombre de son cercle.
    }
breach-arrow-low =
    { $would ->
        [yes] La flèche ne pourrait pas atteindre le nombre de son cercle.
       *[no] La flèche ne peut pas atteindre le nombre de son cercle.
    }
breach-renban =
    { $would ->
        [yes] Les { $length } chiffres de la ligne renban ne pourraient pas se suivre.
       *[no] Les { $length } chiffres de la ligne renban ne peuvent pas se suivre.
    }
breach-whisper =
    { $would ->
        [yes] Deux voisins de la ligne murmure différeraient de moins de { $gap }.
       *[no] Deux voisins de la ligne murmure diffèrent de moins de { $gap }.
    }
breach-difference =
    { $would ->
        [yes] Les chiffres du point blanc ne différeraient pas de { $amount }.
       *[no] Les chiffres du point blanc ne diffèrent pas de { $amount }.
    }
breach-ratio =
    { $would ->
        [yes] Aucun des chiffres du point noir ne vaudrait { $amount } fois l’autre.
       *[no] Aucun des chiffres du point noir ne vaut { $amount } fois l’autre.
    }
breach-sum =
    { $would ->
        [yes] Les chiffres reliés par le { $letter } ne totaliseraient pas { $amount }.
       *[no] Les chiffres reliés par le { $letter } ne totalisent pas { $amount }.
    }
breach-unmarked-consecutive =
    { $would ->
        [yes] Deux voisins sans point différeraient de 1.
       *[no] Deux voisins sans point diffèrent de 1.
    }
breach-unmarked-double =
    { $would ->
        [yes] Sans point entre eux, un voisin serait le double de l’autre.
       *[no] Sans point entre eux, un voisin est le double de l’autre.
    }
breach-unmarked-ratio =
    { $would ->
        [yes] Sans point entre eux, un voisin vaudrait { $times } fois l’autre.
       *[no] Sans point entre eux, un voisin vaut { $times } fois l’autre.
    }
breach-unmarked-sum =
    { $would ->
        [yes] Deux voisins sans X ni V totaliseraient 10 ou 5.
       *[no] Deux voisins sans X ni V totalisent 10 ou 5.
    }
breach-clue =
    { $would ->
        [yes] Il serait impossible de respecter { $rule }.
       *[no] Il est impossible de respecter { $rule }.
    }
breach-odd = Il faut un chiffre impair dans cette case.
breach-even = Il faut un chiffre pair dans cette case.
breach-listed = La grille n’autorise que { $digits } dans cette case.

## Rules that make no sense

rules-off-board = { $rule } : la case { $cell } est hors de la grille { $size } x { $size }
rules-too-few =
    { $least ->
        [one] { $rule } : il n’y a aucune case
       *[other] { $rule } en { $cell } : il faut au moins { $least } cases
    }
rules-too-many = { $rule } en { $cell } : il y a { $count } cases, pour un maximum de { $most }
rules-repeated-cell = { $rule } : la case { $cell } y figure deux fois
rules-shape =
    { $needs ->
        [corner] { $rule } en { $cell } : il faut quatre cases autour d’un coin
        [line] { $rule } en { $cell } : sa place est hors de la grille, au bout d’une ligne ou d’une colonne
        [diagonal] { $rule } en { $cell } : sa place est hors de la grille, au bout d’une diagonale
       *[twins] { $rule } en { $cell } : ses deux parties doivent avoir autant de cases
    }
rules-value = { $rule } en { $cell } : il faut un nombre, ou un à quatre chiffres de la grille
rules-region-size =
    { $count ->
        [one] la région en { $cell } a { $count } case ; il en faut { $size }
       *[other] la région en { $cell } a { $count } cases ; il en faut { $size }
    }
rules-region-overlap = la case { $cell } est dans deux régions
rules-region-off-board = une région contient la case { $cell }, hors de la grille { $size } x { $size }
rules-excess = il y a plus de { GROUPED($most) } règles
rules-other-size = les chiffres sont en { $digits } x { $digits }, et les règles en { $size } x { $size }

grid-length = il y a { $count } caractères ; il en faut un nombre carré, de 16 à 256
grid-character = « { $character } » n’est ni un vide ni un chiffre de 1 à { $last }
size-unknown = « { $text } » n’est pas une taille de 4 à 16

fog-statement =
    { $is_usual ->
        [yes] Le brouillard cache une partie de la grille. Un chiffre juste le dissipe dans les cases voisines.
       *[no] Le brouillard cache une partie de la grille. Certains chiffres justes en dissipent une part.
    }
