#!/bin/sh
# Usage: tools/web/build.sh [NINJA-TARGET...]
# Builds the library, view/ and web/'s modules as WebAssembly, in build-web/wasm.
# TESSERA_WEB_QUICK=1 links the same objects without optimizing, and keeps the functions' names.
# TESSERA_WEB_OPTIONS holds further options for Meson.
set -eu
cd "$(dirname "$0")/../.."
exec >&2
folder=build-web/wasm
dependencies=$(tools/web/deps.sh)

# Meson reads a cross file only once, so a change to one needs a new folder.
cross=$(printf "[constants]\ntools = '%s'\ndependencies = '%s'\n\n" "$PWD/tools/web" "$dependencies"
    cat tools/web/cross.ini)
if [ "$(cat $folder/cross.ini 2>/dev/null)" != "$cross" ]; then
    rm -rf $folder
    mkdir -p $folder
    printf '%s\n' "$cross" >$folder/cross.ini
fi

quick=false
[ -z "${TESSERA_WEB_QUICK:-}" ] || quick=true

# These would be meant for this machine's own compiler.
unset CFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH
NINJA_TARGETS="$*" tools/build.sh $folder --cross-file=$folder/cross.ini -Ddebug=false -Doptimization=2 \
    -Db_staticpic=false -Dquick_link=$quick ${TESSERA_WEB_OPTIONS:-}
