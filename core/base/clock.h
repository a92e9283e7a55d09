#pragma once

/* The seconds for which this thread has run, which others that are busy do not add to. */
double pt_get_processor_time(void);
