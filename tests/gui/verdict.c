#include "tests/gui/verdict.h"

void
tw_gui_assert_sound (TwGui *gui)
{
  g_autofree char *verdict = tw_gui_audit (gui);

  g_assert_cmpstr (verdict, ==, "sound");
}

void
tw_gui_photograph (TwGui *gui, const char *name)
{
  g_autofree char *path = g_build_filename (TW_BUILD_DIR, name, NULL);
  g_autofree char *verdict = tw_gui_audit (gui); /* which waits for the layout to settle */

  tw_gui_save_png (gui, path);
  g_assert_cmpstr (verdict, ==, "sound");
}

void
tw_gui_illustrate (TwGui *gui, const char *name)
{
  const char *folder = g_getenv ("TILEWRIGHT_PICTURES");

  if (folder != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_usleep (G_USEC_PER_SEC);
    tw_gui_save_png (gui, path);
  }
}
