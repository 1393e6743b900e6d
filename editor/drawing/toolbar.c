/* The buttons, commands and menu items of a pixel editor. */
#include "editor/drawing/pixel-editor-private.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"

static void
cut (gpointer editor)
{
  tw_selection_copy (editor);
  tw_selection_delete (editor, _ ("Cut Pixels"));
}

static void
copy (gpointer editor)
{
  tw_selection_copy (editor);
}

static void
paste (gpointer editor)
{
  tw_selection_paste (editor);
}

static void
clear (gpointer editor)
{
  tw_selection_delete (editor, _ ("Clear Pixels"));
}

static void
select_all (gpointer editor)
{
  g_object_set (editor, "tool", "select", NULL);
  if (tw_pixel_editor_peek (editor) != NULL)
    tw_selection_set (editor, tw_pixel_editor_peek (editor)->bounds);
}

static void
select_none (gpointer editor)
{
  tw_pixel_view_cancel (tw_pixel_editor_get_view (editor));
  tw_selection_set (editor, (TwRect){ 0 });
}

static void
flip_horizontally (gpointer editor)
{
  tw_selection_flip (editor, FALSE);
}

static void
flip_vertically (gpointer editor)
{
  tw_selection_flip (editor, TRUE);
}

static void
shift_left (gpointer editor)
{
  tw_selection_shift (editor, -1, 0);
}

static void
shift_right (gpointer editor)
{
  tw_selection_shift (editor, 1, 0);
}

static void
shift_up (gpointer editor)
{
  tw_selection_shift (editor, 0, -1);
}

static void
shift_down (gpointer editor)
{
  tw_selection_shift (editor, 0, 1);
}

/* Those for the menu, then those that have buttons. */
static const TwCommand commands[] = {
  { "cut", N_ ("Cut"), "<Control>x", cut },
  { "copy", N_ ("Copy"), "<Control>c", copy },
  { "paste", N_ ("Paste"), "<Control>v", paste },
  { "clear", N_ ("Clear"), "Delete", clear },
  { "select-all", N_ ("Select All"), "<Control>a", select_all },
  { "select-none", N_ ("Select None"), "Escape|<Control><Shift>a", select_none },
  { "flip-horizontally", N_ ("Flip Left to Right"), "x", flip_horizontally },
  { "flip-vertically", N_ ("Flip Top to Bottom"), "y", flip_vertically },
  { "shift-left", N_ ("Shift Pixels Left"), "<Alt>Left", shift_left },
  { "shift-right", N_ ("Shift Pixels Right"), "<Alt>Right", shift_right },
  { "shift-up", N_ ("Shift Pixels Up"), "<Alt>Up", shift_up },
  { "shift-down", N_ ("Shift Pixels Down"), "<Alt>Down", shift_down },
  { 0 },
};

static const char *const icons[] = {
  "object-flip-horizontal-symbolic",
  "object-flip-vertical-symbolic",
  "go-previous-symbolic",
  "go-next-symbolic",
  "go-up-symbolic",
  "go-down-symbolic",
};

static void
add_button (GtkWidget *box, GType type, const char *icon, const char *action, const char *title, const char *keys)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  tw_widget_describe (button, title, keys);
  gtk_box_append (GTK_BOX (box), button);
}

static void
add_tools (GtkWidget *box, GtkWidget *owner, const TwPixelTool *tools)
{
  for (const TwPixelTool *tool = tools; tool->name != NULL; tool++) {
    g_autofree char *action = g_strconcat ("pixels.tool::", tool->name, NULL);

    add_button (box, GTK_TYPE_TOGGLE_BUTTON, tool->icon, action, _ (tool->title), tool->keys);
    tw_shortcut_add_titled (owner, tool->keys, action, _ (tool->title));
  }
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
}

static void
update_actions (GActionMap *actions, TwPixelEditor *editor)
{
  tw_command_set_enabled (actions, "cut", editor->selection.width > 0);
  tw_command_set_enabled (actions, "clear", editor->selection.width > 0);
  tw_command_set_enabled (actions, "select-none", editor->selection.width > 0);
  tw_command_set_enabled (actions, "paste", editor->clipboard != NULL);
}

GtkWidget *
tw_pixel_toolbar_new (TwPixelEditor *editor, GtkWidget *owner, GMenu *menu)
{
  const gsize in_menu = G_N_ELEMENTS (commands) - 1 - G_N_ELEMENTS (icons);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
  GActionMap *actions = tw_commands_install (owner, "pixels", commands, editor);
  g_autoptr (GPropertyAction) choose = g_property_action_new ("tool", editor, "tool");
  g_autoptr (GMenu) section = g_menu_new ();

  g_action_map_add_action (actions, G_ACTION (choose));
  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Drawing Tools"), -1);
  gtk_widget_add_css_class (box, "toolbar");
  gtk_widget_add_css_class (box, "tools");
  add_tools (box, owner, tw_pixel_tools);
  if (editor->host->tools != NULL)
    add_tools (box, owner, editor->host->tools);
  for (gsize i = 0; commands[i].name != NULL; i++) {
    g_autofree char *action = g_strconcat ("pixels.", commands[i].name, NULL);

    if (i < in_menu)
      g_menu_append (section, _ (commands[i].title), action);
    else
      add_button (box, GTK_TYPE_BUTTON, icons[i - in_menu], action, _ (commands[i].title), commands[i].keys);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  g_signal_connect_object (editor, "pointer-changed", G_CALLBACK (update_actions), actions, G_CONNECT_SWAPPED);
  update_actions (actions, editor);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", box, NULL);
}
