#include "importers/covert/sprite-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ITEMS 64        /* boxes or parts in a frame */
#define MAX_COORDINATE 256  /* in source pixels, each way from the canvas's corner */
#define CHUNK_HEADER_SIZE 3 /* a size and a count */
#define SLICE_ROWS 7
#define N_SLICES 9

enum {
  FRAME_MIRRORED = 0x01,
  FRAME_NO_CONNECT = 0x02,
  COLOUR_EXPANDED = 0x10,
  COLOUR_LAST_SLICE = 0x80,
};

static void
add_connect_point (TwFrame *frame, TwPoint at)
{
  TwConnectPoint point = { g_strdup ("next"), at.x, at.y };

  g_array_append_val (frame->connect_points, point);
}

static void
add_part (TwFrame *frame, TwPoint at, int colour)
{
  TwPart part = { at.x, at.y, colour & 15, TRUE, (colour & COLOUR_EXPANDED) != 0, FALSE };

  g_array_append_val (frame->parts, part);
}

/* A source pixel is two hires pixels wide. */
static TwPoint
read_point (TwReader *reader)
{
  int x =
      tw_reader_check (reader, tw_read_i32 (reader), -MAX_COORDINATE, MAX_COORDINATE, _ ("an X position in a frame"));
  int y =
      tw_reader_check (reader, tw_read_i32 (reader), -MAX_COORDINATE, MAX_COORDINATE, _ ("a Y position in a frame"));

  return (TwPoint){ x * 2, y };
}

static TwPoint
read_size (TwReader *reader, int least, const char *what)
{
  int width = tw_reader_check (reader, tw_read_i32 (reader), least, MAX_COORDINATE, what);
  int height = tw_reader_check (reader, tw_read_i32 (reader), least, MAX_COORDINATE, what);

  return (TwPoint){ width * 2, height };
}

static void
read_boxes (TwReader *reader, TwFrame *frame)
{
  static const TwBoxKind kinds[] = { TW_BOX_BODY, TW_BOX_WEAK_POINT, TW_BOX_ATTACK };

  for (int left = tw_reader_check (reader, tw_read_i32 (reader), 0, MAX_ITEMS, _ ("the number of boxes")); left > 0;
       left--) {
    TwPoint at = read_point (reader);
    TwPoint size = read_size (reader, 0, _ ("a box's side"));
    int kind = tw_reader_check (reader, tw_read_i32 (reader), 1, G_N_ELEMENTS (kinds), _ ("a box's kind"));
    TwBox box = { kinds[kind - 1], at.x, at.y, size.x, size.y };

    g_array_append_val (frame->boxes, box);
  }
}

/* An only part takes the frame's colour. */
static void
read_parts (TwReader *reader, TwFrame *frame, int frame_colour)
{
  int count = tw_reader_check (reader, tw_read_i32 (reader), 0, MAX_ITEMS, _ ("the number of parts"));

  for (int i = 0; i < count; i++) {
    TwPoint at = read_point (reader);
    int colour = tw_read_i32 (reader);

    add_part (frame, at, count == 1 ? (colour & COLOUR_EXPANDED) | (frame_colour & 15) : colour);
  }
}

static void
read_framework_frame (TwReader *reader, TwFrame *frame)
{
  TwPoint size = read_size (reader, 1, _ ("a frame's side"));
  int colour = tw_read_i32 (reader);
  TwPoint connect;
  int flags;

  frame->hotspot = read_point (reader);
  connect = read_point (reader);
  flags = tw_read_i32 (reader);
  frame->stored_mirrored = (flags & FRAME_MIRRORED) != 0;
  if (!(flags & FRAME_NO_CONNECT))
    add_connect_point (frame, connect);
  read_boxes (reader, frame);
  read_parts (reader, frame, colour);
  tw_picture_reset (&frame->picture, size.x, size.y);
  for (int i = 0; i < size.x * size.y; i += 2)
    memset (frame->picture.pixels + i,
            tw_reader_check (reader, tw_read_u8 (reader), TW_COVERT_CLEAR, TW_COVERT_SECOND_SHARED, _ ("a pixel")), 2);
}

/* A hardware sprite is cut into 3x3 slices, one byte wide. Only those in the mask are stored. */
static void
read_slices (TwReader *reader, TwPicture *picture, int mask, gboolean expanded)
{
  int scale = expanded ? 2 : 1;

  tw_picture_reset (picture, TW_PART_WIDTH * scale, TW_PART_HEIGHT);
  for (int slice = 0; slice < N_SLICES; slice++) {
    for (int row = 0; row < SLICE_ROWS; row++) {
      int bits = mask & 1 << slice ? tw_read_u8 (reader) : 0;
      guint8 *pixels = picture->pixels + (slice / 3 * SLICE_ROWS + row) * picture->width + slice % 3 * 8 * scale;

      for (int pair = 0; pair < 4; pair++)
        memset (pixels + pair * 2 * scale, bits >> (6 - pair * 2) & 3, 2 * scale);
    }
  }
}

/* Each X is followed by its mirror image, which can be derived. */
static void
read_ranger_frame (TwReader *reader, TwFrame *frame)
{
  TwPoint connect;
  int mask, colour;

  frame->hotspot.x = -2 * tw_read_i8 (reader);
  tw_read_i8 (reader);
  connect.x = 2 * tw_read_i8 (reader);
  tw_read_i8 (reader);
  frame->hotspot.y = -tw_read_i8 (reader);
  connect.y = tw_read_i8 (reader);
  mask = tw_read_u8 (reader);
  colour = tw_read_u8 (reader);
  tw_read_u16 (reader);
  add_connect_point (frame, connect);
  add_part (frame, (TwPoint){ 0, 0 }, colour);
  read_slices (reader, &frame->picture, mask | (colour & COLOUR_LAST_SLICE) << 1, (colour & COLOUR_EXPANDED) != 0);
}

static TwFrame *
append_frame (GPtrArray *frames, TwId owner)
{
  g_autofree char *name = g_strdup_printf (_ ("frame %u"), frames->len);
  TwFrame *frame = tw_record_new (TW_KIND_FRAME, owner, name);

  g_ptr_array_add (frames, frame);
  return frame;
}

static void
read_framework_frames (TwReader *reader, TwId owner, GPtrArray *frames)
{
  int count = tw_reader_check (reader, tw_read_i32 (reader), 1, TW_COVERT_MAX_FRAMES, _ ("the number of frames"));

  for (int i = 0; i < count && reader->error == NULL; i++)
    read_framework_frame (reader, append_frame (frames, owner));
}

/* A chunk: its size, a count, each item's offset, then the items. */
static void
read_ranger_frames (TwReader *reader, TwId owner, GPtrArray *frames)
{
  gsize size = CHUNK_HEADER_SIZE + tw_read_u16 (reader);
  int count = tw_read_u8 (reader);
  gsize offsets[TW_COVERT_MAX_FRAMES];

  for (int i = 0; i < count; i++)
    offsets[i] = CHUNK_HEADER_SIZE + tw_read_u16 (reader);
  for (int i = 0; i < count && reader->error == NULL; i++) {
    if (reader->at != offsets[i])
      tw_reader_fail (reader, TW_ERROR_DAMAGED, "frame %d is not where its index says", i);
    read_ranger_frame (reader, append_frame (frames, owner));
  }
  if (reader->at != size)
    tw_reader_fail (reader, TW_ERROR_DAMAGED, "its frames do not add up to its stated size");
}

/* Byte 2 is Steel Ranger's frame count, and a high byte of the framework's, where it is 0. */
GPtrArray *
tw_covert_read_frames (TwReader *reader, TwId owner, GError **error)
{
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_record_unref);

  if (reader->size > 2 && reader->data[2] != 0)
    read_ranger_frames (reader, owner, frames);
  else
    read_framework_frames (reader, owner, frames);
  return tw_reader_finish (reader, error) ? g_steal_pointer (&frames) : NULL;
}
