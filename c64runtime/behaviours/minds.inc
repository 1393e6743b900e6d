; Part of ground.s. What each behaviour decides in the middle of a tile.

; Starts the actor's next move, or a rest.
; In:  X actor.   Changes: A, Y, temp, pointer, cursor, type.
.proc think
    jsr find_own_type
    lda stop_high,x
    beq lost
    jsr find_stop
    lda actor_order,x
    bmi obey
    ldy #Type::behaviour
    lda (type),y
    cmp #BEHAVIOUR_CHASER
    beq chase
    cmp #BEHAVIOUR_PATROLLER
    beq patrol
    cmp #BEHAVIOUR_WALKER
    bne stand
    lda way,x
    jsr step
    bcs done
    jsr turn_round
    jsr step
    bcc idle
done:
    rts

obey:
    lda actor_order_column,x
    ldy actor_order_row,x
    jsr find_floor
    bcc lost
    jsr number_tile
    jsr take_route
    bcs done
    lda actor_x_high,x
    sta post,x
lost:
    lda #0
    sta actor_order,x
stand:
    ldy #Type::behaviour
    lda (type),y
    cmp #BEHAVIOUR_TALKER
    bne idle
    lda #GREET_TILES
    jsr sees_player
    bcc idle
watch:
    jsr face_player
idle:
    lda #IDLE_TICKS
    bne rest

patrol:
    lda actor_x_high,x
    sec
    sbc post,x
    ldy way,x
    bpl :+
    negate
:   tay
    bmi :+
    ldy #Type::range
    cmp (type),y
    bcs turn
:   lda way,x
    jsr step
    bcs done
turn:
    jsr turn_round
    lda #GUARD_TICKS
    bne rest

chase: ; once it has seen the player, it goes on for as long as there is a way
    lda actor_order,x
    bne :+
    jsr look
    beq idle
:   jsr find_player
    bcc :+
    jsr take_route
    bcs return
    beq watch
:   jsr look
    beq idle
    lda player_x + 1 ; as near as its platform goes
    jsr find_way
    beq watch
    jsr step
    bcc watch
return:
    rts
.endproc

; In:  A ticks.
.proc rest
    start_rest
.endproc

; Out: A, Z and actor_order: ORDER_CHASE if the player is within its range, or else 0.
.proc look
    ldy #Type::range
    lda (type),y
    jsr sees_player
    lda #0
    rol
    .assert ORDER_CHASE = 1, error, "the carry is the order"
    sta actor_order,x
    rts
.endproc

; Out: A the new way.
.proc turn_round
    lda way,x
    eor #WAY_LEFT ^ WAY_RIGHT
    sta way,x
    rts
.endproc

; In:  A a column.   Out: A and Z, the way there, or 0.
.proc find_way
    cmp actor_x_high,x
    beq here
    lda #WAY_LEFT
    bcc :+
    lda #WAY_RIGHT
:   rts
here:
    lda #0
    rts
.endproc
