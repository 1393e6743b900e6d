#include "editor/scripts/buffer.h"

#include <glib/gi18n.h>
#include <string.h>

#define PAUSE_MILLISECONDS 200
#define FEW_LINES 20

struct _TwCodeBuffer {
  GtkSourceBuffer parent;
  TwDocument *document;
  TwKind kind;
  TwId id;
  GHashTable *cursors; /* a record's id to the offset at which it was left */
  TwScript *script;    /* NULL until it is asked for */
  guint pause, refusal;
  gboolean following;  /* the text is changing because the record did */
  gboolean storing;    /* or the other way round */
  gboolean acting;     /* within a user action */
  gboolean stepped;    /* the history has changed since this was cleared */
  gboolean in_run;     /* the latest undo step is typing that the next key may add to */
  gboolean line_ended; /* nothing but indentation has been typed since a line break */
};

enum {
  OPENED,
  SETTLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TwCodeBuffer, tw_code_buffer, GTK_SOURCE_TYPE_BUFFER)

TwDocument *
tw_code_buffer_get_document (TwCodeBuffer *self)
{
  return self->document;
}

const TwSource *
tw_code_buffer_get_source (TwCodeBuffer *self)
{
  return tw_snapshot_get (tw_document_peek (self->document), self->kind, self->id);
}

gboolean
tw_code_buffer_has_script (TwCodeBuffer *self)
{
  return self->kind == TW_KIND_SCRIPT && tw_code_buffer_get_source (self) != NULL;
}

const TwScript *
tw_code_buffer_get_script (TwCodeBuffer *self)
{
  if (self->script == NULL && tw_code_buffer_has_script (self))
    self->script = tw_script_check (tw_document_peek (self->document), tw_code_buffer_get_source (self)->text);
  return self->script;
}

static char *
dup_text (TwCodeBuffer *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  return gtk_text_iter_get_text (&start, &end);
}

GtkTextIter
tw_code_buffer_get_cursor (TwCodeBuffer *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (GTK_TEXT_BUFFER (self), &cursor,
                                    gtk_text_buffer_get_insert (GTK_TEXT_BUFFER (self)));
  return cursor;
}

GtkTextIter
tw_code_buffer_get_place (TwCodeBuffer *self, int line, int column)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self), &place, MAX (line, 1) - 1);
  if (!gtk_text_iter_ends_line (&place))
    gtk_text_iter_forward_to_line_end (&place);
  gtk_text_iter_set_line_offset (&place, CLAMP (column - 1, 0, gtk_text_iter_get_line_offset (&place)));
  return place;
}

int
tw_code_buffer_get_line (TwCodeBuffer *self)
{
  GtkTextIter cursor = tw_code_buffer_get_cursor (self);

  return gtk_text_iter_get_line (&cursor) + 1;
}

char *
tw_code_buffer_dup_line (TwCodeBuffer *self, int line)
{
  GtkTextIter start = tw_code_buffer_get_place (self, line, 1), end = tw_code_buffer_get_place (self, line, G_MAXINT);

  return gtk_text_iter_get_text (&start, &end);
}

/* Whether a text may be cut here: not within a character or a CRLF. */
static gboolean
is_boundary (const char *text, gsize at)
{
  return (text[at] & 0xc0) != 0x80 && (at == 0 || text[at - 1] != '\r');
}

/* Replaces only what differs, so that the view stays where it is. A cursor in that part keeps its line and column. */
static void
show_text (TwCodeBuffer *self, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  g_autofree char *old = dup_text (self);
  GtkTextIter start, end, cursor = tw_code_buffer_get_cursor (self);
  int line = gtk_text_iter_get_line (&cursor) + 1, column = gtk_text_iter_get_line_offset (&cursor) + 1;
  gsize first = 0, old_end = strlen (old), new_end = strlen (text);
  gboolean displaced;

  if (g_str_equal (old, text))
    return;
  while (old[first] == text[first])
    first++;
  while (!is_boundary (old, first))
    first--;
  for (; MIN (old_end, new_end) > first && old[old_end - 1] == text[new_end - 1]; old_end--)
    new_end--;
  for (; old[old_end] != '\0' && !is_boundary (old, old_end); old_end++)
    new_end++;
  gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) g_utf8_strlen (old, (gssize) first));
  gtk_text_buffer_get_iter_at_offset (buffer, &end, (int) g_utf8_strlen (old, (gssize) old_end));
  displaced = gtk_text_iter_in_range (&cursor, &start, &end);
  self->following = TRUE;
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text + first, (int) (new_end - first));
  cursor = tw_code_buffer_get_place (self, line, column);
  if (displaced)
    gtk_text_buffer_place_cursor (buffer, &cursor);
  self->following = FALSE;
}

static void
follow (TwCodeBuffer *self)
{
  const TwSource *source = tw_code_buffer_get_source (self);

  g_clear_handle_id (&self->refusal, g_source_remove);
  show_text (self, source != NULL ? source->text : "");
}

static gboolean
take_back (gpointer self)
{
  follow (self);
  return G_SOURCE_REMOVE;
}

gboolean
tw_code_buffer_edit (TwCodeBuffer *self, const char *label, const char *text)
{
  TwSource *changed = tw_record_copy (tw_code_buffer_get_source (self));

  g_free (changed->text);
  changed->text = g_strdup (text);
  return tw_document_put (self->document, label, changed);
}

/* A refused edit is taken back later, as whoever made it still holds places in the text. */
static void
store (TwCodeBuffer *self)
{
  g_autofree char *text = dup_text (self);
  gboolean continues = self->in_run;

  if (tw_code_buffer_get_source (self) == NULL || self->refusal != 0)
    return;
  self->stepped = FALSE;
  self->storing = TRUE;
  if (!tw_code_buffer_edit (self, _ ("Typing"), text))
    self->refusal = g_idle_add_full (G_PRIORITY_HIGH, take_back, self, NULL);
  else if (self->stepped && (!continues || tw_project_join_steps (tw_document_get_project (self->document))))
    self->in_run = TRUE;
  self->storing = FALSE;
}

static void
on_history_changed (TwCodeBuffer *self)
{
  self->stepped = TRUE;
  self->in_run = FALSE;
}

static gboolean
settle (gpointer data)
{
  TwCodeBuffer *self = data;

  self->pause = 0;
  g_signal_emit (self, signals[SETTLED], 0);
  return G_SOURCE_REMOVE;
}

void
tw_code_buffer_open (TwCodeBuffer *self, const TwSource *source)
{
  GtkTextIter cursor = tw_code_buffer_get_cursor (self);
  gpointer offset = NULL;

  if ((source != NULL ? source->base.id : TW_ID_NONE) == self->id)
    return;
  g_hash_table_insert (self->cursors, g_memdup2 (&self->id, sizeof self->id),
                       GINT_TO_POINTER (gtk_text_iter_get_offset (&cursor)));
  self->kind = source != NULL ? source->base.kind : TW_KIND_SCRIPT;
  self->id = source != NULL ? source->base.id : TW_ID_NONE;
  self->in_run = FALSE;
  g_clear_pointer (&self->script, tw_script_free);
  show_text (self, "");
  follow (self);

  /* The palette adds below the cursor, so a script that fits the view is first opened at its end. */
  if (!g_hash_table_lookup_extended (self->cursors, &self->id, NULL, &offset))
    offset = GINT_TO_POINTER (
        self->kind == TW_KIND_SCRIPT && gtk_text_buffer_get_line_count (GTK_TEXT_BUFFER (self)) <= FEW_LINES ? -1 : 0);
  gtk_text_buffer_get_iter_at_offset (GTK_TEXT_BUFFER (self), &cursor, GPOINTER_TO_INT (offset));
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self), &cursor);
  g_signal_emit (self, signals[OPENED], 0);
  g_signal_emit (self, signals[SETTLED], 0);
}

static void
open_first (TwCodeBuffer *self)
{
  TwSnapshot *snapshot = tw_document_peek (self->document);
  const TwSource *script = tw_snapshot_list (snapshot, TW_KIND_SCRIPT).items[0];

  tw_code_buffer_open (self, script != NULL ? script : tw_snapshot_list (snapshot, TW_KIND_MODULE).items[0]);
}

/* A change to one script or module alone opens it, so that an undo is seen. */
static void
on_changed (TwCodeBuffer *self, const TwChanges *changes)
{
  const TwChange *only = changes->length == 1 ? changes->items : NULL;

  g_clear_pointer (&self->script, tw_script_free);
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add (PAUSE_MILLISECONDS, settle, self);
  if (self->storing)
    return;
  if (only != NULL && only->after != NULL && (only->kind == TW_KIND_SCRIPT || only->kind == TW_KIND_MODULE))
    tw_code_buffer_open (self, only->after);
  if (tw_code_buffer_get_source (self) == NULL)
    open_first (self);
  follow (self);
}

TwCodeBuffer *
tw_code_buffer_new (TwDocument *document)
{
  TwCodeBuffer *self = g_object_new (TW_TYPE_CODE_BUFFER, "enable-undo", FALSE, "highlight-syntax", FALSE, NULL);
  TwProject *project = tw_document_get_project (document);

  self->document = g_object_ref (document);
  g_signal_connect_object (project, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "history-changed", G_CALLBACK (on_history_changed), self, G_CONNECT_SWAPPED);
  open_first (self);
  return self;
}

static void
begin_user_action (GtkTextBuffer *buffer)
{
  TW_CODE_BUFFER (buffer)->acting = TRUE;
}

static void
end_user_action (GtkTextBuffer *buffer)
{
  TW_CODE_BUFFER (buffer)->acting = FALSE;
  store (TW_CODE_BUFFER (buffer));
}

static void
on_text_changed (TwCodeBuffer *self)
{
  if (!self->acting && !self->following)
    store (self);
}

/* Each typed line is an undo step, and so is a paste of several. */
static void
on_inserting (TwCodeBuffer *self, const GtkTextIter *at, const char *text, int length)
{
  g_autofree char *inserted = g_strndup (text, (gsize) length);
  gboolean breaks = strchr (inserted, '\n') != NULL, blank = *g_strchug (inserted) == '\0';

  if (!blank && (breaks || self->line_ended))
    self->in_run = FALSE;
  self->line_ended = breaks || (blank && self->line_ended);
}

static void
on_mark_set (TwCodeBuffer *self, const GtkTextIter *at, GtkTextMark *mark)
{
  if (!self->acting && mark == gtk_text_buffer_get_insert (GTK_TEXT_BUFFER (self)))
    self->in_run = FALSE;
}

static void
finalize (GObject *object)
{
  TwCodeBuffer *self = TW_CODE_BUFFER (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_handle_id (&self->refusal, g_source_remove);
  g_clear_pointer (&self->script, tw_script_free);
  g_hash_table_unref (self->cursors);
  g_object_unref (self->document);
  G_OBJECT_CLASS (tw_code_buffer_parent_class)->finalize (object);
}

static void
tw_code_buffer_class_init (TwCodeBufferClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  signals[OPENED] =
      g_signal_new ("opened", TW_TYPE_CODE_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SETTLED] =
      g_signal_new ("settled", TW_TYPE_CODE_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_code_buffer_init (TwCodeBuffer *self)
{
  self->kind = TW_KIND_SCRIPT;
  self->cursors = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_object_connect (self, "signal::begin-user-action", begin_user_action, NULL, "signal::end-user-action",
                    end_user_action, NULL, "signal::changed", on_text_changed, NULL, "signal::insert-text",
                    on_inserting, NULL, "signal::mark-set", on_mark_set, NULL, NULL);
}
