/* The player's keys, and what each enemy is doing. */

#include "core/explain/platformer-words.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/tools/platformer/platformer-tools.h"
#include "ui/scene/platformer/layers.h"

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->view == PT_VIEW_CHASE;
}

/* NULL if the rows are out of date. */
static const PtHunter *get_hunter(const PtPlatformerView *view, guint row)
{
    return view->chase && row < pt_chase_count_enemies(view->chase)
               ? pt_chase_get_hunter(view->chase, view->frame, row)
               : NULL;
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const PtPlatformerView view = pt_editor_look_at_platformer(form->editor);
    const PtHunter *hunter = get_hunter(&view, row);
    if (!hunter)
        return FALSE;
    g_autofree char *name = pt_chase_name_enemy(view.chase, row);
    cells[0] =
        g_strdup_printf("<span color='#%06x'>●</span> %s", pt_hunter_get_colour(hunter), name);
    cells[1] = pt_explain_hunter(
        pt_world_as_platformer(pt_editor_get_document(form->editor)->world), hunter);
    return FALSE;
}

static void go_to_row(PtForm *form, guint row)
{
    const PtPlatformerView view = pt_editor_look_at_platformer(form->editor);
    const PtHunter *hunter = get_hunter(&view, row);
    if (hunter)
        pt_editor_reveal(form->editor, pt_flip(hunter->position));
}

static const PtRowColumn columns[] = {{9}, {10, TRUE}};
static const PtRowSource source = {columns,  G_N_ELEMENTS(columns), FALSE, fill_row, NULL,
                                   go_to_row};

static void add_keys(PtForm *form)
{
    static const char *const keys[][2] = {
        {"← →  A D", N_("Run")},
        {N_("Space"), N_("Jump; hold for full height")},
        {"↑  W", N_("Climb, or jump")},
        {"↓  S", N_("Climb down, or drop through")},
        {N_("Hold R"), N_("Rewind")},
        {"P", N_("Pause")},
        {N_("Home"), N_("Back to the start")},
    };
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Your keys"), "heading"});
    pt_form_begin(form,
                  (PtItem){PT_ITEM_COLUMN, NULL, "tile step-tile player-keys", PT_ITEM_IS_TIGHT});
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        pt_form_begin(form, (PtItem){PT_ITEM_ROW});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(keys[i][0]), "heading", PT_ITEM_IS_WHOLE});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(keys[i][1]), NULL, PT_ITEM_GROWS});
        pt_form_end(form);
    }
    pt_form_end(form);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtPlatformerView view = pt_editor_look_at_platformer(editor);
    const char *note = _("There is nowhere to stand. Draw a platform.");
    add_keys(form);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Enemies"), "heading"});
    if (view.chase) {
        const guint n_enemies = pt_chase_count_enemies(view.chase);
        pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Enemies"), "tile", .name = "enemies",
                                   .table = {&source, n_enemies, n_enemies, PT_NO_ROW}});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_keep(form, pt_explain_chase(view.chase, view.frame)),
                                   "tile step-tile", PT_ITEM_IS_MARKUP, "tally", .lines = 2});
        note = pt_editor_get_design(editor)->enemies->len == 0
                   ? _("These stand in until the level has enemies of its own. Drag them, or add "
                       "more with Chaser and Patrol.")
                   : _("A chaser plans again at a node whenever yours has changed, and never in "
                       "mid-air.");
    }
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, note, "faint caption"});
}

const PtFormClass pt_chase_form = {"chase", is_shown, describe,
                                   PT_CHANGED_RUN | PT_CHANGED_PLAYBACK, TRUE};
