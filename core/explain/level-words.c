#include "core/explain/level-words.h"

#include "core/base/number.h"

char *pt_explain_attempt_briefly(const PtAttempt *attempt)
{
    const PtNumberText needed = pt_number_brief(attempt->needed);
    const PtNumberText available = pt_number_brief(attempt->available);
    switch (attempt->outcome) {
    case PT_ATTEMPT_LINKED:
    case PT_ATTEMPT_SAME_SURFACE:
    case PT_ATTEMPT_POSSIBLE:
        return g_strdup_printf("%s, %s s", pt_motion_names[attempt->motion.kind].title,
                               pt_number_brief(attempt->motion.duration).text);
    case PT_ATTEMPT_TOO_HIGH:
        return g_strdup_printf("Needs a jump of %s%s, has %s",
                               g_str_equal(needed.text, available.text) ? "over " : "", needed.text,
                               available.text);
    case PT_ATTEMPT_TOO_DEEP:
        return g_strdup_printf("A drop of %s, and it may drop %s", needed.text, available.text);
    case PT_ATTEMPT_TOO_FAR:
        return g_strdup_printf("Too far: %s away, and it reaches %s", needed.text, available.text);
    case PT_ATTEMPT_CEILING:
        return g_strdup("Hits the ceiling here");
    case PT_ATTEMPT_WALL:
        return g_strdup("Hits the wall here");
    case PT_ATTEMPT_LANDS:
        return g_strdup("Lands here instead");
    }
    g_assert_not_reached();
}

static void append_remedy(GString *text, const PtAttempt *attempt)
{
    const gboolean by_height = attempt->enough_height > 0;
    if (!by_height && attempt->enough_speed == 0) {
        g_string_append(text, ". Even with that, something would be in the way.");
        return;
    }
    g_string_append(text, ". It works with ");
    if (by_height)
        g_string_append_printf(text, "a jump height of %s",
                               pt_number_brief(attempt->enough_height).text);
    if (attempt->enough_speed > 0)
        g_string_append_printf(text, "%sa speed of %s", by_height ? ", or " : "",
                               pt_number_brief(attempt->enough_speed).text);
    g_string_append_c(text, '.');
}

char *pt_explain_attempt(const PtAttempt *attempt)
{
    const PtMotion *motion = &attempt->motion;
    g_autofree char *brief = pt_explain_attempt_briefly(attempt);
    GString *text = g_string_new(brief);
    if (attempt->outcome >= PT_ATTEMPT_CEILING) {
        const PtPoint feet = pt_motion_locate(motion, attempt->until);
        g_string_append_printf(
            text,
            ", with its feet at (%s, %s). No other jump or steering was found that gets there.",
            pt_number_rounded(feet.x, 1).text, pt_number_rounded(feet.y, 1).text);
    } else if (attempt->outcome == PT_ATTEMPT_TOO_FAR || attempt->outcome == PT_ATTEMPT_TOO_HIGH) {
        append_remedy(text, attempt);
    } else if (attempt->outcome <= PT_ATTEMPT_POSSIBLE && motion->launch > 0) {
        g_string_append_printf(
            text, ", launched at %s for a height of %s.", pt_number_brief(motion->launch).text,
            pt_number_brief(motion->launch * motion->launch / (2 * motion->gravity)).text);
    } else {
        g_string_append_c(text, '.');
    }
    g_string_append(
        text, attempt->outcome == PT_ATTEMPT_SAME_SURFACE ? " A row of links leads there."
              : attempt->outcome == PT_ATTEMPT_POSSIBLE
                  ? " It can be done, but has no link of its own, since others lead there too."
                  : "");
    return g_string_free(text, FALSE);
}

static void append_division(GString *text, double quotient, int index)
{
    g_string_append_printf(text, " = %s → %d%s\n", pt_number_rounded(quotient, 2).text, index,
                           floor(quotient) != index ? ", the nearest" : "");
}

char *pt_explain_lookup(const PtLevel *level, PtPoint position)
{
    const PtLookup lookup = pt_level_look_up(level, position);
    const PtBuckets *buckets = &level->buckets;
    const PtNumberText size = pt_number_brief(buckets->size);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "(%s, %s) is in bucket [%d, %d]\n", pt_number_rounded(position.x, 2).text,
                    pt_number_rounded(position.y, 2).text, lookup.bucket.row, lookup.bucket.column);
    g_string_append_printf(text, "row: (%s %s %s) ÷ %s", pt_number_brief(buckets->top).text,
                           position.y < 0 ? "+" : "−", pt_number_rounded(fabs(position.y), 2).text,
                           size.text);
    append_division(text, (buckets->top - position.y) / buckets->size, lookup.bucket.row);
    g_string_append_printf(text, "column: %s ÷ %s", pt_number_rounded(position.x, 2).text,
                           size.text);
    append_division(text, position.x / buckets->size, lookup.bucket.column);
    g_string_append_printf(text, "read %s bucket%s, %s of %s nodes",
                           pt_number_grouped(lookup.n_buckets).text, pt_plural(lookup.n_buckets),
                           pt_number_grouped(lookup.n_nodes).text,
                           pt_number_grouped(level->surfaces.nodes->len).text);
    return g_string_free(text, FALSE);
}

char *pt_chase_name_enemy(const PtChase *chase, guint enemy)
{
    const gboolean patrols = pt_chase_get_hunter(chase, 0, enemy)->hunt == PT_HUNT_PATROLS;
    guint number = 0;
    guint alike = 0;
    for (guint i = 0; i < pt_chase_count_enemies(chase); i++) {
        alike += (pt_chase_get_hunter(chase, 0, i)->hunt == PT_HUNT_PATROLS) == patrols;
        number = i == enemy ? alike : number;
    }
    const char *noun = patrols ? "Patrol" : "Chaser";
    return alike > 1 ? g_strdup_printf("%s %u", noun, number) : g_strdup(noun);
}

char *pt_explain_hunter(const PtLevel *level, const PtHunter *hunter)
{
    if (hunter->hunt == PT_HUNT_PATROLS || hunter->hunt == PT_HUNT_CAUGHT)
        return g_strdup(hunter->hunt == PT_HUNT_PATROLS ? "Paces its ledge" : "Has caught you");
    if (hunter->link == PT_NO_EDGE)
        return g_strdup(hunter->hunt == PT_HUNT_CUT_OFF ? "Cannot get to you" : "Waits");
    const PtLevelLink *link = pt_level_link(level, hunter->link);
    g_autofree char *name = pt_world_name_place(&level->world, link->to);
    return g_strdup_printf("%ss to %s", pt_motion_names[link->kind].title, name);
}

char *pt_explain_links(const PtLevel *level)
{
    const guint n_links = level->links.all->len;
    guint counts[PT_N_MOTIONS] = {0};
    for (PtEdgeId link = 0; link < n_links; link++)
        counts[pt_level_link(level, link)->kind]++;
    GString *text = g_string_new(NULL);
    const char *before = ": ";
    g_string_printf(text, "%s link%s", pt_number_grouped(n_links).text, pt_plural(n_links));
    for (PtMotionKind kind = 0; kind < PT_N_MOTIONS; kind++) {
        if (counts[kind] == 0)
            continue;
        g_string_append_printf(text, "%s%s %s", before, pt_number_grouped(counts[kind]).text,
                               pt_motion_names[kind].name);
        before = ", ";
    }
    return g_string_free(text, FALSE);
}

char *pt_explain_chase(const PtChase *chase, guint32 frame)
{
    const guint32 n_catches = pt_chase_look(chase, frame)->n_catches;
    const guint32 n_falls = pt_chase_look(chase, frame)->n_falls;
    guint64 n_plans = 0;
    guint64 n_made[PT_N_MOTIONS] = {0};
    for (guint i = 0; i < pt_chase_count_enemies(chase); i++) {
        const PtHunter *hunter = pt_chase_get_hunter(chase, frame, i);
        n_plans += hunter->n_plans;
        for (PtMotionKind kind = 0; kind < PT_N_MOTIONS; kind++)
            n_made[kind] += hunter->n_made[kind];
    }
    GString *text = g_string_new(n_catches == 0   ? "Not caught yet."
                                 : n_catches == 1 ? "Caught once."
                                                  : NULL);
    if (n_catches > 1)
        g_string_printf(text, "Caught %s times.", pt_number_grouped(n_catches).text);
    if (n_falls > 0)
        g_string_append_printf(text, " Fell out %s time%s.", pt_number_grouped(n_falls).text,
                               pt_plural(n_falls));
    g_string_append_printf(text, "\n%s plan%s", pt_number_grouped(n_plans).text,
                           pt_plural(n_plans));
    for (PtMotionKind kind = PT_MOTION_JUMP; kind <= PT_MOTION_DROP; kind++)
        g_string_append_printf(text, ", %s %s%s", pt_number_grouped(n_made[kind]).text,
                               pt_motion_names[kind].name, pt_plural(n_made[kind]));
    return g_string_free(text, FALSE);
}
