/* Plays a recording in a VICE of its own, by default without a display and as fast as it goes. It blocks, and uses no
 * GTK.
 *
 *   g_autoptr (TwBuild) build = tw_replay_build (snapshot, recording, TW_TARGET_EASYFLASH, &error);
 *   g_autoptr (TwOutcome) outcome = tw_replay (build, joystick, &(TwReplayOptions){ .ntsc = TRUE }, NULL, &error);
 *
 * expectations.h judges the outcome. */
#pragma once

#include "editor/run/monitor.h"
#include "exporters/build.h"
#include "exporters/watch/state.h"

/* What the hooks see. The machine stands still. */
typedef struct {
  TwMonitor *monitor; /* a failure of it ends the replay */
  TwBuild *build;
  guint turn; /* how many have read the joystick */
  TwId area;  /* the last that the game began to enter */
} TwReplayMachine;

/* FALSE ends the replay with that error. */
typedef gboolean (*TwReplayHook) (const TwReplayMachine *machine, gpointer data, GError **error);

typedef struct {
  gboolean ntsc;
  gboolean visible;    /* in VICE's window, with sound and at the C64's own speed */
  const char *program; /* as in TwViceChoices */
  gint64 patience;     /* microseconds that an unseen game may go without finishing a tape; 0: two minutes */

  /* Each may be NULL. */
  TwReplayHook at_turn; /* at `play`: before the first turn, after every `stride` turns, and after the last */
  guint stride;         /* 0, or more than TW_TAPE_TURNS: that many */
  TwReplayHook at_stop; /* at a checkpoint that a hook has added; tw_monitor_stopped_at says where */
  gpointer data;
} TwReplayOptions;

/* Something that happened in a turn, which counts from 1; 0 is before the first. */
typedef struct {
  guint turn;
  TwId area;
  TwPoint tile; /* of the player's feet */
} TwMoment;

typedef struct {
  guint turns;
  GArray *entered;    /* a TwMoment for each time that the player entered an area, from the start */
  GArray *lost;       /* a TwMoment for each frame that repeated the one before, but for those of fades */
  TwGameState *state; /* after the last turn */
} TwOutcome;

void tw_outcome_free (TwOutcome *outcome);

/* A checksum of the places, health and weapons of the player and all actors, the camera, and all lasting state. */
char *tw_outcome_digest (const TwOutcome *outcome);

/* The game as the recording begins it: from its start, with its set-up and no front end. NULL if that start or set-up
 * does not exist. The result may hold errors, which tw_replay refuses. */
TwBuild *tw_replay_build (TwSnapshot *snapshot, const TwRecording *recording, TwTarget target, GError **error);

/* `joystick` is from tw_joystick_read. The game begins as a new one, and nothing that it saves is kept. Cancelling, and
 * closing a visible VICE, give G_IO_ERROR_CANCELLED. */
TwOutcome *tw_replay (TwBuild *build, const GByteArray *joystick, const TwReplayOptions *options,
                      GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwOutcome, tw_outcome_free)
