/* What watching costs the starter game in VICE: its speed when left alone, and when read as the window reads it. */
#include <stdio.h>

#include "editor/run/game-watch.h"
#include "editor/run/vice.h"
#include "exporters/link/address.h"
#include "importers/template.h"
#include "tests/features/live/rig.h"

#define SPAN (6 * G_TIME_SPAN_SECOND) /* within which `ticks` does not come round */

typedef struct {
  TwBuild *build;
  guint16 port;
  GCancellable *cancellable;
} Game;

typedef struct {
  gint64 time;
  guint8 ticks;
} Clock;

static gpointer
play (gpointer data)
{
  const Game *game = data;
  const TwViceChoices choices = { .video = TW_VIDEO_PAL,
                                  .monitor_port = game->port,
                                  .options = (const char *const[]){ "-console", "-sounddev", "dummy", NULL } };
  g_autoptr (GError) error = NULL;

  if (!tw_vice_run (game->build->image, TW_TARGET_EASYFLASH, &choices, game->cancellable, &error) &&
      !g_cancellable_is_cancelled (game->cancellable))
    g_error ("%s", error->message);
  return NULL;
}

static gboolean
read_clock (TwLiveMachine *machine, gpointer clock, GError **error)
{
  *(Clock *) clock =
      (Clock){ g_get_monotonic_time (), tw_monitor_peek (machine->monitor, tw_engine_address ("ticks")) };
  return TRUE;
}

static Clock
get_clock (TwLiveLink *link)
{
  g_autoptr (GError) error = NULL;
  Clock clock;

  if (!tw_live_link_run (link, TW_LIVE_AT_TURN, read_clock, &clock, &error))
    g_error ("%s", error->message);
  return clock;
}

static void
on_read (GObject *link, GAsyncResult *result, gpointer reads)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwGameState) state = tw_watch_read_finish (result, &error);

  if (state == NULL)
    g_error ("%s", error->message);
  ++*(int *) reads;
}

static void
measure (TwLiveLink *link, gboolean watched)
{
  const Clock first = get_clock (link);
  Clock last;
  double seconds;
  int reads = 0;

  while (g_get_monotonic_time () - first.time < SPAN) {
    const int wanted = reads + watched;

    g_usleep (TW_WATCH_INTERVAL * G_TIME_SPAN_MILLISECOND);
    if (watched)
      tw_watch_read (link, NULL, on_read, &reads);
    while (reads < wanted)
      g_main_context_iteration (NULL, TRUE);
  }
  last = get_clock (link);
  seconds = (double) (last.time - first.time) / G_TIME_SPAN_SECOND;
  printf ("| %s | %.1f | %.1f |\n", watched ? "Watched" : "Left alone",
          2 * (guint8) (last.ticks - first.ticks) / seconds, reads / seconds);
}

int
main (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autoptr (TwBuild) build =
      tw_build (tw_project_peek (project), &(TwBuildOptions){ TW_TARGET_EASYFLASH, .skip_front = TRUE });
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Game game = { build, tw_monitor_free_port (NULL), cancellable };
  GThread *vice = g_thread_new ("vice", play, &game);
  g_autoptr (TwLiveLink) link = tw_live_link_new (game.port, build);

  puts ("| The game | Frames a second | Reads a second |\n|---|---|---|");
  measure (link, FALSE);
  measure (link, TRUE);
  tw_live_link_close (link);
  g_cancellable_cancel (cancellable);
  g_thread_join (vice);
  return 0;
}
