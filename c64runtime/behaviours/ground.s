; All that go on foot: walkers, patrollers, chasers, talkers and scripts' actors. They keep to the area's platforms, and
; think only in the middle of a tile, so most ticks are one addition.

.include "module.inc"
.include "walkers.inc"

MODE_GLIDE = 2
MODE_LEAP  = 3 ; actor_count is its speed in free fall
MODE_WALK  = $80

WAY_RIGHT = 1
WAY_LEFT  = $ff

LEAP_SPEED = 2 * PIXEL

BEFORE = 0 ; the Stops at the cursor
HERE   = .sizeof(Stop)
AFTER  = 2 * .sizeof(Stop)

way         = actor_own + 0 * ACTING_SLOTS ; a WAY_
stride      = actor_own + 1 * ACTING_SLOTS ; its actor_shift_x while it walks
slope       = actor_own + 2 * ACTING_SLOTS ; of its tile, or of the one that it glides or leaps to
stop_low    = actor_own + 3 * ACTING_SLOTS ; the last Stop that is not right of it; the high byte is 0 off the platforms
stop_high   = actor_own + 4 * ACTING_SLOTS
goal_column = actor_own + 5 * ACTING_SLOTS
goal_row    = actor_own + 6 * ACTING_SLOTS
post        = actor_own + 7 * ACTING_SLOTS ; the middle column of a patrol

    lda actor_mode,x
    bpl not_walking
    jsr fight
    jcs hold_still
    lda stride,x
    sta actor_shift_x,x
    lda actor_speed_x,x
    asl
    clc
    adc actor_x_low,x
    tay
    eor actor_x_low,x
    asl
    tya
    sta actor_x_low,x
    bcs boundary
    lda slope,x
    bne follow_slope
    sta actor_shift_y,x
    rts

boundary:
    eor way,x
    bpl next_tile
    lda slope,x
    beq :+
    jsr follow_slope
:   jmp think

next_tile:
    lda actor_x_high,x
    clc
    adc way,x
    sta actor_x_high,x
    sta probe_x + 1
    jsr find_next_row
    sta actor_y_high,x
    jsr feel_slope
    bne follow_slope
    sta actor_y_low,x
    sta actor_shift_y,x
    rts

; Puts the actor at its slope's height.
; In:  X actor.   Changes: A, Y.
.proc follow_slope
    lda actor_x_low,x
  .repeat 4
    lsr
  .endrepeat
    ora slope,x
    tay
    lda slope_depths,y
    tay
    sec
    sbc actor_y_low,x
    eor #$80 ; half of that, in pixels
  .repeat 5
    lsr
  .endrepeat
    sec
    sbc #$80 / PIXEL / 2
    sta actor_shift_y,x
    tya
    sta actor_y_low,x
    rts
.endproc

not_walking:
    beq start
    cmp #MODE_REST
    bne travel
    jsr hold_still
    jsr fight
    bcs :+
    dec actor_count,x
    jeq think
:   rts

; Drops to the ground below.
.proc start
    lda #$ff
    sta looked_at
    lda actor_facing,x
    cmp #FACING_LEFT
    lda #WAY_RIGHT
    bcc :+
    lda #WAY_LEFT
:   sta way,x
    jsr find_record
    beq :+
    ldy #Actor::post
    lda (pointer),y
    jmp :++
:   lda actor_x_high,x
:   sta post,x
    lda actor_x_high,x
    sta goal_column,x
    ldy actor_y_high,x
    jsr find_floor
    lda pointer
    sta stop_low,x
    lda #0
    bcc :+
    lda pointer + 1
:   sta stop_high,x
    lda probe_y + 1
    sta goal_row,x
    lda #0
    sta actor_count,x
    lda #MODE_LEAP
    jmp set_off
.endproc

; A tick of a glide or a leap. Neither looks at the map, so both always arrive.
.proc travel
    jsr harm_player
    lda #TILE_MIDDLE
    sta probe_x
    lda goal_column,x
    sta probe_x + 1
    ldy slope,x
    lda slope_depths + TILE_MIDDLE / PIXEL,y
    sta probe_y
    lda goal_row,x
    sta probe_y + 1
    lda actor_mode,x
    cmp #MODE_LEAP
    beq in_air
    lda actor_pace,x
    jsr toward_y
    sta actor_speed_y,x
    lda actor_pace,x
across:
    jsr toward_x
    sta actor_speed_x,x
    ora actor_speed_y,x
    jne move_actor

    lda probe_x + 1
    ldy probe_y + 1
    jsr place_actor
    lda probe_y
    sta actor_y_low,x
    jsr hold_still
    jmp think

in_air:
    lda actor_count,x
    bmi :+
    cmp #MAX_FALL
    bcs falling
:   clc
    adc #2 * GRAVITY
    sta actor_count,x
    bmi rising
    ora #1
falling:
    jsr toward_y
    sta actor_speed_y,x
    lda #LEAP_SPEED
    bne across
rising:
    sta actor_speed_y,x
    lda actor_x_high,x ; beside a ledge, it first clears that
    clc
    adc way,x
    cmp probe_x + 1
    bne :+
    lda probe_y
    cmp actor_y_low,x
    lda probe_y + 1
    sbc actor_y_high,x
    asl
    lda #0
    bcs across
:   lda #LEAP_SPEED
    bne across
.endproc

; In:  A the mode, and the goal.
.proc set_off
    sta actor_mode,x
    lda goal_column,x
    sta probe_x + 1
    lda goal_row,x
    ; falls into feel_slope
.endproc

; In:  A a row, probe_x.   Out: A and Z, the slope.
.proc feel_slope
    sta probe_y + 1
    jsr collision_at
    ldx current_actor
    and #COLLISION_SLOPE
    sta slope,x
    rts
.endproc

; Out: A the row of the next tile on its way.
.proc find_next_row
    lda actor_y_high,x
    cmp goal_row,x
    beq done
    bcc :+
    sbc #2
    clc
:   adc #1
done:
    rts
.endproc

; Starts for the next tile of its platform.
; In:  A the way, cursor.   Out: carry set, unless the platform ends or an object is in the way.
.proc step
    sta wanted_way
    tay
    bmi left
    ldy #HERE + Stop::number
    lda (cursor),y
    and #STOP_RIGHT
    beq blocked
    ldy #AFTER + Stop::row
    bne found
left:
    ldy #HERE + Stop::column
    lda (cursor),y
    iny
    cmp actor_x_high,x
    bne found
    ldy #HERE + Stop::number
    lda (cursor),y
    and #STOP_LEFT
    beq blocked
    ldy #BEFORE + Stop::row
found:
    lda (cursor),y
    sta goal_row,x
    jsr find_next_row
    tay
    lda actor_x_high,x
    clc
    adc wanted_way
    jsr is_barred
    bcc walk
blocked:
    clc
    rts
.endproc

; In:  wanted_way, goal_row.   Out: carry set.
.proc walk
    lda actor_mode,x
    bpl :+
    lda wanted_way
    eor actor_speed_x,x
    bpl done ; it keeps its stride
:   lda #MODE_WALK
    sta actor_mode,x
    lda actor_pace,x
    sta actor_speed_x,x
    clc
    adc #PIXEL / 4
  .repeat 4
    lsr
  .endrepeat
    sta stride,x
    lda wanted_way
    sta way,x
    jsr face_sign
    ldy #TILE_MIDDLE
    ora #0
    beq :+
    dey
    lda #0
    sec
    sbc actor_speed_x,x
    sta actor_speed_x,x
    lda #0
    sec
    sbc stride,x
    sta stride,x
:   tya
    sta actor_x_low,x
    lda #ANIMATION_RUN
    jsr play_animation
done:
    sec
    rts
.endproc

; The map has no wall above a platform, unless an object has put one there.
; In:  A and Y a platform's column and row.   Out: carry set if there is one.
.proc is_barred
    sta probe_x + 1
    dey
    sty probe_y + 1
    jsr collision_at
    ldx current_actor
    and #COLLISION_WALL
    cmp #1
    rts
.endproc

wanted_way: .byte 0

.include "minds.inc"
.include "routes.inc"
