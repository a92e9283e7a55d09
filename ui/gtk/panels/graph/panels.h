#pragma once

#include "ui/gtk/common/panel.h"

/* Edits a node's name and estimate, or an edge's cost, where it stands on the canvas. */
#define PT_TYPE_INLINE_EDITOR (pt_inline_editor_get_type())
G_DECLARE_FINAL_TYPE(PtInlineEditor, pt_inline_editor, PT, INLINE_EDITOR, PtPanel)

/* Opens on the selection if that is one node or one edge. With `typed`, the number starts afresh
 * with that text. Returns whether it opened. */
gboolean pt_inline_editor_open(PtInlineEditor *self, const char *typed);

/* Applies what has been typed, if it is open. */
void pt_inline_editor_commit(PtInlineEditor *self);
