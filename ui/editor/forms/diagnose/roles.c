/* The role of each of an imported map's layers, values and kinds of object. */
#include "ui/editor/diagnosis.h"
#include "ui/editor/forms/diagnose/source.h"
#include "ui/editor/forms/forms.h"

#define MOST_ROWS 12 /* in view */

/* An entry without a name begins a group. */
static const PtName role_names[] = {
    {"", N_("Walls and Platforms")},
    {"wall", N_("Wall")},
    {"one-way", N_("One-way")},
    {"ladder", N_("Ladder")},
    {"breakable", N_("Breakable")},
    {"spring:", N_("Spring:")},
    {"enter:", N_("In by")},
    {"leave:", N_("Out by")},
    {"", N_("Ground")},
    {"floor", N_("Floor")},
    {"walkable", N_("Walkable")},
    {"outside", N_("Outside")},
    {"hazard", N_("Hazard")},
    {"cost:", N_("Costs")},
    {"", N_("Characters and Things")},
    {"start", N_("Start")},
    {"entrance", N_("Entrance")},
    {"goal", N_("Goal")},
    {"link", N_("Link")},
    {"target", N_("Pickup")},
    {"spawn", N_("Enemy")},
    {"door", N_("Door")},
    {"lock:", N_("Lock:")},
    {"key:", N_("Key:")},
    {"", N_("Not Used")},
    {"ignore", N_("Ignored")},
    {NULL},
};

typedef struct {
    const PtName *group;
    int layer; /* -1 for the group's heading */
} Row;

typedef struct {
    char *text; /* the source's choices, as last parsed; or NULL */
    json_t *choices;
    char *query; /* or NULL */
    GArray *rows;
} State;

static void clear(gpointer data)
{
    State *state = data;
    g_free(state->text);
    g_free(state->query);
    json_decref(state->choices);
    g_clear_pointer(&state->rows, g_array_unref);
}

static const json_t *get_layer(const PtForm *form, guint index)
{
    return json_array_get(json_object_get(((const State *)form->state)->choices, "layers"), index);
}

static const char *get_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static gboolean is_of_kind(const char *role, const PtName *kind)
{
    return g_str_has_suffix(kind->name, ":") ? g_str_has_prefix(role, kind->name)
                                             : g_str_equal(role, kind->name);
}

/* "lock:gold" as "Lock: gold". The caller frees it. */
static char *name_role(const char *role)
{
    for (const PtName *each = role_names; each->name; each++) {
        if (is_of_kind(role, each))
            return g_strjoin(" ", _(each->title), strchr(role, ':') ? strchr(role, ':') + 1 : NULL,
                             NULL);
    }
    return g_strdup(role);
}

static void choose_role(PtForm *form, const PtResponse *response)
{
    pt_editor_reread_source(form->editor, get_text(get_layer(form, response->index), "name"),
                            response->text);
}

static void type_role(PtForm *form, const PtResponse *response)
{
    pt_editor_ask_for_role(form->editor, get_text(get_layer(form, response->index), "name"));
}

static void offer(PtForm *menu, guint layer, const char *role)
{
    const gboolean is_chosen = g_strcmp0(role, get_text(get_layer(menu, layer), "role")) == 0;
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, pt_form_keep(menu, name_role(role)), NULL,
                               pt_traits_if(is_chosen, PT_ITEM_IS_ON), .index = layer,
                               .target = role, .respond = choose_role});
}

/* Those that the level has, and one more. */
static void offer_keys(PtForm *menu, guint layer)
{
    const PtLegend *legend =
        &pt_source_get_grid(pt_editor_get_document(menu->editor)->source)->legend;
    g_autoptr(GHashTable) offered = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i <= legend->length; i++) {
        const char *key = "red";
        if (i < legend->length)
            key = legend->terrains[i].key ? legend->terrains[i].key : legend->terrains[i].lock;
        if (!key || !g_hash_table_add(offered, (gpointer)key))
            continue;
        offer(menu, layer, pt_form_printf(menu, "lock:%s", key));
        offer(menu, layer, pt_form_printf(menu, "key:%s", key));
    }
}

static void list_roles(PtForm *menu, guint layer)
{
    offer(menu, layer, "ignore");
    for (const PtName *role = role_names; role[2].name; role++) {
        if (!*role->name) {
            pt_form_add(menu, (PtItem){PT_ITEM_TEXT});
        } else if (g_str_equal(role->name, "cost:")) {
            offer(menu, layer, "cost:2");
            offer(menu, layer, "cost:5");
        } else if (!strchr(role->name, ':')) {
            offer(menu, layer, role->name);
        }
    }
    offer_keys(menu, layer);
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Other…"), .index = layer, .respond = type_role});
}

static void add_chosen(PtForm *form, guint index)
{
    const json_t *layer = get_layer(form, index);
    const guint64 n_objects = json_integer_value(json_object_get(layer, "objects"));
    const guint64 n_cells = json_integer_value(json_object_get(layer, "cells"));
    const PtWords size = n_objects > 0 ? PT_COUNTED("%s object", "%s objects", n_objects)
                                       : PT_COUNTED("%s cell", "%s cells", n_cells);
    const gboolean is_guessed = json_is_true(json_object_get(layer, "guessed"));
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    pt_form_add(form, (PtItem){PT_ITEM_MENU, get_text(layer, "name"), NULL, 0, "role", index,
                               .note = pt_form_printf(form, "%s%s", size.text,
                                                      is_guessed ? _(" · guessed") : ""),
                               .list = list_roles,
                               .typed = pt_form_keep(form, name_role(get_text(layer, "role")))});
    pt_form_end(form);
}

/* NULL for a heading, or no row. */
static const json_t *get_layer_in_row(const PtForm *form, guint row)
{
    const GArray *rows = ((const State *)form->state)->rows;
    const int layer = row < rows->len ? g_array_index(rows, Row, row).layer : -1;
    return layer < 0 ? NULL : get_layer(form, (guint)layer);
}

static gboolean fill_row(PtForm *form, guint row, char **cells)
{
    const GArray *rows = ((const State *)form->state)->rows;
    const json_t *layer = get_layer_in_row(form, row);
    if (layer) {
        cells[0] = g_strdup(get_text(layer, "name"));
        cells[1] = name_role(get_text(layer, "role"));
        pt_row_cells_escape(cells);
    } else if (row < rows->len) {
        cells[0] =
            g_markup_printf_escaped("<b>%s</b>", _(g_array_index(rows, Row, row).group->title));
    }
    return layer && g_str_equal(get_text(layer, "role"), "ignore");
}

static void point_at_row(PtForm *form, guint row)
{
    pt_editor_point_at_thing(form->editor, get_text(get_layer_in_row(form, row), "name"));
}

static void choose_row(PtForm *form, guint row)
{
    const char *name = get_text(get_layer_in_row(form, row), "name");
    pt_editor_choose_thing(
        form->editor, g_strcmp0(name, pt_editor_get_chosen_thing(form->editor)) == 0 ? NULL : name);
}

static const PtRowColumn columns[] = {{12, TRUE}, {10, FALSE, 1}};
static const PtRowSource row_source = {columns,  G_N_ELEMENTS(columns), FALSE,
                                       fill_row, point_at_row,          choose_row};

static gboolean is_found(const State *state, const json_t *layer)
{
    if (!state->query || !*state->query)
        return TRUE;
    g_autofree char *role = name_role(get_text(layer, "role"));
    g_autofree char *words = g_strjoin(" ", get_text(layer, "name"), role, NULL);
    return pt_text_is_found(words, state->query);
}

/* What has been chosen on the map is listed, whatever is searched for. */
static void list_rows(const PtForm *form, const char *chosen)
{
    State *state = form->state;
    const PtName *group = role_names;
    g_clear_pointer(&state->rows, g_array_unref);
    state->rows = pt_array_new(Row);
    for (const PtName *kind = role_names; kind->name; kind++) {
        group = *kind->name ? group : kind;
        for (int i = 0; *kind->name && get_layer(form, i); i++) {
            const json_t *layer = get_layer(form, i);
            if (!is_of_kind(get_text(layer, "role"), kind) ||
                (!is_found(state, layer) && g_strcmp0(get_text(layer, "name"), chosen) != 0))
                continue;
            const guint length = state->rows->len;
            if (length == 0 || g_array_index(state->rows, Row, length - 1).group != group)
                g_array_append_vals(state->rows, &(Row){group, -1}, 1);
            g_array_append_vals(state->rows, &(Row){group, i}, 1);
        }
    }
}

static void search(PtForm *form, const PtResponse *response)
{
    if (pt_update_text(&((State *)form->state)->query, response->text))
        form->outdated(form->data);
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtSource *source = pt_editor_get_document(editor)->source;
    const char *chosen = pt_editor_get_chosen_thing(editor);
    if (pt_update_text(&state->text, source->choices)) {
        json_decref(state->choices);
        state->choices = source->choices ? json_loads(source->choices, 0, NULL) : NULL;
    }
    pt_form_add_source_settings(form, state->choices);
    list_rows(form, chosen);
    if (!state->choices)
        return;
    guint lit = PT_NO_ROW;
    for (guint row = 0; chosen && row < state->rows->len; row++)
        lit = g_strcmp0(get_text(get_layer_in_row(form, row), "name"), chosen) == 0 ? row : lit;
    pt_form_add(form, (PtItem){PT_ITEM_ENTRY, _("Search the layers"), NULL, PT_ITEM_HEARS_TYPING,
                               "layer-search", .note = _("Search by name or role"),
                               .respond = search, .typed = state->query ? state->query : ""});
    if (state->rows->len > 0)
        pt_form_add(form, (PtItem){PT_ITEM_TABLE, _("Layers"), "tile", .name = "layers",
                                   .table = {&row_source, state->rows->len,
                                             MIN(state->rows->len, MOST_ROWS), lit}});
    if (lit != PT_NO_ROW)
        add_chosen(form, (guint)g_array_index(state->rows, Row, lit).layer);
    else
        pt_form_add(form,
                    (PtItem){PT_ITEM_TEXT,
                             state->rows->len > 0 ? _("To change a role, click its row, or the "
                                                      "thing on the map with the Move tool.")
                                                  : _("Nothing has that name or role."),
                             "faint"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Use for the Whole Game"), "small",
                               .tip = _("Write the roles and the view that you have chosen into "
                                        "pathtide-game.json"),
                               .action = "share-roles"});
}

const PtFormClass pt_source_form = {"source",
                                    NULL,
                                    describe,
                                    PT_CHANGED_DOCUMENT | PT_CHANGED_FILE | PT_CHANGED_LAYOUT,
                                    .section = PT_SECTION_SOURCE,
                                    .state_size = sizeof(State),
                                    .clear = clear};
