#include "tests/gui/driver.h"
#include "tests/support/support.h"
#include "model/project.h"
/* script: lines "key K", "cell AREA|x|y|action", "click P", "shot F", "do X" */
static void run (void) {
  const char *path = g_getenv ("P");
  TwProject *p = tw_project_open (path, NULL);
  TwGui *gui = tw_gui_start (path, (const char *[]){ g_getenv ("ENVX"), NULL });
  char **lines = g_strsplit (g_getenv ("S"), ";", -1);
  tw_gui_wait_for (gui, "world");
  for (char **l = lines; *l; l++) {
    char *s = g_strstrip (*l); char *a = strchr (s, ' '); if (!a) continue; *a++ = 0;
    if (!strcmp (s, "key")) tw_gui_press (gui, a);
    else if (!strcmp (s, "click")) tw_gui_click (gui, a);
    else if (!strcmp (s, "do")) tw_gui_do (gui, "%s", a);
    else if (!strcmp (s, "shot")) { g_usleep (500000); tw_gui_wait_for (gui, "world"); tw_gui_save_png (gui, a); }
    else { char **w = g_strsplit (a, "|", -1);
      TwPoint at = tw_gui_cell (gui, tw_snapshot_find (tw_project_peek (p), TW_KIND_AREA, w[0]), atoi (w[1]), atoi (w[2]));
      if (!strcmp (s, "cell")) tw_gui_click_at (gui, 1, at); else tw_gui_move (gui, at); }
  }
  tw_gui_quit (gui);
}
int main (int argc, char **argv) { tw_test_init (&argc, &argv); g_test_add_func ("/l", run); return g_test_run (); }
