#include "editor/tiles/library.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/tiles/prompt.h"
#include "model/graphics/budget/uses.h"
#include "model/graphics/drawing/shapes.h"
#include "model/graphics/drawing/tilesets.h"

typedef struct {
  GtkWidget *owner;
  TwTileContext *context;
  GActionMap *actions;
} Library;

static TwProject *
project_of (const TwAnswer *answer)
{
  return tw_tile_context_get_project (answer->context);
}

/* The shape or tileset that is shown, once any drag has been cancelled. */
static const TwRecord *
subject (const Library *self, TwKind kind)
{
  tw_document_cancel_gesture (tw_tile_context_get_document (self->context));
  return kind == TW_KIND_SHAPE ? &tw_tile_context_get_shape (self->context)->base
                               : &tw_tile_context_get_tileset (self->context)->base;
}

static void
act_now (const Library *self, TwKind kind, gboolean (*act) (const TwAnswer *answer, GError **error))
{
  g_autoptr (GError) error = NULL;

  if (!act (&(TwAnswer){ self->context, .subject = subject (self, kind)->id }, &error))
    tw_document_report (tw_tile_context_get_document (self->context), error);
}

static gboolean
show_shape (const TwAnswer *answer, TwId shape)
{
  tw_tile_context_set_shape (answer->context, shape);
  return shape != TW_ID_NONE;
}

static gboolean
show_tileset (const TwAnswer *answer, TwId tileset)
{
  if (tileset != TW_ID_NONE)
    tw_tile_context_set_tileset (answer->context, tileset);
  return tileset != TW_ID_NONE;
}

static gboolean
add_shape (const TwAnswer *answer, GError **error)
{
  return show_shape (
      answer, tw_shape_add (project_of (answer), answer->subject, answer->name, answer->size.x, answer->size.y, error));
}

static void
ask_new_shape (gpointer data)
{
  const Library *self = data;
  const TwId tileset = subject (self, TW_KIND_TILESET)->id;
  g_autofree char *name = tw_snapshot_unique_name (tw_tile_context_peek (self->context), TW_KIND_SHAPE, _ ("Shape"));

  tw_prompt (
      self->owner,
      (TwPrompt){ _ ("New Shape"), NULL, _ ("C_reate"), FALSE, { self->context, tileset, name, { 2, 2 } }, add_shape });
}

static gboolean
copy_shape (const TwAnswer *answer, GError **error)
{
  return show_shape (answer, tw_shape_duplicate (project_of (answer), answer->subject, error));
}

static void
duplicate_shape (gpointer self)
{
  act_now (self, TW_KIND_SHAPE, copy_shape);
}

static gboolean
gather (const TwAnswer *answer, GError **error)
{
  return show_shape (answer, tw_shape_gather_loose_tiles (project_of (answer), answer->subject, error));
}

static void
gather_loose_tiles (gpointer self)
{
  act_now (self, TW_KIND_TILESET, gather);
}

static gboolean
rename_shape (const TwAnswer *answer, GError **error)
{
  return tw_shape_rename (project_of (answer), answer->subject, answer->name, error);
}

static void
ask_shape_name (gpointer data)
{
  const Library *self = data;
  const TwRecord *shape = subject (self, TW_KIND_SHAPE);

  tw_prompt (self->owner, (TwPrompt){ _ ("Rename Shape"),
                                      NULL,
                                      _ ("_Rename"),
                                      FALSE,
                                      { self->context, shape->id, .name = shape->name },
                                      rename_shape });
}

static gboolean
resize_shape (const TwAnswer *answer, GError **error)
{
  return tw_shape_resize (project_of (answer), answer->subject, answer->size.x, answer->size.y, error);
}

static void
ask_shape_size (gpointer data)
{
  const Library *self = data;
  const TwShape *shape = (const TwShape *) subject (self, TW_KIND_SHAPE);

  tw_prompt (self->owner,
             (TwPrompt){ _ ("Resize Shape"),
                         _ ("The top left stays in place. The maps do not change."),
                         _ ("_Resize"),
                         FALSE,
                         { self->context, shape->base.id, NULL, { shape->grid.width, shape->grid.height } },
                         resize_shape });
}

static gboolean
move_by (const TwAnswer *answer, int places, GError **error)
{
  const TwList shapes = tw_tile_context_get_shapes (answer->context);
  int position = 0;

  while (shapes.items[position] != tw_tile_context_get_shape (answer->context))
    position++;
  return tw_shape_reorder (project_of (answer), answer->subject, MAX (position + places, 0), error);
}

static gboolean
move_back (const TwAnswer *answer, GError **error)
{
  return move_by (answer, -1, error);
}

static gboolean
move_on (const TwAnswer *answer, GError **error)
{
  return move_by (answer, 1, error);
}

static void
move_earlier (gpointer self)
{
  act_now (self, TW_KIND_SHAPE, move_back);
}

static void
move_later (gpointer self)
{
  act_now (self, TW_KIND_SHAPE, move_on);
}

static gboolean
delete_shape (const TwAnswer *answer, GError **error)
{
  return tw_shape_delete (project_of (answer), answer->subject, error);
}

static void
ask_delete_shape (gpointer data)
{
  const Library *self = data;
  const TwRecord *shape = subject (self, TW_KIND_SHAPE);
  g_autoptr (GPtrArray) uses = tw_shape_find_uses (tw_tile_context_peek (self->context), shape->id);
  g_autofree char *heading = g_strdup_printf (_ ("Delete the Shape “%s”?"), shape->name);
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *sentence = tw_uses_describe (uses);
  gboolean used_by[TW_N_KINDS] = { FALSE };

  for (guint i = 0; i < uses->len; i++)
    used_by[((const TwUse *) uses->pdata[i])->user->kind] = TRUE;
  g_string_append (body, sentence);
  if (used_by[TW_KIND_AREA] || used_by[TW_KIND_TERRAIN])
    g_string_append_printf (body, "\n\n%s",
                            _ ("Maps and terrains keep its tiles, so they look and collide as before."));
  if (used_by[TW_KIND_CHAR_ANIMATION])
    g_string_append_printf (body, "\n\n%s", _ ("Its own animation is deleted, and others lose it as a frame."));
  if (used_by[TW_KIND_OBJECT])
    g_string_append_printf (body, "\n\n%s",
                            _ ("The objects lose it as a frame, so they will look and collide differently."));
  tw_prompt (
      self->owner,
      (TwPrompt){ heading, body->str, _ ("_Delete"), TRUE, { self->context, .subject = shape->id }, delete_shape });
}

static gboolean
add_tileset (const TwAnswer *answer, GError **error)
{
  return show_tileset (answer, tw_tileset_add (project_of (answer), answer->name, error));
}

static void
ask_new_tileset (gpointer data)
{
  const Library *self = data;
  g_autofree char *name =
      tw_snapshot_unique_name (tw_tile_context_peek (self->context), TW_KIND_TILESET, _ ("Tileset"));

  tw_document_cancel_gesture (tw_tile_context_get_document (self->context));
  tw_prompt (self->owner,
             (TwPrompt){ _ ("New Tileset"), NULL, _ ("C_reate"), FALSE, { self->context, .name = name }, add_tileset });
}

static gboolean
copy_tileset (const TwAnswer *answer, GError **error)
{
  return show_tileset (answer, tw_tileset_duplicate (project_of (answer), answer->subject, error));
}

static void
duplicate_tileset (gpointer self)
{
  act_now (self, TW_KIND_TILESET, copy_tileset);
}

static gboolean
rename_tileset (const TwAnswer *answer, GError **error)
{
  return tw_tileset_rename (project_of (answer), answer->subject, answer->name, error);
}

static void
ask_tileset_name (gpointer data)
{
  const Library *self = data;
  const TwRecord *tileset = subject (self, TW_KIND_TILESET);

  tw_prompt (self->owner, (TwPrompt){ _ ("Rename Tileset"),
                                      NULL,
                                      _ ("_Rename"),
                                      FALSE,
                                      { self->context, tileset->id, .name = tileset->name },
                                      rename_tileset });
}

static gboolean
delete_tileset (const TwAnswer *answer, GError **error)
{
  return tw_tileset_delete (project_of (answer), answer->subject, error);
}

static void
ask_delete_tileset (gpointer data)
{
  const Library *self = data;
  const TwRecord *tileset = subject (self, TW_KIND_TILESET);
  g_autofree char *heading = g_strdup_printf (_ ("Delete the Tileset “%s”?"), tileset->name);
  g_autoptr (GError) error = NULL;

  if (tw_tileset_can_delete (tw_tile_context_peek (self->context), tileset->id, &error))
    tw_prompt (self->owner, (TwPrompt){ heading,
                                        _ ("No area uses it. Its shapes, terrains and animations go with it."),
                                        _ ("_Delete"),
                                        TRUE,
                                        { self->context, .subject = tileset->id },
                                        delete_tileset });
  else
    tw_dialog_tell (GTK_WINDOW (gtk_widget_get_root (self->owner)), _ ("The Tileset Is in Use"), error->message);
}

/* Those whose names start with "shape" need one to be shown, and those with "tileset", a tileset. */
static const TwCommand commands[] = {
  { "new-tileset", N_ ("New Tileset"), NULL, ask_new_tileset },
  { "tileset-duplicate", N_ ("Duplicate Tileset"), NULL, duplicate_tileset },
  { "tileset-rename", N_ ("Rename Tileset"), NULL, ask_tileset_name },
  { "tileset-delete", N_ ("Delete Tileset"), NULL, ask_delete_tileset },
  { "tileset-gather", N_ ("Gather Loose Tiles"), NULL, gather_loose_tiles },
  { "tileset-new-shape", N_ ("New Shape"), "<Control><Shift>n", ask_new_shape },
  { "shape-duplicate", N_ ("Duplicate Shape"), "<Control>d", duplicate_shape },
  { "shape-rename", N_ ("Rename Shape"), "F2", ask_shape_name },
  { "shape-resize", N_ ("Resize Shape"), "<Control>r", ask_shape_size },
  { "shape-earlier", N_ ("Move Shape Earlier"), "<Alt>Page_Up", move_earlier },
  { "shape-later", N_ ("Move Shape Later"), "<Alt>Page_Down", move_later },
  { "shape-delete", N_ ("Delete Shape"), "<Shift>Delete", ask_delete_shape },
  { 0 },
};

static void
update (GtkWidget *owner)
{
  const Library *self = g_object_get_data (G_OBJECT (owner), "library");

  for (const TwCommand *command = commands; command->name != NULL; command++) {
    if (g_str_has_prefix (command->name, "shape"))
      tw_command_set_enabled (self->actions, command->name, tw_tile_context_get_shape (self->context) != NULL);
    else if (g_str_has_prefix (command->name, "tileset"))
      tw_command_set_enabled (self->actions, command->name, tw_tile_context_get_tileset (self->context) != NULL);
  }
}

void
tw_library_commands_install (GtkWidget *owner, TwTileContext *context)
{
  Library *self = g_new (Library, 1);

  *self = (Library){ owner, context, tw_commands_install (owner, "library", commands, self) };
  g_object_set_data_full (G_OBJECT (owner), "library", self, g_free);
  g_signal_connect_object (context, "changed", G_CALLBACK (update), owner, G_CONNECT_SWAPPED);
  update (owner);
}
