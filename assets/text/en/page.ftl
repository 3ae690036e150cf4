# The web page's own words. They are needed before the game has loaded, so the build puts them in
# the page. Each is plain text: no arguments, and no references to other messages.

page-description = A Sudoku game that shows how backtracking works.
page-keys =
    The arrow keys select a cell, and the digits fill it. F1 lists every key.
    To move the focus out of the game, press Escape and then Shift+Tab.

## In place of the game

page-loading = Loading
page-needs-javascript = The game needs JavaScript, which is switched off.
page-needs-webassembly = The game needs WebAssembly, which this browser does not have or has switched off.
page-needs-webgl =
    The game needs WebGL, which this browser does not have or has switched off.
    Turn on hardware acceleration in its settings, or try another browser.
page-scripts-did-not-load =
    The game did not load. Check your connection and reload.
    It has to come from a web server, not from a file.
page-did-not-load = The game did not load. Check your connection and reload the page.
page-stopped = The game has stopped on an error. Reload the page to go on from your last move.
page-lost-graphics = The browser has taken the graphics away. Reload the page to go on with your game.

## When the browser does not promise to keep the saves. Backup is the name in the game's menu.

page-install-or-back-up =
    This browser may delete your games if you stay away.
    Choose Backup in the menu, or add the game to your home screen.
page-back-up = This device may delete your games when it is short of room. To keep them, choose Backup in the menu.
page-dismiss = OK
