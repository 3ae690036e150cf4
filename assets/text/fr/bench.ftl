### The expert's bench: tools for solving by hand, every step, and practice.

bench-tools = Outils de résolution
bench-remark = Des outils pour barrer, teinter, lier et filtrer les candidats, et lister les étapes.
bench-select-all = Tout sélectionner
bench-strike = Barrer
bench-tint = Teinter
bench-link = Lier
bench-filter = Filtrer
bench-steps = Étapes
bench-strong = Fort
bench-weak = Faible
bench-end-line = Arrêter
bench-check = Vérifier
bench-pairs = Paires
bench-shade = Griser
bench-clear = Vider
bench-colour = Couleur { $number }

bench-strike-title = Barrer des candidats
bench-strike-tip = Un chiffre est barré dans les cases choisies, ou y revient.
bench-tint-title = Teinter des candidats
bench-tint-tip = Choisissez une couleur. Un chiffre teinte alors ce candidat dans les cases choisies.
bench-link-title = Tracer une chaîne
bench-link-tip = Choisissez une case, ou un groupe, puis le chiffre de départ.
bench-strong-title = Ensuite, un lien fort
bench-strong-tip = Allez à un candidat forcément vrai si celui-ci est faux.
bench-weak-title = Ensuite, un lien faible
bench-weak-tip = Allez à un candidat forcément faux si celui-ci est vrai.
bench-filter-title = Filtrer
bench-filter-tip = Les chiffres font ressortir les cases où l’un d’eux peut aller. Griser estompe les autres.
bench-no-links = Aucune chaîne à vérifier
bench-chain-idle = La chaîne tient, mais n’élimine rien
bench-chain-flawed = La chaîne ne tient pas

bench-keys-select-like = Cases semblables (double clic)
bench-keys-tools = Afficher ou masquer les outils
bench-keys-strike = Barrer (clic droit)
bench-keys-tint = Teinter ; répéter pour la couleur
bench-keys-link = Lier ; répéter pour fort ou faible
bench-keys-check = Vérifier la chaîne
bench-keys-filter = Filtrer par chiffres
bench-keys-pairs = Cases à deux candidats
bench-keys-shade = Griser ce qui est exclu

## All steps

steps-title = Toutes les étapes
steps-open = Possibles
steps-path = Parcours
steps-keys-arrows = Haut, bas : étape. Gauche, droite : lien
steps-none = Aucune technique activée ne s’applique ici.
steps-count =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
steps-outcome =
    { $more ->
        [0] { $named }
       *[other] { $named } +{ $more }
    }
steps-uses = { $count } × { $name }
steps-summary =
    { $total ->
        [one] { $total } étape : { $counts }.
       *[other] { $total } étapes : { $counts }.
    }
steps-rating =
    { $is_hard ->
        [yes] dure · { DECIMAL($rating) }
       *[no] { DECIMAL($rating) }
    }
steps-place = Étape { $number } sur { $total }
steps-stage = Lien { $number } sur { $total }
steps-so-far = Jusqu’ici
steps-link =
    { $strong ->
        [yes] Si le { $digit } n’est pas en { $here }, alors le { $other } est en { $there }.
       *[no] Si le { $digit } est en { $here }, alors le { $other } n’est pas en { $there }.
    }
steps-previous = Étape précédente
steps-next = Étape suivante
steps-previous-link = Lien précédent
steps-next-link = Lien suivant
steps-go-here = Jouer jusqu’ici
steps-applied =
    { $count ->
        [one] L’étape est sur la grille. Annuler la retire.
       *[other] { $count } étapes sont sur la grille. Annuler les retire d’un coup.
    }

## Techniques and practice

techniques-title = Techniques
techniques-practice = Entraînement
techniques-intro =
    { $suggests ->
        [yes] Choisissez une technique pour vous y entraîner, ou l’exclure des indices. Celles-ci sont revenues dans vos indices plus souvent que vous ne les avez trouvées :
       *[no] Choisissez une technique pour vous y entraîner, ou l’exclure des indices. Celles où il vous faut des indices seront suggérées ici.
    }
techniques-practise = S’entraîner : { $name }
techniques-button =
    { $is_off ->
        [yes] { $name } (non)
       *[no] { $name }
    }
techniques-all-on = Tout activer
techniques-some-are-off = Des techniques sont désactivées. Vous pouvez les activer dans le menu, sous Techniques.
practice-record =
    { $found } sur { $tried } à l’entraînement, { $hinted ->
        [one] { $hinted } indice
       *[other] { $hinted } indices
    } en partie

## What `explain` prints around the steps

explain-step = { $technique } ({ DECIMAL($rating) }). { $text }
explain-none-open = Aucune étape de ce type n’est possible.
explain-already-solved = Déjà résolue.
explain-open =
    { $count ->
        [one] { $count } étape possible
       *[other] { $count } étapes possibles
    } ; la plus simple est cotée { DECIMAL($rating) }.
explain-solved =
    Résolue en { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }. Cote { DECIMAL($rating) } ({ $level }).
explain-hardest = Avec toutes les techniques, l’étape la plus dure est cotée { DECIMAL($rating) }.
