; Draws the grapple's rope, as pieces that are each a sprite high and slope as nearly like it as their images do.

.include "kit.inc"
.include "story.inc"

byte_settings rope_colour
.import sprites_max, find_prop_slot, measure_rope, times_slope, rope_side, rope_drop

PIECE_LINES = 3 * SLICE_LINES
SLOPES      = 6
SLOPE_STEP  = 4 ; pixels aside in a piece
LAST_COLUMN = SPRITE_WIDTH - 1

hook draw_actors_limited, draw_rope, draw_on
; In and out: A sprites_max.   Changes: X, Y, temp, scratch.
.proc draw_rope
    aside = scratch ; from a piece's bottom to its top, in sixteenths of a pixel
    rest  = scratch + 2

    sta sprites_max
    lda player_stance
    cmp #STANCE_THROW
    beq :+
    cmp #STANCE_ROPE
    bne none
:   jsr measure_rope
    bcs :+
none:
    lda sprites_max
    jmp draw_on
:   lda #PIECE_LINES
    jsr times_slope
    pha
    clc
    adc #SLOPE_STEP * 3 / 2 ; rounds, and counts from 1
    .assert SLOPE_STEP = 4, error, "a key is twice the image's number"
    lsr
    and #<~1
    tay
    pla
    ldx #OFFSET_BIAS
    bit rope_side
    bpl right
    iny ; mirrored
    ldx #OFFSET_BIAS - LAST_COLUMN
    bne :+
right:
    negate
:   sty part + Part::key
    stx part + Part::x_offset
    cmp #$80
    ldx #0
    bcc :+
    dex
:   stx aside + 1
    ldx #4
:   asl
    rol aside + 1
    dex
    bne :-
    sta aside

    jsr find_prop_slot
    beq done
    lda #<step
    sta actor_step_low,x
    lda #>step
    sta actor_step_high,x
    lda player_x
    sta actor_x_low,x
    lda player_x + 1
    sta actor_x_high,x
    offset_word probe_y, player_y, -HANDS_HEIGHT * PIXEL
    lda rope_drop
next:
    cmp #PIECE_LINES + 1
    bcc last
    sbc #PIECE_LINES
    sta rest
    lda actor_x_low,x
    clc
    adc aside
    sta actor_x_low,x
    lda actor_x_high,x
    adc aside + 1
    sta actor_x_high,x
    offset_word probe_y, probe_y, -PIECE_LINES * PIXEL
    ldy probe_y
    jsr draw_piece
    lda rest
    bne next
last: ; from the hook down, over the one before
    lda stance_column
    sta actor_x_high,x
    ldy #TILE_MIDDLE
    tya
    sta actor_x_low,x
    lda stance_row
    jsr draw_piece
done:
    lda sprites_max
    jmp draw_on
.endproc

; In:  X the slot, A and Y the high and low byte of the piece's top.   Changes: A, Y, temp.
.proc draw_piece
    sta actor_y_high,x
    tya
    sta actor_y_low,x
    jmp draw_actor
.endproc

step: .word picture
picture:
    .byte 1
    .word keys
    .byte 0, 0
part:
    .byte OFFSET_BIAS, OFFSET_BIAS, rope_colour, 0

keys:
    .word images - 2
    .res 2 * SLOPES

images:
  .repeat SLOPES, slope
    .word .ident(.sprintf("image_%d", slope))
  .endrepeat

; A line from the top left corner.
  .repeat SLOPES, slope
.ident(.sprintf("image_%d", slope)):
    slices .set 0
    .repeat PIECE_LINES, line
        column .set (line * slope * SLOPE_STEP + PIECE_LINES / 2) / PIECE_LINES
        slices .set slices | $8000 >> (line / SLICE_LINES * 3 + column / 8)
    .endrepeat
    .word slices
    .repeat 9, slice
      .if slices & ($8000 >> slice)
        .repeat SLICE_LINES, line
            column .set ((slice / 3 * SLICE_LINES + line) * slope * SLOPE_STEP + PIECE_LINES / 2) / PIECE_LINES
            .byte (column / 8 = slice .mod 3) * ($80 >> (column .mod 8))
        .endrepeat
      .endif
    .endrepeat
  .endrepeat
