# The small libraries that read JSON, CSV, XML, ZIP and Unicode.

JANSSON := $(call objects,$(wildcard jansson/src/*.c))
$(PREFIX)/lib/libjansson.a: $(JANSSON)
$(JANSSON): FLAGS := -Ijansson/src -DHAVE_CONFIG_H
$(JANSSON): | jansson.ready
jansson.ready:
	sed -E 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_[a-z_]+@/0/' \
	    jansson/src/jansson_config.h.in >jansson/src/jansson_config.h
	printf '#define %s 1\n' USE_URANDOM $(addprefix HAVE_,STDINT_H UNISTD_H FCNTL_H SYS_STAT_H \
	    SYS_TYPES_H OPEN CLOSE READ) >jansson/src/jansson_private_config.h
	cp jansson/src/jansson.h jansson/src/jansson_config.h $(INCLUDE)
	$(call describe,jansson,jansson,-ljansson)
	touch $@

$(PREFIX)/lib/libcsv.a: libcsv/libcsv.o
libcsv/libcsv.o: | csv.ready
csv.ready:
	cp libcsv/csv.h $(INCLUDE)
	$(call describe,libcsv,libcsv,-lcsv)
	touch $@

EXPAT := $(addprefix expat/expat/lib/,xmlparse.o xmlrole.o xmltok.o)
$(PREFIX)/lib/libexpat.a: $(EXPAT)
$(EXPAT): FLAGS := -Iexpat/expat/lib
$(EXPAT): | expat.ready
expat.ready:
	printf '#define %s\n' 'BYTEORDER 1234' 'XML_CONTEXT_BYTES 1024' 'XML_DEV_URANDOM 1' \
	    'XML_DTD 1' 'XML_GE 1' 'XML_NS 1' >expat/expat/lib/expat_config.h
	cp expat/expat/lib/expat.h expat/expat/lib/expat_external.h $(INCLUDE)
	$(call describe,expat,expat,-lexpat)
	touch $@

ZLIB := $(addprefix zlib/,adler32.o compress.o crc32.o deflate.o inffast.o inflate.o inftrees.o \
	trees.o uncompr.o zutil.o)
$(PREFIX)/lib/libz.a: $(ZLIB)
$(ZLIB): FLAGS := -DDYNAMIC_CRC_TABLE -DHAVE_UNISTD_H
$(ZLIB): | zlib.ready
zlib.ready:
	cp zlib/zlib.h zlib/zconf.h $(INCLUDE)
	$(call describe,zlib,zlib,-lz)
	touch $@

# Deflate is the only compression that a workbook uses, and none is encrypted this way.
ZIP := $(call objects,$(shell ls libzip/lib/*.c | grep -vE 'bzip2|xz|crypto|winzip|win32|uwp')) \
	libzip/zip_err_str.o
$(PREFIX)/lib/libzip.a: $(ZIP)
$(ZIP): FLAGS := -Ilibzip/lib -Izlib -DSIZEOF_OFF_T=8 -DSIZEOF_SIZE_T=4 $(addprefix -DHAVE_,FILENO \
	FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H UNISTD_H)
$(ZIP): | zip.ready
libzip/zip_err_str.c: zip.ready ;
zip.ready:
	sed -E -e 's/\$$\{libzip_VERSION\}/$(call version,libzip)/; /VERSION_M|cmakedefine/d' \
	    -e 's/\$$\{ZIP_NULLABLE_DEFINES\}/#define _Nullable\n#define _Nonnull/' \
	    -e 's/\$$\{LIBZIP_TYPES_INCLUDE\}/#include <inttypes.h>/' \
	    -e 's/\$$\{ZIP_(U?INT[0-9]+_T)\}/\L\1/' libzip/cmake-zipconf.h.in >libzip/lib/zipconf.h
	echo '#include "zipconf.h"' >libzip/lib/config.h
	awk -f $(RECIPE)zip-errors.awk libzip/lib/zip.h >libzip/zip_err_str.c
	cp libzip/lib/zip.h libzip/lib/zipconf.h $(INCLUDE)
	$(call describe,libzip,libzip,-lzip -lz)
	touch $@

$(PREFIX)/lib/libutf8proc.a: utf8proc/utf8proc.o
utf8proc/utf8proc.o: | utf8proc.ready
utf8proc.ready:
	cp utf8proc/utf8proc.h $(INCLUDE)
	$(call describe,libutf8proc,utf8proc,-lutf8proc)
	touch $@
