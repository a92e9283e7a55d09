/* Which dialog is open, and the frame that they share. */

#include "app/web/web.h"
#include "ui/editor/files.h"
#include "ui/editor/typing.h"

#define MOST_FILES_LISTED 300

static PtWebDialog open_dialog;
static PtSlot *fields_slot, *shared_slots[2];
static struct {
    const PtDialog *dialog;
    PtForm *form;
    PtDialogWords words;
} shared;
static GStrv files;

gboolean pt_dialog_is(PtWebDialog dialog)
{
    return open_dialog == dialog;
}

void pt_dialog_open(PtWebDialog dialog)
{
    open_dialog = dialog;
    pt_slots_note(PT_CHANGED_PAGE | PT_CHANGED_LAYOUT);
}

void pt_dialog_close(void)
{
    pt_dialog_open(PT_DIALOG_NONE);
}

const char *pt_form_drop_mnemonic(PtForm *form, const char *label)
{
    GString *plain = g_string_new(label);
    g_string_replace(plain, "_", "", 1);
    return pt_form_keep(form, g_string_free(plain, FALSE));
}

void pt_dialog_add_title(PtForm *form, const char *title)
{
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, title, "title-4", .name = "dialog-title"});
}

static void cancel(PtForm *form, const PtResponse *response)
{
    if (pt_dialog_is(PT_DIALOG_TYPING))
        pt_editor_cancel_typing(form->editor);
    pt_dialog_close();
}

void pt_dialog_add_buttons(PtForm *form, const char *verb, gboolean can_accept,
                           void (*accept)(PtForm *form, const PtResponse *response))
{
    pt_form_begin(form, (PtItem){PT_ITEM_ROW, .style = "dialog-buttons", .name = "dialog-buttons"});
    pt_form_add(form, (PtItem){PT_ITEM_BUTTON, verb ? _("Cancel") : _("Close"), .name = "cancel",
                               .respond = cancel});
    if (verb)
        pt_form_add(form,
                    (PtItem){PT_ITEM_BUTTON, pt_form_drop_mnemonic(form, verb), "suggested-action",
                             pt_traits_if(!can_accept, PT_ITEM_IS_DISABLED), "accept",
                             .respond = accept});
    pt_form_end(form);
}

/* A shared dialog's own form stands between two of the page's. */

static gboolean shows_shared(const PtEditor *editor)
{
    return pt_dialog_is(PT_DIALOG_SHARED);
}

static gboolean shows_world(const PtEditor *editor)
{
    return shows_shared(editor) && shared.dialog == &pt_world_dialog;
}

static gboolean shows_page(const PtEditor *editor)
{
    return shows_shared(editor) && shared.dialog == &pt_page_dialog;
}

static void describe_title(PtForm *form, PtEditor *editor)
{
    pt_dialog_add_title(form, shared.words.title);
}

static void accept_shared(PtForm *form, const PtResponse *response)
{
    pt_dialog_close();
    shared.dialog->accept(shared.form);
}

static void describe_buttons(PtForm *form, PtEditor *editor)
{
    pt_dialog_add_buttons(form, shared.words.verb, TRUE, accept_shared);
}

void pt_dialog_open_shared(PtRequest request)
{
    shared.dialog = pt_request_get_dialog(request);
    shared.form = shared_slots[shared.dialog == &pt_page_dialog]->form;
    shared.words = shared.dialog->begin(shared.form, request);
    pt_dialog_open(PT_DIALOG_SHARED);
}

void pt_dialog_open_fields(const char *typed)
{
    pt_fields_form_begin(fields_slot->form, typed);
}

static gboolean shows_files(const PtEditor *editor)
{
    return pt_dialog_is(PT_DIALOG_FILES);
}

static void open_file(PtForm *form, const PtResponse *response)
{
    pt_dialog_close();
    pt_editor_open(form->editor, files[response->index]);
}

static void clear_filter(gpointer state)
{
    g_free(*(char **)state);
}

static void set_filter(PtForm *form, const PtResponse *response)
{
    pt_update_text(form->state, response->text);
}

/* Its state is what the names must contain. */
static void describe_files(PtForm *form, PtEditor *editor)
{
    const char *filter = *(char **)form->state;
    g_autofree char *wanted = g_utf8_casefold(filter ? filter : "", -1);
    guint n_listed = 0;
    pt_dialog_add_title(form, _("Which Level?"));
    pt_form_add(form,
                (PtItem){PT_ITEM_ENTRY, _("Find"), NULL, PT_ITEM_HEARS_TYPING | PT_ITEM_TAKES_FOCUS,
                         "filter", .note = _("Find"), .respond = set_filter, .typed = filter});
    pt_form_begin(form,
                  (PtItem){PT_ITEM_COLUMN, NULL, "tile files", PT_ITEM_SCROLLS | PT_ITEM_IS_TIGHT});
    for (guint i = 0; files[i] && n_listed < MOST_FILES_LISTED; i++) {
        const char *name = strchr(files[i] + 1, '/') + 1;
        g_autofree char *folded = g_utf8_casefold(name, -1);
        if (strstr(folded, wanted) && ++n_listed)
            pt_form_add(form,
                        (PtItem){PT_ITEM_BUTTON, name, "flat", .index = i, .respond = open_file});
    }
    pt_form_end(form);
    pt_dialog_add_buttons(form, NULL, FALSE, NULL);
}

void pt_dialog_open_files(GStrv paths)
{
    g_strfreev(files);
    files = paths;
    pt_dialog_open(PT_DIALOG_FILES);
}

gboolean pt_dialog_has_files(void)
{
    return files != NULL;
}

void pt_dialogs_add(void)
{
    static const PtFormClass title = {"dialog", shows_shared, describe_title, PT_CHANGED_PAGE};
    static const PtFormClass buttons = {"dialog", shows_shared, describe_buttons, PT_CHANGED_PAGE};
    static const PtFormClass file_list = {"file-dialog",
                                          shows_files,
                                          describe_files,
                                          PT_CHANGED_PAGE,
                                          .state_size = sizeof(char *),
                                          .clear = clear_filter};
    static PtFormClass world;
    static PtFormClass page;
    world = *pt_world_dialog.form;
    world.is_shown = shows_world;
    page = *pt_page_dialog.form;
    page.is_shown = shows_page;
    pt_slot_add(&title, "dialog", 0);
    shared_slots[0] = pt_slot_add(&world, "dialog", 0);
    shared_slots[1] = pt_slot_add(&page, "dialog", 0);
    pt_slot_add(&buttons, "dialog", 0);
    fields_slot = pt_slot_add(&pt_fields_form, "dialog", 0);
    pt_slot_add(&file_list, "dialog", 0);
    pt_slot_add(&pt_typing_form, "dialog", 0);
    pt_slot_add(&pt_shortcuts_form, "dialog", 0);
    pt_slot_add(&pt_about_form, "dialog", 0);
}
