#!/bin/sh
# Usage: build.sh PREFIX
# Builds the dependencies, working in the current folder. given/NAME/ there may hold a source package,
# which is then not fetched, and patches for it. PREFIX gets:
#   include/, lib/   headers, static libraries and their .pc files
#   sources/NAME/    each Debian source package, with any such patches
#   licences/NAME    its copyright file
#   clang            the command with which emcc compiles, for tools/web/cc
set -eu
recipe=$(dirname "$0")
prefix=$1
packages='glib2.0 jansson libcsv expat zlib libzip utf8proc gmp openssl'

mkdir -p "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/licences"
wanted=
for package in $packages; do
    mkdir -p "$prefix/sources/$package"
    [ ! -d "given/$package" ] || cp "given/$package"/* "$prefix/sources/$package"
    [ -f "$prefix/sources/$package"/*.dsc ] || wanted="$wanted $package"
done
[ -z "$wanted" ] || "$recipe/fetch.sh" "$prefix/sources" $wanted

for package in $packages; do
    # apt has checked what it fetched against the archive's signed index.
    dpkg-source --no-check --no-copy -x "$prefix/sources/$package"/*.dsc "$package"
    for change in "$prefix/sources/$package"/*.patch; do
        [ ! -f "$change" ] || patch -d "$package" -p1 <"$change"
    done
    cp "$package/debian/copyright" "$prefix/licences/$package"
done

# Every browser that passes 64-bit integers to WebAssembly also has these two sets of instructions.
llvm=$(em-config CLANG_ADD_VERSION)
echo "clang-$llvm $(emcc --cflags) -msign-ext -mnontrapping-fptoint" >"$prefix/clang"

MAKEFLAGS= make -s -j"$(nproc)" -f "$recipe/Makefile" PREFIX="$prefix" LLVM_VERSION="$llvm" \
    CLANG="$(cat "$prefix/clang")"
