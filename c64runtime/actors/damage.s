; Hits, wounds and defeat.

.include "engine.inc"

SAFE_TICKS = 25 ; for the player, after a wound
DOWN_TICKS = 40

.segment "ACTOR_VARIABLES"
status_changed: .res 1 ; not 0 if the player's health or weapon, or the boss or its health, has changed
non_lethal:     .res 1 ; 1 if the last wound was

.segment "ACTORS"

flash_ticks:
    .assert BOX_WEAK_POINT = BOX_BODY + 1, error, "one for each kind"
    .byte 1, 4

; One actor's damage, as the other's weak points, armour and resistance make it.
; In:  X the attacker, Y the victim, A the kind of box that is hit.   Changes: A, Y, temp, pointer.
; 16 cycles for each point of damage.
.proc hit_actor
    damage = temp
    times  = temp + 1
    share  = temp + 2
    wound  = temp + 3

    sta times
    txa
    pha
    lda actor_damage,x
    sta damage
    lda actor_flags,x
    and #TYPE_NON_LETHAL
    sta non_lethal
    tya
    tax
    jsr find_own_type
    ldy #Type::traits
    lda (type),y
    ldy times
    .assert BOX_BODY = 1, error, "that is the body's factor too"
    cpy #BOX_WEAK_POINT
    beq :+
    and #TRAIT_ARMOURED
    bne done
:   lda flash_ticks - BOX_BODY,y
    sta actor_flash,x
    bcc :+
    ldy #Type::weak_point_factor
    lda (type),y
    sta times
:   lda non_lethal
    clc
    adc #Type::shares
    tay
    lda (type),y
    beq done
    sta share
    lda damage
    beq done
    lda #0
    sta wound
again:
    ldy damage
point:
    clc
    adc share
    cmp #100
    bcc :+
    sbc #100
    inc wound
    bne :+
    dec wound
:   dey
    bne point
    dec times
    bne again
    lda wound
    bne :+
    lda #1
:   jsr take_health
done:
    pla
    tax
    rts
.endproc

; In:  X actor, A the health that it gets back, up to its type's.   Changes: A, Y.
.proc heal_actor
    ldy actor_health,x
    beq done
    pha
    jsr find_own_type
    pla
    ldy #Type::health
    clc
    adc actor_health,x
    bcs full
    cmp (type),y
    bcc :+
full:
    lda (type),y
:   sta actor_health,x
    inc status_changed
done:
    rts
.endproc

; A lethal wound that nothing resists.
; In:  X actor, A its size.   Changes: A, Y, temp, pointer.
.proc wound_actor
    ldy #0
    sty non_lethal
    falls_into take_health
.endproc

; Wounds an actor that can be hurt, and goes on to its next phase or its defeat.
; In:  X actor, A the wound, non_lethal.   Changes: A, Y, temp, pointer.
.proc take_health
    ldy actor_health,x
    beq done
    eor #$ff
    sec
    adc actor_health,x
    bcs :+
    lda #0
:   sta actor_health,x
    inc status_changed
    jsr sound_wound
    cpx #PLAYER
    beq player
    tay
    beq defeat
    jmp check_phase
player:
    ldy #SAFE_TICKS
    cmp #0
    bne :+
    lda #DOWN_TICKS
    sta player_down
    ldy #DOWN_TICKS + SAFE_TICKS
:   sty player_safe
done:
    rts
.endproc

; Plays the actor's end, and decides what it drops.
.proc defeat
    jsr mark_gone
    jsr find_own_type
    ldy #Type::drops
    jsr read_type
    beq :+
    sta pointer
    sty pointer + 1
    jsr choose_number
:   sta actor_holds_low,x
    tya
    sta actor_holds_high,x
    jsr find_record
    beq :+
    ldy #Actor::drop
    lda actor_holds_low,x
    sta (pointer),y
    iny
    lda actor_holds_high,x
    sta (pointer),y
:   jsr hold_still
    sta actor_flags,x
    sta actor_order,x
    lda #<lie_dying
    sta actor_code_low,x
    lda #>lie_dying
    sta actor_code_high,x
    lda non_lethal
    clc
    adc #Type::dying_times
    tay
    lda (type),y
    sta actor_count,x
    .assert ANIMATION_FAINT = ANIMATION_DIE + 1, error, "non_lethal picks one"
    lda non_lethal
    adc #ANIMATION_DIE
    jsr restart_animation
    ldy #Type::on_defeat
    jmp run_own_script
.endproc

; A defeated actor's behaviour. What it drops takes over its slot and its record, so that neither can be lacking.
.proc lie_dying
    dec actor_count,x
    bne done
    lda actor_holds_low,x
    ldy actor_holds_high,x
    bne :+
    cmp #0
    jeq free_slot
:   jsr find_type
    cpx boss_actor
    bne :+
    lda #0
    sta boss_actor
    inc status_changed
:   lda actor_record_high,x
    pha
    jsr new_actor
    pla
    sta actor_record_high,x
    inc actor_speed_y,x ; a pickup falls
    jmp wake_actor
done:
    rts
.endproc
