/* A disk's name, id and directory art, in PETSCII. */
#pragma once

#include "model/problem.h"
#include "model/world/world.h"

#define TW_DISK_NAME_SIZE 16
#define TW_DISK_ID_SIZE 2
#define TW_DISK_MAX_ART_LINES 128

typedef struct {
  char name[TW_DISK_NAME_SIZE + 1], id[TW_DISK_ID_SIZE + 1]; /* empty if the game sets none */
  guint art_lines;
  char art[TW_DISK_MAX_ART_LINES][TW_DISK_NAME_SIZE + 1];
} TwDiskLabel;

/* Adds an error for each text or line that a directory cannot show, and keeps what comes before the fault. */
void tw_disk_label_read (TwDiskLabel *label, const TwGame *game, GPtrArray *problems);

/* The UTF-8 that looks like this PETSCII. */
char *tw_petscii_to_utf8 (const char *petscii);

/* Every character that a label can have beside ASCII's, as UTF-8. */
char *tw_petscii_graphics (void);
