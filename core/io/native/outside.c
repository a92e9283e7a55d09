#include "core/io/reload.h"

#include "core/doc/command.h"
#include "core/doc/marks.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"

static json_t *load(const PtSource *source)
{
    return json_loads(source->outside ? source->outside : "{}", 0, NULL);
}

static void store(PtSource *source, json_t *outside)
{
    g_free(source->outside);
    source->outside = json_object_size(outside) > 0 ? pt_json_to_line(outside) : NULL;
}

static PtPlace carry(const PtDocument *document, PtPlace place, const PtWorld *world)
{
    return place == PT_NO_PLACE ? place : pt_world_carry_place(document->world, place, world);
}

static gboolean falls_out(const PtDocument *document, PtPlace place, const PtWorld *world)
{
    return place != PT_NO_PLACE && carry(document, place, world) == PT_NO_PLACE;
}

static gboolean is_users(const PtDocument *document, PtMarkKind kind)
{
    return !pt_document_lacks_marker(document, kind) &&
           (pt_marks_count(document->source->marks, kind) == 0 ||
            pt_document_has_moved_marker(document, kind));
}

static void set_markers_aside(PtDocument *document, const PtWorld *world, json_t *outside)
{
    if (falls_out(document, document->start, world) && is_users(document, PT_MARK_START))
        json_object_set_new(outside, "start",
                            pt_native_write_marker(document->world, document->start));
    document->start = carry(document, document->start, world);
    const gboolean keeps_goals = is_users(document, PT_MARK_GOAL);
    for (guint i = 0; i < document->goals->len;) {
        PtPlace *goal = &g_array_index(document->goals, PtPlace, i);
        if (falls_out(document, *goal, world) && keeps_goals)
            pt_json_append_to(outside, "goals", pt_native_write_marker(document->world, *goal));
        *goal = carry(document, *goal, world);
        if (*goal == PT_NO_PLACE)
            g_array_remove_index(document->goals, i);
        else
            i++;
    }
}

static gboolean is_unplaced(const PtDocument *document, guint index, const PtWorld *world)
{
    const PtMember *member = pt_crowd_member(document->crowd, index);
    return falls_out(document, member->start, world) || falls_out(document, member->goal, world);
}

/* Chasers may form a cycle. */
static gboolean depends_on_unplaced(const PtDocument *document, guint index, const PtWorld *world)
{
    for (guint hops = 0; hops < document->crowd->members->len; hops++) {
        if (is_unplaced(document, index, world))
            return TRUE;
        if (pt_crowd_member(document->crowd, index)->aim != PT_AIM_AGENT)
            break;
        index = pt_crowd_member(document->crowd, index)->quarry;
    }
    return FALSE;
}

static void set_crowd_aside(PtDocument *document, const PtWorld *world, json_t *outside)
{
    PtCrowd *crowd = pt_crowd_edit(&document->crowd);
    g_autofree guint8 *leaves = g_malloc0(crowd->members->len + 1);
    for (guint i = 0; i < crowd->members->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, i);
        leaves[i] = depends_on_unplaced(document, i, world);
        /* Member numbers may change before it is restored. */
        if (leaves[i] && member->aim == PT_AIM_AGENT &&
            !pt_crowd_member(crowd, member->quarry)->name) {
            g_autofree char *name = pt_crowd_name_member(crowd, member->quarry);
            pt_crowd_member(crowd, member->quarry)->name = g_intern_string(name);
        }
    }
    for (guint i = 0; i < crowd->members->len; i++) {
        const PtMember *member = pt_crowd_member(crowd, i);
        if (leaves[i])
            pt_json_append_to(outside, member->spawns ? "spawners" : "agents",
                              pt_native_write_member(document, member));
    }
    for (guint i = 0; i < crowd->changes->len; i++) {
        if (falls_out(document, pt_crowd_change(crowd, i)->place, world))
            pt_json_append_to(outside, "changes",
                              pt_native_write_change(document, pt_crowd_change(crowd, i)));
    }
    const gboolean loses_target = falls_out(document, crowd->target, world);
    if (loses_target && crowd->target != document->start)
        json_object_set_new(outside, "target",
                            pt_native_write_marker(document->world, crowd->target));
    g_autoptr(GPtrArray) places = pt_crowd_list_places(crowd);
    for (guint i = 0; i < places->len; i++)
        *(PtPlace *)places->pdata[i] = carry(document, *(PtPlace *)places->pdata[i], world);
    for (guint i = 0; i < crowd->members->len; i++) {
        if (leaves[i])
            pt_crowd_member(crowd, i)->start = PT_NO_PLACE;
    }
    /* Its chasers remain chasers, and head for the start meanwhile. */
    if (loses_target) {
        crowd->target = 0;
        json_object_set_new(outside, "chases_start", json_true());
    }
    pt_crowd_drop_unplaced(crowd);
}

void pt_document_set_aside(PtDocument *document, const PtWorld *world, PtSource *fresh)
{
    g_autoptr(json_t) outside = load(document->source);
    set_crowd_aside(document, world, outside);
    set_markers_aside(document, world, outside);
    pt_world_unref(document->world);
    document->world = pt_world_ref(world);
    store(fresh, outside);
}

/* PT_NO_PLACE while it does not fit. */
static PtPlace find_place(const PtDocument *document, const json_t *place)
{
    const PtPoint at = {(double)json_integer_value(json_array_get(place, 0)),
                        (double)json_integer_value(json_array_get(place, 1))};
    return json_array_size(place) == 2 ? pt_world_find_coordinates(document->world, at)
                                       : PT_NO_PLACE;
}

static void take_markers_back(PtDocument *document, json_t *outside)
{
    const PtPlace start = find_place(document, json_object_get(outside, "start"));
    if (start != PT_NO_PLACE) {
        if (document->start != PT_NO_PLACE && document->crowd->target == document->start)
            pt_crowd_edit(&document->crowd)->target = start;
        if (!is_users(document, PT_MARK_START))
            document->start = start;
        json_object_del(outside, "start");
    }
    json_t *goals = json_object_get(outside, "goals");
    gboolean replaces = !is_users(document, PT_MARK_GOAL);
    for (gsize i = 0; i < json_array_size(goals);) {
        const PtPlace goal = find_place(document, json_array_get(goals, i));
        if (goal == PT_NO_PLACE) {
            i++;
            continue;
        }
        g_array_append_val(g_array_set_size(document->goals, replaces ? 0 : document->goals->len),
                           goal);
        replaces = FALSE;
        json_array_remove(goals, i);
    }
    if (json_object_get(outside, "chases_start") && document->start != PT_NO_PLACE) {
        pt_crowd_edit(&document->crowd)->target = document->start;
        json_object_del(outside, "chases_start");
    }
    const PtPlace target = find_place(document, json_object_get(outside, "target"));
    if (target != PT_NO_PLACE) {
        pt_crowd_edit(&document->crowd)->target = target;
        json_object_del(outside, "target");
    }
}

static gboolean fits(const PtDocument *document, const json_t *entry)
{
    static const char *const keys[] = {"start", "goal", "block", "open", "target"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const json_t *place = json_object_get(entry, keys[i]);
        if (place && find_place(document, place) == PT_NO_PLACE)
            return FALSE;
    }
    return TRUE;
}

/* Moves the entries that fit from one object's list to the other's. */
static void move_fitting(const PtDocument *document, json_t *from, json_t *to, const char *key)
{
    g_autoptr(json_t) list = json_incref(json_object_get(from, key));
    json_object_del(from, key);
    for (gsize i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        pt_json_append_to(fits(document, entry) ? to : from, key, json_incref(entry));
    }
}

/* Reads the crowd as if these agents had been saved in it. If that fails, they all stay set aside.
 */
static void take_crowd_back(PtDocument *document, json_t **outside)
{
    g_autoptr(json_t) rest = json_deep_copy(*outside);
    g_autoptr(json_t) root = json_object();
    pt_native_write_crowd(document, root);
    if (!json_object_get(root, "crowd"))
        json_object_set_new(root, "crowd", json_object());
    move_fitting(document, rest, root, "agents");
    move_fitting(document, rest, json_object_get(root, "crowd"), "spawners");
    move_fitting(document, rest, json_object_get(root, "crowd"), "changes");
    if (document->crowd_error || json_equal(rest, *outside))
        return;
    g_autofree char *text = pt_json_to_line(root);
    g_autoptr(PtInput) input = pt_input_new("", text, strlen(text), NULL, NULL);
    g_autoptr(PtJsonFile) file =
        input ? pt_json_file_parse(input, (const PtJsonLimit[]){{NULL}}, NULL) : NULL;
    if (file && pt_native_read_crowd(pt_json_root(file), document, NULL) && !document->crowd_error)
        PT_SWAP(json_t *, *outside, rest);
    g_clear_pointer(&document->crowd_error, g_free);
}

void pt_document_take_back(PtDocument *document)
{
    if (!document->source->outside || !pt_world_has(document->world, PT_WORLD_CELLS))
        return;
    g_autoptr(json_t) outside = load(document->source);
    take_markers_back(document, outside);
    if (json_array_size(json_object_get(outside, "goals")) == 0)
        json_object_del(outside, "goals");
    take_crowd_back(document, &outside);
    store(document->source, outside);
}

guint pt_source_count_outside(const PtSource *source)
{
    static const char *const lists[] = {"goals", "agents", "spawners", "changes"};
    g_autoptr(json_t) outside = load(source);
    gsize count = source->outside_cells->len + !!json_object_get(outside, "start") +
                  !!json_object_get(outside, "target");
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        count += json_array_size(json_object_get(outside, lists[i]));
    return (guint)count;
}
