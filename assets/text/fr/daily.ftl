### Coming back: the day's puzzles, finished games and backups.

## Today

today-mini = Mini
today-won-in = Gagnée en { $time }
today-date =
    { $weekday ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
today-month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
today-month = { CAPITAL($month) } { $year }
today-earlier = Mois précédent
today-later = Mois suivant
today-day-spoken = { $day } : { $won } sur 5
today-longest = Meilleure série
today-dailies-won = Grilles gagnées
today-how-streaks-go = Gagnez une des grilles du jour pour garder votre série. Les jours passés que vous gagnez figurent au calendrier, mais ne l’allongent pas.
today-streak-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
today-no-streak = Gagnez une grille du jour pour lancer une série
today-calendar = Calendrier
today-calendar-remark = Les jours passés et votre série

## History

history-title = Historique
history-play-again = Rejouer
history-intro =
    { $count ->
        [0] Vos parties terminées figureront ici, pour en voir le bilan ou les rejouer.
        [one] { $count } partie terminée.
       *[other] { GROUPED($count) } parties terminées, la dernière en tête. Seules les récentes ont un bilan.
    }
history-counts =
    { $wrong ->
        [0] Sans erreur
        [one] { $wrong } erreur
       *[other] { $wrong } erreurs
    } · { $hints ->
        [0] sans indice
        [one] { $hints } indice
       *[other] { $hints } indices
    }

## Review

review-title = Bilan
review-keys-open = Bilan de la partie terminée
review-none = Aucun bilan
review-none-why = Une partie a un bilan une fois terminée, si ses coups ont été enregistrés.
review-time-map = Temps par case
review-time-map-key = Plus une case est chaude, plus elle a pris de temps. Les plus lentes affichent leurs secondes.
review-place = Coup { $number } sur { $total } · { $time }
review-chart = Cases justes au fil du temps : { $right } sur { $total }
review-clean = Une partie fluide : ni long blocage ni erreur.
review-summary =
    { $stalls ->
        [0] Aucun blocage
        [one] { $stalls } blocage
       *[other] { $stalls } blocages
    } et { $mistakes ->
        [0] aucune erreur
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
review-stall = Blocage de { $length }
review-mistake = Un { $digit } erroné
review-stall-text =
    { $ended_by_help ->
        [yes] À partir de { $time }, aucun chiffre trouvé avant de prendre une aide. L’étape la plus simple était celle-ci :
       *[no] À partir de { $time }, le chiffre suivant s’est fait attendre. L’étape la plus simple était celle-ci :
    }
review-mistake-text = À { $time }, vous avez mis { $digit } en { $cell } (case entourée). L’étape la plus simple était celle-ci :
review-no-step = Aucune déduction n’était certaine ici.
review-previous = Blocage ou erreur précédents
review-next = Blocage ou erreur suivants
review-whole-game = Toute la partie

## Backup

backup-title = Sauvegarde
backup-what = Un seul fichier contient vos parties, statistiques, série, recueils, grilles et réglages. Il s’ouvre dans le navigateur comme dans l’application.
backup-save = Créer une sauvegarde…
backup-how-it-merges = Restaurer ajoute ce qui manque ici, sans rien remplacer.
backup-restore = Restaurer une sauvegarde…
backup-not-made = Aucune sauvegarde créée
backup-too-large = Elle dépasserait { $most } Mo, trop pour être restaurée. Retirez d’abord un gros recueil.
backup-damaged = la sauvegarde est endommagée, et rien n’en a été repris
backup-newer = la sauvegarde vient d’un Sudoku Lab plus récent ; mettez le jeu à jour pour la restaurer
backup-is-none = ce n’est pas une sauvegarde de Sudoku Lab
backup-restored = Sauvegarde restaurée
backup-nothing-new = Ses parties et ses grilles étaient déjà toutes là.
backup-added = Ajout de { $things }.
backup-finished =
    { $count ->
        [one] { $count } partie terminée
       *[other] { GROUPED($count) } parties terminées
    }
backup-unfinished =
    { $count ->
        [one] { GROUPED($count) } partie en cours
       *[other] { GROUPED($count) } parties en cours
    }
backup-packs =
    { $count ->
        [one] { $count } recueil
       *[other] { $count } recueils
    }
backup-own =
    { $count ->
        [one] { GROUPED($count) } grille personnelle
       *[other] { GROUPED($count) } grilles personnelles
    }
backup-drafts =
    { $count ->
        [one] { GROUPED($count) } brouillon
       *[other] { GROUPED($count) } brouillons
    }
