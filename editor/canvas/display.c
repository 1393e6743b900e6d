#include "editor/canvas/display.h"

#include <string.h>

struct _TwDisplay {
  GObject parent;
  TwPalette palette;
};

static guint palette_signal;

G_DEFINE_FINAL_TYPE (TwDisplay, tw_display, G_TYPE_OBJECT)

TwDisplay *
tw_display (void)
{
  static TwDisplay *display;

  if (display == NULL)
    display = g_object_new (TW_TYPE_DISPLAY, NULL);
  return display;
}

const TwPalette *
tw_display_palette (void)
{
  return &tw_display ()->palette;
}

GdkRGBA
tw_display_colour (int colour)
{
  guint32 rgb = tw_display_palette ()->rgb[colour];

  return (GdkRGBA){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255, (float) (rgb & 0xff) / 255, 1 };
}

/* GTK keeps each widget's picture until that very widget asks for a new one. */
static void
redraw_all (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    redraw_all (child);
}

void
tw_display_set_palette (const TwPalette *palette)
{
  TwDisplay *self = tw_display ();
  g_autoptr (GList) windows = NULL;

  if (memcmp (palette, &self->palette, sizeof *palette) == 0)
    return;
  self->palette = *palette;
  g_signal_emit (self, palette_signal, 0);
  windows = gtk_window_list_toplevels ();
  for (const GList *link = windows; link != NULL; link = link->next)
    redraw_all (link->data);
}

static void
tw_display_class_init (TwDisplayClass *class)
{
  palette_signal =
      g_signal_new ("palette-changed", TW_TYPE_DISPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_display_init (TwDisplay *self)
{
  self->palette = *tw_palette_default ();
}
