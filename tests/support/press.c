#include "support/press.h"

#include <math.h>
#include <stdlib.h>

static int count_matches(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); count++)
        g_match_info_next(match, NULL);
    return count;
}

/* Moves on to the next such box, and reads its sides. */
static void read_box(const char **at, const char *key, double sides[4])
{
    *at = strstr(*at, key);
    assert_non_null(*at);
    char *end = strchr(*at, '[');
    for (int i = 0; i < 4; i++)
        sides[i] = g_ascii_strtod(end + 1, &end);
    *at = end;
}

static void assert_boxes_nest(const char *objects)
{
    int pages = count_matches(objects, "\"/Type\":\"/Page\"");
    assert_true(pages > 0);
    for (const char *at = objects; pages-- > 0;) {
        double bleed[4], media[4], trim[4];
        read_box(&at, "\"/BleedBox\"", bleed);
        read_box(&at, "\"/MediaBox\"", media);
        read_box(&at, "\"/TrimBox\"", trim);
        for (int i = 0; i < 2; i++)
            assert_true(media[i] <= bleed[i] && bleed[i] <= trim[i] && trim[i] < trim[i + 2] &&
                        trim[i + 2] <= bleed[i + 2] && bleed[i + 2] <= media[i + 2]);
    }
}

const char *assert_pdf_x(Shell *shell, const char *name)
{
    static const char *const ONCE[] = {
        "\"pdfversion\":\"1.3\"",
        "\"/ID\":\\[",
        "\"/GTS_PDFXVersion\":\"u:PDF/X-1:2001\"",
        "\"/GTS_PDFXConformance\":\"u:PDF/X-1a:2001\"",
        "\"/Title\":\"u:[^\"]",
        "\"/CreationDate\":\"u:D:\\d{14}",
        "\"/ModDate\":\"u:D:\\d{14}",
        "\"/Trapped\":\"/(True|False)\"",
        "\"/OutputIntents\":\\[\\{[^}]*\"/S\":\"/GTS_PDFX\"[^}]*\\}\\]",
        "\"/OutputConditionIdentifier\":\"u:[^\"]",
        "\"/DestOutputProfile\"|\"/RegistryName\":\"u:[^\"]",
    };
    static const char NEVER[] =
        "\"/(ObjStm|XRef|Encrypt|LZWDecode|JPXDecode|Group|SMask|BM|CA|ca|Annots|A|AA|OpenAction|"
        "JavaScript|DeviceRGB|CalRGB|CalGray|Lab|ICCBased|TR|TR2|ArtBox)\"";
    shell_ok(shell,
             "qpdf --check %s >&2 && qpdf --qdf %s plain.pdf && "
             "! grep -aE '[0-9] (rg|RG)( |$)' plain.pdf",
             name, name);
    const char *objects = shell_ok(shell, "qpdf --json --json-key=qpdf %s | tr -d ' \\n'", name);
    for (size_t i = 0; i < G_N_ELEMENTS(ONCE); i++)
        if (count_matches(objects, ONCE[i]) != 1)
            fail_msg("%s must have %s once", name, ONCE[i]);
    if (count_matches(objects, NEVER) > 0)
        fail_msg("%s has one of %s", name, NEVER);
    /* Each font that has glyphs of its own has a descriptor, and that has a file. */
    int fonts = count_matches(objects, "\"/Subtype\":\"/(Type1|TrueType|CIDFontType.)\"");
    assert_int_equal(count_matches(objects, "\"/FontFile[23]?\":"), fonts);
    assert_boxes_nest(objects);
    return objects;
}

Plates plates_of(Shell *shell, const char *name, int page)
{
    shell_ok(
        shell,
        "gs -q -o plates.pam -sDEVICE=pamcmyk32 -r72 -dEPSCrop -dFirstPage=%d -dLastPage=%d %s",
        page, page, name);
    g_autofree char *path = shell_path(shell, "plates.pam"), *file = NULL;
    size_t size;
    assert_true(g_file_get_contents(path, &file, &size, NULL));
    Plates plates = {atoi(strstr(file, "WIDTH") + strlen("WIDTH")),
                     atoi(strstr(file, "HEIGHT") + strlen("HEIGHT")), NULL};
    size_t bytes = (size_t)plates.width * (size_t)plates.height * INK_COUNT;
    assert_true(bytes > 0 && bytes < size);
    plates.inks = g_memdup2(file + size - bytes, bytes);
    return plates;
}

void plates_finish(Plates *plates)
{
    g_free(plates->inks);
}

static int percent(int level)
{
    return (int)lround(100.0 * level / UINT8_MAX);
}

int plates_peak(const Plates *plates)
{
    int peak = 0;
    for (int i = 0; i < plates->width * plates->height; i++) {
        const uint8_t *inks = &plates->inks[i * INK_COUNT];
        peak = MAX(peak, inks[0] + inks[1] + inks[2] + inks[3]);
    }
    return percent(peak);
}

typedef char InkText[sizeof "100 100 100 100"];

static const char *inks_of(const Plates *plates, int pixel, InkText text)
{
    const uint8_t *inks = &plates->inks[pixel * INK_COUNT];
    g_snprintf(text, sizeof(InkText), "%d %d %d %d", percent(inks[0]), percent(inks[1]),
               percent(inks[2]), percent(inks[3]));
    return text;
}

void assert_inks_at(const Plates *plates, int x, int y, const char *inks)
{
    InkText text;
    assert_string_equal(inks_of(plates, y * plates->width + x, text), inks);
}

int plates_count(const Plates *plates, const char *inks)
{
    int count = 0;
    InkText text;
    for (int i = 0; i < plates->width * plates->height; i++) {
        /* Most pixels are like the one before. */
        const uint8_t *own = &plates->inks[i * INK_COUNT];
        if (i == 0 || memcmp(own, own - INK_COUNT, INK_COUNT) != 0)
            inks_of(plates, i, text);
        count += g_str_equal(text, inks);
    }
    return count;
}
