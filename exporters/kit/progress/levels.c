/* Experience, skills and difficulty. What they do is worked out here, into a byte for each rank. */
#include "exporters/kit/progress/parts.h"
#include "exporters/sound/effects.h"
#include "model/text/font.h"

#define PERCENT 100

static const char *const effects[TW_N_SKILLS] = {
  [TW_SKILL_DAMAGE] = "damage", [TW_SKILL_DEFENCE] = "defence", [TW_SKILL_HEALTH] = "health",
  [TW_SKILL_RELOAD] = "reload", [TW_SKILL_BARTER] = "barter",
};

static const TwActorType *
find_skill (const TwCompiledGame *game, TwSkill effect)
{
  TW_EACH (TwActorType, type, tw_snapshot_list (game->snapshot, TW_KIND_ACTOR_TYPE)) {
    if (type->item && type->progress.skill == effect)
      return type;
  }
  return NULL;
}

static int
count_ranks (const TwActorType *skill)
{
  return skill != NULL ? skill->progress.skill_ranks : 0;
}

static int
effect_at (const TwActorType *skill, int rank)
{
  return skill != NULL ? rank * skill->progress.skill_step : 0;
}

static int
round_share (int numerator, int denominator)
{
  return (numerator + denominator / 2) / denominator;
}

static void
check_skill (const TwCompiledGame *game, const TwActorType *skill, GPtrArray *problems)
{
  const TwSkill effect = skill->progress.skill;
  const TwActorType *first = find_skill (game, effect);
  const int whole = effect_at (skill, count_ranks (skill));
  const int most = effect == TW_SKILL_HEALTH ? G_MAXUINT8 - tw_snapshot_game (game->snapshot)->health : PERCENT;

  if (first != skill)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "skills-alike", skill,
                     "\"%s\" and \"%s\" are both skills of %s. A game can have one of each.", first->base.name,
                     skill->base.name, effects[effect]);
  else if (effect != TW_SKILL_DAMAGE && whole > most)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "skill-too-strong", skill,
                     "The ranks of \"%s\" add up to %d, %d more than the limit of %d.", skill->base.name, whole,
                     whole - most, most);
}

/* Gives whether there are any. */
static gboolean
begin_skills (TwCompiledGame *game, GPtrArray *problems)
{
  gboolean any = FALSE;

  TW_EACH (TwActorType, type, tw_snapshot_list (game->snapshot, TW_KIND_ACTOR_TYPE)) {
    if (!tw_is_skill (type))
      continue;
    any = TRUE;
    tw_state_variable (game->state, type);
    if (effects[type->progress.skill] != NULL)
      check_skill (game, type, problems);
  }
  for (TwSkill effect = TW_SKILL_DAMAGE; effect < TW_N_SKILLS; effect++) {
    const TwActorType *skill = find_skill (game, effect);
    g_autofree char *variable = g_strconcat (effects[effect], "_skill", NULL);
    g_autofree char *ranks = g_strconcat (effects[effect], "_ranks", NULL);

    tw_kit_set (game, variable, skill != NULL ? tw_state_variable (game->state, skill) : 0);
    tw_kit_set (game, ranks, count_ranks (skill));
  }
  return any;
}

static void
tabulate_ranks (TwCompiledGame *game, TwSkill effect, const char *table, const char *module)
{
  const TwActorType *skill = find_skill (game, effect);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (skill == NULL)
    return;
  for (int rank = 0; rank <= count_ranks (skill); rank++) {
    int value = effect_at (skill, rank);

    if (effect == TW_SKILL_HEALTH)
      value += tw_snapshot_game (game->snapshot)->health;
    else if (effect == TW_SKILL_BARTER)
      value = PERCENT - value;
    else if (rank > 0)
      value = round_share (value * (G_MAXUINT8 + 1), PERCENT) - 1;
    g_byte_array_append (bytes, &(guint8){ (guint8) value }, 1);
  }
  tw_kit_table (game, table, bytes->data, bytes->len);
  if (module != NULL)
    tw_kit_use (game, module);
}

/* Appends a difficulty's factors for the ranks of a skill, and gives the last. */
static int
append_factors (GByteArray *factors, int percent, const TwActorType *skill, int sign)
{
  int factor = 0;

  for (int rank = 0; rank <= count_ranks (skill); rank++) {
    factor = round_share (C64_WHOLE_WOUND * percent * (PERCENT + sign * effect_at (skill, rank)), PERCENT * PERCENT);
    g_byte_array_append (factors, &(guint8){ (guint8) factor }, 1);
  }
  return factor;
}

static void
begin_wounds (TwCompiledGame *game, GPtrArray *problems)
{
  const GArray *difficulties = tw_progress_of (game)->difficulties;
  const TwActorType *damage = find_skill (game, TW_SKILL_DAMAGE), *defence = find_skill (game, TW_SKILL_DEFENCE);
  const TwDifficulty plain = { NULL, PERCENT, PERCENT };
  g_autoptr (GByteArray) factors = g_byte_array_new ();
  int greatest = 0;

  if (damage == NULL && defence == NULL && difficulties->len == 0)
    return;
  for (guint i = 0; i < MAX (difficulties->len, 1); i++) {
    const TwDifficulty *difficulty = difficulties->len > 0 ? &g_array_index (difficulties, TwDifficulty, i) : &plain;
    const int dealt = append_factors (factors, difficulty->damage_dealt, damage, 1);

    greatest = MAX (greatest, dealt);
    append_factors (factors, difficulty->damage_taken, defence, -1);
  }
  if (damage != NULL && greatest > G_MAXUINT8)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "skill-too-strong", damage,
                     "With the last rank of \"%s\" the player deals %d%% damage, and the limit is %d%%.",
                     damage->base.name, greatest * PERCENT / C64_WHOLE_WOUND, G_MAXUINT8 * PERCENT / C64_WHOLE_WOUND);
  tw_kit_use (game, "wounds");
  tw_kit_table (game, "wound_factors", factors->data, factors->len);
}

static void
begin_difficulty (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *record = tw_snapshot_game (game->snapshot);
  const TwProgress *settings = &record->progress;
  const int count = (int) settings->difficulties->len;

  if (count == 0)
    return;
  tw_kit_use (game, "difficulty");
  tw_kit_set (game, "difficulty_count", count);
  tw_kit_set (game, "first_difficulty", settings->difficulty - 1);
  if (count > TW_MAX_DIFFICULTIES)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "too-many-difficulties", record,
                     "The game has %d difficulties, %d more than the limit of %d.", count, count - TW_MAX_DIFFICULTIES,
                     TW_MAX_DIFFICULTIES);
  if (settings->difficulty > count)
    tw_problems_add (problems, TW_SEVERITY_ERROR, "missing-difficulty", record,
                     "A new game starts at difficulty %d, but there are only %d.", settings->difficulty, count);
  if (settings->ask_difficulty && !record->title_menu)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "difficulty-never-asked", record,
                     "New game asks for the difficulty, but the game has no title menu. That is on the Release page.");
}

static void
begin_experience (TwCompiledGame *game, gboolean has_skills, GPtrArray *problems)
{
  const TwProgress *settings = tw_progress_of (game);
  guint8 notice[1 + C64_PANEL_WIDTH];

  /* untranslated: it is in the game */
  notice[0] = (guint8) tw_font_fit_name (notice + 1, C64_PANEL_WIDTH,
                                         has_skills ? "Level up! You have a skill point." : "Level up!");
  tw_kit_use (game, "experience");
  tw_kit_set (game, "level_cost", settings->level_cost);
  tw_kit_set (game, "level_growth", settings->level_growth);
  tw_kit_set (game, "level_sound", tw_cast_sound (game, settings->level_sound));
  tw_kit_table (game, "level_notice", notice, 1 + notice[0]);
  if (has_skills && !settings->pause_menu)
    tw_problems_add (problems, TW_SEVERITY_WARNING, "needs-pause-menu", tw_snapshot_game (game->snapshot),
                     "Skill points are spent in the pause menu, which is off.");
}

void
tw_begin_levels (TwCompiledGame *game, GPtrArray *problems)
{
  const TwProgress *settings = tw_progress_of (game);
  const gboolean has_skills = begin_skills (game, problems);

  if (has_skills || settings->experience || settings->difficulties->len > 0)
    game->features |= C64_FEATURE_ACTORS;
  tabulate_ranks (game, TW_SKILL_HEALTH, "health_by_rank", "health-skill");
  tabulate_ranks (game, TW_SKILL_RELOAD, "haste_by_rank", "reload-skill");
  tabulate_ranks (game, TW_SKILL_BARTER, "price_by_rank", NULL);
  begin_wounds (game, problems);
  begin_difficulty (game, problems);
  if (settings->experience)
    begin_experience (game, has_skills, problems);
}
