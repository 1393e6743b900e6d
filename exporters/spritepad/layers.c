#include "exporters/spritepad/layers.h"

#include <string.h>

guint
tw_picture_colours (const TwPicture *picture)
{
  guint colours = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    colours |= 1U << picture->pixels[i];
  return colours & ~(1U << TW_TRANSPARENT);
}

/* Replaces `layers` if the parts are fewer and show the cell. */
static void
try_parts (const TwPicture *cell, const int shared[2], const GArray *parts, TwLayers *layers)
{
  TwSpriteImage images[TW_N_COLOURS];

  if (parts->len == 0 || parts->len >= layers->count || tw_cut_parts (cell, parts, shared, images, NULL) > 0)
    return;
  *layers = (TwLayers){ .count = parts->len };
  for (guint i = 0; i < parts->len; i++) {
    const TwPart *part = &g_array_index (parts, TwPart, i);
    guint8 *record = layers->records[parts->len - 1 - i];

    memcpy (record, &images[i], sizeof images[i]);
    record[TW_SPD_RECORD - 1] = (guint8) (part->colour | (part->multicolour ? TW_SPD_MULTICOLOUR : 0));
  }
}

/* A hires layer for each of the colours `hires`, over a multicolour one of the colour `own` unless that is -1. */
static void
try_colours (const TwPicture *cell, const int shared[2], guint hires, int own, TwLayers *layers)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (TwPart));

  for (int colour = 0; colour < TW_N_COLOURS; colour++) {
    if ((hires >> colour & 1) != 0 && colour != own)
      g_array_append_vals (parts, &(TwPart){ .colour = colour }, 1);
  }
  if (own >= 0)
    g_array_append_vals (parts, &(TwPart){ .colour = own, .multicolour = TRUE }, 1);
  try_parts (cell, shared, parts, layers);
}

static gboolean
are_stacked (const GArray *parts)
{
  for (guint i = 0; i < parts->len; i++) {
    const TwPart *part = &g_array_index (parts, TwPart, i);

    if (part->x != 0 || part->y != 0 || part->expanded)
      return FALSE;
  }
  return parts->len <= 2;
}

TwLayers
tw_split_layers (const TwPicture *cell, const int shared[2], const GArray *parts)
{
  const guint colours = tw_picture_colours (cell);
  const guint first = 1U << shared[0], second = 1U << shared[1];
  const guint left_to_multicolour[] = { first | second, first, second };
  TwLayers layers = { .count = TW_N_COLOURS + 1 };

  if (parts != NULL && are_stacked (parts))
    try_parts (cell, shared, parts, &layers);
  if (layers.count <= TW_N_COLOURS)
    return layers;
  try_colours (cell, shared, colours != 0 ? colours : first, -1, &layers);
  for (int own = 0; own < TW_N_COLOURS; own++) {
    for (gsize i = 0; (colours >> own & 1) != 0 && i < G_N_ELEMENTS (left_to_multicolour); i++)
      try_colours (cell, shared, colours & ~left_to_multicolour[i], own, &layers);
  }
  return layers;
}
