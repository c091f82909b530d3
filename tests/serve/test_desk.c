/* The app's calls, as a worker answers them. */
#include "base/builtin.h"
#include "base/json.h"
#include "base/limits.h"
#include "job/suguru.h"
#include "serve/desk.h"
#include "support/shell.h"

#define PROJECT(text, files)                                                                       \
    "'project': {'name': 'a.ini', 'text': '" text "', 'files': [" files "]}"
#define SMALL "[easy]\\ncount = 2\\n[book]\\nseed = 1\\n"

static const ServeSettings SETTINGS = {.is_public = true, .threads = 1, .upload = MEGABYTE};

/* The request has ' for ". The caller unrefs the answer's body. */
static Message send_call(Desk *desk, const char *request)
{
    g_autoptr(GBytes) bytes =
        g_bytes_new_take(g_strdelimit(g_strdup(request), "'", '"'), strlen(request));
    return desk_answer(desk, bytes, (Progress){0});
}

/* The caller unrefs the reply. */
static JsonObject *ask(Desk *desk, const char *request)
{
    Message answer = send_call(desk, request);
    g_autoptr(GBytes) body = answer.body;
    assert_int_equal(answer.kind, MESSAGE_REPLY);
    return json_read(body);
}

static void assert_refused(Desk *desk, const char *request, const char *said)
{
    g_autoptr(JsonObject) reply = ask(desk, request);
    assert_false(json_flag(reply, "ok"));
    assert_true(json_count(reply, "diagnostics") > 0);
    assert_contains(json_text(json_item(reply, "diagnostics", 0), "message"), said);
}

static void the_catalogue_has_every_key_and_every_design_has_its_pictures(void **state)
{
    (void)state;
    g_autoptr(Desk) desk = desk_new(&SETTINGS);
    g_autoptr(JsonObject) reply = ask(desk, "{'call': 'catalogue'}");
    g_autoptr(Schema) schema = job_schema_new();
    for (guint i = 0; schema->sections[i].name; i++)
        for (guint k = 0; schema->sections[i].keys[k].name; k++)
            assert_string_equal(
                json_text(json_item(json_item(reply, "sections", i), "keys", k), "name"),
                schema->sections[i].keys[k].name);
    JsonObject *names = json_child(reply, "names");
    assert_true(json_count(names, "fonts") > 0 && json_count(names, "designs") > 0);
    for (guint i = 0; i < json_count(names, "designs"); i++) {
        const char *name = json_text(json_item(names, "designs", i), "name");
        g_autofree char *front = g_strdup_printf("app/pictures/%s-front.png", name);
        g_autofree char *inside = g_strdup_printf("app/pictures/%s-inside.png", name);
        assert_true(builtin_file(front) && builtin_file(inside));
    }
}

static void a_new_title_makes_no_puzzle_and_any_desk_draws_the_same(void **state)
{
    (void)state;
    g_autoptr(Desk) desk = desk_new(&SETTINGS), fresh = desk_new(&SETTINGS);
    g_autoptr(JsonObject) first = ask(desk, "{'call': 'make', " PROJECT(SMALL, "") "}");
    g_autoptr(JsonObject) next = ask(desk, "{'call': 'make', " PROJECT(SMALL "title = T", "") "}");
    assert_true(json_number(first, "made") >= 2 && json_flag(next, "ok"));
    assert_int_equal(json_number(next, "made"), 0);
    const char *draw = "{'call': 'draw', 'page': 0, 'pixels': 200, " PROJECT(SMALL, "") "}";
    g_autoptr(GBytes) one = send_call(desk, draw).body, other = send_call(fresh, draw).body;
    assert_memory_equal(g_bytes_get_data(one, NULL), "\x89PNG", 4);
    assert_true(g_bytes_equal(one, other));
}

static void an_automatic_colour_is_told_as_it_comes_out(void **state)
{
    (void)state;
#define COVERED(layout)                                                                            \
    "{'call': 'make', " PROJECT(                                                                   \
        SMALL "template = paperback\\nhow_to_solve = no\\n[cover]\\nlayout = " layout, "") "}"
    g_autoptr(Desk) desk = desk_new(&SETTINGS);
    g_autoptr(JsonObject) classic = ask(desk, COVERED("classic")),
                          band = ask(desk, COVERED("band"));
    const char *own = json_text(json_child(band, "colours"), "cover.colour");
    assert_string_equal(json_text(json_child(classic, "colours"), "cover.colour"), "#14365c");
    assert_true(*own == '#' && !g_str_equal(own, "#14365c"));
}

static void a_puzzle_is_explained_drawn_and_replaced(void **state)
{
    (void)state;
    g_autoptr(Desk) desk = desk_new(&SETTINGS);
    g_autoptr(JsonObject) told =
        ask(desk, "{'call': 'explain', 'id': '2', " PROJECT(SMALL, "") "}");
    assert_int_equal(json_count(told, "steps"), 5 * 5 - json_number(told, "givens"));
    g_autoptr(GBytes) start =
        send_call(desk, "{'call': 'drawStep', 'id': '2', 'step': -1, 'pixels': 99, " PROJECT(
                            SMALL, "") "}")
            .body;
    g_autoptr(GBytes) end =
        send_call(desk, "{'call': 'drawStep', 'id': '2', 'step': 99, 'pixels': 99, " PROJECT(
                            SMALL, "") "}")
            .body;
    assert_false(g_bytes_equal(start, end));

    g_autoptr(JsonObject) before = ask(desk, "{'call': 'keep', " PROJECT(SMALL, "") "}");
    g_autoptr(JsonObject) other =
        ask(desk, "{'call': 'keep', 'replace': '2', " PROJECT(SMALL, "") "}");
    g_autoptr(JsonObject) after = ask(desk, "{'call': 'keep', " PROJECT(SMALL, "") "}");
    assert_true(*json_text(other, "data"));
    assert_string_not_equal(json_text(before, "data"), json_text(other, "data"));
    assert_string_equal(json_text(before, "data"), json_text(after, "data"));
}

static void a_file_is_asked_for_once_and_forgotten_when_it_leaves_the_project(void **state)
{
    (void)state;
    g_autoptr(Desk) desk = desk_new(&SETTINGS);
    const char *bare = "{'call': 'edit', " PROJECT("", "{'name': 'x', 'stamp': 's'}") "}";
    const char *const calls[] = {
        bare, "{'call': 'edit', " PROJECT("", "{'name': 'x', 'stamp': 's', 'data': 'QQ=='}") "}",
        bare, "{'call': 'edit', " PROJECT("", "") "}", bare};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_autoptr(JsonObject) reply = ask(desk, calls[i]);
        assert_int_equal(json_count(reply, "missing"), i == 0 || i == G_N_ELEMENTS(calls) - 1);
    }
}

static bool save_nothing(G_GNUC_UNUSED const char *name, G_GNUC_UNUSED GBytes *bytes,
                         G_GNUC_UNUSED const char *known, G_GNUC_UNUSED Report *report)
{
    return true;
}

static void save_stays_in_the_folder_of_the_spec(void **state)
{
    (void)state;
    ServeSettings own = {.spec = "a.ini", .save = save_nothing, .threads = 1, .upload = MEGABYTE};
    g_autoptr(Desk) desk = desk_new(&own);
    const char *const names[] = {"art/x", "../x", "art/../../x", "/x", "art/.x", ".x"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *call =
            g_strdup_printf("{'call': 'save', 'project': {'name': 'a.ini', 'isOnDisk': true, "
                            "'files': [{'name': '%s', 'stamp': 's', 'data': ''}]}}",
                            names[i]);
        g_autoptr(JsonObject) reply = ask(desk, call);
        assert_int_equal(json_flag(reply, "ok"), i == 0);
    }
}

/* A file that is on disk must look just like one that is not. */
static void no_key_leads_to_the_disk(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "secret.txt", "[book]\n");
    g_autofree char *path = shell_path(shell, "secret.txt");
    g_autoptr(Desk) desk = desk_new(&SETTINGS);
    static const char *const LINES[] = {"template = %s",
                                        "language = %s",
                                        "logo = %s",
                                        "introduction = %s",
                                        "keep = %s",
                                        "exclude = %s",
                                        "introduction = ../../../../../../../..%s",
                                        "[style]\\nfont = %s",
                                        "[hard]\\nfile = %s",
                                        "[hard]\\ncount = 1\\nshape = %s"};
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        g_autoptr(GString) request = g_string_new(
            "{'call': 'make', 'project': {'isOnDisk': true, 'name': 'a.ini', 'text': '" SMALL);
        g_string_append_printf(request, "%s'}}", LINES[i]);
        g_string_replace(request, "%s", path, 1);
        assert_refused(desk, request->str, "there is no file");
    }
    g_autofree char *start = g_strdup_printf("{'call': 'start', 'template': '%s'}", path);
    assert_refused(desk, start, "there is no file");
    assert_refused(desk, "{'call': 'save', 'project': {'isOnDisk': true, 'name': 'a.ini'}}",
                   "not from a file here");
}

static void a_wrong_request_gets_a_reason(void **state)
{
    (void)state;
    g_autoptr(Desk) desk = desk_new(&SETTINGS);
    static const char *const CASES[][2] = {
        {"", "does not know"},
        {"[1]", "does not know"},
        {"{'call': 7}", "does not know"},
        {"{'call': 'make', 'project': []}", "needs a name"},
        {"{'call': 'edit', 'edits': [3], " PROJECT("", "") "}", "does not know this edit"},
        {"{'call': 'open', 'name': 'a.zip', 'data': '!'}", "no zip"},
        {"{'call': 'draw', 'page': -1, " PROJECT(SMALL, "") "}", "has no page"},
        {"{'call': 'explain', 'id': '3', " PROJECT(SMALL, "") "}", "puzzle 3 is not"},
        {"{'call': 'download', 'file': 'cover.pdf', " PROJECT(SMALL, "") "}", "makes no cover.pdf"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_refused(desk, CASES[i][0], CASES[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_has_every_key_and_every_design_has_its_pictures),
        cmocka_unit_test(a_new_title_makes_no_puzzle_and_any_desk_draws_the_same),
        cmocka_unit_test(an_automatic_colour_is_told_as_it_comes_out),
        cmocka_unit_test(a_puzzle_is_explained_drawn_and_replaced),
        cmocka_unit_test(save_stays_in_the_folder_of_the_spec),
        cmocka_unit_test(a_file_is_asked_for_once_and_forgotten_when_it_leaves_the_project),
        shell_test(no_key_leads_to_the_disk),
        cmocka_unit_test(a_wrong_request_gets_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
