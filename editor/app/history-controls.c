#include "editor/app/history-controls.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/history-list.h"

static void
step (TwDocument *document, gboolean (*take) (TwProject *, GError **))
{
  g_autoptr (GError) error = NULL;

  tw_document_cancel_gesture (document);
  if (!take (tw_document_get_project (document), &error))
    tw_document_report (document, error);
}

static void
undo (gpointer document)
{
  step (document, tw_project_undo);
}

static void
redo (gpointer document)
{
  step (document, tw_project_redo);
}

/* Activating the button would open it a quarter of a second later, over any dialog that has come meanwhile. */
static void
toggle_list (gpointer button)
{
  if (gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (button))))
    gtk_menu_button_popdown (button);
  else
    gtk_menu_button_popup (button);
}

static const TwCommand list_commands[] = {
  { "toggle", N_ ("History"), "<Control><Shift>h", toggle_list },
  { 0 },
};

static const TwCommand commands[] = {
  { "undo", N_ ("Undo"), "<Control>z", undo },
  { "redo", N_ ("Redo"), "<Control><Shift>z|<Control>y", redo },
  { 0 },
};

static void
update_button (GtkWidget *button, GActionMap *actions, const TwCommand *command, const char *label)
{
  /* Translators: "Undo" or "Redo", and the name of the step. */
  g_autofree char *title = label != NULL ? g_strdup_printf (C_ ("history", "%s %s"), _ (command->title), label)
                                         : g_strdup (_ (command->title));

  tw_command_set_enabled (actions, command->name, label != NULL);
  tw_widget_describe (button, title, command->keys);
}

static void
update (TwProject *project, GtkWidget *box)
{
  GActionMap *actions = g_object_get_data (G_OBJECT (box), "actions");

  update_button (gtk_widget_get_first_child (box), actions, &commands[0], tw_project_undo_label (project));
  update_button (gtk_widget_get_next_sibling (gtk_widget_get_first_child (box)), actions, &commands[1],
                 tw_project_redo_label (project));
}

static void
add_button (GtkWidget *box, const char *icon, const char *action)
{
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action,
                                               "focus-on-click", FALSE, NULL));
}

static GtkWidget *
list_button_new (TwDocument *document)
{
  GtkWidget *popover =
      g_object_new (GTK_TYPE_POPOVER, "child", tw_history_list_new (document), "has-arrow", FALSE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "document-open-recent-symbolic", "popover",
                                    popover, "focus-on-click", FALSE, NULL);

  g_signal_connect_object (popover, "show", G_CALLBACK (tw_document_cancel_gesture), document, G_CONNECT_SWAPPED);
  tw_widget_describe (button, _ (list_commands[0].title), list_commands[0].keys);
  tw_commands_install (button, "history-list", list_commands, button);
  return button;
}

GtkWidget *
tw_history_controls_new (TwDocument *document, GtkWidget *owner)
{
  TwProject *project = tw_document_get_project (document);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  add_button (box, "edit-undo-symbolic", "history.undo");
  add_button (box, "edit-redo-symbolic", "history.redo");
  gtk_box_append (GTK_BOX (box), list_button_new (document));
  g_object_set_data (G_OBJECT (box), "actions", tw_commands_install (owner, "history", commands, document));
  g_signal_connect_object (project, "history-changed", G_CALLBACK (update), box, 0);
  update (project, box);
  return box;
}

void
tw_history_claim_keys (GtkWidget *owner)
{
  tw_shortcut_claim (owner, "<Control>z", "history.undo");
  tw_shortcut_claim (owner, "<Control><Shift>z", "history.redo");
  tw_shortcut_claim (owner, "<Control>y", "history.redo");
}
