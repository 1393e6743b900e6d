#include "editor/app/help.h"

#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/preferences-window.h"
#include "editor/app/shortcuts-window.h"
#include "editor/help/window.h"

static void
show_preferences (gpointer window)
{
  tw_preferences_window_show (window);
}

static void
show_manual (gpointer window)
{
  tw_manual_window_show (window, NULL);
}

static void
show_tutorial (gpointer window)
{
  tw_manual_window_show (window, "tutorial.md");
}

static void
show_shortcuts (gpointer window)
{
  tw_shortcuts_window_show (window);
}

static void
show_about (gpointer window)
{
  adw_show_about_window (window, "application-name", _ ("Tilewright"), "application-icon", "org.tilewright.Tilewright",
                         "version", TW_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                         _ ("Paint a world. Press Run. Play it on a Commodore 64.\n\n"
                            "The Colodore and Pepto palettes are the work of Philip Timmermann."),
                         NULL);
}

static const TwCommand commands[] = {
  { "preferences", N_ ("Preferences"), "<Control>comma", show_preferences },
  { "manual", N_ ("Manual"), "F1", show_manual },
  { "tutorial", N_ ("Tutorial"), NULL, show_tutorial },
  { "shortcuts", N_ ("Keyboard Shortcuts"), "<Control>question", show_shortcuts },
  { "about", N_ ("About Tilewright"), NULL, show_about },
  { 0 },
};

void
tw_help_actions_install (GtkWindow *window)
{
  tw_commands_install (GTK_WIDGET (window), "help", commands, window);
}
