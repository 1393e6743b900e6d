#include "editor/world/areas/size-field.h"

#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "editor/app/command.h"
#include "editor/form/number.h"
#include "model/world/world.h"

#define MOST_TILES 1024 /* on each side, so that any size is within TW_MAX_AREA_CELLS */

struct _TwSizeField {
  GtkBox parent;
  GtkSpinButton *width, *height;
  GtkLabel *note;
  TwPoint unit; /* tiles */
};

G_DEFINE_FINAL_TYPE (TwSizeField, tw_size_field, GTK_TYPE_BOX)

char *
tw_size_describe (int width, int height)
{
  const TwPoint tenths = { width * 10 / TW_SCREEN_WIDTH, height * 10 / TW_SCREEN_HEIGHT };

  return g_strdup_printf (_ ("%d × %d tiles, %g × %g screens"), width, height, tenths.x / 10.0, tenths.y / 10.0);
}

char *
tw_size_warning (int width, int height)
{
  if (MAX (width, height) > C64_MAX_AREA_SIDE)
    return g_strdup_printf (_ ("Too large to build: at most %d tiles a side"), C64_MAX_AREA_SIDE);
  if (width * height > C64_MAX_AREA_CELLS)
    return g_strdup_printf (_ ("Too large to build: at most %d tiles in all"), C64_MAX_AREA_CELLS);
  if (width < C64_MIN_AREA_WIDTH || height < C64_MIN_AREA_HEIGHT)
    return g_strdup_printf (_ ("The game fills it up to %d × %d tiles"), C64_MIN_AREA_WIDTH, C64_MIN_AREA_HEIGHT);
  return NULL;
}

static TwPoint
shown_size (TwSizeField *self)
{
  return (TwPoint){ gtk_spin_button_get_value_as_int (self->width) * self->unit.x,
                    gtk_spin_button_get_value_as_int (self->height) * self->unit.y };
}

TwPoint
tw_size_field_get_size (TwSizeField *self)
{
  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  return shown_size (self);
}

static void
update_note (TwSizeField *self)
{
  TwPoint size = shown_size (self);
  g_autofree char *warning = tw_size_warning (size.x, size.y);
  g_autofree char *description = tw_size_describe (size.x, size.y);

  gtk_label_set_text (self->note, warning != NULL ? warning : description);
  gtk_widget_set_css_classes (GTK_WIDGET (self->note),
                              (const char *[]){ "caption", warning != NULL ? "warning" : "dim-label", NULL });
}

static void
show_number (GtkSpinButton *spin, int tiles, int unit)
{
  int most = MAX (MOST_TILES, tiles) / unit;
  int value = (tiles + unit - 1) / unit;

  gtk_spin_button_set_range (spin, 1, most);
  gtk_spin_button_set_value (spin, value);
}

static void
show_size (TwSizeField *self, TwPoint size, gboolean in_screens)
{
  self->unit = in_screens ? (TwPoint){ TW_SCREEN_WIDTH, TW_SCREEN_HEIGHT } : (TwPoint){ 1, 1 };
  show_number (self->width, size.x, self->unit.x);
  show_number (self->height, size.y, self->unit.y);
  update_note (self);
}

static void
on_unit_changed (TwSizeField *self, GtkToggleButton *screens)
{
  show_size (self, tw_size_field_get_size (self), gtk_toggle_button_get_active (screens));
}

static GtkSpinButton *
add_number (TwSizeField *self, GtkBox *row, const char *title)
{
  GtkWidget *spin = tw_number_new (1, MOST_TILES);

  g_object_set (spin, "hexpand", TRUE, "width-chars", 4, NULL);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  tw_widget_describe (spin, title, NULL);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (update_note), self);
  gtk_box_append (row, spin);
  return GTK_SPIN_BUTTON (spin);
}

GtkWidget *
tw_size_field_new (TwPoint size)
{
  TwSizeField *self = g_object_new (TW_TYPE_SIZE_FIELD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gboolean in_screens = size.x % TW_SCREEN_WIDTH == 0 && size.y % TW_SCREEN_HEIGHT == 0;
  GtkBox *numbers = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkBox *units = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *screens = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Screens"), "active", in_screens, NULL);
  GtkWidget *tiles =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Tiles"), "group", screens, "active", !in_screens, NULL);

  self->width = add_number (self, numbers, _ ("Width"));
  gtk_box_append (numbers, gtk_label_new ("×"));
  self->height = add_number (self, numbers, _ ("Height"));
  self->note = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (units), "linked");
  gtk_box_append (units, screens);
  gtk_box_append (units, tiles);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (numbers));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (units));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->note));
  g_signal_connect_swapped (screens, "toggled", G_CALLBACK (on_unit_changed), self);
  show_size (self, size, in_screens);
  return GTK_WIDGET (self);
}

static void
tw_size_field_class_init (TwSizeFieldClass *class)
{
}

static void
tw_size_field_init (TwSizeField *self)
{
}
