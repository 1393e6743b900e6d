/* The compiler's colour methods and the engine's redraw, together: what is on the screen, and what it costs. */
#include "model/graphics/render.h"
#include "tests/c64runtime/machine.h"
#include "tests/support/support.h"
#include "tests/support/worlds.h"

#define COLOUR_RAM 0xd800
#define COLUMNS 40
#define VIEW_COLUMNS 39
#define VIEW_ROWS 22

/* The char that the VIC would fetch, as a tile of four such chars. */
static TwTile
screen_cell (const guint8 *memory, int column, int row)
{
  int offset = row * COLUMNS + column;
  TwTile tile = { 0 };

  memcpy (tile.chars[0].rows, &memory[C64_TILESET_START + memory[C64_SCREEN + offset] * TW_CHAR_SIZE], TW_CHAR_SIZE);
  tile.chars[0].colour = memory[COLOUR_RAM + offset] & 15;
  return tile;
}

static void
assert_view (const TwMachine *machine, const TwPicture *expected, TwPoint view)
{
  const TwArea *area = tw_machine_area (machine)->source;

  for (int row = 0; row < VIEW_ROWS && (view.y + row) * TW_CHAR_SIZE < expected->height; row++) {
    for (int column = 0; column < VIEW_COLUMNS && (view.x + column) * TW_CHAR_SIZE < expected->width; column++) {
      const guint8 *wanted = &expected->pixels[((view.y + row) * expected->width + view.x + column) * TW_CHAR_SIZE];
      TwTile cell = screen_cell (machine->cpu->memory, column, row);
      guint8 shown[TW_TILE_SIZE][TW_TILE_SIZE];

      tw_render_tile (&cell, area, shown[0], TW_TILE_SIZE);
      for (int line = 0; line < TW_CHAR_SIZE; line++) {
        if (memcmp (shown[line], &wanted[line * expected->width], TW_CHAR_SIZE) != 0)
          g_error ("with the view at %d,%d, char %d,%d is wrong", view.x, view.y, column, row);
      }
    }
  }
}

static TwPoint
last_view (const TwMachine *machine)
{
  return (TwPoint){ tw_machine_word (machine, "camera_limit_x") / TW_CHAR_SIZE,
                    tw_machine_word (machine, "camera_limit_y") / TW_CHAR_SIZE };
}

/* Fails on a write to the I/O registers other than the view's colour RAM. */
static void
guard_io (TwCpu *cpu, guint16 address, guint8 value)
{
  g_assert_cmphex (address, >=, COLOUR_RAM);
  g_assert_cmphex (address, <, COLOUR_RAM + VIEW_ROWS * COLUMNS);
  cpu->memory[address] = value;
}

static void
wander (TwTestWorld *world, TwId area, int steps)
{
  g_autoptr (TwMachine) machine = tw_machine_new (tw_test_snapshot (world), area, (TwPoint){ 10, 5 });
  g_auto (TwPicture) expected = { 0 };
  TwPoint view = { tw_machine_byte (machine, "drawn_column"), tw_machine_byte (machine, "drawn_row") };
  TwPoint last = last_view (machine);
  TwPoint move = { 0 };

  machine->cpu->write = guard_io;
  memset (&machine->cpu->is_io[0xd0], TRUE, 0x10);
  tw_render_area (machine->snapshot, tw_machine_area (machine)->source, &expected);
  for (int step = 0; step < steps; step++) {
    assert_view (machine, &expected, view);
    if (g_rand_int_range (world->rand, 0, 5) == 0)
      move = (TwPoint){ g_rand_int_range (world->rand, -1, 2), g_rand_int_range (world->rand, -1, 2) };
    view = (TwPoint){ CLAMP (view.x + move.x, 0, last.x), CLAMP (view.y + move.y, 0, last.y) };
    tw_machine_call (machine, "redraw", 0, view.x, view.y);
  }
}

static void
test_any_colouring (void)
{
  static const TwPoint sizes[] = {
    { 19, 10 }, { 19, 11 }, { 20, 13 }, { 24, 12 }, { 25, 15 }, { 128, 32 }, { 32, 127 }
  };

  for (guint seed = 0; seed < (g_test_slow () ? 28 : 8); seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    TwPoint size = sizes[seed % G_N_ELEMENTS (sizes)];
    TwId id = tw_test_add_painted_area (world, size.x, size.y, seed < 5 ? (TwTestArt) seed : TW_ART_ANY);
    TwArea *area = tw_test_edit (world->project, TW_KIND_AREA, id);

    area->hires = seed % 4 == 3;
    tw_test_put (world->project, area);
    wander (world, id, 150);
  }
}

/* Few tiles in few colours, mostly blank: the hard case for deciding which tiles may write no colour. */
static void
test_inherited_colour (void)
{
  for (guint seed = 0; seed < (g_test_slow () ? 60 : 15); seed++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (seed);
    TwId tiles[12];
    TwId id;
    TwArea *area;

    for (guint i = 0; i < G_N_ELEMENTS (tiles); i++) {
      TwChar chars[4] = { 0 };

      for (int corner = 0; corner < 4 && i > 0; corner++) {
        if (g_rand_boolean (world->rand))
          chars[corner] = tw_test_char (i, i < 9 ? 10 : 3 + (corner & g_rand_int (world->rand)));
      }
      tiles[i] = tw_test_add_tile (world, chars, 0, TW_SLOPE_FLAT);
    }
    id = tw_test_add_random_area (world, 21, 13, &tiles[seed % 2], 1);
    area = tw_test_edit (world->project, TW_KIND_AREA, id);
    for (int i = 0; i < 30; i++)
      area->grid.cells[g_rand_int_range (world->rand, 0, 21 * 13)] = tiles[g_rand_int_range (world->rand, 0, 12)];
    tw_test_put (world->project, area);
    wander (world, id, 60);
  }
}

typedef struct {
  guint drawing, set_up;
} Cycles;

/* Splits one redraw's cycles between the bands' loops and everything else. */
static Cycles
time_redraw (TwMachine *machine, TwPoint view)
{
  guint16 first = tw_engine_address ("bands_start");
  guint16 end = tw_engine_address ("bands_end");
  TwCpu *cpu = machine->cpu;
  guint8 stack = cpu->s;
  Cycles cycles = { 0 };

  cpu->pc = tw_engine_address ("redraw");
  cpu->x = view.x;
  cpu->y = view.y;
  cpu->s -= 2;
  while (cpu->s != stack) {
    guint *counter = cpu->pc >= first && cpu->pc < end ? &cycles.drawing : &cycles.set_up;
    guint64 before = cpu->cycles;

    tw_cpu_step (cpu);
    *counter += cpu->cycles - before;
  }
  return cycles;
}

/* The worst of all views of areas of several widths, turning at every step, with every tile drawn by one method. */
static Cycles
worst_cycles (TwColourMethod method)
{
  static const int widths[] = { 21, 57, 63, 95, 126, 127, 128 };
  static const guint8 methods[] = { 0, C64_WRITE_COLOUR, C64_PER_CHAR, C64_PER_CHAR };
  Cycles worst = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++) {
    g_autoptr (TwTestWorld) world = tw_test_world_new (i);
    TwId area = tw_test_add_painted_area (world, widths[i], 14, TW_ART_ONE_COLOUR);
    g_autoptr (TwMachine) machine = tw_machine_new (tw_test_snapshot (world), area, (TwPoint){ 0, 0 });
    C64Tileset *tileset = (C64Tileset *) &machine->cpu->memory[C64_TILESET_START];
    TwPoint last = last_view (machine);

    memset (tileset->method, methods[method], C64_MAX_TILES);
    memset (tileset->by_code, method == TW_COLOUR_BY_CODE, C64_MAX_TILES);
    memset (tileset->colour_bottom_left, method != TW_COLOUR_NONE, C64_MAX_TILES);
    for (int x = 0; x <= last.x; x++) {
      for (int y = 0; y < 4; y++) {
        Cycles cycles = time_redraw (machine, (TwPoint){ x, y });

        worst = (Cycles){ MAX (worst.drawing, cycles.drawing), MAX (worst.set_up, cycles.set_up) };
      }
    }
  }
  return worst;
}

static void
test_cycles (void)
{
  static const struct {
    guint measured, limit;
  } figures[] = {
    [TW_COLOUR_NONE] = { 11459, 11700 },
    [TW_COLOUR_PER_TILE] = { 15379, 15700 },
    [TW_COLOUR_BY_CODE] = { 16599, 16700 },
    [TW_COLOUR_BY_TABLE] = { 22089, 22500 },
  };

  for (guint method = 0; method < G_N_ELEMENTS (figures); method++) {
    Cycles worst = worst_cycles (method);

    g_test_message ("method %u: %u cycles, and %u of set-up", method, worst.drawing, worst.set_up);
    g_assert_cmpuint (worst.drawing, ==, figures[method].measured);
    g_assert_cmpuint (worst.set_up, <, 700);
    g_assert_cmpuint (worst.drawing, <, figures[method].limit);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/redraw/cycles", test_cycles);
  g_test_add_func ("/redraw/any-colouring", test_any_colouring);
  g_test_add_func ("/redraw/inherited-colour", test_inherited_colour);
  return g_test_run ();
}
