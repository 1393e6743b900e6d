/* The relocations come from ld65's o65 output. That gets some expressions wrong without a word, so the result is moved
 * to another address and compared with a plain link there. */
#include "exporters/assembly/assemble.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "exporters/assembly/debug-info.h"
#include "exporters/assembly/interface.h"
#include "exporters/assembly/prepare.h"
#include "exporters/assembly/translate.h"
#include "exporters/compile/compile.h"
#include "model/cpu/instructions.h"

#define JUMP_SIZE 3
#define NO_ROUTINE (-1)

static void
report_failure (TwModuleReport *report, const GError *error)
{
  g_autofree char *message = g_strdup_printf (_ ("The module could not be assembled: %s."), error->message);
  g_autofree char *advice = g_strjoin (" ", message, _ ("Look for a .repeat that is far too long."), NULL);

  if (g_error_matches (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
    tw_module_report (report, TW_SEVERITY_ERROR, "no-assembler", 1, 1,
                      _ ("Modules need the programs ca65 and ld65, which were not found. Install cc65, and put them on "
                         "the PATH."));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT) ||
           g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    tw_module_report_near (report, TW_SEVERITY_ERROR, "module-too-large", 0, "repeat", advice);
  else
    tw_module_report (report, TW_SEVERITY_ERROR, "assembly", 1, 1, message);
}

static void
verify (TwModuleReport *report, const TwModule *code, const TwTranslation *translation)
{
  g_autoptr (TwModule) moved = tw_module_new ();
  gsize size;
  const guint8 *flat = g_bytes_get_data (translation->flat, &size);
  guint same = 0;

  tw_module_add (moved, NULL, TW_FLAT_BASE);
  tw_module_merge (moved, code);
  while (same < MIN (size, code->bytes->len) && flat[same] == moved->bytes->data[TW_FLAT_BASE + same])
    same++;
  if (same < MAX (size, code->bytes->len))
    tw_module_report_near (report, TW_SEVERITY_ERROR, "not-relocatable",
                           tw_debug_info_line_at (translation->debug_info, TW_MODULE_FILE, same), "",
                           _ (TW_NOT_RELOCATABLE));
}

/* Its offset, or NO_ROUTINE. */
static int
find_routine (TwModuleReport *report, const TwTranslation *translation, const char *name)
{
  g_autofree char *message = NULL;
  gint64 address;

  if (!tw_debug_info_symbol (translation->debug_info, name, &address))
    return NO_ROUTINE;
  if (address >= TW_FLAT_BASE && address < TW_FLAT_BASE + (gint64) g_bytes_get_size (translation->flat))
    return (int) address - TW_FLAT_BASE;
  message = g_strdup_printf (_ ("“%s” must be a label of the module's code, with no .org before it."), name);
  tw_module_report_near (report, TW_SEVERITY_ERROR, "not-relocatable", 0, name, message);
  return NO_ROUTINE;
}

/* hold_still comes first, so that an update need not call it in the ticks in which it does not move its actor. */
static TwModule *
add_entries (const TwModule *code, int update, int draw)
{
  guint8 entries[C64_MODULE_DRAW + JUMP_SIZE] = {
    update != NO_ROUTINE ? TW_OPCODE_JSR : TW_OPCODE_JMP,
    [JUMP_SIZE] = TW_OPCODE_JMP,
    [C64_MODULE_DRAW] = TW_OPCODE_JMP,
  };
  TwModule *module = tw_module_new ();
  guint start;

  tw_put_word (entries + 1, tw_interface_value ("hold_still"));
  tw_module_add (module, entries, draw != NO_ROUTINE ? sizeof entries : C64_MODULE_DRAW);
  start = tw_module_merge (module, code);
  if (update != NO_ROUTINE)
    tw_module_point (module, JUMP_SIZE + 1, start + (guint) update);
  if (draw != NO_ROUTINE)
    tw_module_point (module, C64_MODULE_DRAW + 1, start + (guint) draw);
  return module;
}

static TwModule *
finish (TwModuleReport *report, const TwTranslation *translation, gboolean *draws)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwModule) code = tw_module_read_o65 (translation->o65, &error);
  const int update = find_routine (report, translation, "update"), draw = find_routine (report, translation, "draw");

  if (code == NULL)
    tw_module_report (report, TW_SEVERITY_ERROR, "assembly", 1, 1, error->message);
  else
    verify (report, code, translation);
  if (code == NULL || report->failed)
    return NULL;
  if (update == NO_ROUTINE && draw == NO_ROUTINE)
    tw_module_report_near (
        report, TW_SEVERITY_WARNING, "idle-module", 0, "update",
        _ ("The module has no routine named “update” or “draw”, so it does nothing. Letter case counts."));
  *draws = draw != NO_ROUTINE;
  return add_entries (code, update, draw);
}

TwModule *
tw_assemble (const TwSource *source, const TwAssemblyOptions *options, gboolean *draws, GPtrArray *problems)
{
  TwModuleReport report = { .source = source, .problems = problems };
  g_autofree char *text = tw_module_prepare (&report, options);
  g_auto (TwTranslation) translation = { 0 };
  g_autoptr (GError) error = NULL;

  report.text = text;
  *draws = FALSE;
  if (report.failed)
    return NULL;
  if (!tw_translate (text, !options->no_cache, &translation, &error)) {
    report_failure (&report, error);
    return NULL;
  }
  tw_module_report_messages (&report, translation.messages);
  if (!translation.succeeded && !report.failed)
    tw_module_report (&report, TW_SEVERITY_ERROR, "assembly", 1, 1, _ ("The module could not be assembled."));
  return report.failed ? NULL : finish (&report, &translation, draws);
}
