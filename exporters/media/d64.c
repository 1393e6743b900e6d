/* A 35-track 1541 disk. */
#include <glib/gi18n.h>

#include "exporters/media/medium.h"

enum {
  TRACKS = 35,
  VERSION_PLACE = 2,
  MAP_PLACE = 4,
  LABEL_SIZE = 27,
};

static guint
sectors_on (guint track)
{
  return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

static void
write_header (guint8 *sector, const TwDirectory *directory, const guint64 *free)
{
  guint8 *next = sector + MAP_PLACE;

  sector[VERSION_PLACE] = 'A';
  for (guint track = 1; track <= TRACKS; track++)
    next = tw_dos_put_free (next, free[track], 3);
  tw_dos_put_label (next, LABEL_SIZE, directory, "2A");
}

static const TwDosFormat format = {
  .tracks = TRACKS,
  .directory_track = 18,
  .header_sectors = 1,
  .file_interleave = 10,
  .directory_interleave = 3,
  .is_paced = TRUE,
  .sectors_on = sectors_on,
  .write_header = write_header,
};

const TwMedium tw_medium_d64 = {
  .info = { "d64", N_ ("1541 disk"), "d64", .is_disk = TRUE },
  .boot = "/tilewright/boot/disk.bin",
  .unit = TW_BLOCK_SIZE,
  .format = &format,
};
