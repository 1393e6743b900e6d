#include "model/graphics/palette.h"

#include <glib/gi18n.h>

const TwPalette *
tw_palette_default (void)
{
  static const TwPalette colodore = { {
      0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d, 0x2e2c9b, 0xedf171, // 0-7
      0x8e5029, 0x553800, 0xc46c71, 0x4a4a4a, 0x7b7b7b, 0xa9ff9f, 0x706deb, 0xb2b2b2, // 8-15
  } };

  return &colodore;
}

const TwPalette *
tw_palette_pepto (void)
{
  static const TwPalette pepto = { {
      0x000000, 0xffffff, 0x68372b, 0x70a4b2, 0x6f3d86, 0x588d43, 0x352879, 0xb8c76f, // 0-7
      0x6f4f25, 0x433900, 0x9a6759, 0x444444, 0x6c6c6c, 0x9ad284, 0x6c5eb5, 0x959595, // 8-15
  } };

  return &pepto;
}

const char *
tw_colour_key (int colour)
{
  static const char *const names[TW_N_COLOURS] = {
    N_ ("black"), N_ ("white"),       N_ ("red"),        N_ ("cyan"),       N_ ("purple"),    N_ ("green"),
    N_ ("blue"),  N_ ("yellow"),      N_ ("orange"),     N_ ("brown"),      N_ ("light red"), N_ ("dark grey"),
    N_ ("grey"),  N_ ("light green"), N_ ("light blue"), N_ ("light grey"),
  };

  g_return_val_if_fail (colour >= 0 && colour < TW_N_COLOURS, "");
  return names[colour];
}

const char *
tw_colour_name (int colour)
{
  return _ (tw_colour_key (colour));
}
