/* Offers what tw_script_complete finds: while a word or a name is typed, and on Ctrl+Space. */
#include "editor/scripts/parts.h"
#include "model/script/assist.h"

#define TW_TYPE_PROPOSAL (tw_proposal_get_type ())
G_DECLARE_FINAL_TYPE (TwProposal, tw_proposal, TW, PROPOSAL, GObject)

#define TW_TYPE_CODE_COMPLETION (tw_code_completion_get_type ())
G_DECLARE_FINAL_TYPE (TwCodeCompletion, tw_code_completion, TW, CODE_COMPLETION, GObject)

struct _TwProposal {
  GObject parent;
  const TwCompletion *completion; /* in the array that it holds as data */
};

struct _TwCodeCompletion {
  GObject parent;
  TwSpan replaced;
};

static void provider_init (GtkSourceCompletionProviderInterface *provider);

G_DEFINE_FINAL_TYPE_WITH_CODE (TwProposal, tw_proposal, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))
G_DEFINE_FINAL_TYPE_WITH_CODE (TwCodeCompletion, tw_code_completion, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER, provider_init))

static GArray *
complete (TwCodeCompletion *self, TwCodeBuffer *buffer)
{
  GtkTextIter cursor = tw_code_buffer_get_cursor (buffer);
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  return tw_script_complete (tw_document_peek (tw_code_buffer_get_document (buffer)), text,
                             gtk_text_iter_get_line (&cursor) + 1, gtk_text_iter_get_line_offset (&cursor) + 1,
                             &self->replaced);
}

/* A list that nobody asked for would take Enter and the arrow keys after a finished word. */
static gboolean
is_unwanted (TwCodeCompletion *self, GtkSourceCompletionContext *context, const GArray *found)
{
  g_autofree char *word = gtk_source_completion_context_get_word (context);
  gboolean finished = self->replaced.length == 0;

  for (guint i = 0; i < found->len; i++)
    finished |= g_str_equal (word, g_array_index (found, TwCompletion, i).text);
  return finished &&
         gtk_source_completion_context_get_activation (context) != GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
}

static void
refilter (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context, GListModel *model)
{
  TwCodeBuffer *buffer = TW_CODE_BUFFER (gtk_source_completion_context_get_buffer (context));
  g_autoptr (GArray) found =
      tw_code_buffer_has_script (buffer) ? complete (TW_CODE_COMPLETION (provider), buffer) : NULL;
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func (g_object_unref);
  guint count = found != NULL && !is_unwanted (TW_CODE_COMPLETION (provider), context, found) ? found->len : 0;

  for (guint i = 0; i < count; i++) {
    TwProposal *proposal = g_object_new (TW_TYPE_PROPOSAL, NULL);

    proposal->completion = &g_array_index (found, TwCompletion, i);
    g_object_set_data_full (G_OBJECT (proposal), "found", g_array_ref (found), (GDestroyNotify) g_array_unref);
    g_ptr_array_add (proposals, proposal);
  }
  g_list_store_splice (G_LIST_STORE (model), 0, g_list_model_get_n_items (model), proposals->pdata, proposals->len);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context, GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (TW_TYPE_PROPOSAL));

  refilter (provider, context, model);
  return model;
}

static gboolean
is_trigger (GtkSourceCompletionProvider *provider, const GtkTextIter *place, gunichar typed)
{
  return typed == '"';
}

static void
display (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  const TwCompletion *completion = TW_PROPOSAL (proposal)->completion;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);

  gtk_source_completion_cell_set_text (cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? completion->label
                                             : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? completion->detail
                                                                                               : NULL);
}

static void
activate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context));
  TwCodeCompletion *self = TW_CODE_COMPLETION (provider);
  g_autofree char *text = g_strdup (TW_PROPOSAL (proposal)->completion->text);
  GtkTextIter start, end;

  g_array_unref (complete (self, TW_CODE_BUFFER (buffer))); /* a key may have come since the list was made */
  start = tw_code_buffer_get_place (TW_CODE_BUFFER (buffer), self->replaced.line, self->replaced.column);
  end = tw_code_buffer_get_place (TW_CODE_BUFFER (buffer), self->replaced.line,
                                  self->replaced.column + self->replaced.length);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
provider_init (GtkSourceCompletionProviderInterface *provider)
{
  provider->populate = populate;
  provider->refilter = refilter;
  provider->is_trigger = is_trigger;
  provider->display = display;
  provider->activate = activate;
}

GtkSourceCompletionProvider *
tw_code_completion_new (void)
{
  return g_object_new (TW_TYPE_CODE_COMPLETION, NULL);
}

static void
tw_code_completion_class_init (TwCodeCompletionClass *class)
{
}

static void
tw_code_completion_init (TwCodeCompletion *self)
{
}

static void
tw_proposal_class_init (TwProposalClass *class)
{
}

static void
tw_proposal_init (TwProposal *self)
{
}
