/* tilewright [PROJECT] */
#include <glib/gi18n.h>
#include <stdlib.h>

#include "editor/app/file-actions.h"
#include "editor/locale/language.h"
#include "editor/team/dialog.h"

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

#define APPLICATION_ID "org.tilewright.Tilewright"
#define EXIT_USAGE 2

static void
on_activate (GtkApplication *application, const char *path)
{
  TwWindow *window = tw_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (path != NULL)
    (g_file_test (path, G_FILE_TEST_IS_DIR) ? tw_team_open_folder : tw_file_open) (window, path);
  if (tw_window_get_document (window) == NULL)
    tw_window_set_project (window, NULL); /* the welcome page, which would otherwise delay the first picture */
}

#ifdef G_OS_UNIX
/* Ends in good order, so that a running game ends too. */
static gboolean
close_windows (gpointer application)
{
  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
  return G_SOURCE_REMOVE;
}
#endif

int
main (int argc, char **argv)
{
  gboolean version = FALSE;
  g_auto (GStrv) paths = NULL;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "[PROJECT]" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) options = g_option_context_new (NULL);
  g_autoptr (AdwApplication) application = NULL;
  g_autoptr (GError) error = NULL;

  tw_language_init ();
  gtk_disable_setlocale ();
  g_option_context_set_summary (options, _ ("Edits a Commodore 64 game, and runs it in VICE."));
  g_option_context_add_main_entries (options, entries, "tilewright");
  if (!g_option_context_parse (options, &argc, &argv, &error) || (paths != NULL && g_strv_length (paths) > 1)) {
    g_printerr (_ ("tilewright: %s\nUsage: tilewright [PROJECT]\n"),
                error != NULL ? error->message : _ ("Give one project."));
    return EXIT_USAGE;
  }
  if (version) {
    g_print ("tilewright %s\n", TW_VERSION);
    return EXIT_SUCCESS;
  }

  g_set_application_name ("Tilewright"); /* untranslated */
  gtk_window_set_default_icon_name (APPLICATION_ID);
  application = adw_application_new (APPLICATION_ID, G_APPLICATION_NON_UNIQUE);
  g_application_set_resource_base_path (G_APPLICATION (application), TW_RESOURCES);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), paths != NULL ? paths[0] : NULL);
#ifdef G_OS_UNIX
  g_unix_signal_add (SIGINT, close_windows, application);
  g_unix_signal_add (SIGTERM, close_windows, application);
#endif
  return g_application_run (G_APPLICATION (application), argc, argv);
}
