/* What the project knows of a module's ca65 text without assembling it. */
#pragma once

#include "model/record.h"

/* A comment, or TYPE("name"), FLAG("name") or ANIMATION("name"). Offsets count bytes. */
typedef struct {
  gsize start, end;
  gsize name_start, name_end; /* with its quotes; both 0 for a comment */
  TwKind kind;                /* of what it names */
} TwModulePiece;

/* The TwModulePieces, in order. */
GArray *tw_module_text_pieces (const char *text);

/* A small behaviour that works, for a new module. */
const char *tw_module_text_example (void);
