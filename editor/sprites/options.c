/* The row above the canvas: the pens, and the switches for how to draw and what to see. */
#include "editor/sprites/frame-editor.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/widgets.h"
#include "editor/canvas/display.h"
#include "editor/canvas/draw.h"
#include "editor/form/colour-button.h"
#include "model/sprites/studio/frame-canvas.h"

static const struct {
  const char *icon, *action, *title, *keys;
} switches[] = {
  { "tw-wide-pixels-symbolic", "studio.wide", N_ ("Wide Pixels"), "w" },
  { "tw-symmetry-x-symbolic", "studio.symmetry-x", N_ ("Symmetry, Left and Right"), "<Shift>x" },
  { "tw-symmetry-y-symbolic", "studio.symmetry-y", N_ ("Symmetry, Top and Bottom"), "<Shift>y" },
  { "tw-onion-skin-symbolic", "studio.onion-skin", N_ ("Onion Skin"), "F3" },
  { "tw-facing-left-symbolic", "studio.mirror", N_ ("Show Facing Left Too"), "F4" },
  { "tw-side-by-side-symbolic", "studio.side-by-side", N_ ("Frames Side by Side"), "F7" },
};

static TwFrameEditor *
editor_of (gpointer widget)
{
  return g_object_get_data (widget, "editor");
}

static void
choose_colour (TwFrameEditor *editor, int colour)
{
  tw_pixel_editor_choose_pen (editor->pixels, tw_frame_pen (colour));
}

static int
chosen_colour (TwFrameEditor *editor)
{
  return tw_frame_pen_colour (tw_pixel_editor_get_pen (editor->pixels));
}

static void
previous (gpointer editor)
{
  choose_colour (editor, (chosen_colour (editor) + TW_N_COLOURS - 1) % TW_N_COLOURS);
}

static void
next (gpointer editor)
{
  choose_colour (editor, (chosen_colour (editor) + 1) % TW_N_COLOURS);
}

static void
show_pen (TwSwatches *swatches)
{
  tw_swatches_set_colour (swatches, chosen_colour (editor_of (swatches)));
}

static int
shared_index (gpointer button)
{
  return GPOINTER_TO_INT (g_object_get_data (button, "index"));
}

static int
shared_colour (gpointer button)
{
  return tw_snapshot_game (tw_studio_peek (tw_studio_of (button)))->sprite_colours[shared_index (button)];
}

static void
draw_chip (GtkDrawingArea *chip, cairo_t *cr, int width, int height, gpointer button)
{
  const GdkRGBA colour = tw_display_colour (shared_colour (button));

  tw_draw_outline (cr, (TwRect){ 1, 1, width - 2, height - 2 }, 1, &colour);
  tw_draw_fill (cr, (TwRect){ 1, 1, width - 2, height - 2 }, &colour);
}

static void
show_shared (GtkWidget *button)
{
  g_autofree char *title = g_strdup_printf (_ ("Shared colour %d: %s, which any part can show"),
                                            shared_index (button) + 1, tw_colour_name (shared_colour (button)));

  tw_widget_describe (button, title, NULL);
  gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
}

static void
on_shared_clicked (GtkWidget *button, TwFrameEditor *editor)
{
  choose_colour (editor, shared_colour (button));
}

static GtkWidget *
shared_pen_new (TwFrameEditor *editor, int index)
{
  GtkWidget *chip = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 22, "content-height", 18, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", chip, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  g_object_set_data (G_OBJECT (button), "index", GINT_TO_POINTER (index));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chip), draw_chip, button, NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (on_shared_clicked), editor);
  tw_studio_follow (editor->studio, button, G_CALLBACK (show_shared));
  return button;
}

GtkWidget *
tw_frame_options_new (TwFrameEditor *editor, GtkWidget *owner)
{
  static const TwCommand commands[] = {
    { "previous", N_ ("Previous Colour"), "bracketleft", previous },
    { "next", N_ ("Next Colour"), "bracketright", next },
    { 0 },
  };
  GtkWidget *swatches = tw_swatches_new (TW_N_COLOURS);
  GtkWidget *pens = tw_row_new ("pens", shared_pen_new (editor, 0), shared_pen_new (editor, 1), swatches, NULL);
  GtkWidget *row = tw_row_new ("studio-options", pens, NULL);

  g_object_set (swatches, "column-homogeneous", FALSE, "margin-start", 6, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_hexpand (pens, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_box_append (GTK_BOX (row),
                    tw_flat_toggle_new (switches[i].icon, switches[i].action, _ (switches[i].title), switches[i].keys));
  g_object_set_data (G_OBJECT (swatches), "editor", editor);
  g_signal_connect_swapped (swatches, "chosen", G_CALLBACK (choose_colour), editor);
  g_signal_connect_object (editor->pixels, "notify::pen", G_CALLBACK (show_pen), swatches, G_CONNECT_SWAPPED);
  show_pen (TW_SWATCHES (swatches));
  tw_commands_install (owner, "pen", commands, editor);
  return row;
}
