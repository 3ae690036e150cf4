#!/usr/bin/env python3
"""Builds the game, and packs it into an archive in dist/."""

import argparse
import plistlib
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

import shipping
from shipping import DIST, NAME, ROOT

TITLE = "Sudoku Lab"
ICONS = ROOT / "assets/icon"


def put(source: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, place)


def lay_out_prefix(folder: Path, binary: Path) -> None:
    """For Linux, to be unpacked over ~/.local or /usr/local."""
    put(binary, folder / "bin" / NAME)
    put(ROOT / f"assets/{NAME}.desktop", folder / f"share/applications/{NAME}.desktop")
    put(ICONS / f"{NAME}.svg", folder / f"share/icons/hicolor/scalable/apps/{NAME}.svg")


def lay_out_bundle(bundle: Path, binary: Path, version: str) -> None:
    contents = bundle / "Contents"
    put(binary, contents / "MacOS" / NAME)
    put(ICONS / f"{NAME}.icns", contents / f"Resources/{NAME}.icns")
    description = {
        "CFBundleExecutable": NAME,
        "CFBundleIconFile": f"{NAME}.icns",
        "CFBundleIdentifier": f"game.{NAME}",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": TITLE,
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(description))
    if sys.platform == "darwin":
        # The linker signed the binary alone, and macOS calls a bundle round that damaged.
        shipping.run("codesign", "--force", "--sign", "-", str(bundle))


def add_documents(folder: Path, licences: str) -> None:
    for name in "README.md", "LICENSE":
        put(ROOT / name, folder / name)
    shutil.copytree(ROOT / "docs", folder / "docs")
    (folder / "licences.txt").write_text(licences, "utf-8")


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="such as x86_64-pc-windows-gnu (default: this machine)")
    parser.add_argument("--binary", type=Path, help="pack this one, which is already built")
    given = parser.parse_args()
    if given.binary and not given.binary.is_file():
        parser.error(f"there is no file {given.binary}")
    return given


def main() -> None:
    given = arguments()
    target = given.target or shipping.run("rustc", "--print=host-tuple").strip()
    options = [f"--target={target}"] if given.target else []
    binary = given.binary or shipping.build("--release", *options)
    packages = shipping.packages(target)
    version = shipping.named(NAME, packages)["version"]
    stem = f"{NAME}-{version}-{target}"

    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        documents = folder = Path(scratch, stem)
        if "windows" in target:
            put(binary, folder / f"{NAME}.exe")
        elif "apple" in target:
            lay_out_bundle(folder / f"{TITLE}.app", binary, version)
        else:
            lay_out_prefix(folder, binary)
            documents = folder / "share/doc" / NAME
        add_documents(documents, shipping.licences(packages))

        if "windows" in target:
            archive = shutil.make_archive(str(DIST / stem), "zip", scratch, stem)
        else:
            archive = str(DIST / f"{stem}.tar.gz")
            with tarfile.open(archive, "w:gz") as tar:
                tar.add(folder, stem, filter=without_owner)
    print(archive)


if __name__ == "__main__":
    main()
