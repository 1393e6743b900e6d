/* The Playtest section: the chosen recording's buttons, joystick, expectations and settings. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/form/form.h"
#include "editor/lab/expectations.h"
#include "editor/lab/page/lab.h"

#define SIDEBAR_WIDTH 316

typedef struct {
  TwLab *lab;
  GtkLabel *title, *status;
  GtkWidget *form;
  GtkWidget *work, *sidebar, *nothing;
} Section;

static gboolean
has_start (TwSnapshot *snapshot, gconstpointer recording)
{
  return ((const TwRecording *) recording)->start_area != TW_ID_NONE;
}

static const TwFormRow rows[] = {
  { .field = "name", .title = N_ ("Name") },
  { "start_area", N_ ("Starts in"), .none = N_ ("A new game’s start") },
  { "start_x", N_ ("At tile"), N_ ("The tile that holds the player’s feet"), .second = "start_y", .shown = has_start },
  { "setup", N_ ("Set-up"), N_ ("The items, flags and weapon that the player starts with"), .none = N_ ("None") },
  { 0 },
};

static char *
describe_result (const TwLab *lab, const TwRecording *recording)
{
  const TwPlayed *played = tw_deck_get_result (lab->deck, recording->base.id, lab->ntsc);
  const char *video = lab->ntsc ? "NTSC" : "PAL";
  g_autoptr (GArray) verdicts = NULL;
  guint failed;

  if (played == NULL && recording->joystick[0] == '\0')
    return g_strdup (_ ("Nothing is recorded yet. Choose where it starts, then press Record Again."));
  if (played == NULL)
    return g_strdup_printf (_ ("Not checked on %s with the game as it is now"), video);
  if (played->error != NULL)
    return g_strdup (played->error->message);
  verdicts = tw_expectations_judge (recording->expectations, played->outcome);
  failed = tw_verdicts_count_failed (verdicts);
  return g_strdup_printf (failed > 0 ? _ ("Fails on %s: %u of %u expectations met. Frames lost: %u.")
                                     : _ ("Passes on %s: %u of %u expectations met. Frames lost: %u."),
                          video, verdicts->len - failed, verdicts->len, played->outcome->lost->len);
}

static void
update (Section *self)
{
  const TwRecording *recording = tw_lab_get_recording (self->lab);
  const TwDeckStatus status = tw_deck_get_status (self->lab->deck);
  const gboolean busy = status.task != TW_DECK_IDLE;
  const gboolean is_new = busy && status.recording == TW_ID_NONE;
  g_autofree char *text = !busy && recording != NULL ? describe_result (self->lab, recording) : NULL;

  gtk_label_set_text (self->title, is_new              ? _ ("New Recording")
                                   : recording != NULL ? recording->base.name
                                                       : _ ("Playtest"));
  gtk_label_set_text (self->status, text != NULL ? text : "");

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
heading_new (Section *self)
{
  self->title = GTK_LABEL (tw_title_new ());

  return tw_row_new ("lab-tools", GTK_WIDGET (self->title),
                     tw_text_button_new (_ ("Record Again"), "lab.record-again", NULL),
                     tw_text_button_new (_ ("Watch"), "lab.watch", NULL),
                     tw_text_button_new (_ ("Check"), "lab.check", "suggested-action"), video_new (self->lab), NULL);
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
      g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "tw-lab-symbolic", "title", _ ("No Recordings"), "description",
                    _ ("Press Record and play. A recording replays exactly, so it shows when a change has "
                       "broken the way through your game."),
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
