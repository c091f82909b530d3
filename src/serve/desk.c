#include "serve/desk.h"

#include "serve/calls/call.h"

static const struct {
    const char *name;
    CallHandler *handle;
} CALLS[] = {
    {"catalogue", call_catalogue}, {"start", call_start},        {"open", call_open},
    {"edit", call_edit},           {"make", call_make},          {"draw", call_draw},
    {"explain", call_explain},     {"drawStep", call_draw_step}, {"keep", call_keep},
    {"download", call_download},   {"save", call_save},
};

Desk *desk_new(const ServeSettings *settings)
{
    Desk *desk = g_new(Desk, 1);
    *desk = (Desk){settings, job_schema_new(), project_new(), .stamps = memory_files_new()};
    desk->job = job_new(&desk->project->source, settings->threads);
    return desk;
}

void desk_free(Desk *desk)
{
    job_free(desk->job);
    project_free(desk->project);
    schema_free(desk->schema);
    g_hash_table_unref(desk->stamps);
    g_free(desk->listing);
    g_free(desk->made);
    g_free(desk);
}

static bool dispatch(Call *call)
{
    for (size_t i = 0; i < G_N_ELEMENTS(CALLS); i++)
        if (g_str_equal(json_text(call->request, "call"), CALLS[i].name))
            return CALLS[i].handle(call);
    return report_error(call->report, NOWHERE,
                        "the server does not know this request; reload the page");
}

static void put_diagnostics(JsonObject *reply, Report *report)
{
    JsonArray *list = json_put_list(reply, "diagnostics");
    g_autoptr(GArray) taken = report_take_diagnostics(report);
    for (guint i = 0; i < taken->len; i++) {
        const Diagnostic *said = &g_array_index(taken, Diagnostic, i);
        JsonObject *item = json_add_item(list);
        json_object_set_boolean_member(item, "isError", said->severity == SEVERITY_ERROR);
        json_put_text(item, "file", said->origin.file);
        json_object_set_int_member(item, "line", said->origin.line);
        json_put_text(item, "key", said->origin.key);
        json_put_text(item, "message", said->message);
    }
}

Message desk_answer(Desk *desk, GBytes *request, Progress progress)
{
    g_autoptr(JsonObject) asked = json_read(request), reply = json_object_new();
    g_autoptr(Report) report = report_new();
    Call call = {desk, asked, reply, .progress = progress, .report = report};
    bool is_done = dispatch(&call);
    if (call.file)
        return (Message){MESSAGE_FILE, call.file};
    json_object_set_boolean_member(reply, "ok", is_done);
    json_object_set_boolean_member(reply, "cancelled",
                                   !is_done && progress_is_cancelled(&progress));
    put_diagnostics(reply, report);
    return (Message){MESSAGE_REPLY, json_write(reply)};
}
