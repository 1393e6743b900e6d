/* playtest. */
#include <glib/gi18n.h>

#include "editor/cli/build.h"
#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/cli/problems.h"
#include "editor/cli/profile.h"
#include "editor/lab/expectations.h"
#include "editor/lab/waits.h"
#include "model/error.h"
#include "model/playtest/joystick.h"

static void
add_place (cJSON *json, TwSnapshot *snapshot, TwId area, TwPoint tile)
{
  cJSON_AddItemToObject (json, "area", tw_cli_json_name (snapshot, TW_KIND_AREA, area));
  cJSON_AddNumberToObject (json, "x", tile.x);
  cJSON_AddNumberToObject (json, "y", tile.y);
}

static void
add_moments (cJSON *list, TwSnapshot *snapshot, const GArray *moments)
{
  for (guint i = 0; i < moments->len; i++) {
    const TwMoment *moment = &g_array_index (moments, TwMoment, i);
    cJSON *item = tw_cli_append_object (list);

    cJSON_AddNumberToObject (item, "frame", moment->turn);
    add_place (item, snapshot, moment->area, moment->tile);
  }
}

static void
add_state (cJSON *json, TwSnapshot *snapshot, const TwOutcome *outcome)
{
  const TwGameState *state = outcome->state;
  g_autofree char *digest = tw_outcome_digest (outcome);
  cJSON *list;

  add_place (json, snapshot, state->area, tw_game_state_get_tile (state));
  cJSON_AddNumberToObject (json, "health", state->health);
  cJSON_AddItemToObject (json, "weapon", tw_cli_json_name (snapshot, TW_KIND_ACTOR_TYPE, state->weapon));
  list = cJSON_AddArrayToObject (json, "flags");
  for (guint i = 0; i < state->flags->len; i++)
    cJSON_AddItemToArray (list,
                          tw_cli_json_name (snapshot, TW_KIND_FLAG, g_array_index (state->flags, TwSetFlag, i).flag));
  list = cJSON_AddArrayToObject (json, "items");
  for (guint i = 0; i < state->items->len; i++) {
    const TwHeldItem *held = &g_array_index (state->items, TwHeldItem, i);
    cJSON *item = tw_cli_append_object (list);

    cJSON_AddItemToObject (item, "name", tw_cli_json_name (snapshot, TW_KIND_ACTOR_TYPE, held->item));
    cJSON_AddNumberToObject (item, "count", held->count);
  }
  cJSON_AddStringToObject (json, "digest", digest);
}

static void
add_verdicts (cJSON *list, const GArray *verdicts)
{
  for (guint i = 0; i < verdicts->len; i++) {
    const TwVerdict *verdict = &g_array_index (verdicts, TwVerdict, i);
    cJSON *item = tw_cli_append_object (list);

    cJSON_AddStringToObject (item, "kind", tw_expectation_kind_name (verdict->expectation.kind));
    cJSON_AddStringToObject (item, "claim", verdict->claim);
    cJSON_AddBoolToObject (item, "met", verdict->met);
    cJSON_AddStringToObject (item, "finding", verdict->finding);
  }
}

static cJSON *
describe (const TwRecording *recording, const TwBuild *build, gboolean ntsc, const TwOutcome *outcome,
          const GArray *verdicts)
{
  cJSON *json = cJSON_CreateObject ();

  cJSON_AddStringToObject (json, "recording", recording->base.name);
  cJSON_AddStringToObject (json, "target", tw_target_info (build->options.target)->name);
  cJSON_AddStringToObject (json, "video", ntsc ? "ntsc" : "pal");
  cJSON_AddBoolToObject (json, "passed", tw_verdicts_count_failed (verdicts) == 0);
  cJSON_AddNumberToObject (json, "frames", outcome->turns);
  add_verdicts (cJSON_AddArrayToObject (json, "expectations"), verdicts);
  add_moments (cJSON_AddArrayToObject (json, "entered"), build->snapshot, outcome->entered);
  add_moments (cJSON_AddArrayToObject (json, "lost_frames"), build->snapshot, outcome->lost);
  add_state (cJSON_AddObjectToObject (json, "end"), build->snapshot, outcome);
  return json;
}

static void
print_verdicts (const TwRecording *recording, gboolean ntsc, const TwOutcome *outcome, const GArray *verdicts)
{
  g_autofree char *frames = g_strdup_printf (ngettext ("%u frame", "%u frames", outcome->turns), outcome->turns);

  for (guint i = 0; i < verdicts->len; i++) {
    const TwVerdict *verdict = &g_array_index (verdicts, TwVerdict, i);

    tw_cli_print ("%-7s %s.%s%s\n", verdict->met ? _ ("ok") : _ ("FAILED"), verdict->claim,
                  verdict->finding[0] != '\0' ? " " : "", verdict->finding);
  }
  /* Translators: a recording, PAL or NTSC, and its length in frames. */
  tw_cli_print (_ ("\"%s\" on %s: %s, %u lost; %u of %u expectations met.\n"), recording->base.name,
                tw_standard_name (ntsc), frames, outcome->lost->len,
                verdicts->len - tw_verdicts_count_failed (verdicts), verdicts->len);
}

static gboolean
report (const TwCliArguments *arguments, const TwRecording *recording, const TwBuild *build, const TwOutcome *outcome,
        const TwProfile *profile, const GArray *waits, GError **error)
{
  g_autoptr (GArray) verdicts = tw_expectations_judge (recording->expectations, outcome);
  const guint failed = tw_verdicts_count_failed (verdicts);

  if (arguments->flags[TW_CLI_JSON]) {
    g_autoptr (cJSON) json = describe (recording, build, arguments->flags[TW_CLI_NTSC], outcome, verdicts);

    if (profile != NULL)
      cJSON_AddItemToObject (json, "profile", tw_cli_describe_profile (profile, waits));
    tw_cli_print_json (json);
  } else {
    print_verdicts (recording, arguments->flags[TW_CLI_NTSC], outcome, verdicts);
    if (profile != NULL)
      tw_cli_print_profile (profile, waits);
  }
  return failed == 0 || tw_fail (error, TW_ERROR_INVALID,
                                 ngettext ("Recording \"%s\" fails %u expectation.",
                                           "Recording \"%s\" fails %u expectations.", failed),
                                 recording->base.name, failed);
}

static gboolean
play (const TwCliArguments *arguments, TwSnapshot *snapshot, const TwRecording *recording, TwTarget target,
      GError **error)
{
  const TwReplayOptions options = { .ntsc = arguments->flags[TW_CLI_NTSC], .visible = arguments->flags[TW_CLI_WATCH] };
  g_autoptr (GByteArray) joystick = tw_joystick_read (recording->joystick, error);
  g_autoptr (TwBuild) build = joystick != NULL ? tw_replay_build (snapshot, recording, target, error) : NULL;
  g_autoptr (TwOutcome) outcome = NULL;
  g_autoptr (TwProfile) profile = NULL;
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (TwWait));
  GCancellable *cancellable;

  if (build == NULL)
    return FALSE;
  tw_cli_say_problems (build->problems);
  if (!tw_cli_refuse_errors (arguments, build->problems, error))
    return FALSE;
  cancellable = tw_cli_cancel_on_signals ();
  if (!arguments->flags[TW_CLI_PROFILE])
    outcome = tw_replay (build, joystick, &options, cancellable, error);
  else if ((profile = tw_profile (build, joystick, options.ntsc, cancellable, error)) != NULL)
    outcome = tw_replay_timing_waits (build, joystick, &options, waits, cancellable, error);
  return outcome != NULL && report (arguments, recording, build, outcome, profile, waits, error);
}

gboolean
tw_cli_playtest (const TwCliArguments *arguments, GError **error)
{
  const char *target_name = arguments->values[TW_CLI_TARGET];
  TwTarget target = TW_TARGET_EASYFLASH;
  g_autoptr (TwSnapshot) snapshot = NULL;
  const TwRecording *recording;

  if (target_name != NULL && !tw_cli_parse_target (target_name, &target, error))
    return FALSE;
  snapshot = tw_cli_load (arguments, error);
  recording = snapshot != NULL ? tw_cli_find (snapshot, TW_KIND_RECORDING, arguments->operands[1], error) : NULL;
  return recording != NULL && play (arguments, snapshot, recording, target, error);
}
