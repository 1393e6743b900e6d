/* A number of records, in words. */
#pragma once

#include "model/record.h"

/* "1 area", "3 actor types". */
char *tw_kind_count (TwKind kind, guint count);
