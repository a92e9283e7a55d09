/* Levels of editors and engines for tests. In their text, ' stands for ". */
#pragma once

#include "core/doc/marks.h"
#include "tests/support/worlds.h"

void write_part(const char *name, const char *text);

/* Each writes the file first. */
PtDocument *open_level(const char *name, const char *text);
void assert_level_rows(const char *name, const char *text, const char *expected);
void assert_level_refused(const char *name, const char *text, const char *words);

/* The cells of that kind, in the source's order, as in "1,2 3,4". */
void assert_marks(const PtDocument *document, PtMarkKind kind, const char *expected);

/* Of the layer with that name, as `info` lists it; -1 if there is none with that role. */
gint64 count_role_cells(const PtDocument *document, const char *name, const char *role);
