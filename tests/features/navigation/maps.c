#include "tests/features/navigation/maps.h"

typedef struct {
  const char *symbols; /* repeated along the line */
  TwPoint step;
  int longest;
} Piece;

static const Piece pieces[] = {
  { "=", { 1, 0 }, 12 }, { "=", { 1, 0 }, 8 },  { "#", { 1, 0 }, 10 }, { "#", { 0, 1 }, 3 }, { "H", { 0, 1 }, 8 },
  { "s", { 1, -1 }, 5 }, { "z", { 1, 1 }, 5 },  { "/", { 1, -1 }, 2 }, { "L", { 1, 1 }, 2 }, { "abcd", { 1, 0 }, 4 },
  { "_", { 1, 0 }, 2 },  { "H", { 0, -1 }, 8 }, { "X", { 1, 0 }, 4 },
};

TwId
tw_test_add_maze (TwTestWorld *world, int width, int height)
{
  g_auto (GStrv) rows = g_new0 (char *, height + 1);

  for (int y = 0; y < height; y++)
    rows[y] = g_strnfill (width, y == height - 1 ? '#' : ' ');
  for (int i = 0; i < width * height / 22; i++) {
    const Piece *piece = &pieces[g_rand_int_range (world->rand, 0, G_N_ELEMENTS (pieces))];
    int length = g_rand_int_range (world->rand, 1, piece->longest + 1);
    TwPoint at;

    at.x = g_rand_int_range (world->rand, 0, width);
    at.y = g_rand_int_range (world->rand, 0, height);
    for (int j = 0; j < length && tw_rect_contains ((TwRect){ 0, 0, width, height - 1 }, at); j++) {
      char symbol = piece->symbols[j % strlen (piece->symbols)];
      char *cell = &rows[at.y][at.x];

      *cell = (symbol == 'H' && strchr ("=#T", *cell)) || (symbol == '=' && strchr ("HT", *cell)) ? 'T' : symbol;
      at = (TwPoint){ at.x + piece->step.x, at.y + piece->step.y };
    }
  }
  return tw_test_add_drawn_area (world, "Maze", (TwPoint){ 0, 0 }, (const char *const *) rows);
}

const TwFoundJunction *
tw_test_junction (const TwNavigation *navigation, guint index)
{
  return &g_array_index (navigation->junctions, TwFoundJunction, index);
}

TwFoundJunction
tw_test_find_junction (TwProject *project, TwId area, TwJunctionKind kind, int x, int y)
{
  const TwNavigation *navigation = tw_project_navigation (project, area);

  for (guint i = 0; i < navigation->junctions->len; i++) {
    const TwFoundJunction *junction = tw_test_junction (navigation, i);

    if (junction->kind == kind && tw_point_equal (junction->at, (TwPoint){ x, y }))
      return *junction;
  }
  g_error ("There is no \"%s\" at %d, %d.", tw_junction_titles[kind], x, y);
}

TwId
tw_test_add_actor_type (TwProject *project, const char *name, gboolean item)
{
  TwActorType *type = tw_record_new (TW_KIND_ACTOR_TYPE, TW_ID_NONE, name);

  type->item = item;
  return tw_test_put (project, type);
}
