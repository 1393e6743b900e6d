; Moves actors.

.include "engine.inc"

.segment "ACTORS"

; Moves an actor by its speed for both frames of a tick.
; In:  X actor.   Changes: A, temp.
.proc move_actor
.macro move_along speed, low, high, shift
    lda speed,x
    beq :+++
    asl
    bcc :+
    dec high,x
    clc
:   adc low,x
    sta low,x
    bcc :+
    inc high,x
:   and #PIXEL - 1 ; the speed less the new fraction, in whole pixels rounded up
    eor #PIXEL - 1
    sta temp
    lda speed,x
    eor #$80
    clc
    adc temp
    ror
  .repeat 3
    lsr
  .endrepeat
    sec
    sbc #$80 / PIXEL
:   sta shift,x
.endmacro
    move_along actor_speed_x, actor_x_low, actor_x_high, actor_shift_x
    move_along actor_speed_y, actor_y_low, actor_y_high, actor_shift_y
    rts
.endproc

; For a tick in which an actor does not move.
; In:  X actor.   Changes: A.
.proc hold_still
    lda #0
    sta actor_shift_x,x
    sta actor_shift_y,x
    rts
.endproc

; Stands an actor on the middle of a tile's top edge.
; In:  X actor, A the column, Y the row.   Changes: A.
.proc place_actor
    sta actor_x_high,x
    tya
    sta actor_y_high,x
    lda #TILE_MIDDLE
    sta actor_x_low,x
    lda #0
    sta actor_y_low,x
    rts
.endproc
