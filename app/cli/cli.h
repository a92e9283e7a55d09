/* What the commands of pathtide-cli share: flags, opening a FILE, and printing. */
#pragma once

#include "core/game/game.h"
#include "core/io/json-read.h"
#include "ui/export/export.h"

typedef enum {
    CLI_YES = 0,
    CLI_NO = 1,  /* no path, a wrong cost, a limit reached */
    CLI_BAD = 2, /* bad usage or input; comes with an error */
} CliStatus;

/* Groups of flags that several commands take. */
typedef enum {
    CLI_IMPORT_FLAGS = 1 << 0,
    CLI_MOVES_FLAG = 1 << 1,
    CLI_START_FLAG = 1 << 2,
    CLI_GOAL_FLAGS = 1 << 3,
    CLI_PLACE_FLAGS = CLI_START_FLAG | CLI_GOAL_FLAGS,
    CLI_SEARCH_FLAGS = 1 << 4,
    CLI_CROWD_FLAGS = 1 << 5,
    CLI_CLIP_FLAGS = 1 << 6,
} CliFlagGroups;

/* A flag of one command. Its value is read with cli_get(). */
typedef struct {
    const char *name;
    const char *placeholder; /* NULL for a switch */
    const char *help;
    char letter; /* or 0 */
} CliFlag;

typedef struct Cli Cli;

typedef struct {
    const char *name;
    const char *arguments; /* one word for each that it takes: "IN OUT"; "FILE…" for any number */
    const char *summary;
    const char *examples;
    CliFlagGroups groups;
    const CliFlag *flags;   /* ends with a NULL name; or NULL */
    char *(*explain)(void); /* more text for --help, to be freed; or NULL */
    void (*report_misuse)(char **argv, const GError *error); /* beyond standard error; or NULL */
    CliStatus (*run)(Cli *cli, GError **error);
} CliCommand;

struct Cli {
    GStrv arguments;         /* as many as the command takes */
    GHashTable *values;      /* by flag name; "true" for a switch */
    GPtrArray *more_goals;   /* the values of --or-to, which may be repeated */
    json_t *mapping;         /* what --level, --blocked and --map make */
    gboolean takes_no_walls; /* an imported map without any is no error */
    gboolean keeps_source;   /* which a graph would lose */
    gboolean drops_edits;    /* leave out the edits that the source file lacks */
    GPtrArray *warnings;     /* printed to standard error when the command ends */
};

extern const CliCommand cli_info;
extern const CliCommand cli_search;
extern const CliCommand cli_compare;
extern const CliCommand cli_bench;
extern const CliCommand cli_agents;
extern const CliCommand cli_bake;
extern const CliCommand cli_nearest;
extern const CliCommand cli_reach;
extern const CliCommand cli_check;
extern const CliCommand cli_init;
extern const CliCommand cli_route;
extern const CliCommand cli_convert;
extern const CliCommand cli_generate;
extern const CliCommand cli_render;
extern const CliCommand cli_audit;
extern const CliCommand cli_verify;
extern const CliCommand cli_worksheet;
extern const CliCommand cli_lesson;
extern const CliCommand cli_grade;

/* `argv` starts with the command's name. Prints the help and exits if that is asked for. */
gboolean cli_parse(Cli *cli, const CliCommand *command, char **argv, GError **error);
void cli_clear(Cli *cli);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cli, cli_clear)

/* NULL if the flag was not given. */
const char *cli_get(const Cli *cli, const char *flag);

/* Leaves `*value` alone if the flag was not given. */
gboolean cli_get_whole(const Cli *cli, const char *flag, guint least, guint *value, GError **error);

/* Puts the flag in front of an error that has been set, and returns FALSE. */
gboolean cli_blame_flag(const char *flag, GError **error);

/* Opens a FILE and applies the flags to it. */
PtDocument *cli_open(Cli *cli, const char *path, GError **error);
gboolean cli_apply_flags(const Cli *cli, PtDocument *document, GError **error);
gboolean cli_apply_settings(const Cli *cli, const PtSetting *table, gpointer owner, GError **error);

/* What the flags give of a platformer's character. */
gboolean cli_get_character(const Cli *cli, PtEngineCharacter *character, GError **error);

/* The document's title, or else the name of its file. The caller frees it. */
char *cli_get_title(const Cli *cli, const PtDocument *document);

/* For a setting's key, without the dashes in front. The caller frees it. */
char *cli_get_flag_name(const char *key);

/* pt_document_get_query(), with an error that names the flag to give. */
gboolean cli_get_open_query(const PtDocument *document, const char *path, PtQuery *query,
                            GError **error);
gboolean cli_get_query(const PtDocument *document, const char *path, PtQuery *query,
                       GError **error);

/* pt_evaluate() for a command with one result, where a refusal is an error in the file at `path`.
 */
PtEvaluation *cli_evaluate(const PtDocument *document, const char *path,
                           const PtEvaluationRequest *request, GError **error);

/* The file that the agents come from, if it is a scenario; or NULL. */
const char *cli_get_scenario(const Cli *cli);

/* Applies the flags about agents. FALSE if the document is then left without any. */
gboolean cli_gather_agents(Cli *cli, PtDocument *document, GError **error);

/* Appends the PtPolicy pointers that a flag names; it must have been given. */
gboolean cli_list_policies(const Cli *cli, const char *flag, guint most, GPtrArray *policies,
                           GError **error);

/* Appends the PtSearchOptions that --algorithms names, or else those that the document compares. */
gboolean cli_list_entries(const Cli *cli, const PtDocument *document, GArray *list, GError **error);

/* The caller owns the object. The order needs a recorded run. */
json_t *cli_describe_run(const PtRun *run, gboolean with_order);
void cli_print_run(const PtRun *run);
void cli_print_order(const PtRun *run);

/* Prints `report`, which it takes, as one line. */
void cli_print_json(json_t *report);

/* A JSON number without the noise of the last binary digit; null for NAN. */
json_t *cli_json_number(double value);

/* For an imported graph, a line that says where its costs came from. */
void cli_print_cost_attribute(const PtWorld *world);

/* How typed text was read. */
void cli_add_reading(json_t *report, const PtDocument *document);

/* What `info` tells of a document, and of where a thing of its source is. The caller owns each. */
json_t *cli_describe(const PtDocument *document);
json_t *cli_describe_mark(const PtSource *source, const PtMark *mark);

/* Saves the document and says so, for the commands that write one. */
CliStatus cli_save(Cli *cli, const PtDocument *document, const char *path, GError **error);

/* Drops the warnings that begin with `error`, which is about to be reported as the error. */
void cli_withdraw_warning(const Cli *cli, const char *error);

/* platformer.c. For any other kind of world, it does nothing. */
void cli_doubt_position(const Cli *cli, const PtWorld *world, const char *flag);
/* Sets the path's links, and with an `engine` its places too. */
void cli_add_links(json_t *report, const PtRun *run, const PtSource *engine);

/* Sets `*engine` to the source that --engine-units asks for, or to NULL without that flag. */
gboolean cli_get_engine(const Cli *cli, const PtDocument *document, const PtSource **engine,
                        GError **error);

/* Warns of a flag that was given but has no effect. `when` is like "without --picture". */
void cli_warn_idle(const Cli *cli, const char *flag, const char *when);

/* The settings that none of these searches has. */
void cli_warn_idle_settings(const Cli *cli, const PtSearchOptions *options, guint length);

/* The same for policies; there are none when a plan is played. */
void cli_warn_idle_crowd_flags(const Cli *cli, const PtPolicy *const *policies, guint length);

/* The export must have its clip assets. */
void cli_warn_idle_clip_flags(const Cli *cli, const PtExport *export);

/* Runs long work while showing its progress, and lets Ctrl+C cancel it in good order. */
typedef void (*CliWork)(gpointer data, PtProgress *progress, PtCancel *cancel);

/* Returns once `work` has, on its own thread. Its progress is in frames unless there is an
 * `activity`, such as "Checking". */
void cli_watch(CliWork work, gpointer data, const char *activity);

/* game.c. Reads the levels of a folder with the flags, and checks them unless it `only_reads`. */
PtGame *cli_open_game(Cli *cli, const char *folder, gboolean only_reads, GError **error);

/* render.c. Applies the flags that say what a clip shows. */
gboolean cli_set_stage(Cli *cli, PtDocument *document, PtClip *clip, GError **error);

/* page.c */
CliStatus cli_render_page(Cli *cli, GError **error);

/* If pictures were left out of the clip as untrusted, says how to allow them. */
void cli_offer_trust(const Cli *cli, const PtClipAssets *assets);

/* lesson.c. Opens the first argument, which must have a lesson. */
PtDocument *cli_open_lesson(Cli *cli, GError **error);
