/* Shows one of the editor's forms. */
#pragma once

#include "ui/editor/forms/forms.h"
#include "ui/gtk/common/panel.h"

/* In a .ui file, its "form" is the name of one that stands outside the inspector. It has that name
 * as a CSS class. */
G_DECLARE_FINAL_TYPE(PtFormView, pt_form_view, PT, FORM_VIEW, PtPanel)

/* Not yet bound. */
GtkWidget *pt_form_view_new(const PtFormClass *klass);

/* Once it is bound. */
PtForm *pt_form_view_get_form(PtFormView *self);
