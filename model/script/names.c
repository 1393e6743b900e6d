#include "model/script/names.h"

#include "model/script/module-text.h"
#include "model/script/tokens.h"
#include "model/snapshot-private.h"

#include <string.h>

/* A quoted name in a script or a module. */
typedef struct {
  const char *start, *end; /* with its quotes */
  TwKind kind;
  char *text;
} Name;

static gboolean
ends_with_id (const char *name, TwId *id)
{
  const char *mark = strrchr (name, '@');

  return mark != NULL && tw_id_parse (mark + 1, strlen (mark + 1), id);
}

gconstpointer
tw_script_find_record (TwSnapshot *snapshot, TwKind kind, const char *name)
{
  TwId id;

  if (ends_with_id (name, &id))
    return tw_snapshot_get (snapshot, kind, id);
  if (*name == '\0' || tw_snapshot_count_named (snapshot, kind, name) != 1)
    return NULL;
  return tw_snapshot_find (snapshot, kind, name);
}

char *
tw_script_quote_text (const char *text)
{
  GString *quoted = g_string_new ("\"");

  for (const char *at = text; *at != '\0'; at++) {
    if (strchr ("\"\\\n\r", *at) != NULL)
      g_string_append_c (quoted, '\\');
    g_string_append_c (quoted, *at == '\n' ? 'n' : *at == '\r' ? 'r' : *at);
  }
  g_string_append_c (quoted, '"');
  return g_string_free (quoted, FALSE);
}

char *
tw_script_quote_record (TwSnapshot *snapshot, gconstpointer record)
{
  const TwRecord *base = record, *found = tw_script_find_record (snapshot, base->kind, base->name);
  g_autofree char *with_id = NULL;
  TwId id;

  if (found != NULL && found->id == base->id && !ends_with_id (base->name, &id))
    return tw_script_quote_text (base->name);
  with_id = g_strconcat (base->name, "@", tw_id_to_text (base->id).text, NULL);
  return tw_script_quote_text (with_id);
}

gboolean
tw_script_can_name (TwKind kind)
{
  for (TwArgumentType type = 0; type < TW_N_ARGUMENT_TYPES; type++) {
    if (tw_argument_info (type)->kind == kind)
      return TRUE;
  }
  return FALSE;
}

GPtrArray *
tw_sources_list (TwSnapshot *snapshot)
{
  GPtrArray *sources = g_ptr_array_new ();

  for (TwKind kind = TW_KIND_SCRIPT; kind <= TW_KIND_MODULE; kind++) {
    TW_EACH (TwSource, source, tw_snapshot_list (snapshot, kind))
      g_ptr_array_add (sources, (gpointer) source);
  }
  return sources;
}

static void
name_clear (gpointer name)
{
  g_free (((Name *) name)->text);
}

static void
list_script_names (GArray *names, const char *text)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (4096);
  g_autoptr (GArray) tokens = tw_script_tokenize (text, strings);

  for (guint i = 0; i < tokens->len; i++) {
    const TwToken *token = &g_array_index (tokens, TwToken, i);

    if (token->type == TW_TOKEN_QUOTE && !token->unclosed && !token->starts_line && tw_token_kind (token) != TW_N_KINDS)
      g_array_append_vals (
          names, &(Name){ token->start, token->end, tw_token_kind (token), tw_script_unescape (token->text) }, 1);
  }
}

static void
list_module_names (GArray *names, const char *text)
{
  g_autoptr (GArray) pieces = tw_module_text_pieces (text);

  for (guint i = 0; i < pieces->len; i++) {
    const TwModulePiece *piece = &g_array_index (pieces, TwModulePiece, i);
    const char *start = text + piece->name_start, *end = text + piece->name_end;

    if (start != end && tw_script_can_name (piece->kind)) {
      g_autofree char *inside = g_strndup (start + 1, (gsize) (end - start - 2));

      g_array_append_vals (names, &(Name){ start, end, piece->kind, tw_script_unescape (inside) }, 1);
    }
  }
}

static GArray *
list_names (const TwSource *source)
{
  GArray *names = g_array_new (FALSE, FALSE, sizeof (Name));

  g_array_set_clear_func (names, name_clear);
  (source->base.kind == TW_KIND_SCRIPT ? list_script_names : list_module_names) (names, source->text);
  return names;
}

static const TwRecord *
meaning (TwSnapshot *snapshot, const Name *name)
{
  return tw_script_find_record (snapshot, name->kind, name->text);
}

static gboolean
is_part_of (const TwRecord *record, TwId id)
{
  return record->id == id || record->owner == id ||
         (record->kind == TW_KIND_ACTOR && ((const TwActor *) record)->type == id);
}

gboolean
tw_source_names_record (TwSnapshot *snapshot, const TwSource *source, gconstpointer record)
{
  g_autoptr (GArray) names = list_names (source);

  for (guint i = 0; i < names->len; i++) {
    const TwRecord *named = meaning (snapshot, &g_array_index (names, Name, i));

    if (named != NULL && is_part_of (named, ((const TwRecord *) record)->id))
      return TRUE;
  }
  return FALSE;
}

/* What the name must become, or NULL if it can stay. */
static char *
requote (const Name *name, TwSnapshot *from, TwSnapshot *to)
{
  const TwRecord *before = meaning (from, name);
  const TwRecord *after = before != NULL ? tw_snapshot_get (to, before->kind, before->id) : NULL;
  g_autofree char *old_name = after != NULL ? tw_script_quote_record (from, before) : NULL;
  g_autofree char *new_name = after != NULL ? tw_script_quote_record (to, after) : NULL;

  return g_strcmp0 (old_name, new_name) != 0 ? g_steal_pointer (&new_name) : NULL;
}

char *
tw_source_carry (const TwSource *source, TwSnapshot *from, TwSnapshot *to, gboolean only_lost)
{
  g_autoptr (GArray) names = list_names (source);
  GString *carried = g_string_new (NULL);
  const char *rest = source->text;

  for (guint i = 0; i < names->len; i++) {
    const Name *name = &g_array_index (names, Name, i);
    g_autofree char *quoted = only_lost && meaning (to, name) != NULL ? NULL : requote (name, from, to);

    if (quoted != NULL) {
      g_string_append (g_string_append_len (carried, rest, name->start - rest), quoted);
      rest = name->end;
    }
  }
  return g_string_free (g_string_append (carried, rest), FALSE);
}
