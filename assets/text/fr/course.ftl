### The course.

## The path

course-chapter-title =
    { $chapter ->
        [looking] Observer
        [notes] Prendre des notes
        [sets] Paires et triplets
        [wings] Ailes et poissons
        [uniqueness] Unicité
        [colouring] Coloriage
        [chains] Chaînes
        [almost-locked-sets] Ensembles ALS
        [places] Sans répétition
        [clues] Nouveaux indices
       *[more-clues] D’autres indices
    }
course-stage-title =
    { $stage ->
        [rules] Les règles
        [full-house] La dernière case
       *[notes] Les notes
    }
course-opens =
    { $level ->
        [easy] Mène aux grilles faciles
        [medium] Mène aux grilles moyennes
        [hard] Mène aux grilles difficiles
        [expert] Mène aux grilles d’expert
       *[master] Mène aux grilles de maître
    }
course-test = Test : { $level }
course-side-paths = Chemins de traverse
course-up-next =
    { $is_test ->
        [yes] À suivre, le test du chapitre
       *[no] À suivre, environ 5 minutes
    }
course-what-to-do =
    { $is_test ->
        [yes] Résolvez une grille entière avec ce que vous avez appris.
       *[no] Regardez, trouvez cinq fois, puis appliquez dans une grille entière.
    }
course-stars = Étoiles : { $stars } sur 3
course-stars-of = { $stars } étoiles sur { $total }
course-review = Révision du jour
course-review-next = Rien aujourd’hui. Prochaine : { $day }
course-review-over = Ce que vous avez manqué revient demain, et ce que vous avez trouvé, plus tard.
course-placement = Trouvez votre niveau
course-placement-about = Déjà joué ? Un court test indique où commencer.
course-start-at = Commencez par : { $chapter }
course-nothing-locked = Rien n’est verrouillé : revenez en arrière ou avancez à votre guise.
course-choose-for-hints = Choisir pour les indices

## A stage

course-example = Exemple expliqué
course-drills = Exercices
course-drill-of = Exercice { $number } sur { $total }
course-whole = Grille entière
course-endless = Pratique sans fin
course-as-game = Jouer comme partie
course-open-stage = L’apprendre
course-next = Suivant
course-try-it = À vous
course-skip = Passer
course-strike = Éliminer
course-routine = Jouer la routine
course-keys-strike = Éliminer des candidats ou placer des chiffres
course-keys-routine = Jouer les étapes de routine
course-your-turn = À vous
course-solve-it = Résolvez la grille
course-empty = vide
course-task =
    { $technique ->
        [full-house] Choisissez la seule case vide d’une ligne, d’une colonne ou d’un bloc, et entrez le chiffre qui manque.
        [hidden-single] Trouvez un chiffre qui n’a plus qu’une place dans un bloc, une ligne ou une colonne. Choisissez cette case et entrez-le.
       *[naked-single] Trouvez une case où un seul chiffre convient. Choisissez-la et entrez ce chiffre.
    }
course-how-to-move =
    { $strikes ->
        [yes] Choisissez une case et entrez le candidat à éliminer.
       *[no] Choisissez une case et entrez son chiffre.
    }
course-help-band = La réponse est dans les lignes teintées.
course-help-place = Partez des cases teintées.
course-help-digit = Surveillez le { $digit }.
course-help-cell = La bonne case est déjà choisie. Entrez son chiffre.
course-help-beams = Choisissez la case qui reste et entrez le chiffre.
course-routine-offer = Ou laissez jouer pour vous les étapes de routine.
course-help-pattern = Le motif est marqué. Qu’en déduire ?
course-well-done = Bravo !
course-merit-solved = Résoudre la grille entière
course-merit-drills = Réussir quatre exercices du premier coup
course-merit-clean = Ni indice ni erreur dans la grille
course-merit-no-hint = Aucun indice
course-merit-no-mistake = Aucune erreur

## What is said of an answer

course-another-route = Juste, par un autre chemin !
course-does-not-follow = Rien ne le prouve
course-clash = { CAPITAL($house) } a déjà son { $digit }.
course-clash-by-rule = Selon la règle de cette grille, le { $digit } en { $cell } l’interdit.
course-could-be-other = Cette case peut encore valoir { $others }, et dans { $house } le { $digit } peut aussi aller dans une case marquée.
course-not-shown = Rien ne décide encore du { $digit } en { $cell }.
course-part-of-pattern = Ce { $digit } fait partie du motif marqué et peut être vrai. Cherchez ce que le motif exclut.
course-outside = Le motif marqué n’agit que dans { $houses }, et cette case est en dehors.
course-does-not-see = Cette case ne voit pas le { $digit } en { $cells } : le motif marqué ne la touche pas.

## The sentences of a worked example

course-one-empty = { CAPITAL($house) } n’a qu’une case vide.
course-has-digits = { CAPITAL($house) } a déjà { $digits }.
course-needs = { CAPITAL($house) } n’a pas encore de { $digit }. Où peut-il aller ?
course-blocks = Pas dans { $houses }, à cause du { $digit } en { $cell }.
course-which-digit = Quel chiffre peut aller en { $cell } ?
course-so-last-cell = Dans { $house }, il ne manque que le { $digit } : il va dans la case vide.
course-so-last-place = Dans { $house }, il ne reste qu’une case pour le { $digit } : il va là.
course-so-last-digit = Tous les autres chiffres sont déjà dans sa ligne, sa colonne ou son bloc : le { $digit } va en { $cell }.
course-notes-follow = Une fois un chiffre placé, chaque case qui le voit perd ce candidat. Le cours tient les notes à jour pour vous.
course-look-in = Regardez { $house }.
course-look-at-marked = Regardez maintenant les cases marquées.
course-fits-only = Là, il n’y a de place pour { $digits } qu’en { $cells }.
course-can-be = La case { $cell } ne peut valoir que { $digits }.
course-all-within = Ces cases sont toutes dans { $houses }.
course-set = Le groupe { $name } est { $cells }, et a { $digits }.
course-fins = La nageoire est en { $cells }. Sans elle, ce serait un poisson ordinaire.
course-colour =
    { $is_opposite ->
        [yes] Ceux-ci prennent la couleur opposée. L’une des deux couleurs est vraie.
       *[no] Ceux-ci prennent une couleur : ils sont tous vrais ou tous faux.
    }
course-link =
    { $is_strong ->
        [yes] Si { $from } ne vaut pas { $one }, alors { $to } vaut { $other }.
       *[no] Si { $from } vaut { $one }, alors { $to } ne vaut pas { $other }.
    }

## The idea of a stage. A blank line ends a paragraph, and each is shown by itself.

course-idea =
    { $stage ->
        [rules]
            Un sudoku est une grille de cases. Vous mettez un chiffre dans chaque case vide : sur cette petite grille, 1, 2, 3 ou 4.

            La voici terminée. Chaque ligne, de gauche à droite, contient chaque chiffre une seule fois.

            De même pour chaque colonne, de haut en bas.

            Et de même pour chaque bloc, entouré d’un trait épais. Il n’y a pas d’autre règle.

            Revenons au début. Les chiffres imprimés ne changent jamais, et vous en déduisez les autres, sans deviner.
        [full-house]
            La grille habituelle est plus grande et utilise les chiffres de 1 à 9. Les règles sont les mêmes : chaque ligne, colonne et bloc contient chaque chiffre une fois.

            Le plus simple est de commencer là où une seule case est vide. Les lignes se comptent du haut, les colonnes de la gauche, et les blocs dans le sens de la lecture.
        [hidden-single]
            Quand plusieurs cases sont vides, choisissez un chiffre et cherchez où il peut aller dans un bloc, une ligne ou une colonne.

            Là où ce chiffre figure déjà, il bloque sa ligne, sa colonne et son bloc. S’il ne reste qu’une case, c’est un singleton caché.
        [naked-single]
            Retournez la question : choisissez une case et cherchez quel chiffre peut y aller.

            Passez en revue les chiffres de sa ligne, de sa colonne et de son bloc. S’il n’en manque qu’un, c’est un singleton nu. Essayez là où ils sont le plus remplis.
        [notes]
            Une ligne, une colonne ou un bloc s’appelle une unité. Une case voit toutes celles qui partagent une unité avec elle : ici, les cases teintées.

            Les chiffres qu’elle ne voit pas peuvent encore y aller. Ce sont ses candidats, et les notes sont ces candidats écrits en petit.

            Pour faire court, on nomme une case par sa ligne et sa colonne : r4c7 est la ligne 4, colonne 7.

            Avec des notes dans chaque case, plus rien à retenir. Une case qui n’a qu’un candidat est un singleton nu.
        [pointing]
            Toutes les étapes ne placent pas un chiffre. Certaines éliminent un candidat, ce qui rapproche du chiffre suivant.

            Si, dans un bloc, un chiffre n’a de place que sur une ligne ou une colonne, cette rangée le reçoit dans le bloc. Le reste de la rangée le perd donc. C’est le pointage.
        [claiming]
            La réduction est le pointage à l’envers : partez d’une ligne ou d’une colonne.

            Si un chiffre n’y a de place que dans un bloc, ce bloc le reçoit sur cette rangée. Le reste du bloc le perd donc.
        [naked-pair]
            Cherchez deux cases d’une unité qui ont les deux mêmes candidats, et aucun autre.

            Chacune en prendra un : le reste de l’unité perd les deux. C’est une paire nue.
        [hidden-pair]
            Cherchez deux chiffres qui n’ont de place que dans les deux mêmes cases d’une unité.

            Ils rempliront ces cases : tous les autres candidats y disparaissent. C’est une paire cachée.
        [naked-triple]
            Trois cases d’une unité qui n’ont que trois candidats à elles trois les utiliseront tous. Le reste de l’unité les perd.

            Une case peut ne pas avoir les trois : 1 2, 2 3 et 1 3 forment aussi un triplet nu.
        [hidden-triple]
            Trois chiffres qui n’ont de place que dans les trois mêmes cases d’une unité les rempliront : ces cases perdent leurs autres candidats.

            Pour trouver un triplet caché, examinez les chiffres qui n’ont que deux ou trois places dans une unité.
        [x-wing]
            Suivez un chiffre. Cherchez deux lignes où il n’a de place que dans les deux mêmes colonnes.

            Chaque ligne le mettra dans l’une d’elles : le reste des deux colonnes le perd. C’est un X-Wing, le plus petit des motifs appelés poissons. Lignes et colonnes peuvent échanger leurs rôles.
        [swordfish]
            Ce poisson est un X-Wing à trois lignes, dont les places pour un chiffre sont toutes dans les trois mêmes colonnes.

            Une ligne peut ne pas utiliser les trois. Le reste de ces colonnes perd le chiffre, et là encore lignes et colonnes peuvent s’échanger.
        [skyscraper]
            Quand une unité n’a que deux places pour un chiffre, l’une est vraie. C’est un lien fort.

            Un gratte-ciel est fait de deux liens forts parallèles dont les pieds partagent une rangée. Les pieds ne peuvent être vrais ensemble, donc un sommet l’est. Une case qui voit les deux sommets perd le chiffre.
        [two-string-kite]
            Prenez, pour un même chiffre, un lien fort dans une ligne et un dans une colonne, avec un bout de chacun dans le même bloc.

            Ces bouts ne peuvent être vrais ensemble, donc l’un des deux autres l’est. La case qui voit ces deux autres perd le chiffre.
        [hidden-rectangle]
            Là encore, quatre coins partagent deux candidats, mais plusieurs en ont d’autres. Partez du coin opposé à un coin qui n’a que la paire.

            Si, dans sa ligne et sa colonne, un chiffre de la paire n’a de place que dans le rectangle, cette case ne peut prendre l’autre. Cela forcerait le rectangle, et une seconde solution.
        [x-chain]
            Une chaîne est un gratte-ciel plus long. Dans un lien fort, si un bout est faux, l’autre est vrai. Un lien faible relie deux candidats qui ne peuvent être vrais ensemble.

            Une chaîne X suit un chiffre en alternant liens forts et faibles, avec un lien fort à chaque bout. L’un des bouts est vrai : une case qui voit les deux perd le chiffre.
        [xy-chain]
            Une case à deux candidats est aussi un lien fort : si ce n’est pas l’un, c’est l’autre.

            Une chaîne XY saute entre de telles cases, chacune partageant un chiffre avec la suivante. S’il reste le même chiffre aux deux bouts, l’un le prend, et une case qui voit les deux le perd.
        [als-xy-wing]
            C’est un XY-Wing dont les trois cases sont devenues des ensembles ALS.

            L’ensemble du milieu partage un chiffre avec chacun des autres et ne peut se passer que d’un seul. Un ensemble extérieur est donc figé, et une case qui voit toutes leurs places pour un chiffre commun le perd.
        [cage-clash]
            Une façon de faire la somme d’une cage doit aussi convenir aux cases alentour.

            Si elle prive de chiffres une case ou une cage voisine, rayez-la. Éliminez ensuite tout candidat absent des façons qui restent.
        [innies-and-outies]
            Parfois les cages d’une unité laissent une case de côté et dépassent aussi par une autre.

            La règle des 45 donne alors la différence entre ces cases. Éliminez tout candidat qui ne peut donner cette différence.
        [bad-neighbour]
            Prenez un chiffre qui n’a plus que quelques places dans une unité, et une case voisine de celles-ci.

            Si, où qu’aille le chiffre, les points interdisent un candidat de cette case, éliminez-le.
        [sandwich]
            Un nombre hors de la grille est la somme des chiffres situés entre le 1 et le 9 de sa ligne ou de sa colonne.

            Commencez par les sommes extrêmes. Un 0 met le 1 à côté du 9, et un 35 les met aux deux bouts. Éliminez tout candidat qu’aucune garniture n’utilise.
        [little-killer]
            Un nombre hors de la grille est la somme de la diagonale que montre sa flèche. Les chiffres peuvent s’y répéter s’ils ne partagent pas d’unité.

            Commencez par les diagonales courtes. Prenez les autres cases au plus bas, puis au plus haut, pour voir ce qui reste à chacune.
        [region-sum]
            Les blocs coupent la ligne en tronçons, qui ont tous la même somme.

            Comparez le plus court au plus long. Une case vaut au plus 9, et trois cases font au moins 6 : chacun limite l’autre.
       *[quadruple]
            Chaque chiffre d’un cercle doit figurer dans les quatre cases qui l’entourent.

            Si une seule de ces cases peut prendre un chiffre, il va là. Et quand les chiffres du cercle occupent toutes les cases restantes, elles perdent leurs autres candidats.
    }
