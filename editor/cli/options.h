/* The options of all commands, as one table. Parsing, help, the man page and completion read it. */
#pragma once

#include <glib.h>

#define TW_CLI_N_TABLED 14 /* room for the rows of tw_import_options */

typedef enum {
  TW_CLI_TEMPLATE,
  TW_CLI_NAME,
  TW_CLI_GRID,
  TW_CLI_MARGIN,
  TW_CLI_SPACING,
  TW_CLI_PIXELS,
  TW_CLI_BACKGROUND,
  TW_CLI_TILES,
  TW_CLI_LINK,
  TW_CLI_PICTURE,
  TW_CLI_CLASHES,
  TW_CLI_TABLED,
  TW_CLI_FORMAT = TW_CLI_TABLED + TW_CLI_N_TABLED,
  TW_CLI_AREA,
  TW_CLI_TILESET,
  TW_CLI_SPRITE,
  TW_CLI_ANIMATION,
  TW_CLI_FRAME,
  TW_CLI_WORLD,
  TW_CLI_TARGET,
  TW_CLI_OUTPUT,
  TW_CLI_START,
  TW_CLI_SETUP,
  TW_CLI_TO,
  TW_CLI_ASSUMPTIONS,
  TW_CLI_ERASE_SAVES,
  TW_CLI_TITLE,
  TW_CLI_NTSC,
  TW_CLI_WATCH,
  TW_CLI_PROFILE,
  TW_CLI_NO_CACHE,
  TW_CLI_KEEP,
  TW_CLI_OFF,
  TW_CLI_INPUT,
  TW_CLI_ALLOW,
  TW_CLI_FORBID,
  TW_CLI_JSON,
  TW_CLI_HELP,
  TW_CLI_N_OPTIONS,
} TwCliOption;

#define TW_CLI_BIT(option) (G_GUINT64_CONSTANT (1) << (option))
#define TW_CLI_TABLED_BITS (TW_CLI_BIT (TW_CLI_FORMAT) - TW_CLI_BIT (TW_CLI_TABLED))
G_STATIC_ASSERT (TW_CLI_N_OPTIONS <= 64);

typedef struct {
  const char *name; /* NULL in a spare row */
  char letter;
  const char *value; /* what the usage calls it; NULL for a flag */
  const char *help;
  gboolean is_path;
  const char *choices[4]; /* ends with NULL; tw_cli_option_choices also knows those that other tables hold */
} TwCliOptionInfo;

const TwCliOptionInfo *tw_cli_option (TwCliOption option);

/* The words that its value may be; none if it is free. */
GStrv tw_cli_option_choices (TwCliOption option);

/* "-o, --output OUT" */
char *tw_cli_option_spell (TwCliOption option);

/* Its help, translated, with the choices if the help does not name them. */
char *tw_cli_option_describe (TwCliOption option);
