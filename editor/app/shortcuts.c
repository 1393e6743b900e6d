#include "editor/app/shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/on-demand.h"

static void
clear_shortcut (gpointer data)
{
  TwShortcut *shortcut = data;

  g_free (shortcut->group);
  g_free (shortcut->title);
  g_free (shortcut->keys);
}

static char *
name_group (const char *editor, const char *action)
{
  gboolean tool = g_pattern_match_simple ("*.tool::*", action);
  gboolean overlay = g_str_has_prefix (action, "show.");

  if (editor == NULL)
    return g_strdup (_ ("General"));
  return g_strdup_printf ("%s: %s", editor, tool ? _ ("Tools") : overlay ? _ ("Overlays") : _ ("Commands"));
}

static void
collect (GArray *shortcuts, GtkWidget *widget, const char *editor)
{
  const GArray *bindings = tw_widget_get_bindings (widget);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (TW_IS_ON_DEMAND (widget))
    tw_on_demand_build (TW_ON_DEMAND (widget));
  if (editor == NULL && ADW_IS_VIEW_STACK (parent))
    editor = adw_view_stack_page_get_title (adw_view_stack_get_page (ADW_VIEW_STACK (parent), widget));
  for (guint i = 0; bindings != NULL && i < bindings->len; i++) {
    const TwKeyBinding *binding = &g_array_index (bindings, TwKeyBinding, i);

    if (binding->title != NULL)
      g_array_append_vals (
          shortcuts,
          &(TwShortcut){ name_group (editor, binding->action), g_strdup (binding->title), g_strdup (binding->keys) },
          1);
    else
      g_critical ("The key %s has no title to be listed under", binding->keys);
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
