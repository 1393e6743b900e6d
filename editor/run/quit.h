/* Ends VICE through its monitor. It writes a cartridge's memory and a drive's last track back only if it quits itself,
 * and no signal makes it do that. */
#pragma once

#include <gio/gio.h>

/* The options that make VICE listen on a socket in `folder`, which is private. None where that cannot be done. */
void tw_quit_add_options (GStrvBuilder *command, const char *folder);

/* Keeps the terminal's Ctrl+C from reaching VICE first. */
void tw_quit_shield (GSubprocessLauncher *launcher);

/* Asks VICE to quit, and gives it some seconds. */
void tw_quit_ask (GSubprocess *vice, const char *folder);
