/* Runs long work while showing its progress, and lets Ctrl+C cancel it in good order. */
#pragma once

#include "ui/export/export.h"

typedef void (*CliWork)(gpointer data, PtProgress *progress, GCancellable *cancellable);

/* Returns once `work` has, on its own thread. */
void cli_watch(CliWork work, gpointer data);
