/* A document as one self-contained web page: the player, which is Pathtide built for browsers, with
 * a description of the document in it. */
#pragma once

#include "ui/export/clip-assets.h"
#include "ui/export/clip.h"

#include <jansson.h>

#define PT_PAGE_EXTENSION ".html"

typedef enum {
    PT_PAGE_FIGURE,
    PT_PAGE_LESSON,
    PT_PAGE_FULL,
} PtPageKind;

/* What a figure has beside its map and timeline. */
typedef enum {
    PT_PAGE_ALGORITHMS = 1 << 0,
    PT_PAGE_MOVES = 1 << 1,
    PT_PAGE_DETAIL = 1 << 2,
    PT_PAGE_SPEED = 1 << 3,
    PT_PAGE_COUNTERS = 1 << 4,
    PT_PAGE_LEGEND = 1 << 5,
    PT_PAGE_EXPLANATION = 1 << 6,
    PT_PAGE_FRONTIER = 1 << 7,
    PT_PAGE_CODE = 1 << 8,
} PtPageControls;

extern const PtName pt_page_names[];
extern const PtName pt_page_control_names[]; /* by bit */

/* Plain data. */
typedef struct {
    PtPageKind kind;
    PtPageControls controls;
    PtClip clip;        /* its view and appearance, and how its storyboard is played */
    gboolean has_theme; /* the clip's, and not the reader's */
    const char *name;   /* for a document without a title; interned */
} PtPage;

/* A lesson's page if it has a lesson, and otherwise a figure. */
PtPage pt_page_default(const PtDocument *document);

/* Of PtPage. */
extern const PtSetting pt_page_settings[];

gboolean pt_path_is_page(const char *path);

/* FALSE if a page cannot hold it. */
gboolean pt_page_check_world(const PtWorld *world, GError **error);

/* The document as text for strangers: without its source, any path of a file, or homework's
 * answers. A background picture is named PT_PAGE_PICTURE. The caller frees it. */
#define PT_PAGE_PICTURE "picture.png"
#define PT_PAGE_ARTWORK "artwork.png"
char *pt_document_spell_for_page(const PtDocument *document, gboolean with_picture, GError **error);

/* Only an earlier page is ever replaced. `warnings` takes a string for each. */
gboolean pt_page_export(const PtPage *page, const PtDocument *document, const char *path,
                        GPtrArray *warnings, PtCancel *cancel, GError **error);

/* Reads the settings back from a page's description. */
PtPage pt_page_read(const json_t *description);

/* The rest differ on the desktop and in a page. The first two fail with what is missing. The caller
 * frees each text. */
gboolean pt_player_check(GError **error);
char *pt_player_read(GError **error);

/* A PNG file, in base64. */
char *pt_image_encode(cairo_surface_t *image);
