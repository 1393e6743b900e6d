#include <glib/gi18n.h>

#include "exporters/budget/measure.h"

const char *
tw_part_type_name (TwPartType type)
{
  static const char *const names[TW_N_PART_TYPES] = {
    [TW_PART_ENGINE] = "engine",
    [TW_PART_RESERVED] = "reserved",
    [TW_PART_FREE] = "free",
    [TW_PART_STATE] = "state",
    [TW_PART_SAVES] = "saves",
    [TW_PART_FRONT] = "front-end",
    [TW_PART_MUSIC] = "music",
    [TW_PART_SOUND] = "sound",
    [TW_PART_LEVEL] = "level",
    [TW_PART_MAP] = "map",
    [TW_PART_TILESET] = "tileset",
    [TW_PART_SPRITE] = "sprite",
    [TW_PART_ACTOR_TYPE] = "actor-type",
    [TW_PART_SCRIPT] = "script",
    [TW_PART_MODULE] = "module",
  };

  return names[type];
}

static void
clear_part (gpointer data)
{
  TwBudgetPart *part = data;

  g_free (part->key);
  g_free (part->name);
  g_strfreev (part->holds);
}

static void
free_space (gpointer data)
{
  TwBudgetSpace *space = data;

  g_free (space->key);
  g_free (space->name);
  g_array_unref (space->parts);
  g_free (space);
}

GPtrArray *
tw_budget_spaces_new (void)
{
  return g_ptr_array_new_with_free_func (free_space);
}

TwBudgetSpace *
tw_budget_add_space (GPtrArray *spaces, TwSpaceKind kind, const char *key, const char *name)
{
  TwBudgetSpace *space = g_new (TwBudgetSpace, 1);

  *space = (TwBudgetSpace){ .key = g_strdup (key),
                            .name = g_strdup (name),
                            .kind = kind,
                            .parts = g_array_new (FALSE, FALSE, sizeof (TwBudgetPart)) };
  g_array_set_clear_func (space->parts, clear_part);
  g_ptr_array_add (spaces, space);
  return space;
}

TwBudgetPart *
tw_budget_find_part (const TwBudgetSpace *space, const char *key)
{
  for (guint i = 0; i < space->parts->len; i++) {
    if (tw_budget_part (space, i)->key[0] == key[0] && g_str_equal (tw_budget_part (space, i)->key, key))
      return &g_array_index (space->parts, TwBudgetPart, i);
  }
  return NULL;
}

const char *
tw_part_name (TwPartOf what)
{
  return what.name == NULL && what.record != NULL ? what.record->name : _ (what.name);
}

static TwBudgetPart
part_of (TwPartOf what)
{
  const TwRecord *record = what.record;
  TwBudgetPart part = { .name = g_strdup (tw_part_name (what)),
                        .type = what.type,
                        .kind = record != NULL ? record->kind : TW_KIND_GAME,
                        .id = record != NULL ? record->id : TW_ID_NONE,
                        .area = what.area,
                        .fixed = what.fixed,
                        .moves = what.moves };

  part.key = g_strdup (what.key != NULL ? what.key : record != NULL ? tw_id_to_text (record->id).text : what.name);
  return part;
}

void
tw_budget_add_part (TwBudgetSpace *space, TwPartOf what, gsize size)
{
  TwBudgetPart part = part_of (what);
  TwBudgetPart *earlier = tw_budget_find_part (space, part.key);

  part.size = (int) size;
  if (!part.fixed)
    space->used += part.size;
  if (earlier != NULL)
    earlier->size += part.size;
  if (earlier != NULL || size == 0)
    clear_part (&part);
  else
    g_array_append_val (space->parts, part);
}

void
tw_budget_copy_parts (TwBudgetSpace *space, const TwBudgetSpace *from)
{
  g_array_append_vals (space->parts, from->parts->data, from->parts->len);
  space->used += from->used;
  for (guint i = space->parts->len - from->parts->len; i < space->parts->len; i++) {
    TwBudgetPart *part = &g_array_index (space->parts, TwBudgetPart, i);

    part->key = g_strdup (part->key);
    part->name = g_strdup (part->name);
    part->holds = g_strdupv (part->holds);
  }
}

void
tw_budget_add_fixed (TwBudgetSpace *space, TwPartType type, const char *name, gsize size)
{
  tw_budget_add_part (space, (TwPartOf){ .type = type, .name = name, .fixed = TRUE }, size);
}

void
tw_budget_add_free (TwBudgetSpace *space)
{
  const TwBudgetPart part = part_of ((TwPartOf){ .type = TW_PART_FREE, .name = TW_FREE_PART });

  g_array_append_val (space->parts, part);
}

void
tw_budget_close (TwBudgetSpace *space)
{
  for (guint i = 0; i < space->parts->len; i++) {
    TwBudgetPart *part = &g_array_index (space->parts, TwBudgetPart, i);

    if (part->type == TW_PART_FREE)
      part->size = MAX (tw_budget_space_left (space), 0);
    part->start = space->size;
    space->size += part->size;
  }
}

static const char *
title_of_built_in (const char *unit)
{
  /* A unit's name, which is untranslated, and its title. */
  static const char *const titles[][2] = {
    { "ground", N_ ("Walking and chasing") },
    { "spawner", N_ ("Spawn points and waves") },
    { "flyer", N_ ("Flyers") },
    { "pickup", N_ ("Pickups") },
    { "projectile", N_ ("Projectiles") },
    { "turret", N_ ("Turrets") },
    { "grenade", N_ ("Grenades") },
    { "a blow", N_ ("A melee weapon's blow") },
    { "blows", N_ ("Melee blows") },
    { "guards' signs", N_ ("Guards' signs") },
    { "the player", N_ ("The player's type") },
    { "the shot", N_ ("The player's shot") },
    { "", N_ ("The player's shot") }, /* its weapon */
    { "default player", N_ ("The default player") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    if (g_str_equal (titles[i][0], unit))
      return titles[i][1];
  }
  return unit;
}

TwPartOf
tw_part_of_unit (const TwUnit *unit)
{
  static const TwPartType types[TW_N_KINDS] = { [TW_KIND_SPRITE] = TW_PART_SPRITE,
                                                [TW_KIND_ACTOR_TYPE] = TW_PART_ACTOR_TYPE,
                                                [TW_KIND_SCRIPT] = TW_PART_SCRIPT,
                                                [TW_KIND_MODULE] = TW_PART_MODULE };

  if (unit->source == NULL)
    return (TwPartOf){ .type = TW_PART_ENGINE, .name = title_of_built_in (unit->name) };
  return (TwPartOf){ .type = types[unit->source->kind], .record = unit->source };
}

TwPartOf
tw_part_of_level (const TwCompiledLevel *level, const TwCompiledArea *area)
{
  return (TwPartOf){ .type = TW_PART_LEVEL, .record = &level->source->base, .area = area->source->base.id };
}

static int
compare_room (gconstpointer a, gconstpointer b)
{
  return tw_budget_space_left (*(TwBudgetSpace *const *) a) - tw_budget_space_left (*(TwBudgetSpace *const *) b);
}

TwBudget *
tw_budget_new (const TwCompiledGame *game, const TwBuild *build, TwTarget target)
{
  TwBudget *budget = g_new0 (TwBudget, 1);

  budget->target = target;
  budget->areas = tw_budget_spaces_new ();
  budget->media = tw_budget_spaces_new ();
  tw_budget_measure_memory (budget, game, build);
  tw_budget_measure_media (budget, game, build);
  g_ptr_array_sort (budget->areas, compare_room);
  return budget;
}

void
tw_budget_free (TwBudget *budget)
{
  g_ptr_array_unref (budget->areas);
  g_ptr_array_unref (budget->media);
  g_free (budget);
}
