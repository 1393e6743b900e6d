/* What the editors of the font and of effects have around their pixels. */
#include "editor/presentation/parts.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "editor/canvas/zoom-controls.h"

void
tw_char_sheet_draw (cairo_t *cr, const TwViewport *viewport, const TwPicture *picture, int background, TwPoint block)
{
  static const GdkRGBA faint = { 0.5F, 0.5F, 0.5F, 0.3F }, strong = { 0.6F, 0.6F, 0.6F, 0.8F };
  const TwRect whole = tw_viewport_place (viewport, (TwRect){ 0, 0, picture->width, picture->height });
  const GdkRGBA behind = tw_display_colour (background);

  tw_draw_fill (cr, whole, &behind);
  tw_draw_picture (cr, picture, whole, 1);
  for (int y = 0; y < picture->height; y += TW_CHAR_SIZE) {
    for (int x = 0; x < picture->width; x += TW_CHAR_SIZE) {
      const TwRect around = { x, y, block.x * TW_CHAR_SIZE, block.y * TW_CHAR_SIZE };

      tw_draw_frame (cr, tw_viewport_place (viewport, (TwRect){ x, y, TW_CHAR_SIZE, TW_CHAR_SIZE }), 1, &faint);
      if (block.x > 0 && x % around.width == 0 && y % around.height == 0)
        tw_draw_frame (cr, tw_viewport_place (viewport, around), 2, &strong);
    }
  }
}

GtkWidget *
tw_char_sheet_new (TwPixelEditor *pixels, GtkWidget *owner, GtkWidget *controls, GtkWidget *footer)
{
  GMenu *menu = g_menu_new ();
  GtkWidget *tools = tw_pixel_toolbar_new (pixels, owner, menu);

  gtk_widget_set_hexpand (controls, TRUE);
  return tw_row_new (
      NULL, tools, tw_separator_new (),
      tw_column_new (NULL,
                     tw_row_new ("status-line", controls, tw_flat_menu_new (menu, _ ("Edit"), _ ("Edit Pixels")),
                                 tw_zoom_controls_new (tw_pixel_editor_get_view (pixels)), NULL),
                     pixels, footer, NULL),
      NULL);
}
