/* Finds VICE, its settings and its ROMs. */
#include <glib/gi18n.h>

#include "editor/run/launch.h"
#include "model/error.h"

/* The value of a variable, or NULL if it is unset or blank. */
static const char *
variable (const char *name)
{
  const char *value = g_getenv (name);

  return value != NULL && value[strspn (value, " \t\r\n")] != '\0' ? value : NULL;
}

gboolean
tw_launch_find_program (TwLaunch *launch, GError **error)
{
  const char *chosen = launch->choices.program;
  const char *named = variable ("TILEWRIGHT_VICE");
  g_autofree char *missing = NULL;

  if (chosen != NULL && chosen[0] != '\0') {
    launch->program = g_find_program_in_path (chosen);
    return launch->program != NULL ||
           tw_fail (error, TW_ERROR_NOT_FOUND,
                    "%s, which Preferences name as VICE, is missing or is not a program. Choose VICE's x64sc there.",
                    chosen);
  }
  launch->program = g_find_program_in_path (named != NULL ? named : "x64sc");
  if (launch->program != NULL)
    return TRUE;
  missing = named != NULL
                ? g_strdup_printf (
                      _ ("Running a game needs the VICE emulator, and %s, which TILEWRIGHT_VICE names, was not found."),
                      named)
                : g_strdup (_ ("Running a game needs the VICE emulator, and its program x64sc was not found."));
  return tw_fail (
      error, TW_ERROR_NOT_FOUND,
      "%s Install VICE (on Debian: sudo apt install vice open-roms, with the contrib component enabled; elsewhere: "
      "https://vice-emu.sourceforge.io), or give the path of its x64sc in Preferences or in TILEWRIGHT_VICE.",
      missing);
}

gboolean
tw_launch_read_user_options (TwLaunch *launch, GError **error)
{
  const char *options = variable ("TILEWRIGHT_VICE_OPTIONS");
  g_autoptr (GError) cause = NULL;

  if (options == NULL)
    launch->user_options = g_new0 (char *, 1);
  else if (!g_shell_parse_argv (options, NULL, &launch->user_options, &cause))
    return tw_fail (error, TW_ERROR_INVALID, "TILEWRIGHT_VICE_OPTIONS cannot be read: %s", cause->message);
  return TRUE;
}

gboolean
tw_vice_monitor_is_free (void)
{
  const char *options = variable ("TILEWRIGHT_VICE_OPTIONS");

  return options == NULL || !g_regex_match_simple ("(^|[\\s'\"])[-+]binarymonitor", options, G_REGEX_RAW, 0);
}

/* Gives an empty text for a file that VICE did not write. */
static char *
read_text (const char *path)
{
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : g_strdup ("");
}

/* Only VICE knows where it looks for settings, ROMs and sound, so it runs for two frames without a window. */
static gboolean
run_trial (TwLaunch *launch, GCancellable *cancellable, GError **error)
{
  g_autofree char *log_path = g_build_filename (launch->folder, "trial.log", NULL);
  g_autofree char *dump_path = g_build_filename (launch->folder, "trial.ini", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) command = NULL;
  g_autofree char *output = NULL;
  g_autofree char *log = NULL;

  g_strv_builder_add_many (builder, launch->program, "-console", "+saveres", "-logfile", log_path, "-dumpconfig",
                           dump_path, "-limitcycles", "40000", NULL);
  if (launch->open_roms != NULL)
    g_strv_builder_addv (builder, (const char **) launch->open_roms);
  command = g_strv_builder_end (builder);
  output = tw_launch_execute (launch, command, cancellable, NULL, error);
  if (output == NULL)
    return FALSE;
  log = read_text (log_path);
  g_free (launch->trial_output);
  g_free (launch->trial_settings);
  launch->trial_output = g_strconcat (output, log, NULL);
  launch->trial_settings = read_text (dump_path);
  return TRUE;
}

char *
tw_launch_find_text (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

gboolean
tw_launch_trial_printed (const TwLaunch *launch, const char *pattern)
{
  return g_regex_match_simple (pattern, launch->trial_output, G_REGEX_RAW, 0);
}

static char *
find_open_roms (void)
{
  const char *named = variable ("TILEWRIGHT_OPEN_ROMS");
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  if (named != NULL) {
    g_ptr_array_add (folders, g_canonicalize_filename (named, NULL));
  } else {
    g_ptr_array_add (folders, g_build_filename (g_get_user_data_dir (), "open-roms", "C64", NULL));
    for (const char *const *data = g_get_system_data_dirs (); *data != NULL; data++)
      g_ptr_array_add (folders, g_build_filename (*data, "open-roms", "C64", NULL));
    g_ptr_array_add (folders, g_strdup ("/usr/share/open-roms/C64"));
  }
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *kernal = g_build_filename (folders->pdata[i], "kernal", NULL);

    if (g_file_test (kernal, G_FILE_TEST_IS_REGULAR))
      return g_ptr_array_steal_index (folders, i);
  }
  return NULL;
}

static gboolean
choose_open_roms (TwLaunch *launch, GError **error)
{
  static const char *const options[] = { "-kernal", "-basic", "-chargen" };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folder = find_open_roms ();

  if (folder == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND,
                    "VICE has no C64 ROMs. Install the free Open ROMs (on Debian: sudo apt install open-roms; "
                    "elsewhere, set TILEWRIGHT_OPEN_ROMS to a folder with its files kernal, basic and chargen), or "
                    "give VICE your own ROMs.");
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autofree char *path = g_build_filename (folder, options[i] + 1, NULL);

    g_strv_builder_add_many (builder, options[i], path, NULL);
  }
  launch->open_roms = g_strv_builder_end (builder);
  return TRUE;
}

gboolean
tw_launch_examine (TwLaunch *launch, GCancellable *cancellable, GError **error)
{
  if (!run_trial (launch, cancellable, error))
    return FALSE;
  /* untranslated */
  if (!tw_launch_trial_printed (launch, "Couldn't load (kernal|basic|character) ROM"))
    return TRUE;
  return choose_open_roms (launch, error) && run_trial (launch, cancellable, error);
}
