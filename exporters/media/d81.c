/* An 80-track 1581 disk. */
#include <glib/gi18n.h>

#include "exporters/media/medium.h"

enum {
  TRACKS = 80,
  DIRECTORY_TRACK = 40,
  MAPS = 2, /* sectors after the header, each for half of the tracks */
  VERSION = 'D',
  VERIFY_AND_CHECK = 0xc0,
  VERSION_PLACE = 2,
  LABEL_PLACE = 4,
  LABEL_SIZE = 25,
  MAP_PLACE = 16,
};

static guint
sectors_on (guint track)
{
  return 40;
}

static void
write_map (guint8 *sector, gboolean last, const char *id, const guint64 *free)
{
  const guint8 start[] = {
    last ? 0 : DIRECTORY_TRACK, last ? 0xff : MAPS, VERSION, VERSION ^ 0xff, id[0], id[1], VERIFY_AND_CHECK,
  };
  guint8 *next = sector + MAP_PLACE;

  memcpy (sector, start, sizeof start);
  for (guint i = 0; i < TRACKS / MAPS; i++)
    next = tw_dos_put_free (next, free[i], 5);
}

static void
write_header (guint8 *sectors, const TwDirectory *directory, const guint64 *free)
{
  sectors[VERSION_PLACE] = VERSION;
  tw_dos_put_label (sectors + LABEL_PLACE, LABEL_SIZE, directory, "3D");
  for (gsize map = 0; map < MAPS; map++)
    write_map (sectors + (1 + map) * TW_DOS_SECTOR_SIZE, map == MAPS - 1, directory->id,
               &free[1 + map * TRACKS / MAPS]);
}

/* The drive reads a whole track at once, so nothing is interleaved. */
static const TwDosFormat format = {
  .tracks = TRACKS,
  .directory_track = DIRECTORY_TRACK,
  .header_sectors = 1 + MAPS,
  .file_interleave = 1,
  .directory_interleave = 1,
  .sectors_on = sectors_on,
  .write_header = write_header,
};

const TwMedium tw_medium_d81 = {
  .info = { "d81", N_ ("1581 disk"), "d81", .is_disk = TRUE },
  .boot = "/tilewright/boot/disk.bin",
  .unit = TW_BLOCK_SIZE,
  .format = &format,
};
