#include "editor/drawing/pixel-editor-private.h"

#include <glib/gi18n.h>

#include "editor/canvas/draw.h"

#define FIT_MARGIN 24 /* widget pixels */
#define LARGEST_FIT 24

enum {
  PROP_TOOL = 1,
  PROP_PEN,
};

static guint pointer_signal;

G_DEFINE_FINAL_TYPE (TwPixelEditor, tw_pixel_editor, ADW_TYPE_BIN)

TwPixelView *
tw_pixel_editor_get_view (TwPixelEditor *self)
{
  return self->view;
}

const TwPixelTool *
tw_pixel_editor_get_tool (TwPixelEditor *self)
{
  return self->tool;
}

TwPen
tw_pixel_editor_get_pen (TwPixelEditor *self)
{
  return self->pen;
}

TwRect
tw_pixel_editor_get_selection (TwPixelEditor *self)
{
  return self->selection;
}

gboolean
tw_pixel_editor_has_tool (TwPixelEditor *self, const char *name)
{
  return g_str_equal (self->tool->name, name);
}

static gboolean
uses_pen (TwPixelEditor *self)
{
  return self->tool->draw != NULL && !tw_pixel_editor_has_tool (self, "eraser");
}

void
tw_pixel_editor_choose_pen (TwPixelEditor *self, TwPen pen)
{
  g_object_set (self, "pen", pen, NULL);
  if (!uses_pen (self))
    g_object_set (self, "tool", self->last_pen_tool->name, NULL);
}

const TwCanvas *
tw_pixel_editor_peek (TwPixelEditor *self)
{
  if (self->shown == NULL)
    self->shown = self->host->open (self->data, FALSE);
  return self->shown;
}

gboolean
tw_pixel_editor_get_pointer (TwPixelEditor *self, TwPoint *at)
{
  *at = self->pointer;
  return self->hovering && tw_pixel_editor_peek (self) != NULL && tw_rect_contains (self->shown->bounds, *at);
}

void
tw_pixel_editor_pointer_changed (TwPixelEditor *self)
{
  const gboolean movable =
      tw_pixel_editor_has_tool (self, "select") && tw_rect_contains (self->selection, self->pointer);

  tw_pixel_view_set_tool_cursor (self->view, movable && self->drag != TW_DRAG_SELECT ? "move" : "crosshair");
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
  g_signal_emit (self, pointer_signal, 0);
}

void
tw_pixel_editor_store (TwPixelEditor *self, const TwCanvas *canvas)
{
  g_autoptr (GError) error = NULL;

  if (!self->host->store (self->data, canvas, &error))
    tw_document_report (self->document, error);
}

void
tw_pixel_editor_begin_gesture (TwPixelEditor *self, const char *label)
{
  if (self->host->finish != NULL)
    self->before_gesture = tw_project_snapshot (tw_document_get_project (self->document));
  tw_document_begin_gesture (self->document, label);
}

void
tw_pixel_editor_end_gesture (TwPixelEditor *self, gboolean keep)
{
  g_autoptr (TwSnapshot) before = g_steal_pointer (&self->before_gesture);

  if (keep && before != NULL)
    self->host->finish (tw_document_get_project (self->document), before);
  tw_document_end_gesture (self->document, keep);
}

void
tw_pixel_editor_restart_gesture (TwPixelEditor *self, const char *label)
{
  tw_document_end_gesture (self->document, FALSE);
  tw_document_begin_gesture (self->document, label);
}

static void
draw_selection (cairo_t *cr, TwRect rect)
{
  static const double dashes[] = { 4, 4 };

  cairo_rectangle (cr, rect.x - 0.5, rect.y - 0.5, rect.width + 1, rect.height + 1);
  cairo_set_line_width (cr, 1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_stroke (cr);
}

static void
on_draw (TwPixelEditor *self, cairo_t *cr)
{
  static const GdkRGBA white = { 1, 1, 1, 0.9F };
  const TwViewport *viewport = tw_pixel_view_get_viewport (self->view);
  const int grain = self->tool->grain;
  TwPoint at;

  if (tw_pixel_editor_peek (self) == NULL)
    return;
  cairo_save (cr);
  self->host->draw (self->data, cr, viewport);
  cairo_restore (cr);
  if (tw_pixel_editor_get_pointer (self, &at) && !tw_pixel_editor_has_tool (self, "select")) {
    TwRect target = grain > 0 ? (TwRect){ at.x / grain * grain, at.y / grain * grain, grain, grain }
                              : tw_canvas_span (self->shown, at, at);

    tw_draw_outline (cr, tw_viewport_place (viewport, target), 1, &white);
  }
  if (self->selection.width > 0)
    draw_selection (cr, tw_viewport_place (viewport, self->selection));
}

/* Waits until the view has a size. */
static gboolean
fit (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TwPixelEditor *self = TW_PIXEL_EDITOR (widget);
  TwViewport inner = *tw_pixel_view_get_viewport (self->view);

  if (inner.width == 0)
    return G_SOURCE_CONTINUE;
  inner.width = MAX (inner.width - 2 * FIT_MARGIN, 1);
  inner.height = MAX (inner.height - 2 * FIT_MARGIN, 1);
  self->fitting = 0;
  self->unfitted = FALSE;
  if (tw_pixel_editor_peek (self) != NULL) {
    const TwRect bounds = self->host->extent != NULL ? self->host->extent (self->data) : self->shown->bounds;

    tw_pixel_view_set_bounds (self->view, bounds);
    tw_pixel_view_show (self->view, bounds, MIN (tw_viewport_fitting_zoom (&inner, bounds), LARGEST_FIT));
  }
  return G_SOURCE_REMOVE;
}

static void
fit_soon (TwPixelEditor *self)
{
  if (self->unfitted && self->fitting == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->fitting = gtk_widget_add_tick_callback (GTK_WIDGET (self), fit, NULL, NULL);
}

void
tw_pixel_editor_fit (TwPixelEditor *self)
{
  self->unfitted = TRUE;
  fit_soon (self);
}

void
tw_pixel_editor_deselect (TwPixelEditor *self)
{
  tw_selection_set (self, (TwRect){ 0 });
}

void
tw_pixel_editor_refresh (TwPixelEditor *self, gboolean another)
{
  g_clear_pointer (&self->shown, tw_canvas_free);
  if (another) {
    tw_pixel_editor_deselect (self);
    tw_pixel_editor_fit (self);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

TwPixelEditor *
tw_pixel_editor_new (TwDocument *document, const TwPixelHost *host, gpointer data)
{
  TwPixelEditor *self = g_object_new (TW_TYPE_PIXEL_EDITOR, NULL);

  self->document = document;
  self->host = host;
  self->data = data;
  gtk_widget_set_name (GTK_WIDGET (self->view), host->title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (host->title), -1);
  g_signal_connect_object (self->view, "draw", G_CALLBACK (on_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "pointer", G_CALLBACK (tw_pixel_editor_follow_pointer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "cancel-gesture", G_CALLBACK (tw_pixel_view_cancel), self->view,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (fit_soon), NULL);
  return self;
}

static void
set_tool (TwPixelEditor *self, const TwPixelTool *tools, const char *name)
{
  for (const TwPixelTool *tool = tools; tool != NULL && tool->name != NULL; tool++) {
    if (g_strcmp0 (tool->name, name) != 0)
      continue;
    tw_pixel_view_cancel (self->view);
    self->tool = tool;
    if (uses_pen (self) && tool->grain == 0)
      self->last_pen_tool = tool;
    tw_pixel_editor_pointer_changed (self);
  }
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_TOOL)
    g_value_set_string (value, TW_PIXEL_EDITOR (object)->tool->name);
  else
    g_value_set_int (value, TW_PIXEL_EDITOR (object)->pen);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TwPixelEditor *self = TW_PIXEL_EDITOR (object);

  if (id == PROP_PEN) {
    self->pen = g_value_get_int (value);
    return;
  }
  set_tool (self, tw_pixel_tools, g_value_get_string (value));
  set_tool (self, self->host->tools, g_value_get_string (value));
}

static void
finalize (GObject *object)
{
  TwPixelEditor *self = TW_PIXEL_EDITOR (object);

  g_clear_pointer (&self->shown, tw_canvas_free);
  g_clear_pointer (&self->floating.after, tw_snapshot_unref);
  g_clear_pointer (&self->before_gesture, tw_snapshot_unref);
  g_free (self->floating.block);
  g_free (self->clipboard);
  g_array_unref (self->points);
  G_OBJECT_CLASS (tw_pixel_editor_parent_class)->finalize (object);
}

static void
tw_pixel_editor_class_init (TwPixelEditorClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property (object_class, PROP_TOOL,
                                   g_param_spec_string ("tool", NULL, NULL, NULL, G_PARAM_READWRITE));
  g_object_class_install_property (object_class, PROP_PEN,
                                   g_param_spec_int ("pen", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_READWRITE));
  pointer_signal =
      g_signal_new ("pointer-changed", TW_TYPE_PIXEL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_pixel_editor_init (TwPixelEditor *self)
{
  self->view = g_object_new (TW_TYPE_PIXEL_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self->tool = self->last_pen_tool = tw_pixel_tools;
  self->points = g_array_new (FALSE, FALSE, sizeof (TwPoint));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
}
