/* Small games with doors, keys and switches. Floors are in row 10, so the player's feet are in row 9. */
#pragma once

#include "exporters/reach/reach.h"
#include "tests/support/cast.h"

#define TW_FLAT "###################"

typedef struct {
  TwTestWorld *world;
  TwId hall, vault; /* the game starts in the Hall at 2,9, and "Gate" at 16,8 leads to the flat Vault and back */
  TwId gate;
  TwId key; /* the item "Key", which is not placed */
} TwPlot;

/* The Hall's rows are as for tw_test_add_drawn_area. The project has the flag "Won", which is not its ending. */
#define TW_PLOT(...) tw_plot_new ((const char *const[]){ __VA_ARGS__, NULL })
TwPlot tw_plot_new (const char *const *rows);
void tw_plot_clear (TwPlot *plot);

TwId tw_plot_script (TwPlot *plot, const char *text);

/* An object of one tile in row 9. Its activation is its kind's usual one. `script` may be NULL. */
TwId tw_plot_object (TwPlot *plot, TwId area, TwObjectKind kind, const char *name, int x, TwId target,
                     const char *script);

/* A wall as high as the Hall that is gone when it is on; or for a bridge, a floor in row 8 from `x` to `x + 7`. */
TwId tw_plot_wall (TwPlot *plot, const char *name, int x);
TwId tw_plot_bridge (TwPlot *plot, int x);

/* `at` is the tile that it stands on. */
TwId tw_plot_actor (TwPlot *plot, TwId area, TwId type, TwPoint at);

void tw_plot_script_gate (TwPlot *plot, const char *script);
void tw_plot_lock_gate (TwPlot *plot); /* with the Key */
void tw_plot_mark_ending (TwPlot *plot);

/* Changes one member of a record. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a member
#define TW_PLOT_SET(plot, Type, kind, id, member, value)                                                               \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    const TwId tw_id = (id);                                                                                           \
    const __typeof__ (((Type *) NULL)->member) tw_value = value;                                                       \
    Type *tw_changed = tw_test_edit ((plot)->world->project, kind, tw_id);                                             \
                                                                                                                       \
    tw_changed->member = tw_value;                                                                                     \
    tw_test_put ((plot)->world->project, tw_changed);                                                                  \
  }                                                                                                                    \
  G_STMT_END
// NOLINTEND(bugprone-macro-parentheses)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwPlot, tw_plot_clear)
