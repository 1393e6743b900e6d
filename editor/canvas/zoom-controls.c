#include "editor/canvas/zoom-controls.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"

static void
zoom_in (gpointer view)
{
  tw_pixel_view_step_zoom (view, 1);
}

static void
zoom_out (gpointer view)
{
  tw_pixel_view_step_zoom (view, -1);
}

static void
zoom_original (gpointer view)
{
  tw_pixel_view_set_zoom (view, 1);
}

static void
zoom_fit (gpointer view)
{
  tw_pixel_view_fit (view);
}

static const TwCommand commands[] = {
  { "in", N_ ("Zoom In"), "plus|equal|KP_Add|<Control>plus|<Control>equal|<Control>KP_Add", zoom_in },
  { "out", N_ ("Zoom Out"), "minus|KP_Subtract|<Control>minus|<Control>KP_Subtract", zoom_out },
  { "original", N_ ("Actual Size"), "<Control>0|1", zoom_original },
  { "fit", N_ ("Zoom to Fit"), "<Control>slash|0", zoom_fit },
  { 0 },
};

static gboolean
zoom_to_text (GBinding *binding, const GValue *zoom, GValue *text, gpointer data)
{
  double percent = g_value_get_double (zoom) * 100;

  g_value_take_string (text, g_strdup_printf (percent < 10 ? "%.2g%%" : "%.0f%%", percent));
  return TRUE;
}

static void
add_button (GtkWidget *box, const char *action, GtkWidget *child)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", action, "child", child, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), button);
}

GtkWidget *
tw_zoom_controls_new (TwPixelView *view)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *percent = g_object_new (GTK_TYPE_LABEL, "width-chars", 5, NULL);

  gtk_widget_add_css_class (percent, "numeric");
  g_object_bind_property_full (view, "zoom", percent, "label", G_BINDING_SYNC_CREATE, zoom_to_text, NULL, NULL, NULL);
  add_button (box, "zoom.out", gtk_image_new_from_icon_name ("zoom-out-symbolic"));
  add_button (box, "zoom.original", percent);
  add_button (box, "zoom.in", gtk_image_new_from_icon_name ("zoom-in-symbolic"));
  add_button (box, "zoom.fit", gtk_image_new_from_icon_name ("zoom-fit-best-symbolic"));
  tw_commands_install (box, "zoom", commands, view);
  return box;
}
