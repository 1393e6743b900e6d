/* The status line's words on the frame, the pixel under the pointer and the tool. */
#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "model/graphics/palette.h"
#include "model/sprites/compose.h"
#include "model/sprites/studio/frame-canvas.h"

static void
update (GtkLabel *label)
{
  const TwFrameEditor *editor = g_object_get_data (G_OBJECT (label), "editor");
  const TwFrame *frame = tw_studio_get (editor->studio, TW_KIND_FRAME);
  const TwRect selection = tw_pixel_editor_get_selection (editor->pixels);
  const char *hint = tw_pixel_editor_get_tool (editor->pixels)->hint;
  g_autoptr (GString) text = g_string_new (NULL);
  TwPoint at;

  if (selection.width > 0)
    g_string_printf (text, _ ("%d × %d selected"), selection.width, selection.height);
  else if (frame != NULL)
    g_string_printf (text, _ ("%d × %d pixels"), frame->picture.width, frame->picture.height);
  if (tw_pixel_editor_get_pointer (editor->pixels, &at)) {
    const TwPen pen = tw_canvas_get (tw_pixel_editor_peek (editor->pixels), at);

    g_string_append_printf (text, " · %d, %d", at.x, at.y);
    if (pen != TW_PEN_NONE)
      g_string_append_printf (text, " %s", tw_colour_name (tw_frame_pen_colour (pen)));
    if (frame != NULL && tw_frame_editor_get_mark_kind (editor) == TW_MARK_NONE &&
        tw_frame_limb_hides (tw_studio_peek (editor->studio), frame, at))
      hint = N_ ("A limb is in front. Draw it in its own sprite.");
  }
  if (frame != NULL && hint[0] != '\0')
    g_string_append_printf (text, " · %s", _ (hint));
  gtk_label_set_text (label, text->str);
}

GtkWidget *
tw_frame_status_new (TwFrameEditor *editor)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "numeric", NULL }, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE, "xalign", 0.0, NULL);

  g_object_set_data (G_OBJECT (label), "editor", editor);
  g_signal_connect_object (editor->pixels, "pointer-changed", G_CALLBACK (update), label, G_CONNECT_SWAPPED);
  tw_studio_follow (editor->studio, label, G_CALLBACK (update));
  return label;
}
