#include "editor/cli/sprites.h"

#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "importers/file.h"

static gboolean
parse_pixels (const char *text, int least, int *pixels)
{
  return tw_cli_parse_number (text, pixels) && *pixels >= least && *pixels <= TW_MAX_FRAME_SIDE;
}

static gboolean
read_grid (const TwCliArguments *arguments, TwSpriteOptions *options, GError **error)
{
  const char *grid = arguments->values[TW_CLI_GRID];
  const char *margin = arguments->values[TW_CLI_MARGIN], *spacing = arguments->values[TW_CLI_SPACING];
  g_auto (GStrv) sides = grid != NULL ? g_strsplit_set (grid, "xX", -1) : NULL;

  if (grid == NULL)
    return (margin == NULL && spacing == NULL) || tw_cli_misuse (error, "--margin and --spacing go with --grid.");
  if (g_strv_length (sides) != 2 || !parse_pixels (sides[0], 1, &options->width) ||
      !parse_pixels (sides[1], 1, &options->height))
    return tw_cli_misuse (error, "--grid takes a size such as 24x21, up to %d a side, not \"%s\".", TW_MAX_FRAME_SIDE,
                          grid);
  if ((margin != NULL && !parse_pixels (margin, 0, &options->margin)) ||
      (spacing != NULL && !parse_pixels (spacing, 0, &options->spacing)))
    return tw_cli_misuse (error, "--margin and --spacing take a number from 0 to %d.", TW_MAX_FRAME_SIDE);
  return TRUE;
}

static gboolean
read_choice (const TwCliArguments *arguments, TwCliOption option, TwGuessedChoice *choice, GError **error)
{
  const TwCliOptionInfo *info = tw_cli_option (option);
  const char *value = arguments->values[option], *yes = info->choices[0], *no = info->choices[1];

  if (value != NULL && !g_str_equal (value, yes) && !g_str_equal (value, no))
    return tw_cli_misuse (error, "--%s takes %s or %s, not \"%s\".", info->name, yes, no, value);
  *choice = value != NULL ? tw_choice (g_str_equal (value, yes)) : TW_CHOICE_GUESS;
  return TRUE;
}

static gboolean
is_tiled (GFile *file)
{
  static const char *const extensions[] = { "tmx", "tmj", "tsx", "tsj", "world" };

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++) {
    if (tw_file_has_extension (file, extensions[i]))
      return TRUE;
  }
  return FALSE;
}

gboolean
tw_cli_read_sprite_options (const TwCliArguments *arguments, GFile *file, GFile *folder, TwSpriteOptions *options,
                            GError **error)
{
  const gboolean png = tw_file_has_extension (file, "png");

  options->tiles = arguments->flags[TW_CLI_TILES];
  options->link_from = arguments->flags[TW_CLI_LINK] ? folder : NULL;
  if (!read_grid (arguments, options, error) || !read_choice (arguments, TW_CLI_PIXELS, &options->wide, error) ||
      !read_choice (arguments, TW_CLI_BACKGROUND, &options->keyed, error))
    return FALSE;
  if (arguments->flags[TW_CLI_PICTURE] && (options->width > 0 || options->tiles || options->wide != TW_CHOICE_GUESS ||
                                           options->keyed != TW_CHOICE_GUESS || options->link_from != NULL))
    return tw_cli_misuse (error, "--picture does not go with the options for sprites.");
  if (options->width > 0 && !png)
    return tw_cli_misuse (error, "--grid goes with a .png file.");
  if (options->tiles && !tw_file_has_extension (file, "spd"))
    return tw_cli_misuse (error, "--tiles goes with a .spd file.");
  if (((options->wide != TW_CHOICE_GUESS && !is_tiled (file)) || options->keyed != TW_CHOICE_GUESS ||
       options->link_from != NULL) &&
      !png && !tw_file_has_extension (file, "json"))
    return tw_cli_misuse (error, "--pixels, --background and --link go with a .png file or Aseprite's .json.");
  return TRUE;
}

const TwAnimation *
tw_cli_find_animation (TwSnapshot *snapshot, const TwSprite *sprite, const char *name, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  const TwAnimation *found = NULL;

  TW_EACH (TwAnimation, animation, tw_snapshot_list (snapshot, TW_KIND_ANIMATION)) {
    if (sprite != NULL && animation->base.owner != sprite->base.id)
      continue;
    g_string_append_printf (known, "%s\"%s\"", known->len > 0 ? ", " : "", animation->base.name);
    if (g_ascii_strcasecmp (animation->base.name, name) != 0)
      continue;
    if (found != NULL && found->base.owner != animation->base.owner) {
      tw_cli_misuse (error, "Several sprites have an animation \"%s\". Name one with --sprite.", name);
      return NULL;
    }
    found = found != NULL ? found : animation;
  }
  if (found != NULL)
    return found;
  if (known->len == 0)
    g_string_assign (known, _ ("none"));
  if (sprite != NULL)
    tw_fail (error, TW_ERROR_NOT_FOUND, "There is no animation \"%s\". The sprite has %s.", name, known->str);
  else
    tw_fail (error, TW_ERROR_NOT_FOUND, "There is no animation \"%s\". The project has %s.", name, known->str);
  return NULL;
}
