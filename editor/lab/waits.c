#include "editor/lab/waits.h"

#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "editor/run/vice.h"
#include "exporters/profile/c64.h"
#include "exporters/profile/labels.h"
#include "model/error.h"

#define FRAME_LINE 256                     /* as in video.inc */
#define LOADER_LOAD (C64_LOADER_START + 6) /* as in loader.inc */
#define LOADER_IS_GENTLE (C64_LOADER_START + 15)
#define PAL_HERTZ 985248
#define NTSC_HERTZ 1022727

typedef struct {
  gboolean ntsc;
  guint turns;
  GArray *waits;
  char *path; /* for snapshots */
  gboolean watching;

  TwWait wait;
  guint32 shown, made; /* checkpoints, during a wait; the second until the next tick is ready */
  guint64 last_shown;
} Timer;

static guint32
add_checkpoint (TwMonitor *monitor, const char *label)
{
  return tw_monitor_add_checkpoint (monitor, tw_profile_address (label), tw_profile_address (label));
}

/* Only a snapshot tells VICE's clock: it starts the CPU's module. */
static gboolean
read_clock (const Timer *self, TwMonitor *monitor, guint64 *clock, GError **error)
{
  static const char module_name[16] = "MAINCPU";
  const gsize header_size = sizeof module_name + 6;
  g_autofree char *snapshot = NULL;
  gsize size = 0;

  tw_monitor_tell (monitor, TW_MONITOR_SNAPSHOT, "bbs", FALSE, FALSE, self->path);
  if (!tw_monitor_check (monitor, error) || !g_file_get_contents (self->path, &snapshot, &size, error))
    return FALSE;
  for (gsize at = 0; at + header_size + sizeof *clock <= size; at++) {
    if (memcmp (snapshot + at, module_name, sizeof module_name) == 0) {
      memcpy (clock, snapshot + at + header_size, sizeof *clock);
      *clock = GUINT64_FROM_LE (*clock);
      return TRUE;
    }
  }
  return tw_fail (error, TW_ERROR_PROGRAM, "This VICE's snapshots have no clock, so waits cannot be timed.");
}

/* When the present frame began. */
static gboolean
read_frame_start (const Timer *self, TwMonitor *monitor, guint64 *start, GError **error)
{
  const TwRegisters beam = tw_monitor_registers (monitor);
  const guint frame = tw_frame_cycles (self->ntsc), line = tw_line_cycles (self->ntsc);

  if (!read_clock (self, monitor, start, error))
    return FALSE;
  *start -= (beam.line * line + beam.cycle + frame - FRAME_LINE * line) % frame;
  return TRUE;
}

static gboolean
begin_wait (Timer *self, const TwReplayMachine *machine, GError **error)
{
  const guint16 position = tw_profile_address ("player_x");
  TwMonitor *monitor = machine->monitor;

  self->wait = (TwWait){ .from = { machine->turn,
                                   machine->area,
                                   { tw_monitor_peek_word (monitor, position) / TW_POSITION_TILE,
                                     tw_monitor_peek_word (monitor, position + 2) / TW_POSITION_TILE } } };
  self->shown = add_checkpoint (monitor, "ready");
  self->made = add_checkpoint (monitor, "plan_sprites");
  return read_frame_start (self, monitor, &self->last_shown, error);
}

static gboolean
end_wait (Timer *self, const TwReplayMachine *machine, GError **error)
{
  const guint frame = tw_frame_cycles (self->ntsc);
  guint64 now;

  if (!read_frame_start (self, machine->monitor, &now, error))
    return FALSE;
  self->wait.to = machine->area;
  self->wait.frames = (guint) MAX ((now - self->last_shown + frame / 2) / frame, 1) - 1;
  g_array_append_val (self->waits, self->wait);
  tw_monitor_remove_checkpoint (machine->monitor, self->shown);
  self->shown = 0;
  return TRUE;
}

static gboolean
on_stop (const TwReplayMachine *machine, gpointer data, GError **error)
{
  Timer *self = data;
  const int address = tw_monitor_stopped_at (machine->monitor);

  if (address == LOADER_LOAD) {
    self->wait.files++;
    self->wait.kernal = (tw_monitor_peek (machine->monitor, LOADER_IS_GENTLE) & 0x80) == 0;
  } else if (address == tw_profile_address ("plan_sprites")) {
    tw_monitor_remove_checkpoint (machine->monitor, self->made);
    self->made = 0;
  } else if (address == tw_profile_address ("ready")) {
    return self->made != 0 ? read_frame_start (self, machine->monitor, &self->last_shown, error)
                           : end_wait (self, machine, error);
  } else if (self->shown == 0) {
    return begin_wait (self, machine, error);
  }
  return TRUE;
}

static gboolean
on_turn (const TwReplayMachine *machine, gpointer data, GError **error)
{
  Timer *self = data;

  if (!self->watching) {
    add_checkpoint (machine->monitor, "enter_place");
    add_checkpoint (machine->monitor, "pause_video");
    tw_monitor_add_checkpoint (machine->monitor, LOADER_LOAD, LOADER_LOAD);
    self->watching = TRUE;
  }
  return machine->turn < self->turns || self->shown == 0 || end_wait (self, machine, error);
}

TwOutcome *
tw_replay_timing_waits (TwBuild *build, const GByteArray *joystick, const TwReplayOptions *options, GArray *waits,
                        GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("tilewright-waits-XXXXXX", error);
  g_autofree char *path = folder != NULL ? g_build_filename (folder, "clock.vsf", NULL) : NULL;
  Timer timer = { .ntsc = options->ntsc, .turns = joystick->len, .waits = waits, .path = path };
  TwReplayOptions own = *options;
  TwOutcome *outcome;

  if (folder == NULL)
    return NULL;
  own.at_turn = on_turn;
  own.at_stop = on_stop;
  own.data = &timer;
  outcome = tw_replay (build, joystick, &own, cancellable, error);
  tw_vice_remove_folder (folder);
  return outcome;
}

double
tw_wait_seconds (const TwWait *wait, gboolean ntsc)
{
  return (double) wait->frames * tw_frame_cycles (ntsc) / (ntsc ? NTSC_HERTZ : PAL_HERTZ);
}

static const char *
name_area (TwSnapshot *snapshot, TwId id)
{
  const TwRecord *area = tw_snapshot_get (snapshot, TW_KIND_AREA, id);

  return area != NULL ? area->name : "";
}

char *
tw_wait_describe (const TwWait *wait, TwSnapshot *snapshot, gboolean ntsc)
{
  const char *from = name_area (snapshot, wait->from.area);
  g_autofree char *way = wait->to == wait->from.area
                             ? g_strdup_printf (_ ("In \"%s\""), from)
                             : g_strdup_printf (_ ("From \"%s\" to \"%s\""), from, name_area (snapshot, wait->to));

  /* Translators: the first %s is "In …" or "From … to …". */
  return g_strdup_printf (wait->kernal ? ngettext ("%s: %.2f s, %u file, without the fastloader",
                                                   "%s: %.2f s, %u files, without the fastloader", wait->files)
                                       : ngettext ("%s: %.2f s, %u file", "%s: %.2f s, %u files", wait->files),
                          way, tw_wait_seconds (wait, ntsc), wait->files);
}
