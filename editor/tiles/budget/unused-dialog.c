#include <glib/gi18n.h>

#include "editor/tiles/budget/checklist.h"
#include "editor/tiles/budget/dialogs.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/reading.h"
#include "editor/tiles/budget/sheet.h"
#include "model/graphics/budget/unused.h"

#define TW_TYPE_UNUSED_DIALOG (tw_unused_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TwUnusedDialog, tw_unused_dialog, TW, UNUSED_DIALOG, AdwWindow)

struct _TwUnusedDialog {
  AdwWindow parent;
  TwDocument *document;
  TwId tileset;
  TwChecklist *list;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (TwUnusedDialog, tw_unused_dialog, ADW_TYPE_WINDOW)

static gpointer
prepare (gpointer data)
{
  TwUnusedDialog *self = data;

  return tw_reading_new (tw_document_peek (self->document), self->tileset);
}

static void
show (gpointer self, gpointer reading)
{
  const GPtrArray *unused = ((TwReading *) reading)->unused;

  tw_checklist_fill (TW_UNUSED_DIALOG (self)->list, (TwList){ (gconstpointer *) unused->pdata, unused->len }, NULL);
}

static void
on_ticked (TwUnusedDialog *self)
{
  g_autoptr (GPtrArray) ticked = tw_checklist_get_ticked (self->list);

  tw_sheet_count (self->remove, _ ("Remove"), ticked->len);
}

static void
remove_ticked (TwUnusedDialog *self)
{
  g_autoptr (GPtrArray) ticked = tw_checklist_get_ticked (self->list);
  g_autoptr (GError) error = NULL;

  if (!tw_remove_unused (tw_document_get_project (self->document), ticked, &error))
    tw_document_report (self->document, error);
  gtk_window_close (GTK_WINDOW (self));
}

void
tw_unused_dialog_show (GtkWidget *parent, TwTileContext *context)
{
  static const TwJobSteps steps = { prepare, tw_reading_take_in_full, show, tw_reading_free };
  const TwTileset *tileset = tw_tile_context_get_tileset (context);
  TwUnusedDialog *self = g_object_new (TW_TYPE_UNUSED_DIALOG, "default-width", 640, "default-height", 520, NULL);
  GtkLabel *note = tw_paragraph_new (_ ("No area, terrain, animation or object uses these. They cost nothing in the "
                                        "game, so removing them only tidies the tileset."),
                                     NULL);
  GtkBox *top = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 0, 12);

  self->document = tw_tile_context_get_document (context);
  self->tileset = tileset->base.id;
  self->list = tw_checklist_new (context, _ ("Nothing is unused."));
  tw_document_cancel_gesture (self->document);
  gtk_box_append (top, GTK_WIDGET (note));
  gtk_box_prepend (GTK_BOX (self->list), GTK_WIDGET (top));
  self->remove = tw_sheet_init (ADW_WINDOW (self), parent, _ ("Unused Shapes and Tiles"), tileset->base.name,
                                GTK_WIDGET (self->list), _ ("Remove"), G_CALLBACK (remove_ticked));
  gtk_widget_remove_css_class (self->remove, "suggested-action");
  gtk_widget_add_css_class (self->remove, "destructive-action");
  g_signal_connect_swapped (self->list, "changed", G_CALLBACK (on_ticked), self);
  tw_job_follow_art (tw_job_new (GTK_WIDGET (self), &steps), self->document);
  gtk_window_present (GTK_WINDOW (self));
}

static void
tw_unused_dialog_class_init (TwUnusedDialogClass *class)
{
}

static void
tw_unused_dialog_init (TwUnusedDialog *self)
{
}
