#!/usr/bin/env bash
# Installs what the checks need. The other scripts here source it.

fail() {
    echo "$0: $*" >&2
    exit 1
}

# Installs those of the Debian packages that are missing.
need() {
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    # Stages that run side by side must take turns.
    as_root=(flock /var/lib/dpkg "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs what tests/window runs the game on.
need_desktop() {
    need libasound2 libgl1 libgl1-mesa-dri libxi6 libxkbcommon0 \
        openbox pv x11-xkb-utils xclip xdotool xvfb
}

# Installs conda-forge's packages into a folder of the user's cache, and puts that first on PATH.
from_conda() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-lab/$1 verb=create
    shift
    command -v micromamba >/dev/null || fail "install $*, or micromamba to have that done for you"
    [[ ! -d $prefix/conda-meta ]] || verb=install
    micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    PATH=$prefix/bin:$PATH
}

# Finds a Node.js of this major version or later.
need_node() {
    [[ $(node --version 2>/dev/null) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= $1)) && return
    from_conda node "nodejs>=$1"
}

has_target() {
    [[ -d $(rustc --print=target-libdir --target "$1") ]]
}

# Finds a Rust that can build for this target.
need_target() {
    has_target "$1" && return
    rustup target add "$1" &>/dev/null && has_target "$1" && return
    from_conda rust rust=1.96.0 "rust-std-$1=1.96.0"
}
