/* Art for the tests of sprite files, and PNGs of it as paint programs save them. */
#pragma once

#include "importers/import.h"
#include "model/graphics/palette.h"
#include "tests/importers/importing.h"

typedef struct {
  const TwPalette *palette; /* NULL: Colodore */
  gboolean indexed;         /* with a shuffled palette; otherwise RGB */
  gboolean alpha;           /* for RGB; without it, one magenta that is no C64 colour stands for transparency */
  gboolean deep;            /* 16 bits a sample */
  gboolean interlaced;
  double gamma;           /* stated in the file, unless 0 */
  gboolean gamma_applied; /* to the samples too */
} TwTestPng;

/* Transparent pixels are stored as black wherever the form has transparency. */
GBytes *tw_test_png (const TwPicture *picture, TwTestPng form);

/* As RGBA, in the test's folder. */
void tw_test_save_sheet (const char *name, const TwPicture *picture);

/* A row of multicolour creatures, each 24x21 and unlike the others, outlined in black, with white eyes. */
TwPicture tw_test_creatures (int count);

TwPicture tw_test_crop (const TwPicture *picture, TwRect rect);

/* Equal where both have pixels, and transparent where only one has. */
void tw_test_assert_shows (const TwPicture *found, const TwPicture *wanted);

/* The project's frames must be the cells of `sheet`, by rows, and their parts must show them. */
void tw_test_assert_frames (TwProject *project, const TwPicture *sheet, int width, int height);

/* A new project with that file imported. `notes`, unless NULL, gets the notes, one a line. */
TwProject *tw_test_import_sprite (const char *file, TwSpriteOptions options, char **notes);

/* The import must fail with this code and these words. */
void tw_test_sprite_fails (const char *file, TwSpriteOptions options, TwError code, const char *words);

/* All animations must read as `wanted`: "walk loop 2:5 3:5; fall once 4:1", with each step's frame and duration. */
void tw_test_assert_animations (TwProject *project, const char *wanted);
