/* The Arms of the player's weapons, and the animations that they name. */
#include "exporters/kit/arms.h"

#include "exporters/compile/sprite.h"
#include "exporters/kit/kit.h"
#include "model/field.h"
#include "model/kit/weapons.h"

#define LEAST_POSE_TICKS 6

G_STATIC_ASSERT (sizeof ((C64Arms *) NULL)->poses == C64_AIM_COUNT);

/* By aim: the endings of the player's animations, best first, and the shot's animation. */
static const struct {
  const char *running, *standing, *otherwise;
  const char *shot;
} aims[C64_AIM_COUNT] = {
  [0] = { .standing = "" },
  [C64_JOY_UP] = { .standing = "-up", .otherwise = "", .shot = "up" },
  [C64_JOY_DOWN] = { .standing = "-down", .shot = "down" },
  [C64_AIM_CROUCHED] = { .standing = "-crouch" },
  [C64_AIM_SIDEWAYS] = { "-run", .otherwise = "" },
  [C64_AIM_SIDEWAYS | C64_JOY_UP] = { "-high-run", "-high", "", "high" },
  [C64_AIM_SIDEWAYS | C64_JOY_DOWN] = { "-low-run", "-low", "", "low" },
};

static const TwAnimation *
find_animation (TwSnapshot *snapshot, TwId sprite, const char *name)
{
  TW_EACH (TwAnimation, animation, tw_snapshot_children (snapshot, TW_KIND_ANIMATION, sprite)) {
    if (name != NULL && animation->steps->len > 0 && g_ascii_strcasecmp (animation->base.name, name) == 0)
      return animation;
  }
  return NULL;
}

int
tw_find_pose (TwSnapshot *snapshot, TwId sprite, const char *name)
{
  if (find_animation (snapshot, sprite, name) == NULL)
    return C64_NO_POSE;
  return MIN (tw_sprite_find_animation (snapshot, tw_snapshot_get (snapshot, TW_KIND_SPRITE, sprite), name),
              C64_NO_POSE);
}

int
tw_pose_ticks (TwSnapshot *snapshot, TwId sprite, const char *name, int least)
{
  const TwAnimation *animation = find_animation (snapshot, sprite, name);
  int frames = 0;

  for (guint i = 0; animation != NULL && i < animation->steps->len; i++)
    frames += g_array_index (animation->steps, TwAnimationStep, i).duration;
  return MAX (tw_frames_to_ticks (frames), least);
}

/* A player who runs with no animation for that goes on running, unless they strike a blow. */
static guint8
choose_pose (TwSnapshot *snapshot, const char *pose, gboolean melee, int aim)
{
  const TwGame *settings = tw_snapshot_game (snapshot);
  const gboolean runs = (aim & C64_AIM_SIDEWAYS) != 0 && settings->combat.aiming != TW_AIMING_STANDING;
  const char *endings[] = { runs ? aims[aim].running : NULL, aims[aim].standing,
                            runs && !melee ? NULL : aims[aim].otherwise };
  int number = C64_NO_POSE;

  for (gsize i = 0; i < G_N_ELEMENTS (endings) && number == C64_NO_POSE; i++) {
    g_autofree char *name = endings[i] != NULL ? g_strconcat (pose, endings[i], NULL) : NULL;

    number = tw_find_pose (snapshot, settings->player, name);
  }
  return (guint8) number;
}

static void
put_poses (TwSnapshot *snapshot, const TwCompiledType *weapon, C64Arms *record, GPtrArray *problems)
{
  const TwActorType *item = weapon->source;
  const TwId player = tw_snapshot_game (snapshot)->player;
  const char *pose = item->combat.pose[0] != '\0' ? item->combat.pose : "attack";

  if (item->combat.pose[0] != '\0' && find_animation (snapshot, player, pose) == NULL) {
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-pose", item,
                     "The player's sprite has no animation \"%s\", so they use \"attack\" for \"%s\".", pose,
                     item->base.name);
    pose = "attack";
  }
  record->pose_time[0] = (guint8) tw_pose_ticks (snapshot, player, pose, LEAST_POSE_TICKS);
  for (int aim = 0; aim < C64_AIM_COUNT; aim++) {
    const int shot = tw_find_pose (snapshot, weapon->projectile->source->sprite, aims[aim].shot);

    record->poses[aim] = choose_pose (snapshot, pose, item->combat.melee, aim);
    record->shot_poses[aim] = shot != C64_NO_POSE ? (guint8) shot : C64_ANIMATION_STAND;
  }
}

/* The rounds fired are a global that no script can name. */
static void
put_counts (TwCompiledGame *game, const TwActorType *item, C64Arms *record, GPtrArray *problems)
{
  const TwActorType *ammo = tw_weapon_ammo (game->snapshot, item);
  /* untranslated */
  g_autofree char *fired = g_strconcat ("kit fired ", tw_id_to_text (item->base.id).text, NULL);

  tw_put_word (record->owned, tw_state_variable (game->state, item));
  if (ammo == NULL && item->combat.ammo != TW_ID_NONE)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-ammunition", item,
                     "The ammunition of \"%s\" is gone or is no item, so it never runs out.", item->base.name);
  if (ammo == NULL)
    return;
  tw_put_word (record->ammo, tw_state_variable (game->state, ammo));
  tw_kit_set (game, "ammunition", TRUE);
  if (item->combat.magazine == 0)
    return;
  tw_put_word (record->fired, tw_state_global (game->state, fired));
  record->magazine[0] = (guint8) item->combat.magazine;
  record->change_time[0] = tw_frames_to_ticks (item->combat.magazine_time);
  tw_kit_set (game, "magazines", TRUE);
}

/* In the order of the project's list, after the game's own shot. */
static int
compare_weapons (gconstpointer a, gconstpointer b)
{
  const TwUnit *first = (*(TwCompiledType *const *) a)->unit, *second = (*(TwCompiledType *const *) b)->unit;

  if (first->source == NULL || second->source == NULL)
    return (first->source != NULL) - (second->source != NULL);
  return tw_record_compare (&first->source, &second->source);
}

static GPtrArray *
list_player_weapons (const TwCompiledGame *game)
{
  GPtrArray *weapons = g_ptr_array_new ();

  for (guint i = 0; i < game->types->len; i++) {
    TwCompiledType *type = game->types->pdata[i];

    if (type->projectile != NULL && g_ptr_array_find (game->everywhere, type->unit, NULL))
      g_ptr_array_add (weapons, type);
  }
  g_ptr_array_sort (weapons, compare_weapons);
  return weapons;
}

void
tw_write_arms (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);
  g_autoptr (GPtrArray) weapons = NULL;

  if (!settings->combat.on && !settings->stealth.on)
    return;
  weapons = list_player_weapons (game);
  tw_kit_set (game, "weapon_count", (int) MIN (weapons->len, G_MAXUINT8));
  for (guint i = 0; i < weapons->len; i++) {
    const TwCompiledType *weapon = weapons->pdata[i], *next = weapons->pdata[(i + 1) % weapons->len];
    C64Arms record = { .noise = { (guint8) weapon->source->stealth.noise },
                       .trigger = { weapon->source->combat.automatic ? C64_JOY_FIRE : 0 } };

    if (record.noise[0] > 0)
      tw_kit_set (game, "weapon_noise", TRUE);
    if (settings->combat.on) {
      tw_put_word (record.next, next->number);
      put_poses (game->snapshot, weapon, &record, problems);
    }
    if (settings->combat.on && weapon->unit->source != NULL)
      put_counts (game, (const TwActorType *) weapon->unit->source, &record, problems);
    tw_module_add (weapon->unit->module, &record, settings->combat.on ? sizeof record : sizeof record.noise);
  }
}
