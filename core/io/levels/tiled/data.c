/* The encodings of Tiled's tile data. Nothing is unpacked past the size that the layer gives. */
#include "core/io/levels/tiled/tiled.h"

#include <zlib.h>
#include <zstd.h>

#define SEPARATORS ", \t\n\r"

static gboolean check_count(gsize found, gsize count, GError **error)
{
    return found == count ||
           pt_reject(error,
                     found < count ? _("it has fewer tiles than the %zu that its size gives")
                                   : _("it has more tiles than the %zu that its size gives"),
                     count);
}

static gboolean read_list(const json_t *list, guint32 *ids, gsize count, GError **error)
{
    for (gsize i = 0; i < MIN(json_array_size(list), count); i++) {
        if (!json_is_integer(json_array_get(list, i)))
            return pt_reject(error, _("a tile is not a whole number"));
        ids[i] = (guint32)json_integer_value(json_array_get(list, i));
    }
    return check_count(json_array_size(list), count, error);
}

static gboolean read_csv(const char *text, guint32 *ids, gsize count, GError **error)
{
    gsize found = 0;
    for (text += strspn(text, SEPARATORS); *text && found <= count;
         text += strspn(text, SEPARATORS)) {
        const char *end = text;
        guint64 id = 0;
        while (g_ascii_isdigit(*end) && id <= G_MAXUINT32)
            id = 10 * id + (guint)(*end++ - '0');
        if (end == text || id > G_MAXUINT32)
            return pt_reject(error, _("tile %zu is not a tile's number"), found + 1);
        ids[found++] = (guint32)id;
        text = end;
    }
    return check_count(found, count, error);
}

/* Takes zlib's header and gzip's. */
static gboolean unzip(guint8 *packed, gsize length, guint8 *out, gsize *size)
{
    z_stream stream = {.avail_in = (uInt)length, .avail_out = (uInt)*size};
    stream.next_in = packed;
    stream.next_out = out;
    const int status =
        inflateInit2(&stream, 32 + MAX_WBITS) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    *size = stream.total_out;
    inflateEnd(&stream);
    return status == Z_STREAM_END || stream.avail_out == 0;
}

static gboolean read_base64(const char *text, const char *compression, guint32 *ids, gsize count,
                            GError **error)
{
    gsize length = 0;
    g_autofree guint8 *packed = g_base64_decode(text, &length);
    gsize size = (count + 1) * sizeof *ids;
    gboolean whole = TRUE;
    if (!*compression) {
        size = MIN(length, size);
        memcpy(ids, packed, size);
    } else if (g_str_equal(compression, "zstd")) {
        size = ZSTD_decompress(ids, size, packed, length);
        whole = !ZSTD_isError(size);
    } else if (g_str_equal(compression, "zlib") || g_str_equal(compression, "gzip")) {
        whole = unzip(packed, length, (guint8 *)ids, &size);
    } else {
        return pt_fail(error, PT_ERROR_UNSUPPORTED, _("the compression \"%s\" is not supported"),
                       compression);
    }
    if (!whole)
        return pt_reject(error, _("its %s data is corrupt, or larger than the layer"), compression);
    for (gsize i = 0; i < count; i++)
        ids[i] = GUINT32_FROM_LE(ids[i]);
    return check_count(size / sizeof *ids, count, error);
}

guint32 *pt_tiled_decode(const json_t *layer, const json_t *data, gsize count, GError **error)
{
    /* One more than is due, to tell when there is too much. */
    g_autofree guint32 *ids = g_new0(guint32, count + 1);
    gboolean read = FALSE;
    if (!json_is_string(data))
        read = read_list(data, ids, count, error);
    else if (g_str_equal(pt_tile_text(layer, "encoding"), "base64"))
        read = read_base64(json_string_value(data), pt_tile_text(layer, "compression"), ids, count,
                           error);
    else
        read = read_csv(json_string_value(data), ids, count, error);
    return read ? g_steal_pointer(&ids) : NULL;
}
