#!/bin/sh
# Usage: tools/web/deps.sh
# Prints the folder that holds the library's dependencies as WebAssembly, and builds it first if need
# be. It is named after the recipe in deps/ and the compiler, so every checkout can share it.
# TESSERA_WEB_SOURCES may name a folder like a site's source/, whose packages and patches are used.
set -eu
recipe=$(cd "$(dirname "$0")/deps" && pwd)
cache=${TESSERA_WEB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tessera}
mkdir -p "$cache"
cache=$(cd "$cache" && pwd)

given=
[ -z "${TESSERA_WEB_SOURCES:-}" ] || given=$(cd "$TESSERA_WEB_SOURCES" && pwd)

list_files() {
    (cd "$1" && find . -type f -exec sha256sum {} + | LC_ALL=C sort)
}

compiler=$(dpkg-query -W emscripten)
hash=$({ echo "$compiler" && list_files "$recipe" && [ "$given" ] && list_files "$given"; } | sha256sum)
folder=$cache/$(printf '%.16s' "$hash")

build() {
    echo "Building the dependencies for the browser, once, in $folder" >&2
    work=$folder.unfinished
    rm -rf "$work"
    mkdir "$work"
    # Make can't take a path with a space in it, so it is given only relative ones.
    cp -R "$recipe" "$work/recipe"
    [ -z "$given" ] || ln -s "$given" "$work/given"
    if ! (cd "$work" && recipe/build.sh prefix >log 2>&1); then
        tail -n 40 "$work/log" >&2
        echo "That failed. The whole log is $work/log" >&2
        exit 1
    fi
    mv "$work/prefix" "$folder"
    rm -rf "$work"
}

if [ ! -d "$folder" ]; then
    exec 9>"$folder.lock"
    flock 9
    [ -d "$folder" ] || build
fi
echo "$folder"
