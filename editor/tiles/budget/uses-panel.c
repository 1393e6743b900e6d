/* The sidebar's Uses tab: where the shape, or a tile or char that is picked from it, is used. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/draw.h"
#include "editor/tiles/budget/budget.h"
#include "editor/tiles/budget/job.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/pictures.h"
#include "editor/tiles/budget/use-list.h"
#include "model/geometry.h"
#include "model/graphics/budget/uses.h"
#include "model/graphics/render.h"

typedef enum {
  SUBJECT_SHAPE,
  SUBJECT_TILE,
  SUBJECT_CHAR,
  N_SUBJECTS,
} Subject;

#define TW_TYPE_USES_PANEL (tw_uses_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwUsesPanel, tw_uses_panel, TW, USES_PANEL, GtkBox)

struct _TwUsesPanel {
  GtkBox parent;
  TwTileContext *context;
  TwJob *job;
  GtkToggleButton *subjects[N_SUBJECTS];
  TwPoint picked; /* counts chars; it may lie outside a smaller shape */
  TwChar sought;  /* the char there, at the latest search */
  GtkWidget *picture;
  GtkLabel *summary;
  TwUseList *list;
};

G_DEFINE_FINAL_TYPE (TwUsesPanel, tw_uses_panel, GTK_TYPE_BOX)

typedef struct {
  TwSnapshot *snapshot;
  Subject subject;
  TwId id; /* of the shape, the tile, or the char's tileset */
  TwChar character;
  GPtrArray *uses;
} Search;

static Subject
subject_of (TwUsesPanel *self)
{
  Subject subject = SUBJECT_CHAR;

  while (subject > SUBJECT_SHAPE && !gtk_toggle_button_get_active (self->subjects[subject]))
    subject--;
  return subject;
}

static TwPoint
picked_in (TwUsesPanel *self, const TwShape *shape)
{
  return (TwPoint){ CLAMP (self->picked.x, 0, shape->grid.width * 2 - 1),
                    CLAMP (self->picked.y, 0, shape->grid.height * 2 - 1) };
}

static gpointer
prepare (gpointer data)
{
  TwUsesPanel *self = data;
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  Search *search = g_new0 (Search, 1);
  const TwTile *tile;
  TwPoint at;

  search->snapshot = tw_project_snapshot (tw_tile_context_get_project (self->context));
  search->subject = subject_of (self);
  if (shape == NULL)
    return search;
  at = picked_in (self, shape);
  tile = tw_snapshot_get (search->snapshot, TW_KIND_TILE, tw_grid_get (&shape->grid, at.x / 2, at.y / 2));
  if (search->subject == SUBJECT_SHAPE) {
    search->id = shape->base.id;
  } else if (tile != NULL) {
    search->id = search->subject == SUBJECT_TILE ? tile->base.id : shape->base.owner;
    search->character = self->sought = tile->chars[at.y % 2 * 2 + at.x % 2];
  }
  return search;
}

static void
run (gpointer work)
{
  Search *search = work;
  g_autoptr (TwSnapshot) snapshot = g_steal_pointer (&search->snapshot);

  if (search->subject == SUBJECT_SHAPE)
    search->uses = tw_shape_find_uses (snapshot, search->id);
  else if (search->subject == SUBJECT_TILE)
    search->uses = tw_tile_find_uses (snapshot, search->id);
  else
    search->uses = tw_char_find_uses (snapshot, search->id, &search->character);
}

static void
show (gpointer data, gpointer work)
{
  TwUsesPanel *self = data;
  const Search *search = work;
  g_autofree char *sentence = tw_uses_describe (search->uses);

  gtk_label_set_label (self->summary, search->id != TW_ID_NONE ? sentence : _ ("There is nothing here to look for."));
  tw_use_list_show (self->list, search->uses);
}

static void
search_free (gpointer work)
{
  g_ptr_array_unref (((Search *) work)->uses);
  g_free (work);
}

static TwRect
picture_bounds (TwUsesPanel *self, const TwShape *shape)
{
  return tw_fit_picture (
      shape->grid.width * TW_TILE_SIZE, shape->grid.height * TW_TILE_SIZE,
      tw_rect_grow ((TwRect){ 0, 0, gtk_widget_get_width (self->picture), gtk_widget_get_height (self->picture) }, -2),
      6);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA white = { 1, 1, 1, 1 };
  TwUsesPanel *self = data;
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  g_auto (TwPicture) picture = { 0 };

  if (shape == NULL)
    return;

  const TwRect bounds = picture_bounds (self, shape);
  const TwPoint at = picked_in (self, shape);
  const int chars = subject_of (self) == SUBJECT_TILE ? 2 : 1;
  const double size = (double) bounds.width / shape->grid.width / 2;

  tw_render_shape (tw_tile_context_peek (self->context), shape, tw_tile_context_get_colours (self->context), &picture);
  tw_draw_picture (cr, &picture, bounds, 1);
  if (subject_of (self) != SUBJECT_SHAPE)
    tw_draw_outline (cr,
                     tw_rect_grow ((TwRect){ bounds.x + (int) ((at.x - at.x % chars) * size),
                                             bounds.y + (int) ((at.y - at.y % chars) * size), (int) (chars * size),
                                             (int) (chars * size) },
                                   1),
                     2, &white);
}

static void
refresh (TwUsesPanel *self)
{
  gtk_widget_queue_draw (self->picture);
  tw_job_request (self->job);
}

static void
on_pressed (TwUsesPanel *self, int presses, double x, double y)
{
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  TwRect bounds;

  if (shape == NULL)
    return;
  bounds = picture_bounds (self, shape);
  self->picked = (TwPoint){ (int) ((x - bounds.x) * shape->grid.width * 2 / bounds.width),
                            (int) ((y - bounds.y) * shape->grid.height * 2 / bounds.height) };
  if (subject_of (self) == SUBJECT_SHAPE)
    gtk_toggle_button_set_active (self->subjects[SUBJECT_TILE], TRUE);
  refresh (self);
}

/* Picks the same tile or char in the shape that the list has led to, so that the list stays. */
static void
pick_again (TwUsesPanel *self, const TwRect *cell)
{
  const TwShape *shape = tw_tile_context_get_shape (self->context);
  const TwTile *tile = tw_snapshot_get (tw_tile_context_peek (self->context), TW_KIND_TILE,
                                        shape != NULL ? tw_grid_get (&shape->grid, cell->x, cell->y) : TW_ID_NONE);

  for (int corner = 0; tile != NULL && corner < 4; corner++) {
    if (memcmp (tile->chars[corner].rows, self->sought.rows, sizeof self->sought.rows) == 0)
      self->picked = (TwPoint){ cell->x * 2 + corner % 2, cell->y * 2 + corner / 2 };
  }
  refresh (self);
}

static GtkWidget *
subjects_new (TwUsesPanel *self)
{
  static const char *const titles[][2] = {
    { N_ ("Shape"), N_ ("Find Uses of the Whole Shape") },
    { N_ ("Tile"), N_ ("Find Uses of One of Its Tiles") },
    { N_ ("Char"), N_ ("Find Uses of One of Its Chars") },
  };
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "linked");
  for (Subject subject = 0; subject < N_SUBJECTS; subject++) {
    self->subjects[subject] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (titles[subject][0]), "tooltip-text",
                                            _ (titles[subject][1]), "active", subject == SUBJECT_SHAPE, NULL);
    if (subject != SUBJECT_SHAPE)
      gtk_toggle_button_set_group (self->subjects[subject], self->subjects[SUBJECT_SHAPE]);
    g_signal_connect_swapped (self->subjects[subject], "toggled", G_CALLBACK (refresh), self);
    gtk_box_append (box, GTK_WIDGET (self->subjects[subject]));
  }
  return GTK_WIDGET (box);
}

GtkWidget *
tw_uses_panel_new (TwTileContext *context)
{
  static const TwJobSteps steps = { prepare, run, show, search_free };
  TwUsesPanel *self = g_object_new (TW_TYPE_USES_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *top = tw_padded_box_new (GTK_ORIENTATION_VERTICAL, 9, 12);
  GtkGesture *click = gtk_gesture_click_new ();

  self->context = context;
  self->job = tw_job_new (GTK_WIDGET (self), &steps);
  self->picture = tw_picture_area_new (0, 132, draw, self);
  self->summary = tw_paragraph_new ("", "caption");
  self->list = tw_use_list_new (context);
  tw_widget_describe (self->picture, _ ("Click a Tile or Char to Find Its Uses"), NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (self->list, "shape-chosen", G_CALLBACK (pick_again), self);
  gtk_widget_add_controller (self->picture, GTK_EVENT_CONTROLLER (click));
  g_object_set (self->summary, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append (top, subjects_new (self));
  gtk_box_append (top, self->picture);
  gtk_box_append (top, GTK_WIDGET (self->summary));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (top));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
  tw_job_follow_art (self->job, tw_tile_context_get_document (context));
  g_signal_connect_object (context, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
tw_uses_panel_class_init (TwUsesPanelClass *class)
{
}

static void
tw_uses_panel_init (TwUsesPanel *self)
{
}
