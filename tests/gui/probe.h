/* What the driver and the probe agree on. */
#pragma once

/* The probe's end of their socket, in the editor's process. */
#define TW_PROBE_FD 3

typedef enum {
  TW_AIM_BUTTON = 'b', /* or a row, a tab or a menu item */
  TW_AIM_FIELD = 'f',
  TW_AIM_CANVAS = 'c',
  TW_AIM_SCROLLER = 's',
  TW_AIM_KEY = 'k',
  TW_AIM_OPEN = 'O',
  TW_AIM_SAVE = 'S',
  TW_AIM_FOLDER = 'F',
} TwAimKind;
