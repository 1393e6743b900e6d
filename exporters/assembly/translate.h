/* What ca65 and ld65 make of a module's text. It is kept in the user's cache folder. */
#pragma once

#include <glib.h>

#define TW_MODULE_FILE "module.s" /* as messages call the text */
#define TW_FLAT_BASE 0x5a5b

typedef struct {
  GVariant *store; /* owns the rest */
  gboolean succeeded;
  const char *messages;
  const char *debug_info; /* of the flat link */
  GBytes *flat;           /* linked at TW_FLAT_BASE */
  GBytes *o65;
} TwTranslation;

/* A fault in the text is no error here. The errors are those of tw_tools_run, and of a full disk. */
gboolean tw_translate (const char *text, gboolean use_cache, TwTranslation *translation, GError **error);
void tw_translation_clear (TwTranslation *translation);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwTranslation, tw_translation_clear)
