#include "editor/scripts/command-form.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"
#include "editor/scripts/blank.h"
#include "editor/scripts/parts.h"
#include "editor/scripts/preview.h"
#include "editor/world/areas/question.h"
#include "model/script/assist.h"
#include "model/script/forms/outline.h"

#define WIDTH 608

typedef struct {
  TwBlankContext context;
  GtkSourceView *view;
  TwCodeBuffer *buffer;
  TwId script;
  const TwScriptForm *form;
  GStrv values;
  int line;
  gboolean changing;
  AdwMessageDialog *dialog;
  GtkWidget *preview, *code, *verdict;
} Draft;

static void
draft_free (Draft *self)
{
  g_ptr_array_unref (self->context.variables);
  g_ptr_array_unref (self->context.functions);
  g_object_unref (self->buffer);
  g_strfreev (self->values);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_free)

/* NULL if another program has deleted it since the dialog opened. */
static const TwSource *
get_source (const Draft *self)
{
  const TwSource *source = tw_code_buffer_get_source (self->buffer);

  return source != NULL && source->base.id == self->script ? source : NULL;
}

static char *
write_statement (const Draft *self)
{
  return (self->changing ? tw_script_form_write : tw_script_form_write_new) (self->form,
                                                                             (const char *const *) self->values);
}

static TwScriptEdit
try_out (const Draft *self, const char *statement)
{
  return (self->changing ? tw_script_replace : tw_script_insert) (get_source (self)->text, self->line, statement);
}

static void
list_names (Draft *self)
{
  g_auto (TwScriptEdit) edit = try_out (self, "stop");
  TwSpan replaced;
  g_autoptr (GArray) found =
      tw_script_complete (tw_document_peek (self->context.document), edit.text, edit.first, 1, &replaced);

  for (guint i = 0; i < found->len; i++) {
    const TwCompletion *name = &g_array_index (found, TwCompletion, i);

    if (name->type == TW_COMPLETION_VARIABLE || name->type == TW_COMPLETION_FUNCTION)
      g_ptr_array_add (name->type == TW_COMPLETION_VARIABLE ? self->context.variables : self->context.functions,
                       g_strdup (name->text));
  }
}

static Draft *
draft_new (GtkSourceView *view, const TwScriptForm *form, GStrv values, gboolean changing)
{
  TwCodeBuffer *buffer = g_object_ref (tw_code_view_get_buffer (view));
  TwBlankContext context = { tw_code_buffer_get_document (buffer), g_ptr_array_new_with_free_func (g_free),
                             g_ptr_array_new_with_free_func (g_free) };
  Draft draft = { context,
                  view,
                  buffer,
                  tw_code_buffer_get_source (buffer)->base.id,
                  form,
                  values,
                  tw_code_buffer_get_line (buffer),
                  .changing = changing };

  list_names (&draft);
  return g_memdup2 (&draft, sizeof draft);
}

static void
apply (const Draft *self)
{
  g_autofree char *label = g_strdup_printf (self->changing ? _ ("Change %s") : _ ("Insert %s"), self->form->title);
  g_autofree char *statement = write_statement (self);
  g_auto (TwScriptEdit) edit = try_out (self, statement);

  if (tw_code_buffer_edit (self->buffer, label, edit.text))
    tw_code_view_go_to (self->view, edit.cursor, G_MAXINT);
}

static gboolean
accept_draft (const TwQuestion *question, GError **error)
{
  const Draft *self = g_object_get_data (G_OBJECT (question->content), "draft");

  if (get_source (self) == NULL)
    return tw_fail (error, TW_ERROR_NOT_FOUND, "Another program has changed the project, so nothing was written.");
  apply (self);
  return TRUE;
}

/* The gravest of what the checker says of the written lines, or NULL. */
static const TwDiagnostic *
find_fault (const TwScript *script, const TwScriptEdit *edit)
{
  const TwDiagnostic *fault = NULL;

  for (guint i = 0; i < script->diagnostics->len; i++) {
    const TwDiagnostic *diagnostic = &g_array_index (script->diagnostics, TwDiagnostic, i);

    if (diagnostic->span.line >= edit->first && diagnostic->span.line <= edit->last &&
        (fault == NULL || diagnostic->severity < fault->severity))
      fault = diagnostic;
  }
  return fault;
}

static void
update (gpointer data)
{
  const Draft *self = data;

  if (get_source (self) == NULL)
    return;

  const TwBlank *gap = tw_script_form_find_gap (self->form, (const char *const *) self->values);
  g_autofree char *statement = write_statement (self);
  g_autofree char *line = gap != NULL ? g_strdup_printf (_ ("Fill in “%s”."), gap->parameter.name)
                                      : tw_script_form_write (self->form, (const char *const *) self->values);
  g_auto (TwScriptEdit) edit = try_out (self, statement);
  g_autoptr (TwScript) script = tw_script_check (tw_document_peek (self->context.document), edit.text);
  const TwDiagnostic *fault = gap == NULL ? find_fault (script, &edit) : NULL;
  gboolean wrong = fault != NULL && fault->severity == TW_SEVERITY_ERROR;

  gtk_label_set_text (GTK_LABEL (self->code), line);
  g_object_set (self->verdict, "label", fault != NULL ? fault->message : "", "visible", fault != NULL, "css-classes",
                (const char *[]){ wrong ? "error" : "warning", NULL }, NULL);
  tw_dialogue_preview_show (self->preview, get_source (self), script, edit.first);
  adw_message_dialog_set_response_enabled (self->dialog, "accept", gap == NULL && !wrong);
}

static gboolean
is_text (const TwBlank *blank)
{
  return blank->type == TW_BLANK_OPTION || blank->parameter.type == TW_ARGUMENT_TEXT;
}

static void
ask (Draft *self)
{
  GtkWidget *grid = gtk_grid_new (), *content, *focus = NULL;
  gboolean speaks = FALSE;

  for (int i = 0; self->values[i] != NULL; i++) {
    const TwBlank *blank = &self->form->blanks[i];
    g_autofree char *title = tw_script_title (blank->parameter.name);
    GtkWidget *control = tw_blank_new ((TwFilling){ &self->context, *blank, title, &self->values[i], update, self });

    if (blank->type == TW_BLANK_CONDITION)
      gtk_grid_attach (GTK_GRID (grid), control, 0, i, 2, 1);
    else
      tw_question_add_row (GTK_GRID (grid), i, title, control);
    if (focus == NULL || (is_text (blank) && !speaks))
      focus = control;
    speaks |= is_text (blank);
  }
  self->preview = tw_dialogue_preview_new (self->context.document);
  self->code = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                             "css-classes", (const char *[]){ "monospace", "dim-label", NULL }, NULL);
  self->verdict = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "max-width-chars", 1, NULL);
  content = tw_column_new ("command-form", grid, self->preview, self->code, self->verdict, NULL);
  gtk_widget_set_visible (self->preview, speaks);
  gtk_widget_set_size_request (content,
                               speaks || self->form->blanks->type == TW_BLANK_CONDITION ? WIDTH : WIDTH * 2 / 3, -1);
  g_object_set_data_full (G_OBJECT (content), "draft", self, (GDestroyNotify) draft_free);
  self->dialog = tw_question_ask ((TwQuestion){ GTK_WIDGET (self->view), self->context.document, self->form->title,
                                                _ (self->form->help), content,
                                                self->changing ? _ ("C_hange") : _ ("_Insert"), .act = accept_draft });
  gtk_window_set_focus (GTK_WINDOW (self->dialog), NULL);
  gtk_widget_child_focus (focus, GTK_DIR_TAB_FORWARD);
  update (self);
}

void
tw_command_form_insert (GtkSourceView *view, const TwScriptForm *form)
{
  g_autoptr (Draft) self = draft_new (view, form, tw_script_form_start (form), FALSE);

  if (self->values[0] == NULL)
    apply (self);
  else
    ask (g_steal_pointer (&self));
}

void
tw_command_form_change (GtkSourceView *view, const TwScriptForm *form, GStrv values)
{
  ask (draft_new (view, form, values, TRUE));
}
