; Script commands and values for guards and noise.

.include "combat.inc"

.import mood, alert_guard, calm_guard, make_noise_at, in_cover, find_tile
.export command_noise, command_alert, command_calm, command_alertness, command_spotted, command_in_cover

; The arguments are a column, a row and tiles. find_tile takes the last two.
.proc command_noise
    tiles = script_arguments + 4

    lda tiles + 1
    bmi done
    beq :+
    lda #$ff
:   ora tiles
    pha
    ldx #3
:   lda script_arguments,x
    sta script_arguments + 2,x
    dex
    bpl :-
    jsr find_tile
    sta temp
    sty temp + 1
    pla
    jmp make_noise_at
done:
    rts
.endproc

; The argument of these two is an actor.
.proc command_alert
    jsr summon_argument
    jsr check_guard
    jne alert_guard
    rts
.endproc

.proc command_calm
    jsr find_argument
    jsr check_guard
    jne calm_guard
    rts
.endproc

; In:  carry set and X, if there is an actor.   Out: as load_mood.
.proc check_guard
    lda #0
    bcc done
    load_mood
done:
    rts
.endproc

; Gives 0 for an actor that is calm or no guard, 1 for suspicious and 2 for alert.
.proc command_alertness
    jsr find_argument
    jsr check_guard
    cmp #MOOD_CALM + 1
    and #$80
    beq :+
    lda #1
:   adc #0
    ldy #0
    jmp script_give
.endproc

; Gives whether any guard is alert.
.proc command_spotted
    ldx last_target
next:
    load_mood
    asl
    bcs :+
    dex
    bpl next
:   jmp script_give_carry
.endproc

.proc command_in_cover
    clc
  with cover
    lda in_cover
    lsr
  end_with
    jmp script_give_carry
.endproc
