/* build and run. */
#include "editor/cli/build.h"

#include <stdio.h>
#include <string.h>

#include "editor/cli/budget.h"
#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/run/kept-saves.h"
#include "editor/run/vice.h"
#include "exporters/build.h"
#include "exporters/media/save.h"

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

static const char *const severity_names[] = { [TW_SEVERITY_ERROR] = "error", [TW_SEVERITY_WARNING] = "warning" };

void
tw_cli_print_problems (FILE *stream, const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];

    fprintf (stream, "%s: %s: %s [%s]\n", severity_names[problem->severity], problem->where, problem->message,
             problem->code);
  }
}

void
tw_cli_add_problems (cJSON *json, const GPtrArray *problems)
{
  cJSON *list = cJSON_AddArrayToObject (json, "problems");

  for (guint i = 0; i < problems->len; i++) {
    const TwProblem *problem = problems->pdata[i];
    cJSON *item = tw_cli_append_object (list);

    cJSON_AddStringToObject (item, "severity", severity_names[problem->severity]);
    cJSON_AddStringToObject (item, "code", problem->code);
    cJSON_AddStringToObject (item, "message", problem->message);
    cJSON_AddStringToObject (item, "where", problem->where);
    if (problem->line > 0)
      cJSON_AddNumberToObject (item, "line", problem->line);
    if (problem->column > 0)
      cJSON_AddNumberToObject (item, "column", problem->column);
  }
}

gboolean
tw_cli_refuse_errors (const TwCliArguments *arguments, const GPtrArray *problems, GError **error)
{
  guint errors = tw_problems_count (problems, TW_SEVERITY_ERROR);
  g_autofree char *count = tw_cli_count (errors, "error");

  return errors == 0 ||
         tw_fail (error, TW_ERROR_INVALID, "\"%s\" has %s, so it cannot be built.", arguments->operands[0], count);
}

gboolean
tw_cli_parse_target (const char *name, TwTarget *target, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  if (tw_target_parse (name, target))
    return TRUE;
  for (int i = 0; i < TW_N_TARGETS; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", tw_target_info (i)->name);
  return tw_cli_misuse (error, "There is no target \"%s\". Known: %s.", name, known->str);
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

/* Builds as the arguments ask. The result may hold errors. */
static TwBuild *
build_project (const TwCliArguments *arguments, gboolean skip_front, TwTarget *target, GError **error)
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
  *target = options.target;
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
print_build (const TwBuild *build, TwTarget target, const char *path)
{
  g_autoptr (cJSON) json = cJSON_CreateObject ();
  g_autofree char *output = g_filename_display_name (path);
  gboolean built = build->image != NULL;
  cJSON *files;

  cJSON_AddStringToObject (json, "target", tw_target_info (target)->name);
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
  TwTarget target = TW_TARGET_EASYFLASH;
  g_autoptr (TwBuild) build = build_project (arguments, FALSE, &target, error);

  if (build == NULL || (build->image != NULL && !tw_media_save (target, build->sides, path, error)))
    return FALSE;
  if (build->budget != NULL && arguments->flags[TW_CLI_JSON])
    tw_budget_compare (build->budget, arguments->operands[0]);
  if (build->image != NULL)
    tw_budget_remember (build->budget, arguments->operands[0]);
  if (arguments->flags[TW_CLI_JSON])
    print_build (build, target, path);
  else
    tw_cli_print_problems (stderr, build->problems);
  return tw_cli_refuse_errors (arguments, build->problems, error);
}

#ifdef G_OS_UNIX
static gboolean
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static gpointer
watch_signals (gpointer loop)
{
  g_main_loop_run (loop);
  return NULL;
}
#endif

GCancellable *
tw_cli_cancel_on_signals (void)
{
  GCancellable *cancellable = g_cancellable_new ();

#ifdef G_OS_UNIX
  g_unix_signal_add (SIGINT, cancel, cancellable);
  g_unix_signal_add (SIGTERM, cancel, cancellable);
  g_unix_signal_add (SIGHUP, cancel, cancellable);
  g_thread_unref (g_thread_new ("signals", watch_signals, g_main_loop_new (NULL, FALSE)));
#endif
  return cancellable;
}

static gboolean
play (const TwBuild *build, TwTarget target, const char *saves, GError **error)
{
  GCancellable *cancellable = tw_cli_cancel_on_signals ();
  gboolean played;

  if (build->sides->len > 1)
    fprintf (stderr, "%s\n", TW_VICE_SIDES_HINT);
  played =
      tw_vice_run (build->image, target,
                   &(TwViceChoices){ .sides = build->sides, .saves = build->saves ? saves : NULL }, cancellable, error);
  if (played || !g_cancellable_is_cancelled (cancellable))
    return played;
  g_clear_error (error);
  return tw_fail (error, TW_ERROR_PROGRAM, "The game was stopped.");
}

gboolean
tw_cli_run (const TwCliArguments *arguments, GError **error)
{
  TwTarget target = TW_TARGET_EASYFLASH;
  g_autoptr (TwBuild) build = NULL;
  g_autofree char *saves = tw_kept_saves_folder (arguments->operands[0]);

  if (arguments->flags[TW_CLI_TITLE] && arguments->values[TW_CLI_START] != NULL)
    return tw_cli_misuse (error, "Give either --title or --start.");
  build = build_project (arguments, !arguments->flags[TW_CLI_TITLE], &target, error);
  if (build == NULL)
    return FALSE;
  tw_cli_print_problems (stderr, build->problems);
  return tw_cli_refuse_errors (arguments, build->problems, error) &&
         (!arguments->flags[TW_CLI_ERASE_SAVES] || tw_kept_saves_erase (saves, error)) &&
         play (build, target, saves, error);
}
