"""Remakes assets/fonts from Debian's fonts-inter and fonts-jetbrains-mono. Needs fonttools.

The game's rasteriser reads no OpenType features, so tabular figures are baked into the
character map, and pair kerning is copied into a plain `kern` table.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

INSTALLED = Path("/usr/share/fonts")
OUTPUT = Path(__file__).resolve().parent.parent / "assets" / "fonts"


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


def make(name: str, characters: str, *, proportional: bool) -> None:
    font = TTFont(next(INSTALLED.rglob(name)), recalcTimestamp=False)
    if proportional:
        bake_tabular_figures(font)
        bake_kerning(font)
    options = subset.Options(hinting=False, legacy_kern=True, notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    options.name_IDs += [13, 14]  # the licence
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    font.save(OUTPUT / name)


if __name__ == "__main__":
    make("Inter-Regular.otf", TEXT, proportional=True)
    make("Inter-SemiBold.otf", TEXT, proportional=True)
    make("JetBrainsMono-Regular.ttf", ASCII, proportional=False)
