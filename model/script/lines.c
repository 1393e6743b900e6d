#include "model/script/lines.h"

/* Where the lines that differ make more pairs than this, they are paired in order and not compared. */
#define MOST_PAIRS (1024 * 1024)
#define MOST_SKIPPED 32

struct TwLineMap {
  GStrv before, after;
  int count;
  int *places; /* for each line from 0, its new number from 1 */
};

/* Lines from `first` to before `end`, in both texts. */
typedef struct {
  int first, end, new_first, new_end;
} Stretch;

static GStrv
split (const char *text)
{
  GStrv lines = g_strsplit (*text != '\0' ? text : " ", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_strstrip (*line);
  return lines;
}

static gboolean
is_same (const TwLineMap *map, int line, int new_line)
{
  return g_str_equal (map->before[line], map->after[new_line]);
}

static int
common_start (const char *a, const char *b)
{
  int length = 0;

  while (a[length] != '\0' && a[length] == b[length])
    length++;
  return length;
}

/* Of the first of `lines` and up to `spare` more, the index of the one that starts most like `line`. */
static int
find_likest (const char *line, char **lines, int spare)
{
  int best = 0;

  for (int i = 1; i <= MIN (spare, MOST_SKIPPED); i++)
    if (common_start (line, lines[i]) > common_start (line, lines[best]))
      best = i;
  return best;
}

/* These were rewritten, split or joined. The longer side has lines to spare. */
static void
pair_in_order (TwLineMap *map, Stretch part)
{
  while (part.first < part.end && part.new_first < part.new_end) {
    const int added = (part.new_end - part.new_first) - (part.end - part.first);

    part.new_first += find_likest (map->before[part.first], &map->after[part.new_first], added);
    part.first += find_likest (map->after[part.new_first], &map->before[part.first], -added);
    map->places[part.first++] = ++part.new_first;
  }
}

/* Keeps the longest series of lines that both have. */
static void
pair_alike (TwLineMap *map, Stretch part)
{
  const int rows = part.end - part.first, columns = part.new_end - part.new_first, stride = columns + 1;
  g_autofree guint16 *longest = g_new0 (guint16, (gsize) (rows + 1) * (gsize) stride);
  Stretch gap = part;

  for (int y = rows - 1; y >= 0; y--) {
    for (int x = columns - 1; x >= 0; x--) {
      guint16 *here = &longest[y * stride + x];

      *here = is_same (map, part.first + y, part.new_first + x) ? here[stride + 1] + 1 : MAX (here[1], here[stride]);
    }
  }
  for (int y = 0, x = 0; y < rows && x < columns;) {
    if (is_same (map, part.first + y, part.new_first + x)) {
      pair_in_order (map, (Stretch){ gap.first, part.first + y, gap.new_first, part.new_first + x });
      gap.first = part.first + ++y;
      gap.new_first = part.new_first + ++x;
      map->places[gap.first - 1] = gap.new_first;
    } else if (longest[(y + 1) * stride + x] >= longest[y * stride + x + 1]) {
      y++;
    } else {
      x++;
    }
  }
  pair_in_order (map, gap);
}

TwLineMap *
tw_line_map_new (const char *before, const char *after)
{
  TwLineMap *map = g_new (TwLineMap, 1);
  Stretch part;

  map->before = split (before);
  map->after = split (after);
  map->count = (int) g_strv_length (map->before);
  map->places = g_new0 (int, (gsize) map->count);
  part = (Stretch){ 0, map->count, 0, (int) g_strv_length (map->after) };
  while (part.first < part.end && part.new_first < part.new_end && is_same (map, part.first, part.new_first))
    map->places[part.first++] = ++part.new_first;
  while (part.first < part.end && part.new_first < part.new_end && is_same (map, part.end - 1, part.new_end - 1))
    map->places[--part.end] = part.new_end--;
  if ((gint64) (part.end - part.first) * (part.new_end - part.new_first) <= MOST_PAIRS)
    pair_alike (map, part);
  else
    pair_in_order (map, part);
  return map;
}

void
tw_line_map_free (TwLineMap *map)
{
  g_strfreev (map->before);
  g_strfreev (map->after);
  g_free (map->places);
  g_free (map);
}

int
tw_line_map_follow (const TwLineMap *map, int line, gboolean *same)
{
  const int place = line >= 1 && line <= map->count ? map->places[line - 1] : 0;

  if (same != NULL)
    *same = place > 0 && is_same (map, line - 1, place - 1);
  return place;
}
