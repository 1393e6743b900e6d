#include "editor/run/vice.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "editor/run/kept-saves.h"
#include "editor/run/quit.h"
#include "exporters/media/folder.h"
#include "exporters/media/save.h"
#include "model/error.h"

enum {
  MAX_OUTPUT_SHOWN = 4000, /* bytes, from the end */
  JOYSTICK_NUMPAD = 1,     /* VICE's default for port 2 */
  JOYSTICK_FIRST_KEYSET = 2,
};

typedef struct {
  TwViceChoices choices;
  char *program;
  GStrv user_options;
  char *folder;         /* private to this run */
  char *trial_output;   /* what VICE printed in a short run with the user's settings */
  char *trial_settings; /* and the value of every setting in it */
  GStrv open_roms;      /* the options that select them; NULL if VICE has ROMs */
  GStrvBuilder *command;
  char *medium; /* what the game saves to, if that is kept */
} Launch;

void
tw_vice_remove_folder (const char *folder) // NOLINT(misc-no-recursion): a game of files is a folder in it
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (g_remove (path) != 0)
      tw_vice_remove_folder (path);
  }
  g_rmdir (folder);
}

static void
launch_clear (Launch *launch)
{
  if (launch->folder != NULL)
    tw_vice_remove_folder (launch->folder);
  g_free (launch->program);
  g_strfreev (launch->user_options);
  g_free (launch->folder);
  g_free (launch->medium);
  g_free (launch->trial_output);
  g_free (launch->trial_settings);
  g_strfreev (launch->open_roms);
  g_strv_builder_unref (launch->command);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Launch, launch_clear)

/* The value of a variable, or NULL if it is unset or blank. */
static const char *
variable (const char *name)
{
  const char *value = g_getenv (name);

  return value != NULL && value[strspn (value, " \t\r\n")] != '\0' ? value : NULL;
}

static gboolean
find_program (Launch *launch, GError **error)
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

static gboolean
read_user_options (Launch *launch, GError **error)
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

/* VICE makes its own folder in each of these, and gives up if one of them is missing, as on a new account. */
static void
make_user_folders (void)
{
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_mkdir_with_parents (g_get_user_config_dir (), 0700);
  g_mkdir_with_parents (g_get_user_state_dir (), 0700);
}

/* Runs a command to its end and gives all that it printed. `failure`, which may be NULL, is set if it ended badly.
 * g_subprocess_communicate would close the pipe on cancelling, which kills a VICE that has yet to write its saves. */
static char *
execute (const Launch *launch, GStrv command, GCancellable *cancellable, GError **failure, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  g_autoptr (GSubprocess) process = NULL;

  if (launch->medium != NULL)
    tw_quit_shield (launcher);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) command, error);
  if (process == NULL)
    return NULL;
  if (g_output_stream_splice (output, g_subprocess_get_stdout_pipe (process), G_OUTPUT_STREAM_SPLICE_NONE, cancellable,
                              error) < 0 ||
      !g_subprocess_wait (process, cancellable, error)) {
    if (launch->medium != NULL)
      tw_quit_ask (process, launch->folder);
    g_subprocess_force_exit (process);
    g_subprocess_wait (process, NULL, NULL);
    return NULL;
  }
  g_spawn_check_wait_status (g_subprocess_get_status (process), failure);
  g_output_stream_write (output, "", 1, NULL, NULL);
  return g_strdup (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (output)));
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
run_trial (Launch *launch, GCancellable *cancellable, GError **error)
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
  output = execute (launch, command, cancellable, NULL, error);
  if (output == NULL)
    return FALSE;
  log = read_text (log_path);
  g_free (launch->trial_output);
  g_free (launch->trial_settings);
  launch->trial_output = g_strconcat (output, log, NULL);
  launch->trial_settings = read_text (dump_path);
  return TRUE;
}

/* The text that the pattern's one group matches, or NULL. */
static char *
find_text (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static gboolean
trial_printed (const Launch *launch, const char *pattern)
{
  return g_regex_match_simple (pattern, launch->trial_output, G_REGEX_RAW, 0);
}

static gboolean
user_gave (const Launch *launch, const char *option)
{
  return g_strv_contains ((const char *const *) launch->user_options, option);
}

/* Passes VICE the path of a private file after this option, and writes the file if there are contents. */
static gboolean
add_file (Launch *launch, const char *option, const char *name, const char *contents, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (launch->folder, name, NULL);

  g_strv_builder_add_many (launch->command, option, path, NULL);
  return contents == NULL || g_file_set_contents_full (path, contents, size, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* VICE saves settings to the file that it read, so with a copy nothing of this run can reach the user's own. */
static gboolean
add_settings (Launch *launch, GError **error)
{
  /* untranslated */
  g_autofree char *original = find_text ("Reading configuration file `(.*)'", launch->trial_output);
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (original != NULL && !g_file_get_contents (original, &contents, &size, error))
    return FALSE;
  return add_file (launch, "-config", "settings.ini", contents, size, error);
}

static gint64
joystick_in_port (const Launch *launch, int port)
{
  g_autofree char *pattern = g_strdup_printf ("^JoyDevice%d=(\\d+)", port);
  g_autofree char *device = find_text (pattern, launch->trial_settings);

  return device != NULL ? g_ascii_strtoll (device, NULL, 10) : 0;
}

/* Few laptops have the number pad that VICE starts with. Keys can be set only in a file, by their GDK numbers. */
static gboolean
add_joystick (Launch *launch, GError **error)
{
  static const struct {
    const char *name;
    guint key;
  } keys[] = {
    { "North", 0xff52 }, { "South", 0xff54 }, { "West", 0xff51 }, /* untranslated */
    { "East", 0xff53 },  { "Fire", ' ' },                         /* untranslated */
  };
  int keyset = joystick_in_port (launch, 1) == JOYSTICK_FIRST_KEYSET ? 2 : 1;
  g_autofree char *section = find_text ("^\\[(C64.*)\\]", launch->trial_settings);
  g_autoptr (GString) settings = g_string_new (NULL);

  if (joystick_in_port (launch, 2) > JOYSTICK_NUMPAD || user_gave (launch, "-joydev2"))
    return TRUE;
  g_string_printf (settings, "[%s]\nKeySetEnable=1\nJoyDevice2=%d\n", section != NULL ? section : "C64SC",
                   JOYSTICK_FIRST_KEYSET + keyset - 1);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_string_append_printf (settings, "KeySet%d%s=%u\n", keyset, keys[i].name, keys[i].key);
  return add_file (launch, "-addconfig", "joystick.ini", settings->str, settings->len, error);
}

static gboolean
lacks_sound (const Launch *launch)
{
  /* untranslated */
  return trial_printed (launch, "initialization failed for device") && !user_gave (launch, "-sounddev");
}

static void
add_devices (Launch *launch, TwTarget target)
{
  if (lacks_sound (launch))
    g_strv_builder_add_many (launch->command, "-sounddev", "dummy", NULL);
  if (!tw_target_info (target)->is_disk || user_gave (launch, "-drive8type"))
    return;
  /* untranslated */
  if (target != TW_TARGET_D64 || trial_printed (launch, "1541(-II)? ROM image not found"))
    g_strv_builder_add_many (launch->command, "-drive8type", "0", "-iecdevice8", NULL);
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
choose_open_roms (Launch *launch, GError **error)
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

/* Without ROMs VICE stops before it comes to drives and sound, so it takes a second trial to learn of those. */
static gboolean
examine_vice (Launch *launch, GCancellable *cancellable, GError **error)
{
  if (!run_trial (launch, cancellable, error))
    return FALSE;
  /* untranslated */
  if (!trial_printed (launch, "Couldn't load (kernal|basic|character) ROM"))
    return TRUE;
  return choose_open_roms (launch, error) && run_trial (launch, cancellable, error);
}

static void
add_open_roms (Launch *launch)
{
  for (GStrv pair = launch->open_roms; pair != NULL && *pair != NULL; pair += 2)
    if (!user_gave (launch, pair[0]))
      g_strv_builder_add_many (launch->command, pair[0], pair[1], NULL);
}

static gboolean
add_flip_list (Launch *launch, const char *first, TwTarget target, GError **error)
{
  const GPtrArray *sides = launch->choices.sides;
  /* untranslated */
  g_autoptr (GString) list = g_string_new ("# Vice fliplist file\n\nUNIT 8\n");

  if (sides == NULL || sides->len < 2)
    return TRUE;
  for (guint i = 0; i < sides->len; i++) {
    g_autofree char *path = tw_media_side_path (first, i + 1);

    if (i > 0 && !tw_media_save_image (target, sides->pdata[i], path, error))
      return FALSE;
    g_string_append_printf (list, "%s\n", path);
  }
  return add_file (launch, "-flipname", "sides.vfl", list->str, list->len, error);
}

static gboolean
add_saves (Launch *launch, const char *image, TwTarget target, GError **error)
{
  if (launch->choices.saves == NULL)
    return TRUE;
  launch->medium = target == TW_TARGET_GMOD2 ? g_build_filename (launch->folder, "eeprom.bin", NULL) : g_strdup (image);
  if (target == TW_TARGET_GMOD2)
    g_strv_builder_add_many (launch->command, "-gmod2eepromimage", launch->medium, "-gmod2eepromrw", NULL);
  else if (target == TW_TARGET_EASYFLASH)
    g_strv_builder_add (launch->command, "-easyflashcrtwrite");
  tw_quit_add_options (launch->command, launch->folder);
  return tw_kept_saves_restore (launch->choices.saves, target, launch->medium, error);
}

static gboolean
add_image (Launch *launch, GBytes *image, TwTarget target, GError **error)
{
  g_autofree char *name = g_strconcat ("game.", tw_target_info (target)->extension, NULL);
  g_autofree char *path = g_build_filename (launch->folder, name, NULL);
  g_autofree char *boot = g_build_filename (path, TW_FOLDER_BOOT, NULL);

  if (!tw_media_save_image (target, image, path, error) || !add_flip_list (launch, path, target, error) ||
      !add_saves (launch, path, target, error))
    return FALSE;
  if (target == TW_TARGET_FILES)
    g_strv_builder_add_many (launch->command, "-device8", "1", "-fs8", path, "-autostartprgmode", "1", "-autostart",
                             boot, NULL);
  else
    g_strv_builder_add_many (launch->command, tw_target_info (target)->is_disk ? "-autostart" : "-cartcrt", path, NULL);
  return TRUE;
}

static gboolean
add_listening (Launch *launch, GError **error)
{
  g_autofree char *cycles = g_strdup_printf ("%u", launch->choices.cycles);

  if (launch->choices.cycles > 0)
    g_strv_builder_add_many (launch->command, "-limitcycles", cycles, NULL);
  if (!launch->choices.only_sound)
    return TRUE;
  g_strv_builder_add_many (launch->command, "-sound", "+warp", NULL);
  return !lacks_sound (launch) ||
         tw_fail (error, TW_ERROR_PROGRAM,
                  "VICE cannot open a sound device. Check that other programs can play sound, or choose another "
                  "driver in VICE's settings.");
}

static void
add_monitor (Launch *launch)
{
  g_autofree char *address = g_strdup_printf ("ip4://127.0.0.1:%u", launch->choices.monitor_port);

  if (launch->choices.monitor_port != 0)
    g_strv_builder_add_many (launch->command, "-binarymonitoraddress", address, "-binarymonitor", NULL);
}

/* The user's options come early, because -console counts only there and -model forgets the ROMs named before it. */
static GStrv
compose_command (Launch *launch, GBytes *image, TwTarget target, GError **error)
{
  g_strv_builder_add (launch->command, launch->program);
  if (launch->choices.only_sound)
    g_strv_builder_add (launch->command, "-console");
  if (!add_settings (launch, error) || !add_listening (launch, error))
    return NULL;
  if (launch->choices.options != NULL)
    g_strv_builder_addv (launch->command, (const char **) launch->choices.options);
  g_strv_builder_addv (launch->command, (const char **) launch->user_options);
  if (launch->choices.video != TW_VIDEO_AS_IN_VICE)
    g_strv_builder_add (launch->command, launch->choices.video == TW_VIDEO_PAL ? "-pal" : "-ntsc");
  add_open_roms (launch);
  add_devices (launch, target);
  add_monitor (launch);
  if (!add_joystick (launch, error) || !add_image (launch, image, target, error))
    return NULL;
  return g_strv_builder_end (launch->command);
}

static gboolean
report_failure (GStrv command, const char *output, const GError *failure, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *message = NULL;
  const char *shown = output + MAX (strlen (output), MAX_OUTPUT_SHOWN) - MAX_OUTPUT_SHOWN;

  for (GStrv word = command; *word != NULL; word++) {
    g_autofree char *quoted = g_shell_quote (*word);

    g_string_append_printf (text, "%s%s", word == command ? "" : " ",
                            g_regex_match_simple ("^[\\w/.:+-]+$", *word, G_REGEX_RAW, 0) ? *word : quoted);
  }
  while (shown > output && shown[-1] != '\n' && shown[0] != '\0')
    shown++;
  g_string_append_printf (text, _ ("\nIts output was:\n%s"), shown);
  message = g_utf8_make_valid (text->str, -1);
  return tw_fail (error, TW_ERROR_PROGRAM, "VICE failed (%s). The command was:\n%s", failure->message,
                  g_strchomp (message));
}

gboolean
tw_vice_run (GBytes *image, TwTarget target, const TwViceChoices *choices, GCancellable *cancellable, GError **error)
{
  g_auto (Launch) launch = { .command = g_strv_builder_new () };
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) command = NULL;
  g_autofree char *output = NULL;

  if (choices != NULL)
    launch.choices = *choices;
  if (!find_program (&launch, error) || !read_user_options (&launch, error))
    return FALSE;
  make_user_folders ();
  launch.folder = g_dir_make_tmp ("tilewright-XXXXXX", error);
  if (launch.folder == NULL || !examine_vice (&launch, cancellable, error))
    return FALSE;
  command = compose_command (&launch, image, target, error);
  if (command == NULL)
    return FALSE;
  output = execute (&launch, command, cancellable, &failure, error);
  if (launch.medium != NULL &&
      !tw_kept_saves_store (launch.choices.saves, target, launch.medium, output != NULL ? error : NULL))
    return FALSE;
  if (output == NULL)
    return FALSE;
  /* untranslated */
  if (launch.choices.cycles > 0 && strstr (output, "cycle limit reached") != NULL)
    return TRUE;
  return failure == NULL || report_failure (command, output, failure, error);
}
