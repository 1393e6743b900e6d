/* Each area's platforms, junctions, spawn points and waves. */
#include "exporters/compile/navigation-parts.h"

void
tw_navigation_problem (const TwNavigationJob *job, TwSeverity severity, const char *code, gconstpointer record,
                       TwPoint at, const char *format, ...)
{
  const TwRecord *base = record;
  g_autoptr (GString) message = g_string_new (NULL);
  va_list arguments;

  if (base->kind == TW_KIND_AREA)
    g_string_printf (message, "Area \"%s\" ", base->name);
  else if (base->name[0] != '\0')
    g_string_printf (message, "The %s \"%s\" in \"%s\" ", tw_kind_name (base->kind), base->name, job->area->base.name);
  else
    g_string_printf (message, "A %s in \"%s\" ", tw_kind_name (base->kind), job->area->base.name);
  va_start (arguments, format);
  g_string_append_vprintf (message, format, arguments);
  va_end (arguments);
  tw_problem_locate (tw_problems_add (job->problems, severity, code, record, "%s", message->str), job->area, at);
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

static void
compile_area (const TwNavigationJob *job)
{
  C64Navigation header;

  g_byte_array_set_size (job->bytes, sizeof header);
  header.platform_count[0] = (guint8) tw_compile_platforms (job);
  tw_put_word (header.spawn_points, (int) job->bytes->len);
  header.spawn_point_count[0] = (guint8) tw_compile_spawn_points (job);
  tw_put_word (header.waves, (int) job->bytes->len);
  header.wave_count[0] = (guint8) tw_compile_waves (job);
  memcpy (job->bytes->data, &header, sizeof header);
}

void
tw_compile_navigation (TwCompiledGame *game, GPtrArray *problems)
{
  g_autoptr (GHashTable) types = tw_number_records (game->snapshot, TW_KIND_ACTOR_TYPE);
  g_autoptr (GHashTable) flags = tw_number_records (game->snapshot, TW_KIND_FLAG);

  for (guint i = 0; i < game->areas->len; i++) {
    const TwCompiledArea *area = game->areas->pdata[i];
    const TwGrid *grid = &area->source->grid;

    /* tw_check_area_size refuses any other. */
    if (MAX (grid->width, grid->height) <= C64_MAX_AREA_SIDE && grid->width * grid->height <= C64_MAX_AREA_CELLS)
      compile_area (&(TwNavigationJob){ game->snapshot, types, flags, problems, area->source, area->navigation });
  }
}
