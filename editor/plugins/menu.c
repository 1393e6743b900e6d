#include "editor/plugins/menu.h"

#include <glib/gi18n.h>

#include "editor/plugins/checks.h"
#include "editor/plugins/consent-dialog.h"
#include "editor/plugins/job.h"
#include "importers/import.h"

typedef struct {
  GtkWidget *workspace;
  TwDocument *document;
  GMenu *menu;
  GPtrArray *plugins;     /* NULL until they are loaded */
  GCancellable *loading;  /* the latest load */
  GHashTable *remembered; /* an action's name -> its last settings */
  TwPluginChecks *checks; /* NULL while the workspace is in no window */
} Menu;

static GtkWindow *
window_of (const Menu *self)
{
  return GTK_WINDOW (gtk_widget_get_root (self->workspace));
}

/* `text` holds a plug-in's own words, in which _ marks no key. */
static void
add_item (GMenu *section, const char *text, const char *action, guint plugin, guint index)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, action, "(uu)", plugin, index);
  g_menu_append_item (section, item);
}

static void
add_section (const Menu *self, const char *title, GMenu *section)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (self->menu, title, G_MENU_MODEL (section));
}

/* Of several actions of one name, only one is. */
static gboolean
is_offered (const Menu *self, const TwPluginAction *action, TwPluginActionType type)
{
  return action->type == type && tw_plugins_find (self->plugins, action->name) == action;
}

static void
add_actions (const Menu *self, TwPluginActionType type, const char *title)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; i < self->plugins->len; i++) {
    const GPtrArray *actions = ((const TwPlugin *) self->plugins->pdata[i])->actions;

    for (guint j = 0; j < actions->len; j++) {
      const TwPluginAction *action = actions->pdata[j];
      g_autofree char *label = g_strconcat (action->title, action->settings->len > 0 ? "…" : "", NULL);

      if (is_offered (self, action, type))
        add_item (section, label, "plugins.run", i, j);
    }
  }
  add_section (self, title, section);
}

static void
fill (const Menu *self)
{
  g_autoptr (GMenu) consents = g_menu_new ();
  g_autoptr (GMenu) upkeep = g_menu_new ();

  g_menu_remove_all (self->menu);
  add_actions (self, TW_ACTION_GENERATOR, _ ("Generate"));
  add_actions (self, TW_ACTION_COMMAND, _ ("Commands"));
  add_actions (self, TW_ACTION_IMPORTER, _ ("Import"));
  add_actions (self, TW_ACTION_EXPORTER, _ ("Export"));
  for (guint i = 0; i < self->plugins->len; i++) {
    const TwPlugin *plugin = self->plugins->pdata[i];
    g_autofree char *label =
        g_strdup_printf (plugin->allowed ? _ ("Stop Allowing “%s”…") : _ ("Allow “%s”…"), plugin->name);

    if (plugin->origin == TW_PLUGIN_OF_PROJECT && plugin->source != NULL)
      add_item (consents, label, "plugins.consent", i, 0);
  }
  add_section (self, _ ("From This Project"), consents);
  g_menu_append (upkeep, _ ("_Open Your Plug-ins Folder"), "plugins.open-folder");
  g_menu_append (upkeep, _ ("_Reload Plug-ins"), "plugins.reload");
  add_section (self, NULL, upkeep);
}

static void
announce_waiting (const Menu *self)
{
  for (guint i = 0; i < self->plugins->len; i++) {
    const TwPlugin *plugin = self->plugins->pdata[i];

    if (!plugin->allowed && plugin->source != NULL) {
      tw_document_tell (self->document, "This project has a new or changed plug-in. Allow it in the Plug-ins menu.");
      return;
    }
  }
}

static void
load (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  g_task_return_pointer (task, tw_plugins_load (path, cancellable), (GDestroyNotify) g_ptr_array_unref);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) plugins = g_task_propagate_pointer (G_TASK (result), NULL);
  Menu *self = data;

  if (plugins == NULL) /* cancelled, so the menu may be gone */
    return;
  if (self->plugins != NULL && tw_plugins_equal (self->plugins, plugins))
    return;
  g_clear_pointer (&self->plugins, g_ptr_array_unref);
  self->plugins = g_steal_pointer (&plugins);
  fill (self);
  announce_waiting (self);
  tw_plugin_checks_use (self->checks, self->plugins);
}

static void
stop_loading (Menu *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
reload (GtkWidget *workspace)
{
  Menu *self = g_object_get_data (G_OBJECT (workspace), "plugin-menu");
  g_autoptr (GTask) task = NULL;

  if (self->checks == NULL)
    return;
  stop_loading (self);
  self->loading = g_cancellable_new ();
  task = g_task_new (NULL, self->loading, on_loaded, self);
  g_task_set_task_data (task, g_strdup (tw_project_get_path (tw_document_get_project (self->document))), g_free);
  g_task_run_in_thread (task, load);
}

static void
on_activity (GtkWidget *workspace, GParamSpec *unused, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    reload (workspace);
}

static void
on_root (GtkWidget *workspace, GParamSpec *unused, Menu *self)
{
  stop_loading (self);
  g_clear_pointer (&self->checks, tw_plugin_checks_free);
  if (window_of (self) == NULL)
    return;
  self->checks = tw_plugin_checks_new (self->document);
  g_signal_connect_object (window_of (self), "notify::is-active", G_CALLBACK (on_activity), workspace,
                           G_CONNECT_SWAPPED);

  reload (workspace);
}

static const TwPlugin *
plugin_at (const Menu *self, GVariant *target, guint *index)
{
  guint place;

  g_variant_get (target, "(uu)", &place, index);
  return self->plugins != NULL && place < self->plugins->len ? self->plugins->pdata[place] : NULL;
}

static void
start (const Menu *self, const TwPluginAction *action, const char *input)
{
  if (!g_hash_table_contains (self->remembered, action->name))
    g_hash_table_insert (self->remembered, g_strdup (action->name), tw_plugin_settings_new ());
  tw_document_cancel_gesture (self->document);
  tw_plugin_job_start (window_of (self), self->document, action, g_hash_table_lookup (self->remembered, action->name),
                       input);
}

/* NULL until the plug-ins are loaded. */
static const Menu *
menu_of (TwDocument *document)
{
  const Menu *self = document != NULL ? g_object_get_data (G_OBJECT (document), "plugin-menu") : NULL;

  return self != NULL && self->plugins != NULL ? self : NULL;
}

gboolean
tw_plugin_menu_import (TwDocument *document, GFile *file)
{
  const Menu *self = menu_of (document);
  const TwPluginAction *action =
      self != NULL && tw_plugins_may_import (file) ? tw_plugins_find_importer (self->plugins, file) : NULL;

  if (action != NULL)
    start (self, action, g_file_peek_path (file));
  return action != NULL;
}

GStrv
tw_plugin_menu_import_extensions (TwDocument *document)
{
  const Menu *self = menu_of (document);
  g_auto (GStrv) built_in = tw_import_extensions ();
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  g_strv_builder_addv (all, (const char **) built_in);
  for (guint i = 0; self != NULL && i < self->plugins->len; i++) {
    const GPtrArray *actions = ((const TwPlugin *) self->plugins->pdata[i])->actions;

    for (guint j = 0; j < actions->len; j++)
      g_strv_builder_addv (all, (const char **) tw_plugin_action_extensions (actions->pdata[j]));
  }
  return g_strv_builder_end (all);
}

static void
unref_plugin_of (gpointer action)
{
  tw_plugin_unref ((gpointer) ((const TwPluginAction *) action)->plugin);
}

GPtrArray *
tw_plugin_menu_list_exporters (TwDocument *document)
{
  const Menu *self = menu_of (document);
  GPtrArray *exporters = g_ptr_array_new_with_free_func (unref_plugin_of);

  for (guint i = 0; self != NULL && i < self->plugins->len; i++) {
    const GPtrArray *actions = ((const TwPlugin *) self->plugins->pdata[i])->actions;

    for (guint j = 0; j < actions->len; j++) {
      if (is_offered (self, actions->pdata[j], TW_ACTION_EXPORTER)) {
        tw_plugin_ref (self->plugins->pdata[i]);
        g_ptr_array_add (exporters, actions->pdata[j]);
      }
    }
  }
  return exporters;
}

void
tw_plugin_menu_start (TwDocument *document, const TwPluginAction *action)
{
  if (menu_of (document) != NULL)
    start (menu_of (document), action, NULL);
}

static void
on_run (GSimpleAction *unused, GVariant *target, gpointer data)
{
  const Menu *self = data;
  guint index;
  const TwPlugin *plugin = plugin_at (self, target, &index);

  if (plugin != NULL && index < plugin->actions->len)
    start (self, plugin->actions->pdata[index], NULL);
}

static void
on_consent (GSimpleAction *unused, GVariant *target, gpointer data)
{
  const Menu *self = data;
  guint index;
  const TwPlugin *plugin = plugin_at (self, target, &index);

  if (plugin != NULL)
    g_signal_connect_object (tw_consent_dialog_show (window_of (self), plugin), "response", G_CALLBACK (reload),
                             self->workspace, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_open_folder (GSimpleAction *unused, GVariant *target, gpointer self)
{
  g_autofree char *folder = tw_plugins_user_folder ();
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);

  g_mkdir_with_parents (folder, 0700);
  gtk_show_uri (window_of (self), uri, GDK_CURRENT_TIME);
}

static void
on_reload (GSimpleAction *unused, GVariant *target, gpointer self)
{
  reload (((Menu *) self)->workspace);
}

static void
menu_free (gpointer data)
{
  Menu *self = data;

  stop_loading (self);
  g_clear_pointer (&self->checks, tw_plugin_checks_free);
  g_clear_pointer (&self->plugins, g_ptr_array_unref);
  g_hash_table_unref (self->remembered);
  g_object_unref (self->menu);
  g_object_set_data (G_OBJECT (self->document), "plugin-menu", NULL);
  g_object_unref (self->document);
  g_free (self);
}

void
tw_plugin_menu_install (GtkWidget *workspace, TwDocument *document, GMenu *menu)
{
  static const GActionEntry entries[] = {
    { .name = "run", .activate = on_run, .parameter_type = "(uu)" },
    { .name = "consent", .activate = on_consent, .parameter_type = "(uu)" },
    { .name = "open-folder", .activate = on_open_folder },
    { .name = "reload", .activate = on_reload },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Menu *self = g_new0 (Menu, 1);

  self->workspace = workspace;
  self->document = g_object_ref (document);
  self->menu = g_object_ref (menu);
  self->remembered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  g_object_set_data_full (G_OBJECT (workspace), "plugin-menu", self, menu_free);
  g_object_set_data (G_OBJECT (document), "plugin-menu", self);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (workspace, "plugins", G_ACTION_GROUP (actions));
  g_signal_connect (workspace, "notify::root", G_CALLBACK (on_root), self);
  g_signal_connect_object (document, "path-changed", G_CALLBACK (reload), workspace, G_CONNECT_SWAPPED);
}
