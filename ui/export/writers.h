/* One function for each kind of file. Those with a PtPending leave committing it to the caller. */
#pragma once

#include "core/io/output.h"
#include "core/io/overwrite.h"
#include "ui/export/export.h"

/* Takes each frame in turn. */
typedef gboolean (*PtFrameFunc)(cairo_surface_t *image, guint frame, gpointer data, GError **error);

/* export.c. Draws every frame, with progress, until it fails or is cancelled. */
gboolean pt_export_each_frame(const PtExport *export, PtFrameFunc consume, gpointer data,
                              GError **error);

/* stills.c */
gboolean pt_write_still(const PtExport *export, PtPending *file, GError **error);

/* In points. Finishing destroys `cr`, and writes out the surface that it draws on. */
cairo_surface_t *pt_pdf_new(PtPending *file, PtPoint size, const char *title);
gboolean pt_page_finish(cairo_t *cr, const PtPending *file, GError **error);

gboolean pt_write_gif(const PtExport *export, PtPending *file, GError **error);
gboolean pt_write_video(const PtExport *export, PtPending *file, GError **error);

/* sequence.c */
gboolean pt_path_names_sequence(const char *path);
gboolean pt_write_sequence(const PtExport *export, GError **error);

/* subtitles.c. The caller frees it. */
GString *pt_spell_subtitles(const PtClipTimeline *timeline, gboolean as_vtt);

/* Whether its name has a place for a frame's number, as in %04d. */
gboolean pt_path_has_number(const char *path);

/* pt_output_check() for the clip's document. */
gboolean pt_export_check_output(const PtExport *export, const char *path, PtContent content,
                                GError **error);
