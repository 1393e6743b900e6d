/* The gutter's column of breakpoints, with an arrow at the stopped line. */
#include "editor/scripts/debugging.h"

#define WIDTH 20
#define RADIUS 5.5
#define BEFORE_NUMBERS (GTK_SOURCE_VIEW_GUTTER_POSITION_LINES - 1)
#define STOPPED_TAG "stopped"

static const GdkRGBA blue = { 0.21F, 0.52F, 0.89F, 1 }, amber = { 0.96F, 0.76F, 0.07F, 1 };

#define TW_TYPE_DEBUG_GUTTER (tw_debug_gutter_get_type ())
G_DECLARE_FINAL_TYPE (TwDebugGutter, tw_debug_gutter, TW, DEBUG_GUTTER, GtkSourceGutterRenderer)

struct _TwDebugGutter {
  GtkSourceGutterRenderer parent;
};

G_DEFINE_FINAL_TYPE (TwDebugGutter, tw_debug_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

/* 0 unless the open script is stopped. */
static int
stopped_line (GtkSourceView *view)
{
  TwDebugger *debugger = tw_code_view_get_debugger (view);
  const TwScriptStop *stop = tw_debugger_get_stop (debugger);

  return stop != NULL && stop->source->base.id == tw_code_view_get_script_id (view) ? tw_debugger_get_line (debugger, 0)
                                                                                    : 0;
}

static void
draw_breakpoint (cairo_t *cr, TwBreak kind, float alpha)
{
  cairo_set_source_rgba (cr, blue.red, blue.green, blue.blue, alpha);
  cairo_arc (cr, 0, 0, RADIUS, 0, 2 * G_PI);
  if (kind != TW_BREAK_IDLE)
    cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_arrow (cairo_t *cr)
{
  cairo_move_to (cr, -3, -6);
  cairo_line_to (cr, 8, 0);
  cairo_line_to (cr, -3, 6);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &amber);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
snapshot_line (GtkSourceGutterRenderer *self, GtkSnapshot *snapshot, GtkSourceGutterLines *lines, guint index)
{
  GtkSourceView *view = gtk_source_gutter_renderer_get_view (self);
  const TwId script = tw_code_view_get_script_id (view);
  const TwBreak kind = tw_debugger_get_breakpoint (tw_code_view_get_debugger (view), script, (int) index + 1);
  const gboolean offered = script != TW_ID_NONE && gtk_source_gutter_lines_is_prelit (lines, index);
  const gboolean stopped = stopped_line (view) == (int) index + 1;
  int y, height;
  cairo_t *cr;

  if (kind == TW_BREAK_NONE && !offered && !stopped)
    return;
  gtk_source_gutter_lines_get_line_yrange (lines, index, GTK_SOURCE_GUTTER_RENDERER_ALIGNMENT_MODE_FIRST, &y, &height);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, (float) y, WIDTH, (float) height));
  cairo_translate (cr, WIDTH / 2.0, y + height / 2.0);
  if (kind != TW_BREAK_NONE || offered)
    draw_breakpoint (cr, kind, kind != TW_BREAK_NONE ? 1 : 0.3F);
  if (stopped)
    draw_arrow (cr);
  cairo_destroy (cr);
}

static gboolean
query_activatable (GtkSourceGutterRenderer *self, GtkTextIter *place, GdkRectangle *area)
{
  return tw_code_view_get_script_id (gtk_source_gutter_renderer_get_view (self)) != TW_ID_NONE;
}

static void
activate (GtkSourceGutterRenderer *self, GtkTextIter *place, GdkRectangle *area, guint button, GdkModifierType state,
          int presses)
{
  GtkSourceView *view = gtk_source_gutter_renderer_get_view (self);

  if (button == GDK_BUTTON_PRIMARY)
    tw_debugger_toggle_breakpoint (tw_code_view_get_debugger (view), tw_code_view_get_script_id (view),
                                   gtk_text_iter_get_line (place) + 1);
}

static void
tw_debug_gutter_class_init (TwDebugGutterClass *class)
{
  GtkSourceGutterRendererClass *renderer = GTK_SOURCE_GUTTER_RENDERER_CLASS (class);

  renderer->snapshot_line = snapshot_line;
  renderer->query_activatable = query_activatable;
  renderer->activate = activate;
}

static void
tw_debug_gutter_init (TwDebugGutter *self)
{
}

/* Only where it is: GTK lays out again all the text that a tag is taken from. */
static void
clear_tint (GtkTextBuffer *buffer)
{
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), STOPPED_TAG);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  if (!gtk_text_iter_has_tag (&start, tag) && !gtk_text_iter_forward_to_tag_toggle (&start, tag))
    return;
  if (!gtk_text_iter_ends_tag (&end, tag))
    gtk_text_iter_backward_to_tag_toggle (&end, tag);
  gtk_text_buffer_remove_tag (buffer, tag, &start, &end);
}

static gboolean
tint_stopped_line (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  GtkSourceView *view = gtk_source_gutter_renderer_get_view (GTK_SOURCE_GUTTER_RENDERER (self));
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (tw_code_view_get_buffer (view));
  const int line = stopped_line (view);
  GtkTextIter start, end;

  clear_tint (buffer);
  if (line > 0) {
    start = end = tw_code_buffer_get_place (TW_CODE_BUFFER (buffer), line, 1);
    gtk_text_iter_forward_line (&end);
    gtk_text_buffer_apply_tag_by_name (buffer, STOPPED_TAG, &start, &end);
  }
  gtk_widget_queue_draw (self);
  return G_SOURCE_REMOVE;
}

/* In the next frame, as the buffer may hear of an edit after the debugger. */
static void
update (GtkWidget *self)
{
  gtk_widget_add_tick_callback (self, tint_stopped_line, NULL, NULL);
}

void
tw_debug_gutter_install (GtkSourceView *view)
{
  /* untranslated */
  GtkSourceGutterRenderer *self =
      g_object_new (TW_TYPE_DEBUG_GUTTER, "width-request", WIDTH, "name", "Breakpoints", NULL);
  GdkRGBA tint = amber;

  tint.alpha = 0.28F;
  gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (tw_code_view_get_buffer (view)), STOPPED_TAG,
                              "paragraph-background-rgba", &tint, NULL);
  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT), self, BEFORE_NUMBERS);
  g_signal_connect_object (tw_code_view_get_debugger (view), "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_code_view_get_buffer (view), "opened", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
