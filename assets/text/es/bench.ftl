### The expert's bench: tools for solving by hand, every step, and practice.

bench-tools = Herramientas manuales
bench-remark = Una barra para tachar, teñir, enlazar y filtrar candidatos, y ver todos los pasos.
bench-select-all = Seleccionar todo
bench-strike = Tachar
bench-tint = Teñir
bench-link = Enlazar
bench-filter = Filtrar
bench-steps = Pasos
bench-strong = Fuerte
bench-weak = Débil
bench-end-line = Terminar
bench-check = Validar
bench-pairs = Solo dos
bench-shade = Atenuar
bench-clear = Limpiar
bench-colour = Color { $number }

bench-strike-title = Tachar candidatos
bench-strike-tip = Pulsa un número para descartarlo de las casillas elegidas, o para recuperarlo.
bench-tint-title = Teñir candidatos
bench-tint-tip = Elige un color. Luego, cada número tiñe ese candidato en las casillas elegidas.
bench-link-title = Trazar una cadena
bench-link-tip = Elige una casilla o un grupo, y pulsa el número de partida.
bench-strong-title = Ahora, un enlace fuerte
bench-strong-tip = Ve a un candidato que deba ser cierto si este es falso.
bench-weak-title = Ahora, un enlace débil
bench-weak-tip = Ve a un candidato que deba ser falso si este es cierto.
bench-filter-title = Filtrar
bench-filter-tip = Los números resaltan las casillas que admiten alguno. Atenuar pone en gris las demás.
bench-no-links = No hay cadena que validar
bench-chain-idle = La cadena es válida, pero no elimina nada
bench-chain-flawed = La cadena no es válida

bench-keys-select-like = Elegir las iguales (doble clic)
bench-keys-tools = Mostrar u ocultar herramientas
bench-keys-strike = Tachar (clic derecho)
bench-keys-tint = Teñir; de nuevo, otro color
bench-keys-link = Enlazar; de nuevo, fuerte o débil
bench-keys-check = Validar la cadena
bench-keys-filter = Filtrar por números
bench-keys-pairs = Casillas con dos candidatos
bench-keys-shade = Atenuar lo descartado

## All steps

steps-title = Todos los pasos
steps-open = Posibles ahora
steps-path = Ruta completa
steps-keys-arrows = Arriba, abajo: paso. A los lados: enlace
steps-none = Ninguna técnica activada tiene un paso aquí.
steps-count =
    { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
steps-outcome =
    { $more ->
        [0] { $named }
       *[other] { $named } +{ $more }
    }
steps-uses = { $count } × { $name }
steps-summary =
    { $total ->
        [one] 1 paso: { $counts }.
       *[other] { $total } pasos: { $counts }.
    }
steps-rating =
    { $is_hard ->
        [yes] difícil · { DECIMAL($rating) }
       *[no] { DECIMAL($rating) }
    }
steps-place = Paso { $number } de { $total }
steps-stage = Enlace { $number } de { $total }
steps-so-far = Hasta aquí
steps-link =
    { $strong ->
        [yes] Si el { $digit } no va en { $here }, el { $other } va en { $there }.
       *[no] Si el { $digit } va en { $here }, el { $other } no va en { $there }.
    }
steps-previous = Paso anterior
steps-next = Paso siguiente
steps-previous-link = Enlace anterior
steps-next-link = Enlace siguiente
steps-go-here = Jugar hasta aquí
steps-applied =
    { $count ->
        [one] El paso ya está en el tablero. Puedes deshacerlo.
       *[other] Los { $count } pasos ya están en el tablero. Puedes deshacerlos de una vez.
    }

## Techniques and practice

techniques-title = Técnicas
techniques-practice = Práctica
techniques-intro =
    { $suggests ->
        [yes] Elige una técnica para practicarla o excluirla de las pistas. Estas han salido en tus pistas más veces de las que las has encontrado:
       *[no] Elige una técnica para practicarla o excluirla de las pistas. Aquí te sugeriremos aquellas en las que necesites pistas.
    }
techniques-practise = Practicar: { $name }
techniques-button =
    { $is_off ->
        [yes] { $name } (no)
       *[no] { $name }
    }
techniques-all-on = Activar todas
techniques-some-are-off = Hay técnicas desactivadas. Puedes activarlas en Técnicas, en el menú.
practice-record =
    { $found } de { $tried } en la práctica, { $hinted ->
        [one] 1 pista
       *[other] { $hinted } pistas
    } en partidas

## What `explain` prints around the steps

explain-step = { $technique } ({ DECIMAL($rating) }). { $text }
explain-none-open = No hay ningún paso así.
explain-already-solved = Ya está resuelto.
explain-open =
    { $count ->
        [one] 1 paso posible
       *[other] { $count } pasos posibles
    }; el más fácil tiene dificultad { DECIMAL($rating) }.
explain-solved =
    Resuelto en { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }. Dificultad { DECIMAL($rating) } ({ $level }).
explain-hardest = Con todas las técnicas, el paso más duro tiene dificultad { DECIMAL($rating) }.
