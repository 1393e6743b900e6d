/* The world's records. Positions count tiles: an area's in the world, all others within their area. */
#pragma once

#include "model/graphics/tile.h"
#include "model/kit/movement.h"
#include "model/kit/vehicle.h"
#include "model/world/actor-type.h"

#define TW_SCREEN_WIDTH 19
#define TW_SCREEN_HEIGHT 11

/* What the model holds, well beyond what a build accepts. */
#define TW_MAX_AREA_SIDE 4096
#define TW_MAX_AREA_CELLS (1024 * 1024)
#define TW_MAX_WORLD_COORDINATE 1000000

/* The project's settings. Its name is the game's title. */
typedef struct {
  TwRecord base;
  TwId start_area;        /* none: a build picks a place to stand in the first area */
  TwPoint start;          /* the tile that holds the player's feet */
  TwId player;            /* a sprite; none: the default player */
  TwId shot;              /* a sprite that the player fires; none: fire jumps */
  int sprite_colours[2];  /* the two shared multicolours; white and black at first */
  int health;             /* the player's, when it is full */
  TwId weapon;            /* an item that the player starts with, in place of `shot` */
  TwId portrait;          /* the player's; a sprite */
  TwId on_start, on_tick; /* scripts */

  char *disk_name, *disk_id; /* empty: from the title */
  char *directory_art;       /* lines of a disk's listing */
  gboolean title_menu;
  TwId loading_picture; /* a bitmap */
  TwId title_music;
  int title_tune;
  int save_slots; /* 0: the game cannot be saved */
  gboolean filter_8580;
  TwId jump_sound, shot_sound, hurt_sound, defeat_sound; /* the player's */
  TwId ending;                                           /* the story flag that is set when the game is won */
  gboolean reu, c128;                                    /* it uses these where it finds them */
  char *offset_widths;                                   /* see model/offset-widths.h */
  TwVehicle vehicle;
  TwMovement movement;
  TwCombat combat;
  TwStealth stealth;
  TwProgress progress;
  TwPresentation presentation;
} TwGame;

typedef struct {
  TwRecord base;
  int side; /* the disk side that it is pinned to, from 1; 0: the build chooses */
  gboolean on_all_sides;
  int map_colour; /* 0: the build chooses */
} TwLevel;

typedef struct {
  TwRecord base;
  TwId level;
  TwId tileset;
  TwPoint at;
  int colours[3]; /* the background, then the two that multicolour chars share */
  gboolean hires; /* all hires with 16 char colours, rather than mixed */
  int weapon_set;
  TwId on_enter; /* a script */
  TwId music;    /* a song; none: what is playing goes on, unless it is `silent` */
  int tune;      /* of the song's, from 1 */
  gboolean silent;
  gboolean checkpoint; /* entering it is one */
  gboolean unmapped;
  TwGrid grid;
} TwArea;

typedef enum {
  TW_OBJECT_SIDE_DOOR, /* fires when the player pushes against the area's left or right edge */
  TW_OBJECT_DOOR,
  TW_OBJECT_LOCKER,
  TW_OBJECT_COVER,
  TW_OBJECT_SWITCH,
  TW_OBJECT_LIFT,
  TW_OBJECT_TRIGGER,
  TW_OBJECT_BARRIER,
  TW_OBJECT_SCENERY,
} TwObjectKind;

typedef enum {
  TW_ACTIVATION_NONE,
  TW_ACTIVATION_TOUCH,
  TW_ACTIVATION_MANUAL,
  TW_ACTIVATION_TOGGLE,
} TwActivation;

typedef TwShapeFrame TwObjectFrame;

typedef struct {
  TwRecord base;
  TwObjectKind kind;
  TwRect bounds;
  TwActivation activation;
  gboolean resets;     /* returns to its first state by itself; otherwise its state is saved */
  gboolean own_prompt; /* its script shows the prompt */
  TwId target;         /* the object that a door leads to or a switch works */
  char *script;        /* the script that an imported object called, by name; empty if none */
  GArray *frames;      /* TwObjectFrame, from closed to open, each drawn from the bounds' top left */
  int frame_duration;  /* video frames */
  TwId on_use;         /* a script, for when the player works it */
  gboolean once;       /* that runs only the first time */
  TwId sound;          /* when the player works it */
  TwLift lift;
} TwObject;

typedef struct {
  TwRecord base;
  TwId type;
  TwPoint at; /* it stands on the middle of this tile's top edge */
  gboolean faces_left;
  TwId weapon;     /* an item's actor type */
  int amount;      /* of an item */
  gboolean hidden; /* until a locker over it opens, or a script reveals it */
  gboolean global; /* kept outside its level */
  gboolean respawns;
  TwId script, on_defeat; /* in place of its type's */
} TwActor;

/* A story flag. */
typedef struct {
  TwRecord base;
} TwFlag;

typedef enum {
  TW_JUNCTION_STAIRS_UP,
  TW_JUNCTION_STAIRS_DOWN,
  TW_JUNCTION_LADDER_UP,
  TW_JUNCTION_LADDER_DOWN,
  TW_JUNCTION_DEAD_END,
  TW_JUNCTION_LEDGE,
  TW_JUNCTION_DROP,
  TW_JUNCTION_HIGH_DROP,
  TW_N_JUNCTION_KINDS,
} TwJunctionKind;

/* Junctions are derived from the map. This is a designer's word on one: it adds it, or disables the derived one. */
typedef struct {
  TwRecord base;
  TwJunctionKind kind;
  TwPoint at; /* the platform's tile */
  gboolean leftward;
  gboolean disabled;
} TwJunction;

typedef struct {
  TwRecord base;
  TwPoint at;      /* as for an actor */
  GArray *enemies; /* TwChoice */
  GArray *weapons; /* TwChoice */
  int jitter;      /* tiles to either side */
  TwId flag;       /* none: always on */
  gboolean flag_turns_off;
  int respawn_time;     /* seconds; 0: never */
  int respawn_distance; /* tiles from the player */
} TwSpawnPoint;

/* Actors that follow a path, one after another. */
typedef struct {
  TwRecord base;
  TwId type;
  TwId weapon;
  int count;
  int start;    /* video frames after the player enters the area */
  int interval; /* video frames */
  int speed;    /* sixteenths of a pixel a video frame */
  GArray *path; /* TwPoint */
  gboolean muted;
  gboolean solo; /* while any wave of the area is solo, only those play */
} TwWave;
