/* A bundle as source. Of the user's text, only the identifiers that the bundle made of it get here. */
#include "exporters/data/bundle.h"
#include "exporters/data/data.h"

#define BYTES_A_LINE 16
#define ADDRESS_SPACE 65536

typedef struct {
  const char *comment;
  const char *define, *equals;        /* before and after a constant's name */
  const char *before, *after, *close; /* a table's label, and after its bytes */
  const char *bytes, *hex, *line_end;
  const char *nothing; /* what an empty table must hold */
} Dialect;

static const Dialect ca65 = { ";", "", " = ", "", ":", "", "  .byte ", "$", "", "" };
static const Dialect acme = { ";", "", " = ", "", ":", "", "  !byte ", "$", "", "" };
static const Dialect kick = { "//", ".const ", " = ", "", ":", "", "  .byte ", "$", "", "" };
/* untranslated */
static const Dialect c = { "//", "#define ", " ", "const unsigned char ", "[] = {", "};\n", "  ", "0x", ",", "  0\n" };

static void
append_table (GString *text, const Dialect *dialect, const TwDataTable *table)
{
  const GByteArray *bytes = table->bytes;

  g_string_append_printf (text, "\n%s%s%s\n%s", dialect->before, table->label, dialect->after,
                          bytes->len == 0 ? dialect->nothing : "");
  for (guint i = 0; i < bytes->len; i++) {
    g_string_append_printf (text, "%s%s%02x", i % BYTES_A_LINE == 0 ? dialect->bytes : ",", dialect->hex,
                            bytes->data[i]);
    if ((i + 1) % BYTES_A_LINE == 0 || i + 1 == bytes->len)
      g_string_append_printf (text, "%s\n", dialect->line_end);
  }
  g_string_append (text, dialect->close);
}

static gboolean
write_source (const TwExportJob *job, const Dialect *dialect, GError **error)
{
  g_autoptr (TwBundle) bundle = tw_bundle_new (job, error);
  guint size = 0;
  GString *text;

  if (bundle == NULL)
    return FALSE;
  text = g_string_new (NULL);
  /* untranslated */
  g_string_printf (text, "%s Exported by Tilewright, whose docs/exporting.md has the layouts.\n\n", dialect->comment);
  for (guint i = 0; i < bundle->constants->len; i++) {
    const TwDataConstant *constant = bundle->constants->pdata[i];

    g_string_append_printf (text, "%s%s%s%d\n", dialect->define, constant->name, dialect->equals, constant->value);
  }
  for (guint i = 0; i < bundle->tables->len; i++) {
    append_table (text, dialect, bundle->tables->pdata[i]);
    size += ((const TwDataTable *) bundle->tables->pdata[i])->bytes->len;
  }
  if (size > ADDRESS_SPACE)
    tw_export_note (job,
                    "The tables take %u bytes, %u more than a 6502 addresses. To assemble them, export areas and "
                    "sprites one by one.",
                    size, size - ADDRESS_SPACE);
  return tw_export_save (job, g_string_free_to_bytes (text), error);
}

gboolean
tw_ca65_export (const TwExportJob *job, GError **error)
{
  return write_source (job, &ca65, error);
}

gboolean
tw_acme_export (const TwExportJob *job, GError **error)
{
  return write_source (job, &acme, error);
}

gboolean
tw_kick_export (const TwExportJob *job, GError **error)
{
  return write_source (job, &kick, error);
}

gboolean
tw_c_export (const TwExportJob *job, GError **error)
{
  return write_source (job, &c, error);
}
