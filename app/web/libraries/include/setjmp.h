/* WebAssembly cannot jump out of a function. cairo and Graphviz do so only when memory has run out
 * or their own data is broken, and the page then stops. */
#pragma once

typedef int jmp_buf[1];
#define setjmp(buffer) 0
#define longjmp(buffer, value) __builtin_trap()
