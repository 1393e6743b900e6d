/* What playtests keep in a project. No build holds either. */
#pragma once

#include "model/geometry.h"
#include "model/record.h"

#define TW_MAX_RECORDING_BYTES (1024 * 1024)

typedef struct {
  TwId item;
  int count;
} TwHeldItem;

typedef struct {
  TwId flag;
} TwSetFlag;

/* What the player has as a run begins, besides what a new game gives. */
typedef struct {
  TwRecord base;
  GArray *items; /* TwHeldItem */
  GArray *flags; /* TwSetFlag */
  TwId weapon;   /* none: the game's first */
} TwSetup;

typedef enum {
  TW_EXPECT_AREA, /* is reached */
  TW_EXPECT_FLAG, /* is set at the end */
  TW_EXPECT_ITEM, /* is held at the end */
  TW_EXPECT_TILE, /* has the player's feet at the end */
  TW_EXPECT_FULL_RATE,
} TwExpectationKind;

typedef struct {
  TwExpectationKind kind;
  TwId area, flag, item;
  TwPoint at;
} TwExpectation;

typedef struct {
  TwRecord base;
  TwId start_area; /* none: where a new game starts */
  TwPoint start;
  TwId setup;
  char *joystick;       /* see joystick.h */
  GArray *expectations; /* TwExpectation */
} TwRecording;
