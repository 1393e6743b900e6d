/* The walk through a whole game. Private to exporters/reach.
 *
 * It does not follow one playthrough. It keeps, for each flag, object, item and variable, the range of values that it
 * can ever have: a fact. Walking finds events, events widen facts, and facts open ways, until nothing changes. So what
 * it calls unreachable is so in whatever order the game is played, and its cost does not double with each flag. */
#pragma once

#include "exporters/reach/reach.h"
#include "model/script/tree.h"

#define TW_NO_NODE G_MAXUINT

typedef struct TwEvent TwEvent;
typedef struct TwRoom TwRoom;

/* Empty if `low` is above `high`. */
typedef struct {
  int low, high;
} TwRange;

#define TW_ANY_NUMBER ((TwRange){ G_MININT16, G_MAXINT16 })
#define TW_NO_NUMBER ((TwRange){ G_MAXINT16, G_MININT16 })

/* One occasion on which an event changed something. */
typedef struct {
  TwEvent *event;
  guint time;       /* its place among the story's deeds */
  GPtrArray *needs; /* the earlier TwDeeds whose results it looked at */
} TwDeed;

typedef enum {
  TW_ASPECT_VALUE, /* of a flag, an object, an item, a spawn point or a global's name */
  TW_ASPECT_SHOWN, /* these four are of a placed actor */
  TW_ASPECT_MOVED,
  TW_ASPECT_HURT, /* by a script */
  TW_ASPECT_DEFEATED,
  TW_ASPECT_ARMED,  /* of the player, whose subject is NULL */
  TW_ASPECT_RESULT, /* of a function; from here on a range starts empty, and has no deeds */
  TW_ASPECT_SLOT,   /* plus the slot of one of its variables */
} TwAspect;

typedef struct {
  gconstpointer subject;
  guint aspect;
  TwRange range;
  guint growths;
  GPtrArray *deeds; /* that widened it, or NULL */
} TwFact;

typedef enum {
  TW_EVENT_START,   /* of the game */
  TW_EVENT_TICK,    /* of the game, wherever the player is */
  TW_EVENT_ENTER,   /* an area */
  TW_EVENT_OBJECT,  /* is worked */
  TW_EVENT_DOOR,    /* is tried */
  TW_EVENT_PICKUP,  /* is taken */
  TW_EVENT_TALK,    /* to a placed actor */
  TW_EVENT_LIFE,    /* any other placed actor comes to life */
  TW_EVENT_DEFEAT,  /* of one */
  TW_EVENT_SPAWNER, /* a spawn point or a wave makes actors */
} TwEventKind;

struct TwEvent {
  TwEventKind kind;
  const TwRecord *record;
  TwRoom *room;
  TwRect tiles;   /* where the player's feet set it off; empty for a door that only its link does */
  guint node;     /* the first that does */
  gboolean fired; /* it has been reached, and can happen */
  gboolean once;
  gboolean ends;     /* it sets the game's ending flag */
  GHashTable *gifts; /* what gives an item -> how many it has been counted for; or NULL */
  GArray *trips;     /* TwTrip; or NULL */
};

/* A `go`. */
typedef struct {
  TwRoom *room;
  TwPoint at;
  guint node;
} TwTrip;

/* An area with some of its gates on. */
typedef struct {
  TwRoom *room;
  GHashTable *on; /* their records */
  TwGraph *graph;
  GArray *nodes; /* by spot; TW_NO_NODE where it is not reached */
} TwLayer;

typedef struct {
  const TwRecord *record; /* an object; or the grapple's item, in an area with an anchor */
  TwRect bounds;          /* where the player meets it */
  TwRect cells;           /* whose collision it changes; empty for a door */
  gboolean is_door;
  gboolean dead_end, locks;
  gboolean layered; /* the area's moves depend on it */
  gboolean open;
  TwDeed *opener;  /* NULL if it is forced */
  TwEvent *event;  /* of a door with a script */
  GArray *waiting; /* the TwWaits at it */
} TwGate;

/* A move through a locked door. */
typedef struct {
  guint node;
  const TwMove *move;
} TwWait;

typedef struct {
  guint node;
  TwBody body;
} TwArrival;

struct TwRoom {
  const TwCompiledArea *area;
  GPtrArray *gates; /* TwGate */
  TwGate **doors;   /* for each link; NULL where nothing stops the player */
  GPtrArray *events;
  GPtrArray *layers; /* none until it is reached */
  GArray *nodes;
  GArray *arrivals; /* TwArrival */
  guint *touches;   /* for each cell of the map, the first node whose moves pass it */
  guint8 *links_taken;
  guint hazard;     /* the node that stands for being sent back */
  gboolean guessed; /* a script moves the player to a place in it that is not known */
};

typedef struct {
  TwLayer *layer;
  const TwSpot *spot; /* NULL for a room's `hazard` */
  guint parent;
  TwDeed *deed; /* that opened the way from its parent, or NULL */
  gboolean arrival;
  gboolean by_door; /* or by a script */
} TwVisit;

typedef struct {
  guint from, to;
} TwStep;

/* How much there was when the player had gone as far as they could, before the events on the way were played. */
typedef struct {
  guint nodes, steps, deeds;
} TwRound;

typedef struct {
  const TwCompiledGame *game;
  TwSnapshot *snapshot;
  TwMoves *moves;
  GCancellable *cancellable;

  GPtrArray *rooms;
  GHashTable *rooms_by_area; /* TwCompiledArea -> TwRoom */
  GArray *nodes;             /* TwVisit; the first is the start */
  guint walked;              /* of them */
  GArray *steps;             /* TwStep, without the trips */
  GArray *rounds;            /* TwRound */

  GHashTable *facts;
  GPtrArray *deeds;
  GPtrArray *fired;    /* TwEvent, in that order */
  GHashTable *scripts; /* TwSource -> TwScript */
  GStringChunk *names;
  gboolean changed;
  gboolean supposing; /* it has gone on past the truth, to learn why something is not reached */
  GPtrArray *assumptions;
  GHashTable *assumed;

  /* While an event is played */
  TwEvent *event;
  TwDeed *deed;
  GPtrArray *read;  /* TwFact */
  GPtrArray *tasks; /* the scripts that it runs, and the actor types that it makes */
} TwStory;

static inline TwVisit *
tw_story_node (const TwStory *story, guint node)
{
  return &g_array_index (story->nodes, TwVisit, node);
}

/* story.c */

/* Walks the whole game. Returns NULL if it is cancelled. */
TwStory *tw_story_new (const TwCompiledGame *game, TwMoves *moves, GCancellable *cancellable);
void tw_story_free (TwStory *story);

/* NULL if the game has none. */
const TwFlag *tw_story_ending (const TwStory *story);

/* Goes on until nothing changes. */
void tw_story_settle (TwStory *story);

/* facts.c */

GHashTable *tw_facts_new (void);
void tw_deed_free (TwDeed *deed);
TwFact *tw_story_fact (TwStory *story, gconstpointer subject, guint aspect);

/* The same, and notes that the event being played depends on it. */
TwRange tw_story_read (TwStory *story, gconstpointer subject, guint aspect);
void tw_story_learn (TwStory *story, gconstpointer subject, guint aspect, TwRange range);
void tw_story_allow (TwStory *story, gconstpointer subject, guint aspect);
gboolean tw_story_can_be (TwStory *story, gconstpointer subject, guint aspect);

/* The deed and all that it needs, and they in turn, are added to the set. */
void tw_deed_gather (const TwDeed *deed, GHashTable *deeds);

/* Counts each `giver` once for the event. One that `repeats` can give any number. */
void tw_story_give (TwStory *story, gconstpointer giver, const TwActorType *item, int amount, gboolean repeats);

/* The deed for the event being played. */
TwDeed *tw_story_deed (TwStory *story);

/* Adds one, unless the record has one with this code. Returns it, or NULL. */
TwProblem *tw_story_assume (TwStory *story, const char *code, gconstpointer record, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* rooms.c */

TwRoom *tw_room_new (const TwCompiledGame *game, const TwCompiledArea *area);
void tw_room_free (TwRoom *room);

/* names.c */

/* Such as: the switch "Lever". */
char *tw_story_name (TwSnapshot *snapshot, gconstpointer record);

/* Of an object or a placed actor. */
TwPoint tw_story_place (gconstpointer record);

/* Puts a problem, unless it is NULL, at the record, if that has a place. */
void tw_story_locate (TwSnapshot *snapshot, TwProblem *problem, gconstpointer record);

/* play.c */

void tw_story_play (TwStory *story, TwEvent *event);
void tw_story_set_flag (TwStory *story, const TwFlag *flag);
void tw_story_assume_fight (TwStory *story, const TwActor *actor);

/* Has the event being played run a script, or make actors of a type. `task` may be NULL. */
void tw_story_add_task (TwStory *story, gconstpointer task);

/* Has it move the player to any of some tiles. */
void tw_story_go (TwStory *story, const TwArea *area, TwRange x, TwRange y);

/* progress.c. Each is for the event being played. The third runs the scripts of usable items and the second button. */

void tw_story_shop (TwStory *story, const TwActorType *keeper);
void tw_story_gain_experience (TwStory *story);
void tw_story_use_controls (TwStory *story);

/* ranges.c */

/* Each result that an operator can have. */
TwRange tw_range_apply (TwOperator how, TwRange a, TwRange b);

/* 1 for yes and 0 for no. */
TwRange tw_range_truth (gboolean can_hold, gboolean can_fail);
gboolean tw_range_can_hold (TwRange range);
gboolean tw_range_can_fail (TwRange range);

/* scripts.c */

const TwScript *tw_story_script (TwStory *story, const TwSource *source);

/* `repeats` if it can run more than once in a game. */
void tw_story_run (TwStory *story, const TwSource *source, gboolean repeats);

/* walk.c */

/* Puts the player in an area, and returns their node. `from` may be TW_NO_NODE. */
guint tw_story_arrive (TwStory *story, TwRoom *room, const TwBody *body, guint from, TwDeed *deed);
guint tw_story_visit (TwStory *story, TwLayer *layer, guint spot, guint from, TwDeed *deed);
void tw_story_walk (TwStory *story);

/* Lets the player through those of a room's gates that have become `open`. */
void tw_story_pass_gates (TwStory *story, TwRoom *room);
gboolean tw_visit_touches (const TwVisit *node, TwRect tiles);

/* regions.c */

/* A set of nodes that can all be reached from one another. */
typedef struct {
  const guint *nodes;
  guint count;
  gboolean closed; /* no step leaves it */
} TwRegion;

typedef struct {
  GArray *list; /* TwRegion */
  guint *nodes;
} TwRegions;

/* The regions that steps lead to from `origin`, or all if that is TW_NO_NODE, among the nodes from `first` up to `end`.
 */
TwRegions tw_regions_find (const TwStep *steps, guint count, guint first, guint end, guint origin);
void tw_regions_clear (TwRegions *regions);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwRegions, tw_regions_clear)

/* pits.c, missing.c and causes.c */

/* Gives a byte for each node: whether it is in a pit. */
guint8 *tw_story_find_pits (TwStory *story, GPtrArray *problems);
void tw_story_find_missing (TwStory *story, const GPtrArray *known, GPtrArray *problems);

/* Leaves the story `supposing`. */
void tw_story_find_causes (TwStory *story, GPtrArray *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwStory, tw_story_free)
