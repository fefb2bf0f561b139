/* How many connections the service can hold at once. */
#ifndef SERVER_HTTP_PLACES_H
#define SERVER_HTTP_PLACES_H

#include <tessera/base.h>

/* 400, or fewer with a warning, by the descriptors that are free and that select() can watch. It
 * fails if there is room for next to none. */
bool server_count_places(unsigned *places, TsrError *error);

#endif
