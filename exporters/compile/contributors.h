/* Names the things that use the most of something, for a problem's message. */
#pragma once

#include "model/id.h"

typedef struct {
  const char *name; /* borrowed */
  TwId id;
  guint amount;
} TwContributor;

GArray *tw_contributors_new (void);
void tw_contributors_add (GArray *contributors, const char *name, TwId id, guint amount);

/* The largest few, such as: "Cave" (120), "Hill" (80). Sorts the array, so that the largest is first. */
char *tw_contributors_describe (GArray *contributors, gboolean quoted);
