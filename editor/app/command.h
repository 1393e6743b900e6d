/* Commands: one table row gives an action its keys, and gives its buttons their tooltip and accessible name.
 *
 * Keys work while their owner is on screen, wherever the focus is, so each editor may have its own meaning for a key.
 * A text entry sees a key first, so single letters are safe.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *name;
  const char *title; /* marked with N_() */
  const char *keys;  /* as for gtk_accelerator_parse, with "|" between alternatives; the first is shown. May be NULL. */
  void (*run) (gpointer data);
} TwCommand;

/* Gives `owner` and all inside it the actions "PREFIX.NAME", and describes the buttons in it that use them. The table
 * is static and ends with an empty row. Returns the actions, which belong to `owner`. */
GActionMap *tw_commands_install (GtkWidget *owner, const char *prefix, const TwCommand *commands, gpointer data);

/* The keys and the descriptions alone, for an action that is made in another way. */
void tw_command_present (GtkWidget *owner, const char *action, const char *title, const char *keys);

void tw_command_set_enabled (GActionMap *actions, const char *name, gboolean enabled);

/* Keys for an action that is not a command, by its detailed name. `keys` may be NULL. The shortcuts window lists them
 * under the title. */
void tw_shortcut_add_titled (GtkWidget *owner, const char *keys, const char *detailed_action, const char *title);

/* The same in a dialog, whose keys are not listed. */
void tw_shortcut_add (GtkWidget *owner, const char *keys, const char *detailed_action);

/* The same for any GtkShortcutAction, also not listed. Takes the reference to `action`. */
void tw_shortcut_add_full (GtkWidget *owner, const char *keys, GtkShortcutAction *action, GVariant *arguments);

/* While the focus is in `owner` and the action is enabled, one key goes to it before anything else sees it. */
void tw_shortcut_claim (GtkWidget *owner, const char *key, const char *action);

/* The same, but after a text entry: a meaning for the selection, in place of the key's usual command. */
void tw_shortcut_override (GtkWidget *owner, const char *key, const char *action, const char *title);

/* Sets the accessible name, and a tooltip that also shows the keys, if there are any. */
void tw_widget_describe (GtkWidget *widget, const char *title, const char *keys);

typedef struct {
  char *keys, *action;
  char *title; /* NULL if none was given */
} TwKeyBinding;

/* The TwKeyBindings that the widget owns, or NULL. */
const GArray *tw_widget_get_bindings (GtkWidget *widget);
