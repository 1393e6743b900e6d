/* Waves: their paths and their timing. Times count video frames from the player's entering the area. Each edit is one
 * undo step. */
#pragma once

#include "model/project.h"

#define TW_FRAMES_PER_SECOND 50 /* on PAL */

/* A wave whose path begins at `at`. Its actors are those of the area's last wave, or else the project's newest enemy.
 * Returns TW_ID_NONE on failure. */
TwId tw_wave_add (TwProject *project, TwId area, TwPoint at, GError **error);

/* `index` may be the path's length, to append. Points must be in the wave's area. */
gboolean tw_wave_insert_point (TwProject *project, TwId wave, guint index, TwPoint at, GError **error);
gboolean tw_wave_move_point (TwProject *project, TwId wave, guint index, TwPoint to, GError **error);

/* Removing the only point deletes the wave. */
gboolean tw_wave_remove_point (TwProject *project, TwId wave, guint index, GError **error);

/* The index of the path's last point in this tile, or -1. */
int tw_wave_point_at (const TwWave *wave, TwPoint tile);

/* The index of the point that ends a leg through this tile, or -1. */
int tw_wave_leg_at (const TwWave *wave, TwPoint tile);

/* Whether the wave is in the game: it is not muted, and it is solo if any wave of its area is. */
gboolean tw_wave_is_audible (TwSnapshot *snapshot, const TwWave *wave);

/* How long an actor takes from the point before `index` to that one. */
gint64 tw_wave_leg_time (const TwWave *wave, guint index);

/* When one of its actors appears, counting those from 0. */
gint64 tw_wave_entry_time (const TwWave *wave, int actor);

/* When the last one reaches the end of the path, and leaves. */
gint64 tw_wave_end_time (const TwWave *wave);

typedef struct {
  TwPoint feet; /* a pixel of the area */
  gboolean faces_left;
} TwWavePose;

/* Where one of its actors is. FALSE if it has not appeared yet, or has left. */
gboolean tw_wave_locate (const TwWave *wave, int actor, gint64 time, TwWavePose *pose);
