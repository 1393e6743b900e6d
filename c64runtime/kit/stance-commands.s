; What scripts can ask about the player's stance.

.include "kit.inc"

.export command_crouching, command_rolling, command_swinging

.proc command_crouching
    lda #STANCE_CROUCH
    bne give_stance
.endproc

.proc command_rolling
    lda #STANCE_ROLL
    bne give_stance
.endproc

.proc command_swinging
    lda #STANCE_ROPE
    falls_into give_stance
.endproc

; Gives whether the player has a stance.
; In:  A a STANCE_.
.proc give_stance
    cmp player_stance
    beq :+
    clc
:   jmp script_give_carry
.endproc
