; Attacks: when enemies make them, and the shots that anyone fires.

.include "engine.inc"

LOOK_TICKS = 4  ; between an enemy's looks for the player
REST_TICKS = 12 ; after a blow
TURN_TICKS = 8  ; between one enemy's attack and another's, which spreads the work and gives the player a chance

.segment "ACTOR_VARIABLES"
shooter:       .res 1
last_attacker: .res 1
last_attack:   .res 1 ; `ticks` then

.segment "COMBAT"

; Gives an actor a weapon, or a pickup its amount.
; In:  X actor, A and Y the low and high byte.   Changes: A, Y, pointer.   Out: type is the actor's.
.proc arm_actor
    sta actor_holds_low,x
    tya
    sta actor_holds_high,x
    lda actor_flags,x
    bmi done
    jsr find_weapon
    beq done
    ldy #Weapon::range
    lda (type),y
    pha
    jsr find_own_type
    ldy #Type::traits
    lda (type),y
    and #TRAIT_WEAPON_SIGHT
    cmp #1
    pla
    bcs :+
    and #WEAPON_AIMED
    ldy #Type::sight
    ora (type),y
:   sta actor_sight,x
done:
    jmp find_own_type
.endproc

; In:  X actor.   Out: type is its Weapon; Z if it has none.
.proc find_weapon
    lda actor_holds_low,x
    ldy actor_holds_high,x
    bne :+
    tay
    beq done
    ldy #0
:   jmp find_type
done:
    rts
.endproc

; An enemy's part in a tick: it hurts the player whom it touches, and attacks when it can.
; In:  X actor.   Out: carry set while it attacks, and should stand.   Changes: A, Y, temp, pointer.
.proc fight
    jsr harm_player
    dec actor_cooldown,x
    beq look
carry_on:
    lda actor_pause,x
    bne attacking
    clc
    rts
attacking:
    sec
    dec actor_pause,x
    bne done
    lda actor_gait,x
    lsr
    pha
    lda #0
    rol
    asl
    sta actor_facing,x
    pla
    jsr play_animation
    clc
done:
    rts

look:
    lda #LOOK_TICKS
    sta actor_cooldown,x
    lda actor_sight,x
    and #<~WEAPON_AIMED
    beq carry_on
    ldy player_down
    bne carry_on
    cpx last_attacker
    beq :+
    tay
    lda ticks
    sec
    sbc last_attack
    cmp #TURN_TICKS
    bcc carry_on
    tya
:   jsr sees_player
    bcc carry_on
    lda actor_sight,x
    .assert WEAPON_AIMED = $80, error, "tested as the sign"
    bmi :+
    lda gap_y
    cmp actor_reach,x
    bcs carry_on
:   jsr note_gait
    jsr face_player
    lsr
    eor actor_gait,x
    lsr ; carry: it has turned
    jsr find_own_type
    bcc attack
    ldy #Type::traits
    lda (type),y
    and #TRAIT_FIRES_AHEAD
    beq attack
    lda actor_facing,x
    eor #FACING_LEFT
    sta actor_facing,x
    jmp carry_on
.endproc

; Makes an actor play its attack, and fire its weapon if it has one. `fight` ends the attack.
; In:  X actor.   Out: carry set.   Changes: A, Y, temp, pointer.
.proc start_attack
    jsr note_gait
    jsr find_own_type
    falls_into attack
.endproc

; As start_attack, once the gait is noted.
; In:  X actor, type.
.proc attack
    stx last_attacker
    lda ticks
    sta last_attack
    ldy #Type::attack_time
    lda (type),y
    sta actor_pause,x
    clc
    adc #REST_TICKS
    sta actor_cooldown,x
    ldy #Type::attack_sound
    jsr sound_type
    lda #ANIMATION_ATTACK
    jsr restart_animation
    jsr fire_weapon
    sec
    rts
.endproc

; Keeps the actor's animation and facing for after its attack, unless it is in one.
; In:  X actor.   Changes: A.
.proc note_gait
    lda actor_pause,x
    bne :+
    lda actor_facing,x
    cmp #FACING_LEFT
    lda actor_animation,x
    rol
    sta actor_gait,x
:   rts
.endproc

; Hurts the player with an actor's attack boxes, or if it has none, with its touch. That is tested every second tick.
; In:  X actor.   Changes: A, Y, temp, pointer.
.proc harm_player
    ldy player_safe
    bne done
    .assert PLAYER = 0, error, "Y is the victim"
    lda actor_flags,x
    and #TYPE_STRIKES
    bne boxes
    txa
    eor ticks
    lsr
    bcs done
    lda actor_damage,x
    beq done
    jsr touches
    bcs hit
done:
    rts
boxes:
    jsr find_hit
    bcc done
hit:
    lda #BOX_BODY
    jmp hit_actor
.endproc

; Out: A and temp, the low and high byte of the muzzle's offset from the hotspot, as a position.
.proc read_muzzle
    lda (frame),y
    eor #OFFSET_BIAS
    sta temp
    lda #0
    ldy #4
:   pha
    lda temp
    asl
    pla
    ror temp
    ror
    dey
    bne :-
    rts
.endproc

.macro from_muzzle axis, low, high
    ldy #Frame::muzzle + axis
    jsr read_muzzle
    ldy shooter
    clc
    adc low,y
    sta low,x
    lda temp
    adc high,y
    sta high,x
.endmacro

; Fires from the muzzle of an actor's frame, if it has a weapon and there is a slot for the shot.
; In:  X actor.   Out: carry set if it has fired.   Changes: A, Y, temp, pointer.
.proc fire_weapon
    stx shooter
    jsr find_weapon
    beq fail
    ldy #Weapon::reload
    lda (type),y
    sta reload
    ldy #Weapon::sound
    lda (type),y
    sta sound
    ldy #Weapon::projectile
    jsr read_type
    cpx #PLAYER
    beq players
    jsr create_actor
    bcs created
fail:
    ldx shooter
    clc
    rts
players:
    jsr find_type
    ldx #FIRST_SHOT - 1
:   inx
    cpx #FIRST_SHOT + MAX_SHOTS
    beq fail
    lda actor_sprite_high,x
    bne :-
    jsr new_actor
    jsr wake_actor

created:
sound = * + 1
    lda #0
    jsr game + Game::start_sound
    txa
    pha
    ldx shooter
reload = * + 1
    lda #0
    sta actor_cooldown,x
    jsr find_frame
    pla
    tax
    from_muzzle 0, actor_x_low, actor_x_high
    from_muzzle 1, actor_y_low, actor_y_high
    lda actor_facing,y
    sta actor_facing,x
    tya
    beq :+
    lda actor_sight,y
    bpl :+
    jsr aim
:   ldx shooter
    sec
    rts
.endproc

; Sends a shot at the player's chest: at full speed along the longer axis, and at eighths of that along the other.
; In:  X the shot.
.proc aim
    longer  = temp
    shorter = temp + 1
    part    = temp + 2
    speed   = temp + 3

    dec player_y + 1
    lda #$ff
    jsr sees_player
    lda gap_x
    ldy gap_y
    cmp gap_y
    php
    bcs :+
    tya
    ldy gap_x
:   sta longer
    sty shorter
    lda actor_pace,x
    sta part
    lda #0
    sta speed
    ldy #3
next:
    lsr part
    asl shorter
    lda shorter
    sec
    sbc longer
    bcc :+
    sta shorter
    lda speed
    clc
    adc part
    sta speed
:   dey
    bne next
    lda actor_pace,x
    ldy speed
    plp
    bcs :+
    tay
    lda speed
:   pha
    tya
    ldy actor_y_high,x
    cpy player_y + 1
    jsr give_sign
    sta actor_speed_y,x
    inc player_y + 1
    pla
    ldy actor_x_high,x
    cpy player_x + 1
    jsr give_sign
    sta actor_speed_x,x
    rts

give_sign:
    bcc :+
    eor #$ff
    adc #0
:   rts
.endproc
