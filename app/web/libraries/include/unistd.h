/* What WASI lacks of POSIX; see system/files.c. */
#pragma once

#include <sys/types.h>
#include_next <unistd.h>

#define getuid() 1
#define getpid() 1
#define getppid() 1

int chmod(const char *path, mode_t mode);
char *realpath(const char *path, char *resolved);
