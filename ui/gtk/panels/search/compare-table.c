#include "core/explain/crowd-words.h"
#include "core/explain/verdict.h"
#include "ui/editor/readouts.h"
#include "ui/gtk/common/widgets.h"
#include "ui/gtk/panels/search/panels.h"

struct _PtCompareTable {
    PtPanel parent;
    GtkGrid *grid;
    GtkWidget *keys[PT_MOST_PANES];
    GtkInscription *cells[PT_MOST_PANES][PT_N_COLUMNS];
    GtkInscription *titles[PT_N_COLUMNS];
    const PtName *names; /* of the columns */
    const PtPalette *palette;
};

G_DEFINE_FINAL_TYPE(PtCompareTable, pt_compare_table, PT_TYPE_PANEL)

/* Takes `text`. */
static void show_cell(PtCompareTable *self, guint row, guint column, char *text)
{
    GtkInscription *cell = self->cells[row][column];
    g_autofree char *numbered = g_strdup_printf("%u  %s", row + 1, text);
    gtk_inscription_set_text(cell, column == 0 ? numbered : text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(cell), *text ? text : NULL);
    g_free(text);
}

/* Cells have fixed sizes, so that new results never resize the canvas under a stroke. */
static void set_columns(PtCompareTable *self, const PtName *names)
{
    static const guint least[][PT_N_COLUMNS] = {{12, 5, 7, 6, 6, 7, 6, 14},
                                                {16, 7, 6, 8, 5, 6, 7, 10}};
    static const guint natural[][PT_N_COLUMNS] = {{26, 9, 14, 9, 11, 10, 10, 36},
                                                  {22, 12, 12, 10, 9, 9, 10, 26}};
    const int kind = names == pt_crowd_column_names;
    self->names = names;
    for (guint column = 0; column < PT_N_COLUMNS; column++) {
        gtk_inscription_set_text(self->titles[column], _(names[column].title));
        for (int row = 0; row <= PT_MOST_PANES; row++) {
            g_autofree char *name = g_strdup_printf("%s-%d", names[column].name, row);
            g_object_set(row == 0 ? self->titles[column] : self->cells[row - 1][column], "name",
                         name, "min-chars", least[kind][column], "nat-chars", natural[kind][column],
                         NULL);
        }
    }
}

static void update(PtPanel *panel, PtEditor *editor, PtChanges changes)
{
    PtCompareTable *self = PT_COMPARE_TABLE(panel);
    const PtDisplay *display = pt_editor_get_display(editor);
    const guint length = pt_editor_count_panes(editor);
    pt_set_visible(self, length > 1 && display->with_details && !pt_display_is_bare(display));
    if (length == 1 || !(changes & PT_CHANGED_RUN))
        return;
    const PtCrowdResults *results = pt_editor_get_evaluation(editor)->results;
    if (self->names != pt_editor_list_result_columns(editor))
        set_columns(self, pt_editor_list_result_columns(editor));
    for (guint row = 0; row < PT_MOST_PANES; row++) {
        if (self->palette != display->style.palette)
            adw_bin_set_child(ADW_BIN(self->keys[row]),
                              pt_swatch_new_pane(row, display->style.palette));
        pt_set_visible(self->keys[row], row < length && !results);
        for (PtColumn column = 0; column < PT_N_COLUMNS; column++)
            pt_set_visible(self->cells[row][column], row < length);
        for (PtColumn column = 0; row < length && column < PT_N_COLUMNS; column++)
            show_cell(self, row, column, pt_editor_format_result(editor, row, column));
        pt_widget_set_class(self->cells[row][PT_COLUMN_VERDICT], "success",
                            row < length && pt_editor_has_best_result(editor, row));
    }
    self->palette = display->style.palette;
}

static GtkInscription *add_cell(PtCompareTable *self, int row, PtColumn column)
{
    const gboolean is_text = column == PT_COLUMN_SEARCH || column == PT_COLUMN_VERDICT;
    GtkInscription *cell = g_object_new(
        GTK_TYPE_INSCRIPTION, "min-lines", 2, "xalign", is_text ? 0.0 : 1.0, "hexpand",
        column == PT_COLUMN_VERDICT, "margin-start", column == PT_COLUMN_VERDICT ? 10 : 0,
        "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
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
        GtkInscription *title = self->titles[column] = add_cell(self, 0, column);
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
