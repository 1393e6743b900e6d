#include "model/editing.h"

gconstpointer
tw_editing_require (TwProject *project, TwKind kind, TwId id, GError **error)
{
  gconstpointer record = tw_snapshot_get (tw_project_peek (project), kind, id);

  if (record == NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND, "That %s no longer exists.", tw_kind_name (kind));
  return record;
}

gboolean
tw_editing_put (TwProject *project, const char *label, gpointer record, GError **error)
{
  tw_project_begin (project, label);
  tw_project_put (project, record);
  return tw_project_commit (project, error);
}

TwId
tw_editing_add (TwProject *project, const char *label, gpointer record, GError **error)
{
  const TwId id = ((const TwRecord *) record)->id;

  return tw_editing_put (project, label, record, error) ? id : TW_ID_NONE;
}

gboolean
tw_editing_finish (TwProject *project, gboolean keep, GError **error)
{
  if (keep)
    return tw_project_commit (project, error);
  tw_project_abort (project);
  return FALSE;
}

gpointer
tw_record_clone (gconstpointer record, TwId owner)
{
  TwRecord *clone = tw_record_copy (record);

  clone->id = tw_id_new ();
  clone->owner = owner;
  clone->order = 0;
  return clone;
}
