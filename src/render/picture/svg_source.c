#include "render/picture/svg_source.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "base/limits.h"
#include "render/picture/decode.h"
#include "render/picture/stream.h"

/* For the file, and again for all that is taken into it. */
enum { MAX_SVG_BYTES = 100 * MEGABYTE, MAX_DEPTH = 200 };

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"
#define XLINK_NAMESPACE "http://www.w3.org/1999/xlink"
#define INCLUDE_NAMESPACE "http://www.w3.org/2001/XInclude"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlChar, xmlFree)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

typedef struct {
    Svg *svg;
    const FileSource *files;
    const char *path;
    GRegex *reference, *family; /* in CSS */
    GPtrArray *fonts;
    bool has_text, has_tiny_font;
    size_t bytes, pixels; /* of the pictures in it so far */
    Error *error;
} Gathering;

static bool refuse_reference(const char *target, Error *error)
{
    g_autofree char *start = g_utf8_make_valid(target, (gssize)strnlen(target, 120));
    return error_set(error,
                     "refers to \"%s\", and an SVG may link only to PNG and JPEG files in or below "
                     "its own folder; embed or remove that, and save it again",
                     g_strdelimit(start, "\r\n", ' '));
}

/* Illustrator names its namespaces by entities. One that names a file is never declared, and so
 * never opened. */
static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    xmlParserCtxt *parser = context;
    /* The option would lift the bound on entities that multiply. */
    parser->options &= ~XML_PARSE_HUGE;
    if (type == XML_INTERNAL_GENERAL_ENTITY) {
        xmlSAX2EntityDecl(parser, name, type, public_id, system_id, content);
    } else {
        refuse_reference((const char *)(system_id ? system_id : name), parser->_private);
        xmlStopParser(parser);
    }
}

/* Whatever the options say, libxml2 prints the faults of an encoding. */
static void on_message(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *format, ...)
{
}

static xmlDoc *parse(GBytes *file, Error *error)
{
    xmlInitParser();
    xmlSetGenericErrorFunc(NULL, on_message);
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    Error refusal = {""};
    parser->_private = &refusal;
    parser->sax->entityDecl = on_entity;
    g_autoptr(xmlDoc) document = xmlCtxtReadMemory(
        parser, g_bytes_get_data(file, NULL), (int)g_bytes_get_size(file), NULL, NULL,
        XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOERROR |
            XML_PARSE_NOWARNING);
    const xmlError *fault = xmlCtxtGetLastError(parser);
    if (*refusal.text)
        *error = refusal;
    else if (!document)
        error_set(error, "is a damaged SVG file, at line %d; copy or save it again",
                  fault ? fault->line : 1);
    else if (!xmlStrEqual(xmlDocGetRootElement(document)->name, BAD_CAST "svg"))
        error_set(error, "is a web page or other text, not a picture; save the picture itself");
    else
        return g_steal_pointer(&document);
    return NULL;
}

static bool is_in(const xmlNs *space, const char *name)
{
    return space && xmlStrEqual(space->href, BAD_CAST name);
}

static bool is_named(const xmlNode *node, const char *name)
{
    return xmlStrEqual(node->name, BAD_CAST name);
}

static GBytes *read_data_address(const char *address)
{
    const char *comma = strchr(address, ',');
    g_autoptr(GBytes) escaped = comma ? g_uri_unescape_bytes(comma + 1, -1, NULL, NULL) : NULL;
    if (!escaped)
        return g_bytes_new(NULL, 0);
    if (!g_strstr_len(address, comma - address, ";base64"))
        return g_steal_pointer(&escaped);
    size_t size = g_bytes_get_size(escaped);
    g_autofree char *text = size ? g_strndup(g_bytes_get_data(escaped, NULL), size) : g_strdup("");
    guchar *data = g_base64_decode(text, &size);
    return g_bytes_new_take(data, size);
}

/* A drawing from a stranger must not pull the user's other pictures into a book. */
static GBytes *read_link(Gathering *gathering, const char *address)
{
    g_autofree char *unescaped = g_uri_unescape_string(address, NULL);
    const char *name = unescaped ? unescaped : address;
    g_auto(GStrv) steps = g_strsplit(name, "/", 0);
    if (*name == '/' || strpbrk(name, ":\\#") || g_strv_contains((const char **)steps, "..")) {
        refuse_reference(name, gathering->error);
        return NULL;
    }
    const char *slash = strrchr(gathering->path, '/');
    g_autofree char *path =
        g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - gathering->path) : 0, gathering->path,
                        g_str_has_prefix(name, "./") ? name + 2 : name);
    const FileSource *files = gathering->files;
    GBytes *file = NULL;
    int failure = files->probe(files->context, path);
    failure = failure ? failure : files->read(files->context, path, MAX_SVG_BYTES, &file);
    if (failure) {
        error_set(gathering->error,
                  "links to \"%s\", which cannot be read (%s); add that file, or embed it", path,
                  g_strerror(failure));
        return NULL;
    }
    g_hash_table_insert(gathering->svg->linked, g_steal_pointer(&path), g_bytes_ref(file));
    return file;
}

/* Upright and in sRGB, as librsvg takes it to be. The caller frees the address. */
static char *data_address(Bitmap *stored, int orientation, bool is_photo, Error *error)
{
    bool turns = orientation_is_sideways(orientation);
    g_autoptr(Bitmap) bitmap =
        orientation <= 1
            ? bitmap_ref(stored)
            : bitmap_redrawn(stored, orientation, turns ? stored->height : stored->width,
                             turns ? stored->width : stored->height, error);
    g_autoptr(GBytes) file = NULL;
    if (bitmap && is_photo) {
        file = bitmap->jpeg ? g_bytes_ref(bitmap->jpeg) : encode_jpeg(bitmap, error);
    } else if (bitmap) {
        GString *png = g_string_new(NULL);
        cairo_surface_t *surface = bitmap_surface(bitmap);
        cairo_status_t status = cairo_surface_write_to_png_stream(surface, append_bytes, png);
        cairo_surface_destroy(surface);
        file = g_string_free_to_bytes(png);
        if (status != CAIRO_STATUS_SUCCESS) {
            error_set(error, "cannot be read (%s); make it smaller",
                      cairo_status_to_string(status));
            return NULL;
        }
    }
    if (!file)
        return NULL;
    g_autofree char *text = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    return g_strconcat("data:image/", is_photo ? "jpeg" : "png", ";base64,", text, NULL);
}

static void note_inset(Svg *svg, xmlNode *node, const Bitmap *bitmap)
{
    g_autoptr(xmlChar) own = xmlGetNoNsProp(node, BAD_CAST "id");
    SvgInset inset = {own ? g_strconcat("#", own, NULL)
                          : g_strdup_printf("#suguru-inset-%u", svg->insets->len),
                      {bitmap->width, bitmap->height}};
    xmlSetProp(node, BAD_CAST "id", BAD_CAST inset.id + 1);
    g_array_append_val(svg->insets, inset);
}

/* A picture inside is held to all that one outside is. The caller frees its new address. */
static char *embed(Gathering *gathering, xmlNode *node, GBytes *file, Error *error)
{
    PictureEncoding encoding;
    PictureNotes notes = {0};
    if (!picture_encoding(file, &encoding, error))
        return NULL;
    if (encoding == ENCODING_SVG) {
        error_set(error, "is itself an SVG; import it as paths, and save the whole again");
        return NULL;
    }
    bool is_photo = encoding == ENCODING_JPEG;
    g_autoptr(Bitmap) bitmap = (is_photo ? decode_jpeg : decode_png)(file, &notes, error);
    if (!bitmap)
        return NULL;
    gathering->svg->caveat = notes.caveat ? notes.caveat : gathering->svg->caveat;
    gathering->svg->has_photo |= is_photo;
    note_inset(gathering->svg, node, bitmap);
    gathering->pixels += bitmap_area(bitmap);
    gathering->bytes += g_bytes_get_size(file);
    if (gathering->pixels <= BITMAP_MAX_PIXELS && gathering->bytes <= MAX_SVG_BYTES)
        return data_address(bitmap, notes.orientation, is_photo, error);
    error_set(error, "brings it over %d million pixels or %d MB; make its pictures smaller",
              BITMAP_MAX_PIXELS / 1000000, MAX_SVG_BYTES / MEGABYTE);
    return NULL;
}

static bool follow(Gathering *gathering, xmlNode *node, const xmlAttr *attribute,
                   const char *address)
{
    if (*address == '#' || !*address || is_named(node, "a"))
        return true;
    if (!is_named(node, "image") && !is_named(node, "feImage"))
        return refuse_reference(address, gathering->error);
    bool is_data = g_str_has_prefix(address, "data:");
    g_autoptr(GBytes) file = is_data ? read_data_address(address) : read_link(gathering, address);
    if (!file)
        return false;
    Error inner;
    g_autofree char *embedded = embed(gathering, node, file, &inner);
    if (!embedded)
        return error_set(gathering->error, "has a picture in it, at line %ld, that %s",
                         xmlGetLineNo(node), inner.text);
    xmlSetNsProp(node, attribute->ns, attribute->name, BAD_CAST embedded);
    return true;
}

/* Only the first of a list is what the designer saw. */
static void note_font(Gathering *gathering, const char *families)
{
    char *family = g_strndup(families, strcspn(families, ","));
    g_strstrip(g_strdelimit(family, "'\"\r\n", ' '));
    if (*family && !g_ptr_array_find_with_equal_func(gathering->fonts, family, g_str_equal, NULL))
        g_ptr_array_add(gathering->fonts, family);
    else
        g_free(family);
}

/* Librsvg rounds the outlines of letters to a fixed share of a unit. */
static void note_font_size(Gathering *gathering, const char *text)
{
    char *unit;
    double size = g_ascii_strtod(text, &unit);
    if (size > 0 && size < 1 && (*unit == 'p' || (!g_ascii_isalpha(*unit) && *unit != '%')))
        gathering->has_tiny_font = true;
}

static bool check_style(Gathering *gathering, const char *style)
{
    g_autoptr(GMatchInfo) reference = NULL, family = NULL;
    if (g_regex_match(gathering->reference, style, 0, &reference)) {
        g_autofree char *target = g_match_info_fetch(reference, 1);
        return refuse_reference(target, gathering->error);
    }
    gathering->svg->has_effects |= strstr(style, "filter") != NULL;
    for (const char *at = style; (at = strstr(at, "font-size:"));)
        note_font_size(gathering, at += strlen("font-size:"));
    for (g_regex_match(gathering->family, style, 0, &family); g_match_info_matches(family);
         g_match_info_next(family, NULL)) {
        g_autofree char *families = g_match_info_fetch(family, 1);
        note_font(gathering, families);
    }
    return true;
}

static bool check_attribute(Gathering *gathering, xmlNode *node, const xmlAttr *attribute)
{
    g_autoptr(xmlChar) content = xmlNodeGetContent((const xmlNode *)attribute);
    if (!content || (attribute->ns && !is_in(attribute->ns, XLINK_NAMESPACE)))
        return true;
    char *value = g_strstrip((char *)content);
    if (xmlStrEqual(attribute->name, BAD_CAST "href"))
        return follow(gathering, node, attribute, value);
    gathering->svg->has_effects |= xmlStrEqual(attribute->name, BAD_CAST "filter");
    if (xmlStrEqual(attribute->name, BAD_CAST "font-family"))
        note_font(gathering, value);
    if (xmlStrEqual(attribute->name, BAD_CAST "font-size"))
        note_font_size(gathering, value);
    return check_style(gathering, value);
}

/* In a <switch>, something else stands in for what cannot be drawn. */
static bool check_content(Gathering *gathering, const xmlNode *node)
{
    bool is_style = is_named(node, "style"), is_text = is_named(node, "text");
    bool is_lost = (is_named(node, "flowRoot") || is_named(node, "foreignObject")) &&
                   !is_named(node->parent, "switch");
    gathering->svg->has_effects |= is_named(node, "mask");
    g_autoptr(xmlChar) content = is_style || is_text || is_lost ? xmlNodeGetContent(node) : NULL;
    if (!content || !*g_strstrip((char *)content))
        return true;
    gathering->has_text |= is_text;
    if (is_lost)
        return error_set(gathering->error,
                         "has flowed or HTML text, at line %ld, that cannot be drawn; convert its "
                         "text to paths, and save it again",
                         xmlGetLineNo(node));
    return !is_style || check_style(gathering, (const char *)content);
}

/* What editors keep in their own namespaces is not drawn. */
static bool check_nodes(Gathering *gathering, xmlNode *node, int depth)
{
    if (depth > MAX_DEPTH)
        return error_set(gathering->error, "has groups more than %d deep; ungroup some", MAX_DEPTH);
    for (; node; node = node->next) {
        if (node->type == XML_PI_NODE && is_named(node, "xml-stylesheet"))
            return refuse_reference(node->content ? (char *)node->content : "", gathering->error);
        if (node->type != XML_ELEMENT_NODE)
            continue;
        if (is_in(node->ns, INCLUDE_NAMESPACE)) {
            g_autoptr(xmlChar) target = xmlGetProp(node, BAD_CAST "href");
            return refuse_reference(target ? (const char *)target : "", gathering->error);
        }
        bool is_drawn =
            (!node->ns || is_in(node->ns, SVG_NAMESPACE)) && !is_named(node, "color-profile");
        for (xmlAttr *each = node->properties; is_drawn && each; each = each->next)
            if (!check_attribute(gathering, node, each))
                return false;
        if ((is_drawn && !check_content(gathering, node)) ||
            !check_nodes(gathering, node->children, depth + 1))
            return false;
    }
    return true;
}

/* The root alone: the entities have been replaced, and librsvg need not see the DTD. */
static GBytes *serialise(xmlDoc *document)
{
    xmlOutputBuffer *output = xmlAllocOutputBuffer(NULL);
    xmlNodeDumpOutput(output, document, xmlDocGetRootElement(document), 0, 0, "UTF-8");
    GBytes *text = g_bytes_new(xmlOutputBufferGetContent(output), xmlOutputBufferGetSize(output));
    xmlOutputBufferClose(output);
    return text;
}

bool svg_gather(Svg *svg, GBytes *file, const FileSource *files, const char *path, Error *error)
{
    if (g_bytes_get_size(file) > MAX_SVG_BYTES)
        return error_set(error, "is an SVG file of more than %d MB; simplify it, or save it as PNG",
                         MAX_SVG_BYTES / MEGABYTE);
    g_autoptr(xmlDoc) document = parse(file, error);
    if (!document)
        return false;
    g_autoptr(GRegex) reference =
        g_regex_new("(?:url\\(|@import\\s*+(?!url\\())[\\s'\"]*+(?!#|data:)([^'\");]+)",
                    G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) family = g_regex_new("font-family\\s*:([^;}]+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) fonts = g_ptr_array_new_with_free_func(g_free);
    Gathering gathering = {svg, files, path, reference, family, fonts, .error = error};
    if (!check_nodes(&gathering, document->children, 0))
        return false;
    if (gathering.has_text && gathering.has_tiny_font)
        svg->caveat = "has text of less than one unit, whose letters come out rough; convert its "
                      "text to paths";
    svg->fonts = gathering.has_text ? g_steal_pointer(&fonts) : NULL;
    svg->source = serialise(document);
    return true;
}
