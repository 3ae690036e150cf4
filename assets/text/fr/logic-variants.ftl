### The steps that cages, lines, marks and jigsaw regions prove.

finding-places = { $reason } La case { $cell } vaut donc { $digit }.
finding-settles = { $reason } Des candidats en { $cell }, il ne reste que le { $digit }.
finding-removes = { $reason } Éliminez { $removal }.
finding-leaves = { $reason } Il ne reste que { $left }.
left = { $digits } en { $cells }
digit-range = { $low } à { $high }

ways-in-order =
    { $count ->
        [one] Avec les candidats restants, la seule possibilité est { $ways }.
       *[other] Avec les candidats restants, c’est forcément { $ways }.
    }
ways-untold = Essayez chaque candidat : avec certains, les autres cases ne peuvent plus faire le compte.

confined =
    { $count ->
        [one] il ne peut aller qu’en { $cells }
        [2] il est forcément en { $cells } : aucune case qui voit les deux ne peut valoir { $digit }
       *[other] il est forcément en { $cells } : aucune case qui les voit toutes ne peut valoir { $digit }
    }

## Cages

cage-remainder =
    { $placed ->
        [0] { CAPITAL($rule) } n’a qu’une case, qui doit faire { $left } à elle seule.
       *[other] { CAPITAL($rule) } totalise déjà { $placed }, et sa dernière case vide doit apporter le reste, soit { $left }.
    }
cage-needs = { CAPITAL($rule) } a { count-in-words } cases.
cage-still-needs = Dans { $rule }, les { count-in-words } cases vides doivent encore totaliser { $sum }.
cage-ways =
    { $count ->
        [one] { $need } Sans répétition, ce ne peut être que { $ways }.
       *[other] { $need } Sans répétition, c’est forcément { $ways }.
    }
cage-ways-left =
    { $count ->
        [one] { $need } Avec les candidats restants, ce ne peut être que { $ways }.
       *[other] { $need } Avec les candidats restants, c’est forcément { $ways }.
    }
cage-many-ways = { $need } Les { $count } combinaisons possibles n’utilisent que { $digits }.
cage-digit = { $ways } Il faut donc { a-digit } dans la cage, et { confined }.
cage-digits = { $ways } Il faut donc { $digits } dans la cage ; ils ne peuvent aller qu’en { $cells }, et aucune case qui voit { seen-every } ne peut avoir l’un de ces chiffres.
cage-arrangements = Dans { $rule }, les cases { $cells } doivent totaliser { $sum }. { $ways }
cage-owes = { $ways } Mais dans { $house }, le { $digit } ne peut aller que dans cette cage : seule une combinaison avec { a-digit } convient.
cage-starves-cell = { $ways } Mais { $cell } voit toutes ces cases, et n’aurait plus rien si elles prenaient { $digits }.
cage-starves-cage = { $ways } Mais toutes ces cases voient { $other }, qui demande { $theirs }, et { $barred } ne lui laisserait aucune possibilité.

## The rule of 45

total =
    { $placed ->
        [0] { total-houses }.
       *[other] { total-houses }, dont { $missing } dans les cases vides.
    }
total-houses =
    { $count ->
        [one] Au final, { $houses } totalise { $whole }
       *[other] Au final, { $houses } totalisent ensemble { $whole }
    }
cages-inside =
    { $partly ->
        [yes] Les cages dont toutes les cases vides sont à l’intérieur demandent encore { $caged }
       *[no] Les cages entièrement à l’intérieur font { $caged }
    }
cages-covering =
    { $partly ->
        [yes] Les cages qui couvrent ces cases demandent encore { $caged }
       *[no] Les cages qui couvrent ces cases demandent { $caged }
    }
innie = { $start } { cages-inside }, ce qui laisse { $total } pour la case { $innies }.
innies = { $start } { cages-inside }, ce qui laisse { $total } pour les cases { $innies }. { $ways }
outie = { $start } { cages-covering } : l’excédent de { $total } est donc dans la seule case qui dépasse, { $outies }.
outies = { $start } { cages-covering } : l’excédent de { $total } est donc dans les cases qui dépassent, { $outies }. { $ways }
innies-and-outies = { $start } Les cages marquées demandent { $caged } ; elles ne couvrent pas { $innies }, et dépassent en { $outies }. Donc { $equation }.

## Lines

thermometer-floors = Les chiffres croissent sur { $rule }. Du bulbe au sommet, ses cases valent au moins { $least }.
thermometer-ceilings = Les chiffres croissent sur { $rule }. Du bulbe au sommet, ses cases valent au plus { $most }.
thermometer-both = Les chiffres croissent sur { $rule }. Du bulbe au sommet, ses cases valent au moins { $least }, et au plus { $most }.

arrow-last-cell = { CAPITAL($rule) } n’a qu’une case vide, et la somme de sa tige doit égaler son cercle : { $sum }.
arrow-ways = Sur { $rule }, la somme de la tige doit égaler le cercle. { $ways }
arrow-at-least = Sur { $rule }, la tige totalise au moins { $least } : le cercle ne peut valoir moins.
arrow-at-most = Sur { $rule }, la tige totalise au plus { $most } : le cercle ne peut valoir plus.
arrow-between = Sur { $rule }, la tige totalise au moins { $least } et au plus { $most }, et le cercle aussi.
arrow-ceiling =
    { $settled ->
        [yes] Sur { $rule }, la tige totalise { $high }. Même avec le reste de la tige au plus bas, { $limits }.
       *[no] Sur { $rule }, le cercle vaut au plus { $high }. Même avec le reste de la tige au plus bas, { $limits }.
    }
arrow-floor =
    { $settled ->
        [yes] Sur { $rule }, la tige totalise { $low }. Même avec le reste de la tige au plus haut, { $limits }.
       *[no] Sur { $rule }, le cercle vaut au moins { $low }. Même avec le reste de la tige au plus haut, { $limits }.
    }
at-most =
    { $count ->
        [one] { $cells } vaut au plus { $limit }
       *[other] { $cells } valent chacune au plus { $limit }
    }
at-least =
    { $count ->
        [one] { $cells } vaut au moins { $limit }
       *[other] { $cells } valent chacune au moins { $limit }
    }

renban-runs = { CAPITAL($rule) } contient une suite de { count-in-words } chiffres. Vu ses candidats, c’est { $runs }.
whisper-middle = Sur { $rule }, deux voisins diffèrent d’au moins { $gap }, et aucun chiffre n’est aussi loin de { $digits }.

## Marks

demand-difference = Le point blanc impose un écart de { $amount } entre { $cells }.
demand-ratio =
    { $amount ->
        [2] Avec le point noir, l’une des cases { $cells } vaut le double de l’autre.
       *[other] Avec le point noir, l’une des cases { $cells } vaut { $amount } fois l’autre.
    }
demand-sum = Avec le { $letter }, { $cells } totalisent { $amount }.
demand-whisper = La ligne murmure impose un écart d’au moins { $gap } entre { $cells }.
demand-not-consecutive = Sans point entre elles, les cases { $cells } ne peuvent différer de 1.
demand-not-double = Sans point entre elles, aucune des cases { $cells } ne vaut le double de l’autre.
demand-not-ratio = Sans point entre elles, aucune des cases { $cells } ne vaut { $times } fois l’autre.
demand-not-sum = Sans X ni V entre elles, les cases { $cells } ne peuvent totaliser ni 10 ni 5.
bond-from = { $demand } Ici, { $cell } vaut { $digits }.
bond-allows = { $demand } Comme { $cell } vaut { $digits }, { $other } ne peut valoir que { $partners }.
bond-both-ways = { $demand } Chaque candidat en { $one } doit avoir un partenaire en { $other }, et inversement.
two-partners = Le chiffre en { $cell } doit avoir un partenaire dans chacune des cases { $sides }, qui se voient. S’il valait { $digits }, toutes deux devraient avoir le même chiffre.
bad-neighbour =
    { $among ->
        [yes] { $statements } Dans { $house }, le { $digit } est forcément en { $cells } : la case { $cell } est donc soit ce { $digit }, soit sa voisine, et ne peut valoir { $lost }.
       *[no] { $statements } Dans { $house }, le { $digit } est forcément en { $cells } : où qu’il aille, la case { $cell } est sa voisine, et ne peut valoir { $lost }.
    }

## Leftovers

leftovers =
    { $count ->
        [one] { CAPITAL($lines) } contient les mêmes chiffres que { $regions }. Ôtez leurs cases communes : le groupe A ({ $a }) contient les mêmes chiffres que le groupe B ({ $b }). { $go_on }
       *[other] { CAPITAL($lines) } contiennent les mêmes chiffres que { $regions }. Ôtez leurs cases communes : le groupe A ({ $a }) contient les mêmes chiffres que le groupe B ({ $b }). { $go_on }
    }
leftovers-lack =
    { $matched ->
        [yes] Le groupe { $other_letter } n’a plus de { $digits } disponible : les cases vides de { $letter } n’en ont donc pas non plus.
       *[no] Aucune case de { $other_letter } ne peut valoir { $digits }, donc aucune case de { $letter } non plus.
    }
leftovers-owe = Le groupe { $other_letter } a { a-digit } qui manque encore au groupe { $letter }, où il ne peut aller qu’en { $cells }.

## Shared sight

clue-sum = { $statement } Pour { $rule }, cela donne { $equation }. { $ways }
clue-bounds = Certains chiffres n’y arrivent pas, même avec les autres cases au plus bas ou au plus haut.
clue-ways =
    { $noted ->
        [yes] { $statement } Passez en revue les façons de respecter { $rule } avec les candidats restants.
       *[no] { $statement } Passez en revue les façons de respecter { $rule } avec les chiffres de la grille.
    }
clue-addends = { $start } Sa somme ne peut être faite que de { $ways }.
rule-fit = { $statements } Passez en revue les façons de remplir { $rules }, en notant les cases qui se voient.
house-fit = { $statements } Passez en revue les façons de remplir { $house } avec { $rules }, chaque chiffre y servant une fois.
fit-ways = Dans cet ordre, { $cells } ne peuvent valoir que { $ways }.
fit-needs = Chaque façon comporte { $needs }.
fit-need = { a-digit } en { $cells }
fit-failure = Essayez par exemple { $steps } : { $end }.
fit-empty = il ne reste rien pour { $cell }
fit-broken = il devient impossible de respecter { $rule }
fit-homeless = le { $digit } n’a plus de place dans { $house }
fit-crowded = { $cells } se voient, et n’ont que { $digits } à se partager
whisper-turns = Une ligne murmure alterne entre bas ({ $low }) et haut ({ $high }).
common-peer = Il faut { a-digit } dans { $house }, et { confined }.
needed-digit = Impossible de respecter { $rule } sans { a-digit }, et { confined }.

## Trials

trial-places = Aucun motif n’aide ici : essayez { $failed } en { $cell }. En explorant toutes les suites possibles, on voit que chacune enfreint une règle. Cette case vaut donc { $digit }.
trial-removes = Aucun motif n’aide ici : essayez { $failed } en { $cell }. En explorant toutes les suites possibles, on voit que chacune enfreint une règle. Éliminez { $removal }.

## Low and high, odd and even

class-one =
    { $class ->
        [low] un chiffre bas
        [high] un chiffre haut
        [odd] un chiffre impair
       *[even] un chiffre pair
    }
class-all =
    { $class ->
        [low] { count-in-words } chiffres bas ({ $digits })
        [high] { count-in-words } chiffres hauts ({ $digits })
        [odd] { count-in-words } chiffres impairs
       *[even] { count-in-words } chiffres pairs
    }
class-by-turns = { $turns } Sur { $rule }, { $cell } porte { $class }, ce qui fixe l’alternance de toute la ligne.
class-sure =
    { $count ->
        [1] un est en { $cells }
       *[other] { count-in-words } sont en { $cells }
    }
class-share =
    { $count ->
        [1] au moins un est parmi { $cells }
       *[other] au moins { count-in-words } sont parmi { $cells }
    }
class-taken = { $statements } Il n’y a que { $all } dans { $house }, et tous sont pris : { $shares }.
class-crowded = { $statements } Supposez que { $cell } porte { $class }. Cela mettrait { $other } en { $cells }. Mais il n’y a que { $all } dans { $house }, et il en faudrait plus : { $shares }.

## Least and greatest sums

limits-equation = D’après { $rules }, { $equation }.
limits-against = En comparant { $rules } avec le total de { $whole } dans { $house }, on obtient { $equation }.
limits =
    { $spare ->
        [0] { $start } Comme les cases qui se voient diffèrent, { $limits }. Chaque borne est donc atteinte.
       *[other] { $start } Comme les cases qui se voient diffèrent, { $limits }. Il ne reste en tout qu’une marge de { $spare }.
    }

## Equal cells

twins-in-house = Quel que soit le chiffre en { $cell }, il n’a qu’une place dans { $house } : { $twin }. Les deux cases sont donc égales.
twins-by-partner = { $statements } Quel que soit le chiffre en { $cell }, il n’a qu’un partenaire, donc { $cells } sont égales.
twins-share = { $why } Chacune ne peut porter qu’un chiffre que l’autre admet.
twins-starve = { $why } Si les deux valaient { $digit }, elles verraient toutes ses places dans { $house }.

## Like removals

step-and-alike =
    { $count ->
        [one] { $text } Le même raisonnement vaut à un autre endroit : éliminez aussi { $removal }.
       *[other] { $text } Le même raisonnement vaut à { count-in-words } autres endroits : éliminez aussi { $removal }.
    }
