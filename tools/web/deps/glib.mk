# GLib's core, less regular expressions and the parts that only a desktop has a use for.

GLIB_CHECKED := $(addprefix glib2.0/glib/,$(addsuffix .o,garcbox garray gatomic gbase64 gbitlock \
	gbytes gcharset gchecksum gconvert gdate gdatetime gdir genviron gerror gfileutils ggettext \
	ghash ghostutils gkeyfile glib-init glist gmappedfile gmarkup gmem gmessages goption gpattern \
	gprimes gprintf gqsort gquark gqueue grand grcbox grefcount grefstring gshell gslice gslist \
	gstdio gstrfuncs gstring gstringchunk gstrvbuilder gthread gthread-posix gtimer gtimezone \
	gtranslit gunibreak gunicollate gunidecomp guniprop guri gutf8 gutils gvariant gvariant-core \
	gvariant-parser gvariant-serialiser gvarianttype gvarianttypeinfo libcharset/localcharset))
# These are here for the clocks and the assertions. Their casts are in the main loop and the test
# runner, which cannot link, since polling and spawning are left out.
GLIB := $(GLIB_CHECKED) glib2.0/glib/gmain.o glib2.0/glib/gtestutils.o

$(PREFIX)/lib/libglib-2.0.a: $(GLIB)
$(GLIB): FLAGS := -Iglib2.0 -Iglib2.0/glib -DGLIB_COMPILATION -DG_LOG_DOMAIN='"GLib"' \
	-DG_DISABLE_ASSERT -Wno-deprecated-declarations
# A call through a cast function pointer would trap, so none may remain.
$(GLIB_CHECKED): FLAGS += -Werror=cast-function-type
$(GLIB): | glib.ready

GLIB_VERSION = $(subst ., ,$(call version,glib2.0))

glib.ready:
	patch -d glib2.0 -p1 <$(RECIPE)glib-callbacks.patch
	cp $(RECIPE)glib-config.h glib2.0/config.h
	sed -E -e 's/@GLIB_MAJOR_VERSION@/$(word 1,$(GLIB_VERSION))/' \
	    -e 's/@GLIB_MINOR_VERSION@/$(word 2,$(GLIB_VERSION))/' \
	    -e 's/@GLIB_MICRO_VERSION@/$(word 3,$(GLIB_VERSION))/' \
	    -f $(RECIPE)glibconfig.sed glib2.0/glib/glibconfig.h.in >glib2.0/glib/glibconfig.h
	mkdir -p $(INCLUDE)/glib/deprecated
	cp glib2.0/glib/glib.h glib2.0/glib/glibconfig.h $(INCLUDE)
	cp glib2.0/glib/*.h $(INCLUDE)/glib
	cp glib2.0/glib/deprecated/*.h $(INCLUDE)/glib/deprecated
	$(call describe,glib-2.0,glib2.0,-lglib-2.0)
	touch $@
