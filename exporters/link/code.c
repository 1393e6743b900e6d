#include "exporters/link/code.h"

#include "exporters/compile/compile.h"
#include "model/cpu/instructions.h"

TwModule *
tw_engine_module (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/org/tilewright/engine/%s.o65", name);
  g_autoptr (GBytes) o65 = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return tw_module_read_o65 (o65, NULL);
}

int
tw_append_module (GByteArray *file, const TwModule *module)
{
  const guint address = C64_HEAP_START + file->len;
  g_autoptr (GBytes) bytes = tw_module_place (module, address);

  g_byte_array_append (file, g_bytes_get_data (bytes, NULL), module->bytes->len);
  return (int) address;
}

void
tw_put_jump (guint8 entry[3], int address)
{
  entry[0] = TW_OPCODE_JMP;
  tw_put_word (entry + 1, address);
}
