/* Numbered PNG files. They gather in a hidden folder, and move out only once all are there. */
#include "ui/export/writers.h"

#include <errno.h>
#include <glib/gstdio.h>

#define USUAL_NAME "frame-%04d.png"

typedef struct {
    char *folder;
    PtStaging *staging;
    char *before, *after; /* the number */
    int digits;
} Sequence;

static void clear_sequence(Sequence *sequence)
{
    g_free(sequence->folder);
    g_clear_pointer(&sequence->staging, pt_staging_free);
    g_free(sequence->before);
    g_free(sequence->after);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sequence, clear_sequence)

/* Around the number: what is before it, its digits, and what is after it. Or fewer parts. */
static GStrv split_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_regex_split_simple("%(0?[1-9]?)d", name, G_REGEX_RAW, 0);
}

gboolean pt_path_has_number(const char *path)
{
    g_auto(GStrv) parts = split_name(path);
    return g_strv_length(parts) > 1;
}

static gboolean has_number(const char *path)
{
    g_auto(GStrv) parts = split_name(path);
    return g_strv_length(parts) == 3 && pt_path_has_extension(path, ".png");
}

gboolean pt_path_names_sequence(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return has_number(path) || g_str_has_suffix(path, "/") ||
           (!strchr(name + 1, '.') && g_file_test(path, G_FILE_TEST_IS_DIR));
}

static Sequence parse(const char *path)
{
    g_auto(GStrv) parts = split_name(has_number(path) ? path : USUAL_NAME);
    return (Sequence){has_number(path) ? g_path_get_dirname(path) : g_strdup(path), NULL,
                      g_strdup(parts[0]), g_strdup(parts[2]),
                      (int)g_ascii_strtoll(parts[1], NULL, 10)};
}

/* They count from 1. */
static char *name_frame(const Sequence *sequence, const char *folder, guint frame)
{
    g_autofree char *name =
        g_strdup_printf("%s%0*u%s", sequence->before, sequence->digits, frame + 1, sequence->after);
    return g_build_filename(folder, name, NULL);
}

static gboolean fail(const char *path, GError **error)
{
    const int cause = errno;
    return pt_reject(error, _("%s: cannot be written: %s"), path, g_strerror(cause));
}

/* A text chunk after a PNG's header, by which a later clip knows the frames of this one. */
#define HEADER_BYTES 33
static const char mark[] = "\0\0\0\x16tEXtSoftware\0Pathtide clip\x88\xbb\xaa\x2f";

static cairo_status_t collect(void *bytes, const unsigned char *more, unsigned int length)
{
    g_string_append_len(bytes, (const char *)more, length);
    return CAIRO_STATUS_SUCCESS;
}

static gboolean is_marked(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    return file && g_mapped_file_get_length(file) > HEADER_BYTES + sizeof mark &&
           memcmp(g_mapped_file_get_contents(file) + HEADER_BYTES, mark, sizeof mark - 1) == 0;
}

static gboolean take_frame(cairo_surface_t *image, guint frame, gpointer data, GError **error)
{
    const Sequence *sequence = data;
    g_autofree char *path = name_frame(sequence, pt_staging_get_path(sequence->staging), frame);
    g_autofree char *target = name_frame(sequence, sequence->folder, frame);
    if (g_file_test(target, G_FILE_TEST_IS_DIR))
        return pt_reject(error, _("%s: cannot be written: it is a folder"), target);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GString) png = g_string_new(NULL);
    const cairo_status_t status = cairo_surface_write_to_png_stream(image, collect, png);
    if (status != CAIRO_STATUS_SUCCESS)
        return pt_reject(error, "%s: %s", target, cairo_status_to_string(status));
    if (pt_output_replace(path, g_string_insert_len(png, HEADER_BYTES, mark, sizeof mark - 1),
                          &failure))
        return TRUE;
    g_assert(failure);
    g_autoptr(GString) message = g_string_new(failure->message);
    g_string_replace(message, path, target, 1);
    return pt_reject(error, "%s", message->str);
}

/* Removes an earlier clip's extra frames, or a tool that joins the frames would include them. */
static gboolean remove_surplus(const PtExport *export, const Sequence *sequence, guint first,
                               GError **error)
{
    for (guint frame = first;; frame++) {
        g_autofree char *path = name_frame(sequence, sequence->folder, frame);
        if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return TRUE;
        if (!is_marked(path) || !pt_export_check_output(export, path, PT_CONTENT_PNG, NULL)) {
            g_ptr_array_add(
                export->warnings,
                g_strdup_printf(_("%s and any after it are not part of this clip"), path));
            return TRUE;
        }
        if (g_unlink(path) != 0)
            return fail(path, error);
    }
}

gboolean pt_write_sequence(const PtExport *export, GError **error)
{
    g_auto(Sequence) sequence = parse(export->path);
    const guint count = pt_clip_count_frames(&export->clip, export->assets->timeline);
    const gboolean is_new = !g_file_test(sequence.folder, G_FILE_TEST_EXISTS);
    for (guint frame = 0; !is_new && frame < count; frame++) {
        g_autofree char *target = name_frame(&sequence, sequence.folder, frame);
        if (!pt_export_check_output(export, target, PT_CONTENT_PNG, error))
            return FALSE;
    }
    if (g_mkdir_with_parents(sequence.folder, 0777) == 0)
        sequence.staging = pt_staging_new(sequence.folder);
    if (!sequence.staging)
        return fail(sequence.folder, error);

    gboolean sound = pt_export_each_frame(export, take_frame, &sequence, error);
    for (guint frame = 0; sound && frame < count; frame++) {
        g_autofree char *path = name_frame(&sequence, pt_staging_get_path(sequence.staging), frame);
        g_autofree char *target = name_frame(&sequence, sequence.folder, frame);
        sound = g_rename(path, target) == 0 || fail(target, error);
    }
    g_clear_pointer(&sequence.staging, pt_staging_free);
    if (!sound && is_new)
        g_rmdir(sequence.folder);

    return sound && remove_surplus(export, &sequence, count, error);
}
