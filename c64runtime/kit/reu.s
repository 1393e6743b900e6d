; Scrolls with a RAM Expansion Unit, if there is one. While the game has time to spare, it draws the whole area into the
; REU. From then on a redraw is a copy of 22 rows, made ahead of the beam as the frame that needs it starts.
;
; The REU holds eight images of the map's memory, in each of which a tile is two bytes at its own even address: for an even
; or odd row of tiles, their top or bottom half, and chars or colours.

.include "kit.inc"
.include "video.inc"

budget_title "Kit: REU"
.import redraw_line, start_redraw_now, draw_object_row_address
.export reu_found, reu_filled, restart_reu, fill_in_spare_time, copy_view, copy_due

REU_COMMAND = $df01
REU_C64     = $df02 ; a word
REU_OWN     = $df04 ; a word, and the bank
REU_LENGTH  = $df07

STASH    = $90
FETCH    = $91
AUTOLOAD = $20 ; the registers are left as they were

; Added to a page of the map
FIRST_IMAGE = $100 - >MAP_START
BOTTOM_HALF = $20
COLOURS     = $40
ODD_ROW     = $80

AT_ONCE = 1 ; as a redraw_line

section variables
reu_found:  .res 1
reu_filled: .res 1
filling:    .res 1
copy_due:   .res 1 ; 1 from the line of an ordinary redraw until the copy
tile:       .res 8 ; its chars, and their colours

section code

; A byte that goes there comes back.
hook_call begin_game, init_panel, find_reu, begin_on
.proc find_reu
    ldx #last_register - registers
:   lda registers,x
    sta REU_C64,x
    dex
    bpl :-
    stx reu_found
    lda #STASH | AUTOLOAD
    sta REU_COMMAND
    inc reu_found
    lda #FETCH
    sta REU_COMMAND
    jmp begin_on

registers:
    .word reu_found, 0
    .byte 0
    .word 1
    .byte 0 ; no interrupts
last_register:
    .byte 0 ; both addresses count
.endproc

new_part

hook draw_view, refill_for_view, view_on
refill_for_view:
    jsr restart_reu
    jmp view_on

hook recolour_tile, refill_for_colour, colour_on
refill_for_colour:
    jsr restart_reu
    jmp colour_on

; Forgets what the REU holds.
; Changes: A.
.proc restart_reu
    lda #0
    sta reu_filled
    sta next_low
    lda map_page
    sta next_page
    lda reu_found
    sta filling
    rts
.endproc

hook await_queue_early, fill_in_spare_time
; Stores one more tile for each turn of await_queue's loop. It keeps X and Y.
.proc fill_in_spare_time
    cmp head_start
    bcs :+
    rts
:   lda filling
    beq wait
    txa
    pha
    tya
    pha
::next_low = * + 1
    lda #0
::next_page = * + 1
    ldy #0
    jsr store_tile
    inc next_low
    bne :+
    ldx area + Area::height ; the last pair of rows starts there, and ends by the next page
    lda row_high,x
    cmp next_page
    inc next_page
    bcs :+
    inc filling ; from $ff
    inc reu_filled
:   pla
    tay
    pla
    tax
wait:
    jmp await_queue
.endproc

new_part

hook draw_object_stored, store_object_tile, object_on
; Keeps the REU up with a tile that draw_object has changed.
; In:  X its offset in the map's row.   Changes: A.
.proc store_object_tile
    lda reu_found
    beq done
    tya
    pha
    txa
    pha
    ldy draw_object_row_address + 1
    clc
    adc draw_object_row_address
    bcc :+
    iny
:   jsr store_tile
    pla
    tax
    pla
    tay
done:
    jmp object_on
.endproc

new_part

; In:  A and Y the low and high byte of a place in the map.   Changes: A, X, Y.
.proc store_tile
    sta cell
    sty cell + 1
    and #<~1
    sta own_low
cell = * + 1
    ldx a:0
  .repeat 4, corner
    lda tileset + Tileset::top_left + corner * MAX_TILES,x
    sta tile + corner
  .endrepeat
    lda tileset + Tileset::colour_bottom_right,x ; which suits all of a tile that writes no colour
    sta tile + 7
    sta tile + 5
    sta tile + 4
    ldy tileset + Tileset::method,x
    beq :+
    sty tile + 4
    lda tileset + Tileset::colour_top_right,x
    sta tile + 5
    lda tileset + Tileset::colour_bottom_left,x
:   sta tile + 6

    copy_word REU_C64, #tile
    lda cell
    lsr
    lda #FIRST_IMAGE
    bcc :+
    lda #FIRST_IMAGE + ODD_ROW - 1
:   adc cell + 1
    ldy #4
next:
own_low = * + 1
    ldx #0
    stx REU_OWN
    sta REU_OWN + 1
    ldx #2
    stx REU_LENGTH
    ldx #STASH
    stx REU_COMMAND
    .assert COLOURS = 2 * BOTTOM_HALF, error, "the four images are evenly spaced"
    clc
    adc #BOTTOM_HALF
    dey
    bne next
    rts
.endproc

new_part

hook redraw, put_off_redraw, redraw_on
; Once the REU is filled, a redraw waits for its frame's start, and is then a copy.
; In:  as redraw.
.proc put_off_redraw
    lsr copy_due
    jcs copy_view
    lda reu_filled
    jeq redraw_on
    inc copy_due
    rts
.endproc

; No two frames running need a redraw, so this frame's interrupt for that is free.
hook set_view_sprites, ask_for_copy, sprites_on
.proc ask_for_copy
    ldx copy_due
    beq :+
    .assert AT_ONCE = 1, error, "that is what `copy_due` is"
    stx redraw_line
:   jmp sprites_on
.endproc

hook start_redraw, start_copy, start_on
; Comes back to put_off_redraw for the frame that has just begun.
.proc start_copy
    lda copy_due
    jeq start_on
    lda #NO_LINE
    sta redraw_line
    ldx frames_shown
    dex
    txa
    and #QUEUE_SIZE - 1
    tax
    jmp start_redraw_now
.endproc

new_part

; It may have interrupted store_tile, so it keeps the REU's registers.
; In:  X the view's column, Y its row.   Changes: A, X, Y.
.proc copy_view
    stx drawn_column
    sty drawn_row
    sty row
    ldx #3
:   lda REU_C64,x
    pha
    dex
    bpl :-
    lda REU_LENGTH
    pha
    lda #COLUMNS
    sta REU_LENGTH
    copy_word screen_low, #SCREEN
next:
row = * + 1
    lda #0
    lsr
    tax
    lda row_high,x
    bcc :+
    adc #BOTTOM_HALF - 1
:   tay
    lda row_low,x
    lsr
    bcc :+
    pha
    tya
    eor #ODD_ROW
    tay
    pla
:   asl
    adc drawn_column
    sta REU_OWN
    tya
    adc #FIRST_IMAGE
    sta REU_OWN + 1
    ldx screen_low
    stx REU_C64
    ldy screen_low + 1
    sty REU_C64 + 1
    ldy #FETCH | AUTOLOAD
    sty REU_COMMAND
    clc
    adc #COLOURS
    sta REU_OWN + 1
    lda screen_low + 1
    eor #>(SCREEN ^ COLOUR_RAM)
    sta REU_C64 + 1
    sty REU_COMMAND
    inc row
    txa
    clc
    adc #COLUMNS
    sta screen_low
    bcc :+
    inc screen_low + 1
:   cmp #<(SCREEN + VIEW_ROWS * COLUMNS)
    bne next

    pla
    sta REU_LENGTH
    ldx #0
:   pla
    sta REU_C64,x
    inx
    cpx #4
    bne :-
    rts

screen_low: .word 0
.endproc
