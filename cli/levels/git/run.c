#include "levels/git/run.h"

#include <string.h>

static void set_failure(TsrError *error, const char *command, const char *cause)
{
    if (!error)
        return;
    error->code = TSR_ERROR_SYSTEM;
    g_snprintf(error->message, sizeof error->message, "%s: %s", command, cause);
}

char *cli_git(const char *folder, const char *const *words, const char *const *more,
              TsrError *error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "git", "-C", folder, NULL);
    g_strv_builder_addv(builder, (const char **)words);
    if (more)
        g_strv_builder_addv(builder, (const char **)more);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
    g_autofree char *output = NULL;
    g_autofree char *complaint = NULL;
    g_autoptr(GError) cause = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, arguments, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                      &complaint, &status, &cause)) {
        set_failure(error, "this needs Git to be installed", cause->message);
        return NULL;
    }
    if (status == 0)
        return g_steal_pointer(&output);
    g_autofree char *command = g_strconcat("git ", words[0], NULL);
    set_failure(error, command, g_strstrip(g_strdelimit(complaint, "\n\t", ' ')));
    return NULL;
}

GStrv cli_git_lines(const char *folder, const char *const *words, const char *const *more,
                    TsrError *error)
{
    g_autofree char *output = cli_git(folder, words, more, error);
    if (!output)
        return NULL;
    if (g_str_has_suffix(output, "\n"))
        output[strlen(output) - 1] = '\0';
    GStrv lines = g_strsplit(output, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line != '"')
            continue;
        g_autofree char *quoted = *line;
        quoted[strlen(quoted) - 1] = '\0';
        *line = g_strcompress(quoted + 1);
    }
    return lines;
}

bool cli_git_succeeds(const char *folder, const char *const *words, const char *const *more,
                      TsrError *error)
{
    g_autofree char *output = cli_git(folder, words, more, error);
    return output != NULL;
}
