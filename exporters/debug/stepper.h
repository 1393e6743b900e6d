/* Decides where a game's scripts stop, in VICE or on our own core. It only reads the machine.
 *
 *   g_autoptr (TwStepper) stepper = tw_stepper_new (game);
 *
 *   tw_stepper_set_breakpoints (stepper, breakpoints);
 *   at the label `script_ended`:   tw_stepper_see_end (stepper, &memory, &error);
 *   at the label `script_step`:    stop = tw_stepper_see_step (stepper, &memory, &error);
 *   after a stop:                  tw_stepper_go (stepper, TW_STEP_OVER);
 */
#pragma once

#include "exporters/debug/breakpoints.h"
#include "exporters/debug/stop.h"

typedef struct TwStepper TwStepper;

/* Besides breakpoints, where to stop next. Steps keep to the coroutine that stopped last, and end with it. */
typedef enum {
  TW_STEP_NONE,
  TW_STEP_INTO, /* its next statement */
  TW_STEP_OVER, /* the next that is not in a function that this one calls */
  TW_STEP_OUT,  /* the next after this function has returned */
  TW_STEP_ANY,  /* the next statement of any script */
} TwStep;

/* It borrows the game until it is given another. */
TwStepper *tw_stepper_new (const TwCompiledGame *game);
void tw_stepper_free (TwStepper *self);

/* Between two turns, after a live edit, which keeps the coroutines in their order. A step in a script whose text has
 * changed stops at the next statement that it runs. */
gboolean tw_stepper_set_game (TwStepper *self, const TwCompiledGame *game, const TwGameMemory *memory, GError **error);

/* Takes its own reference to the array, which must not change afterwards. */
void tw_stepper_set_breakpoints (TwStepper *self, GArray *breakpoints);

void tw_stepper_go (TwStepper *self, TwStep step);
TwStep tw_stepper_get_step (const TwStepper *self);

/* NULL, with no error, if the machine is to go on. A statement that waits stops it once, and not in each tick. */
TwScriptStop *tw_stepper_see_step (TwStepper *self, const TwGameMemory *memory, GError **error);
gboolean tw_stepper_see_end (TwStepper *self, const TwGameMemory *memory, GError **error);

/* It need not be shown more than this. Each of the calls above may change that. */
typedef struct {
  enum {
    TW_WATCH_PLACE,     /* `script_step`, at `offset` of the resource `file` */
    TW_WATCH_COROUTINE, /* `script_step`, in the coroutine that starts at `cell` */
    TW_WATCH_STEPS,     /* every `script_step` */
    TW_WATCH_ENDS,      /* `script_ended`, for coroutines up to `cell` */
  } kind;
  guint file, offset, cell;
} TwWatch;

GArray *tw_stepper_list_watches (const TwStepper *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStepper, tw_stepper_free)
