"""Remakes assets/fonts. Needs fonttools, and Debian's fonts-inter, fonts-jetbrains-mono and
fonts-noto-cjk. The icons are remade too if it is given font/lucide.ttf from lucide-static 1.94.

The game's rasteriser reads no OpenType features, so tabular figures are baked into the
character map, and pair kerning is copied into a plain `kern` table.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

INSTALLED = Path("/usr/share/fonts")
ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "assets" / "fonts"


def between(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


ASCII = between(0x20, 0x7E)
ACCENTS = between(0x300, 0x30C) + "\u0323\u0327\u0328"
VIETNAMESE = between(0x1EA0, 0x1EF9) + "ƠơƯư"
LATIN = between(0xA0, 0x17F) + between(0x1CD, 0x1DC) + VIETNAMESE + ACCENTS + "ƏəƒȘșȚțẀẁẂẃẄẅẞʻʼ"
GREEK = between(0x384, 0x3CE)
CYRILLIC = between(0x400, 0x45F) + "ҐґҒғҚқҢңҮүҰұҲҳҺһӘәӨө"
SIGNS = "–—‘’‚“”„†‡•…\u202f‰‹›€№™ˆ˜←↑→↓−≠≤≥⁰⁴⁵⁶⁷⁸⁹ᵐ"
TEXT = ASCII + LATIN + GREEK + CYRILLIC + SIGNS
CODE = ASCII + between(0xA0, 0xFF) + "Œœ‘’“”„…"
KANA = between(0x3000, 0x3011) + between(0x3041, 0x3096) + between(0x30A1, 0x30FC)

# For each language with letters of its own: its regular and bold fonts, and what they are to have
# beyond its catalogue's characters.
SCRIPTS = {"ja": ("NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc", KANA)}


def subtables(font: TTFont, table: str, feature: str) -> Iterator[Any]:
    """The lookup subtables behind an OpenType feature."""
    layout = font[table].table
    records = layout.FeatureList.FeatureRecord
    indices = {i for r in records if r.FeatureTag == feature for i in r.Feature.LookupListIndex}
    for index in sorted(indices):
        for subtable in layout.LookupList.Lookup[index].SubTable:
            yield getattr(subtable, "ExtSubTable", subtable)


def bake_tabular_figures(font: TTFont) -> None:
    tabular: dict[str, str] = {}
    for subtable in subtables(font, "GSUB", "tnum"):
        tabular.update(subtable.mapping)
    for table in font["cmap"].tables:
        for code in map(ord, "0123456789"):
            if code in table.cmap:
                table.cmap[code] = tabular.get(table.cmap[code], table.cmap[code])


def pair_value(subtable: Any, left: str, right: str) -> int | None:
    """What one pair-positioning subtable says of a pair, if anything."""
    if left not in subtable.Coverage.glyphs:
        return None
    if subtable.Format == 1:
        pairs = subtable.PairSet[subtable.Coverage.glyphs.index(left)].PairValueRecord
        record = next((pair for pair in pairs if pair.SecondGlyph == right), None)
    else:
        row = subtable.Class1Record[subtable.ClassDef1.classDefs.get(left, 0)]
        record = row.Class2Record[subtable.ClassDef2.classDefs.get(right, 0)]
    return None if record is None else int(getattr(record.Value1, "XAdvance", 0))


def bake_kerning(font: TTFont) -> None:
    names = font.getBestCmap()
    glyphs = [names[ord(character)] for character in ASCII if not character.isdigit()]
    sources = [s for s in subtables(font, "GPOS", "kern") if s.LookupType == 2]
    pairs = KernTable_format_0()
    pairs.coverage, pairs.kernTable = 1, {}
    for left in glyphs:
        for right in glyphs:
            values = (pair_value(source, left, right) for source in sources)
            if value := next((v for v in values if v is not None), 0):
                pairs.kernTable[left, right] = value
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [pairs]


def find(name: str) -> TTFont:
    """The first font of a collection, which in Noto Sans CJK is the Japanese."""
    return TTFont(next(INSTALLED.rglob(name)), recalcTimestamp=False, fontNumber=0)


def save(font: TTFont, characters: str, name: str) -> None:
    options = subset.Options(hinting=False, legacy_kern=True, notdef_outline=True)
    options.layout_features = []
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]
    options.name_IDs += [13, 14]  # the licence
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    (OUTPUT / name).parent.mkdir(exist_ok=True)
    font.save(OUTPUT / name)


def foreign(text: str) -> str:
    return "".join(set(text) - set(TEXT))


def area(contour: list[Any]) -> float:
    pen = AreaPen()
    replayRecording(contour, pen)
    return abs(float(pen.value))


def add_filled(font: TTFont, code: int) -> None:
    """Adds the glyph at `code`, which is the outermost contour of the one 0x1000 before it."""
    name, recording = font.getBestCmap()[code - 0x1000], RecordingPen()
    font.getGlyphSet()[name].draw(recording)
    contours: list[list[Any]] = []
    for step in recording.value:
        if step[0] == "moveTo":
            contours.append([])
        contours[-1].append(step)
    pen, filled = TTGlyphPen(None), f"{name}-filled"
    replayRecording(max(contours, key=area), pen)
    font["glyf"][filled] = pen.glyph()
    font["glyf"][filled].recalcBounds(font["glyf"])
    font["hmtx"][filled] = font["hmtx"][name][0], font["glyf"][filled].xMin
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[code] = filled


def make_icons(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    del font["GSUB"]  # Its ligatures cannot be read.
    listing = (ROOT / "src/app/ui/icon.rs").read_text("utf-8")
    codes = [int(code, 16) for code in re.findall(r"= 0x(\w+),", listing)]
    for code in codes:
        if code >= 0xF000:
            add_filled(font, code)
    save(font, "".join(map(chr, codes)), "Lucide.ttf")


def main() -> None:
    for source in sys.argv[1:]:
        make_icons(source)
    for name in ["Inter-Regular.otf", "Inter-SemiBold.otf"]:
        font = find(name)
        bake_tabular_figures(font)
        bake_kerning(font)
        save(font, TEXT, name)
    save(find("JetBrainsMono-Regular.ttf"), CODE, "JetBrainsMono-Regular.ttf")

    names = ""
    for code, (regular, bold, more) in SCRIPTS.items():
        files = ROOT.glob(f"assets/text/{code}/*.ftl")
        words = "".join(path.read_text("utf-8") for path in files)
        save(find(regular), foreign(words) + more, f"{code}/Regular.otf")
        save(find(bold), foreign(words) + more, f"{code}/Bold.otf")
        names += words.partition("language-name =")[2].partition("\n")[0]
    save(find("NotoSansCJK-Bold.ttc"), foreign(names), "Names.otf")


if __name__ == "__main__":
    main()
