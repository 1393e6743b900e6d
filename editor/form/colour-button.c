#include "editor/form/colour-button.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/draw.h"
#include "editor/form/titles.h"
#include "model/graphics/palette.h"

#define CHIP_SIDE 16

struct _TwSwatches {
  GtkGrid parent;
  GtkWidget *buttons[TW_N_COLOURS];
};

struct _TwColourButton {
  AdwBin parent;
  GtkMenuButton *button;
  GtkWidget *face;
  TwSwatches *swatches;
};

G_DEFINE_FINAL_TYPE (TwSwatches, tw_swatches, GTK_TYPE_GRID)
G_DEFINE_FINAL_TYPE (TwColourButton, tw_colour_button, ADW_TYPE_BIN)

static int
colour_of (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (widget, "colour"));
}

static void
draw_chip (GtkDrawingArea *chip, cairo_t *cr, int width, int height, gpointer data)
{
  tw_draw_chip (cr, colour_of (chip), width, height);
}

/* A chip of colour, and perhaps its name. */
static GtkWidget *
face_new (gboolean named)
{
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *chip = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", named ? CHIP_SIDE : CHIP_SIDE * 3 / 4,
                                  "content-height", CHIP_SIDE, "valign", GTK_ALIGN_CENTER, "hexpand", !named, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chip), draw_chip, NULL, NULL);
  gtk_box_append (GTK_BOX (face), chip);
  gtk_box_append (GTK_BOX (face), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "visible", named, NULL));
  gtk_widget_set_hexpand (face, FALSE);
  return face;
}

static void
show_on_face (GtkWidget *face, int colour)
{
  const char *title = tw_colour_title (colour);
  GtkWidget *chip = gtk_widget_get_first_child (face);

  g_object_set_data (G_OBJECT (chip), "colour", GINT_TO_POINTER (colour));
  gtk_widget_queue_draw (chip);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (face)), title);
}

static void
add_chosen_signal (gpointer class)
{
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
}

static void
on_swatch_clicked (TwSwatches *self, GtkButton *button)
{
  tw_swatches_set_colour (self, colour_of (button));
  g_signal_emit_by_name (self, "chosen", colour_of (button));
}

static TwSwatches *
swatches_new (int columns, gboolean named)
{
  TwSwatches *self = g_object_new (TW_TYPE_SWATCHES, "column-homogeneous", TRUE, NULL);

  for (int colour = 0; colour < TW_N_COLOURS; colour++) {
    const char *title = tw_colour_title (colour);
    GtkWidget *face = face_new (named);
    GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    show_on_face (face, colour);
    tw_widget_describe (button, title, NULL);
    g_object_set_data (G_OBJECT (button), "colour", GINT_TO_POINTER (colour));
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_swatch_clicked), self, G_CONNECT_SWAPPED);
    if (named)
      gtk_grid_attach (GTK_GRID (self), button, colour * columns / TW_N_COLOURS, colour % (TW_N_COLOURS / columns), 1,
                       1);
    else
      gtk_grid_attach (GTK_GRID (self), button, colour % columns, colour / columns, 1, 1);
    self->buttons[colour] = button;
  }
  gtk_widget_add_css_class (GTK_WIDGET (self), named ? "named-swatches" : "swatches");
  return self;
}

GtkWidget *
tw_swatches_new (int columns)
{
  return GTK_WIDGET (swatches_new (columns, FALSE));
}

void
tw_swatches_set_purpose (TwSwatches *self, const char *purpose)
{
  for (int colour = 0; colour < TW_N_COLOURS; colour++) {
    /* Translators: what a colour is chosen for, and the colour: "Step: Light blue". */
    g_autofree char *title = g_strdup_printf (_ ("%s: %s"), purpose, tw_colour_title (colour));

    tw_widget_describe (self->buttons[colour], title, NULL);
  }
}

void
tw_swatches_set_colour (TwSwatches *self, int colour)
{
  for (int i = 0; i < TW_N_COLOURS; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[i]), i == colour);
}

void
tw_swatches_set_legal (TwSwatches *self, guint legal)
{
  for (int i = 0; i < TW_N_COLOURS; i++)
    gtk_widget_set_sensitive (self->buttons[i], (legal >> i & 1) != 0);
}

static void
tw_swatches_class_init (TwSwatchesClass *class)
{
  add_chosen_signal (class);
}

static void
tw_swatches_init (TwSwatches *self)
{
}

static void
on_chosen (TwColourButton *self, int colour)
{
  gtk_menu_button_popdown (self->button);
  show_on_face (self->face, colour);
  g_signal_emit_by_name (self, "chosen", colour);
}

GtkWidget *
tw_colour_button_new (const char *title, gboolean named)
{
  TwColourButton *self = g_object_new (TW_TYPE_COLOUR_BUTTON, NULL);

  self->face = face_new (named);
  self->swatches = swatches_new (2, TRUE);
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->face, "popover",
                    g_object_new (GTK_TYPE_POPOVER, "child", self->swatches, "has-arrow", FALSE, NULL), NULL);
  gtk_widget_set_halign (gtk_widget_get_parent (self->face), GTK_ALIGN_FILL);
  gtk_widget_set_size_request (self->face, CHIP_SIDE, -1);
  tw_widget_describe (GTK_WIDGET (self->button), title, NULL);
  g_signal_connect_object (self->swatches, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  tw_colour_button_set_colour (self, 0);
  return GTK_WIDGET (self);
}

void
tw_colour_button_set_colour (TwColourButton *self, int colour)
{
  show_on_face (self->face, colour);
  tw_swatches_set_colour (self->swatches, colour);
}

static void
tw_colour_button_class_init (TwColourButtonClass *class)
{
  add_chosen_signal (class);
}

static void
tw_colour_button_init (TwColourButton *self)
{
}
