"""Cells from the Sudoku Dataset of Baptiste Wicht and Jean Hennebert (CC BY 4.0), with their
labels, cut out by the scanner itself."""
# mypy: disable-error-code="import-not-found"

import hashlib
import io
import subprocess
from array import array
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from scan_cells import INK, PAPER, SIDE, UNKNOWN, Label


def is_held_out(givens: str) -> bool:
    """A third of the puzzles are kept for tests/corpus/photos.rs, which splits them likewise."""
    return not givens or hashlib.sha256(givens.encode()).digest()[0] % 3 == 0


def cells(photos: Path, cutter: Path) -> Iterator[tuple[bytes, Label]]:
    for line in (photos / "answers.tsv").read_text().splitlines()[1:]:
        name, givens, digits = line.split("\t")
        if is_held_out(givens):
            continue
        # The pixels are upright as they are stored, and some EXIF tags are wrong.
        bare = io.BytesIO()
        Image.open(photos / name).save(bare, "PNG", compress_level=0)
        cut = subprocess.run([cutter], input=bare.getvalue(), capture_output=True, check=True)
        pixels = bytes(round(PAPER + INK * it) for it in array("f", cut.stdout))
        for at, (given, digit) in enumerate(zip(givens, digits, strict=True)):
            is_blank = digit == "."
            # Empty cells are plentiful, and teach little.
            if is_blank and at % 3:
                continue
            hand = UNKNOWN if is_blank else int(given == ".")
            label = Label(0 if is_blank else int(digit), hand, 0)
            yield pixels[at * SIDE * SIDE :][: SIDE * SIDE], label
