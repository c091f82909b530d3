#include "base/json.h"

#include <string.h>

static JsonNode *member(JsonObject *object, const char *name, GType type)
{
    JsonNode *node = object ? json_object_get_member(object, name) : NULL;
    return node && json_node_get_value_type(node) == type ? node : NULL;
}

const char *json_text(JsonObject *object, const char *name)
{
    JsonNode *node = member(object, name, G_TYPE_STRING);
    const char *text = node ? json_node_get_string(node) : NULL;
    return text && g_utf8_validate(text, -1, NULL) ? text : "";
}

int json_number(JsonObject *object, const char *name)
{
    JsonNode *node = member(object, name, G_TYPE_INT64);
    return node ? (int)CLAMP(json_node_get_int(node), G_MININT, G_MAXINT) : 0;
}

bool json_flag(JsonObject *object, const char *name)
{
    JsonNode *node = member(object, name, G_TYPE_BOOLEAN);
    return node && json_node_get_boolean(node);
}

JsonObject *json_child(JsonObject *object, const char *name)
{
    JsonNode *node = member(object, name, JSON_TYPE_OBJECT);
    return node ? json_node_get_object(node) : NULL;
}

guint json_count(JsonObject *object, const char *list)
{
    JsonNode *node = member(object, list, JSON_TYPE_ARRAY);
    return node ? json_array_get_length(json_node_get_array(node)) : 0;
}

JsonObject *json_item(JsonObject *object, const char *list, guint index)
{
    JsonNode *item = json_array_get_element(json_object_get_array_member(object, list), index);
    return JSON_NODE_HOLDS_OBJECT(item) ? json_node_get_object(item) : NULL;
}

JsonObject *json_put_child(JsonObject *object, const char *name)
{
    JsonObject *child = json_object_new();
    json_object_set_object_member(object, name, child);
    return child;
}

JsonArray *json_put_list(JsonObject *object, const char *name)
{
    JsonArray *list = json_array_new();
    json_object_set_array_member(object, name, list);
    return list;
}

JsonObject *json_add_item(JsonArray *list)
{
    JsonObject *item = json_object_new();
    json_array_add_object_element(list, item);
    return item;
}

void json_put_text(JsonObject *object, const char *name, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    json_object_set_string_member(object, name, valid);
}

void json_put_texts(JsonObject *object, const char *name, const char *const *texts)
{
    JsonArray *list = json_put_list(object, name);
    for (; texts && *texts; texts++)
        json_array_add_string_element(list, *texts);
}

JsonObject *json_read(GBytes *bytes)
{
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(JsonParser) parser = json_parser_new_immutable();
    bool is_read = size && json_parser_load_from_data(parser, data, (gssize)size, NULL);
    JsonNode *root = is_read ? json_parser_get_root(parser) : NULL;
    return root && JSON_NODE_HOLDS_OBJECT(root) ? json_node_dup_object(root) : NULL;
}

GBytes *json_write(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    char *text = json_to_string(root, FALSE);
    return g_bytes_new_take(text, strlen(text));
}
