; Stays where it is, and faces the player. With no weapon, it plays its attack for as long as they are within its range.

.include "module.inc"

    lda actor_holds_low,x
    ora actor_holds_high,x
    beq unarmed
    jsr fight
    bcs done
    jmp face_player

unarmed:
    jsr face_player
    jsr find_own_type
    ldy #Type::range
    lda (type),y
    jsr sees_player
    lda #ANIMATION_STAND
    bcc :+
    lda #ANIMATION_ATTACK
:   jsr play_animation
    jmp harm_player
done:
    rts
