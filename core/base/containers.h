/* Shorthands for GLib's arrays and reference counting. */
#pragma once

#include <glib.h>

#define pt_array_new(Type) g_array_new(FALSE, FALSE, sizeof(Type))

/* A new struct with these initialisers. Free it with g_free(). */
#define pt_new(Type, ...) ((Type *)g_memdup2(&(Type){__VA_ARGS__}, sizeof(Type)))

/* The element after `element` among the `length` that start at `data`; NULL after the last. */
static inline gpointer pt_next_element(gconstpointer element, gsize size, gconstpointer data,
                                       guint length)
{
    const char *next = (const char *)element + size;
    return next < (const char *)data + length * size ? (gpointer)next : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): types and declared names cannot have them. */

/* Loops with `Type *item` pointing at each element of a GArray. The loop must not resize it. */
#define PT_EACH(Type, item, array)                                             \
    for (Type *item = (array)->len > 0 ? (gpointer)(array)->data : NULL; item; \
         item = pt_next_element(item, sizeof *item, (array)->data, (array)->len))

/* The same for a GPtrArray, whose elements are the pointers. */
#define PT_EACH_POINTER(Type, item, array)                                                    \
    for (Type *item = NULL, **item##_at = (array)->len > 0 ? (gpointer)(array)->pdata : NULL; \
         item##_at && (item = *item##_at, TRUE);                                              \
         item##_at = pt_next_element(item##_at, sizeof(gpointer), (array)->pdata, (array)->len))

#define PT_SWAP(type, a, b) \
    G_STMT_START            \
    {                       \
        type held = (a);    \
        (a) = (b);          \
        (b) = held;         \
    }                       \
    G_STMT_END

/* Declares prefix_ref() and prefix_unref(), which are safe on any thread, and allows g_autoptr. */
#define PT_DECLARE_REF_COUNTED(Type, prefix) \
    Type *prefix##_ref(const Type *self);    \
    void prefix##_unref(Type *self);         \
    G_DEFINE_AUTOPTR_CLEANUP_FUNC(Type, prefix##_unref)

/* For a type that is allocated with g_atomic_rc_box_new(). `clear` frees its fields. */
#define PT_DEFINE_REF_COUNTED(Type, prefix, clear)    \
    Type *prefix##_ref(const Type *self)              \
    {                                                 \
        return g_atomic_rc_box_acquire((Type *)self); \
    }                                                 \
    void prefix##_unref(Type *self)                   \
    {                                                 \
        g_atomic_rc_box_release_full(self, clear);    \
    }

/* NOLINTEND(bugprone-macro-parentheses) */
