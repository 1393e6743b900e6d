#include "editor/sprites/library.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "model/editing.h"
#include "model/sprites/studio/library.h"
#include "model/sprites/studio/timeline.h"

static TwId
chosen_id (TwStudio *studio, TwKind kind)
{
  return ((const TwRecord *) tw_studio_get (studio, kind))->id;
}

/* A frame that is added while a step is chosen joins the animation there. */
static void
add_frame (GtkWidget *owner, gboolean empty)
{
  TwStudio *studio = tw_studio_of (owner);
  TwProject *project = studio->project;
  const int step = studio->step;
  GError *error = NULL;
  TwId id;

  tw_project_begin (project, empty ? _ ("New Frame") : _ ("Duplicate Frame"));
  id = empty ? tw_frame_add_empty (project, studio->frame, &error)
             : tw_sprites_duplicate (project, TW_KIND_FRAME, studio->frame, &error);
  if (id != TW_ID_NONE && step >= 0)
    tw_animation_insert_step (project, studio->animation, (guint) step + 1, id, &error);
  if (tw_editing_finish (project, error == NULL, &error) && step >= 0)
    tw_studio_choose_step (studio, step + 1);
  else
    tw_studio_choose (studio, TW_KIND_FRAME, id);
  tw_studio_report (studio, &error);
}

static void
add_empty_frame (GtkWidget *owner, TwKind kind)
{
  add_frame (owner, TRUE);
}

static void
duplicate (GtkWidget *owner, TwKind kind)
{
  TwStudio *studio = tw_studio_of (owner);
  GError *error = NULL;

  if (kind == TW_KIND_FRAME)
    add_frame (owner, FALSE);
  else
    tw_studio_choose (studio, kind, tw_sprites_duplicate (studio->project, kind, chosen_id (studio, kind), &error));
  tw_studio_report (studio, &error);
}

static void
move (TwStudio *studio, TwKind kind, int by)
{
  GError *error = NULL;

  tw_sprites_reorder (studio->project, kind, chosen_id (studio, kind),
                      (guint) MAX ((int) studio->positions[kind] + by, 0), &error);
  tw_studio_report (studio, &error);
}

static void
move_earlier (GtkWidget *owner, TwKind kind)
{
  move (tw_studio_of (owner), kind, -1);
}

static void
move_later (GtkWidget *owner, TwKind kind)
{
  move (tw_studio_of (owner), kind, 1);
}

static void
cast (TwStudio *studio, gboolean player)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_studio_peek (studio)));

  *(player ? &game->player : &game->shot) = studio->sprite;
  if (tw_document_put (studio->document, player ? _ ("Change Player") : _ ("Change Shot"), game))
    tw_document_tell (studio->document, player ? _ ("“%s” is now the player.") : _ ("“%s” is now the shot."),
                      ((const TwRecord *) tw_studio_get (studio, TW_KIND_SPRITE))->name);
}

static void
use_as_player (GtkWidget *owner, TwKind kind)
{
  cast (tw_studio_of (owner), TRUE);
}

static void
use_as_shot (GtkWidget *owner, TwKind kind)
{
  cast (tw_studio_of (owner), FALSE);
}

static void
ask_window (GtkWidget *owner, const char *action)
{
  const TwId sprite = tw_studio_of (owner)->sprite;
  const TwIdText id = tw_id_to_text (sprite);

  gtk_widget_activate_action (owner, action, "s", sprite != TW_ID_NONE ? id.text : "");
}

static void
import_sprite (GtkWidget *owner, TwKind kind)
{
  ask_window (owner, "win.import-sprite");
}

static void
export_sprite (GtkWidget *owner, TwKind kind)
{
  ask_window (owner, "win.export-sprite");
}

typedef struct {
  const char *name, *title, *keys;
  TwKind kind; /* one must be chosen; TW_KIND_GAME if nothing need be */
  void (*run) (GtkWidget *owner, TwKind kind);
} Command;

static const Command commands[] = {
  { "new-sprite", N_ ("New Sprite"), "<Control><Shift>n", TW_KIND_GAME, tw_studio_ask_new_sprite },
  { "import", N_ ("Import a Sprite"), "<Control><Shift>i", TW_KIND_GAME, import_sprite },
  { "sprite-export", N_ ("Export the Sprite"), "<Control><Shift>e", TW_KIND_SPRITE, export_sprite },
  { "sprite-duplicate", N_ ("Duplicate Sprite"), NULL, TW_KIND_SPRITE, duplicate },
  { "sprite-rename", N_ ("Rename Sprite"), "<Shift>F2", TW_KIND_SPRITE, tw_studio_ask_rename },
  { "sprite-earlier", N_ ("Move Sprite Earlier"), NULL, TW_KIND_SPRITE, move_earlier },
  { "sprite-later", N_ ("Move Sprite Later"), NULL, TW_KIND_SPRITE, move_later },
  { "sprite-delete", N_ ("Delete Sprite"), "<Shift>Delete", TW_KIND_SPRITE, tw_studio_ask_delete },
  { "sprite-as-player", N_ ("Use as the Player"), NULL, TW_KIND_SPRITE, use_as_player },
  { "sprite-as-shot", N_ ("Use as the Shot"), NULL, TW_KIND_SPRITE, use_as_shot },
  { "frame-duplicate", N_ ("Duplicate Frame"), "<Alt>n", TW_KIND_FRAME, duplicate },
  { "frame-empty", N_ ("New Empty Frame"), "<Alt>b", TW_KIND_FRAME, add_empty_frame },
  { "frame-rename", N_ ("Rename Frame"), "F2", TW_KIND_FRAME, tw_studio_ask_rename },
  { "frame-resize", N_ ("Canvas Size"), "c", TW_KIND_FRAME, tw_studio_ask_canvas_size },
  { "frame-rotate", N_ ("Generate Rotations"), "<Shift>r", TW_KIND_FRAME, tw_studio_ask_rotation },
  { "frame-earlier", N_ ("Move Frame Earlier"), "<Alt>Page_Up", TW_KIND_FRAME, move_earlier },
  { "frame-later", N_ ("Move Frame Later"), "<Alt>Page_Down", TW_KIND_FRAME, move_later },
  { "frame-delete", N_ ("Delete Frame"), "<Alt>c", TW_KIND_FRAME, tw_studio_ask_delete },
  { "new-animation", N_ ("New Animation"), "<Alt>a", TW_KIND_FRAME, tw_studio_ask_new_animation },
  { "animation-duplicate", N_ ("Duplicate Animation"), NULL, TW_KIND_ANIMATION, duplicate },
  { "animation-rename", N_ ("Rename Animation"), NULL, TW_KIND_ANIMATION, tw_studio_ask_rename },
  { "animation-earlier", N_ ("Move Animation Earlier"), NULL, TW_KIND_ANIMATION, move_earlier },
  { "animation-later", N_ ("Move Animation Later"), NULL, TW_KIND_ANIMATION, move_later },
  { "animation-delete", N_ ("Delete Animation"), NULL, TW_KIND_ANIMATION, tw_studio_ask_delete },
};

static void
activate (GSimpleAction *action, GVariant *parameter, GtkWidget *owner)
{
  const Command *command = g_object_get_data (G_OBJECT (action), "command");

  tw_document_cancel_gesture (tw_studio_of (owner)->document);
  command->run (owner, command->kind);
}

static void
update (GSimpleAction *action)
{
  const TwKind kind = ((const Command *) g_object_get_data (G_OBJECT (action), "command"))->kind;

  g_simple_action_set_enabled (action, kind == TW_KIND_GAME || tw_studio_get (tw_studio_of (action), kind) != NULL);
}

void
tw_studio_commands_install (GtkWidget *owner, TwStudio *studio)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (command->name, NULL);
    g_autofree char *name = g_strconcat ("library.", command->name, NULL);

    g_object_set_data (G_OBJECT (action), "command", (gpointer) command);
    g_signal_connect (action, "activate", G_CALLBACK (activate), owner);
    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    tw_studio_follow (studio, action, G_CALLBACK (update));
    tw_command_present (owner, name, _ (command->title), command->keys);
  }
  gtk_widget_insert_action_group (owner, "library", G_ACTION_GROUP (group));
}
