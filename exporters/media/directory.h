/* What a disk or a folder lists, whatever its format. */
#pragma once

#include "exporters/media/media.h"

#define TW_BLOCK_SIZE 254

typedef struct {
  char name[TW_DISK_NAME_SIZE + 1]; /* PETSCII */
  GBytes *contents;                 /* NULL for a line of art */
} TwDirectoryEntry;

typedef struct {
  char name[TW_DISK_NAME_SIZE + 1], id[TW_DISK_ID_SIZE + 1];
  GArray *entries;    /* TwDirectoryEntry. The first is what LOAD"*" gets. */
  gboolean use_cache; /* in laying its files out */
} TwDirectory;

/* All but the numbered files. `name` is the title, as a TwMedium gets it. */
TwDirectory *tw_directory_new (GBytes *boot, const char *name, const TwMastering *mastering);
void tw_directory_free (TwDirectory *directory);

void tw_directory_add_numbered (TwDirectory *directory, guint number, GBytes *contents);

/* The program that stands in for the game on later sides. */
GBytes *tw_directory_side_notice (guint side);

static inline guint
tw_blocks (GBytes *contents)
{
  return contents != NULL ? (guint) ((g_bytes_get_size (contents) + TW_BLOCK_SIZE - 1) / TW_BLOCK_SIZE) : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwDirectory, tw_directory_free)
