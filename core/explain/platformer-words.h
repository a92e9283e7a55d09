/* What happens in a platformer, in words. All text is plain, and the caller frees it. */
#pragma once

#include "core/agents/chase.h"
#include "core/world/platformer/shortfall.h"

/* "Needs a jump of 4.2, has 3.5". */
char *pt_explain_attempt_briefly(const PtAttempt *attempt);

/* The same in full sentences, with what would mend it. */
char *pt_explain_attempt(const PtAttempt *attempt);

/* The flight that is to blame, and the jump height that makes a way. */
char *pt_explain_shortfall(const PtShortfall *shortfall, const PtPlatformer *platformer);

/* Four lines: the bucket, the arithmetic for its row and its column, and what was read. */
char *pt_explain_lookup(const PtPlatformer *platformer, PtPoint position);

/* "Chaser 2". */
char *pt_chase_name_enemy(const PtChase *chase, guint enemy);

/* "Jumps to (3, 4)". */
char *pt_explain_hunter(const PtPlatformer *platformer, const PtHunter *hunter);

/* "1,204 links: 400 walk, 620 jump, 184 fall". */
char *pt_explain_links(const PtPlatformer *platformer);

/* How often the player has been caught, and what the enemies have done so far. */
char *pt_explain_chase(const PtChase *chase, guint32 frame);
