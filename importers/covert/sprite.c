/* A .spr file becomes a sprite, whose pictures are what its parts show. */
#include <glib/gi18n.h>

#include "importers/covert/covert.h"
#include "importers/covert/sprite-file.h"
#include "importers/file.h"
#include "model/graphics/palette.h"

/* spredit.cfg holds the editor's background colour, then the two shared ones. */
static gboolean
load_shared_colours (TwImportJob *job, int shared[2], GError **error)
{
  g_autoptr (GFile) file = tw_file_find_beside (job->file, "spredit.cfg");
  g_autofree char *file_name = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_auto (TwReader) reader = { 0 };

  if (file == NULL)
    return TRUE;
  bytes = tw_file_read (file, TW_MAX_IMPORT_SIZE, error);
  if (bytes == NULL)
    return FALSE;
  file_name = tw_file_name (file);
  reader = tw_reader_new (bytes, file_name);
  tw_read_u8 (&reader);
  for (int i = 0; i < 2; i++)
    shared[i] = tw_reader_check (&reader, tw_read_u8 (&reader), 0, TW_N_COLOURS - 1, _ ("a shared colour"));
  return tw_reader_finish (&reader, error);
}

static void
adopt_shared_colours (TwImportJob *job, const int shared[2])
{
  TwSnapshot *snapshot = tw_project_peek (job->project);
  const TwGame *game = tw_snapshot_game (snapshot);
  const int *own = game->sprite_colours;

  if (tw_snapshot_list (snapshot, TW_KIND_SPRITE).length == 0) {
    TwGame *changed = tw_record_copy (game);

    changed->sprite_colours[0] = shared[0];
    changed->sprite_colours[1] = shared[1];
    tw_project_put (job->project, changed);
  } else if (MIN (own[0], own[1]) != MIN (shared[0], shared[1]) || MAX (own[0], own[1]) != MAX (shared[0], shared[1])) {
    tw_import_note (
        job,
        "\"%s\" is drawn with the shared colours %s and %s, but this project's sprites share %s and %s. Its "
        "pictures keep their own colours, which the C64 cannot show beside the others.",
        job->file_name, tw_colour_name (shared[0]), tw_colour_name (shared[1]), tw_colour_name (own[0]),
        tw_colour_name (own[1]));
  }
}

/* Draws the source pixels that the part shows, as they are in `shown` and in C64 colours in `picture`. An expanded
 * part stretches every second source column over the next. */
static void
draw_part (const TwPicture *source, const TwPart *part, const int shared[2], guint8 *shown, TwPicture *picture)
{
  const int colours[] = { TW_TRANSPARENT, shared[0], part->colour, shared[1] };
  int scale = part->expanded ? 2 : 1;

  for (int y = MAX (part->y, 0); y < MIN (part->y + TW_PART_HEIGHT, source->height); y++) {
    for (int x = MAX (part->x, 0); x < MIN (part->x + TW_PART_WIDTH * scale, source->width); x++) {
      int column = x - (x - part->x) % (2 * scale);
      int value = column >= 0 ? source->pixels[y * source->width + column] : TW_COVERT_CLEAR;

      if (value != TW_COVERT_CLEAR) {
        shown[y * source->width + x] = (guint8) value;
        picture->pixels[y * source->width + x] = (guint8) colours[value];
      }
    }
  }
}

/* Turns the frame's source pixels into C64 colours. Returns how many of them no part shows. */
static int
colour_frame (TwFrame *frame, const int shared[2])
{
  g_auto (TwPicture) source = frame->picture;
  int size = source.width * source.height;
  g_autofree guint8 *shown = g_malloc0 (size);
  int lost = 0;

  frame->picture = (TwPicture){ 0 };
  tw_picture_reset (&frame->picture, source.width, source.height);
  for (int i = (int) frame->parts->len - 1; i >= 0; i--)
    draw_part (&source, &g_array_index (frame->parts, TwPart, i), shared, shown, &frame->picture);
  for (int i = 0; i < size; i += 2)
    lost += source.pixels[i] != TW_COVERT_CLEAR && source.pixels[i] != shown[i];
  return lost;
}

static gboolean
add_frames (TwImportJob *job, GBytes *bytes, const int shared[2], GError **error)
{
  g_auto (TwReader) reader = tw_reader_new (bytes, job->file_name);
  TwId sprite = tw_project_put (job->project, tw_import_new_subject (job, TW_KIND_SPRITE));
  g_autoptr (GPtrArray) frames = tw_covert_read_frames (&reader, sprite, error);

  if (frames == NULL)
    return FALSE;
  for (guint i = 0; i < frames->len; i++) {
    int lost = colour_frame (frames->pdata[i], shared);

    if (lost > 0)
      tw_import_note (job, "Frame %u of \"%s\" has pixels that none of its parts shows (%d). They were left out.", i,
                      job->file_name, lost);
    tw_project_put (job->project, (gpointer) tw_record_ref (frames->pdata[i]));
  }
  return TRUE;
}

gboolean
tw_covert_import_sprite (TwImportJob *job, GError **error)
{
  int shared[2] = { 1, 0 }; /* white and black */
  g_autoptr (GBytes) bytes = tw_file_read (job->file, TW_MAX_IMPORT_SIZE, error);

  if (bytes == NULL || !load_shared_colours (job, shared, error))
    return FALSE;
  adopt_shared_colours (job, shared);
  return add_frames (job, bytes, shared, error);
}
