#include "plugins/host/grants.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "model/error.h"
#include "plugins/host/consent.h"

#define MAX_PART 200 /* bytes */

/* The same for every path and link to one file. NULL if there is no such file. */
static char *
identify (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

static void
forbid (TwGrant *grant, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  char *identity = identify (file);

  if (identity != NULL)
    g_ptr_array_add (grant->forbidden, identity);
}

/* With these a plug-in could install or allow another. They are made first, so that it cannot make them itself. */
static void
forbid_own_folders (TwGrant *grant)
{
  char *folders[] = { tw_plugins_user_folder (), tw_consent_folder () };

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++) {
    g_autofree char *parent = g_path_get_dirname (folders[i]);

    g_mkdir_with_parents (folders[i], 0700);
    forbid (grant, folders[i]);
    forbid (grant, parent);
    g_free (folders[i]);
  }
}

static void
clear_grant (gpointer data)
{
  TwGrant *grant = data;

  g_free (grant->path);
  g_ptr_array_unref (grant->forbidden);
}

void
tw_grant_unref (gpointer grant)
{
  g_rc_box_release_full (grant, clear_grant);
}

TwGrant *
tw_grant_new (TwPluginSettingType type, const char *path, const char *project_path, GError **error)
{
  TwGrant *grant = g_rc_box_new0 (TwGrant);
  g_autofree char *resolved = NULL;

  grant->path = g_canonicalize_filename (path, NULL);
  grant->folder = type == TW_SETTING_INPUT_FOLDER || type == TW_SETTING_OUTPUT_FOLDER;
  grant->writes = type == TW_SETTING_OUTPUT_FILE || type == TW_SETTING_OUTPUT_FOLDER;
  grant->forbidden = g_ptr_array_new_with_free_func (g_free);
  if (grant->writes && project_path != NULL)
    forbid (grant, project_path);
  if (grant->writes && grant->folder)
    forbid_own_folders (grant);
  resolved = tw_grant_resolve (grant, NULL, grant->folder ? G_FILE_TYPE_DIRECTORY : G_FILE_TYPE_REGULAR, error);
  if (resolved == NULL)
    g_clear_pointer (&grant, tw_grant_unref);
  return grant;
}

gboolean
tw_grant_allows_part (const char *part)
{
  for (const char *at = part; *at != '\0'; at++) {
    if (g_ascii_iscntrl (*at) || *at == '\\' || *at == ':')
      return FALSE;
  }
  return part[0] != '\0' && part[0] != '.' && strlen (part) <= MAX_PART && g_utf8_validate (part, -1, NULL);
}

static gboolean
check_writable (const TwGrant *grant, GFile *file, GError **error)
{
  g_autofree char *identity = identify (file);

  if (identity != NULL && g_ptr_array_find_with_equal_func (grant->forbidden, identity, g_str_equal, NULL))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is the project or Tilewright's own, which a plug-in cannot write.",
                    g_file_peek_path (file));
  return TRUE;
}

static gboolean
check_step (const TwGrant *grant, GFile *file, GFileType wanted, GFileQueryInfoFlags flags, GError **error)
{
  const GFileType type = g_file_query_file_type (file, flags, NULL);
  const char *path = g_file_peek_path (file);

  if (type == G_FILE_TYPE_UNKNOWN)
    return grant->writes || tw_fail (error, TW_ERROR_NOT_FOUND, "There is no file or folder \"%s\".", path);
  if (type == G_FILE_TYPE_SYMBOLIC_LINK)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is a link, which a plug-in cannot follow.", path);
  if (type != wanted && wanted == G_FILE_TYPE_DIRECTORY)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is not a folder.", path);
  if (type != wanted)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is not a plain file.", path);
  return check_writable (grant, file, error);
}

static gboolean
check_name (const TwGrant *grant, const char *name, GStrv parts, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  gboolean allowed = grant->folder && parts[0] != NULL;

  for (GStrv part = parts; *part != NULL; part++)
    allowed = allowed && tw_grant_allows_part (*part);
  if (!allowed)
    return tw_fail (
        error, TW_ERROR_INVALID,
        "\"%s\" is no name within the folder: its parts cannot be empty, start with a dot, or hold \\ or :.", name);
  if (grant->writes && (g_str_has_suffix (lower, ".twp") || g_str_has_suffix (lower, ".twp-journal")))
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" is a project's name, which a plug-in cannot write.", name);
  return TRUE;
}

char *
tw_grant_resolve (const TwGrant *grant, const char *name, GFileType type, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (name != NULL ? name : "", "/", -1);
  g_autoptr (GFile) file = g_file_new_for_path (grant->path);

  if ((name != NULL && !check_name (grant, name, parts, error)) ||
      !check_step (grant, file, name != NULL ? G_FILE_TYPE_DIRECTORY : type, G_FILE_QUERY_INFO_NONE, error))
    return NULL;
  for (GStrv part = parts; *part != NULL; part++) {
    g_autoptr (GFile) parent = file;

    file = g_file_get_child (parent, *part);
    if (!check_step (grant, file, part[1] != NULL ? G_FILE_TYPE_DIRECTORY : type, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
                     error))
      return NULL;
  }
  return g_file_get_path (file);
}

TwOutput *
tw_output_new (TwGrant *grant, const char *name, const char *path)
{
  TwOutput *output = g_new (TwOutput, 1);

  *output = (TwOutput){ g_rc_box_acquire (grant), g_strdup (name), g_strdup (path), g_string_new (NULL), NULL };
  return output;
}

void
tw_output_free (gpointer data)
{
  TwOutput *output = data;

  tw_grant_unref (output->grant);
  g_free (output->name);
  g_free (output->path);
  g_string_free (output->contents, TRUE);
  g_free (output);
}

static gboolean
check_output (const TwOutput *output, GError **error)
{
  g_autofree char *path = tw_grant_resolve (output->grant, output->name, G_FILE_TYPE_REGULAR, error);

  return path != NULL;
}

static gboolean
stage (TwOutput *output, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (output->path);
  g_autofree char *name = g_strconcat (".tilewright-", tw_id_to_text (tw_id_new ()).text, NULL);

  if (!check_output (output, error))
    return FALSE;
  if (output->grant->folder)
    g_mkdir_with_parents (folder, 0777);
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return tw_fail (error, TW_ERROR_NOT_FOUND, "\"%s\" cannot be written: there is no folder \"%s\".", output->path,
                    folder);
  output->staged = g_build_filename (folder, name, NULL);
  return g_file_set_contents (output->staged, output->contents->str, (gssize) output->contents->len, error);
}

gboolean
tw_outputs_stage (const GPtrArray *outputs, GError **error)
{
  gboolean done = TRUE;

  for (guint i = 0; done && i < outputs->len; i++)
    done = stage (outputs->pdata[i], error);

  /* One may have made a folder where another is to be a file. */
  for (guint i = 0; done && i < outputs->len; i++)
    done = check_output (outputs->pdata[i], error);
  return done;
}

gboolean
tw_outputs_commit (const GPtrArray *outputs, GError **error)
{
  for (guint i = 0; i < outputs->len; i++) {
    const TwOutput *output = outputs->pdata[i];

    if (g_rename (output->staged, output->path) != 0)
      return tw_fail (error, TW_ERROR_INVALID, "\"%s\" cannot be written: %s.", output->path, g_strerror (errno));
  }
  return TRUE;
}

void
tw_outputs_unstage (const GPtrArray *outputs)
{
  for (guint i = 0; i < outputs->len; i++) {
    TwOutput *output = outputs->pdata[i];

    if (output->staged != NULL)
      g_remove (output->staged);
    g_clear_pointer (&output->staged, g_free);
  }
}
