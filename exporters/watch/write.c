#include <glib/gi18n.h>

#include "exporters/watch/map-private.h"
#include "model/error.h"

#define WORD 2

static gboolean
put_byte (const TwGameMemory *memory, const char *label, int value, GError **error)
{
  return memory->write (memory->data, tw_engine_address (label), (guint8[]){ (guint8) value }, 1, error);
}

/* Returns a copy of the lasting state, for put_lasting. */
static guint8 *
get_lasting (const TwStateMap *map, const TwGameMemory *memory, guint16 *address, GError **error)
{
  g_autofree guint8 *lasting = g_malloc (map->initial->len);
  C64Game game;

  if (!memory->read (memory->data, C64_HEAP_START, (guint8 *) &game, sizeof game, error))
    return NULL;
  if (!tw_state_map_fits (map, &game)) {
    tw_fail (error, TW_ERROR_NOT_FOUND, "The game is not in play.");
    return NULL;
  }
  *address = (guint16) tw_get_word (game.variables);
  return memory->read (memory->data, *address, lasting, map->initial->len, error) ? g_steal_pointer (&lasting) : NULL;
}

static gboolean
put_lasting (const TwStateMap *map, const TwGameMemory *memory, guint16 address, const guint8 *lasting, GError **error)
{
  return memory->write (memory->data, address, lasting, map->initial->len, error);
}

static gboolean
refuse_absent (const TwStateMap *map, TwKind kind, TwId id, gboolean as_weapon, GError **error)
{
  const TwRecord *record = tw_snapshot_get (map->snapshot, kind, id);

  if (record == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The running game has no such %s.", tw_kind_name (kind));
  return tw_fail (error, TW_ERROR_NOT_FOUND,
                  as_weapon ? N_ ("Nothing in the running game arms the player with \"%s\".")
                            : N_ ("Nothing in the running game uses \"%s\"."),
                  record->name);
}

gboolean
tw_game_set_flag (const TwStateMap *map, const TwGameMemory *memory, TwId flag, gboolean set, GError **error)
{
  const TwStateEntry *entry = tw_state_map_find (map, TW_KIND_FLAG, flag);
  g_autofree guint8 *lasting = NULL;
  guint16 address;

  if (entry == NULL)
    return refuse_absent (map, TW_KIND_FLAG, flag, FALSE, error);
  lasting = get_lasting (map, memory, &address, error);
  if (lasting == NULL)
    return FALSE;
  tw_put_bit (lasting + map->bits_offset, entry->number, set);
  return put_lasting (map, memory, address, lasting, error);
}

gboolean
tw_game_set_item (const TwStateMap *map, const TwGameMemory *memory, TwId item, int count, GError **error)
{
  const TwStateEntry *entry = tw_state_map_find (map, TW_KIND_ACTOR_TYPE, item);
  g_autofree guint8 *lasting = NULL;
  guint16 address;

  if (entry == NULL)
    return refuse_absent (map, TW_KIND_ACTOR_TYPE, item, FALSE, error);
  if (count < 0 || count > G_MAXINT16)
    return tw_fail (error, TW_ERROR_INVALID, "The player holds from 0 to %d of an item, not %d.", G_MAXINT16, count);
  lasting = get_lasting (map, memory, &address, error);
  if (lasting == NULL)
    return FALSE;
  tw_put_word (&lasting[WORD * entry->number], count);
  return put_lasting (map, memory, address, lasting, error);
}

static const TwStateEntry *
find_again (const TwStateMap *map, const TwStateEntry *other)
{
  if (other->global == NULL)
    return tw_state_map_find (map, other->kind, other->id);
  for (guint i = 0; i < map->entries->len; i++) {
    if (g_array_index (map->entries, TwStateEntry, i).global == other->global)
      return &g_array_index (map->entries, TwStateEntry, i);
  }
  return NULL;
}

/* Bits that play has left alone keep the new build's values, so that an edit to how a thing starts takes effect. */
static void
carry_bits (const TwGameState *state, const TwStateEntry *from, guint8 *bits, const TwStateEntry *to)
{
  const guint8 *played = g_bytes_get_data (state->bits, NULL);
  const guint8 *initial = state->map->initial->data + state->map->bits_offset;
  gboolean changed = FALSE;

  for (int i = 0; i < from->bits; i++)
    changed |= tw_get_bit (played, from->number + i) != tw_get_bit (initial, from->number + i);
  for (int i = 0; i < MIN (from->bits, to->bits) && (changed || from->kind == TW_KIND_FLAG); i++)
    tw_put_bit (bits, to->number + i, tw_get_bit (played, from->number + i));
}

gboolean
tw_game_carry_over (const TwStateMap *map, const TwGameMemory *memory, const TwGameState *state, GError **error)
{
  const guint8 *words = g_bytes_get_data (state->variables, NULL);
  guint16 address;
  g_autofree guint8 *lasting = get_lasting (map, memory, &address, error);

  if (lasting == NULL)
    return FALSE;
  for (guint i = 0; i < state->map->entries->len; i++) {
    const TwStateEntry *from = &g_array_index (state->map->entries, TwStateEntry, i);
    const TwStateEntry *to = find_again (map, from);

    if (to != NULL && to->bits > 0)
      carry_bits (state, from, lasting + map->bits_offset, to);
    else if (to != NULL)
      memcpy (&lasting[WORD * to->number], &words[WORD * from->number], WORD);
  }
  return put_lasting (map, memory, address, lasting, error);
}

gboolean
tw_game_set_weapon (const TwStateMap *map, const TwGameMemory *memory, TwId item, GError **error)
{
  const TwMappedType *weapon = tw_state_map_find_weapon (map, item);
  const int number = weapon != NULL ? weapon->number : map->first_weapon;

  if (weapon == NULL && item != TW_ID_NONE)
    return refuse_absent (map, TW_KIND_ACTOR_TYPE, item, TRUE, error);
  return !tw_state_map_has_actors (map) ||
         (put_byte (memory, "actor_holds_low", number, error) &&
          put_byte (memory, "actor_holds_high", number >> 8, error) && put_byte (memory, "status_changed", 1, error));
}

gboolean
tw_game_set_health (const TwStateMap *map, const TwGameMemory *memory, int health, GError **error)
{
  const int full = tw_snapshot_game (map->snapshot)->health;

  if (!tw_state_map_has_actors (map))
    return tw_fail (error, TW_ERROR_NOT_FOUND, "In a game without actors, the player has no health.");
  if (health < 1 || health > full)
    return tw_fail (error, TW_ERROR_INVALID, "The player's health goes from 1 to %d, not %d.", full, health);
  return put_byte (memory, "actor_health", health, error) && put_byte (memory, "status_changed", 1, error);
}

static const TwMappedArea *
find_area (const TwStateMap *map, TwId id)
{
  for (guint i = 0; i < map->areas->len; i++) {
    if (g_array_index (map->areas, TwMappedArea, i).id == id)
      return &g_array_index (map->areas, TwMappedArea, i);
  }
  return NULL;
}

/* A teleport ends the area's scripts, of which one might have faded in again. */
static gboolean
end_fade (const TwGameMemory *memory, GError **error)
{
  return put_byte (memory, "blackout", 0, error) && put_byte (memory, "sprites_allowed", G_MAXUINT8, error);
}

gboolean
tw_game_teleport (const TwStateMap *map, const TwGameMemory *memory, TwId area, TwPoint position, GError **error)
{
  const TwMappedArea *mapped = find_area (map, area);
  const TwArea *source = tw_snapshot_get (map->snapshot, TW_KIND_AREA, area);
  C64Place place;

  if (mapped == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "The running game has no such area.");
  if (position.x < 0 || position.x >= MAX (source->grid.width, C64_MIN_AREA_WIDTH) * TW_POSITION_TILE ||
      position.y < 0 || position.y >= MAX (source->grid.height, C64_MIN_AREA_HEIGHT) * TW_POSITION_TILE)
    return tw_fail (error, TW_ERROR_INVALID, "That place is outside area \"%s\".", source->base.name);
  place = (C64Place){ .level = { mapped->level }, .area = { mapped->index } };
  tw_put_word (place.x_position, position.x);
  tw_put_word (place.y_position, position.y);
  return memory->write (memory->data, tw_engine_address ("destination"), (const guint8 *) &place, sizeof place,
                        error) &&
         put_byte (memory, "speed_x", 0, error) && put_byte (memory, "speed_y", 0, error) &&
         put_byte (memory, "player_state", C64_STATE_AIR, error) && end_fade (memory, error) &&
         memory->jump (memory->data, tw_engine_address ("enter_and_play"), error);
}
