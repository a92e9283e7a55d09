/* The numbers of a frame: beside the title, or with several panes over each. */
#include "core/base/number.h"
#include "core/base/words.h"
#include "ui/export/set.h"

/* In units. */
#define NUMBER_SIZE 22
#define WORD_SIZE 16
#define HEADING_SIZE 20
#define SPACE 6
#define GAP 22

#define DIGIT_WIDTH 0.62 /* of the size */

static PtCounters count(const PtSet *set, guint pane)
{
    const char *const overlaid[PT_MOST_PANES] = {_("visited by 1"), _("by 2"), _("by 3"),
                                                 _("by 4")};
    const PtEvaluation *act = set->shot.act;
    if (!pt_set_is_overlaid(set))
        return pt_evaluation_count(act, pane, (PtTime){set->shot.step},
                                   act->n_panes > 1 ? PT_COUNTER_IN_HEADING : PT_COUNTER_IN_TITLE);
    PtCounters counters = {PT_COUNTER_IN_TITLE};
    for (guint i = 0; i < act->n_panes; i++)
        pt_counters_add(&counters, PT_COUNTER_IN_TITLE,
                        pt_number_grouped(pt_set_look(set, i).cursor.step).text, overlaid[i]);
    return counters;
}

/* Room for the numbers of any moment, so that the words hold still while they count. */
static double measure_slot(const PtSet *set, guint pane, guint index, double size)
{
    const GPtrArray *acts = set->film->reel->acts;
    PtSet probe = *set;
    glong digits = 0;
    for (guint i = 0; i < MIN(acts->len, 8); i++) {
        const PtEvaluation *act = acts->pdata[i];
        probe.shot = (PtShot){act, act->length};
        const PtCounters last = count(&probe, pane);
        const PtRun *run = pt_set_look(&probe, pane).run;
        if (index < last.length)
            digits = MAX(digits, g_utf8_strlen(last.each[index].number, -1));
        if (run && index == 1 && act->n_panes == 1)
            digits =
                MAX(digits, (glong)strlen(pt_number_grouped(run->index->largest_frontier).text));
        if (act->trial && index + 1 == last.length)
            digits = MAX(
                digits, (glong)strlen(pt_number_grouped(act->trial->runs[pane]->agents->len).text));
    }
    return (double)digits * DIGIT_WIDTH * size;
}

/* From the right of `box`; without `cr`, only measures. Returns the
 * width taken. */
static double draw_row(const PtSet *set, guint pane, PtRect box, double scale)
{
    const PtCounters counters = count(set, pane);
    const double unit = set->layout.unit * scale;
    double used = 0;
    for (guint i = counters.length; i-- > 0;) {
        const PtCounter *counter = &counters.each[i];
        const double word =
            pt_text_set_whole(set->text, counter->caption, WORD_SIZE * unit, FALSE).x;
        const double number =
            MAX(measure_slot(set, pane, i, NUMBER_SIZE * unit),
                pt_text_set_whole(set->text, counter->number, NUMBER_SIZE * unit, TRUE).x);
        const double right = box.x + box.width - used;
        used += word + SPACE * unit + number + GAP * unit;
        if (!set->cr)
            continue;
        pt_set_write(set, (PtRect){right - 2 * word, box.y + 2 * unit, 2 * word, box.height}, 1,
                     counter->caption, WORD_SIZE * unit, FALSE, set->palette->minor_text);
        const double end = right - word - SPACE * unit;
        pt_set_write(set, (PtRect){end - box.width, box.y, box.width, box.height}, 1,
                     counter->number, NUMBER_SIZE * unit, TRUE, set->palette->text);
    }
    return used;
}

static double measure_row(const PtSet *set, guint pane)
{
    PtSet probe = *set;
    const PtEvaluation *act = g_ptr_array_index(set->film->reel->acts, 0);
    probe.cr = NULL;
    probe.shot = (PtShot){act, 0};
    return draw_row(&probe, pane, (PtRect){0}, 1);
}

double pt_measure_counters(const PtSet *set)
{
    return set->layout.n_panes == 1 ? measure_row(set, 0) : 0;
}

void pt_draw_counters(const PtSet *set)
{
    PtRect box = set->layout.counters;
    if (box.height == 0)
        return;
    const double width = measure_row(set, 0);
    /* On a row of their own they stand in the middle. */
    box.width -= MAX(box.width - width, 0) / 2;
    draw_row(set, 0, box, MIN(box.width / width, 1));
}

char *pt_set_name_pane(const PtSet *set, guint pane)
{
    const PtEvaluation *act = set->shot.act;
    if (!pt_set_is_overlaid(set))
        return pt_evaluation_name_pane(act, pane);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < act->n_panes; i++) {
        g_autofree char *name = pt_evaluation_name_pane(act, i);
        g_string_append_printf(names, "%s%u %s", i > 0 ? " · " : "", i + 1, name);
    }
    return g_string_free(names, FALSE);
}

void pt_draw_heading(const PtSet *set, guint pane)
{
    PtRect box = set->layout.headings[pane];
    const double unit = set->layout.unit;
    if (box.height == 0)
        return;
    const double inset = PT_CAMERA_MARGIN * set->layout.scale;
    box = (PtRect){box.x + inset, box.y + MIN(inset / 2, box.height / 4), box.width - 2 * inset,
                   box.height - MIN(inset / 2, box.height / 4)};
    g_autofree char *name = pt_set_name_pane(set, pane);
    const double counters = set->clip->parts & PT_PART_COUNTERS ? measure_row(set, pane) : 0;
    /* Name and numbers shrink alike in a narrow pane, and by the same in every pane. */
    double needed = 1;
    for (guint i = 0; i < set->layout.n_panes; i++) {
        g_autofree char *each = pt_set_name_pane(set, i);
        needed = MAX(needed, pt_text_set(set->text, each, HEADING_SIZE * unit, TRUE).x +
                                 (counters > 0 ? measure_row(set, i) : 0));
    }
    const double scale = CLAMP(box.width / needed, 0.7, 1);
    if (counters > 0 && counters * scale < 0.8 * box.width)
        box.width -= draw_row(set, pane, box, scale) - GAP * unit * scale / 2;
    pt_set_write(set, box, 0, name, HEADING_SIZE * unit * scale, TRUE, set->palette->text);
}
