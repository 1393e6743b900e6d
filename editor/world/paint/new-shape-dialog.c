#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/areas/question.h"
#include "editor/world/paint/dialogs.h"
#include "editor/world/paint/state.h"

static gboolean
create (const TwQuestion *question, GError **error)
{
  TwDocument *document = question->document;
  TwPaintState *state = tw_paint_state (document);
  const char *name = gtk_editable_get_text (GTK_EDITABLE (question->content));
  g_autoptr (TwClip) clip = tw_paint_state_clip (state);
  TwId shape;

  if (clip == NULL)
    return TRUE;
  shape = tw_clip_make_shape (tw_document_get_project (document), clip, name, error);
  if (shape == TW_ID_NONE)
    return FALSE;
  tw_paint_state_select (state, (TwRect){ 0 });
  tw_document_set_brush (document,
                         tw_brush_for_shape (tw_snapshot_get (tw_document_peek (document), TW_KIND_SHAPE, shape)));
  tw_tool_choose_brush (document);
  return TRUE;
}

void
tw_new_shape_dialog_show (GtkWindow *parent, TwDocument *document)
{
  g_autofree char *name = tw_snapshot_unique_name (tw_document_peek (document), TW_KIND_SHAPE, _ ("Shape"));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);

  tw_widget_describe (entry, _ ("Name of the Shape"), NULL);
  tw_question_ask ((TwQuestion){ GTK_WIDGET (parent), document, _ ("New Shape"),
                                 _ ("The selected tiles join the palette as one shape."), entry, _ ("C_reate"),
                                 .act = create });
  gtk_widget_grab_focus (entry);
}
