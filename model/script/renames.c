#include "model/script/renames.h"

#include "model/script/names.h"
#include "model/snapshot-private.h"

static gboolean
is_rename (const TwChange *change)
{
  const TwRecord *before = change->before, *after = change->after;

  return before != NULL && after != NULL && !g_str_equal (before->name, after->name);
}

static gboolean
adds_namesake (TwSnapshot *snapshot, const TwChange *change)
{
  const TwRecord *after = change->after;

  return change->before == NULL && after != NULL && after->name[0] != '\0' &&
         tw_snapshot_count_named (snapshot, after->kind, after->name) > 1;
}

gboolean
tw_scripts_are_affected (TwSnapshot *snapshot, const GArray *changes)
{
  if (tw_snapshot_list (snapshot, TW_KIND_SCRIPT).length + tw_snapshot_list (snapshot, TW_KIND_MODULE).length == 0)
    return FALSE;
  for (guint i = 0; i < changes->len; i++) {
    const TwChange *change = &g_array_index (changes, TwChange, i);

    if (tw_script_can_name (change->kind) && (is_rename (change) || adds_namesake (snapshot, change)))
      return TRUE;
  }
  return FALSE;
}

/* The project before the changes, as far as scripts and modules can tell. */
static TwSnapshot *
snapshot_before (TwProject *project, const GArray *changes)
{
  TwSnapshot *before = tw_project_snapshot (project);

  for (guint i = 0; i < changes->len; i++) {
    const TwChange *change = &g_array_index (changes, TwChange, i);

    if (tw_script_can_name (change->kind) || change->kind == TW_KIND_MODULE)
      tw_snapshot_set (&before, change->kind, change->id, change->before);
  }
  return before;
}

static void
carry (TwProject *project, const TwSource *source, TwSnapshot *from, gboolean only_lost)
{
  const TwSource *present = tw_snapshot_get (tw_project_peek (project), source->base.kind, source->base.id);
  g_autofree char *text = tw_source_carry (source, from, tw_project_peek (project), only_lost);
  TwSource *changed;

  if (present == NULL || g_str_equal (present->text, text))
    return;
  changed = tw_record_copy (present);
  g_free (changed->text);
  changed->text = g_steal_pointer (&text);
  tw_project_restore (project, changed);
}

void
tw_scripts_follow_edit (TwProject *project, const GArray *changes)
{
  g_autoptr (TwSnapshot) before = snapshot_before (project, changes);
  g_autoptr (GPtrArray) sources = tw_sources_list (tw_project_peek (project));

  for (guint i = 0; i < sources->len; i++) {
    const TwSource *source = sources->pdata[i], *was = tw_snapshot_get (before, source->base.kind, source->base.id);

    carry (project, source, before, was == NULL || !g_str_equal (was->text, source->text));
  }
}

void
tw_scripts_follow_step (TwProject *project, const GArray *step)
{
  g_autoptr (TwSnapshot) before = snapshot_before (project, step);

  tw_scripts_carry (project, before, before);
}

void
tw_scripts_carry (TwProject *project, TwSnapshot *holder, TwSnapshot *from)
{
  g_autoptr (GPtrArray) sources = tw_sources_list (holder);

  for (guint i = 0; i < sources->len; i++)
    carry (project, sources->pdata[i], from, FALSE);
}
