#include "editor/app/shortcuts.h"

#include <adwaita.h>

#include "editor/app/command.h"

#define GENERAL "General"

static void
clear_shortcut (gpointer data)
{
  TwShortcut *shortcut = data;

  g_free (shortcut->group);
  g_free (shortcut->title);
  g_free (shortcut->keys);
}

static gboolean
activates (GtkWidget *widget, const char *detailed_action)
{
  const char *name = GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;
  g_autofree char *detailed =
      name != NULL
          ? g_action_print_detailed_name (name, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)))
          : NULL;

  return detailed != NULL && g_strcmp0 (detailed, detailed_action) == 0;
}

/* The title of the button or menu item that does what the key does. */
static char *
find_title (GtkWidget *widget, const TwKeyBinding *binding)
{
  const TwKeyBinding *described = tw_widget_get_description (widget);
  char *title = NULL;

  if (described != NULL && (g_strcmp0 (described->keys, binding->keys) == 0 || activates (widget, binding->action)))
    return g_strdup (described->title);
  if (activates (widget, binding->action) && g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "text") != NULL)
    g_object_get (widget, "text", &title, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && title == NULL;
       child = gtk_widget_get_next_sibling (child))
    title = find_title (child, binding);
  return title;
}

static char *
name_group (const char *editor, const char *action)
{
  gboolean tool = action != NULL && g_pattern_match_simple ("*.tool::*", action);
  gboolean overlay = action != NULL && g_str_has_prefix (action, "show.");

  if (editor == NULL)
    return g_strdup (GENERAL);
  return g_strdup_printf ("%s: %s", editor, tool ? "Tools" : overlay ? "Overlays" : "Commands");
}

static void
collect (GArray *shortcuts, GtkWidget *widget, const char *editor)
{
  const GArray *bindings = tw_widget_get_bindings (widget);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (editor == NULL && ADW_IS_VIEW_STACK (parent))
    editor = adw_view_stack_page_get_title (adw_view_stack_get_page (ADW_VIEW_STACK (parent), widget));
  for (guint i = 0; bindings != NULL && i < bindings->len; i++) {
    const TwKeyBinding *binding = &g_array_index (bindings, TwKeyBinding, i);
    TwShortcut shortcut = { name_group (editor, binding->action),
                            binding->title != NULL ? g_strdup (binding->title) : find_title (widget, binding),
                            g_strdup (binding->keys) };

    g_array_append_val (shortcuts, shortcut);
    if (shortcut.title == NULL) {
      g_critical ("The key %s has no command, button or menu item to take a title from", binding->keys);
      g_array_set_size (shortcuts, shortcuts->len - 1);
    }
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (shortcuts, child, editor);
}

GArray *
tw_shortcuts_list (GtkWidget *window)
{
  GArray *shortcuts = g_array_new (FALSE, FALSE, sizeof (TwShortcut));

  g_array_set_clear_func (shortcuts, clear_shortcut);
  collect (shortcuts, window, NULL);
  return shortcuts;
}
