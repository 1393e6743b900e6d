#include "editor/help/sheet.h"

#include <adwaita.h>

#define BLOCKS_DATA "tw-manual-blocks"
#define SPACING 12
#define INDENT 26     /* pixels for each list */
#define SHORT_CELL 14 /* characters that a column is not wrapped below, */
#define FEW_COLUMNS 3 /* if its table has no more than these */

static gboolean
on_link (GtkWidget *label, const char *target)
{
  if (g_uri_peek_scheme (target) != NULL)
    return FALSE; /* GTK opens it */
  return gtk_widget_activate_action (label, "manual.follow", "s", target);
}

static GtkWidget *
label_new (const char *markup, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "selectable", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return label;
}

static GtkWidget *
item_new (const TwManualBlock *block)
{
  g_autofree char *mark = block->number > 0 ? g_strdup_printf ("%u.", block->number) : g_strdup ("•");
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *text = label_new (block->cells->pdata[0], "prose");

  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", mark, "xalign", 0.0, "yalign", 0.0, "css-classes",
                                (const char *[]){ "prose", NULL }, "width-request", INDENT, NULL));
  gtk_box_append (GTK_BOX (row), text);
  return row;
}

/* At its own size, or smaller if it has no room. */
static GtkWidget *
picture_new (const TwManual *manual, const TwManualBlock *block)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (manual->folder, block->name);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_file (file, NULL);
  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING / 2);
  GtkWidget *caption = label_new (block->cells->pdata[0], "dim-label");

  if (texture != NULL) {
    const int width = gdk_texture_get_width (texture);
    GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "alternative-text", block->text->str,
                                       "name", block->name, NULL);

    gtk_box_append (GTK_BOX (figure), g_object_new (ADW_TYPE_CLAMP, "child", picture, "maximum-size", width,
                                                    "tightening-threshold", width, NULL));
  }
  gtk_label_set_xalign (GTK_LABEL (caption), 0.5F);
  gtk_box_append (GTK_BOX (figure), caption);
  return figure;
}

static GtkWidget *
block_new (const TwManual *manual, const TwManualBlock *block)
{
  static const char *const headings[] = { "title-1", "title-2", "title-4" };

  switch (block->kind) {
  case TW_MANUAL_HEADING:
    return label_new (block->cells->pdata[0], headings[MIN (block->level, G_N_ELEMENTS (headings)) - 1]);
  case TW_MANUAL_ITEM:
    return item_new (block);
  case TW_MANUAL_PICTURE:
    return picture_new (manual, block);
  default:
    return label_new (block->cells->pdata[0], block->kind == TW_MANUAL_CODE ? "code" : "prose");
  }
}

/* Returns its first cell. */
static GtkWidget *
add_row (GtkGrid *table, int row, const TwManualBlock *block)
{
  for (guint i = 0; i < block->cells->len; i++) {
    GtkWidget *cell = label_new (block->cells->pdata[i], block->kind == TW_MANUAL_TABLE_HEAD ? "head" : "cell");
    const glong length = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);

    if (block->kind == TW_MANUAL_TABLE_HEAD || length <= SHORT_CELL)
      gtk_label_set_wrap_mode (GTK_LABEL (cell), PANGO_WRAP_WORD);
    if (block->cells->len <= FEW_COLUMNS && length > SHORT_CELL)
      gtk_label_set_width_chars (GTK_LABEL (cell), SHORT_CELL);
    gtk_widget_set_hexpand (cell, i == block->cells->len - 1);
    gtk_grid_attach (table, cell, (int) i, row, 1, 1);
  }
  return gtk_grid_get_child_at (table, 0, row);
}

static void
add_indented (GtkWidget *sheet, GtkWidget *widget, const TwManualBlock *block)
{
  if (block->kind != TW_MANUAL_HEADING)
    gtk_widget_set_margin_start (widget, INDENT * (int) (block->level - (block->kind == TW_MANUAL_ITEM)));
  gtk_box_append (GTK_BOX (sheet), widget);
}

GtkWidget *
tw_manual_sheet_new (const TwManual *manual, const TwManualPage *page)
{
  GtkWidget *sheet = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);
  GPtrArray *widgets = g_ptr_array_new ();
  GtkWidget *table = NULL;
  int rows = 0;

  gtk_widget_add_css_class (sheet, "manual-sheet");
  for (guint i = 0; i < page->blocks->len; i++) {
    const TwManualBlock *block = page->blocks->pdata[i];

    if (block->kind == TW_MANUAL_TABLE_HEAD) {
      table = gtk_grid_new ();
      rows = 0;
      add_indented (sheet, table, block);
    }
    if (block->kind == TW_MANUAL_TABLE_HEAD || block->kind == TW_MANUAL_TABLE_ROW) {
      g_ptr_array_add (widgets, add_row (GTK_GRID (table), rows++, block));
    } else {
      g_ptr_array_add (widgets, block_new (manual, block));
      add_indented (sheet, widgets->pdata[i], block);
    }
  }
  g_object_set_data_full (G_OBJECT (sheet), BLOCKS_DATA, widgets, (GDestroyNotify) g_ptr_array_unref);
  return sheet;
}

GtkWidget *
tw_manual_sheet_get_block (GtkWidget *sheet, guint block)
{
  return ((GPtrArray *) g_object_get_data (G_OBJECT (sheet), BLOCKS_DATA))->pdata[block];
}
