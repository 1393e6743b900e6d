/* What each step of packing gains on a project's maps, for the benchmark and the tests. */
#pragma once

#include "model/offset-widths.h"
#include "model/project.h"

/* Each is the bytes of all its maps. The last three count the methods and dictionaries, but not the module. */
typedef struct {
  guint maps;
  gboolean cut;      /* it does not build, so its areas were cut into pieces */
  guint pairs, rows; /* all in that one order, with the default widths */
  guint ordered;     /* each in its best order */
  guint shared;      /* and with dictionaries */
  guint tuned;       /* and with `widths` */
  TwLzWidths widths;
} TwGains;

/* It finds the widths, unless `widths` names them. */
TwGains tw_measure_gains (TwProject *project, const char *widths);

/* A file under ../shared/samples, imported. */
TwProject *tw_import_sample (const char *path);
