#include "editor/form/number.h"

#include <math.h>

/* GTK reads letters, and nothing at all, as 0. */
static int
read_number (GtkSpinButton *number, double *value)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (number))));
  char *end;

  *value = g_strtod (text, &end);
  if (end == text || *end != '\0' || !isfinite (*value))
    *value = gtk_spin_button_get_value (number);
  return TRUE;
}

GtkWidget *
tw_number_new (double least, double most)
{
  GtkWidget *number = gtk_spin_button_new_with_range (least, most, 1);

  g_signal_connect (number, "input", G_CALLBACK (read_number), NULL);
  return number;
}
