#include "tests/support/script-generator.h"

#include "model/script/commands.h"
#include "model/script/names.h"

#define N_GLOBALS 4
#define MAX_FUNCTIONS 3
#define MAX_LOCALS 4
#define MAX_TURNS 3
#define MAX_CALL_COST 150 /* statements that one call may come to, with the loops around it */

typedef struct {
  TwSnapshot *snapshot;
  GRand *rand;
  GString *text;
  int indent;
  int locals; /* v0 and on */
  int loops;
  int turns; /* of all the loops around */
  int cost;
  gboolean in_function;
  int n_functions; /* that are whole, and so may be called */
  struct {
    int parameters, cost;
  } functions[MAX_FUNCTIONS];
} Writer;

static void write_expression (Writer *writer, int depth);
static void write_block (Writer *writer, int length);

static int
roll (Writer *writer, int sides)
{
  return g_rand_int_range (writer->rand, 0, sides);
}

#define PICK(writer, list) ((list)[roll (writer, G_N_ELEMENTS (list))])
#define PUT(writer, ...) g_string_append_printf ((writer)->text, __VA_ARGS__)

static void
start_line (Writer *writer, const char *text)
{
  PUT (writer, "\n%*s%s", 2 * writer->indent, "", text);
}

static void
write_record (Writer *writer, TwArgumentType type)
{
  const TwList list = tw_snapshot_list (writer->snapshot, tw_argument_info (type)->kind);
  gconstpointer record;
  g_autofree char *name = NULL;

  do
    record = list.items[roll (writer, (int) list.length)];
  while (!tw_argument_accepts (type, record));
  name = tw_script_quote_record (writer->snapshot, record);
  PUT (writer, "%s", name);
}

static void
write_variable (Writer *writer)
{
  if (writer->locals > 0 && roll (writer, 3) > 0)
    PUT (writer, "v%d", roll (writer, writer->locals));
  else
    PUT (writer, "g%d", roll (writer, N_GLOBALS));
}

/* A written 0 would be refused after `/`. */
static void
write_number (Writer *writer)
{
  static const char *const edges[] = {
    "(1 - 1)", "1", "-1", "2", "127", "128", "-128", "255", "256", "-256", "32767", "-32767", "-32768", "true",
  };

  if (roll (writer, 2) == 0)
    PUT (writer, "%s", PICK (writer, edges));
  else
    PUT (writer, "%s%d", roll (writer, 3) == 0 ? "-" : "", 1 + roll (writer, roll (writer, 2) == 0 ? 9 : G_MAXINT16));
}

static gboolean
write_call (Writer *writer, int depth)
{
  const int index = roll (writer, MAX_FUNCTIONS);

  if (index >= writer->n_functions || writer->functions[index].cost * writer->turns > MAX_CALL_COST)
    return FALSE;
  writer->cost += writer->functions[index].cost * writer->turns;
  PUT (writer, "f%d(", index);
  for (int i = 0; i < writer->functions[index].parameters; i++) {
    PUT (writer, "%s", i > 0 ? ", " : "");
    write_expression (writer, depth - 1);
  }
  PUT (writer, ")");
  return TRUE;
}

static void
write_operand (Writer *writer, int depth)
{
  static const char *const prefixes[] = { "(", "(", "-(", "(not " };
  const int choice = roll (writer, depth > 0 ? 12 : 7);

  if (choice == 0) {
    PUT (writer, "flag ");
    write_record (writer, TW_ARGUMENT_FLAG);
  } else if (choice == 1) {
    PUT (writer, "%s", roll (writer, 3) == 0 ? "has " : "count ");
    write_record (writer, TW_ARGUMENT_ITEM);
  } else if (choice < 4) {
    write_number (writer);
  } else if (choice > 8) {
    PUT (writer, "%s", PICK (writer, prefixes));
    write_expression (writer, depth - 1);
    PUT (writer, ")");
  } else if (choice < 7 || !write_call (writer, depth)) {
    write_variable (writer);
  }
}

static void
write_expression (Writer *writer, int depth)
{
  static const char *const arithmetic[] = { "+", "-", "*", "/", "%", "+", "-" };
  static const char *const comparisons[] = { "==", "!=", "<", "<=", ">", ">=" };
  gboolean compared = FALSE;

  write_operand (writer, depth);
  for (int more = roll (writer, 2 + MAX (depth, 0)); more > 0; more--) {
    const int choice = roll (writer, 8);
    const gboolean compares = choice > 5 && !compared;

    if (choice == 0)
      PUT (writer, " %s%s ", roll (writer, 2) == 0 ? "and" : "or", roll (writer, 4) == 0 ? " not" : "");
    else
      PUT (writer, " %s ", compares ? PICK (writer, comparisons) : PICK (writer, arithmetic));
    compared = choice != 0 && (compared || compares);
    write_operand (writer, depth);
  }
}

/* From 1 - `limit` to `limit` - 1 */
static void
write_small (Writer *writer, int limit)
{
  if (roll (writer, 2) == 0) {
    PUT (writer, "%d", roll (writer, limit));
    return;
  }
  PUT (writer, "(");
  write_expression (writer, 1);
  PUT (writer, ") %% %d", limit);
}

static void
write_leap (Writer *writer)
{
  if (writer->loops > 0 && roll (writer, 2) == 0) {
    start_line (writer, "break");
  } else if (writer->in_function && roll (writer, 2) == 0) {
    start_line (writer, "return ");
    if (roll (writer, 4) > 0)
      write_expression (writer, 1);
  } else if (roll (writer, 16) == 0) {
    start_line (writer, "stop");
  }
}

static void
write_if (Writer *writer)
{
  for (int arm = 0; arm == 0 || (arm < 3 && roll (writer, 3) == 0); arm++) {
    start_line (writer, arm == 0 ? "if " : "else if ");
    write_expression (writer, 1);
    write_block (writer, 2);
    writer->indent++;
    write_leap (writer);
    writer->indent--;
  }
  if (roll (writer, 2) == 0) {
    start_line (writer, "else");
    write_block (writer, 2);
  }
  start_line (writer, "end");
}

/* Nothing else assigns a `while` loop's counter. */
static void
write_loop (Writer *writer)
{
  const int name = (int) writer->text->len;

  writer->turns *= MAX_TURNS;
  if (roll (writer, 2) == 0) {
    start_line (writer, "repeat ");
    write_small (writer, MAX_TURNS + 1);
  } else {
    start_line (writer, "var ");
    PUT (writer, "n%d", name);
    start_line (writer, "while ");
    PUT (writer, "n%d < %d and (", name, MAX_TURNS);
    write_expression (writer, 1);
    PUT (writer, ")");
    start_line (writer, "  ");
    PUT (writer, "n%d += 1", name);
  }
  writer->loops++;
  write_block (writer, 3);
  writer->loops--;
  writer->turns /= MAX_TURNS;
  start_line (writer, "end");
}

static void
write_command (Writer *writer)
{
  const int choice = roll (writer, 8);

  if (choice < 2) {
    start_line (writer, roll (writer, 3) > 0 ? "set " : "clear ");
    write_record (writer, TW_ARGUMENT_FLAG);
  } else if (choice < 6) {
    start_line (writer, roll (writer, 3) > 0 ? "give " : "take ");
    write_record (writer, TW_ARGUMENT_ITEM);
    if (roll (writer, 3) > 0) {
      PUT (writer, ", ");
      write_small (writer, roll (writer, 2) == 0 ? 5 : G_MAXINT16);
    }
  } else if (choice == 6) {
    start_line (writer, "wait ");
    write_small (writer, 5);
  } else {
    start_line (writer, "wait until poll() % 3 == 0");
  }
}

static void
write_statement (Writer *writer)
{
  static const char *const assignments[] = { "=", "=", "+=", "-=" };
  const int choice = roll (writer, writer->indent < 3 ? 13 : 10);

  writer->cost += writer->turns;
  if (choice > 10) {
    write_if (writer);
  } else if (choice == 10) {
    write_loop (writer);
  } else if (choice > 7) {
    write_command (writer);
  } else if (choice > 5 && writer->locals < MAX_LOCALS) {
    start_line (writer, "var ");
    PUT (writer, "v%d = ", writer->locals);
    write_expression (writer, 1);
    writer->locals++;
  } else if (choice > 2) {
    start_line (writer, "");
    if (choice == 3 && write_call (writer, 1))
      return;
    write_variable (writer);
    PUT (writer, " %s ", PICK (writer, assignments));
    write_expression (writer, 2);
  } else {
    start_line (writer, "sum = (");
    write_expression (writer, 2);
    PUT (writer, ") + sum * 31");
  }
}

static void
write_block (Writer *writer, int length)
{
  const int locals = writer->locals;

  writer->indent++;
  for (int left = 1 + roll (writer, length); left > 0; left--)
    write_statement (writer);
  writer->indent--;
  writer->locals = locals;
}

static void
write_function (Writer *writer)
{
  const int index = writer->n_functions;

  writer->cost = 0;
  writer->locals = writer->functions[index].parameters = roll (writer, 3);
  PUT (writer, "\nfunction f%d(%s)", index, writer->locals == 2 ? "v0, v1" : writer->locals == 1 ? "v0" : "");
  write_block (writer, 3);
  if (roll (writer, 5) > 0) {
    start_line (writer, "  return ");
    write_expression (writer, 1);
  }
  start_line (writer, "end");
  writer->functions[writer->n_functions++].cost = writer->cost + 1;
}

char *
tw_test_generate_script (TwSnapshot *snapshot, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Writer writer = { .snapshot = snapshot, .rand = rand, .text = g_string_new (NULL), .turns = 1, .in_function = TRUE };

  PUT (&writer, "global sum, polls, g0, g1, g2, g3\nfunction poll()\n  polls += 1\n  return polls\nend");
  for (int left = roll (&writer, MAX_FUNCTIONS + 1); left > 0; left--)
    write_function (&writer);
  writer.in_function = FALSE;
  writer.locals = 0;
  for (int i = 0; i < N_GLOBALS; i++) {
    PUT (&writer, "\ng%d = ", i);
    write_number (&writer);
  }
  for (int left = 6 + roll (&writer, 6); left > 0; left--)
    write_statement (&writer);
  return g_string_free (g_string_append_c (writer.text, '\n'), FALSE);
}
