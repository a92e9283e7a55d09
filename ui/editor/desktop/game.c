/* Checking a game's folder, and going about among its maps. */
#include "core/doc/marks.h"
#include "core/io/output.h"
#include "ui/editor/editor-private.h"

#define MOST_WATCHED 4000

typedef struct {
    PtGame *game; /* to find a route in; otherwise the result */
    const char *from, *to;
    gboolean accepts, opens;
    GArray *legs;
} Checking;

static void free_checking(gpointer data)
{
    Checking *checking = data;
    g_clear_pointer(&checking->game, pt_game_unref);
    g_clear_pointer(&checking->legs, g_array_unref);
    g_free(checking);
}

static void find_route(PtJob *job)
{
    Checking *checking = job->data;
    const PtGame *game = checking->game;
    const guint from = checking->from ? pt_game_find_map(game, checking->from, NULL) : PT_NO_MAP;
    const guint to = checking->to ? pt_game_find_map(game, checking->to, NULL) : PT_NO_MAP;
    if (from != PT_NO_MAP && to != PT_NO_MAP)
        checking->legs = pt_game_find_route(game, from, to);
}

/* Returns whether it has written something, so that the game must be checked again. */
static gboolean accept_all(PtJob *job, const PtGame *game, gboolean is_first)
{
    g_autoptr(GPtrArray) diagnoses = g_ptr_array_new();
    g_autoptr(GPtrArray) written = pt_warnings_new();
    PT_EACH_POINTER (const PtGameMap, map, game->maps) {
        if (map->diagnosis)
            g_ptr_array_add(diagnoses, map->diagnosis);
    }
    return pt_any_can_be_accepted(diagnoses) &&
           pt_accept_findings(diagnoses, job->path, is_first, written, &job->error);
}

/* The job's document is the earlier overview, if there is one. */
static void check(PtJob *job)
{
    Checking *checking = job->data;
    const PtGameOptions options = {.cancel = &job->cancel, .progress = &job->progress};
    int round = 0;
    do {
        g_clear_pointer(&checking->game, pt_game_unref);
        checking->game = pt_game_check(job->path, &options, &job->error);
    } while (checking->game && checking->accepts && ++round <= PT_MOST_ACCEPT_ROUNDS &&
             accept_all(job, checking->game, round == 1));
    if (!checking->game || job->error)
        return;
    job->made = pt_game_new_overview(checking->game, job->document, &job->cancel);
    find_route(job);
    for (guint i = 0; checking->opens && i < checking->game->warnings->len; i++)
        g_ptr_array_add(job->warnings, g_strdup(checking->game->warnings->pdata[i]));
}

static char *describe_progress(const PtJob *job)
{
    const int total = g_atomic_int_get(&job->progress.total);
    return g_strdup_printf(_("Checking the game… %d%%"),
                           total > 0 ? 100 * g_atomic_int_get(&job->progress.done) / total : 0);
}

static void show_overview(PtEditor *self, const char *unused)
{
    if (!self->game.game)
        return;
    g_autofree char *absolute = g_canonicalize_filename(self->game.game->folder, NULL);
    g_autofree char *name = g_filename_display_basename(absolute);
    self->game.leg = 0;
    pt_editor_show_story(self, FALSE);
    pt_editor_load(self, pt_document_copy(self->game.overview), NULL, name, FALSE);
    pt_editor_set_view(self, PT_VIEW_DIAGNOSE);
    pt_editor_open_inspector(self);
}

/* The user is in another program, so this shows no dialog. */
static gboolean check_unasked(gpointer data);

static void watch_files(PtEditor *self)
{
    const PtGame *game = self->game.game;
    g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *own = g_build_filename(game->folder, PT_GAME_FILE_NAME, NULL);
    g_hash_table_add(paths, own);
    PT_EACH_POINTER (const PtGameMap, map, game->maps) {
        g_hash_table_add(paths, map->path);
        for (char **part = map->document ? map->document->source->parts : NULL;
             part && *part && g_hash_table_size(paths) < MOST_WATCHED; part++)
            g_hash_table_add(paths, *part);
    }
    g_autofree gpointer *list = g_hash_table_get_keys_as_array(paths, NULL);
    self->game.watch.changed = check_unasked;
    self->game.watch.data = self;
    self->game.watch.notices_deletion = TRUE;
    pt_file_watch_set_paths(&self->game.watch, (const char *const *)list);
}

static void take_route(PtEditor *self, PtJob *job)
{
    Checking *checking = job->data;
    if (checking->game != self->game.game)
        return;
    g_clear_pointer(&self->game.legs, g_array_unref);
    self->game.legs = g_steal_pointer(&checking->legs);
    if (!self->game.legs || self->game.leg > self->game.legs->len)
        self->game.leg = 0;
    pt_editor_evaluate(self, NULL);
    pt_editor_notify(self, PT_CHANGED_RUN | PT_CHANGED_BUSY);
}

static void take_game(PtEditor *self, PtJob *job)
{
    const Checking *checking = job->data;
    PtGameState *state = &self->game;
    if (job->error) {
        pt_editor_toast(self, _("The game cannot be checked now: %s"), job->error->message);
        return;
    }
    if (checking->opens && pt_job_is_outdated(job) && pt_editor_has_unsaved_work(self)) {
        pt_editor_when_safe(self, pt_editor_open_now, job->path);
        return;
    }
    const gboolean replaces = !checking->opens &&
                              pt_game_is_overview(state->game, self->document) &&
                              !pt_editor_has_unsaved_work(self);
    const PtDisplay before = self->display;
    g_clear_pointer(&state->game, pt_game_unref);
    g_clear_pointer(&state->overview, pt_document_free);
    g_clear_pointer(&state->legs, g_array_unref);
    state->game = pt_game_ref(checking->game);
    state->overview = g_steal_pointer(&job->made);
    state->from = checking->from;
    state->to = checking->to;
    watch_files(self);
    if (checking->opens || replaces)
        show_overview(self, NULL);
    if (replaces && !before.fitted) {
        self->display.fitted = FALSE;
        self->display.camera = before.camera;
        pt_editor_notify(self, PT_CHANGED_VIEW);
    }
    if (checking->opens)
        pt_editor_request(self, PT_REQUEST_ADD_RECENT, job->path);
    take_route(self, job);
}

#define CHECKING N_("Checking the game…"), PT_JOB_LATEST_WINS, check, take_game
static const PtJobType asked = {CHECKING, N_("Could Not Check the Game"), free_checking,
                                .describe = describe_progress};
static const PtJobType unasked = {CHECKING, NULL, free_checking, .describe = describe_progress};

/* Opening belongs to the document, which it replaces. Checking again goes on beside other work. */
static void start_check(PtEditor *self, const PtJobType *type, const char *folder, Checking order)
{
    PtJob *job = pt_job_new(self, type, order.opens ? NULL : &self->game);
    job->path = g_strdup(folder);
    if (!order.opens) {
        pt_document_free(job->document);
        job->document = pt_document_copy(self->game.overview);
        order.from = self->game.from;
        order.to = self->game.to;
    } else {
        pt_editor_cancel_jobs(self, &self->game);
    }
    job->data = g_memdup2(&order, sizeof order);
    pt_job_start(job);
}

static gboolean check_unasked(gpointer data)
{
    PtEditor *self = data;
    if (pt_editor_find_job(self, &self->game) &&
        pt_editor_find_job(self, &self->game)->type == &asked)
        return G_SOURCE_CONTINUE;
    if (self->game.game)
        start_check(self, &unasked, self->game.game->folder, (Checking){0});
    return G_SOURCE_REMOVE;
}

void pt_editor_check_game_again(PtEditor *self)
{
    if (self->game.game)
        start_check(self, &asked, self->game.game->folder, (Checking){0});
}

static void accept_everything(PtEditor *self, const char *answer)
{
    if (self->game.game && g_str_equal(answer, "accept"))
        start_check(self, &asked, self->game.game->folder, (Checking){.accepts = TRUE});
}

static void ask_to_accept(PtEditor *self)
{
    static const PtAnswer answers[] = {{"accept", N_("_Accept All"), PT_ANSWER_SUGGESTED}, {NULL}};
    pt_editor_ask(self,
                  (PtQuestion){_("Accept All Findings?"),
                               _("They are recorded in pathtide-game.json as intended, and only "
                                 "new ones are reported. To have one reported again, take its "
                                 "line out of that file."),
                               answers},
                  accept_everything);
}

static void open_game(PtEditor *self, const char *folder)
{
    start_check(self, &asked, folder, (Checking){.opens = TRUE});
}

static void choose_folder(PtEditor *self)
{
    pt_editor_choose_file(self, (PtFileChoice){_("Open a Game’s Folder"), .is_folder = TRUE},
                          pt_editor_open);
}

static void open_own_game(PtEditor *self)
{
    g_autofree char *folder = pt_source_find_game_folder(self->document->source);
    pt_editor_open(self, folder);
}

static void go_to_overview(PtEditor *self)
{
    pt_editor_when_safe(self, show_overview, NULL);
}

static void load_map(PtEditor *self, const PtGameMap *map, PtDocument *document, guint leg)
{
    self->game.leg = leg;
    pt_document_suggest_endpoints(document);
    pt_editor_load(self, document, NULL, map->title, FALSE);
    pt_editor_set_view(self, leg > 0 ? PT_VIEW_SEARCH : PT_VIEW_DIAGNOSE);
}

static void show_map(PtEditor *self, const char *name)
{
    const guint index = pt_editor_find_game_map(self, name);
    const PtGameMap *map = index != PT_NO_MAP ? pt_game_get_map(self->game.game, index) : NULL;
    if (map && map->document)
        load_map(self, map, pt_document_copy(map->document), 0);
    else if (map)
        pt_editor_refuse(self, _("Could Not Open the Map"), map->error);
}

static void open_map(PtEditor *self, const char *name)
{
    pt_editor_when_safe(self, show_map, name);
}

static void show_leg(PtEditor *self, const char *text)
{
    const GArray *legs = self->game.legs;
    guint64 index = 0;
    if (!legs || legs->len == 0 ||
        !g_ascii_string_to_unsigned(text, 10, 0, legs->len - 1, &index, NULL))
        return;
    const PtGameLeg *leg = &g_array_index(legs, PtGameLeg, index);
    load_map(self, pt_game_get_map(self->game.game, leg->map),
             pt_game_open_leg(self->game.game, leg), (guint)index + 1);
}

static void open_leg(PtEditor *self, const char *index)
{
    pt_editor_when_safe(self, show_leg, index);
}

static void set_end(PtEditor *self, const char **end, const char *name)
{
    static const PtJobType type = {N_("Finding a route…"), PT_JOB_LATEST_WINS, find_route,
                                   take_route, .free_data = free_checking};
    *end = pt_editor_find_game_map(self, name) != PT_NO_MAP ? g_intern_string(name) : NULL;
    PtJob *job = pt_job_new(self, &type, &self->game.legs);
    job->data = pt_new(Checking, pt_game_ref(self->game.game), self->game.from, self->game.to);
    pt_job_start(job);
}

static void route_from(PtEditor *self, const char *name)
{
    set_end(self, &self->game.from, name);
}

static void route_to(PtEditor *self, const char *name)
{
    set_end(self, &self->game.to, name);
}

static void route_by_pointer(PtEditor *self, int is_end)
{
    if (self->display.pointed != PT_NO_PLACE)
        set_end(self, is_end ? &self->game.to : &self->game.from,
                pt_game_get_map(self->game.game, self->display.pointed)->name);
}

static gboolean has_game(const PtEditor *self)
{
    return self->game.game != NULL;
}

static gboolean is_level(const PtEditor *self)
{
    return pt_document_is_level(self->document) && !self->document->source->is_saved_copy;
}

static gboolean is_side_level(const PtEditor *self)
{
    return is_level(self) && pt_editor_get_design(self);
}

const PtEditorAction pt_game_actions[] = {
    {"open-folder", choose_folder},
    {"open-game", .open = open_game},
    {"own-game", open_own_game, is_level},
    {"all-maps", go_to_overview, has_game},
    {"check-again", pt_editor_check_game_again, has_game},
    {"accept-all", ask_to_accept, has_game},
    {"open-map", .is_enabled = has_game, .open = open_map},
    {"open-leg", .is_enabled = has_game, .open = open_leg},
    {"route-from", .is_enabled = has_game, .open = route_from},
    {"route-to", .is_enabled = has_game, .open = route_to},
    {"route-from-here", .is_enabled = pt_editor_shows_game, .choose = route_by_pointer},
    {"route-to-here", .is_enabled = pt_editor_shows_game, .choose = route_by_pointer,
     .value = TRUE},
    {"accept-finding", .is_enabled = is_level, .open = pt_editor_accept_finding},
    {"share-roles", pt_editor_share_roles, is_level},
    {"share-character", pt_editor_share_character, is_side_level, .commits = TRUE},
    {NULL},
};

static void close_game(PtEditor *self)
{
    PtGameState *state = &self->game;
    pt_editor_cancel_jobs(self, state);
    pt_editor_cancel_jobs(self, &state->legs);
    pt_file_watch_clear(&state->watch);
    g_clear_pointer(&state->game, pt_game_unref);
    g_clear_pointer(&state->overview, pt_document_free);
    g_clear_pointer(&state->legs, g_array_unref);
    *state = (PtGameState){0};
}

static void follow_document(PtEditor *self, PtChanges changes)
{
    const PtGame *game = self->game.game;
    if (game && (changes & PT_CHANGED_DOCUMENT) && !pt_game_is_overview(game, self->document) &&
        pt_game_find_source(game, self->document->source) == PT_NO_MAP)
        close_game(self);
}

const PtObserver pt_game_observer = {.changed = follow_document, .closing = close_game};
