#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/tiles/budget/budget.h"
#include "editor/tiles/budget/dialogs.h"

typedef struct {
  GtkWidget *sidebar;
  TwTileContext *context;
  GActionMap *actions;
} Commands;

static const char commands_key[] = "tw-budget-commands";

static void
show_budget (gpointer data)
{
  gtk_widget_activate_action (((Commands *) data)->sidebar, "tiles.panel", "s", "budget");
}

static void
find_uses (gpointer data)
{
  gtk_widget_activate_action (((Commands *) data)->sidebar, "tiles.panel", "s", "uses");
}

static void
merge (gpointer data)
{
  Commands *self = data;

  tw_merge_dialog_show (self->sidebar, tw_tile_context_get_document (self->context),
                        tw_tile_context_get_tileset (self->context));
}

static void
list_unused (gpointer data)
{
  Commands *self = data;

  tw_unused_dialog_show (self->sidebar, self->context);
}

static void
copy_shapes (gpointer data)
{
  Commands *self = data;

  tw_copy_dialog_show (self->sidebar, self->context);
}

static const TwCommand commands[] = {
  { "show", N_ ("Show the Budget"), "<Control>b", show_budget },
  { "uses", N_ ("Find Uses"), "<Control>u", find_uses },
  { "merge", N_ ("Merge Near-Duplicate Chars and Tiles"), "<Control>m", merge },
  { "unused", N_ ("List and Remove Unused Shapes and Tiles"), "<Control><Shift>m", list_unused },
  { "copy", N_ ("Copy Shapes to Another Tileset"), "<Control><Shift>c", copy_shapes },
  { 0 },
};

static void
update (GtkWidget *sidebar)
{
  Commands *self = g_object_get_data (G_OBJECT (sidebar), commands_key);
  const gboolean any = tw_tile_context_get_tileset (self->context) != NULL;
  const guint tilesets = tw_snapshot_list (tw_tile_context_peek (self->context), TW_KIND_TILESET).length;

  tw_command_set_enabled (self->actions, "merge", any);
  tw_command_set_enabled (self->actions, "unused", any);
  tw_command_set_enabled (self->actions, "copy", tw_tile_context_get_shape (self->context) != NULL && tilesets > 1);
}

static void
on_reveal (GtkWidget *sidebar, const TwReveal *reveal, TwDocument *document)
{
  const TwTileset *tileset = tw_snapshot_get (tw_document_peek (document), TW_KIND_TILESET, reveal->id);

  if (tileset == NULL)
    return;
  if (g_strcmp0 (reveal->problem, "too-many-chars") == 0 || g_strcmp0 (reveal->problem, "too-many-tiles") == 0) {
    show_budget (g_object_get_data (G_OBJECT (sidebar), commands_key));
    tw_merge_dialog_show (sidebar, document, tileset);
  }
}

void
tw_budget_install (GtkWidget *sidebar, TwTileContext *context)
{
  Commands *self = g_new (Commands, 1);

  *self = (Commands){ sidebar, context, tw_commands_install (sidebar, "budget", commands, self) };
  g_object_set_data_full (G_OBJECT (sidebar), commands_key, self, g_free);
  g_signal_connect_object (context, "changed", G_CALLBACK (update), sidebar, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_tile_context_get_project (context), "history-changed", G_CALLBACK (update), sidebar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_tile_context_get_document (context), "reveal", G_CALLBACK (on_reveal), sidebar,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update (sidebar);
}
