#include "importers/covert/shape-file.h"

#include <glib/gi18n.h>

#define MAX_SHAPE_SIDE 16 /* chars */

/* In blocks. */
static int
read_side (TwReader *reader)
{
  int chars = tw_reader_check (reader, tw_read_u8 (reader), 2, MAX_SHAPE_SIDE, _ ("a shape's side in chars"));

  if (chars % 2 != 0)
    tw_reader_fail (reader, TW_ERROR_DAMAGED, "a shape's side is %d chars, but must be even", chars);
  return chars / 2;
}

static void
read_shape (TwReader *reader, TwCovertShape *shape)
{
  int blocks;

  shape->width = read_side (reader);
  shape->height = read_side (reader);
  blocks = shape->width * shape->height;
  shape->images = tw_read_items (reader, blocks * 4, TW_CHAR_SIZE);
  shape->colours = tw_read_items (reader, blocks * 4, 1);
  shape->collision = tw_read_items (reader, blocks, 1);
}

GArray *
tw_covert_read_charsets (TwReader *reader, GError **error)
{
  g_autoptr (GArray) charsets = g_array_new (FALSE, TRUE, sizeof (TwCovertCharset));

  g_array_set_size (charsets, tw_reader_check (reader, tw_read_u16 (reader), 1, TW_COVERT_MAX_CHARSETS,
                                               _ ("the number of charsets")));
  for (guint i = 0; i < charsets->len && reader->error == NULL; i++) {
    TwCovertCharset *charset = &g_array_index (charsets, TwCovertCharset, i);

    charset->n_shapes =
        tw_reader_check (reader, tw_read_u16 (reader), 0, TW_COVERT_MAX_SHAPES, _ ("the number of shapes"));
    for (int number = 0; number < charset->n_shapes; number++)
      read_shape (reader, &charset->shapes[number]);
  }
  return tw_reader_finish (reader, error) ? g_steal_pointer (&charsets) : NULL;
}
