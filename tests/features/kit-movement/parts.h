/* The cases that mechanics.c runs besides its own. */
#pragma once

void tw_add_way_tests (void);
void tw_add_tool_tests (void);
void tw_add_loading_tests (void);
