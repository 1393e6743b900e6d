; The status panel: the game's title and the area's name. Its screen shares a kilobyte with its font.

.include "engine.inc"
.include "video.inc"

TITLE_AT = PANEL_ROW * COLUMNS + 1
NAME_AT  = TITLE_AT + COLUMNS

TITLE_COLOUR = 14 ; light blue
NAME_COLOUR  = 1  ; white

.segment "FONT"
    font_glyphs

.segment "PANEL"
empty_sprite:
    .res 64
    .assert empty_sprite .mod 64 = 0, lderror, "a sprite starts at a multiple of 64"
    .assert * <= PANEL_START + (PANEL_ROW - 1) * COLUMNS, lderror, "the row above the panel must hold spaces"
    .res FIRST_SIGN * 8 - $340
    .assert * >= PANEL_START + (PANEL_ROW + PANEL_ROWS) * COLUMNS, lderror, "the signs lie below the panel's rows"
    font_signs
    .assert * = PANEL_START + SPRITE_POINTERS, lderror, "the font has 96 chars and 7 signs"
  .repeat 8
    .byte <((empty_sprite - VIDEO_BANK) / 64)
  .endrepeat

.code

; Colours the panel and prints the title.
; Changes: A, X.
.proc init_panel
    ldx #PANEL_WIDTH - 1
:   lda game + Game::title,x
    sta PANEL_START + TITLE_AT,x
    lda #TITLE_COLOUR
    sta COLOUR_RAM + TITLE_AT,x
    lda #NAME_COLOUR
    sta COLOUR_RAM + NAME_AT,x
    dex
    bpl :-
    rts
.endproc

; Changes: A, X.
.proc print_area_name
    ldx #PANEL_WIDTH - 1
:   lda area + Area::name,x
    sta PANEL_START + NAME_AT,x
    dex
    bpl :-
    rts
.endproc
