#include "exporters/script/text.h"

#include "exporters/bytes.h"
#include "exporters/script/pairs.h"
#include "model/text/dialogue.h"

/* A TEXT as dialogue.h takes it */
static char *
write_out (const TwNode *text)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < text->n_children; i++) {
    if (text->children[i]->type != TW_NODE_WORDS) {
      g_string_append (out, "{number}");
      continue;
    }
    for (const char *at = text->children[i]->text; *at != '\0'; at++) {
      if (*at == '{' || *at == '}')
        g_string_append_c (out, *at);
      g_string_append_c (out, *at);
    }
  }
  return g_string_free (out, FALSE);
}

static GStrv
write_options (const TwNode *choice)
{
  GStrv options = g_new0 (char *, choice->n_children / 2 + 1);

  for (guint i = 0; i < choice->n_children; i += 2)
    options[i / 2] = write_out (choice->children[i]);
  return options;
}

void
tw_speech_put_row (GByteArray *codes, const char *row, guint end)
{
  const guint start = codes->len, length = (guint) strlen (row);

  g_byte_array_set_size (codes, start + length + 1);
  for (guint i = 0; i < length; i++)
    codes->data[start + i] = row[i] == TW_DIALOGUE_NUMBER ? C64_TEXT_NUMBER : (guint8) (row[i] - C64_FONT_FIRST);
  codes->data[start + length] = (guint8) end;
}

GStrv
tw_speech_wrap (const TwNode *text)
{
  g_autofree char *written = write_out (text);

  return tw_dialogue_wrap (written);
}

void
tw_speech_put_line (GByteArray *codes, const TwNode *text)
{
  g_auto (GStrv) rows = tw_speech_wrap (text);

  for (guint i = 0; rows[i] != NULL; i++)
    tw_speech_put_row (codes, rows[i],
                       rows[i + 1] == NULL  ? C64_TEXT_END
                       : i % C64_PANEL_ROWS ? C64_TEXT_PAGE
                                            : C64_TEXT_ROW);
}

guint
tw_speech_count_numbers (const TwNode *text)
{
  guint count = 0;

  for (guint i = 0; i < text->n_children; i++)
    count += text->children[i]->type != TW_NODE_WORDS;
  return count;
}

static void
pack_line (GByteArray *packed, GBytes *pairs, const TwNode *text)
{
  g_autoptr (GByteArray) codes = g_byte_array_new ();

  tw_append_u8 (packed, 0);
  tw_append_u8 (packed, tw_speech_count_numbers (text));
  tw_speech_put_line (codes, text);
  tw_pairs_apply (pairs, codes);
  g_byte_array_append (packed, codes->data, codes->len);
}

static void
pack_choice (GByteArray *packed, GBytes *pairs, const TwNode *choice)
{
  g_auto (GStrv) options = write_options (choice);
  const guint count = g_strv_length (options), shown = tw_dialogue_options_shown ((const char *const *) options);

  tw_append_u8 (packed, count - 1);
  tw_append_u8 (packed, shown - 1);
  for (gsize first = 0; first < count; first += shown) {
    g_autoptr (GByteArray) codes = g_byte_array_new ();
    guint numbers = 0;

    for (gsize i = first; i < count; i++)
      numbers += tw_speech_count_numbers (choice->children[2 * i]);
    for (gsize i = first; i < MIN (first + shown, count); i++) {
      g_autofree char *row = tw_dialogue_option (options[i]);

      tw_speech_put_row (codes, row, C64_TEXT_END);
    }
    tw_pairs_apply (pairs, codes);
    tw_append_u8 (packed, numbers);
    tw_append_u8 (packed, codes->len);
    g_byte_array_append (packed, codes->data, codes->len);
  }
}

GBytes *
tw_speech_pack (GBytes *pairs, const TwNode *node)
{
  GByteArray *packed = g_byte_array_new ();

  (node->type == TW_NODE_CHOOSE ? pack_choice : pack_line) (packed, pairs, node);
  return g_byte_array_free_to_bytes (packed);
}
