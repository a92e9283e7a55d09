/* The page is in English; see system/text.c. */
#pragma once

#define bind_textdomain_codeset(domain, codeset) (codeset)
