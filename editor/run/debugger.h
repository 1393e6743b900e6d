/* A project's script breakpoints, and the stepping of the game that runs. It uses no GTK. Lines count from 1, in the
 * scripts as they are now, which the game may not have yet.
 *
 * Signals:
 *   changed ()
 *   stopped ()                 there is a new stop
 *   failed (const GError *)
 */
#pragma once

#include "editor/run/live-link.h"
#include "exporters/debug/stepper.h"
#include "model/project.h"

#define TW_TYPE_DEBUGGER (tw_debugger_get_type ())
G_DECLARE_FINAL_TYPE (TwDebugger, tw_debugger, TW, DEBUGGER, GObject)

TwDebugger *tw_debugger_new (TwProject *project);

/* `link` may be NULL. Set it as soon as it is made, so that the start script can stop. */
void tw_debugger_set_link (TwDebugger *self, TwLiveLink *link);

typedef enum {
  TW_BREAK_NONE,
  TW_BREAK_SET,
  TW_BREAK_IDLE, /* the game that runs has no code for it */
} TwBreak;

TwBreak tw_debugger_get_breakpoint (TwDebugger *self, TwId script, int line);
guint tw_debugger_count_breakpoints (TwDebugger *self);
void tw_debugger_toggle_breakpoint (TwDebugger *self, TwId script, int line);
void tw_debugger_clear_breakpoints (TwDebugger *self);

typedef enum {
  TW_DEBUG_NO_GAME,
  TW_DEBUG_RUNNING,
  TW_DEBUG_ENDED,   /* it runs, as the script that was stepped has ended */
  TW_DEBUG_PAUSING, /* until any script comes to a statement */
  TW_DEBUG_STEPPING,
  TW_DEBUG_STOPPED,
} TwDebugState;

TwDebugState tw_debugger_get_state (TwDebugger *self);

/* Lets a stopped game go on, or changes what a running one waits for. */
void tw_debugger_go (TwDebugger *self, TwStep step);

/* NULL unless it is stopped. */
const TwScriptStop *tw_debugger_get_stop (TwDebugger *self);

/* The line of one of the stop's frames; 0 if it has been deleted. */
int tw_debugger_get_line (TwDebugger *self, guint frame);

/* Whether the stopped script has been edited since the game got it. */
gboolean tw_debugger_is_outdated (TwDebugger *self);
