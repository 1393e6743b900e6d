#include "model/world/areas/edits.h"

gconstpointer
tw_edits_require (TwProject *project, TwKind kind, TwId id, GError **error)
{
  gconstpointer record = tw_snapshot_get (tw_project_peek (project), kind, id);

  if (record == NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND, "That %s no longer exists.", tw_kind_name (kind));
  return record;
}

gboolean
tw_edits_put (TwProject *project, const char *label, gpointer record, GError **error)
{
  tw_project_begin (project, label);
  tw_project_put (project, record);
  return tw_project_commit (project, error);
}

void
tw_edits_unlink_deleted (TwProject *project, TwSnapshot *before)
{
  TW_EACH (TwObject, old, tw_snapshot_list (before, TW_KIND_OBJECT)) {
    const TwObject *object = tw_snapshot_get (tw_project_peek (project), TW_KIND_OBJECT, old->base.id);

    if (object != NULL && tw_snapshot_get (before, TW_KIND_OBJECT, object->target) != NULL &&
        tw_snapshot_get (tw_project_peek (project), TW_KIND_OBJECT, object->target) == NULL) {
      TwObject *unlinked = tw_record_copy (object);

      unlinked->target = TW_ID_NONE;
      tw_project_put (project, unlinked);
    }
  }
}
