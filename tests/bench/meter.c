/* Loaded into the real tilewright by the window's benchmark. It times the main loop between its waits, so a frame's
 * figure holds the handling of input, the edit and its write, layout, drawing, and GTK's rendering. */
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "tests/bench/meter.h"

#include <gtk/gtk.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

static FILE *log_file;
static TwMeteredFrame frame;
static gint64 born, woke, woke_cpu;
static gboolean painted, watching_canvas;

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

static gboolean
on_render (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  painted = TRUE;
  return TRUE;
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
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  frame.age = g_get_monotonic_time () - born;
  frame.lifetime_cpu = thread_time ();
  frame.peak_kilobytes = usage.ru_maxrss;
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
  g_main_context_set_poll_func (NULL, timed_poll);
}
