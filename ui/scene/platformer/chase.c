/* The player, the enemies, and where each enemy means to go. */
#include "core/explain/platformer-words.h"
#include "ui/scene/platformer/layers.h"

#define PLAYER_COLOUR 0x3CBF8A
#define CHASER_COLOUR 0xF0627F
#define PATROL_COLOUR 0xE8B931
#define MOST_NAMED 6
#define LEAST_WIDTH_FOR_FACES 11 /* logical pixels */

PtColour pt_hunter_get_colour(const PtHunter *hunter)
{
    return hunter->hunt == PT_HUNT_PATROLS ? PATROL_COLOUR : CHASER_COLOUR;
}

static void draw_way(const PtPainter *painter, const PtPlatformer *platformer,
                     const PtHunter *hunter)
{
    const PtArcPen pen = {pt_hunter_get_colour(hunter), 2.4 * painter->unit, 0, TRUE};
    if (hunter->hunt == PT_HUNT_PATROLS || hunter->link == PT_NO_EDGE)
        return;
    const PtMotion motion = pt_platformer_get_motion(platformer, hunter->link);
    pt_draw_motion(painter, &motion, hunter->progress, motion.duration, pen);
    for (const PtEdgeId *link = pt_chase_get_way(painter->frame->platformer.chase, hunter);
         *link != PT_NO_EDGE; link++)
        pt_draw_link(painter, platformer, *link, pen);
}

static void draw_figure(const PtPainter *painter, const PtPhysique *body, PtPoint feet,
                        PtColour colour, PtMood mood)
{
    cairo_t *cr = painter->cr;
    const double across = MIN(body->width, body->height);
    const PtPoint face =
        pt_painter_place(painter, (PtPoint){feet.x, feet.y + body->height - across / 2});
    pt_outline_body(painter, body, feet);
    pt_set_source(cr, colour, 1);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1.5 * painter->unit);
    pt_set_source(cr, pt_colour_get_rim(colour), 1);
    cairo_stroke(cr);
    if (across * painter->logical_zoom < LEAST_WIDTH_FOR_FACES ||
        !pt_painter_may_show(painter, face, face, across * painter->zoom))
        return;
    cairo_save(cr);
    cairo_translate(cr, face.x, face.y);
    cairo_scale(cr, across * painter->zoom / (2 * PT_BODY_RADIUS),
                across * painter->zoom / (2 * PT_BODY_RADIUS));
    pt_set_source(cr, pt_colour_get_ink(colour), 1);
    pt_figure_face(cr, mood);
    cairo_restore(cr);
}

/* Over its head, unless a tag in `taken`, an array of PtRect, is there already. */
static void draw_tag(const PtPainter *painter, const PtPhysique *body, PtPoint feet,
                     const char *text, PtColour colour, GArray *taken)
{
    const PtPoint size = pt_text_set(painter->text, text, 11.5 * painter->unit, TRUE);
    const PtPoint head = pt_painter_place(painter, (PtPoint){feet.x, feet.y + body->height});
    const PtRect tag = {head.x, head.y - 0.9 * size.y, size.x + size.y, 1.4 * size.y};
    gboolean fits = pt_painter_may_show(painter, head, head, 0);
    PT_EACH (const PtRect, other, taken)
        fits &= fabs(other->x - tag.x) > (other->width + tag.width) / 2 ||
                fabs(other->y - tag.y) > tag.height;
    if (!fits)
        return;
    g_array_append_val(taken, tag);
    pt_text_show_on_plate(painter->text, painter->cr, (PtPoint){tag.x, tag.y},
                          painter->palette->text, painter->palette->halo, colour,
                          1.2 * painter->unit);
}

void pt_draw_chase(const PtPainter *painter, const PtPlatformer *platformer)
{
    static const PtMood moods[] = {[PT_HUNT_CHASES] = PT_MOOD_BLOCKED,
                                   [PT_HUNT_CUT_OFF] = PT_MOOD_LOST,
                                   [PT_HUNT_CAUGHT] = PT_MOOD_ARRIVED,
                                   [PT_HUNT_PATROLS] = PT_MOOD_CONTENT};
    const PtPlatformerView *view = &painter->frame->platformer;
    const PtPhysique *body = &platformer->design->body;
    const PtPoint player = pt_chase_look(view->chase, view->frame)->player.position;
    const guint n_enemies = pt_chase_count_enemies(view->chase);
    const PtHunter *hunters = pt_chase_get_hunter(view->chase, view->frame, 0);
    gboolean caught = FALSE;
    cairo_surface_flush(cairo_get_target(painter->cr));
    for (guint i = 0; i < n_enemies; i++)
        draw_way(painter, platformer, &hunters[i]);
    cairo_surface_mark_dirty(cairo_get_target(painter->cr));
    for (guint i = 0; i < n_enemies; i++) {
        draw_figure(painter, body, hunters[i].position, pt_hunter_get_colour(&hunters[i]),
                    moods[hunters[i].hunt]);
        caught |= hunters[i].hunt == PT_HUNT_CAUGHT;
    }
    draw_figure(painter, body, player, PLAYER_COLOUR, caught ? PT_MOOD_LOST : PT_MOOD_CONTENT);
    g_autoptr(GArray) taken = pt_array_new(PtRect);
    draw_tag(painter, body, player, caught ? _("Caught!") : _("You"),
             caught ? CHASER_COLOUR : PLAYER_COLOUR, taken);
    for (guint i = 0; n_enemies <= MOST_NAMED && i < n_enemies; i++) {
        g_autofree char *name = pt_chase_name_enemy(view->chase, i);
        draw_tag(painter, body, hunters[i].position, name, pt_hunter_get_colour(&hunters[i]),
                 taken);
    }
}
