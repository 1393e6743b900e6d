#include "editor/kit/cards.h"

#include <glib/gi18n.h>

#include "editor/app/explorer.h"
#include "editor/app/widgets.h"
#include "editor/kit/sections.h"

#define SPACING 12

static guint
count_bytes (GHashTable *sizes, const char *modules)
{
  g_auto (GStrv) patterns = g_strsplit (modules, " ", -1);
  GHashTableIter iter;
  gpointer name, size;
  guint total = 0;

  g_hash_table_iter_init (&iter, sizes);
  while (g_hash_table_iter_next (&iter, &name, &size)) {
    gboolean matches = FALSE;

    for (char **pattern = patterns; *pattern != NULL; pattern++)
      matches |= g_pattern_match_simple (*pattern, name);
    total += matches ? GPOINTER_TO_UINT (size) : 0;
  }
  return total;
}

static void
show_bytes (TwExplorer *explorer, GtkLabel *label)
{
  GHashTable *sizes = tw_explorer_get_kit_sizes (explorer);
  const guint bytes = sizes != NULL ? count_bytes (sizes, g_object_get_data (G_OBJECT (label), "modules")) : 0;
  g_autofree char *text = g_strdup_printf (ngettext ("%u byte", "%u bytes", bytes), bytes);

  gtk_label_set_text (label, bytes > 0 ? text : sizes != NULL ? _ ("No memory") : "");
}

static GtkWidget *
card_new (TwDocument *document, const TwKitCard *card)
{
  TwExplorer *explorer = tw_explorer_get (document);
  GtkWidget *form = tw_form_new (document, TW_KIND_GAME, card->rows);
  GtkLabel *bytes = g_object_new (GTK_TYPE_LABEL, "tooltip-text", _ ("What it takes of the C64’s memory in this game"),
                                  "css-classes", (const char *[]){ "caption", "dim-label", NULL }, NULL);

  tw_form_set_record (form, TW_ID_GAME);
  g_object_set_data (G_OBJECT (bytes), "modules", (gpointer) card->modules);
  g_signal_connect_object (explorer, "compiled", G_CALLBACK (show_bytes), bytes, 0);
  show_bytes (explorer, bytes);
  return tw_column_new ("card", tw_row_new (NULL, tw_heading_new (_ (card->title)), bytes, NULL), form, NULL);
}

GtkWidget *
tw_kit_cards_new (TwDocument *document)
{
  GtkWidget *columns[] = { gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING),
                           gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING) };
  GtkWidget *row = tw_row_new (NULL, columns[0], columns[1], NULL);

  g_object_set (row, "homogeneous", TRUE, "spacing", SPACING, NULL);
  for (const TwKitCard *card = tw_kit_cards; card->title != NULL; card++)
    gtk_box_append (GTK_BOX (columns[card->column]), card_new (document, card));
  return row;
}
