#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/navigator-private.h"
#include "model/world/areas/area.h"

/* NULL if no row is selected. */
static const TwRecord *
selected_record (TwNavigator *self)
{
  const TwOutlineRow *row = gtk_single_selection_get_selected_item (self->selection);

  return row != NULL ? tw_snapshot_get (tw_document_peek (self->document), row->kind, row->id) : NULL;
}

static TwId
selected_id (TwNavigator *self)
{
  return selected_record (self) != NULL ? selected_record (self)->id : TW_ID_NONE;
}

static void
rename_row (gpointer data)
{
  TwNavigator *self = data;

  tw_ask_rename (data, self->document, TW_KIND_LEVEL, selected_id (self));
}

static void
delete_row (gpointer data)
{
  TwNavigator *self = data;

  tw_ask_delete (data, self->document, TW_KIND_LEVEL, selected_id (self));
}

static void
add_area (gpointer data)
{
  TwNavigator *self = data;

  tw_ask_new_area (data, self->document, selected_id (self));
}

static const TwCommand commands[] = {
  { "rename", N_ ("Rename the Level"), NULL, rename_row },
  { "delete", N_ ("Delete the Level"), NULL, delete_row },
  { "add-area", N_ ("New Area in This Level"), NULL, add_area },
  { 0 },
};

void
tw_navigator_move_area (TwNavigator *self, TwId area, TwId level)
{
  g_autoptr (GError) error = NULL;

  if (!tw_area_set_level (tw_document_get_project (self->document), area, level, &error))
    tw_document_report (self->document, error);
}

static void
on_move (TwNavigator *self, GVariant *level)
{
  tw_navigator_move_area (self, selected_id (self), g_variant_get_uint64 (level));
}

static GMenuModel *
other_levels (TwSnapshot *snapshot, const TwArea *area)
{
  GMenu *menu = g_menu_new ();

  TW_EACH (TwRecord, level, tw_snapshot_list (snapshot, TW_KIND_LEVEL)) {
    g_autoptr (GString) label = g_string_new (level->name);
    g_autoptr (GMenuItem) item = NULL;

    if (level->id == area->level)
      continue;
    g_string_replace (label, "_", "__", 0);
    item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "row.move", "t", level->id);
    g_menu_append_item (menu, item);
  }
  return G_MENU_MODEL (menu);
}

/* An area's row also offers the commands of the current area, so the area becomes that. */
void
tw_navigator_fill_row_menu (TwNavigator *self)
{
  const TwRecord *record = selected_record (self);

  g_menu_remove_all (self->row_menu);
  if (record != NULL && record->kind == TW_KIND_AREA) {
    g_autoptr (GMenuModel) levels = other_levels (tw_document_peek (self->document), (const TwArea *) record);

    tw_document_set_area (self->document, record->id);
    g_menu_append (self->row_menu, _ ("Re_name…"), "area.rename");
    g_menu_append (self->row_menu, _ ("Re_size…"), "area.resize");
    g_menu_append (self->row_menu, _ ("D_uplicate"), "area.duplicate");
    if (g_menu_model_get_n_items (levels) > 0)
      g_menu_append_submenu (self->row_menu, _ (_ ("_Move to Level")), levels);
    g_menu_append (self->row_menu, _ ("_Properties"), "area.properties");
    g_menu_append (self->row_menu, _ ("_Delete"), "area.delete");
  } else if (record != NULL && record->kind == TW_KIND_LEVEL) {
    g_menu_append (self->row_menu, _ ("New _Area…"), "row.add-area");
    g_menu_append (self->row_menu, _ ("Re_name…"), "row.rename");
    g_menu_append (self->row_menu, _ ("_Delete"), "row.delete");
  } else {
    g_menu_append (self->row_menu, _ ("New _Area…"), "area.new");
    g_menu_append (self->row_menu, _ ("New _Level…"), "area.new-level");
  }
}

static void
before_popup (GtkMenuButton *button, gpointer self)
{
  tw_navigator_fill_row_menu (self);
}

void
tw_navigator_install_row_actions (TwNavigator *self)
{
  g_autoptr (GSimpleAction) move = g_simple_action_new ("move", G_VARIANT_TYPE_UINT64);

  g_signal_connect_swapped (move, "activate", G_CALLBACK (on_move), self);
  g_action_map_add_action (tw_commands_install (GTK_WIDGET (self), "row", commands, self), G_ACTION (move));
  gtk_menu_button_set_create_popup_func (self->row_button, before_popup, self, NULL);
}
