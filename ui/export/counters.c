/* The numbers of a frame: beside the title, or with several panes over each. */
#include "ui/export/render-context.h"

/* In units. */
#define NUMBER_SIZE 22
#define WORD_SIZE 16
#define HEADING_SIZE 20
#define SPACE 6
#define GAP 22

#define DIGIT_WIDTH 0.62 /* of the size */

static PtCounters count(const PtRenderContext *context, guint pane)
{
    const char *const overlaid[PT_MOST_PANES] = {_("visited by 1"), _("by 2"), _("by 3"),
                                                 _("by 4")};
    const PtEvaluation *evaluation = context->shot.evaluation;
    if (!pt_render_is_overlaid(context))
        return pt_evaluation_count(evaluation, pane, (PtTime){context->shot.step},
                                   evaluation->n_panes > 1 ? PT_COUNTER_IN_HEADING
                                                           : PT_COUNTER_IN_TITLE);
    PtCounters counters = {PT_COUNTER_IN_TITLE};
    for (guint i = 0; i < evaluation->n_panes; i++)
        pt_counters_add(&counters, PT_COUNTER_IN_TITLE,
                        pt_number_grouped(pt_render_look(context, i).cursor.step).text,
                        overlaid[i]);
    return counters;
}

/* Room for the numbers of any moment, so that the words hold still while they count. */
static double measure_slot(const PtRenderContext *context, guint pane, guint index, double size)
{
    const GPtrArray *evaluations = context->assets->timeline->evaluations;
    PtRenderContext probe = *context;
    glong digits = 0;
    for (guint i = 0; i < MIN(evaluations->len, 8); i++) {
        const PtEvaluation *evaluation = evaluations->pdata[i];
        probe.shot = (PtShot){evaluation, evaluation->length};
        const PtCounters last = count(&probe, pane);
        const PtRun *run = pt_render_look(&probe, pane).run;
        if (index < last.length)
            digits = MAX(digits, g_utf8_strlen(last.each[index].number, -1));
        if (run && index == 1 && evaluation->n_panes == 1)
            digits =
                MAX(digits, (glong)strlen(pt_number_grouped(run->index->largest_frontier).text));
        if (evaluation->results && index + 1 == last.length)
            digits = MAX(digits,
                         (glong)strlen(
                             pt_number_grouped(evaluation->results->runs[pane]->agents->len).text));
    }
    return (double)digits * DIGIT_WIDTH * size;
}

/* From the right of `box`; without `cr`, only measures. Returns the
 * width taken. */
static double draw_row(const PtRenderContext *context, guint pane, PtRect box, double scale)
{
    const PtCounters counters = count(context, pane);
    const double unit = context->layout.unit * scale;
    double used = 0;
    for (guint i = counters.length; i-- > 0;) {
        const PtCounter *counter = &counters.each[i];
        const double word =
            pt_text_set_whole(context->text, counter->caption, WORD_SIZE * unit, FALSE).x;
        const double number =
            MAX(measure_slot(context, pane, i, NUMBER_SIZE * unit),
                pt_text_set_whole(context->text, counter->number, NUMBER_SIZE * unit, TRUE).x);
        const double right = box.x + box.width - used;
        used += word + SPACE * unit + number + GAP * unit;
        if (!context->cr)
            continue;
        pt_render_write(context, (PtRect){right - 2 * word, box.y + 2 * unit, 2 * word, box.height},
                        1, counter->caption, WORD_SIZE * unit, FALSE, context->palette->minor_text);
        const double end = right - word - SPACE * unit;
        pt_render_write(context, (PtRect){end - box.width, box.y, box.width, box.height}, 1,
                        counter->number, NUMBER_SIZE * unit, TRUE, context->palette->text);
    }
    return used;
}

static double measure_row(const PtRenderContext *context, guint pane)
{
    PtRenderContext probe = *context;
    const PtEvaluation *evaluation = g_ptr_array_index(context->assets->timeline->evaluations, 0);
    probe.cr = NULL;
    probe.shot = (PtShot){evaluation, 0};
    return draw_row(&probe, pane, (PtRect){0}, 1);
}

double pt_measure_counters(const PtRenderContext *context)
{
    return context->layout.n_panes == 1 ? measure_row(context, 0) : 0;
}

void pt_draw_counters(const PtRenderContext *context)
{
    PtRect box = context->layout.counters;
    if (box.height == 0)
        return;
    const double width = measure_row(context, 0);
    /* On a row of their own they stand in the middle. */
    box.width -= MAX(box.width - width, 0) / 2;
    draw_row(context, 0, box, MIN(box.width / width, 1));
}

char *pt_render_name_pane(const PtRenderContext *context, guint pane)
{
    const PtEvaluation *evaluation = context->shot.evaluation;
    if (!pt_render_is_overlaid(context))
        return pt_evaluation_name_pane(evaluation, pane);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < evaluation->n_panes; i++) {
        g_autofree char *name = pt_evaluation_name_pane(evaluation, i);
        g_string_append_printf(names, "%s%u %s", i > 0 ? " · " : "", i + 1, name);
    }
    return g_string_free(names, FALSE);
}

void pt_draw_heading(const PtRenderContext *context, guint pane)
{
    PtRect box = context->layout.headings[pane];
    const double unit = context->layout.unit;
    if (box.height == 0)
        return;
    const double inset = PT_CAMERA_MARGIN * context->layout.scale;
    box = (PtRect){box.x + inset, box.y + MIN(inset / 2, box.height / 4), box.width - 2 * inset,
                   box.height - MIN(inset / 2, box.height / 4)};
    g_autofree char *name = pt_render_name_pane(context, pane);
    const double counters =
        context->clip->parts & PT_PART_COUNTERS ? measure_row(context, pane) : 0;
    /* Name and numbers shrink alike in a narrow pane, and by the same in every pane. */
    double needed = 1;
    for (guint i = 0; i < context->layout.n_panes; i++) {
        g_autofree char *each = pt_render_name_pane(context, i);
        needed = MAX(needed, pt_text_set(context->text, each, HEADING_SIZE * unit, TRUE).x +
                                 (counters > 0 ? measure_row(context, i) : 0));
    }
    const double scale = CLAMP(box.width / needed, 0.7, 1);
    if (counters > 0 && counters * scale < 0.8 * box.width)
        box.width -= draw_row(context, pane, box, scale) - GAP * unit * scale / 2;
    pt_render_write(context, box, 0, name, HEADING_SIZE * unit * scale, TRUE,
                    context->palette->text);
}
