; Where the player or a goal is from an actor, and the speed that takes it there.

.include "engine.inc"

.segment "ACTOR_VARIABLES"
gap_x: .res 1 ; tiles, from sees_player
gap_y: .res 1

.segment "COMBAT"

; Sends an actor to a tile, if it can move. actor_order is ORDER_GO until it is there, or finds no way.
; In:  X actor, A the column, Y the row.   Changes: A.
.proc order_actor
    sta actor_order_column,x
    tya
    sta actor_order_row,x
    lda actor_flags,x
    and #TYPE_OBEYS
    beq :+
    lda #ORDER_GO
    sta actor_order,x
:   rts
.endproc

; These find the speed that takes an actor towards the probe, and not past it, in a tick.
; In:  X actor, A the most.   Out: A and Z, the speed.   Changes: Y, temp.
.proc toward_x
    sta temp
    lda probe_x
    sec
    sbc actor_x_low,x
    tay
    lda probe_x + 1
    sbc actor_x_high,x
    jmp limit_speed
.endproc

; The same, downwards.
.proc toward_y
    sta temp
    lda probe_y
    sec
    sbc actor_y_low,x
    tay
    lda probe_y + 1
    sbc actor_y_high,x
    falls_into limit_speed
.endproc

; In:  Y and A the low and high byte of a distance, N its sign, temp the most.
.proc limit_speed
    bmi backwards
    bne most
    tya
    lsr
    cmp temp
    bcc done
most:
    lda temp
done:
    tay
    rts
backwards:
    cmp #$ff
    tya
    eor #$ff
    ldy #0
    bcs :+
    dey
:   sty temp + 1
    ora temp + 1
    lsr
    cmp temp
    bcc :+
    lda temp
:   eor #$ff
    tay
    iny
    tya
    rts
.endproc

; Turns an actor left if A is negative, and otherwise right.
; In:  X actor.   Out: A its facing.
.proc face_sign
    asl
    lda #0
    rol
    asl
    .assert FACING_LEFT = 2, error, "the sign is shifted into place"
    sta actor_facing,x
    rts
.endproc

; In:  X actor.   Out: A its facing.
.proc face_player
    lda player_x
    cmp actor_x_low,x
    lda player_x + 1
    sbc actor_x_high,x
    jmp face_sign
.endproc

.macro find_gap gap, player, high
    lda player + 1
    sec
    sbc high,x
    bcs :+
    eor #$ff
    adc #1
:   sta gap
.endmacro

; In:  X actor, A a number of tiles.
; Out: carry set, gap_x and gap_y, if the player is within them on both axes.   Changes: A, Y.
.proc sees_player
    tay
    find_gap gap_x, player_x, actor_x_high
    cpy gap_x
    bcc done
    find_gap gap_y, player_y, actor_y_high
    cpy gap_y
done:
    rts
.endproc
