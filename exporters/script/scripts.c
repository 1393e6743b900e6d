#include "exporters/script/scripts.h"

#include "exporters/compile/units.h"
#include "exporters/parallel.h"
#include "exporters/script/generator.h"

static void
entry_free (gpointer data)
{
  TwScriptEntry *entry = data;

  tw_script_free (entry->script);
  g_ptr_array_unref (entry->moves);
  g_array_unref (entry->points.points);
  g_array_unref (entry->points.locals);
  g_free (entry);
}

void
tw_scripts_free (TwScripts *scripts)
{
  g_hash_table_unref (scripts->entries);
  g_hash_table_unref (scripts->by_unit);
  g_hash_table_unref (scripts->switched);
  g_hash_table_unref (scripts->lacking);
  g_queue_clear (&scripts->waiting);
  tw_speech_free (scripts->speech);
  g_free (scripts);
}

typedef struct {
  TwSnapshot *snapshot;
  TwList sources;
  TwScriptEntry **entries;
} Checks;

static void
check_one (guint index, gpointer data)
{
  const Checks *checks = data;
  const TwSource *source = checks->sources.items[index];
  TwScriptEntry *entry = g_new (TwScriptEntry, 1);

  *entry = (TwScriptEntry){ source, tw_script_check (checks->snapshot, source->text), .moves = g_ptr_array_new () };
  entry->points = (TwScriptPoints){ source, entry->script, NULL, g_array_new (FALSE, FALSE, sizeof (TwScriptPoint)),
                                    g_array_new (FALSE, FALSE, sizeof (TwScriptLocal)) };
  checks->entries[index] = entry;
}

static TwScripts *
check_all (const TwCompiledGame *game)
{
  const TwList sources = tw_snapshot_list (game->snapshot, TW_KIND_SCRIPT);
  g_autofree TwScriptEntry **entries = g_new (TwScriptEntry *, sources.length);
  g_autoptr (GPtrArray) valid = g_ptr_array_new ();
  TwScripts *scripts = g_new0 (TwScripts, 1);

  scripts->entries = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, entry_free);
  scripts->by_unit = g_hash_table_new (NULL, NULL);
  scripts->switched = g_hash_table_new (NULL, NULL);
  scripts->lacking = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  tw_parallel_for (sources.length, check_one, &(Checks){ game->snapshot, sources, entries });
  for (guint i = 0; i < sources.length; i++) {
    g_hash_table_insert (scripts->entries, (gpointer) &entries[i]->source->base.id, entries[i]);
    if (entries[i]->script->valid)
      g_ptr_array_add (valid, entries[i]->script);
  }
  scripts->speech = tw_speech_new (valid, game->text_pairs, !game->no_cache);
  return scripts;
}

/* A type is asked for once for each of its phases and variants, and gets one warning. */
static void
report_lacking (TwCompiledGame *game, const TwRecord *holder, GPtrArray *problems)
{
  const TwArea *area = tw_snapshot_get (game->snapshot, TW_KIND_AREA, holder->owner);
  const TwObject *object = (const TwObject *) holder;

  if (holder->kind == TW_KIND_OBJECT)
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-script", holder,
                                        "An object in \"%s\" runs a script that the project no longer has.",
                                        area->base.name),
                       area, (TwPoint){ object->bounds.x, object->bounds.y });
  else if (g_hash_table_add (game->scripts->lacking, g_memdup2 (&holder->id, sizeof holder->id)))
    tw_problems_add (problems, TW_SEVERITY_WARNING, "missing-script", holder,
                     "\"%s\" runs a script that the project no longer has.", holder->name);
}

TwUnit *
tw_cast_script (TwCompiledGame *game, TwId id, gconstpointer holder, GPtrArray *problems)
{
  TwScriptEntry *entry = g_hash_table_lookup (game->scripts->entries, &id);

  if (entry == NULL) {
    if (id != TW_ID_NONE)
      report_lacking (game, holder, problems);
    return NULL;
  }
  if (entry->unit == NULL) {
    entry->unit = tw_unit_add (game, NULL, entry->source->base.name);
    entry->unit->source = &entry->source->base;
    entry->unit->module = tw_module_new ();
    g_hash_table_insert (game->scripts->by_unit, entry->unit, entry);
    g_queue_push_tail (&game->scripts->waiting, entry);
    game->features |= C64_FEATURE_SCRIPTS | C64_FEATURE_ACTORS;
  }
  return entry->unit;
}

static void
cast_for_object (TwCompiledGame *game, TwCompiledArea *area, const TwObject *object, GPtrArray *problems)
{
  const gboolean door = object->kind == TW_OBJECT_DOOR || object->kind == TW_OBJECT_SIDE_DOOR;
  TwUnit *unit = tw_cast_script (game, object->on_use, object, problems);

  tw_area_need (area, unit);
  if (unit != NULL && !door && object->activation == TW_ACTIVATION_NONE)
    tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "script-never-runs", object,
                                        "An object in \"%s\" has no activation, so its script, \"%s\", never runs.",
                                        area->source->base.name, unit->name),
                       area->source, (TwPoint){ object->bounds.x, object->bounds.y });
}

void
tw_begin_scripts (TwCompiledGame *game, GPtrArray *problems)
{
  const TwGame *settings = tw_snapshot_game (game->snapshot);

  game->scripts = check_all (game);
  tw_game_need (game, tw_cast_script (game, settings->on_start, settings, problems));
  tw_game_need (game, tw_cast_script (game, settings->on_tick, settings, problems));
  for (guint i = 0; i < game->areas->len; i++) {
    TwCompiledArea *area = game->areas->pdata[i];

    tw_area_need (area, tw_cast_script (game, area->source->on_enter, area->source, problems));
    TW_EACH (TwObject, object, tw_snapshot_children (game->snapshot, TW_KIND_OBJECT, area->source->base.id))
      cast_for_object (game, area, object, problems);
  }
}

static void
compile (TwCompiledGame *game, TwScriptEntry *entry, GPtrArray *problems)
{
  tw_script_report (entry->script, entry->source, problems);
  if (entry->script->valid)
    tw_generate (game, entry, problems);
}

gboolean
tw_write_scripts (TwCompiledGame *game, GPtrArray *problems)
{
  GQueue *waiting = &game->scripts->waiting;
  const gboolean any = waiting->length > 0;

  while (waiting->length > 0)
    compile (game, g_queue_pop_head (waiting), problems);
  return any;
}

void
tw_check_other_scripts (TwCompiledGame *game, GPtrArray *problems)
{
  const guint first = problems->len;

  TW_EACH (TwSource, source, tw_snapshot_list (game->snapshot, TW_KIND_SCRIPT)) {
    TwScriptEntry *entry = g_hash_table_lookup (game->scripts->entries, &source->base.id);

    if (entry->unit == NULL)
      compile (game, entry, problems);
  }
  for (guint i = first; i < problems->len; i++)
    ((TwProblem *) problems->pdata[i])->severity = TW_SEVERITY_WARNING;
}

const TwUnit *
tw_find_script (const TwCompiledGame *game, TwId id)
{
  const TwScriptEntry *entry = g_hash_table_lookup (game->scripts->entries, &id);

  return entry != NULL ? entry->unit : NULL;
}

GBytes *
tw_scripts_get_pairs (const TwCompiledGame *game)
{
  return tw_speech_get_pairs (game->scripts->speech);
}

gboolean
tw_scripts_switch (const TwCompiledGame *game, const TwObject *object)
{
  return g_hash_table_contains (game->scripts->switched, object);
}

void
tw_scripts_list_moves (const TwCompiledGame *game, const TwCompiledArea *area, GPtrArray *areas)
{
  for (guint i = 0; i < area->units->len; i++) {
    const TwScriptEntry *entry = g_hash_table_lookup (game->scripts->by_unit, area->units->pdata[i]);

    if (entry != NULL)
      g_ptr_array_extend (areas, entry->moves, NULL, NULL);
  }
}
