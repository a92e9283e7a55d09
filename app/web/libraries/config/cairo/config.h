#pragma once

#define CAIRO_NO_MUTEX 1
#define HAVE_CXX11_ATOMIC_PRIMITIVES 1
#define HAVE_STDINT_H 1
#define HAVE_UINT64_T 1
#define HAVE_UNISTD_H 1
#define SIZEOF_VOID_P 4
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8

/* cairo flattens a curve through functions that take a point and its tangent, and casts ones that
 * take only the point to that type. This calls those with the arguments that they have. */
struct _cairo_point;
struct _cairo_slope;
static __attribute__((unused)) int (*pt_add_point)(void *closure, const struct _cairo_point *point);

static inline int pt_drop_tangent(void *closure, const struct _cairo_point *point,
                                  const struct _cairo_slope *tangent)
{
    return pt_add_point(closure, point);
}

#define PT_ADD_POINT(function)                                              \
    (_Generic(&*(function), cairo_spline_add_point_func_t : 1, default : 0) \
         ? (cairo_spline_add_point_func_t)(function)                        \
         : (pt_add_point = (void *)(function), (cairo_spline_add_point_func_t)pt_drop_tangent))
