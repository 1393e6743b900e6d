#include "editor/app/command.h"

#include <glib/gi18n.h>

#include "editor/app/tooltip.h"

typedef struct {
  const TwCommand *command;
  gpointer data;
} Binding;

#define BINDINGS "tw-bindings"

static void
clear_key_binding (gpointer data)
{
  TwKeyBinding *binding = data;

  g_free (binding->keys);
  g_free (binding->action);
  g_free (binding->title);
}

static void
note (GtkWidget *widget, const char *keys, const char *action, const char *title)
{
  TwKeyBinding binding = { g_strdup (keys), g_strdup (action), g_strdup (title) };
  GArray *bindings = g_object_get_data (G_OBJECT (widget), BINDINGS);

  if (bindings == NULL) {
    bindings = g_array_new (FALSE, FALSE, sizeof binding);
    g_array_set_clear_func (bindings, clear_key_binding);
    g_object_set_data_full (G_OBJECT (widget), BINDINGS, bindings, (GDestroyNotify) g_array_unref);
  }
  g_array_append_val (bindings, binding);
}

const GArray *
tw_widget_get_bindings (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), BINDINGS);
}

void
tw_widget_describe (GtkWidget *widget, const char *title, const char *keys)
{
  g_auto (GStrv) alternatives = g_strsplit (keys != NULL ? keys : "", "|", 2);
  g_autofree char *label = NULL;
  g_autofree char *tooltip = NULL;
  GdkModifierType modifiers;
  guint key;

  if (alternatives[0] != NULL && gtk_accelerator_parse (alternatives[0], &key, &modifiers)) {
    label = gtk_accelerator_get_label (key, modifiers);
    tooltip = g_strdup_printf ("%s (%s)", title, label);
  }
  tw_widget_set_tooltip (widget, tooltip != NULL ? tooltip : title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

void
tw_shortcut_add_full (GtkWidget *owner, const char *keys, GtkShortcutAction *action, GVariant *arguments)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  g_auto (GStrv) alternatives = g_strsplit (keys, "|", -1);

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_widget_add_controller (owner, controller);

  /* Backwards, because menus show the one that was added last. */
  for (guint i = g_strv_length (alternatives); i-- > 0;) {
    GtkShortcut *shortcut =
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (alternatives[i]), g_object_ref (action));

    gtk_shortcut_set_arguments (shortcut, arguments);
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  g_object_unref (action);
}

void
tw_shortcut_add_titled (GtkWidget *owner, const char *keys, const char *detailed_action, const char *title)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (keys == NULL || !g_action_parse_detailed_name (detailed_action, &name, &target, NULL))
    return;
  tw_shortcut_add_full (owner, keys, gtk_named_action_new (name), target);
  note (owner, keys, detailed_action, title);
}

void
tw_shortcut_add (GtkWidget *owner, const char *keys, const char *detailed_action)
{
  tw_shortcut_add_titled (owner, keys, detailed_action, NULL);
}

static void
add_local (GtkWidget *owner, const char *key, const char *action, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key), gtk_named_action_new (action));

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  gtk_widget_add_controller (owner, controller);
}

void
tw_shortcut_claim (GtkWidget *owner, const char *key, const char *action)
{
  add_local (owner, key, action, GTK_PHASE_CAPTURE);
}

void
tw_shortcut_override (GtkWidget *owner, const char *key, const char *action, const char *title)
{
  add_local (owner, key, action, GTK_PHASE_BUBBLE);
  note (owner, key, action, title);
}

static void
describe_buttons (GtkWidget *widget, const char *action, const char *title, const char *keys)
{
  if (GTK_IS_BUTTON (widget) && g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), action) == 0)
    tw_widget_describe (widget, title, keys);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    describe_buttons (child, action, title, keys);
}

void
tw_command_present (GtkWidget *owner, const char *action, const char *title, const char *keys)
{
  tw_shortcut_add_titled (owner, keys, action, title);
  describe_buttons (owner, action, title, keys);
}

static void
activate (GSimpleAction *action, GVariant *parameter, const Binding *binding)
{
  binding->command->run (binding->data);
}

static void
free_binding (gpointer binding, GClosure *closure)
{
  g_free (binding);
}

GActionMap *
tw_commands_install (GtkWidget *owner, const char *prefix, const TwCommand *commands, gpointer data)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (const TwCommand *command = commands; command->name != NULL; command++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (command->name, NULL);
    g_autofree char *full_name = g_strconcat (prefix, ".", command->name, NULL);
    Binding binding = { command, data };

    g_signal_connect_data (action, "activate", G_CALLBACK (activate), g_memdup2 (&binding, sizeof binding),
                           free_binding, 0);
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    tw_command_present (owner, full_name, _ (command->title), command->keys);
  }
  gtk_widget_insert_action_group (owner, prefix, G_ACTION_GROUP (group));
  return G_ACTION_MAP (group);
}

void
tw_command_set_enabled (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), enabled);
}
