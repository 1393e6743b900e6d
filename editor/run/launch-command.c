/* VICE's options for a game. */
#include "editor/run/kept-saves.h"
#include "editor/run/launch.h"
#include "editor/run/quit.h"
#include "exporters/media/folder.h"
#include "exporters/media/save.h"
#include "model/error.h"

enum {
  JOYSTICK_NUMPAD = 1, /* VICE's default for port 2 */
  JOYSTICK_FIRST_KEYSET = 2,
};

static gboolean
user_gave (const TwLaunch *launch, const char *option)
{
  return g_strv_contains ((const char *const *) launch->user_options, option);
}

/* Passes VICE the path of a private file after this option, and writes the file if there are contents. */
static gboolean
add_file (TwLaunch *launch, const char *option, const char *name, const char *contents, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (launch->folder, name, NULL);

  g_strv_builder_add_many (launch->command, option, path, NULL);
  return contents == NULL || g_file_set_contents_full (path, contents, size, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* VICE saves settings to the file that it read, so with a copy nothing of this run can reach the user's own. */
static gboolean
add_settings (TwLaunch *launch, GError **error)
{
  /* untranslated */
  g_autofree char *original = tw_launch_find_text ("Reading configuration file `(.*)'", launch->trial_output);
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (original != NULL && !g_file_get_contents (original, &contents, &size, error))
    return FALSE;
  return add_file (launch, "-config", "settings.ini", contents, size, error);
}

static gint64
joystick_in_port (const TwLaunch *launch, int port)
{
  g_autofree char *pattern = g_strdup_printf ("^JoyDevice%d=(\\d+)", port);
  g_autofree char *device = tw_launch_find_text (pattern, launch->trial_settings);

  return device != NULL ? g_ascii_strtoll (device, NULL, 10) : 0;
}

/* Few laptops have the number pad that VICE starts with. Keys can be set only in a file, by their GDK numbers. */
static gboolean
add_joystick (TwLaunch *launch, GError **error)
{
  static const struct {
    const char *name;
    guint key;
  } keys[] = {
    { "North", 0xff52 }, { "South", 0xff54 }, { "West", 0xff51 }, /* untranslated */
    { "East", 0xff53 },  { "Fire", ' ' },                         /* untranslated */
  };
  int keyset = joystick_in_port (launch, 1) == JOYSTICK_FIRST_KEYSET ? 2 : 1;
  g_autofree char *section = tw_launch_find_text ("^\\[(C64.*)\\]", launch->trial_settings);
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
lacks_sound (const TwLaunch *launch)
{
  /* untranslated */
  return tw_launch_trial_printed (launch, "initialization failed for device") && !user_gave (launch, "-sounddev");
}

static void
add_devices (TwLaunch *launch, TwTarget target)
{
  if (lacks_sound (launch))
    g_strv_builder_add_many (launch->command, "-sounddev", "dummy", NULL);
  if (!tw_target_info (target)->is_disk || user_gave (launch, "-drive8type"))
    return;
  /* untranslated */
  if (target != TW_TARGET_D64 || tw_launch_trial_printed (launch, "1541(-II)? ROM image not found"))
    g_strv_builder_add_many (launch->command, "-drive8type", "0", "-iecdevice8", NULL);
}

static void
add_open_roms (TwLaunch *launch)
{
  for (GStrv pair = launch->open_roms; pair != NULL && *pair != NULL; pair += 2)
    if (!user_gave (launch, pair[0]))
      g_strv_builder_add_many (launch->command, pair[0], pair[1], NULL);
}

static gboolean
add_flip_list (TwLaunch *launch, const char *first, TwTarget target, GError **error)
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
add_saves (TwLaunch *launch, const char *image, TwTarget target, GError **error)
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
add_image (TwLaunch *launch, GBytes *image, TwTarget target, GError **error)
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
add_listening (TwLaunch *launch, GError **error)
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
add_monitor (TwLaunch *launch)
{
  g_autofree char *address = g_strdup_printf ("ip4://127.0.0.1:%u", launch->choices.monitor_port);

  if (launch->choices.monitor_port != 0)
    g_strv_builder_add_many (launch->command, "-binarymonitoraddress", address, "-binarymonitor", NULL);
}

GStrv
tw_launch_compose_command (TwLaunch *launch, GBytes *image, TwTarget target, GError **error)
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
