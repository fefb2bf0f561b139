/* Threads: each object belongs to one thread at a time. */
#ifndef TESSERA_TEAMS_H
#define TESSERA_TEAMS_H

#include <tessera/spinner.h>

#endif
