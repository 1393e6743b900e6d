; While fire is held, the directions aim. The player's step does not see those that only aim.

.include "combat.inc"

byte_settings aim_eight_ways
.export aim_index

section variables
aim_index: .res 1 ; see AIM_ in combat.def

section code

hook_call step_player, activate_objects, take_aim, objects_on
; Out: aim_index, and the joystick without the directions that only aim.
.proc take_aim
    ldy #0
    lda joystick
  with aim_eight_ways
    sta held
  end_with
    and #JOY_FIRE
    beq done
    lda joystick
    and #JOY_ALL
    ldx player_state
    dex
    .assert STATE_GROUND = 1, error, "X is 0 there"
    bne :+
    ldy #AIM_CROUCHED
    cmp #JOY_FIRE | JOY_DOWN
    beq done
:   and #JOY_UP | JOY_DOWN
    cmp #JOY_UP | JOY_DOWN ; which only a keyboard can hold
  with aim_eight_ways
    bcc :+
  end_with
    lda #0
:   tay
    lda joystick
    and #JOY_SIDES
    beq :+
    and #JOY_LEFT
    lsr
    .assert JOY_LEFT >> 1 = FACING_LEFT, error, "the bit is shifted into place"
    sta actor_facing + PLAYER
    tya
    ora #AIM_SIDEWAYS
    tay
:
  with aim_eight_ways
    lda #<~(JOY_UP | JOY_DOWN)
   with aim_stands
    cpx #0
    bne :+
    lda #<~(JOY_UP | JOY_DOWN | JOY_SIDES)
:
   end_with
    and joystick
    sta joystick
    and joystick_pressed
    sta joystick_pressed
  end_with
done:
    sty aim_index
    jmp objects_on
.endproc

  with aim_eight_ways

; So a direction that is still held once fire is let go does not count as newly pressed.
hook_call step_player, feel_surface, restore_joystick, feel_on
restore_joystick:
held = * + 1
    lda #0
    sta joystick
    jmp feel_on

; Gives the player's shot its speeds, unless it goes straight ahead. A diagonal has three quarters along each axis.
; In:  X the shot.
hook_call fire_weapon, wake_actor, send_shot, wake_on
.proc send_shot
    lda aim_index
    and #JOY_UP | JOY_DOWN
    beq done
    cmp #AIM_CROUCHED
    beq done
    lda actor_pace,x
    ldy aim_index
    cpy #AIM_SIDEWAYS
    bcc vertical
    lsr
    lsr
    eor #$ff
    sec
    adc actor_pace,x
    pha
    ldy actor_facing + PLAYER
    jsr give_sign
    sta actor_speed_x,x
    pla
vertical:
    pha
    lda aim_index
    and #JOY_UP
    tay
    pla
    jsr give_sign
    sta actor_speed_y,x
shot_pose = * + 1
    lda #0
    jsr play_animation
done:
    jmp wake_on

; In:  A a speed, Y not 0 to reverse it.
give_sign:
    cpy #1
    bcc :+
    eor #$ff
    adc #0
:   rts
.endproc

.export shot_pose := send_shot::shot_pose

  end_with
