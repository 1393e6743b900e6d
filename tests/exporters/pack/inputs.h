/* What the packer and both depackers are tested on. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;
  gsize smallest;
} TwTestPackSample;

/* The files of samples/doynamite, up to one with no name. */
extern const TwTestPackSample tw_test_pack_samples[];

/* `extension` is "bin" or "lz". NULL, with the test skipped, if the samples are absent. */
GBytes *tw_test_pack_sample (const char *name, const char *extension);

typedef enum {
  TW_TEST_NOISE,
  TW_TEST_FEW_VALUES,
  TW_TEST_RUNS,
  TW_TEST_REPEATS, /* noise, and copies from offsets at the edges of the classes */
  TW_TEST_TEXTURES,
} TwTestTexture;

GBytes *tw_test_pack_texture (GRand *random, TwTestTexture texture, guint size);

/* GBytes of at most 32 KB, the same each time: the edges of every length and offset, then some of each texture. */
GPtrArray *tw_test_pack_inputs (void);
