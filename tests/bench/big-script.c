/* The full game's scripts: talk from a small grammar, between conditions, choices and rewards. */
#include "model/script/source.h"
#include "tests/bench/generator.h"

#define SCENES 3

/* Words between bars. In a sentence, a digit stands for one of that list's. */
static const char *const words[] = {
  /* 0 */ "the warden|my brother|an old miner|the ferryman|your captain|a stranger|the widow|our cook|that thief|"
          "the clockmaker|a pilgrim|the judge|her apprentice|the night watch|some fool|the queen's envoy|a beggar|"
          "the surveyor|my neighbour|the smith|a deserter|the archivist|their prophet|the quartermaster",
  /* 1 */
  "hid|sold|buried|stole|mended|lost|guarded|burned|copied|found|dropped|swapped|wanted|cursed|painted|"
  "weighed|borrowed|smuggled|broke|forgot|measured|polished|pawned|unlocked",
  /* 2 */
  "brass|cracked|frozen|heavy|second|crooked|silver|rusty|hollow|missing|wet|ancient|forged|tiny|black|"
  "sacred|spare|bitter|glowing|woven|sharp|last|royal|useless",
  /* 3 */
  "key|lantern|ledger|valve|map|helmet|bell|rope|seal|compass|barrel|gear|letter|mask|anchor|fuse|crown|"
  "whistle|blade|medal|jug|lens|banner|drum|wrench|flask|ticket|chain",
  /* 4 */
  "under the bridge|behind the furnace|near the well|in the east tower|past the sluice|below deck|"
  "by the orchard wall|at the toll gate|inside the chapel|among the crates|on the roof|down the shaft|"
  "beyond the quarry|beside the pump|up in the loft|across the yard",
  /* 5 */
  "last night|before the flood|at dawn|years ago|during the siege|on market day|after supper|in midwinter|"
  "just now|while we slept|twice this week|when the fog came",
  /* 6 */ "Listen|Careful|Well|Quickly|Hush|Believe me|Sorry|Look|Strange|Good grief|Remember|Between us",
};
static const char *const sentences[] = {
  "6, 0 1 the 2 3.",   "5, 0 1 a 3 4.",        "Who 1 the 3 4?",     "6! There is a 2 3 4.",
  "I 1 it 5.",         "Ask 0 about the 2 3.", "Nobody goes 4 now.", "Was it 0 who 1 my 3?",
  "Bring the 3 to 0.", "They say 0 waits 4.",  "No 3, no 2 3. 6!",   "Why was 0 4 5?",
};

typedef struct {
  TwGenerator *generator;
  const TwPlot *plot;
  GString *text;
  int depth;
} Writer;

G_GNUC_PRINTF (2, 3)
static void
line (Writer *writer, const char *format, ...)
{
  va_list arguments;

  g_string_append_printf (writer->text, "%*s", 2 * writer->depth, "");
  va_start (arguments, format);
  g_string_append_vprintf (writer->text, format, arguments);
  va_end (arguments);
  g_string_append_c (writer->text, '\n');
}

static char *
pick_word (Writer *writer, int list)
{
  g_auto (GStrv) choices = g_strsplit (words[list], "|", -1);

  return g_strdup (choices[tw_roll (writer->generator, 0, (int) g_strv_length (choices) - 1)]);
}

static void
say (Writer *writer)
{
  g_autoptr (GString) said = g_string_new (NULL);

  for (const char *c = sentences[tw_roll (writer->generator, 0, G_N_ELEMENTS (sentences) - 1)]; *c != '\0'; c++) {
    g_autofree char *word = g_ascii_isdigit (*c) ? pick_word (writer, *c - '0') : g_strndup (c, 1);

    g_string_append (said, word);
  }
  said->str[0] = g_ascii_toupper (said->str[0]);
  line (writer, "say %s\"%s\"", writer->plot->speaks && !tw_one_in (writer->generator, 3) ? "" : "player, ", said->str);
}

static void
act (Writer *writer)
{
  const TwPlot *plot = writer->plot;
  const int amount = tw_roll (writer->generator, 1, 9), other = tw_roll (writer->generator, 2, 60);

  switch (tw_roll (writer->generator, 0, 6)) {
  case 0:
    line (writer, "give \"%s\", %d", plot->item, amount);
    break;
  case 1:
    line (writer, "take \"%s\", %d", plot->item, amount);
    break;
  case 2:
    line (writer, "tally%d += random %d + %d", plot->global, other, amount);
    break;
  case 3:
    line (writer, "spawn \"%s\", x_of player + %d, y_of player", plot->enemy, amount);
    break;
  case 4:
    line (writer, "heal player, %d", amount);
    break;
  case 5:
    line (writer, "shake %d", other);
    break;
  default:
    line (writer, "wait %d", other);
  }
}

static void
branch (Writer *writer)
{
  writer->depth++;
  say (writer);
  act (writer);
  writer->depth--;
}

static void
offer_choice (Writer *writer)
{
  line (writer, "choose");
  writer->depth++;
  for (int i = 0; i < 2; i++) {
    g_autofree char *thing = pick_word (writer, 3);

    line (writer, "option \"%s %s\"", i == 0 ? "Show the" : "Keep my", thing);
    branch (writer);
  }
  writer->depth--;
}

static void
add_scene (Writer *writer)
{
  const TwPlot *plot = writer->plot;
  const int kind = tw_roll (writer->generator, 0, 3), number = tw_roll (writer->generator, 1, 40);

  if (kind == 0) {
    offer_choice (writer);
  } else {
    if (kind == 1)
      line (writer, "if has \"%s\" and not flag \"%s\"", plot->item, plot->flag);
    else if (kind == 2)
      line (writer, "if tally%d > %d or flag \"%s\"", plot->global, number, plot->earlier_flag);
    else
      line (writer, "if count \"%s\" * 3 < health player + %d", plot->item, number);
    branch (writer);
    line (writer, "else");
    branch (writer);
  }
  line (writer, "end");
}

TwId
tw_generate_script (TwGenerator *generator, const char *name, const TwPlot *plot)
{
  TwSource *script = tw_generate_record (generator, TW_KIND_SCRIPT, TW_ID_NONE, name);
  Writer writer = { generator, plot, g_string_new (NULL), 0 };

  line (&writer, "global tally%d", plot->global);
  if (plot->waits)
    line (&writer, "if not flag \"%s\"\n  stop\nend", plot->earlier_flag);
  say (&writer);
  for (int i = 0; i < SCENES; i++)
    add_scene (&writer);
  say (&writer);
  act (&writer);
  line (&writer, "set \"%s\"", plot->flag);
  g_free (script->text);
  script->text = g_string_free (writer.text, FALSE);
  return tw_generate_put (generator, script);
}
