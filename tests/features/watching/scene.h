/* A game that answers what is done to it: with the alarm set and three keys held, it takes a key, clears the alarm and
 * sets "Opened". A cellar in another level lies under the hall. */
#pragma once

#include "model/playtest/recording.h"
#include "tests/c64runtime/scripted.h"

#define GUARD_COLUMN 12
#define WALLED_FLOOR "        #", "        #", "        #", "        #", LONG_FLOOR

typedef struct {
  TwId cellar, key, gun, guard_type, guard, alarm, opened, unused;
} Game;

static inline Game
make_game (Scene *s)
{
  TwActorType *guard = new_foe (s, "Guard", 5);
  TwGame *settings;
  Game game = { .guard_type = guard->base.id };

  game.guard = add_actor (s, guard, GUARD_COLUMN);
  game.key = add_item (s, "Key <b>&");
  game.gun = keep (s, tw_test_new_weapon (s->world, 1, FALSE));
  tw_test_place (s->world, s->area, game.gun, (TwPoint){ 70, FLOOR });
  game.alarm = add_flag (s, "Alarm");
  game.opened = add_flag (s, "Opened");
  game.unused = add_flag (s, "Unused");
  s->world->level = keep (s, tw_record_new (TW_KIND_LEVEL, TW_ID_NONE, "Below"));
  game.cellar = tw_test_add_drawn_area (s->world, "Cellar", (TwPoint){ 0, 12 }, ROWS (WALLED_FLOOR));
  set_game_scripts (s, TW_ID_NONE,
                    add_script (s, "if flag \"Alarm\" and count \"Key <b>&\" == 3\n"
                                   "take \"Key <b>&\"\nclear \"Alarm\"\nset \"Opened\"\na += 7\nend"));
  settings = edit (s, TW_KIND_GAME, TW_ID_GAME);
  settings->start_area = s->area;
  settings->start = (TwPoint){ 5, FLOOR - 1 };
  keep (s, settings);
  return game;
}

/* `flag` is set, and the player has `keys` and holds `weapon`. */
static inline TwId
add_setup (Scene *s, const Game *game, int keys, TwId flag, TwId weapon)
{
  TwSetup *setup = tw_record_new (TW_KIND_SETUP, TW_ID_NONE, "Late_game");

  g_array_append_val (setup->items, ((TwHeldItem){ game->key, keys }));
  g_array_append_val (setup->flags, ((TwSetFlag){ flag }));
  setup->weapon = weapon;
  return keep (s, setup);
}
