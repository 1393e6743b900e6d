#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/tooltip.h"
#include "editor/app/widgets.h"
#include "editor/form/titles.h"
#include "editor/tiles/animation/parts.h"
#include "editor/tiles/shape-list.h"

#define THUMBNAIL_SIDE 32

#define TW_TYPE_ANIMATION_LIST (tw_animation_list_get_type ())
G_DECLARE_FINAL_TYPE (TwAnimationList, tw_animation_list, TW, ANIMATION_LIST, GtkBox)

struct _TwAnimationList {
  GtkBox parent;
  TwTileContext *context;
  GtkWidget *heading;
  GtkListBox *rows; /* each finds its animation by its position */
};

G_DEFINE_FINAL_TYPE (TwAnimationList, tw_animation_list, GTK_TYPE_BOX)

static TwList
list_animations (TwAnimationList *self)
{
  const TwTileset *tileset = tw_tile_context_get_tileset (self->context);

  return tw_snapshot_children (tw_tile_context_peek (self->context), TW_KIND_CHAR_ANIMATION,
                               tileset != NULL ? tileset->base.id : TW_ID_NONE);
}

static const TwCharAnimation *
animation_of (TwAnimationList *self, gpointer in_row)
{
  GtkWidget *row = gtk_widget_get_ancestor (in_row, GTK_TYPE_LIST_BOX_ROW);

  return list_animations (self).items[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
}

static const TwShape *
shape_of (TwAnimationList *self, const TwCharAnimation *animation)
{
  return tw_snapshot_get (tw_tile_context_peek (self->context), TW_KIND_SHAPE, animation->shape);
}

static void
draw_thumbnail (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer data)
{
  TwAnimationList *self = data;
  const TwShape *shape = shape_of (self, animation_of (self, picture));

  if (shape != NULL)
    tw_draw_shape_thumbnail (cr, self->context, shape, (TwRect){ 0, 0, width, height });
}

static void
on_delete (TwAnimationList *self, GtkButton *button)
{
  TwProject *project = tw_project_to_edit (self->context);
  g_autoptr (GError) error = NULL;

  tw_char_animation_delete (project, animation_of (self, button)->base.id, &error);
  tw_report_edit (self->context, error);
}

static void
on_activated (TwAnimationList *self, GtkListBoxRow *row)
{
  tw_tile_context_set_shape (self->context, animation_of (self, row)->shape);
}

static GtkListBoxRow *
add_row (TwAnimationList *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIDE, "content-height", THUMBNAIL_SIDE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_thumbnail, self, NULL);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_delete), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (line), picture);
  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (line), button);
  gtk_list_box_append (self->rows, line);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (line));
}

static void
fill_row (TwAnimationList *self, GtkListBoxRow *row, const TwCharAnimation *animation)
{
  GtkWidget *picture = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  GtkWidget *name = gtk_widget_get_next_sibling (picture);
  GtkWidget *motion = gtk_widget_get_next_sibling (name);
  const char *title = tw_record_label (animation);
  g_autofree char *show = g_strdup_printf (_ ("Show the Animation “%s”"), title);
  g_autofree char *remove = g_strdup_printf (_ ("Delete the Animation “%s”"), title);
  const char *kind = shape_of (self, animation) != NULL ? tw_motion_title (animation->motion) : _ ("No Shape");

  gtk_widget_queue_draw (picture);
  if (!g_str_equal (kind, gtk_label_get_text (GTK_LABEL (motion))))
    gtk_label_set_text (GTK_LABEL (motion), kind);
  if (g_strcmp0 (show, tw_widget_get_tooltip (GTK_WIDGET (row))) == 0)
    return;
  gtk_label_set_text (GTK_LABEL (name), title);
  tw_widget_describe (GTK_WIDGET (row), show, NULL);
  tw_widget_describe (gtk_widget_get_next_sibling (motion), remove, NULL);
}

static void
update (TwAnimationList *self)
{
  TwList animations = list_animations (self);
  const TwCharAnimation *shown = tw_shown_animation (self->context, NULL);
  GtkListBoxRow *row, *selected = NULL;

  tw_list_box_truncate (self->rows, animations.length);
  for (guint i = 0; i < animations.length; i++) {
    row = gtk_list_box_get_row_at_index (self->rows, (int) i);
    if (row == NULL)
      row = add_row (self);
    fill_row (self, row, animations.items[i]);
    if (animations.items[i] == shown)
      selected = row;
  }
  gtk_list_box_select_row (self->rows, selected);
  gtk_widget_set_visible (self->heading, animations.length > 0);
}

GtkWidget *
tw_animation_list_new (TwTileContext *context)
{
  TwAnimationList *self = g_object_new (TW_TYPE_ANIMATION_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                        "margin-top", 8, NULL);

  self->context = context;
  self->heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("In This Tileset"), "xalign", 0.0, "css-classes",
                                (const char *[]){ "heading", NULL }, NULL);
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "css-classes", (const char *[]){ "animations", NULL }, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Animations"), -1);
  g_signal_connect_object (self->rows, "row-activated", G_CALLBACK (on_activated), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
  tw_follow_context (GTK_WIDGET (self), context, G_CALLBACK (update));
  return GTK_WIDGET (self);
}

static void
tw_animation_list_class_init (TwAnimationListClass *class)
{
}

static void
tw_animation_list_init (TwAnimationList *self)
{
}
