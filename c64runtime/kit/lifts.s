; Lifts: platforms that move between two places. The engine's search for ground finds them before the map.

.include "kit.inc"
.include "story.inc"

word_settings lift_table
.import sprites_max, find_prop_slot

TOP_ROW = Lift::last_column

lift = scratch

section variables
first:    .res 2 ; the area's first Lift
count:    .res 1
left:     .res 1 ; of those, while they are gone through
ridden:   .res 1 ; `left` for the one that the player stands on, or 0
carried:  .res 1 ; how far that moves them sideways in this frame
takes_up: .res 1 ; not 0 if up drives it, rather than jumps

section code

; Out: lift; Z if the area has none.   Changes: A.
.proc first_lift
    copy_word lift, first
    lda count
    sta left
    rts
.endproc

; Out: lift; Z if there are no more.   Changes: A.
.proc next_lift
    offset_word lift, lift, .sizeof(Lift)
    dec left
    rts
.endproc

hook_call enter_place, start_objects, start_lifts, start_on
; Finds the area's lifts, and puts each at its first end.
; Changes: A, X, Y.
.proc start_lifts
    lda #0
    sta count
    sta ridden
    sta carried
    sta takes_up
    copy_word lift, #lift_table
try:
    ldy #Lift::level
    lda (lift),y
    jeq start_on
    cmp destination + Place::level
    bne next
    .assert Lift::area = Lift::level + 1, error, "read in this order"
    iny
    lda (lift),y
    cmp destination + Place::area
    bne next
    lda count
    bne :+
    copy_word first, lift
:   inc count
    ldy #Lift::waited
    lda #0
    sta (lift),y
    ldy #Lift::first_column
    jsr put_back
    ldy #Lift::first_row
    jsr put_back
next:
    jsr next_lift
    jmp try

put_back:
    .assert Lift::first_column = 8 && Lift::goal_column = 4 && Lift::x_position = 0, error, "an axis's are 4 apart"
    lda (lift),y
    ldx #4
:   dey
    dex
    bne :-
    sta (lift),y
    dey
    dey
    dey
    sta (lift),y
    dey
    txa
    sta (lift),y
    rts
.endproc

hook_call play, step_player, move_lifts, step_on
; In:  A JOY_ bits, which it passes on.   Changes: X, Y, temp, scratch.
.proc move_lifts
    ldx count
    jeq step_on
    pha
    lda #0
    sta carried
    sta takes_up
    jsr first_lift
:   jsr move_lift
    jsr next_lift
    bne :-
    lda #0
    sta ridden ; until find_footing says so again
    pla
    jmp step_on
.endproc

; Moves a lift for a frame, and after its pause sends it to its other end.
; In:  lift.   Out: carried, if it is ridden.   Changes: A, X, Y, temp, scratch.
.proc move_lift
    speed = scratch + 2
    moved = scratch + 3

    ldy #Lift::speed
    lda (lift),y
    sta speed
  with switched_lifts
    ldy #Lift::state
    lda (lift),y
    tax
    iny
    ora (lift),y
    beq :+
    lda (lift),y
    tay
    txa
    jsr find_bit
    and (state_byte),y
    bne :+
    sta speed
:
  end_with
  with driven_lifts
    ldy #Lift::pause
    lda (lift),y
    bne :+
    jsr drive
:
  end_with
    ldy #Lift::x_position
    jsr move_axis
    sta moved
    ldx left
    cpx ridden
    bne :+
    sta carried
:   ldy #Lift::y_position
    jsr move_axis
    ora moved
    bne done
    lda speed
    beq done
    ldy #Lift::waited
    lda (lift),y
    clc
    adc #1
    sta (lift),y
    .assert Lift::pause = Lift::waited - 1, error, "read in this order"
    dey
    eor (lift),y
    bne done
  with driven_lifts
    cmp (lift),y
    beq done
  end_with
    iny
    sta (lift),y
    ldy #Lift::goal_column
    lda (lift),y
    ldy #Lift::first_column
    eor (lift),y
    sta temp
    ldy #Lift::goal_row
    lda (lift),y
    ldy #Lift::first_row
    eor (lift),y
    ora temp
    bne :+
    .assert Lift::last_row = Lift::first_row + 1 && Lift::last_column = Lift::last_row - 2, error, "Y picks the end"
    iny
:   lda (lift),y
    tax
    dey
    dey
    lda (lift),y
    ldy #Lift::goal_column
    sta (lift),y
    txa
    ldy #Lift::goal_row
    sta (lift),y
done:
    rts
.endproc

; Moves the lift towards its goal.
; In:  Y the offset of a position.   Out: A the step.   Changes: X, Y, temp.
.proc move_axis
    at   = temp
    step = temp + 2

    lda (lift),y
    sta at
    iny
    lda (lift),y
    sta at + 1
    iny
    iny
    iny
    lda move_lift::speed
    sta step
    lda at + 1
    cmp (lift),y
    bcc forwards
    bne :+
    lda at ; it is in the goal's tile
    cmp step
    bcs :+
    sta step
:   lda at
    sec
    sbc step
    bcs moved
    dec at + 1
    bcc moved
forwards:
    lda at
    adc step
    bcc moved
    tax
    inc at + 1
    lda at + 1
    eor (lift),y
    beq moved
    txa
moved:
    tax
    sec
    sbc at
    sta step
    lda at ; with the pixels' own sixteenths dropped, the rest of the step is its shift
    and #PIXEL - 1
    clc
    adc step
    clc
    adc #2 * PIXEL
  .repeat 4
    lsr
  .endrepeat
    sec
    sbc #2
    iny
    sta (lift),y
  .repeat 4
    dey
  .endrepeat
    lda at + 1
    sta (lift),y
    dey
    txa
    sta (lift),y
    lda step
    rts
.endproc

with driven_lifts
; Its rider sends it a row up or down. Without one, it goes to the floor that the player is on.
; Changes: A, X, Y.
.proc drive
    lda left
    cmp ridden
    beq steer
    ldx player_state
    .assert STATE_GROUND = 1, error, "counted down to 0"
    dex
    bne done
    lda player_y + 1
    jmp limit
steer:
    ldy #Lift::y_position
    lda (lift),y
    cmp #1
    iny
    lda (lift),y
    tax
    sbc #0 ; the row above, or the top of the one that it is in
    sta temp
    ldy #TOP_ROW
    cmp (lift),y
    bmi :+
    lda move_lift::speed
    sta takes_up
:   lda joystick
    .assert JOY_UP = 1 && JOY_DOWN = 2, error, "counted down to 0"
    and #JOY_UP | JOY_DOWN | JOY_FIRE
    tay
    lda temp
    dey
    beq limit
    dey
    bne done
    inx
    txa
limit:
    ldy #TOP_ROW
    cmp (lift),y
    bpl :+
    lda (lift),y
:   ldy #Lift::last_row
    cmp (lift),y
    bcc :+
    lda (lift),y
:   ldy #Lift::goal_row
    sta (lift),y
done:
    rts
.endproc

hook_call step_player, choose_jump, keep_up, choose_on
; Changes: A, X.
.proc keep_up
    jsr choose_on
    lda takes_up
    beq :+
    lda jump_pressed
    and #JOY_FIRE
    sta jump_pressed
:   rts
.endproc
end_with

hook_call move_across, drift, carry, drift_on
; Out: A how far the player moves sideways in this frame.
.proc carry
    jsr drift_on
    clc
    adc carried
    rts
.endproc

hook_call await_checkpoint, take_checkpoint, await_floor, take_on
; A lift would not be there when the player came back.
.proc await_floor
    lda ridden
    jeq take_on
    jmp script_again
.endproc

hook find_footing, find_lift, find_on
; As find_footing.
.proc find_lift
    reach = temp

    ldx count
    jeq find_on
    sta reach
    jsr first_lift
try:
    ldy #Lift::x_position
    lda player_x
    cmp (lift),y
    iny
    lda player_x + 1
    sbc (lift),y
    ldy #Lift::width
    cmp (lift),y
    bcs next
    ldy #Lift::y_position
    lda (lift),y
    sta ground_y
    sec
    sbc player_y
    tax
    iny
    lda (lift),y
    sta ground_y + 1
    sbc player_y + 1
    beq below
    cmp #$ff
    bne next
    cpx #<-THROUGH_UP
    bcs found
    bcc next
below:
    cpx reach
    bcc found
    beq found
next:
    jsr next_lift
    bne try
    lda reach
    jmp find_on
found:
    lda left
    sta ridden
    lda #COLLISION_GROUND
    sta ground_collision
    sec
    rts
.endproc

hook draw_actors_limited, draw_lifts, draw_on
; In and out: A sprites_max.   Changes: X, Y, temp, pointer, scratch.
.proc draw_lifts
    sta sprites_max
    jsr first_lift
    beq done
    jsr find_prop_slot
    beq done
next:
    copy_word pointer, lift
    ldy #Lift::sprite
    jsr find_far
  with plain_lifts
    bne :+
    copy_word far, #plain
:
  end_with
    .assert ANIMATION_STAND = 0, error, "its first step is the sprite's first word"
    ldy #0
    lda (far),y
    sta actor_step_low,x
    iny
    lda (far),y
    sta actor_step_high,x
    ldy #Lift::width
    lda (lift),y
    lsr
    sta temp
    lda #0
    tay
    ror
    adc (lift),y
    sta actor_x_low,x
    iny
    lda temp
    adc (lift),y
    sta actor_x_high,x
    iny
    lda (lift),y
    sta actor_y_low,x
    iny
    lda (lift),y
    sta actor_y_high,x
    ldy #Lift::shift_x
    lda (lift),y
    sta actor_shift_x,x
    ldy #Lift::shift_y
    lda (lift),y
    sta actor_shift_y,x
    jsr draw_actor
    jsr next_lift
    bne next
done:
    lda sprites_max
    jmp draw_on
.endproc

with plain_lifts
PLAIN_COLOUR = LIGHT_GREY

; A girder, as a sprite with one frame.
plain:
    .word plain_step
plain_step:
    .word plain_frame
plain_frame:
    .byte 1
    .word plain_keys
    .byte 0, 0
    .byte OFFSET_BIAS, OFFSET_BIAS - SPRITE_WIDTH, PART_EXPANDED | PLAIN_COLOUR, 2
plain_keys:
    .word plain_images - 2
    .res 2
plain_images:
    .word plain_image
plain_image:
    .word %111 << 13
  .repeat 3
    .byte %11111111, %11111111, %10011001, %10011001, %01100110, %01100110, %11111111
  .endrepeat
end_with
