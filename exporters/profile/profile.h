/* Where a recording's time goes: it is played on our core with the interrupts and the VIC's timing, and each cycle is
 * counted. Any thread may call these.
 *
 *   g_autoptr (TwProfile) profile = tw_profile (build, joystick, ntsc, NULL, &error);
 *   g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, area);
 *
 * The unit is a tick: from when its first frame goes on display until the next tick's does. Ticks in which the game
 * enters an area, loads, saves or fades are left out. */
#pragma once

#include <gio/gio.h>

#include "exporters/build.h"

/* Who has a cycle. Each actor type follows as an owner of its own, from TW_N_FIXED_OWNERS. */
typedef enum {
  TW_OWNER_SCROLLING,
  TW_OWNER_SPRITES,
  TW_OWNER_ACTORS, /* what is no one type's */
  TW_OWNER_SCRIPTS,
  TW_OWNER_MUSIC,
  TW_OWNER_PLAYER,
  TW_OWNER_OBJECTS,
  TW_OWNER_DISPLAY,
  TW_N_FIXED_OWNERS,
} TwOwner;

typedef struct {
  guint32 owner, cycles;
} TwShare;

typedef struct {
  guint turn; /* how many had read the joystick by its end */
  TwId area;
  TwPoint tile;  /* of the player's feet */
  guint cycles;  /* that were not spare */
  guint lost;    /* frames that repeated the one before */
  guint dropped; /* the most parts that were missing from one frame */
  guint first_share, share_count;
} TwTick;

/* One that is taken across a page, which costs a cycle more. */
typedef struct {
  char *code;      /* the engine's nearest label, or the name of a module or behaviour */
  guint offset;    /* from there */
  guint16 address; /* where it last was */
  guint64 taken;
  guint most; /* times in one tick */
} TwCrossing;

#define TW_HOT_CROSSINGS 8 /* in one tick */

typedef struct {
  TwSnapshot *snapshot;
  gboolean ntsc;
  guint budget;      /* the cycles of two frames */
  GPtrArray *owners; /* their names */
  GArray *ticks;     /* TwTick */
  GArray *shares;    /* TwShare */
  GArray *crossings; /* the hot TwCrossings, the most taken first */
} TwProfile;

/* `build` has no front end, and `joystick` has a byte for each turn. Fails with TW_ERROR_INVALID if the build has
 * errors, and with TW_ERROR_PROGRAM if the game crashes or hangs. */
TwProfile *tw_profile (const TwBuild *build, const GByteArray *joystick, gboolean ntsc, GCancellable *cancellable,
                       GError **error);
void tw_profile_unref (TwProfile *profile);

typedef struct {
  guint ticks, lost;
  guint dropping, most_dropped; /* ticks with dropped parts, and the most in one */
  double mean;
  const TwTick *worst; /* of those that lose a frame, or else of all, the dearest; NULL if there are none */
  double *means;       /* for each owner */
  guint *peaks, *at_worst;
} TwProfileSum;

/* Of one area's ticks, or with no `area` of all. */
TwProfileSum *tw_profile_sum (const TwProfile *profile, TwId area);
void tw_profile_sum_free (TwProfileSum *sum);

/* Whether `tick` is worse than `other`, which may be NULL. */
gboolean tw_tick_is_worse (const TwTick *tick, const TwTick *other);

#define TW_ALL_OWNERS G_MAXUINT

guint tw_tick_get_share (const TwProfile *profile, const TwTick *tick, guint owner);

/* For each tile of the area that the player has been on, row by row: its worst TwTick, or that in which one owner
 * took the most. */
GPtrArray *tw_profile_list_heat (const TwProfile *profile, TwId area, guint owner);

/* The TwAreas that have ticks, in the order of their first. */
GPtrArray *tw_profile_list_areas (const TwProfile *profile);

/* A tick's largest owners: "Scrolling 15210, Sprites 9020, Bat 4100". */
char *tw_profile_name_largest (const TwProfile *profile, const TwTick *tick);

/* "Drift+12 at $be07: 4000 cycles, up to 40 in a tick" */
char *tw_crossing_describe (const TwCrossing *crossing);

/* A TwProblem at the worst place of each area that loses frames (`lost-frames`) or drops parts (`dropped-sprites`). */
GPtrArray *tw_profile_find_problems (const TwProfile *profile);

static inline const char *
tw_standard_name (gboolean ntsc)
{
  return ntsc ? "NTSC" : "PAL";
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwProfile, tw_profile_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwProfileSum, tw_profile_sum_free)
