; Guards' moods. Each guard looks for the player every eighth tick. To its behaviour, the player is in sight only while
; it is alert and its last look found them.

.include "combat.inc"

byte_settings notice_looks, suspicion_looks, alert_looks, shout_noise, alert_sound
.import has_sight, make_noise
.export mood, exposed, suspect, alert_guard, calm_guard, within_sight, faces_player

LOOK_TICKS = LOOK_FRAMES / 2

section variables
mood:    .res ACTING_SLOTS
timer:   .res ACTING_SLOTS ; looks until its mood falls; once it is calm, not 0 until it is back at its post
exposed: .res 1            ; ticks for which an alert guard has the player in sight

section code

hook_call new_actor, equip_actor, enlist, equip_on
; Gives a new actor its mood.
; In:  X actor, type.
.proc enlist
    ldy #SENSES
    lda (type),y
    beq :+
    lda actor_flags,x
    and #TYPE_TARGET
    .assert TYPE_TARGET = MOOD_CALM, error, "items and projectiles have other uses for that field"
:   sta mood,x
    lda #0
    sta timer,x
    jmp equip_on
.endproc

hook sees_player, is_told, sees_on
is_told:
    ldy mood,x
    beq within_sight
    cpy #MOOD_ALERT | MOOD_SEES
    bcc refuse
within_sight:
    jmp sees_on

hook harm_player, may_harm, harm_on
; A guard that is not alert does no harm.
; In:  X actor.
.proc may_harm
    lda mood,x
    bmi :+
    bne refuse
:   jmp harm_on
.endproc

hook face_player, may_turn, face_on
; Nor does it turn to the player.
; In and out: as face_player.
.proc may_turn
    lda mood,x
    bmi turn
    beq turn
    lda actor_facing,x
::refuse := *
    rts
turn:
    jmp face_on
.endproc

; In:  X actor.   Out: Z if the player is ahead of it; A the facing that would make them so.
.proc faces_player
    lda player_x
    cmp actor_x_low,x
    lda player_x + 1
    sbc actor_x_high,x
    and #$80
    asl
    rol
    asl
    cmp actor_facing,x
    rts
.endproc

hook_call hit_actor, take_health, feel_wound, wound_on
; A wound alerts a guard.
; In:  as take_health.
.proc feel_wound
    jsr wound_on
    load_mood
    bne alert_guard
    rts
.endproc

hook_call show_world, tick_actors, keep_watch, tick_on
; Has an eighth of the guards look.
; Changes: A, X, Y, temp, pointer.
.proc keep_watch
    jsr tick_on
    lda panel_taken
    bne done
    lda exposed
    beq :+
    dec exposed
:   lda ticks
    and #LOOK_TICKS - 1
next:
    tax
    load_mood
    beq :+
    jsr look
:   txa
    clc
    adc #LOOK_TICKS
    cmp #MAX_ACTORS
    bcc next
done:
    rts
.endproc

; Once it is back and stands still, a guard faces as it was placed.
; In:  X a calm guard.   Changes: A, Y, pointer.
.proc resume_post
    lda timer,x
    beq done
    lda actor_order,x
    bne done
    sta timer,x
    ldy actor_mode,x
    bmi done
    jsr find_record
    ldy #Actor::flags
    lda (pointer),y
    and #ACTOR_POSTED_LEFT
    .assert ACTOR_POSTED_LEFT = FACING_LEFT, error, "the flag is the facing"
    sta actor_facing,x
done:
    rts
.endproc

; In:  X a guard.   Changes: A, Y, temp, pointer.
.proc look
    jsr has_sight
    lda mood,x
    bcc unseen
    cmp #MOOD_CALM + notice_looks
    bcs alert_guard
    inc mood,x
    bne follow
unseen:
    and #<~MOOD_SEES
    sta mood,x
    cmp #MOOD_CALM
    beq resume_post
    dec timer,x
    bne keep_watch::done
    asl
    bcc calm_guard
    lda actor_order,x
    and #<~ORDER_CHASE
    sta actor_order,x
    lda #MOOD_CALM + 1
    bne set_mood
.endproc

; Makes a guard alert, as if it saw the player, and sends it to where they are.
; In:  X a guard.   Changes: A, Y, temp, pointer.
.proc alert_guard
    lda mood,x
    pha
    lda #MOOD_ALERT | MOOD_SEES
    sta mood,x
    lda #LOOK_TICKS + 1
    sta exposed
    pla
    bmi follow
  with alert_sound
    lda #alert_sound
    jsr game + Game::start_sound
  end_with
  with shout_noise
    lda #shout_noise
    jsr make_noise
  end_with
    falls_into follow
.endproc

; As suspect, for the player's tile.
.proc follow
    lda player_x + 1
    ldy player_y + 1
    falls_into suspect
.endproc

; Sends a guard to a tile, and keeps it at least suspicious for the whole time.
; In:  X a guard, A the column, Y the row.   Changes: A, Y.
.proc suspect
    jsr order_actor
    lda mood,x
    cmp #MOOD_CALM
    bne set_mood
    adc #0
    falls_into set_mood
.endproc

; Starts the mood's time too.
; In:  X a guard, A its mood.   Changes: A.
.proc set_mood
    sta mood,x
    asl
    lda #suspicion_looks
    bcc :+
    lda #alert_looks
:   sta timer,x
    rts
.endproc

; It goes back to where it was placed.
; In:  X a guard.   Changes: A, Y, pointer.
.proc calm_guard
    lda #MOOD_CALM
    sta mood,x
    lda #0
    sta actor_order,x
    jsr find_record
    sta timer,x
    beq done
    ldy #Actor::post
    lda (pointer),y
    pha
    iny
    lda (pointer),y
    tay
    pla
    jmp order_actor
done:
    rts
.endproc
