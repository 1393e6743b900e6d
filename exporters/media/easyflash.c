/* EasyFlash: 64 banks of two chips. */
#include <glib/gi18n.h>

#include "c64runtime/include/layout.h"
#include "exporters/media/crt.h"
#include "exporters/media/medium.h"

enum {
  CHIPS = 2,
  FILE_BANKS = 55,     /* after bank 0, and short of banks 56 to 63: one erasable sector of each chip, kept for saves */
  NAME_PLACE = 0x1b00, /* in bank 0 of the high chip, after the 768 bytes that are kept for the flash driver */
  NAME_SIZE = 16,
};

/* "EF-Name:" in PETSCII, by which cartridge menus find the name. */
static const guint8 name_tag[] = { 0x65, 0x66, 0x2d, 0x6e, 0x41, 0x4d, 0x45, 0x3a };

static gsize
capacity (GBytes *boot)
{
  return FILE_BANKS * CHIPS * TW_CRT_CHIP_SIZE;
}

static GBytes *
write_image (GBytes *boot, const char *name, const GPtrArray *files)
{
  static const TwCrtType type = { .hardware = 32, .exrom = 1, .game = 0, .chips = CHIPS };
  g_autofree guint8 *high = g_memdup2 (g_bytes_get_data (boot, NULL), TW_CRT_CHIP_SIZE);
  g_autoptr (GBytes) low = g_bytes_new_from_bytes (boot, TW_CRT_CHIP_SIZE, g_bytes_get_size (boot) - TW_CRT_CHIP_SIZE);

  memcpy (high + NAME_PLACE, name_tag, sizeof name_tag);
  tw_medium_put_name (high + NAME_PLACE + sizeof name_tag, NAME_SIZE, name, '\0');
  return tw_crt_write (&type, name, low, high, files);
}

const TwMedium tw_medium_easyflash = {
  .info = { "easyflash", N_ ("EasyFlash cartridge"), "crt", .bank_size = CHIPS * TW_CRT_CHIP_SIZE },
  .boot = "/tilewright/boot/easyflash.bin",
  .unit = 1,
  .capacity = capacity,
  .write = write_image,
};
