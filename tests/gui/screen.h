/* A private X server, whose picture can be read back. It ends when the test program does, however that happens. */
#pragma once

#include <gio/gio.h>

#include "model/record.h"

typedef struct TwScreen TwScreen;

TwScreen *tw_screen_start (int width, int height);
void tw_screen_stop (TwScreen *screen);

/* Starts programs on this screen, with the test's own folders and no session bus. They get SIGTERM when the test
 * program ends. */
GSubprocessLauncher *tw_screen_launcher (TwScreen *screen);

/* 0xRRGGBB, as it is now. */
guint32 tw_screen_pixel (TwScreen *screen, TwPoint at);

void tw_screen_save_png (TwScreen *screen, const char *path);
