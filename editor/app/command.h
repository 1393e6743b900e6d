/* Commands: one table row gives an action its keys, and gives its buttons their tooltip and accessible name.
 *
 * Keys work while their owner is on screen, wherever the focus is, so each editor may have its own meaning for a key.
 * A text entry sees a key first, so single letters are safe.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *name;
  const char *title;
  const char *keys; /* as for gtk_accelerator_parse, with "|" between alternatives; the first is shown. May be NULL. */
  void (*run) (gpointer data);
} TwCommand;

/* Gives `owner` and all inside it the actions "PREFIX.NAME", and describes the buttons in it that use them. The table
 * is static and ends with an empty row. Returns the actions, which belong to `owner`. */
GActionMap *tw_commands_install (GtkWidget *owner, const char *prefix, const TwCommand *commands, gpointer data);

void tw_command_set_enabled (GActionMap *actions, const char *name, gboolean enabled);

/* Keys for an action that is not a command, by its detailed name. `keys` may be NULL. */
void tw_shortcut_add (GtkWidget *owner, const char *keys, const char *detailed_action);

/* The same for any GtkShortcutAction, which the shortcuts window does not list. Takes the reference to `action`. */
void tw_shortcut_add_full (GtkWidget *owner, const char *keys, GtkShortcutAction *action, GVariant *arguments);

/* As tw_shortcut_add, with the title that the shortcuts window gives it. Other keys take that of their button or menu
 * item. */
void tw_shortcut_add_titled (GtkWidget *owner, const char *keys, const char *detailed_action, const char *title);

/* While the focus is in `owner` and the action is enabled, one key goes to it before anything else sees it. */
void tw_shortcut_claim (GtkWidget *owner, const char *key, const char *action);

/* The same, but after a text entry: a meaning for the selection, in place of the key's usual command. */
void tw_shortcut_override (GtkWidget *owner, const char *key, const char *action, const char *title);

/* Sets the accessible name, and a tooltip that also shows the keys, if there are any. */
void tw_widget_describe (GtkWidget *widget, const char *title, const char *keys);

/* What the calls above have been told, for the shortcuts window. Any member may be NULL. */
typedef struct {
  char *keys, *action, *title;
} TwKeyBinding;

/* The TwKeyBindings that the widget owns, and what it was last described as. Either may be NULL. */
const GArray *tw_widget_get_bindings (GtkWidget *widget);
const TwKeyBinding *tw_widget_get_description (GtkWidget *widget);
