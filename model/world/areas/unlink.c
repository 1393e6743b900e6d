#include "model/world/areas/unlink.h"

void
tw_objects_unlink_deleted (TwProject *project, TwSnapshot *before)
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
