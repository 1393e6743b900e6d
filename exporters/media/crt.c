#include "exporters/media/crt.h"

#include "c64runtime/include/layout.h"
#include "exporters/media/medium.h"

enum {
  ROM_START = 0x8000,
  FLASH_CHIP = 2,
  MAX_BANKS = 64,
};

/* Numbers in both headers are big-endian. */
typedef struct {
  char signature[16];
  guint8 header_size[4], version[2], hardware[2];
  guint8 exrom, game;
  guint8 reserved[6];
  guint8 name[32];
} FileHeader;

typedef struct {
  char signature[4];
  guint8 packet_size[4], type[2], bank[2], address[2], size[2];
} ChipHeader;

typedef struct {
  guint8 bank[C64_MAX_FILES], page[C64_MAX_FILES], offset[C64_MAX_FILES];
} Directory;

#define BIG_ENDIAN_WORD(value) ((value) >> 8), ((value) &0xff)

static void
append_erased (GByteArray *rom, gsize new_size)
{
  gsize size = rom->len;

  g_byte_array_set_size (rom, new_size);
  memset (rom->data + size, TW_CRT_ERASED, new_size - size);
}

static void
append_bytes (GByteArray *rom, GBytes *bytes)
{
  g_byte_array_append (rom, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Every bank's contents, in order. */
static GByteArray *
lay_out (const TwCrtType *type, GBytes *low, const guint8 *high, const GPtrArray *files)
{
  gsize bank_size = type->chips * TW_CRT_CHIP_SIZE;
  GByteArray *rom = g_byte_array_new ();
  Directory directory = { 0 };

  append_bytes (rom, low);
  append_erased (rom, TW_CRT_CHIP_SIZE);
  if (high != NULL)
    g_byte_array_append (rom, high, TW_CRT_CHIP_SIZE);
  for (guint i = 0; i < files->len; i++) {
    directory.bank[i] = rom->len / bank_size;
    directory.page[i] = rom->len % bank_size / 256;
    directory.offset[i] = rom->len % 256;
    append_bytes (rom, files->pdata[i]);
  }
  memcpy (rom->data + g_bytes_get_size (low), &directory, sizeof directory);
  append_erased (rom, MAX ((rom->len + bank_size - 1) / bank_size, type->min_banks) * bank_size);
  return rom;
}

static void
append_chip (GByteArray *image, guint bank, guint address, const guint8 *contents)
{
  ChipHeader header = {
    .signature = { 'C', 'H', 'I', 'P' },
    .packet_size = { 0, 0, BIG_ENDIAN_WORD (sizeof header + TW_CRT_CHIP_SIZE) },
    .type = { 0, FLASH_CHIP },
    .bank = { 0, bank },
    .address = { BIG_ENDIAN_WORD (address) },
    .size = { BIG_ENDIAN_WORD (TW_CRT_CHIP_SIZE) },
  };

  g_byte_array_append (image, (const guint8 *) &header, sizeof header);
  g_byte_array_append (image, contents, TW_CRT_CHIP_SIZE);
}

GBytes *
tw_crt_write (const TwCrtType *type, const char *name, GBytes *low, const guint8 *high, const GPtrArray *files)
{
  g_autoptr (GByteArray) rom = lay_out (type, low, high, files);
  guint chips = rom->len / TW_CRT_CHIP_SIZE;
  GByteArray *image = g_byte_array_sized_new (sizeof (FileHeader) + chips * sizeof (ChipHeader) + rom->len);
  FileHeader header = {
    .signature = "C64 CARTRIDGE   ",
    .header_size = { 0, 0, 0, sizeof header },
    .version = { 1, 0 },
    .hardware = { 0, type->hardware },
    .exrom = type->exrom,
    .game = type->game,
  };

  tw_medium_put_name (header.name, sizeof header.name - 1, name, '\0');
  g_byte_array_append (image, (const guint8 *) &header, sizeof header);
  for (guint chip = 0; chip < chips; chip++)
    append_chip (image, chip / type->chips, ROM_START + chip % type->chips * TW_CRT_CHIP_SIZE,
                 rom->data + chip * TW_CRT_CHIP_SIZE);
  return g_byte_array_free_to_bytes (image);
}

/* Appends the packets that start at `offset`, unless any is broken. Erased chips are left out. */
static gboolean
append_banks (GByteArray *to, GBytes *from, gsize offset, guint first)
{
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data (from, &size);

  for (; offset + sizeof (ChipHeader) + TW_CRT_CHIP_SIZE <= size; offset += sizeof (ChipHeader) + TW_CRT_CHIP_SIZE) {
    const ChipHeader *header = (const ChipHeader *) (bytes + offset);
    const guint8 *chip = bytes + offset + sizeof *header;

    if (memcmp (header->signature, "CHIP", sizeof header->signature) != 0 || header->bank[1] >= MAX_BANKS)
      return FALSE;
    if (header->bank[1] >= first && (chip[0] != TW_CRT_ERASED || memcmp (chip, chip + 1, TW_CRT_CHIP_SIZE - 1) != 0))
      append_chip (to, header->bank[1], header->address[0] << 8 == ROM_START ? ROM_START : ROM_START + TW_CRT_CHIP_SIZE,
                   chip);
  }
  return offset == size;
}

GBytes *
tw_crt_copy_banks (GBytes *image, guint first)
{
  g_autoptr (GByteArray) banks = g_byte_array_new ();

  return append_banks (banks, image, sizeof (FileHeader), first) && banks->len > 0
             ? g_byte_array_free_to_bytes (g_steal_pointer (&banks))
             : NULL;
}

GBytes *
tw_crt_add_banks (GBytes *image, GBytes *banks, guint first)
{
  g_autoptr (GByteArray) copy = g_bytes_unref_to_array (g_bytes_ref (image));

  return append_banks (copy, banks, 0, first) ? g_byte_array_free_to_bytes (g_steal_pointer (&copy)) : NULL;
}
