/* The records that hold typed code. */
#pragma once

#include "model/record.h"

#define TW_MAX_SOURCE_BYTES (256 * 1024)

/* A TW_KIND_SCRIPT, in the language of docs/scripts.md, or a TW_KIND_MODULE, in ca65. */
typedef struct {
  TwRecord base;
  char *text;
} TwSource;
