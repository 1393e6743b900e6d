/* Keeps objects from leading to what an edit has deleted. */
#pragma once

#include "model/project.h"

/* Within an open edit: unlinks the objects whose targets that edit has deleted since `before`. */
void tw_objects_unlink_deleted (TwProject *project, TwSnapshot *before);
