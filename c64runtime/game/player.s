; What the joystick makes the player do.

.include "engine.inc"

RUN_SPEED    = 2 * PIXEL
ACCELERATION = 8
JUMP_SPEED   = 5 * PIXEL + 4 ; rises 52 pixels
CLIMB_SPEED  = PIXEL

.zeropage
joystick:         .res 1 ; JOY_ bits, set while held
joystick_pressed: .res 1 ; those that were not held in the frame before

.bss
jump_pressed: .res 1 ; the JOY_ bit that asks for a jump

.code

; One frame of the player's movement.
; In:  A JOY_ bits.   Changes: A, X, Y.
.proc step_player
    eor #$ff
::joystick_ignored = * + 1 ; by scripts
    ora #0
    eor #$ff
::joystick_forced = * + 1
    ora #0
    and #JOY_ALL
    ldx player_down
    beq :+
    lda #0
:   tax
    eor joystick
    stx joystick
    and joystick
    sta joystick_pressed
    jsr activate_objects
    with_actors use_joystick
    jsr choose_jump
    jsr control_player
    jsr move_player
    jmp feel_surface
.endproc

; Fire jumps, unless the player can have a weapon. Then fire shoots, and up jumps wherever it does nothing else.
; Out: jump_pressed.
.proc choose_jump
    lda game + Game::features
    .assert FEATURE_ARMED = 1, error, "shifted into the carry"
    lsr
    lda #JOY_FIRE
    bcc :+
    lda #JOY_UP
:   and joystick_pressed
    ldx object_worked
    beq :+
    and #JOY_FIRE
:   sta jump_pressed
    rts
.endproc

.macro branch_unless bits, source, label
    lda source
    and #bits
    beq label
.endmacro

; Steers, jumps, takes a ladder or enters a door, as the joystick says.
; Changes: A, X, Y.
.proc control_player
    lda player_state
    cmp #STATE_LADDER
    beq :+
    lda joystick
    and #JOY_UP | JOY_DOWN
    ora jump_pressed
    jeq steer
:   copy_word probe_x, player_x
    copy_word probe_y, player_y
    lda player_state
    cmp #STATE_LADDER
    jeq control_climb
    jsr steer
    lda player_state
    .assert STATE_AIR = 0, error, "tested as zero"
    beq in_air

    branch_unless JOY_FIRE, jump_pressed, no_jump
    bne jump
no_jump:
    branch_unless JOY_DOWN, joystick, reach_up
    bne grab_ladder
in_air:
    lda surface
    and #SURFACE_WATER
    beq no_stroke
    lda jump_pressed
    bne jump
no_stroke:
    sta jump_pressed
    lda speed_y ; not early in a jump, so that one can jump off a ladder
    bpl reach_up
    cmp #<-RUN_SPEED
    bcc done
reach_up:
    branch_unless JOY_UP, joystick, done
    offset_word probe_y, player_y, -PIXEL
    branch_unless JOY_UP, joystick_pressed, grab_ladder
    lda #LINK_DOOR
    jsr find_link
    jcs follow_link
    jsr grab_ladder
    lda player_state
    cmp #STATE_GROUND
    bne done
    lda jump_pressed
    bne jump
done:
    rts
.endproc

; Starts to climb, if there is a ladder at the probe.
.proc grab_ladder
    jsr collision_at
    and #COLLISION_LADDER
    beq done
    lda #STATE_LADDER
    sta player_state
    lda #TILE_MIDDLE
    sta player_x
    lda player_y
    and #<-PIXEL
    sta player_y
    lda #0
    sta speed_x
    beq set_climb_speed
done:
    rts
.endproc

; Changes: A.
.proc jump
    lda #<-JUMP_SPEED
    sta speed_y
    lda #STATE_AIR
    sta player_state
    lda game + Game::jump_sound
    jmp game + Game::start_sound
.endproc

; control_player on a ladder.
; In:  the probe at the player's feet.   Changes: A, X, Y.
.proc control_climb
    lda jump_pressed
    and #JOY_FIRE
    bne jump
    lda joystick
    and #JOY_UP | JOY_DOWN
    bne set_climb_speed
    branch_unless JOY_SIDES, joystick, set_climb_speed
    lda #8 * PIXEL ; sideways steps off onto a floor that the ladder passes
    jsr find_ground
    bcc set_climb_speed
    lda #STATE_GROUND
    sta player_state
    falls_into set_climb_speed
.endproc

; Out: speed_y, by the joystick.   Changes: A, X.
.proc set_climb_speed
    ldx #0
    branch_unless JOY_UP | JOY_DOWN, joystick, set
down:
    ldx #CLIMB_SPEED
    and #JOY_UP
    beq set
up:
    ldx #<-CLIMB_SPEED
set:
    stx speed_y
    rts
.endproc

; Brings speed_x a step towards what the joystick asks for.
.proc steer
    .assert RUN_SPEED .mod ACCELERATION = 0, error, "the steps must land on the speed"
    ldx #0
    branch_unless JOY_SIDES, joystick, approach
right:
    ldx #RUN_SPEED
    and #JOY_LEFT
    lsr
    .assert JOY_LEFT >> 1 = FACING_LEFT, error, "the bit is shifted into place"
    sta actor_facing + PLAYER
    beq approach
left:
    ldx #<-RUN_SPEED
approach:
    txa
    sec
    sbc speed_x
    beq done
    asl
    lda #ACCELERATION
    bcc :+
    lda #<-ACCELERATION
    clc
:   adc speed_x
    sta speed_x
done:
    rts
.endproc
