/* Lists the sprites that follow a sheet. */
#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "editor/app/widgets.h"
#include "editor/sprites/files/dialogs.h"
#include "editor/sprites/files/watcher.h"
#include "editor/tiles/budget/parts.h"
#include "importers/sprites/link.h"

#define LIST_HEIGHT 320

typedef struct {
  TwDocument *document;
  TwId sprite;
  GtkWidget *row;
  GtkLabel *status;
} Entry;

static void
reload (Entry *entry)
{
  g_autoptr (GFile) folder = tw_document_dup_folder (entry->document);
  g_autoptr (GError) error = NULL;

  tw_sheet_reload (tw_document_get_project (entry->document), entry->sprite, folder, &error);
  gtk_label_set_label (entry->status, error != NULL ? error->message : _ ("Up to date"));
}

static void
remove_link (Entry *entry)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_set_sensitive (entry->row,
                            !tw_sheet_unlink (tw_document_get_project (entry->document), entry->sprite, &error));
  gtk_label_set_label (entry->status, error != NULL ? error->message : _ ("No longer linked"));
}

static void
add_button (Entry *entry, const char *label, const char *description, GCallback clicked)
{
  GtkWidget *button = tw_button_new (label, description, clicked, entry);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (entry->row), button);
}

static GtkWidget *
row_new (TwDocument *document, const TwSprite *sprite)
{
  GtkBox *texts = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 2, 0);
  GtkLabel *name = tw_line_new ("heading");
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ document, sprite->base.id, GTK_WIDGET (tw_padded_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0)),
                    tw_paragraph_new (sprite->sheet, "dim-label") };
  g_object_set_data_full (G_OBJECT (entry->row), "entry", entry, g_free);
  gtk_label_set_label (name, sprite->base.name);
  gtk_widget_set_hexpand (GTK_WIDGET (texts), TRUE);
  gtk_box_append (texts, GTK_WIDGET (name));
  gtk_box_append (texts, GTK_WIDGET (entry->status));
  gtk_box_append (GTK_BOX (entry->row), GTK_WIDGET (texts));
  add_button (entry, _ ("Reload"), _ ("Read the Sheet Again Now"), G_CALLBACK (reload));
  add_button (entry, _ ("Unlink"), _ ("Keep the Frames, and Stop Following the Sheet"), G_CALLBACK (remove_link));
  return entry->row;
}

void
tw_links_dialog_show (GtkWindow *parent, TwDocument *document)
{
  GtkBox *rows = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 12, 0);
  GtkWidget *scroller = g_object_ref_sink (tw_scroller_new (GTK_WIDGET (rows), _ ("Linked Sheets")));
  AdwMessageDialog *dialog;
  gboolean any;

  TW_EACH (TwSprite, sprite, tw_snapshot_list (tw_document_peek (document), TW_KIND_SPRITE)) {
    if (sprite->sheet[0] != '\0')
      gtk_box_append (rows, row_new (document, sprite));
  }
  any = gtk_widget_get_first_child (GTK_WIDGET (rows)) != NULL;
  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT, "width-request", 440,
                NULL);
  dialog =
      tw_dialog_tell (parent, _ ("Linked Sheets"),
                      any ? _ ("These sprites reload when their sheets change on disk.")
                          : _ ("No sprite follows a sheet. A PNG or Aseprite sheet can be linked as it is imported."));
  adw_message_dialog_set_extra_child (dialog, any ? scroller : NULL);
  g_object_unref (scroller);
}
