; What the engine, its kit and the built-in behaviours all have.

.include "layout.inc"
.include "hardware.inc"
.include "macros.inc"
.macpack longbranch

game = HEAP_START

TILE_MIDDLE = 8 * PIXEL
MAX_FALL    = 4 * PIXEL ; a frame
JOY_SIDES   = JOY_LEFT | JOY_RIGHT

; From a word for across to the one for down
X_AXIS = 0
Y_AXIS = 2

; Ticks in a second
PAL_TICKS  = 25
NTSC_TICKS = 30

; The codes of a string in the panel's font.
.macro font_text string
    .repeat .strlen(string), i
        .byte .strat(string, i) - FONT_FIRST
    .endrepeat
.endmacro
