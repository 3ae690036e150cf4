#!/usr/bin/env bash
# Redraws the icon's bitmaps from assets/icon/sudoku-lab.svg. Needs Debian's librsvg2-bin,
# imagemagick, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/../assets/icon"

# The window takes bare pixels, so the game needs no decoder.
for size in 16 32 64; do
    rsvg-convert --width "$size" sudoku-lab.svg | convert png:- -depth 8 "rgba:$size.rgba"
done
# A phone's home screen rounds the corners itself.
rsvg-convert --width 180 --background-color '#1d4fbf' --output home-screen.png sudoku-lab.svg

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for size in 16 24 32 48 64 256; do
    rsvg-convert --width "$size" --output "$scratch/windows-$size.png" sudoku-lab.svg
done
icotool --create --output sudoku-lab.ico --raw "$scratch/windows-256.png" \
    "$scratch"/windows-{16,24,32,48,64}.png
# A Mac's icons leave a tenth of their width clear on each side.
for size in 16 32 128 256 512 1024; do
    rsvg-convert --width $((size * 13 / 16)) sudoku-lab.svg |
        convert png:- -background none -gravity center -extent "${size}x$size" -strip \
            "png32:$scratch/mac-$size.png"
done
png2icns sudoku-lab.icns "$scratch"/mac-*.png >/dev/null
