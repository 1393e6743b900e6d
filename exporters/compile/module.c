#include "exporters/compile/module.h"

#include "exporters/compile/compile.h"

#define WORD 2

typedef struct {
  guint at;
  guint8 kind; /* a C64_RELOCATE_ */
  guint8 low;  /* of the address, where only its high byte is in the module */
} Relocation;

TwModule *
tw_module_new (void)
{
  TwModule *module = g_new (TwModule, 1);

  module->bytes = g_byte_array_new ();
  module->relocations = g_array_new (FALSE, FALSE, sizeof (Relocation));
  return module;
}

void
tw_module_free (TwModule *module)
{
  g_byte_array_unref (module->bytes);
  g_array_unref (module->relocations);
  g_free (module);
}

guint
tw_module_add (TwModule *module, gconstpointer data, gsize size)
{
  guint offset = module->bytes->len;

  if (data != NULL)
    g_byte_array_append (module->bytes, data, (guint) size);
  else if (size > 0)
    memset (g_byte_array_set_size (module->bytes, offset + (guint) size)->data + offset, 0, size);
  return offset;
}

void
tw_module_point (TwModule *module, guint at, guint target)
{
  Relocation relocation = { at, C64_RELOCATE_WORD, 0 };

  tw_put_word (&module->bytes->data[at], (int) target);
  g_array_append_val (module->relocations, relocation);
}

void
tw_module_point_byte (TwModule *module, guint at, guint target, gboolean high)
{
  Relocation relocation = { at, high ? C64_RELOCATE_HIGH : C64_RELOCATE_LOW, high ? (guint8) target : 0 };

  module->bytes->data[at] = (guint8) (high ? target >> 8 : target);
  g_array_append_val (module->relocations, relocation);
}

void
tw_module_point_apart (TwModule *module, guint low_at, guint high_at, guint target)
{
  tw_module_point_byte (module, low_at, target, FALSE);
  tw_module_point_byte (module, high_at, target, TRUE);
}

gboolean
tw_module_points (const TwModule *module, guint at)
{
  for (guint i = 0; i < module->relocations->len; i++) {
    if (g_array_index (module->relocations, Relocation, i).at == at)
      return TRUE;
  }
  return FALSE;
}

guint
tw_module_merge (TwModule *module, const TwModule *other)
{
  guint offset = tw_module_add (module, other->bytes->data, other->bytes->len);

  for (guint i = 0; i < other->relocations->len; i++) {
    Relocation relocation = g_array_index (other->relocations, Relocation, i);
    guint8 *place = &module->bytes->data[relocation.at += offset];

    if (relocation.kind == C64_RELOCATE_WORD) {
      tw_put_word (place, (int) ((place[0] | place[1] << 8) + offset));
    } else if (relocation.kind == C64_RELOCATE_LOW) {
      *place += offset;
    } else {
      guint address = (relocation.low | *place << 8) + offset;

      relocation.low = (guint8) address;
      *place = (guint8) (address >> 8);
    }
    g_array_append_val (module->relocations, relocation);
  }
  return offset;
}

GBytes *
tw_module_place (const TwModule *module, guint address)
{
  g_autoptr (TwModule) memory = tw_module_new ();

  tw_module_add (memory, NULL, address);
  tw_module_merge (memory, module);
  return g_bytes_new (memory->bytes->data + address, module->bytes->len);
}

TwModule *
tw_resource_new (void)
{
  TwModule *resource = tw_module_new ();

  tw_module_add (resource, NULL, WORD);
  return resource;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) ((const Relocation *) a)->at - (int) ((const Relocation *) b)->at;
}

GBytes *
tw_resource_finish (const TwModule *resource)
{
  g_autoptr (GArray) relocations = g_array_copy (resource->relocations);
  GByteArray *file = g_byte_array_append (g_byte_array_new (), resource->bytes->data, resource->bytes->len);
  guint place = 0;

  tw_put_word (file->data, (int) file->len);
  g_array_sort (relocations, compare_places);
  for (guint i = 0; i < relocations->len; i++) {
    const Relocation *relocation = &g_array_index (relocations, Relocation, i);

    for (; relocation->at - place > C64_RELOCATE_DISTANCE; place += C64_RELOCATE_DISTANCE)
      g_byte_array_append (file, (guint8[]){ C64_RELOCATE_SKIP | C64_RELOCATE_DISTANCE }, 1);
    g_byte_array_append (file, (guint8[]){ (guint8) (relocation->kind | (relocation->at - place)), relocation->low },
                         relocation->kind == C64_RELOCATE_HIGH ? 2 : 1);
    place = relocation->at;
  }
  g_byte_array_append (file, (guint8[]){ 0 }, 1);
  return g_byte_array_free_to_bytes (file);
}

gsize
tw_module_cost (const TwModule *module)
{
  g_autoptr (TwModule) resource = tw_resource_new ();
  g_autoptr (GBytes) file = NULL;

  tw_module_merge (resource, module);
  file = tw_resource_finish (resource);
  return g_bytes_get_size (file);
}
