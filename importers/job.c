#include "importers/job.h"

#include <glib/gi18n.h>

void
tw_import_note (TwImportJob *job, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (job->notes, g_strdup_vprintf (_ (format), arguments));
  va_end (arguments);
}

gpointer
tw_import_new_record (TwImportJob *job, TwKind kind, const char *wanted)
{
  g_autofree char *name = tw_snapshot_unique_name (tw_project_peek (job->project), kind, wanted);

  return tw_record_new (kind, TW_ID_NONE, name);
}

gpointer
tw_import_new_subject (TwImportJob *job, TwKind kind)
{
  const char *wanted = job->name != NULL ? job->name : job->stem;
  TwRecord *record = tw_import_new_record (job, kind, wanted);

  if (!g_str_equal (record->name, wanted))
    tw_import_note (job, "The name \"%s\" is taken, so the new %s is called \"%s\".", wanted, tw_kind_name (kind),
                    record->name);
  return record;
}
