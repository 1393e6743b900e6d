/* Colours the lines that change, in the styles of the buffer's scheme. A script's words come from its own lexer. */
#include <string.h>

#include "editor/scripts/parts.h"
#include "model/script/forms/phrase.h"

#define LONGEST_LINE 4096 /* bytes that are coloured: finding a place in a line takes longer with each tag */

typedef enum {
  COMMENT,
  STRING,
  KEYWORD,
  NUMBER,
  COMMAND,
  NAME,
  N_STYLES
} Style;

/* The schemes' style for plain comments is too faint to read. */
static const char *const styles[N_STYLES] = {
  "def:doc-comment-element", "def:string", "def:statement", "def:constant", "def:function", "def:type"
};

/* A group for each style: comments, strings, directives, numbers, instructions and labels. */
#define CA65                                                                                                           \
  "(;.*)|(\"[^\"]*+\"?|'.')|(\\.\\w++)|(\\$[[:xdigit:]]++|%[01]++|\\b\\d++)|"                                          \
  "(?:^|(?<=:))[ \t]*+([a-zA-Z]{3})\\b(?![ \t]*+[:=])|^[ \t]*+(@?\\w++)(?=:)"

static void
paint (GtkTextBuffer *buffer, int line, Style style, gssize from, gssize to)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line_index (buffer, &start, line, (int) from);
  gtk_text_buffer_get_iter_at_line_index (buffer, &end, line, (int) to);
  if (style < N_STYLES)
    gtk_text_buffer_apply_tag_by_name (buffer, styles[style], &start, &end);
}

static Style
style_of (const TwToken *token)
{
  if (token->type == TW_TOKEN_LINE_END)
    return COMMENT;
  if (token->type == TW_TOKEN_QUOTE)
    return token->wanted == TW_ARGUMENT_TEXT ? STRING : NAME;
  if (token->type == TW_TOKEN_NUMBER || g_strv_contains (tw_argument_info (token->wanted)->words, token->text))
    return NUMBER;
  if (tw_token_is_keyword (token))
    return KEYWORD;
  return token->command != NULL ? COMMAND : N_STYLES;
}

static void
paint_script (GtkTextBuffer *buffer, int line, const char *text)
{
  g_auto (TwLexed) lexed = tw_lexed_new (text);

  for (const TwToken *token = lexed.phrase.first; token <= lexed.phrase.end; token++)
    paint (buffer, line, style_of (token), token->start - text, token->end - text);
}

static void
paint_module (GtkTextBuffer *buffer, int line, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (g_object_get_data (G_OBJECT (buffer), "ca65"), text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    int group = g_match_info_get_match_count (match) - 1, from, to;

    g_match_info_fetch_pos (match, group, &from, &to);
    paint (buffer, line, (Style) (group - 1), from, to);
  }
}

static void
paint_lines (TwCodeBuffer *self, int first, int last)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start = tw_code_buffer_get_place (self, first + 1, 1);
  GtkTextIter end = tw_code_buffer_get_place (self, last + 1, G_MAXINT);

  for (Style style = 0; style < N_STYLES; style++)
    gtk_text_buffer_remove_tag_by_name (buffer, styles[style], &start, &end);
  for (int line = first; line <= last; line++) {
    g_autofree char *text = tw_code_buffer_dup_line (self, line + 1);

    if (strlen (text) <= LONGEST_LINE)
      (tw_code_buffer_has_script (self) ? paint_script : paint_module) (buffer, line, text);
  }
}

static void
on_inserted (TwCodeBuffer *buffer, const GtkTextIter *end, const char *text, int length)
{
  GtkTextIter start = *end;

  if (length > TW_MAX_SOURCE_BYTES) /* it is about to be refused */
    return;
  gtk_text_iter_backward_chars (&start, (int) g_utf8_strlen (text, length));
  paint_lines (buffer, gtk_text_iter_get_line (&start), gtk_text_iter_get_line (end));
}

static void
on_deleted (TwCodeBuffer *buffer, const GtkTextIter *place)
{
  paint_lines (buffer, gtk_text_iter_get_line (place), gtk_text_iter_get_line (place));
}

static void
follow_style (GtkSourceBuffer *buffer)
{
  /* untranslated */
  const char *name = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita";
  GtkSourceStyleScheme *scheme =
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (), name);
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (GTK_TEXT_BUFFER (buffer));

  gtk_source_buffer_set_style_scheme (buffer, scheme);
  for (Style style = 0; style < N_STYLES; style++)
    gtk_source_style_apply (gtk_source_style_scheme_get_style (scheme, styles[style]),
                            gtk_text_tag_table_lookup (tags, styles[style]));
}

void
tw_code_highlight (TwCodeBuffer *buffer)
{
  for (Style style = 0; style < N_STYLES; style++)
    gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (buffer), styles[style], NULL);
  g_object_set_data_full (G_OBJECT (buffer), "ca65", g_regex_new (CA65, 0, 0, NULL), (GDestroyNotify) g_regex_unref);
  g_signal_connect_after (buffer, "insert-text", G_CALLBACK (on_inserted), NULL);
  g_signal_connect_after (buffer, "delete-range", G_CALLBACK (on_deleted), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (follow_style), buffer,
                           G_CONNECT_SWAPPED);
  follow_style (GTK_SOURCE_BUFFER (buffer));
  paint_lines (buffer, 0, gtk_text_buffer_get_line_count (GTK_TEXT_BUFFER (buffer)) - 1);
}
