/* The window's commands that need no project: "help.preferences", "help.manual", "help.tutorial", "help.shortcuts" and
 * "help.about". */
#pragma once

#include <gtk/gtk.h>

void tw_help_actions_install (GtkWindow *window);
