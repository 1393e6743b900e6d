/* A game in the real VICE, started as Run starts it and driven through a live link. Whatever goes wrong fails the test.
 */
#pragma once

#include "editor/run/live-edit.h"
#include "exporters/watch/state.h"

typedef struct {
  TwLiveLink *link;
  TwBuild *build; /* the first */
  char *saves;    /* the folder of kept-saves.h: "saves" in the test's */
  guint16 port;
  GThread *thread;
  GCancellable *cancellable;
} TwLiveRig;

/* `options` are VICE's. The game runs by itself. */
TwLiveRig *tw_live_rig_launch (TwSnapshot *snapshot, const TwBuildOptions *build_options, const char *options);

/* In warp, with the joystick in the test's hand, and held before its first turn. */
TwLiveRig *tw_live_rig_start (TwSnapshot *snapshot, const TwBuildOptions *build_options);
void tw_live_rig_free (TwLiveRig *rig);

/* Queues a job and waits for it. */
gboolean tw_live_link_run (TwLiveLink *link, TwLiveWhen when, TwLiveJob job, gpointer data, GError **error);
void tw_live_rig_run (TwLiveRig *rig, TwLiveWhen when, TwLiveJob job, gpointer data);

/* Plays with these C64_JOY_ bits, one for each turn, and holds the game before the next. NULL holds none. */
void tw_live_rig_play (TwLiveRig *rig, const guint8 *joystick, guint turns);

/* Puts the build in, and holds the game before its next turn. */
TwLiveEditResult tw_live_rig_edit (TwLiveRig *rig, TwBuild *build);

TwGameState *tw_live_rig_state (TwLiveRig *rig);

/* VICE's picture, as colour numbers, once the frames that the game has made are shown. It makes no more meanwhile. */
GBytes *tw_live_rig_picture (TwLiveRig *rig);

/* For a job: the colour at a pixel of the view, on PAL. */
guint8 tw_live_rig_pixel (TwMonitor *monitor, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLiveRig, tw_live_rig_free)
