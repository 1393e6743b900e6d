; What the player gets by touching a pickup.

.include "engine.inc"

MAX_COUNT = $7fff

.segment "COMBAT"

; Gives a pickup to the player, if they touch it. That is tested every second tick.
; In:  X actor.   Changes: A, Y, temp, pointer.
.proc offer_pickup
    txa
    eor ticks
    lsr
    bcs done
    ldy player_down
    bne done
    .assert PLAYER = 0, error, "Y is the player"
    jsr touches
    bcs take
done:
    rts

take:
    ldy #Type::script
    jsr run_own_script
    bcc done
    ldy #Type::sound
    jsr sound_actor
    ldy #Type::variable
    jsr read_type
    beq :+
    jsr count_item
    jsr show_notice
:   txa
    pha
    ldy #Type::weapon
    jsr read_type
    beq :+
    sta actor_holds_low + PLAYER
    sty actor_holds_high + PLAYER
:   ldy #Type::heals
    lda (type),y
    ldx #PLAYER
    jsr heal_actor
    pla
    tax
    jmp remove_actor
.endproc

; Adds the pickup's amount, or 1 if it has none, to a variable.
; In:  X actor, A and Y the variable.
.proc count_item
    jsr find_variable
    lda actor_holds_low,x
    ora actor_holds_high,x
    bne :+
    inc actor_holds_low,x
:   lda actor_holds_low,x
    clc
    adc (state_byte),y
    sta (state_byte),y
    iny
    lda actor_holds_high,x
    adc (state_byte),y
    bcs most
    bpl :+
most:
    lda #<MAX_COUNT
    dey
    sta (state_byte),y
    iny
    lda #>MAX_COUNT
:   sta (state_byte),y
    rts
.endproc
