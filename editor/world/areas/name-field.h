#pragma once

#include <adwaita.h>

#include "editor/app/document.h"

/* Content for a question: an entry for the name of the level or area `id`, or of a new one if that is none. While the
 * name cannot be used it says why, and the question cannot be accepted. */
GtkWidget *tw_name_field_new (TwDocument *document, TwKind kind, TwId id, const char *name);
char *tw_name_field_dup_name (GtkWidget *field);
