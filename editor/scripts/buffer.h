/* The text of the script or module that the page has open. Each edit is in the project at once, and the buffer follows
 * whatever else changes the record. Lines and columns count from 1.
 *
 * Signals:
 *   opened ()    another record is open, or none
 *   settled ()   there has been a pause since the text or the rest of the project changed
 */
#pragma once

#include <gtksourceview/gtksource.h>

#include "editor/app/document.h"
#include "model/script/tree.h"

#define TW_TYPE_CODE_BUFFER (tw_code_buffer_get_type ())
G_DECLARE_FINAL_TYPE (TwCodeBuffer, tw_code_buffer, TW, CODE_BUFFER, GtkSourceBuffer)

TwCodeBuffer *tw_code_buffer_new (TwDocument *document);
TwDocument *tw_code_buffer_get_document (TwCodeBuffer *self);

/* NULL only if the project has no scripts or modules. */
const TwSource *tw_code_buffer_get_source (TwCodeBuffer *self);
void tw_code_buffer_open (TwCodeBuffer *self, const TwSource *source);
gboolean tw_code_buffer_has_script (TwCodeBuffer *self);

/* The open script, checked; NULL for a module. It lasts until the project changes. */
const TwScript *tw_code_buffer_get_script (TwCodeBuffer *self);

GtkTextIter tw_code_buffer_get_cursor (TwCodeBuffer *self);
int tw_code_buffer_get_line (TwCodeBuffer *self);

/* Without its line end. */
char *tw_code_buffer_dup_line (TwCodeBuffer *self, int line);

/* The nearest place that exists. */
GtkTextIter tw_code_buffer_get_place (TwCodeBuffer *self, int line, int column);

/* Changes the text as an undo step of its own. A failure is reported. */
gboolean tw_code_buffer_edit (TwCodeBuffer *self, const char *label, const char *text);
