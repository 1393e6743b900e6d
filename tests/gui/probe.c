/* Loaded into the real tilewright by the driver, to say where things are on screen. It only looks: all input comes
 * through the X server. Each request on the socket is a line, and so is its answer, which is empty for "no".
 *
 *   find PATTERN             x y width height of the first widget whose text, tooltip or name matches
 *   number PROPERTY PATTERN  a property of that widget
 *   hover                    whether the topmost window has seen the pointer come in
 *   aims                     all that can be clicked or pressed; see aims.h
 *   audit                    the faults of the topmost window; see audit.h
 *   switch N                 x y width height of its nth tab or tool button
 *   window                   the X id of the window that should have the keyboard
 */
#include <fcntl.h>
#include <gdk/x11/gdkx.h>
#include <gtk/gtk.h>
#include <stdlib.h>

#include "editor/app/tooltip.h"
#include "tests/gui/aims.h"
#include "tests/gui/audit.h"
#include "tests/gui/probe.h"

/* The latest window that is on screen; a dialog hides all below it. */
static GtkWidget *
top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    if (gtk_widget_get_mapped (window))
      return window;
  }
  return NULL;
}

static gboolean
matches (GtkWidget *widget, const char *pattern)
{
  const char *texts[] = {
    gtk_widget_get_name (widget),
    tw_widget_get_tooltip (widget),
    GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL,
    GTK_IS_INSCRIPTION (widget) ? gtk_inscription_get_text (GTK_INSCRIPTION (widget)) : NULL,
    GTK_IS_WINDOW (widget) ? gtk_window_get_title (GTK_WINDOW (widget)) : NULL,
    GTK_IS_TEXT (widget) ? gtk_editable_get_text (GTK_EDITABLE (widget)) : NULL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL && g_pattern_match_simple (pattern, texts[i]))
      return TRUE;
  return FALSE;
}

static GtkWidget *
find (GtkWidget *widget, const char *pattern)
{
  GtkWidget *found = NULL;

  if (widget == NULL || !gtk_widget_get_mapped (widget) || gtk_widget_get_width (widget) == 0)
    return NULL;
  if (matches (widget, pattern))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, pattern);
  return found;
}

static Window
x_window (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static char *
describe_place (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  Display *display = gdk_x11_display_get_xdisplay (gtk_widget_get_display (widget));
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds;
  double inset_x, inset_y;
  Window child;
  int x, y;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds))
    return NULL;
  gtk_native_get_surface_transform (native, &inset_x, &inset_y);
  XTranslateCoordinates (display, x_window (widget), DefaultRootWindow (display),
                         (int) (bounds.origin.x + inset_x) * scale, (int) (bounds.origin.y + inset_y) * scale, &x, &y,
                         &child);
  return g_strdup_printf ("%d %d %d %d", x, y, (int) bounds.size.width * scale, (int) bounds.size.height * scale);
}

static char *
describe_number (GtkWidget *widget, const char *property)
{
  g_auto (GValue) value = G_VALUE_INIT;
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  const GParamSpec *spec = g_object_class_find_property (G_OBJECT_GET_CLASS (widget), property);
  gboolean boolean = G_IS_PARAM_SPEC_BOOLEAN (spec);

  g_object_get_property (G_OBJECT (widget), property, g_value_init (&value, boolean ? G_TYPE_BOOLEAN : G_TYPE_DOUBLE));
  if (boolean)
    return g_strdup (g_value_get_boolean (&value) ? "1" : "0");
  return g_strdup (g_ascii_dtostr (text, sizeof text, g_value_get_double (&value)));
}

static char *
describe_switch (GtkWidget *window, guint64 n)
{
  g_autoptr (GPtrArray) switches = tw_audit_list_switches (window);

  return n < switches->len ? describe_place (switches->pdata[n]) : NULL;
}

static char *
answer (const char *request)
{
  gboolean number = g_str_has_prefix (request, "number ");
  g_auto (GStrv) words = g_strsplit (request, " ", number ? 3 : 2);
  GtkWidget *widget = gtk_is_initialized () ? top_window () : NULL;

  if (widget != NULL && g_str_equal (words[0], "window"))
    return g_strdup_printf ("%lu", x_window (widget));
  if (widget != NULL && g_str_equal (words[0], "hover"))
    return gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT ? g_strdup ("yes") : NULL;
  if (widget != NULL && g_str_equal (words[0], "aims"))
    return tw_aims_list (widget, describe_place);
  if (widget != NULL && g_str_equal (words[0], "audit"))
    return tw_audit (widget);
  if (widget != NULL && g_str_equal (words[0], "switch"))
    return describe_switch (widget, g_ascii_strtoull (words[1], NULL, 10));
  widget = find (widget, words[number ? 2 : 1]);
  if (widget == NULL)
    return NULL;
  return number ? describe_number (widget, words[1]) : describe_place (widget);
}

static gboolean
on_request (GIOChannel *channel, GIOCondition condition, gpointer data)
{
  g_autofree char *request = NULL;
  g_autofree char *text = NULL;
  g_autofree char *line = NULL;

  if (g_io_channel_read_line (channel, &request, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    return G_SOURCE_REMOVE;
  text = answer (g_strchomp (request));
  line = g_strconcat (text != NULL ? text : "", "\n", NULL);
  g_io_channel_write_chars (channel, line, -1, NULL, NULL);
  g_io_channel_flush (channel, NULL);
  return G_SOURCE_CONTINUE;
}

/* Neither the probe nor its socket is passed on to VICE. */
__attribute__ ((constructor)) static void
start (void)
{
  g_autoptr (GIOChannel) channel = g_io_channel_unix_new (TW_PROBE_FD);

  g_unsetenv ("LD_PRELOAD");
  fcntl (TW_PROBE_FD, F_SETFD, FD_CLOEXEC);
  g_io_add_watch_full (channel, G_PRIORITY_LOW, G_IO_IN | G_IO_HUP, on_request, NULL, NULL);
}

/* Names those of our types, from this one down, that still have instances. */
static int
count_survivors (GType type)
{
  g_autofree GType *children = g_type_children (type, NULL);
  int count = g_str_has_prefix (g_type_name (type), "Tw") ? g_type_get_instance_count (type) : 0;

  if (count > 0)
    g_printerr ("%d of %s leaked\n", count, g_type_name (type));
  for (const GType *child = children; *child != 0; child++)
    count += count_survivors (*child);
  return count;
}

/* LeakSanitizer misses an object with a signal handler, as GLib's tables point to it. GLib counts instances only with
 * GOBJECT_DEBUG=instance-count. */
__attribute__ ((destructor)) static void
finish (void)
{
  if (count_survivors (G_TYPE_OBJECT) > 0)
    _Exit (EXIT_FAILURE);
}
