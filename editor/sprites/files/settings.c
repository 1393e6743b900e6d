#include "editor/sprites/files/settings.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/number.h"
#include "editor/world/areas/question.h"
#include "importers/file.h"

enum {
  WIDTH,
  HEIGHT,
  MARGIN,
  SPACING,
  N_NUMBERS
};

struct _TwImportSettings {
  GtkBox parent;
  TwSpriteOptions options;
  gboolean showing;
  GtkWidget *grid;
  GtkSpinButton *numbers[N_NUMBERS];
  GtkCheckButton *wide, *keyed, *tiles;
};

G_DEFINE_FINAL_TYPE (TwImportSettings, tw_import_settings, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_changed (TwImportSettings *self, gpointer control)
{
  if (self->showing)
    return;
  if (control == self->keyed) {
    self->options.keyed = tw_choice (gtk_check_button_get_active (self->keyed));
  } else if (control == self->tiles) {
    self->options.tiles = gtk_check_button_get_active (self->tiles);
  } else {
    self->options.wide = tw_choice (gtk_check_button_get_active (self->wide));
    if (control != self->wide) {
      self->options.width = gtk_spin_button_get_value_as_int (self->numbers[WIDTH]);
      self->options.height = gtk_spin_button_get_value_as_int (self->numbers[HEIGHT]);
      self->options.margin = gtk_spin_button_get_value_as_int (self->numbers[MARGIN]);
      self->options.spacing = gtk_spin_button_get_value_as_int (self->numbers[SPACING]);
    }
  }
  g_signal_emit (self, changed_signal, 0);
}

TwSpriteOptions
tw_import_settings_get (TwImportSettings *self)
{
  return self->options;
}

void
tw_import_settings_show (TwImportSettings *self, const TwSpriteDraft *draft)
{
  self->showing = TRUE;
  if (draft->source == TW_SOURCE_GRID && self->options.width == 0) {
    gtk_spin_button_set_value (self->numbers[WIDTH], draft->options.width);
    gtk_spin_button_set_value (self->numbers[HEIGHT], draft->options.height);
  }
  gtk_check_button_set_active (self->wide, draft->options.wide == TW_CHOICE_YES);
  gtk_check_button_set_active (self->keyed, draft->options.keyed == TW_CHOICE_YES);
  gtk_widget_set_visible (self->grid, draft->source == TW_SOURCE_GRID);
  gtk_widget_set_visible (GTK_WIDGET (self->wide), draft->source != TW_SOURCE_HARDWARE);
  gtk_widget_set_visible (GTK_WIDGET (self->keyed), draft->opaque);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), draft->tiles > 0);
  self->showing = FALSE;
}

static void
add_numbers (TwImportSettings *self)
{
  static const struct {
    const char *title, *description;
    int least, first;
  } rows[N_NUMBERS] = {
    [WIDTH] = { N_ ("Frame width"), N_ ("Width of a Frame, in the Image's Pixels"), 1, TW_PART_WIDTH },
    [HEIGHT] = { N_ ("Frame height"), N_ ("Height of a Frame"), 1, TW_PART_HEIGHT },
    [MARGIN] = { N_ ("Margin"), N_ ("Pixels Above and to the Left of the Grid"), 0, 0 },
    [SPACING] = { N_ ("Spacing"), N_ ("Pixels Between Frames"), 0, 0 },
  };

  for (int i = 0; i < N_NUMBERS; i++) {
    GtkWidget *number = tw_number_new (rows[i].least, TW_MAX_DRAFT_WIDTH);

    self->numbers[i] = GTK_SPIN_BUTTON (number);
    gtk_spin_button_set_value (self->numbers[i], rows[i].first);
    gtk_widget_set_hexpand (number, TRUE);
    tw_question_add_row (GTK_GRID (self->grid), i, _ (rows[i].title), number);
    tw_widget_describe (number, _ (rows[i].description), NULL);
    g_signal_connect_swapped (number, "value-changed", G_CALLBACK (on_changed), self);
  }
}

static GtkCheckButton *
add_check (TwImportSettings *self, const char *label, const char *tooltip)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "tooltip-text", tooltip, "visible", FALSE, NULL);

  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_changed), self);
  gtk_box_append (GTK_BOX (self), check);
  return GTK_CHECK_BUTTON (check);
}

TwImportSettings *
tw_import_settings_new (GFile *file)
{
  TwImportSettings *self =
      g_object_new (TW_TYPE_IMPORT_SETTINGS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  /* A PNG has its grid from the start, for it may take one to read the file at all. */
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, "visible",
                             tw_file_has_extension (file, "png"), NULL);
  gtk_box_append (GTK_BOX (self), self->grid);
  add_numbers (self);
  self->wide = add_check (self, _ ("Wide pixels"), _ ("Multicolour Art at Half Width: Each Pixel Becomes Two"));
  self->keyed = add_check (self, _ ("Top left colour is transparent"), _ ("The Image Has No Transparency of Its Own"));
  self->tiles =
      add_check (self, _ ("Tiles instead of sprites"), _ ("Each of SpritePad's Tiles Becomes One Large Frame"));
  return self;
}

static void
tw_import_settings_class_init (TwImportSettingsClass *class)
{
  changed_signal =
      g_signal_new ("changed", TW_TYPE_IMPORT_SETTINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_import_settings_init (TwImportSettings *self)
{
}
