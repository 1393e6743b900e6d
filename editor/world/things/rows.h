#pragma once

#include "editor/form/form.h"

extern const TwFormRow tw_object_rows[], tw_object_frame_rows[], tw_actor_rows[];
extern const TwFormRow tw_actor_type_rows[], tw_story_flag_rows[];
