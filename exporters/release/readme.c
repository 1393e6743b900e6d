#include "exporters/release/readme.h"

#include <glib/gi18n.h>

#include "exporters/media/save.h"
#include "exporters/release/folder.h"

static const char *const ways_to_start[TW_N_TARGETS] = {
  [TW_TARGET_EASYFLASH] = N_ ("An EasyFlash cartridge. Write it to one, or attach it in an emulator, and switch on."),
  [TW_TARGET_GMOD2] = N_ ("A GMod2 cartridge. Write it to one, or attach it in an emulator, and switch on."),
  [TW_TARGET_D64] = N_ ("A 1541 disk. Put it in drive 8, type LOAD\"*\",8 and then RUN."),
  [TW_TARGET_D81] = N_ ("A 1581 disk. Put it in drive 8, type LOAD\"*\",8 and then RUN."),
  [TW_TARGET_FILES] = N_ ("Plain files for an SD2IEC. Go into this folder, type LOAD\"BOOT\",8 and then RUN."),
};

static void
describe_target (GString *text, const TwRelease *release, TwTarget target)
{
  const guint sides = release->builds[target]->sides->len;
  g_autofree char *image = tw_release_name_image (release, target);

  g_string_append_printf (text, "\n%s\n  %s\n", image, _ (ways_to_start[target]));
  for (guint side = 2; side <= sides; side++) {
    g_autofree char *name = tw_media_side_path (image, side);
    g_autofree char *line = g_strdup_printf (_ ("Side %u. Put it in when the game asks for it."), side);

    g_string_append_printf (text, "%s\n  %s\n", name, line);
  }
}

static const TwGame *
find_game (const TwRelease *release)
{
  TwTarget target = 0;

  while (release->builds[target] == NULL)
    target++;
  return tw_snapshot_game (release->builds[target]->snapshot);
}

char *
tw_release_readme (const TwRelease *release)
{
  const TwGame *game = find_game (release);
  g_autofree char *title = g_strstrip (g_strdelimit (g_strdup (game->base.name), "\r\n", ' '));
  GString *text = g_string_new (title[0] != '\0' ? title : release->name);

  g_string_append_printf (text, "\n\n%s\n", _ ("A game for the Commodore 64, PAL or NTSC. Use a joystick in port 2."));
  if (game->progress.pause_menu)
    g_string_append_printf (text, "%s\n", _ ("Run/Stop opens the pause menu."));
  if (game->save_slots > 0)
    g_string_append_printf (text, "%s\n", _ ("It saves to its own disk or cartridge, so leave that writable."));
  for (TwTarget target = 0; target < TW_N_TARGETS; target++) {
    if (release->builds[target] != NULL)
      describe_target (text, release, target);
  }
  g_string_append_printf (text, "\n%s, %s\n  %s\n", TW_RELEASE_SUMS, TW_RELEASE_LABELS,
                          _ ("Checksums, and labels for VICE's monitor. The game needs neither."));
  return g_string_free (text, FALSE);
}
