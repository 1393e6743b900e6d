/* A script's text as tokens. Every text has some, so renaming and completion work on scripts with errors too. */
#pragma once

#include "model/script/tree.h"

typedef enum {
  TW_TOKEN_WORD,     /* `text` is in lower case */
  TW_TOKEN_NUMBER,   /* starts with a digit */
  TW_TOKEN_QUOTE,    /* `text` is what is between the quotes, as typed */
  TW_TOKEN_SYMBOL,   /* an operator, or any other character */
  TW_TOKEN_LINE_END, /* starts where the line's comment does, if it has one */
  TW_TOKEN_END,      /* always follows a LINE_END */
} TwTokenType;

typedef struct {
  TwTokenType type;
  TwSpan span;
  const char *start, *end; /* in the script's text */
  const char *text;
  const TwScriptCommand *command; /* that a word spells, or NULL */
  gboolean unclosed;              /* a quote that runs to the end of its line */
  gboolean starts_line;
  TwArgumentType wanted; /* what belongs in its place; a NUMBER for any expression */
} TwToken;

/* TwTokens, whose `text` is kept in `strings`. */
GArray *tw_script_tokenize (const char *text, GStringChunk *strings);

/* Whether it is this word or symbol. */
gboolean tw_token_is (const TwToken *token, const char *text);
gboolean tw_token_is_keyword (const TwToken *token);
gboolean tw_token_opens_block (const TwToken *word);

/* The kind of record that a quote here names, or TW_N_KINDS. */
TwKind tw_token_kind (const TwToken *token);

/* Appends the character or escape at `at`, and returns what follows it. */
const char *tw_script_unescape_one (GString *out, const char *at);
char *tw_script_unescape (const char *text);

/* The end of the word that starts here, which is `at` if none does. */
const char *tw_script_skip_word (const char *at);

/* A word in lower case. */
char *tw_script_lower (const char *start, const char *end);
