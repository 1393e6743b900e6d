; Flies straight until it meets a wall or its victim, or has gone its range. The player's shots hit other actors, and
; all others hit the player.

.include "module.inc"

open_column = actor_own + 0 * ACTING_SLOTS ; the last tile in which it met no wall
open_row    = actor_own + 1 * ACTING_SLOTS

    lda actor_mode,x
    bne fly
    inc actor_mode,x
    lda #$ff
    sta open_column,x
    jsr find_own_type
    ldy #Type::range
    lda (type),y
    sta actor_count,x
    lda actor_speed_x,x
    ora actor_speed_y,x
    bne fly ; it is aimed
    lda actor_facing,x
    cmp #FACING_LEFT
    lda actor_pace,x
    bcc :+
    eor #$ff
    adc #0
:   sta actor_speed_x,x
    cpx #FIRST_SHOT
    bcc fly
    jsr point_blank
    lda actor_sprite_high,x
    bne fly
    rts

fly:
    dec actor_count,x
    beq remove
    jsr move_actor
    ldy actor_y_high,x
    lda actor_x_high,x
    cmp open_column,x
    bne :+
    tya
    cmp open_row,x
    beq in_the_open
    lda actor_x_high,x
:   sta probe_x + 1
    sta open_column,x
    tya
    sta probe_y + 1
    sta open_row,x
    jsr collision_at
    ldx current_actor
    and #COLLISION_WALL
    beq in_the_open
    lda #$ff
    sta open_column,x
    lda actor_x_low,x
    sta probe_x
    lda actor_y_low,x
    sta probe_y
    jsr is_solid
    ldx current_actor
    bcs remove
in_the_open:
    cpx #FIRST_SHOT
    bcs players

    ldy player_safe
    bne done
    .assert PLAYER = 0, error, "Y is the victim"
body:
    jsr touches
    lda #BOX_BODY
    bcc missed
hit:
    jsr hit_actor
remove:
    jmp remove_actor

players:
    ldy last_target
    beq done
next:
    lda actor_flags,y
    .assert TYPE_TARGET = $40 && TYPE_BOXED = $20, error, "shifted into the sign in turn"
    asl
    bpl missed
    asl
    bpl body
    jsr find_hit
    bcs hit
missed:
    dey
    beq done
    bpl next
done:
    rts

; Hits whoever stands in the player, and so is short of the muzzle.
point_blank:
    lda actor_x_low,x
    pha
    lda actor_x_high,x
    pha
    lda player_x
    sta actor_x_low,x
    lda player_x + 1
    sta actor_x_high,x
    jsr players
    ldx current_actor
    pla
    sta actor_x_high,x
    pla
    sta actor_x_low,x
    rts
