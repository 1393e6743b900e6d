/* Stable ids. An id is 50 random bits, so two people on two branches do not pick the same one. */
#pragma once

#include <glib.h>

typedef guint64 TwId;

#define TW_ID_NONE ((TwId) 0)
#define TW_ID_GAME ((TwId) 1) /* the one TwGame record of every project */
#define TW_ID_LENGTH 10       /* characters of base 32 */
#define TW_ID_MAX (((TwId) 1 << 50) - 1)

typedef struct {
  char text[TW_ID_LENGTH + 1];
} TwIdText;

TwId tw_id_new (void);
TwIdText tw_id_to_text (TwId id);

/* Reads exactly `length` characters, in either letter case. */
gboolean tw_id_parse (const char *text, gsize length, TwId *id);
