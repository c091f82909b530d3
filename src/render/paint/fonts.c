#include "render/paint/fonts.h"

#include <fontconfig/fcfreetype.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include <sys/stat.h>

#include "base/words.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcPattern, FcPatternDestroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcFontSet, FcFontSetDestroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcObjectSet, FcObjectSetDestroy)

/* Colour and bitmap fonts would reach the page as transparent RGB pictures. */
static const char outlines_only[] =
    "<fontconfig><selectfont><rejectfont>"
    "<pattern><patelt name='color'><bool>true</bool></patelt></pattern>"
    "<pattern><patelt name='outline'><bool>false</bool></patelt></pattern>"
    "</rejectfont></selectfont></fontconfig>";

char *const *font_key(const Spec *spec, FontRole role)
{
    if (role == FONT_COVER && spec->style.cover_font)
        return &spec->style.cover_font;
    if ((role == FONT_HEADING || role == FONT_COVER) && spec->style.heading_font)
        return &spec->style.heading_font;
    if (role == FONT_DIGITS && spec->style.digit_font)
        return &spec->style.digit_font;
    return &spec->style.font;
}

static const char *font_name(const Spec *spec, FontRole role)
{
    const char *name = *font_key(spec, role);
    return name ? name : "";
}

static bool has_font_ending(const char *name)
{
    static const char *const endings[] = {"ttf", "otf", "ttc", "pfb", "woff", "woff2"};
    const char *ending = file_ending(name);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (g_ascii_strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

static bool names_a_file(const char *name)
{
    return strchr(name, G_DIR_SEPARATOR) || has_font_ending(name);
}

/* Fontconfig accepts a file whose outlines are broken, and they would print as gaps. */
static bool is_sound_font(const char *path)
{
    FT_Library library;
    FT_Face face;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || FT_Init_FreeType(&library) != 0)
        return false;
    bool sound = FT_New_Face(library, path, 0, &face) == 0 && FT_IS_SCALABLE(face) &&
                 !FT_HAS_COLOR(face) && face->num_glyphs > 1;
    for (FT_Long glyph = 0; sound && glyph < face->num_glyphs; glyph++)
        sound = FT_Load_Glyph(face, (FT_UInt)glyph, FT_LOAD_NO_SCALE) == 0;
    FT_Done_FreeType(library);
    return sound;
}

/* A variable font's range counts as its regular face. */
static int face_number(const FcPattern *face, const char *property, int regular)
{
    int number;
    return FcPatternGetInteger(face, property, 0, &number) == FcResultMatch ? number : regular;
}

static const char *face_family(const FcPattern *face)
{
    FcChar8 *family;
    bool named = FcPatternGetString(face, FC_FAMILY, 0, &family) == FcResultMatch;
    return named ? (const char *)family : "";
}

static FcPattern *query_face(const char *path)
{
    int count;
    return FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &count);
}

/* A private family name keeps an installed font of the same name from taking the file's place. */
static bool add_file(FcConfig *config, const char *path, const char *family)
{
    FcFontSet *faces = FcConfigGetFonts(config, FcSetApplication);
    int before = faces ? faces->nfont : 0;
    if (!FcConfigAppFontAddFile(config, (const FcChar8 *)path))
        return false;
    faces = FcConfigGetFonts(config, FcSetApplication);
    for (int i = before; i < faces->nfont; i++) {
        FcPatternDel(faces->fonts[i], FC_FAMILY);
        FcPatternDel(faces->fonts[i], FC_FAMILYLANG);
        FcPatternAddString(faces->fonts[i], FC_FAMILY, (const FcChar8 *)family);
    }
    return faces->nfont > before;
}

/* Whether `other` is the bold, the italic or the bold italic of `face`. */
static bool is_companion(const FcPattern *face, const FcPattern *other)
{
    if (strcmp(face_family(face), face_family(other)) != 0 ||
        face_number(face, FC_WIDTH, FC_WIDTH_NORMAL) !=
            face_number(other, FC_WIDTH, FC_WIDTH_NORMAL))
        return false;
    int weight = face_number(face, FC_WEIGHT, FC_WEIGHT_REGULAR);
    int other_weight = face_number(other, FC_WEIGHT, FC_WEIGHT_REGULAR);
    bool upright = face_number(face, FC_SLANT, FC_SLANT_ROMAN) == FC_SLANT_ROMAN;
    bool other_upright = face_number(other, FC_SLANT, FC_SLANT_ROMAN) == FC_SLANT_ROMAN;
    if (other_weight == weight)
        return upright && !other_upright;
    return other_weight == FC_WEIGHT_BOLD && weight < FC_WEIGHT_DEMIBOLD &&
           (upright || !other_upright);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* NULL unless it is a plain file that Fontconfig can reach. The caller frees the path. */
static char *locate(const FileSource *files, const char *name)
{
    bool is_there = files->locate && files->probe(files->context, name) == 0;
    return is_there ? files->locate(files->context, name) : NULL;
}

/* Where on disk the font files are that lie beside `name` and start as it does, in a fixed order.
 */
static GPtrArray *neighbours(const FileSource *files, const char *name)
{
    enum { SHARED_LETTERS = 4 };
    const char *own = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    g_autofree char *folder = g_strndup(name, (gsize)(own - name));
    size_t shared = MIN(strcspn(own, "-_. "), SHARED_LETTERS);
    g_autoptr(GPtrArray) names = files->list(files->context, folder);
    g_ptr_array_sort(names, compare_names);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < names->len; i++) {
        const char *other = names->pdata[i];
        if (!has_font_ending(other) || g_ascii_strncasecmp(other, own, shared) != 0)
            continue;
        g_autofree char *whole = g_strconcat(folder, other, NULL);
        char *path = locate(files, whole);
        if (path)
            g_ptr_array_add(paths, path);
    }
    return paths;
}

static void add_companions(FcConfig *config, const char *path, const GPtrArray *others,
                           const char *family)
{
    g_autoptr(FcPattern) face = query_face(path);
    for (guint i = 0; face && i < others->len; i++) {
        g_autoptr(FcPattern) other = query_face(others->pdata[i]);
        if (other && is_companion(face, other) && is_sound_font(others->pdata[i]))
            add_file(config, others->pdata[i], family);
    }
}

static FcFontSet *list_faces(FcConfig *config, const char *family)
{
    g_autoptr(FcPattern) pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    g_autoptr(FcObjectSet) properties = FcObjectSetBuild(FC_WEIGHT, FC_CHARSET, NULL);
    return FcFontList(config, pattern, properties);
}

bool fonts_has_family(const Fonts *fonts, const char *family)
{
    static const char *const GENERIC[] = {"serif", "sans-serif", "sans", "monospace", "inherit"};
    for (size_t i = 0; i < G_N_ELEMENTS(GENERIC); i++)
        if (g_ascii_strcasecmp(family, GENERIC[i]) == 0)
            return true;
    g_autoptr(FcFontSet) faces = list_faces(fonts->config, family);
    return faces && faces->nfont > 0;
}

static bool has_bold(const FcFontSet *faces)
{
    for (int i = 0; i < faces->nfont; i++)
        if (face_number(faces->fonts[i], FC_WEIGHT, FC_WEIGHT_REGULAR) >= FC_WEIGHT_DEMIBOLD)
            return true;
    return false;
}

static bool has_digits(const FcFontSet *faces)
{
    for (int i = 0; i < faces->nfont; i++) {
        FcCharSet *characters;
        if (FcPatternGetCharSet(faces->fonts[i], FC_CHARSET, 0, &characters) != FcResultMatch)
            return false;
        for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++)
            if (!FcCharSetHasChar(characters, (FcChar32)('0' + digit)))
                return false;
    }
    return true;
}

/* Returns the family to ask for, or NULL after reporting why there is none. */
static char *load_file(FcConfig *config, const FileSource *files, const char *name, Origin origin,
                       Report *report)
{
    if (!file_check(files, name, origin, report))
        return NULL;
    g_autofree char *path = files->locate ? files->locate(files->context, name) : NULL;
    if (!path) {
        report_error(report, origin,
                     "the font %s is not on a disk, and can be read from nowhere else; name an "
                     "installed font",
                     name);
        return NULL;
    }
    g_autofree char *family = g_strdup_printf("Supplied %08x", g_str_hash(name));
    if (!is_sound_font(path) || !add_file(config, path, family)) {
        report_error(report, origin,
                     "the font %s is damaged, unreadable or not an outline font; use a TrueType "
                     "(.ttf) or OpenType (.otf) file",
                     name);
        return NULL;
    }
    g_autoptr(GPtrArray) others = neighbours(files, name);
    add_companions(config, path, others, family);
    return g_steal_pointer(&family);
}

static bool report_not_installed(FcConfig *config, const char *name, Origin origin, Report *report)
{
    const FcFontSet *installed = FcConfigGetFonts(config, FcSetSystem);
    int count = installed ? installed->nfont : 0;
    g_autofree const char **families = g_new0(const char *, count + 1);
    for (int i = 0; i < count; i++)
        families[i] = face_family(installed->fonts[i]);
    const char *nearest = words_nearest(name, families);
    if (nearest)
        return report_error(report, origin,
                            "the font \"%s\" is not installed; did you mean \"%s\"?", name,
                            nearest);
    return report_error(
        report, origin,
        "the font \"%s\" is not installed; install it, or give the path of its file", name);
}

static bool load_role(Fonts *fonts, const Spec *spec, FontRole role, Report *report)
{
    const char *name = font_name(spec, role);
    Origin origin = spec_origin(spec, font_key(spec, role));
    /* What is wrong with a key has been said already. */
    if (role == FONT_COVER && !spec->style.cover_font) {
        fonts->family[role] = g_strdup(fonts->family[FONT_HEADING]);
        return true;
    }
    if (role != FONT_TEXT && g_strcmp0(name, spec->style.font) == 0)
        fonts->family[role] = g_strdup(fonts->family[FONT_TEXT]);
    else if (names_a_file(name))
        fonts->family[role] = load_file(fonts->config, spec->files, name, origin, report);
    else
        fonts->family[role] = g_strdup(name);
    if (!fonts->family[role])
        return false;

    g_autoptr(FcFontSet) faces = list_faces(fonts->config, fonts->family[role]);
    if (!faces || faces->nfont == 0)
        return report_not_installed(fonts->config, name, origin, report);
    if (role == FONT_DIGITS && !has_digits(faces))
        return report_error(report, origin,
                            "the font \"%s\" lacks the digits 1 to 9; choose another for "
                            "digit_font in [style]",
                            name);
    return true;
}

static bool find_installed(Fonts *fonts)
{
    *fonts = (Fonts){.config = FcInitLoadConfig()};
    return fonts->config &&
           FcConfigParseAndLoadFromMemory(fonts->config, (const FcChar8 *)outlines_only, FcTrue) &&
           FcConfigBuildFonts(fonts->config);
}

char **fonts_installed(void)
{
    Fonts fonts;
    g_autoptr(FcPattern) latin = FcNameParse((const FcChar8 *)":lang=en");
    g_autoptr(FcObjectSet) properties = FcObjectSetBuild(FC_FAMILY, NULL);
    FcFontSet *faces = find_installed(&fonts) ? FcFontList(fonts.config, latin, properties) : NULL;
    GPtrArray *families = g_ptr_array_new();
    for (int i = 0; faces && i < faces->nfont; i++) {
        const char *family = face_family(faces->fonts[i]);
        if (!g_ptr_array_find_with_equal_func(families, family, g_str_equal, NULL))
            g_ptr_array_add(families, g_strdup(family));
    }
    g_clear_pointer(&faces, FcFontSetDestroy);
    fonts_finish(&fonts);
    g_ptr_array_sort(families, compare_names);
    g_ptr_array_add(families, NULL);
    return (char **)g_ptr_array_free(families, FALSE);
}

bool fonts_init(Fonts *fonts, const Spec *spec, Report *report)
{
    if (!find_installed(fonts))
        return report_error(report, NOWHERE,
                            "cannot read the list of installed fonts; reinstall fontconfig");
    bool loaded = true;
    for (FontRole role = 0; role < FONT_COUNT; role++)
        loaded &= load_role(fonts, spec, role, report);
    return loaded;
}

void fonts_warn(const Fonts *fonts, const Spec *spec, Report *report)
{
    for (FontRole role = 0; role < FONT_COUNT; role++) {
        const char *name = font_name(spec, role);
        g_autoptr(FcFontSet) faces = list_faces(fonts->config, fonts->family[role]);
        if (faces && !has_bold(faces))
            report_warning(
                report, spec_origin(spec, font_key(spec, role)),
                "the font \"%s\" has no bold, so its letters are thickened instead; %s", name,
                names_a_file(name) ? "put its bold file in the same folder" : "install its bold");
    }
}

static void describe_file(void *path, void *identity)
{
    struct stat status;
    if (stat(path, &status) == 0)
        g_string_append_printf(identity, "\n%s %jd %jd.%ld", (const char *)path,
                               (intmax_t)status.st_size, (intmax_t)status.st_ctim.tv_sec,
                               status.st_ctim.tv_nsec);
}

char *fonts_identity(const Spec *spec)
{
    const FileSource *files = spec->files;
    GString *identity = g_string_new(fonts_language(spec));
    for (FontRole role = 0; role < FONT_COUNT; role++) {
        const char *name = font_name(spec, role);
        g_string_append_printf(identity, "\n%s", name);
        g_autofree char *path = names_a_file(name) ? locate(files, name) : NULL;
        if (!path)
            continue;
        g_autoptr(GPtrArray) others = neighbours(files, name);
        describe_file(path, identity);
        g_ptr_array_foreach(others, describe_file, identity);
    }
    return g_string_free(identity, FALSE);
}

void fonts_finish(Fonts *fonts)
{
    for (FontRole role = 0; role < FONT_COUNT; role++)
        g_free(fonts->family[role]);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
}
