#!/bin/sh
# Usage: tools/install-site.sh SITE FOLDER
# Meson runs this to install a built site in FOLDER, under its prefix. Each version of the site has
# folders of its own, so it replaces the one that is there, where a plain copy would pile them up.
set -eu
folder=$MESON_INSTALL_DESTDIR_PREFIX/$2
umask 022

rm -rf "$folder.new"
mkdir -p "$folder.new"
cp -R --no-preserve=mode "$1/." "$folder.new"
rm -rf "$folder"
mv "$folder.new" "$folder"
