/* A command holds the other version of one part of a document. Swapping it in does the edit, and
 * swapping again undoes it. Constructors return NULL when the edit would change nothing. */
#pragma once

#include "core/doc/document.h"

typedef struct PtCommand PtCommand;

struct PtCommand {
    void (*swap)(PtCommand *command, PtDocument *document);
    void (*clear)(PtCommand *command); /* or NULL */
};

void pt_command_free(PtCommand *command);

PtCommand *pt_command_move_start(const PtDocument *document, PtPlace start);

/* Adds a goal when `index` is the number of goals. */
PtCommand *pt_command_move_goal(const PtDocument *document, guint index, PtPlace goal);

/* Adds a goal, or removes one that is not the last. */
PtCommand *pt_command_toggle_goal(const PtDocument *document, PtPlace place);

PtCommand *pt_command_set_compared(const PtDocument *document, const PtComparisonSetup *compared);

/* NULL with an error if the crowd is past a limit. */
PtCommand *pt_command_set_crowd(const PtDocument *document, const PtCrowd *crowd, GError **error);

/* NULL while the file has checks that could not be read, since saving would overwrite them. */
PtCommand *pt_command_set_checks(const PtDocument *document, const PtChecks *checks);
PtCommand *pt_command_set_storyboard(const PtDocument *document, const PtStoryboard *storyboard);

PtCommand *pt_command_set_options(const PtDocument *document, const PtSearchOptions *options);

/* An empty title removes it. */
PtCommand *pt_command_set_title(const PtDocument *document, const char *title);

/* Exchanges the whole document for `replacement`, which it takes. */
PtCommand *pt_command_replace(PtDocument *replacement);
