# The web page's own words. Each is plain text: no arguments, and no references to other messages.

page-description = Un juego de sudoku que muestra cómo funciona el backtracking.
page-keys =
    Las flechas eligen una casilla, y los números la rellenan. F1 muestra todas las teclas.
    Para sacar el foco del juego, pulsa Escape y luego Mayús+Tab.

## In place of the game

page-loading = Cargando
page-needs-javascript = El juego necesita JavaScript, que está desactivado.
page-needs-webassembly = El juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
page-needs-webgl =
    El juego necesita WebGL, y este navegador no lo tiene o lo tiene desactivado.
    Activa la aceleración por hardware en sus ajustes, o prueba con otro navegador.
page-scripts-did-not-load =
    El juego no se cargó. Revisa tu conexión y recarga la página.
    Debe abrirse desde un servidor web, no desde un archivo.
page-did-not-load = El juego no se cargó. Revisa tu conexión y recarga la página.
page-stopped = El juego se detuvo por un error. Recarga la página para seguir desde tu última jugada.
page-lost-graphics = El navegador ha retirado los gráficos. Recarga la página para seguir con tu partida.

## When the browser does not promise to keep the saves.

page-install-or-back-up =
    Este navegador puede borrar tus partidas si pasas tiempo sin entrar. Para conservarlas, elige Copia de seguridad en el menú,
    o juega desde tu pantalla de inicio: instala Sudoku Lab desde el menú del navegador.
page-back-up = Este dispositivo puede borrar tus partidas si le falta espacio. Para conservarlas, elige Copia de seguridad en el menú.
page-dismiss = Aceptar
