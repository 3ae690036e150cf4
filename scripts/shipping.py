"""What the browser build and the release archive share: Cargo, and the licences."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

NAME = "sudoku-lab"
ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def run(*command: str) -> str:
    """Returns what a command prints, or exits as it did."""
    try:
        done = subprocess.run(
            command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False
        )
    except FileNotFoundError:
        sys.exit(f"{command[0]} was not found. Install Rust from https://rustup.rs first.")
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def build(*options: str) -> Path:
    """Builds the game, and returns where Cargo put it."""
    format_ = "--message-format=json-render-diagnostics"
    lines = run("cargo", "build", "--locked", "--bin", NAME, format_, *options).splitlines()
    executables = (json.loads(line).get("executable") for line in lines)
    return Path(next(path for path in executables if path))


def packages(target: str, folder: Path = ROOT) -> dict[str, Any]:
    """Cargo's description of each package in a program for `target`, by "name vVERSION"."""
    manifest = f"--manifest-path={folder / 'Cargo.toml'}"
    tree = ["--edges=normal,no-proc-macro", "--prefix=none", f"--target={target}"]
    lines = run("cargo", "tree", "--locked", manifest, *tree).splitlines()
    linked = {" ".join(line.split()[:2]) for line in lines if line}
    options = ["--locked", manifest, "--format-version=1", f"--filter-platform={target}"]
    known = json.loads(run("cargo", "metadata", *options))["packages"]
    labelled = {f"{package['name']} v{package['version']}": package for package in known}
    return {label: labelled[label] for label in sorted(linked)}


def named(name: str, linked: dict[str, Any]) -> Any:
    return next(package for package in linked.values() if package["name"] == name)


def folder_of(package: Any) -> Path:
    return Path(package["manifest_path"]).parent


def licences(linked: dict[str, Any]) -> str:
    """The licence of everything in the game. A text that several parts share is given once."""
    users = {
        (ROOT / "assets/fonts/OFL.txt").read_text("utf-8"): [
            "Inter",
            "JetBrains Mono",
            "Noto Sans CJK",
        ],
        (ROOT / "assets/fonts/Lucide-LICENSE.txt").read_text("utf-8"): ["Lucide"],
    }
    summary = []
    for label, package in linked.items():
        summary.append(f"{label}: {package['license']}  {package['repository'] or ''}".rstrip())
        for path in sorted(folder_of(package).iterdir()):
            if LICENCE_FILE.match(path.name) and path.is_file():
                users.setdefault(path.read_text("utf-8", "replace"), []).append(label)
    rule = "=" * 79
    sections = [f"{rule}\n{', '.join(names)}\n{rule}\n\n{text}" for text, names in users.items()]
    return "\n\n".join(["Sudoku Lab is made of these parts.", "\n".join(summary), *sections])
