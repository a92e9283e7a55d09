/* GLib's types on wasm32, from what the compiler says of itself. */
#pragma once

#include <float.h>
#include <glib/gmacros.h>
#include <limits.h>
#include <stdint.h>

#define GLIB_MAJOR_VERSION 2
#define GLIB_MINOR_VERSION 74
#define GLIB_MICRO_VERSION 6

typedef int8_t gint8;
typedef uint8_t guint8;
typedef int16_t gint16;
typedef uint16_t guint16;
typedef int32_t gint32;
typedef uint32_t guint32;
typedef int64_t gint64;
typedef uint64_t guint64;
typedef long gssize;
typedef unsigned long gsize;
typedef int64_t goffset;
typedef intptr_t gintptr;
typedef uintptr_t guintptr;
typedef int GPid;

#define GLIB_SIZEOF_VOID_P 4
#define GLIB_SIZEOF_LONG 4
#define GLIB_SIZEOF_SIZE_T 4
#define GLIB_SIZEOF_SSIZE_T 4

#define G_MAXFLOAT FLT_MAX
#define G_MINDOUBLE DBL_MIN
#define G_MAXDOUBLE DBL_MAX
#define G_MAXSHORT SHRT_MAX
#define G_MAXUSHORT USHRT_MAX
#define G_MININT INT_MIN
#define G_MAXINT INT_MAX
#define G_MAXUINT UINT_MAX
#define G_MAXLONG LONG_MAX
#define G_MAXULONG ULONG_MAX
#define G_MAXSIZE ULONG_MAX
#define G_MAXSSIZE LONG_MAX

#define G_GINT64_CONSTANT INT64_C
#define G_GUINT64_CONSTANT UINT64_C
#define G_GINT32_FORMAT "i"
#define G_GUINT32_FORMAT "u"
#define G_GINT64_MODIFIER "ll"
#define G_GINT64_FORMAT "lli"
#define G_GUINT64_FORMAT "llu"
#define G_GOFFSET_FORMAT "lli"
#define G_GSIZE_FORMAT "lu"
#define G_GSSIZE_FORMAT "li"

#define GPOINTER_TO_INT(pointer) ((gint)(intptr_t)(pointer))
#define GPOINTER_TO_UINT(pointer) ((guint)(uintptr_t)(pointer))
#define GINT_TO_POINTER(number) ((gpointer)(intptr_t)(number))
#define GUINT_TO_POINTER(number) ((gpointer)(uintptr_t)(number))

#define G_BYTE_ORDER G_LITTLE_ENDIAN
#define GUINT16_TO_LE(number) ((guint16)(number))
#define GUINT32_TO_LE(number) ((guint32)(number))
#define GUINT64_TO_LE(number) ((guint64)(number))
#define GUINT16_TO_BE __builtin_bswap16
#define GUINT32_TO_BE __builtin_bswap32
#define GUINT64_TO_BE __builtin_bswap64

#define GLIB_SYSDEF_POLLIN = 1
#define GLIB_SYSDEF_POLLPRI = 2
#define GLIB_SYSDEF_POLLOUT = 4
#define GLIB_SYSDEF_POLLERR = 8
#define GLIB_SYSDEF_POLLHUP = 16
#define GLIB_SYSDEF_POLLNVAL = 32

#define G_OS_UNIX
#define G_ATOMIC_LOCK_FREE
#define GLIB_HAVE_ALLOCA_H
#define GLIB_USING_SYSTEM_PRINTF
#define G_HAVE_ISO_VARARGS 1
#define G_VA_COPY va_copy
#define G_GNUC_INTERNAL
#define G_DIR_SEPARATOR '/'
#define G_DIR_SEPARATOR_S "/"
#define G_SEARCHPATH_SEPARATOR ':'
#define G_SEARCHPATH_SEPARATOR_S ":"
