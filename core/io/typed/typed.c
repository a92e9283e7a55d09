/* Chooses among the readings of typed text. */
#include "core/io/output.h"
#include "core/io/typed/graph-text.h"
#include "core/io/typed/reading.h"

const PtName pt_read_as_names[] = {
    [PT_READ_AS_FITS] = {"auto", N_("Whatever fits")},
    [PT_READ_AS_EDGES] = {"edges", N_("A list of edges")},
    [PT_READ_AS_ADJACENCY] = {"adjacency", N_("An adjacency list")},
    [PT_READ_AS_MATRIX] = {"matrix", N_("An adjacency matrix")},
    [PT_READ_AS_GRID] = {"grid", N_("A grid of walls")},
    [PT_READ_AS_COSTS] = {"costs", N_("A grid of costs")},
    {NULL},
};

/* Of several that decline, the first gives the reason. */
static const PtReading *const readings[] = {
    &pt_reading_grid,
    &pt_reading_costs,
    &pt_reading_matrix,
    &pt_reading_literal_edges,
    &pt_reading_literal_adjacency,
    &pt_reading_adjacency,
    &pt_reading_edges,
};

#define N_READINGS G_N_ELEMENTS(readings)

static gboolean is_of_cells(PtReadAs kind)
{
    return kind == PT_READ_AS_GRID || kind == PT_READ_AS_COSTS;
}

static PtReadAs find_wanted(const PtInput *input, const PtImportOptions *options)
{
    static const struct {
        const char *extension;
        PtReadAs kind;
    } named[] = {{".edges", PT_READ_AS_EDGES},
                 {".edgelist", PT_READ_AS_EDGES},
                 {".adjlist", PT_READ_AS_ADJACENCY},
                 {".grid", PT_READ_AS_GRID},
                 {".lay", PT_READ_AS_GRID}};
    g_autoptr(json_t) mapping = options->mapping ? json_loads(options->mapping, 0, NULL) : NULL;
    const char *kept = json_string_value(json_object_get(mapping, PT_READ_AS_KEY));
    if (g_strcmp0(kept, pt_read_as_names[PT_READ_AS_COSTS].name) == 0)
        return PT_READ_AS_COSTS;
    if (options->read_as != PT_READ_AS_FITS)
        return options->read_as;
    if (mapping)
        return PT_READ_AS_GRID;
    for (gsize i = 0; i < G_N_ELEMENTS(named); i++) {
        if (pt_path_has_extension(input->path, named[i].extension))
            return named[i].kind;
    }
    return PT_READ_AS_FITS;
}

/* What the text calls itself, as in "maze = [[…", settles a tie between a grid and a graph. */
static int rank(const PtTyped *typed, const PtReading *reading, PtReadAs wanted)
{
    if (reading->text == (typed->literal ? PT_TEXT_PLAIN : PT_TEXT_LITERAL))
        return 0;
    const PtFit fit = reading->judge(typed);
    if (wanted != PT_READ_AS_FITS)
        return reading->kind == wanted ? 1 + (int)fit : 0;
    if (fit == PT_FIT_NONE)
        return 0;
    const PtImportOptions *options = typed->options;
    const gboolean wants_graph = options->ways != PT_WAYS_UNSAID || options->cost_attribute;
    return 2 * (int)fit +
           (reading->kind == typed->sheet->called || (wants_graph && !is_of_cells(reading->kind)));
}

typedef struct {
    PtDocument *document; /* NULL if it declines, or must ask about its edges */
    GPtrArray *warnings;
    GError *error;
} Attempt;

static void clear_attempt(Attempt *attempt)
{
    g_clear_pointer(&attempt->document, pt_document_free);
    g_clear_pointer(&attempt->warnings, g_ptr_array_unref);
    g_clear_error(&attempt->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, clear_attempt)

static Attempt try_reading(PtTyped typed, const PtReading *reading)
{
    Attempt attempt = {.warnings = pt_warnings_new()};
    PtInput input = *typed.input;
    PtInput body = *typed.body;
    input.warnings = body.warnings = attempt.warnings;
    typed.input = &input;
    typed.body = &body;
    attempt.document = reading->read(&typed, &attempt.error);
    if (attempt.document)
        attempt.document->read_as = pt_read_as_names[reading->kind].name;
    return attempt;
}

static gboolean fits(const Attempt *attempt)
{
    return attempt->document || g_error_matches(attempt->error, PT_ERROR, PT_ERROR_AMBIGUOUS);
}

static PtDocument *choose(PtTyped typed, PtReadAs wanted, GError **error)
{
    int ranks[N_READINGS];
    int best = 0;
    for (gsize i = 0; i < N_READINGS; i++) {
        ranks[i] = rank(&typed, readings[i], wanted);
        best = MAX(best, ranks[i]);
    }
    /* A name that the text gives itself must not hide a reading that is just as likely, if the
     * named one declines. */
    const int least = wanted == PT_READ_AS_FITS ? best & ~1 : best;

    g_auto(Attempt) chosen = {0};
    g_autoptr(GString) choices = g_string_new(NULL);
    guint n_fitting = 0;
    for (int level = best; level >= least && n_fitting == 0; level--) {
        for (gsize i = 0; i < N_READINGS; i++) {
            if (ranks[i] != level || level == 0)
                continue;
            g_auto(Attempt) attempt = try_reading(typed, readings[i]);
            const gboolean is_new =
                fits(&attempt) &&
                !(attempt.document && chosen.document &&
                  pt_graphs_spell_alike(attempt.document->world, chosen.document->world));
            const PtName *name = &pt_read_as_names[readings[i]->kind];
            g_autofree char *title = g_utf8_strdown(_(name->title), -1);
            if (is_new)
                g_string_append_printf(choices, _("%s%s (--read-as %s)"),
                                       n_fitting++ > 0 ? _(" or ") : "", title, name->name);
            if (!chosen.warnings || (is_new && n_fitting == 1)) {
                const Attempt worse = chosen;
                chosen = attempt;
                attempt = worse;
            }
        }
    }

    const PtInput *input = typed.input;
    if (n_fitting > 1) {
        g_set_error(error, PT_ERROR, PT_ERROR_AMBIGUOUS, _("this could be %s; say which"),
                    choices->str);
        pt_error_locate(error, input->path, 0);
    } else if (chosen.error) {
        g_propagate_error(error, g_steal_pointer(&chosen.error));
    } else if (!chosen.document) {
        pt_input_fail(input, 0, error, _("there is no graph or grid in it"));
    } else {
        if (input->warnings)
            g_ptr_array_extend_and_steal(input->warnings, g_steal_pointer(&chosen.warnings));
        return g_steal_pointer(&chosen.document);
    }
    return NULL;
}

static PtDocument *read_typed(const PtInput *input, const PtImportOptions *options, GError **error)
{
    const PtReadAs wanted = find_wanted(input, options);
    const PtTextSheet sheet = pt_sheet_find(input);
    /* A large table of numbers is never built as values. */
    const gboolean is_table =
        sheet.width > 3 && sheet.n_numbers == sheet.n_cells && !sheet.is_ragged;
    g_autoptr(PtLiteral) literal = is_table ? NULL : pt_literal_parse(input);
    g_auto(PtNotes) notes = pt_notes_new();
    g_autoptr(PtInput) body = literal ? NULL : pt_notes_take(&notes, input);
    return choose((PtTyped){input, body ? body : input, options, &notes, &sheet, literal,
                            wanted != PT_READ_AS_FITS},
                  wanted, error);
}

/* Only a grid, under a title at most, is unmistakable enough to outrank a file's extension. */
static gboolean recognise(const PtInput *input)
{
    const PtTextSheet sheet = pt_sheet_find(input);
    PtLine second = {0};
    pt_input_next_line(input, &second);
    pt_input_next_line(input, &second);
    return sheet.first <= second.text &&
           pt_reading_grid.judge(&(PtTyped){input, input, .sheet = &sheet}) >= PT_FIT_LIKELY;
}

const PtFormat pt_format_typed = {
    .name = "text",
    .title = N_("Typed graph or grid"),
    .extensions = {".csv", ".txt", ".tsv", ".edges", ".edgelist", ".adjlist", ".grid", ".matrix",
                   ".lay"},
    .recognise = recognise,
    .read = read_typed,
    .write = pt_write_csv,
    .is_mapped = TRUE,
    .signature = PT_CSV_SIGNATURE,
};
