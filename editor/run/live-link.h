/* The link to a game that runs in VICE. Its own thread does all the talking, so a VICE that hangs blocks no one. Others
 * queue jobs, which run there in order while the machine stands still, and set traps, which run there when the game
 * comes to an address. It uses no GTK.
 *
 *   static gboolean
 *   read_clock (TwLiveMachine *machine, gpointer clock, GError **error)
 *   {
 *     *(guint8 *) clock = tw_monitor_peek (machine->monitor, tw_engine_address ("frames_queued"));
 *     return TRUE;
 *   }
 *
 *   tw_live_link_queue (link, TW_LIVE_AT_TURN, read_clock, g_new (guint8, 1), g_free, cancellable, on_read, self);
 *
 * Signals, in the main context of the thread that made the link:
 *   changed ()      the state or the build is another
 */
#pragma once

#include "editor/run/monitor.h"
#include "exporters/build.h"

#define TW_TYPE_LIVE_LINK (tw_live_link_get_type ())
G_DECLARE_FINAL_TYPE (TwLiveLink, tw_live_link, TW, LIVE_LINK, GObject)

typedef enum {
  TW_LIVE_CONNECTING,
  TW_LIVE_RUNNING,
  TW_LIVE_HELD,    /* by tw_live_hold, or because the CPU has jammed */
  TW_LIVE_STALLED, /* VICE does not answer, as while it is paused. Jobs wait, and go on when it does. */
  TW_LIVE_CLOSED,  /* for good; every job fails */
} TwLiveState;

/* Connects in the background, once VICE listens on this port. Takes its own reference to the build that VICE plays. */
TwLiveLink *tw_live_link_new (guint16 port, TwBuild *build);

/* Ends the link and asks VICE to quit, without waiting. Its thread keeps it alive until this is called or VICE ends. */
void tw_live_link_close (TwLiveLink *self);

TwLiveState tw_live_link_get_state (TwLiveLink *self);

/* A new reference to the build that runs now; each live edit brings another. */
TwBuild *tw_live_link_dup_build (TwLiveLink *self);

/* The stopped machine. Only jobs and traps may use it. */
typedef struct {
  TwLiveLink *link;
  TwMonitor *monitor; /* the link resumes it; a failure of it fails the job */
  TwBuild *build;     /* its `compiled`, `snapshot` and `files` say what is where */
} TwLiveMachine;

typedef enum {
  TW_LIVE_NOW,     /* wherever the game is: booting, in an interrupt, held */
  TW_LIVE_AT_TURN, /* at `play`, between two turns. It waits through menus, loads and holds, and others pass it. */
  TW_LIVE_AT_REST, /* the same, or at once if the game is held: for reading its state */
} TwLiveWhen;

typedef gboolean (*TwLiveJob) (TwLiveMachine *machine, gpointer data, GError **error);

/* `done`, which may be NULL, is called in the caller's main context. `free_data` may be called on either thread. */
void tw_live_link_queue (TwLiveLink *self, TwLiveWhen when, TwLiveJob job, gpointer data, GDestroyNotify free_data,
                         GCancellable *cancellable, GAsyncReadyCallback done, gpointer done_data);

/* `data`, which may be NULL, receives the job's, which lasts as long as `result`. */
gboolean tw_live_link_finish (GAsyncResult *result, gpointer *data, GError **error);

/* The rest is for jobs and traps. */

typedef void (*TwLiveTrap) (TwLiveMachine *machine, gpointer data);

/* Calls `trap` whenever the instruction at `address` is next, and `condition`, which is NULL or in the language of
 * VICE's monitor, holds. Returns its number. Traps outlast live edits and restarts; `free_data` is called on the link's
 * thread when one is removed or the link closes. */
guint tw_live_add_trap (TwLiveMachine *machine, guint16 address, const char *condition, TwLiveTrap trap, gpointer data,
                        GDestroyNotify free_data);

/* The same, but called after each tw_live_set_build. */
guint tw_live_add_build_trap (TwLiveMachine *machine, TwLiveTrap trap, gpointer data, GDestroyNotify free_data);
void tw_live_remove_trap (TwLiveMachine *machine, guint trap);

/* A held game stays stopped after this job or trap, until another lets it go. */
void tw_live_hold (TwLiveMachine *machine, gboolean held);

/* A live edit calls this once the machine has the new build. */
void tw_live_set_build (TwLiveMachine *machine, TwBuild *build);
