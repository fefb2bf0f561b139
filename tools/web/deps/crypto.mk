# libcrypto's primitives alone. web/platform/evp.c puts the EVP calls on top of them.

CRYPTO := $(addprefix openssl/crypto/,aes/aes_core.o sha/sha256.o sha/sha1dgst.o md5/md5_dgst.o \
	mem_clr.o cpuid.o)

$(PREFIX)/lib/libcrypto.a: $(CRYPTO)
$(CRYPTO): OPTIMIZE := -O2
$(CRYPTO): FLAGS := -Iopenssl/include -Iopenssl
$(CRYPTO): | crypto.ready

crypto.ready:
	cd openssl && perl Configure linux-generic32 no-asm no-threads no-shared no-tests no-engine
	$(MAKE) -C openssl build_generated
	mkdir -p $(INCLUDE)/openssl
	cp openssl/include/openssl/*.h $(INCLUDE)/openssl
	$(call describe,libcrypto,openssl,-lcrypto)
	touch $@
