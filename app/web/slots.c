/* Keeps the forms on the page up to date, and passes on what is done with them. */

#include "app/web/web.h"

#define CATCH_UP_MS 70

static GPtrArray *slots;
static PtForm *menu; /* as it was last opened; or NULL */
static gboolean
    has_news;         /* since the forms were last sent; the state of any action may have changed */
static guint resting; /* the timer until which paced forms wait */
static gboolean is_hurried;

void pt_slot_outdate(gpointer slot)
{
    ((PtSlot *)slot)->is_outdated = has_news = TRUE;
}

PtSlot *pt_slot_add(const PtFormClass *klass, const char *place, guint pane)
{
    slots = slots ? slots : g_ptr_array_new();
    PtSlot *slot = pt_new(PtSlot, NULL, slots->len, place, pane);
    slot->form = pt_form_new(klass, pt_web.editor, pt_slot_outdate, slot);
    g_ptr_array_add(slots, slot);
    pt_web_send("slot", json_pack("{s:i, s:s, s:s}", "form", (int)slot->id, "place", place, "name",
                                  klass->name));
    return slot;
}

void pt_slots_note(PtChanges changes)
{
    has_news |= changes != PT_CHANGED_PHASE;
    if (changes == PT_CHANGED_PHASE && pt_editor_get_display(pt_web.editor)->on_story)
        changes = PT_CHANGED_CLIP_TIME;
    PT_EACH_POINTER (PtSlot, slot, slots) {
        if (pt_form_follows(slot->form, changes))
            pt_slot_outdate(slot);
    }
}

/* Tables and drawings fetch what they show, so a form that was described is news even if its items
 * are the same. */
static void send_form(PtSlot *slot, gboolean was_described)
{
    g_autoptr(json_t) items = pt_form_to_json(slot->form);
    g_autofree char *text = json_dumps(items, JSON_COMPACT);
    if (pt_update_text(&slot->sent, text) || was_described)
        pt_web_send("form", json_pack("{s:i, s:O}", "form", (int)slot->id, "items", items));
}

static void end_rest(gpointer unused)
{
    resting = 0;
    is_hurried = FALSE;
    PT_EACH_POINTER (PtSlot, slot, slots) {
        is_hurried |= slot->is_shown && slot->is_outdated;
        /* Once changes stop, it catches up once more. */
        if (slot->form->is_hurried || slot->is_outdated)
            pt_slot_outdate(slot);
    }
}

void pt_slots_send(gboolean at_once)
{
    const gboolean may_catch_up = at_once || !resting;
    if (!has_news && !at_once)
        return;
    has_news = FALSE;
    PT_EACH_POINTER (PtSlot, slot, slots) {
        const gboolean is_shown = pt_form_is_shown(slot->form);
        const gboolean is_paced = slot->form->klass->is_paced;
        const gboolean describes = is_shown != slot->is_shown ||
                                   (is_shown && slot->is_outdated && (!is_paced || may_catch_up));
        slot->is_outdated &= is_shown && !describes;
        slot->is_shown = is_shown;
        if (describes) {
            slot->form->is_hurried = is_paced && is_shown && is_hurried && !at_once;
            pt_form_describe(slot->form);
        }
        if (describes && is_paced && !resting)
            resting = g_timeout_add_once(CATCH_UP_MS, end_rest, NULL);
        if (describes || is_shown)
            send_form(slot, describes);
    }
    is_hurried = FALSE;
}

/* The form that a message names, and its item; NULL if that is no longer there. */
static const PtItem *find_item(const json_t *message, PtForm **form)
{
    const guint id = pt_message_get_index(message, "form");
    const guint position = pt_message_get_index(message, "position");
    *form = id < slots->len ? ((const PtSlot *)slots->pdata[id])->form : menu;
    return *form && position < (*form)->items->len ? pt_form_item(*form, position) : NULL;
}

json_t *pt_slots_respond(const json_t *message)
{
    static const PtName kinds[] = {[PT_RESPONSE_GIVEN] = {"given"},
                                   [PT_RESPONSE_PASSING] = {"passing"},
                                   [PT_RESPONSE_POINTED] = {"pointed"},
                                   {NULL}};
    PtForm *form = NULL;
    const PtItem *item = find_item(message, &form);
    PtResponse response = {
        MAX(pt_names_parse(kinds, "kind", pt_message_get_text(message, "kind"), NULL), 0),
        pt_message_get_number(message, "number"),
        pt_message_get_text(message, "text"),
        {pt_message_get_number(message, "x"), pt_message_get_number(message, "y")},
        {pt_message_get_number(message, "width"), pt_message_get_number(message, "height")}};
    if (item && item->kind == PT_ITEM_NUMBER && response.text &&
        !pt_number_parse_typed(response.text, &response.number))
        form->outdated(form->data);
    else if (item)
        pt_form_respond(form, pt_message_get_index(message, "position"), response);
    return NULL;
}

static json_t *show_menu(PtForm *opened)
{
    g_clear_pointer(&menu, pt_form_free);
    menu = opened;
    return pt_form_to_json(menu);
}

json_t *pt_slots_open_menu(const json_t *message)
{
    PtForm *form = NULL;
    const PtItem *item = find_item(message, &form);
    return item && item->list
               ? show_menu(pt_form_open_menu(form, pt_message_get_index(message, "position")))
               : json_array();
}

void pt_slots_pop_up(PtForm *opened, PtPoint at)
{
    pt_web_send("menu",
                json_pack("{s:o, s:f, s:f}", "items", show_menu(opened), "x", at.x, "y", at.y));
}

json_t *pt_slots_list_rows(const json_t *message)
{
    PtForm *form = NULL;
    const PtItem *item = find_item(message, &form);
    json_t *rows = json_array();
    if (!item || !item->table.source)
        return rows;
    const guint end = MIN(pt_message_get_index(message, "end"), item->table.length);
    for (guint row = pt_message_get_index(message, "first"); row < end; row++) {
        char *cells[PT_MOST_ROW_CELLS] = {0};
        json_t *object = json_pack("{s:b}", "dimmed", item->table.source->fill(form, row, cells));
        for (guint i = 0; i < PT_MOST_ROW_CELLS; i++) {
            g_autofree char *cell = cells[i];
            g_autofree char *valid = g_utf8_make_valid(cell ? cell : "", -1);
            pt_json_append_to(object, "cells", json_string(valid));
        }
        json_array_append_new(rows, object);
    }
    return rows;
}

json_t *pt_slots_use_row(const json_t *message)
{
    PtForm *form = NULL;
    const PtItem *item = find_item(message, &form);
    const PtRowSource *source = item ? item->table.source : NULL;
    const guint row = item && pt_message_get_index(message, "row") < item->table.length
                          ? pt_message_get_index(message, "row")
                          : PT_NO_ROW;
    if (source && source->point && !pt_message_has(message, "activates"))
        source->point(form, row);
    else if (source && source->activate && row != PT_NO_ROW && pt_message_has(message, "activates"))
        source->activate(form, row);
    return NULL;
}

json_t *pt_slots_draw(const json_t *message)
{
    PtForm *form = NULL;
    const PtItem *item = find_item(message, &form);
    const double scale = pt_message_get_number(message, "scale");
    const PtPoint size = {pt_message_get_number(message, "width"),
                          pt_message_get_number(message, "height")};
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)round(size.x * scale), (int)round(size.y * scale));
    if (!item || cairo_image_surface_get_width(image) == 0 ||
        cairo_image_surface_get_height(image) == 0)
        return NULL;
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, scale, scale);
    if (item->draw)
        item->draw(form, item->index, cr, size, scale);
    else
        pt_swatch_draw(&item->swatch, cr, item->height);
    cairo_destroy(cr);
    pt_host_paint(pt_image_get_rgba(image, FALSE), cairo_image_surface_get_width(image),
                  cairo_image_surface_get_height(image));
    return NULL;
}
