/* Tarjan's strongly connected components, without recursion. */
#include "exporters/reach/story/story.h"

#define FINISHED G_MAXUINT

typedef struct {
  guint next, end; /* its steps in `targets` that are still to be followed */
  guint order;     /* in which it was met, from 1 */
  guint low;       /* the least order that it leads back to; FINISHED once it is in a region */
  gboolean leaks;
} Vertex;

typedef struct {
  Vertex *vertices;
  guint *targets;
  guint first, met, placed;
  GArray *path, *open;
  TwRegions regions;
} Search;

static void
index_steps (Search *search, const TwStep *steps, guint count, guint size)
{
  guint total = 0;

  for (guint i = 0; i < count; i++) {
    const guint from = steps[i].from - search->first;

    if (from < size && steps[i].to - search->first < size)
      search->vertices[from].end++;
    else if (from < size)
      search->vertices[from].leaks = TRUE;
  }
  for (guint i = 0; i < size; i++) {
    search->vertices[i].next = total;
    total += search->vertices[i].end;
    search->vertices[i].end = search->vertices[i].next;
  }
  for (guint i = 0; i < count; i++) {
    if (steps[i].from - search->first < size && steps[i].to - search->first < size)
      search->targets[search->vertices[steps[i].from - search->first].end++] = steps[i].to - search->first;
  }
}

static void
meet (Search *search, guint vertex)
{
  search->vertices[vertex].order = search->vertices[vertex].low = ++search->met;
  g_array_append_val (search->path, vertex);
  g_array_append_val (search->open, vertex);
}

static void
close_region (Search *search, guint root)
{
  TwRegion region = { search->regions.nodes + search->placed, 0, TRUE };
  guint member;

  do {
    member = g_array_index (search->open, guint, search->open->len - ++region.count);
    search->vertices[member].low = FINISHED;
    region.closed &= !search->vertices[member].leaks;
    search->regions.nodes[search->placed++] = search->first + member;
  } while (member != root);
  g_array_set_size (search->open, search->open->len - region.count);
  g_array_append_val (search->regions.list, region);
}

static void
search_from (Search *search, guint root)
{
  meet (search, root);
  while (search->path->len > 0) {
    const guint at = g_array_index (search->path, guint, search->path->len - 1);
    Vertex *vertex = &search->vertices[at];

    for (; vertex->next < vertex->end; vertex->next++) {
      const Vertex *target = &search->vertices[search->targets[vertex->next]];

      if (target->order == 0)
        break;
      vertex->leaks |= target->low == FINISHED;
      vertex->low = MIN (vertex->low, target->low);
    }
    if (vertex->next < vertex->end) {
      meet (search, search->targets[vertex->next]);
      continue;
    }
    g_array_set_size (search->path, search->path->len - 1);
    if (vertex->low == vertex->order)
      close_region (search, at);
  }
}

TwRegions
tw_regions_find (const TwStep *steps, guint count, guint first, guint end, guint origin)
{
  const guint size = end - first;
  g_autofree Vertex *vertices = g_new0 (Vertex, size + 1);
  g_autofree guint *targets = g_new0 (guint, count + 1);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  Search search = {
    vertices,     targets,      first,
    .path = path, .open = open, .regions = { g_array_new (FALSE, FALSE, sizeof (TwRegion)), g_new (guint, size + 1) },
  };

  index_steps (&search, steps, count, size);
  for (guint i = 0; i < size; i++) {
    if (vertices[i].order == 0 && (origin == TW_NO_NODE || origin == first + i))
      search_from (&search, i);
  }
  return search.regions;
}

void
tw_regions_clear (TwRegions *regions)
{
  g_array_unref (regions->list);
  g_free (regions->nodes);
}
