/* Where a compiled script's lines and variables are, for the debugger. None of this is in the game. */
#pragma once

#include "exporters/compile/compile.h"
#include "model/script/source.h"
#include "model/script/tree.h"

typedef enum {
  TW_POINT_STATEMENT, /* its first instruction, or that of an `else if` */
  TW_POINT_RETURN,    /* where a call comes back to */
} TwPointKind;

typedef struct {
  TwPointKind kind;
  guint offset; /* in the script's unit */
  guint passed; /* if waiting can repeat the first instruction, the offset that is next once it is over; or else 0 */
  int line;
  const TwScriptFunction *function;
  int depth;   /* the values on the function's part of the stack; in a call, up to the place to return to */
  guint scope; /* the newest of the `locals` that are known here, from 1; 0 for none */
} TwScriptPoint;

typedef struct {
  const char *name;
  int slot;
  guint outer; /* the scope before it */
} TwScriptLocal;

typedef struct {
  const TwSource *source;
  const TwScript *script;
  const TwUnit *unit;
  GArray *points; /* TwScriptPoint, by offset. A statement that has no code has none. */
  GArray *locals; /* TwScriptLocal */
} TwScriptPoints;

/* NULL unless the game can load the script. */
const TwScriptPoints *tw_script_points (const TwCompiledGame *game, TwId script);

/* The script whose unit has that offset of a resource's file, or NULL. */
const TwScriptPoints *tw_script_points_in_file (const TwCompiledGame *game, guint8 file, guint offset);

/* NULL if there is none at that offset of the unit. */
const TwScriptPoint *tw_script_point_at (const TwScriptPoints *points, TwPointKind kind, guint offset);

/* The statement on a line, or else the next one of the same function; or NULL. */
const TwScriptPoint *tw_script_point_for_line (const TwScriptPoints *points, int line);
