/* The control for a script or a module: a drop-down, and a button that opens the chosen one or makes a new one. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/form/control.h"
#include "model/script/library.h"
#include "model/world/things/placing.h"

static TwId
chosen_source (const TwControl *control, gconstpointer record)
{
  TwId id = TW_CONTROL_VALUE (TwId, control, record);

  return tw_snapshot_get (tw_document_peek (control->document), control->field->target, id) != NULL ? id : TW_ID_NONE;
}

static char *
describe_button (const TwControl *control, gboolean chosen)
{
  if (control->field->target == TW_KIND_SCRIPT)
    return g_strdup_printf (chosen ? _ ("Open the Script: %s") : _ ("New Script: %s"), control->name);
  return g_strdup_printf (chosen ? _ ("Open the Module: %s") : _ ("New Module: %s"), control->name);
}

static void
show (const TwControl *control, gconstpointer record)
{
  GtkWidget *button = gtk_widget_get_last_child (control->widget);
  gboolean chosen = chosen_source (control, record) != TW_ID_NONE;
  g_autofree char *title = describe_button (control, chosen);

  tw_controls_show (gtk_widget_get_first_child (control->widget), record);
  gtk_button_set_icon_name (GTK_BUTTON (button), chosen ? "document-edit-symbolic" : "list-add-symbolic");
  tw_widget_describe (button, title, NULL);
}

/* "Keeper", or "Keeper, on defeat". */
static char *
suggest_name (const TwControl *control, const TwRecord *record)
{
  g_autofree char *title = g_utf8_strdown (_ (control->row->title), -1);
  g_autofree char *thing = record->name[0] != '\0' && record->kind != TW_KIND_GAME
                               ? g_utf8_substring (record->name, 0, MIN (g_utf8_strlen (record->name, -1), 60))
                               : tw_thing_title (tw_document_peek (control->document), record);

  if (g_str_equal (control->field->name, tw_kind_info (control->field->target)->name))
    return g_steal_pointer (&thing);
  return g_strjoin (", ", thing, title, NULL);
}

/* Adding the source and choosing it are one undo step. */
static TwId
add_source (const TwControl *control, GError **error)
{
  TwProject *project = tw_document_get_project (control->document);
  g_autofree char *name = suggest_name (control, tw_form_get_record (control->form));
  gpointer changed;
  TwId id;

  tw_project_begin (project, control->field->target == TW_KIND_SCRIPT ? _ ("New Script") : _ ("New Module"));
  id = tw_source_add (project, control->field->target, name, NULL, error);
  if (id == TW_ID_NONE) {
    tw_project_abort (project);
    return TW_ID_NONE;
  }
  changed = tw_form_begin_change (control);
  TW_CONTROL_VALUE (TwId, control, changed) = id;
  tw_form_store (control, changed);
  return tw_project_commit (project, error) ? id : TW_ID_NONE;
}

static void
on_clicked (const TwControl *control)
{
  g_autoptr (GError) error = NULL;
  TwId id = chosen_source (control, tw_form_get_record (control->form));

  if (id == TW_ID_NONE)
    id = add_source (control, &error);
  if (id != TW_ID_NONE)
    tw_document_reveal (control->document, (TwReveal){ .kind = control->field->target, .id = id });
  else
    tw_document_report (control->document, error);
}

void
tw_control_init_source (TwControl *control)
{
  GtkWidget *button = gtk_button_new ();
  TwControl *reference = g_memdup2 (control, sizeof *control);

  tw_control_init_reference (reference);
  g_object_set_data_full (G_OBJECT (reference->widget), "control", reference, g_free);
  control->widget = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  control->show = show;
  gtk_box_append (GTK_BOX (control->widget), reference->widget);
  gtk_box_append (GTK_BOX (control->widget), button);
  tw_widget_describe (button, control->name, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), control);
}
