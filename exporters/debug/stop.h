/* A script that stands before a statement, read from the machine. A stop never changes, so threads may share it. */
#pragma once

#include "exporters/debug/coroutines.h"

typedef struct {
  char *name;
  int value;
} TwScriptValue;

typedef struct {
  char *function; /* NULL for the script's own statements */
  int line;
  GArray *locals; /* a TwScriptValue for each that is known there, in the order of the text */
} TwScriptFrame;

typedef struct {
  const TwSource *source; /* as it was built, which is what the lines count in */
  GArray *frames;         /* TwScriptFrame: the statement's, and then its callers' */
  GArray *globals;        /* a TwScriptValue for each that the script declares */
} TwScriptStop;

/* The machine stands at the label `script_step`, and `statement` is the point at `place`. */
TwScriptStop *tw_script_stop_read (const TwScriptPlace *place, const TwScriptPoint *statement,
                                   const TwCoroutines *coroutines, const TwCompiledGame *game,
                                   const TwGameMemory *memory, GError **error);

TwScriptStop *tw_script_stop_ref (const TwScriptStop *stop);
void tw_script_stop_unref (TwScriptStop *stop);

static inline const TwScriptFrame *
tw_script_stop_get_frame (const TwScriptStop *stop, guint index)
{
  return &g_array_index (stop->frames, TwScriptFrame, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwScriptStop, tw_script_stop_unref)
