/* The status line's words on the pixel, char and tile under the pointer. */
#include "editor/tiles/shape-editor.h"

#include "editor/canvas/collision-marks.h"
#include "model/graphics/drawing/chars.h"
#include "model/graphics/drawing/shape-canvas.h"
#include "model/graphics/palette.h"

static void
describe_collision (GString *text, const TwTile *tile)
{
  for (int i = 0; i < TW_N_COLLISION_KINDS; i++) {
    if (tile->collision & tw_collision_kinds[i].flag)
      g_string_append_printf (text, " · %s", tw_collision_kinds[i].name);
  }
  if (tile->slope != TW_SLOPE_FLAT)
    g_string_append_printf (text, " · %s", tw_slope_title (tile->slope));
}

static void
describe_sharing (GString *text, const TwSharing *sharing)
{
  if (sharing->shapes > 0)
    g_string_append_printf (text, " · tile shared with “%s”", sharing->other->base.name);
  if (sharing->shapes > 1)
    g_string_append_printf (text, " and %d more", sharing->shapes - 1);
  if (sharing->repeats > 0)
    g_string_append_printf (text, " · %d times in this shape", sharing->repeats + 1);
}

static void
describe_pixel (GString *text, const TwShapeEditor *self, TwPoint at)
{
  TwSnapshot *snapshot = tw_tile_context_peek (self->context);
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  const int cell = at.y / TW_TILE_SIZE * shape->grid.width + at.x / TW_TILE_SIZE;
  const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, shape->grid.cells[cell]);
  const TwPen pen = tw_pixel_editor_get_pen (self->pixels);

  g_string_append_printf (text, "%d, %d", at.x, at.y);
  if (tile == NULL) {
    g_string_append (text, " · a hole: drawing makes a tile");
    return;
  }

  const TwChar *character = &tile->chars[at.y / TW_CHAR_SIZE % 2 * 2 + at.x / TW_CHAR_SIZE % 2];
  const gboolean wide = !tw_shape_editor_is_hires (self) && character->colour & TW_MULTICOLOUR;
  g_autofree TwSharing *sharing = tw_shape_sharing (snapshot, shape);

  g_string_append_printf (text, " · %s %s char", tw_colour_name (character->colour & ~(wide ? TW_MULTICOLOUR : 0)),
                          wide ? "multicolour" : "hires");
  if (!wide && tw_char_pixels (character) != 0 && (pen == TW_PEN_MULTICOLOUR_1 || pen == TW_PEN_MULTICOLOUR_2))
    g_string_append (text, ", which cannot show this pen (W switches it)");
  describe_sharing (text, &sharing[cell]);
  describe_collision (text, tile);
}

static void
update (GtkLabel *label)
{
  const TwShapeEditor *self = g_object_get_data (G_OBJECT (label), "shape-editor");
  const TwRect selection = tw_pixel_editor_get_selection (self->pixels);
  g_autoptr (GString) text = g_string_new (NULL);
  TwPoint at;

  if (selection.width > 0)
    g_string_append_printf (text, "%d × %d selected · ", selection.width, selection.height);
  if (tw_pixel_editor_get_pointer (self->pixels, &at))
    describe_pixel (text, self, at);
  else
    g_string_append (text, tw_pixel_editor_get_tool (self->pixels)->hint);
  gtk_label_set_text (label, text->str);
}

GtkWidget *
tw_shape_status_new (TwShapeEditor *editor)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, "numeric");
  g_object_set_data (G_OBJECT (label), "shape-editor", editor);
  g_signal_connect_object (editor->pixels, "pointer-changed", G_CALLBACK (update), label, G_CONNECT_SWAPPED);
  update (GTK_LABEL (label));
  return label;
}
