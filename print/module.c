#include "print/module.h"

#include <dlfcn.h>

#include "view/wording/sentence.h"

/* In a build folder, or else under whichever prefix the program now lies in. */
static char *module_path(const char *program)
{
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *built = g_build_filename(folder, "print", "cards.so", NULL);
    if (g_file_test(built, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&built);
    return g_canonicalize_filename(LIBDIR_FROM_BINDIR "/tessera/cards.so", folder);
}

PrintPress *print_load_press(TsrError *error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *program = g_file_read_link("/proc/self/exe", &cause);
    g_autofree char *path = program ? module_path(program) : NULL;
    void *module = path ? dlopen(path, RTLD_NOW | RTLD_NODELETE) : NULL;
    PrintPress *press = module ? (PrintPress *)dlsym(module, "print_sheets") : NULL;
    if (!press)
        view_fail(error, TSR_ERROR_SYSTEM, "cannot load the part of Tessera that draws cards: %s",
                  cause ? cause->message : dlerror());
    return press;
}
