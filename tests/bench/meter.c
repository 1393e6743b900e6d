/* Loaded into the real tilewright by the window's benchmark. It times the main loop between its waits, so a whole
 * frame holds everything since the frame before: input, the edit and its write, timers, layout, snapshot and rendering.
 *
 * Our own work is the whole frame less GTK's rasterising, which is in software here and on the GPU for users. That is
 * the span from the end of the window's snapshot to the end of the paint. But GTK only records what we draw with cairo,
 * and plays it back within that span, on the CPU whatever the renderer. So the playing back counts as ours. */
#include "tests/bench/meter.h"

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static FILE *log_file;
static TwMeteredFrame frame;
static gint64 born, woke, woke_cpu;
static gint64 rasterising_since; /* 0 outside that span */
static gboolean painted, watching_canvas;
static void (*snapshot_window) (GtkWidget *widget, GtkSnapshot *snapshot);

static gint64
thread_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gboolean
on_event (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_get_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY || type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    frame.causes |= TW_FRAME_POINTER;
  else if (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event))
    frame.causes |= TW_FRAME_KEY;
  return TRUE;
}

static gboolean
on_canvas_drawn (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  frame.causes |= TW_FRAME_CANVAS;
  return TRUE;
}

static void
stop_rasterising (void)
{
  if (rasterising_since != 0)
    frame.rasterising += thread_time () - rasterising_since;
  rasterising_since = 0;
}

static gboolean
on_render (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  stop_rasterising ();
  painted = TRUE;
  return TRUE;
}

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  stop_rasterising ();
  return TRUE;
}

static void
timed_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  snapshot_window (widget, snapshot);
  rasterising_since = thread_time ();
}

/* Stands in for cairo's own. GTK plays a recording back by painting with it. */
__attribute__ ((visibility ("default"))) void
cairo_paint (cairo_t *cr)
{
  static void (*paint) (cairo_t * cr);
  cairo_surface_t *source;
  gboolean ours = rasterising_since != 0 &&
                  cairo_pattern_get_surface (cairo_get_source (cr), &source) == CAIRO_STATUS_SUCCESS &&
                  cairo_surface_get_type (source) == CAIRO_SURFACE_TYPE_RECORDING;

  if (paint == NULL)
    paint = dlsym (RTLD_NEXT, "cairo_paint");
  if (ours)
    stop_rasterising ();
  paint (cr);
  if (ours)
    rasterising_since = thread_time ();
}

static void
watch (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

static void
write_frame (void)
{
  frame.age = g_get_monotonic_time () - born;
  frame.lifetime_cpu = thread_time ();
  fwrite (&frame, sizeof frame, 1, log_file);
  fflush (log_file);
  frame = (TwMeteredFrame){ 0 };
  painted = FALSE;
}

static gint
timed_poll (GPollFD *fds, guint count, gint timeout)
{
  GType canvas = watching_canvas ? G_TYPE_INVALID : g_type_from_name ("TwPixelView");
  gint result;

  frame.wall += g_get_monotonic_time () - woke;
  frame.cpu += thread_time () - woke_cpu;
  if (painted)
    write_frame ();
  if (canvas != G_TYPE_INVALID) {
    GtkWidgetClass *window = g_type_class_ref (g_type_from_name ("TwWindow"));

    snapshot_window = window->snapshot;
    window->snapshot = timed_snapshot;
    watch (canvas, "draw", on_canvas_drawn);
    watching_canvas = TRUE;
  }
  result = g_poll (fds, count, timeout);
  woke = g_get_monotonic_time ();
  woke_cpu = thread_time ();
  return result;
}

/* The process has so far only been loading its libraries, and has waited for nothing. */
__attribute__ ((constructor)) static void
start (void)
{
  born = woke = g_get_monotonic_time () - thread_time ();
  log_file = fopen (g_getenv (TW_METER_LOG), "w");
  g_assert (log_file != NULL);
  watch (GDK_TYPE_SURFACE, "event", on_event);
  watch (GDK_TYPE_SURFACE, "render", on_render);
  watch (GDK_TYPE_FRAME_CLOCK, "after-paint", on_after_paint);
  g_main_context_set_poll_func (NULL, timed_poll);
}
