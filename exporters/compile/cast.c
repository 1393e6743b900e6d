/* Which sprites and behaviours the game shows, and which areas need each. */
#include "exporters/compile/sprite.h"
#include "exporters/compile/steps.h"
#include "exporters/parallel.h"
#include "model/store/text.h"

#define DEFAULT_PLAYER "resource:///org/tilewright/projects/default-player"

typedef struct {
  TwCompiledGame *game;
  GHashTable *units; /* a TwSprite, or a behaviour's name -> TwUnit */
} Casting;

void
tw_unit_free (TwUnit *unit)
{
  g_clear_pointer (&unit->module, tw_module_free);
  g_clear_pointer (&unit->problems, g_ptr_array_unref);
  g_ptr_array_unref (unit->areas);
  g_free (unit);
}

static TwUnit *
find_unit (Casting *self, gconstpointer key, const char *name)
{
  TwUnit *unit = g_hash_table_lookup (self->units, key);

  if (unit == NULL) {
    unit = g_new0 (TwUnit, 1);
    unit->name = name;
    unit->areas = g_ptr_array_new ();
    g_ptr_array_add (self->game->units, unit);
    g_hash_table_insert (self->units, (gpointer) key, unit);
  }
  return unit;
}

static TwUnit *
find_sprite (Casting *self, const TwSprite *sprite)
{
  TwUnit *unit = find_unit (self, sprite, sprite->base.name);

  unit->sprite = sprite;
  return unit;
}

static TwUnit *
find_behaviour (Casting *self, const char *name)
{
  TwUnit *unit = find_unit (self, g_intern_static_string (name), name);

  if (unit->module == NULL) {
    g_autofree char *path = g_strdup_printf ("/org/tilewright/engine/%s.o65", name);
    g_autoptr (GBytes) o65 = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    unit->module = tw_module_read_o65 (o65);
  }
  return unit;
}

const TwSprite *
tw_shown_sprite (TwSnapshot *snapshot, TwId id)
{
  const TwSprite *sprite = tw_snapshot_get (snapshot, TW_KIND_SPRITE, id);

  return sprite != NULL && tw_snapshot_children (snapshot, TW_KIND_FRAME, id).items[0] != NULL ? sprite : NULL;
}

/* Areas must come one after another. */
static void
need (TwCompiledArea *area, const TwCompiledType *type)
{
  TwUnit *units[] = { type->sprite, type->code };

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++) {
    GPtrArray *areas = units[i] != NULL ? units[i]->areas : NULL;

    if (areas != NULL && (areas->len == 0 || areas->pdata[areas->len - 1] != area)) {
      g_ptr_array_add (areas, area);
      g_ptr_array_add (area->units, units[i]);
    }
  }
}

static TwCompiledType *
cast_type (Casting *self, const TwActorType *source, guint number)
{
  TwCompiledType *type = &g_array_index (self->game->types, TwCompiledType, number);
  const TwSprite *sprite = tw_shown_sprite (self->game->snapshot, source->sprite);

  if (type->sprite == NULL && sprite != NULL) {
    type->sprite = find_sprite (self, sprite);
    type->code = source->item ? NULL : find_behaviour (self, "watcher");
    type->minor = source->item;
  }
  return type;
}

static void
cast_player (Casting *self, GPtrArray *problems)
{
  TwCompiledGame *game = self->game;
  TwId id = tw_snapshot_game (game->snapshot)->player;
  const TwSprite *sprite = tw_snapshot_get (game->snapshot, TW_KIND_SPRITE, id);
  TwCompiledType *type = &g_array_index (game->types, TwCompiledType, C64_PLAYER_TYPE);

  if (tw_shown_sprite (game->snapshot, id) != NULL) {
    type->sprite = find_sprite (self, sprite);
    return;
  }
  type->sprite = find_unit (self, DEFAULT_PLAYER, "default player");
  if (sprite != NULL)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-frame", sprite, "The player, \"%s\", has no frames.",
                     sprite->base.name);
  else if (id != TW_ID_NONE)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-player", NULL,
                     "The project no longer has the player's sprite, so the game uses the default player.");
}

/* Its type follows the project's. */
static void
cast_shot (Casting *self, GPtrArray *problems)
{
  TwCompiledGame *game = self->game;
  TwId id = tw_snapshot_game (game->snapshot)->shot;
  const TwSprite *sprite = tw_shown_sprite (game->snapshot, id);

  if (sprite != NULL) {
    TwCompiledType type = { find_sprite (self, sprite), find_behaviour (self, "shot"), TRUE };

    type.sprite->shot = TRUE;
    game->shot_type = game->types->len;
    g_array_append_val (game->types, type);
  } else if (id != TW_ID_NONE) {
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-shot",
                     tw_snapshot_get (game->snapshot, TW_KIND_SPRITE, id),
                     "The shot's sprite is gone or has no frames, so the player cannot shoot.");
  }
}

static void
take_sprite (TwUnit *unit, TwSnapshot *snapshot, const TwSprite *sprite)
{
  TwCompiledSprite compiled = tw_compile_sprite (snapshot, sprite, unit->shot, unit->problems);

  unit->module = compiled.module;
  unit->reach = compiled.reach;
  unit->most_parts = compiled.most_parts;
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
  if (game->units->len == 1)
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
  else if (unit->module == NULL)
    compile_default_player (game, unit);
}

static void
check_other_sprites (Casting *self, GPtrArray *problems)
{
  TW_EACH (TwSprite, sprite, tw_snapshot_list (self->game->snapshot, TW_KIND_SPRITE)) {
    if (g_hash_table_contains (self->units, sprite))
      continue;
    TW_EACH (TwFrame, frame, tw_snapshot_children (self->game->snapshot, TW_KIND_FRAME, sprite->base.id))
      tw_check_frame_parts (sprite, frame, FALSE, problems);
  }
}

void
tw_compile_cast (TwCompiledGame *game, GPtrArray *problems)
{
  g_autoptr (GHashTable) numbers = tw_number_records (game->snapshot, TW_KIND_ACTOR_TYPE);
  g_autoptr (GHashTable) units = g_hash_table_new (NULL, NULL);
  Casting self = { game, units };

  memcpy (game->sprite_colours, tw_snapshot_game (game->snapshot)->sprite_colours, sizeof game->sprite_colours);
  g_array_set_size (game->types, g_hash_table_size (numbers) + 1);
  cast_player (&self, problems);
  cast_shot (&self, problems);
  for (guint i = 0; i < game->areas->len; i++) {
    TwCompiledArea *area = game->areas->pdata[i];

    need (area, &g_array_index (game->types, TwCompiledType, C64_PLAYER_TYPE));
    need (area, &g_array_index (game->types, TwCompiledType, game->shot_type));
    TW_EACH (TwActor, actor, tw_snapshot_children (game->snapshot, TW_KIND_ACTOR, area->source->base.id)) {
      const TwActorType *type = tw_snapshot_get (game->snapshot, TW_KIND_ACTOR_TYPE, actor->type);

      if (type != NULL)
        need (area, cast_type (&self, type, GPOINTER_TO_UINT (g_hash_table_lookup (numbers, &actor->type))));
    }
  }
  tw_parallel_for (game->units->len, compile_unit_at, game);
  for (guint i = 0; i < game->units->len; i++)
    g_ptr_array_extend_and_steal (problems, g_steal_pointer (&((TwUnit *) game->units->pdata[i])->problems));
  check_other_sprites (&self, problems);
}
