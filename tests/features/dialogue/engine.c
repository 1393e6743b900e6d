/* The status panel and dialogue, on the 6502 core. */
#include "tests/c64runtime/cast.h"

#define COLUMNS 40
#define PANEL_OFFSET (22 * COLUMNS)

typedef struct {
  TwTestWorld *world;
  TwId area;
  TwMachine *machine;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->world = tw_test_world_new (0);
  f->area = tw_test_add_drawn_area (f->world, "Hall", ORIGIN, ROWS (LONG_FLOOR));
  tw_test_arm_player (f->world, 20, TW_ID_NONE);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  tw_machine_free (f->machine);
  tw_test_world_free (f->world);
}

static TwId
place (Fixture *f, TwActorType *type, int x)
{
  return tw_test_place (f->world, f->area, tw_test_put (f->world->project, type), (TwPoint){ x, 10 });
}

static void
start (Fixture *f, int x)
{
  f->machine = tw_machine_new (tw_test_snapshot (f->world), f->area, (TwPoint){ x, 9 });
}

/* The signs read as > v ^, a bar's chars as . : #, and the heart as @. */
static char *
read_row (const Fixture *f, int row)
{
  const guint8 *chars = &f->machine->cpu->memory[C64_PANEL_START + PANEL_OFFSET + row * COLUMNS];
  char *text = g_malloc0 (C64_PANEL_COLUMNS + 1);

  for (int i = 0; i < C64_PANEL_COLUMNS; i++)
    text[i] = (char) (chars[i] >= C64_FIRST_SIGN ? ">v^.:#@"[chars[i] - C64_FIRST_SIGN] : chars[i] + C64_FONT_FIRST);
  return g_strchomp (text);
}

#define assert_row(f, row, wanted)                                                                                     \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_autofree char *shown = read_row (f, row);                                                                        \
    g_assert_cmpstr (shown, ==, wanted);                                                                               \
  }                                                                                                                    \
  G_STMT_END

static void
wound (Fixture *f, int actor, int amount)
{
  tw_machine_call (f->machine, "wound_actor", amount, actor, 0);
  play (f->machine, 0, 2);
}

static void
test_status (Fixture *f, gconstpointer data)
{
  TwActorType *boss = tw_test_new_type (f->world, "The Très Long-Winded Baron", TW_BEHAVIOUR_TURRET);

  boss->boss = TRUE;
  boss->health = 255;
  boss->damage = 1;
  place (f, boss, 18);
  place (f, tw_test_new_weapon (f->world, 1, FALSE), 12);
  start (f, 9);
  play (f->machine, 0, 4);
  assert_row (f, 0, " @##########");
  assert_row (f, 1, " The Tres Long-Wi... ################");
  wound (f, 0, 3);
  wound (f, 1, 127);
  assert_row (f, 0, " @########:.");
  assert_row (f, 1, " The Tres Long-Wi... ########:.......");

  play (f->machine, RIGHT, 24);
  play (f->machine, 0, 90);
  assert_row (f, 0, " @########:.  Gun");
  assert_row (f, 1, " Gun");
  wound (f, 1, 127);
  play (f->machine, 0, 10);
  assert_row (f, 1, " The Tres Long-Wi... :...............");
  g_assert_cmpint (tw_machine_byte (f->machine, "status_changed"), ==, 0);
  g_assert_cmpuint (tw_machine_call (f->machine, "update_status", 0, 0, 0), <, 150);
  tw_machine_call (f->machine, "heal_actor", 100, 1, 0);
  g_assert_cmpuint (tw_machine_call (f->machine, "update_status", 0, 0, 0), <, 1350);
  wound (f, 1, 101);
  play (f->machine, 0, 20);
  assert_row (f, 1, " Hall");
}

static void
test_harmless (Fixture *f, gconstpointer data)
{
  TwActorType *key = tw_test_new_type (f->world, "Brass key", TW_BEHAVIOUR_PICKUP);
  g_autofree char *title = g_strconcat (" ", tw_snapshot_game (tw_test_snapshot (f->world))->base.name, NULL);

  key->item = TRUE;
  place (f, key, 12);
  start (f, 9);
  play (f->machine, RIGHT, 30);
  assert_row (f, 0, g_strchomp (title));
  assert_row (f, 1, " Brass key");
  play (f->machine, 0, 100);
  assert_row (f, 1, " Hall");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add ("/panel/status", Fixture, NULL, set_up, test_status, tear_down);
  g_test_add ("/panel/harmless", Fixture, NULL, set_up, test_harmless, tear_down);
  return g_test_run ();
}
