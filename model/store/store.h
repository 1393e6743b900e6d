/* A project's file. It is open only during a call, so whatever is at the path then is what gets read or written, and
 * other programs may edit or replace it in between. A stamp shows whether they have. */
#pragma once

#include "model/snapshot.h"

typedef struct {
  gint64 token;    /* random, and new with each of Tilewright's writes: tells two copies of a file apart */
  guint32 counter; /* SQLite's own: shows edits by other tools */
} TwStamp;

typedef struct {
  char *path; /* absolute */
  const char *const *migrations;
  TwStamp stamp;     /* of the file as it was last read or written */
  gboolean outdated; /* a write has found another stamp */
} TwStore;

/* Does not touch the file. The number of `migrations` is the version that it reads and writes. */
TwStore *tw_store_new (const char *path, const char *const *migrations);
void tw_store_free (TwStore *store);

/* Replaces whatever is at the path, atomically. */
gboolean tw_store_create (TwStore *store, TwSnapshot *snapshot, GError **error);

/* Never changes the file: an older one is migrated in memory. */
TwSnapshot *tw_store_load (TwStore *store, GError **error);

/* Writes a set of changes.h in one transaction, unless the file has changed since it was read. That transaction also
 * migrates an older file. */
gboolean tw_store_write (TwStore *store, const GArray *changes, GError **error);

/* FALSE if the file has changed or cannot be read. */
gboolean tw_store_is_current (TwStore *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStore, tw_store_free)
