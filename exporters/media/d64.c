/* A 35-track 1541 disk of ordinary files: the boot program, and then each of the game's, named by its number. */
#include "exporters/media/medium.h"

enum {
  TRACKS = 35,
  SECTORS = 683,
  FILE_SECTORS = 664,
  DIRECTORY_TRACK = 18,
  DIRECTORY_ENTRIES = 144,
  ENTRIES_PER_SECTOR = 8,
  DATA_SIZE = 254,
  FILE_INTERLEAVE = 10,
  DIRECTORY_INTERLEAVE = 3,
  CLOSED_PRG = 0x82,
  PADDING = 0xa0,
};

typedef struct {
  guint8 track, sector;
} Place;

typedef struct {
  Place next; /* in a chain's last sector: track 0, and the offset of the last byte used */
  guint8 data[DATA_SIZE];
} Block;

typedef struct {
  Place next_sector; /* in a sector's first entry */
  guint8 type;
  Place start;
  guint8 name[16];
  guint8 unused[9];
  guint8 blocks[2];
} Entry;

typedef struct {
  guint8 count, bits[3];
} FreeSectors;

typedef struct {
  Place directory;
  guint8 dos_version, unused;
  FreeSectors free[TRACKS];
  guint8 name[16], gap[2];
  guint8 id_and_dos_type[9];
} Header;

typedef union {
  Block block;
  Entry entries[ENTRIES_PER_SECTOR];
  Header header;
} Sector;

G_STATIC_ASSERT (sizeof (Sector) == 256);

typedef struct {
  Sector *sectors;
  Header *header;
  Place last_block, last_directory_sector;
  guint entries;
} Disk;

static guint
sectors_on (guint track)
{
  return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

static Sector *
sector_at (const Disk *disk, Place place)
{
  Sector *sector = disk->sectors + place.sector;

  for (guint track = 1; track < place.track; track++)
    sector += sectors_on (track);
  return sector;
}

/* Takes the first free sector at or after this one, on a track that has one. */
static Place
allocate (Disk *disk, guint track, guint sector)
{
  FreeSectors *free_sectors = &disk->header->free[track - 1];

  for (;; sector++) {
    sector %= sectors_on (track);
    if (free_sectors->bits[sector / 8] & 1 << sector % 8)
      break;
  }
  free_sectors->bits[sector / 8] ^= 1 << sector % 8;
  free_sectors->count--;
  return (Place){ track, sector };
}

/* Fills the tracks away from the directory, so that the head has the least way to the first files. */
static Place
allocate_block (Disk *disk)
{
  guint track = disk->last_block.track;

  if (disk->header->free[track - 1].count == 0)
    track = track == 1 ? DIRECTORY_TRACK + 1 : track < DIRECTORY_TRACK ? track - 1 : track + 1;
  disk->last_block = allocate (disk, track, disk->last_block.sector + FILE_INTERLEAVE);
  return disk->last_block;
}

static Entry *
allocate_entry (Disk *disk)
{
  guint index = disk->entries++ % ENTRIES_PER_SECTOR;
  Place *last = &disk->last_directory_sector;

  if (index == 0) {
    Block *previous = &sector_at (disk, *last)->block;

    *last = allocate (disk, DIRECTORY_TRACK, last->sector == 0 ? 1 : last->sector + DIRECTORY_INTERLEAVE);
    previous->next = *last;
    sector_at (disk, *last)->block.next = (Place){ 0, 0xff };
  }
  return &sector_at (disk, *last)->entries[index];
}

static void
add_file (Disk *disk, const char *name, GBytes *contents)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (contents, &size);
  Entry *entry = allocate_entry (disk);
  Place *link = &entry->start;
  guint blocks = 0;

  for (gsize done = 0; done < size; done += DATA_SIZE, blocks++) {
    gsize count = MIN (size - done, DATA_SIZE);
    Block *block = NULL;

    *link = allocate_block (disk);
    block = &sector_at (disk, *link)->block;
    memcpy (block->data, data + done, count);
    block->next = (Place){ 0, sizeof (Place) + count - 1 };
    link = &block->next;
  }
  entry->type = CLOSED_PRG;
  tw_medium_put_name (entry->name, sizeof entry->name, name, PADDING);
  entry->blocks[0] = blocks & 0xff;
  entry->blocks[1] = blocks >> 8;
}

static Disk
format (const char *name)
{
  Disk disk = { .sectors = g_new0 (Sector, SECTORS), .last_block = { DIRECTORY_TRACK - 1, 0 } };

  disk.header = &sector_at (&disk, (Place){ DIRECTORY_TRACK, 0 })->header;
  disk.header->dos_version = 'A';
  tw_medium_put_name (disk.header->name, sizeof disk.header->name, name, PADDING);
  memset (disk.header->gap, PADDING, sizeof disk.header->gap);
  tw_medium_put_name (disk.header->id_and_dos_type, sizeof disk.header->id_and_dos_type, "TW\2402A", PADDING);
  for (guint track = 1; track <= TRACKS; track++)
    disk.header->free[track - 1] =
        (FreeSectors){ sectors_on (track), { 0xff, 0xff, (1 << (sectors_on (track) - 16)) - 1 } };
  disk.last_directory_sector = allocate (&disk, DIRECTORY_TRACK, 0);
  return disk;
}

static gsize
capacity (GBytes *boot)
{
  return FILE_SECTORS * DATA_SIZE - tw_media_footprint (TW_TARGET_D64, g_bytes_get_size (boot));
}

static GBytes *
write_image (GBytes *boot, const char *name, const GPtrArray *files)
{
  gboolean looks_like_number = strlen (name) == 2 && g_ascii_isxdigit (name[0]) && g_ascii_isxdigit (name[1]);
  g_autofree char *boot_name = g_strconcat (name, looks_like_number ? " GAME" : "", NULL);
  Disk disk = format (name);

  add_file (&disk, boot_name, boot);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *number = g_strdup_printf ("%02X", i);

    add_file (&disk, number, files->pdata[i]);
  }
  return g_bytes_new_take (disk.sectors, SECTORS * sizeof (Sector));
}

const TwMedium tw_medium_d64 = {
  .info = { "d64", "1541 disk", "d64" },
  .boot = "/tilewright/boot/disk.bin",
  .unit = DATA_SIZE,
  .max_files = DIRECTORY_ENTRIES - 1,
  .capacity = capacity,
  .write = write_image,
};
