#include "editor/lab/emulator.h"

#include <glib/gi18n.h>

#include "editor/lab/disk-changer.h"
#include "editor/run/vice.h"
#include "exporters/media/folder.h"
#include "exporters/media/save.h"
#include "model/error.h"

#define PATIENCE (120 * G_TIME_SPAN_SECOND)
#define LAST_WORDS (5 * G_TIME_SPAN_SECOND) /* that a VICE which has hung up gets to end by itself */
#define HARD_RESET 1
#define JAM_ENTERS_MONITOR "2"

struct TwEmulator {
  TwBuild *build;
  const TwReplayOptions *options;
  char *folder;
  GStrv arguments;
  guint16 port;
  TwMonitor *monitor;

  GCancellable *callers;
  gulong handler;
  GCancellable *over; /* by the caller, or because VICE has ended */
  GCancellable *kill;

  GThread *thread;
  GError *failure; /* the thread's, until it is joined */
};

static gpointer
run_vice (gpointer data)
{
  TwEmulator *self = data;
  const TwViceChoices choices = {
    .program = self->options->program,
    .video = self->options->ntsc ? TW_VIDEO_NTSC : TW_VIDEO_PAL,
    .sides = self->build->sides,
    .monitor_port = self->port,
    .options = (const char *const *) self->arguments,
  };

  tw_vice_run (self->build->image, self->build->options.target, &choices, self->kill, &self->failure);
  g_cancellable_cancel (self->over);
  return NULL;
}

static void
pass_on (GCancellable *callers, const TwEmulator *self)
{
  g_cancellable_cancel (self->over);
  g_cancellable_cancel (self->kill);
}

static void
end_vice (TwEmulator *self)
{
  g_cancellable_cancel (self->kill);
  if (self->thread != NULL)
    g_thread_join (g_steal_pointer (&self->thread));
}

static void
await_vice (TwEmulator *self)
{
  const gint64 deadline = g_get_monotonic_time () + LAST_WORDS;

  while (!g_cancellable_is_cancelled (self->over) && g_get_monotonic_time () < deadline)
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  end_vice (self);
}

/* Takes `cause`. */
static gboolean
explain (TwEmulator *self, GError *cause, GError **error)
{
  g_autoptr (GError) owned = cause;

  if (g_cancellable_set_error_if_cancelled (self->callers, error))
    return FALSE;
  await_vice (self);
  if (self->failure == NULL && self->options->visible)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("VICE was closed."));
  else if (self->failure == NULL)
    tw_fail (error, TW_ERROR_PROGRAM, "VICE ended before the recording did.");
  else if (g_error_matches (self->failure, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tw_fail (error, TW_ERROR_PROGRAM, "%s", cause->message);
  else
    g_propagate_error (error, g_error_copy (self->failure));
  return FALSE;
}

gboolean
tw_emulator_check (TwEmulator *self, GError **error)
{
  GError *cause = NULL;

  if (tw_monitor_check (self->monitor, &cause))
    return TRUE;
  if (tw_monitor_is_lost (self->monitor))
    return explain (self, cause, error);
  g_propagate_error (error, cause);
  return FALSE;
}

static char *
disk_path (const TwEmulator *self)
{
  g_autofree char *name = g_strconcat ("game.", tw_target_info (self->build->options.target)->extension, NULL);

  return g_build_filename (self->folder, name, NULL);
}

static gboolean
compose_arguments (TwEmulator *self, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (!self->options->visible)
    g_strv_builder_add_many (builder, "-console", "-warp", "+sound", "-sounddev", "dummy", "-seed", "1",
                             "+autostart-delay-random", NULL);
  g_strv_builder_add_many (builder, "+confirmonexit", "-jamaction", JAM_ENTERS_MONITOR, NULL);
  if (self->build->sides->len > 1) {
    g_autofree char *first = disk_path (self);
    g_autofree char *commands = tw_disk_changer_commands (first, self->build->sides->len);
    g_autofree char *path = g_build_filename (self->folder, "commands", NULL);

    if (!g_file_set_contents_full (path, commands, -1, G_FILE_SET_CONTENTS_NONE, 0600, error))
      return FALSE;
    g_strv_builder_add_many (builder, "-moncommands", path, NULL);
  }
  self->arguments = g_strv_builder_end (builder);
  return TRUE;
}

/* The machine has run for as long as connecting took, so it is switched on anew, and with an untouched disk. */
static gboolean
switch_on (TwEmulator *self, GError **error)
{
  const TwTarget target = self->build->options.target;
  const guint32 anywhere = tw_monitor_add_checkpoint (self->monitor, 0x0000, 0xffff);

  if (tw_target_info (target)->is_disk) {
    g_autofree char *path = disk_path (self);
    g_autofree char *start = g_build_filename (path, target == TW_TARGET_FILES ? TW_FOLDER_BOOT : NULL, NULL);

    if (!tw_media_save (target, self->build->sides, path, error))
      return FALSE;
    tw_monitor_tell (self->monitor, TW_MONITOR_AUTOSTART, "bws", TRUE, 0, start);
  } else {
    tw_monitor_tell (self->monitor, TW_MONITOR_RESET, "b", HARD_RESET);
  }
  tw_monitor_wait (self->monitor, PATIENCE, NULL);
  tw_monitor_remove_checkpoint (self->monitor, anywhere);
  return tw_emulator_check (self, error);
}

static gboolean
start (TwEmulator *self, GError **error)
{
  GError *cause = NULL;

  if (!tw_vice_monitor_is_free ())
    return tw_fail (error, TW_ERROR_INVALID,
                    "Recordings need VICE's binary monitor. Take its options out of TILEWRIGHT_VICE_OPTIONS.");
  self->port = tw_monitor_free_port (error);
  self->folder = self->port != 0 ? g_dir_make_tmp ("tilewright-XXXXXX", error) : NULL;
  if (self->folder == NULL || !compose_arguments (self, error))
    return FALSE;
  self->thread = g_thread_new ("vice", run_vice, self);
  self->monitor = tw_monitor_connect (self->port, PATIENCE, self->over, &cause);
  return self->monitor != NULL ? switch_on (self, error) : explain (self, cause, error);
}

TwEmulator *
tw_emulator_start (TwBuild *build, const TwReplayOptions *options, GCancellable *cancellable, GError **error)
{
  TwEmulator *self = g_new (TwEmulator, 1);

  *self = (TwEmulator){ build, options, .callers = cancellable, .over = g_cancellable_new (),
                        .kill = g_cancellable_new () };
  if (cancellable != NULL)
    self->handler = g_cancellable_connect (cancellable, G_CALLBACK (pass_on), self, NULL);
  if (!start (self, error))
    g_clear_pointer (&self, tw_emulator_free);
  return self;
}

void
tw_emulator_free (TwEmulator *self)
{
  end_vice (self);
  g_cancellable_disconnect (self->callers, self->handler);
  g_clear_pointer (&self->monitor, tw_monitor_free);
  if (self->folder != NULL)
    tw_vice_remove_folder (self->folder);
  g_free (self->folder);
  g_strfreev (self->arguments);
  g_clear_error (&self->failure);
  g_object_unref (self->over);
  g_object_unref (self->kill);
  g_free (self);
}

TwMonitor *
tw_emulator_get_monitor (const TwEmulator *self)
{
  return self->monitor;
}
