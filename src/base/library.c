#include <glib.h>
#include <tessera/base.h>

const char *tsr_version(void)
{
    return TSR_VERSION_STRING;
}

char *tsr_home(void)
{
    const char *home = g_getenv("TESSERA_HOME");
    if (home && *home)
        return g_strdup(home);
    return g_build_filename(g_get_user_data_dir(), "tessera", NULL);
}

void tsr_free(void *memory)
{
    g_free(memory);
}
