#include "table/workbook/package.h"

#include <expat.h>
#include <string.h>

#include "base/error.h"
#include "base/zip-file.h"

enum {
    MAX_DEPTH = 64,
};

static const TsrZipKind workbook = {"workbook", "save it again, or save it as plain text or CSV"};

struct TsrPackage {
    TsrZip *zip;
    uint64_t unpacked; /* so far, since many sheets may name one part */
};

typedef struct {
    XML_Parser parser;
    const char *part;
    const TsrXmlReader *reader;
    void *data;
    GString *text;
    unsigned depth;
    bool failed;
    TsrError *error;
} Parse;

bool tsr_package_fail_damaged(TsrError *error, const char *place, const char *cause)
{
    return tsr_zip_fail_damaged(&workbook, place, cause, error);
}

TsrPackage *tsr_package_open(const void *bytes, size_t size, TsrError *error)
{
    TsrZip *zip = tsr_zip_open(&workbook, bytes, size, error);
    if (!zip)
        return NULL;
    TsrPackage *package = g_new0(TsrPackage, 1);
    package->zip = zip;
    return package;
}

void tsr_package_free(TsrPackage *package)
{
    if (!package)
        return;
    tsr_zip_free(package->zip);
    g_free(package);
}

bool tsr_package_has(TsrPackage *package, const char *part)
{
    return tsr_zip_find(package->zip, part + 1, &(TsrZipMember){0});
}

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *tsr_xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (g_str_equal(without_prefix(*attributes), name))
            return attributes[1];
    return "";
}

bool tsr_xml_flag(const char **attributes, const char *name)
{
    const char *value = tsr_xml_attribute(attributes, name);
    return g_str_equal(value, "1") || g_str_equal(value, "true");
}

static void go_on_if(Parse *parse, bool succeeded)
{
    g_string_truncate(parse->text, 0);
    parse->failed = !succeeded;
    if (parse->failed)
        XML_StopParser(parse->parser, XML_FALSE);
}

static void enter(void *data, const char *element, const char **attributes)
{
    Parse *parse = data;
    if (++parse->depth > MAX_DEPTH)
        go_on_if(parse, tsr_package_fail_damaged(parse->error, parse->part, "nested too deep"));
    else if (!parse->failed)
        go_on_if(parse,
                 !parse->reader->enter || parse->reader->enter(parse->data, without_prefix(element),
                                                               attributes, parse->error));
}

static void leave(void *data, const char *element)
{
    Parse *parse = data;
    parse->depth--;
    if (!parse->failed)
        go_on_if(parse,
                 !parse->reader->leave || parse->reader->leave(parse->data, without_prefix(element),
                                                               parse->text->str, parse->error));
}

static void take_text(void *data, const char *text, int size)
{
    g_string_append_len(((Parse *)data)->text, text, size);
}

/* The format forbids one, and its entities could unpack further. */
static void refuse_doctype(void *data, const char *name, const char *system_id,
                           const char *public_id, int has_subset)
{
    Parse *parse = data;
    go_on_if(parse, tsr_package_fail_damaged(parse->error, parse->part, "it has a DOCTYPE"));
}

static bool parse_part(TsrPackage *package, const TsrZipMember *part, Parse *parse, TsrError *error)
{
    void *buffer = parse->parser ? XML_GetBuffer(parse->parser, (int)part->size + 1) : NULL;
    if (!buffer)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "there is too little memory for the workbook");
    if (!tsr_zip_unpack(package->zip, part, buffer, error))
        return false;
    XML_SetUserData(parse->parser, parse);
    XML_SetElementHandler(parse->parser, enter, leave);
    XML_SetCharacterDataHandler(parse->parser, take_text);
    XML_SetStartDoctypeDeclHandler(parse->parser, refuse_doctype);
    if (XML_ParseBuffer(parse->parser, (int)part->size, XML_TRUE) == XML_STATUS_OK)
        return true;
    return !parse->failed &&
           tsr_package_fail_damaged(error, parse->part,
                                    XML_ErrorString(XML_GetErrorCode(parse->parser)));
}

bool tsr_package_read(TsrPackage *package, const char *part, const TsrXmlReader *reader, void *data,
                      TsrError *error)
{
    TsrZipMember found;
    if (!tsr_zip_find(package->zip, part + 1, &found))
        return tsr_package_fail_damaged(error, part + 1, "it is missing");
    if (!tsr_zip_count_unpacked(&workbook, &package->unpacked, found.size, error))
        return false;
    g_autoptr(GString) text = g_string_new(NULL);
    Parse parse = {XML_ParserCreate(NULL), part + 1, reader, data, text, .error = error};
    bool parsed = parse_part(package, &found, &parse, error);
    XML_ParserFree(parse.parser);
    return parsed;
}
