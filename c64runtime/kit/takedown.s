; Fire close behind a guard that is not alert, or beside one from cover, defeats it without a sound that others hear.

.include "combat.inc"

byte_settings takedown_spares, takedown_pose, takedown_time, takedown_sound
.import mood, faces_player, in_cover, strike_pose, non_lethal, take_health

REACH = 10 ; pixels between their bodies

hook_call use_joystick, fire_weapon, take_down, fire_on
; In place of fire_weapon, if there is a victim.
; Changes: A, X, Y, temp, pointer.
.proc take_down
    lda actor_half_width + PLAYER
    pha
    clc
    adc #REACH
    sta actor_half_width + PLAYER
    jsr find_victim
    pla
    sta actor_half_width + PLAYER
    bcs :+
    ldx #PLAYER
    jmp fire_on
:   jsr faces_player
    eor #FACING_LEFT
    sta actor_facing + PLAYER
    lda #takedown_spares
    sta non_lethal
    lda #$ff
    jsr take_health
  with takedown_sound
    lda #takedown_sound
    jsr game + Game::start_sound
  end_with
    ldy #takedown_time
    sty actor_cooldown + PLAYER
    lda #takedown_pose
    jmp strike_pose
.endproc

; Out: carry set and X, if there is one.
.proc find_victim
    ldx last_target
next:
    load_mood
    beq other
    bmi other
  with cover
    lda in_cover
    bne :+
  end_with
    jsr faces_player
    beq other
:   jsr find_own_type
    ldy #SENSES
    lda (type),y
    and #SENSE_WARY
    bne other
    tay
    .assert PLAYER = 0, error, "Y is the player"
    jsr touches
    bcs done
other:
    dex
    bpl next
    clc
done:
    rts
.endproc
