/* A draft's frames, with a row for each kind of mark that shows it, counts it and goes from one to the next. */
#pragma once

#include <gtk/gtk.h>

#include "importers/sprites/draft.h"

#define TW_TYPE_DRAFT_PREVIEW (tw_draft_preview_get_type ())
G_DECLARE_FINAL_TYPE (TwDraftPreview, tw_draft_preview, TW, DRAFT_PREVIEW, GtkBox)

TwDraftPreview *tw_draft_preview_new (void);

/* The draft is borrowed until the next call, and may be NULL. */
void tw_draft_preview_show (TwDraftPreview *self, const TwSpriteDraft *draft);
