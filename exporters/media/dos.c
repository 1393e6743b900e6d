#include "exporters/media/dos.h"

#include "exporters/media/medium.h"
#include "exporters/media/pace.h"

enum {
  MAX_TRACKS = 80,
  FEW_SECTORS = 6,
  LONG_WAIT = 2, /* sectors */
  CLOSED_DEL = 0x80,
  CLOSED_PRG = 0x82,
};

typedef struct {
  guint8 track, sector;
} Place;

typedef struct {
  Place next; /* in a chain's last sector: track 0, and the offset of the last byte used */
  guint8 data[TW_BLOCK_SIZE];
} Block;

typedef struct {
  Place next_sector; /* in a sector's first entry */
  guint8 type;
  Place start;
  guint8 name[TW_DISK_NAME_SIZE];
  guint8 unused[9];
  guint8 blocks[2];
} Entry;

typedef union {
  Block block;
  Entry entries[TW_DOS_ENTRIES_PER_SECTOR];
} Sector;

G_STATIC_ASSERT (sizeof (Sector) == TW_DOS_SECTOR_SIZE);

typedef struct {
  const TwDosFormat *format;
  Sector *sectors;
  guint64 free[MAX_TRACKS + 1];
  Place last_block;
  guint files;
  int spare; /* blocks that no file needs, off the directory's track */
  gboolean use_cache;
} Disk;

static guint
sectors_before (const TwDosFormat *format, guint track)
{
  guint count = 0;

  for (guint earlier = 1; earlier < track; earlier++)
    count += format->sectors_on (earlier);
  return count;
}

static guint
count_sectors (const TwDosFormat *format)
{
  return sectors_before (format, format->tracks + 1);
}

static guint
directory_sectors (guint entries)
{
  return (entries + TW_DOS_ENTRIES_PER_SECTOR - 1) / TW_DOS_ENTRIES_PER_SECTOR;
}

guint
tw_dos_max_entries (const TwDosFormat *format)
{
  return (format->sectors_on (format->directory_track) - format->header_sectors) * TW_DOS_ENTRIES_PER_SECTOR;
}

guint
tw_dos_blocks (const TwDosFormat *format, guint entries)
{
  return count_sectors (format) - format->header_sectors -
         directory_sectors (MIN (entries, tw_dos_max_entries (format)));
}

static Sector *
sector_at (const Disk *disk, Place place)
{
  return disk->sectors + sectors_before (disk->format, place.track) + place.sector;
}

/* Takes the first free sector at or after this one, on a track that has one. */
static Place
allocate (Disk *disk, guint track, guint sector)
{
  const guint count = disk->format->sectors_on (track);

  while ((disk->free[track] >> sector % count & 1) == 0)
    sector++;
  disk->free[track] ^= (guint64) 1 << sector % count;
  return (Place){ track, sector % count };
}

/* Away from the directory, so that the head has the least way to the first files. Its own track comes last. */
static guint
next_track (const TwDosFormat *format, guint track)
{
  if (track == 1)
    return format->directory_track + 1;
  if (track == format->tracks)
    return format->directory_track;
  return track < format->directory_track ? track - 1 : track + 1;
}

typedef struct {
  Place place;
  guint gap, least_gap; /* in sectors, from the last block */
} Choice;

/* The track has a free sector. `pace` may be NULL. */
static Choice
choose_on (const Disk *disk, guint track, const TwPace *pace)
{
  const TwDosFormat *format = disk->format;
  const Place last = disk->last_block;
  const guint count = format->sectors_on (track);
  const guint least =
      pace != NULL ? tw_pace_least_gap (pace, count, ABS ((int) track - last.track)) : format->file_interleave;
  guint from = last.sector, gap = least;

  if (format->is_paced)
    from = tw_pace_sector_beside (last.track, last.sector, format->sectors_on (last.track), track, count);
  while ((disk->free[track] >> (from + gap) % count & 1) == 0)
    gap++;
  return (Choice){ { track, (from + gap) % count }, gap, least };
}

static int
count_free (const Disk *disk, guint track)
{
  int count = 0;

  for (guint64 free = disk->free[track]; free != 0; free >>= 1)
    count += free & 1;
  return count;
}

/* A track's last few sectors are slow to come round, so they stay free if the disk can spare them. */
static Place
allocate_block (Disk *disk, TwPace *pace)
{
  const guint track = disk->last_block.track;
  const int left = count_free (disk, track);
  Choice choice = choose_on (disk, left > 0 ? track : next_track (disk->format, track), pace);

  if (pace != NULL && left > 0 && left <= MIN (disk->spare, FEW_SECTORS) && choice.gap > choice.least_gap + LONG_WAIT) {
    disk->spare -= left;
    choice = choose_on (disk, next_track (disk->format, track), pace);
  }
  if (pace != NULL)
    tw_pace_advance (pace, disk->format->sectors_on (choice.place.track), choice.gap);
  disk->last_block = allocate (disk, choice.place.track, choice.place.sector);
  return disk->last_block;
}

/* NULL for the disk's first entry, which the DOS reads. */
static TwPace *
start_pace (Disk *disk, const TwDirectoryEntry *entry)
{
  if (!disk->format->is_paced || disk->files++ == 0)
    return NULL;
  return tw_pace_new (entry->contents, g_str_equal (entry->name, "00"), disk->use_cache);
}

static void
write_blocks (Disk *disk, Place *link, const TwDirectoryEntry *source)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (source->contents, &size);
  g_autoptr (TwPace) pace = start_pace (disk, source);

  for (gsize done = 0; done < size; done += TW_BLOCK_SIZE) {
    gsize count = MIN (size - done, TW_BLOCK_SIZE);
    Block *block = NULL;

    *link = allocate_block (disk, done > 0 ? pace : NULL);
    block = &sector_at (disk, *link)->block;
    memcpy (block->data, data + done, count);
    block->next = (Place){ 0, sizeof (Place) + count - 1 };
    link = &block->next;
  }
}

static void
write_entry (Disk *disk, Entry *entry, const TwDirectoryEntry *source)
{
  const guint blocks = tw_blocks (source->contents);

  entry->type = source->contents != NULL ? CLOSED_PRG : CLOSED_DEL;
  memset (entry->name, TW_DOS_PADDING, sizeof entry->name);
  memcpy (entry->name, source->name, strlen (source->name));
  entry->blocks[0] = blocks & 0xff;
  entry->blocks[1] = blocks >> 8;
  if (source->contents != NULL)
    write_blocks (disk, &entry->start, source);
}

/* All of it comes before any file, which may then have what is left of its track. Returns its first sector. */
static Place
allocate_directory (Disk *disk, guint entries)
{
  const TwDosFormat *format = disk->format;
  Block *header = &sector_at (disk, (Place){ format->directory_track, 0 })->block, *last = header;
  guint sector = format->header_sectors;

  disk->free[format->directory_track] &= G_MAXUINT64 << format->header_sectors;
  for (guint i = 0; i < directory_sectors (entries); i++) {
    last->next = allocate (disk, format->directory_track, sector);
    sector = last->next.sector + format->directory_interleave;
    last = &sector_at (disk, last->next)->block;
  }
  last->next = (Place){ 0, 0xff };
  return header->next;
}

GBytes *
tw_dos_write (const TwDosFormat *format, const TwDirectory *directory)
{
  Disk disk = { format, g_new0 (Sector, count_sectors (format)), .last_block = { format->directory_track - 1, 0 },
                .use_cache = directory->use_cache };
  const GArray *entries = directory->entries;
  Sector *sector = NULL;

  for (guint track = 1; track <= format->tracks; track++)
    disk.free[track] = ((guint64) 1 << format->sectors_on (track)) - 1;
  disk.spare = (int) (count_sectors (format) - format->sectors_on (format->directory_track));
  for (guint i = 0; i < entries->len; i++)
    disk.spare -= (int) tw_blocks (g_array_index (entries, TwDirectoryEntry, i).contents);
  sector = sector_at (&disk, allocate_directory (&disk, entries->len));
  for (guint i = 0; i < entries->len; i++) {
    if (i > 0 && i % TW_DOS_ENTRIES_PER_SECTOR == 0)
      sector = sector_at (&disk, sector->block.next);
    write_entry (&disk, &sector->entries[i % TW_DOS_ENTRIES_PER_SECTOR], &g_array_index (entries, TwDirectoryEntry, i));
  }
  format->write_header ((guint8 *) sector_at (&disk, (Place){ format->directory_track, 0 }), directory, disk.free);
  return g_bytes_new_take (disk.sectors, count_sectors (format) * sizeof (Sector));
}

static gboolean
is_on_disk (const TwDosFormat *format, Place place)
{
  return place.track >= 1 && place.track <= format->tracks && place.sector < format->sectors_on (place.track);
}

gboolean
tw_dos_starts_with (const TwDosFormat *format, GBytes *image, GBytes *contents)
{
  const Disk disk = { .format = format, .sectors = (Sector *) g_bytes_get_data (image, NULL) };
  Place start;

  if (g_bytes_get_size (image) != count_sectors (format) * sizeof (Sector))
    return FALSE;
  start = sector_at (&disk, (Place){ format->directory_track, format->header_sectors })->entries[0].start;
  return is_on_disk (format, start) && memcmp (sector_at (&disk, start)->block.data, g_bytes_get_data (contents, NULL),
                                               g_bytes_get_size (contents)) == 0;
}

static const Entry *
find_entry (const Disk *disk, const char *name)
{
  Place place = { disk->format->directory_track, disk->format->header_sectors };
  guint8 padded[TW_DISK_NAME_SIZE];

  tw_medium_put_name (padded, sizeof padded, name, TW_DOS_PADDING);
  for (guint i = 0; i < disk->format->sectors_on (disk->format->directory_track) && is_on_disk (disk->format, place);
       i++) {
    const Sector *sector = sector_at (disk, place);

    for (const Entry *entry = sector->entries; entry < sector->entries + TW_DOS_ENTRIES_PER_SECTOR; entry++) {
      if (entry->type == CLOSED_PRG && memcmp (entry->name, padded, sizeof padded) == 0)
        return entry;
    }
    place = sector->block.next;
  }
  return NULL;
}

gboolean
tw_dos_find_blocks (const TwDosFormat *format, GBytes *image, const char *name, gsize *offsets, guint count)
{
  const Disk disk = { .format = format, .sectors = (Sector *) g_bytes_get_data (image, NULL) };
  const Entry *entry =
      g_bytes_get_size (image) == count_sectors (format) * sizeof (Sector) ? find_entry (&disk, name) : NULL;
  Place place = entry != NULL ? entry->start : (Place){ 0 };

  for (guint i = 0; i < count; i++) {
    if (!is_on_disk (format, place))
      return FALSE;
    offsets[i] = sector_at (&disk, place)->block.data - (const guint8 *) disk.sectors;
    place = sector_at (&disk, place)->block.next;
  }
  return place.track == 0;
}

guint8 *
tw_dos_put_free (guint8 *entry, guint64 free, guint size)
{
  for (guint sector = 0; sector < 8 * size; sector++)
    entry[0] += free >> sector & 1;
  for (guint i = 0; i < size; i++)
    entry[1 + i] = (guint8) (free >> 8 * i);
  return entry + 1 + size;
}

void
tw_dos_put_label (guint8 *field, gsize size, const TwDirectory *directory, const char *dos_type)
{
  g_autofree char *id_and_type = g_strdup_printf ("%s%c%s", directory->id, TW_DOS_PADDING, dos_type);
  const gsize id_place = TW_DISK_NAME_SIZE + 2;

  tw_medium_put_name (field, id_place, directory->name, TW_DOS_PADDING);
  tw_medium_put_name (field + id_place, size - id_place, id_and_type, TW_DOS_PADDING);
}
