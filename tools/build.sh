#!/bin/sh
# Usage: tools/build.sh FOLDER [MESON-OPTION...]
# Configures FOLDER when it is new or the options have changed, and builds it. It says nothing when
# there is nothing to do, and leaves standard output to the program that runs next. NINJA_TARGETS, if set,
# names what to build.
set -eu
folder=$1
shift
exec >&2

if [ "$(cat "$folder/options" 2>/dev/null)" != "$*" ]; then
    echo "Configuring $folder"
    again=
    [ ! -f "$folder/build.ninja" ] || again=--reconfigure
    if ! log=$(meson setup $again "$folder" "$@" 2>&1); then
        printf '%s\n' "$log"
        exit 1
    fi
    printf '%s\n' "$*" >"$folder/options"
fi
ninja -C "$folder" -n ${NINJA_TARGETS:-} | grep -q 'no work to do' || ninja -C "$folder" ${NINJA_TARGETS:-}
