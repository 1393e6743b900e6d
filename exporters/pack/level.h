/* Packs a level's maps as c64runtime/kit/packed-maps.s unpacks them. docs/packing.md has the format. It is a pure
 * function of the maps and the options. */
#pragma once

#include "exporters/pack/orders.h"
#include "model/offset-widths.h"

enum {
  TW_PAGE = 256,
  TW_MOST_MAP_PAGES = (C64_SPRITE_CACHE - C64_MAP_START) / TW_PAGE,
};

/* The byte before a map's stream */
enum {
  TW_METHOD_PAGE = 0x1f, /* of the map's room, where the stream unpacks to */
  TW_METHOD_COLUMNS = 0x20,
  TW_METHOD_HOST = 0x40, /* the map starts where the dictionary does, and the stream has only the rest */
  TW_METHOD_SHARES = 0x80,
};

typedef struct {
  TwLzWidths widths;
  guint pages;      /* of the room that the game's largest map takes anyway */
  guint most_pages; /* to which that may grow, where it pays */
  gboolean no_dictionary;
} TwPackOptions;

/* One stream, and what it was packed from. */
typedef struct {
  GBytes *data, *history; /* the second may be NULL */
  GBytes *stream;
  guint8 method;
  guint pages; /* of room that unpacking takes */
} TwMapStream;

typedef struct {
  GPtrArray *plain;       /* for each map, the stream that the engine unpacks without the module */
  GArray *maps;           /* TwMapStream */
  TwMapStream dictionary; /* all zeros if it has none */
} TwLevelPlan;

/* `maps` holds TwEngineMaps. */
TwLevelPlan *tw_level_plan_new (const GPtrArray *maps, const TwPackOptions *options);
void tw_level_plan_free (TwLevelPlan *plan);

/* What the level's file holds of it: a map's method and stream, and what ends the file, which may be empty. */
GBytes *tw_level_plan_map (const TwLevelPlan *plan, guint index);
GBytes *tw_level_plan_ending (const TwLevelPlan *plan);

/* The bytes of all those. */
guint tw_level_plan_size (const TwLevelPlan *plan);

/* The same if its streams were packed again with other widths. */
guint tw_level_plan_size_with (const TwLevelPlan *plan, const TwLzWidths *widths);

guint tw_level_plan_pages (const TwLevelPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwLevelPlan, tw_level_plan_free)
