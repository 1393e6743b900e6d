; The player crouches while down alone is held on the ground.

.include "kit.inc"

hook_call step_player, control_player, control_crouch, control_on
; Changes: A, X, Y.
.proc control_crouch
    .assert STANCE_CROUCH = 1, error, "shifted out"
    lda player_stance
    lsr
    bne :+
    sta player_stance
:   jsr control_on
    ldx player_state
    .assert STATE_GROUND = 1, error, "counted down to 0"
    dex
    bne done
    lda joystick
    and #JOY_DOWN | JOY_SIDES
    eor #JOY_DOWN
    ora player_stance
    ora joystick_forced ; a script that walks them somewhere
    bne done
    inc player_stance
done:
    rts
.endproc
