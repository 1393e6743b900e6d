#include "editor/team/dialog.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/team/keeper.h"

#define MAX_LISTED 5
#define OPEN_FAILURE _ ("Could Not Open the Folder")

static void show_dialog (gpointer window);

static const char *
project_path (TwWindow *window)
{
  return tw_project_get_path (tw_document_get_project (tw_window_get_document (window)));
}

static gboolean
has_problems (const TwSync *round)
{
  return round != NULL && round->problems->len > 0;
}

static void
run_round (TwWindow *window, TwKeep keep)
{
  TwKeeper *keeper = tw_window_get_keeper (window);

  tw_keeper_run (keeper, keep);
  if (has_problems (tw_keeper_get_last_round (keeper)))
    show_dialog (window);
  else
    tw_window_tell (window, _ ("In step with the text folder"));
}

static void
on_response (TwWindow *window, const char *response)
{
  if (g_str_equal (response, "on"))
    run_round (window, TW_KEEP_NEITHER);
  else if (g_str_equal (response, "project"))
    run_round (window, TW_KEEP_PROJECT);
  else if (g_str_equal (response, "folder"))
    run_round (window, TW_KEEP_FOLDER);
  else if (g_str_equal (response, "off") || (g_str_equal (response, "close") && !tw_sync_is_on (project_path (window))))
    tw_keeper_turn_off (tw_window_get_keeper (window));
}

static char *
describe_problems (const TwSync *round)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (round->problems->len, MAX_LISTED); i++)
    g_string_append_printf (text, "%s\n\n", ((const TwProblem *) round->problems->pdata[i])->message);
  if (round->problems->len > MAX_LISTED)
    g_string_append_printf (text,
                            ngettext ("The problems (F9) list %u more.\n\n", "The problems (F9) list %u more.\n\n",
                                      round->problems->len - MAX_LISTED),
                            round->problems->len - MAX_LISTED);
  if (!round->choosable)
    g_string_append (text, _ ("Your edits are safe in the project, and go to the folder once this is mended."));
  else if (round->base != NULL)
    g_string_append (text, _ ("Your choice settles only what clashes. All other changes of both are kept."));
  else
    g_string_append (text, _ ("The other is replaced whole."));
  return g_string_free (text, FALSE);
}

static char *
describe (TwWindow *window, const TwSync *round)
{
  g_autofree char *folder = tw_sync_folder (project_path (window));
  g_autofree char *name = g_filename_display_name (folder);

  if (has_problems (round))
    return describe_problems (round);
  if (tw_sync_is_on (project_path (window)))
    return g_strdup_printf (_ ("Your edits are written to “%s”, and what you pull into it is read back."), name);
  return g_strdup_printf (
      _ ("Tilewright can keep this project as text in “%s”, for git. Your edits are written there as "
         "you make them, and what you pull is read back. Commit that folder, and have git ignore “*.twp*”."),
      name);
}

static void
show_dialog (gpointer window)
{
  if (tw_window_get_document (window) == NULL)
    return;

  const TwSync *round = tw_keeper_get_last_round (tw_window_get_keeper (window));
  const gboolean on = tw_sync_is_on (project_path (window));
  g_autofree char *body = describe (window, round);
  AdwMessageDialog *dialog = tw_dialog_tell (window,
                                             has_problems (round) ? _ ("Not in Step")
                                             : on                 ? _ ("Kept in Step")
                                                                  : _ ("Work in a Team"),
                                             body);

  if (has_problems (round) && round->choosable) {
    adw_message_dialog_add_responses (dialog, "project", _ ("Keep the _Project’s"), "folder", _ ("Keep the _Folder’s"),
                                      NULL);
  } else if (on) {
    adw_message_dialog_add_response (dialog, "off", _ ("_Stop Keeping in Step"));
  } else {
    adw_message_dialog_add_response (dialog, "on", _ ("_Keep in Step"));
    adw_message_dialog_set_response_appearance (dialog, "on", ADW_RESPONSE_SUGGESTED);
  }
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), window, G_CONNECT_SWAPPED);
}

static gboolean
open_folder (GtkWindow *window, const char *folder, gpointer data, GError **error)
{
  g_autofree char *path = tw_sync_project (folder);
  g_autoptr (TwProject) project = tw_sync_open (path, error);

  if (project == NULL) {
    g_prefix_error (error, "%s ",
                    _ ("Choose the folder that holds game.json, which may be inside the one that you cloned."));
    return FALSE;
  }
  tw_window_set_project (TW_WINDOW (window), project);
  run_round (TW_WINDOW (window), TW_KEEP_NEITHER);
  return TRUE;
}

void
tw_team_open_folder (TwWindow *window, const char *folder)
{
  g_autoptr (GError) error = NULL;

  if (!open_folder (GTK_WINDOW (window), folder, NULL, &error))
    tw_dialog_tell (GTK_WINDOW (window), OPEN_FAILURE, error->message);
}

static void
ask_for_folder (gpointer window)
{
  tw_dialog_choose_file (window, (TwFileRequest){ .title = _ ("Open a Team’s Text Folder"),
                                                  .accept = _ ("_Open"),
                                                  .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                                  .chosen = open_folder,
                                                  .failure = OPEN_FAILURE });
}

static const TwCommand commands[] = {
  { "show", N_ ("Team"), "<Control><Alt>t", show_dialog },
  { "open", N_ ("Open a Team’s Text Folder"), "<Control><Alt>o", ask_for_folder },
  { 0 },
};

void
tw_team_actions_install (TwWindow *window)
{
  tw_commands_install (GTK_WIDGET (window), "team", commands, window);
}
