; Whether a guard can see the player.

.include "combat.inc"

.import mood, within_sight, faces_player, in_cover
.export has_sight

CALM_ROWS = 2  ; above or below, within which a calm guard looks
TALL      = 20 ; pixels, from which an actor's eyes are in the tile above that of its knees

; An alert guard looks all round, and others only ahead. Walls between their eyes hide the player.
; In:  X a guard.   Out: carry set if it can.   Changes: A, Y, temp, pointer.
; About 85 cycles for each tile across and each tile down.
.proc has_sight
    steps  = temp     ; for each axis: what a step along it adds to the error,
    target = temp + 1 ; and the player's tile

    lda player_down
  with cover
    ora in_cover
  end_with
    bne no
    jsr find_own_type
    ldy #SENSES
    lda (type),y
    and #SENSE_SIGHT
    jsr within_sight
    bcc no
    lda mood,x
    bmi trace
    cmp #MOOD_CALM
    bne :+
    lda #CALM_ROWS
    cmp gap_y
    bcc no
:   lda gap_x
    beq trace
    jsr faces_player
    beq trace
no:
    clc
    rts

trace:
    stx current_actor
    lda actor_x_high,x
    sta probe_x + 1
    jsr find_eyes
    sta probe_y + 1
    ldx #PLAYER
    jsr find_eyes
    sta target + 2
    sec
    sbc probe_y + 1
    bmi :+
    negate
:   sta steps
    clc
    adc gap_x
    sta error
    dec error
    asl steps
    lda gap_x
    asl
    sta steps + 2
    lda player_x + 1
    sta target
next:
    ldx #X_AXIS
error = * + 1
    lda #0
    bpl :+
    ldx #Y_AXIS
:   clc
    adc steps,x
    sta error
    lda target,x
    cmp probe_x + 1,x
    beq done
    bpl :+
    dec probe_x + 1,x
    dec probe_x + 1,x
:   inc probe_x + 1,x
    jsr collision_at
    and #COLLISION_WALL
    beq next
    clc
done:
    ldx current_actor
    rts

; In:  X actor.   Out: A the row.
find_eyes:
    lda actor_y_low,x
    cmp #1
    lda actor_y_high,x
    sbc #0
    ldy actor_above,x
    cpy #TALL
    bcc :+
    sbc #1
:   rts
.endproc
