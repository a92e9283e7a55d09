#pragma once

#include "core/io/json-read.h"
#include "ui/editor/forms/form.h"

/* How an imported map is read. `choices` are those of its source, or NULL. */
void pt_form_add_source_settings(PtForm *form, const json_t *choices);
