#include "editor/world/paint/commands.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/paint/dialogs.h"
#include "editor/world/paint/state.h"

/* The data of each command is the page. */
static TwPaintState *
state_of (gpointer page)
{
  return g_object_get_data (page, "paint-state");
}

/* The state, with no drag in progress. */
static TwPaintState *
settled_state (gpointer page)
{
  tw_document_cancel_gesture (state_of (page)->document);
  return state_of (page);
}

static void
remove_selection (gpointer page, gboolean (*remove) (TwProject *project, const TwClip *clip, GError **error))
{
  TwPaintState *state = settled_state (page);
  g_autoptr (TwClip) clip = tw_paint_state_clip (state);
  g_autoptr (GError) error = NULL;

  if (remove (tw_document_get_project (state->document), clip, &error))
    tw_paint_state_select (state, (TwRect){ 0 });
  else
    tw_document_report (state->document, error);
}

static void
copy (gpointer page)
{
  TwPaintState *state = settled_state (page);

  tw_paint_state_set_clipboard (state, tw_paint_state_clip (state));
}

static void
cut (gpointer page)
{
  copy (page);
  remove_selection (page, tw_clip_cut);
}

static void
paste (gpointer page)
{
  tw_paint_state_begin_paste (settled_state (page));
}

static void
delete_selection (gpointer page)
{
  remove_selection (page, tw_clip_delete);
}

static void
select_all (gpointer page)
{
  TwPaintState *state = settled_state (page);

  tw_document_set_tool (state->document, "select");
  tw_paint_state_select (state, tw_area_cells (tw_document_get_area (state->document)));
}

static void
deselect (gpointer page)
{
  tw_paint_state_select (settled_state (page), (TwRect){ 0 });
}

static void
toggle (TwPaintState *state, TwPaintSetting setting)
{
  tw_paint_state_set (state, setting, !state->settings[setting]);
  tw_tool_choose_brush (state->document);
}

static void
flip_selection (TwPaintState *state, TwFlip way)
{
  g_autoptr (TwClip) clip = tw_paint_state_clip (state);
  g_autoptr (GError) error = NULL;

  clip->flip = way;
  if (!tw_clip_move (tw_document_get_project (state->document), clip, clip->area->base.id,
                     (TwPoint){ clip->cells.x, clip->cells.y }, &error))
    tw_document_report (state->document, error);
}

static void
flip (gpointer page, TwFlip way)
{
  TwPaintState *state = state_of (page);

  if (state->pasting)
    tw_paint_state_flip_clipboard (state, way);
  else if (state->selection.width > 0 && !tw_tool_find (tw_document_get_tool (state->document))->uses_brush)
    flip_selection (settled_state (page), way);
  else
    toggle (state, way == TW_FLIP_X ? TW_PAINT_FLIP_X : TW_PAINT_FLIP_Y);
}

static void
flip_x (gpointer page)
{
  flip (page, TW_FLIP_X);
}

static void
flip_y (gpointer page)
{
  flip (page, TW_FLIP_Y);
}

static void
toggle_random (gpointer page)
{
  toggle (state_of (page), TW_PAINT_RANDOM);
}

static void
new_shape (gpointer page)
{
  tw_new_shape_dialog_show (GTK_WINDOW (gtk_widget_get_root (page)), settled_state (page)->document);
}

static void
replace (gpointer page)
{
  tw_replace_dialog_show (GTK_WINDOW (gtk_widget_get_root (page)), settled_state (page)->document);
}

static const TwCommand commands[] = {
  { "cut", N_ ("Cut"), "<Control>x", cut },
  { "copy", N_ ("Copy"), "<Control>c", copy },
  { "paste", N_ ("Paste"), "<Control>v", paste },
  { "delete", N_ ("Delete Selected Tiles"), "Delete|BackSpace", delete_selection },
  { "select-all", N_ ("Select All"), "<Control>a", select_all },
  { "deselect", N_ ("Deselect"), "Escape|<Control><Shift>a", deselect },
  { "flip-x", N_ ("Flip Horizontally"), "x", flip_x },
  { "flip-y", N_ ("Flip Vertically"), "y", flip_y },
  { "random", N_ ("Random Brush"), "d", toggle_random },
  { "new-shape", N_ ("New Shape from Selection…"), NULL, new_shape },
  { "replace", N_ ("Replace Everywhere…"), "<Control>h", replace },
  { 0 },
};

static void
append_section (GMenu *menu, const TwCommand *first, int count)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (int i = 0; i < count; i++) {
    g_autofree char *action = g_strconcat ("paint.", first[i].name, NULL);

    g_menu_append (section, _ (first[i].title), action);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

/* A command that is off leaves its key to others: Delete to the selected thing, Escape to a momentary tool. */
static void
enable_commands (TwPaintState *state, GActionMap *actions)
{
  static const char *const need_selection[] = { "cut", "copy", "delete", "new-shape" };
  const gboolean selected = state->selection.width > 0;
  const gboolean momentary = tw_tool_find (tw_document_get_tool (state->document))->momentary;
  const gboolean has_area = tw_document_get_area (state->document) != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (need_selection); i++)
    tw_command_set_enabled (actions, need_selection[i], selected);
  tw_command_set_enabled (actions, "deselect", (selected || state->pasting) && !momentary);
  tw_command_set_enabled (actions, "paste", has_area && state->clipboard != NULL);
  tw_command_set_enabled (actions, "select-all", has_area);
  tw_command_set_enabled (actions, "replace", tw_document_get_shapes (state->document).length > 0);
}

static void
on_tileset_changed (TwDocument *document, GActionMap *actions)
{
  enable_commands (tw_paint_state (document), actions);
}

void
tw_paint_commands_install (const TwWorldParts *parts)
{
  TwPaintState *state = tw_paint_state (parts->document);
  GActionMap *actions = tw_commands_install (parts->page, "paint", commands, parts->page);

  g_object_set_data (G_OBJECT (parts->page), "paint-state", state);
  append_section (parts->menu, commands, 6);
  append_section (parts->menu, commands + 6, 5);
  g_signal_connect_object (state, "changed", G_CALLBACK (enable_commands), actions, 0);
  g_signal_connect_object (parts->document, "tileset-changed", G_CALLBACK (on_tileset_changed), actions, 0);
  enable_commands (state, actions);
}
