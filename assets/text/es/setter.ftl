### Setting puzzles, and printing them.

## Setter

setter-title = Herramientas de autor
setter-open = Abrir en el editor
setter-my-puzzles = Mis sudokus
setter-keep = Guardar en Mis sudokus
setter-remove = Quitar de Mis sudokus
setter-kept = Queda guardado en Crear.
setter-removed = Ya no está guardado allí, pero sigue en el editor.
setter-edit-on-click = Abrirlos en el editor
setter-clues = Fijos
setter-solutions = Soluciones
setter-rating = Dificultad
setter-over = Más de { GROUPED($count) }
setter-searching = Buscando…
setter-possible = Números posibles
setter-possible-remark = Cada casilla muestra los que tiene en alguna solución.
setter-redundant = Fijos redundantes
setter-redundant-remark = Subraya los números fijos que no hacen falta.
setter-redundant-count =
    { $count ->
        [0] Ninguno: todos hacen falta.
        [one] Se puede quitar el subrayado.
       *[other] Se puede quitar uno cualquiera de los { $count } subrayados.
    }
setter-symmetry = Simetría
setter-no-symmetry = Ninguna
setter-half-turn = Central
setter-mirror = Espejo
setter-diagonal = Diagonal
setter-owed =
    { $count ->
        [one] La casilla con aro necesita un número para mantener la simetría.
       *[other] Las { $count } casillas con aro necesitan un número para mantener la simetría.
    }
setter-suggest = Sugerir un número
setter-clue = { $digit } en { $cell }
setter-added = Añadido: { $clues }
setter-added-why =
    { $is_enough ->
        [yes] Así queda una sola solución. Puedes deshacerlo.
       *[no] Quedan menos soluciones; no se halló un número que baste por sí solo. Pide otro.
    }
setter-no-clue = Nada que sugerir
setter-no-clue-why =
    { $is_unique ->
        [yes] Ya tiene una sola solución.
       *[no] No tiene solución: antes hay que quitar un número fijo.
    }
setter-symmetry-is-on = { $name }: en este borrador cada número dado tiene su pareja.

## Print

print-title =
    { $count ->
        [one] Imprimir 1 sudoku
       *[other] Imprimir { $count } sudokus
    }
print-letter = Carta
print-puzzles-to-a-page = Sudokus por página
print-paper = Papel
print-solutions-at-the-back = Soluciones al final
print-save-as-pdf = Guardar como PDF…
print-make-a-booklet = Crear cuadernillo…
print-puzzles = Sudokus
print-this-puzzle = Este sudoku
print-from-pack = De { $pack }
print-fewer = Uno menos
print-more = Uno más
print-add-new = Añadir nuevos…
print-add-from-pack = De una colección…
print-pack = Colección
print-picked =
    { $count ->
        [one] Elige por número: 1 elegido
       *[other] Elige por número: { $count } elegidos
    }
print-done = Listo
print-cover = Portada
print-ratings = Nivel y dificultad
print-letters-lacking = La fuente tiene letras latinas, griegas y cirílicas. Las demás salen como […].
print-page = Página { $page } de { $pages }
print-preparing =
    { $is_wanted ->
        [yes] Se guardará al acabar: { $ready } de { $total }
       *[no] Guardar PDF ({ $ready } de { $total } listos)
    }
print-flawed =
    { $count ->
        [one] El sudoku { $numbers } no tiene solución o tiene varias: sale sin dificultad ni solución.
       *[other] Los sudokus { $numbers } no tienen solución o tienen varias: salen sin dificultad ni solución.
    }
print-deal-again = Generar de nuevo
print-add-a-page = Añadir una página de estos

drafts-title = Borradores
drafts-intro =
    { $count ->
        [0] Lo que escribas o pegues en el editor se guarda aquí.
       *[other] Cada borrador conserva su historial hasta que lo descartes.
    }
drafts-new = Nuevo borrador
drafts-givens =
    { $count ->
        [one] 1 número dado
       *[other] { $count } números dados
    }
drafts-discard = Descartar este borrador
drafts-discard-it = ¿Descartar este borrador?

make-invitation = Crea tu propio sudoku
make-invitation-how = Escribe números o dibuja jaulas y líneas. Tras cada cambio verás si tiene una sola solución.
make-new = Nuevo sudoku
make-own-empty = Aún no hay. Guarda uno en el editor, en Herramientas de autor.
make-booklet = Un cuadernillo
make-booklet-what = Sudokus para imprimir, en PDF
