#include "tests/gui/aims.h"

#include "editor/app/tooltip.h"
#include "tests/gui/probe.h"

typedef struct {
  GString *list;
  TwPlaceFunc place;
} Listing;

static gboolean
quits (const char *action)
{
  return action != NULL && (g_str_has_suffix (action, ".quit") || g_str_equal (action, "window.close"));
}

static const char *
first_words (GtkWidget *widget)
{
  const char *words = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : tw_widget_get_tooltip (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && words == NULL;
       child = gtk_widget_get_next_sibling (child))
    words = first_words (child);
  return words;
}

/* It is neither scrolled out of view nor covered. */
static gboolean
can_be_hit (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget)), *hit;
  double x, y;

  if (!gtk_widget_translate_coordinates (widget, native, gtk_widget_get_width (widget) / 2.0,
                                         gtk_widget_get_height (widget) / 2.0, &x, &y))
    return FALSE;
  hit = gtk_widget_pick (native, x, y, GTK_PICK_DEFAULT);
  return hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

static gboolean
has_gesture (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE (controller))
      return TRUE;
  }
  return FALSE;
}

/* 0 for what only holds or labels others. */
static TwAimKind
kind_of (GtkWidget *widget)
{
  static const char *const clickable[] = { "GtkModelButton", "GtkListItemWidget", "GtkColumnViewTitle", NULL };
  const char *type = G_OBJECT_TYPE_NAME (widget);

  if (GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget))
    return TW_AIM_FIELD;
  if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) || GTK_IS_EXPANDER (widget) ||
      GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_FLOW_BOX_CHILD (widget) || g_strv_contains (clickable, type))
    return TW_AIM_BUTTON;
  if (GTK_IS_SCALE (widget) || ((GTK_IS_DRAWING_AREA (widget) || g_str_has_prefix (type, "Tw")) &&
                                !GTK_IS_WINDOW (widget) && has_gesture (widget)))
    return TW_AIM_CANVAS;
  return GTK_IS_SCROLLED_WINDOW (widget) ? TW_AIM_SCROLLER : 0;
}

static void
add_keys (Listing *listing, GListModel *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
    GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);
    g_autofree char *keys = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));

    if (GTK_IS_NAMED_ACTION (action) && !quits (gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))))
      g_string_append_printf (listing->list, "%c 0 0 0 0 %s\t", TW_AIM_KEY, keys);
  }
}

static void
add_widget (Listing *listing, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = NULL;
  const TwAimKind kind = kind_of (widget);

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      (GTK_IS_ACTIONABLE (widget) && quits (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)))) ||
      (GTK_IS_WINDOW_CONTROLS (widget) && GTK_IS_APPLICATION_WINDOW (gtk_widget_get_root (widget))))
    return;
  if (kind != 0 && can_be_hit (widget)) {
    const char *words = kind == TW_AIM_BUTTON ? first_words (widget) : NULL;
    g_autofree char *name = g_strdup (words != NULL ? words : gtk_widget_get_name (widget));
    g_autofree char *place = listing->place (widget);

    g_string_append_printf (listing->list, "%c %s %s\t", kind, place, g_strdelimit (name, "\t\r\n", ' '));
  }

  /* GTK names its own controllers. */
  controllers = gtk_widget_observe_controllers (widget);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) && gtk_event_controller_get_name (controller) == NULL)
      add_keys (listing, G_LIST_MODEL (controller));
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_widget (listing, child);
}

/* The innermost popover that has the pointer to itself, or NULL. */
static GtkWidget *
open_menu (GtkWidget *widget)
{
  GtkWidget *menu = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && menu == NULL;
       child = gtk_widget_get_next_sibling (child))
    menu = open_menu (child);
  return menu == NULL && GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)) ? widget : menu;
}

char *
tw_aims_list (GtkWidget *window, TwPlaceFunc place)
{
  static const TwAimKind choosers[] = {
    [GTK_FILE_CHOOSER_ACTION_OPEN] = TW_AIM_OPEN,
    [GTK_FILE_CHOOSER_ACTION_SAVE] = TW_AIM_SAVE,
    [GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER] = TW_AIM_FOLDER,
  };
  GtkWidget *menu = open_menu (window);
  Listing listing = { NULL, place };

  if (GTK_IS_FILE_CHOOSER (window))
    return g_strdup_printf ("%c 0 0 0 0 %s", choosers[gtk_file_chooser_get_action (GTK_FILE_CHOOSER (window))],
                            gtk_window_get_title (GTK_WINDOW (window)));
  listing.list = g_string_new (NULL);
  if (menu == NULL || !GTK_IS_WINDOW_HANDLE (gtk_widget_get_parent (menu))) /* that one hides or closes the window */
    add_widget (&listing, menu != NULL ? menu : window);
  g_string_append_printf (listing.list, "%c 0 0 0 0 Escape", TW_AIM_KEY);
  return g_string_free (listing.list, FALSE);
}
