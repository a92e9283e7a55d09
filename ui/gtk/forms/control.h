/* The widgets of one item of a form. They outlast a description: when the form no longer has the
 * item they are hidden, and used again if it comes back. */
#pragma once

#include "ui/editor/forms/form.h"
#include "ui/gtk/common/panel.h"

#define PT_NO_POSITION G_MAXUINT

typedef struct {
    PtForm *form;
    guint position;             /* of its item; PT_NO_POSITION while it is hidden */
    char *key;                  /* all that its widgets were built for */
    gboolean is_in_list;        /* and so a row, with its text */
    gboolean is_new;            /* it has been hidden since it was last shown */
    gboolean is_showing;        /* its widgets are being set, and not by the user */
    GtkWidget *outer;           /* which its parent holds, and which owns it */
    GtkWidget *widget;          /* the control itself, or the box for its children */
    GtkWidget *label, *picture; /* within a button; either may be NULL */
    GPtrArray *children;        /* PtControl; NULL unless it holds items */

    /* As last shown, since setting most of these again would cause a relayout. */
    char *text, *style, *tip, *note, *icon, *typed, *choices;
    PtItemTraits traits;
    PtSwatch swatch;

    gboolean is_held; /* a slider */
    PtForm *menu;     /* as it was last opened; or NULL */
} PtControl;

/* How a kind of item is shown. `build` sets `widget`, and `outer` if that is another. */
typedef struct {
    void (*build)(PtControl *self, const PtItem *item);
    void (*show)(PtControl *self, const PtItem *item); /* may be NULL */
} PtControlKind;

extern const PtControlKind pt_text_control, pt_icon_control, pt_swatch_control, pt_table_control,
    pt_drawing_control;
extern const PtControlKind pt_button_control, pt_menu_control, pt_check_control;
extern const PtControlKind pt_choice_control, pt_number_control, pt_slider_control,
    pt_entry_control;

/* For a column that holds the form's top items. Its widget owns it. */
PtControl *pt_control_new_root(PtForm *form);

/* Brings the children into line with the items from `first` to before `end`. */
void pt_control_show_children(PtControl *self, guint first, guint end);

/* Lets go of the form, which is about to be freed. */
void pt_control_detach(PtControl *self);

/* For the kinds. The first is NULL while it is hidden or being set. */
const PtItem *pt_control_get_item(const PtControl *self);
void pt_control_respond(PtControl *self, PtResponse response);
void pt_control_put_in_row(PtControl *self);
void pt_control_show_picture(PtControl *self, const PtItem *item);

/* Enters what has been typed, if `focus` is within a form's field. */
void pt_control_commit(GtkWidget *focus);
