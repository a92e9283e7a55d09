/* No other process can see the page's files, so a lock is always granted. */
#pragma once

#define LOCK_EX 2
#define LOCK_NB 4
#define flock(descriptor, operation) 0
