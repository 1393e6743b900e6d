/* Runs a checked script by walking its tree, as model/script/tree.h says. It shares nothing with the bytecode. */
#pragma once

#include "model/script/tree.h"

typedef struct {
  GHashTable *globals; /* name -> value */
  GHashTable *state;   /* the record of a story flag, an item or an object -> value */
  guint ticks;         /* spent in `wait` and `wait until` */
  GString *log;        /* a line for each other command, such as `say 0, "Hello"`. Other values are 0. */
  guint choice;        /* the option that each `choose` takes, or its last */
} TwTestStory;

/* A new game, in which all is 0. */
TwTestStory *tw_test_story_new (void);
void tw_test_story_free (TwTestStory *story);

/* Runs a valid script to its end. */
void tw_test_story_run (TwTestStory *story, const TwScript *script);

int tw_test_story_global (const TwTestStory *story, const char *name);

/* Whether a flag is set or an object open, or how many of an item the player has. */
int tw_test_story_state (const TwTestStory *story, gconstpointer record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTestStory, tw_test_story_free)
