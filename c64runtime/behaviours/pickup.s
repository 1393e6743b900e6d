; Waits for the player's touch. One that was dropped first falls to the ground.

.include "module.inc"

FALL_SPEED = 3 * PIXEL

    lda actor_speed_y,x
    beq wait
    lda actor_x_high,x
    sta probe_x + 1
    lda actor_y_high,x
    sta probe_y + 1
    jsr collision_at
    ldx current_actor
    tay
    and #COLLISION_GROUND | COLLISION_WALL
    bne land
    lda #FALL_SPEED
    sta actor_speed_y,x
    jsr move_actor
    jmp offer_pickup

land:
    tya
    and #COLLISION_SLOPE
    tay
    lda slope_depths + TILE_MIDDLE / PIXEL,y
    sta actor_y_low,x
    lda #TILE_MIDDLE
    sta actor_x_low,x
    jsr hold_still
    sta actor_speed_y,x
wait:
    jmp offer_pickup
