/* What `check` shares with the files that it writes. */
#pragma once

#include "app/cli/cli.h"

typedef struct {
    const char *path;
    char *name;  /* for people: the path, and the level if all of the file's are checked */
    char *level; /* then its name; or NULL */
    PtEvaluation *evaluation; /* NULL for a map of a game */
    PtGame *game;             /* that it is a map of; or NULL */
    guint map;
    const PtDiagnosis
        *diagnosis; /* that of either; NULL, with an error, if it could not be checked */
    GError *error;
    gboolean passed;
} CliChecked;

gboolean cli_is_failure(const Cli *cli, const PtFinding *finding);

/* What --junit, --report and --picture ask for. `files` are CliChecked. */
gboolean cli_write_reports(Cli *cli, const GArray *files, GError **error);

/* check-json.c. `error` is that of the whole command, or NULL. */
void cli_print_check(const GArray *files, const GError *error);
