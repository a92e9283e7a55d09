/* Exercises as Moodle's cloze questions, whose answers stand in the text: {1:NUMERICAL:=8:0}. */
#include "core/base/number.h"
#include "core/explain/distances.h"
#include "core/teach/guess.h"
#include "ui/export/worksheet.h"

#define PICTURE "map.png"
#define PICTURE_WIDTH 540 /* CSS pixels, of which the file has two to each */
#define PICTURE_HEIGHT 360

/* As HTML that has none of the cloze's own marks. In an answer, a bare * would match anything. */
static void append_text(GString *html, const char *text, gboolean is_answer)
{
    for (const char *at = text; *at; at++) {
        if (strchr("<>&\"{}~#\\", *at))
            g_string_append_printf(html, "&#%d;", *at);
        else if (*at == '*' && is_answer)
            g_string_append(html, "\\*");
        else
            g_string_append_c(html, g_ascii_iscntrl(*at) ? ' ' : *at);
    }
}

static void append_tagged(GString *html, const char *before, const char *text, const char *after)
{
    append_text(g_string_append(html, before), text, FALSE);
    g_string_append(html, after);
}

/* A cell may be typed without its spaces or its brackets. */
static void ask_for_name(GString *html, const char *name)
{
    g_autoptr(GString) other = g_string_new(name);
    append_text(g_string_append(html, "{1:SHORTANSWER_C:="), name, TRUE);
    if (*name == '(' && g_str_has_suffix(name, ")")) {
        g_string_replace(other, " ", "", 0);
        append_text(g_string_append(html, "~="), other->str, TRUE);
        append_text(g_string_append(html, "~="), g_string_truncate(other, other->len - 1)->str + 1,
                    TRUE);
    }
    g_string_append_c(html, '}');
}

static void ask_for_number(GString *html, double number)
{
    g_string_append_printf(html, "{1:NUMERICAL:=%s:%s}", pt_number_exact(number).text,
                           pt_number_exact(pt_number_get_tolerance(number)).text);
}

static void ask_for_steps(GString *html, const PtRun *run)
{
    g_string_append_printf(html, "<p>%s</p><ol>", _("The node taken at each step:"));
    for (guint32 step = 1; step <= run->index->n_steps; step++) {
        g_autofree char *name = pt_world_name_place(
            pt_run_get_world(run), pt_run_get_place(run, pt_index_seek(run->index, step).current));
        ask_for_name(g_string_append(html, "<li>"), name);
        g_string_append(html, "</li>");
    }
    g_string_append(html, "</ol>");
}

/* Of the places that are reached. */
static void ask_for_distances(GString *html, const PtRun *run)
{
    const PtWorld *world = pt_run_get_world(run);
    const PtCursor end = pt_index_seek(run->index, run->index->n_steps);
    g_string_append_printf(html, "<table><tr><th>%s</th><th>%s</th><th>%s</th></tr>", _("Node"),
                           _("Distance"), _("Previous"));
    for (PtPlace place = 0; place < pt_world_count_places(world); place++) {
        const PtLabel label = pt_distances_get(run, &end, place);
        if (label.status == PT_UNSEEN)
            continue;
        g_autofree char *name = pt_world_name_place(world, place);
        g_autofree char *previous =
            label.parent == PT_NO_STATE
                ? NULL
                : pt_world_name_place(world, pt_run_get_place(run, label.parent));
        append_tagged(html, "<tr><td>", name, "</td><td>");
        ask_for_number(html, pt_run_get_scores(run, &label).g);
        g_string_append(html, "</td><td>");
        if (previous)
            ask_for_name(html, previous);
        g_string_append(html, "</td></tr>");
    }
    g_string_append(html, "</table>");
}

static GString *write_question(const PtExercise *exercise)
{
    const PtRun *run = exercise->run;
    GString *html = g_string_new(NULL);
    g_autofree char *problem = pt_exercise_get_problem(exercise);
    append_tagged(html, "<p>", problem, "</p>");
    g_string_append_printf(html,
                           "<p><img src=\"@@PLUGINFILE@@/%s\" width=\"%d\" alt=\"%s\"></p><ul>",
                           PICTURE, PICTURE_WIDTH, _("The map"));
    g_autoptr(GPtrArray) conventions = pt_list_conventions(run, FALSE);
    for (guint i = 0; i < conventions->len; i++)
        append_tagged(html, "<li>", conventions->pdata[i], "</li>");
    g_string_append(html, "</ul>");
    (exercise->table == PT_TABLE_STEPS ? ask_for_steps : ask_for_distances)(html, run);
    if (run->result.outcome == PT_OUTCOME_FOUND) {
        g_string_append_printf(html, "<p>%s ", _("The path’s cost:"));
        ask_for_number(html, run->result.cost);
        g_string_append(html, "</p>");
    }
    return html;
}

static cairo_status_t collect(void *png, const unsigned char *bytes, unsigned int length)
{
    g_byte_array_append(png, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

/* In base 64. */
static char *draw_picture(const PtExercise *exercise)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT);
    cairo_t *cr = cairo_create(image);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, 2, 2);
    pt_draw_exercise_figure(cr, exercise, FALSE, (PtRect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT});
    cairo_destroy(cr);
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_surface_write_to_png_stream(image, collect, png);
    cairo_surface_destroy(image);
    return g_base64_encode(png->data, png->len);
}

void pt_moodle_begin(GString *xml, const char *title)
{
    g_autoptr(GString) category = g_string_new(title);
    g_string_replace(category, "/", "//", 0); /* a single one would begin a subcategory */
    g_autofree char *name = pt_text_on_one_line(category->str);
    g_autofree char *head = g_markup_printf_escaped(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n<question type=\"category\">"
        "<category><text>$course$/%s</text></category></question>\n",
        name);
    g_string_append(xml, head);
}

void pt_moodle_add(GString *xml, const char *title, const PtExercise *exercise)
{
    g_autofree char *name = pt_text_on_one_line(title);
    g_autofree char *answer = pt_exercise_get_answer(exercise);
    g_autofree char *picture = draw_picture(exercise);
    g_autoptr(GString) question = write_question(exercise);
    g_autoptr(GString) feedback = g_string_new(NULL);
    append_tagged(feedback, "<p>", answer, "</p>");
    g_autofree char *element = g_markup_printf_escaped(
        "<question type=\"cloze\">\n<name><text>%s</text></name>\n"
        "<questiontext format=\"html\"><text>%s</text>\n"
        "<file name=\"" PICTURE "\" path=\"/\" encoding=\"base64\">%s</file></questiontext>\n"
        "<generalfeedback format=\"html\"><text>%s</text></generalfeedback>\n</question>\n",
        name, question->str, picture, feedback->str);
    g_string_append(xml, element);
}

void pt_moodle_end(GString *xml)
{
    g_string_append(xml, "</quiz>\n");
}
