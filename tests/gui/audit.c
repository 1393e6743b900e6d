#include "tests/gui/audit.h"

#include "editor/app/tooltip.h"

#define DESKTOP_WIDTH 1366
#define DESKTOP_HEIGHT 736 /* 768, less a panel */

static gboolean
is_a (GtkWidget *widget, const char *type)
{
  return widget != NULL && g_str_equal (G_OBJECT_TYPE_NAME (widget), type);
}

static gboolean
is_button (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
         is_a (widget, "AdwSplitButton");
}

/* One that is made of other controls answers for them. */
static gboolean
is_simple_control (GtkWidget *widget)
{
  return is_button (widget) || GTK_IS_EDITABLE (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_SCALE (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  gboolean ours = g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Tw") && !GTK_IS_WINDOW (widget);

  return is_simple_control (widget) || GTK_IS_LIST_VIEW (widget) || GTK_IS_GRID_VIEW (widget) ||
         GTK_IS_TEXT_VIEW (widget) || ((ours || GTK_IS_DRAWING_AREA (widget)) && gtk_widget_get_focusable (widget));
}

static gboolean
shows_words (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return g_regex_match_simple ("\\w", gtk_label_get_text (GTK_LABEL (widget)), 0, 0);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_POPOVER (child) && shows_words (child))
      return TRUE;
  return FALSE;
}

/* GTK says that a button is labelled by its icon, which has no words. */
static gboolean
has_name (GtkWidget *widget)
{
  if (gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return TRUE;
  if (is_button (widget) && shows_words (widget))
    return TRUE;
  return !GTK_IS_BUTTON (widget) && !GTK_IS_MENU_BUTTON (widget) &&
         gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
report_unnamed (GString *faults, GtkWidget *widget)
{
  const char *tooltip = tw_widget_get_tooltip (widget);
  const char *action = GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  g_string_append_printf (faults, "No name: %s (%s)", G_OBJECT_TYPE_NAME (widget),
                          tooltip != NULL  ? tooltip
                          : action != NULL ? action
                                           : "no tooltip");
  for (GtkWidget *above = gtk_widget_get_parent (widget); above != NULL; above = gtk_widget_get_parent (above))
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (above), "Tw") || GTK_IS_POPOVER (above))
      g_string_append_printf (faults, " in %s", G_OBJECT_TYPE_NAME (above));
  g_string_append (faults, ".\t");
}

static void
check_names (GString *faults, GtkWidget *widget)
{
  /* These are the toolkit's own, as is the search page that the preferences never show. */
  if (GTK_IS_WINDOW_CONTROLS (widget) || GTK_IS_POPOVER_MENU (widget) || is_a (widget, "GtkSourceCompletionList") ||
      (!gtk_widget_get_mapped (widget) && is_a (GTK_WIDGET (gtk_widget_get_root (widget)), "TwPreferencesWindow")))
    return;
  if (is_control (widget) && gtk_widget_get_visible (widget) && !has_name (widget))
    report_unnamed (faults, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!is_simple_control (widget) || (GTK_IS_MENU_BUTTON (widget) && GTK_IS_POPOVER (child)))
      check_names (faults, child);
}

static void
check_controller (GString *faults, GHashTable *meanings, GListModel *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
    GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);
    char *key;

    if (!GTK_IS_NAMED_ACTION (action)) /* a callback passes on a key that is not for it */
      continue;
    key = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
    if (g_hash_table_contains (meanings, key))
      g_string_append_printf (faults, "%s means both %s and %s.\t", key, (char *) g_hash_table_lookup (meanings, key),
                              gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)));
    g_hash_table_insert (meanings, key, (gpointer) gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)));
  }
}

static void
check_keys (GString *faults, GHashTable *meanings, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = NULL;

  if (is_a (gtk_widget_get_parent (widget), "AdwViewStack") && !gtk_widget_get_mapped (widget))
    return;
  controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) && gtk_event_controller_get_name (controller) == NULL &&
        gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (controller)) == GTK_SHORTCUT_SCOPE_GLOBAL)
      check_controller (faults, meanings, G_LIST_MODEL (controller));
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_keys (faults, meanings, child);
}

/* See tw_scroller_new. */
static void
check_panes (GString *faults, GtkWidget *widget, gboolean in_pane)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_POPOVER (widget))
    return;
  if (GTK_IS_PANED (parent) && gtk_orientable_get_orientation (GTK_ORIENTABLE (parent)) == GTK_ORIENTATION_HORIZONTAL)
    in_pane = !(widget == gtk_paned_get_start_child (GTK_PANED (parent))
                    ? gtk_paned_get_resize_start_child
                    : gtk_paned_get_resize_end_child) (GTK_PANED (parent));
  if (in_pane && GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget)))
    g_string_append_printf (faults, "“%s” wraps in a side pane that does not scroll.\t",
                            gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_panes (faults, child, in_pane);
}

char *
tw_audit (GtkWidget *window)
{
  g_autoptr (GHashTable) meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GString *faults = g_string_new (NULL);
  GtkRequisition least;

  check_names (faults, window);
  check_keys (faults, meanings, window);
  check_panes (faults, window, FALSE);
  gtk_widget_get_preferred_size (window, &least, NULL);
  if (least.width > DESKTOP_WIDTH || least.height > DESKTOP_HEIGHT)
    g_string_append_printf (faults, "The window needs %dx%d.\t", least.width, least.height);
  if (faults->len == 0)
    g_string_append (faults, "sound");
  return g_strdelimit (g_string_free (faults, FALSE), "\n", ' ');
}

static void
list_switches (GPtrArray *found, GtkWidget *widget)
{
  const char *action = GTK_IS_BUTTON (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  if (!gtk_widget_get_mapped (widget) || is_a (widget, "AdwHeaderBar"))
    return;
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_TAB ||
      (action != NULL && g_str_has_suffix (action, ".tool")))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_switches (found, child);
}

GPtrArray *
tw_audit_list_switches (GtkWidget *window)
{
  GPtrArray *found = g_ptr_array_new ();

  list_switches (found, window);
  return found;
}
