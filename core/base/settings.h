/* A setting describes one field of a struct. The keys in a document, the command line's flags and
 * help, and the window's rows all come from tables of settings. A table ends with a NULL key. */
#pragma once

#include "core/base/names.h"

typedef enum {
    PT_SETTING_TEXT,    /* an interned string, or NULL */
    PT_SETTING_FLAG,    /* a gboolean */
    PT_SETTING_NUMBER,  /* a double */
    PT_SETTING_WHOLE,   /* a double without a fraction */
    PT_SETTING_CHOICE,  /* an enum that indexes `choices` */
    PT_SETTING_CHOICES, /* a bit for each of `choices`, typed with commas between them */
} PtSettingType;

typedef struct PtSetting PtSetting;
struct PtSetting {
    const char *key; /* the flag has '-' for '_' */
    PtSettingType type;
    guint offset;
    const char *help; /* untranslated, like the next three; NULL if there is no flag */
    const PtName *choices;
    double least, most, usual;
    const char *title;       /* in the window */
    const char *noun;        /* in errors; may be NULL */
    const char *placeholder; /* in the help; NULL for the type's own */
    guint group;             /* its meaning is up to the table */
    /* For a field that its type alone cannot handle. Either may be NULL. */
    gboolean (*set)(const PtSetting *setting, gpointer owner, const char *text, GError **error);
    char *(*get)(gconstpointer owner);
};

/* NULL if there is none with that key. */
const PtSetting *pt_setting_find(const PtSetting *table, const char *key);

/* `owner` is the struct. The second goes by the type alone, and is for use in a setting's `set`. */
gboolean pt_setting_set(const PtSetting *setting, gpointer owner, const char *text, GError **error);
gboolean pt_setting_parse(const PtSetting *setting, gpointer owner, const char *text,
                          GError **error);

/* As it would be typed. The caller frees it. NULL for a text that is not set. */
char *pt_setting_get(const PtSetting *setting, gconstpointer owner);

gboolean pt_setting_differs(const PtSetting *setting, gconstpointer a, gconstpointer b);
