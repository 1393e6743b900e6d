/* pack and unpack. */
#include <glib/gi18n.h>

#include "editor/cli/commands.h"
#include "editor/cli/output.h"
#include "exporters/pack/doynamite.h"
#include "importers/file.h"

/* Data that does not pack grows a little. */
#define MAX_STREAM_SIZE (2 * TW_DOYNAMITE_MAX_SIZE)

static GBytes *
read_input (const TwCliArguments *arguments, gsize limit, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (arguments->operands[0]);

  return tw_file_read (file, limit, error);
}

gboolean
tw_cli_pack (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (GBytes) data = read_input (arguments, TW_DOYNAMITE_MAX_SIZE, error);
  g_autoptr (GBytes) stream = data != NULL ? tw_doynamite_pack (data) : NULL;

  return stream != NULL && tw_cli_write (arguments->values[TW_CLI_OUTPUT], stream, error);
}

gboolean
tw_cli_unpack (const TwCliArguments *arguments, GError **error)
{
  g_autoptr (GBytes) stream = read_input (arguments, MAX_STREAM_SIZE, error);
  g_autoptr (GBytes) data = NULL;

  if (stream == NULL)
    return FALSE;
  data = tw_doynamite_unpack (stream, error);
  if (data == NULL) {
    g_prefix_error (error, _ ("\"%s\" cannot be unpacked. "), arguments->operands[0]);
    return FALSE;
  }
  return tw_cli_write (arguments->values[TW_CLI_OUTPUT], data, error);
}
