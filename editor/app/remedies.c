#include "editor/app/remedies.h"

#include <glib/gi18n.h>

#include "editor/app/dialogs.h"
#include "model/world/areas/split.h"

static void
split_area (GtkWidget *from, TwDocument *document, TwId area)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (from));
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  tw_document_cancel_gesture (document);
  if (tw_area_split (tw_document_get_project (document), area, notes, &error))
    tw_dialog_tell_notes (window, _ ("Split, with Notes"), notes);
  else
    tw_document_report (document, error);
}

static const TwRemedy remedies[] = {
  { "area-too-large", N_ ("Split"), N_ ("Split the Area into Ones That Fit"), split_area },
};

const TwRemedy *
tw_remedy_find (const TwProblem *problem)
{
  for (gsize i = 0; i < G_N_ELEMENTS (remedies); i++) {
    if (g_str_equal (remedies[i].code, problem->code))
      return &remedies[i];
  }
  return NULL;
}
