#include "editor/tiles/shape-list.h"

#include <glib/gi18n.h>

#include "editor/canvas/draw.h"
#include "editor/form/picture-list.h"
#include "editor/form/titles.h"
#include "model/graphics/drawing/shapes.h"
#include "model/graphics/render.h"

void
tw_draw_shape_thumbnail (cairo_t *cr, TwTileContext *context, const TwShape *shape, TwRect box)
{
  g_auto (TwPicture) picture = { 0 };

  tw_render_shape (tw_tile_context_peek (context), shape, tw_tile_context_get_colours (context), &picture);

  tw_draw_picture (cr, &picture, tw_thumbnail_fit (picture.width, picture.height, box), 1);
}

static const TwShape *
shape_at (TwTileContext *context, guint position)
{
  return tw_tile_context_get_shapes (context).items[position];
}

static guint
count (gpointer context)
{
  return tw_tile_context_get_shapes (context).length;
}

static guint
find_chosen (gpointer context)
{
  const TwList shapes = tw_tile_context_get_shapes (context);
  const TwShape *chosen = tw_tile_context_get_shape (context);

  for (guint i = 0; i < shapes.length; i++) {
    if (shapes.items[i] == chosen)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static char *
copy_name (gpointer context, guint position)
{
  return g_strdup (tw_record_label (shape_at (context, position)));
}

static char *
describe (gpointer context, guint position)
{
  const TwShape *shape = shape_at (context, position);

  return g_strdup_printf ("%s, %d × %d", tw_record_label (shape), shape->grid.width, shape->grid.height);
}

static void
draw (gpointer context, guint position, cairo_t *cr, int width, int height)
{
  tw_draw_shape_thumbnail (cr, context, shape_at (context, position), (TwRect){ 0, 0, width, height });
}

static void
choose (gpointer context, guint position)
{
  if (position != find_chosen (context))
    tw_tile_context_set_shape (context, shape_at (context, position)->base.id);
}

static void
move (gpointer context, guint from, guint to)
{
  g_autoptr (GError) error = NULL;

  if (!tw_shape_reorder (tw_tile_context_get_project (context), shape_at (context, from)->base.id, to, &error))
    tw_document_report (tw_tile_context_get_document (context), error);
}

GtkWidget *
tw_shape_list_new (TwTileContext *context)
{
  static const TwPictureSource source = {
    .title = N_ ("Shapes"),
    .orientation = GTK_ORIENTATION_VERTICAL,
    .columns = 3,
    .width = 64,
    .height = 48,
    .count = count,
    .chosen = find_chosen,
    .name = copy_name,
    .draw = draw,
    .choose = choose,
    .move = move,
    .activate = "library.shape-rename",
    .describe = describe,
  };
  TwPictureList *list = tw_picture_list_new (&source, context);

  g_signal_connect_object (context, "changed", G_CALLBACK (tw_picture_list_update), list, G_CONNECT_SWAPPED);
  return GTK_WIDGET (list);
}
