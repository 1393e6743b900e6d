#include "model/id.h"

#include <string.h>

#define DIGIT_BITS 5

/* Crockford's base 32, which leaves out the letters that look like digits. */
static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

TwId
tw_id_new (void)
{
  TwId id = TW_ID_NONE;

  while (id <= TW_ID_GAME)
    id = ((TwId) g_random_int () << 32 | g_random_int ()) & TW_ID_MAX;
  return id;
}

TwIdText
tw_id_to_text (TwId id)
{
  TwIdText result = { { 0 } };

  for (int i = TW_ID_LENGTH - 1; i >= 0; i--, id >>= DIGIT_BITS)
    result.text[i] = digits[id % (1 << DIGIT_BITS)];
  return result;
}

gboolean
tw_id_parse (const char *text, gsize length, TwId *id)
{
  TwId value = 0;

  if (length != TW_ID_LENGTH)
    return FALSE;
  for (gsize i = 0; i < length; i++) {
    const char *digit = memchr (digits, g_ascii_tolower (text[i]), sizeof digits - 1);

    if (digit == NULL)
      return FALSE;
    value = value << DIGIT_BITS | (TwId) (digit - digits);
  }
  *id = value;
  return TRUE;
}
