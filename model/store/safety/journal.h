/* Changes the files of a text form all or not at all. A journal in the folder lists the changes until the last is made,
 * so that whoever next uses the folder can finish what a killed program began. */
#pragma once

#include <gio/gio.h>

#define TW_JOURNAL_FILE ".unfinished-export"

/* Removes the `stale` paths, then writes `texts`, which maps paths to contents. All paths are within the folder. */
gboolean tw_journal_carry_out (GFile *folder, const GPtrArray *stale, GHashTable *texts, GError **error);

/* Makes what is left of a journal's changes, if there is one. It passes over a file that has been edited since. */
gboolean tw_journal_finish (GFile *folder, GError **error);
