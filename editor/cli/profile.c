#include "editor/cli/profile.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/cli/output.h"
#include "editor/cli/problems.h"
#include "editor/lab/waits.h"

#define PRINTED_CROSSINGS 10

static const char *const keys[TW_N_FIXED_OWNERS] = {
  [TW_OWNER_SCROLLING] = "scrolling", [TW_OWNER_SPRITES] = "sprites", [TW_OWNER_ACTORS] = "actors",
  [TW_OWNER_SCRIPTS] = "scripts",     [TW_OWNER_MUSIC] = "music",     [TW_OWNER_PLAYER] = "player",
  [TW_OWNER_OBJECTS] = "objects",     [TW_OWNER_DISPLAY] = "display",
};

static const char *
name_area (const TwProfile *profile, TwId id)
{
  const TwRecord *area = tw_snapshot_get (profile->snapshot, TW_KIND_AREA, id);

  return area != NULL ? area->name : "";
}

static void
add_moment (cJSON *json, const TwProfile *profile, TwMoment moment)
{
  cJSON_AddNumberToObject (json, "frame", moment.turn);
  cJSON_AddStringToObject (json, "area", name_area (profile, moment.area));
  cJSON_AddNumberToObject (json, "x", moment.tile.x);
  cJSON_AddNumberToObject (json, "y", moment.tile.y);
}

static void
add_tick (cJSON *json, const TwProfile *profile, const TwTick *tick)
{
  add_moment (json, profile, (TwMoment){ tick->turn, tick->area, tick->tile });
  cJSON_AddNumberToObject (json, "cycles", tick->cycles);
  cJSON_AddNumberToObject (json, "lost_frames", tick->lost);
  cJSON_AddNumberToObject (json, "dropped_parts", tick->dropped);
}

static void
add_share (cJSON *json, const TwProfileSum *sum, guint owner)
{
  cJSON_AddNumberToObject (json, "mean", round (sum->means[owner]));
  cJSON_AddNumberToObject (json, "peak", sum->peaks[owner]);
  cJSON_AddNumberToObject (json, "at_worst", sum->at_worst[owner]);
}

static void
add_sum (cJSON *json, const TwProfile *profile, TwId area)
{
  g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, area);
  cJSON *list;

  cJSON_AddNumberToObject (json, "ticks", sum->ticks);
  cJSON_AddNumberToObject (json, "mean", round (sum->mean));
  cJSON_AddNumberToObject (json, "lost_frames", sum->lost);
  cJSON_AddNumberToObject (json, "ticks_with_dropped_parts", sum->dropping);
  cJSON_AddNumberToObject (json, "most_dropped_parts", sum->most_dropped);
  if (sum->worst != NULL)
    add_tick (cJSON_AddObjectToObject (json, "worst"), profile, sum->worst);
  else
    cJSON_AddNullToObject (json, "worst");
  list = cJSON_AddObjectToObject (json, "split");
  for (guint i = 0; i < TW_N_FIXED_OWNERS; i++)
    add_share (cJSON_AddObjectToObject (list, keys[i]), sum, i);
  list = cJSON_AddArrayToObject (json, "actor_types");
  for (guint i = TW_N_FIXED_OWNERS; i < profile->owners->len; i++) {
    if (sum->peaks[i] > 0) {
      cJSON *type = tw_cli_append_object (list);

      cJSON_AddStringToObject (type, "name", profile->owners->pdata[i]);
      add_share (type, sum, i);
    }
  }
}

static void
add_areas (cJSON *list, const TwProfile *profile)
{
  g_autoptr (GPtrArray) areas = tw_profile_list_areas (profile);

  for (guint i = 0; i < areas->len; i++) {
    const TwRecord *area = areas->pdata[i];
    g_autoptr (GPtrArray) heat = tw_profile_list_heat (profile, area->id, TW_ALL_OWNERS);
    cJSON *json = tw_cli_append_object (list), *tiles;

    cJSON_AddStringToObject (json, "name", area->name);
    add_sum (json, profile, area->id);
    tiles = cJSON_AddArrayToObject (json, "heat");
    for (guint j = 0; j < heat->len; j++)
      add_tick (tw_cli_append_object (tiles), profile, heat->pdata[j]);
  }
}

static void
add_waits (cJSON *list, const TwProfile *profile, const GArray *waits)
{
  for (guint i = 0; i < waits->len; i++) {
    const TwWait *wait = &g_array_index (waits, TwWait, i);
    cJSON *json = tw_cli_append_object (list);

    add_moment (json, profile, wait->from);
    cJSON_AddStringToObject (json, "to", name_area (profile, wait->to));
    cJSON_AddNumberToObject (json, "frames", wait->frames);
    cJSON_AddNumberToObject (json, "seconds", round (100 * tw_wait_seconds (wait, profile->ntsc)) / 100);
    cJSON_AddNumberToObject (json, "files", wait->files);
    cJSON_AddBoolToObject (json, "kernal", wait->kernal);
  }
}

static void
add_crossings (cJSON *list, const GArray *crossings)
{
  for (guint i = 0; i < crossings->len; i++) {
    const TwCrossing *crossing = &g_array_index (crossings, TwCrossing, i);
    cJSON *json = tw_cli_append_object (list);

    cJSON_AddStringToObject (json, "code", crossing->code);
    cJSON_AddNumberToObject (json, "offset", crossing->offset);
    cJSON_AddNumberToObject (json, "address", crossing->address);
    cJSON_AddNumberToObject (json, "taken", (double) crossing->taken);
    cJSON_AddNumberToObject (json, "most_in_a_tick", crossing->most);
  }
}

cJSON *
tw_cli_describe_profile (const TwProfile *profile, const GArray *waits)
{
  g_autoptr (GPtrArray) problems = tw_profile_find_problems (profile);
  cJSON *json = cJSON_CreateObject ();

  cJSON_AddNumberToObject (json, "budget", profile->budget);
  add_sum (json, profile, TW_ID_NONE);
  tw_cli_add_problems (json, problems);
  add_waits (cJSON_AddArrayToObject (json, "waits"), profile, waits);
  add_crossings (cJSON_AddArrayToObject (json, "page_crossings"), profile->crossings);
  add_areas (cJSON_AddArrayToObject (json, "areas"), profile);
  return json;
}

static void
print_split (const TwProfile *profile)
{
  g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, TW_ID_NONE);

  tw_cli_print (_ ("\n   Mean    Peak   Worst  Cycles in a tick, of %u\n"), profile->budget);
  for (guint i = 0; i < profile->owners->len; i++) {
    if (i < TW_N_FIXED_OWNERS || sum->peaks[i] > 0)
      tw_cli_print ("%7.0f %7u %7u  %s%s\n", sum->means[i], sum->peaks[i], sum->at_worst[i],
                    i < TW_N_FIXED_OWNERS ? "" : _ ("Type: "), (const char *) profile->owners->pdata[i]);
  }
  tw_cli_print (_ ("%7.0f %15u  In all\n"), sum->mean, sum->worst != NULL ? sum->worst->cycles : 0);
}

static void
print_areas (const TwProfile *profile)
{
  g_autoptr (GPtrArray) areas = tw_profile_list_areas (profile);

  tw_cli_print (_ ("\n   Mean   Worst    Lost Dropped  Area, and its worst tile\n"));
  for (guint i = 0; i < areas->len; i++) {
    const TwRecord *area = areas->pdata[i];
    g_autoptr (TwProfileSum) sum = tw_profile_sum (profile, area->id);

    tw_cli_print ("%6.0f%% %6.0f%% %7u %7u  %s:%d,%d\n", 100 * sum->mean / profile->budget,
                  100.0 * sum->worst->cycles / profile->budget, sum->lost, sum->most_dropped, area->name,
                  sum->worst->tile.x, sum->worst->tile.y);
  }
}

void
tw_cli_print_profile (const TwProfile *profile, const GArray *waits)
{
  g_autoptr (GPtrArray) problems = tw_profile_find_problems (profile);

  print_split (profile);
  print_areas (profile);
  for (guint i = 0; i < waits->len; i++) {
    g_autofree char *text = tw_wait_describe (&g_array_index (waits, TwWait, i), profile->snapshot, profile->ntsc);

    tw_cli_print ("%s  %s\n", i == 0 ? _ ("\nWaits\n") : "", text);
  }
  for (guint i = 0; i < MIN (profile->crossings->len, PRINTED_CROSSINGS); i++) {
    g_autofree char *text = tw_crossing_describe (&g_array_index (profile->crossings, TwCrossing, i));

    tw_cli_print ("%s  %s\n", i == 0 ? _ ("\nHot branches that cross a page\n") : "", text);
  }
  if (problems->len > 0)
    tw_cli_print ("\n");
  tw_cli_print_problems (problems);
}
