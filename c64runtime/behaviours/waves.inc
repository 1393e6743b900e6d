; Part of spawner.s. A wave's actors follow its path in place of their own behaviour, and leave at its end.

leg_low     = actor_own + 0 * ACTING_SLOTS
leg_high    = actor_own + 1 * ACTING_SLOTS
walked_low  = actor_own + 2 * ACTING_SLOTS ; ticks of the leg
walked_high = actor_own + 3 * ACTING_SLOTS
fraction_x  = actor_own + 4 * ACTING_SLOTS
fraction_y  = actor_own + 5 * ACTING_SLOTS

; Lets in those whose time has come. With no slot free, all that follow wait too.
.proc play_waves
    copy_word cursor, entrance
    ldy #Entrance::delay
    lda waited
    cmp (cursor),y
    iny
    lda waited + 1
    sbc (cursor),y
    bcs enter
    inc waited
    bne done
    inc waited + 1
done:
    rts

enter:
    ldy #Entrance::wave
    jsr follow
    bne :+
    sty entrance + 1
    rts
:   sta cursor
    sty cursor + 1
    ldy #Wave::type
    jsr read_word
    jsr create_actor
    bcc done
    ldy #Wave::weapon
    jsr read_word
    beq :+
    jsr arm_actor
:   lda #<follow_path
    sta actor_code_low,x
    lda #>follow_path
    sta actor_code_high,x
    lda #ANIMATION_RUN
    jsr play_animation
    lda #.sizeof(Wave)
    jsr start_leg
    jsr restart_wait
    lda entrance
    clc
    adc #.sizeof(Entrance)
    sta entrance
    bcc play_waves
    inc entrance + 1
    bcs play_waves
.endproc

.macro take_speed speed, fraction, field
    ldy #field
    lda (cursor),y
    clc
    adc fraction,x
    sta fraction,x
    iny
    lda (cursor),y
    adc #0
    sta speed,x
.endmacro

; The behaviour of a wave's actor.
.proc follow_path
    lda leg_low,x
    sta cursor
    lda leg_high,x
    sta cursor + 1
    take_speed actor_speed_x, fraction_x, Leg::speed_x
    take_speed actor_speed_y, fraction_y, Leg::speed_y
    jsr move_actor
    inc walked_low,x
    bne :+
    inc walked_high,x
:   ldy #Leg::ticks
    lda walked_low,x
    cmp (cursor),y
    iny
    lda walked_high,x
    sbc (cursor),y
    bcc act
    ldy #.sizeof(Leg) + Leg::ticks
    jsr read_word
    jeq free_slot
    lda #.sizeof(Leg)
    jsr start_leg
act:
    lda actor_flags,x
    and #TYPE_PICKUP
    jne offer_pickup
    jmp fight
.endproc

; In:  X actor, A how far its Leg is from the cursor.
.proc start_leg
    clc
    adc cursor
    sta cursor
    sta leg_low,x
    lda cursor + 1
    adc #0
    sta cursor + 1
    sta leg_high,x
    ldy #Leg::column
    jsr read_word
    jsr place_actor
    sta walked_low,x
    sta walked_high,x
    lda #$80
    sta fraction_x,x
    sta fraction_y,x
    ldy #Leg::speed_x
    jsr read_word
    beq done
    tya
    jmp face_sign
done:
    rts
.endproc
