"""The typefaces that digits are drawn in. They come from Debian 12, and are not installed."""
# mypy: disable-error-code="import-not-found"

import subprocess
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# Each package, without `fonts-`, and the patterns of its files.
PRINT = {
    "adf-gillius": "GilliusADF-*",
    "b612": "B612-*",
    "cabin": "Cabin-*",
    "cantarell": "Cantarell-[BLR]*",
    "clear-sans": "ClearSans-[BLMR]*",
    "comfortaa": "*",
    "crosextra-caladea": "*",
    "crosextra-carlito": "*",
    "dejavu-core": "*",
    "ebgaramond": "EBGaramond12-[BR]*",
    "firacode": "*",
    "go": "Go-[BMR]*",
    "inter": "Inter-[BLMRS]*",
    "karla": "Karla-[BLMR]*",
    "lato": "Lato-[BLMRS]*",
    "league-spartan": "*-[BLMRS]*",
    "liberation2": "*",
    "linuxlibertine": "Lin*_R*",
    "lmodern": "lmroman10-[br]* lmsans10-[br]* lmmono10-r*",
    "manrope": "*",
    "open-sans": "*",
    "opendin": "*",
    "oxygen": "*",
    "paratype": "*",
    "play": "*",
    "quicksand": "*",
    "roboto-unhinted": "Roboto-* RobotoCondensed-[BR]*",
    "sil-charis": "*",
    "urw-base35": "C059* Nimbus* P052* URW*",
    "vollkorn": "Vollkorn-[BMRS]*",
}
# These have the faces of most newspapers and phones, or ones like them.
COMMON = ["urw-base35"] * 5 + ["liberation2", "roboto-unhinted", "inter"] * 2
HAND = {
    "breip": "*",
    "bwht": "*",
    "comic-neue": "*Light* *Oblique* *Italic*",
    "dkg-handwriting": "*",
    "humor-sans": "*",
    "kiloji": "kiloji.* kiloji_p.*",
    "kristi": "*",
    "rufscript": "*",
    "seto": "setofont.*",
    "sjfonts": "*",
    "tlwg-purisa-otf": "*",
    "tomsontalks": "*",
    "yozvox-yozfont-standard-kana": "YOzRS_.* YOzBS_.*",
    "yusei-magic": "*",
}
# The height of an 8 in a glyph's picture.
HEIGHT = 64


def families(packages: dict[str, str], folder: Path) -> dict[str, list[Path]]:
    """Each package's files, fetched into the folder if they are not there."""
    found = {}
    for name, patterns in packages.items():
        home = folder / f"fonts-{name}"
        if not home.exists():
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["apt-get", "download", home.name], cwd=folder, check=True)
            subprocess.run(["dpkg", "-x", next(folder.glob(f"{home.name}_*")), home], check=True)
        paths = {path for pattern in patterns.split() for path in home.rglob(pattern)}
        found[name] = sorted(it for it in paths if it.suffix in (".ttf", ".otf") and it.is_file())
    return found


@cache
def face(path: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    return ImageFont.truetype(path, round(100 * HEIGHT / (bottom - top)))


@cache
def glyph(path: Path, text: str) -> Image.Image:
    """The text's ink, cut close."""
    picture = Image.new("L", (HEIGHT * (len(text) + 2), HEIGHT * 3))
    ImageDraw.Draw(picture).text((HEIGHT // 2, HEIGHT * 2), text, 255, face(path), anchor="ls")
    return picture.crop(picture.getbbox())
