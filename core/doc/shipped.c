#include "core/doc/marks.h"
#include "core/doc/platformer/platformer-edit.h"
#include "core/world/grid/shapes.h"
#include "core/world/platformer/side-view.h"

static guint count_changed_terrains(const PtLegend *base, const PtLegend *edited)
{
    guint count = 0;
    for (guint i = 0; i < base->length; i++) {
        const int twin = pt_legend_find(edited, base->terrains[i].symbol);
        count += twin >= 0 && !pt_terrains_act_alike(&base->terrains[i], &edited->terrains[twin]);
    }
    return count;
}

static guint count_changed_cells(const PtSource *source, const PtGrid *edited)
{
    g_autoptr(GArray) runs = pt_source_find_edits(source, edited);
    guint count = 0;
    PT_EACH (const PtCellRun, run, runs)
        count += run->length;
    return count;
}

static void add_part(GPtrArray *parts, guint count, PtWords words)
{
    if (count > 0)
        g_ptr_array_add(parts, g_strdup(words.text));
}

static gboolean has_other_character(const PtSource *source, const PtDesign *design)
{
    PtDesign shipped = *design;
    if (source->game.cell.x > 0)
        pt_design_take_character(&shipped, &source->game.character, source->game.cell, NULL);
    gboolean differs = FALSE;
    for (PtDesignNumber i = 0; i < PT_N_DESIGN_NUMBERS; i++)
        differs |= pt_design_get_number(&shipped, i) != pt_design_get_number(design, i);
    return differs;
}

static void list_world_edits(const PtDocument *document, GPtrArray *parts)
{
    const PtGrid *base = pt_source_get_grid(document->source);
    const PtPlatformer *platformer = pt_world_as_platformer(document->world);
    g_autoptr(GArray) loose = pt_array_new(PtPlatform);
    g_autoptr(PtWorld) world =
        platformer ? pt_source_flatten(document->source, platformer->design, loose, loose, NULL)
                   : pt_world_ref(document->world);
    const PtGrid *edited = world ? pt_world_as_grid(world) : base;
    const guint n_cells = count_changed_cells(document->source, edited);
    const guint n_terrains = count_changed_terrains(&base->legend, &edited->legend);
    add_part(parts, n_cells, PT_COUNTED("%s cell", "%s cells", n_cells));
    add_part(parts, n_terrains, PT_COUNTED("%s terrain", "%s terrains", n_terrains));
    add_part(parts, loose->len, PT_COUNTED("%s platform", "%s platforms", loose->len));
    if (platformer &&
        (platformer->design->width != base->width || platformer->design->height != base->height))
        g_ptr_array_add(parts, g_strdup(_("the level's size")));
    if (platformer && has_other_character(document->source, platformer->design))
        g_ptr_array_add(parts, g_strdup(_("the character")));
}

char *pt_document_sum_up_edits(const PtDocument *document)
{
    if (!document->source)
        return NULL;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    list_world_edits(document, parts);
    if (pt_document_has_moved_marker(document, PT_MARK_START))
        g_ptr_array_add(parts, g_strdup(_("the start")));
    if (pt_document_has_moved_marker(document, PT_MARK_GOAL))
        g_ptr_array_add(parts, g_strdup(_("the goal")));
    const guint n_spawns = pt_document_count_removed_spawns(document);
    add_part(parts, n_spawns, PT_COUNTED("%s enemy", "%s enemies", n_spawns));
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < parts->len; i++) {
        if (i > 0)
            g_string_append(text, i + 1 < parts->len ? ", " : _(" and "));
        g_string_append(text, g_ptr_array_index(parts, i));
    }
    return g_string_free(text, parts->len == 0);
}

static PtDocument *revert_grid(const PtDocument *document)
{
    const PtGrid *edited = pt_world_as_grid(document->world);
    PtDocument *made = pt_document_copy(document);
    pt_world_unref(made->world);
    made->world = pt_world_ref(document->source->base);
    pt_world_set_movement(&made->world, edited->moves, edited->agent_size);
    return made;
}

PtDocument *pt_document_as_shipped(const PtDocument *document, PtCancel *cancel, GError **error)
{
    g_autofree char *edits = pt_document_sum_up_edits(document);
    PtDocument *made = NULL;
    if (!edits)
        made = pt_document_copy(document);
    else if (pt_world_as_grid(document->world))
        made = revert_grid(document);
    else
        made = pt_document_revert_platformer(document, cancel, error);
    if (!made)
        return NULL;
    if (edits)
        pt_document_restore_marks(made);
    made->is_shipped = TRUE;
    made->edits_left_out = g_intern_string(edits);
    return made;
}
