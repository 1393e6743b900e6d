/* What the disks share: Commodore DOS's chains of blocks, and its directory. */
#pragma once

#include "exporters/media/directory.h"

#define TW_DOS_SECTOR_SIZE 256
#define TW_DOS_ENTRIES_PER_SECTOR 8
#define TW_DOS_PADDING 0xa0

typedef struct {
  guint tracks, directory_track;
  guint header_sectors; /* at the start of that track; the directory follows */
  guint file_interleave, directory_interleave;
  gboolean is_paced; /* for the fastloader: file_interleave is then only for the first file, and between files */
  guint (*sectors_on) (guint track);

  /* Fills the header sectors in, but for the first one's link. Bit n of free[t] is sector n of track t. */
  void (*write_header) (guint8 *sectors, const TwDirectory *directory, const guint64 *free);
} TwDosFormat;

/* The blocks that files can have beside a directory of so many entries. */
guint tw_dos_blocks (const TwDosFormat *format, guint entries);
guint tw_dos_max_entries (const TwDosFormat *format);

/* The entries fit. */
GBytes *tw_dos_write (const TwDosFormat *format, const TwDirectory *directory);

/* Whether this is a disk whose first file is that one block. */
gboolean tw_dos_starts_with (const TwDosFormat *format, GBytes *image, GBytes *contents);

/* Finds where in an image, which may be damaged, the data of each of a file's blocks is. FALSE unless it is a closed
 * PRG file of `count` blocks. */
gboolean tw_dos_find_blocks (const TwDosFormat *format, GBytes *image, const char *name, gsize *offsets, guint count);

/* For write_header. A track's entry in the map is a count of its free sectors, and `size` bytes of bits. */
guint8 *tw_dos_put_free (guint8 *entry, guint64 free, guint size);

/* The name, id and DOS type, padded to `size`. */
void tw_dos_put_label (guint8 *field, gsize size, const TwDirectory *directory, const char *dos_type);
