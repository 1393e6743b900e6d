/* Masters a game's numbered files, with the medium's boot code and loader, as a disk or cartridge image. */
#pragma once

#include "exporters/media/label.h"

typedef enum {
  TW_TARGET_EASYFLASH,
  TW_TARGET_GMOD2,
  TW_TARGET_D64,
  TW_TARGET_D81,
  TW_TARGET_FILES, /* see folder.h */
  TW_N_TARGETS,
} TwTarget;

typedef struct {
  const char *name;      /* as on the command line: "easyflash" */
  const char *title;     /* "EasyFlash cartridge" */
  const char *extension; /* "crt" */
  gboolean is_disk;      /* a drive reads it, and it counts in blocks */
  gsize bank_size;       /* of a cartridge */
} TwTargetInfo;

const TwTargetInfo *tw_target_info (TwTarget target);
gboolean tw_target_parse (const char *name, TwTarget *target);

typedef struct {
  gsize used, capacity; /* in bytes; a disk gives each file whole blocks. A folder's capacity is G_MAXUINT32. */
  guint max_files;
  gsize directory, boot, saves; /* the rest of the medium, in bytes too. Only a disk's directory counts by itself. */
} TwMediaUsage;

/* What one image holds. */
typedef struct {
  const char *title;        /* any UTF-8 */
  const TwDiskLabel *label; /* may be NULL */
  guint save_slots;
  const GPtrArray *files;  /* a GBytes for each, in the form that loader.inc gives; file 0 is the engine */
  const GByteArray *order; /* for a disk: the numbers of the files that it has, as they are used. NULL: all, in turn. */
  guint side;              /* from 1; 0 if the game has only one */
  GBytes *side_file;       /* see sides.def; NULL if it has only one */
  gboolean use_cache;
} TwMastering;

/* A TwMediaUsage with a 1541 disk's room for numbered files, for each count of them up to all. A longer directory
 * leaves less. */
GArray *tw_media_list_rooms (const TwMastering *mastering);
/* The files fit if neither the capacity nor max_files is exceeded. */
TwMediaUsage tw_media_measure (TwTarget target, const TwMastering *mastering);

/* Fails with TW_ERROR_TOO_LARGE, naming the limit and the excess, if the files do not fit. */
GBytes *tw_media_write (TwTarget target, const TwMastering *mastering, GError **error);

/* The label file of its boot code and loader; see c64runtime/tools/list-labels.py. */
GBytes *tw_media_labels (TwTarget target);

/* The start of a 1541 disk's listing, up to the numbered files, as UTF-8. */
char *tw_media_list (const TwMastering *mastering);

/* How much of the target's capacity one file of this size takes. */
gsize tw_media_footprint (TwTarget target, gsize size);
