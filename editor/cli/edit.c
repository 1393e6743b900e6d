/* new, import and split. */
#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/cli/plugins.h"
#include "editor/cli/sprites.h"
#include "exporters/media/save.h"
#include "importers/mockup/clash.h"
#include "importers/options.h"
#include "importers/template.h"
#include "model/world/areas/split.h"

/* A link that leads nowhere counts too. */
static gboolean
is_taken (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

gboolean
tw_cli_new (const TwCliArguments *arguments, GError **error)
{
  const char *path = arguments->operands[0];
  const char *name = arguments->values[TW_CLI_TEMPLATE];
  g_autoptr (GError) unknown = NULL;
  const TwTemplate *template = tw_template_find (name != NULL ? name : tw_templates ()->name, &unknown);
  g_autoptr (TwProject) project = NULL;

  if (template == NULL)
    return tw_cli_misuse (error, "%s", unknown->message);
  if (is_taken (path))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" already exists. Give the new project another name.", path);
  project = tw_template_load (template->name, error);
  return project != NULL && tw_check_output (path, error) && tw_project_save_as (project, path, error);
}

static gboolean
read_tabled_options (const TwCliArguments *arguments, GFile *file, TwImportOptions *options, GError **error)
{
  for (const TwImportOption *option = tw_import_options; option->name != NULL; option++) {
    const char *text = arguments->values[TW_CLI_TABLED + (option - tw_import_options)];
    g_autofree char *endings = g_strjoinv (", .", (char **) option->extensions);
    g_autoptr (GError) cause = NULL;

    if (text != NULL && !tw_import_option_applies (option, file))
      return tw_cli_misuse (error, "--%s goes with these files: .%s.", option->name, endings);
    if (text != NULL && !tw_import_option_parse (option, text, options, &cause))
      return tw_cli_misuse (error, "%s", cause->message);
  }
  return TRUE;
}

static void
print_clashes (TwSnapshot *snapshot, const GArray *clashes)
{
  for (guint i = 0; i < clashes->len; i++) {
    const TwClash *clash = &g_array_index (clashes, TwClash, i);
    const TwRecord *area = tw_snapshot_get (snapshot, TW_KIND_AREA, clash->area);
    g_autofree char *text = tw_clash_describe (clash);

    tw_cli_print ("%s: %s\n", area != NULL ? area->name : _ ("tileset"), text);
  }
}

gboolean
tw_cli_import (const TwCliArguments *arguments, GError **error)
{
  const char *path = arguments->operands[0];
  gboolean is_new = !is_taken (path);
  g_autoptr (TwProject) project = NULL;
  g_autoptr (GFile) project_file = g_file_new_for_path (path);
  g_autoptr (GFile) folder = g_file_get_parent (project_file);
  g_autoptr (GFile) file = g_file_new_for_path (arguments->operands[1]);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) clashes = g_array_new (FALSE, FALSE, sizeof (TwClash));
  g_autoptr (GPtrArray) plugins = NULL;
  const TwPluginAction *importer = NULL;
  TwImportOptions options = { .name = arguments->values[TW_CLI_NAME],
                              .notes = notes,
                              .clashes = arguments->flags[TW_CLI_CLASHES] ? clashes : NULL,
                              .picture = arguments->flags[TW_CLI_PICTURE] };

  if (!tw_cli_read_sprite_options (arguments, file, folder, &options.sprite, error) ||
      !read_tabled_options (arguments, file, &options, error))
    return FALSE;
  if (!tw_cli_find_importer (arguments, &plugins, &importer, error))
    return FALSE;
  project = is_new ? tw_project_new () : tw_project_open (path, error);
  if (project == NULL ||
      !(importer != NULL ? tw_cli_run_action (arguments, importer, project, arguments->operands[1], error)
                         : tw_import (project, file, &options, error)))
    return FALSE;
  if (is_new && !(tw_check_output (path, error) && tw_project_save_as (project, path, error)))
    return FALSE;
  print_clashes (tw_project_peek (project), clashes);
  tw_cli_say_notes (notes);
  return TRUE;
}

gboolean
tw_cli_split (const TwCliArguments *arguments, GError **error)
{
  const char *name = arguments->values[TW_CLI_AREA];
  g_autoptr (TwProject) project = tw_project_open (arguments->operands[0], error);
  g_autoptr (TwSnapshot) before = project != NULL ? tw_project_snapshot (project) : NULL;
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  const TwArea *named = NULL;

  if (project == NULL || (name != NULL && (named = tw_cli_find (before, TW_KIND_AREA, name, error)) == NULL))
    return FALSE;
  tw_project_begin (project, _ ("Split Area"));
  TW_EACH (TwArea, area, tw_snapshot_list (before, TW_KIND_AREA)) {
    if ((named != NULL ? area == named : tw_area_is_too_large (area)) &&
        !tw_area_split (project, area->base.id, notes, error)) {
      tw_project_abort (project);
      return FALSE;
    }
  }
  if (!tw_project_commit (project, error))
    return FALSE;
  tw_cli_say_notes (notes);
  return TRUE;
}
