/* Adding, renaming, duplicating and deleting scripts and modules. */
#include <glib/gi18n.h>

#include "editor/app/command.h"
#include "editor/app/dialogs.h"
#include "editor/scripts/parts.h"
#include "editor/world/areas/question.h"
#include "model/script/library.h"
#include "model/sprites/studio/library.h"
#include "model/world/things/delete.h"

#define LONGEST_NAME 100

typedef struct {
  TwDocument *document;
  TwKind kind;
  TwId id;
} Subject;

static TwCodeBuffer *
buffer_of (GtkWidget *page)
{
  return g_object_get_data (G_OBJECT (page), "buffer");
}

static void
ask_name (GtkWidget *page, TwKind kind, TwId id, TwNameRequest request)
{
  Subject subject = { tw_code_buffer_get_document (buffer_of (page)), kind, id };

  request.max_length = LONGEST_NAME;
  request.data = g_memdup2 (&subject, sizeof subject);
  request.free_data = g_free;
  tw_dialog_ask_name (GTK_WINDOW (gtk_widget_get_root (page)), request);
}

static gboolean
add_and_open (TwDocument *document, TwKind kind, const char *name, const char *text, GError **error)
{
  TwId id = tw_source_add (tw_document_get_project (document), kind, name, text, error);

  if (id != TW_ID_NONE)
    tw_document_reveal (document, (TwReveal){ .kind = kind, .id = id });
  return id != TW_ID_NONE;
}

static gboolean
add_named (GtkWindow *parent, const char *name, gpointer data, GError **error)
{
  const Subject *subject = data;

  return add_and_open (subject->document, subject->kind, name, NULL, error);
}

static void
ask_new (GtkWidget *page, TwKind kind, const char *heading, const char *noun)
{
  TwSnapshot *snapshot = tw_document_peek (tw_code_buffer_get_document (buffer_of (page)));
  g_autofree char *name = tw_sprites_free_name (snapshot, kind, TW_ID_NONE, noun);

  ask_name (
      page, kind, TW_ID_NONE,
      (TwNameRequest){ heading, NULL, _ ("C_reate"), name, .named = add_named, .failure = _ ("Could Not Create It") });
}

static void
new_script (gpointer page)
{
  ask_new (page, TW_KIND_SCRIPT, _ ("New Script"), _ ("Script"));
}

static void
new_module (gpointer page)
{
  ask_new (page, TW_KIND_MODULE, _ ("New Assembly Module"), _ ("Module"));
}

static gboolean
rename_subject (GtkWindow *parent, const char *name, gpointer data, GError **error)
{
  const Subject *subject = data;

  return tw_source_rename (tw_document_get_project (subject->document), subject->kind, subject->id, name, error);
}

static void
ask_rename (gpointer page)
{
  const TwRecord *source = &tw_code_buffer_get_source (buffer_of (page))->base;
  g_autofree char *heading = g_strdup_printf (_ ("Rename “%s”"), source->name);

  ask_name (page, source->kind, source->id,
            (TwNameRequest){ heading, NULL, _ ("_Rename"), source->name, .named = rename_subject,
                             .failure = _ ("Could Not Rename") });
}

static void
duplicate (gpointer page)
{
  TwDocument *document = tw_code_buffer_get_document (buffer_of (page));
  const TwSource *source = tw_code_buffer_get_source (buffer_of (page));
  g_autoptr (GError) error = NULL;

  if (!add_and_open (document, source->base.kind, source->base.name, source->text, &error))
    tw_document_report (document, error);
}

static gboolean
delete_subject (const TwQuestion *question, GError **error)
{
  return tw_thing_delete (tw_document_get_project (question->document), question->kind, question->id, error);
}

static void
ask_delete (gpointer page)
{
  TwDocument *document = tw_code_buffer_get_document (buffer_of (page));
  const TwSource *source = tw_code_buffer_get_source (buffer_of (page));
  g_autoptr (GArray) uses = tw_source_list_uses (tw_document_peek (document), source);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), source->base.name);

  for (guint i = 0; i < uses->len; i++)
    g_ptr_array_add (lines, g_array_index (uses, TwSourceUse, i).description);
  tw_question_ask ((TwQuestion){ page, document, heading,
                                 uses->len > 0 ? _ ("These run it, and will lose it:") : _ ("Nothing runs it."),
                                 uses->len > 0 ? tw_question_list_new (lines) : NULL, _ ("_Delete"), TRUE,
                                 delete_subject, .kind = source->base.kind, .id = source->base.id });
}

static const TwCommand commands[] = {
  { "new", N_ ("New Script"), "<Control><Shift>n", new_script },
  { "new-module", N_ ("New Assembly Module"), NULL, new_module },
  { "rename", N_ ("Rename the Script or Module"), "F2", ask_rename },
  { "duplicate", N_ ("Duplicate the Script or Module"), "<Control>d", duplicate },
  { "delete", N_ ("Delete the Script or Module"), NULL, ask_delete },
  { 0 },
};

#define FIRST_THAT_NEEDS_A_SOURCE 2

static void
update (TwCodeBuffer *buffer, GActionMap *actions)
{
  for (const TwCommand *command = &commands[FIRST_THAT_NEEDS_A_SOURCE]; command->name != NULL; command++)
    tw_command_set_enabled (actions, command->name, tw_code_buffer_get_source (buffer) != NULL);
}

void
tw_source_commands_install (GtkWidget *page, TwCodeBuffer *buffer)
{
  GActionMap *actions = tw_commands_install (page, "source", commands, page);

  g_object_set_data (G_OBJECT (page), "buffer", buffer);
  g_signal_connect_object (buffer, "opened", G_CALLBACK (update), actions, 0);
  update (buffer, actions);
}
