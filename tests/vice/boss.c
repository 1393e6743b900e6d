/* The starter game's boss, in VICE, beside the player and their shots. */
#include "importers/template.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"
#include "tests/vice/stage.h"

#define BOSS 1 /* among the actors */
#define ANIMATION_TICKS 50
#define PACE_FRAMES 36

static gconstpointer
find (TwSnapshot *snapshot, TwKind kind, const char *name)
{
  TW_EACH (TwRecord, record, tw_snapshot_list (snapshot, kind)) {
    if (g_str_equal (record->name, name))
      return record;
  }
  g_assert_not_reached ();
}

/* So that the area is as tw_render_area draws it. */
static void
stop_torches (TwProject *project)
{
  g_autoptr (TwSnapshot) before = tw_project_snapshot (project);

  TW_EACH (TwRecord, animation, tw_snapshot_list (before, TW_KIND_CHAR_ANIMATION))
    tw_test_delete (project, TW_KIND_CHAR_ANIMATION, animation->id);
}

/* So that it lasts, and the panel stands still. */
static void
end_fighting (TwProject *project)
{
  TwActorType *type = tw_record_copy (find (tw_project_peek (project), TW_KIND_ACTOR_TYPE, "Furnace Warden"));

  type->health = 0;
  type->damage = 0;
  type->boss = FALSE;
  g_array_set_size (type->phases, 0);
  tw_test_put (project, type);
}

/* Plays each of its animations, facing each way. */
static void
direct (TwStage *stage, gpointer data)
{
  static const int animations[] = { C64_ANIMATION_STAND, C64_ANIMATION_RUN, C64_ANIMATION_ATTACK };
  const int tick = (*(int *) data)++, turn = tick / ANIMATION_TICKS;
  int sprite = tw_stage_get (stage, "actor_sprite_low", BOSS) | tw_stage_get (stage, "actor_sprite_high", BOSS) << 8;
  int step = tw_vice_peek_word (stage->vice, sprite + 2 * animations[turn % 3]);

  tw_stage_set (stage, "actor_code_high", BOSS, 0);
  tw_stage_set (stage, "actor_facing", BOSS, turn / 3 % 2 * C64_FACING_LEFT);
  if (tick % ANIMATION_TICKS == 0) {
    tw_stage_set (stage, "actor_step_low", BOSS, step);
    tw_stage_set (stage, "actor_step_high", BOSS, step >> 8);
    tw_stage_set (stage, "actor_timer", BOSS, 12);
  }
}

static void
test_boss (gconstpointer model)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  g_autoptr (TwStage) stage = NULL;
  int tick = 0, scrolled = 0, with_shots = 0, missed = 0;
  const int frames = 2 * 6 * ANIMATION_TICKS;
  TwSnapshot *snapshot;
  const TwSprite *boss;

  stop_torches (project);
  end_fighting (project);
  snapshot = tw_project_peek (project);
  boss = find (snapshot, TW_KIND_SPRITE, "Furnace Warden");
  stage = tw_stage_new (snapshot, ((const TwRecord *) find (snapshot, TW_KIND_AREA, "Furnace Hall"))->id,
                        (TwPoint){ 23, 8 }, GPOINTER_TO_INT (model));
  for (int i = 0; tick < frames / 2; i++) {
    const TwGameFrame before = stage->frame;

    tw_vice_set_joystick (stage->vice, (i / PACE_FRAMES % 2 == 0 ? TW_JOYSTICK_LEFT : TW_JOYSTICK_RIGHT) |
                                           (i % 18 < 4 ? TW_JOYSTICK_FIRE : 0));
    tw_stage_step (stage, direct, &tick);
    tw_stage_assert_picture (stage);
    scrolled += stage->frame.camera.x != before.camera.x;
    with_shots += stage->shots_shown > 0;
    missed += stage->frame.missed != before.missed;
  }
  g_test_message ("of %d frames, %d scrolled, %d showed shots, and %d were shown twice", frames, scrolled, with_shots,
                  missed);
  g_assert_cmpint (scrolled, >, frames / 2);
  g_assert_cmpint (with_shots, >, frames / 3);
  TW_EACH (TwFrame, frame, tw_snapshot_children (snapshot, TW_KIND_FRAME, boss->base.id)) {
    g_assert_cmpuint (frame->parts->len, ==, 13);
    g_assert_true (g_hash_table_contains (stage->seen[FALSE], frame));
    g_assert_true (g_hash_table_contains (stage->seen[TRUE], frame));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_data_func ("/boss/pal", GINT_TO_POINTER (TW_VICE_PAL), test_boss);
  g_test_add_data_func ("/boss/ntsc", GINT_TO_POINTER (TW_VICE_NTSC), test_boss);
  return g_test_run ();
}
