#include "editor/run/chosen-setup.h"

#include <glib/gi18n.h>

#define KEY "chosen-setup"

static void
on_project_changed (GObject *action, const TwChanges *changes)
{
  if (tw_changes_have_kind (changes, TW_KIND_SETUP))
    g_object_notify (action, "state");
}

GAction *
tw_chosen_setup_get_action (TwDocument *document)
{
  GSimpleAction *action = g_object_get_data (G_OBJECT (document), KEY);

  if (action == NULL) {
    action = g_simple_action_new_stateful ("setup", G_VARIANT_TYPE_UINT64, g_variant_new_uint64 (TW_ID_NONE));
    g_object_set_data_full (G_OBJECT (document), KEY, action, g_object_unref);
    g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (on_project_changed), action,
                             G_CONNECT_SWAPPED);
  }
  return G_ACTION (action);
}

const TwSetup *
tw_chosen_setup_get (TwDocument *document)
{
  g_autoptr (GVariant) id = g_action_get_state (tw_chosen_setup_get_action (document));

  return tw_snapshot_get (tw_document_peek (document), TW_KIND_SETUP, g_variant_get_uint64 (id));
}

void
tw_chosen_setup_set (TwDocument *document, TwId setup)
{
  g_action_change_state (tw_chosen_setup_get_action (document), g_variant_new_uint64 (setup));
}

void
tw_chosen_setup_follow (TwDocument *document, GCallback changed, gpointer object)
{
  g_signal_connect_object (tw_chosen_setup_get_action (document), "notify::state", changed, object, G_CONNECT_SWAPPED);
}

static void
add_choice (GMenu *menu, const char *name, TwId id)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "run.setup", "t", (guint64) id);
  g_menu_append_item (menu, item);
}

static void
fill_menu (GMenu *menu)
{
  TwDocument *document = g_object_get_data (G_OBJECT (menu), "document");
  const TwList setups = tw_snapshot_list (tw_document_peek (document), TW_KIND_SETUP);

  g_menu_remove_all (menu);
  if (setups.length > 0)
    add_choice (menu, _ ("No Set-up"), TW_ID_NONE);
  TW_EACH (TwRecord, setup, setups)
    add_choice (menu, setup->name, setup->id);
}

/* Not at a choice, which one of the menu's own items may be making. */
static void
refill_menu (GMenu *menu, const TwChanges *changes)
{
  if (tw_changes_have_kind (changes, TW_KIND_SETUP))
    fill_menu (menu);
}

GMenuModel *
tw_chosen_setup_menu_new (TwDocument *document)
{
  GMenu *menu = g_menu_new ();

  g_object_set_data (G_OBJECT (menu), "document", document);
  g_signal_connect_object (tw_document_get_project (document), "changed", G_CALLBACK (refill_menu), menu,
                           G_CONNECT_SWAPPED);
  fill_menu (menu);
  return G_MENU_MODEL (menu);
}
