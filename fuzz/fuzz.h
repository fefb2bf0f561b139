#ifndef FUZZ_H
#define FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* libFuzzer's entry point. It returns 0, and aborts where a property fails. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
