/* Replaces the tileset, with each char animation at the step that it had reached. layout.def has their programs. */
#include "exporters/live/patch-private.h"

#define WORD 2

static guint
instruction_size (const guint8 *instruction)
{
  static const guint sizes[] = { [C64_ANIMATE_WAIT] = 2,
                                 [C64_ANIMATE_CHAR] = 2 + TW_CHAR_SIZE,
                                 [C64_ANIMATE_COLOURS] = 2 + 4,
                                 [C64_ANIMATE_REPEAT] = 1 + WORD };

  return sizes[instruction[0]];
}

/* The address of the first instruction of the nth program. */
static guint
find_program (const TwPatchSide *side, int n)
{
  const C64Area *area = (const C64Area *) tw_patch_at (side, "area");
  guint address = (guint) (tw_get_word (tw_patch_at (side, "level_start")) + tw_get_word (area->animations) + 1);

  while (n-- > 0)
    address += tw_get_word (&side->ram[address]);
  return address + WORD;
}

static int
count_waits (const TwPatchSide *side, int n)
{
  const guint next = tw_patch_at (side, "program_low")[n] | tw_patch_at (side, "program_high")[n] << 8;
  int waits = 0;

  for (guint at = find_program (side, n); at < next && side->ram[at] < C64_ANIMATE_REPEAT;
       at += instruction_size (&side->ram[at]))
    waits += side->ram[at] == C64_ANIMATE_WAIT;
  return waits;
}

/* Plays a program from its start, through that many waits and up to the next. */
static void
play_program (const TwPatchSide *side, int n, int waits)
{
  C64Tileset *tileset = (C64Tileset *) &side->ram[C64_TILESET_START];
  guint16 at = (guint16) find_program (side, n);

  while (side->ram[at] != C64_ANIMATE_WAIT || waits-- > 0) {
    const guint8 *instruction = &side->ram[at];

    if (instruction[0] == C64_ANIMATE_CHAR) {
      memcpy (&tileset->chars[instruction[1] * TW_CHAR_SIZE], &instruction[2], TW_CHAR_SIZE);
    } else if (instruction[0] == C64_ANIMATE_COLOURS) {
      tileset->method[instruction[1]] = instruction[2];
      tileset->colour_top_right[instruction[1]] = instruction[3];
      tileset->colour_bottom_left[instruction[1]] = instruction[4];
      tileset->colour_bottom_right[instruction[1]] = instruction[5];
    }
    at += instruction[0] == C64_ANIMATE_REPEAT ? (guint) tw_get_word (&instruction[1]) : instruction_size (instruction);
  }
  tw_patch_at (side, "program_low")[n] = (guint8) at;
  tw_patch_at (side, "program_high")[n] = (guint8) (at >> 8);
}

gboolean
tw_patch_tileset (TwPatch *patch)
{
  const TwPatchSide *side = &patch->new;
  const TwCompiledTileset *tileset = side->area->tileset;
  const int count = tileset->animations->data[0], old_count = *tw_patch_at (&patch->old, "animation_count");

  memcpy (&side->ram[C64_TILESET_START], &tileset->data, sizeof tileset->data);
  *tw_patch_at (side, "animation_count") = (guint8) count;
  if (count != old_count) {
    *tw_patch_at (side, "playing") = 0;
    memset (tw_patch_at (side, "step_started"), *tw_patch_at (side, "frames_queued"), count);
  }
  for (int n = 0; n < count; n++)
    play_program (side, n, count == old_count ? count_waits (&patch->old, n) : 0);
  return TRUE;
}
