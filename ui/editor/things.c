/* The layer or kind of object of a source that is pointed at or chosen. */
#include "ui/editor/editor-private.h"

void pt_editor_point_at_thing(PtEditor *self, const char *name)
{
    if (g_strcmp0(name, self->source.pointed) == 0)
        return;
    self->source.pointed = g_intern_string(name);
    pt_editor_notify(self, PT_CHANGED_POINTER);
}

void pt_editor_choose_thing(PtEditor *self, const char *name)
{
    self->source.chosen = g_intern_string(name);
    pt_editor_notify(self, PT_CHANGED_LAYOUT | PT_CHANGED_POINTER);
}

const char *pt_editor_get_chosen_thing(const PtEditor *self)
{
    return self->source.chosen;
}

static const GArray *get_listed_things(const PtEditor *self)
{
    return self->document->source && self->display.section == PT_SECTION_SOURCE
               ? self->document->source->things
               : NULL;
}

const PtSourceThing *pt_editor_get_lit_thing(const PtEditor *self)
{
    const GArray *things = get_listed_things(self);
    const gboolean is_looking =
        self->tools.tool == PT_TOOL_MOVE || self->tools.tool == PT_TOOL_SELECT;
    const char *name =
        self->source.pointed || !is_looking ? self->source.pointed : self->source.chosen;
    for (guint i = 0; things && i < things->len; i++) {
        if (g_array_index(things, PtSourceThing, i).name == name)
            return &g_array_index(things, PtSourceThing, i);
    }
    return NULL;
}

/* Those with a role first, and of those the smaller. */
static int compare_things(gconstpointer a, gconstpointer b)
{
    const PtSourceThing *one = *(const PtSourceThing *const *)a;
    const PtSourceThing *other = *(const PtSourceThing *const *)b;
    if (one->has_role != other->has_role)
        return other->has_role - one->has_role;
    return (one->runs->len > other->runs->len) - (one->runs->len < other->runs->len);
}

gboolean pt_editor_choose_thing_at(PtEditor *self, PtPoint point)
{
    const GArray *things = get_listed_things(self);
    if (!things)
        return FALSE;
    const PtCell cell = pt_source_find_cell(self->document->source, point);
    g_autoptr(GPtrArray) there = g_ptr_array_new();
    PT_EACH (PtSourceThing, thing, things) {
        if (pt_source_thing_covers(thing, cell))
            g_ptr_array_add(there, thing);
    }
    g_ptr_array_sort(there, compare_things);
    guint next = 0;
    const gboolean is_again = cell.x == self->source.clicked.x && cell.y == self->source.clicked.y;
    if (is_again && g_ptr_array_find(there, pt_editor_get_lit_thing(self), &next))
        next = (next + 1) % there->len;
    self->source.clicked = cell;
    pt_editor_choose_thing(self, there->len > 0 ? ((const PtSourceThing *)there->pdata[next])->name
                                                : NULL);
    return TRUE;
}
