#include "ui/editor/forms/form.h"

#include "ui/editor/actions.h"
#include "ui/editor/jobs.h"

#include <math.h>

static void clear_item(gpointer item)
{
    g_strfreev(((PtItem *)item)->choices);
}

PtForm *pt_form_new(const PtFormClass *klass, PtEditor *editor, void (*outdated)(gpointer data),
                    gpointer data)
{
    PtForm *self =
        pt_new(PtForm, klass, pt_editor_ref(editor), g_malloc0(klass->state_size),
               pt_array_new(PtItem), .outdated = outdated, .data = data,
               .texts = g_ptr_array_new_with_free_func(g_free), .open = pt_array_new(guint));
    g_array_set_clear_func(self->items, clear_item);
    return self;
}

void pt_form_free(PtForm *self)
{
    pt_editor_cancel_jobs(self->editor, self);
    if (!self->is_menu && self->klass->clear)
        self->klass->clear(self->state);
    if (!self->is_menu)
        g_free(self->state);
    g_array_unref(self->items);
    g_array_unref(self->open);
    g_ptr_array_unref(self->texts);
    pt_editor_unref(self->editor);
    g_free(self);
}

gboolean pt_form_is_shown(const PtForm *self)
{
    const PtFormClass *klass = self->klass;
    return (!klass->section || pt_editor_has_section(self->editor, klass->section)) &&
           (!klass->is_shown || klass->is_shown(self->editor));
}

gboolean pt_form_follows(const PtForm *self, PtChanges changes)
{
    return (changes & (self->klass->changes |
                       (self->klass->section ? PT_CHANGED_PAGE | PT_CHANGED_LAYOUT : 0))) != 0;
}

static void describe_section(PtForm *self, PtSection section)
{
    const PtName *name = &pt_section_names[section];
    const gboolean is_unfolded = pt_editor_get_display(self->editor)->section == section;
    pt_form_add(self, (PtItem){PT_ITEM_BUTTON, _(name->title), "flat section",
                               pt_traits_if(is_unfolded, PT_ITEM_IS_ON),
                               pt_form_printf(self, "%s-section", name->name),
                               .icon = is_unfolded ? "pan-down" : "pan-end", .action = "section",
                               .target = name->name});
    if (!is_unfolded)
        return;
    pt_form_begin(self, (PtItem){PT_ITEM_COLUMN, .style = "unfolded"});
    self->klass->describe(self, self->editor);
    pt_form_end(self);
}

void pt_form_describe(PtForm *self)
{
    g_array_set_size(self->items, 0);
    g_ptr_array_set_size(self->texts, 0);
    if (!pt_form_is_shown(self)) {
        /* What a paced form keeps is of one moment, and may hold a large search. */
        if (self->klass->is_paced && self->klass->clear)
            self->klass->clear(self->state);
        return;
    }
    if (self->klass->section)
        describe_section(self, self->klass->section);
    else
        self->klass->describe(self, self->editor);
    g_assert(self->open->len == 0);
}

char *pt_item_get_key(const PtItem *item)
{
    const guint passing = PT_ITEM_IS_ON | PT_ITEM_IS_DISABLED | PT_ITEM_TAKES_FOCUS;
    return g_strdup_printf("%d %x %u %u %d%d %p %s %s %s", item->kind, item->traits & ~passing,
                           item->index, item->lines, item->icon != NULL, item->height > 0,
                           (const void *)item->table.source, item->name ? item->name : "",
                           item->action ? item->action : "", item->target ? item->target : "");
}

static double limit(const PtItem *item, double number)
{
    if (item->kind == PT_ITEM_CHOICE)
        return fmax(fmin(number, g_strv_length(item->choices) - 1.0), 0);
    if (item->kind == PT_ITEM_SLIDER)
        return fmax(pt_tidy(round(fmin(number, item->most) / item->step) * item->step),
                    pt_tidy(item->least));
    if (item->kind != PT_ITEM_NUMBER || (item->traits & PT_ITEM_IS_TIGHT))
        return number;
    const double unit = pow(10, item->digits);
    return CLAMP(round(number * unit) / unit, item->least, item->most);
}

void pt_form_respond(PtForm *self, guint position, PtResponse response)
{
    /* Acting describes the form again, which frees the item's texts. */
    const PtItem item = *pt_form_item(self, position);
    g_autofree char *action = g_strdup(item.action);
    g_autofree char *target = g_strdup(item.target);
    if (!pt_form_is_shown(self) || (item.traits & PT_ITEM_IS_DISABLED))
        return;
    response.index = item.index;
    response.text = response.text ? response.text : target;
    response.number = limit(&item, response.number);
    if (action)
        pt_editor_activate(self->editor, action, target);
    else if (item.respond)
        item.respond(self, &response);
    /* Whatever was done, the controls then show what is so. */
    if (response.kind != PT_RESPONSE_POINTED)
        self->outdated(self->data);
}

PtForm *pt_form_open_menu(PtForm *self, guint position)
{
    PtForm *menu = pt_form_new(self->klass, self->editor, self->outdated, self->data);
    g_free(menu->state);
    menu->state = self->state;
    menu->is_menu = TRUE;
    pt_form_item(self, position)->list(menu, pt_form_item(self, position)->index);
    return menu;
}

const char *pt_form_keep(PtForm *self, char *text)
{
    if (text)
        g_ptr_array_add(self->texts, text);
    return text;
}

const char *pt_form_printf(PtForm *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return pt_form_keep(self, text);
}

void pt_form_add(PtForm *self, PtItem item)
{
    if (item.action && !pt_editor_offers(self->editor, item.action))
        return;
    const char **texts[] = {&item.text, &item.style, &item.name,   &item.tip,
                            &item.note, &item.icon,  &item.target, &item.typed};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = pt_form_keep(self, g_strdup(*texts[i]));
    item.end = self->items->len + 1;
    g_array_append_val(self->items, item);
}

void pt_form_begin(PtForm *self, PtItem holder)
{
    g_array_append_val(self->open, self->items->len);
    pt_form_add(self, holder);
}

/* One that holds nothing is left out. */
void pt_form_end(PtForm *self)
{
    const guint position = g_array_index(self->open, guint, self->open->len - 1);
    g_array_set_size(self->open, self->open->len - 1);
    g_array_index(self->items, PtItem, position).end = self->items->len;
    if (self->items->len == position + 1)
        g_array_set_size(self->items, position);
}

void pt_form_begin_heading(PtForm *self, const char *text, const char *name)
{
    pt_form_begin(self, (PtItem){PT_ITEM_ROW, .style = "heading-row"});
    pt_form_add(self,
                (PtItem){PT_ITEM_TEXT, text, "heading", PT_ITEM_GROWS | PT_ITEM_IS_ONE_LINE, name});
}

void pt_form_add_small_button(PtForm *self, const char *text, const char *action, const char *tip)
{
    pt_form_add(self, (PtItem){PT_ITEM_BUTTON, text, "flat small", .tip = tip, .action = action});
}

void pt_form_add_close_button(PtForm *self, const char *text, const char *action)
{
    pt_form_add(self, (PtItem){PT_ITEM_BUTTON, text, "flat small circular", PT_ITEM_HIDES_TEXT,
                               .icon = "close", .action = action});
}

void pt_form_add_either(PtForm *self, const char *first, const char *second, gboolean is_second,
                        void (*respond)(PtForm *form, const PtResponse *response))
{
    pt_form_begin(self, (PtItem){PT_ITEM_ROW, NULL, "linked", PT_ITEM_IS_EVEN | PT_ITEM_IS_TIGHT});
    pt_form_add(self, (PtItem){PT_ITEM_TOGGLE, first, NULL, pt_traits_if(!is_second, PT_ITEM_IS_ON),
                               .index = 0, .respond = respond});
    pt_form_add(self, (PtItem){PT_ITEM_TOGGLE, second, NULL, pt_traits_if(is_second, PT_ITEM_IS_ON),
                               .index = 1, .respond = respond});
    pt_form_end(self);
}

void pt_form_add_choices(PtForm *self, const char *heading, const PtName *names, const char *action)
{
    pt_form_add(self, (PtItem){PT_ITEM_TEXT, heading});
    for (; names->name; names++)
        pt_form_add(self, (PtItem){PT_ITEM_BUTTON, _(names->title), .action = action,
                                   .target = names->name});
}

GStrv pt_names_list_titles(const PtName *names)
{
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
    for (; names->name; names++)
        g_strv_builder_add(titles, _(names->title));
    return g_strv_builder_end(titles);
}

void pt_row_cells_escape(char **cells)
{
    for (int i = 0; i < PT_MOST_ROW_CELLS; i++)
        cells[i] = cells[i] ? pt_escape_taken(cells[i]) : NULL;
}

gboolean pt_text_is_found(const char *text, const char *query)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *wanted = g_utf8_casefold(query ? query : "", -1);
    return strstr(folded, g_strstrip(wanted)) != NULL;
}
