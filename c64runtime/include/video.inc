; The VIC's settings for the view and the panel.

SCROLL_MASK  = $07
DISPLAY_ON   = $10 ; with 24 rows
BLACK_MODE   = $60 ; ECM and bitmap together show black, and fetch as usual
BLACK_TEXT   = $40 ; so do ECM and MULTICOLOUR, which can end in mid-line without a stray pixel
MULTICOLOUR  = $10
PANEL_SCROLL = 7

; The value of VIC_MEMORY for a screen, and chars or a bitmap, in one bank.
.define MEMORY_FOR(screen, chars) (((screen) & $3fff) / $40 | ((chars) & $3fff) / $400)

VIEW_MEMORY  = MEMORY_FOR SCREEN, TILESET_START
SPLIT_MEMORY = MEMORY_FOR PANEL_START, TILESET_START
PANEL_MEMORY = MEMORY_FOR PANEL_START, PANEL_START
TEXT_MEMORY  = MEMORY_FOR SCREEN, PANEL_START ; the whole screen in the panel's font

SPRITE_POINTERS = $3f8 ; from a screen's start

SPLIT_LEAD = 3 ; lines from the split's interrupt to split_line
NO_LINE    = $ff

; A frame starts on line 256, so that until the view the raster register reads less than any line in it.
FRAME_LINE  = 256
RASTER_HIGH = $80 ; in VIC_CONTROL_Y

; The raster line on which a redraw's top band has had its last row fetched, less the fine scroll. The band is a row
; shorter when the view starts halfway down a tile.
WHOLE_TILE_BAND = 88
HALF_TILE_BAND  = 80

LAST_VIEW_LINE = VIEW_TOP + VIEW_HEIGHT - 1

; Each colour's next darker one.
.macro darker_colours
    .byte 0, 15, 9, 14, 6, 11, 0, 8, 2, 0, 2, 0, 11, 5, 6, 12
.endmacro

; Changes: A.
.macro select_video_bank
    lda CIA2_PORT_A
    and #%11111100
    ora #3 - VIDEO_BANK / $4000
    sta CIA2_PORT_A
.endmacro
