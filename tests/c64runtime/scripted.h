/* A hall with a long floor, for tests that run scripts on the 6502 core. */
#pragma once

#include "model/script/source.h"
#include "tests/c64runtime/cast.h"

#define FLOOR 10
#define ADD_SCENE(path, test) g_test_add (path, Scene, NULL, set_up_scene, test, tear_down_scene)

typedef struct {
  TwTestWorld *world;
  TwId area;
  TwMachine *machine;
} Scene;

static inline void
set_up_scene (Scene *s, gconstpointer data)
{
  s->world = tw_test_world_new (0);
  s->area = tw_test_add_drawn_area (s->world, "Hall", ORIGIN, ROWS (LONG_FLOOR));
  tw_test_arm_player (s->world, 8, TW_ID_NONE);
}

static inline void
tear_down_scene (Scene *s, gconstpointer data)
{
  g_clear_pointer (&s->machine, tw_machine_free);
  tw_test_world_free (s->world);
}

static inline TwId
keep (Scene *s, gpointer record)
{
  return tw_test_put (s->world->project, record);
}

static inline gpointer
edit (Scene *s, TwKind kind, TwId id)
{
  return tw_test_edit (s->world->project, kind, id);
}

static inline TwId
give_name (Scene *s, TwKind kind, TwId id, const char *name)
{
  TwRecord *record = edit (s, kind, id);

  g_free (record->name);
  record->name = g_strdup (name);
  return keep (s, record);
}

static inline TwId
add_named_script (Scene *s, const char *name, const char *text)
{
  TwSource *source = tw_record_new (TW_KIND_SCRIPT, TW_ID_NONE, name);

  g_free (source->text);
  source->text = g_strdup (text);
  return keep (s, source);
}

/* It has the globals a, b, c and d. */
static inline TwId
add_script (Scene *s, const char *text)
{
  g_autofree char *whole = g_strconcat ("global a, b, c, d\n", text, NULL);

  return add_named_script (s, "Script", whole);
}

static inline void
set_game_scripts (Scene *s, TwId on_start, TwId on_tick)
{
  TwGame *game = tw_record_copy (tw_snapshot_game (tw_test_snapshot (s->world)));

  game->on_start = on_start;
  game->on_tick = on_tick;
  keep (s, game);
}

static inline void
set_entry_script (Scene *s, TwId id, TwId script)
{
  TwArea *area = edit (s, TW_KIND_AREA, id);

  area->on_enter = script;
  keep (s, area);
}

static inline TwId
add_cellar (Scene *s)
{
  return tw_test_add_drawn_area (s->world, "Cellar", (TwPoint){ 200, 0 }, ROWS (LONG_FLOOR));
}

static inline TwId
add_actor (Scene *s, TwActorType *type, int x)
{
  g_autofree char *name = g_strdup (type->base.name);

  return give_name (s, TW_KIND_ACTOR, tw_test_place (s->world, s->area, keep (s, type), (TwPoint){ x, FLOOR }), name);
}

static inline TwId
add_item (Scene *s, const char *name)
{
  TwActorType *item = tw_test_new_type (s->world, name, TW_BEHAVIOUR_PICKUP);

  item->item = TRUE;
  return keep (s, item);
}

static inline TwId
add_flag (Scene *s, const char *name)
{
  return keep (s, tw_record_new (TW_KIND_FLAG, TW_ID_NONE, name));
}

/* The player stands in column 5, and the joystick's port is at rest. */
static inline TwMachine *
begin (Scene *s)
{
  TwSnapshot *snapshot = tw_test_snapshot (s->world);
  const gboolean saves = tw_snapshot_game (snapshot)->save_slots > 0; /* a chosen start never continues */

  g_clear_pointer (&s->machine, tw_machine_free);
  s->machine = tw_machine_new (snapshot, saves ? TW_ID_NONE : s->area, (TwPoint){ 5, FLOOR - 1 });
  s->machine->cpu->memory[0xdc00] = G_MAXUINT8;
  return s->machine;
}

/* Plays some frames with this as the hall's script. */
static inline TwMachine *
enter (Scene *s, const char *text, int frames)
{
  set_entry_script (s, s->area, add_script (s, text));
  play (begin (s), 0, frames);
  return s->machine;
}

static inline const guint8 *
game_table (const TwMachine *machine, gsize field)
{
  const guint8 *word = &machine->cpu->memory[C64_HEAP_START + field];

  return &machine->cpu->memory[word[0] | word[1] << 8];
}

/* One that no compiled statement names is not in the game, and counts as 0. */
static inline int
numbered_variable (const TwMachine *machine, int number)
{
  const guint8 *word = game_table (machine, offsetof (C64Game, variables)) + 2 * number;

  return word < game_table (machine, offsetof (C64Game, bits)) ? (gint16) (word[0] | word[1] << 8) : 0;
}

static inline int
variable (const TwMachine *machine, gconstpointer item)
{
  return numbered_variable (machine, tw_state_variable (machine->game->state, item));
}

static inline int
global (const TwMachine *machine, const char *name)
{
  return numbered_variable (machine, tw_state_global (machine->game->state, name));
}

static inline gboolean
is_on (const TwMachine *machine, TwKind kind, TwId id)
{
  gconstpointer record = tw_snapshot_get (machine->snapshot, kind, id);
  int bit;

  if (!tw_state_has_bit (machine->game->state, record))
    return FALSE;
  bit = tw_state_bit (machine->game->state, record);
  return game_table (machine, offsetof (C64Game, bits))[bit / 8] >> bit % 8 & 1;
}

static inline int
cells_used (const TwMachine *machine)
{
  return tw_machine_byte (machine, "script_cells_used");
}

static inline GPtrArray *
find_problems (Scene *s)
{
  GPtrArray *problems = tw_problems_new ();
  g_autoptr (TwCompiledGame) game = tw_compile (tw_test_snapshot (s->world), s->area, (TwPoint){ 5, 9 }, problems);

  return problems;
}

static inline void
push_up (TwMachine *machine)
{
  play (machine, UP, 2);
  play (machine, 0, 4);
}

/* A door at the player's start, which leads to another area unless `to` is none. */
static inline TwId
add_door (Scene *s, TwId to)
{
  const TwRect bounds = { 5, FLOOR - 2, 1, 2 };
  const TwId door = tw_test_add_object (s->world, s->area, TW_OBJECT_DOOR, bounds);

  if (to != TW_ID_NONE)
    tw_test_link (s->world, door, tw_test_add_object (s->world, to, TW_OBJECT_DOOR, bounds));
  return give_name (s, TW_KIND_OBJECT, door, "Door");
}

static inline TwActorType *
new_foe (Scene *s, const char *name, int health)
{
  TwActorType *type = tw_test_new_type (s->world, name, TW_BEHAVIOUR_SCRIPT);

  type->health = health;
  return type;
}
