; The behaviour of what is thrown. It flies in an arc and bounces, off a slope as off a mirror at that angle, until it
; bursts. Its speeds are halved, so that move_actor moves it for one frame.

.include "combat.inc"

MODE_FLYING   = 1
MODE_RESTING  = 2
MODE_BURSTING = $80

RADIUS    = 4 * PIXEL ; with the speeds' limits, it cannot pass through stairs between two frames
MOST_FALL = MAX_FALL / 2
BACKWARDS = $80 ; the sign of a factor

    jsr find_own_type
    lda actor_mode,x
    bne :+
    jsr throw
:   dec actor_count,x
    bne :+
    lda actor_mode,x
    bpl burst
    jmp remove_actor
:   lda actor_mode,x
    cmp #MODE_RESTING
    jcs hold_still
    jsr fly
    bcs burst
    jsr fly
    bcs burst
    asl actor_shift_x,x
    asl actor_shift_y,x
    ldy #GRENADE + Grenade::bounce
    lda (type),y
    beq sweep
    rts

; Makes its body the blast.
; In:  X actor.   Changes: A, Y, temp, pointer, type.
.proc burst
    lda #MODE_BURSTING
    sta actor_mode,x
    ldy #Type::defeat_sound
    jsr sound_actor
    ldy #Type::dying_times
    lda (type),y
    sta actor_count,x
    ldy #GRENADE + Grenade::blast
    lda (type),y
    sta actor_half_width,x
    sta actor_above,x
    sta actor_below,x
    jsr hold_still
    lda #ANIMATION_DIE
    jsr restart_animation
    falls_into sweep
.endproc

; Hits all of its thrower's enemies that it touches; or if it has not burst, bursts on the first.
.proc sweep
    ldy last_target
    cpx #FIRST_SHOT
    bcs next
    ldy player_safe
    beq try
    .assert PLAYER = 0, error, "Y is the victim"
done:
    rts
next:
    lda actor_flags,y
    and #TYPE_TARGET
    beq missed
try:
    jsr touches
    bcc missed
    lda actor_mode,x
    bpl burst
    tya
    pha
    lda #BOX_BODY
    jsr hit_actor
    pla
    tay
missed:
    dey
    bpl next
    rts
.endproc

; It rises as fast as it goes ahead, on top of any aim. The player's starts from within them, never beyond a wall.
.proc throw
    inc actor_mode,x
    ldy #Type::range
    lda (type),y
    sta actor_count,x
    lda actor_speed_x,x
    bne halve
    ldy actor_speed_y,x
    bne halve
    lda actor_pace,x
    ldy actor_facing,x
    beq halve
    negate
halve:
    cmp #$80
    ror
    sta actor_speed_x,x
    lda actor_speed_y,x
    sec
    sbc actor_pace,x
    cmp #$80
    ror
    sta actor_speed_y,x
    cpx #FIRST_SHOT
    bcc :+
    lda player_x
    sta actor_x_low,x
    lda player_x + 1
    sta actor_x_high,x
:   rts
.endproc

; One frame.
; In:  X actor, type.   Out: carry set if it has met something, and does not bounce.
.proc fly
    lda actor_speed_y,x
    bmi :+
    cmp #MOST_FALL
    bcs :++
:   clc
    adc #GRAVITY / 2
    sta actor_speed_y,x
:   jsr move_actor
    lda actor_x_low,x
    sta probe_x
    lda actor_x_high,x
    sta probe_x + 1
    jsr feel_wall
    bcc land

    jsr reverse_x
    jsr reverse_y
    jsr move_actor
    jsr feel_wall ; at the old height: a wall is there too, but a ceiling is not
    bcs :+
    jsr reverse_x
    jmp slow_down
:   jsr reverse_y
    jmp slow_down

feel_wall:
    lda actor_y_low,x
    sec
    sbc #RADIUS
    sta probe_y
    lda actor_y_high,x
    sbc #0
    sta probe_y + 1
    jsr is_solid
    ldx current_actor
    rts

reverse_x:
    lda #0
    sec
    sbc actor_speed_x,x
    sta actor_speed_x,x
    rts

reverse_y:
    lda #0
    sec
    sbc actor_speed_y,x
    sta actor_speed_y,x
    rts
.endproc

; Bounces off any surface just below, if it is moving into that. Out: as fly.
.proc land
    slope  = temp + 2
    down   = temp + 3

    lda actor_y_low,x
    sta probe_y
    lda actor_y_high,x
    sta probe_y + 1
    lda ground_collision ; find_ground takes these two for the player's
    pha
    lda joystick
    pha
    lda #JOY_UP
    sta joystick
    lda #RADIUS
    jsr find_ground
    ldx current_actor
    ldy ground_collision
    pla
    sta joystick
    pla
    sta ground_collision
    bcc done

    tya
    and #COLLISION_SLOPE
  .repeat ::COLLISION_SLOPE_SHIFT
    lsr
  .endrepeat
    sta slope
    tay
    bne sloped
    lda actor_speed_y,x ; the same on a floor, in a tenth of the time
    bmi done
    jsr fly::reverse_y
    jmp lift
sloped:
    lda cosines,y
    eor #BACKWARDS
    pha
    lda sines,y
    tay
    pla
    jsr mix_speeds
    sta down
    sec
    sbc actor_speed_y,x
    clc
    bpl done ; a bounce only ever lifts it
    ldy slope
    lda sines,y
    pha
    lda cosines,y
    tay
    pla
    jsr mix_speeds
    sta actor_speed_x,x
    lda down
    sta actor_speed_y,x
lift:
    lda ground_y
    sec
    sbc #RADIUS
    sta actor_y_low,x
    lda ground_y + 1
    sbc #0
    sta actor_y_high,x
    jsr slow_down
    ora actor_speed_x,x
    ora slope
    bne done
    inc actor_mode,x
done:
    rts

; Of twice each slope's angle, in quarters
cosines: .byte 4, 0, 2, 2, 4, 0, 2, 2
sines:   .byte 0, BACKWARDS | 4, BACKWARDS | 3, BACKWARDS | 3, 0, 4, 3, 3
.endproc

; Out: A its speed down, and as fly.
.proc slow_down
    lda actor_speed_x,x
    jsr take_share
    sta actor_speed_x,x
    lda actor_speed_y,x
    jsr take_share
    sta actor_speed_y,x
    ldy #0
share = * + 1
    cpy #0
    rts

take_share:
    pha
    ldy #GRENADE + Grenade::bounce
    lda (type),y
    sta share
    tay
    pla
    falls_into scale
.endproc

; In:  A a speed, Y quarters with their sign.   Out: A their product, rounded towards 0.   Changes: Y, temp.
.proc scale
    sta temp
    tya
    eor temp
    php
    tya
    and #<~BACKWARDS
    tay
    lda #0
:   dey
    bmi summed
    clc
    bit temp
    bmi :+
    adc temp
    bcc :-
:   sec
    sbc temp
    jmp :--
summed:
    lsr
    lsr
    plp
    bpl :+
    negate
:   rts
.endproc

; In:  Y and A the factors of its speeds across and down.   Out: A the sum of the products.
.proc mix_speeds
    pha
    lda actor_speed_x,x
    jsr scale
    sta temp + 1
    pla
    tay
    lda actor_speed_y,x
    jsr scale
    clc
    adc temp + 1
    rts
.endproc
