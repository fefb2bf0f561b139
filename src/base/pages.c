#include "base/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __EMSCRIPTEN__

/* WebAssembly has one heap. Its mmap() only allocates from that, and can't give back a part. */

void *tsr_pages_new(size_t size)
{
    return calloc(1, size);
}

void tsr_pages_free(void *pages, size_t size)
{
    free(pages);
}

#else

enum {
    SMALLEST_MAPPING = 64 * 1024, /* below this, a system call costs more than it saves */
    HUGE_PAGE = 2 * 1024 * 1024,
};

static char *map(size_t size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

/* Huge pages make random access much quicker, and need an aligned start. */
static void *map_huge(size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size = (size + page - 1) / page * page;
    char *pages = map(size + HUGE_PAGE);
    if (!pages)
        return NULL;
    size_t before = -(uintptr_t)pages % HUGE_PAGE;
    if (before > 0)
        munmap(pages, before);
    munmap(pages + before + size, HUGE_PAGE - before);
#ifdef MADV_HUGEPAGE
    madvise(pages + before, size, MADV_HUGEPAGE);
#endif
    return pages + before;
}

void *tsr_pages_new(size_t size)
{
    if (size < SMALLEST_MAPPING)
        return calloc(1, size);
    return size < HUGE_PAGE ? map(size) : map_huge(size);
}

void tsr_pages_free(void *pages, size_t size)
{
    if (size < SMALLEST_MAPPING)
        free(pages);
    else if (pages)
        munmap(pages, size);
}

#endif
