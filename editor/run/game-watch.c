#include "editor/run/game-watch.h"

#include "editor/run/game-memory.h"
#include "exporters/link/address.h"

#define FIRST_RETURN 0x01fe /* the bottom of the stack */

static void
free_reading (gpointer place)
{
  g_clear_pointer ((TwGameState **) place, tw_game_state_unref);
  g_free (place);
}

static gboolean
read_state (TwLiveMachine *machine, gpointer place, GError **error)
{
  const TwGameMemory memory = tw_game_memory_of_monitor (machine->monitor);

  *(TwGameState **) place = tw_game_state_read (machine->build->state_map, &memory, error);
  return *(TwGameState **) place != NULL;
}

/* A turn begins with a call that waits for its frame and changes nothing, and most stops come during that. */
static gboolean
read_if_waiting (TwLiveMachine *machine, gpointer place, GError **error)
{
  return tw_monitor_peek_word (machine->monitor, FIRST_RETURN) != tw_engine_address ("play") + 2 ||
         read_state (machine, place, error);
}

static void
on_read (GObject *link, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  TwGameState **read;

  if (!tw_live_link_finish (result, (gpointer *) &read, &error))
    g_task_return_error (task, error);
  else if (*read != NULL)
    g_task_return_pointer (task, tw_game_state_ref (*read), (GDestroyNotify) tw_game_state_unref);
  else
    tw_live_link_queue (TW_LIVE_LINK (link), TW_LIVE_AT_REST, read_state, g_new0 (TwGameState *, 1), free_reading,
                        g_task_get_cancellable (task), on_read, g_object_ref (task));
}

void
tw_watch_read (TwLiveLink *link, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data)
{
  tw_live_link_queue (link, TW_LIVE_NOW, read_if_waiting, g_new0 (TwGameState *, 1), free_reading, cancellable, on_read,
                      g_task_new (link, cancellable, done, data));
}

TwGameState *
tw_watch_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
