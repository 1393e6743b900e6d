; What those who go on foot share, whether seen from the side (behaviours/ground.s) or from above (kit/roamer.s).

MODE_REST = 1 ; for actor_count ticks

IDLE_TICKS  = 4
GUARD_TICKS = 25 ; at the end of a patrol
GREET_TILES = 3

; A whole routine, which makes an actor stand for a while.
; In:  X actor, A ticks.   Changes: A, Y, pointer.
.macro start_rest
    .local done
    sta actor_count,x
    lda actor_mode,x
    cmp #MODE_REST
    beq done ; a script may have given it an animation
    lda #MODE_REST
    sta actor_mode,x
    lda #ANIMATION_STAND
    jmp play_animation
done:
    rts
.endmacro
