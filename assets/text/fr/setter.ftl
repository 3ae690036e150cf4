### Setting puzzles, and printing them.

## Setter

setter-title = Outils d’auteur
setter-open = Ouvrir dans l’éditeur
setter-my-puzzles = Mes grilles
setter-keep = Garder dans Mes grilles
setter-remove = Retirer de Mes grilles
setter-kept = Elle est gardée, sous Créer.
setter-removed = Elle n’y est plus, mais reste dans l’éditeur.
setter-edit-on-click = Les ouvrir dans l’éditeur
setter-clues = Donnés
setter-solutions = Solutions
setter-rating = Cote
setter-over = Plus de { GROUPED($count) }
setter-searching = Recherche…
setter-possible = Chiffres possibles
setter-possible-remark = Chaque case montre ses chiffres dans les solutions.
setter-redundant = Chiffres superflus
setter-redundant-remark = Souligne les chiffres donnés qui ne changent rien.
setter-redundant-count =
    { $count ->
        [0] Aucun : tous sont nécessaires.
        [one] Le chiffre souligné peut être ôté.
       *[other] Un des { $count } chiffres soulignés, au choix, peut être ôté.
    }
setter-symmetry = Symétrie
setter-no-symmetry = Aucune
setter-half-turn = Centrale
setter-mirror = Miroir
setter-diagonal = Diagonale
setter-owed =
    { $count ->
        [one] Il faut un chiffre dans la case entourée pour garder la symétrie.
       *[other] Il faut des chiffres dans les { $count } cases entourées pour garder la symétrie.
    }
setter-suggest = Suggérer un chiffre
setter-clue = { $digit } en { $cell }
setter-added = Ajout de { $clues }
setter-added-why =
    { $is_enough ->
        [yes] Il reste une seule solution. Annuler retire cet ajout.
       *[no] Il reste moins de solutions ; aucun chiffre trouvé ne suffit à lui seul. Demandez-en un autre.
    }
setter-no-clue = Aucun chiffre à suggérer
setter-no-clue-why =
    { $is_unique ->
        [yes] La solution est déjà unique.
       *[no] Il n’y a pas de solution : ôtez d’abord un chiffre donné.
    }
setter-symmetry-is-on = { $name } : dans ce brouillon, chaque chiffre donné a son symétrique.

## Print

print-title =
    { $count ->
        [one] Imprimer { $count } grille
       *[other] Imprimer { $count } grilles
    }
print-letter = Lettre US
print-puzzles-to-a-page = Grilles par page
print-paper = Papier
print-solutions-at-the-back = Solutions à la fin
print-save-as-pdf = Enregistrer en PDF…
print-make-a-booklet = Créer un livret…
print-puzzles = Grilles
print-this-puzzle = Cette grille
print-from-pack = Recueil { $pack }
print-fewer = Une de moins
print-more = Une de plus
print-add-new = Nouvelles grilles…
print-add-from-pack = Depuis un recueil…
print-pack = Recueil
print-picked = Choix par numéro : { $count } en tout
print-done = Terminé
print-cover = Couverture
print-ratings = Niveaux et cotes
print-letters-lacking = La police a les lettres latines, grecques et cyrilliques. Les autres s’impriment […].
print-page = Page { $page } sur { $pages }
print-preparing =
    { $is_wanted ->
        [yes] PDF en préparation : { $ready } sur { $total }
       *[no] Enregistrer en PDF ({ $ready } sur { $total })
    }
print-flawed =
    { $count ->
        [one] La grille { $numbers } n’a pas de solution ou en a plusieurs : elle s’imprime sans cote ni solution.
       *[other] Les grilles { $numbers } n’ont pas de solution ou en ont plusieurs : elles s’impriment sans cote ni solution.
    }
print-deal-again = Générer à nouveau
print-add-a-page = En ajouter une page

drafts-title = Brouillons
drafts-intro =
    { $count ->
        [0] Ce que vous saisissez ou collez dans l’éditeur est gardé ici.
       *[other] Chaque brouillon garde son historique, jusqu’à sa suppression.
    }
drafts-new = Nouveau brouillon
drafts-givens =
    { $count ->
        [one] { $count } chiffre donné
       *[other] { $count } chiffres donnés
    }
drafts-discard = Supprimer ce brouillon
drafts-discard-it = Supprimer ce brouillon ?

make-invitation = Composez votre propre grille
make-invitation-how = Saisissez des chiffres, ou tracez des cages et des lignes. Chaque changement vous dit si la solution est unique.
make-new = Nouvelle grille
make-own-empty = Aucune pour l’instant. Gardez-en une dans l’éditeur, sous Outils d’auteur.
make-booklet = Un livret
make-booklet-what = Des grilles à imprimer, en PDF
