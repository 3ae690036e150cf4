### The names of the levels and the techniques, and where to look for a step.

level-title =
    { $level ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
       *[master] Maestro
    }

family-singles = Únicos
family-direct = Patrones directos
family-intersections = Intersecciones
family-subsets = Subconjuntos
family-fish = Peces
family-single-digit = Patrones de un número
family-wings = Wings
family-uniqueness = Unicidad
family-colouring = Coloreado
family-almost-locked-sets = Conjuntos ALS
family-chains = Cadenas
family-forcing = Cadenas forzadas
family-locked-subsets = Grupos bloqueados
family-complex-fish = Peces complejos
family-advanced-uniqueness = Más unicidad
family-advanced-colouring = Más coloreado
family-grouped-chains = Cadenas de grupos
family-enumeration = Enumeración
family-cages = Jaulas
family-lines = Líneas
family-marks = Puntos y letras
family-leftovers = Sobrantes
family-sight = Visión compartida
family-clues = Otras reglas

technique-title =
    { $technique ->
        [full-house] Última casilla
        [hidden-single] Único oculto
        [naked-single] Único desnudo
        [direct-pointing] Apuntador directo
        [direct-claiming] Reducción directa
        [direct-hidden-pair] Pareja oculta directa
        [direct-hidden-triple] Trío oculto directo
        [pointing] Apuntador
        [claiming] Reducción de caja
        [naked-pair] Pareja desnuda
        [naked-triple] Trío desnudo
        [naked-quad] Cuarteto desnudo
        [hidden-pair] Pareja oculta
        [hidden-triple] Trío oculto
        [hidden-quad] Cuarteto oculto
        [x-wing] X-Wing
        [swordfish] Swordfish
        [jellyfish] Jellyfish
        [finned-x-wing] X-Wing con aleta
        [finned-swordfish] Swordfish con aleta
        [finned-jellyfish] Jellyfish con aleta
        [skyscraper] Rascacielos
        [two-string-kite] Cometa de dos hilos
        [turbot-fish] Turbot Fish
        [empty-rectangle] Rectángulo vacío
        [xy-wing] XY-Wing
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [unique-rectangle] Rectángulo único
        [hidden-rectangle] Rectángulo oculto
        [unique-loop] Bucle único
        [bug-plus-one] BUG+1
        [remote-pair] Pareja remota
        [simple-colouring] Coloreado simple
        [als-xz] ALS-XZ
        [als-xy-wing] ALS-XY-Wing
        [sue-de-coq] Sue de Coq
        [x-chain] Cadena X
        [xy-chain] Cadena XY
        [aic] Cadena de inferencia alterna
        [locked-pair] Pareja bloqueada
        [locked-triple] Trío bloqueado
        [franken-fish] Pez Franken
        [mutant-fish] Pez mutante
        [avoidable-rectangle] Rectángulo evitable
        [bug] Tumba bivalor universal
        [multi-colouring] Coloreado múltiple
        [medusa] Medusa 3D
        [grouped-aic] Cadena agrupada
        [als-chain] Cadena ALS
        [death-blossom] Death Blossom
        [aligned-exclusion] Exclusión alineada
        [template] Plantilla
        [last-candidate] Último candidato
        [cage-remainder] Resto de jaula
        [single-combination] Combinación única
        [cage-combinations] Combinaciones de jaula
        [cage-digit] Número de jaula
        [cage-clash] Conflicto de jaula
        [innies] Casillas internas
        [outies] Casillas externas
        [innies-and-outies] Internas y externas
        [thermometer-bounds] Límites de termómetro
        [arrow-sum] Suma de flecha
        [arrow-bounds] Límites de flecha
        [renban-range] Rango renban
        [whisper-range] Rango de susurros
        [dot-pair] Pareja con punto
        [xv-pair] Pareja XV
        [unmarked-pair] Pareja sin marca
        [two-partners] Dos compañeros
        [bad-neighbour] Mal vecino
        [leftovers] Ley de los sobrantes
        [common-peer] Vecina común
        [needed-digit] Número necesario
        [clue-limits] Límites de la regla
        [high-and-low] Altos y bajos
        [parity] Paridad
        [sum-limits] Límites de suma
        [equal-cells] Casillas iguales
        [rule-fit] Encaje de regla
        [house-fit] Encaje de unidad
        [trial] Prueba
       *[forcing-chain] Cadena forzada
    }

# The title as it stands in a sentence.
technique-phrase =
    { $technique ->
        [full-house] una última casilla
        [hidden-single] un único oculto
        [naked-single] un único desnudo
        [direct-pointing] un apuntador directo
        [direct-claiming] una reducción directa
        [direct-hidden-pair] una pareja oculta directa
        [direct-hidden-triple] un trío oculto directo
        [pointing] un apuntador
        [claiming] una reducción de caja
        [naked-pair] una pareja desnuda
        [naked-triple] un trío desnudo
        [naked-quad] un cuarteto desnudo
        [hidden-pair] una pareja oculta
        [hidden-triple] un trío oculto
        [hidden-quad] un cuarteto oculto
        [x-wing] un X-Wing
        [swordfish] un Swordfish
        [jellyfish] un Jellyfish
        [finned-x-wing] un X-Wing con aleta
        [finned-swordfish] un Swordfish con aleta
        [finned-jellyfish] un Jellyfish con aleta
        [skyscraper] un rascacielos
        [two-string-kite] una cometa de dos hilos
        [turbot-fish] un Turbot Fish
        [empty-rectangle] un rectángulo vacío
        [xy-wing] un XY-Wing
        [xyz-wing] un XYZ-Wing
        [w-wing] un W-Wing
        [unique-rectangle] un rectángulo único
        [hidden-rectangle] un rectángulo oculto
        [unique-loop] un bucle único
        [bug-plus-one] un BUG+1
        [remote-pair] una pareja remota
        [simple-colouring] un coloreado simple
        [als-xz] un ALS-XZ
        [als-xy-wing] un ALS-XY-Wing
        [sue-de-coq] un Sue de Coq
        [x-chain] una cadena X
        [xy-chain] una cadena XY
        [aic] una cadena de inferencia alterna
        [locked-pair] una pareja bloqueada
        [locked-triple] un trío bloqueado
        [franken-fish] un pez Franken
        [mutant-fish] un pez mutante
        [avoidable-rectangle] un rectángulo evitable
        [bug] una tumba bivalor universal
        [multi-colouring] un coloreado múltiple
        [medusa] una Medusa 3D
        [grouped-aic] una cadena agrupada
        [als-chain] una cadena ALS
        [death-blossom] un Death Blossom
        [aligned-exclusion] una exclusión alineada
        [template] una plantilla
        [last-candidate] un último candidato
        [cage-remainder] un resto de jaula
        [single-combination] una combinación única
        [cage-combinations] combinaciones de jaula
        [cage-digit] un número de jaula
        [cage-clash] un conflicto de jaula
        [innies] casillas internas
        [outies] casillas externas
        [innies-and-outies] casillas internas y externas
        [thermometer-bounds] límites de termómetro
        [arrow-sum] una suma de flecha
        [arrow-bounds] límites de flecha
        [renban-range] un rango renban
        [whisper-range] un rango de susurros
        [dot-pair] una pareja con punto
        [xv-pair] una pareja XV
        [unmarked-pair] una pareja sin marca
        [two-partners] dos compañeros
        [bad-neighbour] un mal vecino
        [leftovers] la ley de los sobrantes
        [common-peer] una vecina común
        [needed-digit] un número necesario
        [clue-limits] los límites de la regla
        [high-and-low] altos y bajos
        [parity] una paridad
        [sum-limits] límites de suma
        [equal-cells] casillas iguales
        [rule-fit] un encaje de regla
        [house-fit] un encaje de unidad
        [trial] una prueba
       *[forcing-chain] una cadena forzada
    }

## Pointers give no digit away. $regular is yes for a pattern of rows, columns and boxes alone.

pointer-in = Busca { technique-phrase } en { $place }: { cue }.
pointer-last-resort = Aquí solo queda el camino de una máquina, así que quizá prefieras revelar un número. { $pointer }
pointer-at = Fíjate en { $rule } y busca { technique-phrase }: { cue }.
pointer-from = Busca { technique-phrase } a partir de { $cell }: { cue }.

cue =
    { $regular ->
       *[yes] { cue-regular }
        [no] { cue-irregular }
    }
cue-irregular =
    { $technique ->
        [direct-pointing] a un número limitado al cruce de la primera con otra unidad le queda un solo lugar en la segunda
        [direct-claiming] a un número limitado al cruce de la primera con otra unidad le queda un solo lugar en la segunda
        [pointing] todos los lugares de un número están en su cruce con otra unidad
        [claiming] todos los lugares de un número están en su cruce con otra unidad
        [locked-pair] dos casillas que además comparten otra unidad tienen solo los mismos dos candidatos
        [locked-triple] tres casillas que además comparten otra unidad tienen solo tres candidatos entre todas
        [finned-x-wing] los lugares de un número están en dos líneas transversales, salvo unos extras que ve una misma casilla
        [finned-swordfish] los lugares de un número están en tres líneas transversales, salvo unos extras que ve una misma casilla
        [finned-jellyfish] los lugares de un número están en cuatro líneas transversales, salvo unos extras que ve una misma casilla
        [two-string-kite] un número tiene dos opciones en cada una, y una opción de cada lado cae en la misma región
       *[other] { cue-regular }
    }
cue-regular =
    { $technique ->
        [full-house] solo queda una casilla vacía
        [hidden-single] a un número le queda un solo lugar
        [naked-single] en una casilla solo cabe un número
        [direct-pointing] a un número limitado a una línea de la primera caja le queda un solo lugar en la segunda
        [direct-claiming] a un número limitado a una caja de la primera línea le queda un solo lugar en la segunda
        [direct-hidden-pair] dos números necesitan las mismas dos casillas, lo que deja a otro un solo lugar
        [direct-hidden-triple] tres números necesitan las mismas tres casillas, lo que deja a otro un solo lugar
        [pointing] todos los lugares de un número están en una misma fila o columna
        [claiming] todos los lugares de un número están en una misma caja
        [naked-pair] dos casillas tienen solo los mismos dos candidatos
        [naked-triple] tres casillas tienen solo tres candidatos entre todas
        [naked-quad] cuatro casillas tienen solo cuatro candidatos entre todas
        [hidden-pair] dos números solo caben en las mismas dos casillas
        [hidden-triple] tres números solo caben en las mismas tres casillas
        [hidden-quad] cuatro números solo caben en las mismas cuatro casillas
        [x-wing] los lugares de un número están en solo dos líneas transversales
        [swordfish] los lugares de un número están en solo tres líneas transversales
        [jellyfish] los lugares de un número están en solo cuatro líneas transversales
        [finned-x-wing] los lugares de un número están en dos líneas transversales, salvo unos extras en una caja
        [finned-swordfish] los lugares de un número están en tres líneas transversales, salvo unos extras en una caja
        [finned-jellyfish] los lugares de un número están en cuatro líneas transversales, salvo unos extras en una caja
        [skyscraper] un número tiene dos lugares en cada una, y un par de ellos están alineados
        [two-string-kite] un número tiene dos opciones en cada una, y una opción de cada lado cae en la misma caja
        [turbot-fish] un número tiene dos opciones en cada una, y una de un lado es incompatible con una del otro
        [empty-rectangle] un número se limita a una fila y una columna de la caja, y tiene dos lugares en la línea
        [xy-wing] cada uno de los dos candidatos de esta casilla fuerza el mismo número en una casilla que ve
        [xyz-wing] esta casilla tiene tres candidatos, y ve dos casillas con dos de ellos cada una
        [w-wing] una casilla lejana tiene los mismos dos candidatos, y una unidad las enlaza
        [unique-rectangle] cuatro esquinas están a punto de tener solo los mismos dos números
        [hidden-rectangle] cuatro esquinas comparten dos números, ocultos entre otros candidatos
        [unique-loop] un bucle de casillas está a punto de tener solo los mismos dos números
        [bug-plus-one] todas las demás casillas vacías tienen exactamente dos candidatos
        [remote-pair] en una serie de casillas, cada una ve la siguiente y todas tienen los mismos dos candidatos
        [simple-colouring] sigue un número por las unidades donde tiene dos lugares, alternando colores
        [als-xz] a dos grupos de casillas les sobra un candidato a cada uno, y compiten por un número
        [als-xy-wing] a tres grupos de casillas les sobra un candidato a cada uno, y uno compite con los otros dos
        [sue-de-coq] las casillas de su cruce, con algunas más de cada una, tienen tantos candidatos como casillas
        [x-chain] sigue un número por las unidades donde tiene dos opciones
        [xy-chain] sigue casillas con dos candidatos, donde cada una fuerza la siguiente
        [aic] supón que un candidato es falso y sigue lo que eso fuerza
        [locked-pair] dos casillas que además comparten una línea tienen solo los mismos dos candidatos
        [locked-triple] tres casillas que además comparten una línea tienen solo tres candidatos entre todas
        [franken-fish] los lugares de un número están en otras tantas unidades, salvo quizá algunos extras
        [mutant-fish] los lugares de un número están en otras tantas unidades de cualquier tipo, salvo quizá algunos extras
        [avoidable-rectangle] cuatro esquinas, ninguna de ellas fija, están a punto de tener solo dos números
        [bug] casi todas las casillas vacías tienen exactamente dos candidatos
        [multi-colouring] colorea dos redes separadas de un número y mira dónde se encuentran
        [medusa] alterna colores en los candidatos de todos los números, por casillas y unidades que tengan solo dos
        [grouped-aic] supón que un número no va ahí y sigue lo que eso fuerza a través de grupos de casillas
        [als-chain] a varios grupos de casillas les sobra un candidato a cada uno, y cada uno compite con el siguiente
        [death-blossom] cada candidato de esta casilla le quita el número sobrante a un grupo de casillas
        [aligned-exclusion] enumera las formas de llenar esta casilla y una o dos más, y descarta las que vaciarían otra
        [template] enumera todas las formas de colocar un número en todo el tablero
        [last-candidate] en las notas de una casilla queda un solo número
        [cage-remainder] solo le queda una casilla vacía
        [single-combination] solo un conjunto de números da su suma
        [cage-combinations] enumera las formas de lograr su suma y mira qué candidatos no usa ninguna
        [cage-digit] todas las formas de lograr su suma incluyen un mismo número
        [cage-clash] algunas formas de lograr su suma no encajan con las casillas de alrededor
        [innies] resta del total las jaulas que quedan dentro y mira cuánto sobra
        [outies] suma las jaulas que entran y mira en cuánto superan el total
        [innies-and-outies] el total liga las casillas que sobran dentro con las que sobresalen
        [thermometer-bounds] cuenta hacia arriba desde el bulbo y hacia abajo desde la punta
        [arrow-sum] mira con qué números la línea puede igualar el círculo
        [arrow-bounds] compara lo mínimo y lo máximo que pueden valer la línea y el círculo
        [renban-range] mira qué series de números caben aún
        [whisper-range] cada número necesita vecinos lo bastante alejados de él
        [dot-pair] cada número necesita su compañero al otro lado del punto
        [xv-pair] cada número necesita su compañero al otro lado de la letra
        [unmarked-pair] donde no hay marca, algunos números no pueden ser vecinos
        [two-partners] esta casilla necesita un compañero distinto en cada uno de dos lados
        [bad-neighbour] vaya donde vaya, un número descarta el mismo candidato cercano
        [leftovers] las casillas que sobresalen de unas regiones tienen los mismos números que las que llenan los huecos
        [common-peer] todos los lugares de un número ven una misma casilla
        [needed-digit] se llene como se llene, tiene un mismo número en algún lugar
        [clue-limits] algunos números no encajan en ninguna forma de cumplir esta regla
        [high-and-low] separa los números en bajos y altos, y mira qué casillas llevan cuáles
        [parity] cuenta los números pares o impares que necesitan sus marcas, líneas y jaulas
        [sum-limits] el mínimo y el máximo de las sumas dejan poco margen
        [equal-cells] dos casillas deben llevar el mismo número, sea cual sea
        [rule-fit] sus casillas se ven entre sí y ven a sus vecinas, lo que deja pocas formas
        [house-fit] sus líneas, jaulas y marcas deben repartirse un solo juego de números
        [trial] no quedan patrones, así que prueba cada candidato hasta el final
       *[forcing-chain] prueba un candidato y sigue sus consecuencias
    }
