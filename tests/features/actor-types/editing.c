/* Presets, copies, deletion, and the sums behind the Actors page. */
#include "c64runtime/include/layout.h"
#include "exporters/build.h"
#include "exporters/compile/sprite-roles.h"
#include "exporters/kit/linked.h"
#include "importers/template.h"
#include "model/world/actors/hits.h"
#include "model/world/actors/presets.h"
#include "model/world/actors/traits.h"
#include "model/world/things/delete.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

static const TwActorType *
get (TwProject *project, TwId id)
{
  return tw_snapshot_get (tw_project_peek (project), TW_KIND_ACTOR_TYPE, id);
}

static TwId
add (TwProject *project, TwActorPreset preset)
{
  g_autoptr (GError) error = NULL;
  const TwId id = tw_actor_type_add (project, preset, NULL, &error);

  g_assert_no_error (error);
  return id;
}

static TwId
weapon_of (TwProject *project, TwId id)
{
  return g_array_index (get (project, id)->weapons, TwChoice, 0).type;
}

static void
test_each_preset_is_one_step (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  guint behaviours = 0;

  for (TwActorPreset preset = 0; preset < TW_N_PRESETS; preset++) {
    const TwActorType *type = get (project, add (project, preset));

    g_assert_cmpstr (type->base.name, ==, tw_actor_preset_title (preset));
    behaviours |= 1U << tw_actor_type_behaviour (type);
    g_assert_true (tw_project_undo (project, NULL));
    g_assert_cmpuint (tw_snapshot_list (tw_project_peek (project), TW_KIND_ACTOR_TYPE).length, ==, 0);
  }
  g_assert_cmpuint (behaviours, ==, (1U << TW_N_BEHAVIOURS) - 1);
}

static void
test_armed_presets_share_a_weapon (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId own = add (project, TW_PRESET_WEAPON), turret = add (project, TW_PRESET_TURRET);
  const TwId boss = add (project, TW_PRESET_BOSS), gun = weapon_of (project, turret);

  g_assert_cmpuint (gun, !=, own);
  g_assert_cmpuint (gun, ==, weapon_of (project, boss));
  g_assert_true (tw_actor_type_is_projectile (get (project, get (project, gun)->projectile)));
  g_assert_cmpint (g_array_index (get (project, boss)->phases, TwPhase, 0).health, ==, get (project, boss)->health / 2);
}

static void
test_shopkeepers_are_ready_to_build (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  const TwId first = add (project, TW_PRESET_SHOPKEEPER);
  const TwId money = tw_snapshot_game (tw_project_peek (project))->progress.money;
  const TwId second = add (project, TW_PRESET_SHOPKEEPER);
  const TwGame *game = tw_snapshot_game (tw_project_peek (project));
  TwActor *actor = tw_record_new (TW_KIND_ACTOR, game->start_area, "");
  TwActorType *keeper = tw_record_copy (get (project, second));
  g_autoptr (TwBuild) build = NULL;

  g_assert_true (get (project, money)->item);
  g_assert_cmpuint (game->progress.money, ==, money);
  g_assert_cmpuint (g_array_index (get (project, second)->progress.wares, TwWare, 0).item, !=, money);
  g_assert_cmpuint (get (project, first)->script, !=, get (project, second)->script);
  keeper->sprite = ((const TwRecord *) tw_snapshot_list (tw_project_peek (project), TW_KIND_SPRITE).items[0])->id;
  actor->type = second;
  actor->at = game->start;
  tw_test_put (project, keeper);
  tw_test_put (project, actor);
  build = tw_build (tw_project_peek (project), &(TwBuildOptions){ .target = TW_TARGET_EASYFLASH });
  g_assert_nonnull (build->image);
  g_assert_cmpuint (tw_kit_module_size (build->compiled, "screen-shop"), >, 0);
}

static void
test_a_copy_comes_next (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId first = add (project, TW_PRESET_CHASER);
  const TwActorType *copy;

  add (project, TW_PRESET_FLYER);
  copy = get (project, tw_actor_type_duplicate (project, first, NULL));
  g_assert_cmpstr (copy->base.name, ==, "Chaser 2");
  g_assert_cmpint (copy->behaviour, ==, TW_BEHAVIOUR_CHASER);
  g_assert_true (tw_snapshot_list (tw_project_peek (project), TW_KIND_ACTOR_TYPE).items[1] == copy);
}

static void
test_a_phase_outlives_its_weapon (void)
{
  g_autoptr (TwProject) project = tw_project_new ();
  const TwId boss = add (project, TW_PRESET_BOSS), gun = weapon_of (project, boss);
  TwActorType *changed = tw_record_copy (get (project, boss));

  g_array_index (changed->phases, TwPhase, 0).weapon = gun;
  tw_test_put (project, changed);
  g_assert_true (tw_thing_delete (project, TW_KIND_ACTOR_TYPE, gun, NULL));
  g_assert_cmpuint (get (project, boss)->weapons->len, ==, 0);
  g_assert_cmpuint (get (project, boss)->phases->len, ==, 1);
  g_assert_cmpuint (g_array_index (get (project, boss)->phases, TwPhase, 0).weapon, ==, TW_ID_NONE);
}

static void
test_damage (void)
{
  TwActorType target = { .health = 9, .lethal_resistance = 50, .non_lethal_resistance = 100, .weak_point_factor = 3 };

  g_assert_cmpint (tw_hit_damage (&target, 5, FALSE, FALSE), ==, 2);
  g_assert_cmpint (tw_hit_damage (&target, 5, FALSE, TRUE), ==, 7);
  g_assert_cmpint (tw_hit_damage (&target, 1, FALSE, FALSE), ==, 1);
  g_assert_cmpint (tw_hit_damage (&target, 0, FALSE, FALSE), ==, 0);
  g_assert_cmpint (tw_hit_damage (&target, 5, TRUE, TRUE), ==, 0);
  target.armoured = TRUE;
  g_assert_cmpint (tw_hit_damage (&target, 5, FALSE, FALSE), ==, 0);
  g_assert_cmpint (tw_hit_damage (&target, 5, FALSE, TRUE), ==, 7);
  target.health = 0;
  g_assert_cmpint (tw_hit_damage (&target, 5, FALSE, TRUE), ==, 0);
}

static void
assert_match (TwProject *project, TwId id, TwMatch wanted)
{
  g_autoptr (GArray) matches = tw_matches_list (tw_project_peek (project), id);

  for (guint i = 0; i < matches->len; i++) {
    const TwMatch match = g_array_index (matches, TwMatch, i);

    if (match.attacker == wanted.attacker && match.target == wanted.target) {
      g_assert_cmpint (match.hits, ==, wanted.hits);
      g_assert_cmpint (match.weak_hits, ==, wanted.weak_hits);
      return;
    }
  }
  g_assert_not_reached ();
}

static TwId
sprite_named (TwProject *project, const char *name)
{
  return ((const TwRecord *) tw_snapshot_find (tw_project_peek (project), TW_KIND_SPRITE, name))->id;
}

static void
test_matches (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  const TwId weapon = add (project, TW_PRESET_WEAPON), chaser = add (project, TW_PRESET_CHASER);
  TwActorType *changed = tw_record_copy (get (project, add (project, TW_PRESET_BOSS)));
  const int health = tw_snapshot_game (tw_project_peek (project))->health;
  TwId boss;

  changed->sprite = sprite_named (project, "Furnace Warden");
  boss = tw_test_put (project, changed);
  assert_match (project, chaser, (TwMatch){ TW_ID_GAME, chaser, 3, -1 });
  assert_match (project, chaser, (TwMatch){ weapon, chaser, 2, -1 });
  assert_match (project, weapon, (TwMatch){ weapon, boss, 12, 6 });
  assert_match (project, TW_ID_GAME, (TwMatch){ boss, TW_ID_GAME, health / 2, -1 });
}

static void
test_stand_ins (void)
{
  g_autoptr (TwProject) project = tw_template_load ("starter", NULL);
  TwSnapshot *snapshot = tw_project_peek (project);
  g_autoptr (GArray) warden =
      tw_sprite_list_roles (snapshot, tw_snapshot_find (snapshot, TW_KIND_SPRITE, "Furnace Warden"));
  g_autoptr (GArray) spark = tw_sprite_list_roles (snapshot, tw_snapshot_find (snapshot, TW_KIND_SPRITE, "Spark"));
  const TwSpriteRole *run = &g_array_index (warden, TwSpriteRole, C64_ANIMATION_RUN);
  const TwSpriteRole *fall = &g_array_index (warden, TwSpriteRole, C64_ANIMATION_FALL);

  g_assert_true (run->own && g_str_equal (run->played->base.name, "walk"));
  g_assert_true (!fall->own && g_str_equal (fall->played->base.name, "idle"));
  g_assert_cmpstr (g_array_index (spark, TwSpriteRole, C64_ANIMATION_CLIMB).played->base.name, ==, "fly");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/actor-types/each-preset-is-one-step", test_each_preset_is_one_step);
  g_test_add_func ("/actor-types/armed-presets-share-a-weapon", test_armed_presets_share_a_weapon);
  g_test_add_func ("/actor-types/shopkeepers-are-ready-to-build", test_shopkeepers_are_ready_to_build);
  g_test_add_func ("/actor-types/a-copy-comes-next", test_a_copy_comes_next);
  g_test_add_func ("/actor-types/a-phase-outlives-its-weapon", test_a_phase_outlives_its_weapon);
  g_test_add_func ("/actor-types/damage", test_damage);
  g_test_add_func ("/actor-types/matches", test_matches);
  g_test_add_func ("/actor-types/stand-ins", test_stand_ins);
  return g_test_run ();
}
