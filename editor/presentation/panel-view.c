/* The status panel as the game shows it. Dragging a part moves it, and dragging its right edge widens it. */
#include "editor/presentation/parts.h"

#include <glib/gi18n.h>

#include "editor/canvas/draw.h"
#include "model/geometry.h"
#include "model/kit/panel.h"

#define ZOOM 3
#define CELL (ZOOM * TW_CHAR_SIZE)
#define GRIP 7 /* widget pixels at a part's right edge */

typedef struct {
  TwDocument *document;
  gboolean in_fight;
  void (*choose) (gpointer data, guint index);
  gpointer data;
  guint chosen;
  gboolean dragging, widening;
  TwRect grabbed; /* the chosen part's bounds as the drag began */
} View;

static TwRect
bounds_of (const GArray *parts, guint index)
{
  return tw_panel_part_bounds (&g_array_index (parts, TwPanelPart, index));
}

static TwRect
place (TwRect cells)
{
  return (TwRect){ cells.x * CELL, cells.y * CELL, cells.width * CELL, CELL };
}

static gboolean
is_boss_bar (const GArray *parts, guint index)
{
  return g_array_index (parts, TwPanelPart, index).shows == TW_PANEL_BOSS_HEALTH;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const GdkRGBA grey = { 0.6F, 0.6F, 0.6F, 0.5F }, red = { 1, 0.2F, 0.2F, 1 }, blue = { 0.2F, 0.6F, 1, 1 };
  const View *self = data;
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwPanelCells cells = tw_panel_fill (snapshot, self->in_fight ? TW_PANEL_IN_FIGHT : TW_PANEL_IN_PLAY);
  g_autoptr (GArray) parts = tw_panel_parts (snapshot);
  g_auto (TwPicture) picture = { 0 };

  tw_panel_render (snapshot, &cells, &picture);
  tw_draw_picture (cr, &picture, (TwRect){ 0, 0, width, height }, 1);
  for (guint i = 0; i < parts->len; i++) {
    g_autofree char *fault = tw_panel_describe_fault (snapshot, parts, i);

    if (self->in_fight || !is_boss_bar (parts, i))
      tw_draw_frame (cr, place (bounds_of (parts, i)), i == self->chosen || fault != NULL ? 2 : 1,
                     fault != NULL       ? &red
                     : i == self->chosen ? &blue
                                         : &grey);
  }
}

/* The narrowest part at a point, or -1. `at_edge` says whether that would widen it. */
static int
find_part (const View *self, double x, double y, gboolean *at_edge)
{
  g_autoptr (GArray) parts = tw_panel_parts (tw_document_peek (self->document));
  int found = -1;

  *at_edge = FALSE;
  for (guint i = 0; i < parts->len; i++) {
    const TwPanelShows shows = g_array_index (parts, TwPanelPart, i).shows;
    const TwRect bounds = place (bounds_of (parts, i));

    if (!tw_rect_contains (bounds, (TwPoint){ (int) x, (int) y }) || (!self->in_fight && is_boss_bar (parts, i)) ||
        (found >= 0 && bounds_of (parts, (guint) found).width < bounds_of (parts, i).width))
      continue;
    found = (int) i;
    *at_edge = tw_panel_has_width (shows) && x >= bounds.x + bounds.width - GRIP;
  }
  return found;
}

static void
on_motion (GtkEventController *motion, double x, double y, View *self)
{
  gboolean at_edge;
  const gboolean found = find_part (self, x, y, &at_edge) >= 0;

  if (!self->dragging)
    gtk_widget_set_cursor_from_name (gtk_event_controller_get_widget (motion), at_edge ? "ew-resize"
                                                                               : found ? "move"
                                                                                       : NULL);
}

static void
on_begin (View *self, double x, double y)
{
  const int found = find_part (self, x, y, &self->widening);
  g_autoptr (GArray) parts = tw_panel_parts (tw_document_peek (self->document));

  if (found < 0)
    return;
  self->choose (self->data, (guint) found);
  self->grabbed = bounds_of (parts, (guint) found);
  self->dragging = TRUE;
  tw_document_begin_gesture (self->document, self->widening ? _ ("Resize Part") : _ ("Move Part"));
}

/* A click that moves nothing leaves the standard panel standard. */
static void
on_update (View *self, double dx, double dy)
{
  const TwPoint by = { tw_floor_divide ((int) dx + CELL / 2, CELL), tw_floor_divide ((int) dy + CELL / 2, CELL) };
  const TwRect from = self->grabbed;
  TwSnapshot *snapshot = tw_document_peek (self->document);
  TwPanelPart *part;
  TwGame *game;

  if (!self->dragging || (by.x == 0 && by.y == 0 && tw_panel_is_standard (snapshot)))
    return;
  game = tw_panel_edit (snapshot);
  part = &g_array_index (game->presentation.panel, TwPanelPart, self->chosen);
  if (self->widening) {
    const int most = part->shows == TW_PANEL_COUNT ? TW_PANEL_COUNT_DIGITS : C64_PANEL_WIDTH;

    part->width = CLAMP (from.width + by.x, 1, MIN (most, C64_PANEL_COLUMNS - from.x));
  } else {
    part->column = CLAMP (from.x + by.x, 0, MAX (C64_PANEL_COLUMNS - from.width, 0));
    part->row = CLAMP (from.y + by.y, 0, C64_PANEL_ROWS - 1);
  }
  tw_document_put (self->document, _ ("Move Part"), game);
}

static void
end_drag (View *self, gboolean keep)
{
  if (!self->dragging)
    return;
  self->dragging = FALSE;
  tw_document_end_gesture (self->document, keep);
}

static void
on_end (View *self)
{
  end_drag (self, TRUE);
}

static void
on_cancel (GtkWidget *view)
{
  end_drag (g_object_get_data (G_OBJECT (view), "view"), FALSE);
}

void
tw_panel_view_update (GtkWidget *view, guint chosen)
{
  ((View *) g_object_get_data (G_OBJECT (view), "view"))->chosen = chosen;
  gtk_widget_queue_draw (view);
}

GtkWidget *
tw_panel_view_new (TwDocument *document, gboolean in_fight, void (*choose) (gpointer data, guint index), gpointer data)
{
  View *self = g_memdup2 (&(View){ document, in_fight, choose, .data = data }, sizeof *self);
  GtkWidget *view = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", C64_PANEL_COLUMNS * CELL, "content-height",
                                  C64_PANEL_ROWS * CELL, "halign", GTK_ALIGN_START, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_object_set_data_full (G_OBJECT (view), "view", self, g_free);
  gtk_widget_set_name (view, in_fight ? "Panel in a fight" : "Panel in play"); /* untranslated */
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (view), draw, self, NULL);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_object (document, "cancel-gesture", G_CALLBACK (on_cancel), view, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (view, motion);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (drag));
  return view;
}
