/* Which sprites the game shows, compiled on all cores. */
#include "exporters/cache/modules.h"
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
want_frame (GPtrArray *frames, GHashTable *wanted, const TwFrame *frame)
{
  if (frame != NULL && g_hash_table_add (wanted, (gpointer) frame))
    g_ptr_array_add (frames, (gpointer) frame);
}

/* Its steps and limbs may show the frames of other sprites. */
static TwCacheKey *
key_of_sprite (TwSnapshot *snapshot, const TwSprite *sprite, gboolean shot)
{
  const TwGame *settings = tw_snapshot_game (snapshot);
  g_autoptr (GPtrArray) frames = g_ptr_array_new ();
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  TwCacheKey *key = tw_cache_key_new ("sprite");

  tw_cache_key_add_number (key, shot);
  tw_cache_key_add (key, settings->sprite_colours, sizeof settings->sprite_colours);
  tw_cache_key_add_record (key, sprite);
  TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->base.id))
    want_frame (frames, wanted, frame);
  TW_EACH (TwAnimation, animation, tw_snapshot_children (snapshot, TW_KIND_ANIMATION, sprite->base.id)) {
    tw_cache_key_add_record (key, animation);
    for (guint i = 0; i < animation->steps->len; i++)
      want_frame (
          frames, wanted,
          tw_snapshot_get (snapshot, TW_KIND_FRAME, g_array_index (animation->steps, TwAnimationStep, i).frame));
  }
  for (guint i = 0; i < frames->len; i++) { /* which adds to them */
    const TwFrame *frame = frames->pdata[i];

    tw_cache_key_add_record (key, frame);
    for (guint j = 0; j < frame->limbs->len; j++)
      want_frame (frames, wanted,
                  tw_snapshot_get (snapshot, TW_KIND_FRAME, g_array_index (frame->limbs, TwLimb, j).frame));
  }
  return key;
}

static void
take_sprite (TwUnit *unit, TwSnapshot *snapshot, const TwSprite *sprite, GPtrArray *problems)
{
  TwCompiledSprite compiled = tw_compile_sprite (snapshot, sprite, unit->shot, problems);

  unit->module = compiled.module;
  unit->figure = compiled.figure;
}

/* One that has problems is not kept, so every build tells of them. */
static void
take_own_sprite (const TwCompiledGame *game, TwUnit *unit, GPtrArray *problems)
{
  g_autoptr (TwCacheKey) key = game->no_cache ? NULL : key_of_sprite (game->snapshot, unit->sprite, unit->shot);
  g_autofree gpointer figure = NULL;

  unit->module = tw_cache_find_module (key, &figure);
  if (unit->module != NULL) {
    unit->figure = *(TwFigure *) figure;
    return;
  }
  take_sprite (unit, game->snapshot, unit->sprite, problems);
  if (problems->len == 0)
    tw_cache_keep_module (key, unit->module, &unit->figure, sizeof unit->figure);
}

/* It brings its own shared colours, unless the game shows a sprite of the project's. */
static void
compile_default_player (TwCompiledGame *game, TwUnit *unit, GPtrArray *problems)
{
  g_autoptr (TwProject) project = tw_project_new ();
  g_autoptr (GFile) folder = g_file_new_for_uri (DEFAULT_PLAYER);
  g_autoptr (GError) error = NULL;
  TwSnapshot *snapshot;

  if (!tw_text_import (project, folder, &error))
    g_error ("%s", error->message);
  snapshot = tw_project_peek (project);
  take_sprite (unit, snapshot, tw_snapshot_list (snapshot, TW_KIND_SPRITE).items[0], problems);
  if (game->types->len == 1)
    memcpy (game->sprite_colours, tw_snapshot_game (snapshot)->sprite_colours, sizeof game->sprite_colours);
}

static void
compile_unit_at (guint index, gpointer data, GPtrArray *problems)
{
  TwCompiledGame *game = data;
  TwUnit *unit = game->units->pdata[index];

  if (unit->sprite != NULL)
    take_own_sprite (game, unit, problems);
  else if (unit == game->player->sprite)
    compile_default_player (game, unit, problems);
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
  tw_parallel_report (game->units->len, compile_unit_at, game, problems);
  check_other_sprites (game, problems);
}
