#include "editor/world/areas/name-field.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "model/world/areas/level.h"

typedef struct {
  TwDocument *document;
  TwKind kind;
  TwId id;
  GtkWidget *field;
} NameCheck;

static void
check_name (GtkWidget *entry, const NameCheck *check)
{
  GtkWidget *reason = gtk_widget_get_next_sibling (entry);
  GtkWidget *dialog = gtk_widget_get_ancestor (entry, ADW_TYPE_MESSAGE_DIALOG);
  g_autofree char *name = tw_name_field_dup_name (check->field);
  g_autoptr (GError) error = NULL;
  gboolean good = tw_world_check_name (tw_document_peek (check->document), check->kind, check->id, name, &error);

  gtk_label_set_text (GTK_LABEL (reason), good ? "" : error->message);
  gtk_widget_set_visible (reason, !good && *name != '\0');
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (dialog), "accept", good);
}

GtkWidget *
tw_name_field_new (TwDocument *document, TwKind kind, TwId id, const char *name)
{
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL);
  GtkWidget *reason = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "max-width-chars", 56, NULL);
  NameCheck *check = g_memdup2 (&(NameCheck){ document, kind, id, field }, sizeof *check);

  tw_widget_describe (entry, _ ("Name"), NULL);
  gtk_widget_set_visible (reason, FALSE);
  gtk_widget_add_css_class (reason, "error");
  gtk_widget_add_css_class (reason, "caption");
  gtk_box_append (GTK_BOX (field), entry);
  gtk_box_append (GTK_BOX (field), reason);
  g_object_set_data_full (G_OBJECT (entry), "check", check, g_free);
  g_signal_connect (entry, "changed", G_CALLBACK (check_name), check);
  return field;
}

char *
tw_name_field_dup_name (GtkWidget *field)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (gtk_widget_get_first_child (field)))));
}
