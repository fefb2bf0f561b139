/* The starter levels, which tools/embed.py builds into the library from data/levels. */
#ifndef TSR_STORE_STARTER_H
#define TSR_STORE_STARTER_H

#include <tessera/base.h>

typedef struct {
    const char *path; /* within the store; NULL ends the list */
    const unsigned char *bytes;
    size_t size;
} TsrStarterFile;

extern const TsrStarterFile tsr_starter_files[];

/* Makes `folder` a store of the starter levels, unless it exists. */
bool tsr_starter_seed(const char *folder, TsrError *error);

#endif
