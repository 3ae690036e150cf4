"""Digits as a pen writes them, in the forms of several countries' schools."""
# mypy: disable-error-code="import-not-found"

from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

Point = tuple[float, float]

# A form is strokes with `|` between them. A stroke is points on a grid of 0 to 9, as two figures:
# across and down. It curves through them, so a corner is the end of one stroke.
FORMS = {
    1: [
        "50 55 59",
        "60 54 49",
        "23 42 60|60 65 69",
        "15 33 60|60 65 69",
        "32 50|50 55 59|29 59 89",
    ],
    2: [
        "12 30 60 72 55 19|19 49 89",
        "22 40 71 64 38 19 17 37 69 88",
        "11 40 71 73 46 19|19 48 88",
        "23 21 50 72 56 29|29 38 69 98",
    ],
    3: [
        "11 40 71 63 34|34 65 87 59 18",
        "10 40 80|80 62 34|34 64 87 59 18",
        "21 50 72 44|44 76 68 39 18",
    ],
    4: [
        "30 23 16|16 46 96|62 66 69",
        "60 33 06|06 46 96|60 65 69",
        "10 12 15|15 45 75|70 75 79",
        "20 13 25 55 74|80 74 69",
        "50 33 16|16 56 86|64 66 59",
    ],
    5: [
        "80 50 20|20 22 14|14 43 75 77 49 18",
        "30 22 24|24 54 76 58 29 18|30 61 90",
        "80 40 22 34 65 77 49 18",
        "31 33 24|24 64 87 59 28|31 60 90",
    ],
    6: ["70 41 14 17 49 77 75 44 16", "60 33 16 28 59 87 65 36 38", "71 50 22 16 39 68 76 55 27"],
    7: [
        "10 40 80|80 55 39",
        "10 40 80|80 55 39|25 55 85",
        "11 41 80|80 64 49|25 54 94",
        "13 10|10 40 80|80 65 59",
        "01 20 51 80|80 55 39|35 85",
        "11 31 60|60 55 49|06 45 94",
        "02 21 41 70|70 64 59|15 55 95",
        "12 11 40 61 64 49|16 55 94",
    ],
    8: [
        "71 40 11 33 66 78 49 18 26 63 71",
        "44 22 40 72 44 17 49 77 44",
        "61 40 21 34 67 49 27 45 80",
        "40 21 23 44 63 61 40|44 16 18 49 78 76 44",
    ],
    9: [
        "71 40 11 13 44 72|71 75 69",
        "71 40 11 13 44 72|70 74 77 49 18",
        "81 50 22 24 53 81|81 65 49",
        "73 45 13 21 50 72 75 58 29",
        "61 30 12 34 63 71|71 76 58 29 07",
        "80 50 21 23 54 73|73 76 58 29 18",
        "70 40 21 33 62|61 74 77 49 08",
        "71 40 12 34 64 72|72 86 68 39 19",
    ],
}
SIDE = 120


def curve(points: list[Point]) -> list[Point]:
    """The Catmull-Rom spline through them."""

    def between(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    padded = [points[0], *points, points[-1]]
    spans = (zip(*padded[at : at + 4], strict=True) for at in range(len(points) - 1))
    return [
        (between(xs[0], xs[1], xs[2], xs[3], t / 4), between(ys[0], ys[1], ys[2], ys[3], t / 4))
        for xs, ys in spans
        for t in range(5)
    ]


def written(digit: int, random: Random) -> Image.Image:
    """The ink of one writing of it, cut close."""
    picture = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(picture)
    wide, slant = random.uniform(3.2, 6.5), random.gauss(0.8, 1.1)
    shake, waist = random.uniform(0.2, 0.55), random.gauss(0, 0.025)
    nib = random.choice([3, 4, 4, 5, 6, 7, 9])
    places: dict[str, Point] = {}
    for stroke in random.choice(FORMS[digit]).split("|"):
        for name in stroke.split():
            x, y = (int(figure) + random.gauss(0, shake) - 4.5 for figure in name)
            y += waist * (20 - y * y)
            places.setdefault(name, (SIDE / 2 + x * wide - y * slant, SIDE / 2 + y * 7.5))
        pressure = random.uniform(200, 255)
        for start, end in pairwise(curve([places[name] for name in stroke.split()])):
            pressure = min(255, max(140, pressure + random.gauss(0, 9)))
            draw.line([start, end], int(pressure), nib)
            draw.circle(end, nib / 2 - 0.5, int(pressure))
    return picture.crop(picture.getbbox())
