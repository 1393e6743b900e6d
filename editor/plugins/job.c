#include "editor/plugins/job.h"

#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "editor/plugins/form.h"
#include "editor/plugins/progress.h"

typedef struct {
  TwDocument *document;
  const TwPluginAction *action; /* with a reference to its plug-in */
  GHashTable *settings, *remembered;
  guint asking; /* the setting whose path is being picked */
} Job;

GHashTable *
tw_plugin_settings_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_object_unref (job->document);
  tw_plugin_unref ((gpointer) job->action->plugin);
  g_hash_table_unref (job->settings);
  g_hash_table_unref (job->remembered);
}

static void
job_unref (gpointer job)
{
  g_rc_box_release_full (job, job_clear);
}

static void ask_for_paths (GtkWindow *window, Job *job);

static gboolean
on_picked (GtkWindow *window, const char *path, gpointer data, GError **error)
{
  Job *job = data;
  const TwPluginSetting *setting = job->action->settings->pdata[job->asking++];

  g_hash_table_insert (job->settings, g_strdup (setting->name), g_strdup (path));
  ask_for_paths (window, job);
  return TRUE;
}

/* The title says what the plug-in will be able to do there, in words that are not its own. */
static void
ask_for_path (GtkWindow *window, Job *job, const TwPluginSetting *setting)
{
  static const struct {
    const char *title, *accept;
    GtkFileChooserAction action;
  } ways[] = {
    [TW_SETTING_INPUT_FILE] = { N_ ("File to Read"), N_ ("_Open"), GTK_FILE_CHOOSER_ACTION_OPEN },
    [TW_SETTING_INPUT_FOLDER] = { N_ ("Folder to Read"), N_ ("_Open"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
    [TW_SETTING_OUTPUT_FILE] = { N_ ("File to Write"), N_ ("_Save"), GTK_FILE_CHOOSER_ACTION_SAVE },
    [TW_SETTING_OUTPUT_FOLDER] = { N_ ("Folder to Write In"), N_ ("_Save Here"),
                                   GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
  };
  g_autofree char *title = g_strdup_printf ("%s: %s", _ (ways[setting->type].title), setting->title);
  const gboolean filtered =
      setting->words[0] != NULL && ways[setting->type].action != GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;

  tw_dialog_choose_file (window, (TwFileRequest){ .title = title,
                                                  .accept = _ (ways[setting->type].accept),
                                                  .action = ways[setting->type].action,
                                                  .kind = setting->title,
                                                  .extensions = filtered ? (const char *const *) setting->words : NULL,
                                                  .name = job->action->name,
                                                  .chosen = on_picked,
                                                  .failure = _ ("Could Not Use the File"),
                                                  .data = g_rc_box_acquire (job),
                                                  .free_data = job_unref });
}

static void
ask_for_paths (GtkWindow *window, Job *job)
{
  for (; job->asking < job->action->settings->len; job->asking++) {
    const TwPluginSetting *setting = job->action->settings->pdata[job->asking];

    if (tw_plugin_setting_is_path (setting) && !g_hash_table_contains (job->settings, setting->name)) {
      ask_for_path (window, job, setting);
      return;
    }
  }
  tw_plugin_run_with_progress (window, job->document, job->action, job->settings);
}

static void
on_filled_in (AdwMessageDialog *dialog, const char *response, Job *job)
{
  tw_plugin_form_read (adw_message_dialog_get_extra_child (dialog), job->settings);
  tw_plugin_form_read (adw_message_dialog_get_extra_child (dialog), job->remembered);
  ask_for_paths (gtk_window_get_transient_for (GTK_WINDOW (dialog)), job);
}

static void
show_form (GtkWindow *window, Job *job, GtkWidget *form)
{
  static const char *const verbs[] = { [TW_ACTION_GENERATOR] = N_ ("_Generate"),
                                       [TW_ACTION_COMMAND] = N_ ("_Run"),
                                       [TW_ACTION_IMPORTER] = N_ ("_Import…"),
                                       [TW_ACTION_EXPORTER] = N_ ("_Export…") };
  AdwMessageDialog *dialog =
      tw_dialog_new (window, job->action->title, job->action->description, _ (verbs[job->action->type]), FALSE);

  adw_message_dialog_set_extra_child (dialog, form);
  g_object_set_data_full (G_OBJECT (dialog), "job", g_rc_box_acquire (job), job_unref);
  g_signal_connect (dialog, "response::accept", G_CALLBACK (on_filled_in), job);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
tw_plugin_job_start (GtkWindow *window, TwDocument *document, const TwPluginAction *action, GHashTable *remembered,
                     const char *input)
{
  GtkWidget *form = tw_plugin_form_new (document, action, remembered);
  Job *job = g_rc_box_new (Job);

  tw_plugin_ref (action->plugin);
  *job = (Job){ g_object_ref (document), action, tw_plugin_settings_new (), g_hash_table_ref (remembered), 0 };
  if (input != NULL)
    g_hash_table_insert (job->settings, g_strdup ("input"), g_strdup (input));
  if (form != NULL)
    show_form (window, job, form);
  else
    ask_for_paths (window, job);
  job_unref (job);
}
