/* A checked script. Checking is a pure function of the text and the snapshot, and any thread may do it.
 *
 *     g_autoptr (TwScript) script = tw_script_check (snapshot, source->text);
 *
 *     tw_script_report (script, source, problems);
 *     if (script->valid)
 *       compile (script->main);
 *
 * What a script means:
 * - A value is a signed 16-bit number, and every operator wraps, so -32768 / -1 and -(-32768) are -32768.
 * - `/` rounds toward zero, and `%` has the sign of its left side. x / 0 is 0, and x % 0 is x.
 * - 0 is false and all else true. Comparisons are signed. They, `not`, `and`, `or` and the "whether" values give 0
 * or 1.
 * - Operands and arguments are worked out from left to right. `and` and `or` stop once the answer is known.
 * - An actor is a number that the build picks. `nobody` is 0, and no actor is.
 * - A local is always assigned before it is read, so frames need no clearing. Globals start as 0.
 * - A function may wait, also in the middle of an expression. It never calls itself, directly or through others.
 * - `wait n` lasts n video frames, rounded up to ticks; with n <= 0 it does not wait.
 * - `give` and `take` do nothing with an amount <= 0. A count stays within 0 and 32767.
 * - `random n` is 0 with n <= 0.
 *
 * The tree is at most a few hundred nodes deep, whatever the text, so it can be walked by recursion. The build checks
 * that frames, calls and operands fit a coroutine's stack.
 */
#pragma once

#include "model/problem.h"
#include "model/script/commands.h"
#include "model/snapshot.h"

#define TW_SCRIPT_MAX_NESTING 32 /* blocks, brackets, `not`, `-` and values within one another */
#define TW_SCRIPT_MAX_SLOTS 32   /* of one function at one time */
#define TW_SCRIPT_MAX_FUNCTIONS 255
#define TW_SCRIPT_MAX_OPTIONS 16
#define TW_SCRIPT_MAX_DIAGNOSTICS 100 /* then one more says that checking stopped */

/* A stretch of one line. Lines and columns count from 1; columns and lengths count characters, and a tab is one. */
typedef struct {
  int line, column, length;
} TwSpan;

typedef enum {
  /* Expressions */
  TW_NODE_NUMBER, /* `number` */
  TW_NODE_LOCAL,  /* `number` is a slot of the function's frame. Where it is declared, `text` is its name. */
  TW_NODE_GLOBAL, /* `text` is its name in lower case, and `number` its index in `globals` */
  TW_NODE_RECORD, /* `record`. Outside an argument that wants another kind, it is a placed actor. */
  TW_NODE_NEGATE, /* one child */
  TW_NODE_NOT,    /* one child */
  TW_NODE_AND,    /* two or more children */
  TW_NODE_OR,     /* two or more children */
  TW_NODE_CHAIN,  /* the first child, then each further one joined to the result so far by its own `joiner` */

  /* Expressions or statements. As a statement, its value is dropped. */
  TW_NODE_COMMAND, /* `command`, and a child for each of its parameters, with fallbacks filled in */
  TW_NODE_CALL,    /* `number` is an index in `functions`; a child for each parameter */

  /* What is said */
  TW_NODE_TEXT,  /* children: WORDS, and a LOCAL or GLOBAL for each {name}, which shows as a decimal number */
  TW_NODE_WORDS, /* `text` is UTF-8 and not empty, with escapes undone; "\n" breaks the line */

  /* Statements */
  TW_NODE_BLOCK,      /* statements */
  TW_NODE_ASSIGN,     /* a LOCAL or GLOBAL, and an expression. `var`, `+=` and `-=` come to this too. */
  TW_NODE_IF,         /* pairs of a condition and a BLOCK; if their number is odd, the last child is the `else` BLOCK */
  TW_NODE_WHILE,      /* a condition and a BLOCK */
  TW_NODE_REPEAT,     /* a count, worked out once (<= 0: never), and a BLOCK. `number` is a slot kept for counting. */
  TW_NODE_BREAK,      /* leaves the innermost WHILE or REPEAT, also from within a CHOOSE */
  TW_NODE_STOP,       /* ends the coroutine, also from within a function */
  TW_NODE_RETURN,     /* one child, a NUMBER 0 if none was written. Never in `main`. */
  TW_NODE_WAIT_UNTIL, /* a condition, tried at once and then once a tick */
  TW_NODE_CHOOSE,     /* 1 to TW_SCRIPT_MAX_OPTIONS pairs of a TEXT and a BLOCK */
} TwNodeType;

typedef enum {
  TW_OPERATOR_ADD,
  TW_OPERATOR_SUBTRACT,
  TW_OPERATOR_MULTIPLY,
  TW_OPERATOR_DIVIDE,
  TW_OPERATOR_REMAINDER,
  TW_OPERATOR_EQUAL,
  TW_OPERATOR_UNEQUAL,
  TW_OPERATOR_LESS,
  TW_OPERATOR_LESS_OR_EQUAL,
  TW_OPERATOR_GREATER,
  TW_OPERATOR_GREATER_OR_EQUAL,
} TwOperator;

typedef struct TwNode TwNode;

struct TwNode {
  TwNodeType type;
  TwSpan span;       /* its first word, number or quotation */
  TwOperator joiner; /* for a child of a CHAIN, other than the first */
  int number;
  const char *text;
  const TwRecord *record; /* borrowed from the snapshot */
  const TwScriptCommand *command;
  guint n_children;
  TwNode **children;
};

/* A function that reaches the end of its body gives 0. */
typedef struct {
  const char *name;
  TwSpan span;
  guint n_parameters; /* they are its first slots */
  guint n_slots;      /* parameters, variables and counters; blocks that follow one another share theirs */
  TwNode *body;       /* a BLOCK */
  TwNode *parameters; /* a BLOCK of LOCALs; NULL for `main` */
  int last_line;      /* that of its `end`; 0 for `main` */
} TwScriptFunction;

typedef struct {
  TwSeverity severity;
  const char *code; /* a static string such as "script-syntax" */
  char *message;
  TwSpan span; /* its length is at least 1, and may reach past the end of the line */
} TwDiagnostic;

typedef struct {
  gboolean valid;         /* no diagnostic is an error. Otherwise the tree has gaps, and must not be compiled or run. */
  GArray *diagnostics;    /* TwDiagnostic, in the order of the text */
  TwScriptFunction *main; /* the statements outside functions */
  GPtrArray *functions;   /* TwScriptFunction, in the order of the text, without `main` */
  GPtrArray *globals;     /* the names that it declares, in lower case */

  /* Private */
  TwSnapshot *snapshot;
  GPtrArray *nodes;
  GStringChunk *strings;
} TwScript;

/* Never NULL, whatever bytes `text` has. The script holds a reference to the snapshot. */
TwScript *tw_script_check (TwSnapshot *snapshot, const char *text);
void tw_script_free (TwScript *script);

/* Adds each diagnostic as a problem of `source`, at its line and column. */
void tw_script_report (const TwScript *script, const TwSource *source, GPtrArray *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwScript, tw_script_free)
