#include "editor/lab/session.h"

#include "c64runtime/include/layout.h"
#include "editor/lab/disk-changer.h"
#include "editor/lab/emulator.h"
#include "exporters/link/address.h"
#include "exporters/refusal.h"
#include "model/error.h"

#define PATIENCE (120 * G_TIME_SPAN_SECOND)
#define TURNS_IN_A_TICK 2

struct TwSession {
  TwReplayMachine machine;
  const TwReplayOptions *options;
  TwEmulator *emulator;
  guint32 run_out, entering, missing, fading, asking; /* checkpoints; 0 for those that this game does not need */
  guint32 next_turn;                                  /* another, once the tape is to be cut short */
  guint tape_end;                                     /* the turn */
  guint after_fade; /* the game stands still for a fade, so frames count as lost only from this turn */
  guint port_reads;
  GArray *entered, *lost;
};

static guint32
add_checkpoint (TwSession *self, const char *label)
{
  return tw_monitor_add_checkpoint (self->machine.monitor, tw_engine_address (label), tw_engine_address (label));
}

static void
note_moment (TwSession *self, GArray *moments, guint16 position)
{
  TwMonitor *monitor = self->machine.monitor;
  const TwMoment moment = { self->machine.turn,
                            self->machine.area,
                            { tw_monitor_peek_word (monitor, position) / TW_POSITION_TILE,
                              tw_monitor_peek_word (monitor, position + 2) / TW_POSITION_TILE } };

  g_array_append_val (moments, moment);
}

static void
note_entry (TwSession *self)
{
  const guint16 destination = tw_engine_address ("destination");
  C64Place place;

  tw_monitor_read (self->machine.monitor, TW_MEMORY_RAM, destination, &place, sizeof place);
  self->machine.area = tw_state_map_find_area (self->machine.build->state_map, place.level[0], place.area[0]);
  note_moment (self, self->entered, destination + offsetof (C64Place, x_position));
}

gboolean
tw_session_call (TwSession *self, TwReplayHook hook, GError **error)
{
  g_autoptr (GError) failure = NULL;
  const gboolean done = hook == NULL || hook (&self->machine, self->options->data, &failure);

  if (!tw_emulator_check (self->emulator, error))
    return FALSE;
  if (!done)
    g_propagate_error (error, g_steal_pointer (&failure));
  return done;
}

static gint64
choose_deadline (const TwSession *self)
{
  if (self->options->visible)
    return G_MAXINT64;
  return g_get_monotonic_time () + (self->options->patience > 0 ? self->options->patience : PATIENCE);
}

/* VICE only stops at such an opcode. They end in 2, and but for four that take an operand, all of those jam. */
static gboolean
is_jammed (TwMonitor *monitor)
{
  guint8 opcode;

  tw_monitor_read (monitor, TW_MEMORY_CPU, (guint16) MAX (tw_monitor_stopped_at (monitor), 0), &opcode, 1);
  return (opcode & 0x0f) == 0x02 && (opcode & 0x90) != 0x80;
}

/* Lets the machine go on until it stops. */
static gboolean
run (TwSession *self, gint64 deadline, GCancellable *enough, GError **error)
{
  TwMonitor *monitor = self->machine.monitor;
  const gint64 timeout = deadline < G_MAXINT64 ? MAX (deadline - g_get_monotonic_time (), 0) : -1;

  tw_monitor_resume (monitor);
  if (tw_monitor_wait (monitor, timeout, self->next_turn == 0 ? enough : NULL) < 0)
    tw_monitor_tell (monitor, TW_MONITOR_PING, "");
  if (self->next_turn == 0 && g_cancellable_is_cancelled (enough))
    self->next_turn = add_checkpoint (self, "play");
  if (self->run_out != 0)
    self->machine.turn = self->tape_end - tw_tape_left (monitor);
  if (!tw_emulator_check (self->emulator, error))
    return FALSE;
  if (g_get_monotonic_time () >= deadline)
    return tw_fail (error, TW_ERROR_PROGRAM, "The game hangs at $%04x, in frame %u of the recording.",
                    tw_monitor_stopped_at (monitor), self->machine.turn);
  if (is_jammed (monitor))
    return tw_fail (error, TW_ERROR_PROGRAM, "The game has crashed at $%04x, in frame %u of the recording.",
                    tw_monitor_stopped_at (monitor), self->machine.turn);
  return TRUE;
}

/* FALSE if the checkpoint is a hook's. */
static gboolean
serve (TwSession *self, guint32 checkpoint)
{
  if (checkpoint == self->entering)
    note_entry (self);
  else if (checkpoint == self->fading)
    self->after_fade = self->machine.turn + TURNS_IN_A_TICK + 1;
  else if (checkpoint == self->asking)
    tw_disk_changer_answer (self->machine.monitor, &self->port_reads);
  else if (checkpoint != self->missing)
    return FALSE;
  else if (self->machine.turn >= self->after_fade)
    note_moment (self, self->lost, tw_engine_address ("player_x"));
  return TRUE;
}

static gboolean
run_to_turn (TwSession *self, GCancellable *enough, GError **error)
{
  gint64 deadline = choose_deadline (self);

  for (gboolean arrived = FALSE; !arrived;) {
    gboolean foreign = FALSE;

    if (!run (self, deadline, enough, error))
      return FALSE;
    for (guint32 hit; (hit = tw_monitor_take_hit (self->machine.monitor)) != 0;) {
      if (hit == self->run_out || hit == self->next_turn)
        arrived = TRUE;
      else
        foreign |= !serve (self, hit);
    }
    if (foreign) {
      if (!tw_session_call (self, self->options->at_stop, error))
        return FALSE;
      deadline = choose_deadline (self);
    }
  }
  return TRUE;
}

static void
install (TwSession *self, TwTapeMode mode)
{
  TwMonitor *monitor = self->machine.monitor;
  const gboolean has_scripts =
      (tw_monitor_peek (monitor, C64_HEAP_START + offsetof (C64Game, features)) & C64_FEATURE_SCRIPTS) != 0;

  tw_monitor_poke (monitor, C64_HEAP_START + offsetof (C64Game, continues), 0);
  self->run_out = tw_tape_install (monitor, mode, has_scripts);
  self->entering = add_checkpoint (self, "load_level");
  self->missing = add_checkpoint (self, "miss_frame");
  if (has_scripts)
    self->fading = add_checkpoint (self, "start_fade");
  if (mode == TW_TAPE_REPLAY && self->machine.build->sides->len > 1)
    self->asking = tw_disk_changer_install (monitor);
}

/* A boot program may run through the same address before the engine is there. */
static gboolean
boot (TwSession *self, TwTapeMode mode, GError **error)
{
  TwMonitor *monitor = self->machine.monitor;
  const guint32 beginning = add_checkpoint (self, "begin_game");
  const gint64 deadline = choose_deadline (self);

  do {
    if (!run (self, deadline, NULL, error))
      return FALSE;
  } while (tw_monitor_stopped_at (monitor) != tw_engine_address ("begin_game") || !tw_tape_fits (monitor));
  tw_monitor_remove_checkpoint (monitor, beginning);
  install (self, mode);
  return run_to_turn (self, NULL, error);
}

TwSession *
tw_session_start (TwBuild *build, TwTapeMode mode, const TwReplayOptions *options, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (TwSession) self = g_new (TwSession, 1);

  *self = (TwSession){ .machine.build = build,
                       .options = options,
                       .entered = g_array_new (FALSE, FALSE, sizeof (TwMoment)),
                       .lost = g_array_new (FALSE, FALSE, sizeof (TwMoment)) };
  if (!tw_refuse_errors (build->problems, error))
    return NULL;
  self->emulator = tw_emulator_start (build, options, cancellable, error);
  if (self->emulator == NULL)
    return NULL;
  self->machine.monitor = tw_emulator_get_monitor (self->emulator);
  return boot (self, mode, error) ? g_steal_pointer (&self) : NULL;
}

void
tw_session_free (TwSession *self)
{
  g_clear_pointer (&self->emulator, tw_emulator_free);
  g_array_unref (self->entered);
  g_array_unref (self->lost);
  g_free (self);
}

gboolean
tw_session_play (TwSession *self, const guint8 *held, guint turns, GCancellable *enough, GError **error)
{
  tw_tape_load (self->machine.monitor, held, turns);
  self->tape_end = self->machine.turn + turns;
  return run_to_turn (self, enough, error);
}

const TwReplayMachine *
tw_session_get_machine (const TwSession *self)
{
  return &self->machine;
}

static gboolean
read_memory (gpointer data, guint16 address, guint8 *bytes, gsize size, GError **error)
{
  TwSession *self = data;

  tw_monitor_read (self->machine.monitor, TW_MEMORY_RAM, address, bytes, size);
  return tw_emulator_check (self->emulator, error);
}

TwOutcome *
tw_session_read_outcome (TwSession *self, GError **error)
{
  TwGameState *state =
      tw_game_state_read (self->machine.build->state_map, &(TwGameMemory){ read_memory, .data = self }, error);

  if (state == NULL)
    return NULL;
  return g_memdup2 (&(TwOutcome){ self->machine.turn, g_array_copy (self->entered), g_array_copy (self->lost), state },
                    sizeof (TwOutcome));
}
