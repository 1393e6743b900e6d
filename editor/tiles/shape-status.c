/* The status line's words on the pixel, char and tile under the pointer. */
#include "editor/tiles/shape-editor.h"

#include <glib/gi18n.h>

#include "editor/canvas/collision-marks.h"
#include "editor/form/titles.h"
#include "model/graphics/drawing/chars.h"
#include "model/graphics/drawing/shape-canvas.h"
#include "model/graphics/palette.h"

G_GNUC_PRINTF (2, 3)
static void
add_phrase (GString *text, const char *format, ...)
{
  va_list arguments;

  g_string_append (text, " · ");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
describe_collision (GString *text, const TwTile *tile)
{
  for (int i = 0; i < TW_N_COLLISION_KINDS; i++) {
    if (tile->collision & tw_collision_kinds[i].flag)
      add_phrase (text, "%s", _ (tw_collision_kinds[i].name));
  }
  if (tile->slope != TW_SLOPE_FLAT)
    add_phrase (text, "%s", tw_slope_title (tile->slope));
}

static void
describe_sharing (GString *text, const TwSharing *sharing)
{
  const int more = sharing->shapes - 1, times = sharing->repeats + 1;

  if (more > 0)
    add_phrase (text, ngettext ("tile shared with “%s” and %d more", "tile shared with “%s” and %d more", more),
                sharing->other->base.name, more);
  else if (more == 0)
    add_phrase (text, _ ("tile shared with “%s”"), sharing->other->base.name);
  if (times > 1)
    add_phrase (text, ngettext ("%d time in this shape", "%d times in this shape", times), times);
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
    add_phrase (text, _ ("a hole: drawing makes a tile"));
    return;
  }

  const TwChar *character = &tile->chars[at.y / TW_CHAR_SIZE % 2 * 2 + at.x / TW_CHAR_SIZE % 2];
  const gboolean wide = !tw_shape_editor_is_hires (self) && character->colour & TW_MULTICOLOUR;
  const char *colour = tw_colour_name (character->colour & ~(wide ? TW_MULTICOLOUR : 0));
  g_autofree TwSharing *sharing = tw_shape_sharing (snapshot, shape);

  if (wide)
    add_phrase (text, _ ("%s multicolour char"), colour);
  else if (tw_char_pixels (character) != 0 && (pen == TW_PEN_MULTICOLOUR_1 || pen == TW_PEN_MULTICOLOUR_2))
    add_phrase (text, _ ("%s hires char, which cannot show this pen (W switches it)"), colour);
  else
    add_phrase (text, _ ("%s hires char"), colour);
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
    g_string_append_printf (text, _ ("%d × %d selected · "), selection.width, selection.height);
  if (tw_pixel_editor_get_pointer (self->pixels, &at))
    describe_pixel (text, self, at);
  else
    g_string_append (text, tw_translated (tw_pixel_editor_get_tool (self->pixels)->hint));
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
