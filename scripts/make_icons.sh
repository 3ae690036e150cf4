#!/usr/bin/env bash
# Redraws the icon's bitmaps from assets/icon/sudoku-lab.svg. Needs rsvg-convert and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/../assets/icon"

# The window takes bare pixels, so the game needs no decoder.
for size in 16 32 64; do
    rsvg-convert --width "$size" sudoku-lab.svg | convert png:- -depth 8 "rgba:$size.rgba"
done
# A phone's home screen rounds the corners itself.
rsvg-convert --width 180 --background-color '#1d4fbf' --output home-screen.png sudoku-lab.svg
