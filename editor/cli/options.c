#include "editor/cli/options.h"

#include <glib/gi18n.h>

#include "exporters/formats.h"
#include "exporters/media/media.h"
#include "importers/options.h"
#include "importers/template.h"

static TwCliOptionInfo options[TW_CLI_N_OPTIONS] = {
  [TW_CLI_TEMPLATE] = { "template", 0, "NAME",
                        .help = N_ (
                            "What the project starts with: starter (the default), showcase, top-down, ship or empty") },
  [TW_CLI_NAME] = { "name", 0, "NAME", .help = N_ ("What to call the thing that is added") },
  [TW_CLI_GRID] = { "grid", 0, "WxH",
                    .help = N_ ("The size of a PNG's frames, in its own pixels; guessed if not given") },
  [TW_CLI_MARGIN] = { "margin", 0, "N", .help = N_ ("Pixels above and to the left of that grid") },
  [TW_CLI_SPACING] = { "spacing", 0, "N", .help = N_ ("Pixels between its frames") },
  [TW_CLI_PIXELS] = { "pixels", 0, "KIND",
                      .help = N_ ("wide: a PNG is multicolour art at half width; square: it is not"),
                      .choices = { "wide", "square" } },
  [TW_CLI_BACKGROUND] = { "background", 0, "KIND",
                          .help = N_ ("corner: an opaque PNG's top left colour is transparent; or none"),
                          .choices = { "corner", "none" } },
  [TW_CLI_TILES] = { "tiles", 0, NULL, .help = N_ ("Make frames of SpritePad's tiles instead of its sprites") },
  [TW_CLI_LINK] = { "link", 0, NULL, .help = N_ ("Have the editor reload the PNG or Aseprite sheet when it changes") },
  [TW_CLI_PICTURE] = { "picture", 0, NULL,
                       .help = N_ ("Make a PNG, or a Koala file of any name, the loading picture") },
  [TW_CLI_CLASHES] = { "clashes", 0, NULL,
                       .help = N_ ("List every char of a mock-up or a Tiled map that the C64 cannot show") },
  [TW_CLI_FORMAT] = { "format", 0, "FORMAT",
                      .help = N_ ("A plug-in's format; or, for export, release or one of the listed formats") },
  [TW_CLI_AREA] = { "area", 0, "NAME", .help = N_ ("Which area") },
  [TW_CLI_TILESET] = { "tileset", 0, "NAME", .help = N_ ("Which tileset") },
  [TW_CLI_SPRITE] = { "sprite", 0, "NAME", .help = N_ ("Which sprite") },
  [TW_CLI_ANIMATION] = { "animation", 0, "NAME", .help = N_ ("The steps of this animation, instead of all frames") },
  [TW_CLI_FRAME] = { "frame", 0, "N", .help = N_ ("Which frame, counting from 0 (the default)") },
  [TW_CLI_WORLD] = { "world", 0, NULL, .help = N_ ("Draw every area in its place") },
  [TW_CLI_TARGET] = { "target", 0, "TARGET", .help = N_ ("The medium: easyflash, gmod2, d64, d81 or files") },
  [TW_CLI_OUTPUT] = { "output", 'o', "OUT", .help = N_ ("Where to write the result"), .is_path = TRUE },
  [TW_CLI_START] = { "start", 0, "AREA:X,Y", .help = N_ ("Begin with the player's feet in this tile of the area") },
  [TW_CLI_SETUP] = { "setup", 0, "NAME", .help = N_ ("Begin with the items, flags and weapon of this set-up") },
  [TW_CLI_TO] = { "to", 0, "AREA:X,Y", .help = N_ ("The tile for the player's feet to get to") },
  [TW_CLI_ASSUMPTIONS] = { "assumptions", 0, NULL, .help = N_ ("Also say what can be reached, and what that assumes") },
  [TW_CLI_ERASE_SAVES] = { "erase-saves", 0, NULL, .help = N_ ("First erase the games that earlier runs have saved") },
  [TW_CLI_TITLE] = { "title", 0, NULL, .help = N_ ("Begin with the loading picture and the title menu") },
  [TW_CLI_NTSC] = { "ntsc", 0, NULL, .help = N_ ("Play on an NTSC machine instead of a PAL one") },
  [TW_CLI_WATCH] = { "watch", 0, NULL, .help = N_ ("Show it in VICE's window, at the speed of play") },
  [TW_CLI_PROFILE] = { "profile", 0, NULL, .help = N_ ("Also report where the time goes") },
  [TW_CLI_NO_CACHE] = { "no-cache", 0, NULL, .help = N_ ("Reuse nothing from earlier builds") },
  [TW_CLI_KEEP] = { "keep", 0, "SIDE", .help = N_ ("Whose change stands where they clash: project or folder"),
                    .choices = { "project", "folder" } },
  [TW_CLI_OFF] = { "off", 0, NULL, .help = N_ ("Stop keeping them in step") },
  [TW_CLI_INPUT] = { "input", 0, "IN", .help = N_ ("The file or folder that the script may read"), .is_path = TRUE },
  [TW_CLI_ALLOW] = { "allow", 0, "FILE", .help = N_ ("Let this plug-in of the project run, until it changes"),
                     .is_path = TRUE },
  [TW_CLI_FORBID] = { "forbid", 0, "FILE", .help = N_ ("Take that back"), .is_path = TRUE },
  [TW_CLI_JSON] = { "json", 0, NULL, .help = N_ ("Print the result as JSON") },
  [TW_CLI_HELP] = { "help", 'h', NULL, .help = N_ ("Show this help") },
};

static void
add_import_options (void)
{
  static const char *const values[] = { "KIND", "N", "WxH", "FILE", "N,N,N,N", "LIST" }; /* by TwImportOptionType */

  for (int i = 0; tw_import_options[i].name != NULL; i++) {
    const TwImportOption *row = &tw_import_options[i];
    TwCliOptionInfo *option = &options[TW_CLI_TABLED + i];

    G_STATIC_ASSERT (sizeof option->choices == sizeof row->choices);
    g_assert (i < TW_CLI_N_TABLED);
    *option =
        (TwCliOptionInfo){ row->name, 0, values[row->type], .help = row->help, .is_path = row->type == TW_OPTION_FILE };
    memcpy (option->choices, row->choices, sizeof row->choices);
  }
}

const TwCliOptionInfo *
tw_cli_option (TwCliOption option)
{
  if (options[TW_CLI_TABLED].name == NULL)
    add_import_options ();
  return &options[option];
}

GStrv
tw_cli_option_choices (TwCliOption option)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (option == TW_CLI_TEMPLATE) {
    for (const TwTemplate *template = tw_templates (); template->name != NULL; template ++)
      g_strv_builder_add (words, template->name);
  } else if (option == TW_CLI_TARGET) {
    for (TwTarget target = 0; target < TW_N_TARGETS; target++)
      g_strv_builder_add (words, tw_target_info (target)->name);
  } else if (option == TW_CLI_FORMAT) {
    for (const TwExportFormat *format = tw_export_formats; format->name != NULL; format++)
      g_strv_builder_add (words, format->name);
    g_strv_builder_add (words, "release");
  } else {
    g_strv_builder_addv (words, (const char **) tw_cli_option (option)->choices);
  }
  return g_strv_builder_end (words);
}

char *
tw_cli_option_spell (TwCliOption option)
{
  const TwCliOptionInfo *info = tw_cli_option (option);
  GString *spelling = g_string_new (NULL);

  if (info->letter != 0)
    g_string_append_printf (spelling, "-%c, ", info->letter);
  g_string_append_printf (spelling, "--%s", info->name);
  if (info->value != NULL)
    g_string_append_printf (spelling, " %s", info->value);
  return g_string_free (spelling, FALSE);
}

char *
tw_cli_option_describe (TwCliOption option)
{
  const TwCliOptionInfo *info = tw_cli_option (option);
  g_autofree char *choices = g_strjoinv (", ", (char **) info->choices);

  if ((TW_CLI_BIT (option) & TW_CLI_TABLED_BITS) == 0 || choices[0] == '\0')
    return g_strdup (_ (info->help));
  return g_strdup_printf ("%s (%s)", _ (info->help), choices);
}
