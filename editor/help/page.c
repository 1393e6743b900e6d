#include "editor/help/page.h"

#include <md4c.h>

#define CODE_SPAN                                                                                                      \
  "<span font_family=\"monospace\" size=\"90%\" bgcolor=\"#808080\" bgalpha=\"15%\" insert_hyphens=\"false\">"

typedef struct {
  TwManualPage *page;
  TwManualBlock *block; /* that takes the text, or NULL */
  GString *cell;
  GArray *numbers; /* guint: for each open list, that of its next item, or 0 */
  gboolean in_table_head;
  gsize link_start; /* in the block's text */
} Reader;

static void
free_block (gpointer data)
{
  TwManualBlock *block = data;

  g_ptr_array_unref (block->cells);
  g_string_free (block->text, TRUE);
  g_free (block->name);
  g_free (block);
}

static void
free_link (gpointer data)
{
  TwManualLink *link = data;

  g_free (link->target);
  g_free (link->text);
  g_free (link);
}

static char *
make_anchor (const TwManualPage *page, const char *heading)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  char *anchor;
  guint taken;

  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar letter = g_utf8_get_char (at);

    if (letter == ' ' || letter == '-' || letter == '_' || g_unichar_isalnum (letter))
      g_string_append_unichar (plain, letter == ' ' ? '-' : g_unichar_tolower (letter));
  }
  anchor = g_strdup (plain->str);
  for (int namesakes = 1; tw_manual_page_find (page, anchor, &taken); namesakes++) {
    g_free (anchor);
    anchor = g_strdup_printf ("%s-%d", plain->str, namesakes);
  }
  return anchor;
}

static void
end_cell (Reader *reader)
{
  g_ptr_array_add (reader->block->cells, g_strdup (g_strchomp (reader->cell->str)));
  g_string_truncate (reader->cell, 0);
}

static void
end_block (Reader *reader)
{
  TwManualBlock *block = reader->block;

  if (block == NULL)
    return;
  if (block->cells->len == 0)
    end_cell (reader);
  if (block->kind == TW_MANUAL_HEADING)
    block->name = make_anchor (reader->page, block->text->str);
  reader->block = NULL;
}

static TwManualBlock *
begin_block (Reader *reader, TwManualBlockKind kind)
{
  end_block (reader);
  reader->block = g_new (TwManualBlock, 1);
  *reader->block = (TwManualBlock){ .kind = kind,
                                    .level = reader->numbers->len,
                                    .cells = g_ptr_array_new_with_free_func (g_free),
                                    .text = g_string_new (NULL) };
  g_ptr_array_add (reader->page->blocks, reader->block);
  return reader->block;
}

/* Text needs no block of its own to be announced: the first in an item is the item's. */
static TwManualBlock *
current_block (Reader *reader)
{
  return reader->block != NULL ? reader->block : begin_block (reader, TW_MANUAL_PARAGRAPH);
}

static void
begin_item (Reader *reader)
{
  guint *number = &g_array_index (reader->numbers, guint, reader->numbers->len - 1);

  begin_block (reader, TW_MANUAL_ITEM)->number = *number;
  if (*number > 0)
    ++*number;
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_append_vals (reader->numbers, &(guint){ type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : 0 },
                         1);
  else if (type == MD_BLOCK_LI)
    begin_item (reader);
  else if (type == MD_BLOCK_H)
    begin_block (reader, TW_MANUAL_HEADING)->level = ((MD_BLOCK_H_DETAIL *) detail)->level;
  else if (type == MD_BLOCK_CODE)
    begin_block (reader, TW_MANUAL_CODE);
  else if (type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY)
    reader->in_table_head = type == MD_BLOCK_THEAD;
  else if (type == MD_BLOCK_TR)
    begin_block (reader, reader->in_table_head ? TW_MANUAL_TABLE_HEAD : TW_MANUAL_TABLE_ROW);
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    end_cell (reader);
    g_string_append_c (reader->block->text, ' ');
    return 0;
  }
  end_block (reader);
  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size (reader->numbers, reader->numbers->len - 1);
  return 0;
}

static void
begin_link (Reader *reader, const MD_ATTRIBUTE *href)
{
  TwManualLink *link = g_new0 (TwManualLink, 1);
  g_autofree char *escaped = g_markup_escape_text (href->text, href->size);

  link->target = g_strndup (href->text, href->size);
  link->block = reader->page->blocks->len - 1;
  g_ptr_array_add (reader->page->links, link);
  reader->link_start = reader->block->text->len;
  g_string_append_printf (reader->cell, "<a href=\"%s\">", escaped);
}

static void
end_link (Reader *reader)
{
  TwManualLink *link = reader->page->links->pdata[reader->page->links->len - 1];

  link->text = g_strdup (reader->block->text->str + reader->link_start);
  g_string_append (reader->cell, "</a>");
}

/* A picture is shown if it has a paragraph to itself. Any other is only its description. */
static void
begin_picture (TwManualBlock *block, const MD_ATTRIBUTE *source)
{
  if (block->kind != TW_MANUAL_PARAGRAPH || block->text->len > 0)
    return;
  block->kind = TW_MANUAL_PICTURE;
  block->name = g_strndup (source->text, source->size);
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;
  TwManualBlock *block = current_block (reader);

  if (type == MD_SPAN_A)
    begin_link (reader, &((MD_SPAN_A_DETAIL *) detail)->href);
  else if (type == MD_SPAN_IMG)
    begin_picture (block, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  else if (type == MD_SPAN_CODE)
    g_string_append (reader->cell, CODE_SPAN);
  else
    g_string_append (reader->cell, type == MD_SPAN_STRONG ? "<span weight=\"bold\">" : "<span style=\"italic\">");
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_A)
    end_link (reader);
  else if (type != MD_SPAN_IMG)
    g_string_append (reader->cell, "</span>");
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  Reader *reader = data;
  g_autofree char *plain = type == MD_TEXT_SOFTBR ? g_strdup (" ") : g_strndup (text, size);
  g_autofree char *escaped = g_markup_escape_text (plain, -1);

  g_string_append (current_block (reader)->text, plain);
  g_string_append (reader->cell, escaped);
  return 0;
}

TwManualPage *
tw_manual_page_new (const char *name, GBytes *markdown)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                                    .enter_block = enter_block,
                                    .leave_block = leave_block,
                                    .enter_span = enter_span,
                                    .leave_span = leave_span,
                                    .text = add_text };
  g_autoptr (GString) cell = g_string_new (NULL);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  TwManualPage *page = g_new (TwManualPage, 1);

  *page = (TwManualPage){ g_strdup (name), g_ptr_array_new_with_free_func (free_block),
                          g_ptr_array_new_with_free_func (free_link) };
  md_parse (g_bytes_get_data (markdown, NULL), (MD_SIZE) g_bytes_get_size (markdown), &parser,
            &(Reader){ .page = page, .cell = cell, .numbers = numbers });
  return page;
}

void
tw_manual_page_free (TwManualPage *page)
{
  g_free (page->name);
  g_ptr_array_unref (page->blocks);
  g_ptr_array_unref (page->links);
  g_free (page);
}

const char *
tw_manual_page_title (const TwManualPage *page)
{
  return page->blocks->len > 0 ? ((const TwManualBlock *) page->blocks->pdata[0])->text->str : page->name;
}

gboolean
tw_manual_page_find (const TwManualPage *page, const char *anchor, guint *block)
{
  for (guint i = 0; i < page->blocks->len; i++) {
    const TwManualBlock *candidate = page->blocks->pdata[i];

    if (candidate->kind == TW_MANUAL_HEADING && g_strcmp0 (candidate->name, anchor) == 0) {
      *block = i;
      return TRUE;
    }
  }
  return FALSE;
}
