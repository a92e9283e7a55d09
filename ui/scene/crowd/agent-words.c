/* Whatever is written over agents takes its room in order of importance, and is left out if it
 * would cover an earlier text or, unless it matters more, an agent or a goal. */
#include "core/base/mix.h"
#include "core/explain/crowd-words.h"
#include "ui/scene/crowd/crowd-layers.h"

#define MOST_BUBBLES 4
#define MOST_TEXTS 24
#define MOST_NAME_TAGS 12
#define MOST_DEADLOCK_NOTES 2
#define N_BUBBLE_SPOTS 6

/* In logical pixels. */
#define LEAST_RADIUS_FOR_WORDS 4.5
#define AREA_FOR_A_BUBBLE 130000
#define TYPE_SIZE 12.5
#define TAIL 7.0

typedef struct {
    const PtPainter *painter;
    const GArray *poses;
    PtRect taken[MOST_TEXTS];
    guint n_taken;
} Page;

static gboolean overlap(PtRect a, PtRect b, double margin)
{
    return a.x < b.x + b.width + margin && b.x < a.x + a.width + margin &&
           a.y < b.y + b.height + margin && b.y < a.y + a.height + margin;
}

/* Agents and goals. Counting may stop once it is past `most`. */
static guint count_covered(const Page *page, PtRect box, guint most)
{
    const PtPainter *painter = page->painter;
    guint n_covered = 0;
    for (guint i = 0; i < page->poses->len && n_covered <= most; i++) {
        const PtPose *pose = &g_array_index(page->poses, PtPose, i);
        const PtPoint centre = pt_painter_from_view(painter, pose->centre);
        n_covered +=
            overlap(box, (PtRect){centre.x, centre.y, 0, 0}, 0.6 * pose->radius * painter->unit);
    }
    const GArray *goals = painter->frame->document->goals;
    PT_EACH_PLACE (place, goals) {
        const PtPoint centre = pt_painter_locate(painter, place);
        n_covered += overlap(box, (PtRect){centre.x, centre.y, 0, 0},
                             0.6 * pt_painter_agent_radius(painter));
    }
    return n_covered;
}

static gboolean has_room(const Page *page, PtRect box)
{
    const PtPainter *painter = page->painter;
    gboolean free =
        page->n_taken < MOST_TEXTS && box.y >= 0 && box.y + box.height <= painter->pixels.height;
    for (guint i = 0; i < page->n_taken; i++)
        free &= !overlap(box, page->taken[i], 3 * painter->unit);
    return free;
}

static gboolean claim(Page *page, PtRect box, guint most_covered)
{
    if (!has_room(page, box) || count_covered(page, box, most_covered) > most_covered)
        return FALSE;
    page->taken[page->n_taken++] = box;
    return TRUE;
}

static void trace_bubble(cairo_t *cr, PtRect box, PtPoint tip, double unit)
{
    const double corner = MIN(9 * unit, box.height / 2);
    const double root =
        CLAMP(tip.x, box.x + corner + 4 * unit, box.x + box.width - corner - 4 * unit);
    const double right = box.x + box.width;
    const double bottom = box.y + box.height;
    cairo_new_path(cr);
    cairo_arc(cr, box.x + corner, box.y + corner, corner, G_PI, 3 * G_PI_2);
    if (tip.y < box.y) {
        cairo_line_to(cr, root - 4 * unit, box.y);
        cairo_line_to(cr, tip.x, tip.y);
        cairo_line_to(cr, root + 4 * unit, box.y);
    }
    cairo_arc(cr, right - corner, box.y + corner, corner, -G_PI_2, 0);
    cairo_arc(cr, right - corner, bottom - corner, corner, 0, G_PI_2);
    if (tip.y > bottom) {
        cairo_line_to(cr, root + 4 * unit, bottom);
        cairo_line_to(cr, tip.x, tip.y);
        cairo_line_to(cr, root - 4 * unit, bottom);
    }
    cairo_arc(cr, box.x + corner, bottom - corner, corner, G_PI_2, G_PI);
    cairo_close_path(cr);
}

typedef struct {
    PtRect box;
    PtPoint tip;
} Bubble;

/* The even spots are overhead and the odd ones underneath: centred, then leaning to either side. */
static Bubble locate_bubble(const PtPainter *painter, const PtPose *pose, PtPoint size, int spot)
{
    static const int leans[N_BUBBLE_SPOTS / 2] = {0, 1, -1};
    const double unit = painter->unit;
    const PtPoint centre = pt_painter_from_view(painter, pose->centre);
    const int side = spot % 2 ? 1 : -1;
    const PtPoint tip = {centre.x, centre.y + side * (pose->radius + 2) * unit};
    const int lean = leans[spot / 2];
    const double left = centre.x - size.x / 2 + lean * MAX(size.x / 2 - 14 * unit, 0);
    const double top = side < 0 ? tip.y - TAIL * unit - size.y : tip.y + TAIL * unit;
    return (Bubble){{round(MAX(MIN(left, painter->pixels.width - size.x - unit), unit)) + 0.5,
                     round(top) + 0.5, size.x, size.y},
                    tip};
}

/* Where it covers the fewest, and no more than `most_covered`. */
static void draw_bubble(Page *page, const PtPose *pose, const char *words, PtColour border,
                        guint most_covered)
{
    const PtPainter *painter = page->painter;
    const double unit = painter->unit;
    const PtPoint extent = pt_text_set_wrapped(painter->text, words, TYPE_SIZE * unit);
    const PtPoint size = {extent.x + 16 * unit, extent.y + 8 * unit};
    Bubble best = {0};
    guint fewest = G_MAXUINT;
    for (int spot = 0; spot < N_BUBBLE_SPOTS && fewest > 0; spot++) {
        const Bubble bubble = locate_bubble(painter, pose, size, spot);
        const guint n_covered =
            has_room(page, bubble.box) ? count_covered(page, bubble.box, most_covered) : G_MAXUINT;
        if (n_covered < fewest) {
            fewest = n_covered;
            best = bubble;
        }
    }
    if (fewest == G_MAXUINT || !claim(page, best.box, most_covered))
        return;
    trace_bubble(painter->cr, best.box, best.tip, unit);
    pt_set_source(painter->cr, painter->palette->halo, 1);
    cairo_fill_preserve(painter->cr);
    pt_set_source(painter->cr, border, 1);
    cairo_set_line_width(painter->cr, (border == painter->palette->alarm ? 2 : 1) * unit);
    cairo_stroke(painter->cr);
    pt_text_show(painter->text, painter->cr,
                 (PtPoint){best.box.x + size.x / 2, best.box.y + size.y / 2},
                 painter->palette->text);
}

/* So that no line breaks inside "Agent 6". The caller frees it. */
static char *bind_numbers(const char *words)
{
    GString *bound = g_string_new(NULL);
    for (const char *at = words; *at; at++) {
        if (*at == ' ' && g_ascii_isdigit(at[1]))
            g_string_append(bound, "\u00a0");
        else
            g_string_append_c(bound, *at);
    }
    return g_string_free(bound, FALSE);
}

static void draw_deadlock_notes(Page *page)
{
    const PtCrowdMoment *moment = &page->painter->frame->crowd;
    const guint32 tick = pt_crowd_moment_get_tick(moment);
    for (guint i = 0, n_notes = 0; i < page->poses->len && n_notes < MOST_DEADLOCK_NOTES; i++) {
        const PtPose *pose = &g_array_index(page->poses, PtPose, i);
        const gboolean in_ring = (pose->stance->marks & PT_MARK_DEADLOCKED) != 0;
        if (!pose->is_deadlocked ||
            (in_ring && !pt_crowd_run_leads_ring(moment->run, pose->agent, tick)))
            continue;
        g_autofree char *ring = pt_explain_waiting(moment->run, pose->agent, tick);
        g_autofree char *bound = bind_numbers(ring);
        g_autofree char *words = g_strdup_printf(_("Deadlock: %s"), bound);
        draw_bubble(page, pose, words, page->painter->palette->alarm, G_MAXUINT);
        n_notes++;
    }
}

static void draw_name(Page *page, const PtPose *pose, guint most_covered)
{
    const PtPainter *painter = page->painter;
    g_autofree char *name = pt_crowd_run_name(painter->frame->crowd.run, pose->agent);
    const PtPoint size = pt_text_set(painter->text, name, 11 * painter->unit, TRUE);
    const PtPoint body = pt_painter_from_view(painter, pose->centre);
    const double side = pose->centre.y < pose->ground.y - pose->radius ? -1 : 1;
    const PtPoint centre = {
        body.x, body.y + side * (MAX(1.3 * pose->radius, 10) * painter->unit + 0.62 * size.y)};
    if (claim(page, (PtRect){centre.x - size.x / 2 - 4, centre.y - size.y / 2, size.x + 8, size.y},
              most_covered))
        pt_text_show_on_plate(painter->text, painter->cr, centre, painter->palette->text,
                              painter->palette->halo, painter->palette->halo, painter->unit);
}

typedef struct {
    const PtPose *pose;
    guint64 rank; /* the lowest speaks first */
} Speaker;

/* The same few agents speak for a whole turn, unless something happens to another. */
static guint choose_speakers(const Page *page, guint32 turn, Speaker *speakers, guint most)
{
    static const guint64 urgency[PT_N_MOODS] = {[PT_MOOD_FOUND_KEY] = 1,
                                                [PT_MOOD_LOST] = 2,
                                                [PT_MOOD_BLOCKED] = 3,
                                                [PT_MOOD_CONTENT] = 3,
                                                [PT_MOOD_ARRIVED] = 3};
    const PtCrowdMoment *moment = &page->painter->frame->crowd;
    const guint64 seed = pt_mix((guint64)moment->run->crowd->numbers[PT_CROWD_SEED], turn);
    guint count = 0;
    PT_EACH (const PtPose, pose, page->poses) {
        const Speaker speaker = {pose,
                                 pose->agent == moment->agent
                                     ? 0
                                     : urgency[pose->mood] << 60 | pt_mix(seed, pose->agent) >> 4};
        if (pose->is_deadlocked)
            continue;
        guint hole = count;
        for (; hole > 0 && speakers[hole - 1].rank > speaker.rank; hole--)
            speakers[hole] = speakers[hole - 1];
        speakers[hole] = speaker;
        count = MIN(count + 1, most);
    }
    return count;
}

static void draw_phrases(Page *page)
{
    const PtFrame *frame = page->painter->frame;
    const PtCrowdRun *run = frame->crowd.run;
    const guint32 turn =
        (guint32)(frame->crowd.seconds / run->crowd->numbers[PT_CROWD_PHRASE_SECONDS]);
    const int room =
        CLAMP(frame->camera.width * frame->camera.height / AREA_FOR_A_BUBBLE, 1, MOST_BUBBLES);
    Speaker speakers[MOST_BUBBLES + 1];
    const guint count = choose_speakers(page, turn, speakers, room);
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < count; i++) {
        const PtPose *pose = speakers[i].pose;
        const gboolean selected = pose->agent == frame->crowd.agent;
        g_autofree char *phrase = pt_crowd_run_get_phrase(run, pose->agent, pose->mood, turn);
        if ((selected || pose->radius >= LEAST_RADIUS_FOR_WORDS) &&
            g_hash_table_add(said, g_strdup(phrase)))
            draw_bubble(page, pose, phrase, frame->palette->minor_text, selected ? G_MAXUINT : 0);
    }
}

void pt_draw_agent_words(const PtPainter *painter, const GArray *poses)
{
    const PtCrowdMoment *moment = &painter->frame->crowd;
    Page page = {painter, poses};
    if (moment->at_turn)
        return;
    draw_deadlock_notes(&page);
    PT_EACH (const PtPose, pose, poses) {
        if (pose->agent == moment->agent)
            draw_name(&page, pose, G_MAXUINT);
    }
    if (moment->layers & PT_SHOW_BUBBLES)
        draw_phrases(&page);
    for (guint i = 0; poses->len <= MOST_NAME_TAGS && i < poses->len; i++) {
        const PtPose *pose = &g_array_index(poses, PtPose, i);
        const PtMember *member = pt_crowd_run_member(moment->run, pose->agent);
        if (member->name && !member->spawns && pose->radius >= 2 * LEAST_RADIUS_FOR_WORDS)
            draw_name(&page, pose, 0);
    }
}
