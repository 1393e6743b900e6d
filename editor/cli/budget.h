/* A build's budget, as docs/release.md describes its JSON. */
#pragma once

#include <cJSON.h>

#include "exporters/budget/budget.h"

/* JSON's null for NULL. */
cJSON *tw_cli_describe_budget (const TwBudget *budget);
