/* What `playtest --profile` adds to its report. `waits` holds TwWaits. */
#pragma once

#include <cJSON.h>

#include "exporters/profile/profile.h"

cJSON *tw_cli_describe_profile (const TwProfile *profile, const GArray *waits);
void tw_cli_print_profile (const TwProfile *profile, const GArray *waits);
