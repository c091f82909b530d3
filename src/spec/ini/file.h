/* The syntax that specs, templates and languages share: sections of keys, each with its line. */
#pragma once

#include "base/report.h"

typedef struct {
    Origin origin;
    char *name;           /* as written */
    char *value;          /* without its quotes and comment */
    char *comment;        /* after the value, with the spaces before it; or NULL */
    bool comment_is_near; /* so that it may have been meant as more of the value */
    int last_line;        /* a quotation may run on */
} IniKey;

typedef struct {
    Origin origin;
    char *name;   /* as written */
    GArray *keys; /* IniKey */
    bool is_off;  /* it stands for a line such as an edition's `cover = no` */
} IniSection;

/* Returns the IniSections in order; release them with g_ptr_array_unref(). Lines that are wrong or
 * repeated are reported and left out. The origins borrow `name`. */
GPtrArray *ini_file_parse(const char *text, const char *name, Report *report);

/* An empty list of sections, and the ways to add to it. Both copy their texts, and
 * return what they added. */
GPtrArray *ini_file_new(void);
IniSection *ini_file_add_section(GPtrArray *sections, const char *name, Origin origin);
IniKey *ini_file_add_key(IniSection *section, const char *name, const char *value, Origin origin);

/* Adds a copy of `key` under another name. */
void ini_file_copy_key(IniSection *section, const char *name, const IniKey *key);

/* What follows `word` in a heading such as "chapter Warm-up", or NULL if it has no such word. */
const char *ini_file_name_after(const char *heading, const char *word);

/* The last key of that name, however it is spelt, or NULL. */
const IniKey *ini_file_find_key(const IniSection *section, const char *name);
