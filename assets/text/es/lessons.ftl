### What each lesson says. A blank line ends a paragraph.

## Families of techniques

lesson-singles =
    Las filas, columnas y cajas se llaman unidades, y cada una contiene cada número una vez. Si a una unidad le queda una sola casilla vacía, es una última casilla: pon el número que falta.

    Para un único oculto, elige un número y una unidad que lo necesite. Cada aparición cercana de ese número descarta su propia fila, columna y caja. Si en tu unidad solo queda una casilla, el número va ahí.

    Para un único desnudo, elige en cambio una casilla y tacha todos los números de su fila, su columna y su caja. Si solo queda uno, ese es.

lesson-direct =
    Cuando no se ve ningún único, a menudo basta una idea más para descubrirlo, y aún no hacen falta notas.

    Supón que el 4 de una caja solo puede ir en su fila superior. No sabes en qué casilla, pero el 4 de esa fila ya está reservado, así que descarta casillas de la caja vecina igual que un 4 colocado. Eso puede dejarle a la caja vecina un solo lugar para su 4.

    O supón que dos números solo caben en las mismas dos casillas de una unidad. Dalas por ocupadas, y puede que a un tercer número le quede un solo lugar. Lo mismo vale para tres números en tres casillas.

lesson-intersections =
    A partir de aquí, casi todos los pasos eliminan candidatos: los números que aún son posibles en una casilla. Cada eliminación te acerca al siguiente único.

    Una caja y una línea se cruzan en tres casillas. Si todos los lugares de un número en la caja están en esas casillas, la línea lo recibe ahí: elimínalo del resto de la línea. Eso es un apuntador.

    La reducción de caja es lo mismo al revés: si todos sus lugares en la línea están en el cruce, elimina el número del resto de la caja.

lesson-subsets =
    Si dos casillas de una unidad solo admiten el 3 y el 7, una será 3 y la otra 7. Ninguna otra casilla de la unidad puede tenerlos. Eso es una pareja desnuda.

    Si el 3 y el 7 solo caben en las mismas dos casillas de una unidad, las ocuparán: elimina de ellas todos los demás candidatos. Eso es una pareja oculta.

    Los tríos y los cuartetos funcionan igual, con tres o cuatro casillas y otros tantos números. No hace falta que cada casilla los tenga todos: tres casillas con 12, 23 y 13 forman un trío.

lesson-fish =
    Fíjate en un número. Si en dos filas solo cabe en las mismas dos columnas, cada fila lo pondrá en una de ellas, y ambas columnas quedan servidas. Elimínalo del resto de esas columnas. Eso es un X-Wing; con tres filas es un Swordfish, y con cuatro, un Jellyfish. Filas y columnas pueden cambiar de papel.

    Un pez con aletas tiene algunos lugares de más, las aletas, todos en una caja. O una aleta es cierta o lo es el pez, así que siguen valiendo las eliminaciones del pez que caigan en la caja de las aletas.

lesson-single-digit =
    Dos casillas se ven si comparten una unidad. Una unidad con solo dos lugares para un número es un enlace fuerte: si uno es falso, el otro es cierto.

    Busca dos enlaces fuertes del mismo número en los que un extremo de uno vea un extremo del otro. Esos extremos no pueden ser ambos ciertos, así que al menos uno de los extremos lejanos lo es. Elimina el número de las casillas que vean los dos extremos lejanos.

    Dos líneas paralelas forman un rascacielos; una fila y una columna, una cometa de dos hilos; y con un enlace en una caja, un Turbot Fish. En un rectángulo vacío, las dos opciones de una caja son una fila y una columna. Un grupo de casillas que actúa como un solo extremo se escribe r1c1/r1c2.

lesson-wings =
    Un XY-Wing parte de un pivote con dos candidatos, digamos 1 y 2, que ve una casilla con 1 y 5 y otra con 2 y 5. Tome el número que tome el pivote, una de las dos será 5. Elimina el 5 de las casillas que vean ambas.

    En un XYZ-Wing el pivote también puede ser 5, así que una casilla debe ver las tres para perder su 5.

    Un W-Wing tiene dos casillas alejadas con la misma pareja, digamos 1 y 5. Si poner el 1 en ambas dejara alguna unidad sin lugar para su 1, una de ellas es 5. Elimina el 5 de las casillas que vean ambas.

lesson-uniqueness =
    Imagina cuatro casillas vacías en las esquinas de un rectángulo situado en dos cajas. Si acabaran teniendo solo dos números, podrías intercambiarlos y habría una segunda solución. Un sudoku bien hecho tiene solo una, así que alguna esquina debe llevar otro número.

    Si solo una esquina tiene otros candidatos, elimina de ella la pareja. Si dos tienen el mismo número extra, una lo lleva: elimínalo de las casillas que vean ambas. En general, elimina todo candidato que forzaría el patrón. Los bucles de seis o más casillas funcionan igual.

    BUG+1 es la misma idea en todo el tablero: si todas las casillas vacías tienen dos candidatos, salvo una con tres, esa lleva el número que aparece tres veces en su fila.

lesson-colouring =
    Elige un número. Allí donde una unidad tenga solo dos lugares para él, dales colores opuestos, y continúa desde esas casillas. Al final, un color es cierto en todas sus casillas, y el otro, falso en todas.

    Una casilla que ve ambos colores pierde el número. Y si un color aparece dos veces en una unidad, ese es el falso: elimina el número de todas sus casillas.

    Una pareja remota es una serie de casillas con los mismos dos candidatos, cada una de las cuales ve la siguiente. Los números se alternan, así que una casilla que vea un miembro par y otro impar no puede tener ninguno de los dos.

lesson-almost-locked-sets =
    Un conjunto casi bloqueado (ALS) es un grupo de casillas de una unidad con un candidato más que casillas. Vale una sola casilla con dos candidatos. Un grupo así deja fuera un número y contiene todos los demás.

    En un ALS-XZ, dos grupos comparten un número X, y cada X de uno ve todos los X del otro. Así que un grupo deja fuera X, y debe contener cualquier otro número compartido Z. Elimina Z de las casillas que vean todos los Z de ambos. Un ALS-XY-Wing hace lo mismo a través de un tercer grupo intermedio.

    Un Sue de Coq toma casillas del cruce de una caja y una línea, y algunas más de cada una. Si tienen solo tantos candidatos como casillas y ninguno puede usarse dos veces, se usan todos, como en un subconjunto.

lesson-chains =
    Un enlace fuerte une dos candidatos de los que uno debe ser cierto: los dos únicos de una casilla, o los dos únicos lugares de un número en una unidad. Un enlace débil une dos que no pueden ser ciertos a la vez.

    Supón que un candidato es falso. Un enlace fuerte hace cierto el siguiente, uno débil hace falso el de después, y así sucesivamente. Si paras tras un enlace fuerte, el primer candidato o el último es cierto. Elimina lo que choque con ambos.

    Una cadena X se limita a un número, y una cadena XY, a casillas con dos candidatos. Una cadena de inferencia alterna (AIC) mezcla ambos tipos de enlace.

lesson-forcing =
    Cuando no quede ningún patrón, supón que un candidato es cierto y sigue los únicos que fuerza, sin escribirlos. Si llegas a una contradicción, como dos cincos en una fila, el candidato es falso. A menudo basta con seguir solo ese número.

    O toma uno por uno los candidatos de una casilla, o los lugares de un número en una unidad. Uno tiene que ser el correcto, así que lo que se deduzca de todos ellos es cierto.

    Esto sigue siendo demostrar, no adivinar, pero es lento. Déjalo como último recurso.

lesson-locked-subsets =
    Las casillas donde se cruzan una caja y una línea están en ambas unidades a la vez. Si dos de ellas tienen solo los mismos dos candidatos, son una pareja desnuda en la caja y en la línea.

    Así que elimina ambos números del resto de la caja y del resto de la línea. Eso es una pareja bloqueada. Las tres casillas del cruce, con tres candidatos entre todas, son un trío bloqueado.

lesson-complex-fish =
    Un pez solo necesita esto: unas unidades base cuyos lugares para un número no se solapen, y otras tantas unidades de cobertura que contengan todos esos lugares. Cada base pone el número en una cobertura distinta, así que el resto de cada cobertura lo pierde.

    En un pez Franken, hay cajas junto a las filas de un lado o a las columnas del otro. En un pez mutante, cualquier unidad puede estar en cualquier lado.

    Un lugar fuera de toda cobertura es una aleta, y también lo es uno que esté en dos bases. Con aletas, elimina el número solo de las casillas que las vean todas. Un lugar en dos coberturas agotaría ambas, así que también se puede eliminar.

lesson-advanced-uniqueness =
    Los números que has colocado se pueden intercambiar igual que los candidatos; solo los fijos no. Si tres esquinas de un rectángulo en dos cajas tienen 1, 2 y 1, y ninguno es fijo, la cuarta no puede ser 2. Eso es un rectángulo evitable. Si hay dos esquinas vacías y ambas tienen la misma única salida, una de ellas la toma.

    Un tablero en el que cada casilla vacía tiene dos candidatos, y cada número dos lugares en cada unidad, es una tumba bivalor universal (BUG): tiene dos soluciones o ninguna. Si solo unos pocos candidatos extra libran de eso a tu tablero, uno de ellos es cierto.

    Usa los extras como en un rectángulo único. Si son el mismo número, elimínalo de las casillas que los vean todos. Si comparten una unidad, actúan como una casilla de un subconjunto desnudo. Y si dos de esas casillas son los únicos lugares de otro número, conservan solo ese y sus extras.

lesson-advanced-colouring =
    Un número suele tener varias redes, cada una con sus dos colores. Si un color de una ve un color de otra, no pueden ser ambos ciertos, así que uno de sus opuestos lo es. Elimina el número de las casillas que vean ambos opuestos. Un color que ve los dos colores de otra red es falso. Eso es el coloreado múltiple.

    Una Medusa 3D colorea candidatos, no casillas. Continúa por cualquier casilla con dos candidatos, y pasa así de un número a otro.

    Un color es falso si aparece dos veces en una casilla, dos veces para un mismo número en una unidad, o si dejaría vacía una casilla. Si no, elimina cada candidato que ambos colores descarten.

lesson-grouped-chains =
    Un nodo de una cadena no tiene por qué ser un solo candidato. Donde se cruzan una caja y una línea, dos o tres lugares de un número pueden actuar como uno, y se escriben r1c1/r1c2. Ese grupo es cierto si alguna de sus casillas tiene el número, y descarta las casillas que las ven todas.

    Un conjunto casi bloqueado da un enlace fuerte entre dos cualesquiera de sus números: si le falta uno, contiene el otro. Una cadena agrupada usa grupos y conjuntos así entre sus enlaces. Una cadena ALS usa solo conjuntos, y cada uno le quita un número al siguiente.

    En un Death Blossom, cada candidato de una casilla, el tallo, le quitaría un número a su propio conjunto, un pétalo. Si todos los pétalos comparten otro número, uno de ellos lo contiene. Elimínalo de las casillas que vean todos sus lugares en todos los pétalos.

lesson-enumeration =
    Elige dos casillas y enumera las parejas de números que podrían llevar. Tacha una pareja si repite un número en casillas que se ven, o si le quitaría sus dos candidatos a una casilla que vea ambas. Elimina todo candidato que no esté en ninguna de las parejas restantes. Eso es la exclusión alineada, y también sirve con tres casillas.

    Una plantilla es una forma de colocar un número en todos los lugares donde aún falta. Enuméralas todas. Una casilla que no use ninguna pierde el número, y una que usen todas lo lleva.

    Ninguna de las dos pide ingenio, solo cuidado. Las plantillas hallan todo lo que puede hallar cualquier patrón de un solo número.

## Kinds of puzzle

lesson-diagonal =
    Cada diagonal principal contiene cada número una vez, igual que una fila. Así que busca únicos también ahí, y sobre todo en el centro, que está en ambas.

    Una diagonal permite además que se vean casillas lejanas. Supón que su 5 solo puede ir en dos casillas. Una casilla que esté en la fila de una y en la columna de la otra ve ambas, así que no puede ser 5, sea cual sea la correcta.

lesson-jigsaw =
    Cada región delimitada contiene cada número una vez, y todo lo que sabes de las cajas vale para las regiones.

    Las formas te dan otra herramienta: la ley de los sobrantes. Toma las tres filas superiores y las tres regiones que casi las llenan. Unas y otras contienen cada número tres veces. Así que las casillas de esas regiones que sobresalen por debajo tienen los mismos números que las casillas de las filas que dejan sin cubrir.

    Si un grupo no puede tener un número, el otro tampoco. Esto vale para cualquier serie de filas o columnas seguidas.

lesson-windoku =
    Cada una de las cuatro ventanas sombreadas contiene cada número una vez, así que una casilla sombreada está en cuatro unidades. Busca únicos también en las ventanas.

    Una ventana se solapa con cuatro cajas. Si todos sus lugares para un número están en una de ellas, el resto de esa caja lo pierde, y lo mismo ocurre al revés. En general, una casilla que ve todos los lugares de un número en alguna unidad no puede tenerlo.

lesson-killer =
    Los números de una jaula son distintos y suman el valor indicado. Cuando a una jaula le quede una sola casilla, resta.

    Empieza por las sumas muy bajas y muy altas, que solo se logran de una forma. En dos casillas, 3 es 1 y 2, y 17 es 8 y 9. En tres, 7 es 1, 2 y 4. Aunque haya varias formas, un número que esté en todas debe estar en la jaula y, por tanto, no en una casilla que vea todos sus lugares.

    Luego usa la regla del 45: cada fila, columna y caja suma 45. Si las jaulas que hay dentro de una caja dejan libre una casilla, una interna («innie»), esta vale 45 menos sus sumas. Si las jaulas que la cubren sobresalen en una casilla, una externa («outie»), esta vale sus sumas menos 45.

lesson-anti-knight =
    Dos casillas a salto de caballo, dos en un sentido y una en el otro, nunca tienen el mismo número. Cada número que colocas descarta hasta ocho casillas más, casi todas en las cajas vecinas.

    Esto también ayuda antes de colocarlo. Cuando a una unidad le queden solo dos o tres lugares para un número, busca una casilla que los vea todos, por fila, columna, caja o salto de caballo. Esa casilla no puede tenerlo.

lesson-thermo =
    Los números crecen a lo largo del termómetro desde el bulbo, en cualquier cantidad a cada paso.

    Así que cada casilla debe dejar margen a las demás. En un termómetro de cinco casillas, el bulbo es como mucho 5, y la punta, al menos 5. Un 1 solo puede ir en un bulbo, y un 9, solo en una punta.

    Cuando una casilla pierda su candidato más bajo, lleva el cambio hacia la punta. Cuando pierda el más alto, llévalo hacia el bulbo.

lesson-arrow =
    Los números de una flecha suman el de su círculo. Pueden repetirse, salvo que otra regla lo prohíba.

    Los círculos son altos, y las flechas, bajas. Tres casillas que se ven entre sí suman al menos 1 + 2 + 3, así que su círculo es 6 o más, y ninguna de ellas puede pasar de 6.

    A medida que queden menos candidatos, enumera las sumas aún posibles y tacha todo número que no esté en ninguna.

lesson-kropki =
    Los números unidos por un punto blanco difieren en 1. Con un punto negro, uno es el doble del otro. No se muestran todos los puntos, así que la falta de uno no dice nada.

    Empieza por los puntos negros: unen 1 y 2, 2 y 4, 4 y 8, o 3 y 6, y nunca tocan un 5, un 7 ni un 9. Luego tacha todo candidato que no tenga compañero al otro lado de su punto.

    Una casilla entre dos puntos de una misma unidad necesita dos compañeros distintos. Entre puntos blancos no puede ser 1 ni 9, y entre negros es 2 o 4.

lesson-renban =
    Una línea morada contiene una serie de números consecutivos, en cualquier orden y sin repetir.

    Así que sus números están muy próximos. En una línea de cuatro casillas que tenga un 2, ninguno puede pasar de 5. Enumera las series que aún permiten los candidatos y tacha todo número que no esté en ninguna.

lesson-whisper =
    Los vecinos en una línea verde difieren en 5 o más.

    Así que la línea nunca tiene un 5, y alterna números altos y bajos. Un 4 solo puede ir junto a un 9, y un 6, junto a un 1. Tacha todo candidato que no tenga compañero en la casilla contigua.

lesson-xv =
    Los números unidos por una X suman 10, y por una V, 5. Una V une 1 y 4, o 2 y 3, y una X nunca toca un 5. Tacha todo candidato que no tenga compañero al otro lado de su letra.

    Cuando se muestran todas las X y las V, su ausencia también informa. Sin letra de por medio, un 3 no puede ir junto a un 7 ni a un 2.

lesson-clues =
    Cada regla deja solo algunas formas de llenar sus casillas. Un sándwich de 5 contiene un 5, o un 2 y un 3, así que entre su 1 y su 9 hay una o dos casillas.

    Empieza por las que dejan menos formas: sumas muy pequeñas o muy grandes, y líneas casi llenas. Tacha todo candidato que ninguna forma use, y vuelve a mirar cuando cambie una de sus casillas.

lesson-needed-digit =
    Algunas reglas no se pueden cumplir sin cierto número. Si las casillas de un punto negro solo pueden ser 1 y 2, o 2 y 4, una de ellas es un 2.

    Ninguna otra casilla que vea todos los lugares de ese número puede tenerlo.
