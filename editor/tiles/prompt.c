#include "editor/tiles/prompt.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/form/number.h"

typedef struct {
  TwAnswer answer;
  gboolean (*act) (const TwAnswer *answer, GError **error);
  GtkEditable *name;
  GtkSpinButton *width, *height;
} Asking;

static int
read_number (GtkSpinButton *number)
{
  gtk_spin_button_update (number);
  return gtk_spin_button_get_value_as_int (number);
}

static void
on_accepted (Asking *self)
{
  TwDocument *document = tw_tile_context_get_document (self->answer.context);
  g_autoptr (GError) error = NULL;

  if (self->name != NULL)
    self->answer.name = gtk_editable_get_text (self->name);
  if (self->width != NULL)
    self->answer.size = (TwPoint){ read_number (self->width), read_number (self->height) };
  if (!self->act (&self->answer, &error))
    tw_document_report (document, error);
}

static gpointer
add_row (GtkGrid *grid, int row, const char *title, GtkWidget *control)
{
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), 0, row, 1, 1);
  gtk_grid_attach (grid, control, 1, row, 1, 1);
  gtk_widget_set_hexpand (control, TRUE);
  tw_widget_describe (control, title, NULL);
  return control;
}

static GtkSpinButton *
add_side (GtkGrid *grid, int row, const char *title, int value)
{
  GtkSpinButton *number = add_row (grid, row, title, tw_number_new (1, TW_MAX_SHAPE_SIDE));

  gtk_spin_button_set_value (number, value);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (number))), TRUE);
  return number;
}

static void
add_fields (Asking *self, AdwMessageDialog *dialog)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (grid));
  if (self->answer.name != NULL) {
    self->name = add_row (grid, 0, _ ("Name"), g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, NULL));
    gtk_editable_set_text (self->name, self->answer.name);
    tw_dialog_require_text (dialog, self->name);
  }
  if (self->answer.size.x > 0) {
    self->width = add_side (grid, 1, _ ("Width in tiles"), self->answer.size.x);
    self->height = add_side (grid, 2, _ ("Height in tiles"), self->answer.size.y);
  }
}

void
tw_prompt (GtkWidget *widget, TwPrompt prompt)
{
  AdwMessageDialog *dialog = tw_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), prompt.heading, prompt.body,
                                            prompt.accept, prompt.destructive);
  const gboolean has_fields = prompt.initial.name != NULL || prompt.initial.size.x > 0;
  Asking *self = g_new (Asking, 1);

  *self = (Asking){ .answer = prompt.initial, .act = prompt.act };
  g_object_set_data_full (G_OBJECT (dialog), "asking", self, g_free);
  if (has_fields)
    add_fields (self, dialog);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (on_accepted), self);
  gtk_window_present (GTK_WINDOW (dialog));
  if (has_fields)
    gtk_widget_grab_focus (self->name != NULL ? GTK_WIDGET (self->name) : GTK_WIDGET (self->width));
}
