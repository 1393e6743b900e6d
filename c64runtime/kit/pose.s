; Shows the player in a pose for a while, in place of the animation that their movement calls for.

.include "combat.inc"

.export strike_pose

section variables
pose:      .res 1
pose_left: .res 1 ; ticks

section code

; In:  A an animation or NO_POSE, Y ticks.   Out: X is the player.   Changes: A, Y, pointer.
.proc strike_pose
    ldx #PLAYER
    sta pose
    cmp #NO_POSE
    bcs none
    sty pose_left
    jmp play_animation
none:
    stx pose_left
    rts
.endproc

hook_call show_player, play_animation, hold_pose, play_on
; In:  X the player, A the animation that the engine chose.   Changes: A, Y, pointer.
.proc hold_pose
    ldy pose_left
    beq :+
    dec pose_left
    ldy player_down
    bne :+
    lda pose
:   jmp play_on
.endproc
