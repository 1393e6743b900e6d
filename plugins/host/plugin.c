/* Finds plug-ins and loads them. */
#include "plugins/host/plugin.h"

#include "importers/file.h"
#include "importers/import.h"
#include "model/text/order.h"
#include "plugins/host/consent.h"
#include "plugins/host/session.h"

#define BUNDLED "/tilewright/plugins/bundled/"

static void
clear_plugin (gpointer data)
{
  TwPlugin *plugin = data;

  g_free (plugin->name);
  g_free (plugin->path);
  g_free (plugin->fault);
  g_clear_pointer (&plugin->source, g_bytes_unref);
  g_ptr_array_unref (plugin->actions);
}

TwPlugin *
tw_plugin_ref (const TwPlugin *plugin)
{
  return g_atomic_rc_box_acquire ((gpointer) plugin);
}

void
tw_plugin_unref (gpointer plugin)
{
  g_atomic_rc_box_release_full (plugin, clear_plugin);
}

static TwPlugin *
plugin_new (TwPluginOrigin origin, const char *path)
{
  TwPlugin *plugin = g_atomic_rc_box_new0 (TwPlugin);

  plugin->origin = origin;
  plugin->name = g_filename_display_basename (path);
  plugin->path = origin != TW_PLUGIN_BUNDLED ? g_canonicalize_filename (path, NULL) : NULL;
  plugin->allowed = origin != TW_PLUGIN_OF_PROJECT;
  plugin->actions = tw_plugin_actions_new ();
  return plugin;
}

static gboolean
read_source (TwPlugin *plugin, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (plugin->path);

  plugin->source = tw_file_read (file, TW_MAX_PLUGIN_BYTES, error);
  return plugin->source != NULL;
}

TwPlugin *
tw_plugin_read (const char *path, GError **error)
{
  g_autoptr (TwPlugin) plugin = plugin_new (TW_PLUGIN_OF_USER, path);

  return read_source (plugin, error) ? g_steal_pointer (&plugin) : NULL;
}

static TwPlugin *
load (TwPluginOrigin origin, const char *path, GCancellable *cancellable)
{
  TwPlugin *plugin = plugin_new (origin, path);
  g_autoptr (GError) error = NULL;

  if (origin == TW_PLUGIN_BUNDLED)
    plugin->source = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  else if (read_source (plugin, &error) && origin == TW_PLUGIN_OF_PROJECT)
    plugin->allowed = tw_consent_is_given (plugin);
  if (error == NULL && plugin->allowed)
    tw_plugin_declare (plugin, cancellable, &error);
  if (error != NULL)
    plugin->fault = g_strdup (error->message);
  return plugin;
}

static void
load_all (GPtrArray *plugins, TwPluginOrigin origin, GPtrArray *paths, GCancellable *cancellable)
{
  g_ptr_array_sort (paths, tw_compare_strings);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (plugins, load (origin, paths->pdata[i], cancellable));
}

static void
load_bundled (GPtrArray *plugins, GCancellable *cancellable)
{
  g_auto (GStrv) names = g_resources_enumerate_children (BUNDLED, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (GStrv name = names; *name != NULL; name++)
    g_ptr_array_add (paths, g_strconcat (BUNDLED, *name, NULL));
  load_all (plugins, TW_PLUGIN_BUNDLED, paths, cancellable);
}

static void
load_folder (GPtrArray *plugins, TwPluginOrigin origin, const char *folder, GCancellable *cancellable)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
    g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

    if (name[0] != '.' && tw_file_has_extension (file, "lua") &&
        g_file_test (g_file_peek_path (file), G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (paths, g_file_get_path (file));
  }
  load_all (plugins, origin, paths, cancellable);
}

char *
tw_plugins_user_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "tilewright", "plugins", NULL);
}

GPtrArray *
tw_plugins_load (const char *project_path, GCancellable *cancellable)
{
  GPtrArray *plugins = g_ptr_array_new_with_free_func (tw_plugin_unref);
  g_autofree char *own = tw_plugins_user_folder ();

  load_bundled (plugins, cancellable);
  load_folder (plugins, TW_PLUGIN_OF_USER, own, cancellable);
  if (project_path != NULL) {
    g_autofree char *parent = g_path_get_dirname (project_path);
    g_autofree char *beside = g_build_filename (parent, "plugins", NULL);

    load_folder (plugins, TW_PLUGIN_OF_PROJECT, beside, cancellable);
  }
  return plugins;
}

static const TwPluginAction *
find_last (const GPtrArray *plugins, GEqualFunc suits, gconstpointer wanted)
{
  const TwPluginAction *found = NULL;

  for (guint i = 0; i < plugins->len; i++) {
    const GPtrArray *actions = ((const TwPlugin *) plugins->pdata[i])->actions;

    for (guint j = 0; j < actions->len; j++)
      found = suits (actions->pdata[j], wanted) ? actions->pdata[j] : found;
  }
  return found;
}

static gboolean
is_named (gconstpointer action, gconstpointer name)
{
  return g_str_equal (((const TwPluginAction *) action)->name, name);
}

const TwPluginAction *
tw_plugins_find (const GPtrArray *plugins, const char *name)
{
  return find_last (plugins, is_named, name);
}

GStrv
tw_plugin_action_extensions (const TwPluginAction *action)
{
  static char *none[] = { NULL };
  const GPtrArray *settings = action->settings;

  if (action->type != TW_ACTION_IMPORTER || settings->len == 0)
    return none;
  return ((const TwPluginSetting *) settings->pdata[settings->len - 1])->words;
}

static gboolean
imports (gconstpointer action, gconstpointer file)
{
  return tw_file_has_any_extension ((GFile *) file, tw_plugin_action_extensions (action));
}

gboolean
tw_plugins_may_import (GFile *file)
{
  g_auto (GStrv) extensions = tw_import_extensions ();

  return !tw_file_has_any_extension (file, extensions) &&
         g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_DIRECTORY;
}

const TwPluginAction *
tw_plugins_find_importer (const GPtrArray *plugins, GFile *file)
{
  return find_last (plugins, imports, file);
}

gboolean
tw_plugins_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++) {
    const TwPlugin *left = a->pdata[i], *right = b->pdata[i];

    if (g_strcmp0 (left->path, right->path) != 0 || left->allowed != right->allowed ||
        g_strcmp0 (left->fault, right->fault) != 0 ||
        (left->source != NULL && right->source != NULL && !g_bytes_equal (left->source, right->source)))
      return FALSE;
  }
  return a->len == b->len;
}
