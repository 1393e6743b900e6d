#include "exporters/compile/chars.h"

#define N_COLOURS 16
#define WORD_BITS 64
#define WORDS (C64_MAX_CHARS / WORD_BITS)

/* A bit for each code. */
typedef struct {
  guint64 words[WORDS];
} Codes;

typedef struct {
  const TwCharImage **images; /* NULL: free */
  GHashTable *copies;         /* TwCharImage -> its Codes */
  Codes free;
  int spare; /* codes that no image needs for its first copy */
} Charset;

/* The redraw tells the methods apart by these codes: see Tileset in layout.def. */
static const int least_code[TW_N_CORNERS] = { C64_PER_CHAR, 1, 0, 0 };

/* Those from `least` on whose colour is accepted. */
static Codes
narrow (Codes codes, TwColourSet accepts, int least)
{
  for (int i = 0; i < WORDS; i++) {
    const int below = least - i * WORD_BITS;

    codes.words[i] &= accepts * G_GUINT64_CONSTANT (0x0001000100010001);
    if (below > 0)
      codes.words[i] &= below < WORD_BITS ? G_MAXUINT64 << below : 0;
  }
  return codes;
}

/* Both give -1 if there is none. */
static int
lowest (Codes codes)
{
  for (int i = 0; i < WORDS; i++) {
    if (codes.words[i] != 0)
      return i * WORD_BITS + __builtin_ctzll (codes.words[i]);
  }
  return -1;
}

static int
highest (Codes codes)
{
  for (int i = WORDS; i-- > 0;) {
    if (codes.words[i] != 0)
      return (i + 1) * WORD_BITS - 1 - __builtin_clzll (codes.words[i]);
  }
  return -1;
}

static int
count_codes (Codes codes)
{
  int count = 0;

  for (int i = 0; i < WORDS; i++)
    count += __builtin_popcountll (codes.words[i]);
  return count;
}

static void
toggle (Codes *codes, int code)
{
  codes->words[code / WORD_BITS] ^= (guint64) 1 << code % WORD_BITS;
}

static Codes *
copies_of (const Charset *charset, const TwCharImage *image)
{
  Codes *codes = g_hash_table_lookup (charset->copies, image);

  if (codes == NULL) {
    codes = g_new0 (Codes, 1);
    g_hash_table_insert (charset->copies, (gpointer) image, codes);
  }
  return codes;
}

/* A free code in the accepted colour that has the most left: the highest if `high`, otherwise the lowest. */
static int
find_free_code (const Charset *charset, TwColourSet accepts, int least, gboolean high)
{
  Codes best = { 0 };
  int most = 0;

  for (int colour = 0; colour < N_COLOURS; colour++) {
    if (accepts >> colour & 1) {
      const Codes codes = narrow (charset->free, 1U << colour, least);

      if (count_codes (codes) > most) {
        most = count_codes (codes);
        best = codes;
      }
    }
  }
  return high ? highest (best) : lowest (best);
}

/* Gives a free code to the image, or takes it back. */
static void
assign (Charset *charset, int code, const TwCharImage *image)
{
  toggle (&charset->free, code);
  toggle (copies_of (charset, image), code);
  charset->images[code] = charset->images[code] == NULL ? image : NULL;
}

/* A copy that suits the corner, or else a free code for one. -1 if there is neither. */
static int
code_in_colour (Charset *charset, const TwEngineTile *tile, int corner, GHashTable *top_lefts)
{
  const TwCharImage *image = tile->look.images[corner];
  const TwColourSet accepts = tile->look.accepts[corner];
  const Codes copies = *copies_of (charset, image);
  const int code = lowest (narrow (copies, accepts, least_code[corner]));

  if (code >= 0)
    return code;
  if (lowest (copies) >= 0 && --charset->spare < 0)
    return -1;
  return find_free_code (charset, accepts, least_code[corner], g_hash_table_contains (top_lefts, image));
}

static void
try_by_code (Charset *charset, TwEngineTile *tile, GHashTable *top_lefts)
{
  const int spare = charset->spare;
  int taken[TW_N_CORNERS], count = 0;

  for (int corner = 0; corner < TW_N_CORNERS; corner++) {
    const int code = code_in_colour (charset, tile, corner, top_lefts);

    if (code < 0) {
      while (count-- > 0)
        assign (charset, taken[count], charset->images[taken[count]]);
      charset->spare = spare;
      tile->method = TW_COLOUR_BY_TABLE;
      return;
    }
    if (charset->images[code] == NULL) {
      assign (charset, code, tile->look.images[corner]);
      taken[count++] = code;
    }
    tile->codes[corner] = (guint8) code;
    tile->colours[corner] = code % N_COLOURS;
  }
  tile->method = TW_COLOUR_BY_CODE;
}

static void
assign_any_codes (Charset *charset, TwEngineTile *tile)
{
  for (int corner = 0; corner < TW_N_CORNERS; corner++) {
    const TwCharImage *image = tile->look.images[corner];
    int code = lowest (*copies_of (charset, image));

    if (code < 0) {
      code = lowest (charset->free);
      assign (charset, code, image);
    }
    tile->codes[corner] = (guint8) code;
    if (tile->look.recoloured == NULL)
      tile->colours[corner] = (guint8) g_bit_nth_lsf (tile->look.accepts[corner], -1);
  }
}

void
tw_assign_codes (TwDerivedTiles *derived, const TwCharImage *images[C64_MAX_CHARS])
{
  g_autoptr (GHashTable) top_lefts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) copies = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) mixed = g_ptr_array_new ();
  Charset charset = { images, copies, .spare = C64_MAX_CHARS - (int) g_hash_table_size (derived->images) };

  for (int code = 0; code < C64_MAX_CHARS; code++) {
    if (images[code] == NULL)
      toggle (&charset.free, code);
    else
      charset.spare--;
  }
  for (guint i = 0; i < derived->tiles->len; i++) {
    TwEngineTile *tile = derived->tiles->pdata[i];

    if (tile->look.recoloured != NULL) {
      tile->method = TW_COLOUR_BY_TABLE;
    } else if (tw_tile_common_colours (tile) == 0) {
      g_ptr_array_add (mixed, tile);
      g_hash_table_add (top_lefts, (gpointer) tile->look.images[TW_TOP_LEFT]);
    }
  }
  for (guint i = 0; i < mixed->len; i++)
    try_by_code (&charset, mixed->pdata[i], top_lefts);
  for (guint i = 0; i < derived->tiles->len; i++) {
    TwEngineTile *tile = derived->tiles->pdata[i];

    if (tile->method != TW_COLOUR_BY_CODE)
      assign_any_codes (&charset, tile);
  }
}
