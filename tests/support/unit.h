/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#ifdef assert_int_in_range
/* cmocka 2 deprecates the only name that cmocka 1 has. */
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

#ifdef __clang_analyzer__
/* cmocka leaves a failed test by longjmp, which the analyser cannot see. */
#include <stdlib.h>
#undef fail
#undef assert_true
#undef assert_non_null
#define fail() abort()
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) assert_true(pointer)
#endif

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

static inline void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part)) {
        print_error("expected \"%s\" in:\n%s\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

/* How often `part` occurs in `text`. */
static inline int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}
