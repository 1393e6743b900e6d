/* Stands in for a build's loader and save driver on our core, and takes no time. */
#pragma once

#include "exporters/build.h"
#include "exporters/link/stand-in.h"

typedef struct {
  const TwBuild *build;
  guint8 records[2 * C64_MAX_SAVE_SLOTS][C64_MAX_RECORD_BYTES];
  guint16 visit, unpack;
  guint8 visit_stack; /* not 0 while the save driver has borrowed its part of the heap */
} TwStandInLoader;

/* Leaves the machine as the boot code does. */
void tw_stand_in_boot (TwStandInLoader *self, TwCpu *cpu);

/* Ask before each instruction. */
gboolean tw_stand_in_is_called (TwStandInLoader *self, const TwCpu *cpu);

/* Does the work of the entry that the processor has called, and returns from it. FALSE if the call makes no sense. */
gboolean tw_stand_in_serve (TwStandInLoader *self, TwCpu *cpu);
