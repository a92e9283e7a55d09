/* WebAssembly has no child processes. */
#pragma once
