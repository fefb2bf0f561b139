/* A backup writes only in its data folder, and loading it again adds nothing. An input is a zip, or
 * else the members of one, parted by form feeds, each with its name on its first line. */
#include <glib/gstdio.h>
#include <string.h>
#include <tessera/backup.h>

#include "backup/layout.h"
#include "fuzz.h"
#include "internal/autoptr.h"
#include "tree.h"

static bool write_zip(const char *path, const char *bytes, size_t size)
{
    if (size >= 2 && memcmp(bytes, "PK", 2) == 0)
        return g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL);
    g_autofree char *text = g_strndup(bytes, size);
    g_auto(GStrv) members = g_strsplit(text, "\f", 16);
    g_autoptr(TsrZipWriter) writer = tsr_zip_writer_new(&tsr_backup_kind);
    tsr_zip_writer_add(writer, TSR_BACKUP_MARKER, g_strdup("{}"), 2, NULL);
    for (char **member = members; *member; member++) {
        g_auto(GStrv) parts = g_strsplit(*member, "\n", 2);
        if (parts[0] && parts[1])
            tsr_zip_writer_add(writer, parts[0], g_strdup(parts[1]), strlen(parts[1]), NULL);
    }
    return tsr_zip_writer_save(writer, path, NULL, NULL, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *folder = g_dir_make_tmp("tessera-fuzz-XXXXXX", NULL);
    g_autofree char *home = g_build_filename(folder, "home", NULL);
    g_autofree char *path = g_build_filename(folder, "backup", NULL);
    g_autoptr(TsrReport) first = write_zip(path, (const char *)data, size)
                                     ? tsr_backup_load(home, path, NULL, NULL, NULL, NULL)
                                     : NULL;
    if (first) {
        g_autoptr(TsrReport) again = tsr_backup_load(home, path, NULL, NULL, NULL, NULL);
        g_assert_cmpuint(tsr_report_tally(again, TSR_OUTCOME_PRESENT) +
                             tsr_report_tally(again, TSR_OUTCOME_PROBLEM),
                         ==, tsr_report_count(again));
    }
    fuzz_remove_tree(home);
    g_remove(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    return 0;
}
