#include "core/io/exchange/exchange.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"
#include "core/io/output.h"
#include "core/io/overwrite.h"
#include "core/search/algorithm.h"

static const PtName entry_names[] = {
    [PT_ENTRY_FRONTIER] = {"frontier"},
    [PT_ENTRY_VISIT] = {"visit"},
    [PT_ENTRY_PATH] = {"path"},
    /* These are written for some algorithms, and passed over in reading. */
    {"iteration"},
    {"drop"},
    {NULL},
};

static gboolean read_mention(PtLog *log, const json_t *json, const char *key, PtPlaceRef *mention,
                             GError **error)
{
    const json_t *x = json_array_get(json, 0);
    const json_t *y = json_array_get(json, 1);
    *mention = (PtPlaceRef){NULL, {NAN, NAN}};
    if (json_is_string(json))
        mention->id = g_string_chunk_insert_const(log->strings, json_string_value(json));
    else if (json_is_number(json))
        mention->id = g_string_chunk_insert_const(log->strings,
                                                  pt_number_exact(json_number_value(json)).text);
    else if (json_array_size(json) == 2 && json_is_number(x) && json_is_number(y))
        mention->at = (PtPoint){json_number_value(x), json_number_value(y)};
    else if (!g_str_equal(key, "parent") || (json && !json_is_null(json)))
        return pt_reject(error, _("\"%s\" must %s: [x, y], or a node's id"), key,
                         g_str_equal(key, "nodes") ? _("list places") : _("be a place"));
    return TRUE;
}

static gboolean read_score(const json_t *event, const char *key, double *score, GError **error)
{
    const json_t *json = json_object_get(event, key);
    *score = json_is_number(json) ? json_number_value(json) : NAN;
    return !json || json_is_null(json) || json_is_number(json) ||
           pt_reject(error, _("\"%s\" must be a number"), key);
}

static gboolean read_keys(PtLog *log, const json_t *list, PtEntry *entry, GError **error)
{
    if (!list || json_is_null(list))
        return TRUE;
    g_autoptr(GString) names = g_string_new(NULL);
    gboolean sound = json_is_array(list);
    for (gsize i = 0; sound && i < json_array_size(list); i++) {
        sound = json_is_string(json_array_get(list, i));
        g_string_append_printf(names, "%s\n",
                               sound ? json_string_value(json_array_get(list, i)) : "");
    }
    entry->keys = g_string_chunk_insert_const(log->strings, names->str);
    return sound || pt_reject(error, _("\"keys\" must be a list of names"));
}

static gboolean read_path(PtLog *log, const json_t *nodes, PtEntry entry, GError **error)
{
    if (!json_is_array(nodes))
        return pt_reject(error, _("\"nodes\" must be a list of places"));
    log->empty_path_line = json_array_size(nodes) == 0 ? entry.line : log->empty_path_line;
    for (gsize i = 0; i < json_array_size(nodes); i++) {
        if (!read_mention(log, json_array_get(nodes, i), "nodes", &entry.node, error))
            return FALSE;
        g_array_append_val(log->entries, entry);
    }
    return TRUE;
}

static gboolean read_line(PtLog *log, const PtLine *line, GError **error)
{
    json_error_t syntax;
    g_autoptr(json_t) event =
        json_loadb(line->text, line->length, JSON_DECODE_INT_AS_REAL, &syntax);
    if (!json_is_object(event)) {
        g_autofree char *quoted = pt_line_quote(line);
        return pt_reject(error, _("each line must be one JSON object%s, but this is: %s"),
                         memchr(line->text, '\'', line->length) ? _(", with double quotes") : "",
                         quoted);
    }
    const char *name = json_string_value(json_object_get(event, "event"));
    if (!name)
        return pt_reject(error, _("\"event\" must be \"frontier\", \"visit\" or \"path\""));
    const int kind = pt_names_parse(entry_names, N_("event"), name, error);
    PtEntry entry = {kind, line->number, .parent.at = {NAN, NAN}, .g = NAN, .h = NAN};
    if (kind != PT_ENTRY_FRONTIER && kind != PT_ENTRY_VISIT && kind != PT_ENTRY_PATH)
        return kind >= 0;
    if (kind == PT_ENTRY_PATH)
        return read_path(log, json_object_get(event, "nodes"), entry, error);
    if (!read_mention(log, json_object_get(event, "node"), "node", &entry.node, error) ||
        !read_mention(log, json_object_get(event, "parent"), "parent", &entry.parent, error) ||
        !read_score(event, "g", &entry.g, error) || !read_score(event, "h", &entry.h, error) ||
        !read_keys(log, json_object_get(event, "keys"), &entry, error))
        return FALSE;
    g_array_append_val(log->entries, entry);
    return TRUE;
}

static PtLog *read_events(const PtInput *input, GArray *strays, GError **error)
{
    g_autoptr(PtLog) log = pt_log_new(input->path);
    for (PtLine line = {0}; pt_input_next_line(input, &line);) {
        if (line.text[0] != '{') {
            g_array_append_val(strays, line.number);
        } else if (!read_line(log, &line, error)) {
            pt_error_locate(error, input->path, line.number);
            return NULL;
        }
    }
    return g_steal_pointer(&log);
}

PtLog *pt_log_read(const PtInput *input, const PtWorld *world, GError **error)
{
    gboolean has_events = FALSE;
    for (PtLine line = {0}; !has_events && pt_input_next_line(input, &line);)
        has_events = line.text[0] == '{';
    g_autoptr(GArray) strays = pt_array_new(guint);
    g_autoptr(PtLog) log =
        has_events ? read_events(input, strays, error) : pt_visit_list_read(input, world, strays);
    if (log && strays->len > 0 && log->entries->len == 0 && !has_events) {
        pt_input_fail(input, 0, error, _("it has no events in JSON, and no list of visited nodes"));
        return NULL;
    }
    if (log && strays->len > 0)
        pt_input_warn(
            input, g_array_index(strays, guint, 0),
            P_("%u line is no part of the trace, and was passed over",
               "%u lines, from this one on, are no part of the trace, and were passed over",
               strays->len),
            strays->len);
    return g_steal_pointer(&log);
}

PtLog *pt_log_open(const char *path, const PtWorld *world, GPtrArray *warnings, GError **error)
{
    g_autoptr(PtInput) input = pt_input_open(path, warnings, error);
    return input ? pt_log_read(input, world, error) : NULL;
}

#define DECIMALS 9
#define PIECE_BYTES 65536

/* Takes `json`. */
static void put(PtPending *file, const char *before, json_t *json, const char *after)
{
    g_autofree char *line = pt_json_to_line(json);
    g_autofree char *text = g_strconcat(before, line, after, NULL);
    pt_pending_write(file, text, strlen(text));
    json_decref(json);
}

static json_t *round_score(double score)
{
    return json_real(g_ascii_strtod(pt_number_rounded(score, DECIMALS).text, NULL));
}

static void add_scores(json_t *json, const PtRun *run, const PtEvent *event)
{
    const PtScores scores = pt_run_get_scores(
        run, &(PtLabel){.state = event->state, .g = event->g, .side = event->side});
    if (event->g == PT_COST_INFINITE)
        return;
    json_object_set_new(json, "g", round_score(scores.g));

    json_object_set_new(json, "h", round_score(scores.h));

    json_object_set_new(json, "f", round_score(scores.f));
}

/* There may be millions of lines, so they are put together from pieces of JSON that are made once.
 */
typedef struct {
    const PtRun *run;
    GString *text;
    GStringChunk *pieces;
    const char **places; /* by place; NULL until it is needed */
    const char *keys[PT_MAX_KEYS];
} Lines;

/* Takes `json`. */
static const char *keep(const Lines *self, json_t *json)
{
    g_autofree char *text = pt_json_to_line(json);
    json_decref(json);
    return g_string_chunk_insert(self->pieces, text);
}

static void append_place(const Lines *self, const char *before, PtState state)
{
    const PtPlace place = pt_run_get_place(self->run, state);
    if (!self->places[place])
        self->places[place] = keep(self, pt_native_write_place(pt_run_get_world(self->run), place));
    g_string_append(g_string_append(self->text, before), self->places[place]);
}

static void append_keys(const Lines *self, PtKeys held)
{
    g_string_append(self->text, ", \"keys\": [");
    for (guint rest = held; rest; rest &= rest - 1)
        g_string_append(g_string_append(self->text, rest == held ? "" : ", "),
                        self->keys[__builtin_ctz(rest)]);
    g_string_append_c(self->text, ']');
}

static void append_event(const Lines *self, const PtEvent *event)
{
    static const char *const beginnings[] = {
        [PT_EVENT_FRONTIER] = "{\"event\": \"frontier\", \"node\": ",
        [PT_EVENT_IMPROVED] = "{\"event\": \"frontier\", \"node\": ",
        [PT_EVENT_VISITED] = "{\"event\": \"visit\", \"node\": ",
        [PT_EVENT_DROPPED] = "{\"event\": \"drop\", \"node\": ",
    };
    const PtRun *run = self->run;
    append_place(self, beginnings[event->kind], event->state);
    if (pt_event_queues(event->kind) && event->parent != PT_NO_STATE)
        append_place(self, ", \"parent\": ", event->parent);
    if (pt_event_queues_or_visits(event->kind) && event->g != PT_COST_INFINITE) {
        const PtScores scores = pt_run_get_scores(
            run, &(PtLabel){.state = event->state, .g = event->g, .side = event->side});
        g_string_append(g_string_append(self->text, ", \"g\": "),
                        pt_number_rounded(scores.g, DECIMALS).text);
        if (pt_run_get_algorithm(run)->uses & PT_USES_HEURISTIC)
            g_string_append(g_string_append(self->text, ", \"h\": "),
                            pt_number_rounded(scores.h, DECIMALS).text);
    }
    if (run->problem->space->n_keys > 0)
        append_keys(self, pt_states_get(run->trace->states, event->state).keys);
    g_string_append(self->text, "}\n");
}

static void write_lines(const PtRun *run, PtPending *file)
{
    const PtSpace *space = run->problem->space;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GStringChunk) pieces = g_string_chunk_new(PIECE_BYTES);
    g_autofree const char **places = g_new0(const char *, space->n_places);
    Lines self = {run, text, pieces, places};
    for (guint bit = 0; bit < space->n_keys; bit++)
        self.keys[bit] = keep(&self, json_string(space->key_names[bit]));
    for (guint32 position = 0; position < run->trace->length; position++) {
        const PtEvent event = pt_trace_get(run->trace, position);
        if (event.kind == PT_EVENT_ITERATION)
            g_string_append(text, "{\"event\": \"iteration\"}\n");
        else if (event.kind != PT_EVENT_FINISHED)
            append_event(&self, &event);
        if (text->len < PIECE_BYTES && position + 1 < run->trace->length)
            continue;
        pt_pending_write(file, text->str, text->len);
        g_string_truncate(text, 0);
    }
    json_t *nodes = json_array();
    PT_EACH (const PtWaypoint, waypoint, run->result.path)
        json_array_append_new(nodes, pt_native_write_place(pt_run_get_world(run), waypoint->place));
    put(file, "", json_pack("{s:s, s:o}", "event", "path", "nodes", nodes), "\n");
}

/* Its rectangles are given by their top left. */
static json_t *describe_for_posthoc(const PtRun *run, const char *type, PtState state)
{
    const PtPoint at = pt_world_get_position(pt_run_get_world(run), pt_run_get_place(run, state));
    return json_pack("{s:s, s:I, s:o, s:o}", "type", type, "id", (json_int_t)state, "x",
                     round_score(at.x - 0.5), "y", round_score(at.y - 0.5));
}

static void write_posthoc(const PtRun *run, PtPending *file)
{
    static const char head[] = "{\"version\": \"1.4.0\",\n \"views\": {\"main\": [{\"$\": "
                               "\"rect\", \"x\": \"${{ $.x }}\", "
                               "\"y\": \"${{ $.y }}\", \"width\": 1, \"height\": 1, \"fill\": "
                               "\"${{ color[$.type] }}\"}]},\n"
                               " \"events\": [\n";
    static const char *const types[] = {[PT_EVENT_FRONTIER] = "generating",
                                        [PT_EVENT_IMPROVED] = "updating",
                                        [PT_EVENT_VISITED] = "expanding",
                                        [PT_EVENT_FINISHED] = "end",
                                        [PT_EVENT_DROPPED] = "closing"};
    g_autoptr(GHashTable) parents = g_hash_table_new(NULL, NULL);
    PtState open = PT_NO_STATE;
    pt_pending_write(file, head, strlen(head));
    put(file, "  ", describe_for_posthoc(run, "source", run->problem->start), "");
    PT_EACH_PLACE (place, run->problem->goals)
        put(file, ",\n  ", describe_for_posthoc(run, "destination", place), "");
    for (guint32 position = 0; position < run->trace->length; position++) {
        PtEvent event = pt_trace_get(run->trace, position);
        const gboolean is_queued = pt_event_queues(event.kind);
        if (is_queued)
            g_hash_table_insert(parents, GUINT_TO_POINTER(event.state),
                                GUINT_TO_POINTER(event.parent + 1));
        const PtState states[] = {is_queued || event.kind == PT_EVENT_DROPPED ? PT_NO_STATE : open,
                                  event.state};
        for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
            if (states[i] == PT_NO_STATE)
                continue;
            json_t *json =
                describe_for_posthoc(run, i == 0 ? "closing" : types[event.kind], states[i]);
            const guint parent =
                GPOINTER_TO_UINT(g_hash_table_lookup(parents, GUINT_TO_POINTER(states[i])));
            json_object_set_new(json, "pId", parent ? json_integer(parent - 1) : json_null());
            if (i > 0 && pt_event_queues_or_visits(event.kind))
                add_scores(json, run, &event);
            put(file, ",\n  ", json, "");
        }
        if (event.kind == PT_EVENT_VISITED)
            open = event.state;
        else
            open = states[0] == PT_NO_STATE ? open : PT_NO_STATE;
    }
    pt_pending_write(file, "\n]}\n", 4);
}

gboolean pt_trace_file_write(const PtRun *run, const char *path, GError **error)
{
    g_autoptr(PtPending) file =
        pt_output_check(path, PT_CONTENT_TRACE, NULL, error) ? pt_pending_new(path, error) : NULL;
    if (file)
        (pt_path_has_extension(path, ".trace.json") ? write_posthoc : write_lines)(run, file);
    return file && pt_pending_commit(file, error);
}
