/* Errors that bad input causes. Every message is a sentence for the user. */
#pragma once

#include <glib.h>

#define PT_ERROR (pt_error_quark())

typedef enum {
    PT_ERROR_INVALID,     /* malformed, mistyped or contradictory */
    PT_ERROR_TOO_BIG,     /* past one of the limits in limits.h */
    PT_ERROR_UNSUPPORTED, /* well formed, but not something that can be done */
    PT_ERROR_AMBIGUOUS,   /* it has several readings, and the user must choose */
    PT_ERROR_CANCELLED,   /* by the user, or by a deadline */
    PT_ERROR_NO_LEVEL,    /* an engine's scene, but of a menu or a character */
} PtErrorCode;

GQuark pt_error_quark(void);

/* Sets `error` and evaluates to FALSE, for `return pt_fail(...)`. */
#define pt_fail(error, code, ...) (g_set_error((error), PT_ERROR, (code), __VA_ARGS__), FALSE)

/* The same, but it evaluates to NULL. */
#define pt_fail_null(error, code, ...) (g_set_error((error), PT_ERROR, (code), __VA_ARGS__), NULL)

/* pt_fail() with PT_ERROR_INVALID. */
#define pt_reject(error, ...) pt_fail(error, PT_ERROR_INVALID, __VA_ARGS__)

/* Puts "FILE:LINE: " before the message, or "FILE: " when `line` is 0. Always FALSE. */
static inline gboolean pt_error_locate(GError **error, const char *file, guint line)
{
    if (line > 0)
        g_prefix_error(error, "%s:%u: ", file, line);
    else
        g_prefix_error(error, "%s: ", file);
    return FALSE;
}
