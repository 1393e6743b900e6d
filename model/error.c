#include "model/error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (tilewright, tw_error)

gboolean
tw_fail (GError **error, TwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TW_ERROR, (int) code, _ (format), arguments));
  va_end (arguments);
  return FALSE;
}
