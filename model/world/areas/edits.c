#include "model/world/areas/edits.h"

#include "model/field.h"
#include "model/world/areas/space.h"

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

static gboolean
is_in_world (int coordinate)
{
  return coordinate >= -TW_MAX_WORLD_COORDINATE && coordinate <= TW_MAX_WORLD_COORDINATE;
}

gboolean
tw_edits_check_bounds (TwSnapshot *snapshot, const TwArea *area, TwRect bounds, GError **error)
{
  const TwField *cells = tw_fields_find (tw_kind_info (TW_KIND_AREA)->fields, "cells");
  const TwArea *obstacle;

  if (!tw_field_check_size (cells, bounds.width, bounds.height, error)) {
    g_prefix_error (error, "No area can be like that: ");
    return FALSE;
  }
  if (!is_in_world (bounds.x) || !is_in_world (bounds.y))
    return tw_fail (error, TW_ERROR_TOO_LARGE, "The world ends %d tiles from its middle.", TW_MAX_WORLD_COORDINATE);
  obstacle = tw_world_obstacle (snapshot, area, bounds);
  return obstacle == NULL || tw_fail (error, TW_ERROR_INVALID, "That would overlap “%s”.", obstacle->base.name);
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
