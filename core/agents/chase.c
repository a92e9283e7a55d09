#include "core/agents/chase.h"

#include "core/search/search.h"

/* Links may be very short, but an enemy cannot take more than this many in a frame. */
#define MOST_LINKS_A_FRAME 100

struct PtChase {
    const PtPlatformer *platformer;
    PtSpace *space; /* holds the level */
    PtSearch *search;
    PtPlace start;
    guint n_enemies;
    GArray *frames;  /* PtChaseFrame */
    GArray *hunters; /* PtHunter, by frame and then by enemy */
    GArray *ways;    /* PtEdgeId; the first is the empty way */
};

static void add_enemy(PtChase *self, PtPlace place, gboolean patrols)
{
    const PtHunter hunter = {
        pt_platformer_locate(self->platformer, place), 0, place, PT_NO_EDGE, PT_NO_PLACE, 0,
        patrols ? PT_HUNT_PATROLS : PT_HUNT_CHASES,    1};
    g_array_append_val(self->hunters, hunter);
    self->n_enemies++;
}

static void add_stand_ins(PtChase *self, PtPlace goal)
{
    const PtSurfaces *surfaces = &self->platformer->surfaces;
    const PtSurface *longest = NULL;
    for (guint i = 0; i < surfaces->all->len; i++) {
        const PtSurface *surface = pt_surfaces_get(surfaces, i);
        if (i != pt_surfaces_node(surfaces, self->start)->surface &&
            i != pt_surfaces_node(surfaces, goal)->surface && surface->kind == PT_SURFACE_FLAT &&
            (!longest || surface->nodes->len > longest->nodes->len))
            longest = surface;
    }
    add_enemy(self, goal, FALSE);
    if (longest)
        add_enemy(self, g_array_index(longest->nodes, PtPlace, longest->nodes->len / 2), TRUE);
}

static void end_way(PtChase *self)
{
    const PtEdgeId end = PT_NO_EDGE;
    g_array_append_val(self->ways, end);
}

PtChase *pt_chase_new(const PtPlatformer *platformer, PtPlace start, PtPlace goal)
{
    PtChase *self = pt_new(PtChase, platformer, pt_space_new(&platformer->world, "", NULL),
                           pt_search_new(PT_SEARCH_FASTEST), start, 0, pt_array_new(PtChaseFrame),
                           pt_array_new(PtHunter), pt_array_new(PtEdgeId));
    end_way(self);
    PT_EACH (const PtEnemy, enemy, platformer->design->enemies)
        add_enemy(self, pt_platformer_look_up(platformer, enemy->position).node, enemy->patrols);
    if (self->n_enemies == 0)
        add_stand_ins(self, goal);
    const PtChaseFrame first = {pt_body_new(platformer, start), start, 0, 0, self->ways->len};
    g_array_append_val(self->frames, first);
    return self;
}

void pt_chase_free(PtChase *self)
{
    pt_search_free(self->search);
    pt_space_unref(self->space);
    g_array_unref(self->frames);
    g_array_unref(self->hunters);
    g_array_unref(self->ways);
    g_free(self);
}

/* Gives the enemy a path to `goal` and returns `goal`, or else returns the nearest node that it can
 * reach. */
static PtPlace search(PtChase *self, PtHunter *hunter, PtPlace goal)
{
    g_autoptr(PtProblem) problem = pt_problem_new(
        self->space, &(PtQuery){hunter->node, &goal, 1, pt_search_options_default()}, NULL);
    pt_search_start(self->search, problem, NULL);
    if (pt_search_finish(self->search, NULL, NULL) != PT_OUTCOME_FOUND)
        return pt_find_nearest_reachable(problem, NULL);
    g_auto(PtResult) result = pt_search_get_result(self->search);
    hunter->way = self->ways->len;
    for (guint i = 1; i < result.path->len; i++)
        g_array_append_val(self->ways, g_array_index(result.path, PtWaypoint, i).edge);
    end_way(self);
    return goal;
}

/* Enemies choose only at nodes, so never in mid-air. */
static PtEdgeId choose_chase(PtChase *self, PtHunter *hunter, PtPlace quarry)
{
    if (quarry != hunter->quarry) {
        hunter->quarry = quarry;
        hunter->n_plans++;
        hunter->way = 0;
        const PtPlace nearest = search(self, hunter, quarry);
        hunter->hunt = nearest == quarry ? PT_HUNT_CHASES : PT_HUNT_CUT_OFF;
        if (nearest != quarry && nearest != PT_NO_PLACE)
            search(self, hunter, nearest);
    }
    const PtEdgeId link = *pt_chase_get_way(self, hunter);
    hunter->way += link != PT_NO_EDGE;
    return link;
}

static PtEdgeId choose_patrol(const PtChase *self, PtHunter *hunter)
{
    const PtPlatformer *platformer = self->platformer;
    for (int turn = 0; turn < 2; turn++) {
        for (PtEdgeId link = platformer->links.starts[hunter->node];
             link < platformer->links.starts[hunter->node + 1]; link++) {
            const PtPlatformLink *own = pt_platformer_link(platformer, link);
            if (own->kind == PT_MOTION_WALK && (pt_platformer_locate(platformer, own->to).x -
                                                pt_platformer_locate(platformer, own->from).x) *
                                                       hunter->heading >
                                                   0)
                return link;
        }
        hunter->heading = -hunter->heading;
    }
    return PT_NO_EDGE;
}

static gboolean touches(const PtChase *self, const PtHunter *hunter, const PtChaseFrame *frame)
{
    const PtPhysique *body = &self->platformer->design->body;
    return fabs(hunter->position.x - frame->player.position.x) < body->width &&
           fabs(hunter->position.y - frame->player.position.y) < body->height;
}

/* A jump or a fall is always completed at full speed. */
static void move_hunter(PtChase *self, PtHunter *hunter, PtChaseFrame *frame)
{
    const gboolean patrols = hunter->hunt == PT_HUNT_PATROLS;
    if (!patrols && touches(self, hunter, frame)) {
        frame->n_catches += hunter->hunt != PT_HUNT_CAUGHT;
        hunter->hunt = PT_HUNT_CAUGHT;
        hunter->quarry = PT_NO_PLACE;
        hunter->way = 0;
    } else if (hunter->hunt == PT_HUNT_CAUGHT) {
        hunter->hunt = PT_HUNT_CHASES;
    }
    double left = 1.0 / PT_CHASE_RATE;
    for (int i = 0; left > 0 && i < MOST_LINKS_A_FRAME; i++) {
        if (hunter->link == PT_NO_EDGE) {
            if (patrols)
                hunter->link = choose_patrol(self, hunter);
            else
                hunter->link = hunter->hunt == PT_HUNT_CAUGHT
                                   ? PT_NO_EDGE
                                   : choose_chase(self, hunter, frame->nearest);
            if (hunter->link == PT_NO_EDGE)
                return;
            hunter->n_made[pt_platformer_link(self->platformer, hunter->link)->kind]++;
        }
        const PtMotion motion = pt_platformer_get_motion(self->platformer, hunter->link);
        const double pace = motion.air_time > 0 ? 1 : self->platformer->design->enemy_pace;
        if (hunter->hunt == PT_HUNT_CAUGHT && motion.air_time == 0)
            return;
        hunter->progress += left * pace;
        hunter->position = pt_motion_locate(&motion, hunter->progress);
        left = (hunter->progress - motion.duration) / pace;
        if (left >= 0) {
            hunter->node = pt_platformer_link(self->platformer, hunter->link)->to;
            hunter->link = PT_NO_EDGE;
            hunter->progress = 0;
        }
    }
}

void pt_chase_advance(PtChase *self, guint32 frame, PtControls controls)
{
    const PtPlatformer *platformer = self->platformer;
    PtChaseFrame next = *pt_chase_look(self, frame);
    g_array_set_size(self->frames, frame + 1);
    g_array_set_size(self->hunters, (frame + 2) * self->n_enemies);
    g_array_set_size(self->ways, next.n_ways);
    pt_body_advance(&next.player, platformer, controls, 1.0 / PT_CHASE_RATE);
    if (next.player.position.y < platformer->extent.y - 2 * platformer->design->body.height ||
        pt_body_touches_hazard(&next.player, platformer)) {
        next.player = pt_body_new(platformer, self->start);
        next.n_falls++;
    }
    next.controls = controls;
    next.nearest = pt_platformer_look_up(platformer, next.player.position).node;
    for (guint i = 0; i < self->n_enemies; i++) {
        PtHunter *hunter =
            &g_array_index(self->hunters, PtHunter, (frame + 1) * self->n_enemies + i);
        *hunter = *pt_chase_get_hunter(self, frame, i);
        move_hunter(self, hunter, &next);
    }
    next.n_ways = self->ways->len;
    g_array_append_val(self->frames, next);
}

guint32 pt_chase_get_length(const PtChase *self)
{
    return self->frames->len - 1;
}

guint pt_chase_count_enemies(const PtChase *self)
{
    return self->n_enemies;
}

const PtChaseFrame *pt_chase_look(const PtChase *self, guint32 frame)
{
    return &g_array_index(self->frames, PtChaseFrame, frame);
}

const PtHunter *pt_chase_get_hunter(const PtChase *self, guint32 frame, guint enemy)
{
    return &g_array_index(self->hunters, PtHunter, frame * self->n_enemies + enemy);
}

const PtEdgeId *pt_chase_get_way(const PtChase *self, const PtHunter *hunter)
{
    return &g_array_index(self->ways, PtEdgeId, hunter->way);
}

const PtPlatformer *pt_chase_get_platformer(const PtChase *self)
{
    return self->platformer;
}
