/* The levels of an imported map, and the role of each of its layers, values and kinds of object. */

#include "ui/editor/actions.h"
#include "ui/editor/diagnosis.h"
#include "ui/editor/forms/forms.h"

#include <jansson.h>

#define MOST_ROWS 100

static const PtName role_names[] = {
    {"ignore", N_("Ignored")},
    {"wall", N_("Wall")},
    {"floor", N_("Floor")},
    {"one-way", N_("One-way platform")},
    {"ladder", N_("Ladder")},
    {"door", N_("Door")},
    {"start", N_("Start")},
    {"goal", N_("Goal")},
    {"spawn", N_("Enemy")},
    {"cost:", N_("Costs")},
    {"lock:", N_("Lock:")},
    {"key:", N_("Key:")},
    {NULL},
};

typedef struct {
    char *text; /* the source's choices, as last parsed; or NULL */
    json_t *choices;
} State;

static void clear(gpointer data)
{
    const State *state = data;
    g_free(state->text);
    json_decref(state->choices);
}

static const json_t *get_layer(const PtForm *form, guint index)
{
    return json_array_get(json_object_get(((const State *)form->state)->choices, "layers"), index);
}

static const char *get_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* "lock:gold" as "Lock: gold". */
static const char *name_role(PtForm *form, const char *role)
{
    const char *detail = strchr(role, ':');
    for (const PtName *each = role_names; each->name; each++) {
        if (detail && strncmp(each->name, role, detail + 1 - role) == 0)
            return pt_form_printf(form, "%s %s", _(each->title), detail + 1);
        if (g_str_equal(each->name, role))
            return _(each->title);
    }
    return role;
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
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, name_role(menu, role), NULL,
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
    for (const PtName *role = role_names; !g_str_has_suffix(role->name, ":"); role++)
        offer(menu, layer, role->name);
    pt_form_add(menu, (PtItem){PT_ITEM_TEXT});
    offer(menu, layer, "cost:2");
    offer(menu, layer, "cost:5");
    offer_keys(menu, layer);
    pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, _("Other…"), .index = layer, .respond = type_role});
}

static void add_layer(PtForm *form, guint index)
{
    const json_t *layer = get_layer(form, index);
    const gboolean is_ignored = g_str_equal(get_text(layer, "role"), "ignore");
    const guint64 n_objects = json_integer_value(json_object_get(layer, "objects"));
    const guint64 n_cells = json_integer_value(json_object_get(layer, "cells"));
    const PtWords size = n_objects > 0 ? PT_COUNTED("%s object", "%s objects", n_objects)
                                       : PT_COUNTED("%s cell", "%s cells", n_cells);
    const gboolean is_guessed = json_is_true(json_object_get(layer, "guessed")) && !is_ignored;
    pt_form_add(
        form,
        (PtItem){PT_ITEM_MENU, get_text(layer, "name"), is_ignored ? "flat" : NULL, 0, "role",
                 index,
                 .note = pt_form_printf(form, "%s%s", size.text, is_guessed ? _(" · guessed") : ""),
                 .list = list_roles, .typed = name_role(form, get_text(layer, "role"))});
}

static void choose_level(PtForm *form, const PtResponse *response)
{
    pt_editor_reread_source(form->editor, NULL, response->text);
}

static void list_levels(PtForm *menu, guint index)
{
    const json_t *choices = ((const State *)menu->state)->choices;
    const json_t *levels = json_object_get(choices, "levels");
    for (gsize i = 0; i < json_array_size(levels); i++) {
        const char *level = json_string_value(json_array_get(levels, i));
        pt_form_add(menu, (PtItem){PT_ITEM_BUTTON, level, NULL,
                                   pt_traits_if(g_strcmp0(level, get_text(choices, "level")) == 0,
                                                PT_ITEM_IS_ON),
                                   .target = level, .respond = choose_level});
    }
}

static void add_choices(PtForm *form, const json_t *choices)
{
    const gsize n_layers = json_array_size(json_object_get(choices, "layers"));
    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    if (json_array_size(json_object_get(choices, "levels")) > 1)
        pt_form_add(form, (PtItem){PT_ITEM_MENU, get_text(choices, "level"), .name = "level",
                                   .list = list_levels, .typed = _("Level")});
    for (guint i = 0; i < MIN(n_layers, MOST_ROWS); i++)
        add_layer(form, i);
    pt_form_end(form);
    if (n_layers > MOST_ROWS)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("pathtide-cli info lists the rest"), "faint"});
}

static gboolean is_side_view(const PtEditor *editor)
{
    return !pt_world_has(pt_editor_get_document(editor)->world, PT_WORLD_CELLS);
}

static void choose_view(PtForm *form, const PtResponse *response)
{
    if ((response->index == 1) != is_side_view(form->editor))
        pt_editor_reread_source(form->editor, NULL, NULL);
}

static void set_opacity(PtForm *form, const PtResponse *response)
{
    pt_editor_set_artwork_opacity(form->editor, response->number);
}

static void add_artwork(PtForm *form)
{
    const PtLoadedArtwork *artwork = pt_editor_get_artwork(form->editor);
    const char *unread = pt_editor_get_source_error(form->editor);
    if (artwork->cache) {
        pt_form_begin(form, (PtItem){PT_ITEM_ROW, .name = "artwork"});
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, _("Artwork"), NULL, PT_ITEM_IS_WHOLE});
        pt_form_add(
            form, (PtItem){PT_ITEM_SLIDER, _("Artwork"), NULL, PT_ITEM_GROWS, "opacity",
                           .respond = set_opacity,
                           .value = pt_editor_get_display(form->editor)->appearance.artwork_opacity,
                           .most = 1, .step = 0.05});
        pt_form_end(form);
    }
    if (unread)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_printf(form, _("This is the last good map. %s"), unread),
                                   "warning"});
    else if (artwork->error)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_form_printf(form, _("Of the artwork, %s."), artwork->error),
                                   "warning"});
}

static void describe(PtForm *form, PtEditor *editor)
{
    State *state = form->state;
    const PtSource *source = pt_editor_get_document(editor)->source;
    if (pt_update_text(&state->text, source->choices)) {
        json_decref(state->choices);
        state->choices = source->choices ? json_loads(source->choices, 0, NULL) : NULL;
    }
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .traits = PT_ITEM_IS_EVEN});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Copy Edits"), "small",
                               .tip = _("Copy a list of what you have changed, to make the same "
                                        "changes in the level editor"),
                               .action = "copy-edits"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, _("Reload"), "small", .action = "reload"});
    pt_form_end(form);
    if (pt_grid_get_outline(pt_source_get_grid(source)) == PT_OUTLINE_SQUARE)
        pt_form_add_either(form, _("Top-down"), _("Platformer"), is_side_view(editor), choose_view);
    add_artwork(form);
    if (state->choices)
        add_choices(form, state->choices);
    else
        pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                                   pt_editor_offers(editor, "reload")
                                       ? _("Reload to choose what its layers mean.")
                                       : _("Open the level again, with its folder, to see its "
                                           "artwork and choose what its layers mean."),
                                   "faint"});
}

const PtFormClass pt_source_form = {"source",
                                    NULL,
                                    describe,
                                    PT_CHANGED_DOCUMENT | PT_CHANGED_FILE,
                                    .section = PT_SECTION_SOURCE,
                                    .state_size = sizeof(State),
                                    .clear = clear};
