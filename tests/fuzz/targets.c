#include "tests/fuzz/targets.h"

#include <glib/gstdio.h>

#include "core/diagnose/diagnosis.h"
#include "core/io/exchange/exchange.h"
#include "core/io/format.h"
#include "core/io/game-file.h"
#include "core/io/output.h"
#include "core/teach/conditions.h"
#include "core/teach/verify.h"

/* A larger world is only read, so that most of the time goes to the parser. */
#define MOST_PLACES_USED 2000
#define MOST_STEPS 300

typedef struct {
    const char *bytes;
    gsize length;
    const PtInput *input;
} Sample;

static void check_outcome(gboolean succeeded, const GError *error)
{
    g_assert_cmpint(succeeded != FALSE, ==, error == NULL);
    if (error && (!*error->message || !g_utf8_validate(error->message, -1, NULL)))
        g_error("this message cannot be shown: %s", error->message);
}

static GString *write_native(const PtDocument *document, const char *path)
{
    g_autoptr(GPtrArray) losses = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    GString *text = pt_format_native.write(document, path, losses, &error);
    g_assert_no_error(error);
    return text;
}

static PtDocument *read_native(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PtInput) input = pt_input_new(path, text, strlen(text), NULL, &error);
    g_assert_no_error(error);
    PtDocument *document = pt_format_native.read(input, &(PtImportOptions){0}, &error);
    g_assert_no_error(error);
    return document;
}

/* Whatever opens can be saved, opens again, and is then saved the same. */
static void use_document(PtDocument *document, const char *path)
{
    if (pt_world_count_places(document->world) > MOST_PLACES_USED)
        return;
    g_autoptr(GString) first = write_native(document, path);
    g_autoptr(PtDocument) again = read_native(path, first->str);
    g_autoptr(GString) second = write_native(again, path);
    g_assert_cmpstr(first->str, ==, second->str);

    pt_document_suggest_endpoints(document);
    document->options.max_steps = MOST_STEPS;
    PtQuery query;
    PtRun *run = pt_document_get_query(document, &query, NULL)
                     ? pt_run_new(document->world, &query, NULL, NULL)
                     : NULL;
    if (run)
        pt_run_unref(run);
    if (document->checks.expectations->len > 0)
        pt_diagnosis_free(pt_diagnose(document, 0, NULL));
}

static void read_as(const PtFormat *format, const PtInput *input, const char *mapping)
{
    g_autoptr(PtArtwork) artwork = pt_artwork_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(PtDocument) document =
        format->read(input, &(PtImportOptions){.mapping = mapping, .artwork = artwork}, &error);
    check_outcome(document != NULL, error);
    if (document)
        use_document(document, input->path);
}

/* Plans, traces and conditions are about a world. Which one depends on the input's length. */
static PtDocument *make_world(const Sample *sample)
{
    static const char *const documents[] = {
        "{'format': 'pathtide', 'version': 1, 'start': [0, 0], 'goal': [4, 2], 'world': {'kind': "
        "'grid', 'moves': '8', 'rows': ['..#..', '.~~R.', 'r.#..'], 'legend': {'~': {'cost': 5}, "
        "'R': {'lock': 'red'}, 'r': {'key': 'red'}}}}",
        "{'format': 'pathtide', 'version': 1, 'start': [0, 0], 'goal': [4, 2], 'search': "
        "{'algorithm': 'bfs'}, 'world': {'kind': 'grid', 'rows': ['.....', '.##..', '.....']}}",
        "{'format': 'pathtide', 'version': 1, 'start': 'S', 'goal': 'G', 'world': {'kind': "
        "'graph', 'nodes': [{'id': 'S', 'h': 3}, {'id': 'A'}, {'id': 'B'}, {'id': 'G'}], 'edges': "
        "[{'from': 'S', 'to': 'A'}, {'from': 'S', 'to': 'B', 'cost': 3}, {'from': 'A', 'to': 'B'}, "
        "{'from': 'B', 'to': 'G', 'directed': true}]}}",
    };
    g_autofree char *text = g_strdup(documents[sample->length % G_N_ELEMENTS(documents)]);
    return read_native("world", g_strdelimit(text, "'", '"'));
}

static void read_mapping(const Sample *sample)
{
    g_autofree char *path = pt_path_resolve(sample->input->path, "../tiled/objects.tmx");
    g_autoptr(PtInput) map = pt_input_open(path, NULL, NULL);
    g_assert_nonnull(map);
    read_as(&pt_format_tiled, map, sample->input->text);
}

static void read_plan(const Sample *sample)
{
    g_autoptr(PtDocument) document = make_world(sample);
    g_autoptr(GError) error = NULL;
    g_autoptr(PtPlan) plan = pt_plan_read(sample->input, document->world, &error);
    check_outcome(plan != NULL, error);
    if (plan)
        pt_crowd_run_unref(
            pt_plan_play(plan, document->world, document->goals, document->crowd, NULL));
}

static void read_trace(const Sample *sample)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PtDocument) document = make_world(sample);
    if (!document)
        return;
    g_autoptr(PtLog) log = pt_log_read(sample->input, document->world, &error);
    check_outcome(log != NULL, error);
    PtQuery query;
    if (!log || !pt_document_get_query(document, &query, NULL))
        return;
    for (gboolean strict = FALSE; strict <= TRUE; strict++) {
        g_autoptr(PtRun) run = pt_run_new_played(document->world, &query, log, strict, NULL, NULL);
        g_assert_nonnull(run);
        g_assert_true(g_utf8_validate(run->remark.text, -1, NULL));
    }
}

/* For a reader that takes only a path. The caller removes the file. */
static char *write_temporary(const Sample *sample)
{
    char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    g_assert_true(g_file_set_contents_full(path, sample->bytes, (gssize)sample->length,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}

static void read_game_file(const Sample *sample)
{
    g_autofree char *path = write_temporary(sample);
    g_autoptr(GError) error = NULL;
    g_autoptr(PtGameFile) file = pt_game_file_read(path, &error);
    (void)g_remove(path);
    check_outcome(file != NULL, error);
    if (!file)
        return;
    g_autofree char *level = pt_path_resolve(sample->input->path, "../tiled/objects.tmx");
    g_autoptr(PtInput) map = pt_input_open(level, NULL, NULL);
    g_autoptr(PtDocument) document =
        pt_format_tiled.read(map, &(PtImportOptions){.game_file = file}, &error);
    check_outcome(document != NULL, error);
    if (document && pt_world_count_places(document->world) <= MOST_PLACES_USED)
        pt_diagnosis_free(pt_diagnose(document, 0, NULL));
}

static void read_phrases(const Sample *sample)
{
    g_autofree char *path = write_temporary(sample);
    g_autoptr(GError) error = NULL;
    PtCharacter character;
    gboolean shifted = FALSE;
    const gboolean read = pt_phrases_open(path, &character, &shifted, NULL, &error);
    (void)g_remove(path);
    check_outcome(read, error);
}

static void read_condition(const Sample *sample)
{
    g_autoptr(GError) error = NULL;
    const gboolean sound = pt_condition_check(sample->input->text, &error);
    check_outcome(sound, error);
    if (!sound)
        return;
    g_autoptr(PtDocument) document = make_world(sample);
    const gboolean holds =
        pt_condition_test(sample->input->text, &(PtWork){document, document}, &error);
    check_outcome(holds, error);
}

/* What is typed after a flag: a place, or an algorithm with its settings. */
static void read_flag(const Sample *sample)
{
    g_autoptr(PtDocument) document = make_world(sample);
    g_autoptr(GError) error = NULL;
    const PtPlace place = pt_world_parse_place(document->world, sample->input->text, &error);
    check_outcome(place != PT_NO_PLACE, error);
    g_clear_error(&error);
    const gboolean sound = pt_search_options_parse(&document->options, sample->input->text, &error);
    check_outcome(sound, error);
    if (sound)
        use_document(document, sample->input->path);
}

static const struct {
    const char *name;
    void (*read)(const Sample *sample);
} others[] = {{"mapping", read_mapping}, {"plan", read_plan},           {"trace", read_trace},
              {"phrases", read_phrases}, {"condition", read_condition}, {"flag", read_flag},
              {"game", read_game_file}};

GStrv fuzz_list_targets(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const PtFormat *const *format = pt_formats; *format; format++) {
        if (*format != &pt_format_image) /* gdk-pixbuf parses those */
            g_strv_builder_add(names, (*format)->name);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_strv_builder_add(names, others[i].name);
    return g_strv_builder_end(names);
}

void fuzz_run(const char *target, const char *folder, const char *bytes, gsize length)
{
    g_autofree char *path = g_build_filename(folder, "input", NULL);
    g_autoptr(GPtrArray) warnings = pt_warnings_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(PtInput) input = pt_input_new(path, bytes, length, warnings, &error);
    check_outcome(input != NULL, error);
    /* No reader is ever handed a blank file. */
    if (!input || !pt_input_next_line(input, &(PtLine){0}))
        return;
    for (const PtFormat *const *format = pt_formats; *format; format++) {
        if (!g_str_equal((*format)->name, target))
            continue;
        if ((*format)->recognise)
            (*format)->recognise(input);
        read_as(*format, input, NULL);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        if (g_str_equal(others[i].name, target))
            others[i].read(&(Sample){bytes, length, input});
    }
    for (guint i = 0; i < warnings->len; i++)
        g_assert_true(g_utf8_validate(g_ptr_array_index(warnings, i), -1, NULL));
}
