/* WebAssembly has no threads here. GLib's deprecated headers only mention their types. */
#pragma once

#include <sys/types.h>
