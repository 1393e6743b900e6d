/* The groups of fields on the Actors page. */
#pragma once

#include "editor/form/form.h"

typedef struct {
  const char *title; /* NULL ends the table */
  TwKind kind;       /* an actor type, or the game for the player */
  int column;
  const TwFormRow *rows;
} TwCastGroup;

/* The first row of the first group is a type's name. */
extern const TwCastGroup tw_cast_groups[];
