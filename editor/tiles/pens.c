/* The four pens, and the colours that a char may have. */
#include "editor/tiles/shape-editor.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/canvas/draw.h"
#include "editor/form/colour-button.h"
#include "model/graphics/drawing/shape-canvas.h"
#include "model/graphics/palette.h"

#define N_PENS 4 /* from TW_PEN_BACKGROUND to TW_PEN_CHAR */
#define OWN (N_PENS - 1)

typedef struct {
  TwShapeEditor *editor;
  GtkWidget *buttons[N_PENS];
  TwSwatches *swatches;
  int shown[N_PENS]; /* the colours on the buttons */
} Pens;

static int
index_of (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (widget, "index"));
}

static int
chosen_index (const Pens *self)
{
  return MIN (tw_pixel_editor_get_pen (self->editor->pixels) - TW_PEN_BACKGROUND, OWN);
}

static gboolean
is_legal (const Pens *self, int index)
{
  return index == 0 || index == OWN || !tw_shape_editor_is_hires (self->editor);
}

static char *
describe_pen (int index, const char *colour)
{
  if (index == 0)
    return g_strdup_printf (_ ("Background pen: %s"), colour);
  if (index == OWN)
    return g_strdup_printf (_ ("Char colour pen: %s"), colour);
  return g_strdup_printf (_ ("Multicolour %d pen: %s"), index, colour);
}

static void
update (GtkWidget *box)
{
  Pens *self = g_object_get_data (G_OBJECT (box), "pens");
  TwShapeEditor *editor = self->editor;
  const TwArea *area = tw_tile_context_get_colours (editor->context);
  const int colours = area->hires ? TW_N_COLOURS : TW_MULTICOLOUR;
  const TwPen pen = tw_pixel_editor_get_pen (editor->pixels);

  if (pen >= TW_PEN_CHAR)
    editor->char_colour = pen - TW_PEN_CHAR;
  editor->char_colour %= colours;
  if (!is_legal (self, chosen_index (self)) || pen >= tw_char_pen (colours))
    g_object_set (editor->pixels, "pen", tw_char_pen (editor->char_colour), NULL);
  for (int i = 0; i < N_PENS; i++) {
    const int colour = i == OWN ? editor->char_colour : area->colours[i];

    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[i]), i == chosen_index (self));
    gtk_widget_set_visible (self->buttons[i], is_legal (self, i));
    if (colour != self->shown[i]) {
      g_autofree char *title = describe_pen (i, tw_colour_name (colour));

      self->shown[i] = colour;
      tw_widget_describe (self->buttons[i], title, NULL);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->buttons[i])));
    }
  }
  tw_swatches_set_colour (self->swatches, editor->char_colour);
  for (int colour = TW_MULTICOLOUR; colour < TW_N_COLOURS; colour++)
    gtk_widget_set_visible (gtk_grid_get_child_at (GTK_GRID (self->swatches), colour, 0), area->hires);
}

static void
choose (Pens *self, int index)
{
  tw_pixel_editor_choose_pen (self->editor->pixels,
                              index == OWN ? tw_char_pen (self->editor->char_colour) : TW_PEN_BACKGROUND + index);
}

static void
on_clicked (Pens *self, GtkButton *button)
{
  choose (self, index_of (button));
}

static void
on_colour_chosen (Pens *self, int colour)
{
  tw_pixel_editor_choose_pen (self->editor->pixels, tw_char_pen (colour));
}

static void
step (Pens *self, int by)
{
  int index = chosen_index (self);

  do
    index = (index + by + N_PENS) % N_PENS;
  while (!is_legal (self, index));
  choose (self, index);
}

static void
previous (gpointer self)
{
  step (self, -1);
}

static void
next (gpointer self)
{
  step (self, 1);
}

static const TwCommand commands[] = {
  { "previous", N_ ("Previous Pen"), "bracketleft|comma", previous },
  { "next", N_ ("Next Pen"), "bracketright|period", next },
  { 0 },
};

static void
draw_chip (GtkDrawingArea *chip, cairo_t *cr, int width, int height, gpointer colour)
{
  tw_draw_chip (cr, *(const int *) colour, width, height);
}

GtkWidget *
tw_pens_new (TwShapeEditor *editor, GtkWidget *owner)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  Pens *self = g_new0 (Pens, 1);

  self->editor = editor;
  g_object_set_data_full (G_OBJECT (box), "pens", self, g_free);
  gtk_widget_add_css_class (box, "pens");
  for (int i = 0; i < N_PENS; i++) {
    GtkWidget *chip = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 26, "content-height", 20, NULL);

    self->shown[i] = -1;
    self->buttons[i] =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", chip, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chip), draw_chip, &self->shown[i], NULL);
    g_object_set_data (G_OBJECT (self->buttons[i]), "index", GINT_TO_POINTER (i));
    g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_clicked), self);
    gtk_box_append (GTK_BOX (box), self->buttons[i]);
  }
  self->swatches = TW_SWATCHES (tw_swatches_new (TW_N_COLOURS));
  g_object_set (self->swatches, "column-homogeneous", FALSE, "margin-start", 8, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->swatches));
  tw_commands_install (owner, "pen", commands, self);
  g_signal_connect_swapped (self->swatches, "chosen", G_CALLBACK (on_colour_chosen), self);
  g_signal_connect_object (editor->pixels, "notify::pen", G_CALLBACK (update), box, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor->context, "changed", G_CALLBACK (update), box, G_CONNECT_SWAPPED);
  update (box);
  return box;
}
