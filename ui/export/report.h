/* The findings of a check as one HTML page, with a picture for each. */
#pragma once

#include "core/diagnose/diagnosis.h"

typedef struct {
    const char *name;
    const PtDiagnosis *diagnosis; /* or NULL, with an error */
    const char *error;
} PtReportEntry;

/* Everything is borrowed. */
typedef struct {
    const char *title;
    const GArray *entries; /* PtReportEntry */
    GPtrArray *warnings;   /* takes a string for each */
    PtProgress *progress;  /* or NULL */
    PtCancel *cancel;      /* or NULL */
} PtReport;

gboolean pt_report_write(const PtReport *report, const char *path, GError **error);

/* A PNG of the whole level, with all its findings. */
gboolean pt_report_write_picture(const PtDiagnosis *diagnosis, const char *path,
                                 GPtrArray *warnings, GError **error);
