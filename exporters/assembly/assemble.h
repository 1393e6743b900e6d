/* From a module's ca65 text to relocatable code. docs/assembly.md describes modules. Any thread may call this. */
#pragma once

#include "exporters/compile/module.h"
#include "model/problem.h"
#include "model/script/source.h"

/* Gives the number of what a module names; `quoted` is as it is written. Or returns a sentence on why it has none. */
typedef char *(*TwNumberFunc) (TwKind kind, const char *quoted, int *number, gpointer data);

typedef struct {
  TwNumberFunc number;
  gpointer data;
  gboolean no_cache;
} TwAssemblyOptions;

/* The code starts with a behaviour's entry, and has another at MODULE_DRAW if it `draws`. NULL after an error. */
TwModule *tw_assemble (const TwSource *source, const TwAssemblyOptions *options, gboolean *draws, GPtrArray *problems);
