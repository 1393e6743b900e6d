#include <glib/gi18n.h>

#include "editor/kit/sections.h"

const TwFormRow tw_machine_rows[] = {
  { "reu", N_ ("Use a RAM Expansion Unit"),
    .hint = N_ ("Where there is one, it does much of the scrolling. The game plays the same.") },
  { "c128", N_ ("Use a C128’s 2 MHz"),
    .hint = N_ ("On a C128, the game runs faster in the border. It plays the same.") },
  { 0 },
};
