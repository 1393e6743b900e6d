/* Times builds of a project that has a file. */
#pragma once

#include "exporters/build.h"
#include "model/project.h"
#include "tests/bench/cost.h"

/* Makes one small edit that no earlier `run` made, each time in another area. */
typedef void (*TwBenchEdit) (TwProject *project, guint run);

void tw_bench_repaint_cell (TwProject *project, guint run);
void tw_bench_redraw_tile (TwProject *project, guint run);

typedef struct {
  TwCost median;
  double worst_wall, most_memory;
} TwBuildCosts;

/* The whole `tilewright-cli build` command. With no `edit` each run starts with no cache, and writes one. */
TwBuildCosts tw_bench_build (TwProject *project, TwTarget target, TwBenchEdit edit, guint runs);

/* tw_build alone, as the window's Run calls it. */
TwBuildCosts tw_bench_build_in_process (TwProject *project, TwTarget target, TwBenchEdit edit, guint runs);

void tw_bench_empty_cache (void);
