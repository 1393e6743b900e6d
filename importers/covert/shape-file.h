/* NAME.chr: a world's charsets, each a list of shapes. Both layouts share this file. */
#pragma once

#include "model/graphics/tile.h"
#include "model/reader.h"

#define TW_COVERT_MAX_CHARSETS 256
#define TW_COVERT_MAX_SHAPES 256

/* Its pointers lead into the file's bytes. */
typedef struct {
  int width, height;       /* in blocks of 2x2 chars */
  const guint8 *images;    /* 8 bytes a char, by rows of chars */
  const guint8 *colours;   /* a byte a char */
  const guint8 *collision; /* a byte a block */
} TwCovertShape;

typedef struct {
  int n_shapes;
  TwCovertShape shapes[TW_COVERT_MAX_SHAPES];
} TwCovertCharset;

/* An array of TwCovertCharset, which lasts as long as the reader's bytes. */
GArray *tw_covert_read_charsets (TwReader *reader, GError **error);
