; Part of spawner.s. A spawn point puts its enemy in an Actor record, from which it comes to life as a placed one does.

record = type ; while a point is visited

; Visits one, in turn.
.proc visit_point
    copy_word cursor, point
    ldy #SpawnPoint::next
    jsr follow
    sta point
    sty point + 1
    ldy #SpawnPoint::actor
    jsr read_word
    clc
    adc area_actors
    sta record
    tya
    adc area_actors + 1
    sta record + 1

    lda #ACTOR_GONE_BIT
    jsr find_own_bit
    jsr is_set
    bne defeated
    ldy #Actor::slot
    lda (record),y
    bne done
    jsr is_off
    ldy #Actor::type
    bcs withdraw
    lda (record),y
    iny
    ora (record),y
    beq spawn
done:
    rts

withdraw: ; one that waits out of sight
    lda #0
    sta (record),y
    iny
    sta (record),y
    rts

defeated:
    ldy #SpawnPoint::respawn_time
    lda (cursor),y
    beq done
    sta temp
    ldy #SpawnPoint::waiting
    lda (cursor),y
    bne wait
    lda temp
    sta (cursor),y
    .assert SpawnPoint::defeated_at = SpawnPoint::waiting + 1, error, "written in this order"
    iny
    lda seconds
    sta (cursor),y
    iny
    lda seconds + 1
    sta (cursor),y
    rts
wait:
    iny
    lda seconds
    sec
    sbc (cursor),y
    tax
    iny
    lda seconds + 1
    sbc (cursor),y
    bne :+
    cpx temp
    beq done ; the first of those seconds was not whole
    bcc done
:   jsr is_player_far
    bcc done
    jsr is_off
    bcs done
    ; falls into spawn
.endproc

; Puts a new enemy in the record.
; In:  cursor the SpawnPoint, record.   Changes: A, X, Y, temp, pointer.
.proc spawn
    ldy #Actor::slot
    lda (record),y
    beq :+
    tax
    jsr free_slot ; what the last one dropped
:   lda #ACTOR_GONE_BIT
    jsr find_own_bit
    jsr clear_bit
    lda #0
    ldy #SpawnPoint::waiting
    sta (cursor),y
    ldy #Actor::health
    sta (record),y

    ldy #SpawnPoint::jitter
    lda (cursor),y
    and #<~SPAWN_FLAG_TURNS_OFF
    sta temp + 2
    sec
    rol
    jsr random_below
    ldy #Actor::post
    clc
    adc (record),y
    sec
    sbc temp + 2
    ldy #Actor::column
    sta (record),y
    ldy #Actor::post + 1
    lda (record),y
    ldy #Actor::row
    sta (record),y

    lda cursor
    clc
    adc #.sizeof(SpawnPoint)
    ldy cursor + 1
    bcc :+
    iny
:   ldx #Actor::type
    jsr choose
    ldy #SpawnPoint::weapons
    jsr follow
    beq done
    ldx #Actor::holds

; In:  A and Y the address of Choices, X the place of a word in the record.
choose:
    sta pointer
    sty pointer + 1
    jsr choose_number
    sty temp
    pha
    txa
    tay
    pla
    sta (record),y
    iny
    lda temp
    sta (record),y
done:
    rts
.endproc

; In:  A one of the record's bits.   Out: A and Y its number.
.proc find_own_bit
    ldy #Actor::state
    clc
    adc (record),y
    pha
    iny
    lda (record),y
    adc #0
    tay
    pla
    rts
.endproc

; Out: carry set if a script or its story flag has turned the point off.
.proc is_off
    lda #SPAWN_OFF_BIT
    jsr find_own_bit
    jsr is_set
    cmp #1
    bcs done
    ldy #SpawnPoint::flag
    jsr read_word
    jsr is_set
    cmp #1
    ror
    ldy #SpawnPoint::jitter
    eor (cursor),y
    .assert SPAWN_FLAG_TURNS_OFF = $80, error, "it turns the flag's bit round"
    eor #$80
    asl
done:
    rts
.endproc

; Out: carry set if the player is at least the respawn distance away on either axis.
.proc is_player_far
    lda player_x + 1
    ldy #Actor::post
    jsr compare
    bcs done
    lda player_y + 1
    ldy #Actor::post + 1
compare:
    sec
    sbc (record),y
    bcs :+
    eor #$ff
    adc #1
:   ldy #SpawnPoint::respawn_distance
    cmp (cursor),y
done:
    rts
.endproc
