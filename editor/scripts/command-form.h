/* The dialog that writes one statement of a script. It checks and previews what it would write. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "model/script/forms/forms.h"

/* For a new statement at the cursor. One without blanks is written at once. */
void tw_command_form_insert (GtkSourceView *view, const TwScriptForm *form);

/* For the statement at the cursor, which has this form and these values. Takes `values`. */
void tw_command_form_change (GtkSourceView *view, const TwScriptForm *form, GStrv values);
