; The player's picture.

.include "engine.inc"

.bss
halfway:     .res 2 ; the low byte of the player's pixel in the tick's first frame, across and down
player_down: .res 1 ; ticks until they get up again

.code

; On entering an area, where there are no actors yet.
; Changes: A, X, Y.
.proc start_player
    lda #<PLAYER_TYPE
    ldy #>PLAYER_TYPE
    jsr find_type
    ldx #PLAYER
    jsr dress_actor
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
    lda #ANIMATION_DIE
    ldy player_down
    bne play_it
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
    bne running
::player_pose = * + 1 ; a script's, until they move
    lda #ANIMATION_STAND
    bpl play_it
running:
    lda #ANIMATION_STAND
    sta player_pose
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
