; Noises, which send the guards that hear them to look: weapons, shots where they end, steps and landings.

.include "combat.inc"

byte_settings step_noise, landing_noise
.import mood, suspect, find_arms
.export make_noise, make_noise_at

column = temp
row    = temp + 1
radius = temp + 2
side   = temp + 3

; In:  X the actor where it is, A tiles.   Changes: A, Y, temp, type.
.proc make_noise
    ldy actor_x_high,x
    sty column
    ldy actor_y_high,x
    sty row
    falls_into make_noise_at
.endproc

; The same at the column and row in temp and temp + 1. A guard that sees the player takes no notice.
.proc make_noise_at
    sta radius
    tay
    beq done
    txa
    pha
    ldx last_target
next:
    load_mood
    beq deaf
    cmp #MOOD_ALERT | MOOD_SEES
    bcs deaf
    lda row
    sec
    sbc actor_y_high,x
    jsr is_within
    bcc deaf
    lda column
    sbc actor_x_high,x
    sta side
    jsr is_within
    bcc deaf
    jsr find_own_type
    ldy #SENSES
    lda (type),y
    .assert SENSE_DEAF = $80, error, "tested as the sign"
    bmi deaf
    lda actor_mode,x
    bmi :+ ; it is walking, and turns by itself
    lda side
    jsr face_sign
:   lda column
    ldy row
    jsr suspect
deaf:
    dex
    bpl next
    pla
    tax
done:
    rts

; In:  A and the carry from a subtraction.   Out: carry set if the difference is within the radius.
is_within:
    bcc :+
    eor #$ff
    adc #0
    bcs done
:   clc
    adc radius
    rts
.endproc

  with weapon_noise

hook_call use_joystick, fire_weapon, hear_weapon, fire_on
; In and out: as fire_weapon, for the player.
.proc hear_weapon
    jsr fire_on
    bcc make_noise_at::done
    jsr find_arms
    ldy #Arms::noise
    lda (type),y
    jsr make_noise
    sec
    rts
.endproc

  end_with
  with shot_noise

hook remove_actor, hear_shot, remove_on
; In:  X an actor that ends, which is heard if it is the player's shot.
.proc hear_shot
    cpx #FIRST_SHOT
    bcc :+
    jsr find_own_type
    ldy #SENSES
    lda (type),y
    jsr make_noise
:   jmp remove_on
.endproc

  end_with
  with foot_noise

section variables
was_in_air: .res 1

section code

hook_call tick_actors, tick_player, hear_feet, tick_on
; Once a tick.
; Changes: A, X, Y, temp, type.
.proc hear_feet
    jsr tick_on
    ldx #PLAYER
    ldy was_in_air
    stx was_in_air
    lda player_state
    .assert STATE_AIR = 0, error, "tested as zero"
    beq in_air
    cmp #STATE_GROUND
    bne done
    tya
    beq :+
    lda #landing_noise
    jmp make_noise
in_air:
    lda speed_y
    sta was_in_air
    rts
:
   with step_noise
    lda ticks
    and #3
    bne done
    lda speed_x
    beq done
    lda #step_noise
    jmp make_noise
   end_with
done:
    rts
.endproc

  end_with
