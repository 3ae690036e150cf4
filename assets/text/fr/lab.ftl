### The lab: the solver's panels, and what a teacher takes from them.

lab-dancing-links = Dancing Links
lab-not-on-this-puzzle = Pas sur cette grille
lab-link-strategy = Dancing Links ne sait pas chercher avec ses règles
lab-first-call = Lancez la lecture, ou avancez pas à pas.
lab-running-the-call = L’appel s’exécute jusqu’au bout…
lab-step = Étape { GROUPED($step) }
lab-step-over = Sauter l’appel
lab-step-out = Sortir de cet appel
lab-to-caller = Retour à l’appelant
lab-accept = Accepter

## Panels

lab-board = Grille
lab-code = Code
lab-stack = Pile
lab-tree = Arbre
lab-flame = Flamme
lab-matrix = Matrice
lab-call-stack = Pile d’appels
lab-search-tree = Arbre de recherche
lab-flame-graph = Graphe en flammes
lab-exact-cover = Couverture exacte
lab-zoom-in = Zoom avant
lab-zoom-out = Zoom arrière
lab-follow = Suivre
lab-fit = Ajuster

lab-plain-words = En clair
lab-copy-program = Copier le programme
lab-program-copied =
    { $language ->
        [rust] Un programme Rust pour cette grille. Enregistrez-le sous sudoku.rs. Avec --replay, il écrit un enregistrement.
       *[python] Un programme Python pour cette grille. Enregistrez-le sous sudoku.py. Avec --replay, il écrit un enregistrement.
    }

lab-calls =
    { $count ->
        [one] { $count } appel
       *[other] { $count } appels
    }
lab-calls-in-order =
    { $count ->
        [0] { lab-calls }
        [one] { lab-calls }
       *[other] { lab-calls }, dernier en haut
    }
lab-calls-hidden = { lab-calls }, { $older } plus bas
lab-no-calls = Aucun appel en cours. Chacun aura sa ligne ici pendant qu’il attend le suivant.
lab-forced =
    { $count ->
        [one] { $count } chiffre forcé
       *[other] { $count } chiffres forcés
    }
lab-no-place = aucune place
lab-clashed = conflit
lab-failed-below = échec plus loin
lab-on-the-board = placé
lab-still-to-try = à essayer

lab-tree-remark =
    { $clicks ->
        [yes] Un nœud est une hypothèse, × une impasse. Cliquez pour y aller.
       *[no] Un nœud est une hypothèse, × une impasse.
    }
lab-folded = { $count } hyp.
lab-node-standing = { $digit } en { $cell } : placé à l’étape { GROUPED($placed) }.
lab-node-erased = { $digit } en { $cell } : étapes { GROUPED($placed) } à { GROUPED($erased) }.

lab-flame-remark =
    { $clicks ->
        [yes] Barre : hypothèse. Largeur : étapes. Zoomez, ou cliquez pour y aller.
       *[no] Une barre est une hypothèse ; sa largeur, les étapes passées dessous.
    }
lab-depth = prof.
lab-axis-step = étape { GROUPED($step) }

lab-matrix-left = Liées : { GROUPED($rows) } lignes sur { GROUPED($all_rows) }, { GROUPED($columns) } colonnes sur { GROUPED($all_columns) }
lab-matrix-key =
    { $is_whole ->
        [yes] Une ligne est un chiffre dans une case, une colonne un besoin qu’il comble, un trait un lien. Les lignes vertes sont choisies, les pâles déliées.
       *[no] Une ligne est un chiffre dans une case, une colonne un besoin qu’il comble. Le cadre est la matrice laissée par les chiffres donnés.
    }
lab-matrix-cells = Case
lab-matrix-kind = { CAPITAL($kind) }

## For a class

lab-predict = À vous de prédire
lab-present = Présenter
lab-stop-presenting = Ne plus présenter
lab-export = Exporter
lab-examples = Petits exemples
lab-worksheet = Exercice (PDF)
lab-no-worksheet = Aucun exercice créé
lab-search-has-ended = La recherche est finie. Revenez à une étape antérieure.
lab-no-picture = Aucune image créée
lab-a-puzzle = Une grille de sudoku
lab-export-shows = Les images reprennent les panneaux et le thème affichés.
lab-save-svg = Image SVG
lab-save-png = Image PNG
lab-save-gif = Animation GIF
lab-gif-range = Étapes { GROUPED($first) } à { GROUPED($last) }, en { GROUPED($frames) } images
lab-frames = Images
lab-filming = Image { $made } sur { $frames }
lab-filming-cancel = Création du GIF. Retour ou Lecture l’annule.
lab-for-a-class = Pour une classe
lab-copy-embedding = Copier le code HTML
lab-embedding-copied = Le HTML qui montre cette étape dans une page est dans le presse-papiers.
lab-link-copied = Collez le lien dans le jeu, ou ajoutez-le à l’adresse de la page web du jeu.

quiz-score = { $right } sur { $answered } · { $streak } de suite · record { $best }
quiz-verdict =
    { $is_right ->
        [yes] Exact.
       *[no] Pas tout à fait.
    }
quiz-latest = Dernier coup : { $latest }
quiz-cell = { $number } · { $cell }
quiz-no-digit = Aucun
quiz-go-on = Continuer
quiz-again = Recommencer
quiz-over = La recherche est finie : il n’y a plus rien à prédire.

race-place =
    { $place ->
        [1] 1er
        [2] 2e
        [3] 3e
       *[other] { $place }e
    }
race-all-ran-out = Toutes ont échoué : pas de solution
race-under-way = Les stratégies font la course.
race-remark = Toutes les stratégies, sur la même grille

## Keys

lab-keys = Au labo
lab-keys-open = Voir l’intérieur, ou la grande grille
lab-keys-matrix = Matrice, avec Dancing Links
lab-keys-follow = Suivre la recherche
lab-keys-fit = Voir tout le graphique
lab-keys-language = En clair, Python ou Rust
lab-keys-export = Exporter une image
lab-keys-answer = Répondre
lab-keys-guide = Dans les figures du guide
lab-look-inside = Voir l’intérieur
lab-large-board = Grande grille
lab-go-further = Avancer
lab-axis-steps =
    { $steps ->
        [one] { $steps } étape
       *[other] { GROUPED($steps) } étapes
    }
lab-tree-axes = À droite : profondeur. En bas : essais suivants.
lab-hero = Voyez un ordinateur résoudre un sudoku
lab-hero-remark = Il essaie en vert et retire ses erreurs en rouge. C’est un exemple : il ne dévoile aucune de vos parties.
lab-hero-watch = Le voir résoudre
lab-guide-remark = Neuf pages courtes, aux figures animées
lab-this-puzzle = Cette grille
lab-this-puzzle-costs = Observer prive cette partie de record
lab-this-puzzle-is-free = Voyez le solveur sur votre grille

## Examples

example-straight = Sans retour en arrière
example-straight-point = Chaque première hypothèse est juste : l’arbre est une ligne.
example-first = Une première recherche
example-first-point = Deux fausses pistes, chacune repérée et annulée.
example-deep = Une erreur profonde
example-deep-point = La toute première hypothèse est fausse, et 18 autres s’y ajoutent avant que cela se voie.
example-better-order = Même grille, meilleur ordre
example-better-order-point = En prenant d’abord la case qui a le moins de candidats, il ne recule jamais.
example-no-solution = Aucune solution
example-no-solution-point = Aucun conflit au départ, mais chaque branche échoue. Seul l’arbre entier le prouve.
example-links = La danse des liens
example-links-point = La même grille avec Dancing Links : la matrice rétrécit, puis se reforme.

## The guide's pages with live figures

guide-open-in-lab = Ouvrir dans le labo
guide-whole-search = Toute une recherche en une image
guide-whole-search-how = Cette grille 4 × 4 a dix cases vides. Le solveur va à la première, y écrit le plus petit chiffre qui convient, et avance. Quand une case n’a plus de chiffre, il efface sa dernière hypothèse et essaie le chiffre suivant à sa place.
guide-whole-search-tree = L’arbre contient toutes ses hypothèses. Le chemin vert est la solution. Les branches rouges semblaient bonnes, mais ont fini dans une impasse, marquée ×.
guide-whole-search-try = Lancez la lecture pour voir l’arbre pousser, ou avancez coup par coup.
guide-waiting-calls = Les appels en attente
guide-waiting-calls-how = Chaque appel de solve() s’occupe d’une case. Il écrit une hypothèse, appelle solve() pour le reste de la grille, et attend. Les appels en attente s’empilent : c’est la pile d’appels.
guide-waiting-calls-return = Un appel à court de chiffres rend la main à celui du dessous, qui reprend où il en était. Il connaît encore sa case, et les chiffres déjà essayés.
guide-waiting-calls-path = La pile est le chemin vert de l’arbre, et c’est tout ce que le solveur retient. Les branches rouges sont oubliées pour de bon.
guide-flame = Le graphe en flammes montre toute la recherche de l’exemple. Chaque barre est une hypothèse, d’autant plus large qu’elle a pris d’étapes : les larges barres rouges sont les erreurs coûteuses.
guide-exact-cover = Une couverture exacte
guide-exact-cover-matrix = Une grille 4 × 4 a 64 besoins : il faut un chiffre à chaque case, et chaque chiffre à chaque ligne, colonne et bloc. Faites-en les colonnes d’une matrice. Donnez-lui une ligne pour chaque façon de mettre un chiffre dans une case, avec une marque sous les quatre besoins comblés. Une solution est un ensemble de lignes ayant exactement une marque dans chaque colonne.
guide-exact-cover-algorithm = L’algorithme X de Donald Knuth prend la colonne qui a le moins de lignes, et les essaie tour à tour. Choisir une ligne retire ses colonnes, et toutes les lignes qui en partagent une. Une colonne sans ligne est une impasse.
guide-dancing = Pourquoi les liens dansent
guide-dancing-how = Chaque marque est liée à ses quatre voisines. Pour la retirer, on les lie entre elles, mais elle garde ses propres liens. Elle peut donc se remettre en place, et un retour en arrière ne copie rien. Cette grille n’a pas de solution : regardez la matrice se reformer.
guide-steps-to-solve = Étapes jusqu’à la solution

## Your own solver: a strategy that you build

lab-own-solver = Votre propre solveur
build-title = Créer une stratégie
build-remark = Trois choix, sans code
build-yours = Votre stratégie
build-cells = Quelle case ensuite ?
build-digits = Quel chiffre d’abord ?
build-propagation = Que remplir avant une hypothèse ?
build-reading = Ligne par ligne
build-reading-how = Prend la première case vide, dans l’ordre de lecture.
build-boxes = Bloc par bloc
build-boxes-how = Remplit un bloc avant de passer au suivant.
build-fewest = Moins de candidats
build-most = Plus de candidats
build-most-how = Essaie dans la case où le plus de chiffres conviennent.
build-random = Au hasard
build-random-how = Un ordre mélangé, le même à chaque fois.
build-up = Le plus petit
build-up-how = Essaie les chiffres possibles en montant depuis 1.
build-down = Le plus grand
build-down-how = Essaie les chiffres possibles en descendant.
build-kindest = Le moins gênant
build-kindest-how = Commence par le chiffre que le moins de cases perdraient.
build-none = Rien
build-none-how = Chaque chiffre est une hypothèse.
build-naked = Singletons nus
build-naked-how = Remplit chaque case où il ne reste qu’un chiffre.
build-hidden = Les cachés aussi
build-hidden-how = Aussi chaque chiffre à une seule place dans une ligne, une colonne ou un bloc.
build-placements =
    { $placements ->
        [one] { $placements } placement
       *[other] { GROUPED($placements) } placements
    }
build-counting = Comptage…
build-too-many = Plus de { $most } placements

## Your own solver: a program's replay

replay-title = Voir votre programme
replay-remark = Dans tout langage, avec ses bogues
replay-yours = Votre code
replay-how = Ses coups, d’après son enregistrement.
replay-python = Python, tel quel
replay-python-how = Si votre fichier a une fonction solve(board), lancez ceci dans un terminal.
replay-any-language = Tout langage, avec un seul print
replay-any-language-how = Affichez la grille sur une ligne, puis la ligne, la colonne et le chiffre de chaque écriture, avec 0 pour effacer. Ouvrez, déposez ou collez le résultat. Le jeu n’exécute jamais votre code.
replay-copy-command = Copier la commande
replay-command-copied = Remplacez mine.py par le nom de votre fichier.
replay-sample = Voir un exemple
replay-sample-remark = Un programme avec le bogue le plus courant
replay-arriving = En cours de réception
replay-findings =
    { $count ->
        [0] Aucun problème
        [one] 1 problème
       *[other] { $count } problèmes
    }
replay-findings-remark = Le premier de chaque sorte. Les suivants en découlent souvent : commencez par le haut.
replay-sound-remark = Jusqu’ici, aucun coup n’enfreint une règle, ne remplace un chiffre donné ni ne reste au retour.
replay-keys-findings = Problèmes de votre programme
replay-go-to = Aller à l’étape { GROUPED($step) } (ligne { $line })
replay-moves = Coups
replay-moves-key = ligne, colonne, chiffre
replay-no-link = Un lien ne peut contenir un enregistrement. Partagez son fichier, ou exportez une image.
replay-not-for-this = Pas pour un enregistrement
replay-no-questions = On ignore comment votre programme choisit. Prenez une stratégie pour les questions.
replay-file-cut = La lecture s’est arrêtée à { $most } Mo, le maximum pour un fichier ouvert. sudoku-lab --replay en lit plus.
replay-last = Votre dernier enregistrement
race-moves-remark = Seuls placements et retours comptent : un enregistrement n’a pas d’essais
race-out = Raté

## Your own solver: challenges

challenge-title = Défis
challenge-about = Créez une stratégie qui résout chaque grille en moins de placements que le nombre à battre. Tout chiffre écrit compte, essayé ou forcé.
challenge-beaten = { $count } sur { $all } réussis
challenge-target = Moins de { GROUPED($target) }
challenge-best = Record : { GROUPED($best) }
challenge-next = Défi suivant
challenge-copy = Copier la grille
challenge-cells = Où essayer
challenge-cells-task = Ne changez que l’ordre des cases.
challenge-cells-lesson = Une case à un candidat n’est pas un pari, et une case sans candidat révèle aussitôt l’erreur. L’arbre reste donc étroit.
challenge-digits = Quoi essayer
challenge-digits-task = Les cases vont ligne par ligne. Ne changez que l’ordre des chiffres.
challenge-digits-lesson = L’arbre est le même quel que soit l’ordre des chiffres, mais la recherche s’arrête à la solution. Ici, elle est du côté des grands. Sur une autre grille, la chance tourne.
challenge-propagation = Réfléchir avant d’essayer
challenge-propagation-task = L’ordre est le plus simple. Ne changez que ce qui est rempli avant une hypothèse.
challenge-propagation-lesson = Chaque chiffre forcé en force d’autres : une mauvaise hypothèse échoue avant qu’on bâtisse dessus.
challenge-orders = Les deux ordres
challenge-orders-task = Rien n’est rempli d’avance. Trouvez les deux ordres qui vont ensemble.
challenge-orders-lesson = Prenez la case qui risque le plus d’échouer, et le chiffre qui a le plus de chances : toutes les cases sont à remplir, mais un seul chiffre doit convenir.
challenge-open = La « plus dure du monde »
challenge-open-task = Tout est permis, et aucune stratégie fournie ne suffit. Un enregistrement de votre programme sur cette grille compte aussi.
challenge-open-lesson = Une règle empirique gagne sur la plupart des grilles, pas sur toutes. On compare donc les solveurs sur des milliers, jamais sur une seule.
