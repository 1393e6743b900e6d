/* Which sprites the game shows, compiled on all cores. */
#include "exporters/compile/cast.h"
#include "exporters/compile/sprite.h"
#include "exporters/compile/steps.h"
#include "exporters/parallel.h"
#include "model/store/text.h"

#define DEFAULT_PLAYER "resource:///org/tilewright/projects/default-player"

const TwSprite *
tw_shown_sprite (TwSnapshot *snapshot, TwId id)
{
  const TwSprite *sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, id);

  return sprite != NULL && tw_snapshot_children (snapshot, TW_KIND_FRAME, id).items[0] != NULL ? sprite : NULL;
}

TwUnit *
tw_cast_sprite (TwCompiledGame *game, const TwSprite *sprite)
{
  TwUnit *unit = tw_unit_find (game, sprite);

  if (unit == NULL)
    unit = tw_unit_add (game, sprite, sprite->base.name);
  unit->source = &sprite->base;
  unit->sprite = sprite;
  return unit;
}

static void
take_sprite (TwUnit *unit, TwSnapshot *snapshot, const TwSprite *sprite)
{
  TwCompiledSprite compiled = tw_compile_sprite (snapshot, sprite, unit->shot, unit->problems);

  unit->module = compiled.module;
  unit->figure = compiled.figure;
}

/* It brings its own shared colours, unless the game shows a sprite of the project's. */
static void
compile_default_player (TwCompiledGame *game, TwUnit *unit)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GFile) folder = g_file_new_for_uri (DEFAULT_PLAYER);
  g_autoptr (GError) error = NULL;
  TwSnapshot *snapshot;

  if (!tw_text_import (project, folder, &error))
    g_error ("%s", error->message);
  snapshot = tw_project_peek (project);
  take_sprite (unit, snapshot, tw_snapshot_list (snapshot, TW_KIND_SPRITE).items[0]);
  if (game->types->len == 1)
    memcpy (game->sprite_colours, tw_snapshot_game (snapshot)->sprite_colours, sizeof game->sprite_colours);
}

static void
compile_unit_at (guint index, gpointer data)
{
  TwCompiledGame *game = data;
  TwUnit *unit = game->units->pdata[index];

  unit->problems = tw_problems_new ();
  if (unit->sprite != NULL)
    take_sprite (unit, game->snapshot, unit->sprite);
  else if (unit == game->player->sprite)
    compile_default_player (game, unit);
}

static void
check_other_sprites (const TwCompiledGame *game, GPtrArray *problems)
{
  TW_EACH (TwSprite, sprite, tw_snapshot_list (game->snapshot, TW_KIND_SPRITE)) {
    if (tw_unit_find (game, sprite) != NULL)
      continue;
    TW_EACH (TwFrame, frame, tw_snapshot_children (game->snapshot, TW_KIND_FRAME, sprite->base.id))
      tw_check_frame_parts (sprite, frame, FALSE, problems);
  }
}

void
tw_compile_sprites (TwCompiledGame *game, GPtrArray *problems)
{
  tw_parallel_for (game->units->len, compile_unit_at, game);
  for (guint i = 0; i < game->units->len; i++)
    g_ptr_array_extend_and_steal (problems, g_steal_pointer (&((TwUnit *) game->units->pdata[i])->problems));
  check_other_sprites (game, problems);
}
