/* Reads a command's arguments from a description of the command. */
#pragma once

#include "editor/cli/options.h"

/* Errors in this domain end the program with exit status 2. */
#define TW_CLI_USAGE_ERROR G_OPTION_ERROR

typedef struct {
  GStrv operands;                 /* as many as the command takes */
  char *const *rest;              /* those after its named ones; borrowed from `operands` */
  char *values[TW_CLI_N_OPTIONS]; /* NULL if not given. All but paths are UTF-8. */
  gboolean flags[TW_CLI_N_OPTIONS];
} TwCliArguments;

/* What a command does to its project. One that is kept in step with a folder gets a round before, and after an edit. */
typedef enum {
  TW_CLI_EDITS,
  TW_CLI_READS,
  TW_CLI_SYNCS_ITSELF,
  TW_CLI_NO_PROJECT,
} TwCliAccess;

typedef struct {
  const char *name;
  const char *usage; /* what follows the name */
  const char *summary;
  const char *doing;          /* the title of its progress */
  const char *operands[2];    /* their names in `usage` */
  gboolean takes_more;        /* any number of further operands */
  guint64 required, optional; /* a TW_CLI_BIT for each option */
  TwCliAccess access;
  gboolean (*run) (const TwCliArguments *arguments, GError **error);
} TwCliCommand;

/* `words` starts with the command's name. With --help, nothing else is required. */
gboolean tw_cli_parse (const TwCliCommand *command, char **words, TwCliArguments *arguments, GError **error);
void tw_cli_arguments_clear (TwCliArguments *arguments);

gboolean tw_cli_takes (const TwCliCommand *command, TwCliOption option);

/* Sets a usage error and returns FALSE. It translates the format. */
gboolean tw_cli_misuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reads a whole number, 0 or more. */
gboolean tw_cli_parse_number (const char *text, int *number);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwCliArguments, tw_cli_arguments_clear)
