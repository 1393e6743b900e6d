/* tilewright-cli: finds the command, runs it, and turns its error into a message and an exit status. */
#include <stdio.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "editor/locale/language.h"

enum {
  STATUS_DONE,
  STATUS_FAILED,
  STATUS_MISUSED,
};

#define OPTION(name) TW_CLI_BIT (TW_CLI_##name)

static const TwCliCommand commands[] = {
  {
      .name = "new",
      .usage = "PROJECT [--template NAME]",
      .summary = "Make a project from a template",
      .operands = { "PROJECT" },
      .optional = OPTION (TEMPLATE),
      .run = tw_cli_new,
  },
  {
      .name = "import",
      .usage = "PROJECT FILE [--name NAME] [--grid WxH] [OPTION...]",
      .summary = "Add a world, a sprite, a picture or a text-form folder to a project, new or existing",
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
      .summary = "Write a project or a part of it in another format, or a release for every target",
      .operands = { "PROJECT" },
      .takes_more = TRUE,
      .required = OPTION (FORMAT) | OPTION (OUTPUT),
      .optional = OPTION (AREA) | OPTION (TILESET) | OPTION (SPRITE) | OPTION (ANIMATION) | OPTION (TARGET),
      .run = tw_cli_export,
  },
  {
      .name = "sync",
      .usage = "PROJECT [--keep project|folder | --off]",
      .summary = "Keep NAME.twp and its text form in the folder NAME in step, and make whichever is absent",
      .operands = { "PROJECT" },
      .optional = OPTION (KEEP) | OPTION (OFF),
      .syncs_itself = TRUE,
      .run = tw_cli_sync,
  },
  {
      .name = "split",
      .usage = "PROJECT [--area NAME]",
      .summary = "Cut each area that is too large for the engine, or that one, into areas that fit",
      .operands = { "PROJECT" },
      .optional = OPTION (AREA),
      .run = tw_cli_split,
  },
  {
      .name = "info",
      .usage = "PROJECT [--json]",
      .summary = "List what a project holds",
      .operands = { "PROJECT" },
      .optional = OPTION (JSON),
      .run = tw_cli_info,
  },
  {
      .name = "check",
      .usage = "PROJECT [--assumptions] [--json]",
      .summary = "List a project's errors and warnings, with what the player cannot reach",
      .operands = { "PROJECT" },
      .optional = OPTION (ASSUMPTIONS) | OPTION (JSON),
      .syncs_itself = TRUE,
      .run = tw_cli_check,
  },
  {
      .name = "reach",
      .usage = "PROJECT --to AREA:X,Y [--name NAME]",
      .summary = "Add a recording that plays from the start to a tile",
      .operands = { "PROJECT" },
      .required = OPTION (TO),
      .optional = OPTION (NAME),
      .run = tw_cli_reach,
  },
  {
      .name = "render",
      .usage = "PROJECT (--area NAME | --sprite NAME [--frame N] | --world) -o OUT.png",
      .summary = "Draw an area, a sprite's frame or the whole world as a PNG",
      .operands = { "PROJECT" },
      .required = OPTION (OUTPUT),
      .optional = OPTION (AREA) | OPTION (SPRITE) | OPTION (FRAME) | OPTION (WORLD),
      .run = tw_cli_render,
  },
  {
      .name = "build",
      .usage = "PROJECT --target TARGET -o OUT [--start AREA:X,Y] [--setup NAME] [--no-cache] [--json]",
      .summary = "Master the game as a disk or cartridge image",
      .operands = { "PROJECT" },
      .required = OPTION (TARGET) | OPTION (OUTPUT),
      .optional = OPTION (START) | OPTION (SETUP) | OPTION (NO_CACHE) | OPTION (JSON),
      .run = tw_cli_build,
  },
  {
      .name = "run",
      .usage = "PROJECT [--target TARGET] [--start AREA:X,Y | --title] [--setup NAME] [--erase-saves]",
      .summary = "Build the game, by default for EasyFlash, and play it in VICE",
      .operands = { "PROJECT" },
      .optional = OPTION (TARGET) | OPTION (START) | OPTION (SETUP) | OPTION (TITLE) | OPTION (ERASE_SAVES),
      .run = tw_cli_run,
  },
  {
      .name = "playtest",
      .usage = "PROJECT RECORDING [--target TARGET] [--ntsc] [--watch] [--profile] [--json]",
      .summary = "Replay a recording in VICE, without a display, and check what it expects",
      .operands = { "PROJECT", "RECORDING" },
      .optional = OPTION (TARGET) | OPTION (NTSC) | OPTION (WATCH) | OPTION (PROFILE) | OPTION (JSON),
      .run = tw_cli_playtest,
  },
  {
      .name = "script",
      .usage = "PROJECT (FILE.lua | ACTION) [ARG...] [--input IN] [-o OUT]",
      .summary = "Run a Lua script, or a plug-in's action with its settings as NAME=VALUE",
      .operands = { "PROJECT", "FILE.lua" },
      .takes_more = TRUE,
      .optional = OPTION (INPUT) | OPTION (OUTPUT),
      .run = tw_cli_script,
  },
  {
      .name = "plugins",
      .usage = "PROJECT [--allow FILE | --forbid FILE]",
      .summary = "List the plug-ins with their actions and settings, or allow one that came with the project",
      .operands = { "PROJECT" },
      .optional = OPTION (ALLOW) | OPTION (FORBID),
      .run = tw_cli_plugins,
  },
  {
      .name = "pack",
      .usage = "FILE -o OUT",
      .summary = "Pack a file as a bare Doynamite 1.1 stream",
      .operands = { "FILE" },
      .required = OPTION (OUTPUT),
      .run = tw_cli_pack,
  },
  {
      .name = "unpack",
      .usage = "FILE -o OUT",
      .summary = "Unpack a bare Doynamite 1.1 stream",
      .operands = { "FILE" },
      .required = OPTION (OUTPUT),
      .run = tw_cli_unpack,
  },
};

static void
print_overview (void)
{
  puts ("Usage: tilewright-cli COMMAND ARGUMENT...\n\nCommands:");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %s %s\n      %s\n", commands[i].name, commands[i].usage, commands[i].summary);
  puts ("\n\"tilewright-cli COMMAND --help\" explains a command's options; \"tilewright-cli --version\" gives the "
        "version.\n"
        "Exit status: 0 done, 1 the project or input has errors, 2 wrong usage.");
}

static const TwCliCommand *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_strcmp0 (commands[i].name, name) == 0)
      return &commands[i];
  }
  return NULL;
}

static gboolean
run_in_step (const TwCliCommand *command, const TwCliArguments *arguments, GError **error)
{
  const char *path = arguments->operands[0];

  if (!tw_cli_spare_projects (arguments->values[TW_CLI_OUTPUT], error))
    return FALSE;
  if (command->syncs_itself || g_strcmp0 (command->operands[0], "PROJECT") != 0)
    return command->run (arguments, error);
  return tw_cli_keep_in_step (path, NULL, error) && command->run (arguments, error) &&
         tw_cli_keep_in_step (path, NULL, error);
}

static gboolean
run_command (const TwCliCommand *command, char **words, GError **error)
{
  g_auto (TwCliArguments) arguments = { 0 };

  if (!tw_cli_parse (command, words, &arguments, error))
    return FALSE;
  if (!arguments.flags[TW_CLI_HELP])
    return run_in_step (command, &arguments, error);
  tw_cli_print_help (command);
  return TRUE;
}

static gboolean
run_without_command (const char *word, GError **error)
{
  if (word == NULL)
    return tw_cli_misuse (error, "A command is missing.");
  if (g_str_equal (word, "--version"))
    puts ("tilewright-cli " TW_VERSION);
  else if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    print_overview ();
  else
    return tw_cli_misuse (error, "There is no command \"%s\".", word);
  return TRUE;
}

static int
report (const TwCliCommand *command, const GError *error)
{
  tw_cli_say ("tilewright-cli: %s", error->message);
  if (error->domain != TW_CLI_USAGE_ERROR)
    return STATUS_FAILED;
  if (command != NULL)
    tw_cli_say ("Usage: tilewright-cli %s %s", command->name, command->usage);
  else
    tw_cli_say ("Usage: tilewright-cli COMMAND ARGUMENT...\n\"tilewright-cli --help\" lists the commands.");
  return STATUS_MISUSED;
}

int
main (int argc, char **argv)
{
#ifdef G_OS_WIN32
  g_auto (GStrv) words = g_win32_get_command_line ();
#else
  char **words = argv;
#endif
  const TwCliCommand *command = find_command (words[1]);
  g_autoptr (GError) error = NULL;
  gboolean done;

  tw_language_init ();
  g_set_prgname ("tilewright-cli");
  /* Every file is a local one, so there is no need to start the desktop's file services. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);
  done = command != NULL ? run_command (command, words + 1, &error) : run_without_command (words[1], &error);
  if (done && (fflush (stdout) != 0 || ferror (stdout)))
    done = tw_fail (&error, TW_ERROR_STORE, "The result could not be written to standard output.");
  return done ? STATUS_DONE : report (command, error);
}
