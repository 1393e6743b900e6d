/* The rows of the area tree: each level with its areas, or else what a search finds. It is a GListModel of
 * TwOutlineRows, and keeps the rows that an update leaves as they were. */
#pragma once

#include "editor/app/document.h"

#define TW_TYPE_OUTLINE_ROW (tw_outline_row_get_type ())
G_DECLARE_FINAL_TYPE (TwOutlineRow, tw_outline_row, TW, OUTLINE_ROW, GObject)

struct _TwOutlineRow {
  GObject parent;
  TwKind kind;
  TwId id;
  char *title;
  char *place;     /* the level or area of what a search found; empty in the tree */
  gboolean branch; /* a level of the tree */
  gboolean open;
};

typedef struct {
  GListStore *rows;
  GHashTable *closed; /* a set of the ids of levels */
  char *query;        /* empty for the tree */
} TwOutline;

/* In a large world, the levels are closed at first. */
void tw_outline_init (TwOutline *outline, TwSnapshot *snapshot);
void tw_outline_clear (TwOutline *outline);

/* Returns whether that changed anything. The rows follow at the next update. */
gboolean tw_outline_set_open (TwOutline *outline, TwId level, gboolean open);

gboolean tw_outline_is_affected (const TwOutline *outline, const TwChanges *changes);
void tw_outline_update (TwOutline *outline, TwSnapshot *snapshot);

/* G_MAXUINT if no row shows that record. */
guint tw_outline_find (const TwOutline *outline, TwId id);
