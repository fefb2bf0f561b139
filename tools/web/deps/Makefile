# Builds the library's dependencies for WebAssembly. tools/web/deps.sh runs it in a folder that has
# each source package unpacked under its own name, and sets PREFIX and CLANG.
#
# Each one's own configure script would probe a target that never changes, at a second a probe. So
# the answers are written down here, and only the files that Tessera can reach are compiled.

RECIPE := $(dir $(lastword $(MAKEFILE_LIST)))
INCLUDE := $(PREFIX)/include
LIBRARIES := glib-2.0 jansson csv expat z zip utf8proc gmp crypto

OPTIMIZE := -Os
COMPILE = $(CLANG) $(OPTIMIZE) -DNDEBUG -D_GNU_SOURCE $(FLAGS) -c $< -o $@

all: $(LIBRARIES:%=$(PREFIX)/lib/lib%.a)

%.o: %.c
	$(COMPILE)

$(PREFIX)/lib/lib%.a:
	llvm-ar-$(LLVM_VERSION) rcsD $@ $^

objects = $(patsubst %.c,%.o,$(1))
version = $(shell dpkg-parsechangelog -l $(1)/debian/changelog -S Version | \
	sed -E 's/^[0-9]+://; s/^([0-9.]*[0-9]).*/\1/')

# $(call describe,PKG-CONFIG NAME,SOURCE PACKAGE,LINK FLAGS)
describe = printf '%s\n' 'Name: $(1)' 'Description: $(2) for WebAssembly' \
	'Version: $(call version,$(2))' 'Cflags: -I$${pcfiledir}/../../include' \
	'Libs: -L$${pcfiledir}/.. $(3)' >$(PREFIX)/lib/pkgconfig/$(1).pc

include $(RECIPE)crypto.mk $(RECIPE)gmp.mk $(RECIPE)glib.mk $(RECIPE)formats.mk
