/* Sharing the document as a web page. */
#pragma once

#include "ui/editor/editor.h"
#include "ui/export/page.h"

/* The document that is shared: during a lesson, the one with the lesson and not its step's. */
const PtDocument *pt_editor_get_shared(const PtEditor *self);

/* A page that shows what the editor shows. */
PtPage pt_editor_suggest_page(const PtEditor *self);

/* Asks where, and writes it. */
void pt_editor_share_page(PtEditor *self, const PtPage *page);
