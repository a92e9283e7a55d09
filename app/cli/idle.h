/* Warnings of flags that were given, but can have no effect. */
#pragma once

#include "app/cli/cli.h"
#include "ui/export/export.h"

/* `when` is like "without --picture". */
void cli_warn_idle(const Cli *cli, const char *flag, const char *when);

/* The settings that none of these searches has. */
void cli_warn_idle_settings(const Cli *cli, const PtSearchOptions *options, guint length);

/* The same for policies; there are none when a plan is played. */
void cli_warn_idle_crowd_flags(const Cli *cli, const PtPolicy *const *policies, guint length);

/* Of an export that has its film. */
void cli_warn_idle_clip_flags(const Cli *cli, const PtExport *export);
