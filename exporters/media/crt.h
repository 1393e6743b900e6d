/* What the cartridges share: the CRT file format, and the files' layout that c64runtime/loader/cartridge.inc reads.
 * Bank 0 holds the boot code and the directory, and the files lie end to end from bank 1. */
#pragma once

#include <glib.h>

#define TW_CRT_CHIP_SIZE 0x2000
#define TW_CRT_ERASED 0xff

typedef struct {
  guint8 hardware;    /* the CRT format's number for it */
  guint8 exrom, game; /* the levels of these lines at power-on */
  guint chips;        /* in a bank */
  guint min_banks;    /* erased banks pad the image to this many */
} TwCrtType;

/* `low` is the start of bank 0's first chip, which the directory follows. `high` is all of its second, if it has one.
 */
GBytes *tw_crt_write (const TwCrtType *type, const char *name, GBytes *low, const guint8 *high, const GPtrArray *files);

/* The packets of an image's banks from `first` on. NULL if it has none, or is broken. */
GBytes *tw_crt_copy_banks (GBytes *image, guint first);

/* A copy of an image that has no such banks, with those. NULL if `banks` is anything else. */
GBytes *tw_crt_add_banks (GBytes *image, GBytes *banks, guint first);
