/* For conflict-based search: what one agent can still do under the bans that it has been given. */
#pragma once

#include "core/agents/puzzle.h"

#define PT_FOR_GOOD G_MAXUINT32

typedef enum {
    PT_BAN_NOTHING,
    PT_BAN_SITE,         /* from `tick` to `until` */
    PT_BAN_MOVE,         /* from `origin` to `site`, arriving at `tick` */
    PT_BAN_EARLY_FINISH, /* at `tick` or before */
    PT_BAN_LATE_FINISH,  /* after `tick` */
} PtBanKind;

typedef struct {
    PtBanKind kind;
    guint32 tick, until;
    PtSite site, origin;
} PtBan;

typedef struct PtLeeway PtLeeway;

struct PtLeeway {
    const PtLeeway *parent; /* has the other bans */
    PtBan ban;
    guint trip;
    const PtCourse *course; /* one of the cheapest */
    /* By tick up to the cost: the site that all of the cheapest courses pass, or PT_NO_SITE. */
    const PtSite *forced;
};

/* Owns every leeway that it makes. */
typedef struct PtLeeways PtLeeways;

PtLeeways *pt_leeways_new(const PtPuzzle *puzzle);
void pt_leeways_free(PtLeeways *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtLeeways, pt_leeways_free)

gsize pt_leeways_count_bytes(const PtLeeways *self);

/* `parent`, which may be NULL, with one more ban. Of the cheapest courses it takes one that meets
 * `others` least; those of the same trip, and NULLs, do not count. NULL if there is no course, or
 * no time left. */
const PtLeeway *pt_leeways_narrow(PtLeeways *self, guint trip, const PtLeeway *parent, PtBan ban,
                                  const PtLeeway *const *others, guint n_others);

/* A copy of `leeway`, to be changed by the caller. */
PtLeeway *pt_leeways_copy(PtLeeways *self, const PtLeeway *leeway);

/* PT_NO_SITE while the agent is off the map. */
static inline PtSite pt_leeway_get_site(const PtLeeway *leeway, const PtPuzzle *puzzle,
                                        guint32 tick)
{
    const PtNode node = pt_course_get_node(leeway->course, &puzzle->trips[leeway->trip], tick);
    return node == PT_NO_NODE ? PT_NO_SITE : puzzle->map->sites[node];
}
