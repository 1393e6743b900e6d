/* The addresses of a linked 6502 program, from the label file that `ld65 -Ln` writes.
 *
 *   g_autoptr (TwLabels) labels = tw_labels_parse (text, &error);
 *
 *   if (labels != NULL && tw_labels_find (labels, "move_actor", &address, &error))
 *     tw_cpu_call (cpu, address, limit, NULL);
 */
#pragma once

#include <glib.h>

typedef struct TwLabels TwLabels;

/* Each line of `text` is blank or reads "al 000810 .name". Any other is TW_ERROR_DAMAGED. */
TwLabels *tw_labels_parse (const char *text, GError **error);
void tw_labels_free (TwLabels *labels);

/* `name` has no leading dot. Fails with TW_ERROR_NOT_FOUND if it is absent, and with TW_ERROR_INVALID if it is not one
 * 16-bit address: the file drops scopes, so the `loop` of two routines is one name with two addresses. */
gboolean tw_labels_find (const TwLabels *labels, const char *name, guint16 *address, GError **error);

/* All names, in no order and ending with NULL. Free only the array. */
const char **tw_labels_list (const TwLabels *labels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLabels, tw_labels_free)
