; All that go on foot, in a game that is seen from above. They go from tile to tile, and keep out of walls and hazards.
; An actor is in the tile above its position.

.include "kit.inc"
.include "walkers.inc"

budget_title "Walking from above"
.import surface_at

MODE_WALK = 2

PATIENCE = 128 ; steps, on a script's errand

WAY_UP    = 0 ; clockwise
WAY_RIGHT = 1
WAY_DOWN  = 2
WAY_LEFT  = 3
REVERSE   = 2

WAY_ANIMATIONS = Type::variable ; for up and for down, as in exporters/kit/vehicles.c

way         = actor_own + 0 * ACTING_SLOTS
goal_column = actor_own + 1 * ACTING_SLOTS
goal_row    = actor_own + 2 * ACTING_SLOTS
post        = actor_own + 3 * ACTING_SLOTS ; the middle column of a patrol
steps       = actor_own + 4 * ACTING_SLOTS

    lda actor_mode,x
    bne :+
    lda actor_x_high,x
    sta post,x
    lda actor_facing,x
    .assert WAY_RIGHT | FACING_LEFT = WAY_LEFT, error, "the facing makes the way"
    ora #WAY_RIGHT
    sta way,x
    lda #0
    sta steps,x
    lda #1
    jsr rest
:   jsr fight
    bcs stay
    lda actor_mode,x
    cmp #MODE_WALK
    beq stride
    dec actor_count,x
    bne stay
arrive:
    jsr think
    lda actor_mode,x
    cmp #MODE_WALK
    beq stride
stay:
    jmp hold_still

stride:
    lda #TILE_MIDDLE
    sta probe_x
    lda #0
    sta probe_y
    lda goal_column,x
    sta probe_x + 1
    lda goal_row,x
    sta probe_y + 1
    lda actor_pace,x
    beq halt
    jsr toward_x
    sta actor_speed_x,x
    lda actor_pace,x
    jsr toward_y
    sta actor_speed_y,x
    ora actor_speed_x,x
    jne move_actor
    lda goal_column,x
    ldy goal_row,x
    jsr place_actor
    jmp arrive
halt:
    sta actor_order,x
    jsr idle
    jmp hold_still

; Starts the actor's next step, or a rest.
; In:  X actor.   Changes: A, Y, temp, pointer, scratch, type.
.proc think
    jsr find_own_type
    lda actor_order,x
    bmi obey
    ldy #Type::behaviour
    lda (type),y
    cmp #BEHAVIOUR_CHASER
    beq chase
    cmp #BEHAVIOUR_PATROLLER
    beq patrol
    cmp #BEHAVIOUR_TALKER
    beq greet
    cmp #BEHAVIOUR_WALKER
    bne :+
    lda way,x ; straight on, or else to its right
    jsr step
    bcs done
    inc way,x
    lda way,x
    jsr step
    bcs done
:   jmp idle
done:
    rts

obey:
    inc steps,x
    .assert PATIENCE = $80, error, "tested as the sign"
    bmi :+
    lda actor_order_column,x
    ldy actor_order_row,x
    jsr step_towards
    bcs done
:   lda actor_x_high,x
    sta post,x
    lda #0
    sta steps,x
    sta actor_order,x
    beq idle

chase:
    ldy #Type::range
    lda (type),y
    jsr sees_player
    bcc idle
    lda player_y ; the lower edge of the tile that their middle is in
    cmp #6 * PIXEL
    lda player_y + 1
    adc #0
    tay
    lda player_x + 1
    jsr step_towards
    bcc idle
    rts

greet:
    lda #GREET_TILES
    jsr sees_player
    bcc idle
    jsr face_player
    jmp idle
.endproc

; The same for a patroller, who turns at a wall and at its range from its post.
; In:  X actor, type.
.proc patrol
    lda way,x
    ora #WAY_RIGHT
    sta way,x
    cmp #WAY_LEFT
    lda actor_x_high,x
    ldy post,x
    bcc :+
    tya
    ldy actor_x_high,x
:   sty temp
    sec
    sbc temp
    bmi :+
    ldy #Type::range
    cmp (type),y
    bcs turn
:   lda way,x
    jsr step
    bcc turn
    rts
turn:
    lda way,x
    eor #REVERSE
    sta way,x
    lda #GUARD_TICKS
    bne rest
.endproc

idle:
    lda #IDLE_TICKS

; In:  A ticks.
.proc rest
    start_rest
.endproc

; Tries the axis on which it is farther from a place, then the other, and then the ways away from it. It turns back only
; from a rest, which gets it along a wall and round the end.
; In:  X actor, A the column, Y the row.   Out: carry set if it has set off.   Changes: A, Y, temp, scratch.
.proc step_towards
    ways  = scratch ; in the order to try them
    tried = scratch + 4

    sty temp
    ldy #WAY_RIGHT
    sec
    sbc actor_x_high,x
    bcs :+
    ldy #WAY_LEFT
    eor #$ff
    adc #1
:   sty ways
    sta temp + 1
    lda temp
    ldy #WAY_DOWN
    sec
    sbc actor_y_high,x
    bcs :+
    ldy #WAY_UP
    eor #$ff
    adc #1
:   sta temp
    ora temp + 1
    beq fail
    lda temp + 1
    cmp temp
    tya
    bcs :+
    lda ways
    sty ways
:   sta ways + 1
    eor #REVERSE
    sta ways + 2
    lda ways
    eor #REVERSE
    sta ways + 3

    ldy #0
next:
    sty tried
    lda actor_mode,x
    cmp #MODE_WALK
    bne :+
    lda ways,y
    eor way,x
    cmp #REVERSE
    beq skip
:   lda ways,y
    jsr step
    bcs done
skip:
    ldy tried
    iny
    cpy #4
    bne next
    lda way,x ; a dead end
    eor #REVERSE
    jmp step
fail:
    clc
done:
    rts
.endproc

; Sets off for the next tile, if that is open.
; In:  X actor, type, A a way, of which two bits count.   Out: carry set if it is.   Changes: A, Y, temp, pointer.
.proc step
    and #3
    sta temp + 3
    tay
    lda actor_x_high,x
    clc
    adc offsets + 1,y
    cmp area + Area::width
    bcs fail
    sta goal_column,x
    sta probe_x + 1
    lda actor_y_high,x
    adc offsets,y
    sta goal_row,x
    tay
    dey
    cpy area + Area::height
    bcs fail
    sty probe_y + 1
    jsr collision_at
    and #COLLISION_WALL
    bne :+
    ldx probe_y + 1
    jsr surface_at
    and #SURFACE_HAZARD
:   ldx current_actor
    tay
    bne fail

    lda #MODE_WALK
    sta actor_mode,x
    lda temp + 3
    sta way,x
    lsr
    bcc vertical
    asl
    sta actor_facing,x
    lda #ANIMATION_RUN
    bne show
vertical:
    adc #WAY_ANIMATIONS
    tay
    lda (type),y
show:
    jsr play_animation
    sec
    rts
fail:
    clc
    rts

offsets: ; down by way, and from the second on, across
    .byte $ff, 0, 1, 0, $ff
.endproc
