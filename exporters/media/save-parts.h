/* The parts of a medium that a game saves to: a disk's files S0 to S7, an EasyFlash's last banks, a GMod2's EEPROM.
 * `file` is the image; for a GMod2 the EEPROM's, and for a folder the part's own file. */
#pragma once

#include "exporters/media/media.h"

guint tw_save_parts (TwTarget target);

/* NULL if the part is missing, broken or has never been written. */
GBytes *tw_save_part_get (TwTarget target, GBytes *file, guint part);

/* A changed copy of a newly mastered `file`. NULL if it has no such part, or `saved` cannot be one. */
GBytes *tw_save_part_put (TwTarget target, GBytes *file, guint part, GBytes *saved);

GBytes *tw_erased_eeprom (void);
