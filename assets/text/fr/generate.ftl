### The kinds of puzzle that can be dealt.

variant-classic = Classique
pack-classics = Classiques
pack-size = { $size } x { $size }
variant-mix = { $kinds }
variant-title =
    { $kind ->
        [diagonal] Diagonal
        [jigsaw] Irrégulier
        [windoku] Windoku
        [killer] Killer
        [anti-knight] Anticavalier
        [thermo] Thermo
        [arrow] Flèches
        [sandwich] Sandwich
        [little-killer] Petit Killer
        [renban] Renban
        [whisper] Murmure
        [xv] XV
        [region-sum] Somme par région
        [quadruple] Quadruplet
       *[kropki] Kropki
    }
variant-statement =
    { $kind ->
        [diagonal] Les deux grandes diagonales ont aussi une fois chaque chiffre.
        [jigsaw] Des régions tracées remplacent les blocs.
        [windoku] Les quatre fenêtres grisées ont aussi une fois chaque chiffre.
        [killer] Les chiffres d’une cage diffèrent, et leur somme est dans son coin.
        [anti-knight] Deux cases à un saut de cavalier ont des chiffres différents.
        [thermo] Les chiffres croissent le long d’un thermomètre, à partir du bulbe.
        [arrow] La somme des chiffres d’une flèche est le nombre dans son cercle.
        [sandwich] Le nombre extérieur est la somme entre le plus petit et le plus grand chiffre.
        [little-killer] Le nombre extérieur est la somme de la diagonale qu’indique sa flèche.
        [renban] { renban-statement }
        [whisper] Sur une ligne verte, l’écart vaut au moins la moitié du plus grand chiffre.
        [xv] { sum-statement }
        [region-sum] Une ligne bleue a la même somme dans chaque bloc.
        [quadruple] { quadruple-statement }
       *[kropki] Point blanc : les chiffres diffèrent de 1. Point noir : l’un est le double de l’autre.
    }
variant-fog = { $kinds } (brouillard)

## Why there is no puzzle

deal-unknown-kind = « { $name } » n’est pas une variante ; choisissez classic, { $kinds }
deal-no-size = les grilles « { $variant } » n’existent dans aucune taille ; retirez une variante
deal-other-size = les grilles « { $variant } » n’existent pas en taille { $size } ; choisissez { $sizes }
deal-other-level = les grilles « { $variant } » de taille { $size } n’atteignent pas le niveau { $level } ; choisissez { $levels }
deal-gave-up = aucune grille de ce type n’a été trouvée ; essayez moins de variantes, ou un autre niveau
deal-only-fog = le brouillard ne se génère qu’avec un autre type, comme dans killer,fog
practice-gave-up = aucune grille demandant { technique-phrase } n’a été trouvée ; changez de niveau, de taille ou de variante, ou ôtez la symétrie
practice-never-dealt = aucune variante proposée ne demande { technique-phrase }
practice-no-kind = une grille demandant { technique-phrase } a ses propres règles ; n’indiquez pas de variante
practice-other-kind = aucune grille classique ne demande { technique-phrase } ; choisissez une variante comme { $kind }
practice-other-level = une grille demandant { technique-phrase } est plus dure que cela ; choisissez { $level }
