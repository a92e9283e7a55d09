/* What `check` shares with the files that it writes. */
#pragma once

#include "app/cli/cli.h"
#include "core/diagnose/diagnosis.h"

typedef struct {
    const char *path;
    PtDiagnosis *diagnosis; /* NULL, with an error, if the file could not be checked */
    GError *error;
    gboolean passed;
} CliChecked;

gboolean cli_is_failure(const Cli *cli, const PtFinding *finding);

/* Refuses --junit or --picture where it would write over a file that is being checked. */
gboolean cli_check_outputs(const Cli *cli, GError **error);
/* The same for the maps that a document is made from, which are known only once it is open. */
gboolean cli_check_sources(const Cli *cli, const PtDocument *document, GError **error);

/* `files` are CliChecked. Each does nothing without its flag. */
gboolean cli_write_junit(const Cli *cli, const GArray *files, GError **error);
gboolean cli_write_pictures(const Cli *cli, const GArray *files, GError **error);
