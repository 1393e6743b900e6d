; A ship: left and right turn it, and up thrusts. Its speeds have a byte of fractions.

.include "kit.inc"

budget_title "Ship"
byte_settings turn_speed, thrust, ship_gravity, drag, top_speed, rebound, safe_speed, crash_wound, thrust_sound
.import player_heading, speed_fractions, gait, find_direction, along_direction, scale_byte, control_doors, move_along

SOUND_FRAMES = 8
GROUND_GRIP  = 224 ; the 256ths of its speed across that touching the ground leaves

; Up is the thrust, so down takes its place for doors, objects and talkers.
hook_call step_player, activate_objects, use_down, objects_on
.proc use_down
    lda joystick_pressed
    lsr
    lsr
    .assert JOY_UP = 1 && JOY_DOWN = 2, error, "down is in the carry"
    lda joystick_pressed
    and #<~JOY_UP
    adc #0
    sta joystick_pressed
    jmp objects_on
.endproc

hook_call step_player, control_player, control_ship
; Turns and thrusts for a frame.
; Changes: A, X, Y, temp.
.proc control_ship
    lda joystick
    and #JOY_SIDES
    tax
    lda player_heading
    cpx #JOY_LEFT
    bne :+
    sbc #turn_speed
:   cpx #JOY_RIGHT
    bne :+
    clc
    adc #turn_speed
:   sta player_heading

    lda joystick
    and #JOY_UP
    beq :+
  with thrust_sound
    lda frames_queued
    and #SOUND_FRAMES - 1
    bne quiet
    lda #thrust_sound
    jsr game + Game::start_sound
quiet:
  end_with
    lda #GAIT_MOVING
:   sta gait
    ldx #0
    txa
    jsr find_thrust
    jsr accelerate
    inx
    lda #DOWNWARDS
    jsr find_thrust
    clc
    adc #ship_gravity
    jsr accelerate
    jmp control_doors

; In:  A what to add to the direction.   Out: A.
find_thrust:
    sta temp
    lda gait
    beq :+
    jsr find_direction
    clc
    adc temp
    tay
    lda #thrust
    jmp along_direction
:   rts
.endproc

; In:  X 0 for across or 1 for down, A signed sixteenths of a speed.   Changes: A, Y, temp.
.proc accelerate
    pha
  .repeat 4
    asl
  .endrepeat
    sta temp
    pla
    eor #$80
  .repeat 4
    lsr
  .endrepeat
    sec
    sbc #$80 >> 4
    jsr add_speed
    ldy #drag
    jsr scale_speed
    ldy speed_x,x
    bmi :+
    tay
    lda #0
    sec
    sbc temp
    sta temp
    tya
    eor #$ff
    adc #0
:   jsr add_speed
    bmi backwards
    cmp #top_speed
    bcc done
    lda #top_speed
    bcs limit
backwards:
    cmp #<-top_speed
    bcs done
    lda #<-top_speed
limit:
    sta speed_x,x
done:
    rts

; In:  A and temp, the high and low byte.   Out: A and N, the speed.
add_speed:
    tay
    lda temp
    clc
    adc speed_fractions,x
    sta speed_fractions,x
    tya
    adc speed_x,x
    sta speed_x,x
    rts
.endproc

; In:  X which speed, Y a factor.   Out: as scale_byte, for the speed's size; temp + 1 that size.
.proc scale_speed
    lda speed_x,x
    bpl :+
    negate
:   jmp scale_byte
.endproc

hook_call move_player, move_across, move_ship
; Moves along both axes. A wall throws it back, and the ground also slows it.
; Changes: A, X, Y, temp, pointer.
.proc move_ship
    ldx #X_AXIS
    jsr move_along
    bcc :+
    jsr hit_wall
:   ldx #Y_AXIS
    jsr move_along
    bcc done
    dex
    lda #ship_gravity
    beq hit_wall
    lda speed_y
    bmi hit_wall
    dex
    ldy #GROUND_GRIP
    jsr scale_speed
    ldy speed_x
    bpl :+
    negate
:   sta speed_x
    inx
    bne hit_wall
done:
    rts
.endproc

; In:  X which speed.   Changes: A, X, Y, temp, pointer.
.proc hit_wall
    ldy #rebound
    jsr scale_speed
    ldy speed_x,x
    bmi :+
    negate
:   sta speed_x,x
    lda #0
    sta speed_fractions,x
  with crash_wound
    ldx player_safe
    bne done
    .assert PLAYER = 0, error, "X is the victim"
    lda #safe_speed
    cmp temp + 1
    bcs done
    lda #crash_wound
    jmp wound_actor
done:
  end_with
    rts
.endproc

; After a door, a hazard or a defeat it is at rest, and points up.
hook return_to_entry, level_ship, return_on
.proc level_ship
    lda #0
    sta player_heading
    sta speed_fractions
    sta speed_fractions + 1
    jmp return_on
.endproc
