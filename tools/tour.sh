#!/bin/sh
# Usage: tools/tour.sh BUILD
# What `make run` shows where there is no display.
set -eu
tessera=$1/tessera

show() {
    printf '\n%s\n$ tessera %s\n' "$1" "$2"
    # shellcheck disable=SC2086
    "$tessera" $2
}

show 'A spin of the classic spinner:' 'spin'
show 'A throw for the Royal Game of Ur:' 'roll'
show 'Its exact odds:' 'odds'
show 'Ten codes that never repeat:' 'codes --count 10'
show 'The first page of levels:' 'levels list --page 1'
printf '\nNext, try:  make run ARGS="play 1"  or  make run ARGS=--help\n'
