#include "tests/features/moves/rooms.h"

#include "tests/c64runtime/machine.h"

#define WIDTH 24
#define HEIGHT 16

static void
draw_piece (GRand *rand, char rows[HEIGHT][WIDTH + 1])
{
  static const char *const pieces[] = { "#",  "#",   "##",   "####", "=",   "===", "_",
                                        "__", "/#L", "abcd", "<<<",  ">>>", "^",   "X" };
  const char *piece = pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))];
  const int x = g_rand_int_range (rand, 1, WIDTH - 4), y = g_rand_int_range (rand, 3, HEIGHT - 1);
  const int kind = g_rand_int_range (rand, 0, 16);

  for (int i = 0; i < 4 && y + i < HEIGHT - 1; i++) {
    if (kind == 0)
      rows[y + i][x] = i == 0 ? 'T' : 'H';
    else if (kind == 1)
      rows[y + i][x + i] = 'z';
    else if (kind == 2)
      rows[y + i][x + 3 - i] = 's';
    else if (kind == 3)
      memset (&rows[y + i][x], '~', 3);
    else if (kind == 4)
      rows[y + i][x] = '#';
  }
  if (kind > 4)
    memcpy (&rows[y][x], piece, strlen (piece));
}

TwId
tw_test_add_random_room (TwTestWorld *world, TwPoint at)
{
  g_autofree char *name = g_strdup_printf ("Room %d,%d", at.x, at.y);
  char rows[HEIGHT][WIDTH + 1] = { 0 };
  const char *list[HEIGHT + 1] = { 0 };

  for (int y = 0; y < HEIGHT; y++)
    list[y] = memset (rows[y], y == HEIGHT - 1 ? '#' : ' ', WIDTH);
  for (int pieces = g_rand_int_range (world->rand, 6, 24); pieces > 0; pieces--)
    draw_piece (world->rand, rows);
  return tw_test_add_drawn_area (world, name, at, list);
}

static void
meet (TwTestReach *reach, const TwCompiledArea *area, const TwSpot *spot)
{
  if (g_hash_table_insert (reach->reached, (gpointer) spot, (gpointer) area))
    g_ptr_array_add (reach->spots, (gpointer) spot);
}

static void
arrive (TwTestReach *reach, const TwCompiledArea *area, TwBody body)
{
  TwGraph *graph = tw_moves_graph (reach->moves, reach->machine->game, area, NULL);

  meet (reach, area, tw_graph_spot (graph, tw_graph_enter (graph, &body)));
}

TwTestReach *
tw_test_reach_new (TwSnapshot *snapshot, TwId start_area, TwPoint start)
{
  TwTestReach *reach = g_new (TwTestReach, 1);

  *reach = (TwTestReach){ tw_machine_new (snapshot, start_area, start), tw_moves_new (), g_hash_table_new (NULL, NULL),
                          g_ptr_array_new () };
  arrive (reach, tw_machine_area (reach->machine), tw_body_at (&reach->machine->game->start));
  for (guint i = 0; i < reach->spots->len; i++) {
    const TwSpot *spot = reach->spots->pdata[i];
    const TwCompiledArea *area = g_hash_table_lookup (reach->reached, spot);
    TwGraph *graph = tw_moves_graph (reach->moves, reach->machine->game, area, NULL);

    for (const TwMove *move = spot->moves; move < spot->moves + spot->move_count; move++) {
      if (move->kind == TW_MOVE_WITHIN)
        meet (reach, area, tw_graph_spot (graph, move->to));
      else if (move->kind == TW_MOVE_LINK)
        arrive (reach, area->neighbours->pdata[move->to], tw_link_arrival (area, move));
    }
  }
  return reach;
}

void
tw_test_reach_free (TwTestReach *reach)
{
  g_ptr_array_unref (reach->spots);
  g_hash_table_unref (reach->reached);
  tw_moves_free (reach->moves);
  tw_machine_free (reach->machine);
  g_free (reach);
}

const TwCompiledArea *
tw_test_reach_area (const TwTestReach *reach, TwId area)
{
  return g_hash_table_lookup (reach->machine->game->by_id, &area);
}

gboolean
tw_test_can_stand (const TwTestReach *reach, TwId area, int x, int y)
{
  for (guint i = 0; i < reach->spots->len; i++) {
    const TwSpot *spot = reach->spots->pdata[i];

    if (spot->kind == TW_SPOT_GROUND && tw_point_equal (spot->tile, (TwPoint){ x, y }) &&
        g_hash_table_lookup (reach->reached, spot) == tw_test_reach_area (reach, area))
      return TRUE;
  }
  return FALSE;
}

void
tw_test_go (TwPilot *pilot, const TwCompiledArea *area, TwPoint tile, gboolean stand)
{
  g_autoptr (GError) error = NULL;

  tw_pilot_go (pilot, area, (TwRect){ tile.x, tile.y, 1, 1 }, stand, &error);
  g_assert_no_error (error);
}
