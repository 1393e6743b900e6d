/* The widths of the packer's offset classes, which are a setting of the game. docs/packing.md explains them. */
#pragma once

#include <glib.h>

enum {
  TW_LZ_CLASSES = 4,
  TW_LZ_MAX_WIDTH = 15
};

/* In bits: 1 to TW_LZ_MAX_WIDTH, rising within a set. */
typedef struct {
  guint8 short_match[TW_LZ_CLASSES];
  guint8 long_match[TW_LZ_CLASSES];
} TwLzWidths;

#define TW_LZ_DEFAULT_WIDTHS ((TwLzWidths){ { 3, 6, 8, 10 }, { 4, 7, 10, 13 } })

/* Reads "3/6/8/10:4/7/10/13", and "" as the default widths. The message starts in lower case. */
gboolean tw_lz_widths_parse (const char *text, TwLzWidths *widths, GError **error);

char *tw_lz_widths_to_text (const TwLzWidths *widths);
