/* Shows what a sprite file would become, and imports it as one undo step. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "editor/sprites/files/dialogs.h"
#include "editor/sprites/files/preview.h"
#include "editor/sprites/files/settings.h"
#include "editor/sprites/files/watcher.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/pictures.h"
#include "editor/tiles/budget/sheet.h"
#include "importers/file.h"
#include "importers/sprites/files.h"
#include "model/kind-count.h"

#define SIDEBAR_WIDTH 310
#define SWATCH 18
#define MAX_NAME 100 /* characters */

#define TW_TYPE_IMPORT_DIALOG (tw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TwImportDialog, tw_import_dialog, TW, IMPORT_DIALOG, AdwWindow)

typedef struct {
  GFile *file;
  TwSpriteOptions options;
  TwSnapshot *snapshot;
  TwSpriteDraft *draft;
  GError *error;
} Reading;

/* Two shared colours, in swatches and words. */
typedef struct {
  GtkWidget *row;
  GtkLabel *label;
  int colours[2];
} Pair;

struct _TwImportDialog {
  AdwWindow parent;
  TwDocument *document;
  GFile *file;
  TwId sprite; /* that the frames may join */
  TwJob *job;
  TwSpriteDraft *draft; /* belongs to the job */
  TwImportSettings *settings;
  TwDraftPreview *preview;
  GtkEditable *name;
  GtkCheckButton *link, *join;
  GtkLabel *summary, *palette, *notes;
  Pair pairs[2]; /* the file's and the project's */
  GtkWidget *import;
};

G_DEFINE_FINAL_TYPE (TwImportDialog, tw_import_dialog, ADW_TYPE_WINDOW)

static void
reading_free (gpointer work)
{
  Reading *reading = work;

  g_object_unref (reading->file);
  tw_snapshot_unref (reading->snapshot);
  g_clear_pointer (&reading->draft, tw_sprite_draft_free);
  g_clear_error (&reading->error);
  g_free (reading);
}

static gpointer
prepare_reading (gpointer data)
{
  TwImportDialog *self = data;
  const Reading reading = { .file = g_object_ref (self->file),
                            .options = tw_import_settings_get (self->settings),
                            .snapshot = tw_snapshot_ref (tw_document_peek (self->document)) };

  return g_memdup2 (&reading, sizeof reading);
}

static void
read_file (gpointer work)
{
  Reading *reading = work;

  reading->draft = tw_sprite_file_read (reading->file, &reading->options, &reading->error);
  if (reading->draft != NULL)
    tw_sprite_draft_fit (reading->draft, reading->snapshot);
}

static char *
typed_name (TwImportDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static void
update_controls (TwImportDialog *self)
{
  const gboolean joins = gtk_check_button_get_active (self->join);
  g_autofree char *name = typed_name (self);

  gtk_widget_set_sensitive (GTK_WIDGET (self->name), !joins);
  gtk_widget_set_sensitive (GTK_WIDGET (self->link), !joins);
  gtk_widget_set_sensitive (self->import,
                            self->draft != NULL && !tw_job_is_pending (self->job) && (joins || name[0] != '\0'));
}

static void
read_again (TwImportDialog *self)
{
  tw_job_request (self->job);
  update_controls (self);
}

/* NULL hides it. */
static void
show_pair (Pair *pair, const int *colours)
{
  gtk_widget_set_visible (pair->row, colours != NULL);
  if (colours == NULL)
    return;
  pair->colours[0] = colours[0];
  pair->colours[1] = colours[1];

  gtk_widget_queue_draw (gtk_widget_get_first_child (pair->row));
}

static void
show_draft (TwImportDialog *self, const TwSpriteDraft *draft, const int own[2])
{
  const TwPicture *picture = &tw_draft_frame (draft, 0)->frame->picture;
  const gboolean adopts = draft->fitted[0] != own[0] || draft->fitted[1] != own[1];
  g_autofree char *frames = tw_kind_count (TW_KIND_FRAME, draft->frames->len);
  g_autofree char *animations = tw_kind_count (TW_KIND_ANIMATION, draft->animations->len);
  g_autofree char *notes = tw_join_notes (draft->notes);

  /* Translators: "3 frames of 24 × 21, 1 animation". */
  tw_label_printf (self->summary, _ ("%s of %d × %d, %s"), frames, picture->width, picture->height, animations);
  if (draft->palette != NULL)
    tw_label_printf (self->palette, _ ("Palette: %s"), draft->palette);
  show_pair (&self->pairs[0], draft->clash ? draft->shared : NULL);
  if (draft->clash)
    tw_label_printf (self->pairs[0].label, _ ("The file wants %s and %s"), tw_colour_name (draft->shared[0]),
                     tw_colour_name (draft->shared[1]));
  show_pair (&self->pairs[1], draft->fitted);
  tw_label_printf (self->pairs[1].label,
                   adopts ? _ ("The project will share %s and %s") : _ ("The project shares %s and %s"),
                   tw_colour_name (draft->fitted[0]), tw_colour_name (draft->fitted[1]));
  gtk_label_set_label (self->notes, notes);
  gtk_widget_set_visible (GTK_WIDGET (self->link), draft->source != TW_SOURCE_HARDWARE);
  if (!tw_job_is_pending (self->job))
    tw_import_settings_show (self->settings, draft);
}

static void
show_reading (gpointer data, gpointer work)
{
  TwImportDialog *self = data;
  const Reading *reading = work;

  self->draft = reading->draft;
  tw_draft_preview_show (self->preview, self->draft);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), self->draft != NULL && self->draft->palette != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->notes), (const char *[]){ self->draft == NULL ? "error" : NULL, NULL });
  if (self->draft != NULL) {
    show_draft (self, self->draft, tw_snapshot_game (reading->snapshot)->sprite_colours);
  } else {
    gtk_label_set_label (self->summary, _ ("This cannot be imported"));
    gtk_label_set_label (self->notes, reading->error->message);
    for (gsize i = 0; i < G_N_ELEMENTS (self->pairs); i++)
      show_pair (&self->pairs[i], NULL);
  }
  update_controls (self);
}

static TwId
put_draft (TwImportDialog *self, GError **error)
{
  TwProject *project = tw_document_get_project (self->document);
  const gboolean links = gtk_widget_get_visible (GTK_WIDGET (self->link)) && gtk_check_button_get_active (self->link);
  g_autoptr (GFile) folder = links ? tw_document_dup_folder (self->document) : NULL;
  g_autofree char *name = typed_name (self);

  if (gtk_check_button_get_active (self->join))
    return tw_sprite_draft_append (self->draft, project, self->sprite, error) ? self->sprite : TW_ID_NONE;
  return tw_sprite_draft_put (self->draft, project, name, folder, error);
}

static void
import (TwImportDialog *self)
{
  TwDocument *document = self->document;
  g_autoptr (GError) error = NULL;
  const TwId id = put_draft (self, &error);
  const TwRecord *sprite = tw_snapshot_get (tw_document_peek (document), TW_KIND_SPRITE, id);

  gtk_window_close (GTK_WINDOW (self));
  if (sprite == NULL) {
    tw_document_report (document, error);
    return;
  }
  tw_document_tell (document, "Imported “%s”", sprite->name);
  tw_document_reveal (document, (TwReveal){ .kind = TW_KIND_SPRITE, .id = id });
}

static void
draw_pair (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  for (int i = 0; i < 2; i++) {
    const GdkRGBA colour = tw_display_colour (((const Pair *) data)->colours[i]);
    const TwRect swatch = { i * (SWATCH + 2), (height - SWATCH) / 2, SWATCH, SWATCH };

    tw_draw_fill (cr, swatch, &colour);
    tw_draw_frame (cr, swatch, 1, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 1 });
  }
}

static GtkWidget *
pair_new (Pair *pair)
{
  GtkBox *row = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);

  *pair = (Pair){ .row = GTK_WIDGET (row), .label = tw_paragraph_new ("", NULL) };
  gtk_widget_set_hexpand (GTK_WIDGET (pair->label), TRUE);
  gtk_box_append (row, tw_picture_area_new (2 * SWATCH + 2, SWATCH, draw_pair, pair));
  gtk_box_append (row, GTK_WIDGET (pair->label));
  gtk_widget_set_visible (pair->row, FALSE);
  return pair->row;
}

static void
add_destination (TwImportDialog *self, GtkBox *sidebar)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwRecord *sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, self->sprite);
  g_autofree char *stem = tw_file_stem (self->file);
  g_autofree char *name = tw_snapshot_unique_name (snapshot, TW_KIND_SPRITE, stem);
  g_autofree char *join = g_strdup_printf (_ ("Add the frames to “%s” instead"), sprite != NULL ? sprite->name : "");

  self->name = g_object_new (GTK_TYPE_ENTRY, "text", name, "max-length", MAX_NAME, "activates-default", TRUE, NULL);
  tw_widget_describe (GTK_WIDGET (self->name), _ ("Name of the New Sprite"), NULL);
  self->join =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "child", tw_paragraph_new (join, NULL), "visible", sprite != NULL, NULL);
  tw_widget_describe (GTK_WIDGET (self->join), _ ("Add to the Current Sprite"), NULL);
  self->link = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Reload when the file changes"), "active", TRUE,
                             "visible", FALSE, "tooltip-text", _ ("Link the Sprite to Its Sheet"), NULL);
  g_signal_connect_swapped (self->name, "changed", G_CALLBACK (update_controls), self);
  g_signal_connect_swapped (self->join, "toggled", G_CALLBACK (update_controls), self);
  gtk_box_append (sidebar, GTK_WIDGET (self->name));
  gtk_box_append (sidebar, GTK_WIDGET (self->join));
  gtk_box_append (sidebar, GTK_WIDGET (self->link));
}

static GtkWidget *
sidebar_new (TwImportDialog *self)
{
  GtkBox *sidebar = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 8, 3);
  GtkWidget *scroller = tw_scroller_new (GTK_WIDGET (sidebar), _ ("Settings and Notes"));

  self->settings = tw_import_settings_new (self->file);
  self->summary = tw_paragraph_new (_ ("Reading…"), "heading");
  self->palette = tw_paragraph_new ("", NULL);
  self->notes = tw_paragraph_new ("", NULL);
  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (read_again), self);
  add_destination (self, sidebar);
  gtk_box_append (sidebar, GTK_WIDGET (self->settings));
  gtk_box_append (sidebar, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (sidebar, GTK_WIDGET (self->summary));
  gtk_box_append (sidebar, GTK_WIDGET (self->palette));
  for (gsize i = 0; i < G_N_ELEMENTS (self->pairs); i++)
    gtk_box_append (sidebar, pair_new (&self->pairs[i]));
  gtk_box_append (sidebar, GTK_WIDGET (self->notes));
  g_object_set (scroller, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
  return scroller;
}

void
tw_import_dialog_show (GtkWindow *parent, TwDocument *document, GFile *file, TwId sprite)
{
  static const TwJobSteps steps = { prepare_reading, read_file, show_reading, reading_free };
  TwImportDialog *self = g_object_new (TW_TYPE_IMPORT_DIALOG, "default-width", 1000, "default-height", 660, NULL);
  GtkBox *content = tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 12, 12);
  g_autofree char *file_name = tw_file_name (file);

  self->document = document;
  self->file = g_object_ref (file);
  self->sprite = sprite;
  self->job = tw_job_new (GTK_WIDGET (self), &steps);
  self->preview = tw_draft_preview_new ();
  gtk_box_append (content, sidebar_new (self));
  gtk_box_append (content, GTK_WIDGET (self->preview));
  self->import = tw_sheet_init (ADW_WINDOW (self), GTK_WIDGET (parent), _ ("Preview of the Import"), file_name,
                                GTK_WIDGET (content), _ ("Import"), G_CALLBACK (import));
  tw_widget_set_tooltip (self->import, _ ("Add These Frames to the Project"));
  gtk_window_set_default_widget (GTK_WINDOW (self), self->import);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (read_again), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
dispose (GObject *object)
{
  TwImportDialog *self = TW_IMPORT_DIALOG (object);

  if (self->file != NULL)
    g_signal_handlers_disconnect_by_data (self->settings, self);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (tw_import_dialog_parent_class)->dispose (object);
}

static void
tw_import_dialog_class_init (TwImportDialogClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
tw_import_dialog_init (TwImportDialog *self)
{
}
