; Hovers until the player is within its range, then swoops at them and overshoots. It bounces off walls, except on its
; way to where a script has sent it.

.include "module.inc"

CHEST = 8 * PIXEL ; above the player's feet

    jsr fight
    jcs hold_still
    lda actor_order,x
    bmi obey
    txa
    eor ticks
    and #3
    bne :+
    jsr steer
:   lda actor_x_high,x
    sta probe_x + 1
    lda actor_y_high,x
    sta probe_y + 1
    jsr move_actor
    lda actor_x_high,x
    ldy actor_y_high,x
    cmp probe_x + 1
    bne new_tile
    cpy probe_y + 1
    bne new_tile
done:
    rts

new_tile:
    sta probe_x + 1
    dey
    sty probe_y + 1
    jsr collision_at
    ldx current_actor
    and #COLLISION_WALL
    beq done
    lda #0
    sec
    sbc actor_speed_x,x
    sta actor_speed_x,x
    lda #0
    sec
    sbc actor_speed_y,x
    sta actor_speed_y,x
    jsr move_actor
    jmp hold_still

; A tick of the way to the tile that it is ordered to.
; In:  X actor.   Changes: A, Y, temp, pointer.
.proc obey
    lda #TILE_MIDDLE
    sta probe_x
    lda #0
    sta probe_y
    lda actor_order_column,x
    sta probe_x + 1
    lda actor_order_row,x
    sta probe_y + 1
    lda actor_pace,x
    jsr toward_y
    sta actor_speed_y,x
    lda actor_pace,x
    jsr toward_x
    sta actor_speed_x,x
    beq :+
    jsr face_sign
    jmp move_actor
:   ora actor_speed_y,x
    bne :+
    sta actor_order,x
:   jmp move_actor
.endproc

.macro approach speed, toward
    lda actor_count,x
    jsr toward
    ldy speed,x
    jsr blend
    sta speed,x
.endmacro

; Brings its speeds a quarter of the way to those that it wants.
.proc steer
    jsr find_own_type
    ldy #Type::range
    lda (type),y
    jsr sees_player
    lda #0
    bcc :+
    jsr face_player
    lda actor_pace,x
:   sta actor_count,x
    cmp #1
    lda #ANIMATION_STAND
    .assert ANIMATION_RUN = ANIMATION_STAND + 1, error, "the carry picks one"
    adc #0
    jsr play_animation
    copy_word probe_x, player_x
    lda player_y
    sec
    sbc #CHEST
    sta probe_y
    lda player_y + 1
    sbc #0
    sta probe_y + 1
    approach actor_speed_x, toward_x
    approach actor_speed_y, toward_y
    rts
.endproc

; In:  A the wanted speed, Y the present one.   Out: A. It gets there in the end, since a step is at least 1.
.proc blend
    eor #$80
    sta temp
    tya
    eor #$80
    sta temp + 1
    cmp temp
    php
    clc
    adc temp
    ror
    clc
    adc temp + 1
    ror
    plp
    bcs :+
    adc #1
:   eor #$80
    rts
.endproc
