"""Cells as newspapers, pens and apps fill them, drawn sharp and upright."""
# mypy: disable-error-code="import-not-found"

import math
from pathlib import Path
from random import Random
from typing import NamedTuple

import scan_faces
import scan_pen
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from scan_pen import Point

SYMBOLS = ["", *map(str, range(1, 17)), *"ABCDEFG", "0"]
SIDE = 32
# A cell is drawn large, with a sixteenth of itself to spare on each side.
CANVAS = 96
CELL = CANVAS / 1.125
# The grey of the paper, and how much more a digit's ink is.
PAPER, INK = 80, 50
UNKNOWN = -1


class Label(NamedTuple):
    symbol: int
    hand: int
    mark: int


def grey(depth: float) -> int:
    return max(0, min(255, round(PAPER + INK * depth)))


def place(x: float, y: float) -> Point:
    return (CANVAS / 2 + (x - 0.5) * CELL, CANVAS / 2 + (y - 0.5) * CELL)


class Painter:
    def __init__(self, fonts: Path, seed: int) -> None:
        self.random = Random(seed)
        printed = scan_faces.families(scan_faces.PRINT, fonts)
        self.printed = [printed[name] for name in [*printed, *scan_faces.COMMON]]
        self.written = list(scan_faces.families(scan_faces.HAND, fonts).values())
        self.between = self.random.uniform

    def one_in(self, count: float) -> bool:
        return self.random.random() * count < 1

    def cell(self) -> tuple[bytes, Label]:
        self.picture = Image.new("L", (CANVAS, CANVAS), PAPER)
        self.draw = ImageDraw.Draw(self.picture)
        self.face = self.typeface()
        self.lines()
        mark = int(self.one_in(7))
        if mark:
            self.random.choice([self.cage, self.cage, self.path, self.path, self.dots])()
        kind = self.random.choices(
            ["blank", "digit", "large", "hand"], [24 + 40 * mark, 33, 18, 25]
        )
        symbol = self.random.randint(10, 24) if kind == ["large"] else self.random.randint(1, 9)
        if kind == ["blank"]:
            self.blank(is_marked=bool(mark))
            label = Label(0, UNKNOWN, mark)
        elif kind == ["hand"]:
            self.handwriting(symbol)
            label = Label(symbol, 1, mark)
        else:
            if not mark and self.one_in(14):
                self.highlight()
            self.print(SYMBOLS[symbol])
            label = Label(symbol, 0, mark)
        return self.picture.reduce(CANVAS // SIDE).tobytes(), label

    def typeface(self) -> Path:
        """Seldom a slanted one, which few puzzles are set in."""
        while True:
            path = self.random.choice(self.random.choice(self.printed))
            style = scan_faces.face(path).getname()[1] or ""
            if not ("Italic" in style or "Oblique" in style) or self.one_in(5):
                return path

    def stamp(self, ink: Image.Image, centre: Point, scale: Point, depth: float) -> None:
        size = (max(1, round(ink.width * scale[0])), max(1, round(ink.height * scale[1])))
        x, y = place(*centre)
        corner = (round(x - size[0] / 2), round(y - size[1] / 2))
        self.picture.paste(grey(depth), corner, ink.resize(size, Image.Resampling.BILINEAR))

    def text(self, text: str, centre: Point, height: float, depth: float) -> None:
        ink = scan_faces.glyph(self.face, text)
        scale = min(height * CELL / scan_faces.HEIGHT, 0.9 * CELL / ink.width)
        self.stamp(ink, centre, (scale, scale), depth)

    def line(self, points: list[Point], depth: float, width: float) -> None:
        self.draw.line([place(*it) for it in points], grey(depth), max(1, round(width * CELL)))

    def disc(self, centre: Point, radius: float, fill: float | None, rim: float | None) -> None:
        inside, outline = (None if it is None else grey(it) for it in (fill, rim))
        self.draw.circle(place(*centre), radius * CELL, inside, outline, self.random.randint(2, 4))

    def side(self, turn: int, points: list[Point]) -> list[Point]:
        """Points that are given for the top side, on another."""
        for _ in range(turn):
            points = [(1 - y, x) for x, y in points]
        return points

    def lines(self) -> None:
        sign = -1 if self.one_in(6) else 1
        thin, thick = self.between(0.05, 1.1), self.between(0.4, 1.3)
        boost = self.between(1, 2.6) if self.one_in(6) else 1
        if self.one_in(12):
            gap, depth = self.between(0.01, 0.07), sign * self.between(0.05, 1.2)
            self.picture.paste(grey(depth), (0, 0, CANVAS, CANVAS))
            box = [*place(gap, gap), *place(1 - gap, 1 - gap)]
            self.draw.rounded_rectangle(box, self.between(0, 0.25) * CELL, PAPER)
            return
        width = self.between(0.008, 0.04)
        for turn in range(4):
            at = self.random.gauss(0, 0.015)
            if self.one_in(6):
                beyond = self.side(turn, [(-0.1, at - 0.1), (1.1, at - 0.1)])
                self.line(beyond, self.between(-1, 1) * self.random.choice([0.3, 1.2]), 0.2)
            points = self.side(turn, [(-0.1, at), (1.1, at)])
            if self.one_in(3):
                self.line(points, sign * thick * boost, self.between(0.03, 0.12))
            elif not self.one_in(20):
                self.line(points, sign * thin * boost, width)
        if self.one_in(16):
            # The ring round an app's selected cell.
            gap = self.between(0, 0.04)
            box = [*place(gap, gap), *place(1 - gap, 1 - gap)]
            ring, radius = grey(self.between(-0.5, 1.3)), self.between(0, 0.15) * CELL
            self.draw.rounded_rectangle(box, radius, None, ring, self.random.randint(3, 9))

    def highlight(self) -> None:
        """A disc behind a digit, as some apps have."""
        depth, radius = self.between(-1.2, 0.5), self.between(0.4, 0.48)
        if depth > 0:
            self.disc((0.5, 0.5), radius, depth * 0.7, None)
        else:
            outside = Image.new("L", (CANVAS, CANVAS), 255)
            ImageDraw.Draw(outside).circle(place(0.5, 0.5), radius * CELL, 0)
            self.picture.paste(grey(self.between(-0.4, 1.1)), (0, 0), outside)

    def print(self, text: str) -> None:
        ink = scan_faces.glyph(self.face, text)
        if self.one_in(7):
            ink = ImageOps.expand(ink, 2).filter(ImageFilter.MaxFilter(3))
        tall = self.between(0.34, 0.76) * CELL / scan_faces.HEIGHT
        tall = min(tall, self.between(0.7, 0.85) * CELL / ink.width)
        centre = (self.random.gauss(0.5, 0.025), self.random.gauss(0.5, 0.04))
        self.stamp(ink, centre, (tall * self.between(0.85, 1.12), tall), 1)

    def scrawl(self, digit: int) -> Image.Image:
        if not self.one_in(4):
            return scan_pen.written(digit, self.random)
        ink = scan_faces.glyph(self.random.choice(self.random.choice(self.written)), str(digit))
        ink = ink.rotate(self.random.gauss(-3, 7), Image.Resampling.BILINEAR, expand=True)
        return ink.crop(ink.getbbox())

    def handwriting(self, digit: int) -> None:
        if self.one_in(8):
            self.jottings()
        if self.one_in(12):
            self.ghost()
        self.intruders()
        ink = self.scrawl(digit)
        tall = self.between(0.36, 1.0) * CELL / ink.height
        centre = (self.random.gauss(0.5, 0.06), self.random.gauss(0.5, 0.055))
        self.stamp(ink, centre, (tall * self.between(0.8, 1.25), tall), 1)

    def intruders(self) -> None:
        """The ends of strokes from the cells around."""
        for turn in range(4):
            if self.one_in(9):
                x = self.between(0.2, 0.8)
                ends = [(x, -0.1), (x + self.between(-0.2, 0.2), self.between(0, 0.18))]
                self.line(self.side(turn, ends), 1, self.between(0.02, 0.06))

    def jottings(self) -> None:
        """Pencilled notes along an edge."""
        y, height = self.random.choice([0.18, 0.18, 0.82]), self.between(0.17, 0.28)
        for x in self.random.sample([0.17, 0.39, 0.61, 0.83], self.random.randint(1, 3)):
            ink = self.scrawl(self.random.randint(1, 9))
            scale = height * CELL / ink.height
            self.stamp(
                ink, (x, y + self.between(-0.03, 0.03)), (scale, scale), self.between(0.5, 1)
            )

    def ghost(self) -> None:
        """Print from the other side of the page."""
        text = "".join(self.random.sample("23456789aegnrst", self.random.randint(1, 3)))
        ink = ImageOps.mirror(scan_faces.glyph.__wrapped__(self.face, text))
        scale = self.between(0.3, 1.1)
        centre = (self.between(0.1, 0.9), self.between(0.1, 0.9))
        self.stamp(ink, centre, (scale, scale), self.between(0.03, 0.13))

    def blank(self, is_marked: bool) -> None:
        depth = self.between(0.4, 1.1)
        digits = sorted(
            self.random.sample(range(9), self.random.choice([1, 1, 2, 2, 3, 4, 5, 7, 9]))
        )
        kind = self.random.randrange(20 if is_marked else 12)
        if kind < 3:
            height, step = self.between(0.13, 0.25), self.between(0.25, 0.32)
            for at in digits:
                centre = (0.5 + (at % 3 - 1) * step, 0.5 + (at // 3 - 1) * step)
                self.text(str(at + 1), centre, height, depth)
        elif kind == 3:
            height = self.between(0.14, 0.25)
            y = self.random.choice([0.5, 0.5, 0.2])
            digits = digits[:5]
            step = min(0.8 * height, 0.85 / len(digits))
            for rank, at in enumerate(digits):
                self.text(
                    str(at + 1), (0.5 + (rank - (len(digits) - 1) / 2) * step, y), height, depth
                )
        elif kind == 4:
            self.jottings()
        elif kind in (5, 6):
            self.ghost()
        elif kind == 7:
            self.intruders()
            for _ in range(self.random.randint(0, 3)):
                speck = (self.random.random(), self.random.random())
                self.disc(speck, self.between(0.01, 0.05), self.between(0.2, 1), None)
        elif kind == 8 and not is_marked:
            # A crease, or the edge of a shadow.
            ends = [(-0.2, self.between(0, 1)), (1.2, self.between(0, 1))]
            crease = self.side(self.random.randrange(2), ends)
            self.line(crease, self.between(-0.12, 0.12), self.between(0.08, 0.5))

    def cage(self) -> None:
        inset, depth = self.between(0.06, 0.14), self.between(0.4, 1.2)
        dash, width = self.between(0.04, 0.13), self.between(0.012, 0.035)
        duty = self.between(0.4, 0.7)
        walls = self.random.sample(range(4), self.random.choice([1, 2, 2, 3, 3, 4]))
        for turn in walls:
            at = inset if (turn - 1) % 4 in walls else -0.1
            end = 1 - inset if (turn + 1) % 4 in walls else 1.1
            while at < end:
                ends = [(at, inset), (min(at + 2 * dash * duty, end), inset)]
                self.line(self.side(turn, ends), depth, width)
                at += 2 * dash
        if 0 in walls and 3 in walls:
            self.draw.rectangle([*place(0.05, 0.05), *place(0.34, 0.27)], PAPER)
            self.text(str(self.random.randint(3, 35)), (0.2, 0.17), self.between(0.13, 0.22), 1)

    def path(self) -> None:
        """A thermometer, an arrow, a line or a diagonal."""
        is_broad = self.one_in(2)
        depth = self.between(0.14, 0.55) if is_broad else self.between(0.3, 1)
        width = self.between(0.1, 0.34) if is_broad else self.between(0.015, 0.06)
        first = self.random.randrange(8)
        second = first + self.random.choice([4, 4, 4, 2, 3, 5, 6])
        is_end = self.one_in(3)
        for way in [first] if is_end else [first, second]:
            angle = way * math.pi / 4
            self.line([(0.5, 0.5), (0.5 + math.cos(angle), 0.5 + math.sin(angle))], depth, width)
        self.disc((0.5, 0.5), width / 2, depth, None)
        if is_end and not self.one_in(3):
            radius = self.between(0.3, 0.43)
            self.disc((0.5, 0.5), radius, depth if is_broad else 0, depth)
        elif is_end and not is_broad:
            for angle in (first * math.pi / 4 + 0.6, first * math.pi / 4 - 0.6):
                barb = (0.5 + 0.25 * math.cos(angle), 0.5 + 0.25 * math.sin(angle))
                self.line([(0.5, 0.5), barb], depth, width)

    def dots(self) -> None:
        """Dots, letters and signs on the lines, and circles where they cross."""
        kind = self.random.randrange(6)
        for turn in self.random.sample(range(4), self.random.choice([1, 1, 2])):
            [middle, corner] = self.side(turn, [(0.5, 0), (0, 0)])
            if kind < 3:
                self.disc(middle, self.between(0.09, 0.16), self.random.choice([0, 1]), 1)
            elif kind == 3:
                self.disc(middle, 0.15, 0, None)
                self.text(self.random.choice("XV"), middle, self.between(0.24, 0.34), 1)
            elif kind == 4:
                tip = self.random.choice([-0.09, 0.11])
                self.line(self.side(turn, [(0.36, -tip), (0.5, tip), (0.64, -tip)]), 1, 0.035)
            else:
                self.disc(corner, self.between(0.22, 0.34), 0, 1)
                self.text(str(self.random.randint(12, 89)), corner, 0.2, 1)
