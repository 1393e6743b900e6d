/* The controls for text, numbers, colours, booleans, enums and flags. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/chooser.h"
#include "editor/form/colour-button.h"
#include "editor/form/control.h"
#include "editor/form/number.h"
#include "editor/form/titles.h"

gpointer
tw_control_holder (const TwControl *control, gconstpointer record)
{
  if (control->list == NULL)
    return (gpointer) record;
  return tw_field_item (control->list->field, record,
                        control->list->widget != NULL ? control->index : control->list->index);
}

static void
store_int (const TwControl *control, int value)
{
  gpointer changed = tw_form_begin_change (control);

  if (changed == NULL)
    return;
  TW_CONTROL_VALUE (int, control, changed) = value;
  tw_form_store (control, changed);
}

static void
on_leaving (TwControl *control, void (*handler) (const TwControl *control))
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (handler), control);
  gtk_widget_add_controller (control->widget, focus);
}

/* Text is stored as it is typed. While it is refused, as a name that is taken, the entry keeps the reason. */
static void
set_refusal (const TwControl *control, GError *error)
{
  g_object_set_data_full (G_OBJECT (control->widget), "refusal", error, (GDestroyNotify) g_error_free);
  (error != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (control->widget, "error");
}

static void
show_text (const TwControl *control, gconstpointer record)
{
  const char *text = TW_CONTROL_VALUE (char *, control, record);

  set_refusal (control, NULL);
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (control->widget)), text))
    gtk_editable_set_text (GTK_EDITABLE (control->widget), text);
}

static void
on_typed (const TwControl *control)
{
  gpointer changed = tw_form_begin_change (control);
  GError *error = NULL;

  if (changed == NULL)
    return;
  g_free (TW_CONTROL_VALUE (char *, control, changed));
  TW_CONTROL_VALUE (char *, control, changed) = g_strdup (gtk_editable_get_text (GTK_EDITABLE (control->widget)));
  if (!tw_form_store_in_run (control, changed, &error))
    set_refusal (control, error);
}

static void
finish_typing (const TwControl *control)
{
  g_autoptr (GError) refusal = g_object_steal_data (G_OBJECT (control->widget), "refusal");

  if (refusal != NULL)
    tw_form_fail_run (control, refusal);
  tw_form_end_run (control);
}

static void
init_text (TwControl *control)
{
  control->widget = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 12, "enable-undo", FALSE,
                                  "placeholder-text", tw_translated (control->row->none), NULL);
  control->show = show_text;
  tw_widget_describe (control->widget, control->name, NULL);
  g_signal_connect_swapped (control->widget, "changed", G_CALLBACK (on_typed), control);
  g_signal_connect_swapped (control->widget, "activate", G_CALLBACK (finish_typing), control);
  on_leaving (control, finish_typing);
}

static void
show_number (const TwControl *control, gconstpointer record)
{
  GtkSpinButton *number = GTK_SPIN_BUTTON (control->widget);
  const int value = TW_CONTROL_VALUE (int, control, record);

  /* A stored value that is too large is shown as it is. */
  if (control->row->most != NULL) {
    const int most = control->row->most (tw_document_peek (control->document), record);

    gtk_spin_button_set_range (number, control->field->min, MAX (most, value));
  }
  gtk_spin_button_set_value (number, value);
}

static void
on_spun (const TwControl *control)
{
  gpointer changed = tw_form_begin_change (control);
  g_autoptr (GError) error = NULL;

  if (changed == NULL)
    return;
  TW_CONTROL_VALUE (int, control, changed) = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control->widget));
  if (tw_form_store_in_run (control, changed, &error))
    return;
  tw_form_end_run (control);
  tw_form_fail_run (control, error);
}

/* The wheel scrolls the sidebar, and changes no number that passes under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller), GTK_PHASE_NONE);
  }
}

static void
init_number (TwControl *control)
{
  control->widget = tw_number_new (control->field->min, control->field->max);
  control->show = show_number;
  g_object_set (control->widget, "width-chars", 3, "max-width-chars", 3, "enable-undo", FALSE, "hexpand",
                control->list == NULL || control->list->widget == NULL || control->list->row->item_title != NULL, NULL);
  ignore_wheel (control->widget);
  tw_widget_describe (control->widget, control->name, NULL);
  g_signal_connect_swapped (control->widget, "value-changed", G_CALLBACK (on_spun), control);
  on_leaving (control, tw_form_end_run);
}

static void
show_colour (const TwControl *control, gconstpointer record)
{
  tw_colour_button_set_colour (TW_COLOUR_BUTTON (control->widget), TW_CONTROL_VALUE (int, control, record));
}

static void
init_colour (TwControl *control)
{
  control->widget = tw_colour_button_new (control->name, TRUE);
  control->show = show_colour;
  gtk_widget_set_hexpand (control->widget, TRUE);
  g_signal_connect_swapped (control->widget, "chosen", G_CALLBACK (store_int), control);
}

static void
show_enum (const TwControl *control, gconstpointer record)
{
  int value = TW_CONTROL_VALUE (int, control, record);

  tw_chooser_show (TW_CHOOSER (control->widget), _ (control->row->titles[value]), (guint64) value);
}

static void
fill_enum (const TwControl *control)
{
  for (int value = 0; control->field->names[value] != NULL; value++)
    tw_chooser_add (TW_CHOOSER (control->widget), _ (control->row->titles[value]), (guint64) value);
}

static void
on_enum_chosen (const TwControl *control, guint64 value)
{
  store_int (control, (int) value);
}

static void
init_enum (TwControl *control)
{
  control->widget = tw_chooser_new (control->name);
  control->show = show_enum;
  g_signal_connect_swapped (control->widget, "fill", G_CALLBACK (fill_enum), control);
  g_signal_connect_swapped (control->widget, "chosen", G_CALLBACK (on_enum_chosen), control);
}

/* Flags are a column of check buttons, from the lowest bit. A boolean is a column of one. */
static void
show_checks (const TwControl *control, gconstpointer record)
{
  int bits = TW_CONTROL_VALUE (int, control, record);

  if (control->field->type == TW_FIELD_BOOL)
    bits = bits != 0;
  for (GtkWidget *check = gtk_widget_get_first_child (control->widget); check != NULL;
       check = gtk_widget_get_next_sibling (check), bits >>= 1)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check), bits & 1);
}

static void
on_toggled (const TwControl *control)
{
  int bits = 0;

  for (GtkWidget *check = gtk_widget_get_last_child (control->widget); check != NULL;
       check = gtk_widget_get_prev_sibling (check))
    bits = bits << 1 | gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
  store_int (control, bits);
}

static void
add_check (TwControl *control, const char *title)
{
  GtkWidget *check = gtk_check_button_new_with_label (title);

  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_toggled), control);
  gtk_box_append (GTK_BOX (control->widget), check);
}

static void
init_checks (TwControl *control)
{
  control->widget = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  control->show = show_checks;
  if (control->field->type == TW_FIELD_BOOL)
    add_check (control, _ (control->row->title));
  for (int bit = 0; control->field->type == TW_FIELD_FLAGS && control->field->names[bit] != NULL; bit++)
    add_check (control, _ (control->row->titles[bit]));
}

static void
free_control (gpointer data)
{
  TwControl *control = data;

  g_free (control->name);
  g_free (control);
}

/* Takes `name`. */
static GtkWidget *
bind (TwControl like, const TwField *field, char *name)
{
  static void (*const inits[]) (TwControl *) = {
    [TW_FIELD_INT] = init_number,           [TW_FIELD_BOOL] = init_checks, [TW_FIELD_ENUM] = init_enum,
    [TW_FIELD_FLAGS] = init_checks,         [TW_FIELD_TEXT] = init_text,   [TW_FIELD_REF] = tw_control_init_reference,
    [TW_FIELD_LIST] = tw_control_init_list,
  };
  TwControl *control = g_memdup2 (&like, sizeof like);

  g_assert (field != NULL && inits[field->type] != NULL);
  g_assert (like.row->titles != NULL || (field->type != TW_FIELD_ENUM && field->type != TW_FIELD_FLAGS));
  control->field = field;
  control->name = name;
  if (field->type == TW_FIELD_REF && (field->target == TW_KIND_SCRIPT || field->target == TW_KIND_MODULE))
    tw_control_init_source (control);
  else
    (like.row->colour ? init_colour : inits[field->type]) (control);
  g_object_set_data_full (G_OBJECT (control->widget), "control", control, free_control);
  return control->widget;
}

static void
show_reading (GtkSpinButton *number, GtkLabel *unit)
{
  const TwControl *control = g_object_get_data (G_OBJECT (number), "control");
  g_autofree char *text = control->row->reading (gtk_spin_button_get_value_as_int (number));

  gtk_label_set_text (unit, text);
}

static GtkWidget *
unit_new (const TwFormRow *row, GtkWidget *number)
{
  GtkWidget *unit = gtk_label_new (tw_translated (row->unit));

  gtk_widget_add_css_class (unit, "dim-label");
  gtk_widget_add_css_class (unit, "unit");
  gtk_label_set_xalign (GTK_LABEL (unit), 0);
  if (row->reading != NULL) {
    g_signal_connect_object (number, "value-changed", G_CALLBACK (show_reading), unit, 0);
    show_reading (GTK_SPIN_BUTTON (number), GTK_LABEL (unit));
  }
  return unit;
}

GtkWidget *
tw_control_new (TwControl like, const TwField *fields)
{
  const TwFormRow *row = like.row;
  GtkBox *box;

  if (row->second == NULL && row->unit == NULL && row->reading == NULL)
    return bind (like, like.field, g_strdup (like.name));
  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  if (row->second == NULL) {
    gtk_box_append (box, bind (like, like.field, g_strdup (like.name)));
  } else {
    gtk_box_append (box, bind (like, like.field, g_strjoin (" ", like.name, row->field, NULL)));
    gtk_box_append (box,
                    bind (like, tw_fields_find (fields, row->second), g_strjoin (" ", like.name, row->second, NULL)));
  }
  if (row->unit != NULL || row->reading != NULL)
    gtk_box_append (box, unit_new (row, gtk_widget_get_first_child (GTK_WIDGET (box))));
  return GTK_WIDGET (box);
}

void
tw_controls_show (GtkWidget *widget, gconstpointer record)
{
  const TwControl *control = g_object_get_data (G_OBJECT (widget), "control");

  if (control != NULL) {
    control->show (control, record);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    tw_controls_show (child, record);
}
