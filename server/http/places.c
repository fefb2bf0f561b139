#include "server/http/places.h"

#include <fcntl.h>
#include <sys/select.h>
#include <unistd.h>

#include "server/http/linger.h"
#include "server/log.h"

#define REMEDY "raise 'ulimit -n' to 1024, and let it inherit no open files"

enum {
    MOST_PLACES = 400,
    FEWEST_PLACES = 8,
    EACH_PLACE = 2,                         /* its socket, and a file of the site */
    SET_ASIDE = SERVER_MOST_LINGERING + 32, /* the rest are for the ledger and its libraries */
};

static int count_free_descriptors(void)
{
    long end = MIN(sysconf(_SC_OPEN_MAX), FD_SETSIZE);
    int count = 0;
    for (int fd = 0; fd < end; fd++)
        count += fcntl(fd, F_GETFD) < 0;
    return count;
}

bool server_count_places(unsigned *places, TsrError *error)
{
    int room = (count_free_descriptors() - SET_ASIDE) / EACH_PLACE;
    if (room < FEWEST_PLACES)
        return server_fail(error,
                           "cannot start the service: too few file descriptors are free; " REMEDY);
    if (room < MOST_PLACES)
        server_log("warning: file descriptors are free for only %d connections at once; " REMEDY,
                   room);
    *places = (unsigned)MIN(room, MOST_PLACES);
    return true;
}
