/* Threads: each object belongs to one thread at a time. */
#ifndef TESSERA_RAFFLE_H
#define TESSERA_RAFFLE_H

#include <tessera/spinner.h>

#endif
