### What each lesson says. A blank line ends a paragraph.

## Families of techniques

lesson-singles =
    Les lignes, les colonnes et les blocs sont des unités, et chacune contient une fois chaque chiffre. S’il ne reste qu’une case vide dans une unité, c’est une dernière case : inscrivez-y le chiffre qui manque.

    Pour un singleton caché, choisissez un chiffre et une unité où il manque. Chaque exemplaire de ce chiffre alentour l’exclut de sa ligne, de sa colonne et de son bloc. S’il ne reste qu’une case dans votre unité, le chiffre va là.

    Pour un singleton nu, choisissez plutôt une case, et rayez tous les chiffres de sa ligne, de sa colonne et de son bloc. S’il n’en reste qu’un, c’est le bon.

lesson-direct =
    Quand aucun singleton ne se montre, un peu de réflexion en dévoile souvent un, toujours sans notes.

    Supposons que le 4 d’un bloc ne puisse aller que dans sa ligne du haut. Vous ignorez dans quelle case, mais le 4 de cette ligne est pris : il exclut des cases du bloc voisin, tout comme un 4 déjà placé. Ce bloc n’a peut-être plus qu’une place pour son 4.

    Ou supposons que deux chiffres ne puissent aller que dans les deux mêmes cases d’une unité. Considérez ces cases comme remplies : un troisième chiffre n’a peut-être plus qu’une place. De même pour trois chiffres dans trois cases.

lesson-intersections =
    Désormais, la plupart des étapes éliminent des candidats : les chiffres encore possibles dans une case. Chaque élimination rapproche du prochain singleton.

    Un bloc et une rangée (ligne ou colonne) se croisent sur trois cases. Si toutes les places d’un chiffre dans le bloc sont parmi ces cases, la rangée y reçoit ce chiffre : éliminez-le du reste de la rangée. C’est le pointage.

    La réduction fait l’inverse : si toutes les places du chiffre dans la rangée sont au croisement, éliminez-le du reste du bloc.

lesson-subsets =
    Si deux cases d’une unité ne peuvent contenir que 3 et 7, l’une vaudra 3 et l’autre 7. Aucune autre case de l’unité ne peut avoir ces chiffres. C’est une paire nue.

    Si 3 et 7 ne peuvent aller que dans les deux mêmes cases d’une unité, ils les rempliront : éliminez tous les autres candidats de ces cases. C’est une paire cachée.

    Triplets et quadruplets fonctionnent de même, avec trois ou quatre cases et autant de chiffres. Chaque case n’a pas à les avoir tous : des cases avec 12, 23 et 13 forment un triplet.

lesson-fish =
    Regardez un seul chiffre. Si, dans deux lignes, il ne peut aller que dans les deux mêmes colonnes, chaque ligne le mettra dans l’une d’elles, et les deux colonnes sont servies. Éliminez-le du reste de ces colonnes. C’est un X-Wing ; trois lignes font un Swordfish, et quatre un Jellyfish. Lignes et colonnes peuvent échanger leurs rôles.

    Un poisson à nageoire a quelques places en plus, les nageoires, toutes dans un même bloc. Soit une nageoire est vraie, soit le poisson l’est : vous pouvez donc faire celles de ses éliminations qui tombent dans le bloc des nageoires.

lesson-single-digit =
    Deux cases se voient si elles partagent une unité. Une unité qui n’a que deux places pour un chiffre forme un lien fort : si l’une est fausse, l’autre est vraie.

    Trouvez deux liens forts sur un même chiffre, où un bout de l’un voit un bout de l’autre. Ces bouts ne peuvent être vrais ensemble : au moins un des deux autres l’est donc. Éliminez le chiffre des cases qui voient ces deux autres bouts.

    Deux rangées parallèles font un gratte-ciel, une ligne et une colonne un cerf-volant, et un lien dans un bloc un Turbot Fish. Dans un rectangle vide, les deux choix d’un bloc sont une ligne et une colonne. Un groupe de cases qui sert de bout s’écrit r1c1/r1c2.

lesson-wings =
    Un XY-Wing part d’un pivot à deux candidats, disons 1 et 2, qui voit une case avec 1 et 5 et une case avec 2 et 5. Quel que soit le chiffre du pivot, l’une des deux devient 5. Éliminez le 5 des cases qui voient les deux.

    Dans un XYZ-Wing, le pivot peut aussi valoir 5 : une case doit donc voir les trois pour perdre son 5.

    Un W-Wing a deux cases éloignées avec la même paire, disons 1 et 5. Si mettre 1 dans les deux prive une unité de toute place pour son 1, l’une d’elles vaut 5. Éliminez le 5 des cases qui voient les deux.

lesson-uniqueness =
    Imaginez quatre cases vides aux coins d’un rectangle à cheval sur deux blocs. Si elles finissaient par ne contenir que deux chiffres, vous pourriez les échanger et obtenir une seconde solution. Une vraie grille n’en a qu’une : un coin doit donc prendre un autre chiffre.

    Si un seul coin a d’autres candidats, éliminez-en la paire. Si deux coins ont le même chiffre en plus, l’un d’eux le prend : éliminez-le des cases qui voient les deux. Plus généralement, éliminez tout candidat qui forcerait le motif. Les boucles de six cases ou plus fonctionnent de même.

    BUG+1 étend l’idée à toute la grille : si toutes les cases vides ont deux candidats, sauf une qui en a trois, celle-ci prend le chiffre qui apparaît trois fois dans sa ligne.

lesson-colouring =
    Choisissez un chiffre. Partout où une unité n’a que deux places pour lui, donnez-leur des couleurs opposées, et continuez à partir de ces cases. Au final, une couleur est toute vraie et l’autre toute fausse.

    Une case qui voit les deux couleurs perd le chiffre. Et si une couleur apparaît deux fois dans une unité, c’est la fausse : éliminez le chiffre de toutes ses cases.

    Une paire distante est une file de cases ayant les deux mêmes candidats, chacune voyant la suivante. Les chiffres y alternent : une case qui en voit une de rang pair et une de rang impair ne peut avoir aucun des deux.

lesson-almost-locked-sets =
    Un ensemble presque verrouillé (ALS) est un groupe de cases d’une même unité qui a un candidat de plus que de cases. Une case seule à deux candidats en est un. Un tel groupe omet un chiffre et contient tous les autres.

    Dans un ALS-XZ, deux groupes partagent un chiffre X, et chaque X de l’un voit chaque X de l’autre. L’un des groupes omet donc X, et contient alors tout autre chiffre commun Z. Éliminez Z des cases qui voient tous les Z des deux groupes. Un ALS-XY-Wing fait de même en passant par un troisième groupe.

    Un Sue de Coq prend des cases au croisement d’un bloc et d’une rangée, plus quelques autres de chaque côté. Si elles n’ont pas plus de candidats que de cases, et qu’aucun ne peut servir deux fois, tous servent, comme dans un sous-ensemble.

lesson-chains =
    Un lien fort unit deux candidats dont l’un est forcément vrai : les deux seuls d’une case, ou les deux seules places d’un chiffre dans une unité. Un lien faible en unit deux qui ne peuvent être vrais ensemble.

    Supposez un candidat faux. Un lien fort rend le suivant vrai, un lien faible rend celui d’après faux, et ainsi de suite. Arrêtez-vous après un lien fort : le premier candidat ou le dernier est vrai. Éliminez tout ce qui contredit les deux.

    Une chaîne X s’en tient à un chiffre, et une chaîne XY aux cases à deux candidats. Une chaîne alternée (AIC) mêle les deux sortes de liens.

lesson-forcing =
    Quand il ne reste aucun motif, supposez un candidat vrai et suivez les singletons qu’il force, sans les écrire. Si vous arrivez à une contradiction, comme deux 5 dans une ligne, le candidat est faux. Il suffit souvent de suivre ce seul chiffre.

    Ou prenez tour à tour chaque candidat d’une case, ou chaque place d’un chiffre dans une unité. L’un de ces cas est le bon : ce qui découle de tous est donc vrai.

    Cela reste une preuve, pas un pari, mais c’est lent. Gardez-le en dernier recours.

lesson-locked-subsets =
    Au croisement d’un bloc et d’une rangée, les cases sont dans les deux unités à la fois. Deux de ces cases n’ayant que les deux mêmes candidats forment une paire nue dans le bloc et dans la rangée.

    Éliminez donc les deux chiffres du reste du bloc et du reste de la rangée. C’est une paire verrouillée. Les trois cases du croisement, avec trois candidats en tout, forment un triplet verrouillé.

lesson-complex-fish =
    Un poisson ne demande que ceci : des unités de base où les places d’un chiffre ne se recoupent pas, et autant d’unités de couverture qui contiennent toutes ces places. Chaque base met le chiffre dans une couverture différente : le reste de chaque couverture le perd donc.

    Dans un Franken Fish, des blocs se joignent aux lignes d’un côté ou aux colonnes de l’autre. Dans un Mutant Fish, toute unité peut être d’un côté ou de l’autre.

    Une place hors de toute couverture est une nageoire, tout comme une place dans deux bases. Avec des nageoires, n’éliminez le chiffre que des cases qui les voient toutes. Une place dans deux couvertures prendrait les deux : on peut donc l’éliminer aussi.

lesson-advanced-uniqueness =
    Les chiffres que vous avez placés peuvent s’échanger tout comme des candidats ; seuls les chiffres donnés sont fixes. Si trois coins d’un rectangle à cheval sur deux blocs valent 1, 2 et 1, et qu’aucun n’est donné, le quatrième ne peut valoir 2. C’est un rectangle évitable. Si deux coins sont vides, avec la même unique issue, l’un d’eux la prend.

    Une grille où chaque case vide a deux candidats, et chaque chiffre deux places par unité, est un BUG (Bivalue Universal Grave) : elle a deux solutions ou aucune. Si seuls quelques candidats en plus en préservent votre grille, l’un d’eux est vrai.

    Utilisez ces extras comme dans un rectangle unique. S’il s’agit d’un même chiffre, éliminez-le des cases qui les voient tous. S’ils partagent une unité, ils comptent pour une case d’un sous-ensemble nu. Et si deux de ces cases sont les seules places d’un autre chiffre, elles ne gardent que lui et leurs extras.

lesson-advanced-colouring =
    Un chiffre forme souvent plusieurs réseaux, chacun avec ses deux couleurs. Si une couleur de l’un voit une couleur d’un autre, elles ne peuvent être vraies ensemble : l’une de leurs opposées l’est donc. Éliminez le chiffre des cases qui voient les deux opposées. Une couleur qui voit les deux couleurs d’un autre réseau est fausse. C’est le coloriage multiple.

    Une méduse 3D colorie des candidats, et non des cases. Continuez à travers toute case à deux candidats, pour passer d’un chiffre à un autre.

    Une couleur est fausse si elle apparaît deux fois dans une case, deux fois pour un même chiffre dans une unité, ou si elle vide une case. Sinon, éliminez chaque candidat que les deux couleurs excluent.

lesson-grouped-chains =
    Un nœud de chaîne n’est pas forcément un seul candidat. Au croisement d’un bloc et d’une rangée, deux ou trois places d’un chiffre peuvent n’en faire qu’une, notée r1c1/r1c2. Un tel groupe est vrai si l’une de ses cases a le chiffre, et il l’exclut des cases qui les voient toutes.

    Un ensemble presque verrouillé donne un lien fort entre deux quelconques de ses chiffres : s’il omet l’un, il contient l’autre. Une chaîne groupée utilise des groupes et de tels ensembles parmi ses liens. Une chaîne d’ALS n’utilise que des ensembles, dont chacun prend un chiffre au suivant.

    Dans un Death Blossom, chaque candidat d’une case, la tige, prendrait un chiffre à son propre ensemble, un pétale. Si tous les pétales partagent un autre chiffre, l’un d’eux le contient. Éliminez-le des cases qui voient toutes ses places dans tous les pétales.

lesson-enumeration =
    Choisissez deux cases, et listez les paires de chiffres qu’elles peuvent prendre. Rayez une paire si elle répète un chiffre dans des cases qui se voient, ou si elle prend les deux candidats d’une case qui voit les deux. Éliminez tout candidat absent des paires restantes. C’est l’exclusion alignée, qui marche aussi avec trois cases.

    Un gabarit est une façon de placer tous les exemplaires manquants d’un chiffre. Listez-les tous. Une case qu’aucun n’utilise perd le chiffre, et une case que tous utilisent le reçoit.

    Nul besoin d’intuition ici, juste de soin. Les gabarits trouvent tout ce qu’un motif à un chiffre peut trouver.

## Kinds of puzzle

lesson-diagonal =
    Chaque grande diagonale contient une fois chaque chiffre, tout comme une ligne. Cherchez-y donc aussi des singletons, surtout au centre, qui est sur les deux.

    Une diagonale permet aussi à des cases éloignées de se voir. Supposons que son 5 ne puisse aller que dans deux cases. Une case sur la ligne de l’une et la colonne de l’autre voit les deux : elle ne peut valoir 5, quelle que soit la bonne.

lesson-jigsaw =
    Chaque région tracée contient une fois chaque chiffre, et tout ce que vous savez des blocs vaut pour les régions.

    Leurs formes offrent un outil de plus, la loi des restes. Prenez les trois lignes du haut, et les trois régions qui les remplissent presque. Les unes comme les autres contiennent trois fois chaque chiffre. Les cases de ces régions qui dépassent en dessous ont donc les mêmes chiffres que les cases des lignes qu’elles ne couvrent pas.

    Un chiffre impossible dans un groupe l’est aussi dans l’autre. Cela vaut pour toute suite de lignes ou de colonnes.

lesson-windoku =
    Chacune des quatre fenêtres grisées contient une fois chaque chiffre : une case grisée est donc dans quatre unités. Cherchez aussi des singletons dans les fenêtres.

    Une fenêtre chevauche quatre blocs. Quand toutes ses places pour un chiffre sont dans l’un d’eux, le reste de ce bloc perd le chiffre, et inversement. Plus généralement, une case qui voit toutes les places d’un chiffre dans une unité ne peut le contenir.

lesson-killer =
    Les chiffres d’une cage sont tous différents, et leur somme est son nombre. Quand il ne reste qu’une case dans une cage, soustrayez.

    Commencez par les sommes très basses ou très hautes, qui ne se font que d’une façon. En deux cases, 3 donne 1 et 2, et 17 donne 8 et 9. En trois, 7 donne 1, 2 et 4. Même s’il y a plusieurs façons, un chiffre présent dans toutes est forcément dans la cage, donc pas dans une case qui voit toutes ses places.

    Passez ensuite à la règle des 45 : chaque ligne, colonne et bloc totalise 45. Si les cages contenues dans un bloc y laissent une case, dite interne, elle vaut 45 moins leurs sommes. Si les cages qui le couvrent dépassent d’une case, dite externe, elle vaut leurs sommes moins 45.

lesson-anti-knight =
    Deux cases séparées par un saut de cavalier, deux pas dans un sens et un dans l’autre, n’ont jamais le même chiffre. Chaque chiffre placé exclut jusqu’à huit cases de plus, surtout dans les blocs voisins.

    Cela sert aussi avant de placer un chiffre. Quand une unité n’a plus que deux ou trois places pour lui, cherchez une case qui les voit toutes, par ligne, colonne, bloc ou saut de cavalier. Cette case ne peut contenir le chiffre.

lesson-thermo =
    Les chiffres croissent le long d’un thermomètre à partir du bulbe, pas forcément de un en un.

    Chaque case doit donc laisser de la marge aux autres. Sur un thermomètre de cinq cases, le bulbe vaut au plus 5 et le sommet au moins 5. Un 1 ne peut être qu’au bulbe, et un 9 qu’au sommet.

    Dès qu’une case perd son plus petit candidat, propagez le changement vers le sommet. Quand elle perd le plus grand, propagez-le vers le bulbe.

lesson-arrow =
    La somme des chiffres sur la tige d’une flèche est le chiffre dans son cercle. Ils peuvent se répéter, sauf si une autre règle l’interdit.

    Les cercles sont grands et les tiges petites. Trois cases qui se voient font au moins 1 + 2 + 3 : leur cercle vaut donc 6 ou plus, et aucune ne peut dépasser 6.

    Quand les candidats se font rares, listez les sommes encore possibles, et barrez tout chiffre qui n’est dans aucune.

lesson-kropki =
    Les chiffres reliés par un point blanc diffèrent de 1. Avec un point noir, l’un est le double de l’autre. Les points ne sont pas tous indiqués : leur absence ne dit donc rien.

    Commencez par les points noirs : ils relient 1 et 2, 2 et 4, 4 et 8, ou 3 et 6, et ne touchent jamais un 5, un 7 ni un 9. Barrez ensuite tout candidat sans partenaire de l’autre côté de son point.

    Une case entre deux points dans une même unité a besoin de deux partenaires différents. Entre des points blancs, elle ne vaut ni 1 ni 9 ; entre des points noirs, elle vaut 2 ou 4.

lesson-renban =
    Une ligne violette contient une suite de chiffres consécutifs, dans n’importe quel ordre et sans répétition.

    Ses chiffres sont donc proches. Sur une ligne de quatre cases qui contient un 2, aucun ne peut dépasser 5. Listez les suites que les candidats permettent encore, et barrez tout chiffre qui n’est dans aucune.

lesson-whisper =
    Sur une ligne verte, deux voisins diffèrent d’au moins 5.

    La ligne ne contient donc jamais de 5, et grands et petits chiffres y alternent. Un 4 ne peut côtoyer qu’un 9, et un 6 qu’un 1. Barrez tout candidat sans partenaire dans la case voisine.

lesson-xv =
    Les chiffres reliés par un X totalisent 10, et par un V, 5. Un V relie 1 et 4, ou 2 et 3, et un X ne touche jamais un 5. Barrez tout candidat sans partenaire de l’autre côté de sa lettre.

    Quand tous les X et V sont indiqués, leur absence renseigne aussi. Sans lettre entre eux, un 3 ne peut côtoyer ni un 7 ni un 2.

lesson-clues =
    Chaque règle ne laisse que quelques façons de remplir ses cases. Un sandwich de 5 contient un 5, ou un 2 et un 3, donc il y a une ou deux cases entre son 1 et son 9.

    Commencez par celles qui en laissent le moins, comme les sommes très petites ou très grandes et les lignes presque pleines. Barrez tout candidat qu’aucune façon n’utilise, et revenez-y dès qu’une de ses cases change.

lesson-needed-digit =
    Certaines règles ne peuvent être respectées sans un certain chiffre. Si les cases reliées par un point noir ne peuvent valoir que 1 et 2, ou 2 et 4, l’une d’elles vaut 2.

    Toute autre case qui voit toutes les places de ce chiffre ne peut le contenir.
