/* Large neighbourhood search: take a few agents that get in each other's way out of the plan, put
 * them back one by one, and keep the result unless it is worse. */
#include "core/agents/refine.h"

#include "core/agents/timetable.h"
#include "core/base/mix.h"

#define LARGEST_GROUP 6
#define RIVALS 2 /* for leading a group; the most delayed wins */
#define WALKS 5  /* from the leader, and as many from the others */
#define FRUITLESS_TRIES_AN_AGENT 1000

typedef struct {
    const PtPuzzle *puzzle;
    GPtrArray *courses;
    PtTimetable *table;
    PtDice dice;
    guint32 group[LARGEST_GROUP];
    guint size, wanted;
} Refiner;

static guint32 get_delay(const Refiner *self, guint trip)
{
    const PtCourse *course = g_ptr_array_index(self->courses, trip);
    return course->last - pt_trip_get_least_cost(&self->puzzle->trips[trip]);
}

static void invite(Refiner *self, guint trip)
{
    for (guint i = 0; i < self->size; i++)
        trip = self->group[i] == trip ? PT_NO_AGENT : trip;
    if (trip != PT_NO_AGENT && self->size < self->wanted)
        self->group[self->size++] = trip;
}

/* Walks at random along some way that would be quicker, and invites whoever is met on it. */
static void invite_blockers(Refiner *self, guint index)
{
    const PtRoadmap *map = self->puzzle->map;
    const PtAgentTask *trip = &self->puzzle->trips[index];
    const PtCourse *course = g_ptr_array_index(self->courses, index);
    guint32 tick = course->first + pt_dice_roll(&self->dice, course->last - course->first + 1);
    PtNode node = course->nodes[tick - course->first];
    while (self->size < self->wanted && trip->distances[node] > 0) {
        PtNode next = PT_NO_NODE;
        guint n_ways = 0;
        for (guint32 i = map->out.starts[node]; i < map->out.starts[node + 1]; i++) {
            const PtNode other = map->out.nodes[i];
            if (trip->distances[other] < trip->distances[node] &&
                tick + 1 + trip->distances[other] < course->last &&
                pt_dice_roll(&self->dice, ++n_ways) == 0)
                next = other;
        }
        if (next == PT_NO_NODE)
            return;
        const guint ahead = pt_timetable_get_holder(self->table, map->sites[next], tick++);
        invite(self, pt_timetable_get_holder(self->table, map->sites[next], tick));
        if (ahead == pt_timetable_get_holder(self->table, map->sites[node], tick))
            invite(self, ahead);
        node = next;
    }
}

static void choose_group(Refiner *self)
{
    guint leader = pt_dice_roll(&self->dice, self->puzzle->n_trips);
    for (int i = 0; i < RIVALS; i++) {
        const guint rival = pt_dice_roll(&self->dice, self->puzzle->n_trips);
        leader = get_delay(self, rival) > get_delay(self, leader) ? rival : leader;
    }
    self->size = 0;
    self->wanted = 1 + pt_dice_roll(&self->dice, LARGEST_GROUP);
    invite(self, leader);
    const PtAgentTask *trip = &self->puzzle->trips[leader];
    const guint n_late = trip->home == PT_NO_SITE ? 0 : pt_dice_roll(&self->dice, 4);
    for (guint i = 0; i < n_late; i++)
        invite(self, pt_timetable_get_latecomer(self->table, trip->home,
                                                pt_trip_get_least_cost(trip), i + 1));
    for (int i = 0; i < 2 * WALKS && self->size < self->wanted; i++)
        invite_blockers(self,
                        i < WALKS ? leader : self->group[pt_dice_roll(&self->dice, self->size)]);
    /* The leader goes first half of the time. */
    const guint fixed = pt_dice_roll(&self->dice, 2);
    pt_dice_shuffle(&self->dice, self->group + fixed, self->size - fixed);
}

/* Returns the gain. */
static guint32 replan_group(Refiner *self)
{
    PtCourse *fresh[LARGEST_GROUP];
    guint32 slack = 0;
    for (guint i = 0; i < self->size; i++) {
        slack += get_delay(self, self->group[i]);
        pt_timetable_cancel(self->table, self->group[i], self->courses->pdata[self->group[i]]);
    }
    guint n_fresh = 0;
    for (; n_fresh < self->size; n_fresh++) {
        const guint trip = self->group[n_fresh];
        const guint32 least = pt_trip_get_least_cost(&self->puzzle->trips[trip]);
        fresh[n_fresh] = pt_timetable_search(self->table, trip, least + slack);
        if (!fresh[n_fresh])
            break;
        slack -= fresh[n_fresh]->last - least;
        pt_timetable_book(self->table, trip, fresh[n_fresh]);
    }
    if (n_fresh == self->size) {
        for (guint i = 0; i < n_fresh; i++) {
            g_free(self->courses->pdata[self->group[i]]);
            self->courses->pdata[self->group[i]] = fresh[i];
        }
        return slack;
    }
    for (guint i = 0; i < n_fresh; i++) {
        pt_timetable_cancel(self->table, self->group[i], fresh[i]);
        g_free(fresh[i]);
    }
    for (guint i = 0; i < self->size; i++)
        pt_timetable_book(self->table, self->group[i], self->courses->pdata[self->group[i]]);
    return 0;
}

gboolean pt_refine(const PtPuzzle *puzzle, GPtrArray *courses, gint64 until, guint most_tries)
{
    const PtDeadline deadline = {until, puzzle->deadline.cancel};
    g_autoptr(PtTimetable) table = pt_timetable_new(puzzle);
    Refiner self = {puzzle, courses, table, {puzzle->seed}};
    guint64 delay = 0;
    for (guint i = 0; i < puzzle->n_trips; i++) {
        pt_timetable_book(table, i, g_ptr_array_index(courses, i));
        delay += get_delay(&self, i);
    }
    for (guint fruitless = 0;
         delay > 0 && fruitless < FRUITLESS_TRIES_AN_AGENT * puzzle->n_trips && most_tries > 0;
         most_tries--) {
        if (pt_deadline_has_passed(&deadline))
            return FALSE;
        choose_group(&self);
        const guint32 gain = replan_group(&self);
        delay -= gain;
        fruitless = gain > 0 ? 0 : fruitless + 1;
    }
    return TRUE;
}
