/* Reads a PNG of any colour type and depth. */
#pragma once

#include <gio/gio.h>

#define TW_MAX_PNG_SIDE 16384
#define TW_MAX_PNG_PIXELS (8 * 1024 * 1024)
#define TW_PNG_CLEAR G_MAXUINT32

typedef struct {
  int width, height;
  guint32 *pixels; /* 0xRRGGBB as stored, or TW_PNG_CLEAR if less than half opaque */
  double gamma;    /* that the file says it is stored with; 0 if it does not say */
  gboolean wide;   /* it says that its pixels are twice as wide as high */
  char *grid;      /* its text TW_PNG_GRID_KEY, or NULL */
} TwPng;

/* Fails unless the file is whole. */
gboolean tw_png_decode (GFile *file, TwPng *image, GError **error);
void tw_png_clear (TwPng *image);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwPng, tw_png_clear)
