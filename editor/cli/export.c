/* export. */
#include "editor/cli/build.h"
#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/cli/plugins.h"
#include "editor/cli/sprites.h"
#include "exporters/formats.h"
#include "exporters/media/save.h"

static gboolean
check_subjects (const TwCliArguments *arguments, TwExportSubjects allowed, GError **error)
{
  char *const *values = arguments->values;
  const struct {
    gboolean given;
    TwExportSubjects subject;
    const char *name; /* NULL for the pair */
  } options[] = {
    { values[TW_CLI_AREA] != NULL, TW_EXPORT_AREA, "--area" },
    { values[TW_CLI_TILESET] != NULL, TW_EXPORT_TILESET, "--tileset" },
    { values[TW_CLI_SPRITE] != NULL || values[TW_CLI_ANIMATION] != NULL, TW_EXPORT_SPRITES, NULL },
  };
  int given = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autofree char *names = tw_export_format_names (options[i].subject);

    if (options[i].given && (allowed & options[i].subject) == 0)
      return options[i].name != NULL ? tw_cli_misuse (error, "%s goes with the formats %s.", options[i].name, names)
                                     : tw_cli_misuse (error, "--sprite and --animation go with the formats %s.", names);
    given += options[i].given;
  }
  return given <= 1 || tw_cli_misuse (error, "Give only one of --area, --tileset and --sprite.");
}

static gboolean
find_subjects (const TwCliArguments *arguments, TwExportJob *job, GError **error)
{
  const char *area = arguments->values[TW_CLI_AREA], *tileset = arguments->values[TW_CLI_TILESET];
  const char *sprite = arguments->values[TW_CLI_SPRITE], *animation = arguments->values[TW_CLI_ANIMATION];

  if (area != NULL)
    return (job->area = tw_cli_find (job->snapshot, TW_KIND_AREA, area, error)) != NULL;
  if (tileset != NULL)
    return (job->tileset = tw_cli_find (job->snapshot, TW_KIND_TILESET, tileset, error)) != NULL;
  if (sprite != NULL && (job->sprite = tw_cli_find (job->snapshot, TW_KIND_SPRITE, sprite, error)) == NULL)
    return FALSE;
  return animation == NULL ||
         (job->animation = tw_cli_find_animation (job->snapshot, job->sprite, animation, error)) != NULL;
}

static gboolean
export_as (const TwExportFormat *format, const TwCliArguments *arguments, GError **error)
{
  g_autoptr (TwSnapshot) snapshot = tw_cli_load (arguments, error);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  TwExportJob job = { .snapshot = snapshot, .path = arguments->values[TW_CLI_OUTPUT], .notes = notes };

  if (snapshot == NULL || !find_subjects (arguments, &job, error) ||
      (format->extension != NULL && !tw_check_output (job.path, error)) || !tw_export (format, &job, error))
    return FALSE;
  tw_cli_say_notes (notes);
  return TRUE;
}

gboolean
tw_cli_export (const TwCliArguments *arguments, GError **error)
{
  const char *name = arguments->values[TW_CLI_FORMAT];
  const TwExportFormat *format = tw_export_format_find (name);

  if (format == NULL && !g_str_equal (name, "release"))
    return tw_cli_export_by_plugin (arguments, error);
  if (!tw_cli_refuse_settings (arguments, error))
    return FALSE;
  if (format == NULL)
    return check_subjects (arguments, 0, error) && tw_cli_export_release (arguments, error);
  if (arguments->values[TW_CLI_TARGET] != NULL)
    return tw_cli_misuse (error, "--target goes with the format release.");
  return check_subjects (arguments, format->subjects, error) && export_as (format, arguments, error);
}
