#include "ui/editor/library.h"

#include "core/io/format.h"

const char *const pt_library_lessons[] = {
    "flooding", "breadcrumbs", "depth-first", "costs", "distances", "negative-costs", "greedy",
    "astar",    "estimates",   "ties",        "keys",  "crowds",    "jumping",        NULL};

const char *const pt_library_examples[] = {
    PT_FIRST_EXAMPLE, "forest-detour", "dead-end", "courtyard", "bfs-against-astar",
    "hex-valley",     "dungeon",       "house",    "romania",   "tower-defence",
    "narrow-bridge",  "cat-and-mouse", "rooftops", "mine",      NULL};

/* In the same order. */
static const char *const summaries[] = {
    N_("Breadth-first search spreads evenly, and walks straight through the forest"),
    N_("A* goes round the forest when that is cheaper"),
    N_("A* runs into a dead end, and has to fill it before it finds the way round"),
    N_("Jump point search skips across open ground, and stops only at corners"),
    N_("A short film of two searches on one map"),
    N_("On hexagons, a cheap road beats the short way through forest and water"),
    N_("The search fetches each key before the door that it opens"),
    N_("A graph of rooms, joined by doors, stairs and a ladder"),
    N_("The textbook’s road map, from Arad to Bucharest"),
    N_("Waves of agents find a new way when you build a wall"),
    N_("Four agents meet on a bridge, under four ways of giving way"),
    N_("A mouse fetches a key and runs for the cheese, with a cat behind it"),
    N_("A path made of runs, jumps and falls"),
    N_("Slopes and ladders, with enemies to run from in the Play view"),
};
G_STATIC_ASSERT(G_N_ELEMENTS(summaries) + 1 == G_N_ELEMENTS(pt_library_examples));

const char *pt_library_describe_example(const char *name)
{
    gsize index = 0;
    while (!g_str_equal(pt_library_examples[index], name))
        index++;
    return _(summaries[index]);
}

PtDocument *pt_library_open_example(const char *name)
{
    g_autofree char *path = g_strdup_printf(
        "%s/%s.pathtide", g_strv_contains(pt_library_lessons, name) ? "lessons" : "examples", name);
    g_autoptr(GBytes) bytes = pt_resource_read(path);
    if (!bytes)
        return NULL;
    g_autoptr(PtInput) input =
        pt_input_new(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, NULL);
    return pt_document_read(input, NULL, NULL, NULL);
}

void pt_library_finish_lesson(PtPreferences *preferences, const char *name)
{
    g_autofree char *key = g_strconcat("finished-", name, NULL);
    pt_preferences_set_number(preferences, key, TRUE);
    pt_preferences_save(preferences);
}

gboolean pt_library_is_finished(const PtPreferences *preferences, const char *name)
{
    g_autofree char *key = g_strconcat("finished-", name, NULL);
    return pt_preferences_get_flag(preferences, key, FALSE);
}
