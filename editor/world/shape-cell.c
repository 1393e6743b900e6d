#include "editor/world/shape-cell.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/titles.h"
#include "editor/world/paint/preview.h"
#include "model/graphics/char-animation.h"

#define PICTURE_WIDTH 64
#define PICTURE_HEIGHT 48
#define LATER_FRAME_OPACITY 0.4

struct _TwShapeCell {
  GtkBox parent;
  TwDocument *document;
  guint position;
  GtkWidget *picture;
  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (TwShapeCell, tw_shape_cell, GTK_TYPE_BOX)

static const TwShape *
get_shape (TwShapeCell *self)
{
  TwList shapes = tw_document_get_shapes (self->document);

  return self->position < shapes.length ? shapes.items[self->position] : NULL;
}

static void
draw (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  TwShapeCell *self = data;
  const TwShape *shape = get_shape (self);

  if (shape != NULL)
    tw_preview_grid (cr, self->document, &shape->grid, width, height);
}

static char *
describe (const TwShape *shape, gboolean animated, gboolean later_frame)
{
  const char *name = tw_record_label (shape);
  const int width = shape->grid.width, height = shape->grid.height;

  if (later_frame)
    return g_strdup_printf (_ ("%s, %d × %d, a still frame of an animation"), name, width, height);
  return g_strdup_printf (animated ? _ ("%s, %d × %d, animated") : "%s, %d × %d", name, width, height);
}

static void
update (TwShapeCell *self)
{
  const TwShape *shape = get_shape (self);

  if (shape == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  int step;
  const TwCharAnimation *animation = tw_shape_find_animation (tw_document_peek (self->document), shape, &step);
  /* A later frame looks just like the shape that it animates, but stands still on a map. */
  const gboolean later_frame = animation != NULL && animation->shape != shape->base.id;
  g_autofree char *description = describe (shape, animation != NULL, later_frame);

  gtk_widget_set_opacity (GTK_WIDGET (self), later_frame ? LATER_FRAME_OPACITY : 1);
  gtk_inscription_set_text (GTK_INSCRIPTION (self->label), tw_record_label (shape));
  tw_widget_describe (GTK_WIDGET (self), description, NULL);
  gtk_widget_queue_draw (self->picture);
}

void
tw_shape_cell_set_position (TwShapeCell *self, guint position)
{
  self->position = position;
  update (self);
}

GtkWidget *
tw_shape_cell_new (TwDocument *document)
{
  TwShapeCell *self = g_object_new (TW_TYPE_SHAPE_CELL, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  self->document = document;
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (document, "tileset-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
tw_shape_cell_class_init (TwShapeCellClass *class)
{
}

static void
tw_shape_cell_init (TwShapeCell *self)
{
  self->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT, NULL);

  /* Unlike a label, it is never measured, so a change of tileset lays nothing out. */
  self->label = g_object_new (GTK_TYPE_INSCRIPTION, "min-lines", 2, "nat-lines", 2, "xalign", 0.5, "yalign", 0.0,
                              "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  gtk_widget_add_css_class (self->label, "caption");
  gtk_box_append (GTK_BOX (self), self->picture);
  gtk_box_append (GTK_BOX (self), self->label);
}
