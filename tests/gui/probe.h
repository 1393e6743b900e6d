/* What the driver and the probe agree on. */
#pragma once

/* The probe's end of their socket, in the editor's process. */
#define TW_PROBE_FD 3
