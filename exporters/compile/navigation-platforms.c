/* An area's platforms and their junctions. */
#include "exporters/compile/navigation-parts.h"
#include "model/world/navigation/navigation.h"

G_STATIC_ASSERT (C64_JUNCTION_STAIRS_UP == (int) TW_JUNCTION_STAIRS_UP);
G_STATIC_ASSERT (C64_JUNCTION_HIGH_DROP == (int) TW_N_JUNCTION_KINDS - 1);
G_STATIC_ASSERT ((int) C64_MAX_AREA_SIDE <= C64_STRETCH_RISES);

static guint
append_stretches (const TwNavigationJob *job, const TwNavigation *navigation, const TwPlatform *platform)
{
  guint count = 0;

  for (int left = platform->left, right; left <= platform->right; left = right + 1, count++) {
    int row = tw_platform_tile (navigation, platform, left).y;
    int step = left < platform->right ? tw_platform_tile (navigation, platform, left + 1).y - row : 0;

    right = left;
    while (right < platform->right &&
           tw_platform_tile (navigation, platform, right + 1).y == row + step * (right + 1 - left))
      right++;

    C64Stretch stretch = {
      .left = { (guint8) (left | (step < 0 ? C64_STRETCH_RISES : 0)) },
      .right = { (guint8) (right | (step > 0 ? C64_STRETCH_FALLS : 0)) },
      .row = { (guint8) row },
    };

    TW_NAVIGATION_APPEND (job, stretch);
  }
  return count;
}

static guint
append_junctions (const TwNavigationJob *job, const TwNavigation *navigation, const TwPlatform *platform)
{
  guint count = 0;

  for (guint i = 0; i < platform->junctions; i++) {
    const TwFoundJunction *junction =
        &g_array_index (navigation->junctions, TwFoundJunction, platform->first_junction + i);
    gboolean way = junction->leads && !tw_junction_kind_stops (junction->kind);
    C64Junction record = {
      .kind = { (guint8) (junction->kind | (junction->leftward ? C64_JUNCTION_LEFTWARD : 0)) },
      .column = { (guint8) junction->at.x },
      .to_platform = { (guint8) (way ? tw_navigation_platform_at (navigation, junction->to) : C64_NO_PLATFORM) },
      .to_column = { (guint8) (way ? junction->to.x : 0) },
    };

    if (!junction->disabled && !tw_junction_is_stranded (navigation, junction)) {
      TW_NAVIGATION_APPEND (job, record);
      count++;
    }
  }
  return count;
}

static void
report_stranded (const TwNavigationJob *job, const TwNavigation *navigation)
{
  for (guint i = 0; i < navigation->junctions->len; i++) {
    const TwFoundJunction *junction = &g_array_index (navigation->junctions, TwFoundJunction, i);

    if (tw_junction_is_stranded (navigation, junction))
      tw_navigation_problem (job, TW_SEVERITY_WARNING, "stranded-junction",
                             tw_snapshot_get (job->snapshot, TW_KIND_JUNCTION, junction->record), junction->at,
                             "%s, so the game leaves it out.",
                             tw_navigation_platform_at (navigation, junction->at) < 0 ? "is on no platform"
                                                                                      : "reaches no other platform");
  }
}

static gboolean
has_enemies (const TwNavigationJob *job)
{
  TW_EACH (TwActor, actor, tw_snapshot_children (job->snapshot, TW_KIND_ACTOR, job->area->base.id)) {
    const TwActorType *type = tw_snapshot_get (job->snapshot, TW_KIND_ACTOR_TYPE, actor->type);

    if (type != NULL && !type->item)
      return TRUE;
  }
  return tw_snapshot_children (job->snapshot, TW_KIND_SPAWN_POINT, job->area->base.id).length > 0;
}

/* It stops the build only where someone would need the platforms. */
static void
report_excess (const TwNavigationJob *job, const char *code, TwPoint at, const char *things, guint count, guint limit)
{
  gboolean needed = has_enemies (job);

  tw_navigation_problem (job, needed ? TW_SEVERITY_ERROR : TW_SEVERITY_WARNING, code, job->area, at,
                         "has %u %s, %u more than the limit of %u%s. Simplify its ground, or split it.", count, things,
                         count - limit, limit, needed ? "" : ", so no enemy could find its way there");
}

static gboolean
append_platform (const TwNavigationJob *job, const TwNavigation *navigation, const TwPlatform *platform)
{
  const guint start = job->bytes->len;
  C64Platform record = { 0 };
  guint junctions;

  TW_NAVIGATION_APPEND (job, record);
  record.stretch_count[0] = (guint8) append_stretches (job, navigation, platform);
  junctions = append_junctions (job, navigation, platform);
  record.junction_count[0] = (guint8) junctions;
  memcpy (job->bytes->data + start, &record, sizeof record);
  if (junctions > C64_MAX_PLATFORM_JUNCTIONS)
    report_excess (job, "too-many-junctions", tw_platform_tile (navigation, platform, platform->left),
                   "junctions on one platform", junctions, C64_MAX_PLATFORM_JUNCTIONS);
  return junctions <= C64_MAX_PLATFORM_JUNCTIONS;
}

guint
tw_compile_platforms (const TwNavigationJob *job)
{
  g_autoptr (TwNavigation) navigation = tw_navigation_new (job->snapshot, job->area);
  const TwPlatform *platforms = (const TwPlatform *) navigation->platforms->data;
  const guint count = navigation->platforms->len;
  const guint start = job->bytes->len;

  report_stranded (job, navigation);
  if (count > C64_MAX_PLATFORMS) {
    const TwPlatform *excess = &platforms[C64_MAX_PLATFORMS];

    report_excess (job, "too-many-platforms", tw_platform_tile (navigation, excess, excess->left), "platforms", count,
                   C64_MAX_PLATFORMS);
    return 0;
  }
  for (guint i = 0; i < count; i++) {
    if (!append_platform (job, navigation, &platforms[i])) {
      g_byte_array_set_size (job->bytes, start);
      return 0;
    }
  }
  return count;
}
