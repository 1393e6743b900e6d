#include "exporters/release/labels.h"

#include <gio/gio.h>

#include "c64runtime/include/layout.h"
#include "exporters/kit/linked.h"
#include "model/cpu/labels.h"
#include "model/text/order.h"

typedef struct {
  GPtrArray *lines;
  GHashTable *names;
} Writer;

static void
add (Writer *writer, const char *prefix, const char *name, guint address)
{
  char *whole = g_strconcat (prefix, name, NULL);

  if (g_hash_table_add (writer->names, whole))
    g_ptr_array_add (writer->lines, g_strdup_printf ("al C:%04x .%s\n", address, whole));
}

static void
add_program (Writer *writer, const TwLabels *labels, guint from, guint to)
{
  g_autofree const char **names = tw_labels_list (labels);
  guint16 address;

  for (const char **name = names; *name != NULL; name++) {
    if (tw_labels_find (labels, *name, &address, NULL) && address >= from && address < to)
      add (writer, "", *name, address);
  }
}

static void
add_pieces (Writer *writer, const GArray *pieces)
{
  guint start = 0;

  for (guint i = 0; i < pieces->len; i++) {
    const TwFilePiece *piece = &g_array_index (pieces, TwFilePiece, i);
    g_autofree char *name = g_strcanon (g_ascii_strdown (piece->name, -1), G_CSET_a_2_z G_CSET_DIGITS, '_');

    if (piece->end > start)
      add (writer, "heap_", name, C64_HEAP_START + start);
    start = piece->end;
  }
  add (writer, "heap_", "level", C64_HEAP_START + start);
}

static TwLabels *
parse (GBytes *text)
{
  TwLabels *labels = tw_labels_parse (g_bytes_get_data (text, NULL), NULL);

  g_bytes_unref (text);
  return labels;
}

char *
tw_write_labels (const TwBuild *build, TwTarget target)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (TwLabels) engine =
      parse (g_resources_lookup_data ("/org/tilewright/engine/engine.labels", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL));
  g_autoptr (TwLabels) loader = parse (tw_media_labels (target));
  g_autofree const char **exports = tw_kit_list_exports (build->compiled);
  Writer writer = { lines, names };

  add_pieces (&writer, g_array_index (build->files, TwBuildFile, C64_GAME_FILE).pieces);
  add_program (&writer, engine, 0, tw_kit_start (build->compiled));
  for (const char **name = exports; *name != NULL; name++)
    add (&writer, "", *name, tw_kit_find (build->compiled, *name));
  add_program (&writer, engine, C64_MAP_START, G_MAXUINT);
  add_program (&writer, loader, 0, C64_ENGINE_START);
  g_ptr_array_sort (lines, tw_compare_strings);
  g_ptr_array_add (lines, NULL);
  return g_strjoinv (NULL, (GStrv) lines->pdata);
}
