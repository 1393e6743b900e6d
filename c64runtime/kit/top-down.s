; A player who is seen from above, and walks in eight directions.

.include "kit.inc"

budget_title "Top-down walker"
byte_settings walk_speed
.import player_heading, gait, along_direction, control_doors, move_along, shift_player, blocked_corners, aim_index

NOWHERE = $80

; Before anything can be fired.
hook_call step_player, activate_objects, choose_way, objects_on
.proc choose_way
  with combat
    lda #0 ; down with fire is no crouch
    sta aim_index
  end_with
    lda #GAIT_STILL
    sta gait
    .assert GAIT_STILL = 0, error, "A is 0"
    sta speed_x
    sta speed_y
    lda joystick
    and #JOY_ALL - JOY_FIRE
    tay
    ldx directions,y
    bmi done
    lda #GAIT_MOVING
    sta gait
    txa
    tay
    lda #walk_speed
    jsr along_direction
    sta speed_x
    txa
    clc
    adc #DOWNWARDS
    tay
    lda #walk_speed
    jsr along_direction
    sta speed_y
  with strafe
    lda joystick
    eor joystick_pressed
    and #JOY_FIRE
    bne done
  end_with
    txa
  .repeat 4
    asl
  .endrepeat
    sta player_heading
done:
    jmp objects_on

directions: ; by joystick; opposites cancel
    .byte NOWHERE, 0, 8, NOWHERE, 12, 14, 10, 12, 4, 2, 6, 4, NOWHERE, 0, 8, NOWHERE
.endproc

hook_call step_player, control_player, use_doors
use_doors:
    jmp control_doors

hook_call move_player, move_across, walk_freely
; Changes: A, X, Y.
.proc walk_freely
    ldx #X_AXIS
    jsr walk_along
    ldx #Y_AXIS
    falls_into walk_along
.endproc

; One who walks straight at a wall's end slides round it, which makes a gap of one tile easy to enter.
; In:  X the axis.   Changes: A, X, Y.
.proc walk_along
    jsr move_along
    bcc done
    txa
    eor #2
    tax
    lsr
    tay
    lda speed_x,y
    bne done
    lda #PIXEL
    ldy blocked_corners
    cpy #2
    beq :+
    bcs done
    lda #<-PIXEL
:   jmp shift_player
done:
    rts
.endproc
