/* Puts in the side that a game of several disk sides asks for, and presses fire. VICE's binary monitor cannot change
 * disks, so commands that its text monitor is given at the start do. */
#pragma once

#include "editor/run/monitor.h"

/* The commands, for sides that tw_media_save has written from `first_path`. */
char *tw_disk_changer_commands (const char *first_path, guint sides);

/* For a replaying tape, with which the game reads the joystick's port only to ask. Returns a checkpoint. */
guint32 tw_disk_changer_install (TwMonitor *monitor);

/* At each stop at that. `reads` counts them, from 0. */
void tw_disk_changer_answer (TwMonitor *monitor, guint *reads);
