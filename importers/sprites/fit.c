/* Fits a draft to a project's shared colours and to the hardware. No pixel changes. */
#include <string.h>

#include "importers/sprites/draft.h"
#include "model/graphics/palette.h"
#include "model/sprites/cover.h"
#include "model/sprites/multiplex.h"

static guint
pair_bits (const int pair[2])
{
  return 1U << pair[0] | 1U << pair[1];
}

/* A bit for each colour that mostly comes in runs of whole multicolour pixels. Sharing helps no other. */
static guint
find_wide_colours (const TwSpriteDraft *draft)
{
  guint runs[TW_TRANSPARENT + 1][2] = { 0 };
  guint colours = 0;

  for (guint i = 0; i < draft->frames->len; i++) {
    const TwPicture *picture = &tw_draft_frame (draft, i)->frame->picture;

    for (int at = 1, start = 0; at <= picture->width * picture->height; at++) {
      if (at % picture->width == 0 || picture->pixels[at] != picture->pixels[start]) {
        runs[picture->pixels[start]][(at - start) % 2]++;
        start = at;
      }
    }
  }
  for (int colour = 0; colour < TW_N_COLOURS; colour++)
    colours |= (guint) (runs[colour][0] > 0 && runs[colour][0] >= 3 * runs[colour][1]) << colour;
  return colours;
}

/* The colours in each part-sized block of each frame, as bits. */
static GArray *
list_blocks (const TwSpriteDraft *draft)
{
  GArray *blocks = g_array_new (FALSE, TRUE, sizeof (guint));

  for (guint i = 0; i < draft->frames->len; i++) {
    const TwPicture *picture = &tw_draft_frame (draft, i)->frame->picture;
    const guint first = blocks->len, columns = picture->width / TW_PART_WIDTH + 1;

    g_array_set_size (blocks, first + columns * (picture->height / TW_PART_HEIGHT + 1));
    for (int y = 0; y < picture->height; y++) {
      for (int x = 0; x < picture->width; x++)
        g_array_index (blocks, guint, first + y / TW_PART_HEIGHT * columns + x / TW_PART_WIDTH) |=
            1U << picture->pixels[y * picture->width + x] & ~(1U << TW_TRANSPARENT);
    }
  }
  return blocks;
}

/* About how many parts the blocks need if these colours are shared. */
static guint
estimate_parts (const GArray *blocks, guint shared)
{
  guint parts = 0;

  for (guint i = 0; i < blocks->len; i++) {
    const guint colours = g_array_index (blocks, guint, i);

    parts += MAX (__builtin_popcount (colours & ~shared), colours != 0);
  }
  return parts;
}

/* The pair that saves the most parts, with as many of the project's own as will do. */
static void
choose_shared (TwSpriteDraft *draft, const int own[2])
{
  g_autoptr (GArray) blocks = list_blocks (draft);
  const guint wide = find_wide_colours (draft);
  guint least = 3 * estimate_parts (blocks, pair_bits (own) & wide);

  memcpy (draft->shared, own, sizeof draft->shared);
  for (int first = 0; first < TW_N_COLOURS; first++) {
    for (int second = 0; second < TW_N_COLOURS; second++) {
      const int pair[2] = { first, second };
      const guint cost = 3 * estimate_parts (blocks, pair_bits (pair) & wide) + (first != own[0]) + (second != own[1]);

      if (first != second && cost < least) {
        least = cost;
        memcpy (draft->shared, pair, sizeof pair);
      }
    }
  }
}

/* Keeps the file's own parts if they show the picture. Returns whether it did. */
static gboolean
keep_or_cover (TwFrame *frame, const int shared[2])
{
  GArray *parts;

  if (tw_cut_parts (&frame->picture, frame->parts, shared, NULL, NULL) == 0)
    return TRUE;
  parts = tw_cover (&frame->picture, shared, NULL, NULL);
  g_array_unref (frame->parts);
  frame->parts = parts;
  return FALSE;
}

static gboolean
mark_colours (TwDraftFrame *each, guint colours)
{
  const TwPicture *picture = &each->frame->picture;
  gboolean any = FALSE;

  for (int i = 0; i < picture->width * picture->height; i++) {
    if ((colours >> picture->pixels[i] & 1) != 0) {
      each->marks[i] |= TW_PIXEL_CLASH;
      any = TRUE;
    }
  }
  return any;
}

static void
mark_crowds (TwDraftFrame *each)
{
  const TwPicture *picture = &each->frame->picture;
  const GArray *parts = each->frame->parts;

  for (int y = 0; y < picture->height; y++) {
    guint on_line = 0;

    for (guint i = 0; i < parts->len; i++)
      on_line += (guint) (y - g_array_index (parts, TwPart, i).y) < TW_PART_HEIGHT;
    for (int at = y * picture->width; at < (y + 1) * picture->width; at++) {
      if ((on_line > C64_HARDWARE_SPRITES || parts->len > C64_MAX_SPRITES) && picture->pixels[at] != TW_TRANSPARENT)
        each->marks[at] |= TW_PIXEL_CROWD;
    }
  }
}

static void
note_trouble (TwSpriteDraft *draft)
{
  const char *const names[] = { tw_colour_name (draft->shared[0]), tw_colour_name (draft->shared[1]),
                                tw_colour_name (draft->fitted[0]), tw_colour_name (draft->fitted[1]) };
  guint frame;
  TwPoint at;

  if (draft->clash && draft->source == TW_SOURCE_HARDWARE)
    tw_draft_note (draft,
                   "\"%s\" is drawn with the shared colours %s and %s, but this project's sprites share %s and %s. "
                   "Every pixel keeps its colour, so the clash costs more parts.",
                   draft->file_name, names[0], names[1], names[2], names[3]);
  else if (draft->clash)
    tw_draft_note (draft,
                   "\"%s\" is drawn for the shared colours %s and %s, but this project's sprites share %s and %s. "
                   "Every pixel keeps its colour, so the clash costs more parts.",
                   draft->file_name, names[0], names[1], names[2], names[3]);
  if (tw_draft_count_marks (draft, TW_PIXEL_CROWD, &frame, &at) > 0)
    tw_draft_note (draft,
                   "The C64 cannot show all of \"%s\". Frame %u, from line %d, is the first to need more than %d parts "
                   "on a line or %d in all.",
                   draft->file_name, frame, at.y, C64_HARDWARE_SPRITES, C64_MAX_SPRITES);
}

void
tw_sprite_draft_fit (TwSpriteDraft *draft, TwSnapshot *snapshot)
{
  const int *own = tw_snapshot_game (snapshot)->sprite_colours;
  const gboolean adopts = tw_snapshot_list (snapshot, TW_KIND_SPRITE).length == 0;

  if (draft->source != TW_SOURCE_HARDWARE)
    choose_shared (draft, own);
  memcpy (draft->fitted, adopts ? draft->shared : own, sizeof draft->fitted);
  for (guint i = 0; i < draft->frames->len; i++) {
    TwDraftFrame *each = tw_draft_frame (draft, i);

    if (!keep_or_cover (each->frame, draft->fitted))
      draft->clash |= mark_colours (each, pair_bits (draft->shared) & ~pair_bits (draft->fitted));
    mark_crowds (each);
  }
  note_trouble (draft);
}
