#include "editor/locale/language.h"

#include <glib/gi18n.h>
#include <locale.h>

#define DOMAIN "tilewright"

void
tw_language_init (void)
{
  const char *folder = g_getenv ("TILEWRIGHT_LOCALEDIR");

  setlocale (LC_ALL, "");
  setlocale (LC_NUMERIC, "C");
  bindtextdomain (DOMAIN, folder != NULL ? folder : TW_LOCALEDIR);
  bind_textdomain_codeset (DOMAIN, "UTF-8");
  textdomain (DOMAIN);
}
