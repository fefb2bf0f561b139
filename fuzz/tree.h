#ifndef FUZZ_TREE_H
#define FUZZ_TREE_H

#include <glib/gstdio.h>

static inline void fuzz_remove_tree(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inside = g_build_filename(path, name, NULL);
        fuzz_remove_tree(inside);
    }
    g_remove(path);
}

#endif
