#include "editor/help/index.h"

#include <glib/gi18n.h>

#include "editor/app/widgets.h"

#define PLACE_DATA "tw-manual-place"
#define GROUP_DATA "tw-manual-group"

static GtkWidget *
label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* `detail` may be NULL. */
static GtkListBoxRow *
add_row (GtkListBox *list, TwManualPlace place, const char *title, const char *detail)
{
  GtkWidget *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", lines, NULL);

  gtk_box_append (GTK_BOX (lines), label_new (title, NULL));
  if (detail != NULL)
    gtk_box_append (GTK_BOX (lines), label_new (detail, "dim-label"));
  g_object_set_data_full (G_OBJECT (row), PLACE_DATA, g_memdup2 (&place, sizeof place), g_free);
  gtk_list_box_append (list, row);
  return GTK_LIST_BOX_ROW (row);
}

TwManualPlace
tw_manual_index_get_place (GtkListBoxRow *row)
{
  return *(TwManualPlace *) g_object_get_data (G_OBJECT (row), PLACE_DATA);
}

/* The pages that the tables of the contents lead to, under its headings. */
static void
add_contents (GtkListBox *list, const TwManual *manual)
{
  const TwManualPage *contents = manual->pages->pdata[0];
  const TwManualBlock *group = NULL;

  add_row (list, (TwManualPlace){ contents, 0 }, _ ("Contents"), NULL);
  for (guint i = 0; i < contents->links->len; i++) {
    const TwManualLink *link = contents->links->pdata[i];
    const TwManualBlock *block = contents->blocks->pdata[link->block];
    const TwManualBlock *heading = tw_manual_heading_of ((TwManualPlace){ contents, link->block });
    TwManualPlace place;
    GtkListBoxRow *row;

    if (block->kind != TW_MANUAL_TABLE_ROW || !tw_manual_follow (manual, contents, link->target, &place))
      continue;
    row = add_row (list, place, link->text, NULL);
    if (heading != group)
      g_object_set_data (G_OBJECT (row), GROUP_DATA, heading->text->str);
    group = heading;
  }
}

static void
add_finds (GtkListBox *list, const TwManual *manual, const char *words)
{
  g_autoptr (GArray) found = tw_manual_search (manual, words);

  for (guint i = 0; i < found->len; i++) {
    const TwManualPlace place = g_array_index (found, TwManualPlace, i);
    const TwManualBlock *heading = tw_manual_heading_of (place);

    add_row (list, place, heading->text->str, heading->level > 1 ? tw_manual_page_title (place.page) : NULL);
  }
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *group = g_object_get_data (G_OBJECT (row), GROUP_DATA);

  if (group != NULL && gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, label_new (group, "heading"));
}

void
tw_manual_index_fill (GtkListBox *list, const TwManual *manual, const char *words)
{
  tw_list_box_truncate (list, 0);
  if (words[0] == '\0')
    add_contents (list, manual);
  else
    add_finds (list, manual, words);
  gtk_list_box_set_header_func (list, update_header, NULL, NULL);
}

GtkListBoxRow *
tw_manual_index_select (GtkListBox *list, const TwManualPage *page)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (list);

  if (row != NULL && tw_manual_index_get_place (row).page == page)
    return row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (tw_manual_index_get_place (row).page == page)
      break;
  gtk_list_box_select_row (list, row);
  return row;
}
