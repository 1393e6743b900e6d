#include "editor/tiles/budget/merge-preview.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/pictures.h"
#include "model/graphics/budget/survey.h"

#define ZOOM 3

struct _TwMergePreview {
  GtkBox parent;
  const TwMergePlan *plan;
  TwMergeChoice *choices;
  TwGrid grid;
  TwMapPicture map;
  GtkLabel *caption;
  GtkWidget *before, *after;
};

G_DEFINE_FINAL_TYPE (TwMergePreview, tw_merge_preview, GTK_TYPE_BOX)

static void
show_merged (gpointer data, TwTile *shown)
{
  TwMergePreview *self = data;
  const TwTile original = *shown;

  tw_merge_plan_show (self->plan, self->choices, &original, shown->chars);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TwMergePreview *self = data;

  self->map.change = GTK_WIDGET (area) == self->after ? show_merged : NULL;
  tw_draw_map_picture (cr, &self->map, width, height);
}

void
tw_merge_preview_show (TwMergePreview *self, const TwMergePlan *plan, const TwMergeChoice *choices,
                       const TwMerge *merge)
{
  const TwArea *area = merge != NULL ? tw_snapshot_get (plan->snapshot, TW_KIND_AREA, merge->area) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), area != NULL);
  if (area == NULL)
    return;
  g_free (self->choices);
  self->plan = plan;
  self->choices = g_memdup2 (choices, plan->length * sizeof *choices);
  self->choices[merge - plan->merges] = TW_MERGE_CHOSEN;
  tw_area_shown_grid (plan->snapshot, area, &self->grid);
  self->map = (TwMapPicture){ plan->snapshot, &self->grid, area, { merge->at.x, merge->at.y, 1, 1 }, ZOOM, NULL, self };
  tw_label_printf (self->caption, _ ("Before, in %s at %d, %d"), area->base.name, merge->at.x, merge->at.y);
  gtk_widget_queue_draw (self->before);
  gtk_widget_queue_draw (self->after);
}

static GtkWidget *
add_picture (TwMergePreview *self, GtkLabel *caption, const char *title)
{
  GtkWidget *picture = tw_picture_area_new (320, 120, draw, self);

  gtk_widget_set_vexpand (picture, TRUE);
  tw_widget_describe (picture, title, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (caption));
  gtk_box_append (GTK_BOX (self), picture);
  return picture;
}

TwMergePreview *
tw_merge_preview_new (void)
{
  TwMergePreview *self = g_object_new (TW_TYPE_MERGE_PREVIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                       "hexpand", TRUE, "visible", FALSE, NULL);
  GtkLabel *after = tw_line_new ("heading");

  self->caption = tw_line_new ("heading");
  gtk_label_set_label (after, _ ("After this merge and the selected ones"));
  self->before = add_picture (self, self->caption, _ ("The Map Before"));
  self->after = add_picture (self, after, _ ("The Map After"));
  return self;
}

static void
finalize (GObject *object)
{
  g_free (TW_MERGE_PREVIEW (object)->choices);
  g_free (TW_MERGE_PREVIEW (object)->grid.cells);
  G_OBJECT_CLASS (tw_merge_preview_parent_class)->finalize (object);
}

static void
tw_merge_preview_class_init (TwMergePreviewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
tw_merge_preview_init (TwMergePreview *self)
{
}
