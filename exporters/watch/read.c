#include "exporters/watch/map-private.h"
#include "model/error.h"

#define WORD 2
#define PLAYER 0 /* slot */
#define GAME_END (C64_HEAP_START + sizeof (C64Game))

static gboolean
read_cpu (gpointer cpu, guint16 address, guint8 *bytes, gsize size, GError **error G_GNUC_UNUSED)
{
  memcpy (bytes, &((TwCpu *) cpu)->memory[address], size);
  return TRUE;
}

static gboolean
write_cpu (gpointer cpu, guint16 address, const guint8 *bytes, gsize size, GError **error G_GNUC_UNUSED)
{
  memcpy (&((TwCpu *) cpu)->memory[address], bytes, size);
  return TRUE;
}

static gboolean
jump_cpu (gpointer cpu, guint16 address, GError **error G_GNUC_UNUSED)
{
  ((TwCpu *) cpu)->pc = address;
  return TRUE;
}

TwGameMemory
tw_game_memory_of_cpu (TwCpu *cpu)
{
  return (TwGameMemory){ read_cpu, write_cpu, jump_cpu, cpu };
}

static const guint8 *
at (const guint8 *ram, const char *label)
{
  return &ram[tw_engine_address (label)];
}

static int
split_word (const guint8 *ram, const char *low, const char *high, int index)
{
  return at (ram, low)[index] | at (ram, high)[index] << 8;
}

static TwId
find_type (const TwStateMap *map, const guint8 *ram, int slot)
{
  const int address = split_word (ram, "actor_type_low", "actor_type_high", slot);
  const guint8 *low = at (ram, "resource_low"), *high = at (ram, "resource_high");

  for (guint i = 0; i < map->types->len; i++) {
    const TwMappedType *type = &g_array_index (map->types, TwMappedType, i);

    if (high[type->file] != 0 && (low[type->file] | high[type->file] << 8) + (int) type->offset == address)
      return type->id;
  }
  return TW_ID_NONE;
}

static void
read_actors (TwGameState *state, const guint8 *ram)
{
  const TwStateMap *map = state->map;
  const guint weapon = (guint) split_word (ram, "actor_holds_low", "actor_holds_high", PLAYER) / sizeof (C64Far);

  state->health = at (ram, "actor_health")[PLAYER];
  state->weapon = weapon < map->types->len ? g_array_index (map->types, TwMappedType, weapon).id : TW_ID_NONE;
  for (int slot = PLAYER + 1; slot < C64_ACTING_SLOTS; slot++) {
    const TwStateEntry *placed;
    TwLiveActor actor;

    if (at (ram, "actor_sprite_high")[slot] == 0)
      continue;
    placed =
        g_hash_table_lookup (map->by_bit, GINT_TO_POINTER (split_word (ram, "actor_id_low", "actor_id_high", slot)));
    actor = (TwLiveActor){
      .slot = slot,
      .type = find_type (map, ram, slot),
      .placed = placed != NULL ? placed->id : TW_ID_NONE,
      .position = { split_word (ram, "actor_x_low", "actor_x_high", slot),
                    split_word (ram, "actor_y_low", "actor_y_high", slot) },
      .faces_left = at (ram, "actor_facing")[slot] != 0,
      .health = at (ram, "actor_health")[slot],
    };
    g_array_append_val (state->actors, actor);
  }
}

static void
read_lasting (TwGameState *state, const guint8 *variables)
{
  const TwStateMap *map = state->map;

  state->variables = g_bytes_new (variables, map->bits_offset);
  state->bits = g_bytes_new (variables + map->bits_offset, map->initial->len - map->bits_offset);
  TW_EACH (TwRecord, flag, tw_snapshot_list (map->snapshot, TW_KIND_FLAG)) {
    if (tw_game_state_has_flag (state, flag->id))
      g_array_append_val (state->flags, ((TwSetFlag){ flag->id }));
  }
  TW_EACH (TwRecord, item, tw_snapshot_list (map->snapshot, TW_KIND_ACTOR_TYPE)) {
    const TwHeldItem held = { item->id, tw_game_state_count_item (state, item->id) };

    if (held.count > 0)
      g_array_append_val (state->items, held);
  }
}

TwGameState *
tw_game_state_read (const TwStateMap *map, const TwGameMemory *memory, GError **error)
{
  g_autofree guint8 *ram = g_malloc0 (C64_MAP_START);
  const C64Game *game = (const C64Game *) &ram[C64_HEAP_START];
  const C64Place *place = (const C64Place *) at (ram, "destination");
  TwGameState *state;
  guint variables;
  TwId area;

  if (!memory->read (memory->data, 0, ram, GAME_END, error))
    return NULL;
  variables = (guint) tw_get_word (game->variables);
  area = tw_state_map_find_area (map, place->level[0], place->area[0]);
  if (area == TW_ID_NONE || !tw_state_map_fits (map, game)) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "The game is not in play.");
    return NULL;
  }
  if (!memory->read (memory->data, GAME_END, &ram[GAME_END], variables + map->initial->len - GAME_END, error))
    return NULL;

  state = g_atomic_rc_box_new0 (TwGameState);
  state->map = tw_state_map_ref (map);
  state->area = area;
  state->position = (TwPoint){ tw_get_word (at (ram, "player_x")), tw_get_word (at (ram, "player_y")) };
  state->camera = (TwPoint){ tw_get_word (at (ram, "camera_x")), tw_get_word (at (ram, "camera_y")) };
  state->faces_left = at (ram, "actor_facing")[PLAYER] != 0;
  state->actors = g_array_new (FALSE, FALSE, sizeof (TwLiveActor));
  state->flags = g_array_new (FALSE, FALSE, sizeof (TwSetFlag));
  state->items = g_array_new (FALSE, FALSE, sizeof (TwHeldItem));
  if (tw_state_map_has_actors (map))
    read_actors (state, ram);
  read_lasting (state, &ram[variables]);
  return state;
}

static void
clear_state (gpointer data)
{
  TwGameState *state = data;

  tw_state_map_unref (state->map);
  g_array_unref (state->actors);
  g_array_unref (state->flags);
  g_array_unref (state->items);
  g_bytes_unref (state->variables);
  g_bytes_unref (state->bits);
}

TwGameState *
tw_game_state_ref (const TwGameState *state)
{
  return g_atomic_rc_box_acquire ((TwGameState *) state);
}

void
tw_game_state_unref (TwGameState *state)
{
  g_atomic_rc_box_release_full (state, clear_state);
}

gboolean
tw_game_state_has_flag (const TwGameState *state, TwId flag)
{
  const TwStateEntry *entry = tw_state_map_find (state->map, TW_KIND_FLAG, flag);

  return entry != NULL && tw_get_bit (g_bytes_get_data (state->bits, NULL), entry->number);
}

int
tw_game_state_count_item (const TwGameState *state, TwId item)
{
  const TwStateEntry *entry = tw_state_map_find (state->map, TW_KIND_ACTOR_TYPE, item);
  const guint8 *words = g_bytes_get_data (state->variables, NULL);

  return entry != NULL ? (gint16) tw_get_word (&words[WORD * entry->number]) : 0;
}

TwPoint
tw_game_state_get_tile (const TwGameState *state)
{
  return (TwPoint){ state->position.x / TW_POSITION_TILE, state->position.y / TW_POSITION_TILE };
}

TwSetup *
tw_game_state_make_setup (const TwGameState *state, const char *name)
{
  TwSetup *setup = tw_record_new (TW_KIND_SETUP, TW_ID_NONE, name);

  g_array_append_vals (setup->flags, state->flags->data, state->flags->len);
  g_array_append_vals (setup->items, state->items->data, state->items->len);
  if (state->weapon != tw_snapshot_game (state->map->snapshot)->weapon)
    setup->weapon = state->weapon;
  return setup;
}
