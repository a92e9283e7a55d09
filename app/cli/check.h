/* What `check` shares with the files that it writes. */
#pragma once

#include "app/cli/cli.h"

typedef struct {
    const char *path;
    char *name;  /* for people: the path, and the level if all of the file's are checked */
    char *level; /* then its name; or NULL */
    PtEvaluation *evaluation;
    const PtDiagnosis
        *diagnosis; /* its own; NULL, with an error, if the file could not be checked */
    GError *error;
    gboolean passed;
} CliChecked;

gboolean cli_is_failure(const Cli *cli, const PtFinding *finding);

/* What --junit and --picture ask for. `files` are CliChecked. */
gboolean cli_write_reports(Cli *cli, const GArray *files, GError **error);
