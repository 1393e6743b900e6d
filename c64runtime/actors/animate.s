; Steps through an actor's animation.

.include "engine.inc"

.code

; Starts an animation, unless the actor is in it already.
; In:  X actor, A the animation's number in its sprite.   Changes: A, Y, pointer.
.proc play_animation
    cmp actor_animation,x
    bne restart_animation
    rts
.endproc

; The same, even if it is.
.proc restart_animation
    sta actor_animation,x
    asl
    tay
    lda #2 ; the tick that first shows it takes these
    sta actor_timer,x
    lda actor_sprite_low,x
    sta pointer
    lda actor_sprite_high,x
    sta pointer + 1
    falls_into follow
.endproc

; Goes to the Step whose address is at Y from `pointer`.
.proc follow
    lda (pointer),y
    sta actor_step_low,x
    pha
    iny
    lda (pointer),y
    sta actor_step_high,x
    sta pointer + 1
    pla
    sta pointer
    ldy #Step::duration
    lda (pointer),y
    clc
    adc actor_timer,x
    bcc :+
    lda #$ff
:   sta actor_timer,x
    rts
.endproc

; Takes a tick off a Step that has at most that left. What it lacks comes off the next.
; In:  X actor.   Changes: A, Y, pointer.
.proc next_step
    lda actor_step_low,x
    sta pointer
    lda actor_step_high,x
    sta pointer + 1
:   ldy #Step::next
    jsr follow
    cmp #3
    bcc :-
    rts
.endproc
