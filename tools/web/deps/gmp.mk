# GMP's whole numbers, in plain C with limbs of 32 bits.

# Left out: what holds several functions in one file, and what needs a machine's own routines.
GMP_UNUSED := $(addprefix gmp/mpn/generic/,logops_n.c sec_%.c udiv_w_sdiv.c \
	div_qr_1n_pi2.c div_qr_1u_pi2.c)
GMP := $(call objects,$(filter-out $(GMP_UNUSED),$(wildcard gmp/mpn/generic/*.c gmp/mpz/*.c)) \
	$(addprefix gmp/,assert.c errno.c extract-dbl.c invalid.c memory.c mp_bpl.c mp_clz_tab.c \
	mp_dv_tab.c mp_get_fns.c mp_minv_tab.c mp_set_fns.c nextprime.c primesieve.c tal-reent.c \
	mpn/fib_table.c mpn/mp_bases.c))

$(PREFIX)/lib/libgmp.a: $(GMP)
$(GMP): OPTIMIZE := -O2
$(GMP): FLAGS := -Igmp -Igmp/mpn -Igmp/mpn/generic -D__GMP_WITHIN_GMP -w
gmp/mpn/generic/popham.o: FLAGS += -DOPERATION_popcount
$(GMP): | gmp.ready
gmp/mpn/fib_table.c gmp/mpn/mp_bases.c: gmp.ready ;

# These run here, and write GMP's tables.
gmp/gen-%: gmp/gen-%.c
	cc -w $< -o $@ -lm

gmp.ready: $(addprefix gmp/gen-,fac fib bases trialdivtab jacobitab psqr)
	cp $(RECIPE)gmp-config.h gmp/config.h
	cd gmp && sed -e 's/@GMP_LIMB_BITS@/32/; s/@DEFN_LONG_LONG_LIMB@//; s/"@[A-Z]*@"/""/' \
	    -e 's/@[A-Za-z_]*@/0/' gmp-h.in >gmp.h
	cd gmp && ./gen-fac 32 0 >fac_table.h && ./gen-trialdivtab 32 8000 >trialdivtab.h
	cd gmp && ./gen-fib header 32 0 >fib_table.h && ./gen-fib table 32 0 >mpn/fib_table.c
	cd gmp && ./gen-bases header 32 0 >mp_bases.h && ./gen-bases table 32 0 >mpn/mp_bases.c
	cd gmp && ./gen-jacobitab >mpn/jacobitab.h && ./gen-psqr 32 0 >mpn/perfsqr.h
	cp gmp/gmp.h $(INCLUDE)
	$(call describe,gmp,gmp,-lgmp)
	touch $@
