/* Runs long work while showing its progress, and lets Ctrl+C cancel it in good order. */
#pragma once

#include "app/cli/cli.h"
#include "core/base/cancel.h"
#include "ui/export/export.h"

typedef void (*CliWork)(gpointer data, PtProgress *progress, PtCancel *cancel);

/* Returns once `work` has, on its own thread. */
void cli_watch(CliWork work, gpointer data);

/* Says how to agree to the pictures that the film leaves out, if it does. */
void cli_offer_trust(const Cli *cli, const PtFilm *film);
