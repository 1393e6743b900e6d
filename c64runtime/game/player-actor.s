; The player as an actor: their picture, and their shots.

.include "engine.inc"

SHOT_SPEED = 6 * PIXEL

.bss
halfway: .res 2 ; the low byte of the player's pixel in the tick's first frame, across and down
facing:  .res 1

.code

; On entering an area, where there are no actors yet.
; Changes: A, X, Y.
.proc start_player
    lda actor_facing + PLAYER
    sta facing
    lda #<PLAYER_TYPE
    ldy #>PLAYER_TYPE
    jsr create_actor
    lda facing
    sta actor_facing + PLAYER
    jmp show_player
.endproc

; After a tick's first frame.
; Changes: A.
.proc note_halfway
    lda player_pixel_x
    sta halfway
    lda player_pixel_y
    sta halfway + 1
    rts
.endproc

; After its second: gives the actor the player's place, and the animation that suits their state.
; Changes: A, X, Y.
.proc show_player
    lda player_x
    sta actor_x_low + PLAYER
    lda player_x + 1
    sta actor_x_high + PLAYER
    lda player_y
    sta actor_y_low + PLAYER
    lda player_y + 1
    sta actor_y_high + PLAYER
    lda player_pixel_x
    sec
    sbc halfway
    sta actor_shift_x + PLAYER
    lda player_pixel_y
    sec
    sbc halfway + 1
    sta actor_shift_y + PLAYER

    ldx #PLAYER
    lda player_state
    cmp #STATE_GROUND
    beq on_ground
    bcs on_ladder
    lda #ANIMATION_FALL
    bit speed_y
    bpl play_it
    lda #ANIMATION_JUMP
    bne play_it
on_ground:
    lda speed_x
    .assert ANIMATION_STAND = 0, error, "no speed is that animation"
    beq play_it
    lda #ANIMATION_RUN
    bne play_it
on_ladder:
    lda speed_y
    bne :+
    lda #3 ; enough to hold the step for this tick
    sta actor_timer + PLAYER
:   lda #ANIMATION_CLIMB
play_it:
    jmp play_animation
.endproc

.macro from_muzzle axis, low, high
    ldy #Frame::muzzle + axis
    lda (frame),y
    ldy #0
    sty temp
    ldy #4
:   asl
    rol temp
    dey
    bne :-
    clc
    adc low + PLAYER
    sta low,x
    lda temp
    adc high + PLAYER
    sec
    sbc #OFFSET_BIAS / 16
    sta high,x
.endmacro

; Fires from the muzzle of the player's frame, unless too many shots are flying.
; Changes: A, X, Y.
.proc fire_shot
    ldy #MAX_SHOTS
    ldx #MAX_ACTORS - 1
count:
    lda actor_sprite_high,x
    beq :+
    lda actor_origin,x
    bne :+
    dey
    beq done
:   dex
    bne count

    lda game + Game::shot_type
    ldy game + Game::shot_type + 1
    jsr create_actor
    bcs created
done:
    rts
created:
    txa
    pha
    ldx #PLAYER
    jsr find_frame
    pla
    tax
    from_muzzle 0, actor_x_low, actor_x_high
    from_muzzle 1, actor_y_low, actor_y_high
    ldy #SHOT_SPEED
    lda actor_facing + PLAYER
    sta actor_facing,x
    beq :+
    ldy #<-SHOT_SPEED
:   tya
    sta actor_speed_x,x
    rts
.endproc
