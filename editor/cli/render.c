#include "model/graphics/render.h"
#include "exporters/media/save.h"

#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "exporters/png/writer.h"
#include "model/sprites/compose.h"

static gboolean
write_picture (const TwPicture *picture, const TwCliArguments *arguments, GError **error)
{
  const char *path = arguments->values[TW_CLI_OUTPUT];

  return tw_check_output (path, error) && tw_png_write (picture, path, error);
}

static gboolean
render_frame (TwSnapshot *snapshot, int number, const TwCliArguments *arguments, GError **error)
{
  const TwSprite *sprite = tw_cli_find (snapshot, TW_KIND_SPRITE, arguments->values[TW_CLI_SPRITE], error);
  TwList frames;

  if (sprite == NULL)
    return FALSE;
  frames = tw_snapshot_children (snapshot, TW_KIND_FRAME, sprite->base.id);
  if ((guint) number < frames.length) {
    g_auto (TwComposedFrame) composed = tw_frame_compose (snapshot, frames.items[number]);

    return write_picture (&composed.picture, arguments, error);
  }
  return tw_fail (error, TW_ERROR_NOT_FOUND,
                  ngettext ("Sprite \"%s\" has no frame %d. It has %u frame, counted from 0.",
                            "Sprite \"%s\" has no frame %d. It has %u frames, counted from 0.", frames.length),
                  sprite->base.name, number, frames.length);
}

static gboolean
render_area (TwSnapshot *snapshot, const TwCliArguments *arguments, GError **error)
{
  const TwArea *area = tw_cli_find (snapshot, TW_KIND_AREA, arguments->values[TW_CLI_AREA], error);
  g_auto (TwPicture) picture = { 0 };

  if (area == NULL)
    return FALSE;
  tw_render_area (snapshot, area, &picture);
  return write_picture (&picture, arguments, error);
}

gboolean
tw_cli_render (const TwCliArguments *arguments, GError **error)
{
  gboolean area = arguments->values[TW_CLI_AREA] != NULL;
  gboolean sprite = arguments->values[TW_CLI_SPRITE] != NULL;
  const char *frame = arguments->values[TW_CLI_FRAME];
  g_autoptr (TwSnapshot) snapshot = NULL;
  g_auto (TwPicture) world = { 0 };
  int number = 0;

  if (area + sprite + arguments->flags[TW_CLI_WORLD] != 1)
    return tw_cli_misuse (error, "Give one of --area, --sprite and --world.");
  if (frame != NULL && !sprite)
    return tw_cli_misuse (error, "--frame goes with --sprite.");
  if (frame != NULL && !tw_cli_parse_number (frame, &number))
    return tw_cli_misuse (error, "--frame takes a number from 0 up, not \"%s\".", frame);
  snapshot = tw_cli_load (arguments, error);
  if (snapshot == NULL)
    return FALSE;
  if (sprite)
    return render_frame (snapshot, number, arguments, error);
  if (area)
    return render_area (snapshot, arguments, error);
  return tw_render_world (snapshot, &world, error) && write_picture (&world, arguments, error);
}
