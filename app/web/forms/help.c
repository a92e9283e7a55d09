/* The list of shortcuts; and what the page is, with the licences of what it holds. */

#include "app/web/web.h"
#include "ui/editor/shortcuts.h"

#define LICENCES "/resources/licences"

static gboolean shows_shortcuts(const PtEditor *editor)
{
    return pt_dialog_is(PT_DIALOG_SHORTCUTS);
}

static void add_shortcut(PtForm *form, const PtKeyHelp *help)
{
    g_auto(GStrv) keys = g_strsplit(_(help->keys), " ", -1);
    pt_form_begin(form, (PtItem){PT_ITEM_ROW});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(help->title), NULL, PT_ITEM_GROWS});
    for (gsize i = 0; keys[i]; i++)
        pt_form_add(form, (PtItem){PT_ITEM_TEXT, keys[i], "key", PT_ITEM_IS_WHOLE});
    pt_form_end(form);
}

static void describe_shortcuts(PtForm *form, PtEditor *editor)
{
    pt_dialog_add_title(form, _("Shortcuts"));
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, .traits = PT_ITEM_SCROLLS});
    for (const PtKeyHelp *help = pt_key_help; help->title; help++) {
        if (!help->needs_desktop && help->keys)
            add_shortcut(form, help);
        else if (!help->needs_desktop)
            pt_form_add(form, (PtItem){PT_ITEM_TEXT, _(help->title), "heading"});
    }
    pt_form_end(form);
    pt_dialog_add_buttons(form, NULL, FALSE, NULL);
}

const PtFormClass pt_shortcuts_form = {"help-dialog", shows_shortcuts, describe_shortcuts};

static gboolean shows_about(const PtEditor *editor)
{
    return pt_dialog_is(PT_DIALOG_ABOUT);
}

static void add_licence(PtForm *form, const char *name)
{
    g_autofree char *path = g_build_filename(LICENCES, name, NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return;
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, name, "heading"});
    pt_form_add(form, (PtItem){PT_ITEM_TEXT, text, "licence"});
}

static void describe_about(PtForm *form, PtEditor *editor)
{
    g_autoptr(GDir) folder = g_dir_open(LICENCES, 0, NULL);
    pt_dialog_add_title(form, "Pathtide " PT_VERSION);
    pt_form_add(form, (PtItem){PT_ITEM_TEXT,
                               _("Watch a search find its way. This page works offline, and sends "
                                 "nothing anywhere. It is free software, made of these parts:")});
    pt_form_begin(form, (PtItem){PT_ITEM_COLUMN, NULL, NULL, PT_ITEM_SCROLLS, "licences"});
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        add_licence(form, name);
    pt_form_end(form);
    pt_dialog_add_buttons(form, NULL, FALSE, NULL);
}

const PtFormClass pt_about_form = {"help-dialog", shows_about, describe_about};
