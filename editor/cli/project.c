/* What the commands that read a project share. */
#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "importers/file.h"

#define MAX_LISTED 8

/* The same for every path and link to one file. NULL if there is no such file. */
static char *
file_identity (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

static gboolean
is_project (const char *output, const char *project)
{
  g_autoptr (GFile) file = g_file_new_for_path (output);
  g_autofree char *output_identity = file_identity (output);
  g_autofree char *project_identity = project != NULL ? file_identity (project) : NULL;

  return output_identity != NULL &&
         (tw_file_has_extension (file, "twp") || g_strcmp0 (output_identity, project_identity) == 0);
}

gboolean
tw_cli_spare_projects (const char *output, const char *project, GError **error)
{
  return output == NULL || !is_project (output, project) ||
         tw_cli_misuse (error, "\"%s\" is the project itself, or another. Give the output another name.", output);
}

TwSnapshot *
tw_cli_load (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (TwProject) project = tw_project_open (arguments->operands[0], error);

  return project != NULL ? tw_project_snapshot (project) : NULL;
}

gconstpointer
tw_cli_find (TwSnapshot *snapshot, TwKind kind, const char *name, GError **error)
{
  gconstpointer found = tw_snapshot_find (snapshot, kind, name);
  TwList records = tw_snapshot_list (snapshot, kind);
  g_autoptr (GString) known = NULL;

  if (found != NULL)
    return found;
  known = g_string_new (records.length == 0 ? _ ("none") : NULL);
  for (guint i = 0; i < MIN (records.length, MAX_LISTED); i++)
    g_string_append_printf (known, "%s\"%s\"", i > 0 ? ", " : "", ((const TwRecord *) records.items[i])->name);
  if (records.length > MAX_LISTED)
    g_string_append_printf (known, ngettext (" and %u more", " and %u more", records.length - MAX_LISTED),
                            records.length - MAX_LISTED);
  tw_fail (error, TW_ERROR_NOT_FOUND, "There is no %s \"%s\". The project has %s.", tw_kind_name (kind), name,
           known->str);
  return NULL;
}
