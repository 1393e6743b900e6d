/* Short words for tests that follow actors on the 6502 core. */
#pragma once

#include "model/geometry.h"
#include "tests/c64runtime/player.h"
#include "tests/support/cast.h"

#define LONG_FLOOR "################################################################################"

static inline int
of (const TwMachine *machine, const char *label, int actor)
{
  return tw_machine_at (machine, label)[actor];
}

static inline TwPoint
tile_of (const TwMachine *machine, int actor)
{
  return (TwPoint){ of (machine, "actor_x_high", actor), of (machine, "actor_y_high", actor) };
}

static inline TwPoint
pixel_of (const TwMachine *machine, int actor)
{
  return (TwPoint){ (of (machine, "actor_x_high", actor) << 8 | of (machine, "actor_x_low", actor)) / C64_PIXEL,
                    (of (machine, "actor_y_high", actor) << 8 | of (machine, "actor_y_low", actor)) / C64_PIXEL };
}

static inline gboolean
is_a (const TwMachine *machine, int actor, const char *name)
{
  const int address = of (machine, "actor_type_high", actor) << 8 | of (machine, "actor_type_low", actor);

  for (guint i = 0; of (machine, "actor_sprite_high", actor) != 0 && i < machine->game->types->len; i++) {
    const TwUnit *unit = ((const TwCompiledType *) machine->game->types->pdata[i])->unit;
    const int file = unit->resource != NULL ? unit->resource->file_number : 0;

    if ((of (machine, "resource_high", file) << 8 | of (machine, "resource_low", file)) + (int) unit->offset == address)
      return g_str_equal (unit->name, name);
  }
  return FALSE;
}

/* The first slot with an actor of the type that has this name, or 0. */
static inline int
slot_of (const TwMachine *machine, const char *name)
{
  for (int i = 1; i < C64_ACTING_SLOTS; i++) {
    if (is_a (machine, i, name))
      return i;
  }
  return 0;
}

static inline int
count_of (const TwMachine *machine, const char *name)
{
  int count = 0;

  for (int i = 1; i < C64_ACTING_SLOTS; i++)
    count += is_a (machine, i, name);
  return count;
}

static inline int
item_count (const TwMachine *machine, TwId item)
{
  const C64Game *game = (const C64Game *) &machine->cpu->memory[C64_HEAP_START];
  const guint8 *word =
      &machine->cpu->memory[(game->variables[0] | game->variables[1] << 8) +
                            2 * tw_state_variable (machine->game->state,
                                                   tw_snapshot_get (machine->snapshot, TW_KIND_ACTOR_TYPE, item))];

  return word[0] | word[1] << 8;
}

/* Stands the player on a tile, and leaves the camera where it is. */
static inline void
put_player (TwMachine *machine, TwPoint tile)
{
  tw_put_word (tw_machine_at (machine, "player_x"), tile.x << 8 | 0x80);
  tw_put_word (tw_machine_at (machine, "player_y"), tile.y << 8);
  *tw_machine_at (machine, "player_state") = C64_STATE_GROUND;
}

/* One shot, and time for it to arrive. */
static inline void
shoot (TwMachine *machine)
{
  play (machine, FIRE, 2);
  play (machine, 0, 40);
}
