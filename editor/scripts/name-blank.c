/* The blank for a word, a variable, a function or a thing of the project: a drop-down with names and pictures. */
#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "editor/form/chooser.h"
#include "editor/scripts/blank.h"
#include "editor/world/things/glyphs.h"
#include "editor/world/things/looks.h"
#include "model/script/forms/phrase.h"
#include "model/script/names.h"
#include "model/world/placed.h"
#include "model/world/things/placing.h"

#define LONGEST_NAME 100

/* A choice's value is a record's id, or one of these. */
#define NEW_FLAG (TW_ID_MAX + 1)
#define NO_CHOICE (TW_ID_MAX + 2)
#define FIRST_WORD (TW_ID_MAX + 3)

static const TwFilling *
filling_of (gpointer chooser)
{
  return g_object_get_data (chooser, "names-for");
}

static TwSnapshot *
peek (const TwFilling *filling)
{
  return tw_document_peek (filling->context->document);
}

static TwKind
kind_of (const TwFilling *filling)
{
  return tw_argument_info (filling->blank.parameter.type)->kind;
}

static const TwRecord *
get_record (const TwFilling *filling, guint64 value)
{
  return kind_of (filling) != TW_N_KINDS ? tw_snapshot_get (peek (filling), kind_of (filling), value) : NULL;
}

static GPtrArray *
list_words (const TwFilling *filling)
{
  const TwBlank *blank = &filling->blank;
  GPtrArray *words = g_ptr_array_new ();

  for (const char *const *word = tw_argument_info (blank->parameter.type)->words; *word != NULL; word++)
    g_ptr_array_add (words, (gpointer) *word);
  if (blank->type == TW_BLANK_FUNCTION)
    g_ptr_array_extend (words, filling->context->functions, NULL, NULL);
  else if (blank->type == TW_BLANK_VARIABLE || blank->parameter.type == TW_ARGUMENT_ACTOR)
    g_ptr_array_extend (words, filling->context->variables, NULL, NULL);
  return words;
}

static char *
describe (const TwFilling *filling, const TwRecord *record)
{
  if (tw_kind_is_placed (record->kind))
    return tw_thing_describe (peek (filling), record);
  return g_strdup (record->name[0] != '\0' ? record->name : _ ("Unnamed"));
}

static void
show (TwChooser *chooser)
{
  const TwFilling *filling = filling_of (chooser);
  const char *value = *filling->value;
  g_auto (TwLexed) lexed = tw_lexed_new (value);
  g_autoptr (GPtrArray) words = list_words (filling);
  g_autofree char *name = tw_script_unescape (lexed.phrase.first->text);
  const TwRecord *record = lexed.phrase.first->type == TW_TOKEN_QUOTE && kind_of (filling) != TW_N_KINDS
                               ? tw_script_find_record (peek (filling), kind_of (filling), name)
                               : NULL;
  g_autofree char *title =
      record != NULL ? describe (filling, record) : g_strdup (*value != '\0' ? value : _ ("Choose…"));
  guint index;

  if (g_ptr_array_find_with_equal_func (words, value, g_str_equal, &index))
    tw_chooser_show (chooser, title, FIRST_WORD + index);
  else
    tw_chooser_show (chooser, title, record != NULL ? record->id : TW_ID_NONE);
}

static const char *
explain (const TwFilling *filling, const char *word)
{
  gboolean self = filling->blank.parameter.type == TW_ARGUMENT_ACTOR && g_str_equal (word, "self");

  return self ? _ ("the actor that runs this script") : NULL;
}

static void
fill (TwChooser *chooser)
{
  const TwFilling *filling = filling_of (chooser);
  g_autoptr (GPtrArray) words = list_words (filling);
  guint count = words->len;

  for (guint i = 0; i < words->len; i++) {
    g_autofree char *title = g_strjoin (": ", words->pdata[i], explain (filling, words->pdata[i]), NULL);

    tw_chooser_add (chooser, title, FIRST_WORD + i);
  }
  if (kind_of (filling) != TW_N_KINDS) {
    TW_EACH (TwRecord, record, tw_snapshot_list (peek (filling), kind_of (filling))) {
      g_autofree char *title = describe (filling, record);

      if (tw_argument_accepts (filling->blank.parameter.type, record)) {
        tw_chooser_add (chooser, title, record->id);
        count++;
      }
    }
  }
  if (kind_of (filling) == TW_KIND_FLAG)
    tw_chooser_add (chooser, _ ("New Story Flag…"), NEW_FLAG);
  else if (count == 0)
    tw_chooser_add (chooser, _ ("There are none to choose from"), NO_CHOICE);
}

static void
take (TwChooser *chooser, guint64 value)
{
  const TwFilling *filling = filling_of (chooser);
  g_autoptr (GPtrArray) words = list_words (filling);
  const TwRecord *record = get_record (filling, value);
  g_autofree char *quoted = record != NULL ? tw_script_quote_record (peek (filling), record) : NULL;

  if (value >= FIRST_WORD || record != NULL)
    tw_filling_set (filling, record != NULL ? quoted : words->pdata[value - FIRST_WORD]);
  show (chooser);
}

static gboolean
add_flag (GtkWindow *parent, const char *name, gpointer chooser, GError **error)
{
  TwDocument *document = filling_of (chooser)->context->document;
  const TwRecord *known = tw_snapshot_find (tw_document_peek (document), TW_KIND_FLAG, name);
  TwRecord *flag = known == NULL ? tw_record_new (TW_KIND_FLAG, TW_ID_NONE, name) : NULL;
  TwId id = known != NULL ? known->id : flag->id;

  if (known != NULL || tw_document_put (document, _ ("New Story Flag"), flag))
    take (chooser, id);
  return TRUE;
}

static void
on_chosen (TwChooser *chooser, guint64 value)
{
  if (value != NEW_FLAG) {
    take (chooser, value);
    return;
  }
  tw_dialog_ask_name (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (chooser))),
                      (TwNameRequest){ _ ("New Story Flag"), _ ("A flag remembers that something has happened."),
                                       _ ("C_reate"), "", LONGEST_NAME, add_flag, .data = chooser });
}

static void
draw_object (TwSnapshot *snapshot, const TwObject *object, cairo_t *cr, TwRect to)
{
  const TwShape *shape =
      object->frames->len > 0
          ? tw_snapshot_get (snapshot, TW_KIND_SHAPE, g_array_index (object->frames, TwObjectFrame, 0).shape)
          : NULL;

  if (shape != NULL)
    tw_thumbnail_shape (snapshot, object, shape, cr, to);
  else
    tw_thumbnail_glyph ((int) object->kind, cr, to);
}

static void
draw (gpointer data, guint64 value, cairo_t *cr, int width, int height)
{
  TwSnapshot *snapshot = peek (data);
  const TwRecord *record = get_record (data, value);
  const TwRect to = { 0, 0, width, height };

  if (record != NULL && record->kind == TW_KIND_ACTOR)
    record = tw_snapshot_get (snapshot, TW_KIND_ACTOR_TYPE, ((const TwActor *) record)->type);
  if (record != NULL && record->kind == TW_KIND_OBJECT)
    draw_object (snapshot, (const TwObject *) record, cr, to);
  else if (record != NULL)
    tw_thumbnail_actor_type (snapshot, NULL, record, cr, to);
  else if (value >= FIRST_WORD)
    tw_thumbnail_glyph (TW_GLYPH_ACTOR, cr, to);
}

GtkWidget *
tw_name_blank_new (const TwFilling *filling)
{
  GtkWidget *chooser = tw_chooser_new (filling->title);
  const TwKind kind = kind_of (filling);

  g_object_set_data (G_OBJECT (chooser), "names-for", (gpointer) filling);
  if (kind == TW_KIND_ACTOR || kind == TW_KIND_ACTOR_TYPE || kind == TW_KIND_OBJECT)
    tw_chooser_set_pictures (TW_CHOOSER (chooser), draw, (gpointer) filling);
  g_object_connect (chooser, "signal::fill", fill, NULL, "signal::chosen", on_chosen, NULL, NULL);
  gtk_widget_set_hexpand (chooser, TRUE);
  show (TW_CHOOSER (chooser));
  return chooser;
}
