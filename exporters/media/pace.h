/* How soon the fastloader can take each next sector of a file from a 1541. A sector that comes sooner costs a whole
 * turn of the disk, so this allows for the screen, sprites and music. docs/loader.md has the timings.
 *
 *   g_autoptr (TwPace) pace = tw_pace_new (file, FALSE, TRUE);
 *
 *   for each block but the first:
 *     gap = the first free sector from tw_pace_least_gap (pace, sectors, steps) on;
 *     tw_pace_advance (pace, sectors, gap);
 */
#pragma once

#include <glib.h>

typedef struct TwPace TwPace;

/* At the first block of a file in the form that c64runtime/include/loader.inc gives. The first file is loaded
 * with the C64 to itself. */
TwPace *tw_pace_new (GBytes *file, gboolean is_first, gboolean use_cache);
void tw_pace_free (TwPace *pace);

/* How many sectors on the next block may lie at the soonest, on a track of `sectors` that is `steps` tracks away. */
guint tw_pace_least_gap (const TwPace *pace, guint sectors, guint steps);

/* Moves on to the next block, which lies `gap` sectors on. */
void tw_pace_advance (TwPace *pace, guint sectors, guint gap);

/* The first sector of `other_track` that begins no sooner than a sector of `track`, on a disk that a 1541 formatted. */
guint tw_pace_sector_beside (guint track, guint sector, guint sectors, guint other_track, guint other_sectors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPace, tw_pace_free)
