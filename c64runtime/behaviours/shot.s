; Flies straight until it meets a wall or an actor, which flashes, or has gone further than the view is wide.

.include "module.inc"

LIFE_TICKS = 20

    inc actor_count,x
    lda actor_count,x
    cmp #LIFE_TICKS
    bcs remove
    jsr move_actor
    lda actor_x_low,x
    sta probe_x
    lda actor_x_high,x
    sta probe_x + 1
    lda actor_y_low,x
    sta probe_y
    lda actor_y_high,x
    sta probe_y + 1
    jsr is_solid
    ldx current_actor
    bcs remove

    ldy #MAX_ACTORS - 1
next:
    lda actor_sprite_high,y
    beq :+
    lda actor_flags,y
    .assert TYPE_MINOR = $80, error, "tested as the sign"
    bmi :+
    jsr find_hit
    bcs hit
:   dey
    bne next
    rts

hit:
    tax
    lda flash_ticks - BOX_BODY,x
    sta actor_flash,y
    ldx current_actor
remove:
    jmp remove_actor

flash_ticks:
    .assert BOX_WEAK_POINT = BOX_BODY + 1, error, "one for each kind"
    .byte 1, 4
