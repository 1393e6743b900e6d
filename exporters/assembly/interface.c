#include "exporters/assembly/interface.h"

#include <gio/gio.h>
#include <string.h>

#define INTERFACE "/org/tilewright/engine/engine-interface.inc"

static char *
read_all (void)
{
  g_autoptr (GBytes) text = g_resources_lookup_data (INTERFACE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strdup (g_bytes_get_data (text, NULL));
}

char *
tw_interface_source (void)
{
  char *text = read_all ();

  *strchr (text, ';') = '\0';
  return text;
}

GStrv
tw_interface_names (void)
{
  g_autofree char *text = tw_interface_source ();
  g_auto (GStrv) words = g_strsplit_set (text, " \n", -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **word = words; word[1] != NULL; word++) {
    if (g_str_equal (word[1], "="))
      g_strv_builder_add (names, *word);
  }
  return g_strv_builder_end (names);
}

int
tw_interface_value (const char *name)
{
  g_autofree char *text = read_all (), *start = g_strdup_printf ("\n%s = ", name);

  return (int) g_ascii_strtoll (strstr (text, start) + strlen (start), NULL, 10);
}
