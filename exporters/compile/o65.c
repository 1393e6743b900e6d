/* The o65 format, as far as ld65 uses it for a module: one text segment at address 0, and no imports. */
#include <glib/gi18n.h>

#include "exporters/compile/module.h"
#include "model/reader.h"

#define TEXT_SIZE 10 /* offsets in the header */
#define OPTIONS 26
#define SKIP 255 /* a distance that leads to no place, and counts one less */

#define KIND 0xe0
#define KIND_WORD 0x80
#define KIND_HIGH 0x40 /* followed by the low byte */
#define KIND_BANK 0xa0 /* followed by a word */

/* Gives the size of the text. */
static int
read_header (TwReader *reader)
{
  int size;

  tw_read_items (reader, TEXT_SIZE, 1);
  size = tw_read_u16 (reader);
  tw_read_items (reader, OPTIONS - TEXT_SIZE - sizeof (guint16), 1);
  for (int length; (length = tw_read_u8 (reader)) != 0;)
    tw_read_items (reader, length - 1, 1);
  return size;
}

static void
read_relocation (TwReader *reader, TwModule *module, int at)
{
  const int kind = tw_read_u8 (reader) & KIND;
  const int low = kind == KIND_HIGH ? tw_read_u8 (reader) : 0;
  const guint8 *bytes = module->bytes->data;

  tw_reader_check (reader, at, 0, (int) module->bytes->len - (kind == KIND_WORD ? 2 : 1),
                   _ ("the place of an address"));
  if (reader->error != NULL)
    return;
  if (kind == KIND_WORD)
    tw_module_point (module, at, bytes[at] | bytes[at + 1] << 8);
  else if (kind == KIND_HIGH)
    tw_module_point_byte (module, at, low | bytes[at] << 8, TRUE);
  else if (kind == KIND_BANK)
    tw_read_u16 (reader);
  else
    tw_module_point_byte (module, at, bytes[at], FALSE);
}

TwModule *
tw_module_read_o65 (GBytes *o65, GError **error)
{
  g_auto (TwReader) reader = tw_reader_new (o65, "o65");
  g_autoptr (TwModule) module = tw_module_new ();
  const int size = read_header (&reader);

  tw_module_add (module, tw_read_items (&reader, size, 1), size);
  tw_reader_check (&reader, tw_read_u16 (&reader), 0, 0, _ ("the number of imports"));
  for (int at = -1, distance; at <= size && (distance = tw_read_u8 (&reader)) != 0;) {
    at += MIN (distance, SKIP - 1);
    if (distance != SKIP || at > size)
      read_relocation (&reader, module, at);
  }
  tw_read_items (&reader, tw_reader_left (&reader), 1); /* the exports */
  return tw_reader_finish (&reader, error) ? g_steal_pointer (&module) : NULL;
}
