/* What the parts of the big world's generator share. */
#pragma once

#include "model/project.h"

#define TW_KIT_ROCKS 3
#define TW_KIT_VARIANTS 6
#define TW_KIT_PROPS 30

typedef struct {
  TwProject *project; /* with an open edit */
  GRand *rand;
} TwGenerator;

/* A tileset, by what its pieces are for. */
typedef struct {
  TwId tileset;
  int colours[3];
  gboolean hires;
  TwId backdrop[TW_KIT_VARIANTS];
  TwId surface[TW_KIT_ROCKS][TW_KIT_VARIANTS], rock[TW_KIT_ROCKS][TW_KIT_VARIANTS];
  TwId slopes[TW_N_SLOPES];
  TwId platform, ladder, ladder_top, water, spikes, conveyor, torch;
  const TwShape *door, *props[TW_KIT_PROPS];
  guint props_placed;
} TwKit;

/* From `least` to `most`, both included. */
static inline int
tw_roll (TwGenerator *generator, int least, int most)
{
  return g_rand_int_range (generator->rand, least, most + 1);
}

static inline gboolean
tw_one_in (TwGenerator *generator, int count)
{
  return tw_roll (generator, 1, count) == 1;
}

/* As tw_record_new, with an id that comes from the seed. */
static inline gpointer
tw_generate_record (TwGenerator *generator, TwKind kind, TwId owner, const char *name)
{
  TwRecord *record = tw_record_new (kind, owner, name);

  record->id = (TwId) tw_roll (generator, 1, (1 << 18) - 1) << 32;
  record->id |= g_rand_int (generator->rand);
  return record;
}

static inline TwId
tw_generate_put (TwGenerator *generator, gpointer record)
{
  return tw_project_put (generator->project, record);
}

/* A project in memory that `fill` has filled, with no history. */
TwProject *tw_generate_project (guint32 seed, int scale, void (*fill) (TwGenerator *generator, int scale));

/* `name` is several words. */
void tw_generate_kit (TwGenerator *generator, const char *name, gboolean hires, TwKit *kit);

/* In each screen, the row of the floor, and the columns from which nothing but backdrop stands on it. */
#define TW_FLOOR_ROW (TW_SCREEN_HEIGHT - 1)
#define TW_CLEAR_COLUMN 14

/* Paints an area that lies on whole screens. Its ladders line up with those of the areas above and below. */
void tw_generate_map (TwGenerator *generator, TwKit *kit, TwArea *area);
void tw_generate_stamp (TwGrid *grid, const TwShape *shape, int left, int top);

/* The tilesets of a world, for g_free. */
TwKit *tw_generate_kits (TwGenerator *generator, int scale);

typedef struct {
  int scale;
  TwKit *kits;
  /* For each screen, unless it is NULL. `floor` is its leftmost floor tile, and `door` the area's way out. */
  void (*populate) (gpointer data, const TwArea *area, TwPoint floor, TwId door);
  gpointer data;
} TwLayout;

/* Adds the levels and their areas, and sets the game's start. An area's last door leads to the next area. */
void tw_generate_levels (TwGenerator *generator, const TwLayout *layout);

/* Not yet put. */
TwObject *tw_generate_object (TwGenerator *generator, const TwArea *area, TwObjectKind kind, TwRect bounds);

#define TW_FIGURE_FRAMES 10

/* Adds a sprite of TW_FIGURE_FRAMES frames, of up to 48x42 pixels, and animations that show them all. */
TwId tw_generate_figure (TwGenerator *generator, const char *name, TwPoint size);

TwId tw_generate_song (TwGenerator *generator, const char *name);

/* The names that a script can use. */
typedef struct {
  const char *flag, *earlier_flag, *item, *enemy;
  int global;
  gboolean speaks; /* it runs for an actor */
  gboolean waits;  /* it does nothing until `earlier_flag` is set */
} TwPlot;

TwId tw_generate_script (TwGenerator *generator, const char *name, const TwPlot *plot);
