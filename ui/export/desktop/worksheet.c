#include "ui/export/worksheet.h"

#include "ui/export/writers.h"

#include <pango/pangocairo.h>

/* In points. */
#define MARGIN 44.0
#define FIGURE_HEIGHT 290.0
#define STEP_WIDTH 36.0
#define TAKEN_WIDTH 160
#define PADDING 4.0
#define BOXES_A_ROW 3
#define BOX_GAP 10.0
#define WRITING_ROW 22.0 /* for a line by hand */

const PtName pt_paper_names[] = {{"a4", "A4"}, {"letter", N_("Letter")}, {NULL, NULL}};
static const PtPoint paper_sizes[] = {{595.276, 841.89}, {612, 792}};

typedef struct {
    const PtWorksheet *sheet;
    cairo_t *cr;
    PangoLayout *layout;
    double width, bottom; /* of the text; from the top of the page */
    double y;
    guint n_pages;
    char *footer;
} Page;

/* Returns its height. */
static double set_text(const Page *page, const char *text, double size, gboolean bold, double width)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(PT_FONT_FAMILY);
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(page->layout, font);
    pango_layout_set_width(page->layout, (int)(width * PANGO_SCALE));
    pango_layout_set_text(page->layout, text, -1);
    int height = 0;
    pango_layout_get_size(page->layout, NULL, &height);
    return (double)height / PANGO_SCALE;
}

static void show_text(const Page *page, double x, double y)
{
    cairo_set_source_rgb(page->cr, 0, 0, 0);
    cairo_move_to(page->cr, MARGIN + x, y);
    pango_cairo_show_layout(page->cr, page->layout);
    cairo_new_path(page->cr);
}

static void end_page(Page *page)
{
    g_autofree char *footer = g_strdup_printf(_("%s · page %u"), page->footer, page->n_pages + 1);
    set_text(page, footer, 8, FALSE, page->width);
    show_text(page, 0, page->bottom + 8);
    cairo_show_page(page->cr);
    page->n_pages++;
    page->y = MARGIN;
}

/* Returns whether it had to begin a page. */
static gboolean make_room(Page *page, double height)
{
    const gboolean turns = page->y + height > page->bottom && page->y > MARGIN;
    if (turns)
        end_page(page);
    return turns;
}

static void write_paragraph(Page *page, const char *text, double size, gboolean bold,
                            gboolean is_item)
{
    const double indent = is_item ? 10 : 0;
    make_room(page, set_text(page, text, size, bold, page->width - indent));
    if (is_item) {
        set_text(page, "•", size, FALSE, page->width);
        show_text(page, 0, page->y);
    }
    const double height = set_text(page, text, size, bold, page->width - indent);
    show_text(page, indent, page->y);
    page->y += height + 3;
}

static double measure_row(const Page *page, const PtExerciseRow *row)
{
    const double taken = set_text(page, row->taken, 10, FALSE, TAKEN_WIDTH - 2 * PADDING);
    return 2 * PADDING + MAX(taken, set_text(page, row->frontier, 10, FALSE,
                                             page->width - STEP_WIDTH - TAKEN_WIDTH - 2 * PADDING));
}

/* Three cells, or up to a NULL. Each lies between two of `edges`. */
static void draw_cells(Page *page, const char *const *cells, const double *edges, double height,
                       gboolean bold)
{
    for (gsize i = 0; i < 3 && cells[i]; i++) {
        set_text(page, cells[i], 10, bold, edges[i + 1] - edges[i] - 2 * PADDING);
        show_text(page, edges[i] + PADDING, page->y + PADDING);
        cairo_rectangle(page->cr, MARGIN + edges[i], page->y, edges[i + 1] - edges[i], height);
        cairo_set_line_width(page->cr, 0.5);
        cairo_stroke(page->cr);
    }
    page->y += height;
}

static void draw_row(Page *page, const char *const *cells, double height, gboolean bold)
{
    draw_cells(page, cells, (const double[]){0, STEP_WIDTH, STEP_WIDTH + TAKEN_WIDTH, page->width},
               height, bold);
}

static void draw_table(Page *page, const PtExercise *exercise)
{
    const char *const headings[] = {_("Step"), _("Node taken"), _("Frontier afterwards")};
    const gboolean with_key = page->sheet->with_key;
    /* All blank rows are as high as the fullest needs, so that none gives a clue. */
    double blank = WRITING_ROW;
    PT_EACH (const PtExerciseRow, row, exercise->rows)
        blank = MAX(blank, 1.25 * measure_row(page, row));
    /* A little less room to write is better than a second page. */
    const double share = (page->bottom - page->y - 3.5 * WRITING_ROW) /
                         (pt_exercise_count_rows(exercise, FALSE) - 1);
    blank = share >= MAX(WRITING_ROW, 0.6 * blank) ? MIN(blank, share) : blank;
    for (guint step = 0; step < pt_exercise_count_rows(exercise, with_key); step++) {
        const PtExerciseRow *row =
            with_key || step == 0 ? &g_array_index(exercise->rows, PtExerciseRow, step) : NULL;
        const double height = row ? measure_row(page, row) : blank;
        g_autofree char *number = g_strdup_printf("%u", step);
        /* The answer does not go on a page by itself. */
        const double after =
            step + 1 == pt_exercise_count_rows(exercise, with_key) ? 1.2 * WRITING_ROW : 0;
        if (make_room(page, step == 0 ? WRITING_ROW + height + blank : height + after) || step == 0)
            draw_row(page, headings, WRITING_ROW, TRUE);
        draw_row(page, (const char *[]){number, row ? row->taken : "", row ? row->frontier : ""},
                 height, FALSE);
    }
    page->y += 10;
}

static void draw_distances(Page *page, const PtExercise *exercise)
{
    const char *const headings[] = {_("Node"), _("Distance"), _("Previous")};
    const double edges[] = {0, page->width / 3, 2 * page->width / 3, page->width};
    const gboolean with_key = page->sheet->with_key;
    PT_EACH (const PtExercisePlace, place, exercise->places) {
        const double height =
            MAX(WRITING_ROW,
                2 * PADDING + MAX(set_text(page, place->name, 10, FALSE, edges[1] - 2 * PADDING),
                                  with_key ? set_text(page, place->previous, 10, FALSE,
                                                      edges[1] - 2 * PADDING)
                                           : 0));
        if (make_room(page, WRITING_ROW + height) || (gconstpointer)place == exercise->places->data)
            draw_cells(page, headings, edges, WRITING_ROW, TRUE);
        draw_cells(page,
                   (const char *[]){place->name, with_key ? place->distance : "",
                                    with_key ? place->previous : ""},
                   edges, height, FALSE);
    }
    page->y += 10;
}

/* The node, its step and its final value, above its working values. */
static void draw_box(Page *page, guint index, const PtExercisePlace *place)
{
    const double pitch = (page->width + BOX_GAP) / BOXES_A_ROW;
    const double left = pitch * (index % BOXES_A_ROW);
    const double right = left + pitch - BOX_GAP;
    if (index % BOXES_A_ROW == 0)
        make_room(page, 2 * WRITING_ROW);
    else
        page->y -= 2 * WRITING_ROW + BOX_GAP;
    pango_layout_set_ellipsize(page->layout, PANGO_ELLIPSIZE_END);
    draw_cells(page, (const char *[]){place->name, place->order, place->distance},
               (const double[]){left, right - 2 * STEP_WIDTH, right - STEP_WIDTH, right},
               WRITING_ROW, FALSE);
    draw_cells(page, (const char *[]){place->working, NULL}, (const double[]){left, right},
               WRITING_ROW, FALSE);
    pango_layout_set_ellipsize(page->layout, PANGO_ELLIPSIZE_NONE);
    page->y += BOX_GAP;
}

static void draw_boxes(Page *page, const PtExercise *exercise)
{
    draw_box(page, 0,
             &(PtExercisePlace){_("Node"), _("Final"), NULL, _("Step"), _("Working values")});
    for (guint i = 0; i < exercise->places->len; i++) {
        const PtExercisePlace *place = &g_array_index(exercise->places, PtExercisePlace, i);
        char none[] = "";
        draw_box(page, i + 1,
                 page->sheet->with_key ? place
                                       : &(PtExercisePlace){place->name, none, none, none, none});
    }
}

/* The caller frees it. */
static char *name_exercise(const PtWorksheet *sheet, const PtExercise *exercise)
{
    g_autofree char *number = pt_exercise_name_variant(exercise);
    return exercise->variant.seed > 0 ? g_strdup_printf(_("%s, variant %s"), sheet->title, number)
                                      : g_strdup(sheet->title);
}

static void draw_exercise(Page *page, const PtExercise *exercise)
{
    const PtWorksheet *sheet = page->sheet;
    g_autofree char *name = name_exercise(sheet, exercise);
    g_autofree char *title = g_strconcat(name, sheet->with_key ? _(": key") : "", NULL);
    g_autofree char *task = pt_exercise_get_task(exercise);
    g_autofree char *answer = pt_exercise_get_answer(exercise);
    page->footer = title;
    if (!sheet->with_key) {
        set_text(page, _("Name ______________________"), 10, FALSE, page->width);
        show_text(page, page->width - 150, page->y + 6);
    }
    const double height =
        set_text(page, title, 17, TRUE, page->width - (sheet->with_key ? 0 : 160));
    show_text(page, 0, page->y);
    page->y += height + 4;
    write_paragraph(page, task, 10.5, FALSE, FALSE);
    make_room(page, FIGURE_HEIGHT);
    page->y += pt_draw_exercise_figure(page->cr, exercise, sheet->with_key,
                                       (PtRect){MARGIN, page->y, page->width, FIGURE_HEIGHT}) +
               4;
    for (guint i = 0; i < exercise->conventions->len; i++)
        write_paragraph(page, g_ptr_array_index(exercise->conventions, i), 8.5, FALSE, TRUE);
    page->y += 4;
    if (exercise->table == PT_TABLE_STEPS)
        draw_table(page, exercise);
    else
        (exercise->table == PT_TABLE_BOXES ? draw_boxes : draw_distances)(page, exercise);
    if (pt_exercise_asks_for_path(exercise) ||
        (sheet->with_key && exercise->run->result.outcome == PT_OUTCOME_NEGATIVE_CYCLE))
        write_paragraph(
            page,
            sheet->with_key
                ? answer
                : _("Path ____________________________________________________________   "
                    "Cost __________"),
            10.5, sheet->with_key, FALSE);
    end_page(page);
    page->footer = NULL;
}

static PtExercise *set_exercise(const PtWorksheet *sheet, const PtDocument *document, guint index,
                                PtPrinted *printed, GError **error)
{
    PtExercise *exercise = pt_exercise_new(document, (PtVariant){sheet->seed + index, sheet->alike},
                                           sheet->table, error);
    if (exercise && index == 0)
        *printed = (PtPrinted){0, exercise->run->index->n_steps};
    return exercise;
}

char *pt_worksheet_to_markdown(const PtWorksheet *sheet, const PtDocument *document,
                               PtPrinted *printed, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < sheet->count; i++) {
        g_autoptr(PtExercise) exercise = set_exercise(sheet, document, i, printed, error);
        if (!exercise)
            return NULL;
        g_autofree char *table = pt_exercise_to_markdown(exercise, sheet->with_key);
        g_string_append(g_string_append(text, i > 0 ? "\n" : ""), table);
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

static char *write_questions(const PtWorksheet *sheet, const PtDocument *document, PtCancel *cancel,
                             PtPrinted *printed, GError **error)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    pt_moodle_begin(xml, sheet->title);
    for (guint i = 0; i < sheet->count; i++) {
        g_autoptr(PtExercise) exercise = set_exercise(sheet, document, i, printed, error);
        if (!exercise || pt_fail_if_cancelled(cancel, error))
            return NULL;
        g_autofree char *name = name_exercise(sheet, exercise);
        pt_moodle_add(xml, name, exercise);
    }
    pt_moodle_end(xml);
    return g_string_free(g_steal_pointer(&xml), FALSE);
}

static gboolean write_pages(const PtWorksheet *sheet, const PtDocument *document, PtPending *file,
                            PtCancel *cancel, PtPrinted *printed, GError **error)
{
    const PtPoint size = paper_sizes[sheet->paper];
    cairo_surface_t *surface = pt_pdf_new(file, size, sheet->title);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    Page page = {sheet, cr, layout, size.x - 2 * MARGIN, size.y - MARGIN, MARGIN};
    gboolean sound = TRUE;
    for (guint i = 0; sound && i < sheet->count; i++) {
        g_autoptr(PtExercise) exercise = set_exercise(sheet, document, i, printed, error);
        sound = exercise && !pt_fail_if_cancelled(cancel, error);
        if (sound)
            draw_exercise(&page, exercise);
    }
    printed->n_pages = page.n_pages;
    sound = pt_page_finish(cr, file, sound ? error : NULL) && sound;
    cairo_surface_destroy(surface);
    return sound;
}

gboolean pt_worksheet_write(const PtWorksheet *sheet, const PtDocument *document, const char *path,
                            PtCancel *cancel, PtPrinted *printed, GError **error)
{
    PtContent content = PT_CONTENT_PDF;
    if (pt_path_has_extension(path, ".md"))
        content = PT_CONTENT_MARKDOWN;
    else if (pt_path_has_extension(path, ".xml"))
        content = PT_CONTENT_MOODLE;
    else if (!pt_path_has_extension(path, ".pdf"))
        return pt_fail(error, PT_ERROR_UNSUPPORTED, _("%s: the name must end in .pdf, .md or .xml"),
                       path);
    if (!pt_output_check(path, content, document, error))
        return FALSE;
    const gboolean is_text = content != PT_CONTENT_PDF;
    g_autofree char *text = NULL;
    if (content == PT_CONTENT_MARKDOWN)
        text = pt_worksheet_to_markdown(sheet, document, printed, error);
    else if (content == PT_CONTENT_MOODLE)
        text = write_questions(sheet, document, cancel, printed, error);
    g_autoptr(PtPending) file = is_text && !text ? NULL : pt_pending_new(path, error);
    if (file && text)
        pt_pending_write(file, text, strlen(text));
    return file && (text || write_pages(sheet, document, file, cancel, printed, error)) &&
           pt_pending_commit(file, error);
}
