/* The built-in lessons and examples. */
#pragma once

#include "core/doc/document.h"
#include "ui/editor/preferences.h"

#define PT_RESOURCES "/org/pathtide/Pathtide"
#define PT_FIRST_EXAMPLE "around-the-wall"

/* Names. Both end with NULL. */
extern const char *const pt_library_lessons[];
extern const char *const pt_library_examples[];

/* What an example shows, in a sentence, translated. */
const char *pt_library_describe_example(const char *name);

/* A file that is built into the program, such as "examples/romania.pathtide"; or NULL. */
GBytes *pt_resource_read(const char *name);

/* An example or a lesson. NULL if there is none of that name. */
PtDocument *pt_library_open_example(const char *name);

void pt_library_finish_lesson(PtPreferences *preferences, const char *name);
gboolean pt_library_is_finished(const PtPreferences *preferences, const char *name);
