#!/usr/bin/env python3
"""Builds the game for the browser into dist/web, a folder that any host can serve."""

import argparse
import contextlib
import lzma
import mimetypes
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import shipping
import web_site
from shipping import DIST, NAME, ROOT

TARGET = "wasm32-unknown-unknown"
SITE = DIST / "web"
PARTS = DIST / "web-parts"
SOURCE = ROOT / "assets/web"
UNPACKER = SOURCE / "unpack"
LARGEST_DOWNLOAD = 1_600_000


def pack(module: bytes) -> bytes:
    # WebAssembly is not aligned, so the byte before tells more than the position does.
    tuning = {"preset": 9 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0, "dict_size": 1 << 22}
    return lzma.compress(module, lzma.FORMAT_ALONE, filters=[{"id": lzma.FILTER_LZMA1, **tuning}])


def build_unpacker(game: Path, *options: str) -> Path:
    """Builds it in the same target folder as the game's module."""
    folders = [f"--manifest-path={UNPACKER / 'Cargo.toml'}", f"--target-dir={game.parents[2]}"]
    shipping.run("cargo", "build", "--locked", "--release", *folders, *options)
    return game.parents[1] / "release/unpack.wasm"


def build_scanner(game: Path, *options: str) -> Path:
    """It is no part of the game's module, and is fetched when a picture is first opened."""
    profile = "web-scanner"
    package = ["--package=sudoku-lab-scan-web", f"--profile={profile}"]
    shipping.run("cargo", "build", "--locked", *package, *options)
    return game.parents[1] / profile / "scanner.wasm"


def add_language(folder: Path) -> None:
    """All but English are fetched on request, each as one file of words and any fonts."""
    extras = PARTS / web_site.EXTRAS / folder.name
    extras.mkdir(parents=True)
    sources = (path for path in sorted(folder.glob("*.ftl")) if path.name != "page.ftl")
    # Hosts compress a .txt.
    (extras / "words.txt").write_bytes(b"\n".join(path.read_bytes() for path in sources))
    for font in (ROOT / "assets/fonts" / folder.name).glob("*.otf"):
        shutil.copyfile(font, extras / font.name)


def build() -> None:
    if not Path(
        shipping.run("rustc", "--print=target-libdir", "--target", TARGET).strip()
    ).is_dir():
        sys.exit(f"Rust's {TARGET} target is missing. Add it with: rustup target add {TARGET}")
    # The linker pads every index to five bytes, unless it is told not to in a stripped build.
    unpadded = f'target.{TARGET}.rustflags=["-Clink-arg=--compress-relocations"]'
    options = [f"--target={TARGET}", "--config", unpadded]
    module = shipping.build("--profile=web", *options)
    unpacker = build_unpacker(module, *options)
    scanner = build_scanner(module, *options)
    linked = shipping.packages(TARGET) | shipping.packages(TARGET, UNPACKER)

    for folder in (PARTS, SITE):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(SOURCE, PARTS, ignore=shutil.ignore_patterns("*.d.ts", "unpack", "worker"))
    for path in [
        unpacker,
        *SOURCE.glob("worker/*.js"),
        shipping.folder_of(shipping.named("miniquad", linked)) / "js/gl.js",
        ROOT / f"assets/icon/{NAME}.svg",
        *ROOT.glob("assets/icon/*.png"),
    ]:
        shutil.copyfile(path, PARTS / path.name)
    for path in ROOT.glob("assets/text/*/page.ftl"):
        copy = PARTS / path.relative_to(ROOT / "assets")
        copy.parent.mkdir(parents=True)
        shutil.copyfile(path, copy)
        if path.parent.name != "en":
            add_language(path.parent)
    shutil.copyfile(scanner, PARTS / web_site.EXTRAS / scanner.name)
    (PARTS / f"{module.name}.lzma").write_bytes(pack(module.read_bytes()))
    (PARTS / web_site.LICENCES).write_text(shipping.licences(linked), "utf-8")

    size = web_site.assemble(PARTS, SITE)
    print(
        f"{SITE}: a first visit downloads {size:,} bytes gzipped, of {LARGEST_DOWNLOAD:,} allowed"
    )
    if size > LARGEST_DOWNLOAD:
        sys.exit("The download is too large.")


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


def serve(port: int) -> None:
    if not SITE.is_dir():
        build()
    # Windows takes this from its registry, where it is often wrong.
    mimetypes.add_type("text/javascript", ".js")
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=SITE))
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {port}: {error}. Choose another with --port.")
    print(f"Serving http://localhost:{server.server_port}/ until Ctrl+C", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build", help="build the folder")
    serving = commands.add_parser("serve", help="serve it on localhost, building it if missing")
    serving.add_argument("--port", type=int, default=8000, help="0 for any free one")
    arguments = parser.parse_args()
    if arguments.command == "build":
        build()
    else:
        serve(arguments.port)


if __name__ == "__main__":
    main()
