# The web page's own words. Each is plain text: no arguments, and no references to other messages.

page-description = Un jeu de sudoku qui montre comment fonctionne le backtracking.
page-keys =
    Les flèches choisissent une case, et les chiffres la remplissent. F1 liste toutes les touches.
    Pour sortir le focus du jeu, appuyez sur Échap puis sur Maj+Tab.

## In place of the game

page-loading = Chargement
page-needs-javascript = Le jeu a besoin de JavaScript, qui est désactivé.
page-needs-webassembly = Le jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
page-needs-webgl =
    Le jeu a besoin de WebGL, absent ou désactivé dans ce navigateur.
    Activez l’accélération matérielle dans ses paramètres, ou essayez un autre navigateur.
page-scripts-did-not-load =
    Le jeu ne s’est pas chargé. Vérifiez votre connexion et rechargez.
    Il doit venir d’un serveur web, et non d’un fichier.
page-did-not-load = Le jeu ne s’est pas chargé. Vérifiez votre connexion et rechargez la page.
page-stopped = Le jeu s’est arrêté sur une erreur. Rechargez la page pour reprendre à votre dernier coup.
page-lost-graphics = Le navigateur a coupé l’affichage du jeu. Rechargez la page pour reprendre votre partie.

## When the browser does not promise to keep the saves

page-install-or-back-up =
    Ce navigateur peut supprimer vos parties après une longue absence. Pour les garder, choisissez Sauvegarde dans le menu,
    ou jouez depuis l’écran d’accueil : installez Sudoku Lab à partir du menu du navigateur.
page-back-up = Cet appareil peut supprimer vos parties s’il manque d’espace. Pour les garder, choisissez Sauvegarde dans le menu.
page-dismiss = OK
