#include "editor/tiles/page.h"

#include "editor/canvas/draw.h"
#include "editor/canvas/zoom-controls.h"
#include "editor/tiles/choosers.h"
#include "editor/tiles/panels.h"
#include "editor/tiles/shape-list.h"
#include "model/graphics/render.h"

struct _TwTilesPage {
  AdwBin parent;
  TwTileContext *context;
  GtkPaned *panes;
  AdwBin *tilesets, *shapes, *toolbar, *strips;
  GtkBox *options, *status_line;
  GtkOverlay *canvas_holder;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (TwTilesPage, tw_tiles_page, ADW_TYPE_BIN)

gboolean
tw_tiles_page_shows (const TwReveal *reveal)
{
  return reveal->cells.width == 0 &&
         (reveal->kind == TW_KIND_TILESET || reveal->kind == TW_KIND_SHAPE || reveal->kind == TW_KIND_TILE ||
          reveal->kind == TW_KIND_CHAR_ANIMATION);
}

static TwId
shape_with_tile (TwSnapshot *snapshot, const TwRecord *tile)
{
  TW_EACH (TwShape, shape, tw_snapshot_children (snapshot, TW_KIND_SHAPE, tile->owner)) {
    for (int i = 0; i < shape->grid.width * shape->grid.height; i++) {
      if (shape->grid.cells[i] == tile->id)
        return shape->base.id;
    }
  }
  return TW_ID_NONE;
}

static void
on_reveal (TwTilesPage *self, const TwReveal *reveal)
{
  TwSnapshot *snapshot = tw_tile_context_peek (self->context);
  const TwRecord *record = tw_tiles_page_shows (reveal) ? tw_snapshot_get (snapshot, reveal->kind, reveal->id) : NULL;

  if (record == NULL)
    return;
  tw_tile_context_set_tileset (self->context, record->kind == TW_KIND_TILESET ? record->id : record->owner);
  if (record->kind == TW_KIND_SHAPE)
    tw_tile_context_set_shape (self->context, record->id);
  else if (record->kind == TW_KIND_TILE)
    tw_tile_context_set_shape (self->context, shape_with_tile (snapshot, record));
  else if (record->kind == TW_KIND_CHAR_ANIMATION)
    tw_tile_context_set_shape (self->context, ((const TwCharAnimation *) record)->shape);
}

static void
draw (TwTilesPage *self, cairo_t *cr, TwPixelView *view)
{
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  g_auto (TwPicture) picture = { 0 };

  if (shape == NULL)
    return;
  tw_render_shape (tw_tile_context_peek (self->context), shape, tw_tile_context_get_colours (self->context), &picture);
  tw_draw_picture (cr, &picture, (TwRect){ 32, 32, picture.width * 8, picture.height * 8 }, 1);
}

GtkWidget *
tw_tiles_page_new (TwDocument *document)
{
  TwTilesPage *self = g_object_new (TW_TYPE_TILES_PAGE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  TwPixelView *view = g_object_new (TW_TYPE_PIXEL_VIEW, "vexpand", TRUE, "hexpand", TRUE, NULL);

  self->context = tw_tile_context_for (document);
  adw_bin_set_child (self->tilesets, tw_tileset_chooser_new (self->context));
  adw_bin_set_child (self->shapes, tw_shape_list_new (self->context));
  adw_bin_set_child (self->strips, tw_tile_strips_new (self->context));
  gtk_overlay_set_child (self->canvas_holder, GTK_WIDGET (view));
  gtk_box_append (self->status_line, tw_zoom_controls_new (view));
  gtk_paned_set_end_child (self->panes, tw_tile_sidebar_new (self->context, G_ACTION_MAP (actions)));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tiles", G_ACTION_GROUP (actions));
  g_signal_connect_object (view, "draw", G_CALLBACK (draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->context, "changed", G_CALLBACK (gtk_widget_queue_draw), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
tw_tiles_page_class_init (TwTilesPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCES "/tiles/page.ui");
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, panes);
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, tilesets);
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, shapes);
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, strips);
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, options);
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, status_line);
  gtk_widget_class_bind_template_child (widget_class, TwTilesPage, canvas_holder);
}

static void
tw_tiles_page_init (TwTilesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
