/* What json-glib leaves to its callers: members of an unchecked type, and lists. */
#pragma once

#include <stdbool.h>

#include <json-glib/json-glib.h>

/* A member that is missing or of another type is "", 0, false, NULL or empty. The object, which may
 * be NULL, owns what is returned. */
const char *json_text(JsonObject *object, const char *name);
int json_number(JsonObject *object, const char *name);
bool json_flag(JsonObject *object, const char *name);
JsonObject *json_child(JsonObject *object, const char *name);
guint json_count(JsonObject *object, const char *list);
JsonObject *json_item(JsonObject *object, const char *list, guint index);

/* Each adds something to its first argument, which owns what is returned. */
JsonObject *json_put_child(JsonObject *object, const char *name);
JsonArray *json_put_list(JsonObject *object, const char *name);
JsonObject *json_add_item(JsonArray *list);
void json_put_text(JsonObject *object, const char *name, const char *text); /* may be NULL */
void json_put_texts(JsonObject *object, const char *name, const char *const *texts);

/* The caller unrefs the results. json_read() is NULL for what is no JSON object. */
JsonObject *json_read(GBytes *bytes);
GBytes *json_write(JsonObject *object);
