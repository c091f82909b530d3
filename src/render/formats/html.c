/* play.html: the puzzles and the player, in one file. */
#include "render/formats/html.h"

#include "base/builtin.h"
#include "render/formats/format.h"
#include "render/formats/html_data.h"

#define FOLDER "player/"

typedef struct {
    const Language *language;
    GHashTable *parts; /* placeholder -> markup */
} Substitutions;

/* The scripts are modules, so that tools can check them. A page on disk cannot load modules, so
 * they are joined into one: imports, which take one line each, go, and exports become plain. */
static char *join_files(const char *ending)
{
    GString *joined = g_string_new("\n");
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (g_str_has_prefix(file->path, FOLDER) && g_str_has_suffix(file->path, ending))
            g_string_append(joined, file->text);
    g_autofree char *text = g_string_free(joined, FALSE);
    g_autoptr(GRegex) linkage = g_regex_new("^import .*\n|^export ", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(linkage, text, -1, 0, "", 0, NULL);
}

static char *script_text(void)
{
    g_autofree char *modules = join_files(".js");
    return g_strconcat(modules, "start();\n", NULL);
}

/* How a Content-Security-Policy names the one script or style that it allows. */
static char *policy_hash(const char *text)
{
    guint8 digest[256 / 8];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, digest, &size);
    g_autofree char *encoded = g_base64_encode(digest, size);
    return g_strconcat("sha256-", encoded, NULL);
}

static char *policy_for(const char *script, const char *style, const char *also)
{
    g_autofree char *script_hash = policy_hash(script), *style_hash = policy_hash(style);
    return g_strdup_printf("script-src '%s' 'wasm-unsafe-eval'%s; style-src '%s'%s", script_hash,
                           also, style_hash, also);
}

char *html_policy(const char *also)
{
    g_autofree char *script = script_text(), *style = join_files(".css");
    return policy_for(script, style, also);
}

static char *escaped(const char *text)
{
    return g_markup_escape_text(text ? text : "", -1);
}

/* A page that has no use for the engine goes without. */
static char *engine_text(const Spec *spec)
{
    const BuiltinFile *module = builtin_file(FOLDER "engine.wasm");
    bool is_used = spec->play.hints || spec->play.endless != ENDLESS_NO;
    return g_base64_encode((const guchar *)module->text, is_used ? module->size : 0);
}

/* A placeholder names a part of the page or else a word of the language. */
static gboolean fill_placeholder(const GMatchInfo *match, GString *page, void *context)
{
    const Substitutions *substitutions = context;
    g_autofree char *name = g_match_info_fetch(match, 1);
    const char *part = g_hash_table_lookup(substitutions->parts, name);
    g_autofree char *word = part ? NULL : escaped(language_text(substitutions->language, name));
    g_string_append(page, part ? part : word);
    return FALSE;
}

static GBytes *write_html(const FileRequest *request, Error *error)
{
    const Spec *spec = request->tools->spec;
    char *data = html_data(request, error);
    if (!data)
        return NULL;
    char *script = script_text(), *style = join_files(".css");

    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_hash_table_insert(parts, "title", escaped(spec->book.title));
    g_hash_table_insert(parts, "subtitle", escaped(spec->book.subtitle));
    g_hash_table_insert(parts, "author", escaped(spec->book.author));
    g_hash_table_insert(parts, "data", data);
    g_hash_table_insert(parts, "engine", engine_text(spec));
    g_hash_table_insert(parts, "script", script);
    g_hash_table_insert(parts, "style", style);
    g_hash_table_insert(parts, "policy", policy_for(script, style, ""));

    /* One pass, so that braces in a user's text are never taken for a placeholder. */
    Substitutions substitutions = {spec->language, parts};
    g_autoptr(GRegex) placeholder = g_regex_new("\\{([a-z_.]+)\\}", 0, 0, NULL);
    char *page = g_regex_replace_eval(placeholder, builtin_text(FOLDER "page.html"), -1, 0, 0,
                                      fill_placeholder, &substitutions, NULL);
    return g_bytes_new_take(page, strlen(page));
}

static void warn_without(const Spec *spec, Report *report)
{
    if (spec->book.play_url)
        report_warning(report, spec_origin(spec, &spec->book.play_url),
                       "the QR codes open play.html, which this build does not write; add html to "
                       "output.formats, and upload that file");
}

const Format html_format = {
    .name = "html",
    .file = "play.html",
    .write = write_html,
    .warn_without = warn_without,
};
