# The web page's own words. Each is plain text.

page-description = Ein Sudoku-Spiel, das zeigt, wie Backtracking funktioniert.
page-keys =
    Die Pfeiltasten wählen eine Zelle, die Ziffern füllen sie. F1 zeigt alle Tasten.
    Um den Fokus aus dem Spiel zu bewegen, drücke Escape und dann Umschalt+Tab.

## In place of the game

page-loading = Wird geladen
page-needs-javascript = Das Spiel braucht JavaScript, doch es ist abgeschaltet.
page-needs-webassembly = Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist.
page-needs-webgl =
    Das Spiel braucht WebGL, das in diesem Browser fehlt oder abgeschaltet ist.
    Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
page-scripts-did-not-load =
    Das Spiel wurde nicht geladen. Prüfe deine Verbindung und lade neu.
    Es muss von einem Webserver kommen, nicht aus einer Datei.
page-did-not-load = Das Spiel wurde nicht geladen. Prüfe deine Verbindung und lade die Seite neu.
page-stopped = Ein Fehler hat das Spiel angehalten. Lade die Seite neu, um nach deinem letzten Zug weiterzumachen.
page-lost-graphics = Der Browser hat dem Spiel die Grafik entzogen. Lade die Seite neu, um weiterzuspielen.

## When the browser does not promise to keep the saves

page-install-or-back-up =
    Dieser Browser löscht vielleicht deine Spiele, wenn du länger wegbleibst. Um sie zu behalten, wähle „Backup“ im Menü
    oder spiele vom Startbildschirm aus: Installiere Sudoku Lab über das Menü des Browsers.
page-back-up = Dieses Gerät löscht vielleicht deine Spiele, wenn der Speicher knapp wird. Um sie zu behalten, wähle „Backup“ im Menü.
page-dismiss = OK
