#include "core/agents/crowd-run.h"
#include "core/base/mix.h"

/* Ticks for which a key cheers an agent up, and that a mood is traced back. */
#define MEMORY 4

const PtCharacter pt_stock_character = {
    .name = "",
    .phrases =
        {
            [PT_MOOD_CONTENT] =
                N_("On my way.\nNice day for a walk.\nOne step at a time.\nI know the way."),
            [PT_MOOD_BLOCKED] = N_("Excuse me!\nAfter you.\nIs this a queue?\nAny time now…"),
            [PT_MOOD_LOST] = N_("No way through.\nWhere now?\nI had a path just now."),
            [PT_MOOD_FOUND_KEY] = N_("Good, I have the key.\nThis must open something."),
            [PT_MOOD_ARRIVED] = N_("Made it!\nHere at last.\nWhat kept you?"),
        },
};

static PtMood get_mood(const PtCrowdRun *run, guint agent, guint32 tick)
{
    const PtAgentState *stance = pt_crowd_run_look(run, agent, tick);
    const guint32 first = run->tracks[agent].first;
    if (stance->doing == PT_DOING_HOME)
        return PT_MOOD_ARRIVED;
    if (stance->doing == PT_DOING_LOST)
        return PT_MOOD_LOST;
    if (pt_doing_is_held_up(stance->doing) || (stance->marks & PT_MARK_COLLIDES))
        return PT_MOOD_BLOCKED;
    const PtKeys before = tick < first + MEMORY
                              ? pt_crowd_run_look(run, agent, first)->keys
                              : pt_crowd_run_look(run, agent, tick - MEMORY)->keys;
    return stance->keys != before ? PT_MOOD_FOUND_KEY : PT_MOOD_CONTENT;
}

PtMood pt_crowd_run_get_mood(const PtCrowdRun *run, guint agent, guint32 tick, guint *since)
{
    const PtMood mood = get_mood(run, agent, tick);
    if (!since)
        return mood;
    *since = 0;
    while (*since < MIN(MEMORY, tick - run->tracks[agent].first) &&
           get_mood(run, agent, tick - *since - 1) == mood)
        ++*since;
    return mood;
}

char *pt_crowd_run_get_phrase(const PtCrowdRun *run, guint agent, PtMood mood, guint32 turn)
{
    const PtCharacter *voice =
        pt_crowd_find_character(run->crowd, pt_crowd_run_member(run, agent)->name);
    if (!voice || !voice->phrases[mood])
        voice = pt_crowd_find_character(run->crowd, "");
    if (!voice || !voice->phrases[mood])
        voice = &pt_stock_character;
    g_auto(GStrv) phrases = g_strsplit(
        voice == &pt_stock_character ? _(voice->phrases[mood]) : voice->phrases[mood], "\n", -1);
    const guint length = g_strv_length(phrases);
    g_autofree guint32 *order = g_new(guint32, length);
    for (guint i = 0; i < length; i++)
        order[i] = i;
    PtRandom rng = {pt_mix((guint64)run->crowd->numbers[PT_CROWD_SEED], agent * PT_N_MOODS + mood)};
    pt_random_shuffle(&rng, order, length);
    g_assert(length > 0);
    return g_strdup(phrases[order[turn % length]]);
}

const char *pt_phrases_tidy(const char *lines)
{
    g_auto(GStrv) phrases = g_strsplit_set(lines, "\r\n", -1);
    g_autoptr(GString) tidy = g_string_new(NULL);
    for (gsize i = 0; phrases[i]; i++) {
        if (*g_strstrip(phrases[i]))
            g_string_append_printf(tidy, "%s%s", tidy->len > 0 ? "\n" : "", phrases[i]);
    }
    return tidy->len > 0 ? g_intern_string(tidy->str) : NULL;
}
