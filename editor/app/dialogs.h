/* Modal messages and file choosers. All text is plain text. */
#pragma once

#include <adwaita.h>

/* Shows a message with a Close button. The caller may add responses to it. A long body scrolls. */
AdwMessageDialog *tw_dialog_tell (GtkWindow *parent, const char *heading, const char *body);

/* Sentences, as paragraphs. */
char *tw_join_notes (const GPtrArray *notes);

/* Shows nothing if there are none. */
void tw_dialog_tell_notes (GtkWindow *parent, const char *heading, const GPtrArray *notes);

typedef struct {
  const char *title;
  const char *accept; /* the button's label */
  GtkFileChooserAction action;
  const char *kind;              /* what the filter is called */
  const char *const *extensions; /* without the dot; NULL for no filter. Saving adds the first to a name with none. */
  const char *name;              /* suggested, for saving; without the extension */

  /* Not called if the user cancels. An error is shown under the heading `failure`. */
  gboolean (*chosen) (GtkWindow *parent, const char *path, gpointer data, GError **error);
  const char *failure;
  gpointer data;
  GDestroyNotify free_data;
} TwFileRequest;

/* `extensions` and `name` are copied; the other strings must be static. */
void tw_dialog_choose_file (GtkWindow *parent, TwFileRequest request);

/* With Cancel and a button whose response is "accept". It is not shown yet. `body` may be NULL. */
AdwMessageDialog *tw_dialog_new (GtkWindow *parent, const char *heading, const char *body, const char *accept,
                                 gboolean destructive);

/* From now on, that dialog cannot be accepted while the entry is blank. */
void tw_dialog_require_text (AdwMessageDialog *dialog, GtkEditable *entry);

typedef struct {
  const char *heading;
  const char *body;   /* may be NULL */
  const char *accept; /* the button's label */
  const char *name;   /* suggested */
  int max_length;     /* characters */

  /* Not called if the user cancels, and never with a blank name. An error is shown under the heading `failure`. */
  gboolean (*named) (GtkWindow *parent, const char *name, gpointer data, GError **error);
  const char *failure; /* static */
  gpointer data;
  GDestroyNotify free_data;
} TwNameRequest;

void tw_dialog_ask_name (GtkWindow *parent, TwNameRequest request);
