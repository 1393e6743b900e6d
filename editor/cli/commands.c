#include "editor/cli/commands.h"

#include <glib/gi18n.h>

#define OPTION(name) TW_CLI_BIT (TW_CLI_##name)

const TwCliCommand tw_cli_commands[] = {
  {
      .name = "new",
      .usage = "PROJECT [--template NAME]",
      .summary = N_ ("Make a project from a template"),
      .doing = N_ ("Making the project"),
      .operands = { "PROJECT" },
      .optional = OPTION (TEMPLATE),
      .run = tw_cli_new,
  },
  {
      .name = "import",
      .usage = "PROJECT FILE [--name NAME] [--grid WxH] [OPTION...]",
      .summary = N_ ("Add a world, a sprite, a picture or a text-form folder to a project, new or existing"),
      .doing = N_ ("Importing"),
      .operands = { "PROJECT", "FILE" },
      .takes_more = TRUE,
      .optional = OPTION (NAME) | OPTION (FORMAT) | OPTION (GRID) | OPTION (MARGIN) | OPTION (SPACING) |
                  OPTION (PIXELS) | OPTION (BACKGROUND) | OPTION (TILES) | OPTION (LINK) | OPTION (PICTURE) |
                  OPTION (CLASHES) | TW_CLI_TABLED_BITS,
      .run = tw_cli_import,
  },
  {
      .name = "export",
      .usage = "PROJECT --format FORMAT -o OUT [--area NAME | --tileset NAME | --sprite NAME] [OPTION...]",
      .summary = N_ ("Write a project or a part of it in another format, or a release for every target"),
      .doing = N_ ("Exporting"),
      .operands = { "PROJECT" },
      .takes_more = TRUE,
      .required = OPTION (FORMAT) | OPTION (OUTPUT),
      .optional = OPTION (AREA) | OPTION (TILESET) | OPTION (SPRITE) | OPTION (ANIMATION) | OPTION (TARGET),
      .access = TW_CLI_READS,
      .run = tw_cli_export,
  },
  {
      .name = "sync",
      .usage = "PROJECT [--keep project|folder | --off]", /* untranslated */
      .summary = N_ ("Keep NAME.twp and its text form in the folder NAME in step, and make whichever is absent"),
      .doing = N_ ("Bringing into step"),
      .operands = { "PROJECT" },
      .optional = OPTION (KEEP) | OPTION (OFF),
      .access = TW_CLI_SYNCS_ITSELF,
      .run = tw_cli_sync,
  },
  {
      .name = "split",
      .usage = "PROJECT [--area NAME]",
      .summary = N_ ("Cut each area that is too large for the engine, or that one, into areas that fit"),
      .doing = N_ ("Splitting"),
      .operands = { "PROJECT" },
      .optional = OPTION (AREA),
      .run = tw_cli_split,
  },
  {
      .name = "info",
      .usage = "PROJECT [--json]",
      .summary = N_ ("List what a project holds"),
      .doing = N_ ("Reading"),
      .operands = { "PROJECT" },
      .optional = OPTION (JSON),
      .access = TW_CLI_READS,
      .run = tw_cli_info,
  },
  {
      .name = "check",
      .usage = "PROJECT [--assumptions] [--json]",
      .summary = N_ ("List a project's errors and warnings, with what the player cannot reach"),
      .doing = N_ ("Checking"),
      .operands = { "PROJECT" },
      .optional = OPTION (ASSUMPTIONS) | OPTION (JSON),
      .access = TW_CLI_SYNCS_ITSELF,
      .run = tw_cli_check,
  },
  {
      .name = "reach",
      .usage = "PROJECT --to AREA:X,Y [--name NAME]",
      .summary = N_ ("Add a recording that plays from the start to a tile"),
      .doing = N_ ("Finding a way"),
      .operands = { "PROJECT" },
      .required = OPTION (TO),
      .optional = OPTION (NAME),
      .run = tw_cli_reach,
  },
  {
      .name = "render",
      .usage = "PROJECT (--area NAME | --sprite NAME [--frame N] | --world) -o OUT.png",
      .summary = N_ ("Draw an area, a sprite's frame or the whole world as a PNG"),
      .doing = N_ ("Drawing"),
      .operands = { "PROJECT" },
      .required = OPTION (OUTPUT),
      .optional = OPTION (AREA) | OPTION (SPRITE) | OPTION (FRAME) | OPTION (WORLD),
      .access = TW_CLI_READS,
      .run = tw_cli_render,
  },
  {
      .name = "build",
      .usage = "PROJECT --target TARGET -o OUT [--start AREA:X,Y] [--setup NAME] [--no-cache] [--json]",
      .summary = N_ ("Master the game as a disk or cartridge image"),
      .doing = N_ ("Building"),
      .operands = { "PROJECT" },
      .required = OPTION (TARGET) | OPTION (OUTPUT),
      .optional = OPTION (START) | OPTION (SETUP) | OPTION (NO_CACHE) | OPTION (JSON),
      .access = TW_CLI_READS,
      .run = tw_cli_build,
  },
  {
      .name = "run",
      .usage = "PROJECT [--target TARGET] [--start AREA:X,Y | --title] [--setup NAME] [--erase-saves]",
      .summary = N_ ("Build the game, by default for EasyFlash, and play it in VICE"),
      .doing = N_ ("Building"),
      .operands = { "PROJECT" },
      .optional = OPTION (TARGET) | OPTION (START) | OPTION (SETUP) | OPTION (TITLE) | OPTION (ERASE_SAVES),
      .access = TW_CLI_READS,
      .run = tw_cli_run,
  },
  {
      .name = "playtest",
      .usage = "PROJECT RECORDING [--target TARGET] [--ntsc] [--watch] [--profile] [--json]",
      .summary = N_ ("Replay a recording in VICE, without a display, and check what it expects"),
      .doing = N_ ("Testing"),
      .operands = { "PROJECT", "RECORDING" },
      .optional = OPTION (TARGET) | OPTION (NTSC) | OPTION (WATCH) | OPTION (PROFILE) | OPTION (JSON),
      .access = TW_CLI_READS,
      .run = tw_cli_playtest,
  },
  {
      .name = "script",
      .usage = "PROJECT (FILE.lua | ACTION) [ARG...] [--input IN] [-o OUT]",
      .summary = N_ ("Run a Lua script, or a plug-in's action with its settings as NAME=VALUE"),
      .doing = N_ ("Running the script"),
      .operands = { "PROJECT", "FILE.lua" },
      .takes_more = TRUE,
      .optional = OPTION (INPUT) | OPTION (OUTPUT),
      .run = tw_cli_script,
  },
  {
      .name = "plugins",
      .usage = "PROJECT [--allow FILE | --forbid FILE]",
      .summary = N_ ("List the plug-ins with their actions and settings, or allow one that came with the project"),
      .doing = N_ ("Reading"),
      .operands = { "PROJECT" },
      .optional = OPTION (ALLOW) | OPTION (FORBID),
      .access = TW_CLI_READS,
      .run = tw_cli_plugins,
  },
  {
      .name = "retune",
      .usage = "PROJECT [--json]",
      .summary = N_ ("Tune the packer's offset widths to the project's maps, and keep them"),
      .doing = N_ ("Retuning"),
      .operands = { "PROJECT" },
      .optional = OPTION (JSON),
      .run = tw_cli_retune,
  },
  {
      .name = "pack",
      .usage = "FILE -o OUT",
      .summary = N_ ("Pack a file as a bare Doynamite 1.1 stream"),
      .doing = N_ ("Packing"),
      .operands = { "FILE" },
      .required = OPTION (OUTPUT),
      .access = TW_CLI_NO_PROJECT,
      .run = tw_cli_pack,
  },
  {
      .name = "unpack",
      .usage = "FILE -o OUT",
      .summary = N_ ("Unpack a bare Doynamite 1.1 stream"),
      .doing = N_ ("Unpacking"),
      .operands = { "FILE" },
      .required = OPTION (OUTPUT),
      .access = TW_CLI_NO_PROJECT,
      .run = tw_cli_unpack,
  },
  { 0 },
};

const TwCliCommand *
tw_cli_find_command (const char *name)
{
  for (const TwCliCommand *command = tw_cli_commands; command->name != NULL; command++) {
    if (g_strcmp0 (command->name, name) == 0)
      return command;
  }
  return NULL;
}
