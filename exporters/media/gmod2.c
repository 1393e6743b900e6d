/* GMod2: 64 banks of one chip. The image holds them all. */
#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "exporters/media/crt.h"
#include "exporters/media/medium.h"

enum {
  BANKS = 64,
};

static gsize
capacity (GBytes *boot)
{
  return (BANKS - 1) * TW_CRT_CHIP_SIZE;
}

static GBytes *
write_image (GBytes *boot, const char *name, const GPtrArray *files)
{
  static const TwCrtType type = { .hardware = 60, .exrom = 0, .game = 1, .chips = 1, .min_banks = BANKS };

  return tw_crt_write (&type, name, boot, NULL, files);
}

const TwMedium tw_medium_gmod2 = {
  .info = { "gmod2", N_ ("GMod2 cartridge"), "crt", .bank_size = TW_CRT_CHIP_SIZE },
  .boot = "/tilewright/boot/gmod2.bin",
  .unit = 1,
  .capacity = capacity,
  .write = write_image,
};
