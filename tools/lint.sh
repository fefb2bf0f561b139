#!/bin/sh
# Usage: tools/lint.sh BUILD [PATH...]
# Checks format, lint and types of all C, Python and JavaScript, or of what lies under the paths.
# The layers and TypeScript's types are checked whole. `make web` must have run.
set -eu
build=$1
shift
[ $# -gt 0 ] || set -- app bench cli examples fuzz include print server src tests tools view web \
    eslint.config.js
all=$(find "$@" -type f | sort)

matching() {
    printf '%s\n' "$all" | grep -E "$1" || true
}

status=0
matching '\.[ch]$' | xargs -r clang-format --dry-run --Werror || status=1
matching '\.py$' | xargs -r flake8 || status=1
matching '\.py$' | grep -v '^tests/' | xargs -r mypy --cache-dir "$build/mypy" || status=1

matching '\.(m?js|ts)$' | xargs -r npx eslint --max-warnings 0 || status=1
matching '\.(m?js|ts|css|html)$' | grep -E '^(\./)?(web|(bench|tests|tools)/web)/' |
    xargs -r npx prettier --log-level warn --check || status=1
for project in . web/service-worker; do
    npx tsc -p $project || status=1
done

wasm=build-web/wasm
python3 tools/layers.py . "$build" $wasm || status=1

tidy() {
    xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p "$1" >>"$log" 2>&1
}

# clang-tidy needs the command that tools/web/cc stands for.
dependencies=$(tools/web/deps.sh)
mkdir -p $wasm/tidy
sed "s|[^\"]*/tools/web/cc $dependencies|$(cat "$dependencies/clang")|" \
    $wasm/compile_commands.json >$wasm/tidy/compile_commands.json

log=$build/clang-tidy.log
: >"$log"
matching '\.c$' | grep -Ev '^(\./)?web/' | tidy "$build" || status=1
matching '^(\./)?web/.*\.c$' | tidy $wasm/tidy || status=1
grep -Ev '^[0-9]+ warnings? generated\.$' "$log" || true
exit $status
