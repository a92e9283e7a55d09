#include "core/diagnose/level.h"

#include "core/diagnose/rule.h"

static void clear_target(gpointer target)
{
    g_array_unref(((PtTarget *)target)->touches);
}

static void clear(gpointer data)
{
    PtLevel *self = data;
    pt_source_unref(self->source);
    pt_world_unref(self->world);
    pt_space_unref(self->space);
    g_array_unref(self->targets);
}

PT_DEFINE_REF_COUNTED(PtLevel, pt_level, clear)

GArray *pt_mark_list_touches(const PtMark *mark, const PtSource *source, const PtWorld *world)
{
    GArray *places = pt_places_new();
    pt_world_get_rules(world)->list_touches(world, source, mark, places);
    return places;
}

PtPlace pt_mark_find_landing(const PtMark *mark, const PtSource *source, const PtWorld *world)
{
    return pt_grid_find_place(pt_source_get_grid(source), mark->cell.x, mark->cell.y, NULL) ==
                   PT_NO_PLACE
               ? PT_NO_PLACE
               : pt_world_get_rules(world)->find_landing(world, source, mark);
}

/* A side view's own positions count upward, so these are called cells there. */
char *pt_source_name_cell(const PtSource *source, PtCell cell)
{
    return g_strdup_printf(source->side.is_on ? _("cell (%d, %d)") : "(%d, %d)", cell.x, cell.y);
}

PtKeys pt_space_find_keys(const PtSpace *space, const GPtrArray *names)
{
    PtKeys keys = 0;
    for (guint key = 0; names && key < space->n_keys; key++) {
        if (g_ptr_array_find((GPtrArray *)names, g_intern_string(space->key_names[key]), NULL))
            keys |= (PtKeys)(1U << key);
    }
    return keys;
}

static void add(PtLevel *self, PtTarget target)
{
    target.touches = pt_mark_list_touches(&target.mark, self->source, self->space->world);
    g_array_append_val(self->targets, target);
}

/* An exit that says where it leads is a link too, and counts as that. */
static gboolean is_way_to_check(const GArray *marks, guint index)
{
    const PtMark *mark = &g_array_index(marks, PtMark, index);
    if (mark->kind == PT_MARK_LINK)
        return !mark->to.is_scripted;
    const PtMark *next = index + 1 < marks->len ? mark + 1 : NULL;
    return mark->kind == PT_MARK_GOAL && !mark->is_derived &&
           !(next && pt_mark_leaves_level(next) && pt_marks_are_near(mark, next, 0) &&
             pt_destination_is_given(&mark->to));
}

static void add_keys(PtLevel *self)
{
    const PtCells cells = pt_world_get_cells(
        pt_world_has(self->world, PT_WORLD_CELLS) ? self->world : self->source->base);
    const guint8 *end = cells.terrains + (gsize)cells.columns * cells.rows;
    for (guint i = PT_TERRAIN_FIRST_CUSTOM; i < cells.legend->length; i++) {
        const char *key = g_intern_string(cells.legend->terrains[i].key);
        g_autofree char *name = key ? g_strconcat(key, " key", NULL) : NULL;
        for (const guint8 *at = cells.terrains; key && (at = memchr(at, (int)i, end - at)); at++) {
            const PtCell cell = pt_cells_locate(&cells, at - cells.terrains);
            PtTarget target = {pt_mark_at(PT_MARK_TARGET, (PtCell){cell.x + cells.origin.x,
                                                                   cell.y + cells.origin.y}),
                               key};
            target.mark.name = g_intern_string(name);
            add(self, target);
        }
    }
}

PtLevel *pt_level_new(const PtDocument *document, const GArray *edges, gboolean links_need_floor,
                      PtCancel *cancel)
{
    const GArray *marks = document->source->marks;
    g_autoptr(PtWorld) small = pt_world_with_agent_size(document->world, 1);
    g_autoptr(PtWorld) rough = pt_world_get_rules(small)->with_hazards(small, FALSE, cancel);
    PtLevel *self = g_atomic_rc_box_new(PtLevel);
    *self = (PtLevel){pt_source_ref(document->source), pt_world_ref(document->world),
                      pt_space_new(rough ? rough : small, "", NULL), pt_array_new(PtTarget)};
    g_array_set_clear_func(self->targets, clear_target);
    for (guint i = 0; i < marks->len; i++) {
        PtTarget target = {g_array_index(marks, PtMark, i)};
        target.mark.reach = links_need_floor ? 0 : target.mark.reach;
        if (is_way_to_check(marks, i))
            add(self, target);
    }
    for (guint i = 0; edges && i < edges->len; i++)
        add(self, (PtTarget){g_array_index(edges, PtMark, i), .is_edge = TRUE});
    add_keys(self);
    PT_EACH (const PtMark, mark, marks) {
        if (mark->kind == PT_MARK_TARGET && !pt_is_cancelled(cancel))
            add(self, (PtTarget){*mark});
    }
    if (pt_is_cancelled(cancel))
        g_clear_pointer(&self, pt_level_unref);
    return self;
}
