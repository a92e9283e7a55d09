/* What the Open menu offers: the built-in examples and recently used files. */
#pragma once

#include <gtk/gtk.h>

#include "core/doc/document.h"

#define PT_FIRST_EXAMPLE "forest-detour"

/* Names, which end with NULL. */
extern const char *const pt_library_lessons[];
extern const char *const pt_library_examples[];

/* Or a lesson. NULL if there is none of that name. */
PtDocument *pt_library_open_example(const char *name);

/* Both replace the menu's items, with ones for win.open-example and win.open-file. */
/* Remembered from one day to the next. */
void pt_library_finish_lesson(const char *name);
gboolean pt_library_is_finished(const char *name);

void pt_library_list_examples(GMenu *menu);
void pt_library_list_recent(GMenu *menu);

void pt_library_add_recent(const char *path);
