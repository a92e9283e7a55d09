/* The parts of GLib that cannot be compiled for a page as they are. */

#include "app/web/system/system.h"

#include <stdlib.h>

void g_quark_init(void);
void g_error_init(void);

/* All that is needed of GLib's own start. */
__attribute__((constructor)) static void start_glib(void)
{
    g_quark_init();
    g_error_init();
}

/* WebAssembly traps on a call through a pointer of another type. GLib makes those in these
 * functions, so the linker puts the ones here in their place. */
void __wrap_g_array_sort(GArray *array, GCompareFunc compare);
void __wrap_g_ptr_array_sort(GPtrArray *array, GCompareFunc compare);
void __wrap_g_list_free_full(GList *list, GDestroyNotify free_data);
void __wrap_g_slist_free_full(GSList *list, GDestroyNotify free_data);

static int compare_without_data(gconstpointer a, gconstpointer b, gpointer compare)
{
    return ((GCompareFunc)compare)(a, b);
}

void __wrap_g_array_sort(GArray *array, GCompareFunc compare)
{
    g_array_sort_with_data(array, compare_without_data, (gpointer)compare);
}

void __wrap_g_ptr_array_sort(GPtrArray *array, GCompareFunc compare)
{
    g_ptr_array_sort_with_data(array, compare_without_data, (gpointer)compare);
}

void __wrap_g_list_free_full(GList *list, GDestroyNotify free_data)
{
    for (const GList *each = list; each; each = each->next)
        free_data(each->data);
    g_list_free(list);
}

void __wrap_g_slist_free_full(GSList *list, GDestroyNotify free_data)
{
    for (const GSList *each = list; each; each = each->next)
        free_data(each->data);
    g_slist_free(list);
}

gpointer g_slice_alloc(gsize block_size)
{
    return g_malloc(block_size);
}

gpointer g_slice_alloc0(gsize block_size)
{
    return g_malloc0(block_size);
}

void g_slice_free1(gsize block_size, gpointer mem_block)
{
    g_free(mem_block);
}

void g_slice_free_chain_with_offset(gsize block_size, gpointer mem_chain, gsize next_offset)
{
    while (mem_chain) {
        gpointer next = G_STRUCT_MEMBER(gpointer, mem_chain, next_offset);
        g_free(mem_chain);
        mem_chain = next;
    }
}

/* Only what would end the program is reported. There may be no memory left to do it with. */
void g_log(const gchar *log_domain, GLogLevelFlags log_level, const gchar *format, ...)
{
    static char reason[256];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (log_level & G_LOG_LEVEL_ERROR)
        pt_host_stop(strstr(reason, "allocat") ? "The browser has no more memory for it" : reason);
}

void g_return_if_fail_warning(const char *log_domain, const char *pretty_function,
                              const char *expression)
{
}

void g_assertion_message_expr(const char *domain, const char *file, int line, const char *func,
                              const char *expr)
{
    g_error("%s, line %d: %s", func, line, expr ? expr : "not reached");
}

void g_assertion_message_cmpnum(const char *domain, const char *file, int line, const char *func,
                                const char *expr, long double arg1, const char *cmp,
                                long double arg2, char numtype)
{
    g_assertion_message_expr(domain, file, line, func, expr);
}

void g_warn_message(const char *domain, const char *file, int line, const char *func,
                    const char *warnexpr)
{
}

void g_print(const gchar *format, ...)
{
}

/* GLib keeps these two among its test functions and its settings. */
gboolean g_mem_gc_friendly;

int g_strcmp0(const char *str1, const char *str2)
{
    return str1 && str2 ? strcmp(str1, str2) : (str1 != NULL) - (str2 != NULL);
}

/* The page is in English, and the names of its files are UTF-8. */
const gchar *g_dgettext(const gchar *domain, const gchar *msgid)
{
    return msgid;
}

const gchar *g_dngettext(const gchar *domain, const gchar *msgid, const gchar *msgid_plural,
                         gulong n)
{
    return n == 1 ? msgid : msgid_plural;
}

const char *glib_gettext(const char *text);

const char *glib_gettext(const char *text)
{
    return text;
}

gboolean g_get_charset(const char **charset)
{
    if (charset)
        *charset = "UTF-8";
    return TRUE;
}

gboolean g_get_console_charset(const char **charset)
{
    return g_get_charset(charset);
}

gchar *g_locale_to_utf8(const gchar *opsysstring, gssize len, gsize *bytes_read,
                        gsize *bytes_written, GError **error)
{
    return g_utf8_make_valid(opsysstring, len);
}

gchar *g_filename_to_utf8(const gchar *opsysstring, gssize len, gsize *bytes_read,
                          gsize *bytes_written, GError **error)
{
    return g_utf8_make_valid(opsysstring, len);
}

const gchar *const *g_get_language_names(void)
{
    static const char *const names[] = {"C", NULL};
    return names;
}

gchar *g_filename_display_name(const gchar *filename)
{
    return g_utf8_make_valid(filename, -1);
}

gchar *g_filename_display_basename(const gchar *filename)
{
    g_autofree char *name = g_path_get_basename(filename);
    return g_filename_display_name(name);
}

gchar *g_convert(const gchar *str, gssize len, const gchar *to_codeset, const gchar *from_codeset,
                 gsize *bytes_read, gsize *bytes_written, GError **error)
{
    g_assert(g_str_equal(to_codeset, "UTF-8") && len >= 0 && bytes_written && !error);
    if (bytes_read)
        *bytes_read = (gsize)len;
    return pt_host_decode(str, (gsize)len, from_codeset, bytes_written);
}

G_DEFINE_QUARK(g_convert_error, g_convert_error)
