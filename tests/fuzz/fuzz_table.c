/* Text in any encoding, as a table and as a roster. */
#include "fuzz/fuzz.h"
#include "kinds/worksheet/class/roster.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const ENCODINGS[] = {"windows-1250", "gb18030", "utf-16le", "utf-32"};
    static const RosterKeys KEYS[] = {{0}, {"B, A", "C", "none"}, {"who, name", .level = "group"}};
    g_autofree char *text = fuzz_decode(data, size);
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    g_autoptr(Report) decoding = report_new();
    g_autofree char *other =
        text_decode_as(file, ENCODINGS[size % G_N_ELEMENTS(ENCODINGS)], "input", decoding);
    fuzz_check_report(decoding, other != NULL);
    g_assert(!other || g_utf8_validate(other, -1, NULL));
    for (size_t i = 0; text && i < G_N_ELEMENTS(KEYS); i++) {
        g_autoptr(Report) report = report_new();
        g_autoptr(GString) notes = g_string_new(NULL);
        g_autoptr(GArray) pupils = roster_parse(text, "input", KEYS[i], NOWHERE, notes, report);
        fuzz_check_report(report, pupils != NULL);
        g_assert(g_utf8_validate(notes->str, -1, NULL));
    }
    return 0;
}
