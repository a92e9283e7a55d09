#pragma once

#include "core/base/names.h"

/* The columns' titles over `cells`, which go row by row, lined up with spaces. The first and the
 * last column are words, and the rest numbers. The caller frees it. */
char *pt_text_table_new(const PtName *columns, const GPtrArray *cells);
