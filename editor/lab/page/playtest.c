/* The Playtest section: the chosen recording's buttons, joystick, expectations and settings. */
#include "editor/app/widgets.h"
#include "editor/form/form.h"
#include "editor/lab/expectations.h"
#include "editor/lab/page/lab.h"

#define SIDEBAR_WIDTH 316

typedef struct {
  TwLab *lab;
  GtkLabel *title, *status;
  GtkWidget *stop, *form;
  GtkWidget *work, *sidebar, *nothing;
} Section;

static gboolean
has_start (TwSnapshot *snapshot, gconstpointer recording)
{
  return ((const TwRecording *) recording)->start_area != TW_ID_NONE;
}

static const TwFormRow rows[] = {
  { .field = "name", .title = "Name" },
  { "start_area", "Starts in", .none = "A new game’s start" },
  { "start_x", "At tile", "The tile that holds the player’s feet", .second = "start_y", .shown = has_start },
  { "setup", "Set-up", "The items, flags and weapon that the player starts with", .none = "None" },
  { 0 },
};

static char *
describe_task (const TwLab *lab, TwDeckStatus status)
{
  const TwRecord *recording = tw_snapshot_get (tw_document_peek (lab->document), TW_KIND_RECORDING, status.recording);
  g_autofree char *time = tw_lab_read_frames (lab, status.turn);

  if (status.task == TW_DECK_RECORDING)
    return g_strdup_printf ("Recording, %s. Play in VICE, then press Stop or close VICE.", time);
  return g_strdup_printf ("%s “%s”, %s", status.task == TW_DECK_SHOWING ? "Showing" : "Checking",
                          recording != NULL ? recording->name : "", time);
}

static char *
describe_result (const TwLab *lab, const TwRecording *recording)
{
  const TwPlayed *played = tw_deck_get_result (lab->deck, recording->base.id, lab->ntsc);
  const char *video = lab->ntsc ? "NTSC" : "PAL";
  g_autoptr (GArray) verdicts = NULL;
  guint failed;

  if (played == NULL && recording->joystick[0] == '\0')
    return g_strdup ("Nothing is recorded yet. Choose where it starts, then press Record Again.");
  if (played == NULL)
    return g_strdup_printf ("Not checked on %s with the game as it is now", video);
  if (played->error != NULL)
    return g_strdup (played->error->message);
  verdicts = tw_expectations_judge (recording->expectations, played->outcome);
  failed = tw_verdicts_count_failed (verdicts);
  return g_strdup_printf ("%s on %s: %u of %u expectations met. Frames lost: %u.", failed > 0 ? "Fails" : "Passes",
                          video, verdicts->len - failed, verdicts->len, played->outcome->lost->len);
}

static void
update (Section *self)
{
  const TwRecording *recording = tw_lab_get_recording (self->lab);
  const TwDeckStatus status = tw_deck_get_status (self->lab->deck);
  const gboolean busy = status.task != TW_DECK_IDLE;
  const gboolean is_new = busy && status.recording == TW_ID_NONE;
  g_autofree char *text = busy                ? describe_task (self->lab, status)
                          : recording != NULL ? describe_result (self->lab, recording)
                                              : NULL;

  gtk_label_set_text (self->title, is_new ? "New Recording" : recording != NULL ? recording->base.name : "Playtest");
  gtk_label_set_text (self->status, text != NULL ? text : "");
  gtk_widget_set_visible (self->stop, busy);
  gtk_widget_set_visible (self->work, recording != NULL && !is_new);
  gtk_widget_set_visible (self->sidebar, recording != NULL && !is_new);
  gtk_widget_set_visible (self->nothing, recording == NULL && !busy);
  tw_form_set_record (self->form, self->lab->chosen);
}

static void
on_video (TwLab *lab, GtkToggleButton *ntsc)
{
  lab->ntsc = gtk_toggle_button_get_active (ntsc);
  tw_lab_choose (lab, lab->chosen);
}

static GtkWidget *
video_new (TwLab *lab)
{
  GtkWidget *pal = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "PAL", "active", !lab->ntsc, NULL);
  GtkWidget *ntsc = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", "NTSC", "group", pal, "active", lab->ntsc, NULL);

  g_signal_connect_swapped (ntsc, "toggled", G_CALLBACK (on_video), lab);
  return tw_row_new ("linked", pal, ntsc, NULL);
}

static GtkWidget *
button_new (const char *label, const char *action, const char *style)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "css-classes",
                       (const char *[]){ "text-button", style, NULL }, NULL);
}

static GtkWidget *
heading_new (Section *self)
{
  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                              "hexpand", TRUE, "css-classes", (const char *[]){ "title-3", NULL }, NULL);
  self->stop = button_new ("Stop", "lab.stop", "destructive-action");
  return tw_row_new ("lab-tools", GTK_WIDGET (self->title), self->stop,
                     button_new ("Record Again", "lab.record-again", NULL), button_new ("Watch", "lab.watch", NULL),
                     button_new ("Check", "lab.check", "suggested-action"), video_new (self->lab), NULL);
}

GtkWidget *
tw_lab_playtest_new (TwLab *lab)
{
  Section *self = g_memdup2 (&(Section){ .lab = lab }, sizeof *self);
  GtkWidget *forms, *section;

  self->status = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines",
                               4, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  self->work = tw_column_new ("lab-tools", tw_lab_timeline_new (lab), tw_lab_verdicts_new (lab, &forms), NULL);
  self->nothing =
      g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "tw-lab-symbolic", "title", "No Recordings", "description",
                    "Press Record and play. A recording replays exactly, so it shows when a change has "
                    "broken the way through your game.",
                    "vexpand", TRUE, NULL);
  self->form = tw_form_new (lab->document, TW_KIND_RECORDING, rows);
  self->sidebar = tw_row_new (NULL, tw_separator_new (), tw_column_new ("lab-work", self->form, forms, NULL), NULL);
  g_object_set (self->sidebar, "hexpand", FALSE, "width-request", SIDEBAR_WIDTH, NULL);
  section = tw_row_new (
      NULL, tw_column_new ("lab-work", heading_new (self), GTK_WIDGET (self->status), self->work, self->nothing, NULL),
      self->sidebar, NULL);
  tw_lab_follow (lab, section, self, G_CALLBACK (update));
  return section;
}
