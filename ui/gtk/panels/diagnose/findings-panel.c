#include "ui/editor/diagnosis.h"
#include "ui/editor/jobs.h"
#include "ui/gtk/panels/diagnose/panels.h"

struct _PtFindingsPanel {
    PtPanel parent;
    GtkLabel *summary, *notes;
    GtkBox *cards;
    GtkToggleButton *with_edits, *as_shipped;
    GtkButton *restore;
    AdwComboRow *survey;
    char *signature; /* of the cards, which stay while it does, and so keep the focus */
};

G_DEFINE_FINAL_TYPE(PtFindingsPanel, pt_findings_panel, PT_TYPE_PANEL)

static guint get_index(GtkWidget *button)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "finding"));
}

static void on_shown(GtkWidget *button, PtFindingsPanel *self)
{
    pt_editor_show_finding(pt_panel_get_editor(self), get_index(button));
}

static void on_applied(GtkWidget *button, PtFindingsPanel *self)
{
    pt_editor_apply_fix(pt_panel_get_editor(self), get_index(button));
}

static void on_dismissed(GtkWidget *button, PtFindingsPanel *self)
{
    pt_editor_dismiss(pt_panel_get_editor(self), get_index(button));
}

static void on_map_chosen(PtFindingsPanel *self)
{
    if (pt_panel_is_listening(self))
        pt_editor_show_shipped(pt_panel_get_editor(self),
                               gtk_toggle_button_get_active(self->as_shipped));
}

static void on_survey_chosen(PtFindingsPanel *self)
{
    if (pt_panel_is_listening(self))
        pt_editor_set_survey(pt_panel_get_editor(self), adw_combo_row_get_selected(self->survey));
}

static GtkWidget *new_button(PtFindingsPanel *self, guint index, const char *label,
                             const char *style, GCallback clicked)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, style);
    gtk_widget_add_css_class(button, "small");
    g_object_set_data(G_OBJECT(button), "finding", GUINT_TO_POINTER(index));
    g_signal_connect(button, "clicked", clicked, self);
    return button;
}

static GtkWidget *new_card(PtFindingsPanel *self, const PtFinding *finding, guint index)
{
    const PtSeverity severity = pt_rule_get_severity(finding->rule);
    g_autofree char *loose =
        g_markup_printf_escaped("<b>%s</b> %s", finding->headline, finding->cause);
    g_autofree char *markup = pt_bind_cells(loose);
    g_autofree char *style = g_strconcat("finding-", pt_severity_names[severity].name, NULL);
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *words = new_button(self, index, NULL, "flat", G_CALLBACK(on_shown));
    GtkWidget *footer = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_add_css_class(card, "finding");
    gtk_widget_add_css_class(card, style);
    gtk_widget_add_css_class(words, "words");
    gtk_widget_set_tooltip_text(words, _("Show on the map"));
    gtk_button_set_child(GTK_BUTTON(words),
                         g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "wrap",
                                      TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                                      "xalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(footer),
                   g_object_new(GTK_TYPE_LABEL, "label", _(pt_severity_names[severity].title),
                                "xalign", 0.0, "hexpand", TRUE, "margin-start", 8, "css-classes",
                                (const char *const[]){"caption", "dim-label", NULL}, NULL));
    if (finding->rule != PT_RULE_EXPECTATION && finding->anchors->len > 0 &&
        !pt_panel_get_document(self)->checks.error)
        gtk_box_append(GTK_BOX(footer),
                       new_button(self, index, _("Dismiss"), "flat", G_CALLBACK(on_dismissed)));
    if (finding->fix.kind != PT_FIX_NONE && !pt_editor_get_shipped(pt_panel_get_editor(self)))
        gtk_box_append(GTK_BOX(footer), new_button(self, index, _("Apply"), "suggested-action",
                                                   G_CALLBACK(on_applied)));
    gtk_box_append(GTK_BOX(card), words);
    gtk_box_append(GTK_BOX(card), footer);
    return card;
}

static void show_cards(PtFindingsPanel *self, const PtDiagnosis *diagnosis)
{
    const guint n_findings = diagnosis ? diagnosis->findings->len : 0;
    g_autoptr(GString) signature = g_string_new(NULL);
    for (guint i = 0; i < n_findings; i++) {
        const PtFinding *finding = g_ptr_array_index(diagnosis->findings, i);
        g_string_append_printf(signature, "%s%s\n", finding->headline, finding->cause);
    }
    if (!pt_update_text(&self->signature, signature->str))
        return;
    pt_remove_children(self->cards);
    for (guint i = 0; i < n_findings; i++)
        gtk_box_append(self->cards, new_card(self, g_ptr_array_index(diagnosis->findings, i), i));
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtFindingsPanel *self = PT_FINDINGS_PANEL(panel);
    const PtDisplay *display = pt_editor_get_display(editor);
    pt_set_visible(self, display->view == PT_VIEW_DIAGNOSE);
    if (display->view != PT_VIEW_DIAGNOSE ||
        !(changes & (PT_CHANGED_RUN | PT_CHANGED_BUSY | PT_CHANGED_FILE)))
        return;
    const PtDiagnosis *diagnosis = pt_editor_get_diagnosis(editor);
    g_autofree char *activity = pt_editor_describe_activity(editor, NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    for (guint i = 0; diagnosis && i < diagnosis->notes->len; i++)
        g_string_append_printf(notes, "%s%s", i > 0 ? " " : "",
                               (const char *)g_ptr_array_index(diagnosis->notes, i));
    const char *unread = pt_editor_get_source_error(editor);
    if (unread)
        g_string_append_printf(notes, "%s%s", notes->len > 0 ? " " : "",
                               _("The source cannot be read now, so this is the last good map."));
    if (diagnosis)
        pt_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->with_edits)), diagnosis->has_edits);
    gtk_toggle_button_set_active(display->shows_shipped ? self->as_shipped : self->with_edits,
                                 TRUE);
    if (diagnosis)
        pt_label_take(self->summary, pt_diagnosis_summarise(diagnosis));
    else
        pt_label_take(self->summary, g_strdup(activity ? activity : _("Cancelled")));
    pt_label_take(self->notes, g_strdup(notes->str));
    pt_set_visible(self->notes, notes->len > 0);
    g_autofree char *restore =
        g_strdup_printf(_("Restore %u Dismissed"), diagnosis ? diagnosis->n_dismissed : 0);
    gtk_button_set_label(self->restore, restore);
    pt_set_visible(self->restore, diagnosis && diagnosis->n_dismissed > 0);
    adw_combo_row_set_selected(self->survey, display->survey);
    show_cards(self, diagnosis);
}

static void finalize(GObject *object)
{
    g_free(PT_FINDINGS_PANEL(object)->signature);
    G_OBJECT_CLASS(pt_findings_panel_parent_class)->finalize(object);
}

static void pt_findings_panel_class_init(PtFindingsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    PT_PANEL_CLASS(klass)->update = update;
    PT_BIND_TEMPLATE(klass, PtFindingsPanel, "findings-panel", summary, notes, cards, restore,
                     survey, with_edits, as_shipped);
    PT_BIND_HANDLERS(klass, on_map_chosen);
}

static void pt_findings_panel_init(PtFindingsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    pt_combo_row_set_names(self->survey, pt_survey_names);
    g_signal_connect_swapped(self->survey, "notify::selected", G_CALLBACK(on_survey_chosen), self);
}
