/* A TwStepper on the link's thread. It turns the stepper's watches into traps, and holds the game at its stops. */
#pragma once

#include "editor/run/live-link.h"
#include "exporters/debug/stepper.h"

typedef struct TwDebugTraps TwDebugTraps;

typedef struct {
  TwScriptStop *stop; /* NULL unless it holds the game */
  TwStep step;        /* that is under way */
  gboolean ended;     /* the script that was stepped has ended since the last order */
  GError *error;      /* what has just gone wrong, or NULL */
} TwDebugReport;

/* Is called in the main context of the thread that made the traps, in the order in which things happened. */
typedef void (*TwDebugReportFunc) (const TwDebugReport *report, gpointer data);

TwDebugTraps *tw_debug_traps_new (TwLiveLink *link, TwDebugReportFunc func, gpointer data);

/* Removes the traps and lets the game go. No more is reported. */
void tw_debug_traps_close (TwDebugTraps *self);

/* Takes the array of TwBreakpoints. */
void tw_debug_traps_set_breakpoints (TwDebugTraps *self, GArray *breakpoints);
void tw_debug_traps_go (TwDebugTraps *self, TwStep step);
