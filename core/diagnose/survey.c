#include "core/diagnose/survey.h"

#include "core/world/space.h"

/* Traffic is sampled from as many sources as this many visits allow, within these bounds. */
#define TRAFFIC_BUDGET 4000000
#define FEWEST_SOURCES 3
#define MOST_SOURCES 64

const PtName pt_survey_names[] = {
    [PT_SURVEY_REACH] = {"reach", N_("Within reach")},
    [PT_SURVEY_REGIONS] = {"regions", N_("Regions")},
    [PT_SURVEY_DISTANCE] = {"distance", N_("Distance from the start")},
    [PT_SURVEY_CLEARANCE] = {"clearance", N_("Clearance")},
    [PT_SURVEY_TRAFFIC] = {"traffic", N_("Likely traffic")},
    {NULL, NULL},
};

static GPtrArray *list_regions(const PtSpace *space)
{
    g_autofree guint8 *open = g_malloc(space->n_places);
    for (PtPlace place = 0; place < space->n_places; place++)
        open[place] = !pt_world_is_blocked(space->world, place);
    return pt_split_places(space, open);
}

/* By place, 1 + the moves from `queue`, or 0. Leaves the places in `queue`, nearest first. */
static guint32 *count_moves(const PtSpace *space, PtKeys keys, GArray *queue)
{
    guint32 *depths = g_new0(guint32, space->n_places);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    PT_EACH_PLACE (place, queue)
        depths[place] = 1;
    PT_EACH_PLACE (place, queue) {
        const guint n_moves = space->klass->get_successors(space, place, moves);
        for (guint k = 0; k < n_moves; k++) {
            if (depths[moves[k].other] == 0 && !(moves[k].lock & ~keys)) {
                depths[moves[k].other] = depths[place] + 1;
                g_array_append_val(queue, moves[k].other);
            }
        }
    }
    return depths;
}

static void survey_depths(PtSurvey *survey, const PtSpace *space, PtKeys keys, GArray *queue)
{
    g_autofree guint32 *depths = count_moves(space, keys, queue);
    survey->most = queue->len > 0 ? depths[pt_places_get(queue, queue->len - 1)] - 1 : 0;
    PT_EACH_PLACE (place, queue)
        survey->levels[place] = (guint8)(1 + 254.0 * (depths[place] - 1) / MAX(survey->most, 1));
}

static GArray *list_rim(const PtSpace *space)
{
    const PtCells cells = pt_world_get_cells(space->world);
    guint all = cells.moves == PT_MOVES_4 ? 4 : 8;
    if (cells.moves == PT_MOVES_HEX)
        all = 6;
    GArray *rim = pt_places_new();
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    for (PtPlace place = 0; cells.legend && place < space->n_places; place++) {

        if (!pt_world_is_blocked(space->world, place) &&
            space->klass->get_successors(space, place, moves) < all)
            g_array_append_val(rim, place);
    }
    return rim;
}

/* Adds shortest-path betweenness from one `source` (Brandes' algorithm). */
static void add_traffic(const PtSpace *space, PtKeys keys, PtPlace source, float *total)
{
    g_autoptr(GArray) queue = pt_places_new_one(source);
    g_autofree guint32 *depths = count_moves(space, keys, queue);
    g_autofree float *passing = g_new0(float, space->n_places);
    g_autofree PtMove *moves = g_new(PtMove, space->max_moves + 1);
    for (guint i = queue->len; i-- > 1;) {
        const PtPlace place = pt_places_get(queue, i);
        const guint n_moves = space->klass->get_predecessors(space, place, moves);
        guint n_nearer = 0;
        for (guint k = 0; k < n_moves; k++) {
            if (depths[moves[k].other] + 1 == depths[place] && !(moves[k].lock & ~keys))
                moves[n_nearer++] = moves[k];
        }
        for (guint k = 0; k < n_nearer; k++)
            passing[moves[k].other] += (passing[place] + 1) / (float)n_nearer;
        total[place] += passing[place];
    }
}

static void survey_traffic(PtSurvey *survey, const PtSpace *space, const PtReach *reach)
{
    g_autoptr(GArray) places = pt_places_new();
    for (PtPlace place = 0; place < space->n_places; place++) {
        if (reach->places[place])
            g_array_append_val(places, place);
    }
    g_autofree float *total = g_new0(float, space->n_places);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const guint affordable = TRAFFIC_BUDGET / MAX(places->len, 1);
    const guint n_sources = MIN(places->len, CLAMP(affordable, FEWEST_SOURCES, MOST_SOURCES));
    for (guint i = 0; i < n_sources; i++) {
        const double share = (i + g_rand_double(random)) / n_sources;
        add_traffic(space, reach->keys, pt_places_get(places, (guint)(share * places->len)), total);
    }
    float most = 1;
    for (guint i = 0; i < places->len; i++)
        most = MAX(most, total[pt_places_get(places, i)]);
    PT_EACH_PLACE (place, places)
        survey->levels[place] = (guint8)(1 + 254 * sqrtf(total[place] / most));
}

PtSurvey pt_survey_take(const PtSpace *space, PtSurveyKind kind, PtPlace start,
                        const PtReach *reach)
{
    PtSurvey survey = {kind, g_malloc0(space->n_places)};
    if (kind == PT_SURVEY_REACH) {
        memcpy(survey.levels, reach->places, space->n_places);
    } else if (kind == PT_SURVEY_REGIONS) {
        g_autoptr(GPtrArray) regions = list_regions(space);
        survey.most = regions->len;
        for (guint i = 0; i < regions->len; i++) {
            const GArray *region = g_ptr_array_index(regions, i);
            PT_EACH_PLACE (place, region)
                survey.levels[place] = (guint8)(1 + i % 255);
        }
    } else if (kind == PT_SURVEY_TRAFFIC) {
        survey_traffic(&survey, space, reach);
    } else {
        const gboolean from_start = kind == PT_SURVEY_DISTANCE;
        g_autoptr(GArray) seeds = from_start ? pt_places_new_one(start) : list_rim(space);
        survey_depths(&survey, space, from_start ? reach->keys : PT_ALL_KEYS, seeds);
    }
    return survey;
}
