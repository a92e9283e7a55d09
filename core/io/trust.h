/* A document may come from anyone, and may name any picture on this computer. Only those in its own
 * folder or project go into an export, unless the user agrees. */
#pragma once

#include "core/doc/document.h"

/* `path` is absolute. Links are followed. TRUE for a file that is not there. */
gboolean pt_document_may_use(const PtDocument *document, const char *path);
