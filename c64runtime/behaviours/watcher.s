; Stays where it is, faces the player, and attacks while they are near. Its attack boxes make the player flash.

.include "module.inc"

FLASH_TICKS = 2
NEAR_TILES  = 4

    lda actor_x_low + PLAYER
    cmp actor_x_low,x
    lda actor_x_high + PLAYER
    sbc actor_x_high,x
    lda #0
    bcs :+
    lda #FACING_LEFT
:   sta actor_facing,x

    lda actor_x_high + PLAYER
    sec
    sbc actor_x_high,x
    clc
    adc #NEAR_TILES
    cmp #2 * NEAR_TILES + 1
    lda #ANIMATION_STAND
    bcs :+
    lda #ANIMATION_ATTACK
:   jsr play_animation

    ldy #PLAYER
    jsr find_hit
    bcc :+
    lda #FLASH_TICKS
    sta actor_flash + PLAYER
:   rts
