/* Each area's platforms, junctions, spawn points and waves. */
#include <glib/gi18n.h>

#include "exporters/cache/cache.h"
#include "exporters/compile/navigation-parts.h"
#include "exporters/parallel.h"
#include "model/geometry.h"

static char *
name_subject (const TwRecord *record, const TwArea *area)
{
  if (record->kind == TW_KIND_AREA)
    return g_strdup_printf (_ ("Area \"%s\""), record->name);
  if (record->name[0] != '\0')
    return g_strdup_printf (_ ("The %s \"%s\" in \"%s\""), tw_kind_name (record->kind), record->name, area->base.name);
  if (record->kind == TW_KIND_ACTOR)
    return g_strdup_printf (_ ("An actor in \"%s\""), area->base.name);
  return g_strdup_printf (_ ("A %s in \"%s\""), tw_kind_name (record->kind), area->base.name);
}

void
tw_navigation_problem (const TwNavigationJob *job, TwSeverity severity, const char *code, gconstpointer record,
                       TwPoint at, const char *format, ...)
{
  g_autofree char *subject = name_subject (record, job->area);
  g_autofree char *fault = NULL;
  va_list arguments;

  va_start (arguments, format);
  fault = g_strdup_vprintf (_ (format), arguments);
  va_end (arguments);
  /* Translators: a thing, as in: A wave in "Cave"; and its fault, as in: has no path to follow. */
  tw_problem_locate (tw_problems_add (job->problems, severity, code, record, "%s %s", subject, fault), job->area, at);
}

gboolean
tw_navigation_check_count (const TwNavigationJob *job, gconstpointer record, TwPoint at, const char *code,
                           const char *things, guint count, guint limit)
{
  if (count > limit)
    tw_navigation_problem (job, TW_SEVERITY_ERROR, code, record, at, "has %u %s, %u more than the limit of %u.", count,
                           things, count - limit, limit);
  return count <= limit;
}

gboolean
tw_navigation_leave_out (const TwNavigationJob *job, const char *code, gconstpointer record, TwPoint at,
                         const char *fault)
{
  tw_navigation_problem (job, TW_SEVERITY_WARNING, code, record, at, "%s, so the game leaves it out.", fault);
  return FALSE;
}

gboolean
tw_navigation_contains (const TwNavigationJob *job, TwPoint at)
{
  return tw_rect_contains ((TwRect){ 0, 0, job->area->grid.width, job->area->grid.height + 1 }, at);
}

gboolean
tw_navigation_check_types (const TwNavigationJob *job, gconstpointer record, TwPoint at, TwId enemy, TwId weapon)
{
  if (tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, enemy) == NULL)
    return tw_navigation_leave_out (job, "missing-actor-type", record, at, _ ("has an enemy with no type"));
  if (weapon != TW_ID_NONE && tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, weapon) == NULL)
    return tw_navigation_leave_out (job, "missing-actor-type", record, at, _ ("has a weapon that the project lacks"));
  return TRUE;
}

static TwNavigationJob
begin_job (TwCompiledGame *game, TwCompiledArea *area, GPtrArray *problems)
{
  return (TwNavigationJob){ game, area, game->snapshot, problems, area->source, area->navigation };
}

void
tw_compile_spawning (TwCompiledGame *game, TwCompiledArea *area, GPtrArray *problems)
{
  const TwNavigationJob job = begin_job (game, area, problems);
  C64Navigation header = { 0 };

  TW_NAVIGATION_APPEND (&job, header);
  tw_put_word (header.spawn_points, (int) tw_compile_spawn_points (&job));
  tw_put_word (header.entrances, (int) tw_compile_waves (&job));
  memcpy (job.bytes->data, &header, sizeof header);
  if (job.bytes->len > sizeof header) {
    area->spawner = tw_cast_behaviour (game, "spawner");
    tw_area_need (area, area->spawner);
  }
}

static void
report_stranded (const TwNavigationJob *job, const TwNavigation *navigation)
{
  for (guint i = 0; i < navigation->junctions->len; i++) {
    const TwFoundJunction *junction = &g_array_index (navigation->junctions, TwFoundJunction, i);

    if (tw_junction_is_stranded (navigation, junction))
      tw_navigation_leave_out (
          job, "stranded-junction", tw_snapshot_get (job->snapshot, TW_KIND_JUNCTION, junction->record), junction->at,
          tw_navigation_platform_at (navigation, junction->at) < 0 ? _ ("is on no platform")
                                                                   : _ ("reaches no other platform"));
  }
}

static void
report_footless (const TwNavigationJob *job, const TwNavigation *navigation)
{
  TW_EACH (TwActor, actor, tw_snapshot_children (job->snapshot, TW_KIND_ACTOR, job->area->base.id)) {
    const TwActorType *type = tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, actor->type);
    TwPoint tile = actor->at;

    if (type != NULL && tw_behaviour_walks (tw_actor_type_behaviour (type)) && tw_navigation_contains (job, tile) &&
        !tw_navigation_settle (navigation, &tile))
      tw_navigation_problem (job, TW_SEVERITY_WARNING, "actor-without-platform", actor, actor->at,
                             "has no platform under it, so it cannot walk.");
  }
}

static void
add_ground (TwCacheKey *key, TwSnapshot *snapshot, const TwGrid *grid)
{
  const gsize count = (gsize) grid->width * grid->height;
  g_autofree guint32 *cells = g_new (guint32, count);

  for (gsize i = 0; i < count; i++) {
    if (i > 0 && grid->cells[i] == grid->cells[i - 1]) {
      cells[i] = cells[i - 1];
    } else {
      const TwTile *tile = tw_snapshot_get (snapshot, TW_KIND_TILE, grid->cells[i]);

      cells[i] = tile != NULL ? tile->collision * TW_N_SLOPES + tile->slope : 0;
    }
  }
  tw_cache_key_add_number (key, grid->width);
  tw_cache_key_add (key, cells, count * sizeof *cells);
}

/* Everything that derive_ways reads. */
static TwCacheKey *
key_of_ways (const TwNavigationJob *job, gboolean walks, gboolean routes)
{
  TwCacheKey *key = tw_cache_key_new ("ways");

  tw_cache_key_add_number (key, walks);
  tw_cache_key_add_number (key, routes);
  tw_cache_key_add (key, job->bytes->data, job->bytes->len);
  add_ground (key, job->snapshot, &job->area->grid);
  TW_EACH (TwJunction, junction, tw_snapshot_children (job->snapshot, TW_KIND_JUNCTION, job->area->base.id))
    tw_cache_key_add_record (key, junction);
  tw_cache_key_add_record (key, NULL);
  TW_EACH (TwActor, actor, tw_snapshot_children (job->snapshot, TW_KIND_ACTOR, job->area->base.id)) {
    const TwActorType *type = tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, actor->type);

    tw_cache_key_add (key, &actor->at, sizeof actor->at);
    tw_cache_key_add_number (key, type != NULL ? (int) tw_actor_type_behaviour (type) : -1);
  }
  return key;
}

static void
derive_ways (const TwNavigationJob *job, gboolean walks, gboolean routes)
{
  g_autoptr (TwNavigation) navigation = tw_navigation_new (job->snapshot, job->area);

  report_stranded (job, navigation);
  report_footless (job, navigation);
  if (walks)
    tw_compile_stops (job, navigation, routes);
}

/* Ways that have problems are not kept, so every build tells of them. */
static void
take_ways (const TwNavigationJob *job, gboolean walks, gboolean routes)
{
  g_autoptr (TwCacheKey) key = job->game->no_cache ? NULL : key_of_ways (job, walks, routes);
  g_autoptr (GBytes) kept = tw_cache_find (key);

  if (kept != NULL) {
    g_byte_array_set_size (job->bytes, 0);
    g_byte_array_append (job->bytes, g_bytes_get_data (kept, NULL), (guint) g_bytes_get_size (kept));
    return;
  }
  derive_ways (job, walks, routes);
  kept = g_bytes_new_static (job->bytes->data, job->bytes->len);
  if (job->problems->len == 0)
    tw_cache_keep (key, kept);
}

static void
compile_area_at (guint index, gpointer data, GPtrArray *problems)
{
  TwCompiledGame *game = data;
  const TwNavigationJob job = begin_job (game, game->areas->pdata[index], problems);
  const GPtrArray *units = job.compiled->units;
  const TwGrid *grid = &job.area->grid;
  const TwUnit *ground = tw_unit_find (game, g_intern_static_string (TW_GROUND_CODE));
  gboolean walks = FALSE, routes = FALSE;

  if (MAX (grid->width, grid->height) > C64_MAX_AREA_SIDE || grid->width * grid->height > C64_MAX_AREA_CELLS)
    return; /* tw_check_area_size has refused it */
  for (guint i = 0; i < units->len; i++) {
    walks |= units->pdata[i] == ground;
    routes |= ((const TwUnit *) units->pdata[i])->finds_ways;
  }
  if (walks || tw_snapshot_children (job.snapshot, TW_KIND_JUNCTION, job.area->base.id).length > 0)
    take_ways (&job, walks, routes);
}

void
tw_compile_navigation (TwCompiledGame *game, GPtrArray *problems)
{
  tw_parallel_report (game->areas->len, compile_area_at, game, problems);
}
