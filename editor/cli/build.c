/* build, and what the commands that build share. */
#include "editor/cli/build.h"

#include <string.h>

#include "editor/cli/budget.h"
#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/cli/problems.h"
#include "exporters/media/save.h"

gboolean
tw_cli_parse_target (const char *name, TwTarget *target, GError **error)
{
  g_auto (GStrv) names = tw_cli_option_choices (TW_CLI_TARGET);
  g_autofree char *known = g_strjoinv (", ", names);

  return tw_target_parse (name, target) || tw_cli_misuse (error, "There is no target \"%s\". Known: %s.", name, known);
}

gboolean
tw_cli_parse_place (const char *option, const char *text, char **area, TwPoint *at, GError **error)
{
  const char *colon = strrchr (text, ':');
  g_auto (GStrv) numbers = g_strsplit (colon != NULL ? colon + 1 : "", ",", -1);

  if (colon == NULL || colon == text || g_strv_length (numbers) != 2 ||
      !tw_cli_parse_number (g_strstrip (numbers[0]), &at->x) || !tw_cli_parse_number (g_strstrip (numbers[1]), &at->y))
    return tw_cli_misuse (error, "%s takes AREA:X,Y, such as \"Cave:3,10\", not \"%s\".", option, text);
  *area = g_strndup (text, colon - text);
  return TRUE;
}

static gboolean
choose_start (TwSnapshot *snapshot, const char *area_name, TwBuildOptions *options, GError **error)
{
  const TwArea *area = tw_cli_find (snapshot, TW_KIND_AREA, area_name, error);

  if (area == NULL)
    return FALSE;
  if (options->start.x >= area->grid.width || options->start.y >= area->grid.height)
    return tw_fail (error, TW_ERROR_INVALID, "Area \"%s\" has no tile %d,%d. Its tiles run from 0,0 to %d,%d.",
                    area_name, options->start.x, options->start.y, area->grid.width - 1, area->grid.height - 1);
  options->start_area = area->base.id;
  return TRUE;
}

TwBuild *
tw_cli_build_project (const TwCliArguments *arguments, gboolean skip_front, GError **error)
{
  const char *target_name = arguments->values[TW_CLI_TARGET];
  const char *start = arguments->values[TW_CLI_START];
  TwBuildOptions options = { .target = TW_TARGET_EASYFLASH,
                             .no_cache = arguments->flags[TW_CLI_NO_CACHE],
                             .skip_front = skip_front };
  g_autofree char *area_name = NULL;
  g_autoptr (TwSnapshot) snapshot = NULL;

  if ((target_name != NULL && !tw_cli_parse_target (target_name, &options.target, error)) ||
      (start != NULL && !tw_cli_parse_place ("--start", start, &area_name, &options.start, error)))
    return NULL;
  snapshot = tw_cli_load (arguments, error);
  if (snapshot == NULL || (start != NULL && !choose_start (snapshot, area_name, &options, error)))
    return NULL;
  if (arguments->values[TW_CLI_SETUP] != NULL) {
    const TwRecord *setup = tw_cli_find (snapshot, TW_KIND_SETUP, arguments->values[TW_CLI_SETUP], error);

    if (setup == NULL)
      return NULL;
    options.setup = setup->id;
  }
  return tw_build (snapshot, &options);
}

static void
add_sides (cJSON *json, guint count, const char *first)
{
  cJSON *sides = cJSON_AddArrayToObject (json, "sides");

  for (guint side = 1; side <= count; side++) {
    g_autofree char *path = tw_media_side_path (first, side);

    cJSON_AddItemToArray (sides, cJSON_CreateString (path));
  }
}

static void
print_build (const TwBuild *build, const char *path)
{
  g_autoptr (cJSON) json = cJSON_CreateObject ();
  g_autofree char *output = g_filename_display_name (path);
  gboolean built = build->image != NULL;
  cJSON *files;

  cJSON_AddStringToObject (json, "target", tw_target_info (build->options.target)->name);
  cJSON_AddItemToObject (json, "output", built ? cJSON_CreateString (output) : cJSON_CreateNull ());
  add_sides (json, build->sides->len, output);
  cJSON_AddNumberToObject (json, "size", built ? (double) g_bytes_get_size (build->image) : 0);
  files = cJSON_AddArrayToObject (json, "files");
  for (guint i = 0; i < build->files->len; i++) {
    const TwBuildFile *file = &g_array_index (build->files, TwBuildFile, i);
    cJSON *item = tw_cli_append_object (files);

    cJSON_AddStringToObject (item, "name", file->name);
    cJSON_AddNumberToObject (item, "size", (double) file->size);
    cJSON_AddNumberToObject (item, "packed_size", (double) file->packed_size);
  }
  cJSON_AddItemToObject (json, "budget", tw_cli_describe_budget (build->budget));
  tw_cli_add_problems (json, build->problems);
  tw_cli_print_json (json);
}

gboolean
tw_cli_build (const TwCliArguments *arguments, GError **error)
{
  const char *path = arguments->values[TW_CLI_OUTPUT];
  static TwBuild *volatile build; /* the program ends sooner than it could be freed */

  build = tw_cli_build_project (arguments, FALSE, error);
  if (build == NULL || (build->image != NULL && !tw_media_save (build->options.target, build->sides, path, error)))
    return FALSE;
  if (build->budget != NULL && arguments->flags[TW_CLI_JSON])
    tw_budget_compare (build->budget, arguments->operands[0]);
  if (build->image != NULL)
    tw_budget_remember (build->budget, arguments->operands[0]);
  if (arguments->flags[TW_CLI_JSON])
    print_build (build, path);
  else
    tw_cli_say_problems (build->problems);
  return tw_cli_refuse_errors (arguments, build->problems, error);
}
