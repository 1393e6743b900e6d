#include "tests/features/language/cast.h"

static const struct {
  TwKind kind;
  const char *name;
} records[] = {
  { TW_KIND_AREA, "Cave" },
  { TW_KIND_AREA, "Tower" },
  { TW_KIND_ACTOR_TYPE, "Brass key" },
  { TW_KIND_ACTOR_TYPE, "Bread" },
  { TW_KIND_ACTOR_TYPE, "Guard" },
  { TW_KIND_FLAG, "Door open" },
  { TW_KIND_FLAG, "Alarm" },
  { TW_KIND_SCRIPT, "Ending" },
  { TW_KIND_ACTOR, "Keeper" },
  { TW_KIND_OBJECT, "Tower door" },
  { TW_KIND_OBJECT, "Lever" },
  { TW_KIND_OBJECT, "Lever" },
  { TW_KIND_SPAWN_POINT, "Barracks" },
};

#define FIRST_ID 32 /* "0000000010" */
#define GUARD_ID (FIRST_ID + 4)
#define FIRST_PLACED 8

TwProject *
tw_test_cast_new (void)
{
  g_autoptr (GError) error = NULL;
  TwProject *project = tw_project_new ();

  tw_project_begin (project, "Cast");
  for (guint i = 0; i < G_N_ELEMENTS (records); i++) {
    TwRecord *record = tw_record_new (records[i].kind, i >= FIRST_PLACED ? FIRST_ID : TW_ID_NONE, records[i].name);

    record->id = FIRST_ID + i;
    if (record->kind == TW_KIND_ACTOR_TYPE)
      ((TwActorType *) record)->item = record->id != GUARD_ID;
    if (record->kind == TW_KIND_ACTOR)
      ((TwActor *) record)->type = GUARD_ID;
    tw_project_put (project, record);
  }
  tw_project_commit (project, &error);
  g_assert_no_error (error);
  return project;
}

char *
tw_test_list_diagnostics (const TwScript *script)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < script->diagnostics->len; i++) {
    const TwDiagnostic *diagnostic = &g_array_index (script->diagnostics, TwDiagnostic, i);

    g_string_append_printf (list, "%s%d:%d+%d %s", i > 0 ? "\n" : "", diagnostic->span.line, diagnostic->span.column,
                            diagnostic->span.length, diagnostic->message);
  }
  return g_string_free (list, FALSE);
}
