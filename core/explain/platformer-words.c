#include "core/explain/platformer-words.h"

#include "core/base/number.h"

char *pt_explain_attempt_briefly(const PtAttempt *attempt)
{
    const PtNumberText needed = pt_number_brief(attempt->needed);
    const PtNumberText available = pt_number_brief(attempt->available);
    switch (attempt->outcome) {
    case PT_ATTEMPT_LINKED:
    case PT_ATTEMPT_SAME_SURFACE:
    case PT_ATTEMPT_POSSIBLE:
        return g_strdup_printf("%s, %s s", _(pt_motion_names[attempt->motion.kind].title),
                               pt_number_brief(attempt->motion.duration).text);
    case PT_ATTEMPT_TOO_HIGH:
        return g_strdup_printf(_("Needs a jump of %s%s, has %s"),
                               g_str_equal(needed.text, available.text) ? _("over ") : "",
                               needed.text, available.text);
    case PT_ATTEMPT_TOO_DEEP:
        return g_strdup_printf(_("A drop of %s, and it may drop %s"), needed.text, available.text);
    case PT_ATTEMPT_TOO_FAR:
        return g_strdup_printf(_("Too far: %s away, and it reaches %s"), needed.text,
                               available.text);
    case PT_ATTEMPT_CEILING:
        return g_strdup(_("Hits the ceiling here"));
    case PT_ATTEMPT_WALL:
        return g_strdup(_("Hits the wall here"));
    case PT_ATTEMPT_LANDS:
        return g_strdup(_("Lands here instead"));
    }
    g_assert_not_reached();
}

static void append_remedy(GString *text, const PtAttempt *attempt)
{
    const gboolean by_height = attempt->enough_height > 0;
    if (!by_height && attempt->enough_speed == 0) {
        g_string_append(text, _(". Even with that, something would be in the way."));
        return;
    }
    g_string_append(text, _(". It works with "));
    if (by_height)
        g_string_append_printf(text, _("a jump height of %s"),
                               pt_number_brief(attempt->enough_height).text);
    if (attempt->enough_speed > 0)
        g_string_append_printf(text, _("%sa speed of %s"), by_height ? _(", or ") : "",
                               pt_number_brief(attempt->enough_speed).text);
    g_string_append_c(text, '.');
}

char *pt_explain_attempt(const PtAttempt *attempt)
{
    const PtMotion *motion = &attempt->motion;
    g_autofree char *brief = pt_explain_attempt_briefly(attempt);
    GString *text = g_string_new(brief);
    if (pt_attempt_is_obstructed(attempt->outcome)) {
        const PtPoint feet = pt_motion_locate(motion, attempt->until);
        g_string_append_printf(
            text,
            _(", with its feet at (%s, %s). No other jump or steering was found that gets there."),
            pt_number_rounded(feet.x, 1).text, pt_number_rounded(feet.y, 1).text);
    } else if (attempt->outcome == PT_ATTEMPT_TOO_FAR || attempt->outcome == PT_ATTEMPT_TOO_HIGH) {
        append_remedy(text, attempt);
    } else if (pt_attempt_succeeds(attempt->outcome) && motion->launch > 0) {
        g_string_append_printf(
            text, _(", launched at %s for a height of %s."), pt_number_brief(motion->launch).text,
            pt_number_brief(motion->launch * motion->launch / (2 * motion->gravity)).text);
    } else {
        g_string_append_c(text, '.');
    }
    if (pt_attempt_succeeds(attempt->outcome) && motion->n_air_jumps > 0)
        g_string_append_printf(text, _(" It jumps again in the air after %s s."),
                               pt_number_brief(motion->arc_time).text);
    const char *remark = "";
    if (attempt->outcome == PT_ATTEMPT_SAME_SURFACE)
        remark = _(" A row of links leads there.");
    else if (attempt->outcome == PT_ATTEMPT_POSSIBLE)
        remark = _(" It can be done, but has no link of its own, since others lead there too.");
    g_string_append(text, remark);
    return g_string_free(text, FALSE);
}

char *pt_explain_shortfall(const PtShortfall *shortfall, const PtPlatformer *platformer)
{
    GString *text = g_string_new(NULL);
    if (shortfall->from != PT_NO_PLACE) {
        const PtAttempt attempt = pt_shortfall_get_attempt(shortfall, platformer);
        g_autofree char *from = pt_world_name_place(&platformer->world, shortfall->from);
        g_autofree char *to = pt_world_name_place(&platformer->world, shortfall->to);
        g_autofree char *reason = pt_explain_attempt_briefly(&attempt);
        reason[0] = g_ascii_tolower(reason[0]);
        g_string_printf(text, _("The closest try is from %s to %s: %s. "), from, to, reason);
    }
    if (shortfall->jump_height > 0)
        g_string_append_printf(text, _("A jump height of %s makes a way; it is %s now."),
                               pt_number_brief(shortfall->jump_height).text,
                               pt_number_brief(platformer->design->body.jump_height).text);
    else
        g_string_append(text, _("No jump height was found that makes a way."));
    return g_string_free(text, FALSE);
}

static void append_division(GString *text, double quotient, int index)
{
    g_string_append_printf(text, " = %s → %d%s\n", pt_number_rounded(quotient, 2).text, index,
                           floor(quotient) != index ? _(", the nearest") : "");
}

char *pt_explain_lookup(const PtPlatformer *platformer, PtPoint position)
{
    const PtLookup lookup = pt_platformer_look_up(platformer, position);
    const PtBuckets *buckets = &platformer->buckets;
    const PtNumberText size = pt_number_brief(buckets->size);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("(%s, %s) is in bucket [%d, %d]\n"),
                    pt_number_rounded(position.x, 2).text, pt_number_rounded(position.y, 2).text,
                    lookup.bucket.row, lookup.bucket.column);
    g_string_append_printf(text, _("row: (%s %s %s) ÷ %s"), pt_number_brief(buckets->top).text,
                           position.y < 0 ? "+" : "−", pt_number_rounded(fabs(position.y), 2).text,
                           size.text);
    append_division(text, (buckets->top - position.y) / buckets->size, lookup.bucket.row);
    g_string_append_printf(text, _("column: %s ÷ %s"), pt_number_rounded(position.x, 2).text,
                           size.text);
    append_division(text, position.x / buckets->size, lookup.bucket.column);
    g_string_append_printf(
        text,
        P_("read %s bucket, %s of %s nodes", "read %s buckets, %s of %s nodes", lookup.n_buckets),
        pt_number_grouped(lookup.n_buckets).text, pt_number_grouped(lookup.n_nodes).text,
        pt_number_grouped(platformer->surfaces.nodes->len).text);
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
    const char *noun = patrols ? _("Patrol") : _("Chaser");
    return alike > 1 ? g_strdup_printf("%s %u", noun, number) : g_strdup(noun);
}

char *pt_explain_hunter(const PtPlatformer *platformer, const PtHunter *hunter)
{
    if (hunter->hunt == PT_HUNT_PATROLS || hunter->hunt == PT_HUNT_CAUGHT)
        return g_strdup(hunter->hunt == PT_HUNT_PATROLS ? _("Paces its ledge")
                                                        : _("Has caught you"));
    if (hunter->link == PT_NO_EDGE)
        return g_strdup(hunter->hunt == PT_HUNT_CUT_OFF ? _("Cannot get to you") : _("Waits"));
    const PtPlatformLink *link = pt_platformer_link(platformer, hunter->link);
    g_autofree char *name = pt_world_name_place(&platformer->world, link->to);
    const PtMotionKind kind = link->kind;
    if (kind == PT_MOTION_WALK)
        return g_strdup_printf(_("Walks to %s"), name);
    if (kind == PT_MOTION_JUMP)
        return g_strdup_printf(_("Jumps to %s"), name);
    if (kind == PT_MOTION_FALL)
        return g_strdup_printf(_("Falls to %s"), name);
    if (kind == PT_MOTION_TELEPORT)
        return g_strdup_printf(_("Teleports to %s"), name);
    return g_strdup_printf(kind == PT_MOTION_DROP ? _("Drops to %s") : _("Climbs to %s"), name);
}

char *pt_explain_links(const PtPlatformer *platformer)
{
    const guint n_links = platformer->links.all->len;
    guint counts[PT_N_MOTIONS] = {0};
    for (PtEdgeId link = 0; link < n_links; link++)
        counts[pt_platformer_link(platformer, link)->kind]++;
    GString *text = g_string_new(NULL);
    const char *before = ": ";
    g_string_printf(text, P_("%s link", "%s links", n_links), pt_number_grouped(n_links).text);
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
    const char *opening = NULL;
    if (n_catches == 0)
        opening = _("Not caught yet.");
    else if (n_catches == 1)
        opening = _("Caught once.");
    GString *text = g_string_new(opening);
    if (n_catches > 1)
        g_string_printf(text, _("Caught %s times."), pt_number_grouped(n_catches).text);
    if (n_falls > 0)
        g_string_append_printf(text, P_(" Fell out %s time.", " Fell out %s times.", n_falls),
                               pt_number_grouped(n_falls).text);
    g_string_append_printf(text, P_("\n%s plan", "\n%s plans", n_plans),
                           pt_number_grouped(n_plans).text);
    g_string_append_printf(text, ", %s, %s, %s",
                           PT_COUNTED("%s jump", "%s jumps", n_made[PT_MOTION_JUMP]).text,
                           PT_COUNTED("%s fall", "%s falls", n_made[PT_MOTION_FALL]).text,
                           PT_COUNTED("%s drop", "%s drops", n_made[PT_MOTION_DROP]).text);
    return g_string_free(text, FALSE);
}
