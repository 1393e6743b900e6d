#include "tests/c64runtime/quest.h"

#include "importers/template.h"
#include "tests/c64runtime/cast.h"

#define PATIENCE 3000  /* frames */
#define WALK_MODE 0x80 /* as in ground.s */

#define UNTIL(quest, condition)                                                                                        \
  for (guint frame = 0; !(condition); frame++)                                                                         \
    if (be_patient (quest, frame, #condition))

static gboolean
be_patient (const TwQuest *quest, guint frame, const char *condition)
{
  if (frame > PATIENCE)
    g_error ("In \"%s\" at %d,%d with %d health, it never came to: %s", area_name (quest->machine),
             player_x (quest->machine) / TW_TILE_SIZE, player_y (quest->machine) / TW_TILE_SIZE,
             of (quest->machine, "actor_health", 0), condition);
  return TRUE;
}

static void
push (TwQuest *quest, guint joystick)
{
  g_byte_array_append (quest->joystick, &(guint8){ joystick }, 1);
  tw_machine_frame (quest->machine, joystick);
}

static void
hold_for (TwQuest *quest, guint joystick, int frames)
{
  for (int i = 0; i < frames; i++)
    push (quest, joystick);
}

static void
mark (TwQuest *quest, const char *name)
{
  const TwMilestone milestone = { name, quest->joystick->len,
                                  g_memdup2 (quest->machine->cpu->memory, TW_CPU_MEMORY_SIZE) };

  g_array_append_val (quest->milestones, milestone);
}

static gboolean
talks (const TwQuest *quest)
{
  return tw_machine_byte (quest->machine, "panel_taken") != 0;
}

static int
column (const TwQuest *quest)
{
  return player_x (quest->machine) / TW_TILE_SIZE;
}

static gboolean
stands_in_row (const TwQuest *quest, int row)
{
  return state (quest->machine) == C64_STATE_GROUND && player_y (quest->machine) / TW_TILE_SIZE == row;
}

static gboolean
is_in (const TwQuest *quest, const char *area)
{
  return g_str_equal (area_name (quest->machine), area);
}

static int
count_items (const TwQuest *quest, const char *name)
{
  const TwRecord *item = tw_snapshot_find (quest->machine->snapshot, TW_KIND_ACTOR_TYPE, name);

  return item_count (quest->machine, item->id);
}

static guint
tap_fire (guint frame)
{
  return frame % 8 < 4 ? 0 : FIRE;
}

/* Waits for the next dialogue, and reads it to its end. */
static void
listen (TwQuest *quest, const char *name)
{
  int quiet = 0;

  UNTIL (quest, talks (quest))
    push (quest, 0);
  hold_for (quest, 0, 50);
  mark (quest, name);
  UNTIL (quest, (quiet = talks (quest) ? 0 : quiet + 1) > 6)
    push (quest, talks (quest) ? tap_fire (frame) : 0);
}

/* `also` is held all the way, and fire in it is tapped. It jumps at a wall. */
static void
run_to_column (TwQuest *quest, int wanted, guint also)
{
  const int x = wanted * TW_TILE_SIZE + TW_TILE_SIZE / 2;

  UNTIL (quest, ABS (player_x (quest->machine) - x) <= 4 || talks (quest)) {
    const gboolean stuck = frame % 16 == 15 && tw_machine_byte (quest->machine, "speed_x") == 0;

    push (quest,
          (player_x (quest->machine) < x ? RIGHT : LEFT) | (stuck ? UP : 0) | (also & (~FIRE | tap_fire (frame))));
  }
}

static void
climb_to_row (TwQuest *quest, int row)
{
  const guint way = row * TW_TILE_SIZE < player_y (quest->machine) ? UP : DOWN;

  UNTIL (quest, stands_in_row (quest, row))
    push (quest, way);
  push (quest, 0);
}

static void
land (TwQuest *quest)
{
  UNTIL (quest, state (quest->machine) == C64_STATE_GROUND)
    push (quest, 0);
  hold_for (quest, 0, 4);
}

static void
enter (TwQuest *quest, const char *area)
{
  land (quest);
  UNTIL (quest, is_in (quest, area))
    push (quest, frame == 0 ? UP : 0);
  land (quest);
}

/* Turns to it, and shoots. */
static void
defeat (TwQuest *quest, const char *name, guint also)
{
  int foe;

  UNTIL (quest, (foe = slot_of (quest->machine, name)) == 0 || of (quest->machine, "actor_health", foe) == 0) {
    const gboolean left = pixel_of (quest->machine, foe).x < player_x (quest->machine);
    const gboolean facing = left == (of (quest->machine, "actor_facing", 0) != 0);

    push (quest, (facing ? 0 : left ? LEFT : RIGHT) | tap_fire (frame) | (frame % 50 == 0 ? also : 0));
  }
}

static void
meet_the_keeper (TwQuest *quest)
{
  UNTIL (quest, is_in (quest, "Old Ruins"))
    push (quest, RIGHT | (frame % 16 == 15 && tw_machine_byte (quest->machine, "speed_x") == 0 ? UP : 0));
  run_to_column (quest, 3, 0);
  land (quest);
  push (quest, UP);
  listen (quest, "keeper");
  UNTIL (quest, tile_of (quest->machine, slot_of (quest->machine, "Keeper")).x == 2)
    push (quest, 0);
}

static void
open_the_arch (TwQuest *quest)
{
  run_to_column (quest, 7, 0);
  climb_to_row (quest, 19);
  run_to_column (quest, 24, FIRE);
  defeat (quest, "Moss imp", 0);
  run_to_column (quest, 30, 0);
  land (quest);
  push (quest, UP);
  listen (quest, "locked");
  g_assert_true (is_in (quest, "Old Ruins"));

  run_to_column (quest, 25, 0);
  climb_to_row (quest, 9);
  run_to_column (quest, 36, 0);
  listen (quest, "key");
  g_assert_cmpint (count_items (quest, "Brass key"), ==, 1);

  run_to_column (quest, 25, 0);
  land (quest);
  climb_to_row (quest, 18);
  run_to_column (quest, 30, 0);
  land (quest);
  push (quest, UP);
  listen (quest, "unlocked");
  g_assert_cmpint (count_items (quest, "Brass key"), ==, 0);
  enter (quest, "Crystal Caverns");
}

static void
cross_the_caverns (TwQuest *quest)
{
  run_to_column (quest, 21, FIRE);
  climb_to_row (quest, 20);
  run_to_column (quest, 10, FIRE);
  listen (quest, "wand");
  UNTIL (quest, is_in (quest, "Tower Stairs"))
    push (quest, RIGHT | tap_fire (frame));
}

static void
switch_off_and_continue (TwQuest *quest)
{
  hold_for (quest, 0, 30);
  g_assert_cmpuint (quest->machine->medium.writes, ==, 2);
  mark (quest, TW_QUEST_SAVED);
  tw_machine_restart (quest->machine, 0);
  hold_for (quest, 0, 10);
  g_assert_true (is_in (quest, "Tower Stairs"));
  g_assert_cmpint (count_items (quest, "Star wand"), ==, 1);
  mark (quest, "continued");
}

static void
take_the_stairs_up (TwQuest *quest)
{
  run_to_column (quest, 6, 0);
  run_to_column (quest, 15, UP);
  land (quest);
  run_to_column (quest, 9, UP);
  land (quest);
}

static void
be_chased (TwQuest *quest)
{
  const TwMachine *machine = quest->machine;
  int imp;

  take_the_stairs_up (quest);
  imp = slot_of (machine, "Moss imp");
  run_to_column (quest, 3, 0);
  climb_to_row (quest, 13);
  run_to_column (quest, 5, 0);
  UNTIL (quest, of (machine, "actor_animation", imp) == C64_ANIMATION_CLIMB && tile_of (machine, imp).y == 14)
    push (quest, 0);
  mark (quest, "ladder");
  UNTIL (quest, tile_of (machine, imp).y == 13 && of (machine, "actor_mode", imp) == WALK_MODE)
    push (quest, 0);

  run_to_column (quest, 8, 0);
  land (quest);
  run_to_column (quest, 17, DOWN);
  UNTIL (quest, tile_of (machine, imp).y == 22 && of (machine, "actor_mode", imp) == WALK_MODE)
    push (quest, 0);
  mark (quest, "stairs");
  defeat (quest, "Moss imp", 0);
  run_to_column (quest, 15, 0);
  run_to_column (quest, 6, DOWN);
  run_to_column (quest, 12, 0);
  enter (quest, "Furnace Hall");
}

static void
defeat_the_warden (TwQuest *quest)
{
  const TwMachine *machine = quest->machine;

  run_to_column (quest, 19, 0);
  g_assert_cmpint (tw_machine_byte (machine, "boss_actor"), ==, slot_of (machine, "Furnace Warden"));
  UNTIL (quest, of (machine, "actor_health", tw_machine_byte (machine, "boss_actor")) <= 20)
    push (quest, tap_fire (frame));
  hold_for (quest, 0, 40);
  mark (quest, "boss");
  defeat (quest, "Furnace Warden", 0);
  UNTIL (quest, slot_of (machine, "Last flame") != 0)
    push (quest, 0);
  run_to_column (quest, 27, 0);
  listen (quest, "flame");
  run_to_column (quest, 2, 0);
  enter (quest, "Tower Stairs");
}

static void
jump_to_column (TwQuest *quest, int wanted)
{
  push (quest, UP);
  run_to_column (quest, wanted, 0);
  land (quest);
}

static void
light_the_lantern (TwQuest *quest)
{
  take_the_stairs_up (quest);
  run_to_column (quest, 3, 0);
  climb_to_row (quest, 13);
  run_to_column (quest, 5, 0);
  jump_to_column (quest, 9);
  jump_to_column (quest, 13);
  run_to_column (quest, 16, 0);
  climb_to_row (quest, 6);
  defeat (quest, "Spitting stove", 0);
  run_to_column (quest, 4, 0);
  enter (quest, "The Great Lantern");
  run_to_column (quest, 11, 0);
  land (quest);
  jump_to_column (quest, 11);
  push (quest, UP);
  listen (quest, "lantern");
  listen (quest, "ending");
  g_assert_true (is_in (quest, "Old Ruins"));
  g_assert_cmpint (column (quest), ==, 6);
}

static TwQuest *
play_story (gboolean with_break)
{
  g_autoptr (TwProject) starter = tw_template_load ("starter", NULL);
  TwGame *game = tw_test_edit (starter, TW_KIND_GAME, TW_ID_GAME);
  TwQuest *quest = g_new (TwQuest, 1);

  game->title_menu = FALSE;
  tw_test_put (starter, game);
  *quest = (TwQuest){ tw_machine_new (tw_project_peek (starter), TW_ID_NONE, ORIGIN), g_byte_array_new (),
                      g_array_new (FALSE, FALSE, sizeof (TwMilestone)) };
  meet_the_keeper (quest);
  open_the_arch (quest);
  cross_the_caverns (quest);
  if (with_break)
    switch_off_and_continue (quest);
  else
    hold_for (quest, 0, 30);
  be_chased (quest);
  defeat_the_warden (quest);
  light_the_lantern (quest);
  return quest;
}

TwQuest *
tw_quest_play (void)
{
  return play_story (TRUE);
}

TwQuest *
tw_quest_play_through (void)
{
  return play_story (FALSE);
}

void
tw_quest_free (TwQuest *quest)
{
  for (guint i = 0; i < quest->milestones->len; i++)
    g_free (g_array_index (quest->milestones, TwMilestone, i).memory);
  g_array_unref (quest->milestones);
  g_byte_array_unref (quest->joystick);
  tw_machine_free (quest->machine);
  g_free (quest);
}
