; A boss's phases. Each is a Type of its own, which the actor becomes.

.include "engine.inc"

.segment "COMBAT"

; Moves an actor on to the phase that its health calls for.
; In:  X actor.   Out: type is the actor's; Z unless that has started its script.   Changes: A, Y, temp, pointer.
.proc check_phase
    lda #0
    sta entered
next:
    jsr find_own_type
    ldy #Type::phase_health
    lda (type),y
    beq settled
    cmp actor_health,x
    bcc settled
    ldy #Type::next_phase
    jsr read_type
    jsr find_type
    jsr dress_actor
    jsr equip_actor
    ldy #Type::traits
    lda (type),y
    ora entered
    sta entered
    jmp next
settled:
entered = * + 1
    lda #0
    and #TRAIT_PHASE_SCRIPT
    beq done
    ldy #Type::script
    jsr run_own_script
    jsr find_own_type
done:
    rts
.endproc
