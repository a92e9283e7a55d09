#include "core/base/error.h"

GQuark pt_error_quark(void)
{
    return g_quark_from_static_string("pt-error");
}
