#include "editor/world/things/confirm.h"

#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "model/world/things/delete.h"

typedef struct {
  TwDocument *document;
  TwKind kind;
  TwId id;
} Doomed;

static void
delete_doomed (const Doomed *doomed)
{
  g_autoptr (GError) error = NULL;

  if (!tw_thing_delete (tw_document_get_project (doomed->document), doomed->kind, doomed->id, &error))
    tw_document_report (doomed->document, error);
}

void
tw_thing_confirm_delete (GtkWidget *widget, TwDocument *document, gconstpointer record)
{
  const TwRecord *base = record;
  const Doomed doomed = { document, base->kind, base->id };
  g_autofree char *uses = tw_record_describe_users (tw_document_peek (document), record);
  g_autofree char *heading = g_strdup_printf (_ ("“%s” Is in Use"), base->name);

  if (uses[0] == '\0') {
    delete_doomed (&doomed);
    return;
  }

  AdwMessageDialog *dialog = tw_dialog_tell (GTK_WINDOW (gtk_widget_get_root (widget)), heading, uses);
  Doomed *kept = g_memdup2 (&doomed, sizeof doomed);

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Cancel"));
  adw_message_dialog_add_response (dialog, "delete", _ ("_Delete Anyway"));
  adw_message_dialog_set_response_appearance (dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (dialog), "doomed", kept, g_free);
  g_signal_connect_swapped (dialog, "response::delete", G_CALLBACK (delete_doomed), kept);
}
