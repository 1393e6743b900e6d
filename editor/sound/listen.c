/* Hearing what is chosen: a game that only plays it is built, and runs in a VICE with no window. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/preferences.h"
#include "editor/app/widgets.h"
#include "editor/sound/desk.h"
#include "exporters/sound/audition.h"
#include "model/world/world.h"

typedef struct {
  TwSnapshot *snapshot;
  TwAudition audition;
  char *vice;
  TwVideo video;
} Job;

typedef struct {
  TwDesk *desk;
  GtkWidget *buttons, *over_music;
  GActionMap *actions;
  GCancellable *playing; /* or NULL */
  TwAudition heard;      /* what was chosen then */
} Listener;

static void
job_free (gpointer data)
{
  Job *job = data;

  tw_snapshot_unref (job->snapshot);
  g_free (job->vice);
  g_free (job);
}

static void
build_and_run (GTask *task, gpointer buttons, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const TwViceChoices choices = { job->vice, job->video, .only_sound = TRUE,
                                  .cycles = tw_audition_cycles (job->snapshot, job->audition) };
  GError *error = NULL;
  g_autoptr (GBytes) image = tw_audition_build (job->snapshot, job->audition, &error);

  if (image != NULL && tw_vice_run (image, TW_TARGET_EASYFLASH, &choices, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
stop (gpointer data)
{
  Listener *self = data;

  g_cancellable_cancel (self->playing);
  g_clear_object (&self->playing);
  tw_command_set_enabled (self->actions, "stop", FALSE);
}

/* One that was stopped has no more to do with the page, which may be gone. */
static void
on_played (GObject *buttons, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)))) {
    if (!g_task_propagate_boolean (G_TASK (result), &error))
      tw_dialog_tell (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (buttons))), _ ("Could Not Play"), error->message);
    stop (data);
  }
  g_application_release (g_application_get_default ());
}

static void
start (Listener *self, TwAudition audition)
{
  const Job job = { tw_project_snapshot (tw_document_get_project (self->desk->document)), audition,
                    g_strdup (tw_settings ()->vice), tw_settings ()->video };
  g_autoptr (GTask) task = NULL;

  stop (self);
  self->playing = g_cancellable_new ();
  self->heard = audition;
  tw_command_set_enabled (self->actions, "stop", TRUE);
  g_application_hold (g_application_get_default ());
  task = g_task_new (self->buttons, self->playing, on_played, self);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, build_and_run);
}

static void
play (gpointer data)
{
  Listener *self = data;
  const TwDesk *desk = self->desk;

  start (self, tw_desk_get (self->desk, TW_KIND_SOUND) != NULL ? (TwAudition){ .sound = desk->chosen }
                                                               : (TwAudition){ desk->chosen, .tune = desk->tune });
}

/* That of the area which the World page shows, or else the first song. */
static void
play_over_music (gpointer data)
{
  Listener *self = data;
  TwSnapshot *snapshot = tw_document_peek (self->desk->document);
  const TwArea *area = tw_document_get_area (self->desk->document);
  const TwRecord *first = tw_snapshot_list (snapshot, TW_KIND_SONG).items[0];

  if (area != NULL && tw_snapshot_get (snapshot, TW_KIND_SONG, area->music) != NULL)
    start (self, (TwAudition){ area->music, area->tune, self->desk->chosen });
  else
    start (self, (TwAudition){ first->id, 1, self->desk->chosen });
}

static const TwCommand commands[] = {
  { "play", N_ ("Play through VICE"), "Return|<Control>space", play }, /* the keys are untranslated */
  { "over-music", N_ ("Play over the Area’s Music"), "m", play_over_music },
  { "stop", N_ ("Stop Playing"), "period", stop },
  { 0 },
};

static void
update (Listener *self)
{
  const TwId chosen = self->desk->chosen;
  const gboolean mixes = tw_desk_get (self->desk, TW_KIND_SOUND) != NULL &&
                         tw_snapshot_list (tw_document_peek (self->desk->document), TW_KIND_SONG).length > 0;

  gtk_widget_set_visible (self->over_music, mixes);
  tw_command_set_enabled (self->actions, "play", chosen != TW_ID_NONE);
  tw_command_set_enabled (self->actions, "over-music", mixes);
  if (self->playing == NULL || chosen != (self->heard.sound != TW_ID_NONE ? self->heard.sound : self->heard.song))
    stop (self);
  else if (self->heard.sound == TW_ID_NONE && self->heard.tune != self->desk->tune)
    play (self);
}

GtkWidget *
tw_desk_listen_new (TwDesk *desk)
{
  Listener *self = g_memdup2 (&(Listener){ .desk = desk }, sizeof *self);
  GtkWidget *content =
      g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "media-playback-start-symbolic", "label", _ ("Play"), NULL);

  self->over_music = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Over Music"), "action-name", "listen.over-music",
                                   "focus-on-click", FALSE, NULL);
  self->buttons = tw_row_new (
      "linked",
      g_object_new (GTK_TYPE_BUTTON, "child", content, "action-name", "listen.play", "focus-on-click", FALSE, NULL),
      self->over_music,
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "media-playback-stop-symbolic", "action-name", "listen.stop",
                    "focus-on-click", FALSE, NULL),
      NULL);
  self->actions = tw_commands_install (self->buttons, "listen", commands, self);
  gtk_widget_insert_action_group (GTK_WIDGET (desk), "listen", G_ACTION_GROUP (self->actions));
  g_signal_connect_swapped (self->buttons, "unmap", G_CALLBACK (stop), self);
  tw_desk_follow (desk, self->buttons, self, G_CALLBACK (update));
  return self->buttons;
}
