#include "server/http/site.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/log.h"

#define INDEX "index.html"

static const struct {
    const char *ending;
    const char *type;
} types[] = {
    {".css", "text/css; charset=utf-8"},
    {".html", "text/html; charset=utf-8"},
    {".ico", "image/vnd.microsoft.icon"},
    {".jpg", "image/jpeg"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".webmanifest", "application/manifest+json"},
    {".woff2", "font/woff2"},
};

static bool is_site(const char *folder)
{
    g_autofree char *index = g_build_filename(folder, INDEX, NULL);
    return g_file_test(index, G_FILE_TEST_IS_REGULAR);
}

static char *find_beside_program(void)
{
    static const char *const places[] = {"../build-web/site", SERVER_SITE_FROM_PROGRAM};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *beside = program ? g_path_get_dirname(program) : NULL;
    for (size_t i = 0; beside && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = g_canonicalize_filename(places[i], beside);
        if (is_site(folder))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

bool server_site_find(const char *named, char **folder, TsrError *error)
{
    *folder = named ? g_strdup(named) : find_beside_program();
    if (!named || (*named && is_site(named)))
        return true;
    g_autofree char *name = g_filename_display_name(named);
    return server_fail(error, "'%s' is not a site: there is no " INDEX " in it", name);
}

static const char *type_of(const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_str_has_suffix(path, types[i].ending))
            return types[i].type;
    }
    return "application/octet-stream";
}

/* NULL for what is hidden, or climbs, or would make a redirection lead to another host. */
static char *decode(const char *path)
{
    g_autofree char *plain = g_uri_unescape_string(path, "/");
    bool sound = plain && *plain == '/' && !strstr(plain, "/.") && !strstr(plain, "//");
    return sound ? g_steal_pointer(&plain) : NULL;
}

/* Follows links, but not out of the folder. The folder is looked up each time too, so that a new
 * version of the site can take its place. Returns a descriptor, or -1. */
static int open_within(const char *folder, const char *path, struct stat *status)
{
    g_autofree char *joined = g_strconcat(folder, path, NULL);
    g_autofree char *root = realpath(folder, NULL);
    g_autofree char *real = realpath(joined, NULL);
    if (!root || !real || !g_str_has_prefix(real, root) || real[strlen(root)] != '/' ||
        stat(real, status) != 0 || !S_ISREG(status->st_mode))
        return -1;
    return open(real, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
}

static struct MHD_Response *redirect_to_folder(const char *folder, const char *path)
{
    g_autofree char *index = g_strconcat(path, "/" INDEX, NULL);
    struct stat status;
    int fd = open_within(folder, index, &status);
    if (fd < 0)
        return NULL;
    close(fd);
    g_autofree char *escaped = g_uri_escape_string(path, "/", false);
    g_autofree char *location = g_strconcat(escaped, "/", NULL);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, MHD_HTTP_HEADER_LOCATION, location);
    return response;
}

static void describe(struct MHD_Response *response, const char *path, const char *tag)
{
    /* Such a folder is named by the hash of what it holds. */
    bool for_ever = g_regex_match_simple("/app-[0-9a-f]+/", path, G_REGEX_RAW, 0);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type_of(path));
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL,
                            for_ever ? "max-age=31536000, immutable" : "no-cache");
    MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, tag);
    MHD_add_response_header(response, "Content-Security-Policy", "frame-ancestors 'none'");
    MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
    /* A page can read this header, and so its menu knows that the Door has a service behind it. */
    if (g_str_has_suffix(path, ".html"))
        MHD_add_response_header(response, "Server-Timing", "door");
}

struct MHD_Response *server_site_respond(const char *folder, const char *path,
                                         const char *known_tag, unsigned *status)
{
    g_autofree char *plain = decode(path);
    if (!plain)
        return NULL;
    g_autofree char *file = g_strconcat(plain, g_str_has_suffix(plain, "/") ? INDEX : "", NULL);
    struct stat about;
    int fd = open_within(folder, file, &about);
    if (fd < 0) {
        *status = MHD_HTTP_FOUND;
        return g_str_equal(file, plain) ? redirect_to_folder(folder, plain) : NULL;
    }
    struct MHD_Response *response = MHD_create_response_from_fd64((uint64_t)about.st_size, fd);
    /* By the time of change, since a package may give every version of a file one date. */
    g_autofree char *tag = g_strdup_printf("\"%jx-%jx-%lx\"", (uintmax_t)about.st_size,
                                           (uintmax_t)about.st_ctim.tv_sec, about.st_ctim.tv_nsec);
    describe(response, file, tag);
    *status = known_tag && strstr(known_tag, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    return response;
}
