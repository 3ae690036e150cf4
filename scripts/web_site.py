#!/usr/bin/env python3
"""Lays out a folder of parts as the site, in such a way that two versions never mix.

The page's scripts and modules go in a folder that is named for the version. The page and the
service worker are told that name, and the hash of every file.
"""

import argparse
import base64
import gzip
import hashlib
import html
import json
import re
from pathlib import Path

PAGE = "index.html"
WORKER = "service-worker.js"
MANIFEST = "manifest.json"
LICENCES = "licences.txt"
EXTRAS = "extras/"
WORDS = re.compile(r"text/([\w-]+)/page\.ftl")
# A phone that has installed the game goes on asking for these at the same addresses.
UNVERSIONED = re.compile(rf"{MANIFEST}|.*\.(png|svg)")


def digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def messages(fluent: bytes) -> dict[str, str]:
    """The messages of a Fluent file that has only plain text, each on one line."""
    found = re.findall(r"^([\w-]+) *=(.*(?:\n+ .*)*)", fluent.decode(), re.MULTILINE)
    return {name: re.sub(r"\s*\n\s*", " ", text).strip(" \r") for name, text in found}


def page(template: str, version: str, english: dict[str, str], release: object) -> bytes:
    """The page, worded in English for when no script runs."""
    text = re.sub(r'data-say="([\w-]+)"[^>]*>', r"\g<0>{{\1}}", template)
    text = re.sub(r"\{\{(page-[\w-]+)}}", lambda it: html.escape(english[it[1]]), text)
    data = json.dumps(release, ensure_ascii=False).replace("<", r"\u003c")
    return text.replace("{{version}}", version).replace('"{{release}}"', data).encode()


def lay_out(parts: dict[str, bytes]) -> dict[str, bytes]:
    hashes = {name: digest(content) for name, content in sorted(parts.items())}
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    words, extras, on_request, precached = {}, {}, {}, {}
    for name, content in sorted(parts.items()):
        if language := WORDS.fullmatch(name):
            words[language[1]] = messages(content)
        elif name.startswith(EXTRAS):
            extras[name.removeprefix(EXTRAS)] = hashes[name]
            on_request[name] = content
        elif name == LICENCES:
            on_request[name] = content
        elif name not in (PAGE, WORKER):
            precached[name if UNVERSIONED.fullmatch(name) else f"{version}/{name}"] = content

    description = json.dumps(words["en"]["page-description"]).encode()
    precached[MANIFEST] = precached[MANIFEST].replace(b'"{{page-description}}"', description)
    files = {name: digest(content) for name, content in precached.items()}
    contents = json.dumps({"version": version, "files": files, "extras": extras})
    release = {"version": version, "extras": extras, "words": words}
    return {
        PAGE: page(parts[PAGE].decode(), version, words["en"], release),
        WORKER: parts[WORKER].replace(b'"{{contents}}"', json.dumps(contents).encode()),
        **precached,
        **on_request,
    }


def assemble(parts: Path, site: Path) -> int:
    """Returns the gzipped size of all that a first visit fetches, the service worker's included."""
    paths = (path for path in parts.rglob("*") if path.is_file())
    files = lay_out({path.relative_to(parts).as_posix(): path.read_bytes() for path in paths})
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)
    fetched = (name for name in files if name != LICENCES and not name.startswith(EXTRAS))
    return sum(len(gzip.compress(files[name], 6)) for name in fetched)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", type=Path, help="such as dist/web-parts, which web.py makes")
    parser.add_argument("site", type=Path, help="the folder to write into")
    arguments = parser.parse_args()
    print(assemble(arguments.parts, arguments.site))


if __name__ == "__main__":
    main()
