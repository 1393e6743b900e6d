; Scrolls by drawing the whole view again from the map.

.include "engine.inc"

RIGHT  = %01 ; corners are numbered by these bits
BOTTOM = %10

BORROWED_COLOUR = $20 ; marks a tile that writes no colour, while draw_view has it write one

.zeropage
drawn_column: .res 1 ; the area's char at the screen's top left
drawn_row:    .res 1

.data
; The per-tile method skips the corner that leads in the direction of travel. As assembled: the bottom right.
skipped_corner: .byte BOTTOM | RIGHT
corner_stores:  .byte 0, 3, 6, 0 ; which store writes each of the other corners

.rodata
corner_offsets: .byte 0, 1, COLUMNS, COLUMNS + 1

.code

; Moves the view by at most one char on each axis.
; In:  X the new column, Y the new row.   Changes: A, X, Y.
.proc redraw
    lda skipped_corner
    cpx drawn_column
    beq :+
    and #<~RIGHT
    bcc :+
    ora #RIGHT
:   cpy drawn_row
    beq :+
    and #<~BOTTOM
    bcc :+
    ora #BOTTOM
:   stx drawn_column
    sty drawn_row
    falls_into draw_skipping
.endproc

; Draws the view.
; In:  A the corner whose colour the per-tile method leaves alone.   Changes: A, X, Y.
.proc draw_skipping
    cmp skipped_corner
    beq draw
    tay
    ldx skipped_corner
    sty skipped_corner
    lda corner_stores,y
    sta corner_stores,x
    tay
    lda corner_offsets,x
    tax
    jsr aim_colour_stores
draw:
    jmp draw_bands
.endproc

; Draws the view anywhere, whatever the screen held. The view must be hidden.
; In:  X column, Y row.   Changes: A, X, Y.
.proc draw_view
    stx drawn_column
    sty drawn_row
    ldx #0
    stx band_line
borrow:
    lda tileset + Tileset::method,x
    bne :+
    lda tileset + Tileset::colour_bottom_right,x
    ora #BORROWED_COLOUR
    sta tileset + Tileset::method,x
    sta tileset + Tileset::colour_bottom_left,x
:   inx
    bne borrow

    lda #0
    jsr draw_skipping
    lda #BOTTOM | RIGHT
    jsr draw_skipping

    ldx #0
give_back:
    lda tileset + Tileset::colour_bottom_left,x
    and #BORROWED_COLOUR
    beq :+
    lda #0
    sta tileset + Tileset::method,x
    sta tileset + Tileset::colour_bottom_left,x
:   inx
    bne give_back
    rts
.endproc
