; The player rolls on down with left or right, and is then only as tall to walls as their knees. Under a low ceiling they
; stay so, and go where they are steered, until there is room to stand.

.include "kit.inc"

byte_settings roll_speed, roll_time, roll_sound
.import steer

SHOULDER = 4 * PIXEL ; from the middle

hook_call step_player, control_player, control_roll, control_on
; Changes: A, X, Y.
.proc control_roll
    lda player_stance
    cmp #STANCE_ROLL
    beq go_on_rolling
    jsr control_on
    ldx player_state
    .assert STATE_GROUND = 1, error, "counted down to 0"
    dex
    bne done
    lda joystick_pressed
    and #JOY_DOWN | JOY_SIDES
    beq done
    lda joystick
    ldx joystick_forced ; a script that walks them down stairs
    bne done
    cmp #JOY_DOWN | JOY_LEFT
    beq :+
    cmp #JOY_DOWN | JOY_RIGHT
    bne done
:   lda #roll_time
    sta stance_time
    lda #STANCE_ROLL
    sta player_stance
  with roll_sound
    lda #roll_sound
    jsr game + Game::start_sound
  end_with
push:
    dec stance_time
    lda #roll_speed
    ldx actor_facing + PLAYER
    beq :+
    lda #<-roll_speed
:   sta speed_x
done:
    rts

go_on_rolling:
    lda stance_time
    bne push
    sta player_stance
    jsr steer
    jmp duck
.endproc

hook stand_player, arrive_low, arrive_on
; Changes: A, X, Y.
.proc arrive_low
    jsr arrive_on
    lda player_stance
    cmp #STANCE_ROLL
    beq control_roll::done
    ldx player_state
    dex
    bne control_roll::done
    stx stance_time
    falls_into duck
.endproc

; Rolls the player up if their head would be in a wall.
; Changes: A, X, Y.
.proc duck
    offset_word probe_y, player_y, -BODY_HEIGHT
    offset_word probe_x, player_x, -SHOULDER
    jsr is_solid
    bcs low
    offset_word probe_x, player_x, SHOULDER
    jsr is_solid
    bcc done
low:
    lda #STANCE_ROLL
    sta player_stance
done:
    rts
.endproc

hook_call move_across, is_solid, is_solid_to_roll, is_solid_on
; As is_solid.
.proc is_solid_to_roll
    lda player_stance
    cmp #STANCE_ROLL
    bne :+
    offset_word probe_y, player_y, -KNEE_HEIGHT
:   jmp is_solid_on
.endproc
