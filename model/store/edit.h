/* An open edit. However often it changes a record, it holds only the first and the latest state. */
#pragma once

#include "model/project.h"

/* What a change must still be checked for. Each includes those before it. */
typedef enum {
  TW_CHECK_NOTHING,
  TW_CHECK_VALUES,
  TW_CHECK_NAME,
} TwCheck;

typedef struct TwEdit TwEdit;

struct TwEdit {
  TwEdit *outer;
  char *label;
  GPtrArray *entries;
  GHashTable *index; /* the entries, by kind and id */
};

TwEdit *tw_edit_new (const char *label, TwEdit *outer);
void tw_edit_free (TwEdit *edit);

void tw_edit_note (TwEdit *edit, const TwChange *change, TwCheck check);

/* `snapshot` has the edit's changes in it. */
gboolean tw_edit_validate (const TwEdit *edit, TwSnapshot *snapshot, GError **error);

/* The changes that leave a record with other values than it had, as a set of changes.h. */
GArray *tw_edit_changes (const TwEdit *edit);

/* The changes that tw_project_put made in this edit itself, rather than in an inner one. */
GArray *tw_edit_puts (const TwEdit *edit);

/* What to tell listeners: every record that was touched, since an inner edit may have shown it to them in between.
 * One that came and went counts as deleted. */
GArray *tw_edit_news (const TwEdit *edit, gboolean taken_back);

/* Makes its validated changes part of the outer edit. */
void tw_edit_merge_outward (const TwEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwEdit, tw_edit_free)
