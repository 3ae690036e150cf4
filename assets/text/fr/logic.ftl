### The steps that the classic techniques prove. A house is an "unité", and a row or column a "rangée".

## Phrases

list-clauses = { $rest } ; { $next }
list-sentences = { $rest } { $next }
houses-rows = les lignes { $numbers }
houses-columns = les colonnes { $numbers }
houses-boxes = les blocs { $numbers }
houses-regions = les régions { $numbers }
houses-windows = les fenêtres { $numbers }

count-in-words =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }

the-cage = la cage de { $sum } en { $cell }
the-bare-cage = la cage en { $cell }
the-thermometer = le thermomètre partant de { $cell }
the-arrow = la flèche partant de { $cell }
the-renban = la ligne renban passant par { $cell }
the-whisper = la ligne murmure passant par { $cell }
the-white-dot = le point blanc entre { $cells }
the-black-dot = le point noir entre { $cells }
the-x = le X entre { $cells }
the-v = le V entre { $cells }
the-lack-of-xv = l’absence de X et de V
the-lack-of-dots = l’absence de point
the-clue = la règle « { $name } » en { $cell }
the-outside-clue = la règle « { $name } » de valeur { $value } à côté de { $cell }
the-quadruple = le quadruplet de { $digits } en { $cell }
the-mark = la marque en { $cell }

# What follows "Éliminez".
removal = { $digits } en { $cells }
removal-seeing =
    { $count ->
        [one] { $removal }, qui voit { $seen }
       *[other] { $removal }, qui voient { $seen }
    }
seen-every =
    { $count ->
        [2] les deux
       *[other] toutes ces cases
    }
seen-wing =
    { $count ->
        [2] les deux
       *[other] les trois
    }
seen-colours = les deux couleurs
seen-groups = une case de chaque groupe
seen-both-sets = tous les { $removed } des deux groupes
seen-all-sets = tous les { $removed } de tous les groupes
seen-fins =
    { $fin_count ->
        [one] la nageoire
       *[other] toutes les nageoires
    }
digit-at = le { $digit } en { $cells }
seen-outer-sets = tous les { $removed } de A et de C

## What a step owes to a rule that classic puzzles lack

step-with-asides = { $text } À noter : { $asides }.
aside-barred = la règle « { $name } » interdit { $digits } en { $cell }
aside-odd = la case { $cell } doit être impaire
aside-even = la case { $cell } doit être paire
aside-knight = { $cell } est à un saut de cavalier de { $seen }
aside-king = { $cell } touche { $seen }
aside-cage = { $cell } partage une cage avec { $seen }
aside-renban = { $cell } partage une ligne renban avec { $seen }
aside-window = { $cell } partage une fenêtre avec { $seen }
aside-sees = { $cell } doit différer de { $seen }

## Singles

full-house = { CAPITAL($house) } a tous ses chiffres sauf le { $digit }, et une seule case vide. Le { $digit } va donc en { $cell }.
hidden-single-alone = Il faut { a-digit } dans { $house }, où une seule case est vide. Il ne peut aller qu’en { $cell }.
hidden-single-blocked =
    { $count ->
        [one] Il faut { a-digit } dans { $house }, mais le { $digit } en { $blockers } y exclut toutes les cases vides sauf une. Il ne peut aller qu’en { $cell }.
       *[other] Il faut { a-digit } dans { $house }, mais les { $digit } en { $blockers } y excluent toutes les cases vides sauf une. Il ne peut aller qu’en { $cell }.
    }
hidden-single-struck = Il faut { a-digit } dans { $house }, mais il a déjà été éliminé en { $struck }. Il ne peut aller qu’en { $cell }.
hidden-single-mixed =
    { $count ->
        [one] Il faut { a-digit } dans { $house }, mais il a déjà été éliminé en { $struck }, et le { $digit } en { $blockers } exclut toutes les autres cases vides sauf une. Il ne peut aller qu’en { $cell }.
       *[other] Il faut { a-digit } dans { $house }, mais il a déjà été éliminé en { $struck }, et les { $digit } en { $blockers } excluent toutes les autres cases vides sauf une. Il ne peut aller qu’en { $cell }.
    }
naked-single = Tous les chiffres sauf un sont exclus de la case { $cell } : { $reasons }. Elle vaut donc { $digit }.
naked-single-own = { its-kind } contient { $digits }
# $kind is the French word from words.ftl, and these keys are the masculine ones.
its-kind =
    { $kind ->
        [bloc] son { $kind }
        [groupe] son { $kind }
       *[other] sa { $kind }
    }
naked-single-house = { $house } contient { $digits }
naked-single-beyond = elle voit aussi { $digits }
naked-single-struck =
    { $count ->
        [one] { $digits } a déjà été éliminé
       *[other] { $digits } ont déjà été éliminés
    }

## Intersections, subsets and direct patterns

locked-observation =
    { $count ->
        [2] Dans { $base }, le { $digit } ne peut aller qu’en { $cells }, toutes deux dans { $cover }.
       *[other] Dans { $base }, le { $digit } ne peut aller qu’en { $cells }, toutes dans { $cover }.
    }
locked = { $observation } Où qu’il aille, { $cover } y reçoit son { $digit } et ne peut en avoir d’autre. Éliminez { $removal }.
direct-locked = { $observation } Le { $digit } est ainsi pris dans { $cover }, ce qui l’exclut en { $lost }. Dans { $house }, le { $digit } ne peut donc aller qu’en { $cell }.

hidden-observation = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }.
hidden-subset = { $observation } Ces { count-in-words } chiffres rempliront ces { count-in-words } cases, sans laisser de place à un autre. Éliminez { $removal }.
direct-hidden = { $observation } Ils rempliront ces { count-in-words } cases, sans y laisser de place pour { a-digit }. Dans { $house }, le { $digit } ne peut donc aller qu’en { $cell }.
naked-subset =
    { $count ->
        [2] Les deux cases { $cells } ne peuvent contenir que { $digits }. À elles deux, elles prendront ces deux chiffres, qui ne peuvent donc aller ailleurs dans { $houses }. Éliminez { $removal }.
       *[other] Les { count-in-words } cases { $cells } ne peuvent contenir que { $digits }. Ensemble, elles prendront tous ces chiffres, qui ne peuvent donc aller ailleurs dans { $houses }. Éliminez { $removal }.
    }
naked-subset-seen =
    { $count ->
        [2] Les deux cases { $cells } ne peuvent contenir que { $digits }. À elles deux, elles prendront ces deux chiffres, sans en laisser à une case qui voit les deux. Éliminez { $removal }.
       *[other] Les { count-in-words } cases { $cells } ne peuvent contenir que { $digits }. Ensemble, elles prendront tous ces chiffres, sans en laisser à une case qui les voit toutes. Éliminez { $removal }.
    }

## Fish

fish =
    { $rows ->
        [yes] Dans { $base }, les { $digit } ne peuvent aller que dans { $cover }, en { $cells }. Il faut { a-digit } à chacune de ces { count-in-words } lignes : ensemble, elles prennent donc les { $digit } de ces { count-in-words } colonnes. Éliminez { $removal }.
       *[no] Dans { $base }, les { $digit } ne peuvent aller que dans { $cover }, en { $cells }. Il faut { a-digit } à chacune de ces { count-in-words } colonnes : ensemble, elles prennent donc les { $digit } de ces { count-in-words } lignes. Éliminez { $removal }.
    }
finned-fish =
    { $fin_count ->
        [one] Dans { $base }, les { $digit } ne peuvent aller que dans { $cover }, hormis la nageoire en { $fins }. Soit la nageoire vaut { $digit }, et prend le { $digit } de { its-kind }, soit { fish-holds }. Dans les deux cas, éliminez { $removal }.
       *[other] Dans { $base }, les { $digit } ne peuvent aller que dans { $cover }, hormis les nageoires en { $fins }. Soit une nageoire vaut { $digit }, et prend le { $digit } de { its-kind }, soit { fish-holds }. Dans les deux cas, éliminez { $removal }.
    }
fish-holds =
    { $rows ->
        [yes] ces { count-in-words } lignes prennent les { $digit } de ces { count-in-words } colonnes
       *[no] ces { count-in-words } colonnes prennent les { $digit } de ces { count-in-words } lignes
    }

complex-fish = Dans { $base }, les { $digit } ne peuvent aller que dans { $cover }. Donc { $holds }. Éliminez { $removal }.
finned-complex-fish =
    { $fin_count ->
        [one] Dans { $base }, { fish-places }, hormis la nageoire en { $fins }. Soit la nageoire vaut { $digit }, soit { $holds }. Dans les deux cas, éliminez { $removal }.
       *[other] Dans { $base }, { fish-places }, hormis les nageoires en { $fins }. Soit une nageoire vaut { $digit }, soit { $holds }. Dans les deux cas, éliminez { $removal }.
    }
fish-places =
    { $overlap ->
       *[no] les { $digit } ne peuvent aller que dans { $cover }
        [yes] les places du { $digit } ne se recoupent pas et sont toutes dans { $cover }
    }
complex-fish-holds =
    { $bitten ->
       *[no] les { count-in-words } premières unités prennent les { $digit } des { count-in-words } autres
        [yes] les { count-in-words } premières unités prennent les { $digit } des { count-in-words } autres, un chacune, sans en laisser à une case où deux de ces dernières se croisent
    }

## Single-digit patterns

two-choices = Dans { $first }, le { $digit } est en { $start } ou en { $second } ; dans { $last }, il est en { $third } ou en { $end }. Comme { $second } et { $third } partagent { $house }, elles ne peuvent valoir { $digit } toutes les deux : le { $digit } est donc en { $start } ou en { $end }. Éliminez { $removal }.
two-choices-seen = Dans { $first }, le { $digit } est en { $start } ou en { $second } ; dans { $last }, il est en { $third } ou en { $end }. Comme { $second } et { $third } se voient, elles ne peuvent valoir { $digit } toutes les deux : le { $digit } est donc en { $start } ou en { $end }. Éliminez { $removal }.
many-choices = Dans { $houses }, le { $digit } n’a chaque fois que deux possibilités. Si { $start } ne vaut pas { $digit }, alors { $chain } : un bout de la chaîne ou l’autre vaut donc { $digit }. Éliminez { $removal }.

## Wings

pivoted-wing =
    { $count ->
        [2] Le pivot, { $pivot }, ne peut valoir que { $choices }. S’il vaut { $x }, alors { $one } vaut { $digit }, et s’il vaut { $y }, alors { $other } vaut { $digit } : l’une de ces deux cases vaut donc { $digit } quoi qu’il arrive. Éliminez { $removal }.
       *[other] Le pivot, { $pivot }, ne peut valoir que { $choices }. S’il vaut { $x }, alors { $one } vaut { $digit }, et s’il vaut { $y }, alors { $other } vaut { $digit } : l’une des trois cases vaut donc { $digit } quoi qu’il arrive. Éliminez { $removal }.
    }
w-wing = Les cases { $one } et { $other } valent chacune { $pair }. Si toutes deux valaient { $bridged }, elles excluraient { $near } et { $far }, les seules places du { $bridged } dans { $house } : au moins l’une vaut donc { $digit }. Éliminez { $removal }.

## Uniqueness

unique = Si les cases { $cells } ne contenaient que { $pair }, on pourrait échanger ces deux chiffres, et la grille aurait deux solutions. { $reason } Éliminez { $removal }.
unique-only-exit = Seule la case { $exit } a un autre candidat : elle doit donc éviter ces deux chiffres (type 1).
unique-same-extra = La seule issue est { a-digit } en { $exit } : aucune case qui voit { seen-every } ne peut donc valoir { $digit } (type { $number }).
unique-subset = L’une des cases { $exits } vaut donc { $extras } et, avec { $helpers }, elle prend { $digits } dans { $house } (type 3).
unique-locked = Dans { $house }, le { $locked } doit être en { $exit } : mettre { $other } dans l’autre case compléterait donc ce motif (type 4).
unique-diagonal = Dans { $lines }, les { $locked } ne peuvent aller que dans ces coins : ils occupent donc une diagonale, et celle qui passe par { $exits } compléterait ce motif (type 6).
unique-hidden = Dans la ligne et la colonne de { $corner }, le { $locked } ne peut aller que dans ces coins : mettre { $other } dans cette case placerait donc { $locked } dans les deux coins voisins et { $other } en { $opposite }, ce qui compléterait ce motif.
bug-plus-one = Sans le { $digit } en { $cell }, chaque case vide aurait deux candidats, et chaque chiffre manquant deux places par unité. Une telle grille a deux solutions ou aucune, or celle-ci en a une seule. Cette case vaut donc { $digit }.
bug = Sans { $extras }, chaque case vide aurait deux candidats et chaque chiffre manquant deux places par unité, or une telle grille a deux solutions ou aucune. { $reason } Éliminez { $removal }.
bug-only-exit = La case { $exit } doit donc prendre l’un de ces chiffres en plus (type 1).
bug-locked = L’un d’eux est donc vrai, et dans { $house } le { $locked } doit être en { $exit } : aucune des deux cases n’est libre pour un autre chiffre (type 4).
avoidable-pattern = Avec { $completion }, un rectangle passant par { $filled } ne contiendrait que deux chiffres ; aucun de ses coins n’étant un chiffre donné, on pourrait les échanger et obtenir une seconde solution.
avoidable-only-exit = { $pattern } Éliminez { $removal } (type 1).
avoidable-same-extra = { $pattern } { unique-same-extra } Éliminez { $removal }.

## Colouring

colouring = Partout où une unité n’a que deux places pour le { $digit }, donnez-leur des couleurs opposées : l’une pour { $one }, l’autre pour { $other }. Une couleur n’a que des { $digit }, et l’autre aucun.
colouring-trap = { colouring } Éliminez { $removal }.
colouring-wrap = { colouring } Mais { $twins } sont de même couleur et partagent { $house } : c’est donc leur couleur qui n’en a aucun. Éliminez { $removal }.
two-clusters = Coloriez les { $digit } en deux réseaux, chacun avec une couleur toute vraie et l’autre toute fausse : { $first } contre { $second }, et { $third } contre { $fourth }.
colouring-bridge = { $one } voit { $other }
multi-colouring-trap = { $clusters } Comme { $bridges }, les couleurs qui se rencontrent ne peuvent être vraies ensemble : l’une de leurs opposées est donc vraie, et aucune case qui voit les deux opposées ne peut valoir { $digit }. Éliminez { $removal }.
multi-colouring-wrap = { $clusters } Comme { $bridges }, une couleur du premier réseau rencontre les deux couleurs du second : elle est donc fausse. Éliminez { $removal }.
medusa-colours = Partout où une case n’a que deux candidats, ou une unité que deux places pour un chiffre, donnez-leur des couleurs opposées. Soit { $one } sont tous vrais, soit { $other } le sont.
medusa-trap = { $colours } Les deux couleurs excluent les mêmes candidats : éliminez { $removal }.
medusa-clash = { $colours } Mais { $twins } ne peuvent être vrais ensemble, leur couleur est donc la fausse : éliminez { $removal }.
medusa-empties = { $colours } Une couleur ne laisserait aucun candidat en { $cell }, c’est donc la fausse : éliminez { $removal }.
remote-pair = Chaque case du parcours { $path } vaut { $pair } et voit la suivante : les deux chiffres y alternent donc. L’un va en { $odd }, l’autre en { $even }. Éliminez { $removal }.

## Almost locked sets

als-group = le groupe { $letter } ({ $cells }) a pour candidats { $digits }
als-bent-group = le groupe { $letter } ({ $cells }) a pour candidats { $digits }, dont aucun ne peut s’y répéter, plus le { $digit } en { $cell }
als-groups = { CAPITAL($groups) } : chacun a un candidat de plus que de cases, et ne peut donc en omettre qu’un.
als-xz = { als-groups } Chaque { $x } de A voit chaque { $x } de B : l’un des groupes doit donc omettre le { $x }, et contient alors { $removed }. Éliminez { $removal }.
als-xz-double = { als-groups } Ils ne peuvent contenir tous deux le { $x }, ni tous deux le { $y } : chacun omet donc l’un des deux et contient tous ses autres chiffres. Une case qui voit toutes les places d’un tel chiffre le perd : éliminez { $removal }.
als-xy-wing = { als-groups } B doit contenir { $contested }, ce qui oblige A ou C à omettre ce chiffre et à contenir { $removed }. Éliminez { $removal }.
blossom-case = le { $digit } au groupe { $letter }
death-blossom = { als-groups } La tige, { $stem }, doit prendre { $cases }, et ce groupe contient alors { $removed }. Éliminez { $removal }.
sue-de-coq = Prenez { $core }, où { $line } croise { $region }, avec { $along } côté { $line_kind } et { $within } côté { $region_kind }. Leurs seuls candidats sont { $in_line } côté { $line_kind }, et { $in_region } côté { $region_kind } ; comme aucun ne peut s’y répéter, il les faut tous pour remplir ces cases. Éliminez { $removal }.

## Chains

chain-of-cells = Chacune de ces cases a deux candidats et voit la suivante : si { $cell } ne vaut pas { $digit }, alors { $chain }.
chain-of-links = Si { $cell } ne vaut pas { $digit }, chaque lien force le suivant : { $chain }.
chain-through-sets =
    { $count ->
        [one] { CAPITAL($groups) } : il a un candidat de plus que de cases, et ne peut donc en omettre qu’un. { $chain }
       *[other] { als-groups } { $chain }
    }
chain-of-sets = { $chain } Donc A omet le { $one } ou { $letter } omet le { $other }, et ce groupe contient { $removed }. Éliminez { $removal }.
chain-other-ends = { $chain } Donc { $first } ou { $last }, et tout ce qui contredit les deux est faux. Éliminez { $removal }.
chain-same-ends = { $chain } Donc { $first } ou { $last }. Éliminez { $removal }.
chain-crossed-ends = { $chain } Donc { $first } ou { $last }, et comme les deux cases se voient, aucune ne peut prendre le chiffre de l’autre. Éliminez { $removal }.
chain-returning = { $chain } Cela contredit le point de départ : { $cell } vaut donc bien { $digit }.
chain-loop =
    { $has_sets ->
       *[no] { $chain } On revient ainsi au départ : soit tout cela est vrai, soit c’est tout l’inverse, et un candidat exclu dans les deux cas est faux. Éliminez { $removal }.
        [yes] { $chain } On revient ainsi au départ : soit tout cela est vrai, soit c’est tout l’inverse, chaque groupe contenant aussi ses autres chiffres, et un candidat exclu dans les deux cas est faux. Éliminez { $removal }.
    }

## A chain that the player has drawn

chain-empty = Tracez un lien fort pour commencer une chaîne.
chain-without-ends = Un lien doit avoir deux bouts différents.
chain-not-a-candidate = Le { $digit } n’est pas candidat en { $cell } : aucun lien ne peut y aboutir.
chain-not-strong = Le lien entre { $one } et { $other } n’est pas fort : ni case, ni unité, ni ensemble presque verrouillé ne les empêche d’être faux tous les deux.
chain-not-weak = Le lien entre { $one } et { $other } n’est pas faible : ce n’est ni une même case, ni un même chiffre dans des cases qui se voient.
chain-forks = Trois liens se rejoignent en { $claim }, or une chaîne ne peut pas bifurquer.
chain-apart = Les liens ne forment pas une seule chaîne.
chain-not-alternating = Chaque lien tient, mais une chaîne doit alterner liens forts et faibles.
chain-idle = La chaîne tient, donc { $first } ou { $last }, mais cela n’exclut rien.

## Listing the ways

aligned-witness = { $cell } ({ $digits })
aligned-exclusion = Listez les façons de remplir les { count-in-words } cases du groupe A, { $cells }, sans répéter un chiffre dans des cases qui se voient. Écartez celles qui prennent tous les candidats d’une case voyant tout le groupe : { $witnesses }. Éliminez ce qu’aucune autre n’utilise : { $removal }.
template-ways = Listez toutes les façons de placer les { $digit } manquants, un dans chaque unité qui n’en a pas.
template-ways-left = Lister les façons de placer chacun des autres chiffres révèle des cases qui leur reviennent : { $reserved }. Listez maintenant toutes les façons de placer les { $digit } manquants en évitant ces cases.
template-removes = { $ways } Aucune ne passe par { $cells } : éliminez { $removal }.
template-places = { $ways } Toutes passent par { $cells } : placez-y le { $digit }.

## Forcing chains

forcing-supposition =
    { $holds ->
        [yes] Supposons que la case { $cell } ne vaille pas { $digit }.
       *[no] Supposons que la case { $cell } vaille { $digit }.
    }
forcing-action =
    { $holds ->
        [yes] Placez { $digit } en { $cell }.
       *[no] Éliminez { $digit } en { $cell }.
    }
forcing-one-digit = { forcing-supposition } En suivant les seuls { $digit }, on arrive à une contradiction en { $clash } : c’est donc impossible. { forcing-action }
forcing-contradiction = { forcing-supposition } En suivant les conséquences, on arrive à une contradiction en { $clash } : c’est donc impossible. { forcing-action }
forcing-nested = { forcing-supposition } En suivant les conséquences, avec d’autres essais là où elles s’arrêtent, on arrive à une contradiction en { $clash } : c’est donc impossible. { forcing-action }
forcing-agreement =
    { $holds ->
        [yes] { $choice } Suivez chaque cas : tous montrent que la case { $cell } vaut { $digit }. { forcing-action }
       *[no] { $choice } Suivez chaque cas : tous montrent que la case { $cell } ne vaut pas { $digit }. { forcing-action }
    }
split-cell = La case { $cell } vaut forcément { $digits }.
split-house = Dans { $house }, le { $digit } est forcément en { $cells }.
split-candidate = Soit la case { $cell } vaut { $digit }, soit non.

## A forcing chain's numbered lines. Each is a "point", as "ligne" is a row.

line-suppose = Supposons { $claim }.
line-suppose-instead = Supposons plutôt { $claim }.
line-try = Plus rien n’est forcé : essayons { $claim }.
line-excluded = { $claim } : le point { $line } l’exclut.
line-last-in-cell = { $claim }, son dernier candidat : { $reasons }.
line-last-in-house = { $claim }, dernière place du { $digit } dans { $house } : { $reasons }.
line-rules-out = le point { $line } exclut { $lost }
line-pattern =
    { $count ->
        [0] { $claim }, par { technique-phrase } dans { $house }.
        [one] { $claim }, par { technique-phrase } dans { $house }, vu le point { $lines }.
       *[other] { $claim }, par { technique-phrase } dans { $house }, vu les points { $lines }.
    }
line-rule =
    { $count ->
        [0] { $cell } ≠ { $digits }, d’après { $rule }.
        [one] { $cell } ≠ { $digits }, d’après { $rule }, vu le point { $lines }.
       *[other] { $cell } ≠ { $digits }, d’après { $rule }, vu les points { $lines }.
    }
line-refuted = { $claim } : l’essai du point { $line } échoue, car { $clash }.
line-contradiction = Contradiction : { $clash }.
clash-in-cell = les points { $lines } mettent à la fois { $rival } et { $digit } en { $cell }
clash-in-house = les points { $lines } mettent deux { $digit } dans { $house }
clash-in-sight = les points { $lines } mettent { $digit } à la fois en { $other } et en { $cell }, qui se voient
clash-disagree = les points { $lines } se contredisent sur le { $digit } en { $cell }
