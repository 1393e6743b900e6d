/* The C64's 16 colours: how they look on a modern display, and what people call them. */
#pragma once

#include <glib.h>

#define TW_N_COLOURS 16

typedef struct {
  guint32 rgb[TW_N_COLOURS]; /* 0xRRGGBB, by C64 colour number */
} TwPalette;

/* The Colodore palette. */
const TwPalette *tw_palette_default (void);

/* Philip "Pepto" Timmermann's earlier palette, for PAL. */
const TwPalette *tw_palette_pepto (void);

/* "black", "light blue", ... for a colour from 0 to 15. */
const char *tw_colour_name (int colour);
/* The same in English, whatever the language, for programs. */
const char *tw_colour_key (int colour);
