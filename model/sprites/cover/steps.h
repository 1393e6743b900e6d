/* The steps of Cover. Each spends the board's effort, and those that repeat give up when it runs out. */
#pragma once

#include "model/sprites/cover/board.h"

/* estimate.c. These are about what the last tw_board_show left needed. */

/* No fewer parts than this can show it. */
int tw_cover_fewest_more (TwBoard *board);

/* A guess at how hard it is to show, in which a part counts for more than its pixels. */
int tw_cover_guess (TwBoard *board);

/* moves.c */

typedef struct {
  TwPart part;
  int gain; /* the needed pixels that it would show, less a price for those that it could not show alone */
} TwMove;

/* Replaces the TwMoves with the parts that are worth trying for the first needed pixel, the most gainful first.
 * If `thorough`, they include the ones that give pixels up to keep clear of others that are too fine for them. */
void tw_cover_list_moves (TwBoard *board, gboolean thorough, GArray *moves);

/* search.c */

typedef struct {
  guint width; /* how many layouts of each size are followed up */
  gboolean thorough;
} TwBeam;

/* The best exact layout so far. A lower cost is better. */
typedef struct {
  TwLayout layout;
  guint64 cost; /* G_MAXUINT64 while there is no layout */
} TwBest;

/* Keeps the layout if it is exact and better. */
gboolean tw_cover_offer (TwBoard *board, const TwLayout *layout, TwBest *best);

/* Offers ways to complete `start` that have at most `most` parts. FALSE if a wider beam would find no others. */
gboolean tw_cover_search (TwBoard *board, const TwLayout *start, int most, TwBeam beam, TwBest *best);

/* polish.c */

/* Drops, slides and replaces unpinned parts for as long as that makes the layout better. */
void tw_cover_polish (TwBoard *board, TwBest *best);

/* reuse.c */

/* Adds parts where they would be cut to a known image. */
void tw_cover_place_known (TwBoard *board, TwLayout *layout);

/* How many images the last tw_board_show needs that are neither known nor needed twice. */
guint tw_cover_count_new_images (TwBoard *board);
