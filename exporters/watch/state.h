/* Reads and writes a running game by the project's ids, in VICE or on our own core.
 *
 *     TwGameMemory memory = tw_game_memory_of_cpu (cpu);
 *     g_autoptr (TwGameState) state = tw_game_state_read (build->state_map, &memory, &error);
 *
 *     if (state != NULL && !tw_game_state_has_flag (state, alarm))
 *       tw_game_set_flag (build->state_map, &memory, alarm, TRUE, &error);
 *
 * Unless a function says otherwise, the machine must stand at the start of a turn: at the label `play`.
 * A write that is refused changes nothing.
 */
#pragma once

#include "model/cpu/cpu.h"
#include "model/playtest/recording.h"
#include "model/snapshot.h"

#define TW_POSITION_PIXEL 16 /* positions count sixteenths of a pixel from their area's top left */
#define TW_POSITION_TILE (TW_TILE_SIZE * TW_POSITION_PIXEL)

/* From a TwBuild, or from map.h. */
typedef struct TwStateMap TwStateMap;

TwStateMap *tw_state_map_ref (const TwStateMap *map);
void tw_state_map_unref (TwStateMap *map);

/* The project as it was built. */
TwSnapshot *tw_state_map_get_snapshot (const TwStateMap *map);

/* A game holds only the flags and items that something in it uses, and the weapons that its player can get. */
gboolean tw_state_map_has_flag (const TwStateMap *map, TwId flag);
gboolean tw_state_map_has_item (const TwStateMap *map, TwId item);
gboolean tw_state_map_has_weapon (const TwStateMap *map, TwId item);

/* Without any, the player has no health or weapon. */
gboolean tw_state_map_has_actors (const TwStateMap *map);

/* The area that the first two bytes of a Place name, or none. */
TwId tw_state_map_find_area (const TwStateMap *map, guint8 level, guint8 area);

/* A stopped machine's RAM. */
typedef struct {
  gboolean (*read) (gpointer data, guint16 address, guint8 *bytes, gsize size, GError **error);
  gboolean (*write) (gpointer data, guint16 address, const guint8 *bytes, gsize size, GError **error);
  gboolean (*jump) (gpointer data, guint16 address, GError **error); /* sets the PC; only a teleport needs it */
  gpointer data;
} TwGameMemory;

TwGameMemory tw_game_memory_of_cpu (TwCpu *cpu);

typedef struct {
  int slot;
  TwId type;   /* none for the game's own shot */
  TwId placed; /* the actor or spawn point that it comes from, or none */
  TwPoint position;
  gboolean faces_left;
  int health; /* 0 if it cannot be hurt */
} TwLiveActor;

typedef struct {
  TwStateMap *map;
  TwId area;
  TwPoint position; /* of the player's feet */
  TwPoint camera;   /* the view's top left, in pixels */
  gboolean faces_left;
  int health;        /* 0 in a game without actors */
  TwId weapon;       /* an item, or none */
  GArray *actors;    /* TwLiveActor, without the player */
  GArray *flags;     /* a TwSetFlag for each that is set, in the project's order */
  GArray *items;     /* a TwHeldItem for each that is held, likewise */
  GBytes *variables; /* all lasting state, as `map` numbers it: words, */
  GBytes *bits;      /* and bits */
} TwGameState;

/* Two reads. Fails with TW_ERROR_NOT_FOUND if the memory does not hold the map's game in play. */
TwGameState *tw_game_state_read (const TwStateMap *map, const TwGameMemory *memory, GError **error);
TwGameState *tw_game_state_ref (const TwGameState *state);
void tw_game_state_unref (TwGameState *state);

gboolean tw_game_state_has_flag (const TwGameState *state, TwId flag);
int tw_game_state_count_item (const TwGameState *state, TwId item);

/* The tile that holds the player's feet. On a flat floor, that is the floor's. */
TwPoint tw_game_state_get_tile (const TwGameState *state);

/* A new TwSetup with its flags, items and weapon. */
TwSetup *tw_game_state_make_setup (const TwGameState *state, const char *name);

/* These three also work as soon as the game's file is loaded: from the label `begin_game`. */
gboolean tw_game_set_flag (const TwStateMap *map, const TwGameMemory *memory, TwId flag, gboolean set, GError **error);
gboolean tw_game_set_item (const TwStateMap *map, const TwGameMemory *memory, TwId item, int count, GError **error);

/* Copies the flags, items, globals, objects and actors' fates that play has changed in `state`, which may be another
 * build's. What the map's game lacks is left out. Objects and actors follow when the player next enters their area. */
gboolean tw_game_carry_over (const TwStateMap *map, const TwGameMemory *memory, const TwGameState *state,
                             GError **error);

/* `item` is none for the game's first weapon. */
gboolean tw_game_set_weapon (const TwStateMap *map, const TwGameMemory *memory, TwId item, GError **error);

/* From 1 to the player's full health. */
gboolean tw_game_set_health (const TwStateMap *map, const TwGameMemory *memory, int health, GError **error);

/* Once the machine goes on, the player enters the area there, at rest, and the next turn follows. */
gboolean tw_game_teleport (const TwStateMap *map, const TwGameMemory *memory, TwId area, TwPoint position,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStateMap, tw_state_map_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwGameState, tw_game_state_unref)
