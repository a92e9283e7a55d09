/* The native document, *.pathtide. */
#include "core/io/native/native.h"
#include "core/io/output.h"

#include "core/io/format.h"
#include "core/io/json-write.h"

static const PtJsonLimit limits[] = {
    {"rows", 2, PT_MAX_GRID_SIDE, TRUE},
    {"nodes", 2, PT_MAX_NODES, .lifted_from = "world"},
    {"edges", 2, PT_MAX_EDGES, .lifted_from = "world"},
    {"platforms", 2, PT_MAX_PLATFORMS},
    {"enemies", 2, PT_MAX_ENEMIES},
    {"agents", 1, PT_MAX_AGENTS},
    {NULL},
};

static const PtNativeKind *get_kind(const PtWorld *world)
{
    const PtNativeKind *const *kind = pt_native_kinds;
    while (!g_str_equal((*kind)->kind, world->klass->kind))
        kind++;
    return *kind;
}

static const PtNativeKind *find_kind(const char *name, GError **error)
{
    const guint count = g_strv_length((char **)pt_native_kinds);
    g_autofree PtName *names = g_new0(PtName, count + 1);
    for (guint i = 0; i < count; i++)
        names[i].name = pt_native_kinds[i]->kind;
    const int index = pt_names_parse(names, N_("kind of world"), name, error);
    return index < 0 ? NULL : pt_native_kinds[index];
}

static gboolean check_header(PtJsonValue root, GError **error)
{
    const PtJsonValue format = pt_json_member(root, "format");
    const PtJsonValue version = pt_json_member(root, "version");
    if (!json_is_object(root.json))
        return pt_json_fail(root, error, _("a Pathtide document is a JSON object, not a list"));
    if (g_strcmp0(json_string_value(format.json), "pathtide") != 0)
        return pt_json_fail_type(format, _("\"pathtide\" in a Pathtide document"), error);
    const double number = json_number_value(version.json);
    if (number < 1 || number != floor(number))
        return pt_json_fail_type(version, _("a whole number from 1"), error);
    if (number > PT_NATIVE_VERSION)
        return pt_json_fail(version, error,
                            _("the document is of version %s, newer than the version %d that this "
                              "Pathtide reads; update Pathtide to open it"),
                            pt_number_exact(number).text, PT_NATIVE_VERSION);
    return TRUE;
}

static PtWorld *read_world(PtJsonValue world, GError **error)
{
    const PtJsonValue name = pt_json_member(world, "kind");
    if (!json_is_object(world.json)) {
        pt_json_fail_type(world, _("an object"), error);
        return NULL;
    }
    if (!json_is_string(name.json)) {
        pt_json_fail_type(name, _("text such as \"grid\""), error);
        return NULL;
    }
    const PtNativeKind *kind = find_kind(json_string_value(name.json), error);
    if (!kind) {
        pt_json_locate(name, error);
        return NULL;
    }
    return kind->read_world(world, error);
}

gboolean pt_native_read_place(const PtWorld *world, PtJsonValue value, PtPlace *place,
                              GError **error)
{
    *place = get_kind(world)->read_place(world, value, error);
    return *place != PT_NO_PLACE;
}

static gboolean read_endpoints(PtDocument *document, PtJsonValue root, GError **error)
{
    const PtJsonValue start = pt_json_member(root, "start");
    const PtJsonValue goal = pt_json_member(root, "goal");
    const PtJsonValue goals = pt_json_member(root, "goals");
    if (start.json && !pt_native_read_place(document->world, start, &document->start, error))
        return FALSE;
    if (goal.json && goals.json)
        return pt_json_fail(goals, error, _("give \"goal\" or \"goals\", not both"));
    if (goals.json && !json_is_array(goals.json))
        return pt_json_fail_type(goals, _("a list of places"), error);
    g_array_set_size(document->goals, goal.json ? 1 : (guint)json_array_size(goals.json));
    for (guint i = 0; i < document->goals->len; i++) {
        if (!pt_native_read_place(document->world, goal.json ? goal : pt_json_element(goals, i),
                                  &g_array_index(document->goals, PtPlace, i), error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_source(PtDocument *document, PtJsonValue source, GError **error)
{
    if (!source.json)
        return TRUE;
    if (!pt_world_has(document->world, PT_WORLD_CELLS | PT_WORLD_BAKED))
        return pt_json_fail(source, error, _("only a grid or a platformer can follow a source"));
    return pt_native_read_source(document, source, error);
}

static void keep_unused(char **extras, PtJsonValue root, const char *const *keys)
{
    g_autoptr(json_t) kept = json_object();
    for (; *keys; keys++) {
        if (json_object_get(root.json, *keys))
            json_object_set(kept, *keys, json_object_get(root.json, *keys));
    }
    pt_json_add_extras(kept, *extras);
    g_free(*extras);
    *extras = pt_json_to_line(kept);
}

static PtDocument *read_file(const PtJsonFile *file, GError **error)
{
    static const char *const known[] = {"format", "version",    "title",  "world",  "start",
                                        "goal",   "goals",      "search", "source", "compare",
                                        "agents", "on_arrival", "crowd",  "check",  "storyboard",
                                        "lesson", NULL};
    if (!check_header(pt_json_root(file), error))
        return NULL;
    const PtJsonValue root = pt_json_root(file);
    g_autofree char *extras = pt_json_collect_extras(root, known);
    g_autoptr(PtWorld) world = read_world(pt_json_member(root, "world"), error);
    if (!world)
        return NULL;

    g_autoptr(PtDocument) document = pt_document_new(world);
    const char *title = NULL;
    /* Markers are kept for when the level has been mended. */
    const gboolean bare = pt_world_has(world, PT_WORLD_BAKED) && pt_world_count_places(world) == 0;
    if (bare) {
        pt_input_warn(file->input, 0, "%s", pt_nowhere_to_stand());
        keep_unused(&extras, root, (const char *const[]){"start", "goal", "goals", NULL});
    }
    if (!pt_json_read_text(pt_json_member(root, "title"), &title, error) ||
        (!bare && !read_endpoints(document, root, error)) ||
        !pt_native_read_search(pt_json_member(root, "search"), &document->options,
                               &document->search_extras, error) ||
        !read_source(document, pt_json_member(root, "source"), error))
        return NULL;
    if (!pt_native_read_compared(pt_json_member(root, "compare"), document))
        keep_unused(&extras, root, (const char *const[]){"compare", NULL});
    if (!pt_native_read_checks(pt_json_member(root, "check"), document))
        keep_unused(&extras, root, (const char *const[]){"check", NULL});
    if (!pt_native_read_storyboard(pt_json_member(root, "storyboard"), document))
        keep_unused(&extras, root, (const char *const[]){"storyboard", NULL});
    if (!pt_native_read_lesson(pt_json_member(root, "lesson"), document))
        keep_unused(&extras, root, (const char *const[]){"lesson", NULL});
    if (!pt_native_read_crowd(root, document, error))
        return NULL;
    if (document->crowd_error)
        keep_unused(&extras, root, pt_native_crowd_keys);
    document->checks.stray = pt_native_find_stray_check(file);
    document->title = g_strdup(title);
    document->extras = g_steal_pointer(&extras);
    return g_steal_pointer(&document);
}

/* A document with anything to complain of is read a second time, to say where. */
static PtDocument *read_document(const PtInput *input, const PtImportOptions *options,
                                 GError **error)
{
    const guint n_warnings = input->warnings ? input->warnings->len : 0;
    g_autoptr(PtJsonFile) skimmed = pt_json_file_skim(input, limits, error);
    if (!skimmed)
        return NULL;
    PtDocument *document = read_file(skimmed, error);
    if (pt_json_file_was_enough(skimmed))
        return document;
    g_clear_pointer(&document, pt_document_free);
    g_clear_error(error);
    if (input->warnings)
        g_ptr_array_set_size(input->warnings, (int)n_warnings);
    g_autoptr(PtJsonFile) whole = pt_json_file_parse(input, limits, error);
    return whole ? read_file(whole, error) : NULL;
}

json_t *pt_native_write_place(const PtWorld *world, PtPlace place)
{
    return get_kind(world)->write_place(world, place);
}

json_t *pt_native_write_marker(const PtWorld *world, PtPlace place)
{
    const PtNativeKind *kind = get_kind(world);
    return (kind->write_marker ? kind->write_marker : kind->write_place)(world, place);
}

static void write_endpoints(const PtDocument *document, json_t *root)
{
    if (document->start != PT_NO_PLACE)
        json_object_set_new(root, "start",
                            pt_native_write_marker(document->world, document->start));
    g_autoptr(json_t) goals = json_array();
    PT_EACH_PLACE (place, document->goals)
        json_array_append_new(goals, pt_native_write_marker(document->world, place));
    if (document->goals->len == 1)
        json_object_set(root, "goal", json_array_get(goals, 0));
    else if (document->goals->len > 1)
        json_object_set(root, "goals", goals);
}

static GString *write_document(const PtDocument *document, const char *path, GPtrArray *losses,
                               GError **error)
{
    static const char *const broken[] = {
        "world",      "rows",       "legend",  "nodes",  "edges",    "agents",
        "source",     "replaced",   "compare", "crowd",  "spawners", "changes",
        "characters", "platforms",  "enemies", "check",  "expect",   "dismissed",
        "base",       "storyboard", "cues",    "lesson", "steps",    NULL};
    g_autoptr(json_t) root =
        json_pack("{s:s, s:i}", "format", "pathtide", "version", PT_NATIVE_VERSION);
    pt_json_add_text(root, "title", document->title);

    const PtWorld *world = document->world;
    json_t *world_object = json_pack("{s:s}", "kind", world->klass->kind);
    get_kind(world)->write_world(world, path, world_object);
    pt_json_add_extras(world_object, world->extras);
    json_object_set_new(root, "world", world_object);

    write_endpoints(document, root);
    json_object_set_new(root, "search",
                        pt_native_write_search(&document->options, document->search_extras));
    pt_native_write_compared(document, root);
    if (document->source)
        json_object_set_new(root, "source", pt_native_write_source(document, path));
    pt_native_write_crowd(document, root);
    pt_native_write_checks(document, root);
    pt_native_write_storyboard(document, root);
    if (document->lesson)
        json_object_set_new(root, "lesson", json_loads(document->lesson->json, 0, NULL));
    pt_json_add_extras(root, document->extras);
    if (document->goals->len > 0)
        json_object_del(root, document->goals->len == 1 ? "goals" : "goal");
    return pt_json_to_lines(root, broken);
}

/* Any other object may be a graph that someone has typed. */
static gboolean recognise(const PtInput *input)
{
    return input->text[strspn(input->text, " \t\n")] == '{' &&
           (pt_path_has_extension(input->path, ".pathtide") || strstr(input->text, "\"format\"") ||
            strstr(input->text, "\"world\""));
}

const PtFormat pt_format_native = {
    .name = "pathtide",
    .title = N_("Pathtide document"),
    .extensions = {".pathtide"},
    .recognise = recognise,
    .read = read_document,
    .write = write_document,
};
