#include "exporters/assembly/translate.h"

#include <string.h>

#include "exporters/assembly/interface.h"
#include "exporters/assembly/tools.h"
#include "exporters/cache/cache.h"

#define STORE "(bssayay)"
#define CONFIG "/org/tilewright/engine/module.cfg"

typedef enum {
  MAIN,
  TEXT,
  O65_CONFIG,
  FLAT_CONFIG,
  N_INPUTS
} Input;

static const char *const input_names[N_INPUTS] = { "main.s", TW_MODULE_FILE, "o65.cfg", "flat.cfg" };

static const char *const *const commands[] = {
  (const char *const[]){ "ca65", "-g", "-o", "main.o", "main.s", NULL },
  (const char *const[]){ "ld65", "-C", "flat.cfg", "-S", G_STRINGIFY (TW_FLAT_BASE), "--dbgfile", "debug", "-o", "flat",
                         "main.o", NULL },
  (const char *const[]){ "ld65", "-C", "o65.cfg", "-o", "o65", "main.o", NULL },
};

static GStrv
make_inputs (const char *text)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (CONFIG, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *interface = tw_interface_source ();
  const char *config = g_bytes_get_data (bytes, NULL);
  GStrv inputs = g_new0 (char *, N_INPUTS + 1);

  inputs[MAIN] = g_strconcat (interface, ".include \"" TW_MODULE_FILE "\"\n", NULL);
  inputs[TEXT] = g_strdup (text);
  inputs[O65_CONFIG] = g_strdup (config);
  inputs[FLAT_CONFIG] = g_strndup (config, (gsize) (strstr (config, "\nFILES") - config));
  return inputs;
}

static GVariant *
gather (const TwTools *tools, gboolean succeeded, const char *messages, GError **error)
{
  static const char *const names[] = { "debug", "flat", "o65" };
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *debug_info = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    GBytes *file = succeeded ? tw_tools_read (tools, names[i], error) : g_bytes_new_static ("", 0);

    if (file == NULL)
      return NULL;
    g_ptr_array_add (files, file);
  }
  debug_info = g_utf8_make_valid (succeeded ? g_bytes_get_data (files->pdata[0], NULL) : "", -1);
  return g_variant_ref_sink (
      g_variant_new ("(bss@ay@ay)", succeeded, messages, debug_info,
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, files->pdata[1], TRUE),
                     g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, files->pdata[2], TRUE)));
}

static GVariant *
run_tools (GStrv inputs, GError **error)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  g_auto (TwTools) tools = { 0 };
  gboolean succeeded = TRUE;

  if (!tw_tools_open (&tools, error))
    return NULL;
  for (Input i = 0; i < N_INPUTS; i++) {
    if (!tw_tools_write (&tools, input_names[i], inputs[i], error))
      return NULL;
  }
  for (gsize i = 0; succeeded && i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *more = tw_tools_run (&tools, commands[i], &succeeded, error);

    if (more == NULL)
      return NULL;
    g_string_append (messages, more);
  }
  return gather (&tools, succeeded, messages->str, error);
}

static TwCacheKey *
key_of (GStrv inputs)
{
  TwCacheKey *key = tw_cache_key_new ("assemble");

  for (Input i = 0; i < N_INPUTS; i++)
    tw_cache_key_add (key, inputs[i], strlen (inputs[i]));
  return key;
}

static GBytes *
bytes_at (GVariant *store, gsize index)
{
  g_autoptr (GVariant) child = g_variant_get_child_value (store, index);

  return g_variant_get_data_as_bytes (child);
}

gboolean
tw_translate (const char *text, gboolean use_cache, TwTranslation *translation, GError **error)
{
  g_auto (GStrv) inputs = make_inputs (text);
  g_autoptr (TwCacheKey) key = use_cache ? key_of (inputs) : NULL;
  g_autoptr (GBytes) kept = tw_cache_find (key);
  GVariant *store = kept != NULL ? g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (STORE), kept, FALSE))
                                 : run_tools (inputs, error);

  if (store == NULL)
    return FALSE;
  if (kept == NULL) {
    kept = g_variant_get_data_as_bytes (store);
    tw_cache_keep (key, kept);
  }
  *translation = (TwTranslation){ .store = store, .flat = bytes_at (store, 3), .o65 = bytes_at (store, 4) };
  g_variant_get (store, "(b&s&sayay)", &translation->succeeded, &translation->messages, &translation->debug_info, NULL,
                 NULL);
  return TRUE;
}

void
tw_translation_clear (TwTranslation *translation)
{
  g_clear_pointer (&translation->flat, g_bytes_unref);
  g_clear_pointer (&translation->o65, g_bytes_unref);
  g_clear_pointer (&translation->store, g_variant_unref);
}
