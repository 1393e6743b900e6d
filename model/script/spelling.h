/* Finds the name that a mistyped one was meant to be. */
#pragma once

#include <glib.h>

typedef struct {
  const char *typed;
  const char *best; /* borrowed; NULL while nothing is close enough */
  guint distance;
} TwSpelling;

/* Of equally close names, the first stays. */
void tw_spelling_consider (TwSpelling *spelling, const char *name);

/* " Did you mean “NAME”?", or an empty string. */
char *tw_spelling_advice (const TwSpelling *spelling);
