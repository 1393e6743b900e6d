/* Raw hardware sprites, and the frames that Tilewright's raw export makes of them. */
#include <glib/gi18n.h>
#include <string.h>

#include "importers/raw/raw.h"
#include "importers/sprites/files.h"
#include "importers/sprites/layers.h"
#include "model/reader.h"
#include "model/sprites/spritepad.h"

#define IMAGE_SIZE (sizeof (TwSpriteImage))
#define PLACE_SIZE 4
#define MAX_PARTS 256 /* a frame */

typedef struct {
  const TwMapOptions *options;
  TwRawFile raw;
  gsize stride;
  guint count;
  gboolean described; /* the byte after each image has its colour and mode, as SpritePad writes them */
} Sprites;

static gboolean
measure (Sprites *self, GError **error)
{
  const gsize size = self->raw.size;

  self->stride = (size + 1) % TW_SPD_RECORD <= 1 ? TW_SPD_RECORD : IMAGE_SIZE;
  if (self->stride == IMAGE_SIZE && size % IMAGE_SIZE != 0)
    return tw_fail (error, TW_ERROR_INVALID,
                    "\"%s\" has %u bytes of data, which is no whole number of sprites of 64 or 63 bytes.",
                    self->raw.name, (guint) size);
  self->count = (guint) ((size + 1) / self->stride);
  for (gsize at = IMAGE_SIZE; self->stride == TW_SPD_RECORD && at < size; at += TW_SPD_RECORD)
    self->described = self->described || self->raw.data[at] != 0;
  return TRUE;
}

static TwLayer
layer_of (const Sprites *self, guint number)
{
  const gsize at = number * self->stride;
  const gboolean described = self->described && at + IMAGE_SIZE < self->raw.size;
  const int byte = described ? self->raw.data[at + IMAGE_SIZE] : tw_raw_colour (self->options->colours.own, 1);
  const TwGuessedChoice mode = self->options->multicolour;
  TwLayer layer = {
    .part.colour = byte & 15,
    .part.multicolour = mode == TW_CHOICE_GUESS ? (byte & TW_SPD_MULTICOLOUR) != 0 : mode == TW_CHOICE_YES,
    .part.expanded = (byte & TW_SPD_WIDE) != 0,
  };

  memcpy (&layer.image, self->raw.data + at, IMAGE_SIZE);
  return layer;
}

/* The parts come front to back, each with its place from the hotspot. */
static gboolean
add_frame (const Sprites *self, TwSpriteDraft *draft, const TwRawFile *places, int first, int count, GError **error)
{
  TwLayer layers[MAX_PARTS] = { 0 };
  TwPoint corner = { count > 0 ? G_MAXINT : 0, count > 0 ? G_MAXINT : 0 };

  for (int i = 0; i < count; i++) {
    const guint8 *place = places->data + (gsize) (first + i) * PLACE_SIZE;
    TwLayer *layer = &layers[count - 1 - i];

    *layer = layer_of (self, first + i);
    layer->part.x = (gint16) (place[0] | place[1] << 8);
    layer->part.y = (gint16) (place[2] | place[3] << 8);
    corner = (TwPoint){ MIN (corner.x, layer->part.x), MIN (corner.y, layer->part.y) };
  }
  for (int i = 0; i < count; i++) {
    layers[i].part.x -= corner.x;
    layers[i].part.y -= corner.y;
  }
  if (!tw_draft_add_layers (draft, NULL, layers, MAX (count, 1), error))
    return FALSE;
  tw_draft_frame (draft, draft->frames->len - 1)->frame->hotspot = (TwPoint){ -corner.x, -corner.y };
  return TRUE;
}

static gboolean
add_frames (Sprites *self, TwSpriteDraft *draft, const TwRawFile *frames, const TwRawFile *places, GError **error)
{
  g_autoptr (GBytes) table = g_bytes_new_static (frames->data, frames->size);
  g_auto (TwReader) reader = tw_reader_new (table, frames->name);

  if (places->size != (gsize) self->count * PLACE_SIZE)
    return tw_fail (error, TW_ERROR_INVALID, "\"%s\" must have %d bytes for each of the %u sprites.", places->name,
                    PLACE_SIZE, self->count);
  self->described = self->stride == TW_SPD_RECORD;
  while (tw_reader_left (&reader) > 0 && reader.error == NULL) {
    const int first =
        tw_reader_check (&reader, tw_read_u16 (&reader), 0, (int) self->count, _ ("a frame's first part"));
    const int count = tw_reader_check (&reader, tw_read_u16 (&reader), 0, MIN ((int) self->count - first, MAX_PARTS),
                                       _ ("a frame's number of parts"));

    tw_read_items (&reader, 2, 2); /* its boxes */
    if (!add_frame (self, draft, places, first, count, error))
      return FALSE;
  }
  return tw_reader_finish (&reader, error);
}

static gboolean
add_singly (const Sprites *self, TwSpriteDraft *draft, GError **error)
{
  if (!tw_draft_check_frames (draft, self->count, TW_PART_WIDTH, TW_PART_HEIGHT, error))
    return FALSE;
  for (guint i = 0; i < self->count; i++) {
    const TwLayer layer = layer_of (self, i);

    if (!tw_draft_add_layers (draft, NULL, &layer, 1, error))
      return FALSE;
  }
  if (!self->described && self->options->multicolour == TW_CHOICE_GUESS)
    tw_draft_note (draft, "\"%s\" was read as hires. --mode changes that.", self->raw.name);
  tw_sprite_draft_place_hotspots (draft);
  return TRUE;
}

gboolean
tw_raw_import_sprites (TwImportJob *job, GError **error)
{
  const TwGame *game = tw_snapshot_game (tw_project_peek (job->project));
  g_autoptr (TwSpriteDraft) draft = tw_sprite_draft_new (job->file, TW_SOURCE_HARDWARE, &job->sprite);
  g_auto (TwRawFile) raw = { 0 };
  g_auto (TwRawFile) frames = { 0 };
  g_auto (TwRawFile) places = { 0 };
  Sprites self = { .options = &job->map };

  if (!tw_raw_file_read (&raw, job->file, error) ||
      !tw_raw_file_find (&frames, NULL, job->file, (const char *const[]){ "frames", NULL }, error) ||
      !tw_raw_file_find (&places, NULL, job->file, (const char *const[]){ "parts", NULL }, error))
    return FALSE;
  self.raw = raw;
  for (int i = 0; i < 2; i++)
    draft->shared[i] = tw_raw_colour (job->map.colours.shared[i], game->sprite_colours[i]);
  return measure (&self, error) &&
         (frames.file != NULL && places.file != NULL ? add_frames (&self, draft, &frames, &places, error)
                                                     : add_singly (&self, draft, error)) &&
         tw_sprite_draft_import (draft, job, error);
}
