### The steps of the watchable search.

search-try = Essai du { $digit } en { $cell }.
search-conflict = { $digit } ne va pas en { $cell }.
search-place = { $digit } placé en { $cell }.
search-force = { $digit } est forcé en { $cell }.
search-backtrack = { $digit } effacé en { $cell }.
search-solved = Grille résolue.
search-no-solution = Aucune solution.
search-need-digit = { $digit } dans { $house }
search-no-exact-cover = Dancing Links exige une couverture exacte : des règles qui demandent seulement chaque chiffre une fois par ligne, colonne, bloc ou autre unité.

## Why

search-conflict-reason =
    { $kind ->
        [kind-row] Sa ligne a déjà { a-digit }, en { $with }.
        [kind-column] Sa colonne a déjà { a-digit }, en { $with }.
        [kind-box] Son bloc a déjà { a-digit }, en { $with }.
        [kind-diagonal] Sa diagonale a déjà { a-digit }, en { $with }.
        [kind-window] Sa fenêtre a déjà { a-digit }, en { $with }.
        [kind-group] Un autre bloc a { a-digit } à la même position, en { $with }.
       *[kind-region] Sa région a déjà { a-digit }, en { $with }.
    }
search-place-reason =
    { $judged ->
        [boxes] Pas d’autre { $digit } dans sa ligne, sa colonne ni son bloc.
        [regions] Pas d’autre { $digit } dans sa ligne, sa colonne ni sa région.
        [lines] Pas d’autre { $digit } dans sa ligne ni sa colonne.
       *[rules] Il n’enfreint encore aucune règle.
    }
search-place-in-house-reason = Il faut { a-digit } dans { $house }, et c’est sa première place à essayer.
search-backtrack-house-reason = { CAPITAL($house) } n’a plus de place pour le { $digit }.
search-naked-reason = Aucun autre chiffre ne va dans cette case.
search-hidden-reason =
    { $kind ->
        [kind-row] Sa ligne n’a pas d’autre place pour le { $digit }.
        [kind-column] Sa colonne n’a pas d’autre place pour le { $digit }.
        [kind-box] Son bloc n’a pas d’autre place pour le { $digit }.
        [kind-diagonal] Sa diagonale n’a pas d’autre place pour le { $digit }.
        [kind-window] Sa fenêtre n’a pas d’autre place pour le { $digit }.
        [kind-group] Aucun autre bloc ne peut avoir le { $digit } à cette position.
       *[kind-region] Sa région n’a pas d’autre place pour le { $digit }.
    }
search-backtrack-reason =
    { $forced ->
        [0] Plus aucun chiffre en { $dead_end }.
        [one] Plus aucun chiffre en { $dead_end } ; { $forced } chiffre forcé part aussi.
       *[other] Plus aucun chiffre en { $dead_end } ; { $forced } chiffres forcés partent aussi.
    }
search-solved-reason =
    { $judged ->
        [rules] Tout est rempli, dans le respect des règles.
       *[other] Tout est rempli, sans aucun conflit.
    }
search-no-solution-reason =
    { $judged ->
        [rules] Tout remplissage enfreint une règle.
       *[other] Tout remplissage mène à un conflit.
    }

## Lines of pseudocode

code-solve = solve():
code-next-cell = case = case vide suivante, ou fini
code-count = compter les candidats par case vide
code-one-with-fewest = case = celle au minimum, ou fini
code-free =
    { $judged ->
        [boxes] libres = non (ligne | col. | bloc)
        [regions] libres = non (ligne | col. | région)
        [lines] libres = non (ligne | colonne)
       *[rules] libres = chiffres permis
    }
code-each-digit = pour chiffre de 1 à { $last }:
code-each-free = pour chiffre dans libres:
code-each-candidate = pour chiffre dans ses candidats:
code-skip =
    { $judged ->
        [rules] si règle enfreinte: passer
       *[other] si conflit: passer
    }
code-place = placer chiffre
code-place-bits =
    { $judged ->
        [lines] le placer, lever ses 2 bits
        [rules] le placer, lever ses bits
       *[other] le placer, lever ses 3 bits
    }
code-recurse = si solve(): fini
code-erase = effacer chiffre
code-erase-bits =
    { $judged ->
        [lines] l’effacer, baisser ses 2 bits
        [rules] l’effacer, baisser ses bits
       *[other] l’effacer, baisser ses 3 bits
    }
code-erase-forced = l’effacer, avec ce qu’il a forcé
code-dead-end = impasse
code-count-rows = compter les lignes par colonne
code-fewest-rows = colonne = moins de lignes, ou fini
code-each-row = pour ligne dans cette colonne:
code-choose-row = la choisir, délier ses rivales
code-give-up-row = y renoncer, les relier

## What stands beside a line of code.

code-verbatim = { $code }
code-value-free = libres = { $digits }
code-value-digit = chiffre = { $digit }
code-value-guess = { $cell } = { $digit }
code-value-clashed =
    { $language ->
        [python] False
        [rust] false
       *[words] passé
    }
code-value-call = prof. { $depth }
code-value-returned =
    { $language ->
        [python] renvoie False
        [rust] renvoie false
       *[words] échec
    }
code-value-dead-end = { $need } : échec
code-value-full = grille pleine
code-value-unwound =
    { $calls ->
        [one] { $calls } appel
       *[other] { $calls } appels
    }

## Questions about the next steps, and what their answers are owed to.

ask-cell = Dans quelle case va-t-il écrire ?
ask-cell-filled = La case { $given } est déjà remplie. Il prend la case { $right }.
ask-cell-first = Il prend toujours la première case vide dans l’ordre de lecture : { $right }.
ask-cell-forced = Avant toute hypothèse, il remplit la case { $right }. { $reason }
ask-cell-house =
    { $fewest ->
        [one] { CAPITAL($house) } n’a qu’une place pour le { $digit }, en { $right }. Aucun besoin n’a moins de choix, et à égalité, le premier l’emporte.
       *[other] { CAPITAL($house) } a { $fewest } places pour le { $digit }, la première en { $right }. Aucun besoin n’a moins de choix, et à égalité, le premier l’emporte.
    }
ask-cell-fewest =
    { $fewest ->
        [one] La case { $right } est la première à n’avoir qu’un candidat.
       *[other] La case { $right } a { $fewest } candidats, et aucune n’en a moins.
    }
ask-cell-tie =
    { $fewest ->
        [one] La case { $given } n’a aussi qu’un candidat, mais la case { $right } la précède dans l’ordre de lecture.
       *[other] La case { $given } a aussi { $fewest } candidats, mais la case { $right } la précède dans l’ordre de lecture.
    }
ask-cell-more = La case { $given } a { $own } candidats, mais la case { $right } n’en a que { $fewest }.
ask-digit = Quel chiffre va-t-il écrire en { $cell } ?
ask-digit-none = Plus aucun chiffre ne convient : il revient en arrière.
ask-digit-clashes = Le { $digit } ne peut pas y aller. { $reason } { $outcome }
ask-digit-failed = Le { $digit } y a déjà été placé, et a mené à une impasse. { $outcome }
ask-digit-later = Le { $digit } convient, mais les chiffres sont essayés dans l’ordre. { $outcome }
ask-retreat = Rien ne convient pour « { $need } ». Combien d’hypothèses sont effacées avant la suivante ?
ask-retreat-further = L’appel pour « { $need } » n’a plus rien qui convienne : tout ce qui reste à essayer est en conflit. Il échoue donc aussi. { $outcome }
ask-retreat-stops =
    { $right ->
        [one] Seule { $right } hypothèse part : l’appel pour « { $need } » peut encore essayer { $digit } en { $cell }.
       *[other] { $right } hypothèses partent : l’appel pour « { $need } » est le plus récent à en avoir une autre, { $digit } en { $cell }.
    }
ask-retreat-ends = Aucun appel n’a plus rien qui convienne : toutes les hypothèses partent ({ $right }), et il n’y a pas de solution.

## The worksheet

worksheet-heading = Que fait la recherche ensuite ?
worksheet-answers = Corrigé
worksheet-after =
    { $step ->
        [0] La grille au départ. Les chiffres donnés sont en gras.
       *[other] La grille après l’étape { GROUPED($step) }. Les chiffres donnés sont en gras.
    }
worksheet-order =
    { $strategy ->
        [dlx] Une colonne est une case, ou un chiffre dans une unité. À égalité : cases, puis lignes, colonnes et blocs. Les lignes sont essayées par case, puis par chiffre.
        [singles] D’abord une case à un seul chiffre, puis un chiffre à une seule place dans une ligne, une colonne ou un bloc. À égalité : ordre de lecture, petits chiffres d’abord.
        [built] À égalité : ordre de lecture, puis le plus petit chiffre. Si des chiffres sont forcés, une case sans candidat passe d’abord.
       *[other] Les cases suivent l’ordre de lecture, et les petits chiffres passent d’abord.
    }
worksheet-guesses = Les hypothèses, en partant de la dernière : { $cells }.
worksheet-written = Avec les chiffres forcés, en partant du dernier : { $cells }.
worksheet-latest = Dernier coup : { $sentence }
worksheet-task =
    { $count ->
        [one] Notez le prochain coup : un chiffre placé ou effacé, ou la fin.
       *[other] Notez les { $count } prochains coups : un chiffre placé ou effacé, ou la fin. Ignorez les chiffres en conflit.
    }
worksheet-move = Placé ou effacé ?
worksheet-digit = Chiffre
worksheet-cell = Ligne, col.
worksheet-why = Pourquoi ?
worksheet-answer = { $number }. { $sentence } { $reason }

## Built strategies. Lines of pseudocode have at most 36 characters.

code-force =
    { $propagation ->
        [naked] tant qu’un seul convient: placer
       *[hidden] tant qu’un chiffre est forcé: placer
    }
code-cell =
    { $cells ->
        [boxes] case = suivante par bloc, ou fini
        [fewest] case = moins de candidats, ou fini
        [most] case = plus de candidats, ou fini
        [random] case = une vide au hasard, ou fini
       *[reading] { code-next-cell }
    }
code-each-in-turn =
    { $digits ->
        [down] pour candidat, en descendant:
        [least-constraining] pour candidat, moins gênant d’abord:
        [random] pour candidat, au hasard:
       *[up] { code-each-candidate }
    }
ask-cell-box = Il remplit bloc après bloc, et la case vide suivante est { $right }.
ask-cell-most = Aucune case n’a plus de candidats que { $right }, qui en a { $most }. À égalité : ordre de lecture.
ask-cell-random = Ses cases sont mélangées, et la suivante est { $right }.
ask-digit-next =
    { $digits ->
        [down] Le plus grand chiffre qui convient et reste à essayer est le { $digit }.
        [least-constraining] Parmi ceux qui restent, le { $digit } ôte un candidat au moins de cases.
        [random] Ses chiffres sont mélangés, et le suivant qui convient est le { $digit }.
       *[up] Le plus petit chiffre qui convient et reste à essayer est le { $digit }.
    }

## Replays of other programs, and what is wrong in them

search-needs-replay = Un enregistrement n’a que les coups enregistrés.
search-stopped = L’enregistrement s’arrête ici.
search-stopped-reason = Le programme n’a pas fini sur une solution.
search-taken-back-reason = Le programme le retire.
replay-empty = il n’y a aucun enregistrement
replay-no-puzzle = un enregistrement commence par sa grille sur une ligne, mais la ligne { $line } est « { $text } » ({ $cause })
replay-no-move = « { $text } » n’est pas une ligne, une colonne et un chiffre. Ces lignes sont ignorées ; commencez-les par # si elles sont voulues.
replay-out-of-range = « { $text } » est hors de la grille, et la lecture s’arrête là. Lignes, colonnes et chiffres vont de 1 à { $last }, et le 0 efface.
replay-too-long = La lecture s’est arrêtée à { GROUPED($most) } coups, le maximum d’un enregistrement.
replay-stopped = Le programme s’est arrêté : { $why }
replay-given = Le { $digit } donné en { $cell } est remplacé ou effacé.
replay-breach = Le { $digit } en { $cell } enfreint une règle. { $reason }
replay-tried = { $breach } Il est retiré aussitôt : c’est sans mal si le programme écrit d’abord et vérifie ensuite.
replay-left-behind = Le { $digit } en { $cell } n’est jamais effacé au retour : il est encore là quand la ligne de texte { $line } retire le chiffre plus ancien en { $older }.
replay-wrong-grid = La recherche finit sur une grille pleine, mais fausse. { $reason }
replay-gave-up =
    { $empty ->
        [one] La recherche abandonne avec 1 case vide, alors que la grille a une solution.
       *[other] La recherche abandonne avec { $empty } cases vides, alors que la grille a une solution.
    }
replay-erased-right-digit = { replay-gave-up } Tout était juste jusqu’à ce que l’étape { GROUPED($step) } efface le { $digit } en { $cell }.
replay-erased-solution = { replay-gave-up } Elle était trouvée, et l’étape { GROUPED($step) } a commencé à l’effacer. Chaque appel renvoie-t-il son succès ?
replay-no-moves = Aucune ligne n’a pu être lue comme un coup. Affichez trois nombres séparés par des espaces, comme 1 2 5.
