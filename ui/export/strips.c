/* The title, the legend and the caption. */
#include "ui/export/set.h"
#include "ui/scene/key.h"

/* In units. */
#define TITLE_SIZE 26
#define LEGEND_SIZE 16
#define LEGEND_ROW 28
#define SWATCH 18
#define CAPTION_SIZE 27
#define CAPTION_PADDING 9

#define MOST_CAPTION_SHARE 0.3 /* of the height; a longer one is set smaller */

double pt_set_write(const PtSet *set, PtRect box, double align, const char *text, double size,
                    gboolean bold, PtColour colour)
{
    if (box.width < size || !*text)
        return 0;
    const double width = pt_text_set_within(set->text, text, size, bold, box.width).x;
    pt_text_show(set->text, set->cr,
                 (PtPoint){box.x + align * (box.width - width) + width / 2, box.y + box.height / 2},
                 colour);
    return width;
}

void pt_draw_title(const PtSet *set)
{
    PtRect box = set->layout.title;
    const double size = TITLE_SIZE * set->layout.unit;
    if (box.height == 0)
        return;
    g_autofree char *name = set->layout.n_panes == 1 ? pt_set_name_pane(set, 0) : g_strdup("");
    const char *title = set->clip->title ? set->clip->title : set->film->title;
    const double gap = *title && *name ? 0.6 * size : 0;
    const double kept =
        MIN(pt_text_set_whole(set->text, name, 0.8 * size, FALSE).x + gap + 2, box.width / 2);
    const double width = pt_set_write(set, (PtRect){box.x, box.y, box.width - kept, box.height}, 0,
                                      title, size, TRUE, set->palette->text) +
                         gap;
    /* A little lower, to stand on the same line. */
    box = (PtRect){box.x + width, box.y + 0.07 * size, box.width - width, box.height};
    pt_set_write(set, box, 0, name, 0.8 * size, FALSE, set->palette->minor_text);
}

static GArray *list_entries(const PtSet *set, const PtEvaluation *act)
{
    return pt_key_list(&(PtKeySubject){act, act->document->world, &set->clip->appearance,
                                       set->palette, .only_used = TRUE});
}

static double measure_entry(const PtSet *set, const PtKeyEntry *entry)
{
    const double unit = set->layout.unit;
    return pt_swatch_get_width(&entry->swatch, (int)lround(SWATCH * unit)) + 7 * unit +
           pt_text_set(set->text, entry->text, LEGEND_SIZE * unit, FALSE).x;
}

/* The end of the row that begins at `first`, and its width. */
static guint fill_row(const PtSet *set, const GArray *entries, guint first, double room,
                      double *width)
{
    const double gap = SWATCH * set->layout.unit;
    guint end = first;
    for (*width = -gap; end < entries->len; end++) {
        const double more = gap + measure_entry(set, &g_array_index(entries, PtKeyEntry, end));
        if (end > first && *width + more > room)
            break;
        *width += more;
    }
    return end;
}

double pt_measure_legend(const PtSet *set, double width)
{
    const GPtrArray *acts = set->film->reel->acts;
    guint most = 0;
    for (guint i = 0; i < acts->len; i++) {
        g_autoptr(GArray) entries = list_entries(set, acts->pdata[i]);
        guint rows = 0;
        double used = 0;
        for (guint next = 0; next < entries->len; rows++)
            next = fill_row(set, entries, next, width, &used);
        most = MAX(most, rows);
    }
    return most * LEGEND_ROW * set->layout.unit;
}

static void draw_entry(const PtSet *set, const PtKeyEntry *entry, PtPoint left)
{
    const double unit = set->layout.unit;
    const int height = (int)lround(SWATCH * unit);
    cairo_save(set->cr);
    cairo_translate(set->cr, round(left.x), round(left.y - height / 2.0));
    pt_swatch_draw(&entry->swatch, set->cr, height);
    cairo_restore(set->cr);
    const double width = pt_text_set(set->text, entry->text, LEGEND_SIZE * unit, FALSE).x;
    pt_text_show(
        set->text, set->cr,
        (PtPoint){left.x + pt_swatch_get_width(&entry->swatch, height) + 7 * unit + width / 2,
                  left.y},
        set->palette->minor_text);
}

void pt_draw_legend(const PtSet *set)
{
    const PtRect box = set->layout.legend;
    const double unit = set->layout.unit;
    if (box.height == 0)
        return;
    g_autoptr(GArray) entries = list_entries(set, set->shot.act);
    for (guint next = 0, row = 0; next < entries->len; row++) {
        double width = 0;
        const guint end = fill_row(set, entries, next, box.width, &width);
        PtPoint at = {box.x + (box.width - width) / 2, box.y + (row + 0.5) * LEGEND_ROW * unit};
        for (; next < end; next++) {
            draw_entry(set, &g_array_index(entries, PtKeyEntry, next), at);
            at.x += measure_entry(set, &g_array_index(entries, PtKeyEntry, next)) + SWATCH * unit;
        }
    }
}

/* Sets it as the current text. */
static PtPoint set_caption(const PtSet *set, const char *caption, double width)
{
    const double unit = set->layout.unit;
    double size = CAPTION_SIZE * unit;
    PtPoint extent =
        pt_text_set_centred(set->text, caption, size, width - 5 * CAPTION_PADDING * unit);
    while (extent.y > MOST_CAPTION_SHARE * set->clip->size.height && size > 4) {
        size *= 0.85;
        extent = pt_text_set_centred(set->text, caption, size, width - 5 * CAPTION_PADDING * unit);
    }
    return extent;
}

double pt_measure_captions(const PtSet *set, double width)
{
    const PtStoryboard *storyboard = &set->film->reel->storyboard;
    double most = 0;
    for (guint i = 0; set->clip->captions == PT_CAPTIONS_BURN && i < storyboard->cues->len; i++) {
        const PtCue *cue = pt_storyboard_cue(storyboard, i);
        if (cue->kind == PT_CUE_CAPTION && cue->text && *cue->text)
            most = MAX(most, set_caption(set, cue->text, width).y);
    }
    return most > 0 ? most + 3 * CAPTION_PADDING * set->layout.unit : 0;
}

void pt_draw_caption(const PtSet *set)
{
    const PtRect box = set->layout.caption;
    const char *caption = box.height > 0 && set->shot.with_cues
                              ? pt_reel_get_caption(set->film->reel, set->shot.seconds)
                              : NULL;
    if (!caption)
        return;
    const double padding = CAPTION_PADDING * set->layout.unit;
    const PtPoint size = set_caption(set, caption, box.width);
    const PtPoint centre = {box.x + box.width / 2, box.y + box.height / 2};
    pt_figure_rounded_box(set->cr,
                          (PtRect){round(centre.x - size.x / 2 - 2 * padding),
                                   round(centre.y - size.y / 2 - 0.8 * padding),
                                   round(size.x + 4 * padding), round(size.y + 1.6 * padding)},
                          padding);
    pt_set_source(set->cr, set->palette->text, 1);
    cairo_fill(set->cr);
    pt_text_show(set->text, set->cr, centre, set->palette->halo);
}
