/* The manual: its page of contents, and each page that this links to. */
#pragma once

#include <gio/gio.h>

#include "editor/help/page.h"

typedef struct {
  GFile *folder;
  GPtrArray *pages; /* TwManualPage: the contents, and then the others in its order */
} TwManual;

typedef struct {
  const TwManualPage *page;
  guint block;
} TwManualPlace;

/* Reads README.md in the folder, and the pages that it links to. One that cannot be read is left out. */
TwManual *tw_manual_new (const char *folder_uri);
void tw_manual_free (TwManual *manual);

/* Where a link on the page `from` leads. FALSE if that is not in the manual. */
gboolean tw_manual_follow (const TwManual *manual, const TwManualPage *from, const char *target, TwManualPlace *place);

/* The heading that the place is under. */
const TwManualBlock *tw_manual_heading_of (TwManualPlace place);

/* TwManualPlace: in each section, the first block that has all the words, counting those of its heading. Letter case
 * makes no difference. Pages' titles come first, and then other headings. */
GArray *tw_manual_search (const TwManual *manual, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwManual, tw_manual_free)
