/* A whole project at one moment. While you hold a reference it never changes, and any thread may read it.
 *
 *     TW_EACH (TwArea, area, tw_snapshot_list (snapshot, TW_KIND_AREA)) {
 *       TW_EACH (TwActor, actor, tw_snapshot_children (snapshot, TW_KIND_ACTOR, area->base.id))
 *         ...
 *     }
 *
 * Records and lists are borrowed from the snapshot.
 */
#pragma once

#include "model/graphics/sprite.h"
#include "model/script/source.h"
#include "model/world/world.h"

typedef struct TwSnapshot TwSnapshot;

/* Records in their stable order. `items` is never NULL and ends with NULL. */
typedef struct {
  const gconstpointer *items;
  guint length;
} TwList;

/* One loop, so `break` and `continue` work as usual. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name
#define TW_EACH(Type, item, list)                                                                                      \
  for (const Type *const *item##_at = (const Type *const *) (list).items, *item; (item = *item##_at) != NULL;          \
       item##_at++)
// NOLINTEND(bugprone-macro-parentheses)

TwSnapshot *tw_snapshot_ref (TwSnapshot *snapshot);
void tw_snapshot_unref (TwSnapshot *snapshot);

/* NULL if there is no such record of that kind. Constant time. */
gconstpointer tw_snapshot_get (TwSnapshot *snapshot, TwKind kind, TwId id);

/* The first record of exactly this name, or NULL. */
gconstpointer tw_snapshot_find (TwSnapshot *snapshot, TwKind kind, const char *name);

/* Never NULL. */
const TwGame *tw_snapshot_game (TwSnapshot *snapshot);

TwList tw_snapshot_list (TwSnapshot *snapshot, TwKind kind);
TwList tw_snapshot_children (TwSnapshot *snapshot, TwKind kind, TwId owner);

gboolean tw_snapshot_equal (TwSnapshot *a, TwSnapshot *b);

/* `wanted` if no record of the kind has that name, otherwise "wanted 2", "wanted 3", ... */
char *tw_snapshot_unique_name (TwSnapshot *snapshot, TwKind kind, const char *wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSnapshot, tw_snapshot_unref)
