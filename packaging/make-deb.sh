#!/bin/sh
# Usage: packaging/make-deb.sh FOLDER [SITE]
# Builds the package in FOLDER from a copy of the source, so that the checkout stays clean.
# SITE is a built site, which goes into the package.
set -eu
source=$1/source
version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build | head -n 1)
maintainer=$(sed -n 's/^Maintainer: //p' packaging/debian/control)

rm -rf "$source"
mkdir -p "$source"
cp -R LICENSE README.md meson.build meson_options.txt app cli data docs examples include print server \
    src tools view packaging/debian "$source"
[ -z "${2:-}" ] || cp -R "$2/." "$source/site"
cp LICENSE "$source/debian/copyright"
printf 'tessera (%s) stable; urgency=medium\n\n  * Tessera %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R)" >"$source/debian/changelog"

(cd "$source" && DEB_BUILD_OPTIONS="noautodbgsym parallel=$(nproc)" dpkg-buildpackage -b --no-sign)
echo "Install it with: sudo apt install ./$(ls "$1"/tessera_"$version"_*.deb)"
