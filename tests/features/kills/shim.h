/* What a victim writes to its standard output. */
#pragma once

#define TW_SHIM_CALL '\1' /* a call that changes a file is about to be made */
#define TW_SHIM_STEP '\2' /* an edit has finished */
