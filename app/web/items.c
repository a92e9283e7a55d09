/* A form's items, as the script takes them. */

#include "app/web/web.h"
#include "ui/editor/actions.h"

static const char *const kind_names[] = {
    [PT_ITEM_COLUMN] = "column",   [PT_ITEM_ROW] = "row",       [PT_ITEM_LIST] = "list",
    [PT_ITEM_TEXT] = "text",       [PT_ITEM_ICON] = "icon",     [PT_ITEM_SWATCH] = "swatch",
    [PT_ITEM_BUTTON] = "button",   [PT_ITEM_TOGGLE] = "toggle", [PT_ITEM_MENU] = "menu",
    [PT_ITEM_CHECK] = "check",     [PT_ITEM_CHOICE] = "choice", [PT_ITEM_NUMBER] = "number",
    [PT_ITEM_SLIDER] = "slider",   [PT_ITEM_ENTRY] = "entry",   [PT_ITEM_TABLE] = "table",
    [PT_ITEM_DRAWING] = "drawing",
};

/* By bit. */
static const char *const trait_names[] = {
    "grows", "leads", "on",      "disabled",     "markup",      "one-line",   "whole",
    "even",  "tight", "scrolls", "hears-typing", "takes-focus", "hides-text", "brief"};

static json_t *list_traits(const PtForm *form, const PtItem *item)
{
    PtItemTraits traits = item->traits;
    const gboolean has_state = item->kind != PT_ITEM_BUTTON || form->is_menu;
    if (item->action) {
        traits |=
            pt_traits_if(!pt_editor_is_enabled(form->editor, item->action), PT_ITEM_IS_DISABLED);
        traits |= pt_traits_if(
            has_state && pt_editor_is_active(form->editor, item->action, item->target) > 0,
            PT_ITEM_IS_ON);
    }
    json_t *names = json_array();
    for (guint bit = 0; bit < G_N_ELEMENTS(trait_names); bit++) {
        if (traits & 1U << bit)
            json_array_append_new(names, json_string(trait_names[bit]));
    }
    return names;
}

static json_t *describe_table(const PtTable *table)
{
    const PtRowSource *source = table->source;
    json_t *columns = json_array();
    for (guint i = 0; i < source->n_columns; i++) {
        const PtRowColumn *column = &source->columns[i];
        json_t *object =
            json_pack("{s:i, s:b, s:b, s:b}", "chars", (int)MAX(column->chars, table->chars[i]),
                      "grows", column->grows, "trails", column->xalign > 0, "hidden",
                      source->has_header && !table->titles[i]);
        pt_json_add_text(object, "title", table->titles[i]);
        json_array_append_new(columns, object);
    }
    return json_pack("{s:o, s:i, s:i, s:i, s:b, s:b}", "columns", columns, "length",
                     (int)table->length, "height", (int)MAX(table->height, 1), "lit",
                     (int)table->lit, "header", source->has_header, "interactive",
                     source->point || source->activate);
}

static void add_number(json_t *object, const char *key, double number)
{
    if (number != 0 && isfinite(number))
        json_object_set_new(object, key, json_real(number));
}

/* Its stamp changes whenever it looks different. */
static void add_swatch(json_t *object, const PtItem *item)
{
    const PtSwatch *swatch = &item->swatch;
    g_autofree char *stamp =
        g_strdup_printf("%d %p %x %x %d %u", swatch->kind, (const void *)swatch->palette,
                        swatch->look.fill, swatch->look.ink, swatch->look.motif, swatch->index);
    json_object_set_new(object, "swatch",
                        json_pack("{s:i, s:i, s:s}", "width",
                                  pt_swatch_get_width(swatch, item->height), "height", item->height,
                                  "stamp", stamp));
}

static json_t *list_items(const PtForm *form, guint first, guint end);

static json_t *describe_item(const PtForm *form, guint position)
{
    const PtItem *item = pt_form_item(form, position);
    g_autofree char *key = pt_item_get_key(item);
    json_t *object = json_pack("{s:s, s:i, s:o}", "kind", kind_names[item->kind], "position",
                               (int)position, "traits", list_traits(form, item));
    const char *const texts[][2] = {
        {"key", key},       {"text", item->text}, {"style", item->style}, {"name", item->name},
        {"tip", item->tip}, {"note", item->note}, {"icon", item->icon},   {"typed", item->typed}};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        pt_json_add_text(object, texts[i][0], texts[i][1]);
    add_number(object, "value", item->value);
    add_number(object, "least", item->least);
    add_number(object, "most", item->most);
    add_number(object, "step", item->step);
    add_number(object, "lines", item->lines);
    for (gsize i = 0; item->choices && item->choices[i]; i++) {
        g_autofree char *choice = g_utf8_make_valid(item->choices[i], -1);
        pt_json_append_to(object, "choices", json_string(choice));
    }
    if (item->kind == PT_ITEM_DRAWING)
        json_object_set_new(
            object, "drawing",
            json_pack("{s:i, s:b}", "height", item->height, "interactive", item->respond != NULL));
    else if (item->height > 0)
        add_swatch(object, item);
    if (item->kind == PT_ITEM_TABLE)
        json_object_set_new(object, "table", describe_table(&item->table));
    if (item->end > position + 1)
        json_object_set_new(object, "children", list_items(form, position + 1, item->end));
    return object;
}

static json_t *list_items(const PtForm *form, guint first, guint end)
{
    json_t *items = json_array();
    for (guint position = first; position < end; position = pt_form_item(form, position)->end)
        json_array_append_new(items, describe_item(form, position));
    return items;
}

json_t *pt_form_to_json(const PtForm *form)
{
    return list_items(form, 0, form->items->len);
}
