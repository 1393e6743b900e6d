#include "editor/lab/replay.h"

#include <glib/gi18n.h>

#include "editor/lab/session.h"
#include "exporters/activity.h"
#include "model/error.h"
#include "model/world/world.h"

#define DIGEST_DIGITS 16

void
tw_outcome_free (TwOutcome *outcome)
{
  g_array_unref (outcome->entered);
  g_array_unref (outcome->lost);
  tw_game_state_unref (outcome->state);
  g_free (outcome);
}

static void
add_bytes (GChecksum *sum, GBytes *bytes)
{
  g_checksum_update (sum, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

char *
tw_outcome_digest (const TwOutcome *outcome)
{
  const TwGameState *state = outcome->state;
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%" G_GUINT64_FORMAT " %d,%d %d,%d %d %d %" G_GUINT64_FORMAT, (guint64) state->area,
                   state->position.x, state->position.y, state->camera.x, state->camera.y, state->faces_left,
                   state->health, (guint64) state->weapon);
  for (guint i = 0; i < state->actors->len; i++) {
    const TwLiveActor *actor = &g_array_index (state->actors, TwLiveActor, i);

    g_string_append_printf (text, "; %d %" G_GUINT64_FORMAT " %d,%d %d %d", actor->slot, (guint64) actor->type,
                            actor->position.x, actor->position.y, actor->faces_left, actor->health);
  }
  g_checksum_update (sum, (const guchar *) text->str, (gssize) text->len);
  add_bytes (sum, state->variables);
  add_bytes (sum, state->bits);
  return g_strndup (g_checksum_get_string (sum), DIGEST_DIGITS);
}

TwBuild *
tw_replay_build (TwSnapshot *snapshot, const TwRecording *recording, TwTarget target, GError **error)
{
  const TwArea *area = tw_snapshot_get (snapshot, TW_KIND_AREA, recording->start_area);
  const TwPoint start = recording->start;

  if ((area == NULL && recording->start_area != TW_ID_NONE) ||
      (recording->setup != TW_ID_NONE && tw_snapshot_get (snapshot, TW_KIND_SETUP, recording->setup) == NULL)) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "Recording \"%s\" starts in an area or with a set-up that has been deleted.",
             recording->base.name);
    return NULL;
  }
  if (area != NULL && (start.x < 0 || start.y < 0 || start.x >= area->grid.width || start.y >= area->grid.height)) {
    tw_fail (error, TW_ERROR_INVALID,
             "Recording \"%s\" starts at %d,%d, but the tiles of \"%s\" run from 0,0 to %d,%d.", recording->base.name,
             start.x, start.y, area->base.name, area->grid.width - 1, area->grid.height - 1);
    return NULL;
  }
  return tw_build (snapshot, &(TwBuildOptions){ .target = target,
                                                .start_area = recording->start_area,
                                                .start = start,
                                                .skip_front = TRUE,
                                                .setup = recording->setup });
}

TwOutcome *
tw_replay (TwBuild *build, const GByteArray *joystick, const TwReplayOptions *options, GCancellable *cancellable,
           GError **error)
{
  const guint stride = options->stride > 0 ? MIN (options->stride, TW_TAPE_TURNS) : TW_TAPE_TURNS;
  g_autoptr (TwSession) session = NULL;

  tw_activity_step (N_ ("starting VICE"));
  session = tw_session_start (build, TW_TAPE_REPLAY, options, cancellable, error);
  if (session == NULL || !tw_session_call (session, options->at_turn, error))
    return NULL;
  tw_activity_step (N_ ("playing"));
  tw_activity_expect (joystick->len);
  for (guint turn = 0; turn < joystick->len; turn += stride) {
    const guint turns = MIN (stride, joystick->len - turn);

    if (!tw_session_play (session, joystick->data + turn, turns, NULL, error) ||
        !tw_session_call (session, options->at_turn, error))
      return NULL;
    tw_activity_advance (turns);
  }
  return tw_session_read_outcome (session, error);
}
