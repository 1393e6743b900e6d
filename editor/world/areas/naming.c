#include <glib/gi18n.h>

#include "editor/world/areas/dialogs.h"
#include "editor/world/areas/name-field.h"
#include "editor/world/areas/question.h"
#include "model/world/areas/level.h"

static gboolean
create_level (const TwQuestion *question, GError **error)
{
  g_autofree char *name = tw_name_field_dup_name (question->content);

  return tw_level_create (tw_document_get_project (question->document), name, error) != TW_ID_NONE;
}

void
tw_ask_new_level (GtkWidget *parent, TwDocument *document)
{
  g_autofree char *name = tw_snapshot_unique_name (tw_document_peek (document), TW_KIND_LEVEL, _ ("Level"));

  tw_question_ask ((TwQuestion){ parent, document, _ ("New Level"), _ ("A level’s areas load together."),
                                 tw_name_field_new (document, TW_KIND_LEVEL, TW_ID_NONE, name), _ ("C_reate"),
                                 .act = create_level });
}

static gboolean
rename_record (const TwQuestion *question, GError **error)
{
  g_autofree char *name = tw_name_field_dup_name (question->content);

  return tw_world_rename (tw_document_get_project (question->document), question->kind, question->id, name, error);
}

void
tw_ask_rename (GtkWidget *parent, TwDocument *document, TwKind kind, TwId id)
{
  const TwRecord *record = tw_snapshot_get (tw_document_peek (document), kind, id);

  if (record != NULL)
    tw_question_ask ((TwQuestion){ parent, document, kind == TW_KIND_LEVEL ? _ ("Rename Level") : _ ("Rename Area"),
                                   NULL, tw_name_field_new (document, kind, id, record->name), _ ("_Rename"),
                                   .act = rename_record, .kind = kind, .id = id });
}
