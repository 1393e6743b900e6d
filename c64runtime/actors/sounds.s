; The sounds that actors make.

.include "engine.inc"

.segment "COMBAT"

; In:  X actor, A the health that a wound has left it.   Out: type.   Changes: Y.
.proc sound_wound
    pha
    ldy #Type::hurt_sound
    cmp #0
    bne :+
    ldy #Type::defeat_sound
:   jsr sound_actor
    pla
    rts
.endproc

; In:  X actor, Y the offset of a sound in its Type.   Out: type.   Changes: A.
.proc sound_actor
    jsr find_own_type
    falls_into sound_type
.endproc

; In:  Y the offset of a sound from `type`.   Changes: A.
.proc sound_type
    lda (type),y
    jmp game + Game::start_sound
.endproc
