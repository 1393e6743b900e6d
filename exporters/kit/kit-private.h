/* What the steps that link the kit share. */
#pragma once

#include "exporters/kit/code.h"
#include "exporters/kit/linked.h"
#include "exporters/kit/maps.h"

typedef enum {
  TW_HOME_NONE,
  TW_HOME_RESIDENT,
  TW_HOME_OVERLAY,
  TW_HOME_UNIT,
} TwKitHome;

typedef struct {
  const char *name;
  gboolean asked; /* and not only referred to */
  TwKitHome home;
  gboolean near;    /* the script machine must reach it */
  guint start, end; /* from 0 in a unit; of a resident module, what it has in the heap */
  guint size;       /* wherever it lies, but without its state */
  guint room;       /* an overlay's */
  guint kept_size;
  int first_kept;     /* variable */
  GHashTable *tables; /* the name of each that lies in it, to its address */
  GByteArray *bytes;  /* an overlay's */
  TwUnit *unit;
} TwKitModule;

typedef struct {
  const TwKitExport *routine;
  int arguments;
} TwKitCommand;

/* For a hook: where it goes on, and where the instructions that it moves are, if it moves any. */
typedef struct {
  gboolean linked;
  guint onward, moved;
} TwKitChain;

struct TwKit {
  TwKitModule *modules;
  GHashTable *settings; /* to their values */
  GHashTable *tables;   /* to GBytes */
  GArray *commands;     /* TwKitCommand */
  GPtrArray *overlays;  /* TwKitModule */
  guint first_overlay;

  TwMapPacking packing;
  guint map_pages;        /* of room that unpacking takes; 0 if the maps' own sizes decide */
  guint running_pages;    /* the room of the running game that this one is to patch, or 0 */
  GPtrArray *packed_maps; /* a GVariant for each level: see maps.c */

  gboolean *linked; /* for each piece */
  guint *addresses;
  TwKitChain *chains;
  guint core_end, map_start;
  gboolean opcodes[C64_OP_SMALL]; /* whether a script has each */
  guint part_ends[3];             /* of the actors, the scripts and the saves */
  guint start, end;               /* of the resident modules */
  guint8 *memory;                 /* 64 KB; NULL until it is linked */
};

/* kit.c */
TwKitModule *tw_kit_module (const TwKit *kit, const char *name);
const TwKitExport *tw_kit_export (const char *name);

/* commands.c. The first must run before the layout, and again after it. */
void tw_kit_tabulate_commands (TwCompiledGame *game);
void tw_kit_put_opcodes (TwCompiledGame *game);

/* corners.c. A new array of the TwKitCorners that the game leaves unused in the engine. */
typedef struct {
  guint start, size;
} TwKitCorner;

GArray *tw_kit_find_corners (const TwCompiledGame *game);

/* selection.c. The first chooses one module's pieces. The second does that for all that have a home, and gives one to
 * those that they refer to. */
void tw_kit_select_pieces (TwKit *kit, guint module);
void tw_kit_select (TwKit *kit);

/* layout.c. The first gives addresses to a module's code, variables and tables, from its start. */
void tw_kit_place_module (TwKit *kit, guint index);
void tw_kit_lay_out (TwCompiledGame *game, GPtrArray *problems);

/* hooks.c. The second puts the instructions that the module's hooks move at an address, and returns the one after them.
 */
gboolean tw_kit_has_site (const TwKit *kit, const TwKitSum *site);
guint tw_kit_place_hooks (TwKit *kit, guint module, guint address);
void tw_kit_chain_hooks (TwKit *kit);
void tw_kit_put_hooks (TwKit *kit);

/* image.c */
void tw_kit_load_engine (TwCompiledGame *game);
int tw_kit_evaluate (const TwKit *kit, const TwKitModule *module, const TwKitSum *sum);
void tw_kit_fill (TwCompiledGame *game);
