### The game's own screens and messages. A hint is an "indice", and a given or clue a "chiffre donné".

## Common

common-easy = facile
common-medium = moyen
common-hard = difficile
common-expert = expert
common-master = maître
common-plain = Simple
common-bitmask = Masques
common-fewest-first = Choix minimal
common-singles-first = Singletons
common-like-a-person = Humain
common-daily = Grille du { $day }
common-several-solutions = Plusieurs solutions
common-game-state =
    { $cells ->
        [one] { $day } · { $time } de jeu · reste { $cells } case
       *[other] { $day } · { $time } de jeu · reste { $cells } cases
    }
common-rated = Cote { DECIMAL($rating) }
common-grade = { $level } { DECIMAL($rating) }

## Control

control-magnify-the-board = Agrandir la grille
control-if-false-true = Si l’un est faux, l’autre est vrai
control-if-true-false = Si l’un est vrai, l’autre est faux
control-the-pattern = Le motif
control-would-be-false = Serait faux
control-would-be-true = Serait vrai
control-acts-as-one = Un groupe qui fait un tout
control-cover-house = Une unité de couverture
control-fin = Une nageoire
control-one-colour = Une couleur
control-its-opposite = Son opposée
control-ruled-out = Exclu
control-goes-in-its-cell = Va dans sa case
control-board = Grille
control-cell-wrong = faux
control-cell-struck = retiré
control-cell-dotted = marqué d’un point
control-rule-on = { CAPITAL($rule) } : { $cells }.
control-timeline = Chronologie
control-pages = Pages
control-back = Retour
control-close = Fermer
control-title = Titre
control-author = Auteur
control-number-of-a-region = Le numéro d’une région

## Editor

editor-that-cannot-be-drawn = Tracé impossible
editor-sum-too-large = Son nombre ne peut pas dépasser { $most }.
editor-not-on-this-board = Pas sur cette grille
editor-use-1-to = Utilisez les chiffres de 1 à { $last }.
editor-last-cells-digit-would = Le chiffre de la dernière case sortirait de la grille. Effacez-le d’abord.
editor-no-room-blank = Pas de place pour un vide
editor-empty = vide
editor-spoken = { CAPITAL($cell) } : { $content }. { $verdict }
editor-size-and-rules = Taille et règles
editor-draw = Tracer
editor-on-the-whole-board = Sur toute la grille
editor-size-another-starts-empty = Taille : en changer ouvre un autre brouillon, celui-ci reste
editor-digits = Chiffres
editor-region = Région
editor-erase-a-rule = Ôter une règle
editor-drag-over-its-cells = Glissez sur ses cases, ou choisissez-les une à une. Puis saisissez sa somme.
editor-draw-over-as-many = Couvrez autant de cases qu’en a une ligne. Elle remplace les régions touchées.
editor-draw-over-as-many-cells = Couvrez autant de cases qu’en a une ligne.
editor-drag-from-bulb-tip = Glissez du bulbe au sommet, ou choisissez les cases dans cet ordre.
editor-drag-from-circle-tip = Glissez du cercle à la pointe, ou choisissez les cases dans cet ordre.
editor-drag-along-line-pick = Glissez le long de la ligne, ou choisissez ses cases dans l’ordre.
editor-drag-from-cell-its = Glissez d’une case à sa voisine. Recommencez pour ôter la marque.
editor-pick-cell-same-again = Choisissez une case. Recommencez pour ôter la marque.
editor-pick-cell-take-away = Choisissez une case pour ôter les règles qui y sont tracées ou, à défaut, sa région.
editor-a-rule-is-broken = Une règle est enfreinte
editor-the-givens-clash = Chiffres donnés en conflit
editor-change-what-is-marked = Modifiez ce qui est signalé.
editor-checking = Vérification…
editor-you-can-go-on = Vous pouvez continuer pendant la recherche d’une solution.
editor-no-solution = Aucune solution
editor-looking-for-a-typo = Recherche d’une coquille…
editor-no-one-given-blame = Aucun chiffre n’est seul en cause : vérifiez-les tous, et les règles. Ou observez la recherche échouer.
editor-already-solved = Déjà résolue
editor-grid-full-correct-erase = La grille est pleine et correcte. Effacez des chiffres pour la rendre jouable.
editor-its-hardest-step = { $grade }. Étape la plus dure : { $technique }.
editor-one-solution = Solution unique
editor-ready-play = Elle est prête à jouer.
editor-rating-it = Calcul de la cote…
editor-go-row-by-row = Allez ligne par ligne. Un chiffre passe à la case suivante, Vide en saute une. Autres tailles, cages et tracés : voir Règles.
editor-type-the-givens = Saisissez les chiffres donnés
editor-open-cells = Les { $open } cases grisées ont plusieurs possibilités : un chiffre donné manque peut-être, ou est mal saisi. Si vous jouez, toute solution gagne.
editor-several-solutions = Plusieurs solutions
editor-few-givens =
    { $givens ->
        [one] Elle a { $givens } chiffre donné
       *[other] Elle a { $givens } chiffres donnés
    }. Il en faut au moins { $least } pour une solution unique.
editor-several-solutions-so-far = Encore plusieurs solutions
editor-given-rule-may-be = Un chiffre donné ou une règle manque peut-être, ou est mal saisi.
editor-suspect = { CAPITAL($cell) } : { $digits } au lieu de { $given }.
editor-or-a-rule = Ou bien une règle est fausse.
editor-suspects =
    { $count ->
        [one] Le chiffre signalé est sans doute une coquille. Correction :
       *[other] Un des chiffres signalés est sans doute une coquille. Par ordre de probabilité :
    }
editor-save = Enregistrer…
editor-open = Ouvrir…
editor-print = Imprimer…
editor-blank = Vide
editor-rules = Règles
editor-type-it-in = Saisie
editor-undo = Annuler
editor-redo = Rétablir
editor-erase = Effacer
editor-insert-a-blank-here = Insérer un vide ici
editor-remove-this-cell = Supprimer cette case
editor-watch-it-solve = Voir le solveur
editor-play-anyway = Jouer ainsi
editor-play = Jouer
editor-finish-it = Terminer
editor-cells-no-region-only = { $loose } cases sont hors région. Seules leurs lignes et colonnes les contraignent.
editor-regions = Régions
editor-past-the-end = Une touche de trop
editor-past-the-end-how = La dernière case est faite : rien n’a changé. Retour arrière l’efface.
editor-another-puzzle = Une autre grille
editor-skipped-blank = Un vide a peut-être été sauté avant { $cell }. Allez à sa place, et insérez-le depuis « Plus ».
editor-house-total = Les cages qui remplissent { $house } font { $total } au lieu de { $wanted }. Vérifiez leurs sommes.
editor-board-total = Les cages font { $total } au lieu de { $wanted }. Vérifiez leurs sommes.
editor-pick-lit = Choisissez les cases visibles au départ. Le brouillard couvre les autres.
editor-pick-and-list = Choisissez une case, et saisissez les chiffres permis.
editor-pick-corner = Choisissez la case en haut à gauche des quatre, et saisissez ses chiffres.
editor-draw-and-copy = Glissez sur la forme. Puis choisissez la première case de sa copie.
editor-copy-does-not-fit = La copie doit être ailleurs, et tout entière sur la grille. Redessinez la forme.
editor-drag-inwards = Glissez le long de sa ligne ou colonne, en partant de l’indice. Puis saisissez son nombre.
editor-drag-aslant = Glissez le long de sa diagonale, en partant de l’indice. Puis saisissez sa somme.
editor-lines = Lignes
editor-marks = Marques
editor-outside = Hors de la grille
editor-draw-it-first = Tracez-le d’abord, puis tapez son nombre. Pour un indice extérieur, glissez de la case du bord vers l’intérieur.

## Export

export-one-line = Une ligne
export-grid = Grille
export-pencil-marks = Candidats
export-f-puzzles = f-puzzles
export-sudokupad-link = Lien SudokuPad
export-board-comes-back-just = La grille sera retrouvée telle quelle.
export-only-puzzle-written = Seule la grille de départ est écrite.
export-copy-or-save = Copier ou enregistrer
export-with-my-progress = Avec ma progression
export-save-as = Enregistrer…
export-copy = Copier
export-as-a-picture = En image, avec titre et règles
export-copy-or-save-as = Copier ou enregistrer au format { $format }. { $remark }
export-flattens = Justes ou faux, vos chiffres deviennent des chiffres donnés. Notes et couleurs sont perdues.
export-format = Format

## Game

game-its-puzzle-cannot-be = sa grille est illisible : { $cause }
game-it-names-no-puzzle = il ne désigne aucune grille
game-link-value =
    { $key ->
        [show] « { $value } » n’est pas une liste de panneaux
        [code] « { $value } » n’est pas un langage
       *[other] « { $value } » n’est pas une valeur valide pour { $key }
    }
game-classics = Classiques
game-pack-place = { $pack } n° { $number }
game-ns = { $time } ns
game-microseconds = { $time } µs
game-ms = { $time } ms
game-seconds = { DECIMAL($time) } s
game-other-rules = Autres règles
game-sized-kind = { $name } { $size } × { $size }
game-size = { $size } × { $size }

## Guide

guide-first-cells-row-column = Sa ligne, sa colonne et son bloc ne laissent que deux chiffres à la première case.
guide-four-queens-crosses-mark = Quatre dames. Les croix marquent les cases menacées de la ligne suivante.
guide-steps-each-strategy-takes = Le nombre d’étapes de chaque stratégie pour résoudre l’exemple.
guide-seventeen-clues-one-solution = Dix-sept chiffres donnés, une seule solution. Le backtracking simple la trouve en 1,3 milliard d’étapes.
guide-1-guess = 1. Hypothèse
guide-2-a-dead-end = 2. Impasse
guide-3-undo-try-next = 3. Retour, autre essai
guide-4-in-the-end = 4. Au final
guide-queen = D
guide-run-on-this-board = Lancer « { $solver } » ici
guide-watch-struggle-with-one = Le voir peiner sur celle-ci
guide-step-through-worked-example = Suivre l’exemple pas à pas
guide-next = Suite : { $title }
guide-title = Guide · { $page } sur { $pages }
guide-cost =
    Sur votre grille, m = { $empty }. Il y a donc au plus { $size }{ $power } façons de la remplir, un nombre à { $digits ->
        [one] { $digits } chiffre
       *[other] { $digits } chiffres
    }, et la récursion empile au plus { $empty ->
        [one] { $empty } appel
       *[other] { $empty } appels
    }.
guide-a-puzzle-of-constraints = Un jeu de contraintes
guide-computer-sudoku-constraint-satisfaction = Pour un ordinateur, un sudoku est un problème de satisfaction de contraintes. Un tel problème a trois parties.
guide-variables-the-empty-cells = Des variables : les cases vides.
guide-domain-each-variable-digits = Un domaine pour chaque variable : les chiffres de 1 à 9.
guide-constraints-no-digit-twice = Des contraintes : aucun chiffre en double dans les 27 lignes, colonnes et blocs.
guide-solution-gives-every-variable = Une solution donne une valeur à chaque variable sans enfreindre de contrainte. Emplois du temps, plans de table et coloriages de cartes ont ces trois mêmes parties : une méthode qui marche ici marche aussi pour eux.
guide-each-cell-tied-just = Chaque case n’est liée qu’à 20 autres. Voilà pourquoi une hypothèse se vérifie si vite.
guide-guess-check-undo = Essayer, vérifier, annuler
guide-backtracking-builds-answer-one = Le backtracking, ou retour sur trace, bâtit une réponse choix après choix. Il suppose une valeur, la confronte aux choix déjà faits, et continue. Devant une case où rien ne va, c’est qu’une hypothèse était fausse : il annule la dernière et essaie le chiffre suivant dans sa case.
guide-saving-stopping-early-one = Tout le gain vient de s’arrêter tôt. Un seul conflit écarte toutes les façons de remplir les cases suivantes, sans en examiner aucune.
guide-n-queens-puzzle-asks = Le problème des N dames demande de placer N dames sur un échiquier N × N sans qu’elles se menacent. C’est le même programme avec d’autres mots : une ligne au lieu d’une case, une position au lieu d’un chiffre, et des lignes d’attaque au lieu des lignes, colonnes et blocs.
guide-the-six-steps = Les six étapes
guide-find-first-empty-cell = Trouver la première case vide. S’il n’y en a pas, la grille est résolue.
guide-take-digits-1-9 = Prendre les chiffres tour à tour, à partir de 1.
guide-skip-digit-already-cells = Passer un chiffre déjà présent dans la ligne, la colonne ou le bloc de la case.
guide-otherwise-place-solve-rest = Sinon, le placer, et résoudre le reste de la grille de la même façon.
guide-if-rest-cannot-be = Si le reste est insoluble, effacer le chiffre et passer au suivant.
guide-if-no-digit-left = S’il ne reste aucun chiffre, signaler une impasse à la case précédente.
guide-step-4-recursion-step = L’étape 4 est la récursion, et l’étape 5 le retour en arrière. Inutile de retenir le chemin du retour : la chaîne des appels en attente sert de mémoire.
guide-what-it-costs = Ce que cela coûte
guide-with-m-empty-cells = Avec m cases vides et jusqu’à neuf chiffres pour chacune, le pire cas prend un temps en O(9ᵐ). La mémoire reste modeste : un appel par case en cours d’essai, soit une profondeur de récursion en O(m).
guide-checking-guess-takes-o = Vérifier une hypothèse prend un temps en O(1), car on regarde 20 cases, où qu’en soit la recherche.
guide-real-searches-stay-far = En pratique, on reste loin de cette borne, car la plupart des branches s’arrêtent aussitôt. L’exemple a 49 cases vides et demande 1{ "\u202F" }605 essais. Mais le coût est capricieux : une grille dont la première ligne, sans chiffre donné, doit aller de 9 à 1 peut en demander 622 millions.
guide-three-ways-go-faster = Trois façons d’accélérer
guide-check-with-bit-masks = Vérifier avec des masques de bits
guide-keep-nine-bits-each = Gardez neuf bits par ligne, colonne et bloc. Deux OU donnent alors tous les chiffres possibles : aucun chiffre en conflit n’est essayé.
guide-take-tightest-cell-first = Prendre la case la plus contrainte
guide-guess-where-fewest-digits = Essayez là où le moins de chiffres conviennent. Une erreur se voit alors tôt, avant d’avoir beaucoup bâti dessus.
guide-fill-what-forced = Remplir ce qui est forcé
guide-before-each-guess-fill = Avant chaque hypothèse, remplissez toute case qui n’a plus qu’un chiffre, et placez tout chiffre qui n’a plus qu’une place dans une ligne, une colonne ou un bloc.
guide-where-it-fits = Quand l’utiliser
guide-plain-backtracking-suits = Le backtracking simple convient
guide-well-posed-puzzles-such = Aux grilles bien posées, comme celles des journaux, qu’il résout en un clin d’œil. À l’enseignement, car il tient en huit lignes, visiblement justes. Et comme référence pour vérifier des solveurs plus malins.
guide-it-does-not-suit = Il ne convient pas
guide-puzzles-with-very-few = Aux grilles presque vides, où une mauvaise hypothèse passe inaperçue sur bien des lignes. Pour résoudre à coup sûr en moins d’une milliseconde. Ni pour créer des grilles, où chaque chiffre retiré exige une recherche complète pour prouver que la solution reste unique.
guide-how-few-clues-can = Combien de chiffres donnés au minimum ?
guide-seventeen-no-puzzle-with = Dix-sept. En dessous, aucune grille n’a de solution unique, comme Gary McGuire, Bastian Tugemann et Gilles Civario l’ont montré en 2012 par une recherche exhaustive sur ordinateur.

## Help

help-keyboard = Au clavier, Tab passe d’un bouton à l’autre, Entrée l’active et Page suiv. fait défiler. Quand une lettre sert de chiffre, utilisez la seconde touche indiquée.
help-aim = Le but
help-aim-how = Remplissez la grille pour que chaque ligne, colonne et bloc contienne une fois chaque chiffre. Les règles de la grille en cours sont sous Plus.
help-writing = Chiffres et notes
help-writing-how = Choisissez une case, ou glissez sur plusieurs, puis un chiffre. Avec Notes, il s’écrit en petit.
help-stuck = Si vous bloquez
help-stuck-how = Indice montre où regarder, puis pourquoi, puis l’écrit. Apprendre enseigne chaque technique.
help-stars-how = Une victoire en donne jusqu’à trois : une pour la solution, une sans indice et une sans erreur.
help-first-keys = Les touches pour commencer
help-all-keys = Toutes les touches
help-find = Toute action par son nom, avec sa touche

## Keys

keys-on-a-board = Sur une grille
keys-select-a-cell = Choisir une case
keys-enter-digit-g-on = Saisir un chiffre ; A à G en grande grille
keys-undo = Annuler
keys-redo = Rétablir
keys-restart = Recommencer
keys-magnify-board-use-wheel = Agrandir la grille (ou molette)
keys-playing = En jeu
keys-erase = Effacer
keys-reveal-a-cell = Révéler la case choisie, ou une au hasard
keys-finish = Terminer les derniers singletons
keys-share = Partager la grille ou une victoire
keys-watch-it-solve = Voir le solveur
keys-pause = Pause
keys-bookmark-this-position = Poser un repère ici
keys-return-to-the-bookmark = Revenir au repère
keys-go-back-before-my = Revenir avant ma première erreur
keys-notes-and-colours = Notes et couleurs
keys-digit-mode = Mode chiffre
keys-corner-notes = Notes en coin
keys-centre-notes = Notes au centre
keys-colours = Couleurs
keys-corner-note-any-mode = Note en coin, dans tout mode
keys-centre-note-any-mode = Note au centre, dans tout mode
keys-select-several-cells-drag = Choisir plusieurs cases (ou glisser)
keys-same-ctrl-click = Idem, ou Ctrl et clic
keys-fill-in-all-candidates = Noter tous les candidats
keys-digit-first-pick-then = Chiffre d’abord, puis clic sur les cases
keys-rules-puzzle = Règles de cette grille
keys-daily-puzzle = Grille moyenne du jour
keys-type-a-puzzle-in = Saisir une grille
keys-statistics = Statistiques
keys-settings = Réglages
keys-copy-save-any-format = Copier ou enregistrer, tous formats
keys-watching-the-solver = Devant le solveur
keys-play-or-pause = Lecture ou pause
keys-step-forward = Avancer d’un pas
keys-step-back = Reculer d’un pas
keys-to-the-start = Au début
keys-to-the-end = À la fin
keys-to-the-next-backtrack = Au prochain retour
keys-longer-delay = Délai plus long
keys-shorter-delay = Délai plus court
keys-finish-in-30-seconds = Finir en 30 secondes
keys-show-moves-only = Afficher les coups seuls
keys-show-every-try = Afficher chaque essai
keys-heat-map = Carte de chaleur
keys-plain = Simple
keys-bitmask = Masques
keys-fewest-first = Choix minimal
keys-singles-first = Singletons
keys-like-a-person = Humain
keys-race-the-strategies = Course des stratégies
keys-typing-a-puzzle-in = Saisie d’une grille
keys-leave-cell-empty-add = Laisser vide, ou ajouter à une règle
keys-leave-a-cell-empty = Laisser une case vide
keys-size-and-rules = Taille et règles
keys-draw-rule-enter-ends = Tracer une règle ; Entrée la termine
keys-erase-what-was-just = Effacer la dernière saisie
keys-erase-this-cell = Effacer cette case
keys-insert-blank-moving-rest = Insérer un vide, en décalant la suite
keys-remove-cell-moving-rest = Ôter une case, en ramenant la suite
keys-anywhere = Partout
keys-confirm-press-focused-button = Valider, ou activer le bouton ciblé
keys-back = Retour
keys-previous-page = Page précédente
keys-next-page = Page suivante
keys-new-game = Nouvelle partie
keys-copy-the-position = Copier la position
keys-paste-a-puzzle = Coller une grille
keys-open-a-file = Ouvrir un fichier
keys-print = Imprimer
keys-copy-a-link = Copier un lien
keys-mute = Couper le son
keys-full-screen = Plein écran
keys-arrows = Flèches
keys-ctrl = Ctrl+
keys-shift = Maj+
keys-up = Haut
keys-down = Bas
keys-left = Gauche
keys-right = Droite
keys-esc = Échap
keys-space = Espace
keys-enter = Entrée
keys-tab = Tab
keys-backspace = Retour arr.
keys-delete = Suppr
keys-home = Début
keys-end = Fin
keys-page-up = Page préc.
keys-page-down = Page suiv.
keys-hint = Indice : où regarder, pourquoi, puis l’écrire
keys-puzzles = Grilles : du jour, nouvelles et en cours
keys-all-kinds = Nouvelle partie de tout type ou taille
keys-calendar = Calendrier
keys-packs = Recueils
keys-lessons = Leçons

## Lesson

lesson-find = À trouver : { $technique }
lesson-select-cell-fills-enter = Choisissez la case à remplir, et saisissez le chiffre.
lesson-removes-candidate-select-cell = Un candidat est éliminé. Choisissez sa case, et saisissez ce chiffre.
lesson-right = Exact !
lesson-not-there = Pas là
lesson-not-candidate = Le { $digit } n’est pas candidat en { $cell }.
lesson-finish = Terminer
lesson-try-it-again = Réessayer
lesson-show = Montrer
lesson-hint = Indice
lesson-spoken = { $verdict } { $cell } : { $candidates }. { $task }
lesson-filled = Cette case est remplie
lesson-filled-how = Il y a déjà un chiffre en { $cell }. Choisissez d’abord une case vide.
lesson-tab-classic = Classique
lesson-tab-variants = Variantes
lesson-tab-techniques = Techniques
lesson-chapter = Chapitre { $number }
lesson-start = Commencer
lesson-all-done = Toutes les leçons sont faites
lesson-keep-practising = Chaque technique se travaille à volonté.
lesson-select-first = Choisissez d’abord une case, puis saisissez le chiffre.

## Levels

levels-range = { GROUPED($first) } à { GROUPED($last) }
levels-begun = Commencée, { $time } pour l’instant
levels-of-won = Gagnées : { GROUPED($done) } sur { GROUPED($total) }
levels-remove-this-pack = Retirer ce recueil
levels-previous-page = Page précédente
levels-next-page = Page suivante
levels-print = Imprimer…
levels-other-kinds = Autres types et tailles
levels-packs = Recueils
levels-yours = Vos recueils
levels-classic = Classique
levels-number = nº { GROUPED($number) }
levels-next = À suivre : { $puzzle }
levels-play = Jouer { $puzzle }
levels-all-won = Toutes gagnées
levels-won-with = Gagnée, étoiles : { $count } sur 3
levels-unplayed = Pas encore jouée

## Menu

menu-help = Aide
menu-guide-to-backtracking = Guide du backtracking
menu-rules = Règles
menu-fill-candidates = Noter les candidats
menu-reveal-a-cell = Révéler une case
menu-set-bookmark = Poser un repère
menu-go-to-bookmark = Aller au repère
menu-restart = Recommencer
menu-before-my-first-mistake = Avant ma 1re erreur
menu-copy-position = Copier la position
menu-copy-or-save-as = Copier, enregistrer…
menu-print = Imprimer…
menu-this-game = Cette partie
menu-share = Partager
menu-copy-link = Copier le lien
menu-go-to = Aller à
menu-strategy = Stratégie
menu-show = Afficher
menu-solver = Solveur
menu-proper-sudoku-has-just = Un vrai sudoku n’en a qu’une : il manque peut-être un chiffre donné. Vous pouvez jouer quand même : toute solution gagne, mais il faudra choisir à un moment.
menu-play-anyway = Jouer ainsi
menu-check-the-givens = Vérifier la grille
menu-puzzle-has-several-solutions = Cette grille a plusieurs solutions
menu-leaves-levels-screen-file = Il quitte vos recueils. Son fichier d’origine et vos statistiques restent intacts.
menu-remove = Retirer
menu-keep-it = Garder
menu-remove-this-pack = Retirer ce recueil ?
menu-discard = Supprimer
menu-its-digits-notes-will = Ses chiffres et ses notes seront perdus pour de bon.
menu-discard-this-game = Supprimer cette partie ?

## New game

level-easy-takes = Regarder suffit
level-medium-takes = Un peu d’élimination
level-hard-takes = Des notes seront utiles
level-expert-takes = Des motifs étendus
level-master-takes = De longs raisonnements
new-game-leave-game-progress-you = Votre partie en cours est conservée.
new-game-saving-failing-you-can = L’enregistrement échoue. Vous pourrez reprendre ici la partie en cours, tant que la fenêtre reste ouverte.
new-game-discard-this-game = Supprimer cette partie
new-game-new-game = Nouvelle partie
new-game-type-it-in = Saisir
new-game-paste = Coller
new-game-open-a-file = Ouvrir
new-game-unfinished-games = Parties en cours
new-game-show-older =
    { $count ->
        [one] Voir { $count } partie plus ancienne
       *[other] Voir { $count } parties plus anciennes
    }
new-game-classic-rule = Chaque chiffre figure une fois par ligne, colonne et bloc.
new-game-mix-several-rules = Mixer plusieurs règles
new-game-kind =
    { $chosen ->
        [yes] { $kind }, variante choisie. { $rule }
       *[no] { $kind }. { $rule }
    }
new-game-size = Taille
new-game-a-new-game = Une nouvelle partie
new-game-play = Jouer : { $kind }, { $level }
new-game-all-kinds = Tous les types et tailles
new-game-level = Niveau
new-game-more = Plus
new-game-continue = Continuer
new-game-bring = Ouvrir ou coller
new-game-bring-remark = Un lien, un fichier ou à la main
new-game-paste-remark = Un lien ou une grille copiés
new-game-file-remark = Une grille, ou tout un recueil
new-game-type-remark = D’un journal ou d’un livre

## Notice

notice-your-last-game-kept = Votre dernière partie est gardée dans « Grilles ».
notice-another-puzzle = Une autre grille
notice-under-unfinished-games-now = Elle est dans Parties en cours, mais sera perdue si vous quittez avant que l’enregistrement refonctionne.
notice-your-last-game-not = Dernière partie non enregistrée
notice-too-large = le contenu dépasse { $most } Mo, plus que la fenêtre ne peut charger ; les sous-commandes n’ont pas de limite
notice-too-many = il y a plus de { GROUPED($most) } grilles, plus que la fenêtre ne peut charger ; les sous-commandes n’ont pas de limite
notice-it-holds-no-puzzle = il n’y a aucune grille
notice-was-not-opened = Impossible d’ouvrir { $name }
notice-nothing-was-pasted = Rien n’a été collé
notice-import-failed = { CAPITAL($cause) }. Votre partie est intacte.
notice-1-puzzle-could-not =
    { $count ->
        [one] { $count } grille illisible
       *[other] { GROUPED($count) } grilles illisibles
    }
notice-the-first = La première : { $cause }.
notice-pasted = Collé le { $day }
notice-saved = Enregistré
notice-saving-works-again-nothing = L’enregistrement refonctionne, et rien n’a été perdu.
notice-checking-has-told-you = La vérification vous a appris quelque chose : cela compte comme un indice.
notice-1-wrong-digit-shown =
    { $count ->
        [one] { $count } chiffre faux signalé
       *[other] { $count } chiffres faux signalés
    }
notice-puzzle-on-clipboard = La grille est dans le presse-papiers.
notice-position-on-clipboard = La position est dans le presse-papiers.
notice-copied = Copié
notice-problem-with-saved-data = Problème de données enregistrées
notice-reading = Lecture…
notice-checking-the-puzzle = Vérification de la grille…
notice-making-a-puzzle = Création d’une grille…
notice-sound-off = Son coupé
notice-sound-on = Son activé
notice-settings-has-the-volume = Le volume est dans Réglages.
notice-link-broken-your-game = Le lien est invalide : { $cause }. Votre partie est intacte.
notice-link-does-not-work = Ce lien ne fonctionne pas
notice-no-puzzle-was-made = Aucune grille créée
notice-language-did-not-load = La langue n’a pas été chargée
notice-language-needs-network = Vérifiez votre connexion, et choisissez-la de nouveau dans Réglages.
notice-run-in =
    { $has_stop ->
        [yes] { $title } { $text }
       *[no] { $title }. { $text }
    }
notice-already-playing = Vous jouez déjà cette grille
notice-already-playing-how = Votre partie continue. Recommencer vide la grille.
notice-guessed = Vérifiez ce qui a été lu

## Play

play-applied = Appliqué
play-what-left-can-be = Le reste peut se remplir de plusieurs façons. Choisissez un chiffre qui convient.
play-nothing-follows-for-certain = Aucune déduction certaine
play-placed-undo-takes-back = { $digit } placé en { $cell }. Annuler le retire.
play-removed-from-undo-takes = { $digit } éliminé en { $cell }. Annuler le remet.
play-removed-candidates-undo-takes = { $count } candidats éliminés. Annuler les remet.
play-paused = En pause
play-clock-has-stopped-until = Le chrono est arrêté jusqu’à la reprise.
play-but-rule-broken-somewhere = Mais une règle est enfreinte quelque part. Trouvez où, ou demandez un indice.
play-the-board-is-full = La grille est pleine
play-wrong-count =
    { $count ->
        [one] { $count } chiffre est faux
       *[other] { $count } chiffres sont faux
    }
play-a-rule-is-broken = Une règle est enfreinte
play-digits-clash = Chiffres en conflit
play-clashes-with-one-erase = Le { $digit } en { $cell } est en conflit avec celui en { $other }. Effacez-le, ou annulez.
play-breach = { $reason } Effacez le { $digit } en { $cell }, ou annulez.
play-not-solution-erase-undo = Le { $digit } en { $cell } n’est pas dans la solution. Effacez-le, ou annulez.
play-leaves-no-way-finish = Le { $digit } en { $cell } empêche de finir. Effacez-le, ou annulez.
play-to-go =
    { $cells ->
        [one] Encore { $cells } case
       *[other] Encore { $cells } cases
    }
play-not-confirmed-yet = Pas encore validé
play-grey-digit-draft-until = Un chiffre gris reste provisoire jusqu’à sa validation.
play-corner-notes = Notes
play-mark-where-digit-might = Notez où un chiffre pourrait aller. Le même chiffre retire la note.
play-centre-notes = Notes au centre
play-list-all-cell-can = Notez tout ce qu’une case peut valoir. Les indices vous croient sur parole.
play-colours = Couleurs
play-each-digit-paints-selected = Chaque chiffre colore les cases choisies. Le même chiffre ôte la couleur.
play-pick-digit-then-cells = Choisissez un chiffre, puis les cases où il va.
play-puzzle-has-several-solutions = Cette grille a plusieurs solutions. Toutes sont gagnantes.
play-given = { $digit } donné
play-draft = { $digit } provisoire
play-hint = indice { $digit }
play-empty = vide
play-row-column = Ligne { $row }, colonne { $column } : { $content }.
play-thinking = Réflexion…
play-wrong-digit =
    { $others ->
        [0] Le { $digit } en { $cell } n’est pas dans la solution.
        [one] Le { $digit } en { $cell } n’est pas dans la solution, et un autre chiffre non plus.
       *[other] Le { $digit } en { $cell } n’est pas dans la solution, et { $others } autres non plus.
    }
play-first-a-wrong-digit = D’abord, un chiffre faux
play-first-a-missing-note = D’abord, une note manquante
play-your-notes-rule-out = Vos notes en { $cell } excluent le bon chiffre.
play-where-to-look = Où chercher
play-solved-by-the-solver = Résolue par le solveur
play-counts-as-played-but = La partie compte comme jouée, pas comme gagnée.
play-well-done = Bravo.
play-win-of-kind = { $kind } : { $comparison }
play-first-win = Votre première victoire au niveau { $level }.
play-new-best = Record du niveau { $level } battu de { $margin }.
play-faster-than =
    { $others ->
        [one] Plus rapide que votre autre victoire au niveau { $level }.
       *[other] Plus rapide que { $slower } de vos { $others } autres victoires au niveau { $level }.
    }
play-another-win = Cela fait { $count } victoires au niveau { $level }.
play-best = Record
play-usual = D’habitude
play-wins = Victoires
play-share = Partager
play-result =
    { $puzzle }
    Grille résolue en { $time }, { $wrong ->
        [0] sans erreur
        [one] avec { $wrong } erreur
       *[other] avec { $wrong } erreurs
    } et { $hints ->
        [0] sans indice
        [one] avec { $hints } indice
       *[other] avec { $hints } indices
    }{ $watched ->
        [yes] , en partant avec de l’avance.
       *[no] .
    }
play-result-copied = Votre résultat et un lien vers la grille sont dans le presse-papiers. Ils ne dévoilent aucun chiffre.
play-revealed = Révélé : { $digit }
play-revealed-where =
    { $is_chosen ->
        [yes] Il va en { $cell }, la case sélectionnée.
       *[no] Il va en { $cell }. Pour décider où, choisissez d’abord une case vide et visible.
    }
play-finish = Terminer
play-only-singles = Le reste coule de source. Terminer l’inscrit, sans compter d’indice.
play-strike-live = Appuyez sur un chiffre pour barrer ce candidat, ou le remettre.
tip-digit = Choisissez une case, puis un chiffre. Pas de doublon par ligne, colonne ou bloc.
tip-notes = Un doute ? Appuyez sur Notes, puis sur les chiffres possibles.
tip-hint = Bloqué ? « Indice » montre où regarder, puis pourquoi.
tip-solver = Appuyez sur Espace ou Solveur pour voir l’ordinateur résoudre.
tip-dismiss = Masquer les conseils
play-your-best-time = C’est votre record au niveau { $level }.
play-solved = Résolu !
play-not-on-this-board = Pas sur cette grille
play-use-1-to = Utilisez les chiffres de 1 à { $last }.
play-digit-given = C’est un chiffre donné
play-part-puzzle-cannot-change = Il fait partie de la grille, et ne peut pas changer.
play-digit-came-from-hint = Ce chiffre vient d’un indice
play-right-stays-only-undo = Il est juste, donc il reste. Seul Annuler le retire.
play-restarted = Partie recommencée
play-clock-runs-on-undo = Le chrono continue. Annuler ramène votre travail.
play-try-something-out-go = Faites un essai. « Aller au repère » vous ramène ici.
play-bookmarked = Repère posé
play-no-bookmark-yet = Pas encore de repère
play-set-one-from-menu = Posez-en un depuis « Plus ».
play-no-mistakes = Aucune erreur
play-everything-far-right-carry = Tout est juste jusqu’ici. Continuez.
play-went-back =
    { $moves ->
        [one] { $moves } coup annulé
       *[other] { $moves } coups annulés
    }
play-everything-on-board-now = Tout est maintenant juste. Rétablir repart en avant.
play-corner = Notes
play-erase = Effacer
play-undo = Annuler
play-redo = Rétablir
play-cage =
    { $cells ->
        [one] Cage de { $sum } en { $cells } case
       *[other] Cage de { $sum } en { $cells } cases
    }
play-sum-of =
    { $open ->
        [0] C’est le total des { $cells } cases choisies.
        [one] Sans compter { $open } case vide.
       *[other] Sans compter { $open } cases vides.
    }
play-sum = Somme : { $total }
play-no-combination-fits-digits = Aucune combinaison ne va avec les chiffres et les notes.
play-combinations =
    { $count ->
        [one] Seule possibilité : { $list }.
       *[other] Possibilités : { $list }.
    }
play-combinations-are-still-open = { $count } combinaisons restent possibles.
play-watch = Solveur
play-reveal-a-cell = Révéler une case
play-watch-it-solve = Voir le solveur
play-go-back = Revenir
play-put-it-back = La remettre
play-close = Fermer
play-apply = Appliquer
play-confirm = Valider
play-pause = Pause
play-carry-on = Reprendre
play-on-trial = Plus aucun motif : un candidat est mis à l’essai. Hypothèses : { GROUPED($guesses) }.
play-thinking-of = Cette étape est dure à trouver. À l’étude : { $family }.
play-elsewhere = Le chrono est arrêté
play-elsewhere-how = Une autre fenêtre a servi en dernier. Cliquez ou appuyez sur une touche pour continuer ici.
play-more = Plus
play-more-marks = Notes et outils
play-expert-tools = Outils d’expert
play-put-tools-away = Ranger les outils
play-share-link = Partager un lien
play-hint-button = Indice
play-todays-puzzle = La grille du jour
play-wrong-so-far =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
play-hints-so-far =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
play-not-saved = Non enregistré
play-fastest-this-month = Votre meilleur temps du mois au niveau { $level }.

## Rules

rules-rules = Règles : { $kind }
rules-rating = { $takes }. La cote, { DECIMAL($rating) }, mesure l’étape la plus dure du chemin que suit l’échelle usuelle ; les indices peuvent en trouver un plus facile. Elle va de 1, pour la dernière case d’une ligne, à environ 11 pour les grilles les plus dures connues.
rules-in-the-setters-words = Le mot de l’auteur
rules-set-by = Créée par { $author }

## Saves

saves-another-window-game-holds = une autre fenêtre du jeu verrouille les données
saves-no-storage-space = stockage plein
saves-permission-denied = accès refusé
saves-recovered = { $file } était endommagé. Il a été mis de côté, et sa dernière bonne copie le remplace.
saves-lost = { $file } était endommagé, sans bonne copie. Il a été mis de côté.
saves-newer = { $file } vient d’un Sudoku Lab plus récent, et reste tel quel. Mettez le jeu à jour pour l’utiliser.
saves-unwritable = Échec de l’enregistrement : { $cause }. Vous pouvez jouer, mais rien de nouveau n’est gardé en attendant.
saves-unreadable = { $file } est illisible ({ $cause }), et reste tel quel.
saves-nearly-full = Le stockage du navigateur est presque plein
saves-reviews-dropped =
    { $count ->
        [one] Le bilan de votre plus ancienne partie a été effacé pour faire de la place. Son temps et vos statistiques restent. Faites une sauvegarde pour garder les autres.
       *[other] Les bilans de vos { GROUPED($count) } plus anciennes parties ont été effacés pour faire de la place. Leurs temps et vos statistiques restent. Faites une sauvegarde pour garder les autres.
    }

## Settings

settings-confirm-each-digit = Valider chaque chiffre
settings-digit-grey-draft-until = Un chiffre reste gris jusqu’à sa validation.
settings-digit-first = Chiffre d’abord
settings-pick-digit-then-cells = Choisissez un chiffre, puis ses cases.
settings-live-candidates = Candidats automatiques
settings-live-candidates-remark = Chaque case vide montre ses chiffres possibles.
settings-large-text = Notes et texte plus grands
settings-hide-the-timer = Masquer le chrono
settings-your-time-still-counts = Le temps compte encore, et s’affiche à la fin.
settings-pause-when-i-switch = Pause en arrière-plan
settings-reduce-motion = Réduire les animations
settings-no-ripples-pops-confetti = Ni ondes, ni rebonds, ni confettis.
settings-full-screen = Plein écran
settings-mute = Couper le son
settings-playing = Jeu
settings-check-my-digits = Vérifier mes chiffres
settings-solution = Solution
settings-clashes-only = Conflits
settings-off = Non
settings-digit-not-solution-flagged = Un chiffre contraire à la solution est signalé.
settings-only-repeat-another-broken = Seuls doublons et règles enfreintes sont signalés.
settings-nothing-marked-nothing-counted = Rien n’est signalé, rien n’est compté.
settings-solver-delay = Délai du solveur
settings-look-and-sound = Affichage et son
settings-theme = Thème
settings-language = Langue
settings-translations = Les traductions sont faites par une IA, et aucun locuteur natif ne les a relues.
settings-system = Système
settings-light = Clair
settings-dark = Sombre
settings-colour-blind = Daltonien
settings-window-size = Taille de la fenêtre
settings-narrow = Étroite
settings-standard = Standard
settings-large = Grande
settings-volume = Volume
settings-percent = { $volume } %
settings-settings = Réglages
settings-tint-cages = Colorer les cages

## Statistics

statistics-played = Jouées
statistics-won = Gagnées
statistics-best = Record
statistics-median = Médiane
statistics-recent-times = Derniers temps, niveau { $level }
statistics-win-game-level-see = Gagnez une partie à ce niveau pour la voir ici.
statistics-unaided = Sans aide
statistics-with-help-sets-no = Avec aide : pas de record
statistics-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
statistics-statistics = Statistiques
statistics-spoken =
    { $timed ->
        [yes] Statistiques. { $level } : jouées { $played }, gagnées { $won }, record { $best }.
       *[no] Statistiques. { $level } : jouées { $played }, gagnées { $won }.
    }
statistics-time-axis = Temps pour gagner
statistics-wins-axis = Vos victoires, dans l’ordre

## System

system-open-a-puzzle = Ouvrir une grille
system-install-zenity-xdg-desktop = Installez zenity ou xdg-desktop-portal. Ou collez la grille, ou indiquez son fichier en ligne de commande.
system-dialog-is-open = Un sélecteur de fichiers est déjà ouvert
system-close-it-first = Fermez-le, puis réessayez.
system-no-file-dialog-here = Pas de sélecteur de fichiers
system-was-not-opened = Impossible d’ouvrir { $name }
system-saved = Enregistré
system-was-not-saved = Impossible d’enregistrer { $name }
system-try-another-folder = { $cause }. Essayez un autre dossier.
system-nothing-was-copied = Rien n’a été copié
system-nothing-was-pasted = Rien n’a été collé
system-clipboard-holds-no-text = Ni texte ni image dans le presse-papiers. Copiez d’abord une grille.
system-browser-keeps-page-from = Le navigateur refuse le presse-papiers à cette page. Autorisez-le dans les paramètres du site.
system-browser-keeps-button-from = Le navigateur refuse le presse-papiers à ce bouton. Utilisez sa commande Coller, ou ouvrez un fichier.
system-file-was-not-opened = Le fichier n’a pas été ouvert
system-browser-could-not-read = Le navigateur n’a pas pu le lire. Votre partie est intacte.
system-no-full-screen-here = Pas de plein écran ici
system-browser-does-not-let = Ce navigateur ne laisse pas la page occuper tout l’écran.
system-link-opens-on-clipboard = Un lien pour l’ouvrir est dans le presse-papiers.
system-look-browsers-downloads = Cherchez { $name } dans les téléchargements du navigateur.
system-nothing-was-saved = Rien n’a été enregistré
system-nothing-was-opened = Rien n’a été ouvert
system-no-file-chosen = Le sélecteur s’est fermé sans fichier choisi.

## Waiting

waiting-cancel = Annuler

## Watch

watch-trying = Essai
watch-backtracked = Retour
watch-given = Donné
watch-placed = Placé
watch-conflict = Conflit
watch-candidates = Candidats
watch-forced = Forcé
watch-guess = Hypothèse
watch-seldom-written = Peu réécrite
watch-most-written = Très réécrite
watch-going-to-the-end = Vers la fin…
watch-going-to-step = Vers l’étape { GROUPED($step) }…
watch-search-has-be-run = La recherche doit d’abord aller jusque-là.
watch-spoken = Étape { $step }. { $sentence } { $reason }
watch-accept-this-solution = Accepter la solution
watch-solved = Résolu
watch-finished = Terminé
watch-seeking = Calcul…
watch-playing = Lecture
watch-ready = Prêt
watch-paused = En pause
watch-counter =
    { $counted ->
        [yes] Étape { GROUPED($step) } / { GROUPED($total) }
       *[no] Étape { GROUPED($step) } / au moins { GROUPED($total) }
    }
watch-your-own-game-untouched = Votre partie reste intacte.
watch-watching-costs-your-best = Observer prive de record, sauf à revenir tout de suite.
watch-now-you-have-watched = Vous avez observé : pas de record pour cette partie.
watch-set-aside =
    { $wrong ->
        [one] { $wrong } chiffre faux écarté. { $cost }
       *[other] { $wrong } chiffres faux écartés. { $cost }
    }
watch-ruled-out = Exclus
watch-hardest-step = Cote max.
watch-heat-map = Chaleur
watch-moves-only = Coups seuls
watch-every-try = Chaque essai
watch-tries = Essais
watch-conflicts = Conflits
watch-backtracks = Retours
watch-depth = Profondeur
watch-mask = { CAPITAL($kind) } { $number }
watch-mask-diagonal = { CAPITAL($kind) }
watch-free = Libres
watch-steps-so-far = Étapes faites
watch-tie =
    { $steps ->
        [one] Égalité : { $steps } étape partout
       *[other] Égalité : { GROUPED($steps) } étapes partout
    }
watch-close-race =
    { $more ->
        [one] { $worst } : { $more } étape de plus que { $best }
       *[other] { $worst } : { GROUPED($more) } étapes de plus que { $best }
    }
watch-took-times-steps = { $worst } : { $times } fois plus d’étapes que { $best }
watch-lane-work =
    { $steps ->
        [one] { $steps } étape
       *[other] { GROUPED($steps) } étapes
    }, { $backtracks ->
        [one] { $backtracks } retour
       *[other] { GROUPED($backtracks) } retours
    }
watch-step-back = Reculer d’un pas
watch-step-forward = Avancer d’un pas
watch-finish-in-30-seconds = Finir en 30 secondes
watch-race = Course
watch-to-the-start = Au début
watch-ready-to-start = Prêt à démarrer.
watch-to-the-end = À la fin
watch-to-the-next-backtrack = Au prochain retour
watch-left = reste { $time }
watch-over = plus de { $time }
watch-pause = Pause
watch-play = Lecture
watch-replay = Revoir
watch-delay = Délai
watch-guide = Guide
watch-menu = Menu
watch-always-takes-easiest-step = Il prend toujours l’étape la plus simple, sans jamais deviner.
watch-no-solution = Aucune solution.
watch-there-nothing-reason-towards = Il n’y a rien à déduire. Regardez plutôt une recherche échouer.
watch-solved-2 = Grille résolue.
watch-every-digit-followed-from = Chaque chiffre découle des précédents.
watch-nothing-more-follows = Plus rien à déduire.
watch-rest-can-be-filled = Le reste peut se remplir de plusieurs façons.
watch-difficulty = Difficulté
watch-how-plain = Essaie chaque chiffre dans la première case vide, et recule si aucun ne va.
watch-how-bitmask = Retient les chiffres déjà pris, et n’en essaie donc aucun en conflit.
watch-how-fewest = Essaie dans la case où le moins de chiffres conviennent.
watch-how-singles = Remplit tout ce qui est forcé avant chaque hypothèse.
watch-how-dlx = Liste tous les besoins de la grille, et commence par celui qui a le moins de choix.

## Word

word-number = { GROUPED($number) }
word-powers = 6 9 12
word-millions = { DECIMAL($number) } M
word-billions = { DECIMAL($number) } Md
word-trillions = { DECIMAL($number) } Bn
word-today = Aujourd’hui
word-yesterday = Hier
word-seconds = { $seconds } s
word-minutes = { $minutes } min { $seconds } s
word-hours = { $hours } h { $minutes } min
word-days = { $days } jours
word-years = { GROUPED($years) } ans
word-sentence = { CAPITAL($clause) }.
word-decimal = { DECIMAL($number) }
word-date = { $day } { $month } { $year }
word-weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }

place-play = Jouer
place-puzzles = Grilles
place-learn = Apprendre
place-lab = Labo
place-make = Créer
place-you = Vous

find-title = Chercher
find-prompt = Une action, un lieu, un recueil ou une technique
find-nothing = Rien ne porte ce nom. Essayez un mot plus court.

chart-scale = de 0 à { $top }

hint-rung = { $number } sur { $total }
hint-why = Voir pourquoi
hint-write = Écrire le { $digit }
hint-rule-out = Éliminer le { $digit }
hint-rule-them-out = Les éliminer
hint-only-place = Une seule place pour le { $digit }
hint-only-digit = Seul le { $digit } convient ici
hint-learn = Apprendre : { $name }
hint-machine = Il ne reste qu’une voie de machine
hint-machine-why = L’étape suivante essaie un chiffre et le suit très loin. Vous préférerez peut-être révéler une case. { $pointer }

win-next = Ensuite : { $name }
win-next-today = Ensuite, du jour : { $name }
win-next-puzzle = Grille suivante
win-more-puzzles = D’autres grilles
win-no-hints = Sans indice
win-none-wrong = Sans erreur
win-watched = Solveur vu
win-stalled = Vous avez calé pendant { $time }
win-was-open = La clé était : { $name }. À apprendre
win-spoken = { $time }, et { $stars } sur 3 étoiles.

spoken-corner = notes de coin { $digits }
spoken-centre = notes centrales { $digits }
spoken-tint = { $digit } de couleur { $number }
spoken-solved-board = Grille, résolue
spoken-new-board = Grille, pas commencée
spoken-link =
    { $strong ->
        [yes] { $digit } a un lien fort avec { $other } en { $there }
       *[no] { $digit } a un lien faible avec { $other } en { $there }
    }
spoken-into-fog = { $rule }, en partie dans le brouillard
spoken-under-fog = dans le brouillard
spoken-drawn = Dessiné ici : { $text }.

practice-found = Trouvées : { $found } sur { $tried }

steps-apply = Appliquer

you-wins = Vos victoires
you-no-wins = Gagnez une partie : vos étoiles et votre temps s’additionnent ici.
you-stars = Étoiles
you-time = Temps total
you-statistics = Meilleurs et derniers temps
you-history = Revoir une partie, ou la rejouer
you-settings = Vérification, thème, son et langue
you-backup = Tout dans un fichier
you-help = Comment jouer, et les touches

fetch-title = Télécharger cette grille ?
fetch-offer = Le lien n’est qu’un identifiant. Sudoku Lab peut demander la grille à sudokupad.app, et n’envoie rien d’autre.
fetch-do = Télécharger
fetch-waiting = Demande à sudokupad.app
fetch-not-opened = Le lien n’a pas été ouvert
fetch-copy = Copier l’adresse
fetch-failed = La grille n’a pas été téléchargée : { $cause }. Ouvrez { $address } dans un navigateur, et collez le texte affiché.

drawn-unchecked = Non vérifiée
drawn-unchecked-how = L’auteur n’a pas donné de solution, et certaines règles sont seulement dessinées. Seules les répétitions sont signalées.
drawn-checked = Vérifiée par la solution de l’auteur
drawn-checked-how = Certaines règles sont seulement dessinées ou écrites. Les indices ne peuvent pas s’en servir, mais on peut révéler une case.
drawn-no-help = Sans la solution de l’auteur, aucun indice ne serait fiable.
drawn-full = Aucun chiffre ne se répète. Vérifiez vous-même les règles de l’auteur, puis terminez la partie.
drawn-finished = Terminée, non vérifiée
drawn-finished-how = Elle compte comme jouée. Sans la solution de l’auteur, elle ne peut pas compter comme une victoire.
drawn-stuck = Il faut ici les règles de l’auteur
drawn-stuck-why = Les indices ne savent pas lire un dessin, et ne trouvent rien sans lui. Ils peuvent révéler un chiffre de la solution de l’auteur.
drawn-unwatchable = Le solveur ne sait pas lire cette grille
drawn-unwatchable-why = Certaines de ses règles sont seulement dessinées ou écrites. Le solveur les ignorerait, et finirait sans doute sur une autre grille que la solution.
drawn-watch-another = En regarder une autre

fog-watch = Le solveur voit sous le brouillard
fog-watch-why = Le regarder vous montre toute la grille, et sa solution.
fog-watch-anyway = Regarder quand même
fog-stuck = Aucune étape en vue
fog-stuck-why = Les indices n’utilisent que ce qui est entièrement visible. Ce qui se prolonge dans le brouillard peut vous en dire plus.
fog-name = Brouillard de guerre
fog-no-editing = L’éditeur montrerait ce que cache le brouillard. Il ouvrira cette grille quand vous l’aurez résolue.

check-scan = Scanner une grille
check-scan-remark = D’après une photo ou une capture
check-reading = Lecture de l’image
check-not-read = L’image n’a pas été lue
check-no-scanner = Le scanner se télécharge à sa première utilisation. Connectez-vous, et réessayez.
check-title = Est-ce votre grille ?
check-own-title = Vos chiffres
check-add-own = Mes chiffres
check-printed = Imprimé
check-mine = À moi
check-stuck = Je bloque
check-frame = Déplacer les coins
check-frame-how = Faites glisser chaque anneau sur un coin de la grille.
check-corner = Coin { $number }
check-read-again = Lire
check-printed-count =
    { $count ->
        [one] { $count } chiffre imprimé
       *[other] { $count } chiffres imprimés
    }
check-own-count = { $count } à vous
check-unsure-count = { $count } à vérifier
check-is-it = Le chiffre marqué est-il un { $digit } ? Saisissez le bon.
check-is-it-empty = La case marquée est-elle vide ? Effacez-la, ou saisissez son chiffre.
check-several = Un chiffre imprimé manque peut-être, ou passe pour le vôtre. Ou la grille a une autre règle.
check-all-right = Tous les chiffres sont justes.
check-how = Touchez une case pour changer son chiffre, ou à qui il est.
check-own-how = Saisissez ce que vous avez déjà écrit, erreurs comprises.
check-keys = Vérifier un scan
check-keys-whose = Imprimé ou à moi ; le coin suivant
check-misread = Vérifiez d’abord ce chiffre
check-misread-how = Il a peut-être été mal lu. Saisissez celui de votre feuille.

leave-title = Quitter cette grille ?
leave-why = Ce que vous avez saisi ici ne sera pas gardé.
leave-stay = Rester
leave-anyway = Quitter
