/* Scratch folders and error checks for the C tests. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <glib.h>
#include <string.h>
#include <tessera/base.h>

/* The path of a new, empty folder. g_autoptr(Scratch) removes it with all that it holds. */
typedef char Scratch;
Scratch *scratch_new(void);
void scratch_free(Scratch *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* The path of `name` under TESSERA_SHARED. Where that is absent, marks the test skipped and
 * returns NULL. */
char *shared_path(const char *name);

#define assert_error_says(error, expected_code, words)                                             \
    do {                                                                                           \
        if (!strstr((error).message, (words)))                                                     \
            g_assert_cmpstr((error).message, ==, (words));                                         \
        g_assert_cmpint((error).code, ==, (expected_code));                                        \
    } while (0)

#endif
