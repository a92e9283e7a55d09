#include "ui/widgets/compare-table.h"

#include "core/explain/verdict.h"
#include "ui/widgets/swatch.h"

struct _PtCompareTable {
    PtPanel parent;
    GtkGrid *grid;
    GtkWidget *keys[PT_MOST_PANES];
    GtkInscription *cells[PT_MOST_PANES][PT_N_COLUMNS];
    const PtPalette *palette;
};

G_DEFINE_FINAL_TYPE(PtCompareTable, pt_compare_table, PT_TYPE_PANEL)

static void show_row(PtCompareTable *self, const PtComparison *results, guint row)
{
    for (PtColumn column = 0; column < PT_N_COLUMNS; column++) {
        GtkInscription *cell = self->cells[row][column];
        g_autofree char *text =
            results ? pt_comparison_format_cell(results, row, column) : g_strdup("");
        const gboolean refused =
            column == PT_COLUMN_VERDICT && results && !results->contenders[row].run;
        g_autofree char *numbered = g_strdup_printf("%u  %s", row + 1, text);
        gtk_inscription_set_text(cell, refused                      ? "Does not fit this world"
                                       : column == PT_COLUMN_SEARCH ? numbered
                                                                    : text);
        gtk_widget_set_tooltip_text(GTK_WIDGET(cell), *text ? text : NULL);
    }
    const gboolean cheapest = results && pt_comparison_get_excess(results, row) <= 0;
    (cheapest ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(
        GTK_WIDGET(self->cells[row][PT_COLUMN_VERDICT]), "success");
}

static void update(PtPanel *panel, PtChanges changes)
{
    PtCompareTable *self = PT_COMPARE_TABLE(panel);
    PtWorkspace *workspace = pt_panel_get_workspace(self);
    const PtView *view = pt_workspace_get_view(workspace);
    gtk_widget_set_visible(GTK_WIDGET(self), view->mode == PT_MODE_COMPARE);
    if (view->mode != PT_MODE_COMPARE || !(changes & PT_CHANGED_RUN))
        return;
    const guint length = pt_workspace_get_document(workspace)->lineup.length;
    const PtComparison *results = pt_workspace_get_results(workspace);
    for (guint row = 0; row < PT_MOST_PANES; row++) {
        if (self->palette != view->palette)
            adw_bin_set_child(ADW_BIN(self->keys[row]), pt_swatch_new_pane(row, view->palette));
        gtk_widget_set_visible(self->keys[row], row < length);
        for (PtColumn column = 0; column < PT_N_COLUMNS; column++)
            gtk_widget_set_visible(GTK_WIDGET(self->cells[row][column]), row < length);
        show_row(self, results && row < results->length ? results : NULL, row);
    }
    self->palette = view->palette;
}

/* Cells have fixed sizes, so that new results never resize the canvas under a stroke. */
static GtkInscription *add_cell(PtCompareTable *self, int row, PtColumn column)
{
    static const guint least[PT_N_COLUMNS] = {12, 5, 7, 5, 6, 7, 6, 15};
    static const guint natural[PT_N_COLUMNS] = {26, 9, 14, 9, 11, 10, 10, 36};
    const gboolean is_text = column == PT_COLUMN_SEARCH || column == PT_COLUMN_VERDICT;
    GtkInscription *cell = g_object_new(
        GTK_TYPE_INSCRIPTION, "min-chars", least[column], "nat-chars", natural[column], "min-lines",
        2, "xalign", is_text ? 0.0 : 1.0, "hexpand", column == PT_COLUMN_VERDICT, "margin-start",
        column == PT_COLUMN_VERDICT ? 10 : 0, "text-overflow",
        GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    g_autofree char *name = g_strdup_printf("%s-%d", pt_column_names[column].name, row);
    gtk_widget_set_name(GTK_WIDGET(cell), name);
    gtk_grid_attach(self->grid, GTK_WIDGET(cell), (int)column + 1, row, 1, 1);
    return cell;
}

static void pt_compare_table_class_init(PtCompareTableClass *klass)
{
    PT_PANEL_CLASS(klass)->update = update;
}

static void pt_compare_table_init(PtCompareTable *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 5, "css-classes",
                              (const char *[]){"drawer", "compare-table", "numeric", NULL}, NULL);
    for (PtColumn column = 0; column < PT_N_COLUMNS; column++) {
        GtkInscription *title = add_cell(self, 0, column);
        gtk_inscription_set_text(title, pt_column_names[column].title);
        gtk_inscription_set_yalign(title, 1);
        gtk_widget_add_css_class(GTK_WIDGET(title), "faint");
        for (int row = 0; row < PT_MOST_PANES; row++)
            self->cells[row][column] = add_cell(self, row + 1, column);
    }
    for (int row = 0; row < PT_MOST_PANES; row++) {
        self->keys[row] = adw_bin_new();
        gtk_grid_attach(self->grid, self->keys[row], 0, row + 1, 1, 1);
    }
    /* In a narrow window it scrolls, rather than widen the window. */
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", self->grid, NULL));
}
