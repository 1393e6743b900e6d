/* Finding and reading the files of a text form, for import and export alike. */
#pragma once

#include <gio/gio.h>

#include "model/record.h"

#define TW_TEXT_GAME_FILE "game.json"
#define TW_TEXT_EXTENSION ".json"
#define TW_MAX_TEXT_FILE_BYTES (64 * 1024 * 1024)
#define TW_MAX_TEXT_RECORD_BYTES (256 * 1024 * 1024) /* what all of a folder's records take in memory */

/* The records read so far, in the order of their files. */
typedef struct {
  GPtrArray *records;
  gsize bytes;
  int version; /* the game file's */
} TwTextRecords;

void tw_text_records_clear (TwTextRecords *read);

/* The files that should each hold a record of a kind that has no owner, as sorted paths within the folder. */
GPtrArray *tw_text_list (GFile *folder, TwKind kind, GError **error);

/* Adds the paths of a subfolder's files that have this extension, in any letter case. */
gboolean tw_text_add_paths (GPtrArray *paths, GFile *folder, const char *subfolder, const char *extension,
                            GError **error);

/* The contents are followed by a NUL. */
GBytes *tw_text_load (GFile *file, GError **error);

/* Adds a file's record and all that it owns, each validated, to `read`, which may be zeroed. */
gboolean tw_text_read (GFile *file, TwKind kind, TwTextRecords *read, GError **error);

/* The same for a file's contents, which a NUL follows. */
gboolean tw_text_parse (GBytes *text, TwKind kind, TwTextRecords *read, GError **error);

/* These fail if a file, or all records, have more bytes than a text form may. */
gboolean tw_text_check_length (guint64 bytes, GError **error);
gboolean tw_text_check_weight (gsize bytes, GError **error);

/* A text form may be a stranger's, so nothing is written through a symbolic link, nor plain text read. */
gboolean tw_text_check_no_link (GFile *file, GError **error);

/* Puts the file's name before a message, and returns FALSE. */
gboolean tw_text_blame (GFile *file, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwTextRecords, tw_text_records_clear)
