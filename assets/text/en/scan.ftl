## Why a picture gives no puzzle, or no sure one. Each can follow a colon.

scan-not-a-picture = it is not a JPEG, PNG or WebP picture
scan-damaged = the picture is damaged or cut short
scan-too-large = the picture has more than { $megapixels } million pixels
scan-no-grid = no whole Sudoku grid was found in the picture
scan-no-digits = the grid in the picture has no digits that can be read
scan-variant = the picture shows a killer or another variant, and only plain Sudoku can be scanned
scan-unsure = the givens could not be read for sure at { $cells }
scan-improper = the givens in the picture do not have exactly one solution, so one was misread or the puzzle has further rules
