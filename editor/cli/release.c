/* export --format release. */
#include "exporters/release/release.h"

#include "editor/cli/build.h"
#include "editor/cli/commands.h"
#include "editor/cli/problems.h"

static gboolean
parse_targets (const char *list, guint *targets, GError **error)
{
  g_auto (GStrv) names = list != NULL ? g_strsplit (list, ",", -1) : NULL;
  TwTarget target;

  *targets = list != NULL ? 0 : TW_ALL_TARGETS;
  for (GStrv name = names; name != NULL && *name != NULL; name++) {
    if (!tw_cli_parse_target (g_strstrip (*name), &target, error))
      return FALSE;
    *targets |= TW_TARGET_BIT (target);
  }
  return TRUE;
}

static char *
name_targets (guint targets)
{
  GString *names = g_string_new (NULL);

  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    if (targets & TW_TARGET_BIT (target))
      g_string_append_printf (names, "%s%s", names->len > 0 ? "," : "", tw_target_info (target)->name);
  }
  return g_string_free (names, FALSE);
}

static gboolean
export_targets (const TwCliArguments *arguments, TwSnapshot *snapshot, guint targets, GError **error)
{
  g_autoptr (TwRelease) release = tw_release_new (snapshot, targets);
  g_autoptr (GPtrArray) problems = tw_release_problems (release);
  const guint failures = tw_release_failures (release);
  g_autofree char *failed = name_targets (failures);
  g_autofree char *rest = name_targets (targets & ~failures);

  tw_cli_say_problems (problems);
  if (failures == targets)
    return tw_cli_refuse_errors (arguments, problems, error);
  if (failures != 0)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be built for %s. To export the rest, add --target %s.",
                    arguments->operands[0], failed, rest);
  if (!tw_release_save (release, arguments->values[TW_CLI_OUTPUT], error))
    return FALSE;
  tw_release_remember (release, arguments->operands[0]);
  return TRUE;
}

gboolean
tw_cli_export_release (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (TwSnapshot) snapshot = NULL;
  guint targets;

  if (!parse_targets (arguments->values[TW_CLI_TARGET], &targets, error))
    return FALSE;
  snapshot = tw_cli_load (arguments, error);
  return snapshot != NULL && export_targets (arguments, snapshot, targets, error);
}
