; Part of ground.s. Finds tiles among the area's platforms, and the ways between them. navigation.def has the records.

target:      .res 3 ; a tile's number with the low bits set, and its column
player_tile: .res 3 ; the same for where the player last stood on a platform; the first byte is 0 if nowhere
looked_at:   .res 2 ; the column and row where they were last looked for; $ff to start afresh

; Out: cursor, and the actor's stop, at the last Stop that is not right of it.
.proc find_stop
    lda stop_low,x
    sta cursor
    lda stop_high,x
    sta cursor + 1
    lda actor_x_high,x
    ldy #HERE + Stop::column
    cmp (cursor),y
    beq done
    bcc back
    ldy #AFTER + Stop::column
    cmp (cursor),y
    bcc done
    lda cursor
    adc #.sizeof(Stop) - 1
    sta stop_low,x
    bcc find_stop
    inc stop_high,x
    bcs find_stop
back:
    lda cursor
    sbc #.sizeof(Stop) - 1
    sta stop_low,x
    bcs find_stop
    dec stop_high,x
    bcc find_stop
done:
    rts
.endproc

; Finds the ground at or below a tile, or on top of the wall that it is in.
; In:  A and Y its column and row.   Out: the probe there, and as find_platform.
.proc find_floor
    sta probe_x + 1
    cpy #MAX_AREA_SIDE + 1
    bcc climb
    ldy #0
climb:
    tya
    beq descend
    lda probe_x + 1
    jsr is_barred
    ldy probe_y + 1
    bcs climb
    iny
descend:
    sty probe_y + 1
    cpy area + Area::height
    bcs none
    jsr collision_at
    ldx current_actor
    and #COLLISION_GROUND | COLLISION_WALL
    bne find_platform
    ldy probe_y + 1
    iny
    bne descend
none:
    clc
    rts
.endproc

; In:  the probe's tile, which is in one of the area's rows.
; Out: carry set and pointer for a Stop of its platform, if it is on one.
.proc find_platform
    copy_word pointer, area_navigation
    ldy #Navigation::rows
    jsr follow
    lda probe_y + 1
    asl
    tay
    jsr follow
next:
    ldy #Stretch::left
    lda probe_x + 1
    bmi none
    cmp (pointer),y
    bcc none
    iny
    lda (pointer),y
    cmp probe_x + 1
    bcs found
    lda pointer
    adc #.sizeof(Stretch)
    sta pointer
    bcc next
    inc pointer + 1
    bcs next
found:
    iny
    jsr follow
    sec
    rts
none:
    clc
    rts
.endproc

; In:  Y the place of an offset from `pointer`.   Out: pointer, its address.
.proc follow
    lda (pointer),y
    clc
    adc area_navigation
    pha
    iny
    lda (pointer),y
    adc area_navigation + 1
    sta pointer + 1
    pla
    sta pointer
    rts
.endproc

; In:  the probe and `pointer`, from find_platform.   Out: target.
.proc number_tile
    lda #0
    sta target + 1
    lda probe_x + 1
    sta target + 2
    sec
    ldy #HERE + Stop::column
    sbc (pointer),y
    .assert TILE_NUMBER = 16, error, "multiplied by shifts"
  .repeat 4
    asl
    rol target + 1
  .endrepeat
    ldy #HERE + Stop::number
    adc (pointer),y
    ora #TILE_NUMBER - 1
    sta target
    iny
    lda target + 1
    adc (pointer),y
    sta target + 1
    rts
.endproc

; Out: carry set and target, where the player last stood on a platform. At first, in the air, it is the one below.
.proc find_player
    lda player_x + 1
    ldy looked_at
    bmi afresh
    ldy player_state
    .assert STATE_GROUND = 1, error, "tested by DEY"
    dey
    bne known
    ldy player_y + 1
    cmp looked_at
    bne look
    cpy looked_at + 1
    beq known
look:
    sta looked_at
    sty looked_at + 1
    jsr find_floor
    bcc known
    jsr number_tile
    ldy #2
:   lda target,y
    sta player_tile,y
    dey
    bpl :-
    sec
    rts
afresh:
    ldy #0
    sty player_tile
    ldy player_y + 1
    jmp look
known:
    lda player_tile + 2
    sta target + 2
    lda player_tile + 1
    sta target + 1
    lda player_tile
    sta target
    cmp #1
    rts
.endproc

; Out: carry set if the target's number is at least the word at Y from a pointer. Y is at its high byte.
.macro compare_target from
    lda target
    cmp (from),y
    iny
    lda target + 1
    sbc (from),y
.endmacro

; Makes the first move towards the target. Between two Stops, the nearer one's routes decide.
; In:  cursor, target.   Out: carry set if it is on its way; otherwise Z if it is there.
.proc take_route
    ldy #HERE + Stop::number
    compare_target cursor
    bcc elsewhere
    ldy #AFTER + Stop::number
    compare_target cursor
    bcs elsewhere
    lda target + 2
    jsr find_way
    bne go
    clc
    rts

elsewhere:
    ldy #HERE + Stop::column
    lda actor_x_high,x
    sec
    sbc (cursor),y
    beq at_stop
    sta temp
    ldy #AFTER + Stop::column
    lda (cursor),y
    sbc actor_x_high,x
    cmp temp
    bcc ask_after
    ldy #HERE + Stop::routes
    jsr find_move
    beq no_way
    cmp #MOVE_RIGHT
    beq right
left:
    lda #WAY_LEFT
    bne go
ask_after:
    ldy #AFTER + Stop::routes
    jsr find_move
    beq no_way
    cmp #MOVE_LEFT
    beq left
right:
    lda #WAY_RIGHT
go:
    jsr step
    bcs done
no_way:
    lda #1
    clc
done:
    rts

at_stop:
    ldy #HERE + Stop::routes
    jsr find_move
    beq no_way
    cmp #MOVE_RIGHT
    beq right
    bcc left
    jsr take_exit
    bcc no_way
    rts
.endproc

; In:  Y the place of a Stop's routes from the cursor, target.   Out: A and Z, the MOVE_; temp + 2 the routes' address.
.proc find_move
    lda (cursor),y
    iny
    ora (cursor),y
    beq done
    dey
    lda (cursor),y
    clc
    adc area_navigation
    sta pointer
    sta temp + 2
    iny
    lda (cursor),y
    adc area_navigation + 1
    sta pointer + 1
    sta temp + 3
    ldy #0
next:
    compare_target pointer
    bcc found
    iny
    bne next
    inc pointer + 1
    bne next
found:
    dey
    lda (pointer),y
    and #TILE_NUMBER - 1
done:
    rts
.endproc

; In:  A the move, and temp + 2, from find_move.   Out: carry set, unless an object is in the way.
.proc take_exit
    .assert .sizeof(Exit) = 3, error, "multiplied by a shift and an addition"
    sta temp
    asl
    adc temp
    eor #$ff
    sec
    adc #.sizeof(Exit) * (MOVE_EXIT - 1)
    clc
    adc temp + 2
    sta pointer
    lda temp + 3
    adc #$ff
    sta pointer + 1
    ldy #Exit::way
    lda (pointer),y
    sta actor_count,x
    iny
    jsr follow
    ldy #HERE + Stop::column
    lda (pointer),y
    sta goal_column,x
    iny
    lda (pointer),y
    sta goal_row,x
    tay
    lda goal_column,x
    jsr is_barred
    bcc :+
    clc
    rts

:   lda pointer
    sta stop_low,x
    lda pointer + 1
    sta stop_high,x
    lda goal_column,x
    jsr find_way
    sta wanted_way
    ldy actor_count,x
    .assert EXIT_WALK = 0 && EXIT_GLIDE = 1, error, "tested in turn"
    jeq walk
    ora #0
    beq :+
    sta way,x
    jsr face_sign
:   dey
    bne leap
    lda #ANIMATION_RUN
    ldy wanted_way
    bne :+
    lda #ANIMATION_CLIMB
:   ldy #MODE_GLIDE
    bne go
leap:
    tya
    eor #$ff
    sta actor_count,x
    lda #ANIMATION_JUMP
    ldy #MODE_LEAP
go:
    sty temp
    jsr play_animation
    lda temp
    jsr set_off
    sec
    rts
.endproc
