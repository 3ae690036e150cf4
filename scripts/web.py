#!/usr/bin/env python3
"""Builds the game for the browser into dist/web, a folder that any host can serve."""

import argparse
import contextlib
import gzip
import mimetypes
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import shipping
from shipping import DIST, NAME, ROOT

TARGET = "wasm32-unknown-unknown"
SITE = DIST / "web"
LARGEST_DOWNLOAD = 1_300_000


def build() -> None:
    if not Path(
        shipping.run("rustc", "--print=target-libdir", "--target", TARGET).strip()
    ).is_dir():
        sys.exit(f"Rust's {TARGET} target is missing. Add it with: rustup target add {TARGET}")
    # The linker pads every index to five bytes, unless it is told not to in a stripped build.
    unpadded = f'target.{TARGET}.rustflags=["-Clink-arg=--compress-relocations"]'
    module = shipping.build("--profile=web", f"--target={TARGET}", "--config", unpadded)
    linked = shipping.packages(TARGET)

    shutil.rmtree(SITE, ignore_errors=True)
    shutil.copytree(ROOT / "assets/web", SITE, ignore=shutil.ignore_patterns("*.d.ts"))
    for path in [
        module,
        shipping.folder_of(shipping.named("miniquad", linked)) / "js/gl.js",
        ROOT / f"assets/icon/{NAME}.svg",
        ROOT / "assets/icon/home-screen.png",
    ]:
        shutil.copyfile(path, SITE / path.name)
    (SITE / "licences.txt").write_text(shipping.licences(linked), "utf-8")

    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in SITE.iterdir())
    print(f"{SITE}: {size:,} bytes gzipped, of {LARGEST_DOWNLOAD:,} allowed")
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
