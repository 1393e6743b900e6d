#include "editor/app/command.h"
#include "editor/world/paint/dialogs.h"
#include "editor/world/paint/state.h"

static void
create (AdwMessageDialog *dialog, const char *response, TwDocument *document)
{
  TwPaintState *state = tw_paint_state (document);
  const char *name = gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)));
  g_autoptr (TwClip) clip = tw_paint_state_clip (state);
  g_autoptr (GError) error = NULL;
  TwId shape;

  if (clip == NULL)
    return;
  shape = tw_clip_make_shape (tw_document_get_project (document), clip, name, &error);
  if (shape == TW_ID_NONE) {
    tw_document_report (document, error);
    return;
  }
  tw_paint_state_select (state, (TwRect){ 0 });
  tw_document_set_brush (document,
                         tw_brush_for_shape (tw_snapshot_get (tw_document_peek (document), TW_KIND_SHAPE, shape)));
  tw_tool_choose_brush (document);
}

void
tw_new_shape_dialog_show (GtkWindow *parent, TwDocument *document)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, "New Shape", "The selected tiles join the palette as one shape."));
  g_autofree char *name = tw_snapshot_unique_name (tw_document_peek (document), TW_KIND_SHAPE, "Shape");
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);

  tw_widget_describe (entry, "Name of the Shape", NULL);
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_add_responses (dialog, "close", "_Cancel", "create", "C_reate", NULL);
  adw_message_dialog_set_response_appearance (dialog, "create", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "create");
  g_signal_connect_object (dialog, "response::create", G_CALLBACK (create), document, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}
