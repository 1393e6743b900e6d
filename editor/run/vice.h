/* Starts a built game in VICE. It uses no GTK, so the command line shares it. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "exporters/media/media.h"

#define TW_VICE_SIDES_HINT _ ("The game has several disk sides. In VICE, Alt+N puts the next one in.")

typedef enum {
  TW_VIDEO_AS_IN_VICE,
  TW_VIDEO_PAL,
  TW_VIDEO_NTSC,
} TwVideo;

typedef struct {
  const char *program; /* NULL or empty: the one that $TILEWRIGHT_VICE names, or else x64sc */
  TwVideo video;
  const GPtrArray *sides;     /* a GBytes for each, from the first, for VICE's flip list; may be NULL */
  const char *saves;          /* the folder of kept-saves.h, for a game that has save slots; or NULL */
  gboolean only_sound;        /* no window; it is an error if VICE has no sound device */
  guint cycles;               /* after which VICE ends, or 0 */
  guint16 monitor_port;       /* of the loopback address, for its binary monitor; or 0 */
  const char *const *options; /* more of VICE's own, which the user's override; may be NULL */
} TwViceChoices;

/* Removes a temporary folder and all in it. */
void tw_vice_remove_folder (const char *folder);

/* FALSE if $TILEWRIGHT_VICE_OPTIONS has options for the binary monitor, which takes only one client. */
gboolean tw_vice_monitor_is_free (void);

/* Runs VICE on a private copy of the image, with the user's own ROMs if it has them and Open ROMs if not. `choices`
 * may be NULL. $TILEWRIGHT_VICE_OPTIONS adds options, quoted as for a shell.
 * $TILEWRIGHT_OPEN_ROMS names the folder of Open ROMs, if it is not open-roms/C64 in a data folder. VICE gets a copy of
 * the user's settings, and arrow keys and Space as the joystick unless they have chosen one.
 *
 * Blocks until VICE ends; cancelling ends VICE and gives G_IO_ERROR_CANCELLED. Any other error says how to install a
 * missing VICE or missing ROMs, or gives the command and output of a VICE that failed. */
gboolean tw_vice_run (GBytes *image, TwTarget target, const TwViceChoices *choices, GCancellable *cancellable,
                      GError **error);
