/* Runs of tokens, which forms keep as they were typed. */
#pragma once

#include "model/script/tokens.h"

typedef struct {
  const TwToken *first, *end;
} TwPhrase;

/* A text's tokens. `phrase` is its first line, less any comment. */
typedef struct {
  GStringChunk *strings;
  GArray *tokens;
  TwPhrase phrase;
} TwLexed;

TwLexed tw_lexed_new (const char *text);
void tw_lexed_clear (TwLexed *lexed);

TwPhrase tw_phrase_to_line_end (const TwToken *first);
char *tw_phrase_dup_text (TwPhrase phrase);

/* The first such word or symbol outside brackets, or the phrase's end. */
const TwToken *tw_phrase_find (TwPhrase phrase, const char *text);

gboolean tw_phrase_is_bracketed (TwPhrase phrase);

/* The arguments that follow a command's name: one for each parameter, with its fallback or "" if it is left out. NULL
 * if there are too many. */
GStrv tw_phrase_read_arguments (TwPhrase phrase, const TwScriptCommand *command);

/* The command with those arguments, less the ones that go without saying. */
char *tw_phrase_write_command (const TwScriptCommand *command, const char *const *arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwLexed, tw_lexed_clear)
