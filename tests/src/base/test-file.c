#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "support/scratch.h"

static void test_a_replaced_file_keeps_its_permissions_and_its_link(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "file", NULL);
    g_autofree char *alias = g_build_filename(folder, "alias", NULL);
    g_assert_true(tsr_file_write(path, "old", 3, NULL));
    g_assert_cmpint(chmod(path, 0640), ==, 0);
    g_assert_cmpint(symlink("file", alias), ==, 0);

    g_assert_true(tsr_file_write(alias, "newer", 5, NULL));

    g_autofree char *content = tsr_file_read(path, 5, NULL, NULL);
    g_assert_cmpstr(content, ==, "newer");
    struct stat status;
    g_assert_cmpint(stat(path, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
    g_assert_true(g_file_test(alias, G_FILE_TEST_IS_SYMLINK));
}

static void test_reading_stops_at_the_limit_even_without_an_end(void)
{
    TsrError error;
    g_assert_null(tsr_file_read("/dev/zero", 1 << 20, NULL, &error));
    assert_error_says(error, TSR_ERROR_LIMIT, "limit of 1 MiB");
}

static void test_a_failure_names_the_path_and_the_cause(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "a", "b", NULL);
    TsrError error;
    g_assert_null(tsr_file_read(path, 9, NULL, &error));
    assert_error_says(error, TSR_ERROR_NOT_FOUND, "a/b: No such file");
    g_assert_true(tsr_folder_make(path, NULL));
    g_assert_false(tsr_file_write(path, "x", 1, &error));
    assert_error_says(error, TSR_ERROR_SYSTEM, "a/b: Is a directory");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file/replace", test_a_replaced_file_keeps_its_permissions_and_its_link);
    g_test_add_func("/file/limit", test_reading_stops_at_the_limit_even_without_an_end);
    g_test_add_func("/file/failure", test_a_failure_names_the_path_and_the_cause);
    return g_test_run();
}
