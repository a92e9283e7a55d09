/* Results that a caption quotes, as in "{cost 2}", so that it stays true when the map changes. */
#pragma once

#include "core/base/names.h"
#include "core/view/view.h"

extern const PtName pt_fill_in_names[];

/* The caller frees it. Other braces stay as they are. One that the act has no result for becomes
 * "?", and sets `error`. */
char *pt_fill_in(const char *text, const PtEvaluation *act, GError **error);
