#include "exporters/spritepad/spritepad.h"

#include <glib/gi18n.h>
#include <string.h>

#include "exporters/bytes.h"
#include "exporters/spritepad/layers.h"
#include "model/error.h"

#define BYTE_COUNT 256 /* what a count less one, in a byte, can be */
#define BACKGROUND 11

typedef struct {
  guint ends[2], timer, attributes;
} Range;

/* An item is what a frame is made of: a tile, or a sprite if frames are no larger. */
typedef struct {
  TwReel *reel;
  TwPoint cells; /* of an item */
  gboolean tiled;
  int shared[2];
  guint items;
  GByteArray *records, *tile_cells, *tile_attributes, *tile_names;
  GHashTable *numbers; /* from a record's bytes to its number plus one */
  guint *first_items;  /* of each still, and after the last */
  GArray *ranges;
} Pad;

static void
pad_clear (Pad *pad)
{
  g_byte_array_unref (pad->records);
  g_byte_array_unref (pad->tile_cells);
  g_byte_array_unref (pad->tile_attributes);
  g_byte_array_unref (pad->tile_names);
  g_hash_table_unref (pad->numbers);
  g_free (pad->first_items);
  g_array_unref (pad->ranges);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pad, pad_clear)

/* Fills in the layers of each cell, if `layers` is not NULL. Returns the most that any has. */
static guint
split_still (const Pad *pad, const TwStill *still, const int shared[2], TwLayers *layers)
{
  guint most = 0;

  for (int i = 0; i < pad->cells.x * pad->cells.y; i++) {
    g_auto (TwPicture) cell = { 0 };
    TwLayers split;

    tw_picture_reset (&cell, TW_PART_WIDTH, TW_PART_HEIGHT);
    tw_picture_paste (&cell, &still->picture,
                      (TwPoint){ -(i % pad->cells.x) * TW_PART_WIDTH, -(i / pad->cells.x) * TW_PART_HEIGHT });
    split = tw_split_layers (&cell, shared, pad->tiled ? NULL : still->frame->parts);
    most = MAX (most, split.count);
    if (layers != NULL)
      layers[i] = split;
  }
  return most;
}

static gboolean
fits_two_layers (const Pad *pad, const int shared[2])
{
  for (guint i = 0; i < pad->reel->stills->len; i++) {
    if (split_still (pad, tw_reel_still (pad->reel, i), shared, NULL) > 2)
      return FALSE;
  }
  return TRUE;
}

/* The project's, unless only others let every frame do with one overlay. */
static void
choose_shared (Pad *pad)
{
  guint colours = 0;

  memcpy (pad->shared, tw_snapshot_game (pad->reel->snapshot)->sprite_colours, sizeof pad->shared);
  if (fits_two_layers (pad, pad->shared))
    return;
  for (guint i = 0; i < pad->reel->stills->len; i++)
    colours |= tw_picture_colours (&tw_reel_still (pad->reel, i)->picture);
  for (int i = 0; i < TW_N_COLOURS * TW_N_COLOURS; i++) {
    const int pair[2] = { i / TW_N_COLOURS, i % TW_N_COLOURS };

    if (pair[0] < pair[1] && (colours >> pair[0] & colours >> pair[1] & 1) != 0 && fits_two_layers (pad, pair)) {
      memcpy (pad->shared, pair, sizeof pair);
      g_ptr_array_add (
          pad->reel->notes,
          g_strdup_printf (_ ("The file shares %s and %s instead of the project's colours, which would need "
                              "more than SpritePad's one overlay."),
                           tw_colour_name (pair[0]), tw_colour_name (pair[1])));
      return;
    }
  }
}

/* Tiles share the sprites that they have in common. */
static guint
number_record (Pad *pad, const guint8 *record)
{
  g_autoptr (GBytes) key = g_bytes_new (record, TW_SPD_RECORD);

  if (!g_hash_table_contains (pad->numbers, key)) {
    g_byte_array_append (pad->records, record, TW_SPD_RECORD);
    g_hash_table_insert (pad->numbers, g_bytes_ref (key), GUINT_TO_POINTER (pad->records->len / TW_SPD_RECORD));
  }
  return GPOINTER_TO_UINT (g_hash_table_lookup (pad->numbers, key)) - 1;
}

static void
add_item (Pad *pad, const char *name, const TwLayers *layers, guint layer, guint overlay)
{
  pad->items++;
  if (!pad->tiled) {
    g_byte_array_append (pad->records, layers->records[layer], TW_SPD_RECORD);
    pad->records->data[pad->records->len - 1] |= overlay;
    return;
  }
  for (int i = 0; i < pad->cells.x * pad->cells.y; i++)
    tw_append_u16 (pad->tile_cells, number_record (pad, layers[i].records[layer]));
  tw_append_u8 (pad->tile_attributes, overlay | (layers->records[layer][TW_SPD_RECORD - 1] & TW_SPD_COLOUR));
  g_byte_array_append (pad->tile_names, (const guint8 *) name, strlen (name) + 1);
}

/* Layers past the second follow as items of their own, again in twos. Returns whether there were any. */
static gboolean
add_still (Pad *pad, const TwStill *still)
{
  g_autofree TwLayers *layers = g_new (TwLayers, (gsize) pad->cells.x * pad->cells.y);
  g_autofree char *name = g_str_to_ascii (still->frame->base.name, "C");
  const guint count = split_still (pad, still, pad->shared, layers);

  for (guint layer = 0; layer < count; layer++)
    add_item (pad, name, layers, layer, layer % 2 == 0 && layer + 1 < count ? TW_SPD_OVERLAY : 0);
  return count > 2;
}

static void
add_stills (Pad *pad)
{
  const TwStill *first_deep = NULL;
  guint deep = 0;

  for (guint i = 0; i < pad->reel->stills->len; i++) {
    if (add_still (pad, tw_reel_still (pad->reel, i)) && deep++ == 0)
      first_deep = tw_reel_still (pad->reel, i);
    pad->first_items[i + 1] = pad->items;
  }
  if (first_deep != NULL)
    g_ptr_array_add (pad->reel->notes,
                     g_strdup_printf (pad->tiled
                                          ? _ ("Some frames (%u), first \"%s\", have more colours than SpritePad's one "
                                               "overlay can show. Their other layers follow them as further tiles.")
                                          : _ ("Some frames (%u), first \"%s\", have more colours than SpritePad's one "
                                               "overlay can show. Their other layers follow them as further sprites."),
                                      deep, first_deep->frame->base.name));
}

/* The first still of a run that shows the animation's steps, or -1. */
static int
find_run (const TwReel *reel, const GArray *steps)
{
  for (guint first = 0; steps->len > 0 && first + steps->len <= reel->stills->len; first++) {
    guint same = 0;

    while (same < steps->len &&
           tw_reel_still (reel, first + same)->frame->base.id == g_array_index (steps, TwAnimationStep, same).frame)
      same++;
    if (same == steps->len)
      return (int) first;
  }
  return -1;
}

/* SpritePad plays a run of neighbours at one speed. */
static void
add_range (Pad *pad, const TwAnimation *animation)
{
  const GArray *steps = animation->steps;
  const int first = find_run (pad->reel, steps);
  guint sum = 0, longest = 0;
  Range range;

  if (first < 0 || pad->ranges->len == BYTE_COUNT) {
    g_ptr_array_add (pad->reel->notes,
                     g_strdup_printf (_ ("Animation \"%s\" is left out, as SpritePad plays only runs of "
                                         "neighbouring frames, and %d at most. Export it by itself."),
                                      animation->base.name, BYTE_COUNT));
    return;
  }
  for (guint i = 0; i < steps->len; i++) {
    sum += g_array_index (steps, TwAnimationStep, i).duration;
    longest = MAX (longest, (guint) g_array_index (steps, TwAnimationStep, i).duration);
  }
  range = (Range){ { pad->first_items[first], pad->first_items[first + steps->len - 1] },
                   (sum + steps->len / 2) / steps->len,
                   animation->repeat == TW_REPEAT_PING_PONG ? TW_SPD_PING_PONG : 0 };
  g_array_append_val (pad->ranges, range);
  if (sum != longest * steps->len || animation->repeat == TW_REPEAT_ONCE)
    g_ptr_array_add (pad->reel->notes,
                     g_strdup_printf (_ ("Animation \"%s\" repeats at one speed in SpritePad."), animation->base.name));
}

static void
add_ranges (Pad *pad)
{
  TwId sprite = TW_ID_NONE;

  if (pad->reel->animation != NULL) {
    add_range (pad, pad->reel->animation);
    return;
  }
  for (guint i = 0; i < pad->reel->stills->len; i++) {
    if (tw_reel_still (pad->reel, i)->frame->base.owner == sprite)
      continue;
    sprite = tw_reel_still (pad->reel, i)->frame->base.owner;
    TW_EACH (TwAnimation, animation, tw_snapshot_children (pad->reel->snapshot, TW_KIND_ANIMATION, sprite))
      add_range (pad, animation);
  }
}

static void
append_ranges (GByteArray *file, const GArray *ranges, gboolean old)
{
  const Range *each = (const Range *) ranges->data;

  for (int end = 0; end < 2; end++) {
    for (guint i = 0; i < ranges->len; i++)
      (old ? tw_append_u8 : tw_append_u16) (file, each[i].ends[end]);
  }
  for (guint i = 0; i < ranges->len; i++)
    tw_append_u8 (file, each[i].timer);
  for (guint i = 0; i < ranges->len; i++)
    tw_append_u8 (file, each[i].attributes);
}

/* It must have an animation, if only one that is not in use. */
static void
append_old_counts (GByteArray *file, Pad *pad)
{
  for (guint i = 0; i < pad->ranges->len; i++)
    g_array_index (pad->ranges, Range, i).attributes |= TW_SPD_IN_USE | TW_SPD_SHOWS_OVERLAYS;
  if (pad->ranges->len == 0)
    g_array_append_vals (pad->ranges, &(Range){ .timer = 1 }, 1);
  tw_append_u8 (file, 1);
  tw_append_u8 (file, pad->items - 1);
  tw_append_u8 (file, pad->ranges->len - 1);
}

static void
append_new_counts (GByteArray *file, const Pad *pad)
{
  const guint animated = pad->tiled ? TW_SPD_HAS_TILE_ANIMATIONS : TW_SPD_HAS_ANIMATIONS;
  const guint last_range = MAX (pad->ranges->len, 1) - 1;

  tw_append_u8 (file, TW_SPD_LAST_VERSION);
  tw_append_u8 (file, (pad->tiled ? TW_SPD_HAS_TILES : 0) | (pad->ranges->len > 0 ? animated : 0));
  tw_append_u16 (file, pad->records->len / TW_SPD_RECORD);
  tw_append_u16 (file, pad->tile_attributes->len);
  tw_append_u8 (file, pad->tiled ? 0 : last_range);
  tw_append_u8 (file, pad->tiled ? last_range : 0);
  tw_append_u8 (file, pad->tiled ? pad->cells.x : 0);
  tw_append_u8 (file, pad->tiled ? pad->cells.y : 0);
}

static GBytes *
write_pad (Pad *pad)
{
  const gboolean old = !pad->tiled && pad->items <= BYTE_COUNT;
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) TW_SPD_MAGIC, strlen (TW_SPD_MAGIC));
  if (old)
    append_old_counts (file, pad);
  else
    append_new_counts (file, pad);
  tw_append_u8 (file, BACKGROUND);
  tw_append_u8 (file, pad->shared[0]);
  tw_append_u8 (file, pad->shared[1]);
  for (int i = 0; !old && i < 2; i++)
    tw_append_u16 (file, 1); /* from a sprite, and from a tile, to its overlay */
  g_byte_array_append (file, pad->records->data, pad->records->len);
  g_byte_array_append (file, pad->tile_cells->data, pad->tile_cells->len);
  g_byte_array_append (file, pad->tile_attributes->data, pad->tile_attributes->len);
  for (guint i = 0; i < pad->tile_attributes->len; i++)
    tw_append_u8 (file, 0); /* its tag */
  g_byte_array_append (file, pad->tile_names->data, pad->tile_names->len);
  append_ranges (file, pad->ranges, old);
  return g_byte_array_free_to_bytes (file);
}

GBytes *
tw_spritepad_encode (TwReel *reel, GError **error)
{
  const TwPoint cells = { (reel->size.x + TW_PART_WIDTH - 1) / TW_PART_WIDTH,
                          (reel->size.y + TW_PART_HEIGHT - 1) / TW_PART_HEIGHT };
  g_auto (Pad) pad = {
    .reel = reel,
    .cells = cells,
    .tiled = cells.x * cells.y > 1,
    .records = g_byte_array_new (),
    .tile_cells = g_byte_array_new (),
    .tile_attributes = g_byte_array_new (),
    .tile_names = g_byte_array_new (),
    .numbers = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL),
    .first_items = g_new0 (guint, reel->stills->len + 1),
    .ranges = g_array_new (FALSE, FALSE, sizeof (Range)),
  };

  choose_shared (&pad);
  add_stills (&pad);
  if (MAX (pad.items, pad.records->len / TW_SPD_RECORD) > G_MAXUINT16) {
    tw_fail (error, TW_ERROR_TOO_LARGE, "These frames need more than SpritePad's %d sprites or tiles.", G_MAXUINT16);
    return NULL;
  }
  add_ranges (&pad);
  if (pad.tiled)
    g_ptr_array_add (reel->notes,
                     g_strdup_printf (_ ("The frames are SpritePad Pro's tiles, of %dx%d sprites. To import "
                                         "them again, choose the tiles (--tiles)."),
                                      cells.x, cells.y));
  return write_pad (&pad);
}
