/* The list of recordings, each with how its last check went. */
#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/form/picture-list.h"
#include "editor/lab/expectations.h"
#include "editor/lab/page/lab.h"

#define WIDTH 252
#define MARK_SIZE 16

typedef enum {
  UNCHECKED,
  PASSES,
  FAILS,
} Standing;

static TwList
recordings (const TwLab *lab)
{
  return tw_snapshot_list (tw_document_peek (lab->document), TW_KIND_RECORDING);
}

static const TwRecording *
recording_at (const TwLab *lab, guint position)
{
  return recordings (lab).items[position];
}

static Standing
standing_at (const TwLab *lab, guint position)
{
  const TwRecording *recording = recording_at (lab, position);
  const TwPlayed *played = tw_deck_get_result (lab->deck, recording->base.id, lab->ntsc);
  g_autoptr (GArray) verdicts = NULL;

  if (played == NULL)
    return UNCHECKED;
  if (played->error != NULL)
    return FAILS;
  verdicts = tw_expectations_judge (recording->expectations, played->outcome);
  return tw_verdicts_count_failed (verdicts) == 0 ? PASSES : FAILS;
}

static guint
count (gpointer lab)
{
  return recordings (lab).length;
}

static guint
chosen (gpointer lab)
{
  for (guint i = 0; i < count (lab); i++) {
    if (recording_at (lab, i)->base.id == ((TwLab *) lab)->chosen)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static char *
name (gpointer lab, guint position)
{
  return g_strdup (recording_at (lab, position)->base.name);
}

static char *
detail (gpointer lab, guint position)
{
  const Standing standing = standing_at (lab, position);

  return g_strdup (standing == PASSES ? _ ("Passes") : standing == FAILS ? _ ("Fails") : "");
}

static void
draw (gpointer lab, guint position, cairo_t *cr, int width, int height)
{
  static const GdkRGBA colours[] = {
    [UNCHECKED] = { 0.5F, 0.5F, 0.5F, 0.4F },
    [PASSES] = { 0.18F, 0.76F, 0.49F, 1 },
    [FAILS] = { 0.88F, 0.11F, 0.14F, 1 },
  };

  gdk_cairo_set_source_rgba (cr, &colours[standing_at (lab, position)]);
  cairo_arc (cr, width / 2.0, height / 2.0, MARK_SIZE / 3.0, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
choose (gpointer lab, guint position)
{
  tw_lab_choose (lab, recording_at (lab, position)->base.id);
}

GtkWidget *
tw_lab_library_new (TwLab *lab)
{
  static const TwPictureSource source = {
    N_ ("Recordings"),       GTK_ORIENTATION_VERTICAL, MARK_SIZE, MARK_SIZE, count, chosen, name, draw, choose,
    .activate = "lab.check", .detail = detail,
  };
  TwPictureList *list = tw_picture_list_new (&source, lab);
  GtkWidget *record = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Record"), "action-name", "lab.record", "has-frame",
                                    FALSE, "focus-on-click", FALSE, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  GtkWidget *all =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Check All"), "action-name", "lab.check-all", "hexpand", TRUE, NULL);
  GtkWidget *library =
      tw_column_new (NULL,
                     tw_row_new ("status-line", record, tw_flat_button_new ("list-add-symbolic", "lab.add"),
                                 tw_flat_button_new ("edit-copy-symbolic", "lab.duplicate"),
                                 tw_flat_button_new ("user-trash-symbolic", "lab.delete"), NULL),
                     list, tw_row_new ("panel-footer", all, NULL), NULL);

  gtk_widget_set_vexpand (GTK_WIDGET (list), TRUE);
  g_object_set (library, "hexpand", FALSE, "width-request", WIDTH, NULL);
  g_signal_connect_object (lab, "changed", G_CALLBACK (tw_picture_list_update), list, G_CONNECT_SWAPPED);
  return library;
}
