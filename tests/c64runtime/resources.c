/* Seeded sequences of loads, locks, calls and level changes, on resources that check themselves. */
#include "tests/c64runtime/player.h"

#define FIRST_FILE 16
#define FILES 40
#define LEVEL_FILES 3
#define ENTRY 2 /* after the header */

/* Scratch for the resources' code */
#define DEPTH 0x02a0
#define CHAIN 0x02a8  /* the file that each depth calls, and a zero */
#define VISITS 0x02b0 /* what each depth read from its own data, on its way back: three bytes */
#define POINTER 0xfb

enum {
  LDA = 0xa9,
  LDA_AT = 0xad,
  LDA_X = 0xbd,
  LDA_VIA = 0xb1,
  LDX_AT = 0xae,
  LDY = 0xa0,
  STA_ZERO = 0x85,
  STA_X = 0x9d,
  INC = 0xee,
  DEC = 0xce,
  BEQ = 0xf0,
  JSR = 0x20,
  JMP = 0x4c,
  RTS = 0x60
};

#define WORD_OF(value) (value) & 0xff, (value) >> 8

typedef struct {
  TwMachine *machine;
  GRand *rand;
  TwModule *modules[FILES];
  gsize sizes[FILES + LEVEL_FILES];
  guint64 used[FILES], clock;
  gboolean locked[FILES];
  int level;
  guint moved_while_running;
} Heap;

/* Code, as ld65 would write it, that calls the next resource of the chain and then reads its own data in three ways. */
static TwModule *
make_code (guint8 mark, int padding)
{
  const int call = tw_engine_address ("call_resource"), back = 16 + padding, data = back + 36;
  const guint8 head[] = { 1, 0, 'o', '6', '5', 0, 0, 0, 0, 0, WORD_OF (data + 2), [26] = 0 };
  const guint8 first[] = { INC, WORD_OF (DEPTH), LDX_AT, WORD_OF (DEPTH), LDA_X, WORD_OF (CHAIN), BEQ, 5,
                           LDY, ENTRY,           JSR,    WORD_OF (call) };
  const guint8 last[] = { LDX_AT,   WORD_OF (DEPTH),
                          LDA_AT,   WORD_OF (data),
                          STA_X,    WORD_OF (VISITS),
                          LDA,      data & 0xff,
                          STA_ZERO, POINTER,
                          LDA,      data >> 8,
                          STA_ZERO, POINTER + 1,
                          LDY,      0,
                          LDA_VIA,  POINTER,
                          STA_X,    WORD_OF (VISITS + 8),
                          LDY,      1,
                          LDA_VIA,  POINTER,
                          STA_X,    WORD_OF (VISITS + 16),
                          DEC,      WORD_OF (DEPTH),
                          RTS,      0,
                          mark,     (guint8) ~mark };
  g_autoptr (GByteArray) o65 = g_byte_array_new ();
  int distance = back + 4 + 1;

  G_STATIC_ASSERT (sizeof first == 16 && sizeof last == 38);
  g_byte_array_append (o65, head, sizeof head);
  g_byte_array_append (o65, first, sizeof first);
  for (int i = 0; i < padding; i++)
    g_byte_array_append (o65, (guint8[]){ 0xea }, 1);
  g_byte_array_append (o65, last, sizeof last);
  g_byte_array_append (o65, (guint8[]){ 0, 0 }, 2);
  for (; distance > 254; distance -= 254)
    g_byte_array_append (o65, (guint8[]){ 255 }, 1);
  g_byte_array_append (o65, (guint8[]){ distance, 0x82, 6, 0x22, 4, 0x42, data & 0xff, 0 }, 8);
  {
    g_autoptr (GBytes) bytes = g_bytes_new (o65->data, o65->len);

    return tw_module_read_o65 (bytes, NULL);
  }
}

/* Noise, with addresses of itself. */
static TwModule *
make_data (GRand *rand, guint size)
{
  TwModule *module = tw_module_new ();

  for (guint i = 0; i < size; i++)
    tw_module_add (module, &(guint8){ g_rand_int (rand) }, 1);
  for (guint at = 0; at + 2 <= size; at += g_rand_int_range (rand, 2, 400))
    tw_module_point (module, at, g_rand_int_range (rand, 0, size));
  return module;
}

static void
add_file (Heap *heap, int index, GBytes *content)
{
  GByteArray *file = g_byte_array_new ();
  gsize size = heap->sizes[index] = g_bytes_get_size (content);

  g_byte_array_append (file, (guint8[]){ WORD_OF (size) }, 2);
  g_byte_array_append (file, g_bytes_get_data (content, NULL), size);
  g_ptr_array_add (heap->machine->files, g_byte_array_free_to_bytes (file));
  heap->machine->cpu->memory[0x0200 + FIRST_FILE + index] = size;
  heap->machine->cpu->memory[0x0240 + FIRST_FILE + index] = size >> 8;
  g_bytes_unref (content);
}

static void
heap_init (Heap *heap, guint32 seed)
{
  TwMachine *machine = heap->machine = start_in (ROWS ("###################"), 5, 9);

  heap->rand = g_rand_new_with_seed (seed);
  while (machine->files->len < FIRST_FILE)
    g_ptr_array_add (machine->files, g_bytes_new (NULL, 0));
  for (int i = 0; i < FILES; i++) {
    g_autoptr (TwModule) code = make_code (i + 1, g_rand_int_range (heap->rand, 0, 600));
    g_autoptr (TwModule) data = make_data (heap->rand, g_rand_int_range (heap->rand, 0, i % 4 == 0 ? 2400 : 900));

    heap->modules[i] = tw_resource_new ();
    tw_module_merge (heap->modules[i], code);
    tw_module_merge (heap->modules[i], data);
    add_file (heap, i, tw_resource_finish (heap->modules[i]));
  }
  for (int i = 0; i < LEVEL_FILES; i++) {
    gsize size = g_rand_int_range (heap->rand, 1, 9000);

    add_file (heap, FILES + i, g_bytes_new_take (memset (g_malloc (size), 0x51 + i, size), size));
  }

  /* The engine forgets the real game, and takes these files' sizes. */
  tw_machine_call (machine, "clear_actors", 0, 0, 0);
  tw_machine_call (machine, "flush_cache", 0, 0, 0);
  memset (tw_machine_at (machine, "resource_high"), 0, FIRST_FILE);
  *tw_machine_at (machine, "resident") = 0;
  tw_put_word (tw_machine_at (machine, "size_low"), 0x0200);
  tw_put_word (tw_machine_at (machine, "size_high"), 0x0240);
  *tw_machine_at (machine, "map_page") = C64_MAP_START >> 8;
  tw_machine_call (machine, "compact", 0, 0, 0);
}

static void
heap_clear (Heap *heap)
{
  for (int i = 0; i < FILES; i++)
    tw_module_free (heap->modules[i]);
  g_rand_free (heap->rand);
  tw_machine_free (heap->machine);
}

static int
address_of (const Heap *heap, int index)
{
  int high = tw_machine_at (heap->machine, "resource_high")[FIRST_FILE + index];

  return high == 0 ? 0 : high << 8 | tw_machine_at (heap->machine, "resource_low")[FIRST_FILE + index];
}

/* The level is whole. Each resource is as if linked where it is, and they lie together at the heap's end. */
static void
assert_contents (const Heap *heap)
{
  const guint8 *memory = heap->machine->cpu->memory;
  int level = tw_machine_word (heap->machine, "level_start");
  int lowest = C64_MAP_START;
  gsize total = 0;

  for (gsize i = 0; i < heap->sizes[FILES + heap->level]; i += 7)
    g_assert_cmpint (memory[level + i], ==, 0x51 + heap->level);
  for (int i = 0; i < FILES; i++) {
    int address = address_of (heap, i);
    g_autoptr (TwModule) linked = NULL;

    g_assert_true (address != 0 || !heap->locked[i]);
    if (address == 0)
      continue;
    linked = tw_module_new ();
    g_byte_array_set_size (linked->bytes, address);
    tw_module_merge (linked, heap->modules[i]);
    g_assert_cmpmem (&memory[address + ENTRY], heap->modules[i]->bytes->len - ENTRY,
                     &linked->bytes->data[address + ENTRY], heap->modules[i]->bytes->len - ENTRY);
    lowest = MIN (lowest, address);
    total += heap->sizes[i];
  }
  g_assert_cmpint (lowest + total, ==, C64_MAP_START);
  g_assert_cmpint (level + heap->sizes[FILES + heap->level], <=, lowest);
}

/* Nothing that is unlocked and still in memory was used before something that is gone. */
static void
assert_least_recent_went (Heap *heap)
{
  guint64 newest_gone = 0;

  for (int i = 0; i < FILES; i++) {
    if (address_of (heap, i) == 0) {
      newest_gone = MAX (newest_gone, heap->used[i]);
      heap->used[i] = 0;
    }
  }
  for (int i = 0; i < FILES; i++)
    g_assert_true (address_of (heap, i) == 0 || heap->locked[i] || heap->used[i] > newest_gone);
}

static void
change_level (Heap *heap)
{
  heap->level = g_rand_int_range (heap->rand, 0, LEVEL_FILES);
  memset (heap->locked, 0, sizeof heap->locked);
  tw_machine_call (heap->machine, "load_level_file", FIRST_FILE + FILES + heap->level, 0, 0);
}

static void
call_chain (Heap *heap)
{
  guint8 *memory = heap->machine->cpu->memory;
  int depth = g_rand_int_range (heap->rand, 1, 5);
  int outermost;

  for (int i = 0; i < depth; i++) {
    int index = g_rand_int_range (heap->rand, 0, FILES);

    memory[CHAIN + i] = FIRST_FILE + index;
    if (i == 0)
      tw_machine_call (heap->machine, "use_resource", FIRST_FILE + index, 0, 0);
    heap->used[index] = ++heap->clock;
  }
  outermost = address_of (heap, memory[CHAIN] - FIRST_FILE);
  memory[CHAIN + depth] = memory[DEPTH] = 0;
  memset (&memory[VISITS], 0, 24);
  tw_machine_call (heap->machine, "call_resource", memory[CHAIN], 0, ENTRY);
  for (int i = 0; i < depth; i++) {
    guint8 mark = memory[CHAIN + i] - FIRST_FILE + 1;

    g_assert_cmpint (memory[VISITS + 1 + i], ==, mark);
    g_assert_cmpint (memory[VISITS + 9 + i], ==, mark);
    g_assert_cmpint (memory[VISITS + 17 + i], ==, (guint8) ~mark);
  }
  heap->moved_while_running += address_of (heap, memory[CHAIN] - FIRST_FILE) != outermost;
}

static void
use (Heap *heap, gboolean lock)
{
  int index = g_rand_int_range (heap->rand, 0, FILES);
  guint loads = heap->machine->loads + (address_of (heap, index) == 0);
  int locks = 0;

  for (int i = 0; i < FILES; i++)
    locks += heap->locked[i];
  lock &= locks < 2;
  tw_machine_call (heap->machine, lock ? "lock_resource" : "use_resource", FIRST_FILE + index, 77, 0);
  g_assert_cmpint (heap->machine->cpu->x, ==, 77);
  g_assert_cmpuint (heap->machine->loads, ==, loads);
  heap->locked[index] |= lock;
  heap->used[index] = ++heap->clock;
}

static void
test_random_sequences (void)
{
  guint moved_while_running = 0;

  for (guint32 seed = 0; seed < (g_test_slow () ? 10 : 4); seed++) {
    Heap heap = { 0 };

    heap_init (&heap, seed);
    change_level (&heap);
    for (int i = 0; i < 300; i++) {
      int choice = g_rand_int_range (heap.rand, 0, 20);

      if (choice == 0)
        change_level (&heap);
      else if (choice < 10)
        call_chain (&heap);
      else
        use (&heap, choice == 10);
      assert_contents (&heap);
      assert_least_recent_went (&heap);
    }
    moved_while_running += heap.moved_while_running;
    heap_clear (&heap);
  }
  g_test_message ("%u callers moved", moved_while_running);
  g_assert_cmpuint (moved_while_running, >, 100);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/resources/random-sequences", test_random_sequences);
  return g_test_run ();
}
