/* What the panes search with, and what they show. */
#include "core/base/words.h"
#include "core/explain/step.h"
#include "core/teach/verify.h"
#include "ui/gtk/window/workspace-private.h"

PtLineup pt_workspace_get_lineup(PtWorkspace *self)
{
    const PtSearchOptions *own = &self->document->options;
    return self->guest.log ? (PtLineup){{pt_search_options_as_played(own), *own}, 2}
                           : self->document->lineup;
}

/* Beside a played trace, both panes have the settings of the Search view. */
static gboolean uses_lineup(const PtWorkspace *self)
{
    return self->view.mode == PT_MODE_COMPARE && !self->guest.log;
}

guint pt_workspace_count_panes(PtWorkspace *self)
{
    return self->view.mode == PT_MODE_COMPARE  ? pt_workspace_get_lineup(self).length
           : self->view.mode == PT_MODE_AGENTS ? self->stage.trial->length
                                               : 1;
}

const PtSearchOptions *pt_workspace_get_options(PtWorkspace *self)
{
    if (self->view.mode == PT_MODE_REPLAN)
        return &self->results->contenders[0].options;
    return uses_lineup(self) ? &self->document->lineup.options[self->view.pane]
                             : &self->document->options;
}

void pt_workspace_set_options(PtWorkspace *self, const PtSearchOptions *options)
{
    PtLineup lineup = self->document->lineup;
    lineup.options[self->view.pane] = *options;
    if (options->algorithm != pt_workspace_get_options(self)->algorithm)
        self->next_run = MAX(self->next_run, NEXT_RUN_IS_SHOWN);
    pt_workspace_edit(self, uses_lineup(self) ? pt_command_set_lineup(self->document, &lineup)
                                              : pt_command_set_options(self->document, options));
}

const PtComparison *pt_workspace_get_results(PtWorkspace *self)
{
    return self->results;
}

const PtTimeline *pt_workspace_get_timeline(PtWorkspace *self)
{
    return self->timeline;
}

PtMoment pt_workspace_look_at(PtWorkspace *self, guint pane)
{
    return (self->playback.by_beats ? pt_timeline_look_closely
                                    : pt_timeline_look)(self->timeline, pane, self->playback.time);
}

PtMoment pt_workspace_look(PtWorkspace *self)
{
    return pt_workspace_look_at(self, self->view.pane);
}

char *pt_workspace_explain_absence(PtWorkspace *self, guint pane)
{
    if (self->results && pane < self->results->length && self->results->contenders[pane].refusal)
        return g_strdup_printf(_("Cannot search: %s."),
                               self->results->contenders[pane].refusal->message);
    if (self->view.mode == PT_MODE_AGENTS && self->stage.trial->refusals[pane])
        return g_strdup_printf(_("Cannot set out: %s."),
                               self->stage.trial->refusals[pane]->message);
    return g_strdup(!self->results && self->absence     ? self->absence
                    : self->view.mode == PT_MODE_AGENTS ? _("Planning…")
                                                        : _("Searching…"));
}
