/* What a profile shows to be wrong, as problems with a place. */
#include <glib/gi18n.h>

#include "exporters/profile/profile.h"

#include "model/world/world.h"

static void
add_lost_frames (GPtrArray *problems, const TwProfile *profile, const TwArea *area, const TwProfileSum *sum)
{
  const TwTick *worst = sum->worst;
  g_autofree char *largest = tw_profile_name_largest (profile, worst);
  g_autofree char *excess = worst->cycles > profile->budget
                                ? g_strdup_printf (_ ("%u more than two frames have"), worst->cycles - profile->budget)
                                : g_strdup (_ ("too many of them fall together"));

  tw_problem_locate (tw_problems_add (problems, TW_SEVERITY_WARNING, "lost-frames", area,
                                      ngettext ("\"%s\" is too busy for %s, and loses %u frame. At %d,%d a tick lasts "
                                                "%u frames, with %u cycles of work: %s. The largest: %s.",
                                                "\"%s\" is too busy for %s, and loses %u frames. At %d,%d a tick lasts "
                                                "%u frames, with %u cycles of work: %s. The largest: %s.",
                                                sum->lost),
                                      area->base.name, tw_standard_name (profile->ntsc), sum->lost, worst->tile.x,
                                      worst->tile.y, 2 + worst->lost, worst->cycles, excess, largest),
                     area, worst->tile);
}

static void
add_dropped_sprites (GPtrArray *problems, const TwProfile *profile, const TwArea *area, const TwProfileSum *sum)
{
  const TwTick *worst = &g_array_index (profile->ticks, TwTick, 0);

  while (worst->area != area->base.id || worst->dropped != sum->most_dropped)
    worst++;
  tw_problem_locate (
      tw_problems_add (problems, TW_SEVERITY_WARNING, "dropped-sprites", area,
                       ngettext ("\"%s\" drops sprite parts on %s in %u tick of %u, and %u at once at %d,%d.",
                                 "\"%s\" drops sprite parts on %s in %u ticks of %u, and %u at once at %d,%d.",
                                 sum->dropping),
                       area->base.name, tw_standard_name (profile->ntsc), sum->dropping, sum->ticks, worst->dropped,
                       worst->tile.x, worst->tile.y),
      area, worst->tile);
}

GPtrArray *
tw_profile_find_problems (const TwProfile *profile)
{
  g_autoptr (GPtrArray) areas = tw_profile_list_areas (profile);
  GPtrArray *problems = tw_problems_new ();

  for (guint i = 0; i < areas->len; i++) {
    const TwArea *area = areas->pdata[i];
    g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, area->base.id);

    if (sum->lost > 0)
      add_lost_frames (problems, profile, area, sum);
    if (sum->dropping > 0)
      add_dropped_sprites (problems, profile, area, sum);
  }
  return problems;
}
