#include "editor/tiles/budget/meter.h"

#include "editor/app/tooltip.h"
#include "editor/canvas/draw.h"
#include "editor/tiles/budget/parts.h"
#include "editor/tiles/budget/pictures.h"

#define BAR_HEIGHT 6
#define INLINE_BAR_WIDTH 40

struct _TwMeter {
  GtkGrid parent;
  GtkWidget *bar;
  GtkLabel *text;
  guint value, limit, warning;
};

G_DEFINE_FINAL_TYPE (TwMeter, tw_meter, GTK_TYPE_GRID)

static void
draw_bar (GtkDrawingArea *bar, cairo_t *cr, int width, int height, gpointer data)
{
  TwMeter *self = data;
  const double scale = (double) width / MAX (MAX (self->value, self->limit), 1);
  const guint marks[] = { self->warning, self->limit };
  GdkRGBA fill, trough;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (bar)), &fill);
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &trough);
  trough.alpha = 0.15F;
  tw_draw_fill (cr, (TwRect){ 0, 0, width, height }, &trough);
  tw_draw_fill (cr, (TwRect){ 0, 0, (int) (self->value * scale + 0.5), height }, &fill);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    if (marks[i] > 0 && marks[i] < MAX (self->value, self->limit))
      tw_draw_fill (cr, (TwRect){ (int) (marks[i] * scale) - 1, 0, 2, height }, &fill);
  }
}

void
tw_meter_show (TwMeter *self, TwMeterReading reading)
{
  const char *alarm = reading.value > reading.limit                            ? "error"
                      : reading.warning > 0 && reading.value > reading.warning ? "warning"
                                                                               : NULL;

  self->value = reading.value;
  self->limit = reading.limit;
  self->warning = reading.warning;
  gtk_label_set_label (self->text, reading.text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->text), (const char *[]){ "numeric", alarm, NULL });
  gtk_widget_set_css_classes (self->bar, (const char *[]){ alarm != NULL ? alarm : "accent", NULL });
  tw_widget_set_tooltip (GTK_WIDGET (self), reading.tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) reading.limit,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) reading.value,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, reading.text, -1);
  gtk_widget_queue_draw (self->bar);
}

TwMeter *
tw_meter_new (const char *title, TwMeterLayout layout)
{
  const gboolean stacked = layout == TW_METER_STACKED;
  TwMeter *self = g_object_new (TW_TYPE_METER, "column-spacing", 6, "row-spacing", 3, "valign", GTK_ALIGN_CENTER, NULL);

  self->bar = tw_picture_area_new (INLINE_BAR_WIDTH, BAR_HEIGHT, draw_bar, self);
  self->text = tw_line_new (NULL);
  gtk_widget_set_valign (self->bar, GTK_ALIGN_CENTER);
  g_object_set (self->text, "hexpand", stacked, "xalign", stacked ? 1.0 : 0.0, NULL);
  gtk_grid_attach (GTK_GRID (self), gtk_label_new (title), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (self), self->bar, !stacked, stacked, stacked ? 3 : 1, 1);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->text), 2, 0, 1, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return self;
}

static void
tw_meter_class_init (TwMeterClass *class)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_METER);
}

static void
tw_meter_init (TwMeter *self)
{
}
