/* Sprites: named frames and animations. Coordinates are hires pixels from the canvas's top left; art faces right. */
#pragma once

#include "model/record.h"

#define TW_TRANSPARENT 16
#define TW_PART_WIDTH 24
#define TW_PART_HEIGHT 21
#define TW_MAX_FRAME_SIDE 1024

/* The largest canvas that the studio offers. */
#define TW_CANVAS_WIDTH 192
#define TW_CANVAS_HEIGHT 126

/* One byte a pixel, by rows: a C64 colour, or TW_TRANSPARENT. */
typedef struct {
  int width, height;
  guint8 *pixels;
} TwPicture;

/* The text in an exported PNG sheet that gives its grid, as "48 frames of 24x21". */
#define TW_PNG_GRID_KEY "Sprite grid" /* untranslated */

/* A picture of a linked sheet, as it was last read. */
typedef struct {
  TwId frame;
  int column, row; /* in a PNG's grid; Aseprite's frames are one column */
  int checksum;
} TwSheetCell;

typedef struct {
  TwRecord base;
  char *sheet; /* the PNG or Aseprite JSON that its frames follow, relative to the project's folder; empty if none */
  int sheet_width, sheet_height;   /* of a cell of a PNG's grid, in its own pixels */
  int sheet_margin, sheet_spacing; /* around the grid, and between its cells */
  gboolean sheet_wide;             /* each of its pixels is a wide one */
  gboolean sheet_keyed;            /* its top left colour is transparent */
  GArray *sheet_cells;             /* TwSheetCell */
} TwSprite;

typedef struct {
  char *name;
  int x, y;
} TwConnectPoint;

typedef enum {
  TW_BOX_BODY,
  TW_BOX_WEAK_POINT,
  TW_BOX_ATTACK,
} TwBoxKind;

typedef struct {
  TwBoxKind kind;
  int x, y, width, height;
} TwBox;

/* One hardware sprite. It shows the pixels under it that have its colour or, if multicolour, a shared colour. */
typedef struct {
  int x, y;
  int colour;
  gboolean multicolour;
  gboolean expanded; /* twice as wide */
  gboolean pinned;   /* Cover leaves it as it is */
} TwPart;

/* Another frame that is drawn as part of this one, with its hotspot on a connect point. */
typedef struct {
  TwId frame;
  char *point; /* the name of a connect point of this frame or of an earlier limb; if none has it, the hotspot */
  int x, y;    /* from there */
  gboolean mirrored;
  gboolean behind; /* all that was drawn before it */
} TwLimb;

typedef struct {
  TwRecord base;
  TwPicture picture;
  TwPoint hotspot;          /* put at the actor's position, which for a walker is the ground's top pixel */
  gboolean stored_mirrored; /* mostly shown facing left; a hint that changes no pixel */
  GArray *connect_points;   /* TwConnectPoint */
  GArray *boxes;            /* TwBox */
  GArray *limbs;            /* TwLimb */
  GArray *parts;            /* TwPart, front to back; they show the limbs too */
} TwFrame;

typedef struct {
  TwId frame;
  int duration; /* video frames, 1-255 */
} TwAnimationStep;

typedef enum {
  TW_REPEAT_LOOP,
  TW_REPEAT_ONCE,
  TW_REPEAT_PING_PONG,
} TwRepeat;

typedef struct {
  TwRecord base;
  TwRepeat repeat;
  GArray *steps; /* TwAnimationStep */
} TwAnimation;

/* Replaces the picture with a transparent one of this size. */
void tw_picture_reset (TwPicture *picture, int width, int height);
void tw_picture_clear (TwPicture *picture);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TwPicture, tw_picture_clear)
