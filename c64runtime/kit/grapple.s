; The grapple. Up in the air throws a hook, which looks for an anchor in one more row each frame. The player then hangs
; from that tile's middle, still in the air to the engine, which keeps them out of walls.
;
; The swing needs no angle or length. The rope's slope pulls the player sideways, and the rope holds its length if they
; rise by their sideways speed times that slope.

.include "kit.inc"

byte_settings rope_length, player_gravity, grapple_sound
word_settings grapple_item
.import jump
.export measure_rope, times_slope, rope_side, rope_drop

FASTEST    = 3 * PIXEL
REEL_SPEED = PIXEL
PUMP       = 160 ; 256ths of speed_x, a frame

sway = stance_time ; the 256ths of speed_x

section variables
rope_side:  .res 1 ; negative if the player is left of the anchor
rope_drop:  .res 1 ; pixels from it down to their hands
rope_slope: .res 1 ; pixels aside for each of those, in 256ths; at most 255

section code

hook stand_player, arrive_free, arrive_on
; Changes: A, X.
.proc arrive_free
    lda player_stance
    cmp #STANCE_THROW
    bcc :+
    jsr let_go
:   jmp arrive_on
.endproc

hook_call step_player, use_joystick, hold_fire, use_on
; Both hands are on the rope.
.proc hold_fire
    lda player_stance
    cmp #STANCE_ROPE
    jne use_on
    rts
.endproc

hook_call step_player, control_player, control_grapple, control_on
; Changes: A, X, Y, temp, pointer.
.proc control_grapple
    lda player_state
    sta state_before ; not on the stack: a door can load an area
    .assert STATE_AIR = 0, error, "tested as zero"
    bne :+
    lda player_stance
    cmp #STANCE_ROPE
    jeq swing
:   jsr control_on
state_before = * + 1
    lda #0 ; the push that jumps does not throw too
    ora player_state
    ldx player_stance
    beq idle
    cpx #STANCE_THROW
    bcc done
    tay
    bne let_go
    cpx #STANCE_THROW
    beq seek
done:
    rts
idle:
    ora jump_pressed
    ora object_worked
    bne done
    lda joystick_pressed
    and #JOY_UP
    beq done
    lda game + Game::features
    .assert FEATURE_ARMED = 1, error, "shifted into the carry"
    lsr
    lda joystick
    and #JOY_FIRE
    beq :+
    bcs done ; they are aiming
:
  with grapple_item
    lda #<grapple_item
    ldy #>grapple_item
    jsr find_variable
    lda (state_byte),y
    iny
    ora (state_byte),y
    beq done
  end_with
throw:
    lda #STANCE_THROW
    sta player_stance
    jsr find_hands
    sta stance_row
    lda player_x + 1
    sta stance_column
    rts
missed:
    lda joystick
    and #JOY_UP
    bne throw
    falls_into let_go
.endproc

; Changes: A.
.proc let_go
    lda #STANCE_NONE
    sta player_stance
    rts
.endproc

; Out: probe_y, and A its row.
.proc find_hands
    offset_word probe_y, player_y, -HANDS_HEIGHT * PIXEL
    rts
.endproc

; Looks along the next row up, from as far ahead as the rope may slope back to straight above. With the joystick pushed
; to neither side it looks only there.
.proc seek
    ahead = temp + 1
    back  = temp + 2

    dec stance_row
    jsr find_hands
    clc
    sbc stance_row
    cmp #rope_length
    bcs control_grapple::missed
    sta ahead
    ldx #<-1
    lda joystick
    and #JOY_SIDES
    bne :+
    sta ahead
:   and #JOY_LEFT
    cmp #1
    lda ahead
    bcc :+
    ldx #1
    eor #$ff ; with the carry, negates it
:   adc player_x + 1
    stx back
    sta stance_column
    sta probe_x + 1
    lda stance_row
    sta probe_y + 1
next:
    jsr collision_at
    .assert COLLISION_ANCHOR = $80, error, "tested as the sign"
    bmi catch
    dec ahead
    bmi above
    lda probe_x + 1
    clc
    adc back
    sta probe_x + 1
    jmp next
above:
    and #COLLISION_WALL
    bne control_grapple::missed
    rts
catch:
    lda probe_x + 1
    sta stance_column
    lda #STANCE_ROPE
    sta player_stance
    lda #0
    sta sway
  with grapple_sound
    lda #grapple_sound
    jsr game + Game::start_sound
  end_with
    falls_into hang
.endproc

; Sets the player's speeds for a frame on the rope.
.proc hang
    jsr measure_rope
    jcc let_go
    ldy #4 ; gravity's pull, for each 256th of the slope
pull:
    lda rope_slope
    ldx rope_side
    jsr push_against
    dey
    bne pull

    lda joystick
    and #JOY_SIDES
    beq settle
    and #JOY_LEFT
    lsr
    .assert JOY_LEFT >> 1 = FACING_LEFT, error, "the bit is shifted into place"
    sta actor_facing + PLAYER
    tax
    dex
    lda #PUMP
    bne push
settle:
    jsr find_speed
    asl
    asl
    ldx speed_x
push:
    jsr push_against

    jsr find_speed
    cmp #FASTEST
    bcc :+
    lda #FASTEST - 1
    bit speed_x
    jsr give_sign
    sta speed_x
:   lda speed_x
    eor rope_side
    php ; negative on the way in
    bmi :+
    ldx rope_slope
    inx
    bne :+
    stx speed_x ; it slopes no further
:   jsr find_speed
    jsr times_slope
    plp
    bmi :+
    jsr change_sign
:   tay
    lda joystick
    lsr
    .assert JOY_UP = 1 && JOY_DOWN = 2, error, "shifted into the carry"
    ldx rope_drop
    bcc down
    cpx #SHORTEST_ROPE + 1
    bcc steady
    lda #<-(REEL_SPEED + player_gravity)
    bne reel
down:
    lsr
    bcc steady
    cpx #rope_length * 16
    lda #<(REEL_SPEED - player_gravity)
    bcc reel
steady:
    lda #<-player_gravity ; which the engine adds
reel:
    sty temp
    clc
    adc temp
    sta speed_y
    rts
.endproc

; Fire leaps off, or with down just lets go.
.proc swing
    lda player_down
    ora joystick_ignored
    bne off
    lda joystick_pressed
    and #JOY_FIRE
    jeq hang
    lda joystick
    and #JOY_DOWN
    bne off
    jsr jump
off:
    jmp let_go
.endproc

; In:  A 256ths of speed_x, X negative to add them, and otherwise to take them off.   Changes: A, temp.
.proc push_against
    sta temp
    txa
    asl
    lda sway
    bcs add
    sec
    sbc temp
    bcs done
    dec speed_x
    bcc done
add:
    clc
    adc temp
    bcc done
    inc speed_x
done:
    sta sway
    rts
.endproc

; Out: A speed_x without its sign.
.proc find_speed
    lda speed_x
    falls_into give_sign
.endproc

; Negates A if N is set.
.proc give_sign
    bpl done
::change_sign:
    negate
done:
    rts
.endproc

; Measures from the hook to where the hands will be in half a frame, which keeps the swing from lengthening the rope.
; Out: rope_side, rope_drop, rope_slope; carry clear if the hook is not above the hands.   Changes: A, X, Y, temp, probe_y.
.proc measure_rope
    offset_word probe_y, player_y, -HANDS_HEIGHT * PIXEL - TILE_MIDDLE
    sec
    sbc stance_row
    ldx probe_y
    jsr to_pixels
    sta rope_drop
    tay
    clc
    bmi done
    lda speed_x
    cmp #$80
    ror
    add_signed temp, player_x
    lda temp
    sec
    sbc #TILE_MIDDLE - PIXEL / 2 ; rounds to the nearest pixel
    tax
    lda temp + 1
    sbc stance_column
    jsr to_pixels
    sta rope_side
    tax
    jsr give_sign
    ldx #$ff
    stx rope_slope
    cmp rope_drop
    bcs done
    ldx #8
:   asl
    cmp rope_drop
    bcc :+
    sbc rope_drop
:   rol rope_slope
    dex
    bne :--
done:
    rts

; In:  A and X the high and low byte of a distance.   Out: A pixels.
to_pixels:
    stx temp
    ldx #4
:   asl temp
    rol
    dex
    bne :-
    rts
.endproc

; Out: A times rope_slope, rounded.   Changes: X, temp.
.proc times_slope
    sta temp
    lda #$80
    ldx #8
next:
    lsr temp
    bcc :+
    clc
    adc rope_slope
:   ror
    dex
    bne next
    rts
.endproc
