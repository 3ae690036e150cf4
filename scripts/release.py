#!/usr/bin/env python3
"""Builds the game for this machine, and packs it into an archive in dist/."""

import argparse
import shutil
import tarfile
import tempfile
from pathlib import Path

import shipping
from shipping import DIST, NAME, ROOT


def gather(folder: Path, binary: Path, target: str) -> None:
    """On Linux the folder is laid out as a prefix, to be unpacked over ~/.local or /usr/local."""
    on_linux = "linux" in target
    documents = folder / "share/doc" / NAME if on_linux else folder
    places = {
        binary: folder / "bin" if on_linux else folder,
        ROOT / "README.md": documents,
        ROOT / "LICENSE": documents,
    }
    if on_linux:
        places[ROOT / f"assets/{NAME}.desktop"] = folder / "share/applications"
        places[ROOT / f"assets/icon/{NAME}.svg"] = folder / "share/icons/hicolor/scalable/apps"
    for source, place in places.items():
        place.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, place)
    shutil.copytree(ROOT / "docs", documents / "docs")
    (documents / "licences.txt").write_text(shipping.licences(shipping.packages(target)), "utf-8")


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    target = shipping.run("rustc", "--print=host-tuple").strip()
    binary = shipping.build("--release")
    version = shipping.named(NAME, shipping.packages(target))["version"]
    stem = f"{NAME}-{version}-{target}"

    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        gather(Path(scratch, stem), binary, target)
        if "windows" in target:
            archive = shutil.make_archive(str(DIST / stem), "zip", scratch, stem)
        else:
            archive = str(DIST / f"{stem}.tar.gz")
            with tarfile.open(archive, "w:gz") as tar:
                tar.add(Path(scratch, stem), stem, filter=without_owner)
    print(archive)


if __name__ == "__main__":
    main()
