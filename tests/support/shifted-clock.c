/* Preloaded into a program, it adds the seconds in the file $CLOCK_SHIFT to the time of day.
 * After an equals sign they are the time itself, and the clock stands still.
 * The file is read at each call, so a night can pass while the program runs. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static time_t shifted(time_t now)
{
    const char *path = getenv("CLOCK_SHIFT");
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return now;
    char digits[32] = "";
    ssize_t length = read(file, digits, sizeof digits - 1);
    close(file);
    if (length <= 0)
        return now;
    return digits[0] == '=' ? strtol(digits + 1, NULL, 10) : now + strtol(digits, NULL, 10);
}

/* The C library's names for the parameters are reserved to it.
 * NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t clock, struct timespec *now)
{
    int status = (int)syscall(SYS_clock_gettime, clock, now);
    if (status == 0 && clock == CLOCK_REALTIME)
        now->tv_sec = shifted(now->tv_sec);
    return status;
}

int gettimeofday(struct timeval *restrict now, void *restrict zone)
{
    struct timespec exact;
    int status = clock_gettime(CLOCK_REALTIME, &exact);
    if (status == 0)
        *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    return status;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
