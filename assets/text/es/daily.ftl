### Coming back: the day's puzzles, finished games and backups.

## Today

today-mini = Mini
today-won-in = Ganado en { $time }
today-date =
    { $weekday ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    }, { $day } de { $month }
today-month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
today-month = { CAPITAL($month) } de { $year }
today-earlier = Mes anterior
today-later = Mes siguiente
today-day-spoken = { $day }: ganados, { $won } de 5
today-longest = Mejor racha
today-dailies-won = Diarios ganados
today-how-streaks-go = Gana cualquiera de los sudokus del día para mantener tu racha. Los de días anteriores salen en el calendario al ganarlos, pero no la alargan.
today-streak-days =
    { $days ->
        [one] 1 día
       *[other] { $days } días
    }
today-no-streak = Gana un diario y empieza una racha
today-calendar = Calendario
today-calendar-remark = Días anteriores y tu racha

## History

history-title = Historial
history-play-again = Volver a jugar
history-intro =
    { $count ->
        [0] Aquí verás las partidas que termines, para repasarlas o volver a jugarlas.
        [one] 1 partida terminada.
       *[other] { GROUPED($count) } partidas terminadas, la última primero. Solo las recientes tienen repaso.
    }
history-counts =
    { $wrong ->
        [0] Sin errores
        [one] 1 error
       *[other] { $wrong } errores
    } · { $hints ->
        [0] sin pistas
        [one] 1 pista
       *[other] { $hints } pistas
    }

## Review

review-title = Repaso
review-keys-open = Repasar la partida recién terminada
review-none = Nada que repasar
review-none-why = Una partida tiene repaso cuando termina, si sus jugadas están registradas.
review-time-map = Tiempos
review-time-map-key = Cuanto más cálida la casilla, más tardaste. Las más lentas muestran sus segundos.
review-place = Jugada { $number } de { $total } · { $time }
review-chart = Aciertos en el tiempo: { $right } de { $total }
review-clean = Una partida fluida: sin atascos largos ni errores.
review-summary =
    { $stalls ->
        [0] Ningún atasco
        [one] 1 atasco
       *[other] { $stalls } atascos
    } y { $mistakes ->
        [0] ningún error
        [one] 1 error
       *[other] { $mistakes } errores
    }
review-stall = Atasco de { $length }
review-mistake = Un { $digit } erróneo
review-stall-text =
    { $ended_by_help ->
        [yes] Desde { $time } no hallaste ningún número hasta que pediste ayuda. El paso más fácil era este:
       *[no] Desde { $time }, el siguiente número se hizo esperar. El paso más fácil era este:
    }
review-mistake-text = En { $time } pusiste un { $digit } en { $cell }, marcada con un aro. El paso más fácil era este:
review-no-step = Aquí no se deducía nada con certeza.
review-previous = Atasco o error anterior
review-next = Atasco o error siguiente
review-whole-game = Toda la partida

## Backup

backup-title = Copia de seguridad
backup-what = Un solo archivo guarda tus partidas, estadísticas, racha, colecciones, sudokus propios y ajustes. Se abre en el navegador y en el escritorio.
backup-save = Guardar una copia…
backup-how-it-merges = Al restaurar se añade lo que falta aquí, sin reemplazar nada.
backup-restore = Restaurar una copia…
backup-not-made = No se hizo la copia
backup-too-large = Pasaría de { $most } MB, demasiado para restaurarla. Quita antes una colección grande.
backup-damaged = la copia está dañada, así que no se usó nada de ella
backup-newer = la copia es de un Sudoku Lab más reciente; actualiza el juego para restaurarla
backup-is-none = no es una copia de seguridad de Sudoku Lab
backup-restored = Copia restaurada
backup-nothing-new = Todas sus partidas y sudokus ya estaban aquí.
backup-added = Se ha añadido: { $things }.
backup-finished =
    { $count ->
        [one] 1 partida terminada
       *[other] { GROUPED($count) } partidas terminadas
    }
backup-unfinished =
    { $count ->
        [one] 1 partida sin terminar
       *[other] { GROUPED($count) } partidas sin terminar
    }
backup-packs =
    { $count ->
        [one] 1 colección
       *[other] { $count } colecciones
    }
backup-own =
    { $count ->
        [one] 1 sudoku propio
       *[other] { GROUPED($count) } sudokus propios
    }
backup-drafts =
    { $count ->
        [one] 1 borrador
       *[other] { GROUPED($count) } borradores
    }
