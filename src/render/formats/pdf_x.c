#include "render/formats/pdf_x.h"

#include "render/formats/pdf_objects.h"

/* The standard needs dates, and true ones would make two builds of one spec differ. */
#define FIXED_DATE "(D:20010101000000Z)"

static void add_info(qpdf_data pdf)
{
    static const char *const ENTRIES[][2] = {
        {"/GTS_PDFXVersion", "(PDF/X-1:2001)"},
        {"/GTS_PDFXConformance", "(PDF/X-1a:2001)"},
        {"/CreationDate", FIXED_DATE},
        {"/ModDate", FIXED_DATE},
        {"/Trapped", "/False"},
    };
    qpdf_oh info = qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), "/Info");
    for (size_t i = 0; i < G_N_ELEMENTS(ENTRIES); i++)
        qpdf_oh_replace_key(pdf, info, ENTRIES[i][0], qpdf_oh_parse(pdf, ENTRIES[i][1]));
}

static bool embed_profile(qpdf_data pdf, qpdf_oh intent, const PressProfile *profile, Error *error)
{
    qpdf_oh stream = qpdf_oh_new_stream(pdf);
    qpdf_oh_replace_key(pdf, qpdf_oh_get_dict(pdf, stream), "/N",
                        qpdf_oh_new_integer(pdf, INK_COUNT));
    qpdf_oh_replace_key(pdf, intent, "/DestOutputProfile", stream);
    qpdf_oh_replace_key(pdf, intent, "/Info", qpdf_oh_new_unicode_string(pdf, profile->name));
    return pdf_fill_stream(pdf, stream, g_bytes_get_data(profile->file, NULL),
                           g_bytes_get_size(profile->file), "null", error);
}

/* SWOP is in the ICC's registry, so its name is enough. A grey file is to hold no profile. */
static bool add_output_intent(const PdfDraft *draft, Error *error)
{
    static const char SWOP[] = "<< /Type /OutputIntent /S /GTS_PDFX /Info (SWOP) "
                               "/OutputConditionIdentifier (CGATS TR 001) "
                               "/RegistryName (http://www.color.org) >>";
    static const char OWN[] =
        "<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) >>";
    qpdf_data pdf = draft->pdf;
    const PressProfile *profile = draft->request->tools->profile;
    bool is_own = draft->separation && profile->name;
    qpdf_oh intent = qpdf_oh_parse(pdf, is_own ? OWN : SWOP);
    qpdf_oh_replace_key(pdf, qpdf_get_root(pdf), "/OutputIntents",
                        qpdf_oh_wrap_in_array(pdf, intent));
    return !is_own || embed_profile(pdf, intent, profile, error);
}

/* PDF 1.3 does not know these keys, which Cairo writes even where they change nothing. False if one
 * does. */
static bool drop_transparency(qpdf_data pdf, qpdf_oh state)
{
    static const char *const IDLE[][2] = {
        {"/CA", "1"}, {"/ca", "1"}, {"/SMask", "/None"}, {"/BM", "/Normal"}, {"/AIS", "false"}};
    for (size_t i = 0; i < G_N_ELEMENTS(IDLE); i++) {
        qpdf_oh value = qpdf_oh_get_key(pdf, state, IDLE[i][0]);
        /* Cairo writes both 1 and 1.0. */
        bool is_one = qpdf_oh_is_number(pdf, value) && qpdf_oh_get_numeric_value(pdf, value) == 1;
        if (!qpdf_oh_is_null(pdf, value) &&
            !g_str_equal(is_one ? "1" : qpdf_oh_unparse(pdf, value), IDLE[i][1]))
            return false;
        qpdf_oh_remove_key(pdf, state, IDLE[i][0]);
    }
    return true;
}

/* Goes through a dictionary and those that are written inside it. */
static bool make_opaque(qpdf_data pdf, qpdf_oh dictionary)
{
    /* Libqpdf has but one iterator. */
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (qpdf_oh_begin_dict_key_iter(pdf, dictionary); qpdf_oh_dict_more_keys(pdf);)
        g_ptr_array_add(keys, g_strdup(qpdf_oh_dict_next_key(pdf)));
    for (guint i = 0; i < keys->len; i++) {
        qpdf_oh value = qpdf_oh_get_key(pdf, dictionary, keys->pdata[i]);
        if (!qpdf_oh_is_indirect(pdf, value) && qpdf_oh_is_dictionary(pdf, value) &&
            !make_opaque(pdf, value))
            return false;
    }
    return drop_transparency(pdf, dictionary);
}

bool pdf_x_conform(const PdfDraft *draft, Error *error)
{
    qpdf_data pdf = draft->pdf;
    for (int id = 1, end = pdf_object_end(pdf); id < end; id++) {
        qpdf_oh object = qpdf_get_object_by_id(pdf, id, 0);
        if (qpdf_oh_is_stream(pdf, object))
            object = qpdf_oh_get_dict(pdf, object);
        if (qpdf_oh_is_dictionary(pdf, object) && !make_opaque(pdf, object))
            return error_set(error, "something in it is transparent, which PDF/X-1a does not "
                                    "allow; save any SVG picture as PNG");
        qpdf_oh_release_all(pdf);
    }
    add_info(pdf);
    return add_output_intent(draft, error);
}
