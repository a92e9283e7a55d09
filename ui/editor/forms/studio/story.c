/* The list of cues, and what can be done with a storyboard. */

#include "ui/editor/story.h"
#include "ui/editor/forms/forms.h"
#include "ui/export/clip-assets.h"

#define MOST_ROWS 14

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->on_story;
}

/* Of the clip on show, if that has the same cues; or NULL. */
static const PtTiming *find_timing(const PtEditor *editor, guint cue)
{
    const PtClipAssets *assets = pt_editor_get_story(editor)->loader.assets;
    return assets && assets->timeline->timings->len ==
                         pt_editor_get_document(editor)->storyboard.cues->len
               ? pt_timeline_timing(assets->timeline, cue)
               : NULL;
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const PtStoryboard *storyboard = &pt_editor_get_document(form->editor)->storyboard;
    if (row >= storyboard->cues->len)
        return FALSE;
    const PtCue *cue = pt_storyboard_cue(storyboard, row);
    const PtTiming *timing = find_timing(form->editor, row);
    const guint tenths = timing ? (guint)lround(10 * timing->seconds) : 0;
    g_autofree char *escaped = pt_escape_taken(pt_cue_describe(cue));
    g_autofree char *alarm =
        g_strdup_printf("<span color='#%06x'><b>!</b></span> ",
                        pt_editor_get_display(form->editor)->style.palette->alarm);
    cells[0] = timing ? g_strdup_printf("%u.%u", tenths / 10, tenths % 10) : g_strdup("");
    cells[1] = g_strdup_printf("%s<b>%s</b> %s", timing && timing->error ? alarm : "",
                               _(pt_cue_types[cue->kind].title), escaped);
    return timing && !timing->works;
}

static void select_row(PtForm *form, guint row)
{
    pt_editor_commit(form->editor);
    pt_editor_select_cue(form->editor, row, FALSE);
}

static const PtRowColumn columns[] = {{4, FALSE, 1}, {10, TRUE}};
static const PtRowSource source = {columns,   G_N_ELEMENTS(columns), FALSE, fill_row, NULL,
                                   select_row};

/* NULL if there is nothing to say. */
static const char *summarise(PtForm *form, const PtStoryboard *storyboard)
{
    guint n_faults = 0;
    for (guint i = 0; i < storyboard->cues->len; i++)
        n_faults += find_timing(form->editor, i) && find_timing(form->editor, i)->error;
    if (storyboard->error)
        return pt_form_printf(form, _("The file’s storyboard is kept but not used: %s"),
                              storyboard->error);
    if (storyboard->cues->len == 0)
        return _("Move along the bar below the picture and add captions, pauses, arrows or edits. "
                 "Or press Record, and work as usual.");
    return n_faults > 0 ? pt_form_printf(form,
                                         P_("%u cue needs attention, marked with “!”.",
                                            "%u cues need attention, marked with “!”.", n_faults),
                                         n_faults)
                        : NULL;
}

static void set_length(PtForm *form, const PtResponse *response)
{
    pt_editor_set_story_length(form->editor, response->text);
}

static void add_cue(PtForm *form, const PtResponse *response)
{
    pt_editor_commit(form->editor);
    pt_editor_add_cue(form->editor, response->index);
    pt_editor_request(form->editor, PT_REQUEST_EDIT_CUE, NULL);
}

static void add_kinds(PtForm *menu, gboolean edits)
{
    for (PtCueKind kind = 0; kind < PT_N_CUE_KINDS; kind++) {
        if (pt_editor_offers_cue(menu->editor, kind) &&
            pt_cue_edits(&(PtCue){.kind = kind}) == edits)
            pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _(pt_cue_types[kind].title), .index = kind,
                                       .respond = add_cue});
    }
}

static void list_kinds(PtForm *menu, guint index)
{
    add_kinds(menu, FALSE);
    pt_form_add(menu, (PtItem){PT_ITEM_TEXT, _("Change")});
    add_kinds(menu, TRUE);
}

static void list_views(PtForm *menu, guint index)
{
    for (PtView view = PT_VIEW_SEARCH; pt_view_names[view].name; view++) {
        if (pt_view_suits(view, pt_editor_get_document(menu->editor)->world))
            pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _(pt_view_names[view].title),
                                       .action = "story-view", .target = pt_view_names[view].name});
    }
}

static void add_settings(PtForm *form, const PtStoryboard *storyboard)
{
    const double duration = pt_clip_read(storyboard, NULL).timeline.duration;
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("The clip shows"), NULL, PT_ITEM_GROWS});
    pt_form_add(form,
                (PtItem){PT_ITEM_MENU,
                         _(pt_view_names[pt_editor_get_display(form->editor)->view].title),
                         .name = "story-view", .tip = _("The clip shows"), .list = list_views});
    pt_form_end(form);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Length in seconds"), NULL, PT_ITEM_IS_WHOLE});
    pt_form_add(form, (PtItem){PT_ITEM_ENTRY, _("Length in seconds"), NULL, PT_ITEM_GROWS,
                               "story-length", .note = _("Automatic"), .respond = set_length,
                               .typed = duration > 0 ? pt_number_exact(duration).text : ""});
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtStoryState *story = pt_editor_get_story(editor);
    const PtStoryboard *storyboard = &pt_editor_get_document(editor)->storyboard;
    const guint length = storyboard->cues->len;
    const char *summary = summarise(form, storyboard);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, NULL, "shares-row", PT_ITEM_IS_EVEN});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Record"), .name = "record",
                               .tip = _("Make a storyboard of what you do in the window"),
                               .action = "record"});
    pt_form_add(form,
                (PtItem){PT_ITEM_BUTTON, _("Present"),
                         .tip = _("Full screen, without the panels (F5)"), .action = "present"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Export…"), "suggested-action",
                               .tip = _("A still or a clip (Ctrl+E)"), .action = "export"});
    pt_form_end(form);
    add_settings(form, storyboard);

    pt_form_begin_heading(form,
                          length > 0
                              ? pt_form_printf(form, _("Cues (%s)"), pt_number_grouped(length).text)
                              : _("Cues"),
                          NULL);
    if (length > 0)
        pt_form_add_small_button(form, _("Clear"), "clear-cues", _("Remove every cue"));
    pt_form_add(
        form, (PtItem){PT_ITEM_MENU, _("Add"), NULL,
                       pt_traits_if(storyboard->error || story->loader.error, PT_ITEM_IS_DISABLED),
                       "add-cue", .list = list_kinds});
    pt_form_end(form);
    if (summary)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, summary, .name = "story-summary"});
    if (length > 0)
        pt_form_add(form,
                    (PtItem){PT_ITEM_TABLE, _("Cues"), "tile", .name = "cues",
                             .table = {&source, length, MIN(length, MOST_ROWS),
                                       story->selected < length ? story->selected : PT_NO_ROW}});
}

const PtFormClass pt_story_form = {"story", is_shown, describe,
                                   PT_CHANGED_STORY | PT_CHANGED_DOCUMENT};
