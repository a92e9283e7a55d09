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

static void append_score(GString *text, const char *before, double score)
{
    g_string_append(g_string_append(text, before), pt_number_rounded(score, DECIMALS).text);
}

static void write_piece(PtPending *file, GString *text)
{
    pt_pending_write(file, text->str, text->len);
    g_string_truncate(text, 0);
}

static PtScores get_scores(const PtRun *run, const PtEvent *event)
{
    return pt_run_get_scores(run,
                             &(PtLabel){.state = event->state, .g = event->g, .side = event->side});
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
        const PtScores scores = get_scores(run, event);
        append_score(self->text, ", \"g\": ", scores.g);
        if (pt_run_get_algorithm(run)->uses & PT_USES_HEURISTIC)
            append_score(self->text, ", \"h\": ", scores.h);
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
        if (text->len >= PIECE_BYTES)
            write_piece(file, text);
    }
    json_t *nodes = json_array();
    PT_EACH (const PtWaypoint, waypoint, run->result.path)
        json_array_append_new(nodes, pt_native_write_place(pt_run_get_world(run), waypoint->place));
    g_string_append(text, keep(&self, json_pack("{s:s, s:o}", "event", "path", "nodes", nodes)));
    write_piece(file, g_string_append_c(text, '\n'));
}

/* Leaves the object open. Its rectangles are given by their top left. */
static void begin_posthoc_event(GString *text, const PtRun *run, const char *type, PtState state)
{
    const PtPoint at = pt_world_get_position(pt_run_get_world(run), pt_run_get_place(run, state));
    g_string_append(g_string_append(text, "  {\"type\": \""), type);
    append_score(text, "\", \"id\": ", state);
    append_score(text, ", \"x\": ", at.x - 0.5);
    append_score(text, ", \"y\": ", at.y - 0.5);
}

/* `parent` is one more than its state, or 0. `scored` may be NULL. */
static void append_posthoc_event(GString *text, const PtRun *run, const char *type, PtState state,
                                 PtState parent, const PtEvent *scored)
{
    begin_posthoc_event(g_string_append(text, ",\n"), run, type, state);
    if (parent)
        append_score(text, ", \"pId\": ", parent - 1);
    else
        g_string_append(text, ", \"pId\": null");
    if (scored && scored->g != PT_COST_INFINITE) {
        const PtScores scores = get_scores(run, scored);
        append_score(text, ", \"g\": ", scores.g);
        append_score(text, ", \"h\": ", scores.h);
        append_score(text, ", \"f\": ", scores.f);
    }
    g_string_append_c(text, '}');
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
    g_autofree PtState *parents = g_new0(PtState, pt_states_count(run->trace->states));
    g_autoptr(GString) text = g_string_new(head);
    PtState open = PT_NO_STATE;
    begin_posthoc_event(text, run, "source", run->problem->start);
    PT_EACH_PLACE (place, run->problem->goals)
        begin_posthoc_event(g_string_append(text, "},\n"), run, "destination", place);
    g_string_append_c(text, '}');
    for (guint32 position = 0; position < run->trace->length; position++) {
        const PtEvent event = pt_trace_get(run->trace, position);
        if (pt_event_queues(event.kind)) {
            parents[event.state] = event.parent + 1;
        } else if (event.kind != PT_EVENT_DROPPED) {
            if (open != PT_NO_STATE)
                append_posthoc_event(text, run, "closing", open, parents[open], NULL);
            open = event.kind == PT_EVENT_VISITED ? event.state : PT_NO_STATE;
        }
        if (event.state != PT_NO_STATE)
            append_posthoc_event(text, run, types[event.kind], event.state, parents[event.state],
                                 pt_event_queues_or_visits(event.kind) ? &event : NULL);
        if (text->len >= PIECE_BYTES)
            write_piece(file, text);
    }
    write_piece(file, g_string_append(text, "\n]}\n"));
}

gboolean pt_trace_file_write(const PtRun *run, const char *path, GError **error)
{
    g_autoptr(PtPending) file =
        pt_output_check(path, PT_CONTENT_TRACE, NULL, error) ? pt_pending_new(path, error) : NULL;
    if (file)
        (pt_path_has_extension(path, ".trace.json") ? write_posthoc : write_lines)(run, file);
    return file && pt_pending_commit(file, error);
}
