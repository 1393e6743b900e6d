#include "exporters/gif/gif.h"

#include <string.h>

#include "exporters/bytes.h"
#include "exporters/gif/lzw.h"
#include "model/error.h"
#include "model/geometry.h"
#include "model/graphics/palette.h"

#define DEPTH 5      /* bits for the colours and transparency */
#define HUNDREDTHS 2 /* of a second, in a video frame */
#define HAS_PALETTE 0xf0
#define CLEARS_AFTERWARDS (2 << 2)
#define HAS_TRANSPARENCY 1

static void
append_text (GByteArray *file, const char *text)
{
  g_byte_array_append (file, (const guint8 *) text, strlen (text));
}

static void
append_header (GByteArray *file, TwRect screen, gboolean loops)
{
  append_text (file, "GIF89a");
  tw_append_u16 (file, screen.width);
  tw_append_u16 (file, screen.height);
  tw_append_u8 (file, HAS_PALETTE | (DEPTH - 1));
  tw_append_u8 (file, TW_TRANSPARENT); /* the background */
  tw_append_u8 (file, 0);              /* square pixels */
  for (int colour = 0; colour < 1 << DEPTH; colour++) {
    for (int shift = 16; shift >= 0; shift -= 8)
      tw_append_u8 (file, colour < TW_N_COLOURS ? tw_palette_default ()->rgb[colour] >> shift : 0);
  }
  if (loops) {
    append_text (file, "\x21\xff\x0bNETSCAPE2.0\x03\x01");
    tw_append_u16 (file, 0); /* for ever */
    tw_append_u8 (file, 0);
  }
}

/* Around the hotspot. */
static TwRect
still_bounds (const TwStill *still)
{
  return (TwRect){ -still->frame->hotspot.x, -still->frame->hotspot.y, still->picture.width, still->picture.height };
}

static void
append_still (GByteArray *file, const TwStill *still, TwRect screen)
{
  const TwRect bounds = still_bounds (still);
  g_auto (TwPicture) canvas = { 0 };

  tw_picture_reset (&canvas, screen.width, screen.height);
  tw_picture_paste (&canvas, &still->picture, (TwPoint){ bounds.x - screen.x, bounds.y - screen.y });
  append_text (file, "\x21\xf9\x04"); /* how to show the next picture */
  tw_append_u8 (file, CLEARS_AFTERWARDS | HAS_TRANSPARENCY);
  tw_append_u16 (file, still->duration * HUNDREDTHS);
  tw_append_u8 (file, TW_TRANSPARENT);
  tw_append_u8 (file, 0);
  append_text (file, ","); /* the picture: its place and size, and no palette of its own */
  tw_append_u16 (file, 0);
  tw_append_u16 (file, 0);
  tw_append_u16 (file, screen.width);
  tw_append_u16 (file, screen.height);
  tw_append_u8 (file, 0);
  tw_gif_append_pixels (file, canvas.pixels, (gsize) canvas.width * canvas.height, DEPTH);
}

GBytes *
tw_gif_encode (TwReel *reel, GError **error)
{
  const TwRepeat repeat = reel->animation != NULL ? reel->animation->repeat : TW_REPEAT_LOOP;
  const guint count = reel->stills->len;
  const guint total = repeat == TW_REPEAT_PING_PONG && count > 2 ? 2 * count - 2 : count;
  GByteArray *file;
  TwRect screen = { 0 };

  for (guint i = 0; i < count; i++)
    screen = tw_rect_union (screen, still_bounds (tw_reel_still (reel, i)));
  if (MAX (screen.width, screen.height) > G_MAXUINT16) {
    tw_fail (error, TW_ERROR_TOO_LARGE, "The frames' hotspots lie too far apart for a GIF.");
    return NULL;
  }
  if (!tw_reel_check_size (reel, (TwPoint){ screen.width, screen.height }, error))
    return NULL;
  file = g_byte_array_new ();
  append_header (file, screen, repeat != TW_REPEAT_ONCE);
  for (guint i = 0; i < total; i++)
    append_still (file, tw_reel_still (reel, i < count ? i : total - i), screen);
  append_text (file, ";");
  return g_byte_array_free_to_bytes (file);
}
