/* The kind and size of a world that is to be made. */

#include "ui/editor/files.h"
#include "ui/editor/forms/forms.h"
#include "ui/editor/tools/grid/grid-tools.h"

typedef enum {
    KIND,
    COLUMNS,
    ROWS,
    MOVES,
    SEED,
    N_FIELDS
} Field;

typedef struct {
    PtRequest purpose;
    guint32 fields[N_FIELDS];
} State;

/* New lists an empty world of each kind before the generators. */
static guint count_empty_kinds(const State *state)
{
    return state->purpose == PT_REQUEST_NEW_DIALOG ? g_strv_length((char **)pt_world_tools) : 0;
}

static PtWorldOrder read_order(const State *state)
{
    const guint32 *fields = state->fields;
    PtWorldOrder order = {NULL,
                          NULL,
                          (int)fields[COLUMNS],
                          (int)fields[ROWS],
                          fields[SEED],
                          fields[MOVES],
                          state->purpose == PT_REQUEST_NEW_DIALOG};
    if (fields[KIND] < count_empty_kinds(state))
        order.kind = pt_world_tools[fields[KIND]];
    else
        order.generator = pt_generators[fields[KIND] - count_empty_kinds(state)];
    return order;
}

static PtDialogWords begin(PtForm *form, PtRequest purpose)
{
    State *state = form->state;
    const PtWorld *world = pt_editor_get_document(form->editor)->world;
    *state = (State){purpose,
                     {[COLUMNS] = 24, [ROWS] = 16, [SEED] = (guint32)g_random_int_range(1, 10000)}};
    for (guint i = 0; i < count_empty_kinds(state); i++) {
        if (pt_world_tools[i]->kind == world->klass)
            state->fields[KIND] = i;
    }
    if (purpose != PT_REQUEST_NEW_DIALOG && pt_world_has(world, PT_WORLD_CELLS)) {
        const PtCells cells = pt_world_get_cells(world);
        state->fields[COLUMNS] = cells.columns;
        state->fields[ROWS] = cells.rows;
        state->fields[MOVES] = cells.moves;
    }
    if (purpose == PT_REQUEST_NEW_DIALOG)
        return (PtDialogWords){_("New"), _("C_reate")};
    if (purpose == PT_REQUEST_RESIZE_DIALOG)
        return (PtDialogWords){_("Resize"), _("_Resize")};
    return (PtDialogWords){_("Generate"), _("_Generate")};
}

static void make_world(PtForm *form)
{
    const PtWorldOrder order = read_order(form->state);
    if (((const State *)form->state)->purpose == PT_REQUEST_RESIZE_DIALOG)
        pt_editor_resize_grid(form->editor, order.width, order.height);
    else
        pt_editor_make_world(form->editor, &order);
}

static void set_field(PtForm *form, const PtResponse *response)
{
    ((State *)form->state)->fields[response->index] = (guint32)response->number;
}

static void add_field(PtForm *form, Field field, PtItem item)
{
    item.index = field;
    item.value = ((const State *)form->state)->fields[field];
    item.respond = set_field;
    pt_form_add(form, item);
}

static GStrv list_kinds(const State *state)
{
    g_autoptr(GStrvBuilder) kinds = g_strv_builder_new();
    for (guint i = 0; i < count_empty_kinds(state); i++)
        g_strv_builder_add(kinds, _(pt_world_tools[i]->empty_title));
    for (const PtGenerator *const *generator = pt_generators; *generator; generator++)
        g_strv_builder_add(kinds, _((*generator)->title));
    return g_strv_builder_end(kinds);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const State *state = form->state;
    if (state->purpose == PT_REQUEST_NOTHING)
        return;
    const PtWorldOrder order = read_order(state);
    const gboolean resizes = state->purpose == PT_REQUEST_RESIZE_DIALOG;
    const gboolean generates = order.generator && !resizes;
    if (resizes)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_printf(
                                       form, "%s%s",
                                       _("Cells are added or cut on the right and at the bottom. A "
                                         "start or goal that is cut off moves to a new place."),
                                       pt_editor_get_document(editor)->source
                                           ? _(" The map will no longer follow its source file.")
                                           : ""),
                                   "faint"});
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    if (!resizes)
        add_field(form, KIND,
                  (PtItem){PT_ITEM_CHOICE, _("Kind"), .name = "kind",
                           .note = generates ? _(order.generator->summary) : NULL,
                           .choices = list_kinds(state)});
    if (!order.kind || order.kind->has_size) {
        add_field(form, COLUMNS,
                  (PtItem){PT_ITEM_NUMBER, _("Width"), NULL,
                           pt_traits_if(resizes, PT_ITEM_TAKES_FOCUS), "columns", .least = 1,
                           .most = PT_MAX_GRID_SIDE});
        add_field(form, ROWS,
                  (PtItem){PT_ITEM_NUMBER, _("Height"), .name = "rows", .least = 1,
                           .most = PT_MAX_GRID_SIDE});
    }
    if (order.kind ? (order.kind->kind->traits & PT_WORLD_CELLS) != 0
                   : generates && !order.generator->makes_graph)
        add_field(form, MOVES,
                  (PtItem){PT_ITEM_CHOICE, _("Moves"), .name = "new-moves",
                           .choices = pt_names_list_titles(pt_moves_names)});
    if (generates)
        add_field(form, SEED,
                  (PtItem){PT_ITEM_NUMBER, _("Seed"), .name = "seed",
                           .note = _("The same seed gives the same world"), .most = G_MAXUINT32});
    pt_form_end(form);
}

static const PtFormClass world_form = {"world", NULL, describe, PT_CHANGED_LAYOUT,
                                       .state_size = sizeof(State)};
const PtDialog pt_world_dialog = {&world_form, begin, make_world};
