/* Stands in for libFuzzer in ordinary builds: feeds a fuzzer each file of one folder. */
#include <glib.h>

#include "fuzz.h"

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(argc, ==, 2);
    g_autoptr(GDir) corpus = g_dir_open(argv[1], 0, &error);
    g_assert_no_error(error);
    unsigned count = 0;
    for (const char *name; (name = g_dir_read_name(corpus)); count++) {
        g_autofree char *path = g_build_filename(argv[1], name, NULL);
        g_autofree char *content = NULL;
        gsize size = 0;
        g_file_get_contents(path, &content, &size, &error);
        g_assert_no_error(error);
        g_print("%s\n", name);
        /* An exact copy, so that a sanitizer sees a read past the end. */
        g_autofree uint8_t *data = g_memdup2(content, size);
        LLVMFuzzerTestOneInput(size ? data : (const uint8_t *)"", size);
    }
    g_assert_cmpuint(count, >, 0);
    return 0;
}
