/* The target chooser and the Run button, with the commands "run.start", "run.from-here" and "run.stop". The game ends
 * when the controls leave the screen for good. */
#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

#define TW_TYPE_RUN_CONTROLS (tw_run_controls_get_type ())
G_DECLARE_FINAL_TYPE (TwRunControls, tw_run_controls, TW, RUN_CONTROLS, GtkBox)

/* The commands are given to `owner`, which must come to hold the controls. `status` says how the game is doing. */
GtkWidget *tw_run_controls_new (TwDocument *document, GtkWidget *owner, GtkLabel *status);
