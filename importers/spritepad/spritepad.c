#include "importers/spritepad/spritepad.h"

#include <glib/gi18n.h>
#include <string.h>

#include "importers/file.h"
#include "importers/job.h"
#include "importers/sprites/layers.h"
#include "model/graphics/palette.h"
#include "model/reader.h"
#include "model/sprites/spritepad.h"

/* The sprites or the tiles. */
typedef struct {
  int count;
  int distance; /* from one to its overlay */
  int animations;
  const guint8 *ends[2], *timers, *attributes; /* of the animations */
} Items;

typedef struct {
  int version; /* 0: no header */
  Items sprites, tiles;
  int tile_width, tile_height;
  const guint8 *records, *cells, *tile_attributes;
  GPtrArray *tile_names;
} Pad;

static void
read_counts (TwReader *reader, Pad *pad)
{
  int flags;

  if (pad->version == 1) {
    pad->sprites.count = tw_read_u8 (reader) + 1;
    pad->sprites.animations = tw_read_u8 (reader) + 1;
    return;
  }
  flags = tw_read_u8 (reader);
  pad->sprites.count = tw_read_u16 (reader);
  pad->tiles.count = tw_read_u16 (reader);
  pad->sprites.animations = pad->version == 2 ? tw_read_u16 (reader) : tw_read_u8 (reader) + 1;
  pad->tiles.animations = pad->version == 2 ? 0 : tw_read_u8 (reader) + 1;
  pad->tile_width = tw_read_u8 (reader);
  pad->tile_height = tw_read_u8 (reader);
  pad->tiles.count *= (flags & TW_SPD_HAS_TILES) != 0;
  pad->sprites.animations *= (flags & TW_SPD_HAS_ANIMATIONS) != 0;
  pad->tiles.animations *= (flags & TW_SPD_HAS_TILE_ANIMATIONS) != 0;
}

static void
read_version (TwReader *reader, Pad *pad)
{
  const gsize magic = strlen (TW_SPD_MAGIC);

  if (reader->size >= magic && memcmp (reader->data, TW_SPD_MAGIC, magic) == 0) {
    tw_read_items (reader, magic, 1);
    pad->version = tw_read_u8 (reader);
    if (reader->error == NULL && (pad->version < 1 || pad->version > TW_SPD_LAST_VERSION))
      tw_fail (&reader->error, TW_ERROR_VERSION, "\"%s\" is a SpritePad file of version %d. Known: versions 1 to %d.",
               reader->file_name, pad->version, TW_SPD_LAST_VERSION);
    read_counts (reader, pad);
  } else if (reader->size % TW_SPD_RECORD == 3) {
    pad->sprites.count = (int) (reader->size / TW_SPD_RECORD);
  } else if (reader->size > 0) {
    tw_fail (&reader->error, TW_ERROR_DAMAGED,
             "\"%s\" is cut off, or is no SpritePad file: it has neither SpritePad's header nor the size of a file "
             "from version 1.8.",
             reader->file_name);
  }
}

static void
read_tiles (TwReader *reader, Pad *pad)
{
  if (pad->tiles.count == 0)
    return;
  tw_reader_check (reader, pad->tile_width, 1, G_MAXUINT8, _ ("the width of a tile"));
  tw_reader_check (reader, pad->tile_height, 1, G_MAXUINT8, _ ("the height of a tile"));
  pad->cells = tw_read_items (reader, (gsize) pad->tiles.count * pad->tile_width * pad->tile_height, 2);
  if (pad->version >= 3)
    pad->tile_attributes = tw_read_items (reader, pad->tiles.count, 1);
  if (pad->version < 5)
    return;
  tw_read_items (reader, pad->tiles.count, 1); /* tags */
  for (int i = 0; i < pad->tiles.count && reader->error == NULL; i++) {
    g_ptr_array_add (pad->tile_names, (gpointer) (reader->data + reader->at));
    while (tw_read_u8 (reader) != 0)
      continue;
  }
}

static void
read_animations (TwReader *reader, const Pad *pad, Items *items)
{
  for (int i = 0; i < 2; i++)
    items->ends[i] = tw_read_items (reader, items->animations, pad->version == 1 ? 1 : 2);
  items->timers = tw_read_items (reader, items->animations, 1);
  items->attributes = tw_read_items (reader, items->animations, 1);
}

static gboolean
read_pad (GBytes *bytes, TwSpriteDraft *draft, Pad *pad, GError **error)
{
  g_auto (TwReader) reader = tw_reader_new (bytes, draft->file_name);

  read_version (&reader, pad);
  tw_read_u8 (&reader); /* the background */
  for (int i = 0; i < 2; i++)
    draft->shared[i] = tw_reader_check (&reader, tw_read_u8 (&reader), 0, TW_N_COLOURS - 1, _ ("a shared colour"));
  pad->sprites.distance = pad->version >= 4 ? (gint16) tw_read_u16 (&reader) : 1;
  pad->tiles.distance = pad->version >= 4 ? (gint16) tw_read_u16 (&reader) : 1;
  pad->records = tw_read_items (&reader, pad->sprites.count, TW_SPD_RECORD);
  read_tiles (&reader, pad);
  read_animations (&reader, pad, &pad->sprites);
  read_animations (&reader, pad, &pad->tiles);
  if (tw_reader_finish (&reader, error))
    return TRUE;
  if (pad->version > 0 && reader.error->code == TW_ERROR_DAMAGED)
    g_prefix_error (error, _ ("SpritePad version %d: "), pad->version);
  return FALSE;
}

static int
word_at (const guint8 *words, gsize index)
{
  return words[2 * index] | words[2 * index + 1] << 8;
}

static int
attributes_of (const Pad *pad, const Items *items, int item)
{
  if (items == &pad->sprites)
    return pad->records[(gsize) (item + 1) * TW_SPD_RECORD - 1];
  return pad->tile_attributes != NULL ? pad->tile_attributes[item] : 0;
}

/* The item that is drawn over this one, or -1. */
static int
overlay_of (const Pad *pad, const Items *items, int item)
{
  const int over = item + items->distance;
  const gboolean exists = over != item && over >= 0 && over < items->count;

  return exists && (attributes_of (pad, items, item) & TW_SPD_OVERLAY) != 0 ? over : -1;
}

static TwLayer
layer_of (const Pad *pad, int sprite)
{
  const int attributes = attributes_of (pad, &pad->sprites, sprite);
  TwLayer layer = { .part = { .colour = attributes & TW_SPD_COLOUR,
                              .multicolour = (attributes & TW_SPD_MULTICOLOUR) != 0 } };

  memcpy (&layer.image, pad->records + (gsize) sprite * TW_SPD_RECORD, sizeof layer.image);
  return layer;
}

static void
add_sprite (const Pad *pad, int sprite, GArray *layers)
{
  const int attributes = pad->version >= 5 ? attributes_of (pad, &pad->sprites, sprite) : 0;
  TwLayer layer = layer_of (pad, sprite);

  layer.part.expanded = (attributes & TW_SPD_WIDE) != 0;
  layer.tall = (attributes & TW_SPD_TALL) != 0;
  g_array_append_val (layers, layer);
}

static void
add_tile (const Pad *pad, int tile, GArray *layers)
{
  const int cells = pad->tile_width * pad->tile_height;

  for (int i = 0; i < cells; i++) {
    TwLayer layer = layer_of (pad, word_at (pad->cells, (gsize) tile * cells + i));

    layer.part.x = i % pad->tile_width * TW_PART_WIDTH;
    layer.part.y = i / pad->tile_width * TW_PART_HEIGHT;
    g_array_append_val (layers, layer);
  }
}

static gboolean
check_tiles (const TwSpriteDraft *draft, const Pad *pad, GError **error)
{
  if (pad->tiles.count == 0)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" has no tiles.", draft->file_name);
  for (gsize i = 0; i < (gsize) pad->tiles.count * pad->tile_width * pad->tile_height; i++) {
    if (word_at (pad->cells, i) >= pad->sprites.count)
      return tw_fail (error, TW_ERROR_DAMAGED, "\"%s\" is damaged: a tile shows sprite %d, but there are only %d.",
                      draft->file_name, word_at (pad->cells, i), pad->sprites.count);
  }
  return TRUE;
}

static const char *
name_of (const Pad *pad, const Items *items, int item)
{
  const char *name = items == &pad->tiles && pad->tile_names->len > 0 ? pad->tile_names->pdata[item] : NULL;

  return g_strcmp0 (name, "Untitled") != 0 ? name : NULL; /* SpritePad's own word, untranslated */
}

/* An item that is only another's overlay makes no frame of its own. */
static gboolean
add_frames (TwSpriteDraft *draft, const Pad *pad, const Items *items, int *frame_of, GError **error)
{
  void (*add) (const Pad *, int, GArray *) = items == &pad->tiles ? add_tile : add_sprite;

  for (int item = 0; item < items->count; item++) {
    const int over = overlay_of (pad, items, item), under = item - items->distance;
    g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (TwLayer));

    frame_of[item] = -1;
    if (over < 0 && under >= 0 && under < items->count && overlay_of (pad, items, under) == item)
      continue;
    add (pad, item, layers);
    if (over >= 0)
      add (pad, over, layers);
    frame_of[item] = (int) draft->frames->len;
    if (!tw_draft_add_layers (draft, name_of (pad, items, item), (TwLayer *) layers->data, layers->len, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_animations (TwSpriteDraft *draft, const Pad *pad, const Items *items, const int *frame_of, GError **error)
{
  if (!tw_draft_check_animations (draft, items->animations, error))
    return FALSE;
  for (int i = 0; i < items->animations; i++) {
    const int first = pad->version == 1 ? items->ends[0][i] : word_at (items->ends[0], i);
    const int last = pad->version == 1 ? items->ends[1][i] : word_at (items->ends[1], i);

    if (pad->version <= 3 ? (items->attributes[i] & TW_SPD_IN_USE) != 0 : first != 0 || last != 0)
      tw_draft_add_range (draft, frame_of, items->count, first, last, items->timers[i],
                          (items->attributes[i] & TW_SPD_PING_PONG) != 0);
  }
  return TRUE;
}

TwSpriteDraft *
tw_spritepad_read (GFile *file, const TwSpriteOptions *options, GError **error)
{
  g_autoptr (TwSpriteDraft) draft = tw_sprite_draft_new (file, TW_SOURCE_HARDWARE, options);
  g_autoptr (GBytes) bytes = tw_file_read (file, TW_MAX_IMPORT_SIZE, error);
  g_autoptr (GPtrArray) tile_names = g_ptr_array_new ();
  Pad pad = { .tile_names = tile_names };
  const Items *items = options->tiles ? &pad.tiles : &pad.sprites;
  g_autofree int *frame_of = NULL;

  if (bytes == NULL || !read_pad (bytes, draft, &pad, error) || (options->tiles && !check_tiles (draft, &pad, error)))
    return NULL;
  frame_of = g_new (int, items->count);
  if (!add_frames (draft, &pad, items, frame_of, error) || !add_animations (draft, &pad, items, frame_of, error))
    return NULL;
  draft->tiles = pad.tiles.count;
  if (draft->tiles > 0 && !options->tiles)
    tw_draft_note (draft,
                   "\"%s\" also arranges its sprites in tiles of %dx%d. Import the tiles (--tiles) for whole pictures.",
                   draft->file_name, pad.tile_width, pad.tile_height);
  return g_steal_pointer (&draft);
}
