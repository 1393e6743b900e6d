/* Within vice.h: one start of VICE, as it is put together. */
#pragma once

#include "editor/run/vice.h"

typedef struct {
  TwViceChoices choices;
  char *program;
  GStrv user_options;
  char *folder;         /* private to this run */
  char *trial_output;   /* what VICE printed in a short run with the user's settings */
  char *trial_settings; /* and the value of every setting in it */
  GStrv open_roms;      /* the options that select them; NULL if VICE has ROMs */
  GStrvBuilder *command;
  char *medium; /* what the game saves to, if that is kept */
} TwLaunch;

/* Runs a command to its end and gives all that it printed. `failure`, which may be NULL, is set if it ended badly.
 * g_subprocess_communicate would close the pipe on cancelling, which kills a VICE that has yet to write its saves. */
char *tw_launch_execute (const TwLaunch *launch, GStrv command, GCancellable *cancellable, GError **failure,
                         GError **error);

/* These find out about the user's VICE, in this order. The last needs the folder. */
gboolean tw_launch_find_program (TwLaunch *launch, GError **error);
gboolean tw_launch_read_user_options (TwLaunch *launch, GError **error);
/* Without ROMs VICE stops before it comes to drives and sound, so it takes a second trial to learn of those. */
gboolean tw_launch_examine (TwLaunch *launch, GCancellable *cancellable, GError **error);

gboolean tw_launch_trial_printed (const TwLaunch *launch, const char *pattern);

/* The text that the pattern's one group matches, or NULL. */
char *tw_launch_find_text (const char *pattern, const char *text);

/* Also writes the files that it names. */
/* The user's options come early, because -console counts only there and -model forgets the ROMs named before it. */
GStrv tw_launch_compose_command (TwLaunch *launch, GBytes *image, TwTarget target, GError **error);
