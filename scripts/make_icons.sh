#!/usr/bin/env bash
# Redraws the icon's bitmaps from assets/icon/sudoku-lab.svg. Needs Debian's librsvg2-bin,
# imagemagick, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/../assets/icon"

# The window takes bare pixels, so the game needs no decoder.
for size in 16 32 64; do
    rsvg-convert --width "$size" sudoku-lab.svg | convert png:- -depth 8 "rgba:$size.rgba"
done

# Every first visit to the web build downloads these, so they have few colours.
draw() {
    local file=$1 side=$2 margin=$3 background=$4
    rsvg-convert --width "$((side - 2 * margin))" sudoku-lab.svg |
        convert png:- -background "$background" -gravity center -extent "${side}x$side" \
            +dither -colors 48 -strip -quality 90 "$file"
}
draw app-192.png 192 0 none
draw app-512.png 512 0 none
# A phone's home screen rounds the corners itself, and Android may cut all but a circle away.
draw home-screen.png 180 0 '#1d4fbf'
draw app-maskable.png 512 80 '#1d4fbf'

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
