#include "editor/world/areas/commands.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/world/areas/dialogs.h"
#include "model/world/areas/area.h"

extern const TwTool tw_start_tool;

typedef struct {
  TwDocument *document;
  GtkWidget *page;
  GActionMap *actions;
} Commands;

/* The current area, once no drag can change it. NULL if there is none. */
static const TwArea *
settle (const Commands *self)
{
  tw_document_cancel_gesture (self->document);
  return tw_document_get_area (self->document);
}

static void
new_area (gpointer data)
{
  const Commands *self = data;
  const TwArea *area = settle (self);

  tw_ask_new_area (self->page, self->document, area != NULL ? area->level : TW_ID_NONE);
}

static void
duplicate (gpointer data)
{
  const Commands *self = data;
  g_autoptr (GError) error = NULL;
  TwId copy = tw_area_duplicate (tw_document_get_project (self->document), settle (self)->base.id, &error);

  if (copy != TW_ID_NONE)
    tw_reveal_area (self->document, copy);
  else
    tw_document_report (self->document, error);
}

static void
rename_area (gpointer data)
{
  const Commands *self = data;

  tw_ask_rename (self->page, self->document, TW_KIND_AREA, settle (self)->base.id);
}

static void
resize (gpointer data)
{
  const Commands *self = data;

  tw_ask_size (self->page, self->document, settle (self));
}

static void
delete_area (gpointer data)
{
  const Commands *self = data;

  tw_ask_delete (self->page, self->document, TW_KIND_AREA, settle (self)->base.id);
}

static void
show_properties (gpointer data)
{
  const Commands *self = data;

  tw_document_select (self->document, TW_KIND_AREA, TW_ID_NONE);
  gtk_widget_activate_action (self->page, "world.panel", "s", "properties");
}

static void
new_level (gpointer data)
{
  const Commands *self = data;

  settle (self);
  tw_ask_new_level (self->page, self->document);
}

static void
rename_level (gpointer data)
{
  const Commands *self = data;

  tw_ask_rename (self->page, self->document, TW_KIND_LEVEL, settle (self)->level);
}

static void
delete_level (gpointer data)
{
  const Commands *self = data;

  tw_ask_delete (self->page, self->document, TW_KIND_LEVEL, settle (self)->level);
}

/* At the pointer; or, as from a menu, at the next click. */
static void
set_start (gpointer data)
{
  const Commands *self = data;
  const TwPlace *pointer = tw_document_get_pointer (self->document);
  g_autoptr (GError) error = NULL;

  settle (self);
  if (pointer->area == TW_ID_NONE)
    tw_document_set_tool (self->document, tw_start_tool.name);
  else if (!tw_game_set_start (tw_document_get_project (self->document), pointer->area, pointer->at, &error))
    tw_document_report (self->document, error);
}

static void
choose_start (gpointer data)
{
  tw_document_set_tool (((const Commands *) data)->document, tw_start_tool.name);
}

static void
game_settings (gpointer data)
{
  const Commands *self = data;

  settle (self);
  tw_show_game_settings (self->page, self->document);
}

static const TwCommand commands[] = {
  { "new", N_ ("New Area"), "<Control><Shift>n", new_area },
  { "new-level", N_ ("New Level"), NULL, new_level },
  { "game-settings", N_ ("Game Settings"), NULL, game_settings },
  { "duplicate", N_ ("Duplicate the Area"), "<Control>d", duplicate },
  { "rename", N_ ("Rename the Area"), "F2", rename_area },
  { "resize", N_ ("Resize the Area"), NULL, resize },
  { "delete", N_ ("Delete the Area"), NULL, delete_area },
  { "properties", N_ ("The Area’s Properties"), NULL, show_properties },
  { "rename-level", N_ ("Rename the Level"), NULL, rename_level },
  { "delete-level", N_ ("Delete the Level"), NULL, delete_level },
  { "start-here", N_ ("Set Start Here"), "<Shift>s", set_start },
  { "set-start", N_ ("Set the Start"), NULL, choose_start },
  { 0 },
};

#define FIRST_THAT_NEEDS_AN_AREA 3

static void
on_area_changed (TwDocument *document, GtkWidget *page)
{
  const Commands *self = g_object_get_data (G_OBJECT (page), "area-commands");

  for (const TwCommand *command = &commands[FIRST_THAT_NEEDS_AN_AREA]; command->name != NULL; command++)
    tw_command_set_enabled (self->actions, command->name, tw_document_get_area (document) != NULL);
}

static void
on_reveal (GtkWidget *page, const TwReveal *reveal)
{
  if (reveal->id == TW_ID_GAME && reveal->problem == NULL)
    gtk_widget_activate_action (page, "area.game-settings", NULL);
}

void
tw_area_commands_install (const TwWorldParts *parts)
{
  Commands *self = g_new (Commands, 1);

  *self = (Commands){ parts->document, parts->page, tw_commands_install (parts->page, "area", commands, self) };
  g_object_set_data_full (G_OBJECT (parts->page), "area-commands", self, g_free);
  g_signal_connect_object (parts->document, "area-changed", G_CALLBACK (on_area_changed), parts->page, 0);
  g_signal_connect_object (parts->document, "reveal", G_CALLBACK (on_reveal), parts->page, G_CONNECT_SWAPPED);
  on_area_changed (parts->document, parts->page);
}
