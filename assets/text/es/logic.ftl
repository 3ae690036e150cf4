### The steps that the classic techniques prove.

## Phrases

list-clauses = { $rest }; { $next }
list-sentences = { $rest } { $next }
houses-rows = las filas { $numbers }
houses-columns = las columnas { $numbers }
houses-boxes = las cajas { $numbers }
houses-regions = las regiones { $numbers }
houses-windows = las ventanas { $numbers }

count-in-words =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }

the-cage = la jaula de { $sum } en { $cell }
the-bare-cage = la jaula de { $cell }
the-thermometer = el termómetro de { $cell }
the-arrow = la flecha de { $cell }
the-renban = la línea renban de { $cell }
the-whisper = la línea de susurros de { $cell }
the-white-dot = el punto blanco entre { $cells }
the-black-dot = el punto negro entre { $cells }
the-x = la X entre { $cells }
the-v = la V entre { $cells }
the-lack-of-xv = la ausencia de X o V
the-lack-of-dots = la ausencia de punto
the-clue = la regla «{ $name }» de { $cell }
the-outside-clue = la regla «{ $name }» con el { $value } junto a { $cell }
the-quadruple = la pista cuádruple con { $digits } de { $cell }
the-mark = la marca de { $cell }

# A lone digit takes an article, and a list does not.
the-digits =
    { $digits ->
        [1] el 1
        [2] el 2
        [3] el 3
        [4] el 4
        [5] el 5
        [6] el 6
        [7] el 7
        [8] el 8
        [9] el 9
       *[other] { $digits }
    }
sees-them =
    { $count ->
        [2] vea ambas
       *[other] las vea todas
    }

# What follows "Elimina".
removal = { the-digits } de { $cells }
removal-seeing =
    { $count ->
        [one] { $removal }, que ve { $seen }
       *[other] { $removal }, que ven { $seen }
    }
seen-every =
    { $count ->
        [2] ambas casillas
       *[other] todas esas casillas
    }
seen-wing =
    { $count ->
        [2] ambas casillas
       *[other] las tres casillas
    }
seen-colours = ambos colores
seen-groups = una casilla de cada grupo
seen-both-sets = cada { $removed } de ambos grupos
seen-all-sets = cada { $removed } de todos los grupos
seen-fins =
    { $fin_count ->
        [one] la aleta
       *[other] todas las aletas
    }
digit-at = el { $digit } en { $cells }
seen-outer-sets = cada { $removed } de A y C

## What a step owes to a rule that classic puzzles lack

step-with-asides = { $text } Ten en cuenta que { $asides }.
aside-barred = la regla «{ $name }» descarta { the-digits } en { $cell }
aside-odd = { $cell } debe ser impar
aside-even = { $cell } debe ser par
aside-knight = { $cell } está a salto de caballo de { $seen }
aside-king = { $cell } toca { $seen }
aside-cage = { $cell } comparte jaula con { $seen }
aside-renban = { $cell } comparte línea renban con { $seen }
aside-window = { $cell } comparte ventana con { $seen }
aside-sees = { $cell } debe ser distinta de { $seen }

## Singles

full-house = { CAPITAL($house) } tiene todos los números salvo el { $digit }, y una sola casilla vacía. Así que el { $digit } va en { $cell }.
hidden-single-alone = { CAPITAL($house) } necesita { a-digit }, y solo tiene una casilla vacía. Solo puede ir en { $cell }.
hidden-single-blocked =
    { $count ->
        [one] { CAPITAL($house) } necesita { a-digit }, pero el { $digit } de { $blockers } descarta todas sus casillas vacías menos una. Solo puede ir en { $cell }.
       *[other] { CAPITAL($house) } necesita { a-digit }, pero los que hay en { $blockers } descartan todas sus casillas vacías menos una. Solo puede ir en { $cell }.
    }
hidden-single-struck = { CAPITAL($house) } necesita { a-digit }, pero ya se eliminó de { $struck }. Solo puede ir en { $cell }.
hidden-single-mixed =
    { $count ->
        [one] { CAPITAL($house) } necesita { a-digit }, pero ya se eliminó de { $struck }, y el { $digit } de { $blockers } descarta las demás casillas vacías menos una. Solo puede ir en { $cell }.
       *[other] { CAPITAL($house) } necesita { a-digit }, pero ya se eliminó de { $struck }, y los que hay en { $blockers } descartan las demás casillas vacías menos una. Solo puede ir en { $cell }.
    }
naked-single = En { $cell } se descartan todos los números menos uno: { $reasons }. Así que tiene que ser el { $digit }.
naked-single-own = su { $kind } tiene { the-digits }
naked-single-house = { $house } tiene { the-digits }
naked-single-beyond = además ve { the-digits }
naked-single-struck =
    { $count ->
        [one] ya se eliminó el { $digits }
       *[other] ya se eliminaron { $digits }
    }

## Intersections, subsets and direct patterns. An $observation is a whole sentence.

locked-observation =
    { $count ->
        [2] En { $base }, el { $digit } solo cabe en { $cells }, ambas en { $cover }.
       *[other] En { $base }, el { $digit } solo cabe en { $cells }, todas en { $cover }.
    }
locked = { $observation } Vaya donde vaya, { $cover } recibe ahí su { $digit } y no puede tener otro. Elimina { $removal }.
direct-locked = { $observation } Eso reserva el { $digit } de { $cover }, lo que descarta { $lost }. Así que, en { $house }, el { $digit } solo puede ir en { $cell }.

hidden-observation = En { $house }, los números { $digits } solo caben en { $cells }.
hidden-subset = { $observation } Esos { count-in-words } números ocuparán esas { count-in-words } casillas, sin dejar lugar a ningún otro. Elimina { $removal }.
direct-hidden = { $observation } Ocuparán esas { count-in-words } casillas, sin dejar lugar ahí para { a-digit }. Así que, en { $house }, el { $digit } solo puede ir en { $cell }.
naked-subset =
    { $count ->
        [2] Las dos casillas de { $cells } solo admiten { $digits }. Entre las dos usarán ambos números, y no quedará ninguno para el resto de { $houses }. Elimina { $removal }.
       *[other] Las { count-in-words } casillas { $cells } solo admiten { $digits }. Entre ellas usarán todos esos números, y no quedará ninguno para el resto de { $houses }. Elimina { $removal }.
    }
naked-subset-seen =
    { $count ->
        [2] Las dos casillas de { $cells } solo admiten { $digits }. Entre las dos usarán ambos números, y no quedará ninguno para una casilla que vea ambas. Elimina { $removal }.
       *[other] Las { count-in-words } casillas { $cells } solo admiten { $digits }. Entre ellas usarán todos esos números, y no quedará ninguno para una casilla que las vea todas. Elimina { $removal }.
    }

## Fish. $rows is yes when the $base is rows.

fish =
    { $rows ->
        [yes] En { $base }, el { $digit } solo cabe en { $cover }, en { $cells }. Cada una de esas { count-in-words } filas necesita { a-digit }, así que entre ellas agotan el { $digit } de esas { count-in-words } columnas. Elimina { $removal }.
       *[no] En { $base }, el { $digit } solo cabe en { $cover }, en { $cells }. Cada una de esas { count-in-words } columnas necesita { a-digit }, así que entre ellas agotan el { $digit } de esas { count-in-words } filas. Elimina { $removal }.
    }
finned-fish =
    { $fin_count ->
        [one] En { $base }, el { $digit } solo cabe en { $cover }, salvo por la aleta de { $fins }. O la aleta es { $digit }, y agota el { $digit } de su { $kind }, o { fish-holds }. En ambos casos, elimina { $removal }.
       *[other] En { $base }, el { $digit } solo cabe en { $cover }, salvo por las aletas de { $fins }. O una aleta es { $digit }, y agota el { $digit } de su { $kind }, o { fish-holds }. En ambos casos, elimina { $removal }.
    }
fish-holds =
    { $rows ->
        [yes] esas { count-in-words } filas agotan el { $digit } de esas { count-in-words } columnas
       *[no] esas { count-in-words } columnas agotan el { $digit } de esas { count-in-words } filas
    }

complex-fish = En { $base }, el { $digit } solo cabe en { $cover }. Así que { $holds }. Elimina { $removal }.
finned-complex-fish =
    { $fin_count ->
        [one] En { $base }, { fish-places }, salvo por la aleta de { $fins }. O la aleta es { $digit }, o { $holds }. En ambos casos, elimina { $removal }.
       *[other] En { $base }, { fish-places }, salvo por las aletas de { $fins }. O una aleta es { $digit }, o { $holds }. En ambos casos, elimina { $removal }.
    }
fish-places =
    { $overlap ->
       *[no] el { $digit } solo cabe en { $cover }
        [yes] los lugares del { $digit } no se solapan y están todos en { $cover }
    }
complex-fish-holds =
    { $bitten ->
       *[no] las { count-in-words } primeras unidades agotan el { $digit } de las otras { count-in-words }
        [yes] las { count-in-words } primeras unidades agotan el { $digit } de las otras { count-in-words }, uno cada una, y no queda ninguno para una casilla donde se crucen dos de estas
    }

## Single-digit patterns

two-choices = En { $first }, el { $digit } va en { $start } o { $second }; en { $last }, va en { $third } o { $end }. Como { $second } y { $third } comparten { $house }, no pueden ser ambas { $digit }, así que el { $digit } debe ir en { $start } o { $end }. Elimina { $removal }.
two-choices-seen = En { $first }, el { $digit } va en { $start } o { $second }; en { $last }, va en { $third } o { $end }. Como { $second } y { $third } se ven, no pueden ser ambas { $digit }, así que el { $digit } debe ir en { $start } o { $end }. Elimina { $removal }.
many-choices = En { $houses }, el { $digit } solo tiene dos opciones en cada una. Si { $start } no es { $digit }, entonces { $chain }, así que uno de los extremos de la cadena es { $digit }. Elimina { $removal }.

## Wings

pivoted-wing =
    { $count ->
        [2] El pivote, { $pivot }, solo puede ser { $choices }. Si es { $x }, { $one } debe ser { $digit }, y si es { $y }, { $other } debe ser { $digit }, así que una de esas dos es { $digit } pase lo que pase. Elimina { $removal }.
       *[other] El pivote, { $pivot }, solo puede ser { $choices }. Si es { $x }, { $one } debe ser { $digit }, y si es { $y }, { $other } debe ser { $digit }, así que una de las tres casillas es { $digit } pase lo que pase. Elimina { $removal }.
    }
w-wing = Tanto { $one } como { $other } son { $pair }. Si ambas fueran { $bridged }, descartarían { $near } y { $far }, los únicos lugares del { $bridged } en { $house }, así que al menos una es { $digit }. Elimina { $removal }.

## Uniqueness. A $reason is a whole sentence.

unique = Si { $cells } solo tuvieran { $pair }, los dos números podrían intercambiarse, y el sudoku tendría dos soluciones. { $reason } Elimina { $removal }.
unique-only-exit = Solo { $exit } tiene otro candidato, así que debe evitar ambos números (tipo 1).
unique-same-extra = La única salida es { a-digit } en { $exit }, así que ninguna casilla que { sees-them } puede ser { $digit } (tipo { $number }).
unique-subset = Así que una de las casillas { $exits } es { $extras } y, junto con { $helpers }, agota { $digits } en { $house } (tipo 3).
unique-locked = En { $house }, el { $locked } debe ir en { $exit }, así que un { $other } en la otra completaría ese patrón (tipo 4).
unique-diagonal = En { $lines }, el { $locked } solo cabe en esas esquinas, así que ocupa una diagonal, y la que pasa por { $exits } completaría ese patrón (tipo 6).
unique-hidden = En la fila y la columna de { $corner }, el { $locked } solo cabe en esas esquinas, así que un { $other } en esa casilla pondría el { $locked } en las dos esquinas vecinas y el { $other } en { $opposite }, y completaría ese patrón.
bug-plus-one = Sin el { $digit } de { $cell }, cada casilla vacía tendría dos candidatos, y cada número pendiente, dos lugares en cada unidad. Un tablero así tiene dos soluciones o ninguna, y este sudoku tiene una. Así que esa casilla debe ser { $digit }.
bug = Sin { $extras }, cada casilla vacía tendría dos candidatos, y cada número pendiente, dos lugares en cada unidad; un tablero así tiene dos soluciones o ninguna. { $reason } Elimina { $removal }.
bug-only-exit = Así que { $exit } debe llevar uno de esos números extra (tipo 1).
bug-locked = Así que uno de ellos es cierto, y en { $house } el { $locked } debe ir en { $exit }, con lo que ninguna de las dos casillas queda libre para otro número (tipo 4).
avoidable-pattern = Con { $completion }, un rectángulo que pasa por { $filled } tendría solo dos números y, como ninguna de sus esquinas es fija, podrían intercambiarse y dar una segunda solución.
avoidable-only-exit = { $pattern } Elimina { $removal } (tipo 1).
avoidable-same-extra = { $pattern } { unique-same-extra } Elimina { $removal }.

## Colouring

colouring = Donde una unidad tenga solo dos lugares para el { $digit }, dales colores opuestos: uno para { $one }, y el otro para { $other }. Un color lleva el { $digit } en todas sus casillas, y el otro, en ninguna.
colouring-trap = { colouring } Elimina { $removal }.
colouring-wrap = { colouring } Pero { $twins } tienen el mismo color y comparten { $house }, así que el suyo es el que no lo lleva: elimina { $removal }.
two-clusters = Colorea el { $digit } en dos redes, cada una con un color del todo cierto y otro del todo falso: { $first } frente a { $second }, y { $third } frente a { $fourth }.
colouring-bridge = { $one } ve { $other }
multi-colouring-trap = { $clusters } Como { $bridges }, los colores que se ven no pueden ser ambos ciertos, así que lo es uno de sus opuestos, y ninguna casilla que vea ambos opuestos puede ser { $digit }. Elimina { $removal }.
multi-colouring-wrap = { $clusters } Como { $bridges }, un color de la primera red ve los dos colores de la segunda, y tiene que ser falso. Elimina { $removal }.
medusa-colours = Donde una casilla tenga solo dos candidatos, o una unidad dos lugares para un número, dales colores opuestos. O se cumplen a la vez { $one }, o se cumplen { $other }.
medusa-trap = { $colours } Ambos colores descartan los mismos candidatos, así que elimina { $removal }.
medusa-clash = { $colours } Pero { $twins } no pueden cumplirse a la vez, así que su color es el falso: elimina { $removal }.
medusa-empties = { $colours } Un color dejaría { $cell } sin candidatos, así que es el falso: elimina { $removal }.
remote-pair = Cada casilla de { $path } es { $pair } y ve la siguiente, así que los dos números se alternan. Uno va en { $odd }, y el otro, en { $even }. Elimina { $removal }.

## Almost locked sets

als-group = el grupo { $letter } ({ $cells }) tiene { $digits }
als-bent-group = el grupo { $letter } ({ $cells }) tiene { $digits }, que no pueden repetirse en él, y además el { $digit } de { $cell }
als-groups = { CAPITAL($groups) }: cada uno tiene un candidato más que casillas, así que solo puede dejar fuera uno.
als-xz = { als-groups } Cada { $x } de A ve cada { $x } de B, así que un grupo debe dejar fuera el { $x }, y ese grupo contiene entonces el { $removed }. Elimina { $removal }.
als-xz-double = { als-groups } No pueden tener ambos el { $x }, ni ambos el { $y }, así que cada uno deja fuera uno de esos dos y contiene todos sus demás números. Una casilla que vea todos los lugares de uno de ellos lo pierde: elimina { $removal }.
als-xy-wing = { als-groups } B debe contener el { $contested }, lo que obliga a que A o C deje fuera ese número y contenga el { $removed }. Elimina { $removal }.
blossom-case = el { $digit } al grupo { $letter }
death-blossom = { als-groups } El tallo, { $stem }, debe quitarle { $cases }, y ese grupo contiene entonces el { $removed }. Elimina { $removal }.
sue-de-coq = Toma { $core }, donde { $line } cruza { $region }, con { $along } de la { $line_kind } y { $within } de la { $region_kind }. Sus únicos candidatos son { $in_line } dentro de la { $line_kind } y { $in_region } dentro de la { $region_kind }; como ninguno puede repetirse ahí, hacen falta todos para llenar estas casillas. Elimina { $removal }.

## Chains. The first three messages are the $chain of the others.

chain-of-cells = Cada una de estas casillas tiene dos candidatos y ve la siguiente, de modo que si { $cell } no es { $digit }, entonces { $chain }.
chain-of-links = Si { $cell } no es { $digit }, cada enlace fuerza el siguiente: { $chain }.
chain-through-sets =
    { $count ->
        [one] { CAPITAL($groups) }: tiene un candidato más que casillas, así que solo puede dejar fuera uno. { $chain }
       *[other] { als-groups } { $chain }
    }
chain-of-sets = { $chain } Por tanto, A deja fuera el { $one } o { $letter } deja fuera el { $other }, y ese grupo contiene el { $removed }. Elimina { $removal }.
chain-other-ends = { $chain } Por tanto, { $first } o { $last }, y lo que choque con ambos es falso. Elimina { $removal }.
chain-same-ends = { $chain } Por tanto, { $first } o { $last }. Elimina { $removal }.
chain-crossed-ends = { $chain } Por tanto, { $first } o { $last } y, como las dos casillas se ven, ninguna puede llevar el número de la otra. Elimina { $removal }.
chain-returning = { $chain } Eso contradice el punto de partida, así que { $cell } sí tiene que ser { $digit }.
chain-loop =
    { $has_sets ->
       *[no] { $chain } Eso lleva de vuelta al inicio, así que o se cumple todo esto o se cumple todo lo contrario, y un candidato descartado en ambos casos es falso. Elimina { $removal }.
        [yes] { $chain } Eso lleva de vuelta al inicio, así que o se cumple todo esto o se cumple todo lo contrario, y cada grupo contiene además sus otros números; un candidato descartado en ambos casos es falso. Elimina { $removal }.
    }

## A chain that the player has drawn. $one, $other and $claim are formulas such as r1c2 = 5.

chain-empty = Traza un enlace fuerte para empezar una cadena.
chain-without-ends = Un enlace necesita dos extremos distintos.
chain-not-a-candidate = El { $digit } no es candidato en { $cell }, así que ningún enlace puede acabar ahí.
chain-not-strong = El enlace entre { $one } y { $other } no es fuerte: ninguna casilla, unidad ni conjunto casi bloqueado impide que ambos sean falsos.
chain-not-weak = El enlace entre { $one } y { $other } no es débil: ni están en la misma casilla, ni son el mismo número en casillas que se ven.
chain-forks = En { $claim } se juntan tres enlaces, pero una cadena no puede ramificarse.
chain-apart = Los enlaces no forman una sola cadena.
chain-not-alternating = Cada enlace es válido, pero una cadena debe alternar fuertes y débiles.
chain-idle = La cadena es válida, así que { $first } o { $last }, pero eso no descarta nada.

## Listing the ways

aligned-witness = { $cell } ({ $digits })
aligned-exclusion = Enumera las formas de llenar las { count-in-words } casillas del grupo A, { $cells }, sin repetir un número en casillas que se ven. Descarta las que dejen sin candidatos una casilla que vea todo el grupo: { $witnesses }. Elimina lo que no use ninguna de las restantes: { $removal }.
template-ways = Enumera todas las formas de colocar el { $digit }, una vez en cada unidad donde falta.
template-ways-left = Al enumerar las formas de colocar cada uno de los otros números, salen casillas que deben ocupar: { $reserved }. Ahora enumera todas las formas de colocar el { $digit } donde falta sin usar esas casillas.
template-removes = { $ways } Ninguna usa { $cells }, así que elimina { $removal }.
template-places = { $ways } Todas usan { $cells }, así que coloca ahí el { $digit }.

## Forcing chains. $holds is yes when the conclusion places $digit at $cell.

forcing-supposition =
    { $holds ->
        [yes] Supón que en { $cell } no va el { $digit }.
       *[no] Supón que en { $cell } va el { $digit }.
    }
forcing-action =
    { $holds ->
        [yes] Coloca el { $digit } en { $cell }.
       *[no] Elimina el { $digit } de { $cell }.
    }
forcing-one-digit = { forcing-supposition } Siguiendo solo el { $digit } se llega a una contradicción en { $clash }, así que no puede ser. { forcing-action }
forcing-contradiction = { forcing-supposition } Siguiendo las consecuencias se llega a una contradicción en { $clash }, así que no puede ser. { forcing-action }
forcing-nested = { forcing-supposition } Siguiendo las consecuencias, con más pruebas donde se atascan, se llega a una contradicción en { $clash }, así que no puede ser. { forcing-action }
forcing-agreement =
    { $holds ->
        [yes] { $choice } Sigue los casos uno a uno: todos muestran que en { $cell } va el { $digit }. { forcing-action }
       *[no] { $choice } Sigue los casos uno a uno: todos muestran que en { $cell } no va el { $digit }. { forcing-action }
    }
split-cell = La casilla de { $cell } debe ser { $digits }.
split-house = En { $house }, el { $digit } debe ir en { $cells }.
split-candidate = En { $cell }, el { $digit } o va o no va.

## A forcing chain's numbered lines. A $claim is a formula such as r1c2 = 5.

line-suppose = Supón que { $claim }.
line-suppose-instead = Supón en cambio que { $claim }.
line-try = No se fuerza nada más, así que prueba { $claim }.
line-excluded = { $claim }: lo descarta la línea { $line }.
line-last-in-cell = { $claim }, su último candidato: { $reasons }.
line-last-in-house = { $claim }, el último lugar del { $digit } en { $house }: { $reasons }.
line-rules-out = la línea { $line } descarta { $lost }
line-pattern =
    { $count ->
        [0] { $claim }, por { technique-phrase } en { $house }.
        [one] { $claim }, por { technique-phrase } en { $house } tras la línea { $lines }.
       *[other] { $claim }, por { technique-phrase } en { $house } tras las líneas { $lines }.
    }
line-rule =
    { $count ->
        [0] { $cell } ≠ { $digits }, por { $rule }.
        [one] { $cell } ≠ { $digits }, por { $rule } tras la línea { $lines }.
       *[other] { $cell } ≠ { $digits }, por { $rule } tras las líneas { $lines }.
    }
line-refuted = { $claim }: la prueba de la línea { $line } falla, porque { $clash }.
line-contradiction = Contradicción: { $clash }.
clash-in-cell = las líneas { $lines } ponen a la vez el { $rival } y el { $digit } en { $cell }
clash-in-house = las líneas { $lines } ponen dos veces el { $digit } en { $house }
clash-in-sight = las líneas { $lines } ponen el { $digit } en { $other } y en { $cell }, que se ven
clash-disagree = las líneas { $lines } discrepan sobre si { $cell } es { $digit }
