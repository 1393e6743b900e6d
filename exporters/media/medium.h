/* What media.c needs from each medium's writer, and what the writers share. */
#pragma once

#include "exporters/media/dos.h"

typedef struct {
  TwTargetInfo info;
  const char *boot;          /* the boot code's resource */
  gsize unit;                /* a file takes a whole number of these */
  const TwDosFormat *format; /* of a disk */

  /* The rest is for cartridges. */

  /* The bytes that are left for files beside the boot code. */
  gsize (*capacity) (GBytes *boot);

  /* The files fit. `name` is not empty, and has only capitals, digits and marks that are alike in ASCII and PETSCII. */
  GBytes *(*write) (GBytes *boot, const char *name, const GPtrArray *files);
} TwMedium;

extern const TwMedium tw_medium_d64, tw_medium_d81, tw_medium_easyflash, tw_medium_files, tw_medium_gmod2;

/* Fills a fixed field with as much of `name` as fits, and then with `padding`. */
void tw_medium_put_name (guint8 *field, gsize size, const char *name, guint8 padding);

gboolean tw_medium_rename (const char *from, const char *to, GError **error);
