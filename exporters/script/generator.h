/* What the files that turn a script's tree into bytecode share. */
#pragma once

#include "exporters/script/bytecode.h"
#include "exporters/script/points.h"
#include "exporters/script/scripts.h"
#include "exporters/script/speech.h"
#include "model/script/source.h"
#include "model/script/tree.h"

typedef struct {
  const TwSource *source;
  TwScript *script;
  TwUnit *unit;     /* NULL unless something runs it */
  GPtrArray *moves; /* the TwCompiledAreas that it takes the player to */
  TwScriptPoints points;
} TwScriptEntry;

struct TwScripts {
  GHashTable *entries;  /* TwId * -> TwScriptEntry */
  GHashTable *by_unit;  /* TwUnit -> the same */
  GQueue waiting;       /* those that are cast, and not compiled */
  GHashTable *switched; /* the TwObjects that they open or close */
  GHashTable *lacking;  /* the TwId * of each record that names a script that is gone */
  TwSpeech *speech;
};

/* The script's own statements, or one of its functions. Its slots lie at the bottom of its part of the stack. */
typedef struct {
  const TwScriptFunction *source;
  TwLabel label;
  gboolean wanted;
  int need;       /* the values on its part of the stack, at most */
  TwSpan deepest; /* where that is */
  GArray *calls;  /* TwCall */
} TwRoutine;

typedef struct {
  TwRoutine *callee;
  int depth; /* below its slots */
  TwSpan span;
} TwCall;

/* Bytes that follow the code. */
typedef struct {
  TwLabel label;
  GBytes *bytes;
  TwUnit *far; /* if it starts with that unit's Far */
} TwScriptData;

typedef struct {
  TwCompiledGame *game;
  TwScriptEntry *entry;
  GPtrArray *problems;
  TwBytecode *code;
  TwRoutine *functions; /* in the script's order */
  GPtrArray *wanted;    /* TwRoutine, in the order of their code */
  GArray *data;         /* TwScriptData */
  TwRoutine *routine;   /* the one being made */
  int depth;            /* of its part of the stack, here */
  TwSpan statement;
  TwLabel loop_end;
  guint scope; /* as in a TwScriptPoint, here */
} TwGenerator;

/* A script that nothing runs is only checked, and adds nothing to the game. */
static inline gboolean
tw_is_cast (const TwGenerator *self)
{
  return self->entry->unit != NULL;
}

/* generator.c. The first fills the entry's unit, if it has one. The second takes `message`. */
void tw_generate (TwCompiledGame *game, TwScriptEntry *entry, GPtrArray *problems);
void tw_generator_report (TwGenerator *self, TwSeverity severity, const char *code, TwSpan span, char *message);

/* expressions.c. Each keeps count of the stack's depth. `gives` says whether the instruction leaves a value. */
void tw_emit (TwGenerator *self, TwOpcode opcode, gboolean gives);
void tw_emit_jump (TwGenerator *self, TwOpcode opcode, TwLabel label);
void tw_emit_number (TwGenerator *self, int number);
void tw_emit_variable (TwGenerator *self, TwOpcode opcode, int variable);
void tw_emit_load (TwGenerator *self, int slot);
void tw_emit_store (TwGenerator *self, int slot);
void tw_emit_value (TwGenerator *self, const TwNode *node);

/* Pushes the offset of `bytes`, which it takes. */
void tw_emit_data (TwGenerator *self, GBytes *bytes, TwUnit *far);

/* Jumps forwards if the expression's truth is `truth`. */
void tw_emit_branch (TwGenerator *self, const TwNode *node, gboolean truth, TwLabel label);

/* points.c. The first notes that the next instruction is such a point of `statement`, and returns its index. The
 * second notes that the statement at that point is tried again and again until the next instruction is reached. */
guint tw_mark_point (TwGenerator *self, TwPointKind kind);
void tw_mark_passed (TwGenerator *self, guint point);
void tw_mark_local (TwGenerator *self, const TwNode *local);

/* Turns the points' labels into offsets, once the unit has its bytes. Its code starts at `start`. */
void tw_place_points (TwGenerator *self, guint start);

/* statements.c */
void tw_emit_routine (TwGenerator *self, TwRoutine *routine);

/* commands.c. The second gives the number of the chosen option. */
void tw_emit_command (TwGenerator *self, const TwNode *node);
void tw_emit_choice (TwGenerator *self, const TwNode *node);

/* Parts of those: the numbers that a TEXT shows, and the call of a kit module's routine, once its arguments are pushed.
 */
void tw_emit_text_numbers (TwGenerator *self, const TwNode *text);
void tw_emit_kit_routine (TwGenerator *self, const TwNode *node, int arguments);

/* The numbers that the build gives to a global, and to a record's state, which for an actor is its id. */
int tw_global_number (TwGenerator *self, const TwNode *global);
int tw_record_bit (TwGenerator *self, const TwNode *record);
