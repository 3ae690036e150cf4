### The names of the levels and the techniques, and where to look for a step.

level-title =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
       *[master] Maître
    }

family-singles = Singletons
family-direct = Motifs directs
family-intersections = Intersections
family-subsets = Sous-ensembles
family-fish = Poissons
family-single-digit = Motifs à un chiffre
family-wings = Wings
family-uniqueness = Unicité
family-colouring = Coloriage
family-almost-locked-sets = Ensembles ALS
family-chains = Chaînes
family-forcing = Chaînes forcées
family-locked-subsets = Groupes verrouillés
family-complex-fish = Poissons complexes
family-advanced-uniqueness = Unicité avancée
family-advanced-colouring = Coloriage avancé
family-grouped-chains = Chaînes de groupes
family-enumeration = Énumération
family-cages = Cages
family-lines = Tracés
family-marks = Points et lettres
family-leftovers = Restes
family-sight = Vue commune
family-clues = Autres règles

technique-title =
    { $technique ->
        [full-house] Dernière case
        [hidden-single] Singleton caché
        [naked-single] Singleton nu
        [direct-pointing] Pointage direct
        [direct-claiming] Réduction directe
        [direct-hidden-pair] Paire cachée directe
        [direct-hidden-triple] Triplet caché direct
        [pointing] Pointage
        [claiming] Réduction
        [naked-pair] Paire nue
        [naked-triple] Triplet nu
        [naked-quad] Quadruplet nu
        [hidden-pair] Paire cachée
        [hidden-triple] Triplet caché
        [hidden-quad] Quadruplet caché
        [x-wing] X-Wing
        [swordfish] Swordfish
        [jellyfish] Jellyfish
        [finned-x-wing] X-Wing à nageoire
        [finned-swordfish] Swordfish à nageoire
        [finned-jellyfish] Jellyfish à nageoire
        [skyscraper] Gratte-ciel
        [two-string-kite] Cerf-volant
        [turbot-fish] Turbot Fish
        [empty-rectangle] Rectangle vide
        [xy-wing] XY-Wing
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [unique-rectangle] Rectangle unique
        [hidden-rectangle] Rectangle caché
        [unique-loop] Boucle unique
        [bug-plus-one] BUG+1
        [remote-pair] Paire distante
        [simple-colouring] Coloriage simple
        [als-xz] ALS-XZ
        [als-xy-wing] ALS-XY-Wing
        [sue-de-coq] Sue de Coq
        [x-chain] Chaîne X
        [xy-chain] Chaîne XY
        [aic] Chaîne alternée (AIC)
        [locked-pair] Paire verrouillée
        [locked-triple] Triplet verrouillé
        [franken-fish] Franken Fish
        [mutant-fish] Mutant Fish
        [avoidable-rectangle] Rectangle évitable
        [bug] BUG généralisé
        [multi-colouring] Coloriage multiple
        [medusa] Méduse 3D
        [grouped-aic] Chaîne groupée
        [als-chain] Chaîne d’ALS
        [death-blossom] Death Blossom
        [aligned-exclusion] Exclusion alignée
        [template] Gabarit
        [last-candidate] Dernier candidat
        [cage-remainder] Reste de cage
        [single-combination] Combinaison unique
        [cage-combinations] Combinaisons de cage
        [cage-digit] Chiffre de cage
        [cage-clash] Conflit de cage
        [innies] Cases internes
        [outies] Cases externes
        [innies-and-outies] Internes et externes
        [thermometer-bounds] Bornes de thermomètre
        [arrow-sum] Somme de flèche
        [arrow-bounds] Bornes de flèche
        [renban-range] Plage de renban
        [whisper-range] Plage de murmure
        [dot-pair] Paire à point
        [xv-pair] Paire XV
        [unmarked-pair] Paire sans marque
        [two-partners] Double partenaire
        [bad-neighbour] Mauvais voisin
        [leftovers] Loi des restes
        [common-peer] Vue commune
        [needed-digit] Chiffre obligé
        [clue-limits] Limites de la règle
        [high-and-low] Hauts et bas
        [parity] Parité
        [sum-limits] Bornes de somme
        [equal-cells] Cases égales
        [rule-fit] Remplissage de règle
        [house-fit] Remplissage de zone
        [trial] Essai
       *[forcing-chain] Chaîne forcée
    }

technique-phrase =
    { $technique ->
        [full-house] une dernière case
        [hidden-single] un singleton caché
        [naked-single] un singleton nu
        [direct-pointing] un pointage direct
        [direct-claiming] une réduction directe
        [direct-hidden-pair] une paire cachée directe
        [direct-hidden-triple] un triplet caché direct
        [pointing] un pointage
        [claiming] une réduction
        [naked-pair] une paire nue
        [naked-triple] un triplet nu
        [naked-quad] un quadruplet nu
        [hidden-pair] une paire cachée
        [hidden-triple] un triplet caché
        [hidden-quad] un quadruplet caché
        [x-wing] un X-Wing
        [swordfish] un Swordfish
        [jellyfish] un Jellyfish
        [finned-x-wing] un X-Wing à nageoire
        [finned-swordfish] un Swordfish à nageoire
        [finned-jellyfish] un Jellyfish à nageoire
        [skyscraper] un gratte-ciel
        [two-string-kite] un cerf-volant
        [turbot-fish] un Turbot Fish
        [empty-rectangle] un rectangle vide
        [xy-wing] un XY-Wing
        [xyz-wing] un XYZ-Wing
        [w-wing] un W-Wing
        [unique-rectangle] un rectangle unique
        [hidden-rectangle] un rectangle caché
        [unique-loop] une boucle unique
        [bug-plus-one] un BUG+1
        [remote-pair] une paire distante
        [simple-colouring] un coloriage simple
        [als-xz] un ALS-XZ
        [als-xy-wing] un ALS-XY-Wing
        [sue-de-coq] un Sue de Coq
        [x-chain] une chaîne X
        [xy-chain] une chaîne XY
        [aic] une chaîne alternée (AIC)
        [locked-pair] une paire verrouillée
        [locked-triple] un triplet verrouillé
        [franken-fish] un Franken Fish
        [mutant-fish] un Mutant Fish
        [avoidable-rectangle] un rectangle évitable
        [bug] un BUG généralisé
        [multi-colouring] un coloriage multiple
        [medusa] une méduse 3D
        [grouped-aic] une chaîne groupée
        [als-chain] une chaîne d’ALS
        [death-blossom] un Death Blossom
        [aligned-exclusion] une exclusion alignée
        [template] un gabarit
        [last-candidate] un dernier candidat
        [cage-remainder] un reste de cage
        [single-combination] une combinaison unique
        [cage-combinations] des combinaisons de cage
        [cage-digit] un chiffre de cage
        [cage-clash] un conflit de cage
        [innies] des cases internes
        [outies] des cases externes
        [innies-and-outies] des cases internes et externes
        [thermometer-bounds] des bornes de thermomètre
        [arrow-sum] une somme de flèche
        [arrow-bounds] des bornes de flèche
        [renban-range] une plage de renban
        [whisper-range] une plage de murmure
        [dot-pair] une paire à point
        [xv-pair] une paire XV
        [unmarked-pair] une paire sans marque
        [two-partners] un double partenaire
        [bad-neighbour] un mauvais voisin
        [leftovers] la loi des restes
        [common-peer] une vue commune
        [needed-digit] un chiffre obligé
        [clue-limits] les limites de la règle
        [high-and-low] des hauts et des bas
        [parity] une parité
        [sum-limits] des bornes de somme
        [equal-cells] des cases égales
        [rule-fit] un remplissage de règle
        [house-fit] un remplissage de zone
        [trial] un essai
       *[forcing-chain] une chaîne forcée
    }

## Pointers give no digit away.

pointer-in = Cherchez { technique-phrase } dans { $place } : { cue }.
pointer-last-resort = Il ne reste ici que la voie d’une machine, et vous préférerez peut-être révéler un chiffre. { $pointer }
pointer-at = Regardez { $rule } et cherchez { technique-phrase } : { cue }.
pointer-from = Cherchez { technique-phrase } à partir de la case { $cell } : { cue }.

cue =
    { $regular ->
       *[yes] { cue-regular }
        [no] { cue-irregular }
    }
cue-irregular =
    { $technique ->
        [direct-pointing] un chiffre confiné là où la première unité en croise une autre n’a plus qu’une place dans la seconde
        [direct-claiming] un chiffre confiné là où la première unité en croise une autre n’a plus qu’une place dans la seconde
        [pointing] toutes les places d’un chiffre sont au croisement avec une autre unité
        [claiming] toutes les places d’un chiffre sont au croisement avec une autre unité
        [locked-pair] deux cases qui partagent aussi une autre unité ont les deux mêmes candidats, et aucun autre
        [locked-triple] trois cases qui partagent aussi une autre unité n’ont que trois candidats en tout
        [finned-x-wing] les places d’un chiffre sont sur deux rangées transversales, sauf des extras qu’une même case voit
        [finned-swordfish] les places d’un chiffre sont sur trois rangées transversales, sauf des extras qu’une même case voit
        [finned-jellyfish] les places d’un chiffre sont sur quatre rangées transversales, sauf des extras qu’une même case voit
        [two-string-kite] un chiffre a deux possibilités dans chacune, et une de chaque se trouve dans une même région
       *[other] { cue-regular }
    }
cue-regular =
    { $technique ->
        [full-house] une seule case est encore vide
        [hidden-single] un chiffre n’a plus qu’une place
        [naked-single] une case n’accepte plus qu’un chiffre
        [direct-pointing] un chiffre confiné à une rangée du premier bloc n’a plus qu’une place dans le second
        [direct-claiming] un chiffre confiné à un bloc de la première rangée n’a plus qu’une place dans la seconde
        [direct-hidden-pair] deux chiffres ont besoin des deux mêmes cases, ce qui ne laisse qu’une place à un autre
        [direct-hidden-triple] trois chiffres ont besoin des trois mêmes cases, ce qui ne laisse qu’une place à un autre
        [pointing] toutes les places d’un chiffre sont sur une même ligne ou colonne
        [claiming] toutes les places d’un chiffre sont dans un même bloc
        [naked-pair] deux cases ont les deux mêmes candidats, et aucun autre
        [naked-triple] trois cases n’ont que trois candidats en tout
        [naked-quad] quatre cases n’ont que quatre candidats en tout
        [hidden-pair] deux chiffres ne peuvent aller que dans les deux mêmes cases
        [hidden-triple] trois chiffres ne peuvent aller que dans les trois mêmes cases
        [hidden-quad] quatre chiffres ne peuvent aller que dans les quatre mêmes cases
        [x-wing] les places d’un chiffre ne sont que sur deux rangées transversales
        [swordfish] les places d’un chiffre ne sont que sur trois rangées transversales
        [jellyfish] les places d’un chiffre ne sont que sur quatre rangées transversales
        [finned-x-wing] les places d’un chiffre sont sur deux rangées transversales, sauf des extras dans un même bloc
        [finned-swordfish] les places d’un chiffre sont sur trois rangées transversales, sauf des extras dans un même bloc
        [finned-jellyfish] les places d’un chiffre sont sur quatre rangées transversales, sauf des extras dans un même bloc
        [skyscraper] un chiffre a deux places dans chacune, et deux de ces places sont alignées
        [two-string-kite] un chiffre a deux possibilités dans chacune, et une de chaque se trouve dans un même bloc
        [turbot-fish] un chiffre a deux possibilités dans chaque unité, et deux d’entre elles, une par unité, s’excluent
        [empty-rectangle] un chiffre se limite à une ligne et une colonne du bloc, et a deux places dans la rangée
        [xy-wing] chacun de ses deux candidats force le même chiffre dans une case qu’elle voit
        [xyz-wing] elle a trois candidats, et voit deux cases ayant chacune deux d’entre eux
        [w-wing] une case éloignée a les deux mêmes candidats, et une unité relie les deux
        [unique-rectangle] quatre coins sont près de ne contenir que les deux mêmes chiffres
        [hidden-rectangle] quatre coins partagent deux chiffres, cachés parmi d’autres candidats
        [unique-loop] une boucle de cases est près de ne contenir que les deux mêmes chiffres
        [bug-plus-one] toutes les autres cases vides ont exactement deux candidats
        [remote-pair] des cases en file, chacune voyant la suivante, ont toutes les deux mêmes candidats
        [simple-colouring] suivez un chiffre dans les unités où il a deux places, en alternant les couleurs
        [als-xz] deux groupes de cases ont chacun un candidat de trop, et se disputent un chiffre
        [als-xy-wing] trois groupes de cases ont chacun un candidat de trop, et l’un rivalise avec les deux autres
        [sue-de-coq] les cases du croisement, avec quelques autres de chaque côté, ont autant de candidats que de cases
        [x-chain] suivez un chiffre dans les unités où il a deux possibilités
        [xy-chain] suivez des cases à deux candidats, chacune forçant la suivante
        [aic] supposez un candidat faux, et suivez ce que cela force
        [locked-pair] deux cases qui partagent aussi une rangée ont les deux mêmes candidats, et aucun autre
        [locked-triple] trois cases qui partagent aussi une rangée n’ont que trois candidats en tout
        [franken-fish] les places d’un chiffre tiennent dans autant d’autres unités, sauf peut-être quelques extras
        [mutant-fish] les places d’un chiffre tiennent dans autant d’autres unités de tout type, sauf peut-être quelques extras
        [avoidable-rectangle] quatre coins, sans aucun chiffre donné, sont près de ne contenir que deux chiffres
        [bug] presque toutes les cases vides ont exactement deux candidats
        [multi-colouring] coloriez deux réseaux distincts d’un même chiffre, et voyez où ils se rencontrent
        [medusa] coloriez en alternance les candidats de tous les chiffres, par les cases et les unités qui n’en ont que deux
        [grouped-aic] supposez qu’un chiffre n’y est pas, et suivez ce que cela force à travers des groupes de cases
        [als-chain] des groupes de cases ont chacun un candidat de trop, et chacun rivalise avec le suivant
        [death-blossom] chacun de ses candidats ôte son chiffre de trop à un groupe de cases
        [aligned-exclusion] listez les façons de la remplir avec une ou deux autres, et écartez celles qui videraient une autre case
        [template] listez toutes les façons de placer un chiffre dans toute la grille
        [last-candidate] les notes d’une case se réduisent à un chiffre
        [cage-remainder] une seule de ses cases est encore vide
        [single-combination] un seul ensemble de chiffres donne sa somme
        [cage-combinations] listez les façons de faire sa somme, et voyez quels candidats ne servent jamais
        [cage-digit] toutes les façons de faire sa somme contiennent un même chiffre
        [cage-clash] certaines façons de faire sa somme ne conviennent pas aux cases alentour
        [innies] ôtez du total les cages situées à l’intérieur, et voyez ce qui reste
        [outies] additionnez les cages qui y entrent, et voyez de combien elles dépassent le total
        [innies-and-outies] le total lie les cases restées à l’intérieur à celles qui dépassent
        [thermometer-bounds] comptez en montant depuis le bulbe, et en descendant depuis le sommet
        [arrow-sum] voyez quels chiffres permettent à la tige d’égaler le cercle
        [arrow-bounds] comparez le minimum et le maximum de la tige et du cercle
        [renban-range] voyez quelles suites de chiffres restent possibles
        [whisper-range] chaque chiffre a besoin de voisins assez éloignés de lui
        [dot-pair] chaque chiffre a besoin de son partenaire de l’autre côté du point
        [xv-pair] chaque chiffre a besoin de son partenaire de l’autre côté de la lettre
        [unmarked-pair] sans marque, certains chiffres ne peuvent être voisins
        [two-partners] cette case a besoin de deux partenaires différents, un de chaque côté
        [bad-neighbour] où qu’il aille, un chiffre exclut le même candidat à proximité
        [leftovers] les cases qui dépassent de certaines régions ont les mêmes chiffres que celles qui comblent les trous
        [common-peer] toutes les places d’un chiffre voient une même case
        [needed-digit] quel que soit le remplissage, un même chiffre y figure
        [clue-limits] certains chiffres ne vont avec aucune façon de respecter cette règle
        [high-and-low] classez les chiffres en bas et en hauts, et voyez quelles cases prennent lesquels
        [parity] comptez les chiffres pairs ou impairs que demandent ses marques, ses lignes et ses cages
        [sum-limits] le minimum et le maximum des sommes laissent peu de marge
        [equal-cells] deux cases portent le même chiffre, quel qu’il soit
        [rule-fit] ses cases se voient et voient leurs voisines, ce qui laisse peu de façons
        [house-fit] ses lignes, ses cages et ses marques se partagent un seul jeu de chiffres
        [trial] il ne reste aucun motif, alors essayez chaque candidat jusqu’au bout
       *[forcing-chain] essayez un candidat, et suivez ses conséquences
    }
