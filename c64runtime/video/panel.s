; The status panel: the game's title and the area's name. Its screen shares a kilobyte with its font.

.include "engine.inc"
.include "story.inc"
.include "video.inc"

TITLE_COLOUR = LIGHT_BLUE
NAME_COLOUR  = WHITE
GLYPHS       = 96

.segment "FONT"
    font_glyphs

.segment "PANEL"
empty_sprite:
    .res SPRITE_BYTES
    .assert empty_sprite .mod SPRITE_BYTES = 0, lderror, "a sprite starts at a multiple of 64"
    .assert * <= PANEL_START + (PANEL_ROW - 1) * COLUMNS, lderror, "the row above the panel must hold spaces"
    .res FIRST_SIGN * 8 - GLYPHS * 8 - SPRITE_BYTES
    .assert * >= PANEL_START + (PANEL_ROW + PANEL_ROWS) * COLUMNS, lderror, "the signs lie below the panel's rows"
    font_signs
    .assert * = PANEL_START + SPRITE_POINTERS, lderror, "the font has 96 chars and 7 signs"
  .repeat 8
    .byte <((empty_sprite - VIDEO_BANK) / SPRITE_BYTES)
  .endrepeat

.bss
panel_taken: .res 1 ; 1 during dialogue, for which the actors wait
shown_boss:  .res 1 ; whose name is in the second row; 0 if the area's is

.code

; Prints the title.
; Changes: A, X.
.proc init_panel
    ldx #PANEL_WIDTH - 1
:   lda game + Game::title,x
    sta PANEL_CHARS + 1,x
    lda #TITLE_COLOUR
    sta PANEL_COLOURS + 1,x
    dex
    bpl :-
    rts
.endproc

; Changes: A, X.
.proc print_area_name
    lda panel_taken
    bne done
    sta shown_boss
width:
    ldx #PANEL_WIDTH - 1
:   lda area + Area::name,x
char:
    sta PANEL_CHARS + SECOND_ROW + 1,x
colour:
    lda #NAME_COLOUR
    sta PANEL_COLOURS + SECOND_ROW + 1,x
    dex
    bpl :-
done:
    rts
.endproc
