### The kinds of puzzle that can be dealt.

variant-classic = Clásico
pack-classics = Clásicos
pack-size = { $size } x { $size }
variant-mix = { $kinds }
variant-title =
    { $kind ->
        [diagonal] Diagonal
        [jigsaw] Irregular
        [windoku] Windoku
        [killer] Killer
        [anti-knight] Anticaballo
        [thermo] Termo
        [arrow] Flechas
        [sandwich] Sándwich
        [little-killer] Little killer
        [renban] Renban
        [whisper] Susurros
        [xv] XV
        [region-sum] Suma regional
        [quadruple] Cuádruple
       *[kropki] Kropki
    }
variant-statement =
    { $kind ->
        [diagonal] Las dos diagonales principales también contienen cada número una vez.
        [jigsaw] Las regiones delimitadas sustituyen a las cajas.
        [windoku] Las cuatro ventanas sombreadas también contienen cada número una vez.
        [killer] Los números de una jaula son distintos y suman el valor de su esquina.
        [anti-knight] Dos casillas a salto de caballo tienen números distintos.
        [thermo] Los números crecen a lo largo del termómetro, desde el bulbo.
        [arrow] Los números de una flecha suman el valor de su círculo.
        [sandwich] El valor exterior es la suma entre el menor y el mayor número de su línea.
        [little-killer] El valor exterior es la suma de la diagonal que señala su flecha.
        [renban] { renban-statement }
        [whisper] Los vecinos en una línea verde difieren en la mitad del mayor número o más.
        [xv] { sum-statement }
        [region-sum] Una línea azul suma lo mismo en cada caja.
        [quadruple] { quadruple-statement }
       *[kropki] Un punto blanco une números consecutivos, y uno negro, un número y su doble.
    }
variant-fog = { $kinds } con niebla

## Why there is no puzzle. Each can follow a colon.

deal-unknown-kind = «{ $name }» no es un tipo; elige classic, { $kinds }
deal-no-size = no se pueden generar sudokus de tipo { $variant } en ningún tamaño; quita un tipo
deal-other-size = no se generan sudokus de tipo { $variant } en tamaño { $size }; elige { $sizes }
deal-other-level = los sudokus de tipo { $variant } y tamaño { $size } no llegan al nivel { $level }; elige { $levels }
deal-gave-up = no salió ningún sudoku así; prueba con menos tipos o con otro nivel
deal-only-fog = la niebla solo se genera con otro tipo, como en killer,fog
practice-gave-up = no salió ningún sudoku que requiera { technique-phrase }; prueba con otro nivel, tamaño o tipo, o sin simetría
practice-never-dealt = ningún tipo de sudoku que se pueda generar requiere { technique-phrase }
practice-no-kind = un sudoku que requiere { technique-phrase } tiene reglas propias; no indiques el tipo
practice-other-kind = ningún sudoku clásico requiere { technique-phrase }; elige un tipo como { $kind }
practice-other-level = un sudoku que requiere { technique-phrase } es más difícil que eso; elige { $level }
