#include "base/abort.h"

#include <stdlib.h>

void tsr_abort_out_of_memory(void)
{
    abort();
}

void tsr_abort_broken_crypto(void)
{
    abort();
}

void tsr_abort_broken_contract(void)
{
    abort();
}
