/* What the window shows while no project is open: templates, open, import and recent projects. */
#pragma once

#include <gtk/gtk.h>

#define TW_TYPE_WELCOME (tw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (TwWelcome, tw_welcome, TW, WELCOME, GtkBox)

GtkWidget *tw_welcome_new (void);
