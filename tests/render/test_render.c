/* What a renderer keeps from that of an earlier spec. */
#include "support/drawing.h"

static bool shares_fonts(Drawing *drawing, const char *text, Report *report)
{
    g_autoptr(Spec) spec = drawing_read(drawing, text);
    g_autoptr(Renderer) later = renderer_new(spec, drawing->renderer, drawing->pictures, report);
    assert_non_null(later);
    return renderer_measurer(later).context == renderer_measurer(drawing->renderer).context;
}

static void fonts_are_kept_while_their_keys_and_the_language_are(void **state)
{
    Drawing *drawing = *state;
    assert_true(drawing_try(drawing, ""));
    assert_true(shares_fonts(drawing, "[book]\ntitle = Other", drawing->report));
    assert_false(shares_fonts(drawing, "[book]\nlanguage = nl", drawing->report));
    assert_false(shares_fonts(drawing, "[style]\ndigit_font = Lato", drawing->report));
}

static void a_kept_font_warns_again_until_its_files_change(void **state)
{
    static const char EDITED[] = "\n[style]\nfont = Mine-Light.ttf";
    Drawing *drawing = *state;
    shell_ok(drawing->shell, "cp \"$(fc-match -f '%%{file}' Lato:light)\" Mine-Light.ttf");
    assert_true(drawing_try(drawing, "[style]\nfont = Mine-Light.ttf"));
    assert_contains(drawing_messages(drawing), "test.ini:2: warning: the font");
    assert_true(shares_fonts(drawing, EDITED, drawing->report));
    assert_contains(drawing_messages(drawing), "test.ini:3: warning: the font");

    shell_ok(drawing->shell, "cp \"$(fc-match -f '%%{file}' Lato:bold)\" Mine-Bold.ttf");
    g_autoptr(Report) report = report_new();
    assert_false(shares_fonts(drawing, EDITED, report));
    g_autofree char *messages = report_take(report);
    assert_string_equal(messages, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(fonts_are_kept_while_their_keys_and_the_language_are),
        drawing_test(a_kept_font_warns_again_until_its_files_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
