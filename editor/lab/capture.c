#include "editor/lab/capture.h"

#include <glib/gi18n.h>

#include "editor/lab/session.h"
#include "model/playtest/joystick.h"

/* With that many runs, the most frames make them average less than twelve characters, as "UDLRFSM10 ". */
#define MAX_CHANGES (TW_MAX_RECORDING_BYTES / 12)

static guint
count_changes (const GByteArray *joystick, guint from)
{
  guint changes = 0;

  for (guint i = MAX (from, 1); i < joystick->len; i++)
    changes += joystick->data[i] != joystick->data[i - 1];
  return changes;
}

TwOutcome *
tw_capture (TwBuild *build, const TwReplayOptions *options, GByteArray *joystick, GCancellable *enough,
            GCancellable *cancellable, GError **error)
{
  const guint stride = options->stride > 0 ? MIN (options->stride, TW_TAPE_TURNS) : TW_CAPTURE_STRIDE;
  g_autoptr (TwSession) session = tw_session_start (build, TW_TAPE_RECORD, options, cancellable, error);
  g_autoptr (TwOutcome) outcome = NULL;
  g_autoptr (GError) failure = NULL;
  guint changes = 0;

  if (session == NULL || !tw_session_call (session, options->at_turn, error))
    return NULL;
  while (joystick->len < TW_MAX_RECORDING_FRAMES && changes < MAX_CHANGES && !g_cancellable_is_cancelled (enough)) {
    const guint before = joystick->len, turns = MIN (stride, TW_MAX_RECORDING_FRAMES - before);
    TwOutcome *latest;

    if (!tw_session_play (session, NULL, turns, enough, &failure))
      break;
    tw_tape_unload (tw_session_get_machine (session)->monitor, turns, joystick);
    latest = tw_session_read_outcome (session, &failure);
    if (latest == NULL) {
      g_byte_array_set_size (joystick, before);
      break;
    }
    g_clear_pointer (&outcome, tw_outcome_free);
    outcome = latest;
    changes += count_changes (joystick, before);
    if (!tw_session_call (session, options->at_turn, &failure))
      break;
  }
  if (outcome == NULL && failure == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Nothing was recorded."));
  else if (outcome == NULL || (failure != NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED)))
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&outcome);
}
