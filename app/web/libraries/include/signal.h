/* WebAssembly has no signals. */
#pragma once

#define signal(number, handler) 0
