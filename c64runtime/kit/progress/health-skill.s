; Keeps the health in the player's Type at what their skill makes it.

.include "progress.inc"

budget_title "Skills"

byte_settings health_ranks
word_settings health_skill, health_by_rank
.import shown_health
.export fit_health

section variables
most_health: .res 1

section code

hook_call enter_place, start_actors, on_entering, start_on
; The Type may have been loaded afresh.
.proc on_entering
    jsr fit_health
    jmp start_on
.endproc

hook_call tick_actors, tick_player, on_tick, tick_on
; A script may have changed the skill.
.proc on_tick
    lda ticks
    and #7
    bne :+
    jsr fit_health
:   jmp tick_on
.endproc

; The player gains what their most does.
; Changes: A, X, Y, type.
.proc fit_health
    load_rank health
    tay
    lda health_by_rank,y
    pha
    ldx #PLAYER
    jsr find_own_type
    pla
    ldy #Type::health
    sta (type),y
    tay
    sec
    sbc most_health
    beq done
    bcs :+
    txa
:   cpx most_health ; which is 0 after the live link has started the game again
    bne :+
    txa
:   sty most_health
    stx shown_health
    jmp heal_actor
done:
    rts
.endproc
