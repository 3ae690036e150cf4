### The steps that cages, lines, marks and jigsaw regions prove.
### A $rule may start with "el", so "de" and "a" go only before an arrow.

finding-places = { $reason } Así que en { $cell } va el { $digit }.
finding-settles = { $reason } De los candidatos de { $cell }, solo queda el { $digit }.
finding-removes = { $reason } Elimina { $removal }.
finding-leaves = { $reason } Eso solo deja { $left }.
left = { the-digits } para { $cells }
digit-range = del { $low } al { $high }

ways-in-order =
    { $count ->
        [one] Con los candidatos que quedan, la única forma es { $ways }.
       *[other] Con los candidatos que quedan, tiene que ser { $ways }.
    }
ways-untold = Prueba los candidatos uno a uno: con algunos, las demás casillas no pueden cuadrar la cuenta.

confined =
    { $count ->
        [one] solo cabe en { $cells }
        [2] debe ir en { $cells }, de modo que ninguna casilla que vea ambas puede ser { $digit }
       *[other] debe ir en { $cells }, de modo que ninguna casilla que las vea todas puede ser { $digit }
    }

## Cages

cage-remainder =
    { $placed ->
        [0] { CAPITAL($rule) } es una sola casilla, que debe valer { $left }.
       *[other] { CAPITAL($rule) } ya suma { $placed }, y su única casilla vacía debe aportar lo que falta: { $left }.
    }
cage-needs = { CAPITAL($rule) } tiene { count-in-words } casillas.
cage-still-needs = { CAPITAL($rule) } necesita sumar { $sum } más con sus { count-in-words } casillas vacías.
cage-ways =
    { $count ->
        [one] { $need } Sin repetir, solo pueden ser { $ways }.
       *[other] { $need } Sin repetir, tienen que ser { $ways }.
    }
cage-ways-left =
    { $count ->
        [one] { $need } Con los candidatos que quedan, solo pueden ser { $ways }.
       *[other] { $need } Con los candidatos que quedan, tienen que ser { $ways }.
    }
cage-many-ways = { $need } En las { $count } combinaciones posibles, cada número es { $digits }.
cage-digit = { $ways } Así que la jaula necesita { a-digit }, que { confined }.
cage-digits = { $ways } Así que la jaula necesita { $digits }, que solo caben en { $cells }, y ninguna casilla que { sees-them } puede tener uno de esos números.
cage-arrangements = { CAPITAL($rule) } necesita sumar { $sum } con { $cells }. { $ways }
cage-owes = { $ways } Pero en { $house } el { $digit } solo cabe dentro de esta jaula, así que solo sirve una combinación con { a-digit }.
cage-starves-cell = { $ways } Pero { $cell } las ve todas, y se quedaría sin candidatos si llevaran { the-digits }.
cage-starves-cage = { $ways } Pero todas ven { $other }, que necesita { $theirs }, y con { $barred } se quedaría sin opciones.

## The rule of 45. $partly is yes when some of the cells are filled.

total =
    { $placed ->
        [0] { total-houses }.
       *[other] { total-houses }, y las casillas vacías aportan { $missing }.
    }
total-houses =
    { $count ->
        [one] Una vez llena, { $houses } suma { $whole }
       *[other] Una vez llenas, { $houses } suman { $whole } en total
    }
cages-inside =
    { $partly ->
        [yes] Las jaulas con todas sus casillas vacías dentro aún necesitan { $caged }
       *[no] Las jaulas que quedan enteras dentro suman { $caged }
    }
cages-covering =
    { $partly ->
        [yes] Las jaulas que cubren esas casillas aún necesitan { $caged }
       *[no] Las jaulas que cubren esas casillas necesitan { $caged }
    }
innie = { $start } { cages-inside }, lo que deja { $total } para { $innies }.
innies = { $start } { cages-inside }, lo que deja { $total } para { $innies }. { $ways }
outie = { $start } { cages-covering }, así que el exceso, { $total }, está en la única casilla que sobresale, { $outies }.
outies = { $start } { cages-covering }, así que el exceso, { $total }, está en las casillas que sobresalen, { $outies }. { $ways }
innies-and-outies = { $start } Las jaulas marcadas necesitan { $caged }; dejan sin cubrir { $innies } y sobresalen en { $outies }. Así que { $equation }.

## Lines

thermometer-floors = Los números crecen en { $rule }. Del bulbo a la punta, sus casillas valen como mínimo { $least }.
thermometer-ceilings = Los números crecen en { $rule }. Del bulbo a la punta, sus casillas valen como máximo { $most }.
thermometer-both = Los números crecen en { $rule }. Del bulbo a la punta, sus casillas valen como mínimo { $least }, y como máximo { $most }.

arrow-last-cell = { CAPITAL($rule) } tiene una sola casilla vacía, y su línea debe sumar lo que su círculo: { $sum }.
arrow-ways = La línea de { $rule } debe sumar lo que su círculo. { $ways }
arrow-at-least = La línea de { $rule } suma al menos { $least }, así que su círculo no puede ser menor.
arrow-at-most = La línea de { $rule } suma como mucho { $most }, así que su círculo no puede ser mayor.
arrow-between = La línea de { $rule } suma al menos { $least } y como mucho { $most }, y lo mismo vale su círculo.
arrow-ceiling =
    { $settled ->
        [yes] La línea de { $rule } suma { $high }. Aun con el resto de la línea al mínimo, { $limits }.
       *[no] El círculo de { $rule } es como mucho { $high }. Aun con el resto de la línea al mínimo, { $limits }.
    }
arrow-floor =
    { $settled ->
        [yes] La línea de { $rule } suma { $low }. Aun con el resto de la línea al máximo, { $limits }.
       *[no] El círculo de { $rule } es al menos { $low }. Aun con el resto de la línea al máximo, { $limits }.
    }
at-most =
    { $count ->
        [one] { $cells } es como mucho { $limit }
       *[other] { $cells } son como mucho { $limit } cada una
    }
at-least =
    { $count ->
        [one] { $cells } es al menos { $limit }
       *[other] { $cells } son al menos { $limit } cada una
    }

renban-runs = { CAPITAL($rule) } contiene { count-in-words } números consecutivos. Con lo que admiten sus casillas, van { $runs }.
whisper-middle = Los vecinos en { $rule } difieren en { $gap } o más, y ningún número está tan lejos de { $digits }.

## Marks

demand-difference = Por el punto blanco, { $cells } difieren en { $amount }.
demand-ratio =
    { $amount ->
        [2] Por el punto negro, entre { $cells }, una es el doble de la otra.
       *[other] Por el punto negro, entre { $cells }, una es { $amount } veces la otra.
    }
demand-sum = Por la { $letter }, { $cells } suman { $amount }.
demand-whisper = Por la línea de susurros, { $cells } difieren en { $gap } o más.
demand-not-consecutive = Sin punto entre ellas, { $cells } no pueden diferir en 1.
demand-not-double = Sin punto entre { $cells }, ninguna es el doble de la otra.
demand-not-ratio = Sin punto entre { $cells }, ninguna es { $times } veces la otra.
demand-not-sum = Sin X ni V entre ellas, { $cells } no pueden sumar 10 ni 5.
bond-from = { $demand } Aquí { $cell } es { $digits }.
bond-allows = { $demand } Como { $cell } es { $digits }, { $other } solo puede ser { $partners }.
bond-both-ways = { $demand } Cada candidato de { $one } necesita un compañero en { $other }, y viceversa.
two-partners = El número de { $cell } necesita sendos compañeros en { $sides }, que se ven entre sí. Si fuera { $digits }, ambas tendrían que llevar el mismo número.
bad-neighbour =
    { $among ->
        [yes] { $statements } En { $house }, el { $digit } debe ir en { $cells }, así que { $cell } es el propio { $digit } o su vecina, y no puede ser { $lost }.
       *[no] { $statements } En { $house }, el { $digit } debe ir en { $cells }, así que { $cell } es su vecina vaya donde vaya, y no puede ser { $lost }.
    }

## Leftovers

leftovers =
    { $count ->
        [one] { CAPITAL($lines) } contiene los mismos números que { $regions }. Sin las casillas que comparten, el grupo A ({ $a }) contiene los mismos números que el grupo B ({ $b }). { $go_on }
       *[other] { CAPITAL($lines) } contienen los mismos números que { $regions }. Sin las casillas que comparten, el grupo A ({ $a }) contiene los mismos números que el grupo B ({ $b }). { $go_on }
    }
leftovers-lack =
    { $matched ->
        [yes] Al grupo { $other_letter } no le sobra ningún { $digits }, así que tampoco lo hay en las casillas vacías de { $letter }.
       *[no] Ninguna casilla de { $other_letter } puede ser { $digits }, así que tampoco ninguna de { $letter }.
    }
leftovers-owe = { $other_letter } tiene { a-digit } que aún falta en { $letter }, y que solo puede ir en { $cells }.

## Shared sight

clue-sum = { $statement } Para { $rule }, eso significa { $equation }. { $ways }
clue-bounds = Algunos números no lo logran, ni con las demás casillas lo más bajas o altas posible.
clue-ways =
    { $noted ->
        [yes] { $statement } Repasa las formas de cumplir { $rule } con los candidatos que quedan.
       *[no] { $statement } Repasa las formas de cumplir { $rule } con los números del tablero.
    }
clue-addends = { $start } Su suma solo puede formarse con { $ways }.
rule-fit = { $statements } Repasa las formas de llenar { $rules }, atendiendo a qué casillas se ven entre sí.
house-fit = { $statements } Repasa las formas de llenar { $house } junto con { $rules }, usando allí cada número una vez.
fit-ways = En ese orden, { $cells } solo pueden ser { $ways }.
fit-needs = Todas las formas llevan { $needs }.
fit-need = { a-digit } en { $cells }
fit-failure = Prueba, por ejemplo, { $steps }: { $end }.
fit-empty = no queda nada para { $cell }
fit-broken = ya no hay forma de cumplir con { $rule }
fit-homeless = no queda sitio para el { $digit } en { $house }
fit-crowded = { $cells } se ven entre sí y solo tienen { the-digits } para todas
whisper-turns = Una línea de susurros alterna entre bajos ({ $low }) y altos ({ $high }).
common-peer = { CAPITAL($house) } necesita { a-digit }, que { confined }.
needed-digit = No hay forma de cumplir con { $rule } sin { a-digit }, que { confined }.

## Trials

trial-places = Aquí no sirve ningún patrón: prueba { $failed } en { $cell }. Al explorar todas las formas de seguir, todas incumplen alguna regla. Así que esa casilla es { $digit }.
trial-removes = Aquí no sirve ningún patrón: prueba { $failed } en { $cell }. Al explorar todas las formas de seguir, todas incumplen alguna regla. Elimina { $removal }.

## Low and high, odd and even

class-one =
    { $class ->
        [low] un número bajo
        [high] un número alto
        [odd] un número impar
       *[even] un número par
    }
class-all =
    { $class ->
        [low] { count-in-words } números bajos ({ $digits })
        [high] { count-in-words } números altos ({ $digits })
        [odd] { count-in-words } números impares
       *[even] { count-in-words } números pares
    }
class-by-turns = { $turns } En { $rule }, { $cell } lleva { $class }, y eso fija la alternancia de toda la línea.
class-sure =
    { $count ->
        [1] uno está en { $cells }
       *[other] { count-in-words } están en { $cells }
    }
class-share =
    { $count ->
        [1] al menos uno está entre { $cells }
       *[other] al menos { count-in-words } están entre { $cells }
    }
class-taken = { $statements } { CAPITAL($house) } solo tiene { $all }, y todos están comprometidos: { $shares }.
class-crowded = { $statements } Supón que { $cell } llevara { $class }. Eso pondría { $other } en { $cells }. Pero { $house } solo tiene { $all }, y necesitaría más: { $shares }.

## Least and greatest sums

limits-equation = Por { $rules }, { $equation }.
limits-against = Al comparar { $rules } con los { $whole } que suma { $house }, queda { $equation }.
limits =
    { $spare ->
        [0] { $start } Como las casillas que se ven son distintas, { $limits }. Así que cada límite se alcanza justo.
       *[other] { $start } Como las casillas que se ven son distintas, { $limits }. Entre todas solo hay un margen de { $spare }.
    }

## Equal cells

twins-in-house = Lleve lo que lleve { $cell }, su número solo tiene un sitio en { $house }: { $twin }. Así que las dos son iguales.
twins-by-partner = { $statements } Lleve lo que lleve { $cell }, solo tiene una pareja, así que { $cells } son iguales.
twins-share = { $why } Cada una solo puede llevar un número que tenga la otra.
twins-starve = { $why } Si las dos fueran { $digit }, verían todos sus sitios en { $house }.

## Like removals

step-and-alike =
    { $count ->
        [one] { $text } Lo mismo vale en otro sitio, así que elimina también { $removal }.
       *[other] { $text } Lo mismo vale en { count-in-words } sitios más, así que elimina también { $removal }.
    }
