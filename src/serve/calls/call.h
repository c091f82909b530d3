/* One call of the app, and what all calls share. */
#pragma once

#include "base/json.h"
#include "job/project.h"
#include "serve/settings.h"

struct Desk {
    const ServeSettings *settings;
    Schema *schema;
    Project *project;   /* as the last call brought it */
    GHashTable *stamps; /* the bytes of its files, by the stamps that the browser gave them */
    Job *job;
    char *listing; /* the names and stamps of those files */
    char *made;    /* identifies the project whose pages the job has; or NULL */
};

typedef struct {
    struct Desk *desk;
    JsonObject *request, *reply;
    GBytes *file; /* set to send in place of the reply, which takes it */
    Progress progress;
    Report *report;
} Call;

/* False after reporting why. What it has put in the reply is sent all the same. */
typedef bool CallHandler(Call *call);

CallHandler call_catalogue, call_start, call_open, call_edit, call_make, call_draw, call_explain,
    call_draw_step, call_keep, call_download, call_save;

/* Sets the desk's project to the request's. If a file has to be sent first, it fails with no
 * message, and the reply lists what is missing. */
bool call_take_project(Call *call);

/* Makes the pages of that project. `input` has what is to change for this once, or is NULL. */
bool call_make_pages(Call *call, const JobInput *input);

/* Makes them unless the job has them. */
bool call_update_pages(Call *call);

/* Takes the project, and updates its pages. */
bool call_need_pages(Call *call);

/* As a browser's colour well takes it. The caller frees it. */
char *call_colour_text(Colour colour);

/* The size that is asked of a picture, within bounds. */
int call_pixels(JsonObject *asked);

/* Files travel in base64, as the member "data". The caller unrefs the bytes. */
GBytes *call_read_data(JsonObject *object);
void call_put_data(JsonObject *object, GBytes *bytes);
