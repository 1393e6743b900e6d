#include "editor/help/manual.h"

#define CONTENTS "README.md"

/* The part of a link's target before any "#". */
static char *
file_of (const char *target)
{
  return g_strndup (target, strcspn (target, "#"));
}

static const TwManualPage *
find_page (const TwManual *manual, const char *name)
{
  for (guint i = 0; i < manual->pages->len; i++) {
    const TwManualPage *page = manual->pages->pdata[i];

    if (g_str_equal (page->name, name))
      return page;
  }
  return NULL;
}

static void
read_page (TwManual *manual, const char *name)
{
  g_autoptr (GFile) file = g_file_get_child (manual->folder, name);
  g_autoptr (GBytes) markdown = g_file_load_bytes (file, NULL, NULL, NULL);

  if (markdown != NULL)
    g_ptr_array_add (manual->pages, tw_manual_page_new (name, markdown));
}

TwManual *
tw_manual_new (const char *folder_uri)
{
  TwManual *manual = g_new (TwManual, 1);
  const TwManualPage *contents;

  manual->folder = g_file_new_for_uri (folder_uri);
  manual->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_manual_page_free);
  read_page (manual, CONTENTS);
  contents = find_page (manual, CONTENTS);
  for (guint i = 0; contents != NULL && i < contents->links->len; i++) {
    g_autofree char *name = file_of (((const TwManualLink *) contents->links->pdata[i])->target);

    if (g_str_has_suffix (name, ".md") && find_page (manual, name) == NULL)
      read_page (manual, name);
  }
  return manual;
}

void
tw_manual_free (TwManual *manual)
{
  g_object_unref (manual->folder);
  g_ptr_array_unref (manual->pages);
  g_free (manual);
}

gboolean
tw_manual_follow (const TwManual *manual, const TwManualPage *from, const char *target, TwManualPlace *place)
{
  g_autofree char *name = file_of (target);
  const char *anchor = strchr (target, '#');

  *place = (TwManualPlace){ name[0] == '\0' ? from : find_page (manual, name), 0 };
  return place->page != NULL && (anchor == NULL || tw_manual_page_find (place->page, anchor + 1, &place->block));
}

static const TwManualBlock *
block_at (TwManualPlace place)
{
  return place.page->blocks->pdata[place.block];
}

const TwManualBlock *
tw_manual_heading_of (TwManualPlace place)
{
  while (place.block > 0 && block_at (place)->kind != TW_MANUAL_HEADING)
    place.block--;
  return block_at (place);
}

static gboolean
has_words (TwManualPlace place, char **words)
{
  g_autofree char *text = g_strjoin (" ", tw_manual_heading_of (place)->text->str, block_at (place)->text->str, NULL);
  g_autofree char *folded = g_utf8_casefold (text, -1);

  while (*words != NULL && strstr (folded, *words) != NULL)
    words++;
  return *words == NULL;
}

static int
rank (const TwManualPlace *place)
{
  return (place->block > 0) + (block_at (*place)->kind != TW_MANUAL_HEADING);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return rank (a) - rank (b);
}

GArray *
tw_manual_search (const TwManual *manual, const char *words)
{
  g_autofree char *folded = g_utf8_casefold (words, -1);
  g_auto (GStrv) wanted = g_strsplit (folded, " ", -1);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (TwManualPlace));
  const TwManualBlock *last_section = NULL;

  for (guint i = 1; i < manual->pages->len; i++) {
    for (TwManualPlace place = { manual->pages->pdata[i], 0 }; place.block < place.page->blocks->len; place.block++) {
      if (tw_manual_heading_of (place) != last_section && has_words (place, wanted)) {
        last_section = tw_manual_heading_of (place);
        g_array_append_val (found, place);
      }
    }
  }
  g_array_sort (found, compare_ranks); /* which is stable */
  return found;
}
