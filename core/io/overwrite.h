/* What an output may replace: an earlier file of its own format, and never an input. */
#pragma once

#include "core/io/format.h"

typedef enum {
    PT_CONTENT_PNG,
    PT_CONTENT_SVG,
    PT_CONTENT_PDF,
    PT_CONTENT_GIF,
    PT_CONTENT_MP4,
    PT_CONTENT_WEBM,
    PT_CONTENT_SRT,
    PT_CONTENT_VTT,
    PT_CONTENT_MARKDOWN,
    PT_CONTENT_JUNIT,
    PT_CONTENT_MOODLE,
    PT_CONTENT_ANSWERS,
    PT_CONTENT_GRADES,
    PT_CONTENT_TRACE,
    PT_CONTENT_PLAN,
    PT_CONTENT_BAKED,
    PT_CONTENT_PHRASES,
    PT_CONTENT_PAGE,
    PT_CONTENT_REPORT,
} PtContent;

/* FALSE if the file there is of another format, or is read by `document`, which may be NULL. */
gboolean pt_output_check(const char *path, PtContent content, const PtDocument *document,
                         GError **error);

/* The same for saving the document itself. */
gboolean pt_output_check_format(const char *path, const PtFormat *format,
                                const PtDocument *document, GError **error);

/* Sets the error for an output that is an input, and returns FALSE. */
gboolean pt_output_refuse_input(const char *path, GError **error);
